/** What each route takes and answers. The server, its OpenAPI document and the client are all made from these. */
import * as z from "zod";
import { keySchema, type Role } from "../session/index.ts";
import { schemas } from "./schemas.ts";

/** A route, without the code that serves it. */
export interface Operation<Body = unknown> {
  /** Its `operationId`. */
  readonly name: string;
  readonly method: "GET" | "POST" | "PATCH" | "DELETE";
  /** As OpenAPI writes it. `{id}` is always a campaign's, and a seat must be one of that campaign. */
  readonly path: string;
  readonly summary: string;
  readonly who: "anyone" | readonly (Role | "key")[];
  readonly query?: z.ZodObject;
  readonly headers?: z.ZodObject;
  readonly body?: z.ZodType<Body>;
  /** The body is a file of any size, which the handler reads for itself. */
  readonly upload?: z.ZodType;
  /** By status. `null` is an answer with no body. */
  readonly replies: Readonly<Record<number, z.ZodType | null>>;
  /** Calling it twice does and answers the same as once, as with any GET. */
  readonly isRepeatable?: true;
}

const EVERY_SEAT = ["gm", "player", "spectator"] as const;
const PLAYERS = ["gm", "player"] as const;
const HOSTS = ["gm", "key"] as const;

/** Proxies often give up on a silent call after a minute. */
const LONGEST_WAIT = 50;

const logQuery = z.strictObject({
  after: z
    .string()
    .max(300)
    .optional()
    .describe("The `next` of an earlier answer, or an entry's id or position. Left out, the latest entries are given"),
  limit: z.int().min(0).max(1000).default(100).describe("How many entries"),
  only: z.literal("results").optional().describe("Leaves out what a webhook would not post"),
  wait: z
    .number()
    .min(0)
    .max(LONGEST_WAIT)
    .default(0)
    .describe(
      "With `after`, the seconds to wait for an entry, or for the turn or the seat's requests or rolls to change",
    ),
});

const keyed = z.object({
  "Idempotency-Key": keySchema.describe("A command counts once, however often its key is sent"),
});

const answers = { 200: schemas.Accepted, 202: schemas.Requested, 422: schemas.NotAccepted };

const question = { method: "POST", who: EVERY_SEAT, isRepeatable: true } as const;

const webhook = { path: "/api/campaigns/{id}/webhook", who: HOSTS, replies: { 200: schemas.Webhook } } as const;

