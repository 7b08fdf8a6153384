/** Makes a spell of each row. */

import type { Fields } from "../../engine/json.ts";
import { limits } from "../../engine/limits.ts";
import { foldName, quoted } from "../../engine/names.ts";
import { capitalised } from "../importing.ts";
import { wordsOf } from "./cells.ts";
import { type Column, IGNORE, notesField } from "./columns.ts";
import { type Cell, isBlank, type Row } from "./listing.ts";
import type { SpellField } from "./spell-field.ts";

/** A row as it was read. Where it has faults, its fields are not a whole spell. */
export interface ReadRow {
  readonly fields: Fields;
  readonly faults: readonly string[];
  /** What was taken for its nearest, or could not be read. */
  readonly remarks: readonly string[];
}

/** What one cell adds to its row. */
interface Part {
  readonly value?: unknown;
  readonly fault?: string;
  readonly remark?: string;
  /** A line for the spell's notes. */
  readonly note?: string;
}

function partReader({ title, to }: Column, field: SpellField | undefined): (cell: Cell) => Part {
  const label = capitalised(field?.label ?? foldName(title.replaceAll("_", " ")));
  const noted = (cell: Cell) => (wordsOf(cell) ? `${label}: ${wordsOf(cell)}` : undefined);
  if (!field) return (cell) => (to === IGNORE ? {} : { note: noted(cell) });
  return (cell) => {
    const { value, isNear, fault } = field.read(cell);
    if (fault && field.isRequired) return { fault: `${field.label}: ${fault}` };
    if (!fault && !isNear) return { value };
    const remark = fault
      ? `${field.label} is kept only as a note: ${fault}`
      : `${field.label} ${quoted(wordsOf(cell))} is read as ${quoted(String(value))}`;
    return { value, remark, note: noted(cell) };
  };
}

/** Most columns say a few things many times over, so each is read once. Names and descriptions are all different. */
function remembering(read: (cell: Cell) => Part): (cell: Cell) => Part {
  const known = new Map<Cell, Part>();
  return (cell) => {
    if (known.size > 1000) return read(cell);
    const held = known.get(cell);
    if (held) return held;
    const part = read(cell);
    known.set(cell, part);
    return part;
  };
}

/** Gives a function that reads a row. Its `given` values stand in for those that the row lacks. */
export function rowReader(columns: readonly Column[], fields: readonly SpellField[]) {
  const readers = columns.map((column) => {
    const field = fields.find(({ key }) => key === column.to);
    return { key: column.to, read: remembering(partReader(column, field)) };
  });
  const required = fields.filter(({ isRequired }) => isRequired);
  const usual = Object.fromEntries(fields.flatMap(({ key, usual }) => (usual === undefined ? [] : [[key, usual]])));
  const home = notesField(fields);

  return (row: Row, given: Fields): ReadRow => {
    const spell: Record<string, unknown> = { name: undefined, ...usual, ...given };
    const faults: string[] = [];
    const remarks: string[] = [];
    let notes = "";
    for (let index = 0; index < row.length; index++) {
      const [cell = "", reader] = [row[index], readers[index]];
      if (isBlank(cell)) continue;
      if (!reader) {
        faults.push("it has more cells than the header; text with a separator in it needs quotation marks");
        break;
      }
      const { value, fault, remark, note } = reader.read(cell);
      if (value !== undefined) spell[reader.key] = value;
      if (fault) faults.push(fault);
      if (remark) remarks.push(remark);
      if (note) notes += `\n${note}`;
    }
    for (const { key, label } of required) {
      if (spell[key] === undefined && !faults.some((fault) => fault.startsWith(`${label}:`)))
        faults.push(`it has no ${label}`);
    }
    if (notes && home) {
      const text = spell[home.key] ? `${spell[home.key]}\n${notes}` : notes.slice(1);
      if (text.length > limits.text) faults.push(`its ${home.label} and notes pass ${limits.text} characters`);
      spell[home.key] = text;
    } else if (notes) remarks.push("this game's spells have no place for notes, so they are left out");
    return { fields: spell, faults, remarks };
  };
}
