/** Makes a spell of each row. */

import { capitalised, type Fields, foldName, limits, quoted } from "../../base/index.ts";
import { wordsOf } from "./cells.ts";
import { type Column, IGNORE, notesField } from "./columns.ts";
import { type Cell, isBlank, type Row } from "./listing.ts";
import type { SpellField } from "./spell-field.ts";

/** A row that is, or may be meant for, a spell. Where it has faults, its fields are not a whole one. */
export interface Found {
  readonly place: string;
  readonly fields: Fields;
  readonly faults: readonly string[];
  /** What was taken for its nearest, or could not be read. */
  readonly remarks: readonly string[];
}

const OVERFLOW = "it has more cells than there are columns; text with a separator in it needs quotation marks";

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
    const reading = field.read(cell);
    const { value, isNear, fault } = reading;
    if (fault && field.isRequired) return { fault: `${field.label}: ${fault}` };
    if (!fault && !isNear) return reading;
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

/** Most rows have neither faults nor remarks, and a long list is read much faster for sharing this. */
const NONE: readonly string[] = [];

/** Gives a function that reads a row. The `given` values stand in for those that a row lacks. */
export function rowReader(columns: readonly Column[], fields: readonly SpellField[], given: Fields) {
  const readers = columns.map((column) => {
    const field = fields.find(({ key }) => key === column.to);
    const read = partReader(column, field);
    return { key: column.to, read: remembering((cell) => (isBlank(cell) ? {} : read(cell))) };
  });
  const required = fields.filter(({ isRequired }) => isRequired);
  const usual = fields.flatMap(({ key, usual }) => (usual === undefined ? [] : [[key, usual]]));
  const start: Fields = { name: undefined, ...Object.fromEntries(usual), ...given };
  const home = notesField(fields);

  return (row: Row, place: string): Found => {
    const spell: Record<string, unknown> = Object.assign({}, start);
    let faults = NONE;
    let remarks = NONE;
    let notes = "";
    for (let index = 0; index < row.length; index++) {
      const cell = row[index] ?? "";
      const reader = readers[index];
      if (!reader && !isBlank(cell)) return { place, fields: spell, faults: [OVERFLOW], remarks };
      if (!reader) continue;
      const { value, fault, remark, note } = reader.read(cell);
      if (value !== undefined) spell[reader.key] = value;
      if (fault) faults = faults.concat(fault);
      if (remark) remarks = remarks.concat(remark);
      if (note) notes = notes ? `${notes}\n${note}` : note;
    }
    for (const { key, label } of required) {
      if (spell[key] === undefined) faults = withMissing(faults, label);
    }
    if (notes && home) {
      const text = spell[home.key] ? `${spell[home.key]}\n\n${notes}` : notes;
      if (text.length > limits.text)
        faults = faults.concat(`its ${home.label} and notes pass ${limits.text} characters`);
      spell[home.key] = text;
    } else if (notes) remarks = remarks.concat("this game's spells have no place for notes, so they are left out");
    return { place, fields: spell, faults, remarks };
  };
}

/** A field whose cell was at fault is not missing too. */
const withMissing = (faults: readonly string[], label: string) =>
  faults.some((fault) => fault.startsWith(`${label}:`)) ? faults : faults.concat(`it has no ${label}`);
