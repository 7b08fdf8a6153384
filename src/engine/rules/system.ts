import type * as z from "zod";
import { type Entity, own } from "../../base/index.ts";
import type { Command } from "../log/entry.ts";
import type { Actor, Caster, Effect } from "../state/campaign.ts";
import type { Migration } from "../state/upgrade.ts";
import type { Bodies } from "./bodies.ts";
import type { Catalogue, Revision } from "./catalogue.ts";
import type { Answerable, CalculatorContext, Interruption, Play, RuleContext } from "./context.ts";
import type { RuleTable, Ruling } from "./house-rule.ts";
import type { Importer } from "./importer.ts";
import type { Meter, OwnProject, Portrait, Report } from "./portrait.ts";
import type { Refusal, Refusals, Rule } from "./rule.ts";
import type { FullText, Texts } from "./texts.ts";

// Functions here are declared as methods, which lets one list hold systems with different sheets.
// The engine keeps that sound: a caster is only ever handed to the system that it names.

/** Whether an outcome is welcome, unwelcome or still open. */
export type Tone = "good" | "bad" | "pending";

interface Described<Input> {
  /** "Meditate" */
  readonly label: string;
  /** One sentence, for help and forms. */
  readonly summary: string;
  /** A `z.strictObject` whose fields each have a `.describe(…)`. Flags and forms are made from it. */
  readonly input: z.ZodType<Input>;
  /** The fields that matter most. A form folds the others away. Left out, all matter. */
  readonly asks?: readonly string[];
  /** Fields for the example in its help. */
  readonly example?: Readonly<Record<string, unknown>>;
}

interface Governed {
  /**
   * At a shared table a player has to ask the GM for it. Left out, that holds only for what the whole table does.
   * One field can be the GM's too, with `.meta({ gm: true })`.
   */
  readonly gm?: boolean;
}

/** What a command would do, given its own fields and the table as it stands. */
export interface CommandPreview {
  /** It completes "Ann asks to …": "cast Cure on the miller". Left out, it is made from the action's label. */
  readonly deed?: string;
  /** Short facts for the form: ["Roll 13 or less", "costs 12, leaves 5"]. */
  readonly facts?: readonly string[];
  /** Each completes "This gives up …": "the prepared Smite the Dead". */
  readonly givesUp?: readonly string[];
}

/** A name that a form offers, with what helps in choosing it. */
export interface Choice {
  readonly name: string;
  /** ["Level 2", "3 XP"] */
  readonly facts?: readonly string[];
  readonly description?: string;
  readonly fullText?: FullText;
}

/** Something that a caster does. */
export interface Action<Sheet = unknown, Input = unknown> extends Described<Input>, Governed {
  /** Every outcome that it can conclude with, besides `started`. The sheet shows odds where there are any. */
  readonly outcomes?: Readonly<Record<string, Tone>>;
  /**
   * It may begin an undertaking, so it also takes `wait`, `activity`, `except` and `with`. Each caster in `with`
   * performs it too, unless `input` has a `with` of its own.
   */
  readonly timed?: boolean;
  /** Bookkeeping, which is allowed while the caster is busy, unconscious or dead. */
  readonly anyTime?: boolean;
  /** Where this field names one of the campaign's own entries, that entry gives the fields that are left out. */
  readonly copies?: { readonly field: string; readonly from: Catalogue };
  /** Whether this is something that the caster can do while unconscious. */
  whileDown?(caster: Caster<Sheet>, input: Input): boolean;
  /** Every rule in the way. Throws `BadInput` for what does not exist. */
  refusals?(caster: Caster<Sheet>, input: Input, table: RuleContext): Refusals;
  /** Also runs when the GM has forced it past its refusals, so a meter that it lowers must stop at 0. */
  perform(caster: Caster<Sheet>, input: Input, play: Play): Caster<Sheet>;
  /** The command that settles a pending outcome, such as releasing a stored spell. Odds follow it. */
  followUp?(caster: Caster<Sheet>, input: Input, table: RuleContext): Command | undefined;
  /** Names for a form to offer, by field. */
  choices?(caster: Caster<Sheet>, table: RuleContext): Readonly<Record<string, readonly (string | Choice)[]>>;
  /** Called whether or not the rules refuse the command. */
  preview?(caster: Caster<Sheet>, input: Input, table: RuleContext): CommandPreview;
}

/** Something that the table as a whole does. */
export interface TableAction<Input = unknown, Context extends Play = Play> extends Described<Input>, Governed {
  refusals?(input: Input, table: Context): Refusals;
  perform(input: Input, play: Context): void;
  preview?(input: Input, table: Context): CommandPreview;
}

