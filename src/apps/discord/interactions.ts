/**
 * Answers what users do in Discord. A command or a press is acknowledged before any work, since Discord allows three
 * seconds. One that cannot be acknowledged is not carried out: its user has been told that it failed, and will try again.
 */
import { setTimeout } from "node:timers/promises";
import {
  type API,
  type APIApplicationCommandAutocompleteInteraction,
  type APIChatInputApplicationCommandInteraction,
  type APIInteraction,
  type APIMessageComponentInteraction,
  ApplicationCommandType,
  InteractionType,
  MessageFlags,
  PermissionFlagsBits,
  RESTJSONErrorCodes,
} from "@discordjs/core";
import { BadInput, capitalised, limits, own } from "../../base/index.ts";
import { ClientError } from "../../client/index.ts";
import { DiceError } from "../../dice/index.ts";
import { bold, chatNotDone, plain } from "../../text/index.ts";
import { hasEnded, isRefusal } from "./errors.ts";
import { bodyOf, piecesOf, SHOW_HELD } from "./outbox.ts";
import { playingCommands } from "./playing.ts";
import { type Pressed, press } from "./requests.ts";
import { retrying } from "./retry.ts";
import type { Message } from "./saved.ts";
import { seatingCommands } from "./seating.ts";
import { type Call, choicesOf, type Slash, withoutNote } from "./slash.ts";
import type { Ties } from "./ties.ts";

export const commands: Readonly<Record<string, Slash>> = { ...playingCommands, ...seatingCommands };

/** Autocomplete cannot be put off, so it gets what has come by then, with time left to reach Discord. */
const SUGGESTING_MS = 2200;

/** How long an interaction can be answered. */
const TOKEN_MS = 15 * 60_000;

type Typed = APIChatInputApplicationCommandInteraction | APIApplicationCommandAutocompleteInteraction;

const isSlash = (one: APIInteraction): one is APIChatInputApplicationCommandInteraction =>
  one.type === InteractionType.ApplicationCommand && one.data.type === ApplicationCommandType.ChatInput;

const userOf = ({ member, user }: APIInteraction) => member?.user ?? user;

interface Options {
  readonly api: API;
  readonly ties: Ties;
  /** The ids of the users who own the bot. */
  readonly hosts: readonly string[];
  readonly signal: AbortSignal;
  report(error: unknown): void;
}

export class Interactions {
  readonly #options: Options;
  readonly #seen = new Set<string>();
  /** The messages whose button is being seen to. */
  readonly #pressed = new Set<string>();

  constructor(options: Options) {
    this.#options = options;
  }

