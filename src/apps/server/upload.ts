/** A campaign on its way in. It waits in a scratch file, and its log is never in memory whole. */
import { appendFileSync, fstatSync } from "node:fs";
import { BadInput, type Problem } from "../../base/index.ts";
import { schemas } from "../../client/index.ts";
import type { Engine, Entry } from "../../engine/index.ts";
import { checkCampaignFile, isCampaignFile, LOG_CLOSES, LOG_OPENS, type ParsedFile } from "../../formats/index.ts";
import { beginning, linesIn, type Span, type Upload } from "../../store/index.ts";
import { readInput, readJson } from "./errors.ts";

/** Characters of the log that are written at a time. */
const PAGE = 2 ** 16;

/** A checked campaign as it passes between threads. Its log has an entry a line. */
interface Checked extends Omit<Upload, "log"> {
  readonly log: Span;
}

const name = "The campaign file";

function linesToTheLog(body: Span): string[] {
  const lines: string[] = [];
  for (const line of linesIn(body)) {
    lines.push(line);
    if (`,\n${line}` === LOG_OPENS) return lines;
  }
  throw new SyntaxError();
}

/**
 * A file as Spellwright writes it, with an entry a line.
 * @throws {SyntaxError} for any other, here or as its entries are read.
 */
function byLines(body: Span): ParsedFile {
  const head = linesToTheLog(body);
  function* entries() {
    let number = 0;
    let ending: string | undefined;
    for (const line of linesIn(body)) {
      if (++number <= head.length) continue;
      if (ending !== undefined) ending += `\n${line}`;
      else if (line.endsWith(",")) yield JSON.parse(line.slice(0, -1));
      else {
        yield JSON.parse(line);
        ending = "";
      }
    }
    if (ending !== LOG_CLOSES) throw new SyntaxError();
  }
  return { name, value: JSON.parse(head.join("\n") + LOG_CLOSES), entries: { [Symbol.iterator]: entries } };
}

function whole(body: Span): ParsedFile {
  return { name, value: readJson([...linesIn(body)].join("\n").replace(/^\uFEFF/, "")) };
}

/** The log, as it is to be stored, is appended to the scratch file. */
function checked(engine: Engine, file: ParsedFile, fd: number): Checked {
  const from = fstatSync(fd).size;
  let page = "";
  function keep(entry: Entry) {
    if (page.length >= PAGE) {
      appendFileSync(fd, page);
      page = "";
    }
    page += `${JSON.stringify(entry)}\n`;
  }
  function begin() {
    const { campaign, log } = beginning();
    log.forEach(keep);
    return { ...readInput(schemas.NewCampaign, file.value), campaign };
  }
  const upload = isCampaignFile(file.value) ? checkCampaignFile(engine, file, keep) : begin();
  appendFileSync(fd, page.trimEnd());
  return { ...upload, log: { fd, from, to: fstatSync(fd).size } };
}

function readAnyLayout(engine: Engine, body: Span): Checked {
  try {
    return checked(engine, byLines(body), body.fd);
  } catch (error) {
    // An upgrade reads the log too, and reports a line that is not JSON as bad input.
    if (!(error instanceof SyntaxError || error instanceof BadInput)) throw error;
    return checked(engine, whole(body), body.fd);
  }
}

/**
 * A campaign file or a new campaign's name, checked. An error would lose its kind between threads.
 * @param fd is the scratch file that holds it.
 */
export function readUpload(engine: Engine, fd: number): Checked | { readonly problem: Problem } {
  try {
    return readAnyLayout(engine, { fd, from: 0, to: fstatSync(fd).size });
  } catch (error) {
    if (error instanceof BadInput) return { problem: error.problem };
    throw error;
  }
}
