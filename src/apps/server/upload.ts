/** A campaign on its way in. Its file is held once, as bytes, and its log never whole as text or as objects. */
import { deflateRawSync, inflateRawSync } from "node:zlib";
import { BadInput, type Problem } from "../../base/index.ts";
import { schemas } from "../../client/index.ts";
import type { Engine, Entry } from "../../engine/index.ts";
import { checkCampaignFile, isCampaignFile, LOG_CLOSES, LOG_OPENS, type ParsedFile } from "../../formats/index.ts";
import { beginning, type Upload } from "../../store/index.ts";
import { readInput, readJson } from "./errors.ts";

/** Characters of the log that are stored in one step. */
const PAGE = 2 ** 16;

/** No more is set aside for a body on its sender's word. */
const FORESEEN = 2 ** 28;

/** A checked campaign as it passes between threads. Each page is entries of the log, one a line, compressed. */
interface Packed extends Omit<Upload, "pages"> {
  readonly pages: readonly Uint8Array[];
}

/** `arrayBuffer` would hold the body several times over, and hold up play while it joined the pieces. */
export async function bytesOf({ headers, body }: Request): Promise<Uint8Array<ArrayBuffer>> {
  let bytes = new Uint8Array(Math.min(FORESEEN, Number(headers.get("Content-Length"))));
  let size = 0;
  for await (const chunk of body ?? []) {
    if (size + chunk.length > bytes.length) {
      const full = bytes;
      bytes = new Uint8Array(2 * (size + chunk.length));
      bytes.set(full);
    }
    bytes.set(chunk, size);
    size += chunk.length;
  }
  return bytes.subarray(0, size);
}

const decoder = new TextDecoder();

const name = "The campaign file";

/**
 * A file as Spellwright writes it, with an entry a line.
 * @throws {SyntaxError} for any other, here or as its entries are read.
 */
function byLines(bytes: Buffer): ParsedFile {
  const [opens, end] = [bytes.indexOf(`${LOG_OPENS}\n`), bytes.length - LOG_CLOSES.length];
  if (opens === -1 || bytes.toString("latin1", end) !== LOG_CLOSES) throw new SyntaxError();
  const first = opens + LOG_OPENS.length + 1;
  function* entries() {
    let from = first;
    for (let to = bytes.indexOf(",\n", from); to !== -1; to = bytes.indexOf(",\n", from)) {
      yield JSON.parse(bytes.toString("utf8", from, to));
      from = to + 2;
    }
    yield JSON.parse(bytes.toString("utf8", from, end));
  }
  const value: unknown = JSON.parse(decoder.decode(bytes.subarray(0, first)) + LOG_CLOSES);
  return { name, value, entries: { [Symbol.iterator]: entries } };
}

function packed(engine: Engine, file: ParsedFile): Packed {
  const pages: Uint8Array[] = [];
  let page = "";
  function turnPage() {
    // The copy is only as long as its contents.
    pages.push(new Uint8Array(deflateRawSync(page.trimEnd(), { level: 1 })));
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

function readAnyLayout(engine: Engine, bytes: Buffer): Packed {
  try {
    return packed(engine, byLines(bytes));
  } catch (error) {
    // An upgrade reads the log too, and reports a line that is not JSON as bad input.
    if (!(error instanceof SyntaxError || error instanceof BadInput)) throw error;
    return packed(engine, { name, value: readJson(decoder.decode(bytes)) });
  }
}

/** A campaign file or a new campaign's name, checked. An error would lose its kind between threads. */
export function readUpload(engine: Engine, bytes: Uint8Array): Packed | { readonly problem: Problem } {
  try {
    return readAnyLayout(engine, Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length));
  } catch (error) {
    if (error instanceof BadInput) return { problem: error.problem };
    throw error;
  }
}

function* linesOf(pages: Packed["pages"]) {
  for (const page of pages) yield inflateRawSync(page).toString().split("\n");
}

export const unpacked = (upload: Packed): Upload => ({ ...upload, pages: linesOf(upload.pages) });
