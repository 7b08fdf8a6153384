/** Finds a page's header and which field each of its columns fills, and reads the user's corrections to both. */
import { BadInput, type Fields, foldName, foldWord, requireWord } from "../../base/index.ts";
import { asName } from "../importing.ts";
import { wordsOf } from "./cells.ts";
import { type Cell, isEmpty, isFilled, type Page, type Row } from "./listing.ts";
import type { SpellField } from "./spell-field.ts";
import { NAME_TITLES, USUAL_TITLES, wholeLevel } from "./wording.ts";

/** Where a column may go besides a field. */
export const NOTES = "notes";
export const IGNORE = "ignore";

/** A column of a spell list, and where it goes. */
export interface Column {
  /** As in the header, or else "column 3". */
  readonly title: string;
  /** A field's key, `NOTES` or `IGNORE`. */
  readonly to: string;
  /** Its first value. */
  readonly sample: string;
}

/** How many rows are looked at, both for a header and to tell what a column holds. */
const SAMPLE = 40;

function sampleOf(rows: readonly Row[], from: number): number[] {
  const filled: number[] = [];
  for (let index = from; index < rows.length && filled.length < SAMPLE; index++) {
    if (!isEmpty(rows[index] ?? [])) filled.push(index);
  }
  return filled;
}

/** A page's header: the row that names the most columns, or else one that only looks like a header. */
export const headerOf = (page: Page, fields: readonly SpellField[], mapped: readonly string[]): number | undefined =>
  namingRow(page, fields, mapped) ?? wordsAboveNumbers(page);

/** In any language, the first row is a header if it is all words, and one of them stands above a column of numbers. */
function wordsAboveNumbers({ top: rows }: Page): number | undefined {
  const [first, ...rest] = sampleOf(rows, 0).filter((index) => isWide(rows[index] ?? []));
  const titles = first === undefined ? [] : (rows[first] ?? []);
  const isWord = (cell: Cell) => !/\d/.test(wordsOf(cell)) && wholeLevel(foldName(wordsOf(cell))) === undefined;
  const isAboveNumbers = (title: Cell, column: number) => {
    const below = rest.map((index) => rows[index]?.[column] ?? "").filter(isFilled);
    return (
      /\p{L}/u.test(wordsOf(title)) && most(below, (cell) => Number.isFinite(Number(wordsOf(cell).normalize("NFKC"))))
    );
  };
  return titles.every(isWord) && titles.some(isAboveNumbers) ? first : undefined;
}

const isWide = (row: Row): boolean => row.filter(isFilled).length > 1;

/** It names two columns, or the column of names alone. A title may stand above it. */
function namingRow({ top: rows }: Page, fields: readonly SpellField[], mapped: readonly string[]): number | undefined {
  const named = new Set(mapped.filter((title) => !/^(column )?\d+$/i.test(title)).map(foldWord));
  const known = new Set(
    fields.flatMap(({ key, titles = [], perhaps = [] }) => [key, ...titles, ...perhaps].map(foldWord)),
  );
  let best: { index: number; count: number; width: number } | undefined;
  for (const index of sampleOf(rows, 0)) {
    const cells = (rows[index] ?? []).filter(isFilled).map((cell) => foldWord(wordsOf(cell)));
    const titles = new Set(cells.filter((cell) => known.has(cell) || named.has(cell) || USUAL_TITLES.has(cell)));
    if (titles.size < 2 && ![...titles].some((title) => NAME_TITLES.has(title) || named.has(title))) continue;
    // "Spells" alone is a title if a wider header follows, but a spell may have a column's name too.
    if (!best || (best.count === 1 && (titles.size > 1 || (best.width === 1 && cells.length > 1)))) {
      best = { index, count: titles.size, width: cells.length };
    }
  }
  const isTitle = best?.width === 1 && sampleOf(rows, best.index + 1).every((index) => isWide(rows[index] ?? []));
  return isTitle && rows.length > (best?.index ?? 0) + 2 ? undefined : best?.index;
}

/** Each column's title, none twice. */
function titlesOf(header: Row, width: number): string[] {
  const seen = new Set<string>();
  return Array.from({ length: width }, (_, index) => {
    const written = asName(wordsOf(header[index] ?? ""));
    const title = written && !seen.has(foldWord(written)) ? written : `${written} column ${index + 1}`.trim();
    seen.add(foldWord(title));
    return title;
  });
}

const most = (cells: readonly Cell[], test: (cell: Cell) => boolean) => cells.filter(test).length * 2 > cells.length;