/** A question that changes nothing, such as a spell's cost. */
export interface Calculator<Input = unknown, Sheet = unknown> extends Described<Input> {
  run(input: Input, context: CalculatorContext<Sheet>): Report;
}

/** A kind of thing that takes unbroken time. Its `data` waits on the caster until it ends. */
export interface Undertaking<Sheet = unknown, Data = unknown> {
  readonly kind: string;
  readonly data: z.ZodType<Data>;
  /** It spoils neither a night's sleep nor a study day. */
  readonly quiet?: boolean;
  finish(caster: Caster<Sheet>, data: Data, play: Play): Caster<Sheet>;
  /** Left out where only the time is lost. */
  interrupted?(caster: Caster<Sheet>, data: Data, play: Play, cause: Interruption): Caster<Sheet>;
}

/** A kind of thing that takes days of study, with the caster free in between. */
export interface Project<Sheet = unknown, Data = unknown> {
  readonly kind: string;
  readonly data: z.ZodType<Data>;
  finish(caster: Caster<Sheet>, data: Data, play: Play): Caster<Sheet>;
  abandoned?(caster: Caster<Sheet>, data: Data, play: Play): Caster<Sheet>;
}

/** How a caster spends a stretch of time. */
export type Activity = "active" | "rest" | "study";

/** A stretch of time that ends at the present clock. During an undertaking a caster is `active`. */
export interface Span {
  readonly seconds: number;
  readonly activity: Activity;
}

/** How a system answers the table. The dead get no `time`, `sleep`, `shortRest` or `sceneEnd`. */
export interface Reactions<Sheet = unknown> {
  /** The caster has just been added. */
  join?(caster: Caster<Sheet>, play: Play): Caster<Sheet>;
  /** The campaign has added to the system's further `catalogues`, or changed them. */
  revised?(caster: Caster<Sheet>, revisions: readonly Revision[], play: Play): Caster<Sheet>;
  /** The next moment, after now, at which a span must end. Steady recovery needs none: compute it in `time`. */
  nextDue?(caster: Caster<Sheet>, table: RuleContext, activity: Activity): number | undefined;
  /** The next moment at which steady recovery gives something back. Plans wait for it, and no span ends there. */
  nextGain?(caster: Caster<Sheet>, table: RuleContext): number | undefined;
  /** The clock is about to move on from the present moment. */
  beforeTime?(caster: Caster<Sheet>, play: Play): Caster<Sheet>;
  /** Two spans must leave the same sheet as one span as long as both. */
  time?(caster: Caster<Sheet>, span: Span, play: Play): Caster<Sheet>;
  /** The caster has had a whole night's sleep. */
  sleep?(caster: Caster<Sheet>, night: { readonly poorly: boolean }, play: Play): Caster<Sheet>;
  shortRest?(caster: Caster<Sheet>, play: Play): Caster<Sheet>;
  sceneEnd?(caster: Caster<Sheet>, play: Play): Caster<Sheet>;
  /** A round is over, whether another follows or the combat ends. */
  roundEnd?(caster: Caster<Sheet>, play: Play): Caster<Sheet>;
  /** After any undertaking has been interrupted. The same goes for `knockOut`. It `harms` if it came with damage. */
  hit?(caster: Caster<Sheet>, play: Play, blow: { readonly harms: boolean }): Caster<Sheet>;
  knockOut?(caster: Caster<Sheet>, blow: { readonly sudden: boolean }, play: Play): Caster<Sheet>;
  effectEnd?(caster: Caster<Sheet>, effect: Effect, play: Play): Caster<Sheet>;
  /** In a combat with an order, the caster's turn has come. */
  turnStart?(caster: Caster<Sheet>, play: Play): Caster<Sheet>;
  turnEnd?(caster: Caster<Sheet>, play: Play): Caster<Sheet>;
  /** Someone, perhaps this caster, has cast what can be answered. It is the moment to `offer` an answer. */
  casting?(caster: Caster<Sheet>, casting: Answerable, play: Play): void;
  /** The same for a death. */
  death?(caster: Caster<Sheet>, dead: Actor, play: Play): void;
  /** A command has moved the clock. Called once, at its end. */
  afterTime?(caster: Caster<Sheet>, play: Play): Caster<Sheet>;
}

