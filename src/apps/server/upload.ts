/** A campaign on its way in. It is held compressed, and its log is never whole as text or as objects. */
import { promisify } from "node:util";
import { deflateRaw, deflateRawSync, inflateRawSync } from "node:zlib";
import { BadInput, type Problem } from "../../base/index.ts";
import { schemas } from "../../client/index.ts";
import type { Engine, Entry } from "../../engine/index.ts";
import { checkCampaignFile, isCampaignFile, LOG_CLOSES, LOG_OPENS, type ParsedFile } from "../../formats/index.ts";
import { beginning, type Upload } from "../../store/index.ts";
import { readInput, readJson } from "./errors.ts";

/** Characters of the log that are stored in one step. */
const PAGE = 2 ** 16;

const QUICKLY = { level: 1 };

/** A request's body, each piece deflated as it came. */
export type Body = readonly Uint8Array[];

/** A checked campaign as it passes between threads. Each page is entries of the log, one a line, compressed. */
interface Packed extends Omit<Upload, "pages"> {
  readonly pages: readonly Uint8Array[];
}

/** What zlib gives is a view of a larger buffer, all of which would be kept and passed between threads. */
const trimmed = (bytes: Buffer) => new Uint8Array(bytes);

export async function bodyOf({ body }: Request): Promise<Body> {
  const pieces: Uint8Array[] = [];
  for await (const chunk of body ?? []) pieces.push(trimmed(await promisify(deflateRaw)(chunk, QUICKLY)));
  return pieces;
}

function* linesIn(body: Body): Generator<string> {
  const decoder = new TextDecoder();
  let begun = "";
  for (const piece of body) {
    const lines = decoder.decode(inflateRawSync(piece), { stream: true }).split("\n");
    lines[0] = begun + lines[0];
    begun = lines.pop() ?? "";
    yield* lines;
  }
  yield begun + decoder.decode();
}

const name = "The campaign file";

/**
 * A file as Spellwright writes it, with an entry a line.
 * @throws {SyntaxError} for any other, here or as its entries are read.
 */
function byLines(body: Body): ParsedFile {
  const head: string[] = [];
  for (const line of linesIn(body)) {
    head.push(line);
    if (LOG_OPENS.endsWith(`\n${line}`)) break;
  }
  function* entries() {
    let [skipped, isOpen, tail] = [0, true, ""];
    for (const line of linesIn(body)) {
      if (skipped++ < head.length) continue;
      if (isOpen) {
        isOpen = line.endsWith(",");
        yield JSON.parse(isOpen ? line.slice(0, -1) : line);
      } else tail += `\n${line}`;
    }
    if (tail !== LOG_CLOSES) throw new SyntaxError("the log does not end the file");
  }
  return { name, value: JSON.parse(head.join("\n") + LOG_CLOSES), entries: { [Symbol.iterator]: entries } };
}

function packed(engine: Engine, file: ParsedFile): Packed {
  const pages: Uint8Array[] = [];
  let page = "";
  function turnPage() {
    pages.push(trimmed(deflateRawSync(page.trimEnd(), QUICKLY)));
    page = "";
  }
  function keep(entry: Entry) {
    if (page.length >= PAGE) turnPage();
    page += `${JSON.stringify(entry)}\n`;
  }
  function begin() {
    const { campaign, log } = beginning();
    log.forEach(keep);
    return { ...readInput(schemas.NewCampaign, file.value), campaign };
  }
  const checked = isCampaignFile(file.value) ? checkCampaignFile(engine, file, keep) : begin();
  turnPage();
  return { ...checked, pages };
}

function readAnyLayout(engine: Engine, body: Body): Packed {
  try {
    return packed(engine, byLines(body));
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    return packed(engine, { name, value: readJson([...linesIn(body)].join("\n")) });
  }
}

/** A campaign file or a new campaign's name, checked. An error would lose its kind between threads. */
export function readUpload(engine: Engine, body: Body): Packed | { readonly problem: Problem } {
  try {
    return readAnyLayout(engine, body);
  } catch (error) {
    if (error instanceof BadInput) return { problem: error.problem };
    throw error;
  }
}

function* entriesOn(pages: Packed["pages"]) {
  for (const page of pages) yield inflateRawSync(page).toString().split("\n");
}

export const unpacked = (upload: Packed): Upload => ({ ...upload, pages: entriesOn(upload.pages) });
