import type * as z from "zod";
import type { Command } from "../engine/index.ts";
import { type CallOptions, type Connection, call, TIMEOUT_SECONDS } from "./calling.ts";
import { ClientError } from "./error.ts";
import { type Operation, operations } from "./routes.ts";

/** A server and a token, or a join link that holds both. */
export type ClientOptions = ({ readonly url: string; readonly token: string } | { readonly link: string }) & {
  /** The campaign's id. A seat's is found out, so only the holder of the server's key needs it. */
  readonly campaign?: number;
  readonly fetch?: typeof fetch;
  /** How often a call is made again where that is safe. The default is 3. */
  readonly retries?: number;
};

/** The routes, by their `operationId`. */
export type Operations = typeof operations;

/** What a route answers: `Reply<"getSheet">`. */
export type Reply<Name extends keyof Operations> = z.output<
  Operations[Name]["replies"][keyof Operations[Name]["replies"]]
>;

/** What a route takes: `Input<"invite">`. */
export type Input<Name extends keyof Operations> = Operations[Name] extends
  | { readonly body: infer Schema }
  | { readonly query: infer Schema }
  ? Readonly<z.input<Schema>>
  : never;

/** A table's API, as one seat or the holder of the key may use it. Each method may throw a `ClientError`. */
export interface Client {
  health(): Promise<Reply<"health">>;
  listCampaigns(): Promise<Reply<"listCampaigns">>;
  /** @param from is a new campaign's name, or a campaign file. */
  createCampaign(from: { readonly name: string } | Blob): Promise<Reply<"createCampaign">>;
  me(): Promise<Reply<"me">>;
  getCampaign(): Promise<Reply<"getCampaign">>;
  /** To follow the log, give each answer's `next` as the following call's `after`, with a `wait`. */
  getLog(query?: Input<"getLog">, options?: { readonly signal?: AbortSignal }): Promise<Reply<"getLog">>;
  exportCampaign(): Promise<Reply<"exportCampaign">>;
  /** @param caster is a name or an id. */
  getSheet(caster: string): Promise<Reply<"getSheet">>;
  odds(command: Input<"odds">): Promise<Reply<"odds">>;
  /** With no command, it asks when the party is at full strength. */
  when(command?: Input<"when">): Promise<Reply<"when">>;
  order(wanted: Input<"order">): Promise<Reply<"order">>;
  choices(question: Input<"choices">, options?: { readonly signal?: AbortSignal }): Promise<Reply<"choices">>;
  /** A command counts once for each `key`, such as the id of a chat message. Left out, the key is a new one. */
  sendCommand(command: Command, options?: { readonly key?: string }): Promise<Reply<"sendCommand">>;
  getAnswer(key: string): Promise<Reply<"getAnswer">>;
  listRequests(): Promise<Reply<"listRequests">>;
  grantRequest(request: string, word?: Pick<Command, "force" | "rolls">): Promise<Reply<"grantRequest">>;
  rollForRequest(request: string, roll: Input<"rollForRequest">): Promise<Reply<"rollForRequest">>;
  declineRequest(request: string, word?: Input<"declineRequest">): Promise<void>;
  listSeats(): Promise<Reply<"listSeats">>;
  invite(seat: Input<"invite">): Promise<Reply<"invite">>;
  takeBack(copy: Input<"takeBack">): Promise<void>;
  assignCasters(seat: string, change: Input<"assignCasters">): Promise<Reply<"assignCasters">>;
  replaceLink(seat: string): Promise<Reply<"replaceLink">>;
  revokeSeat(seat: string): Promise<void>;
  getWebhook(): Promise<Reply<"getWebhook">>;
  setWebhook(webhook: Input<"setWebhook">): Promise<Reply<"setWebhook">>;
  pauseWebhook(change: Input<"pauseWebhook">): Promise<Reply<"pauseWebhook">>;
  testWebhook(): Promise<Reply<"testWebhook">>;
  removeWebhook(): Promise<Reply<"removeWebhook">>;
  getHosting(): Promise<Reply<"getHosting">>;
  letPhonesIn(change: Input<"letPhonesIn">): Promise<Reply<"letPhonesIn">>;
  stopServer(): Promise<void>;
  issueTicket(): Promise<Reply<"issueTicket">>;
  redeemTicket(ticket: Input<"redeemTicket">): Promise<Reply<"redeemTicket">>;
  proveKey(question: Input<"proveKey">): Promise<Reply<"proveKey">>;
}

