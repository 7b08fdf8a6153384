import { setTimeout } from "node:timers/promises";
import { backoff } from "../../base/index.ts";

const RETRY_MS = [500, 30_000] as const;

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
      await setTimeout(backoff(failures, RETRY_MS), undefined, { signal }).catch(() => {});
    }
  }
  return undefined;
}
