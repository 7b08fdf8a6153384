/** The bodies and answers of the API, under the names that the OpenAPI document gives them. */
import * as z from "zod";
import { field } from "../base/index.ts";
import {
  campaignSchema,
  caveatSchema,
  commandSchema,
  commonFields,
  entrySchema,
  figureSchema,
  givenRollSchema,
} from "../engine/index.ts";
import { envelope } from "../formats/index.ts";
import {
  answerSchema,
  askedRollSchema,
  errorCodeSchema,
  requestSchema,
  roleSchema,
  seatingSchema,
  seatSchema,
} from "../session/index.ts";
import { webhookStatusSchema } from "../webhook/index.ts";

const [accepted, refused, needsRoll, invalid, requested, declined] = answerSchema.options;
const { reasons, caveats } = refused.shape;
const campaignName = seatingSchema.shape.campaign;

const clock = z.string().describe('Such as "day 2 06:00"');
const meterValues = z.record(z.string(), z.number());
const fraction = z.string().describe('Exact, such as "5/8"');
const chances = z.array(
  z.strictObject({ outcome: z.string(), tone: z.enum(["good", "bad", "pending"]), chance: fraction }),
);

const meter = z.strictObject({
  id: z.string(),
  label: z.string(),
  value: z.number(),
  max: z.number().optional(),
  look: z.enum(["boxes", "pips", "bar", "number"]),
  figure: figureSchema.optional(),
  heldBy: z.array(z.string()).optional(),
  counter: z.string().optional(),
  nextGain: z.int().optional(),
});

const glance = z.object({
  id: z.string(),
  name: z.string(),
  system: z.string(),
  condition: campaignSchema.shape.actors.valueType.shape.condition,
  side: z.string(),
  health: campaignSchema.shape.actors.valueType.shape.seems,
  acting: z.boolean().describe("It is their turn"),
  meters: meterValues,
  meterViews: z.array(meter),
  ongoing: z.array(z.object({ kind: z.string(), label: z.string(), left: z.string(), stop: commandSchema })),
  caveats,
});

const option = z.object({
  group: z.string(),
  name: z.string(),
  facts: z.array(z.string()),
  command: commandSchema,
  refusals: reasons.describe("Empty when the command would be accepted"),
  chances: chances.optional(),
  caveats,
});

const panel = z.object({
  title: z.string(),
  lines: z
    .array(z.object({ label: z.string(), text: z.string().optional(), figure: figureSchema.optional() }))
    .optional(),
  grid: z.object({ columns: z.array(z.string()), rows: z.array(z.array(z.string())) }).optional(),
});

const advice = <Answer extends z.ZodType>(answer: Answer) =>
  z.strictObject({ status: z.literal("accepted"), answer, caveats });

const plan = z.strictObject({
  clock,
  plan: z.array(commandSchema),
  givesUp: z.array(z.string()).describe("What following it would end or drop"),
  afterTheFight: z.boolean().describe("It lies beyond the fight that is under way, and holds if that ends now"),
  needsLuck: z.boolean(),
});
const stopped = z.boolean().describe("The search reached its bound, so a better answer may exist");

const casters = field.list(field.name).describe("The names or ids of the casters whom a player acts for");
const phones = z.boolean().describe("Other devices may connect");
const asked = z.looseObject({ do: field.name.default("cast"), caster: field.name, spell: field.name.optional() });