/**
 * The server and the token in a join link, or in the link that holds a server's key.
 * @throws {ClientError} if it is neither.
 */
export function readLink(link: string): { url: string; token: string } {
  const [, url, token] = /^\s*<?(https?:\/\/[^\s#]+?)\/?#\/(?:join|host)\/([\w-]+)\/?>?\s*$/i.exec(link) ?? [];
  if (!url || !token)
    throw new ClientError("malformed", "This is not a join link, which ends in /#/join/ and a token.");
  return { url, token };
}

/** `crypto.randomUUID` is missing from a page that is served over plain HTTP. */
const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/** A client of a running server. It calls nothing until it is asked to. */
export function createClient(options: ClientOptions): Client {
  const { url, token } = "link" in options ? readLink(options.link) : options;
  const connection: Connection = {
    url: url.trim().replace(/\/+$/, ""),
    token: token.trim(),
    fetch: options.fetch ?? ((...given) => fetch(...given)),
    retries: options.retries ?? 3,
  };
  let id = options.campaign;

  async function me(signal?: AbortSignal) {
    const answer = await call(connection, operations.me, { signal });
    id ??= answer.campaign.id;
    return answer;
  }

  async function atTable<Route extends Operation>(route: Route, given: CallOptions = {}) {
    const params = { id: id ?? (await me(given.signal)).campaign.id, ...given.params };
    return call(connection, route, { ...given, params });
  }

  return {
    health: () => call(connection, operations.health),
    listCampaigns: () => call(connection, operations.listCampaigns),
    createCampaign: (body) => call(connection, operations.createCampaign, { body, seconds: Infinity }),
    me: () => me(),
    getCampaign: () => atTable(operations.getCampaign),
    getLog: (query = {}, { signal } = {}) =>
      atTable(operations.getLog, { query, signal, seconds: TIMEOUT_SECONDS + (query.wait ?? 0) }),
    exportCampaign: () => atTable(operations.exportCampaign, { seconds: Infinity }),
    getSheet: (name) => atTable(operations.getSheet, { params: { name } }),
    odds: (body) => atTable(operations.odds, { body }),
    when: (body) => atTable(operations.when, { body }),
    order: (body) => atTable(operations.order, { body }),
    choices: (body, { signal } = {}) => atTable(operations.choices, { body, signal }),
    sendCommand: (body, { key = newKey() } = {}) =>
      atTable(operations.sendCommand, { body, headers: { "Idempotency-Key": key } }),
    getAnswer: (key) => atTable(operations.getAnswer, { params: { key } }),
    listRequests: () => atTable(operations.listRequests),
    grantRequest: (request, body) => atTable(operations.grantRequest, { params: { request }, body }),
    rollForRequest: (request, body) => atTable(operations.rollForRequest, { params: { request }, body }),
    declineRequest: (request, body) => atTable(operations.declineRequest, { params: { request }, body }),
    listSeats: () => atTable(operations.listSeats),
    invite: (body) => atTable(operations.invite, { body }),
    takeBack: (body) => atTable(operations.takeBack, { body }),
    assignCasters: (seat, body) => atTable(operations.assignCasters, { params: { seat }, body }),
    replaceLink: (seat) => atTable(operations.replaceLink, { params: { seat } }),
    revokeSeat: (seat) => atTable(operations.revokeSeat, { params: { seat } }),
    getWebhook: () => atTable(operations.getWebhook),
    setWebhook: (body) => atTable(operations.setWebhook, { body }),
    pauseWebhook: (body) => atTable(operations.pauseWebhook, { body }),
    testWebhook: () => atTable(operations.testWebhook),
    removeWebhook: () => atTable(operations.removeWebhook),
    getHosting: () => call(connection, operations.getHosting),
    letPhonesIn: (body) => call(connection, operations.letPhonesIn, { body }),
    stopServer: () => call(connection, operations.stopServer),
    issueTicket: () => call(connection, operations.issueTicket),
    redeemTicket: (body) => call(connection, operations.redeemTicket, { body }),
    proveKey: (body) => call(connection, operations.proveKey, { body }),
  };
}
