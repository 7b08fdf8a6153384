import { createContext, type ReactNode } from "react";
import type { Fields } from "../../../base/index.ts";
import { type Caster, type FullText, invalid, lookAt, type Problem, type RuleContext } from "../../../engine/index.ts";
import type { Shape } from "../form/field.tsx";
import type { Choices } from "../form/frame.tsx";
import { useCampaign } from "../play/context.ts";

// As in a system's definition, functions are methods so that one list can hold every game's own types.
// That is sound because each is only handed what its own game's schemas have read.

/** Something being written. Its value is what a file would hold, and need not make sense yet. */
export interface Writing {
  readonly shape: Shape;
  readonly value: Fields;
  onChange(value: Fields): void;
}

/** What a list says of a spell, an Art or an item besides its name. */
export interface Summary {
  /** Where the sheet holds an id in place of a name. */
  readonly name?: string;
  readonly facts: readonly string[];
  readonly description?: string;
  readonly fullText?: FullText;
}

/** Something to pick, and the `entry` that picking it puts on a sheet. */
export interface Offer extends Summary {
  readonly name: string;
  readonly entry: unknown;
}

/** One sort of thing that a sheet lists. */
export interface Kind<Entry = unknown> {
  /** "spell" */
  readonly noun: string;
  /** Where adding an s will not do. */
  readonly nouns?: string;
  /** Fields that stay out of the way until they are wanted. */
  readonly rare?: readonly string[];
  summary(entry: Entry, table: RuleContext): Summary;
  /** Those that can be picked ready-made. */
  offers?(table: RuleContext): readonly Offer[];
  /** In place of the plain form. */
  Editor?(props: Writing): ReactNode;
  /** What the rules make of it, kept in view while it is written. */
  Verdict?(props: Writing & { readonly entry: Entry }): ReactNode;
}

export interface StepProps<Sheet> extends Writing {
  /** The caster that the sheet makes so far, unless it cannot be read. */
  readonly caster?: Caster<Sheet>;
  readonly table: RuleContext;
}

/** One step of a game's own way of making a caster. */
export interface Step<Sheet = unknown> {
  readonly title: string;
  readonly lead: string;
  readonly rule: { readonly id: string };
  /** The fields that it settles. Without a `Body`, it is their plain form. */
  readonly keys: readonly string[];
  Body?(props: StepProps<Sheet>): ReactNode;
}

/** How one game's casters and spells are made and changed, as `editing` in its `screens/editing.tsx`. */
export interface Editing<Sheet = unknown> {
  /** The sheet before anything is chosen. */
  readonly blank: Fields;
  readonly steps: readonly Step<Sheet>[];
  /** What the last step's button says, if there is more to it than joining the party. */
  readonly finish?: string;
  /** The catalogue's spells. */
  readonly spell: Kind;
  /** The sheet's lists, by field. */
  readonly lists: Readonly<Record<string, Kind>>;
  /** Fields that play keeps up to date, which the editor folds away. */
  readonly inPlay?: readonly string[];
  /** Fields that point at an ongoing effect, and so change only with it. */
  readonly hidden?: readonly string[];
  choices?(table: RuleContext): Choices;
  /** The scores that count for those left empty, by path. */
  usuals?(sheet: Sheet): Fields;
}

/** The caster for whom something is being written, as they would be with the changes so far. */
export const WrittenFor = createContext<Caster | undefined>(undefined);

/** The campaign as a system's rules see it, for asking them directly. It gathers the caveats of its answers. */
export function useRules() {
  const { engine, campaign } = useCampaign();
  return lookAt(new Map(engine.systems.map((system) => [system.id, system])), campaign);
}

type Tried<Value> = { readonly value: Value; problem?: never } | { value?: never; readonly problem: Problem };

/** What `read` gives, or else its bad input. */
export function tried<Value>(read: () => Value): Tried<Value> {
  try {
    return { value: read() };
  } catch (error) {
    return { problem: invalid(error).problem };
  }
}
