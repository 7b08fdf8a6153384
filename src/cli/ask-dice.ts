import { isCancel, text } from "@clack/prompts";
import type { NeededRoll } from "../engine/rolls.ts";
import { neededRollText, possibleText } from "../text/entry.ts";
import { harmless } from "../text/harmless.ts";
import type { Streams } from "./cli.ts";

/**
 * Asks what the dice show, on standard error so that the answer can still be piped.
 * @param fault says why a total will not do.
 * @returns nothing if the player gives up.
 */
export async function askRoll(
  roll: NeededRoll,
  { stdin, stderr }: Streams,
  fault: (typed: string) => string | undefined,
): Promise<string | undefined> {
  // The prompt takes Ctrl-C for giving up, but would wait for ever after Ctrl-D.
  const leaving = new AbortController();
  const onKey = (key: unknown) => key === "\x04" && leaving.abort();
  stdin.prependListener("keypress", onKey);
  const answer = await text({
    signal: leaving.signal,
    message: harmless(neededRollText(roll)),
    placeholder: harmless(possibleText(roll)),
    validate(typed = "") {
      const why = typed.trim() ? fault(typed.trim()) : `Type what the dice show: ${possibleText(roll)}`;
      return why && harmless(why);
    },
    input: stdin,
    output: stderr,
  });
  stdin.off("keypress", onKey);
  return isCancel(answer) ? undefined : answer.trim();
}
