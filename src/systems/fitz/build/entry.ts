import { BadInput, foldWord, requireWord } from "../../../kit/index.ts";
import { NUMBER, readQuarters } from "./numbers.ts";

/** One way to take a catalogue entry, or something added to it. */
export interface Choice {
  readonly name: string;
  /** Points for a power. For a modifier, what it adds to the modifier's worth, or what `effect` says. */
  readonly value: number;
  /** Only one choice of a group can be taken. An entry's first `form` is its default. */
  readonly group?: string;
  readonly repeats?: boolean;
  /** In place of adding: `scale` multiplies the worth, and `shift` moves rows down the Charges table. */
  readonly effect?: "scale" | "shift";
  /** Of all such choices that a power takes, one of the cheapest costs nothing. */
  readonly firstIsFree?: boolean;
  /** We could not confirm the value. */
  readonly unchecked?: boolean;
}

/** A power, an advantage or a limitation of the catalogue. */
export interface Entry {
  readonly name: string;
  readonly aliases?: readonly string[];
  readonly choices: readonly Choice[];
}

/** The form of an entry that has only one. */
export const PLAIN = "standard";

export const oneOf = (group: string, values: Readonly<Record<string, number>>): Choice[] =>
  Object.entries(values).map(([name, value]) => ({ name, value, group }));

export const forms = (values: Readonly<Record<string, number>>) => oneOf("form", values);
export const plain = (value: number) => forms({ [PLAIN]: value });
export const extra = (name: string, value: number, more?: Partial<Choice>): Choice => ({ name, value, ...more });
export const each = (name: string, value: number) => extra(name, value, { repeats: true });
export const unchecked = (choices: readonly Choice[]) => choices.map((choice) => ({ ...choice, unchecked: true }));

export interface Taken extends Choice {
  readonly count: number;
  /** The writer gave its value, so no table prices it. */
  readonly custom?: boolean;
}

/** An entry as a design takes it: `Area Of Effect (radius; doubling x2)`. */
export interface Picked<Kind extends Entry> {
  readonly name: string;
  /** Left out for one of the writer's own. */
  readonly entry: Kind | undefined;
  readonly taken: readonly Taken[];
  /** A value written in the brackets, which stands in place of the catalogue's. */
  readonly stated: number | undefined;
}

const VALUE = new RegExp(`^(?:(.*?) ?([+-]) ?)?(${NUMBER})(?: ?(?:points?|pts?))?$`, "i");

/** Splits `Name (choice; choice)` into its name and its choices. */
export function splitBrackets(written: string): { head: string; parts: string[] } {
  const tidy = written.replace(/[−–]/g, "-").replace(/\s+/g, " ").trim();
  const [, head, inner = ""] = /^([^()]+?) ?(?:\(([^()]*)\))?$/.exec(tidy) ?? [];
  if (head === undefined) throw new BadInput('expected a name and any options in brackets, as in "Focus (IAF; bulky)"');
  const parts = inner.split(/[;,]/).map((part) => part.trim());
  return { head, parts: parts.filter(Boolean) };
}

/** Writes what `splitBrackets` reads. */
export const inBrackets = (head: string, parts: readonly string[]): string =>
  parts.length > 0 ? `${head} (${parts.join("; ")})` : head;

export const namesOf = ({ name, aliases = [] }: Entry) => [name, ...aliases];

const indexes = new WeakMap<readonly Entry[], ReadonlyMap<string, number>>();

/** Each list is indexed once, since finding the fixes for an illegal spell prices it dozens of times. */
export function findEntry<Kind extends Entry>(entries: readonly Kind[], name: string): Kind | undefined {
  const places = () => entries.flatMap((entry, at) => namesOf(entry).map((known) => [foldWord(known), at] as const));
  const index = indexes.get(entries) ?? new Map(places().toReversed());
  indexes.set(entries, index);
  return entries[index.get(foldWord(name)) ?? -1];
}

/**
 * Matches a name and its bracketed parts to the catalogue.
 * @param sign how the entry's worth is written: a limitation worth ½ is written −½.
 */
export function pick<Kind extends Entry>(
  entries: readonly Kind[],
  what: string,
  { head, parts }: ReturnType<typeof splitBrackets>,
  sign: "+" | "-" = "+",
): Picked<Kind> {
  const entry = findEntry(entries, head);
  const named: string[] = [];
  const custom: Taken[] = [];
  let stated: number | undefined;
  for (const part of parts) {
    const [, name, writtenSign = sign, number] = VALUE.exec(part) ?? [];
    if (number === undefined) named.push(part);
    else if (name) custom.push({ name, value: readQuarters(number) * (writtenSign === sign ? 1 : -1), count: 1 });
    else if (writtenSign === sign) stated = readQuarters(number);
    else throw new BadInput(`the value of this ${what} should be written ${sign}${number}`);
  }
  if (!entry && stated === undefined) requireWord(entries.flatMap(namesOf), head, what);
  const taken = named.map((part) => (entry ? take(entry, part) : { name: part, value: 0, count: 1, custom: true }));
  requireCompatible(taken);
  const ownChoices = custom.map((choice) => ({ ...choice, custom: true }));
  return { name: entry?.name ?? head, entry, taken: [...taken, ...ownChoices], stated };
}

/** Reads `doubling x2`. */
export function splitCount(part: string): { name: string; count: number } {
  const [, name = part, count = "1"] = /^(.+?) ?[x×] ?([1-9]\d{0,2})$/i.exec(part) ?? [];
  return { name, count: Number(count) };
}

/** Writes what `splitCount` reads. */
export const repeated = (name: string, count: number): string => (count > 1 ? `${name} x${count}` : name);

function take({ name: owner, choices }: Entry, part: string): Taken {
  const { name: written, count } = splitCount(part);
  const name = requireWord(
    choices.map((choice) => choice.name),
    written,
    `${owner} option`,
  );
  const choice = { name, value: 0, ...choices.find((other) => other.name === name), count };
  if (choice.count > 1 && !choice.repeats) throw new BadInput(`${owner} can take "${name}" only once`);
  return choice;
}

export const clash = (a: Choice, b: Choice) => a.name === b.name || (a.group !== undefined && a.group === b.group);

function requireCompatible(taken: readonly Taken[]): void {
  for (const [index, choice] of taken.entries()) {
    const rival = taken.slice(0, index).find((other) => clash(other, choice));
    if (rival) throw new BadInput(`choose "${rival.name}" or "${choice.name}", not both`);
  }
}

/** The later choices, after whichever earlier ones they leave standing. */
export const overlaid = (earlier: readonly Taken[], later: readonly Taken[]): Taken[] => [
  ...earlier.filter((choice) => !later.some((other) => clash(choice, other))),
  ...later,
];

/** All that is taken, the entry's default form included. */
export function withDefaultForm({ entry, taken }: Picked<Entry>): Taken[] {
  const form = entry?.choices.find(({ group }) => group === "form");
  const all = overlaid(form ? [{ ...form, count: 1 }] : [], taken);
  return all.toSorted((a, b) => Number(b.group === "form") - Number(a.group === "form"));
}

/** "doubling ×2" for each choice worth a mention. */
export const choiceLabels = (taken: readonly Taken[]): string[] =>
  taken.filter(({ name }) => name !== PLAIN).map(({ name, count }) => (count > 1 ? `${name} ×${count}` : name));
