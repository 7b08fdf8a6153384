import { BadInput } from "./bad-input.ts";
import type { Fields } from "./json.ts";

/** An undertaking or a project, as far as its system understands it. */
export interface Held {
  readonly kind: string;
  readonly data: unknown;
}

/**
 * One step in the history of what a system stores. Each function takes a part as the format before stored it, and
 * gives it as this format does. A part without a function is kept as it is.
 */
export interface Migration {
  /** The format that it leads to, from the one before. */
  readonly to: number;
  sheet?(sheet: Fields): Fields;
  undertaking?(undertaking: Held): Held;
  project?(project: Held): Held;
  /** One spell of the campaign's own catalogue. */
  spell?(spell: Fields): Fields;
  /** The rulings that the campaign has changed, by id. The same goes for `tables`. */
  rulings?(rulings: Fields): Fields;
  tables?(tables: Fields): Fields;
}

export function otherFormat(what: string, format: number, known: number): BadInput {
  const [age, advice] = format > known ? ["a newer", "so update"] : ["an older", "and has not been upgraded"];
  return new BadInput(`${what} is from ${age} Spellwright (format ${format}; this one reads ${known}), ${advice}`);
}

/**
 * Takes `value` through each step from one format to a later one.
 * @throws {BadInput} if it is newer, or a step is missing or fails.
 */
export function stepped<Value, Step extends { readonly to: number }>(
  what: string,
  { value, format }: { readonly value: Value; readonly format: number },
  { format: known, migrations = [] }: { readonly format: number; readonly migrations?: readonly Step[] },
  take: (value: Value, step: Step) => Value,
): Value {
  if (format > known) throw otherFormat(what, format, known);
  for (let to = format + 1; to <= known; to++) {
    const step = migrations.find((step) => step.to === to);
    const cannot = `${what} cannot be upgraded from format ${to - 1} to ${to}`;
    if (!step) throw new BadInput(`${cannot}, as there is no migration for that`);
    try {
      value = take(structuredClone(value), step);
    } catch (error) {
      throw new BadInput(`${cannot} (${error instanceof Error ? error.message : error})`);
    }
  }
  return value;
}
