/** The builder keeps a power or a modifier as a file writes it, `Entangle 2d6 (extra DEF x2)`, and edits it in place. */

import { tried } from "../../../apps/web/index.ts";
import { findWord, sameName } from "../../../base/index.ts";
import {
  type Choice,
  clash,
  type Entry,
  inBrackets,
  namesOf,
  PLAIN,
  repeated,
  splitBrackets,
  splitCount,
} from "../build/entry.ts";

export interface Parts<Kind extends Entry> {
  readonly entry: Kind;
  /** "2d6" */
  readonly amount: string;
  /** What stands in the brackets. */
  readonly options: readonly string[];
}

/** Nothing, for one of the writer's own. */
export function takeApart<Kind extends Entry>(entries: readonly Kind[], written: string): Parts<Kind> | undefined {
  const { head = "", parts: options = [] } = tried(() => splitBrackets(written)).value ?? {};
  const [found] = entries
    .flatMap((entry) => namesOf(entry).map((name) => ({ entry, name })))
    .filter(({ name }) => sameName(head.slice(0, name.length), name) && /^($| [\d½])/.test(head.slice(name.length)))
    .toSorted((a, b) => b.name.length - a.name.length);
  return found && { entry: found.entry, amount: head.slice(found.name.length).trim(), options };
}

export const putTogether = ({ entry, amount, options }: Parts<Entry>): string =>
  inBrackets(amount ? `${entry.name} ${amount}` : entry.name, options);

export function timesTaken({ options }: Parts<Entry>, { name }: Choice): number {
  const counts = options.map(splitCount).filter((option) => findWord([name], option.name));
  return counts[0]?.count ?? 0;
}

/** Takes a choice so many times, in place of any that it cannot stand beside. */
export function taking<Kind extends Entry>(parts: Parts<Kind>, choice: Choice, count: number): Parts<Kind> {
  const rivals = parts.entry.choices.filter((other) => clash(other, choice)).map(({ name }) => name);
  const others = parts.options.filter((option) => !findWord(rivals, splitCount(option).name));
  const isWritten = count > 0 && choice.name !== PLAIN;
  return { ...parts, options: isWritten ? [...others, repeated(choice.name, count)] : others };
}
