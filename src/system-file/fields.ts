/** What a file declares of a sheet, a spell, a creature or an action's choices. */
import * as z from "zod";
import {
  BadInput,
  capitalised,
  type Fields,
  field,
  findWord,
  foldName,
  foldWord,
  inside,
  isFields,
  isList,
  own,
  type Path,
  quoted,
  readAs,
} from "../base/index.ts";
import { type Band, findBand } from "./bands.ts";
import type { Mistakes } from "./mistakes.ts";
import type { Written, WrittenField } from "./shape.ts";

export type Value = number | boolean | string;

const wordsOf = (name: string): string[] =>
  name
    .normalize("NFKC")
    .replace(/['’]s\b/g, "")
    .replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " ")
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];

/** "Spell power" as `spellPower`, which is what a sheet stores it under. */
export const keyOf = (name: string): string =>
  wordsOf(name)
    .map((word, index) => (index > 0 ? capitalised(word) : word))
    .join("");

/** "Cast limit" as `cast-limit`. */
export const slugOf = (name: string): string => wordsOf(name).join("-");

/** Anything that the file names. */
export interface Declared {
  readonly name: string;
  readonly key: string;
  readonly label: string;
  readonly path: Path;
}

/** Each entry of a section, once its name is seen to be usable and to be the only one like it. */
export function entriesOf<Entry>(
  section: Readonly<Record<string, Entry>>,
  at: Path,
  mistakes: Mistakes,
  taken: readonly string[] = [],
): (Declared & { written: Entry })[] {
  const seen = new Set<string>();
  return Object.entries(section).map(([name, written]) => {
    const [key, path] = [keyOf(name), [...at, name]];
    if (!/^\p{L}/u.test(key) || key.length > 60) mistakes.note("a name begins with a letter, and is short", path);
    else if (findWord(taken, key))
      mistakes.note(`Spellwright uses the name ${quoted(name)} here; choose another`, path);
    else if (seen.has(foldWord(key))) mistakes.note(`${quoted(name)} is given twice`, path);
    seen.add(foldWord(key));
    const label = isFields(written) && typeof written.label === "string" ? written.label : capitalised(name);
    return { name, key, label, path, written };
  });
}

interface Kind {
  readonly kind: "number" | "truth" | "word";
  readonly schema: z.ZodType<Value>;
  readonly usual: Value;
  readonly range?: Band;
  readonly words?: readonly string[];
}

export interface Field extends Declared, Kind {
  readonly about: string;
  readonly formerly: readonly string[];
  /** Of an action's choice, whose usual value may be a formula. */
  readonly usually?: Written;
}

function kindOf(is: string | readonly string[]): Kind {
  if (isList(is)) {
    const [usual = ""] = is;
    if (new Set(is.map(foldWord)).size < is.length) throw new BadInput("a choice is listed twice");
    return { kind: "word", schema: z.enum(is), usual, words: is };
  }
  if (["yes or no", "yes/no"].includes(foldName(is))) return { kind: "truth", schema: z.boolean(), usual: false };
  if (foldName(is) === "text") return { kind: "word", schema: field.text, usual: "" };
  const range = findBand(is);
  if (!range || !Number.isFinite(range.most - range.least) || !/\d\D+\d/.test(is)) {
    const kinds = 'a range such as "1 to 10", "yes or no", "text", or choices such as [fire, ice]';
    throw new BadInput(`expected ${kinds}, not ${quoted(is)}. A formula belongs under numbers`);
  }
  const usual = Math.min(Math.max(0, range.least), range.most);
  return { kind: "number", schema: field.whole(range.least, range.most), usual, range };
}

/** @param formulas says that `usually` may be a formula, which is then left to the caller. */
export function fieldsOf(
  section: Readonly<Record<string, WrittenField>>,
  at: Path,
  mistakes: Mistakes,
  { taken = [], formulas = false }: { taken?: readonly string[]; formulas?: boolean },
): Field[] {
  return entriesOf(section, at, mistakes, taken).flatMap(({ written, ...declared }) => {
    const full = typeof written === "string" || Array.isArray(written) ? { is: written, formerly: [] } : written;
    const read = mistakes.at(declared.path, (): Field => {
      const kind = kindOf(full.is);
      const { usually, about = declared.label } = "usually" in full || "about" in full ? full : {};
      const common = { ...declared, ...kind, about, formerly: full.formerly.map(keyOf) };
      if (usually === undefined) return common;
      if (formulas && kind.kind === "number" && Number.isNaN(Number(usually))) return { ...common, usually };
      return { ...common, usual: inside(["usually"], () => readAs(kind.schema, usually)) };
    });
    return read ?? [];
  });
}

/** A field's value, or its usual one where what is stored no longer fits. */
export function valueIn(values: unknown, { key, usual }: Field): Value {
  const value = isFields(values) ? own(values, key) : undefined;
  const isValue = typeof value === "number" || typeof value === "string" || typeof value === "boolean";
  return isValue && typeof value === typeof usual ? value : usual;
}

export const shapeOf = (fields: readonly Field[]): Record<string, z.ZodType> =>
  Object.fromEntries(
    fields.map(({ key, schema, usual, usually, label, about, formerly }) => [
      key,
      (usually === undefined ? schema.default(usual) : schema.optional()).meta({
        label,
        description: about,
        ...(formerly.length > 0 && { formerly }),
      }),
    ]),
  );

/** Zod would find a `constructor` on any ordinary object. */
export const bare = (given: unknown): unknown => (isFields(given) ? ownOnly(given) : given);

/** An object with no prototype at all is a slow kind, so these inherit from an empty one. */
const NOTHING = Object.create(null);

const ownOnly = (fields: Fields): Fields => Object.assign(Object.create(NOTHING), fields);

/** ["Level 3", "Fire", "Ritual"]. Free text is too long for a line. */
export const factsIn = (values: unknown, fields: readonly Field[]): string[] =>
  fields.flatMap((field) => {
    const value = valueIn(values, field);
    if (field.kind === "word") return field.words ? capitalised(String(value)) : [];
    return field.kind === "number" ? `${field.label} ${value}` : value ? field.label : [];
  });
