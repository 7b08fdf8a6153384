export type Quote = '"' | "'";

interface Line {
  /** The finished words, without their quotes. */
  readonly words: readonly string[];
  /** The word that is being typed. */
  readonly current: string;
  /** The quote that is still open. */
  readonly quote?: Quote;
}

/** Parts an unfinished command line as a shell would. Nothing in it is expanded or run. */
export function splitLine(line: string, escapeSign: string): Line {
  const words: string[] = [];
  let current: string | undefined;
  let quote: Quote | undefined;
  for (let at = 0; at < line.length; at++) {
    const [sign, next] = [line.charAt(at), line.charAt(at + 1)];
    const escapes = sign === escapeSign && (!quote || (quote === '"' && '"$`\\'.includes(next)));
    // In PowerShell a quote is written twice to stand for itself.
    const isDoubled = escapeSign === "`" && sign === quote && next === quote;
    if (escapes || isDoubled) {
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