export const schemas = {
  Error: z.strictObject({ error: z.strictObject({ code: errorCodeSchema, message: z.string() }) }),
  Health: z.strictObject({ status: z.literal("ok"), protocol: z.int(), version: z.string() }),
  OpenApi: z.looseObject({ openapi: z.string() }),

  Campaign: campaignSchema,
  Caveat: caveatSchema,
  Entry: entrySchema,
  Figure: figureSchema,
  Seat: seatSchema,

  Campaigns: z.strictObject({
    campaigns: z.array(campaignName.extend({ shared: z.boolean(), takenBack: z.boolean() })),
  }),
  NewCampaign: z.strictObject({ name: field.name }),
  CampaignFile: envelope,
  Created: z.strictObject({ campaign: campaignName, seat: seatSchema, token: z.string() }),
  Me: seatingSchema.extend({
    addresses: z.array(z.string()).describe("Where other devices can reach the server"),
    last: z.string().describe("The id of the log's last entry. The campaign changes only when this does"),
  }),
  Table: z.strictObject({
    campaign: campaignSchema,
    party: z.array(glance),
    others: z.array(glance).describe("Creatures and foes"),
  }),
  Log: z.strictObject({
    entries: z.array(entrySchema.extend({ position: z.int() })).describe("Oldest first"),
    next: z.string().describe("The `after` of the call that follows this one"),
    missed: z
      .boolean()
      .describe("The place is too far back, or is not in this log, as after a restored backup. Go on from `next`"),
    requests: seatingSchema.shape.requests,
    rolls: z.array(askedRollSchema).describe("What this seat is asked to roll, and for the GM what anybody is"),
    awaiting: z.array(z.string()).describe("The keys of this seat's commands that are still requests"),
    turn: z
      .strictObject({
        text: z.string().describe('Such as "Round 2: Sefa’s turn"'),
        seats: z.array(z.string()).describe("The ids of the seats that play whoever acts"),
      })
      .optional()
      .describe("In a fight with an order of turns"),
  }),
  Sheet: glance.extend({
    clock,
    combat: campaignSchema.shape.table.shape.combat,
    headline: z.string(),
    notes: z.string(),
    options: z.array(option),
    panels: z.array(panel),
    warnings: reasons,
    sheet: z.unknown().describe("As the caster's system keeps it"),
  }),

  OddsQuestion: asked.describe("A command, by default a cast"),
  Odds: advice(z.record(z.string(), z.union([fraction, z.record(z.string(), fraction)]))).extend({
    chances,
    dice: z.string().optional(),
    targets: z.array(
      z.strictObject({
        id: z.string(),
        name: z.string(),
        hit: fraction,
        fails: fraction,
        falls: fraction,
        meanDamage: fraction,
      }),
    ),
  }),
  WhenQuestion: asked.partial({ caster: true }).describe("A cast or, with no fields, the party's full strength"),
  When: advice(
    z.union([
      plan,
      plan.extend({
        short: z.array(z.strictObject({ caster: z.string(), meter })),
        down: z.array(glance.pick({ name: true, condition: true })),
        stopped,
      }),
      z.strictObject({ clock: z.null(), reasons, stopped }),
    ]),
  ).extend({ inWords: z.string().describe("The answer as sentences for people") }),
  OrderQuestion: z.strictObject({ caster: field.name, spells: field.list(field.name).min(1) }),
  Order: advice(
    z.strictObject({
      order: z.array(z.string()),
      leftOut: z.array(z.strictObject({ spell: z.string(), reasons })),
      stopped,
    }),
  ),
  ChoicesQuestion: z.strictObject({
    command: z.record(z.string(), z.unknown()).default({}).describe("The part of a command that is known so far"),
    field: z.string().max(100).optional().describe("The field to fill. Left out, the action's fields are the choices"),
    typed: z.string().max(6000).optional().describe("What has been typed in it"),
    limit: z.int().min(1).max(1000).default(25),
  }),
  Choices: z.strictObject({
    choices: z.array(
      z.strictObject({
        value: z.string().describe("What the command accepts in that field"),
        label: z.string().describe("What a person reads"),
        note: z.string().optional().describe('Such as "84%, 3 END", or why not'),
      }),
    ),
  }),
  NoAdvice: z.union([
    refused.extend({
      clock,
      meters: z.record(z.string(), meterValues),
      effects: z.record(z.string(), z.array(z.string())),
      acting: z.array(z.string()),
    }),
    invalid,
  ]),

  Command: commandSchema,
  Accepted: accepted.extend({
    entry: entrySchema.optional().describe("Absent if the seat may not see it, or if it is no longer recent"),
  }),
  Requested: requested,
  NotAccepted: z.union([refused, needsRoll, invalid, declined]),
  Requests: z.strictObject({ requests: z.array(requestSchema) }),
  Grant: commonFields.pick({ force: true, rolls: true }),
  Roll: z.strictObject({ count: askedRollSchema.shape.count, total: givenRollSchema }),
  Decline: z.strictObject({ why: field.text.optional() }),

  Seats: z.strictObject({ seats: seatingSchema.shape.roster }),
  NewSeat: z.strictObject({ name: field.name, role: roleSchema, casters: casters.default([]) }),
  TakeBack: z.strictObject({ last: z.string().describe("The id of the last entry in the copy that has been taken") }),
  SeatChange: z.strictObject({ casters }),
  Invitation: z.strictObject({ seat: seatSchema, token: z.string().describe("Shown only this once") }),

  Webhook: z.strictObject({ webhook: webhookStatusSchema.nullable().describe("It never holds the address") }),
  NewWebhook: z.strictObject({
    address: z.string().describe("As Discord's Copy Webhook URL gives it"),
    paused: z.boolean().default(false),
  }),
  WebhookChange: z.strictObject({ paused: z.boolean() }),

  Hosting: z.strictObject({ phones, addresses: z.array(z.string()).describe("Where they can reach the server") }),
  HostingChange: z.strictObject({ phones }),
  Ticket: z.strictObject({ ticket: z.string() }),
  Key: z.strictObject({ key: z.string() }),
  Challenge: z.strictObject({
    address: z.url().describe("The origin that is being called: the server's public one, or any with its port"),
    challenge: z.string().max(100).describe("A random text that has not been used before"),
    proof: z.string().describe("The HMAC-SHA256, by the key and in hex, of `caller ADDRESS CHALLENGE`"),
  }),
  Proof: z.strictObject({
    proof: z.string().describe("The HMAC-SHA256, by the key and in hex, of `server ADDRESS CHALLENGE`"),
  }),
};
