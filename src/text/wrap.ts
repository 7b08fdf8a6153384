import stringWidth from "fast-string-width";

/**
 * Breaks one line at its spaces, to fit so many columns. A longer word stays whole.
 * The libraries that do this set up `Intl.Segmenter` as they load, which takes a tenth of a CLI command's time.
 */
export function wrap(text: string, columns: number): string {
  const lines: string[] = [];
  let line = "";
  for (const word of text.trim().split(/(?<= )(?! )/)) {
    if (line && stringWidth(line + word.trimEnd()) > columns) {
      lines.push(line.trimEnd());
      line = "";
    }
    line += word;
  }
  return [...lines, line].join("\n");
}
