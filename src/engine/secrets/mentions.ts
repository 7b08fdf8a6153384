/**
 * A name in a text is a reference. The engine notes each one as the text is written, and a viewer who may not know
 * what it refers to is given other words in its place.
 */
import * as z from "zod";
import {
  amended,
  byText,
  type Change,
  extended,
  type Field,
  foldName,
  isFields,
  isList,
  limits,
  type Path,
  pathSchema,
  type Schema,
  unusedName,
  valueAt,
} from "../../base/index.ts";
import { type Part, walk } from "../state/walk.ts";

export const placeSchema = z.strictObject({
  /** The text, within whatever holds the mention. With `key`, the text is the path's last step. */
  at: pathSchema,
  key: z.literal(true).optional(),
});

export const mentionSchema = placeSchema.extend({
  /** The actor, or the entry on a sheet, that characters `from` up to `to` refer to. */
  id: z.string(),
  from: z.int(),
  to: z.int(),
  /** The most characters that the field takes, where that is fewer than any text may have. */
  most: z.int().optional(),
});

export type Mention = Readonly<z.output<typeof mentionSchema>>;

/** The id in a mention of a secret name whose owner is not on record. */
export const UNKNOWN = "unknown";

/** Where a text stands. */
export type Place = Readonly<z.output<typeof placeSchema>>;

export interface Text extends Place, Pick<Mention, "most"> {
  readonly text: string;
  /** Its field holds an actor's name and nothing else. */
  readonly picks?: boolean;
  /** Its field's grammar, if that has one. */
  readonly form?: Schema;
}

export const SOMEONE = "someone";

/** A word that the grammar needs is the game's own. Covering it would leave a sheet that cannot be read. */
export const canCover = ({ text, form, most }: Text, { from, to }: Mention): boolean =>
  !form || z.safeParse(form, (text.slice(0, from) + SOMEONE + text.slice(to)).slice(0, most)).success;

export function textAt(root: unknown, { at, key }: Place): string | undefined {
  const value = valueAt(root, at);
  if (key) return value === undefined ? undefined : String(at.at(-1));
  return typeof value === "string" ? value : undefined;
}

export const placeKey = ({ at, key }: Place): string => JSON.stringify([at, key]);

/** Every text in a value, its keys included. */
export function stringsIn(value: unknown, found: string[] = []): string[] {
  if (typeof value === "string") found.push(value.trim());
  else if (isList(value)) for (const item of value) stringsIn(item, found);
  else if (isFields(value)) for (const key in value) stringsIn(value[key], stringsIn(key, found));
  return found;
}

const WHOLE: readonly Part[] = [{ at: [] }];

const isFree = (field: Field) => field.kind === "text" && field.free && !field.verbatim;

/** The free texts in these parts of a value that are not in the same place in `earlier`. */
export function textsIn(root: unknown, parts = WHOLE, earlier?: unknown): Text[] {
  const texts: Text[] = [];
  walk(root, earlier, parts, ({ value, earlier, at, field }) => {
    if (typeof value === "string") {
      if (!field && at.at(-1) !== "id") texts.push({ at, text: value });
      if (field?.kind !== "text" || !(isFree(field) || field.prose) || field.identifies) return;
      // A sheet's references are ids. A catalogue's stay names.
      if (field.refers && at[0] !== "catalogue") return;
      const most = field.most !== undefined && field.most < limits.text ? field.most : undefined;
      const form = field.free ? undefined : field.schema;
      texts.push({ at, text: value, most, picks: field.picks !== undefined, form });
    } else if (field?.kind === "record" && isFree(field.key) && isFields(value)) {
      const keys = Object.keys(value).filter((key) => valueAt(earlier, [key]) === undefined);
      texts.push(...keys.map((text): Text => ({ at: [...at, text], key: true, text, most: limits.name })));
    }
  });
  return texts;
}

/** Words to look for. Those without an `id` refer to nothing, and keep any name within them from being found. */
export interface Name {
  readonly name: string;
  readonly id?: string;
}

const IN_A_WORD = /[\p{L}\p{N}]/u;
/** Scripts that put no spaces between words. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u;

/** Whether a word runs on across this point of a text. */
function isJoined(text: string, point: number): boolean {
  if (point === 0 || point === text.length) return false;
  const a = text.charAt(point - 1);
  const b = text.charAt(point);
  return a !== " " && b !== " " && IN_A_WORD.test(a) && IN_A_WORD.test(b) && !UNSPACED.test(a + b);
}