  /** One that Discord delivers again is ignored. */
  async answer(interaction: APIInteraction): Promise<void> {
    const { id } = interaction;
    if (this.#seen.has(id)) return;
    this.#seen.add(id);
    void setTimeout(TOKEN_MS, undefined, { ref: false }).then(() => this.#seen.delete(id));
    if (isSlash(interaction)) await this.#run(interaction);
    else if (interaction.type === InteractionType.ApplicationCommandAutocomplete) await this.#suggest(interaction);
    else if (interaction.type === InteractionType.MessageComponent) await this.#press(interaction);
  }

  async #suggest(interaction: APIApplicationCommandAutocompleteInteraction): Promise<void> {
    const { id, token, data } = interaction;
    const focused = data.options.find((option) => "focused" in option && option.focused);
    const option = focused && own(own(commands, data.name)?.options ?? {}, focused.name);
    const typed = focused && "value" in focused ? String(focused.value).replace(/│.*/s, "").trimStart() : "";
    // A line that is half typed is often wrong, and that is no fault.
    const found = option?.suggest?.(this.#callOf(interaction), typed).catch((error) => void this.#errorMessage(error));
    const offers = await Promise.race([found, setTimeout(SUGGESTING_MS, undefined, { ref: false })]);
    await this.#options.api.interactions.createAutocompleteResponse(id, token, { choices: choicesOf(offers ?? []) });
  }

  async #run(interaction: APIChatInputApplicationCommandInteraction): Promise<void> {
    const { id, token, application_id: application, data } = interaction;
    const { interactions } = this.#options.api;
    if (!(await this.#persist(() => interactions.defer(id, token, { flags: MessageFlags.Ephemeral })))) return;
    const said = await own(commands, data.name)
      ?.run(this.#callOf(interaction))
      .catch((error) => this.#errorMessage(error));
    const [first, ...more] = said ? piecesOf(said) : [];
    await this.#persist(() =>
      first ? interactions.editReply(application, token, bodyOf(first)) : interactions.deleteReply(application, token),
    );
    await this.#followUp(interaction, more);
  }

  async #press(interaction: APIMessageComponentInteraction): Promise<void> {
    const { id, token, application_id: application, data, message } = interaction;
    const { api, ties } = this.#options;
    if (!(await this.#persist(() => api.interactions.deferMessageUpdate(id, token)))) return;
    // A second tap would only write over what came of the first.
    if (this.#pressed.has(message.id) && data.custom_id !== SHOW_HELD) return;
    this.#pressed.add(message.id);
    const { settled, said = [] } = await press(ties, userOf(interaction)?.id ?? "", data.custom_id).catch(
      (error): Pressed => ({ said: [this.#errorMessage(error)] }),
    );
    if (settled) {
      const { flags, ...body } = bodyOf({ text: `${message.content}\n${bold(settled)}` });
      await this.#persist(() => api.interactions.editReply(application, token, body));
    }
    this.#pressed.delete(message.id);
    await this.#followUp(interaction, said.flatMap(piecesOf));
  }

  async #followUp({ application_id: application, token }: APIInteraction, messages: readonly Message[]) {
    for (const body of messages.map(bodyOf)) {
      await this.#persist(() =>
        this.#options.api.interactions.followUp(application, token, {
          ...body,
          flags: body.flags | MessageFlags.Ephemeral,
        }),
      );
    }
  }

  /** Repeats a request for the asker alone until Discord answers, and says whether it was carried out. */
  async #persist(request: () => Promise<unknown>): Promise<boolean> {
    const { signal, report } = this.#options;
    const answered = () =>
      request().then(
        () => true,
        (error: unknown) => {
          if (!isRefusal(error)) throw error;
          // An earlier try arrived, and only its answer was lost.
          if (error.code === RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged) return true;
          report(error);
          return false;
        },
      );
    return (await retrying(answered, AbortSignal.any([signal, AbortSignal.timeout(TOKEN_MS)]), report)) ?? false;
  }

  #errorMessage(error: unknown): Message {
    if (error instanceof BadInput) return { text: chatNotDone({ status: "invalid", problem: error.problem }) };
    if (hasEnded(error)) return { text: "That seat has been ended. Ask the GM for a new one." };
    if (error instanceof ClientError && error.code === "unreachable") {
      return { text: "The table's server is out of reach. When it is back, see what was done before you try again." };
    }
    if (error instanceof ClientError || error instanceof DiceError) return { text: plain(capitalised(error.message)) };
    this.#options.report(error);
    return { text: "Something went wrong. The GM's terminal says what." };
  }

  #callOf(interaction: Typed): Call {
    const { id, data, member, channel } = interaction;
    const { ties, hosts } = this.#options;
    const user = userOf(interaction);
    const { ViewChannel, SendMessages, SendMessagesInThreads } = PermissionFlagsBits;
    const needed = ViewChannel | (channel && "thread_metadata" in channel ? SendMessagesInThreads : SendMessages);
    const given = (name: string) => {
      const option = data.options?.find((one) => one.name === name);
      return option && "value" in option ? option.value : undefined;
    };
    const named = (who: typeof user, nick?: string | null) => ({
      id: who?.id ?? "",
      name: (nick ?? who?.global_name ?? who?.username ?? "").slice(0, limits.name),
    });
    return {
      ties,
      key: `discord-${id}`,
      channel: channel?.id ?? "",
      user: named(user, member?.nick),
      mayPost: (BigInt(interaction.app_permissions) & needed) === needed,
      isHost: hosts.includes(user?.id ?? ""),
      text: (name) => withoutNote(String(given(name) ?? "")) || undefined,
      flag: (name) => (given(name) === undefined ? undefined : given(name) === true),
      person(name) {
        const { users = {}, members = {} } = data.resolved ?? {};
        const who = own(users, String(given(name)));
        return who && named(who, own(members, who.id)?.nick);
      },
    };
  }
}
