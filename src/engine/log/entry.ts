import * as z from "zod";
import { changeSchema, isFields } from "../../base/index.ts";
import { figureSchema } from "../rules/figure.ts";
import { mentionSchema, UNKNOWN } from "../secrets/mentions.ts";
import type { Campaign } from "../state/campaign.ts";

/** A total or a word that was typed. After the last of them, `{ rest: true }` has the program roll the rest. */
export type GivenRoll = number | string | { readonly rest: true };

/** What someone asks for, as a play file writes it: `{ do: "cast", caster: "Bertoz", spell: "Cure" }`. */
export interface Command {
  readonly do: string;
  readonly caster?: string;
  /** The GM's reason for setting refusals aside. */
  readonly force?: string;
  /** Totals from dice on the table, in the order that the rules ask for them. Without it the program rolls. */
  readonly rolls?: readonly GivenRoll[];
  /** Players are shown only what it changes. */
  readonly hidden?: boolean;
  readonly [field: string]: unknown;
}

/** A command as it arrives. */
export interface Sent {
  /** Unique in the campaign. It becomes the entry's id, and what the command creates is `<id>.<n>`. */
  readonly id: string;
  readonly command: Command;
  readonly sender?: string;
  /** Wall time, in ISO 8601. */
  readonly sentAt?: string;
  /** The last entry that the sender saw. Nobody undoes what they have not seen. */
  readonly seen?: string;
  /** A player's undertakings are only started unless they ask to `wait`, and they undo only what this sender did. */
  readonly byPlayer?: boolean;
  /** The command is refused under `table.seats` as soon as it would pass any time, which may be long work. */
  readonly holdsClock?: boolean;
  /** The totals of those who roll their own dice whoever gives the command, by actor id. */
  readonly rollsOf?: Readonly<Record<string, readonly GivenRoll[]>>;
  /** Rolls that have been made for it already. Each falls as it fell, if the rules ask for it again. */
  readonly earlier?: readonly Roll[];
  /** A player's command as they typed it, where the GM has added to it. */
  readonly typed?: Command;
  /**
   * A player or a spectator has a seat, and so may have read whatever is not secret.
   * @internal
   */
  readonly isWatched?: boolean;
}

const scalar = z.union([z.number(), z.string()]);
export const commandSchema = z.custom<Command>(
  (value) => isFields(value) && typeof value.do === "string",
  'expected a command, with "do"',
);

const eventSchema = z.strictObject({
  /** The words for whoever holds this copy of the entry. */
  text: z.string(),
  /** The actors and the things that its words refer to. Another viewer's words are made from these. */
  mentions: z.array(mentionSchema).optional(),
  /** It is for the GM alone. */
  secret: z.literal(true).optional(),
  rule: z.string(),
  figures: z.array(figureSchema),
  /** When it first happened, how many `times` in this command, and when `last` if that is later. */
  clock: z.int(),
  times: z.int().min(1),
  last: z.int().optional(),
  /** The id of the caster who was acting or reacting. */
  caster: z.string().optional(),
  /** The id of the actor to whom it happened. If that is a foe, players read neither its `numbers` nor its figures. */
  about: z.string().optional(),
  numbers: z.string().optional(),
});

export const rollSchema = z.strictObject({
  /** The name of whoever rolls, and their id. */
  caster: z.string(),
  actor: z.string().optional(),
  label: z.string(),
  dice: z.string(),
  rule: z.string(),
  against: z.string().optional(),
  /** What the dice showed before any modifier, or the word typed in their place. */
  total: scalar,
  typed: z.boolean(),
  /** The part that it played in a spell's effect, the id of the target that it was for, and whether it hit or saved. */
  role: z.enum(["attack", "effect", "save"]).optional(),
  about: z.string().optional(),
  success: z.boolean().optional(),
  /** How many of the entry's events came before it. */
  after: z.int(),
});

/** Whoever makes a secret roll. Players cannot resolve the id, so the roll is kept from them. */
export const SECRET_ROLLER = { id: UNKNOWN, name: "The GM" };