/** Case, runs of spaces and the style of apostrophe count as little as they do between names. */
const patternFor = byText((name) => {
  const spellings = [...new Set([name, name.normalize("NFC"), name.normalize("NFD")])];
  const pattern = spellings
    .map((spelling) => spelling.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"))
    .join("|")
    .replace(/\s+/g, "\\s+")
    .replace(/['‘’]/g, "['‘’]");
  return new RegExp(pattern, "giu");
});

interface Span {
  readonly id: string | undefined;
  readonly from: number;
  readonly to: number;
}

const byPlace = (a: Span, b: Span) => a.from - b.from || b.to - a.to;

const isWholeWords = (text: string, from: number, to: number) => !isJoined(text, from) && !isJoined(text, to);

/** Where each name stands in a text as whole words, by name and then by place. */
function spansIn(text: string, names: readonly Name[], loose: boolean): Span[] {
  const spans: Span[] = [];
  for (const { id, name } of loose ? occurringIn(text, names) : names) {
    if (name === "") continue;
    if (loose) {
      const pattern = patternFor(name);
      for (let hit = pattern.exec(text); hit; hit = pattern.exec(text)) {
        if (isWholeWords(text, hit.index, pattern.lastIndex))
          spans.push({ id, from: hit.index, to: pattern.lastIndex });
      }
    } else if (name.length <= text.length) {
      for (let from = text.indexOf(name); from >= 0; from = text.indexOf(name, from + 1)) {
        if (isWholeWords(text, from, from + name.length)) spans.push({ id, from, to: from + name.length });
      }
    }
  }
  return spans;
}

export const foldedName = byText(foldName);

/** Those of the names that a text may hold, however it spells them. */
export function occurringIn<Named extends Name>(text: string, names: readonly Named[]): Named[] {
  if (names.length === 0) return [];
  const folded = foldName(text);
  return names.filter(({ name }) => folded.includes(foldedName(name)));
}

/**
 * Where a text gives any of these names as whole words. The longest wins, and among equals the first listed.
 * @param loose is for what people write. Rules copy names to the letter.
 */
export function mentionsIn({ text, at, key, most }: Text, names: readonly Name[], loose = false): Mention[] {
  const spans = spansIn(text, names, loose);
  const mentions: Mention[] = [];
  if (spans.length === 0) return mentions;
  // They mostly are in order, and to sort even two takes longer than it took to find them.
  if (!spans.every((span, index) => byPlace(span, spans.at(index + 1) ?? span) <= 0)) spans.sort(byPlace);
  let taken = 0;
  let shielded = 0;
  for (const { id, from, to } of spans) {
    if (id === undefined) shielded = Math.max(shielded, to);
    if (id === undefined || to <= shielded || from < taken) continue;
    taken = to;
    const mention = key ? { at, key, id, from, to } : { at, id, from, to };
    mentions.push(most ? extended(mention, { most }) : mention);
  }
  return mentions;
}

/** How many characters on each side of a name tell one occurrence of it from another. */
const REACH = 40;

/** A mention's spelling, and the words on each side of it, nearest first. */
function settingOf(text: string, { from, to }: Mention) {
  const words = (start: number, end: number): string[] => text.slice(start, end).match(/[\p{L}\p{N}]+/gu) ?? [];
  const before = words(Math.max(0, from - REACH), from).reverse();
  return { spelling: text.slice(from, to), before, after: words(to, to + REACH) };
}

function sharedStart(a: readonly string[], b: readonly string[]): number {
  const differs = a.findIndex((word, index) => word !== b[index]);
  return differs < 0 ? a.length : differs;
}

/**
 * Those mentions in a text that its earlier wording had too. Each earlier occurrence accounts for one at most: the
 * one that is spelt the same and has kept most of the words beside it.
 */
export function carriedOver(earlier: string, text: Text, mentions: readonly Mention[]): Mention[] {
  const left = mentions.map((mention) => ({ mention, ...settingOf(text.text, mention) }));
  const names = [...new Set(left.map(({ spelling }) => spelling))].map((name) => ({ id: UNKNOWN, name }));
  return mentionsIn({ ...text, text: earlier }, names).flatMap((old) => {
    const { spelling, before, after } = settingOf(earlier, old);
    const kept = left.map((now) =>
      now.spelling === spelling ? sharedStart(before, now.before) + sharedStart(after, now.after) : -1,
    );
    // A name that stood alone had no words to keep.
    const most = Math.max(before.length + after.length > 0 ? 1 : 0, ...kept);
    return kept.includes(most) ? left.splice(kept.indexOf(most), 1).map(({ mention }) => mention) : [];
  });
}

/** What a viewer reads in the place of a reference that they cannot resolve, or nothing if they can. */
export type Covers = (id: string) => string | undefined;

/** Each text that a viewer reads differently, with what they read. */
export function coveredTexts(root: unknown, mentions: readonly Mention[] = [], coverOf: Covers) {
  const texts = new Map<string, Place & { real: string; seen: string; most?: number }>();
  for (const mention of mentions.toSorted((a, b) => b.from - a.from)) {
    const [cover, real] = [coverOf(mention.id), textAt(root, mention)];
    if (cover === undefined || real === undefined) continue;
    const { seen = real } = texts.get(placeKey(mention)) ?? {};
    texts.set(placeKey(mention), {
      ...mention,
      real,
      seen: seen.slice(0, mention.from) + cover + seen.slice(mention.to),
    });
  }
  // Two entries of one list may not come to have one name.
  const names = new Map<string, string>();
  const taken: Name[] = [];
  for (const { at, key, real, seen, most = limits.text } of texts.values()) {
    if ((!key && at.at(-1) !== "name") || names.has(real)) continue;
    const name = unusedName(seen.slice(0, most), taken);
    names.set(real, name);
    taken.push({ name });
  }
  return Array.from(texts.values(), ({ at, key, real, seen, most = limits.text }) => ({
    at,
    key,
    real,
    seen: names.get(real) ?? seen.slice(0, most).trim(),
  }));
}

/** A value in the words that a viewer reads. */
export function covered<Root>(root: Root, mentions: readonly Mention[] | undefined, coverOf: Covers): Root {
  const texts = coveredTexts(root, mentions, coverOf);
  const values = texts.flatMap(({ at, key, real, seen }): Change[] =>
    key ? [] : [{ path: at, before: real, after: seen }],
  );
  return texts
    .filter(({ key }) => key)
    .reduce((next, { at, seen }) => amended(next, movedKey(next, at, seen)), amended(root, values));
}

function movedKey(root: unknown, at: Path, key: string): Change[] {
  const value = valueAt(root, at);
  return [
    { path: at, before: value },
    { path: [...at.slice(0, -1), key], after: value },
  ];
}
