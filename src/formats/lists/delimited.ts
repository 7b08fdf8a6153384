/** CSV, TSV, and rows pasted from a spreadsheet. */
import Papa from "papaparse";
import { foldWord } from "../../engine/names.ts";
import { fileLimits, importLimits } from "../limits.ts";
import { FENCED, problemIn, type Source } from "../source.ts";
import { SEPARATORS, STRAY_QUOTE } from "../spreadsheet.ts";
import { isEmpty, type Listing, tooManyColumns } from "./listing.ts";
import { USUAL_TITLES } from "./wording.ts";

/** Enough rows to tell the separator by. */
const SAMPLE = 30;

export function readDelimited({ name, text }: Source): Listing {
  if (text.trimStart().startsWith("```")) throw problemIn(name, undefined, { message: FENCED });
  const { data: rows, errors, meta } = parse(text, separatorOf(text), fileLimits.items);
  const [error] = errors;
  if (error) throw problemIn(`${name}, row ${(error.row ?? 0) + 1}`, undefined, { message: STRAY_QUOTE });
  if (meta.truncated) {
    const message = `has more than ${fileLimits.items} rows, counting empty ones; ${importLimits.rows} can be imported`;
    throw problemIn(name, undefined, { message });
  }
  if (rows.some((row) => row.length > importLimits.columns && !isEmpty(row.slice(importLimits.columns)))) {
    throw tooManyColumns(name);
  }
  const [before = [], last = []] = rows.slice(-2);
  const stopsShort = !isEmpty(last) && last.length < before.length;
  return {
    name,
    pages: [{ rows, place: (index) => `row ${index + 1}` }],
    notices: stopsShort ? [`The file ends partway through row ${rows.length}, so it may have been cut short.`] : [],
  };
}

// The fast mode would split a whole file into lines before it looked at `preview`.
const parse = (text: string, delimiter: string, preview: number) =>
  Papa.parse<string[]>(text, { delimiter, newline: "\n", fastMode: false, preview });

/** The one that brings out a header, or else parts most rows alike. Papa's own guess is misled by a title. */
function separatorOf(text: string): string {
  const top = text.slice(0, fileLimits.headerCharacters).trimStart();
  const tried = SEPARATORS.flatMap((separator) => {
    const rows = parse(top, separator, SAMPLE).data.filter((row) => !isEmpty(row));
    const parted = rows.filter((row) => row.length > 1);
    const titles = Math.max(0, ...parted.map((row) => row.filter((cell) => USUAL_TITLES.has(foldWord(cell))).length));
    const alike = Math.max(0, ...parted.map(({ length }) => parted.filter((row) => row.length === length).length));
    return titles > 0 || parted.length * 2 > rows.length ? [{ separator, titles: titles > 1 ? titles : 0, alike }] : [];
  });
  // Of equals, a comma is the likeliest to be part of the text.
  const [best] = tried.reverse().sort((a, b) => b.titles - a.titles || b.alike - a.alike);
  return best?.separator ?? "\t";
}
