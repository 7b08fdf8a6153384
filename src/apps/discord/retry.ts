import { setTimeout } from "node:timers/promises";

/** The wait after a failure doubles from the first to the longest. */
const [FIRST_WAIT_MS, LONGEST_WAIT_MS] = [500, 30_000];

/**
 * Does some work until it succeeds. It gives nothing if the signal ends it first.
 * @param onFailure is told of the first failure only, so that an outage is one line of the log.
 */
export async function retrying<Result>(
  work: () => Promise<Result>,
  signal: AbortSignal,
  onFailure: (error: unknown) => void,
): Promise<Result | undefined> {
  for (let failures = 0; !signal.aborted; failures++) {
    try {
      return await work();
    } catch (error) {
      if (failures === 0 && !signal.aborted) onFailure(error);
      const wait = Math.min(FIRST_WAIT_MS * 2 ** failures, LONGEST_WAIT_MS);
      await setTimeout(wait, undefined, { signal }).catch(() => {});
    }
  }
  return undefined;
}
