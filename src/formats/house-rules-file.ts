import * as z from "zod";
import {
  BadInput,
  describe,
  either,
  type Fields,
  field,
  findWord,
  foldWord,
  isFields,
  isList,
  listed,
  offeredKeys,
  type Problem,
  readAs,
  unknownName,
} from "../base/index.ts";
import {
  type Command,
  type Engine,
  emptyCampaign,
  type RuleTable,
  type TableState,
  tableInUse,
} from "../engine/index.ts";
import { isCampaignFile } from "./campaign-file.ts";
import { type Document, readDocument } from "./document.ts";
import { decided } from "./sheet-file.ts";
import { faultIn, locating, problemIn, refuseNewer, type Source } from "./source.ts";
import { findHeader, markedAsUtf8, readSpreadsheet, writeSpreadsheet } from "./spreadsheet.ts";
import { yamlText } from "./yaml-text.ts";

/** Format 2 adds waivers and catalogues. A file that has neither is still written as format 1. */
const FORMAT = 2;

/** What a campaign has changed. */
export type HouseRules = Pick<TableState, "rulings" | "tables" | "waivers">;

export const fileSchema = z.strictObject({
  spellwright: z.literal("house-rules").optional(),
  format: z.literal([1, FORMAT]).optional(),
  rulings: field.byName(z.unknown()).default({}),
  tables: field.byName(z.unknown()).default({}),
  waivers: field.byName(z.boolean()).optional(),
  catalogue: field.byName(z.unknown()).optional(),
});

/** The parts that a file has, as the fields of the command that loads it. */
export function readFields(value: unknown): Readonly<Record<string, Fields>> {
  if (isFields(value)) refuseNewer(value.format, FORMAT);
  const { rulings, tables, waivers, catalogue } = readAs(fileSchema, value);
  return { rulings, tables, ...(waivers && { waivers }), ...(catalogue && { catalogue }) };
}

/** How to take a file of house rules. */
export interface LoadOptions {
  /** The id of the table whose rows the file holds. Without it, the columns decide. */
  readonly table?: string;
  /** Keeps the house rules that a house-rules file does not mention. One table's rows never touch the others. */
  readonly merge?: boolean;
}

/**
 * The command that loads a house-rules file, or one table's rows as CSV, YAML or JSON.
 * @throws {BadInput} naming the line or row, unless all of the file is sound.
 */
export function readHouseRules(engine: Engine, source: Source, { table: id, merge }: LoadOptions = {}): Command {
  const chosen = id === undefined ? undefined : tableNamed(engine, id);
  const sheet = readTableSheet(engine, source, chosen);
  if (sheet) return replacing(engine, sheet.table, sheet.rows);
  const document = readDocument(source);
  const { value, locate } = document;
  if (isList(value)) {
    const titles = value.filter(isFields).flatMap(Object.keys);
    return replacing(engine, chosen ?? locate(() => tableFor(engine, titles, source.name)), document);
  }
  return locate(() => {
    if (isCampaignFile(value)) throw new BadInput("this is a whole campaign, so import it instead");
    if (chosen) throw new BadInput(`expected a list of the rows of ${chosen.id}`);
    return tried(engine, { do: "house-rules", ...readFields(value), reset: !merge });
  });
}

function replacing(engine: Engine, { id }: RuleTable, { value: rows, locate }: Document): Command {
  return locate(() => tried(engine, { do: "house-rules", tables: { [id]: rows } }, ({ path }) => path.slice(2)));
}

/** House rules are sound or not whatever the party, so any campaign will do to try them on. */
function tried(engine: Engine, command: Command, inFile?: (problem: Problem) => Problem["path"]): Command {
  decided(engine.decide(emptyCampaign(), { id: "trial", command }), inFile);
  return command;
}

/**
 * A house-rules file, as YAML. Each changed table is written whole.
 * @param catalogue the entries that go with it, by catalogue. `writePack` gives a campaign's.
 */
