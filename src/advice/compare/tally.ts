import { type Die, seededDie } from "../../dice/index.ts";
import { partyOf } from "../../engine/campaign.ts";
import { MINUTE } from "../../engine/clock.ts";
import { type Caveat, type Engine, thrownBy } from "../../engine/index.ts";
import type { Comparison, Contender } from "./comparison.ts";
import { type Outcome, Trial } from "./trial.ts";

/** Some trials of one contender: what a worker is asked for. */
export interface Batch extends Pick<Comparison, "schedule" | "seed"> {
  readonly contender: Contender;
  readonly first: number;
  readonly trials: number;
}

export interface Sums {
  readonly sum: number;
  readonly squares: number;
}

/** Sums of whole numbers. They come out the same in any order, and take no more room for more trials. */
export interface Tally {
  readonly trials: number;
  /** `casts`, `failures`, `refused`, `unable` in minutes, and `failure:` before each bad outcome. */
  readonly measures: Readonly<Record<string, Sums>>;
  readonly readings: readonly (readonly number[])[];
  readonly caveats: readonly Caveat[];
}

export const NO_TRIALS: Tally = { trials: 0, measures: {}, readings: [], caveats: [] };

export const FAILURE = "failure:";

export function merged(a: Tally, b: Tally): Tally {
  const measures = Object.entries(b.measures).map(([key, { sum, squares }]) => {
    const held = a.measures[key] ?? { sum: 0, squares: 0 };
    return [key, { sum: held.sum + sum, squares: held.squares + squares }];
  });
  return {
    trials: a.trials + b.trials,
    measures: Object.fromEntries(measures),
    readings: b.readings.map((meters, at) => meters.map((value, meter) => value + (a.readings[at]?.[meter] ?? 0))),
    caveats: [...new Map([...a.caveats, ...b.caveats].map((caveat) => [caveat.id, caveat])).values()],
  };
}

/** Each trial has a seed of its own, which is the same for every contender. */
const dieOf = (seed: number, trial: number): Die => seededDie((Math.imul(seed, 0x9e3779b1) + trial) >>> 0);

export function playBatch(engine: Engine, { contender, schedule, seed, first, trials }: Batch): Tally {
  const system = engine.systems.find(({ id }) => id === partyOf(contender.campaign)[0]?.system);
  const tones = Object.entries(system?.actions.cast?.outcomes ?? {});
  const [good = [], bad = []] = ["good", "bad"].map((wanted) =>
    tones.flatMap(([name, tone]) => (tone === wanted ? name : [])),
  );

  function tallyOf({ counts, refused, unable, readings, caveats }: Outcome, times: number): Tally {
    const total = (outcomes: readonly string[]) => outcomes.reduce((sum, name) => sum + (counts.get(name) ?? 0), 0);
    const values: [string, number][] = [
      ["casts", total(good)],
      ["failures", total(bad)],
      ...bad.map((name): [string, number] => [FAILURE + name, total([name])]),
      ["refused", refused],
      ["unable", Math.round(unable / MINUTE)],
    ];
    return {
      trials: times,
      measures: Object.fromEntries(
        values.map(([key, value]) => [key, { sum: times * value, squares: times * value ** 2 }]),
      ),
      readings: readings.map((meters) => meters.map((value) => times * value)),
      caveats,
    };
  }

  let tally = NO_TRIALS;
  while (tally.trials < trials) {
    let rolled = false;
    const dice = thrownBy(dieOf(seed, first + tally.trials));
    const outcome = new Trial(engine, contender, (question) => {
      rolled = true;
      return dice(question);
    }).run(schedule);
    // Without a roll, every trial goes the same way.
    tally = merged(tally, tallyOf(outcome, rolled ? 1 : trials - tally.trials));
  }
  return tally;
}
