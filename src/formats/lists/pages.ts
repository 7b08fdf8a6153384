/** Walks a listing, telling its spells from its titles, headers, headings and totals. */
import { BadInput, foldName, foldWord, listed, quoted, spaced, unknownName } from "../../base/index.ts";
import { valueText } from "../../text/index.ts";
import { asName } from "../importing.ts";
import { COMMENT, TOTAL } from "../spreadsheet.ts";
import { wordsOf } from "./cells.ts";
import { type Choices, type Column, columnsOf, headerOf, IGNORE, NOTES } from "./columns.ts";
import { type Cell, isEmpty, isFilled, type Listing, type Page, type Row } from "./listing.ts";
import { type Found, rowReader } from "./rows.ts";
import type { SpellField } from "./spell-field.ts";
import { levelAmongWords, wholeLevel } from "./wording.ts";

const NO_HEADER = "There is no header, so what each column holds is a guess.";

const unknownHeader = (header: Row) =>
  `The header, ${quoted(textOf(header))}, has no known title for names, so what its columns hold is a guess.`;

const isColumn = (written: string, title: string, number: number) =>
  foldWord(written) === foldWord(title) || foldWord(written).replace(/^column/, "") === String(number);

/** Hands each row to `take`, and gives the columns of all pages with what there is to say of the whole. */
export function readPages(
  { pages }: Listing,
  fields: readonly SpellField[],
  choices: Choices,
  take: (found: Found) => void,
) {
  const { map, header: headerRow, defaults } = choices;
  const notices = new Set<string>();
  const all = new Map<string, Column>();
  const unmet = new Set(map.map(([written]) => written));

  function chosen(title: string, number: number): string | undefined {
    const [written = "", to] = map.find(([column]) => isColumn(column, title, number)) ?? [];
    unmet.delete(written);
    return to;
  }

  const headers = pages.map((page) => {
    if (page.titles) return undefined;
    return headerRow === undefined ? headerOf(page, fields, [...unmet]) : headerRow > 0 ? headerRow - 1 : undefined;
  });
  for (const [number, page] of pages.entries()) {
    if (page.top.every(isEmpty)) continue;
    const at = headers[number];
    const header = page.titles ?? (at === undefined ? undefined : page.top[at]);
    if (at !== undefined && !header) throw new BadInput(`there is no row ${at + 1} near the top to be the header`);
    const first = at === undefined ? 0 : at + 1;
    if (!header && headers.some((other) => other !== undefined)) {
      leaveOut(page, take);
      continue;
    }
    page.top.slice(0, at ?? 0).forEach((row, index) => {
      if (!isEmpty(row)) notices.add(`Above the header, ${page.place(index)} is left out: ${quoted(textOf(row))}.`);
    });
    const { columns, isGuessed } = columnsOf(page, fields, { header, first, chosen });
    if (isGuessed) notices.add(header ? unknownHeader(header) : NO_HEADER);
    refuseSharing(columns);
    for (const column of columns) if (!all.has(foldWord(column.title))) all.set(foldWord(column.title), column);
    readPage({ page, header, first, columns, fields, defaults }, take, notices);
  }

  const columns = [...all.values()];
  const titles = columns.map(({ title }) => title);
  for (const written of unmet) throw new BadInput(unknownName("column", written, titles), ["map", written]);
  const assumed = fields.filter(
    ({ key, usual }) => usual !== undefined && !(key in defaults) && !columns.some(({ to }) => to === key),
  );
  const values = assumed.flatMap(({ label, usual, choices }) => {
    const text = valueText(usual);
    return text ? `${label} (${choices.includes(text) ? spaced(text) : text})` : [];
  });
  if (values.length > 0) notices.add(`With no column to say otherwise, each spell has the usual ${listed(values)}.`);
  return { columns, notices };
}

const textOf = (row: Row) => row.filter(isFilled).map(wordsOf).join(" ");

function refuseSharing(columns: readonly Column[]): void {
  for (const { title, to } of columns) {
    const other = columns.find((column) => column.to === to);
    if (to === NOTES || to === IGNORE || other?.title === title) continue;
    throw new BadInput(`the column ${quoted(other?.title ?? "")} fills ${to} already`, ["map", title]);
  }
}

/** Beside sheets that have a header, one without is more likely to be remarks than spells. */
function leaveOut({ walk, place }: Page, take: (found: Found) => void): void {
  walk((row, index) => {
    if (!isEmpty(row)) take({ place: place(index), fields: {}, faults: ["its sheet has no header"], remarks: [] });
  });
}

interface Plan extends Pick<Choices, "defaults"> {
  readonly page: Page;
  readonly header?: Row;
  readonly first: number;
  readonly columns: readonly Column[];
  readonly fields: readonly SpellField[];
}

function readPage(plan: Plan, take: (found: Found) => void, notices: Set<string>): void {
  const { page, header, first, columns, fields, defaults } = plan;
  const read = rowReader(columns, fields, defaults);
  const level = fields.find(({ key }) => key === "level");
  const levelAt = columns.findIndex(({ to }) => to === "level");
  const isGrid = !page.titles;
  const titles = header && foldWord(textOf(header));
  const firstTitle = header?.find(isFilled);

  /** The reader for rows that take their level from a sheet's name or a heading. */
  function under(heading: number | undefined, what: string): typeof read {
    if (!level || heading === undefined) return read;
    const { value, fault } = level.read(String(heading));
    const readAtLevel = rowReader(columns, fields, { ...defaults, level: value ?? heading });
    return (row, place) => {
      notices.add(`A spell without a level of its own takes it from ${what}.`);
      const found = readAtLevel(row, place);
      return fault ? { ...found, faults: [...found.faults, `level: ${fault}`] } : found;
    };
  }
  const name = foldName(page.name ?? "");
  let readUnlevelled = under(wholeLevel(name) ?? levelAmongWords(name), "the name of its sheet or list");

  const remarks = page.walk((row, index) => {
    if (index < first) return;
    const lead = row.find(isFilled);
    if (lead === undefined || (isGrid && lead === firstTitle && foldWord(textOf(row)) === titles)) return;
    const place = page.place(index);
    const heading = isGrid && level ? headingIn(row, lead) : undefined;
    const fault = isGrid && typeof lead === "string" ? whyNoSpell(row, lead) : undefined;
    if (heading !== undefined) readUnlevelled = under(heading, "the heading above it");
    else if (fault) take({ place, fields: { name: asName(wordsOf(lead)) }, faults: [fault], remarks: [] });
    else take((levelAt >= 0 && isFilled(row[levelAt] ?? "") ? read : readUnlevelled)(row, place));
  });
  for (const remark of remarks) notices.add(remark);
}

function whyNoSpell(row: Row, lead: string): string | undefined {
  if (TOTAL.test(lead)) return "it looks like a row of totals";
  return lead === row[0] && COMMENT.test(lead) ? "it begins with #, which marks a comment" : undefined;
}

/** The level of a row that says only "Level 2" or "Cantrips". A bare number is more likely a spell without a name. */
function headingIn(row: Row, lead: Cell): number | undefined {
  const isAlone = row.findLastIndex(isFilled) === row.indexOf(lead);
  if (!isAlone || typeof lead !== "string" || !/\p{L}{2}/u.test(lead)) return undefined;
  return wholeLevel(foldName(lead.replace(/^#+/, "")));
}
