import { legacyHookDecode, normalizeEncoding } from "@exodus/bytes/encoding-lite.js";
import { BadInput, type Problem } from "../engine/bad-input.ts";
import { quoted } from "../engine/names.ts";
import { pathText } from "../text/problem.ts";

/** A file's text, and what to call it in messages. */
export interface Source {
  readonly name: string;
  readonly text: string;
}

/** A chat or a web page puts a fence around text, and it is copied too. */
export const FENCED = "take out the ``` that fence this text";

/** `party.yaml, line 4, casters[0].level: expected at most 10, not 12` */
export function problemIn(name: string, line: number | undefined, { message, path = [] }: Partial<Problem>): BadInput {
  const where = [name, line && `line ${line}`, pathText(path)].filter(Boolean).join(", ");
  return new BadInput(`${where}: ${message}`);
}

/** Runs `read`, and has `locate` say where in a file its bad input stands. */
export function locating<Result>(locate: (problem: Problem) => BadInput, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw error instanceof BadInput ? locate(error.problem) : error;
  }
}

export function refuseNewer(format: unknown, known: number): void {
  if (typeof format !== "number" || format <= known) return;
  throw new BadInput(`this is from a newer Spellwright (format ${format}; this one reads ${known}), so update`);
}

export function lineAt(text: string, offset: number): number {
  let line = 1;
  for (let end = text.indexOf("\n"); end !== -1 && end < offset; end = text.indexOf("\n", end + 1)) line++;
  return line;
}

/** Bytes that are not text in the encoding tried. A shell with no flags has its own advice to give. */
export class WrongEncoding extends BadInput {}

/** A byte-order mark decides the encoding. Every line of the text ends in a line feed alone. */
export function decode(name: string, bytes: Uint8Array, encoding = "utf-8"): Source {
  if (!normalizeEncoding(encoding)) {
    throw new BadInput(`there is no encoding ${quoted(encoding)}; expected one such as windows-1252`, ["--encoding"]);
  }
  const text = legacyHookDecode(bytes, encoding).replace(/\r\n?/g, "\n");
  const stray = text.search(/[\0\uFFFD]/);
  if (stray === -1) return { name, text };
  const message = `this is not ${encoding} text; save it as UTF-8, or name its encoding, as in --encoding windows-1252`;
  throw new WrongEncoding(`${name}, line ${lineAt(text, stray)}: ${message}`);
}
