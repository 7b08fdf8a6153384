import { type Caster, partyOf } from "../engine/campaign.ts";
import type { Command } from "../engine/index.ts";
import { bounds } from "./limits.ts";
import { Moment, restFor } from "./moment.ts";

/** Something that stands between a moment and a goal. */
export interface Obstacle {
  readonly rule: string;
  readonly until?: number;
}

export interface Goal<Kind extends Obstacle> {
  /** None when the goal is met. */
  obstacles(moment: Moment): readonly Kind[];
  /** The casters' own ways on. The commands of one way are given together, each if the rules allow it. */
  remedies(moment: Moment): readonly (readonly Command[])[];
}

/** The moment with the fewest obstacles, and the earliest of those. */
export interface Nearest<Kind extends Obstacle> {
  readonly moment: Moment;
  readonly obstacles: readonly Kind[];
  /** The search reached its bound, so a nearer moment may exist. */
  readonly stopped: boolean;
}

/**
 * Looks at what could follow, earliest first, until the goal is met or nothing new can happen. A moment is not new
 * if an earlier one had the same casters and the same obstacles, since they could have waited for it.
 */
export function search<Kind extends Obstacle>(start: Moment, goal: Goal<Kind>): Nearest<Kind> {
  const open = [start];
  /** By state, each list of the rules in the way. A state is long, so it is not joined into a longer key. */
  const seen = new Map<string, Set<string>>();
  let looked = 0;
  let nearest: Omit<Nearest<Kind>, "stopped"> | undefined;
  for (let moment = open.pop(); moment; moment = open.pop()) {
    const obstacles = goal.obstacles(moment);
    if (obstacles.length === 0) return { moment, obstacles, stopped: false };
    if (!nearest || obstacles.length < nearest.obstacles.length) nearest = { moment, obstacles };
    if (looked >= bounds.moments) return { ...nearest, stopped: true };

    const from = moment;
    const remedied = goal.remedies(from).map((commands) => together(from, commands));
    const inTheWay = [...obstacles, ...remedied.flatMap(({ refused }) => refused)];
    const rules = inTheWay.map(({ rule }) => rule).join();
    const before = seen.get(from.state) ?? new Set();
    if (before.has(rules)) continue;
    seen.set(from.state, before.add(rules));
    looked++;

    const next = [
      ...remedied.map(({ reached }) => reached),
      ...waysToWait(from, inTheWay).map((way) => from.after(way)),
    ];
    open.push(...next.filter((other): other is Moment => other instanceof Moment && other !== from).reverse());
    open.sort((a, b) => b.clock - a.clock || b.depth - a.depth);
  }
  return { moment: start, obstacles: [], ...nearest, stopped: false };
}

function together(from: Moment, commands: readonly Command[]) {
  let reached = from;
  const refused: Obstacle[] = [];
  for (const command of commands) {
    const next = reached.after(command);
    if (next instanceof Moment) reached = next;
    else refused.push(...next);
  }
  return { reached, refused };
}

/** The table's commands that mean something to these casters, and a rest to each moment worth waiting for. */
function waysToWait({ engine, campaign, clock }: Moment, inTheWay: readonly Obstacle[]): Command[] {
  const party = partyOf(campaign);
  const systemOf = (caster: Caster) => engine.systems.find(({ id }) => id === caster.system);
  const reactsTo = (event: "sleep" | "shortRest" | "sceneEnd") => party.some((caster) => systemOf(caster)?.on?.[event]);
  const moments = [...inTheWay.map(({ until }) => until), ...party.map(({ id }) => engine.nextDue(campaign, id))];
  const inCombat = campaign.table.combat !== null;
  const hasSceneEffect = party.some(({ effects }) => effects.some(({ ends }) => ends === "scene"));
  return [
    inCombat && { do: "next-round" },
    inCombat && party.some(({ undertaking }) => undertaking) && { do: "next-turn" },
    ...[...new Set(moments)].map((moment = clock) => moment > clock && restFor(moment - clock)),
    (inCombat || hasSceneEffect || reactsTo("sceneEnd")) && { do: "end-scene" },
    reactsTo("shortRest") && { do: "short-rest" },
    (reactsTo("sleep") || party.some(({ condition }) => condition === "unconscious")) && { do: "sleep" },
  ].flatMap((command) => command || []);
}
