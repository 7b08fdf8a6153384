/** What every importer shares: fitting another program's text to a sheet, and the words of a preview. */
import { capitalised, limits } from "../base/index.ts";
import type { Accounted, ImportChoices, Preview, Refusal } from "../engine/index.ts";

export type { Accounted, ImportChoices, Preview };

/** One line of text that fits in a name. */
export const asName = (text: string, most: number = limits.name): string =>
  text.replace(/\s+/g, " ").trim().slice(0, most).trim();

/** Text that fits in a description, with a note if some of it has to go. */
export function asText(text: string, notes: string[]): string | undefined {
  if (text.length > limits.text) notes.push(`Only the first ${limits.text} characters of its text are kept.`);
  return text.slice(0, limits.text) || undefined;
}

/** Drops the fields that are undefined, since commands and campaigns are plain JSON. */
export const asJson = (value: object): unknown => JSON.parse(JSON.stringify(value));

export const leftOut = (place: string, name: string, reason: string): Accounted => ({
  place,
  name,
  fate: "left-out",
  notes: [reason],
});

const FATES = { new: "new", updated: "updated", same: "already here", "left-out": "left out" } as const;

/** The items under each fate that any has met, with the words for it. */
export const byFate = ({ items }: Preview) =>
  Object.entries(FATES)
    .map(([fate, words]) => ({ fate, words, items: items.filter((item) => item.fate === fate) }))
    .filter(({ items }) => items.length > 0);

/** The names of the party's casters whom this file could update. */
export const updatable = ({ items }: Preview): string[] =>
  items.flatMap(({ name, canUpdate }) => (canUpdate ? name : []));

/** "12 new, 3 left out" */
export const tallyText = (preview: Preview): string =>
  byFate(preview)
    .map(({ words, items }) => `${items.length} ${words}`)
    .join(", ") || "nothing";

/** An item's notes as sentences. */
export const notesText = ({ notes }: Accounted): string =>
  notes.map((note) => capitalised(note).replace(/(?<![.?!])$/, ".")).join(" ");

const WARNING = "Warning: ";

/** A broken rule as a note. */
export const asWarning = ({ message }: Pick<Refusal, "message">): string => WARNING + message;

const weight = ({ notes }: Accounted) => (notes.some((note) => note.startsWith(WARNING)) ? 2 : Math.sign(notes.length));

/** Broken rules, then other remarks, so that none hides at the end of a long list. */
export const remarkedFirst = (items: readonly Accounted[]): Accounted[] =>
  items.toSorted((a, b) => weight(b) - weight(a));
