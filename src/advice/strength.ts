import { DAY, findNamed } from "../base/index.ts";
import { actionList, type Campaign, type Caster, type Command, type MeterView, partyOf } from "../engine/index.ts";
import { bounds, Moment, missing, type Plan, planTo, restFor } from "./moment.ts";
import { type Goal, type Obstacle, resting, search, together, weightOf } from "./search.ts";

/** A meter that is not at its best. */
export interface Shortfall {
  readonly caster: string;
  readonly meter: MeterView;
}

/** How the party gets back all that rest and their own remedies can give. */
export interface FullStrength extends Plan {
  /** What is still short at the end, such as Effort that an Art holds until it is revoked. */
  readonly short: readonly Shortfall[];
  /** Those who are dead, or still unconscious at the end. */
  readonly down: readonly Pick<Caster, "name" | "condition">[];
  /** The search reached its bound, so a better plan may exist. */
  readonly stopped: boolean;
}

const known = new WeakMap<Moment, readonly Shortfall[]>();

function shortfalls(moment: Moment): readonly Shortfall[] {
  const short =
    known.get(moment) ??
    moment.engine
      .party(moment.campaign)
      .filter(({ condition }) => condition !== "dead")
      .flatMap(({ name, meters }) => meters.filter(missing).map((meter) => ({ caster: name, meter })));
  known.set(moment, short);
  return short;
}

const keyOf = ({ caster, meter }: Shortfall) => `${caster} ${meter.id}`;

const missingAt = (moment: Moment, key: string) =>
  shortfalls(moment).reduce((sum, short) => sum + (keyOf(short) === key ? missing(short.meter) : 0), 0);

/** When rest alone will have done all that it can for a meter. No rule announces that, so it is found by halving. */
function restedBy(from: Moment, key: string): number | undefined {
  const missingAfter = (seconds: number) => {
    const later = from.after(restFor(seconds));
    return later instanceof Moment ? missingAt(later, key) : Number.POSITIVE_INFINITY;
  };
  let [tooShort, enough] = [0, bounds.restDays * DAY];
  const least = missingAfter(enough);
  if (least >= missingAt(from, key)) return undefined;
  while (enough - tooShort > 1) {
    const middle = Math.floor((tooShort + enough) / 2);
    if (missingAfter(middle) <= least) enough = middle;
    else tooShort = middle;
  }
  return from.clock + enough;
}

/** @param alone gives a table with nobody but one caster at it. */
export function fullStrength(now: Moment, alone: (caster: string) => Moment, whole: Campaign): FullStrength {
  const needy = [...new Set(shortfalls(now).map(({ caster }) => caster))];
  // Each caster's own best comes first, so that the party's search knows when to stop.
  const bests = needy.map((caster) => search(alone(caster), strength([caster], new Map(), alone(caster))));
  const beyondHelp = new Map(
    bests.flatMap(({ moment }) => shortfalls(moment).map((one) => [keyOf(one), missing(one.meter)])),
  );
  const goal = strength(needy, beyondHelp, now);
  const soonest = Math.max(now.clock, ...bests.map(({ moment }) => moment.clock));
  const found = search(now, { ...goal, priority: mostRecoveredBy(soonest, goal) });
  const end = withoutNeedless(now, found.moment, goal);
  return {
    ...planTo(end, whole),
    short: shortfalls(end),
    down: partyOf(end.campaign).flatMap(({ name, condition }) => (condition === "awake" ? [] : { name, condition })),
    stopped: found.stopped || bests.some((best) => best.stopped),
  };
}

/** The party is no quicker than its slowest caster, so until then the moment with the fewest meters short goes first. */
function mostRecoveredBy(soonest: number, goal: Goal<Obstacle>) {
  const ranks = new Map<Moment, number>();
  function rank(moment: Moment): number {
    if (moment.clock > soonest) return Number.MAX_SAFE_INTEGER;
    const meters = ranks.get(moment) ?? new Set(goal.obstacles(moment).map(({ rule }) => rule)).size;
    ranks.set(moment, meters);
    return meters;
  }
  return (a: Moment, b: Moment) => rank(a) - rank(b);
}

/** A party takes its remedies all together, and some may have been of no use, such as taking off armour. */
function withoutNeedless(start: Moment, end: Moment, goal: Goal<Obstacle>): Moment {
  const commands = end.moves.map(({ command }) => command);
  const left = weightOf(goal.obstacles(end));
  for (const [index, { caster }] of commands.entries()) {
    if (caster === undefined) continue;
    const { reached, refused } = together(start, commands.toSpliced(index, 1));
    if (refused.length === 0 && weightOf(goal.obstacles(reached)) <= left) return withoutNeedless(start, reached, goal);
  }
  return end;
}

function strength(casters: readonly string[], beyondHelp: ReadonlyMap<string, number>, start: Moment): Goal<Obstacle> {
  const { engine } = start;
  const timed = new Set(actionList(engine.systems).flatMap(({ name, fields }) => ("wait" in fields ? name : [])));
  // Halving is slow, so a caster's further meters are followed only from one gain to the next. So are all of them
  // where the system announces its gains and also stops the clock, which makes every long rest slow.
  const isStepped = (name: string) => {
    const { system } = findNamed(partyOf(start.campaign), name) ?? {};
    const { on } = engine.systems.find(({ id }) => id === system) ?? {};
    return on?.nextGain !== undefined && on.nextDue !== undefined;
  };
  const foremost = casters.flatMap((name) =>
    shortfalls(start)
      .filter(({ caster }) => caster === name)
      .slice(0, isStepped(name) ? 0 : bounds.shortMeters),
  );
  const rested = new Map(foremost.map((short) => [keyOf(short), restedBy(start, keyOf(short))]));
  // Without waiting, so that two casters can meditate through the same sunrise.
  const begin = (remedy: Command) => (casters.length > 1 && timed.has(remedy.do) ? { ...remedy, wait: false } : remedy);
  return {
    // Each point counts, so that a meter which only partly fills is still nearer.
    obstacles: (moment) =>
      shortfalls(moment).flatMap((short) => {
        const rule = keyOf(short);
        const points = missing(short.meter) - (beyondHelp.get(rule) ?? 0);
        if (points < 1) return [];
        const due = rested.get(rule);
        const until = due !== undefined && due <= moment.clock ? restedBy(moment, rule) : due;
        return { rule, until, weight: Math.floor(Math.min(points, bounds.moments)) };
      }),
    remedies({ campaign }) {
      const each = casters.map((caster) => engine.remedies(campaign, caster).map(begin));
      return casters.length > 1 ? [each.flat()] : each.flat().map((remedy) => [remedy]);
    },
    waits: resting,
  };
}