export const operations = {
  health: {
    name: "health",
    method: "GET",
    path: "/api/health",
    summary: "Whether the server is up, and its version",
    who: "anyone",
    replies: { 200: schemas.Health },
  },
  listCampaigns: {
    name: "listCampaigns",
    method: "GET",
    path: "/api/campaigns",
    summary: "The campaigns in the database",
    who: ["key"],
    replies: { 200: schemas.Campaigns },
  },
  createCampaign: {
    name: "createCampaign",
    method: "POST",
    path: "/api/campaigns",
    summary:
      "Start a campaign or upload one, and take its GM's seat. It replaces an unshared copy that it carries on from, and otherwise a name that is taken gets a number",
    who: ["key"],
    upload: z.union([schemas.NewCampaign, schemas.CampaignFile]),
    replies: { 201: schemas.Created },
  },
  me: {
    name: "me",
    method: "GET",
    path: "/api/me",
    summary: "The token's campaign and seat",
    who: EVERY_SEAT,
    replies: { 200: schemas.Me },
  },
  getCampaign: {
    name: "getCampaign",
    method: "GET",
    path: "/api/campaigns/{id}",
    summary: "The state, and the party and everyone else at a glance",
    who: EVERY_SEAT,
    replies: { 200: schemas.Table },
  },
  getLog: {
    name: "getLog",
    method: "GET",
    path: "/api/campaigns/{id}/log",
    summary: "The latest entries of the log, or those after a place in it, and what waits for the seat",
    who: EVERY_SEAT,
    query: logQuery,
    replies: { 200: schemas.Log },
  },
  exportCampaign: {
    name: "exportCampaign",
    method: "GET",
    path: "/api/campaigns/{id}/export",
    summary: "A campaign file",
    who: EVERY_SEAT,
    replies: { 200: schemas.CampaignFile },
  },
  getSheet: {
    name: "getSheet",
    method: "GET",
    path: "/api/campaigns/{id}/casters/{name}",
    summary: "A caster's meters, what they can do with its odds, and why not",
    who: EVERY_SEAT,
    replies: { 200: schemas.Sheet },
  },
  odds: {
    ...question,
    name: "odds",
    path: "/api/campaigns/{id}/odds",
    summary: "The exact odds of a cast, or of another action",
    body: schemas.OddsQuestion,
    replies: { 200: schemas.Odds, 422: schemas.NoAdvice },
  },
  when: {
    ...question,
    name: "when",
    path: "/api/campaigns/{id}/when",
    summary: "When a spell can be cast, or when the party is at full strength",
    body: schemas.WhenQuestion,
    replies: { 200: schemas.When, 422: schemas.NoAdvice },
  },
  order: {
    ...question,
    name: "order",
    path: "/api/campaigns/{id}/order",
    summary: "The order that casts the most of some spells now",
    body: schemas.OrderQuestion,
    replies: { 200: schemas.Order, 422: schemas.NoAdvice },
  },
  choices: {
    ...question,
    name: "choices",
    path: "/api/campaigns/{id}/choices",
    summary: "What a field of a command could hold, best first",
    body: schemas.ChoicesQuestion,
    replies: { 200: schemas.Choices },
  },
  sendCommand: {
    name: "sendCommand",
    method: "POST",
    path: "/api/campaigns/{id}/commands",
    summary: "Give a command. What a player may not do becomes a request to the GM",
    who: PLAYERS,
    headers: keyed,
    body: schemas.Command,
    replies: answers,
    isRepeatable: true,
  },
  getAnswer: {
    name: "getAnswer",
    method: "GET",
    path: "/api/campaigns/{id}/commands/{key}",
    summary: "What has become of one of the seat's own commands",
    who: PLAYERS,
    replies: answers,
  },
  listRequests: {
    name: "listRequests",
    method: "GET",
    path: "/api/campaigns/{id}/requests",
    summary: "What waits for the GM",
    who: ["gm"],
    replies: { 200: schemas.Requests },
  },
  grantRequest: {
    name: "grantRequest",
    method: "POST",
    path: "/api/campaigns/{id}/requests/{request}/grant",
    summary: "Carry a request out. Unless it is accepted, it goes on waiting",
    who: ["gm"],
    body: schemas.Grant,
    replies: answers,
  },
  rollForRequest: {
    name: "rollForRequest",
    method: "POST",
    path: "/api/campaigns/{id}/requests/{request}/roll",
    summary: "Give a roll that this seat is asked for or, for the GM, that anybody is",
    who: PLAYERS,
    body: schemas.Roll,
    replies: answers,
  },
  declineRequest: {
    name: "declineRequest",
    method: "DELETE",
    path: "/api/campaigns/{id}/requests/{request}",
    summary: "Decline a request or, for the player who made it, withdraw it",
    who: PLAYERS,
    body: schemas.Decline,
    replies: { 204: null },
  },
  listSeats: {
    name: "listSeats",
    method: "GET",
    path: "/api/campaigns/{id}/seats",
    summary: "The seats, and how many devices each has connected",
    who: HOSTS,
    replies: { 200: schemas.Seats },
  },
  invite: {
    name: "invite",
    method: "POST",
    path: "/api/campaigns/{id}/seats",
    summary: "Add a seat. Its join link is /#/join/TOKEN",
    who: HOSTS,
    body: schemas.NewSeat,
    replies: { 201: schemas.Invitation },
  },
  takeBack: {
    name: "takeBack",
    method: "DELETE",
    path: "/api/campaigns/{id}/seats",
    summary: "End every seat at once, unless a request waits or the log has grown since it was exported",
    who: HOSTS,
    body: schemas.TakeBack,
    replies: { 204: null },
  },
  assignCasters: {
    name: "assignCasters",
    method: "PATCH",
    path: "/api/campaigns/{id}/seats/{seat}",
    summary: "Say which casters a player acts for",
    who: HOSTS,
    body: schemas.SeatChange,
    replies: { 200: schemas.Seat },
    isRepeatable: true,
  },
  replaceLink: {
    name: "replaceLink",
    method: "POST",
    path: "/api/campaigns/{id}/seats/{seat}/link",
    summary: "Give a seat a new token. The old one stops working at once",
    who: HOSTS,
    replies: { 200: schemas.Invitation },
  },
  revokeSeat: {
    name: "revokeSeat",
    method: "DELETE",
    path: "/api/campaigns/{id}/seats/{seat}",
    summary: "Remove a seat, and disconnect its devices",
    who: HOSTS,
    replies: { 204: null },
  },
  getWebhook: {
    ...webhook,
    name: "getWebhook",
    method: "GET",
    summary: "Whether public results are posted to a Discord channel",
  },
  setWebhook: {
    ...webhook,
    name: "setWebhook",
    method: "POST",
    summary: "Post public results to this Discord webhook from now on",
    body: schemas.NewWebhook,
  },
  pauseWebhook: {
    ...webhook,
    name: "pauseWebhook",
    method: "PATCH",
    summary: "Pause posting, or resume it. What is played during a pause is never posted",
    body: schemas.WebhookChange,
    isRepeatable: true,
  },
  testWebhook: {
    ...webhook,
    name: "testWebhook",
    method: "POST",
    path: "/api/campaigns/{id}/webhook/test",
    summary: "Post a line to the channel",
  },
  removeWebhook: {
    ...webhook,
    name: "removeWebhook",
    method: "DELETE",
    summary: "Stop posting, and forget the address",
    isRepeatable: true,
  },
  getHosting: {
    name: "getHosting",
    method: "GET",
    path: "/api/hosting",
    summary: "Whether phones are let in, and where. Only at localhost",
    who: ["key"],
    replies: { 200: schemas.Hosting },
  },
  letPhonesIn: {
    name: "letPhonesIn",
    method: "PATCH",
    path: "/api/hosting",
    summary: "Let other devices in, or shut them out and end their connections. Only at localhost",
    who: ["key"],
    body: schemas.HostingChange,
    replies: { 200: schemas.Hosting },
  },
  stopServer: {
    name: "stopServer",
    method: "DELETE",
    path: "/api/hosting",
    summary: "Stop the server, as Ctrl+C does. Only at localhost",
    who: ["key"],
    replies: { 204: null },
  },
  issueTicket: {
    name: "issueTicket",
    method: "POST",
    path: "/api/tickets",
    summary: "Make a ticket, which is good for the key once, within two minutes. Its link is /#/ticket/TICKET",
    who: ["key"],
    replies: { 201: schemas.Ticket },
  },
  redeemTicket: {
    name: "redeemTicket",
    method: "POST",
    path: "/api/tickets/redeem",
    summary: "Exchange a ticket for the server's key",
    who: "anyone",
    body: schemas.Ticket,
    replies: { 200: schemas.Key },
  },
  proveKey: {
    name: "proveKey",
    method: "POST",
    path: "/api/proof",
    summary: "Show that the server has its key, before it is sent any secret",
    who: "anyone",
    body: schemas.Challenge,
    replies: { 200: schemas.Proof },
  },
} as const satisfies Readonly<Record<string, Operation>>;
