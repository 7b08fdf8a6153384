import { MINUTE } from "../../base/index.ts";
import { type Die, seededDie } from "../../dice/index.ts";
import { type Engine, thrownBy } from "../../engine/index.ts";
import type { Comparison, Contender } from "./comparison.ts";
import { addedUp, FAILURE, inOneOrder, merged, NO_TRIALS, type Reading, type Sums, type Tally } from "./findings.ts";
import { type Leg, legsOf } from "./policy.ts";
import { type Arrival, Trail } from "./trail.ts";

/** Some trials of one contender: what a worker is asked for. */
export interface Batch {
  /** @internal */
  readonly schedule: Comparison["schedule"];
  /** @internal */
  readonly seed: number;
  /** @internal */
  readonly contender: Contender;
  /** @internal */
  readonly first: number;
  readonly trials: number;
}

/** Each trial has a seed of its own, which is the same for every contender. */
const dieOf = (seed: number, trial: number): Die => seededDie((Math.imul(seed, 0x9e3779b1) + trial) >>> 0);

/** Each engine's latest trail, which the contender's next batch goes on with. */
const trails = new WeakMap<Engine, { readonly key: string; readonly trail: Trail }>();

/** A trail with more legs than this is one on which few trials meet, and is not worth its memory. */
const LEGS_KEPT = 10_000;

/** Plays a batch's trials, on any thread. */
export function playBatch(engine: Engine, batch: Batch): Tally {
  const { contender, schedule, seed, first, trials } = batch;
  // A worker is sent a new copy with each batch.
  const key = JSON.stringify([contender, schedule]);
  const latest = trails.get(engine);
  const trail = latest?.key === key ? latest.trail : new Trail(engine, contender, legsOf(schedule));
  const journeys = Array.from({ length: trials }, (_, trial) => trail.journey(thrownBy(dieOf(seed, first + trial))));
  if (trail.played <= LEGS_KEPT) trails.set(engine, { key, trail });
  else trails.delete(engine);

  const arrivals = new Map<Arrival, number>();
  for (const journey of journeys) for (const one of journey) arrivals.set(one, (arrivals.get(one) ?? 0) + 1);
  return {
    trials,
    measures: measuresOf(engine, contender, journeys),
    readings: summedReadings(trail.legs, arrivals),
    caveats: inOneOrder([...arrivals.keys()].flatMap(({ caveats }) => caveats)),
  };
}

function measuresOf(engine: Engine, { campaign, id }: Contender, journeys: readonly Arrival[][]): Tally["measures"] {
  const system = engine.at(campaign).systems.find((one) => one.id === campaign.actors[id]?.system);
  const tones = Object.entries(system?.actions.cast?.outcomes ?? {});
  const named = (wanted: string) => tones.flatMap(([name, tone]) => (tone === wanted ? name : []));

  function sums(measure: (arrival: Arrival) => number, unit = 1): Sums {
    const values = journeys.map((journey) => Math.round(journey.reduce((sum, leg) => sum + measure(leg), 0) / unit));
    return {
      sum: values.reduce((sum, value) => sum + value, 0),
      squares: values.reduce((sum, value) => sum + value ** 2, 0),
    };
  }
  const count = (names: readonly string[]) =>
    sums(({ outcomes }) => outcomes.reduce((sum, outcome) => sum + Number(names.includes(outcome)), 0));

  return {
    casts: count(named("good")),
    failures: count(named("bad")),
    ...Object.fromEntries(named("bad").map((name) => [FAILURE + name, count([name])])),
    refused: sums(({ refused }) => refused),
    unable: sums(({ unable }) => unable, MINUTE),
  };
}

/** @param arrivals says how many trials came to each. */
function summedReadings(legs: readonly Leg[], arrivals: ReadonlyMap<Arrival, number>): Reading[] {
  const sums = new Map(legs.flatMap((leg): [Leg, Reading][] => (leg.reads ? [[leg, { clock: 0, meters: [] }]] : [])));
  for (const [{ leg, place }, times] of arrivals) {
    const sum = sums.get(leg);
    if (!sum) continue;
    const reading = { clock: times * place.campaign.table.clock, meters: place.meters.map((value) => times * value) };
    sums.set(leg, addedUp(reading, sum));
  }
  return [...sums.values()];
}

/** Plays one batch at a time, here or on a worker. */
export type Runner = (batch: Batch) => Tally | Promise<Tally>;

/** For following a comparison, and stopping it. */
export interface RunOptions {
  /** Told the share that is done, from 0 to 1. */
  onProgress?(share: number): void;
  readonly signal?: AbortSignal;
}

/** This is few enough that progress moves and memory stays small. */
const LEGS_A_BATCH = 25_000;

function* batchesOf(contender: Contender, { schedule, seed, trials }: Comparison): Generator<Batch, void> {
  const size = Math.ceil(LEGS_A_BATCH / legsOf(schedule).length);
  for (let first = 0; first < trials; first += size) {
    yield { contender, schedule, seed, first, trials: Math.min(size, trials - first) };
  }
}

/** Shares the trials among the runners, and gives a tally for each contender. */
export async function runComparison(
  comparison: Comparison,
  runners: readonly Runner[],
  { onProgress, signal }: RunOptions = {},
): Promise<Tally[]> {
  const tallies = comparison.contenders.map(() => NO_TRIALS);
  const queues = comparison.contenders.map((contender, place) => ({
    place,
    batches: batchesOf(contender, comparison),
  }));
  let done = 0;
  // A runner gets quicker as it goes on with one contender, so each begins with a different one.
  async function work(runner: Runner, index: number) {
    const start = Math.floor((index * queues.length) / runners.length);
    for (const { place, batches } of [...queues.slice(start), ...queues.slice(0, start)]) {
      for (const batch of batches) {
        const tally = await runner(batch);
        signal?.throwIfAborted();
        tallies[place] = merged(tallies[place] ?? NO_TRIALS, tally);
        done += batch.trials;
        onProgress?.(done / (comparison.trials * tallies.length));
      }
    }
  }
  try {
    await Promise.all(runners.map(work));
  } finally {
    // Once one runner has failed, the others are given no more.
    for (const { batches } of queues) batches.return();
  }
  return tallies;
}
