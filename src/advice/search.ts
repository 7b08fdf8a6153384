/** The search through time behind every plan, and the ways in which it lets time go by. */
import { present } from "../base/index.ts";
import { actorsOf, type Command, partyOf, turnsGone } from "../engine/index.ts";
import { bounds, Moment, missing, restFor } from "./moment.ts";

/** Something that stands between a moment and a goal. */
export interface Obstacle {
  readonly rule: string;
  readonly until?: number;
  /** How many it counts as, if more than one. */
  readonly weight?: number;
}

export const weightOf = (obstacles: readonly Obstacle[]): number =>
  obstacles.reduce((sum, { weight = 1 }) => sum + weight, 0);

export interface Goal<Kind extends Obstacle> {
  /** None when the goal is met. */
  obstacles(moment: Moment): readonly Kind[];
  /** The casters' own ways on. The commands of one way are given together, each if the rules allow it. */
  remedies(moment: Moment): readonly (readonly Command[])[];
  /** The table's ways on. */
  waits(moment: Moment, inTheWay: readonly Obstacle[]): readonly Command[];
  /** Whether nothing could lift any of these. */
  areFinal?(obstacles: readonly Kind[]): boolean;
  /** Which of two moments to look at first, if not the earlier. The first to meet the goal must be the earliest. */
  priority?(a: Moment, b: Moment): number;
}

/** The moment with the fewest obstacles, and the earliest of those. */
export interface Nearest<Kind extends Obstacle> {
  readonly moment: Moment;
  readonly obstacles: readonly Kind[];
  /** The search reached its bound, so a nearer moment may exist. */
  readonly stopped: boolean;
}

/** The work of a moment grows with the square of the meters that recover in it. */
function mostMoments({ engine, campaign }: Moment): number {
  const short = engine.everyone(campaign).map(({ meters }) => meters.filter(missing).length);
  return Math.ceil(bounds.moments * (bounds.shortMeters / Math.max(bounds.shortMeters, ...short)) ** 2);
}

/**
 * Looks at what could follow, earliest first, until the goal is met or nothing new can happen. A moment is not new
 * if an earlier one had the same casters and the same obstacles, since they could have waited for it.
 */
export function search<Kind extends Obstacle>(start: Moment, goal: Goal<Kind>): Nearest<Kind> {
  const open = [start];
  /** By state and then by the rules in the way, the earliest clock. A state is too long to join into one key. */
  const seen = new Map<string, Map<string, number>>();
  /** By state, the clocks of the moments that have been judged. Several orders of the same commands lead to each. */
  const judged = new Map<string, Set<number>>();
  let looked = 0;
  let most: number | undefined;
  let nearest: Omit<Nearest<Kind>, "stopped"> | undefined;
  for (let moment = open.pop(); moment; moment = open.pop()) {
    if (moment !== start && judged.get(moment.state)?.has(moment.clock)) continue;
    const obstacles = goal.obstacles(moment);
    if (obstacles.length === 0) return { moment, obstacles, stopped: false };
    if (!nearest || (weightOf(obstacles) - weightOf(nearest.obstacles) || moment.clock - nearest.moment.clock) < 0) {
      nearest = { moment, obstacles };
    }
    if (goal.areFinal?.(obstacles)) return { ...nearest, stopped: false };
    most ??= mostMoments(start);
    if (looked >= most) return { ...nearest, stopped: true };

    const from = moment;
    judged.set(from.state, (judged.get(from.state) ?? new Set()).add(from.clock));
    const remedied = goal.remedies(from).map((commands) => together(from, commands));
    const inTheWay = [...obstacles, ...remedied.flatMap(({ refused }) => refused)];
    const rules = inTheWay.map(({ rule, weight = 1 }) => `${rule} ${weight}`).join();
    const before = seen.get(from.state) ?? new Map<string, number>();
    if ((before.get(rules) ?? Number.POSITIVE_INFINITY) <= from.clock) continue;
    seen.set(from.state, before.set(rules, from.clock));
    looked++;

    const next = [
      ...remedied.map(({ reached }) => reached),
      ...goal.waits(from, inTheWay).map((way) => from.after(way)),
    ];
    open.push(...next.filter((other): other is Moment => other instanceof Moment && other !== from).reverse());
    open.sort((a, b) => goal.priority?.(b, a) || b.clock - a.clock || b.depth - a.depth);
  }
  return { moment: start, obstacles: [], ...nearest, stopped: false };
}

/** Gives each command that the rules allow. */
export function together(from: Moment, commands: readonly Command[]) {
  let reached = from;
  const refused: Obstacle[] = [];
  for (const command of commands) {
    const next = reached.after(command);
    if (next instanceof Moment) reached = next;
    else refused.push(...next);
  }
  return { reached, refused };
}

/** The next round, and the turn on which something finishes. The fight goes on. */
export function fightingOn({ campaign }: Moment, lastRound: number): Command[] {
  const { combat } = campaign.table;
  if (!combat || combat.round >= lastRound) return [];
  const turns = partyOf(campaign).flatMap(({ undertaking }) =>
    undertaking && "turn" in undertaking.ends ? undertaking.ends.turn - turnsGone(combat) : [],
  );
  return [{ do: "next-round" }, ...turns.map((count) => ({ do: "next-turn", count }))];
}

/** The table's commands that mean something to these casters, and a rest to each moment worth waiting for. */
export function resting(from: Moment, inTheWay: readonly Obstacle[]): Command[] {
  const { engine, campaign, clock } = from;
  const party = actorsOf(campaign).filter(({ creature, counters }) => !creature || counters);
  const reactsTo = (event: "sleep" | "shortRest" | "sceneEnd") =>
    party.some(
      ({ system, counters }) =>
        engine.systems.find(({ id }) => id === system)?.on?.[event] || counters?.some(({ spent }) => spent),
    );
  const moments = [...inTheWay.map(({ until }) => until), ...party.map(({ id }) => engine.nextDue(campaign, id))];
  const hasSceneEffect = party.some(({ effects }) => effects.some(({ ends }) => ends === "scene"));
  const breaks = [
    reactsTo("shortRest") && { do: "short-rest" },
    (reactsTo("sleep") || party.some(({ condition }) => condition === "unconscious")) && { do: "sleep" },
  ];
  return present([
    ...[...new Set(moments)].map((moment = clock) => moment > clock && restFor(moment - clock)),
    stayingActive(from),
    (campaign.table.combat || hasSceneEffect || reactsTo("sceneEnd")) && { do: "end-scene" },
    ...breaks.filter((command) => command && !isMereRest(from, command)),
  ]);
}

/** A game may count active hours toward a recovery of their own, which can fall due as soon as any from rest. */
function stayingActive({ engine, campaign, clock }: Moment): Command | false {
  const dues = partyOf(campaign).flatMap(({ id, name, condition, undertaking }) => {
    const due = condition === "awake" && !undertaking ? engine.nextDue(campaign, id, "active") : undefined;
    return due !== undefined && due <= (engine.nextDue(campaign, id) ?? due) ? { name, due } : [];
  });
  if (dues.length === 0) return false;
  const except = Object.fromEntries(dues.map(({ name }) => [name, "active"]));
  return { ...restFor(Math.min(...dues.map(({ due }) => due)) - clock), except };
}

/** Whether a sleep or a short rest gives nothing but its hours. Those would only multiply the moments to look at. */
function isMereRest(from: Moment, command: Command): boolean {
  const reached = from.after(command);
  if (!(reached instanceof Moment)) return false;
  const rested = from.after(restFor(reached.clock - from.clock));
  return rested instanceof Moment && rested.state === reached.state;
}
