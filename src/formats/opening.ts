/** Tells what a file to import is, and reads it as far as can be done without a campaign. */
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { either, findWord, foldWord, isFields, nestsDeeperThan } from "../base/index.ts";
import type { Engine, ImportChoices, Importer, System } from "../engine/index.ts";
import { type Campaign, emptyCampaign, fieldsOf } from "../engine/index.ts";
import { pathText } from "../text/index.ts";
import { decode } from "./decode.ts";
import { type Document, readDocument } from "./document.ts";
import type { Preview } from "./importing.ts";
import { fileLimits, importLimits, TOO_DEEP } from "./limits.ts";
import { readDelimited } from "./lists/delimited.ts";
import { type Listing, parsedJson } from "./lists/listing.ts";
import { readRecords } from "./lists/records.ts";
import { welcome } from "./newcomers.ts";
import { isPack, previewPack } from "./pack.ts";
import { takeField } from "./play-file.ts";
import { addSheets, sheetsIn } from "./sheet-file.ts";
import { faultIn, type Source } from "./source.ts";
import { isSystemFile, previewSystemFile } from "./system-import.ts";

/** What a file turns out to hold. */
export type Opened =
  /** A whole campaign, which is no addition to another. */
  | { readonly kind: "campaign"; readonly source: Source }
  /** Spells, whose game and columns are for the user to confirm. */
  | { readonly kind: "list"; readonly listing: Listing }
  /** A file that needs no game or columns chosen for it. */
  | {
      readonly kind: "ready";
      preview(campaign: Campaign, choices?: ImportChoices): Preview;
    };

const importersOf = ({ systems }: Engine) => systems.flatMap(({ importers = [] }) => importers);

/**
 * The kinds of file that can be imported with this engine's systems.
 * @param others are the programs whose files are read by systems that may not be loaded yet.
 */
export function importable(engine: Engine, others: readonly string[] = []): string {
  const programs = [...new Set([...others, ...importersOf(engine).map(({ name }) => name)])];
  const theirs =
    programs.length > 0
      ? `a sheet, a pack, a system file, or a ${either(programs)} file`
      : "a sheet, a pack, or a system file";
  return `a spell list as CSV, TSV, XLSX, JSON or YAML, ${theirs}`;
}

/** How files begin that get chosen by mistake. Left to the decoder, each would be blamed on its encoding. */
const MISTAKES = [
  ["%PDF", "a PDF"],
  ["{\\rtf", "a word processor's document"],
  ["\x89PNG", "a picture"],
  ["\xff\xd8\xff", "a picture"],
  ["GIF8", "a picture"],
  ["\x1f\x8b", "a compressed archive"],
  ["SQLite", "a database"],
  ["\xd0\xcf\x11\xe0", "an old or password-protected Office file"],
] as const;

const beginsWith = (bytes: Uint8Array, mark: string) => [...mark].every((byte, at) => bytes[at] === byte.charCodeAt(0));

const ZIP = "PK\x03\x04";

/** Whether a file is of a kind that is known not to be text. */
export const isBinary = (bytes: Uint8Array): boolean =>
  beginsWith(bytes, ZIP) || MISTAKES.some(([mark]) => beginsWith(bytes, mark));

