/** A slash command as data, and Discord's limits on what it shows. */
import {
  ApplicationCommandOptionType,
  ApplicationIntegrationType,
  InteractionContextType,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
} from "@discordjs/core";
import { findNamed, present } from "../../base/index.ts";
import type { Offer } from "../../session/index.ts";
import { harmless } from "../../text/index.ts";
import type { Message } from "./saved.ts";
import type { Ties } from "./ties.ts";

interface User {
  readonly id: string;
  readonly name: string;
}

/** One use of a command, or of its autocomplete. */
export interface Call {
  readonly ties: Ties;
  /** The same if Discord delivers it twice. */
  readonly key: string;
  readonly channel: string;
  readonly user: User;
  /** The bot may post in the channel. */
  readonly mayPost: boolean;
  /** The user owns the bot, and so hosts its campaigns. */
  readonly isHost: boolean;
  text(option: string): string | undefined;
  flag(option: string): boolean | undefined;
  person(option: string): User | undefined;
}

export interface Option {
  readonly description: string;
  readonly kind?: "flag" | "person";
  readonly required?: true;
  readonly choices?: readonly string[];
  suggest?(call: Call, typed: string): Promise<readonly Offer[]>;
}

export interface Slash {
  readonly description: string;
  /** Discord wants the required ones first. */
  readonly options: Readonly<Record<string, Option>>;
  /** The answer is for the asker alone. It is nothing if the channel is told the same. */
  run(call: Call): Promise<Message | undefined>;
}

/** Characters. */
export const LONGEST_CHOICE = 100;
const MOST_CHOICES = 25;

/** Discord sends a choice's label in place of its value once the line has been edited, so its note has to come off. */
const NOTE = " │ ";

export const withoutNote = (typed: string): string => typed.split(NOTE.trim())[0]?.trim() ?? "";

const cut = (text: string) => text.slice(0, LONGEST_CHOICE).replace(/\p{Surrogate}$/u, "");

export const choicesOf = (offers: readonly Offer[]) =>
  offers
    .slice(0, MOST_CHOICES)
    .map(({ value, label, note }) => ({ name: cut(harmless(present([label, note]).join(NOTE))), value: cut(value) }));

/** The one that was typed or picked, if need be by the start of a name that was too long for a choice. */
export const picked = <Item extends { readonly name: string }>(items: readonly Item[], typed: string) =>
  findNamed(items, typed) ?? items.find(({ name }) => cut(name).trim() === typed);

function optionOf([name, { description, kind, required, choices, suggest }]: [string, Option]) {
  const common = { name, description, required };
  if (kind === "flag") return { ...common, type: ApplicationCommandOptionType.Boolean } as const;
  if (kind === "person") return { ...common, type: ApplicationCommandOptionType.User } as const;
  const text = { ...common, type: ApplicationCommandOptionType.String } as const;
  return suggest
    ? { ...text, autocomplete: true as const }
    : { ...text, choices: choices?.map((one) => ({ name: one, value: one })) };
}

export const definitionOf = (
  name: string,
  { description, options }: Slash,
): RESTPostAPIChatInputApplicationCommandsJSONBody => ({
  name,
  description,
  options: Object.entries(options).map(optionOf),
  contexts: [InteractionContextType.Guild],
  integration_types: [ApplicationIntegrationType.GuildInstall],
});