export function writeHouseRules(engine: Engine, house: HouseRules, catalogue: Fields = {}): string {
  const changed = tablesOf(engine).filter(({ id }) => id in house.tables);
  const tables = {
    ...house.tables,
    ...Object.fromEntries(changed.map((one) => [one.id, tableInUse(one, house).rows])),
  };
  const { rulings, waivers = {} } = house;
  const more = Object.entries({ waivers, catalogue }).filter(([, part]) => Object.keys(part).length > 0);
  const format = more.length > 0 ? FORMAT : 1;
  return yamlText({ spellwright: "house-rules", format, rulings, tables, ...Object.fromEntries(more) });
}

const tablesOf = (engine: Engine) => engine.systems.flatMap(({ tables = [] }) => tables);

const columnsOf = ({ row }: RuleTable) => offeredKeys(describe(row));

export function tableNamed(engine: Engine, written: string): RuleTable {
  const tables = tablesOf(engine);
  const table = tables.find(({ id }) => findWord([id], written));
  if (table) return table;
  const ids = tables.map(({ id }) => id);
  throw new BadInput(unknownName("table", written, ids));
}

/** The table that has the most of these columns. Among equals, the file's name decides. */
function tableFor(engine: Engine, titles: readonly string[], fileName: string): RuleTable {
  const given = new Set(titles.map(foldWord));
  const shared = (table: RuleTable) => columnsOf(table).filter((column) => given.has(foldWord(column))).length;
  const most = Math.max(1, ...tablesOf(engine).map(shared));
  const fitting = tablesOf(engine).filter((table) => shared(table) === most);
  const named = fitting.filter(({ id }) => fileName.toLowerCase().includes(id));
  const [table, another] = named.length > 0 ? named : fitting;
  if (!table) throw new BadInput("no table has these columns; say which table this is meant to be");
  if (another) {
    const advice = `name the file after its table, as in ${table.id}${/\.\w+$/.exec(fileName)?.[0] ?? ".csv"}`;
    throw new BadInput(`these columns fit ${either(fitting.map(({ id }) => id))}; ${advice}`);
  }
  return table;
}

/** Gives nothing for a file that is not a spreadsheet. Where its name does not tell, having a header does. */
function readTableSheet(
  engine: Engine,
  source: Source,
  chosen?: RuleTable,
): { table: RuleTable; rows: Document } | undefined {
  const { name } = source;
  if (/\.(ya?ml|json)$/i.test(name)) return undefined;
  const columns = (chosen ? [chosen] : tablesOf(engine)).flatMap(columnsOf);
  const header = findHeader(source, columns);
  const isPlainHeader = header?.titles.every((title) => !title || findWord(columns, title));
  if (!isPlainHeader && !/\.[ct]sv$/i.test(name)) return undefined;
  if (!header) {
    const wanted = chosen ? `the columns ${listed(columns)}` : "the columns of any table";
    throw faultIn(name, `there is no header, as no row names ${wanted}`);
  }
  const table = locating(
    (problem) => problemIn(`${name}, row ${header.row}`, undefined, problem),
    () => {
      const found = chosen ?? tableFor(engine, header.titles, name);
      const stray = header.titles.find((title) => title && !findWord(columnsOf(found), title));
      const lacking = columnsOf(found).filter((column) => !findWord(header.titles, column));
      // Beside a full set of columns, another holds the GM's remarks. Otherwise it may be one of them, misspelt.
      if (stray && lacking.length > 0) throw new BadInput(`in ${found.id} ${unknownName("column", stray, lacking)}`);
      return found;
    },
  );
  return { table, rows: readSpreadsheet(source, header, columnsOf(table)) };
}

/** CSV of a table's rows. */
export const writeTable = (table: RuleTable): string =>
  markedAsUtf8(writeSpreadsheet(columnsOf(table), table.rows.filter(isFields)));