/** After any comments: the mark of a document, an item of a list, or two fields. */
const YAML = /^(?: *(?:#.*)?\n)*(?:---|- |\w[\w ]*:(?: .*)?\n\s*(?:- |\w[\w ]*:))/;

const CAMPAIGN = /"spellwright"\s*:\s*"campaign"/;

/** How many bytes a file that begins with these may have. No limit refuses our own campaign file. */
export const mostBytesAfter = (head: Uint8Array): number =>
  CAMPAIGN.test(legacyHookDecode(head.subarray(0, 1024))) ? Number.POSITIVE_INFINITY : importLimits.bytes;

/**
 * Tells what kind of file this is, and reads it. Nothing is imported until a preview's `command` is played.
 * @throws {BadInput} for a file that is too large, damaged, or of a kind that cannot be imported.
 */
export async function openImport(engine: Engine, name: string, bytes: Uint8Array, encoding?: string): Promise<Opened> {
  if (bytes.length > mostBytesAfter(bytes))
    throw faultIn(name, `this is larger than ${importLimits.bytes / 2 ** 20} MB`);
  if (beginsWith(bytes, ZIP)) {
    const { readWorkbook } = await import("./lists/workbook.ts");
    return { kind: "list", listing: await readWorkbook(name, bytes) };
  }
  const mistake = MISTAKES.find(([mark]) => beginsWith(bytes, mark));
  if (mistake) throw faultIn(name, `this is ${mistake[1]}; expected ${importable(engine)}`);

  const source = decode(name, bytes, encoding);
  const start = source.text.trimStart();
  if (!start) throw faultIn(name, "the file is empty");
  if (/\.[ct]sv$/i.test(name) && !/^(<[?!a-z]|\[?\s*\{)/i.test(start))
    return { kind: "list", listing: readDelimited(source) };
  if (start.startsWith("<")) return openXml(engine, source);
  if (/^[[{]/.test(start)) return openJson(engine, source);
  if (isSystemFile(source.text))
    return { kind: "ready", preview: (campaign) => previewSystemFile(engine, campaign, source) };
  if (/\.(ya?ml|json)$/i.test(name) || YAML.test(start.slice(0, 2000))) return openYaml(engine, source);
  if (/\.(?!txt$|tab$)[a-z]+$/i.test(name)) throw faultIn(name, `expected ${importable(engine)}`);
  return { kind: "list", listing: readDelimited(source) };
}

/** Asks each system that imports files in this syntax whether the file is one of them. */
async function openForeign(engine: Engine, source: Source, syntax: Importer["syntax"]): Promise<Opened | undefined> {
  for (const importer of importersOf(engine).filter((importer) => importer.syntax === syntax)) {
    const { recognises, preview } = await importer.load();
    if (recognises(source))
      return { kind: "ready", preview: (campaign, choices) => preview(engine, campaign, source, choices) };
  }
  return undefined;
}

async function openXml(engine: Engine, source: Source): Promise<Opened> {
  const foreign = await openForeign(engine, source, "xml");
  if (!foreign) throw faultIn(source.name, `this is a web page or other XML; expected ${importable(engine)}`);
  return foreign;
}

async function openJson(engine: Engine, source: Source): Promise<Opened> {
  const { name, text } = source;
  if (CAMPAIGN.test(text)) return { kind: "campaign", source };
  const foreign = await openForeign(engine, source, "json");
  if (foreign) return foreign;
  const value = parsedJson(text);
  if (value === undefined && !/[\]}]$/.test(text.trimEnd())) throw faultIn(name, "this JSON is cut short");
  if (nestsDeeperThan(value, fileLimits.depth)) throw faultIn(name, TOO_DEEP);
  // The YAML reader is many times slower, but forgives a trailing comma and knows the line of a fault.
  const isPlainList = value !== undefined && !isPack(value) && !holdsSheets(engine, value);
  return openDocument(
    engine,
    name,
    isPlainList ? { value, locate: (read) => read() } : readDocument(source, importLimits.rows),
  );
}

/** What another program writes as JSON, its tools may write as YAML. */
async function openYaml(engine: Engine, source: Source): Promise<Opened> {
  const { name } = source;
  const document = readDocument(source, importLimits.rows);
  const foreign = await openForeign(engine, { name, text: JSON.stringify(document.value ?? null) }, "json");
  return foreign ?? openDocument(engine, name, document);
}

function openDocument(engine: Engine, name: string, { value, locate }: Document): Opened {
  if (isPack(value) && !holdsSheets(engine, value))
    return { kind: "ready", preview: (campaign) => previewPack(engine, campaign, { value, locate }) };
  if (!holdsSheets(engine, value)) return { kind: "list", listing: readRecords(name, value) };
  const sheets = sheetsIn(value);
  const preview = (campaign: Campaign, choices?: ImportChoices): Preview => {
    // Tried on an empty table first, so that a fault is told by its line.
    const table = { ...emptyCampaign(), table: campaign.table };
    locate(() => addSheets(sheets, (command) => engine.decide(table, { id: "preview", command })));
    const newcomers = [...sheets.casters, ...sheets.creatures].map(({ value: sheet, path }, index) => {
      const [name, rest] = takeField(isFields(sheet) ? sheet : {}, "name");
      return {
        place: pathText(path) || "the sheet",
        sheet: { name: String(name).trim(), ...rest },
        notes: [],
        parts: [],
        creature: index >= sheets.casters.length,
      };
    });
    return { kind: "Sheet file", notices: [], ...welcome(engine, campaign, newcomers, choices) };
  };
  return { kind: "ready", preview };
}

function holdsSheets(engine: Engine, value: unknown): boolean {
  const { casters, creatures } = sheetsIn(value);
  const first = casters[0] ?? creatures[0];
  if (!isFields(first?.value)) return false;
  const [id, rest] = takeField(first.value, "system");
  if (typeof first.path[0] === "string") return true;
  // A sheet whose system is misspelt should be told so. In a list, such a name is more likely another game's.
  const named = engine.systems.filter((system) => foldWord(system.id) === foldWord(String(id)));
  const meant = named.length === 0 && id !== undefined && first.path.length === 0 ? engine.systems : named;
  return meant.some((system) => Object.keys(rest).some((key) => findWord(sheetFields(system), key)));
}

/** A spell, or a list of them, may name its system too, but has none of these. */
function sheetFields({ sheet, catalogue }: System): string[] {
  const ofSpells = catalogue ? fieldsOf(catalogue.spell) : {};
  return Object.keys(fieldsOf(sheet)).filter((key) => key !== "spells" && !(key in ofSpells));
}