/** One game's magic. The engine knows nothing else about it. */
export interface System<Sheet = unknown> {
  readonly id: string;
  readonly name: string;
  readonly credit: string;
  /** Begins at 1, and is raised whenever what it stores changes shape, even by a new field with a default. */
  readonly format: number;
  /** One for each time that `format` has been raised. */
  readonly migrations?: readonly Migration[];
  /**
   * Reads a sheet as a player writes it, less `name`, `system`, `notes` and `meters`. What it gives is what is
   * stored, and must read back unchanged.
   */
  readonly sheet: z.ZodType<Sheet>;
  /**
   * `sheet` may rewrite what another version of the system stored, and the rules do so themselves as they meet it.
   * Opening a campaign then leaves such a sheet as it is, so that the change is logged with a command.
   */
  readonly refits?: true;
  /** @internal The id that a meter had in an earlier version of a system file, with the one that it has now. */
  readonly renamedMeters?: ReadonlyMap<string, string>;
  readonly catalogue?: Catalogue;
  /** The spells that come with it, if it has no catalogue. Their words are about nobody who is hidden. */
  readonly starters?: readonly Entity[];
  /** Other things that a campaign can write for itself, each with the sheet's `list` that holds them. */
  readonly catalogues?: readonly Catalogue[];
  readonly importers?: readonly Importer[];
  /** Loads its long texts, by `import()`. */
  texts?(): Promise<Texts<Sheet>>;
  readonly rules: readonly Rule[];
  readonly rulings?: readonly Ruling[];
  readonly tables?: readonly RuleTable[];
  /** Slips and gaps in the game's text, and what we do about each. */
  readonly errata?: readonly string[];
  readonly actions: Readonly<Record<string, Action<Sheet>>>;
  readonly tableActions?: Readonly<Record<string, TableAction>>;
  readonly calculators?: Readonly<Record<string, Calculator<unknown, Sheet>>>;
  readonly undertakings?: readonly Undertaking<Sheet>[];
  readonly projects?: readonly Project<Sheet>[];
  /** They are listed with all else that is under way, and among what is due next. */
  ownProjects?(caster: Caster<Sheet>, table: RuleContext): readonly OwnProject[];
  readonly on?: Reactions<Sheet>;
  /** Its creatures, its initiative, and how spells are resisted and do harm. */
  readonly bodies?: Bodies;
  /** When several are set at once, they are set in this order. */
  meters(caster: Caster<Sheet>, table: RuleContext): readonly Meter<Sheet>[];
  portrait(caster: Caster<Sheet>, table: RuleContext): Portrait;
  /** The rules that a sheet breaks. It loads all the same. */
  warnings?(caster: Caster<Sheet>, table: RuleContext): Refusals;
  /**
   * Commands, without `caster` and needing no dice, that might make a refused spell castable.
   * @param spell is empty when the aim is full strength.
   */
  remedies?(caster: Caster<Sheet>, spell: string, table: RuleContext): readonly Command[];
  /** Whether no wait, rest or remedy could lift any of these refusals. A search for a plan then ends at once. */
  beyondRemedy?(refusals: readonly Refusal[]): boolean;
  /**
   * The caster as players see them, and the cover that stands for each secret name. Concealing the result again
   * changes nothing and finds the same covers. Any sentence that gives a secret's figures away has to name it.
   */
  conceal?(caster: Caster<Sheet>): { caster: Caster<Sheet>; covers: readonly (Entity & { cover: string })[] };
  /** A caster who is ready to play, as a sheet file would give them. */
  readonly example: { readonly name: string } & Readonly<Record<string, unknown>>;
}

// Each of these only lets TypeScript infer `Input` or `Data` from the schema, and `Sheet` from the first parameter.

/** Defines one of a system's `actions`. */
export const action = <Sheet, Input>(definition: Action<Sheet, Input>) => definition;
/** Defines one of a system's `tableActions`. */
export const tableAction = <Input>(definition: TableAction<Input>) => definition;
/** Defines one of a system's `calculators`. */
export const calculator = <Input, Sheet>(definition: Calculator<Input, Sheet>) => definition;
/** Defines one of a system's `undertakings`, which an action begins with `undertake`. */
export const undertaking = <Sheet, Data>(definition: Undertaking<Sheet, Data>) => definition;
/** Defines one of a system's `projects`, which an action begins with `beginProject`. */
export const project = <Sheet, Data>(definition: Project<Sheet, Data>) => definition;

/** Whether an outcome is good, bad or pending, by the first action that knows it: of one system, if that is named. */
export function toneOf(systems: readonly System[], system: string | undefined, outcome = ""): Tone | undefined {
  for (const { actions } of systems.filter(({ id }) => system === undefined || id === system)) {
    for (const { outcomes } of Object.values(actions)) {
      const tone = outcomes && own(outcomes, outcome);
      if (tone) return tone;
    }
  }
  return undefined;
}
