/** Spells in JSON or YAML. */
import { type Fields, foldWord, isFields, isList } from "../../base/index.ts";
import { importLimits } from "../limits.ts";
import { faultIn } from "../source.ts";
import { type Cell, holding, type Listing, type Page, tooManyColumns, tooManyRows } from "./listing.ts";
import { NAME_TITLES } from "./wording.ts";

const hasName = (fields: Fields) => Object.keys(fields).some((key) => NAME_TITLES.has(foldWord(key)));

const cellOf = (value: unknown): Cell => (isFields(value) || isList(value) ? value : String(value ?? ""));

/** Takes a list of spells, one spell, spells under their names, or lists under headings such as `spells` or `level 1`. */
export function readRecords(name: string, value: unknown): Listing {
  const notices: string[] = [];
  let room: number = importLimits.rows;

  function page(items: readonly unknown[], place: Page["place"], heading?: string): Page {
    room -= items.length;
    if (room < 0) throw tooManyRows(name);
    if (items.every(isList)) return { name: heading, place, ...holding(items.map((row) => row.map(cellOf))) };
    const records = items.map((item): Fields => (isFields(item) ? item : { name: item }));
    const columns = new Map<string, number>();
    const titles: string[] = [];
    const columnOf = (key: string) => {
      const column = columns.get(key) ?? titles.findIndex((title) => foldWord(title) === foldWord(key));
      if (column < 0 && titles.push(key) > importLimits.columns) throw tooManyColumns(name);
      columns.set(key, column < 0 ? titles.length - 1 : column);
      return column < 0 ? titles.length - 1 : column;
    };
    const rows = records.map((record) => {
      const row: Cell[] = titles.map(() => "");
      for (const [key, field] of Object.entries(record)) if (field !== null) row[columnOf(key)] = cellOf(field);
      return row;
    });
    return { name: heading, titles, place, ...holding(rows) };
  }

  function pagesIn(part: unknown, path: readonly string[]): Page[] {
    const within = (place: string) => [...path, place].join(" › ");
    if (isList(part)) return [page(part, (index) => within(`item ${index + 1}`), path.at(-1))];
    if (!isFields(part)) {
      if (path.length > 0) notices.push(`${path.join(" › ")} is not a list of spells, and is left out.`);
      return [];
    }
    const entries = Object.entries(part);
    if (entries.length > importLimits.rows) throw tooManyRows(name);
    const holdsSpells = entries.some(([key, inner]) => foldWord(key) === "spells" && typeof inner === "object");
    if (!holdsSpells && hasName(part)) return [page([part], () => path.join(" › ") || "item 1")];
    const spells = entries.flatMap(([key, inner]) =>
      isSpell(inner) ? [hasName(inner) ? inner : { name: key, ...inner }] : [],
    );
    if (!holdsSpells && spells.length > 0 && spells.length === entries.length) {
      return [page(spells, (index) => within(entries[index]?.[0] ?? ""), path.at(-1))];
    }
    return entries.flatMap(([key, inner]) =>
      pagesIn(holdsSpells && foldWord(key) !== "spells" ? key : inner, [...path, key]),
    );
  }

  const pages = pagesIn(value, []);
  if (pages.length === 0) throw faultIn(name, "there is no list of spells in this file");
  return { name, pages, notices };
}

/** A spell has at least one plain value. A heading holds only lists and fields. */
const isSpell = (value: unknown): value is Fields =>
  isFields(value) && Object.values(value).some((field) => typeof field !== "object");