export const isSecretRoll = ({ actor }: Pick<Roll, "actor">): boolean => actor === SECRET_ROLLER.id;

export const caveatSchema = z.strictObject({
  kind: z.enum(["stand-in", "changed-table", "ruling", "waiver", "homebrew"]),
  id: z.string(),
  label: z.string(),
  /** Only hidden casters' results rest on it. */
  hidden: z.literal(true).optional(),
});

export const entrySchema = z.strictObject({
  id: z.string(),
  sender: z.string().optional(),
  sentAt: z.string().optional(),
  /** When the command began. */
  clock: z.int(),
  command: commandSchema,
  /** The id of the caster whom it names. */
  caster: z.string().optional(),
  hidden: z.literal(true).optional(),
  /** The id of the caster whose outcome it is, if that is another. */
  outcomeOf: z.string().optional(),
  outcome: z.string().optional(),
  result: scalar.optional(),
  /** What was cast, if it can be answered. */
  casting: z
    .strictObject({
      caster: z.string(),
      name: z.string(),
      kind: z.string(),
      targets: z.array(z.string()).optional(),
      byPlayer: z.literal(true).optional(),
    })
    .optional(),
  /** The ids of the actors whom its spells and effects reached. A player needs no leave for that. */
  reached: z.array(z.string()).optional(),
  events: z.array(eventSchema),
  rolls: z.array(rollSchema),
  forced: z
    .strictObject({ reason: z.string(), setAside: z.array(z.strictObject({ rule: z.string(), message: z.string() })) })
    .optional(),
  /** Why a player could not have given it without the GM. */
  needsTheGm: z.string().optional(),
  caveats: z.array(caveatSchema),
  /** Commands that the rules offer next, and never make unasked. A hidden caster's are hidden. */
  offers: z.array(
    z.strictObject({
      text: z.string(),
      command: commandSchema,
      hidden: z.literal(true).optional(),
      /** It answers a casting or a death, and is for its caster's owner alone. */
      answer: z.literal(true).optional(),
    }),
  ),
  /** What its command, rolls, offers and reasons refer to. */
  mentions: z.array(mentionSchema).optional(),
  changes: z.array(changeSchema),
  /** On an undo: the entry that it took back. */
  undoes: z.string().optional(),
  /** On a redo: the undo that it reversed. */
  redoes: z.string().optional(),
});

/** What one accepted command did. */
export type Entry = Readonly<z.output<typeof entrySchema>>;
/** One thing that happened, with the rule behind it. */
export type Event = z.output<typeof eventSchema>;
/** A roll as the log keeps it. */
export type Roll = Readonly<z.output<typeof rollSchema>>;

/** An entry that holds a whole state. A log starts with one, and neither undo nor a check goes back past one. */
export function baseline(
  campaign: Campaign,
  sent: Pick<Sent, "id" | "sender" | "sentAt">,
  text = "The campaign begins.",
): Entry {
  const { clock } = campaign.table;
  const events = [{ text, rule: "table.clock", figures: [], clock, times: 1 }];
  const changes = [{ path: [], after: campaign }];
  return { ...sent, clock, command: { do: "baseline" }, events, rolls: [], caveats: [], offers: [], changes };
}

export const isBaseline = (entry: Entry): boolean => entry.changes[0]?.path.length === 0;

/** The ids of the casters that an entry changed. */
export const actorsChanged = ({ changes }: Pick<Entry, "changes">): Set<string> =>
  new Set(changes.flatMap(({ path: [part, id] }) => (part === "actors" && typeof id === "string" ? [id] : [])));

/** The entry that an undo or a redo reverses. */
export const reversalOf = ({ undoes, redoes }: Pick<Entry, "undoes" | "redoes">): string | undefined =>
  undoes ?? redoes;

/** An entry that can be read but not undone. Of its changes it keeps only whom they concerned. */
export const asWords = (entry: Entry): Entry => ({
  ...entry,
  changes: Array.from(actorsChanged(entry), (id) => ({ path: ["actors", id] })),
});
