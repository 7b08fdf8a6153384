export type Quote = '"' | "'";

/** By the quote that is open, the pairs of characters that stand for the second of them. */
export type Quoting = Readonly<Partial<Record<Quote | "none", RegExp>>>;

interface Line {
  /** The finished words, without their quotes. */
  readonly words: readonly string[];
  /** The word that is being typed. */
  readonly current: string;
  /** The quote that is still open. */
  readonly quote?: Quote;
}

/** Parts an unfinished command line as a shell would. Nothing in it is expanded or run. */
export function splitLine(line: string, quoting: Quoting): Line {
  const words: string[] = [];
  let current: string | undefined;
  let quote: Quote | undefined;
  for (let at = 0; at < line.length; at++) {
    const [sign, next] = [line.charAt(at), line.charAt(at + 1)];
    if (quoting[quote ?? "none"]?.test(line.slice(at, at + 2))) {
      at++;
      if (next !== "\n") current = (current ?? "") + next;
    } else if (sign === quote) quote = undefined;
    else if (!quote && (sign === '"' || sign === "'")) [quote, current] = [sign, current ?? ""];
    else if (quote || /\S/.test(sign)) current = (current ?? "") + sign;
    else if (current !== undefined) {
      words.push(current);
      current = undefined;
    }
  }
  return { words, current: current ?? "", quote };
}
