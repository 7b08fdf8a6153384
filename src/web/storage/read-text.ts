import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { BadInput } from "../../engine/index.ts";
import type { Source } from "../../formats/source.ts";

/**
 * A chosen file's text. `decode` in formats/ gives advice for the command line, and would bring the decoder into
 * the first download.
 * @throws {BadInput} unless it is UTF-8, or has a byte-order mark.
 */
export async function readText(file: File): Promise<Source> {
  const text = legacyHookDecode(new Uint8Array(await file.arrayBuffer()));
  if (/[\0\uFFFD]/.test(text)) throw new BadInput(`${file.name} is not UTF-8 text; if it is text, save it as UTF-8`);
  return { name: file.name, text: text.replace(/\r\n?/g, "\n") };
}
