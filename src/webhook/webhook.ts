/** What is kept of a campaign's webhook, apart from its state and its log, and what the GM is told of it. */
import * as z from "zod";
import { type Head, stamp } from "../session/index.ts";

const stopSchema = z.enum(["deleted", "no-thread", "forum", "forbidden", "no-address"]);

/** Why nothing more is posted until an address is pasted again. */
export type Stop = z.output<typeof stopSchema>;

/** It lacks the address, which is kept apart. Times are in milliseconds since 1970. */
export const webhookSchema = z.object({
  /** New with each paste. */
  id: z.string().regex(/^\w+$/),
  /** As Discord last gave it. */
  name: z.string().optional(),
  /** The log up to this position has been dealt with. */
  through: z.int(),
  /** Messages that are sure not to have been posted, oldest first. */
  outbox: z.array(z.string()).readonly(),
  /** The mark of a message that has left the outbox, and has had no answer yet. */
  sending: z.string().optional(),
  /** Nobody asks Discord anything before this. */
  notBefore: z.number(),
  /** How many times in a row Discord has been out of reach. */
  failures: z.int(),
  /** How many messages Discord refused, or did not answer. */
  missed: z.int(),
  /** The channel has yet to be told of one of those. */
  hasGap: z.boolean().optional(),
  postedAt: z.number().optional(),
  paused: z.boolean().optional(),
  stopped: stopSchema.optional(),
});

export type Webhook = Readonly<z.output<typeof webhookSchema>>;

/** One that has nothing to post of a log with this many entries. */
export const newWebhook = (entries: number): Webhook => ({
  id: stamp().id,
  through: entries,
  outbox: [],
  notBefore: 0,
  failures: 0,
  missed: 0,
});

type Awaitable<Value> = Value | Promise<Value>;

/** One campaign's webhook, in SQLite or IndexedDB. Other tabs and processes use it at the same time. */
export interface WebhookStorage {
  read(): Awaitable<Webhook | undefined>;
  address(webhook: Webhook): Awaitable<string | undefined>;
  /** Puts it in the place of any other. */
  put(webhook: Webhook, address: string): Awaitable<void>;
  /** In one transaction. `work` is given what is stored, and gives what replaces it or nothing to leave it. */
  change(work: (webhook: Webhook) => Webhook | undefined): Awaitable<Webhook | undefined>;
  remove(): Awaitable<void>;
  /** How many entries the campaign's log has. */
  entries(): Awaitable<number>;
  withHead<Result>(work: (head: Head) => Result): Awaitable<Result>;
}

/** All that anybody is shown of a webhook. */
export const webhookStatusSchema = z.strictObject({
  name: z.string().optional().describe("Absent until Discord has answered"),
  state: z.enum(["posting", "paused", "waiting", "stopped"]),
  text: z.string().describe("The state in a sentence"),
  postedAt: z.string().optional().describe("Wall time, in ISO 8601"),
  missed: z.int().describe("Messages since the last test that Discord refused or did not answer"),
});

export type WebhookStatus = z.output<typeof webhookStatusSchema>;

export const STOPS: Readonly<Record<Stop, string>> = {
  deleted: "Discord knows no such webhook. It may have been deleted, so make another and paste its address.",
  "no-thread": "Discord cannot find the thread. Paste the address with another thread’s number, or with none.",
  forum: "A forum takes messages only in a thread. Paste the address with ?thread_id= and a thread’s number after it.",
  forbidden: "Discord does not let the webhook post there, as in a locked thread. Mend that and paste it again.",
  "no-address": "The webhook’s address is not kept here. Paste it again.",
};

function stateOf({ stopped, paused, failures }: Webhook): Pick<WebhookStatus, "state" | "text"> {
  if (stopped) return { state: "stopped", text: STOPS[stopped] };
  if (failures > 0) return { state: "waiting", text: "Discord is out of reach. Results wait until it answers." };
  if (paused) return { state: "paused", text: "Posting is paused. What is played now will not be posted." };
  return { state: "posting", text: "Public results are posted as they are played." };
}

export function statusOf(webhook: Webhook): WebhookStatus {
  const { name, postedAt, missed } = webhook;
  return { name, ...stateOf(webhook), postedAt: postedAt ? new Date(postedAt).toISOString() : undefined, missed };
}

export const missedText = (missed: number): string =>
  `Discord did not confirm ${missed === 1 ? "1 message" : `${missed} messages`}. None is sent again, so that nothing appears twice.`;
