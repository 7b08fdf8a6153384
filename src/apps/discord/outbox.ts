/**
 * Sends what nobody has just asked for: results and turns to a channel, and requests to the GM. Each message goes once
 * and in order. Discord drops a repeated nonce for a few minutes only, so a message that may have arrived is looked for
 * in its channel before it is sent again.
 */
import { randomBytes } from "node:crypto";
import {
  type API,
  type APIMessage,
  ButtonStyle,
  ComponentType,
  MessageFlags,
  RESTJSONErrorCodes,
} from "@discordjs/core";
import { inMessages } from "../../text/index.ts";
import { isRefusal } from "./errors.ts";
import { retrying } from "./retry.ts";
import type { Message, Outgoing, Saved } from "./saved.ts";

/** A message as Discord takes it. Only those whom it lists are pinged, whatever its text. */
export function bodyOf({ text, buttons = [], mentions = [] }: Message) {
  const components = buttons.map(({ label, id, isMain }) => {
    const style = isMain ? ButtonStyle.Primary : ButtonStyle.Secondary;
    return { type: ComponentType.Button, label, custom_id: id, style } as const;
  });
  return {
    content: text,
    allowed_mentions: { parse: [], users: mentions },
    flags: MessageFlags.SuppressEmbeds,
    components: buttons.length > 0 ? [{ type: ComponentType.ActionRow, components } as const] : [],
  };
}

/** A message in pieces that Discord takes. The buttons go under the last. */
export const piecesOf = ({ text, buttons, ...rest }: Message): Message[] =>
  inMessages(text).map((piece, index, all) => ({ ...rest, text: piece, ...(index === all.length - 1 && { buttons }) }));

export const SHOW_HELD = "show";

/** How many messages wait for a user who takes no direct messages. */
const MOST_HELD = 10;

const PAGE = 100;

type Address = Pick<Outgoing, "channel" | "user">;

const keyOf = ({ channel, user }: Address) => user ?? channel;

interface Options {
  readonly api: API;
  readonly saved: Saved;
  /** The bot's own user. */
  readonly self: string;
  readonly signal: AbortSignal;
  report(error: unknown): void;
}

export class Outbox {
  readonly #options: Options;
  /** The delivery that is under way to each channel or user. */
  readonly #deliveries = new Map<string, Promise<void>>();
  /** The channels and users whose last message has not gone through. */
  readonly #stuck = new Set<string>();

  constructor(options: Options) {
    this.#options = options;
    for (const message of options.saved.state.outbox) this.#start(keyOf(message));
  }

  /** Saves the messages together with any other change to the state, and starts on them. */
  send(to: Address, messages: readonly Message[]): void {
    const { saved } = this.#options;
    const queued = messages.flatMap(piecesOf).map((one) => ({ ...one, ...to, id: randomBytes(12).toString("hex") }));
    saved.state.outbox.push(...queued);
    saved.save();
    this.#start(keyOf(to));
  }

  /** Resolves when nothing more waits for this address. */
  async emptied(to: Address): Promise<void> {
    await this.#deliveries.get(keyOf(to));
  }

  reaches(channel: string): boolean {
    return !this.#stuck.has(channel);
  }

  /** What is held for a user. A message that asks for an answer can be had again until it has one. */
  collect(user: string): Message[] {
    const { saved } = this.#options;
    const { held, ties } = saved.state;
    const open = ties.flatMap(({ members }) => members[user]?.told ?? []);
    const isOpen = ({ about }: Outgoing) => about !== undefined && open.includes(about);
    saved.state.held = held.filter((message) => message.user !== user || isOpen(message));
    saved.save();
    return held.filter((message) => message.user === user && (message.about === undefined || isOpen(message)));
  }

  async idle(): Promise<void> {
    await Promise.all(this.#deliveries.values());
  }

  #start(key: string): void {
    if (!this.#deliveries.has(key)) this.#deliveries.set(key, this.#deliverAll(key));
  }

  async #deliverAll(key: string): Promise<void> {
    const { saved, signal, report } = this.#options;
    const next = () => saved.state.outbox.find((message) => keyOf(message) === key);
    const onFailure = (error: unknown) => {
      this.#stuck.add(key);
      report(error);
    };
    do await retrying(() => this.#deliver(next()), signal, onFailure);
    while (next() && !signal.aborted);
    this.#deliveries.delete(key);
  }

  /** A channel that refuses its message keeps it, since the GM may yet let the bot post there. */
  async #deliver(message: Outgoing | undefined): Promise<void> {
    if (!message) return;
    const { saved } = this.#options;
    const refusal = await this.#post(message).catch((error: unknown) => {
      if (isRefusal(error) && (message.user || error.code === RESTJSONErrorCodes.InvalidFormBodyOrContentType))
        return error;
      throw error;
    });
    saved.state.outbox = saved.state.outbox.filter((other) => other !== message);
    this.#stuck.delete(keyOf(message));
    if (refusal && message.user) this.#hold(message, message.user);
    else if (refusal) this.#options.report(refusal);
    saved.save();
  }

  async #post(message: Outgoing): Promise<undefined> {
    const { api, saved } = this.#options;
    const channel = message.user ? (await api.users.createDM(message.user)).id : message.channel;
    const arrived = message.wasTried ? await this.#findSent(channel, message) : undefined;
    message.wasTried = true;
    saved.save();
    const body = { ...bodyOf(message), nonce: message.id, enforce_nonce: true };
    saved.state.lastSent[channel] = (arrived ?? (await api.channels.createMessage(channel, body))).id;
  }

  async #findSent(channel: string, { text }: Outgoing): Promise<APIMessage | undefined> {
    const { api, saved, self } = this.#options;
    const last = saved.state.lastSent[channel];
    for (let before: string | undefined; ; ) {
      const page = await api.channels.getMessages(channel, { limit: PAGE, before });
      const later = page.filter(({ id }) => BigInt(id) > BigInt(last ?? 0));
      const sent = later.find(({ author, content }) => author.id === self && content === text);
      if (sent || later.length < PAGE || last === undefined) return sent;
      before = later.at(-1)?.id;
    }
  }

  #hold(message: Outgoing, user: string): void {
    const { state } = this.#options.saved;
    const dropped = state.held.filter((other) => other.user === user).at(-MOST_HELD);
    state.held = [...state.held.filter((other) => other !== dropped), message];
    const buttons = [{ label: "Show me", id: SHOW_HELD, isMain: true }];
    this.send({ channel: message.channel }, [
      { text: `<@${user}>, I have a message for you.`, mentions: [user], buttons },
    ]);
  }
}
