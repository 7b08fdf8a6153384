import { distance } from "fastest-levenshtein";
import { BadInput, type Path } from "./errors.ts";
import { limits } from "./limits.ts";

/** Anything that is found by its name. */
export interface Named {
  readonly name: string;
}

/** Words of ASCII with single spaces between, as most names are. They fold several times faster. */
const PLAIN = /^[!-~]+( [!-~]+){0,20}$/;

/** A name as it is compared: case, runs of spaces and the style of apostrophe make no difference. */
export const foldName = (name: string): string =>
  PLAIN.test(name)
    ? name.toLowerCase()
    : name.normalize("NFKC").trim().toUpperCase().toLowerCase().replace(/\s+/g, " ").replace(/[‘’]/g, "'");

/** One of our own words as it is compared, so that `classLevel`, `class-level` and `Class Level` are one. */
export const foldWord = (word: string): string => foldName(word).replace(/[ _-]/g, "");

/** Whether two names are one, whatever their letter case. */
export const sameName = (a: string, b: string): boolean => a === b || foldName(a) === foldName(b);

/** The item with this name, as a user might write it. */
export function findNamed<Item extends Named>(items: readonly Item[], name: string): Item | undefined {
  const exact = items.find((item) => item.name === name);
  if (exact) return exact;
  const folded = foldName(name);
  return items.find((item) => foldName(item.name) === folded);
}

/** The name itself if nothing has it, or else "Greyfen (2)". */
export function unusedName(name: string, taken: readonly Named[]): string {
  let free = name;
  for (let copy = 2; findNamed(taken, free); copy++) {
    const suffix = ` (${copy})`;
    free = name.slice(0, limits.name - suffix.length) + suffix;
  }
  return free;
}

/** The one of these words that was meant, whatever its letter case, spaces and hyphens. */
export function findWord<Word extends string>(words: readonly Word[], written: string): Word | undefined {
  const exact = words.find((word) => word === written);
  if (exact !== undefined) return exact;
  const folded = foldWord(written);
  return words.find((word) => foldWord(word) === folded);
}

/** The item of this name, whatever its case, with or without "The". A miss is bad input at `path`, which offers the nearest name. */
export function requireNamed<Item extends Named>(
  items: readonly Item[],
  name: string,
  what: string,
  path: Path = [],
  rule?: { readonly id: string },
): Item {
  const found =
    findNamed(items, name) ?? findNamed(items, `The ${name}`) ?? findNamed(items, name.replace(/^the /i, ""));
  if (found) return found;
  const names = items.map((item) => item.name);
  throw new BadInput(unknownName(what, name, names), path, rule);
}

/** Like `findWord`, but a miss is bad input that offers the nearest word. */
export function requireWord<Word extends string>(
  words: readonly Word[],
  written: string,
  what: string,
  path: Path = [],
) {
  const found = findWord(words, written);
  if (found !== undefined) return found;
  throw new BadInput(unknownName(what, written, words), path);
}

export const quoted = (text: string): string => `"${text.length > 60 ? `${text.slice(0, 60)}…` : text}"`;

export function unknownName(what: string, name: string, known: readonly string[]): string {
  const missing = `there is no ${what} ${quoted(name)}`;
  const guess = nearest(name, known);
  if (guess === undefined) return missing;
  if (guess.close) return `${missing}; did you mean "${guess.name}"?`;
  return known.length <= 12 ? `${missing}; expected ${either(known)}` : `${missing}; the nearest is "${guess.name}"`;
}

const letters = (word: string) => [...word].sort().join("");

/** Two letters that changed places are a likelier slip than two wrong ones. */
const editsBetween = (a: string, b: string) =>
  distance(a, b) - (a.length === b.length && letters(a) === letters(b) ? 0.6 : 0);

function nearest(name: string, known: readonly string[]): { name: string; close: boolean } | undefined {
  const wanted = foldWord(name.slice(0, limits.name));
  let best: { name: string; edits: number } | undefined;
  for (const candidate of known) {
    const folded = foldWord(candidate);
    // "coffin" is a fair try at "The Coruscating Coffin", however many letters it lacks.
    const edits = wanted.length > 2 && folded.includes(wanted) ? 1.5 : editsBetween(wanted, folded);
    if (!best || edits < best.edits) best = { name: candidate, edits };
  }
  return best && { name: best.name, close: best.edits <= Math.max(2, wanted.length / 3) };
}

const joined = (items: readonly string[], word: string) =>
  items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} ${word} ${items.at(-1)}`;

/** "a, b or c" */
export const either = (items: readonly string[]): string => joined(items, "or");

/** "a, b and c" */
export const listed = (items: readonly string[]): string => joined(items, "and");

/** "1 day", "2 days" */
export const counted = (count: number, one: string, many = `${one}s`): string => `${count} ${count === 1 ? one : many}`;

/** "mind-control" as "Mind Control" */
export const titled = (id: string): string =>
  id.replaceAll("-", " ").replace(/(?<=^| )\p{Ll}/gu, (c) => c.toUpperCase());

/** "skillset.cast-limit" as "Cast Limit" */
export const ruleTitle = (id: string): string => titled(id.slice(id.indexOf(".") + 1));

/** The text with a capital first letter. */
export const capitalised = (text: string): string => text.replace(/^./u, (letter) => letter.toUpperCase());

/** An entry on a sheet or in a catalogue. It has an `id` once the engine has stored it, if its schema takes one. */
export interface Entity extends Named {
  readonly id?: string;
}

/** What a `field.reference` to this entry holds. */
export const idOf = ({ id, name }: Entity): string => id ?? name;

/** The entry that a `field.reference` picks, if it is still there. */
export const referredTo = <Item extends Entity>(items: readonly Item[], reference: string): Item | undefined =>
  items.find(({ id }) => id === reference) ?? findNamed(items, reference);

/** The list without the entry of this name. */
export const excluding = <Item extends Named>(items: readonly Item[], name: string): Item[] =>
  items.filter((item) => !sameName(item.name, name));

/** The list with this entry in the place of its earlier self or its namesake, or else at the end. */
export function including<Item extends Entity>(items: readonly Item[], item: Item): Item[] {
  const itself = item.id === undefined ? -1 : items.findIndex(({ id }) => id === item.id);
  const index = itself < 0 ? items.findIndex(({ name }) => sameName(name, item.name)) : itself;
  return index < 0 ? [...items, item] : items.with(index, item);
}

/** The name of each entry. */
export const namesOf = (items: readonly Named[]): string[] => items.map(({ name }) => name);

/** The items that apply, from a list written as `applies && item`. */
export const present = <Item>(items: readonly (Item | false | undefined | null | "" | 0)[]): Item[] =>
  items.filter((item): item is Item => Boolean(item));
