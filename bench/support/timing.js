import { Bench } from "tinybench";

const ROUNDS = 7;

/**
 * The median time of each side, in milliseconds. The sides take turns, so that a busy spell falls on both.
 * A side is `{ run, beforeEach }`, of which only `run` is timed.
 * @param options tinybench's, for one round.
 * @param options.batch how many times `run` does the work.
 */
export function sideBySide(sides, { batch = 1, ...options } = {}) {
  const rounds = Array.from({ length: ROUNDS }, () => {
    const bench = new Bench({
      time: 200,
      iterations: 3,
      warmupTime: 50,
      warmupIterations: 1,
      throws: true,
      ...options,
    });
    for (const [name, { run, beforeEach }] of Object.entries(sides)) bench.add(name, run, { beforeEach, async: false });
    return bench.runSync().map(({ result }) => result.latency.p50 / batch);
  });
  const median = (side) => rounds.map((times) => times[side]).sort((a, b) => a - b)[ROUNDS >> 1];
  return Object.fromEntries(Object.keys(sides).map((name, side) => [name, median(side)]));
}