interface Layout {
  /** Absent where the page has none. */
  readonly header?: Row;
  /** The first row of spells. */
  readonly first: number;
  /** Where the user sends a column, given its title and its number. */
  chosen(title: string, number: number): string | undefined;
}

/** The user's choice decides, then a column's title. If that finds no names, the rest are guessed from what they hold. */
export function columnsOf(
  { top: rows }: Page,
  fields: readonly SpellField[],
  { header, first, chosen }: Layout,
): { columns: Column[]; isGuessed: boolean } {
  const width = header?.length ?? rows.reduce((widest, row) => Math.max(widest, row.length), 0);
  const sample = sampleOf(rows, first).map((index) => rows[index] ?? []);
  const columns = titlesOf(header ?? [], width).map((title, index) => ({
    title,
    // "Range (feet)" is a range.
    word: foldWord(title.replace(/\s?\([^()]*\)$|[.:*?]$/, "")),
    cells: sample.map((row) => row[index] ?? "").filter(isFilled),
    to: chosen(title, index + 1),
  }));
  type Candidate = (typeof columns)[number];

  function give({ key }: SpellField, fits: (column: Candidate) => boolean): void {
    const column = columns.some(({ to }) => to === key) ? undefined : columns.find((one) => !one.to && fits(one));
    if (column) column.to = key;
  }
  const titled = (title: string) => (column: Candidate) => column.word === foldWord(title);
  const reads = (field: SpellField, { cells }: Candidate) => most(cells, (cell) => !field.read(cell).fault);

  if (header) {
    for (const field of fields) if (!field.perhaps?.includes(field.key)) give(field, titled(field.key));
    for (const field of fields) {
      // A column of effects may well be empty as far down as the sample goes.
      const fits = (column: Candidate) =>
        reads(field, column) || (column.cells.length === 0 && titled(field.key)(column));
      for (const title of field.perhaps ?? []) give(field, (column) => titled(title)(column) && fits(column));
    }
    for (const field of fields) for (const title of field.titles ?? []) give(field, titled(title));
  }
  const isGuessed = !header || !columns.some(({ to }) => to === "name");
  if (isGuessed) {
    const looksLike = (looks: RegExp, { cells }: Candidate) =>
      most(cells, (cell) => looks.test(foldName(asName(wordsOf(cell)))));
    const isLong = (cell: Cell) => wordsOf(cell).length > 50;
    for (const field of fields) {
      const { looks, choices } = field;
      if (looks) give(field, (column) => looksLike(looks, column) && !most(column.cells, isLong));
      else if (choices.length > 0) give(field, (column) => reads(field, column));
    }
    for (const field of fields) {
      if (field.key === "name") give(field, (column) => looksLike(/^(?!\d)(?=.*\p{L}).{2,60}$/u, column));
      if (field === notesField(fields)) give(field, ({ cells }) => most(cells, isLong));
    }
  }
  const told = columns.map(({ title, to = NOTES, cells: [cell = ""] }) => ({ title, to, sample: wordsOf(cell) }));
  return { columns: told, isGuessed };
}

/** The field of free text that keeps whatever has no field of its own. */
export const notesField = (fields: readonly SpellField[]) => fields.find(({ key }) => key === "description");

/** The user's corrections to a preview. */
export interface ListChoices {
  /** By a column's title or number: the field that it fills, `notes` or `ignore`. */
  readonly map?: Readonly<Record<string, string>>;
  /** By field: the value for a row that has none. */
  readonly defaults?: Readonly<Record<string, string>>;
  /** The header's row, from 1, or 0 if there is none. Left out, it is sought. */
  readonly header?: number;
}

export interface Choices {
  readonly map: readonly (readonly [column: string, to: string])[];
  readonly defaults: Fields;
  readonly header?: number;
}

/** @throws {BadInput} whose path is the choice at fault. */
export function readChoices(fields: readonly SpellField[], { map = {}, defaults = {}, header }: ListChoices): Choices {
  const keys = fields.map(({ key }) => key);
  const targets = Object.entries(map).map(
    ([column, to]) => [column, requireWord([...keys, NOTES, IGNORE], to, "field", ["map", column])] as const,
  );
  const values = Object.entries(defaults).map(([written, text]) => {
    const key = requireWord(keys, written, "field", ["defaults", written]);
    const { value, fault = "expected a value" } = fields.find((field) => field.key === key)?.read(text) ?? {};
    if (value === undefined) throw new BadInput(fault, ["defaults", key]);
    return [key, value];
  });
  return { map: targets, defaults: Object.fromEntries(values), header };
}
