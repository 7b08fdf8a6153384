/** An action's fields as one line of chat: `1 hour, activity: rest` or `level=3, push`. */
import {
  BadInput,
  describe,
  type Field,
  type Fields,
  findWord,
  inside,
  labelOf,
  quoted,
  type Schema,
  sameName,
} from "../../base/index.ts";
import { mayBe, typedValue } from "../../formats/index.ts";

export interface Named {
  readonly key: string;
  readonly label: string;
  readonly field: Field;
}

export const namedFields = (fields: Readonly<Record<string, Schema>>): Named[] =>
  Object.entries(fields)
    .map(([key, schema]) => ({ key, label: labelOf(key, describe(schema)), field: describe(schema) }))
    .filter(({ field }) => !field.identifies);

/** The pieces between commas or semicolons outside brackets, each with the mark that came before it. */
function piecesOf(line: string): string[] {
  const pieces = [""];
  let depth = 0;
  for (const character of line) {
    depth += Number("[{(".includes(character)) - Number(depth > 0 && "]})".includes(character));
    if (depth === 0 && ",;".includes(character)) pieces.push("");
    pieces[pieces.length - 1] += character;
  }
  return pieces;
}

const unmarked = (piece: string) => piece.replace(/^[,;]/, "").trim();

interface Detail {
  /** Absent for words that come before any field's name. */
  readonly named?: Named;
  text: string;
}

/** A piece that begins with a field's name, or is the name of a switch. */
function opening(piece: string, fields: readonly Named[]): Detail | undefined {
  const [, word = "", text] = /^([^:=]*)(?:[:=](.*))?$/s.exec(piece) ?? [];
  const find = (written: string) => fields.find(({ key, label }) => findWord([key, label], written));
  const named = find(word);
  if (text !== undefined) return named && { named, text };
  if (named && mayBe(named.field, "boolean")) return { named, text: "true" };
  const negated = find(/^not? (.+)/i.exec(word)?.[1] ?? "");
  return negated && mayBe(negated.field, "boolean") ? { named: negated, text: "false" } : undefined;
}

/** Any other piece goes on with the one before, since a note or a list has commas of its own. */
export function detailsIn(line: string, fields: readonly Named[]): Detail[] {
  const details: Detail[] = [];
  for (const piece of piecesOf(line)) {
    const [opened, last] = [opening(unmarked(piece), fields), details.at(-1)];
    if (opened) details.push(opened);
    else if (last && last.named?.field.kind !== "boolean") last.text += piece;
    else if (unmarked(piece)) details.push({ text: unmarked(piece) });
  }
  return details.map((detail) => ({ ...detail, text: detail.text.replace(/[,;\s]+$/, "").trim() }));
}

/** A list's items, spelt as among the `names`. A comma within one of those does not end it. */
export function itemsIn(text: string, names: readonly string[]): string[] {
  const pieces = piecesOf(text);
  const items: string[] = [];
  while (pieces.length > 0) {
    const isName = (count: number) => names.some((name) => sameName(name, unmarked(pieces.slice(0, count).join(""))));
    const count = [4, 3, 2].find((count) => count <= pieces.length && isName(count)) ?? 1;
    items.push(unmarked(pieces.splice(0, count).join("")));
  }
  return items.filter(Boolean).map((item) => names.find((name) => sameName(name, item)) ?? item);
}

/** @throws {BadInput} at the field's label. */
export function readValue({ label, field }: Named, text: string, names: readonly string[]): unknown {
  const isPlainList = mayBe(field, "list") && !/[[{=:]/.test(text);
  return inside([label], () => typedValue(field, isPlainList ? itemsIn(text, names) : [text]));
}

/**
 * @param fields are those that the line may give.
 * @param names are those that a list may hold.
 * @param main takes the words before any field's name.
 * @throws {BadInput} if a field is given twice, or words belong to none.
 */
export function readDetails(line: string, fields: readonly Named[], names: readonly string[], main?: Named): Fields {
  const values = new Map<string, unknown>();
  for (const [index, detail] of detailsIn(line, fields).entries()) {
    const named = detail.named ?? (index === 0 ? main : undefined);
    if (!named) throw new BadInput(`${quoted(detail.text)} is no detail of this action`);
    if (values.has(named.key)) throw new BadInput(`${named.label} is given twice`);
    if (detail.text) values.set(named.key, readValue(named, detail.text, names));
  }
  return Object.fromEntries(values);
}
