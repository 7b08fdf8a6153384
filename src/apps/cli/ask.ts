import { type CommonOptions, confirm, isCancel, password, text } from "@clack/prompts";
import { BadInput, capitalised, caught } from "../../base/index.ts";
import type { NeededRoll } from "../../engine/index.ts";
import { harmless, neededRollText, possibleText } from "../../text/index.ts";
import type { Streams } from "./cli.ts";

/**
 * Asks what the dice show, on standard error so that the answer can still be piped.
 * @param fault says why a total will not do.
 * @returns nothing if the player gives up.
 */
export async function askRoll(
  roll: NeededRoll,
  streams: Streams,
  fault: (typed: string) => string | undefined,
): Promise<string | undefined> {
  const answer = await asking(streams, (wiring) =>
    text({
      ...wiring,
      message: harmless(neededRollText(roll)),
      placeholder: harmless(possibleText(roll)),
      validate(typed = "") {
        const why = typed.trim() ? fault(typed.trim()) : `Type what the dice show: ${possibleText(roll)}`;
        return why && harmless(why);
      },
    }),
  );
  return isCancel(answer) ? undefined : answer.trim();
}

/** A whole number, null for an empty answer, or nothing if the player gives up. */
export async function askNumber(message: string, streams: Streams): Promise<number | null | undefined> {
  const validate = (typed = "") => (/^\d*$/.test(typed.trim()) ? undefined : "Type a whole number, or nothing");
  const answer = await asking(streams, (wiring) => text({ ...wiring, message: harmless(message), validate }));
  return isCancel(answer) ? undefined : answer?.trim() ? Number(answer) : null;
}

/**
 * What is typed is not shown. It gives nothing if the player gives up.
 * @param read throws `BadInput` to ask again.
 */
export async function askSecret(message: string, streams: Streams, read: (pasted: string) => string) {
  function validate(pasted = "") {
    const secret = caught(BadInput, () => read(pasted));
    return secret instanceof BadInput ? capitalised(secret.message) : undefined;
  }
  const answer = await asking(streams, (wiring) => password({ ...wiring, message, validate, clearOnError: true }));
  return isCancel(answer) ? undefined : read(answer);
}

/** Yes, no, or nothing if the player gives up. */
export async function askWhether(message: string, streams: Streams): Promise<boolean | undefined> {
  const answer = await asking(streams, (wiring) => confirm({ ...wiring, message: harmless(message) }));
  return isCancel(answer) ? undefined : answer;
}

export const askToGoOn = async (message: string, streams: Streams): Promise<boolean> =>
  (await askWhether(message, streams)) === true;

async function asking<Answer>({ stdin, stderr }: Streams, prompt: (wiring: CommonOptions) => Promise<Answer>) {
  // A prompt takes Ctrl-C for giving up, but would wait for ever after Ctrl-D.
  const leaving = new AbortController();
  const onKey = (key: unknown) => key === "\x04" && leaving.abort();
  stdin.prependListener("keypress", onKey);
  const answer = await prompt({ signal: leaving.signal, input: stdin, output: stderr });
  stdin.off("keypress", onKey);
  return answer;
}
