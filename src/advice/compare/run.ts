import type { Batch } from "./batch.ts";
import type { Comparison } from "./comparison.ts";
import { legsOf } from "./policy.ts";
import { merged, NO_TRIALS, type Tally } from "./tally.ts";

/** Plays one batch at a time, here or on a worker. */
export type Runner = (batch: Batch) => Tally | Promise<Tally>;

/** For following a comparison, and stopping it. */
export interface RunOptions {
  /** Told the share that is done, from 0 to 1. */
  onProgress?(share: number): void;
  readonly signal?: AbortSignal;
}

/** Trials of one batch share their work. This is few enough that progress moves and memory stays small. */
const LEGS_A_BATCH = 25_000;

function* batchesOf({ contenders, schedule, seed, trials }: Comparison) {
  const size = Math.ceil(LEGS_A_BATCH / legsOf(schedule).length);
  for (let first = 0; first < trials; first += size) {
    for (const [place, contender] of contenders.entries()) {
      yield { place, batch: { contender, schedule, seed, first, trials: Math.min(size, trials - first) } };
    }
  }
}

/** Shares the trials among the runners, and gives a tally for each contender. */
export async function runComparison(
  comparison: Comparison,
  runners: readonly Runner[],
  { onProgress, signal }: RunOptions = {},
): Promise<Tally[]> {
  const tallies = comparison.contenders.map(() => NO_TRIALS);
  const batches = batchesOf(comparison);
  let done = 0;
  async function work(runner: Runner) {
    for (const { place, batch } of batches) {
      const tally = await runner(batch);
      signal?.throwIfAborted();
      tallies[place] = merged(tallies[place] ?? NO_TRIALS, tally);
      done += batch.trials;
      onProgress?.(done / (comparison.trials * tallies.length));
    }
  }
  await Promise.all(runners.map(work));
  return tallies;
}
