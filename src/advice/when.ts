import { type Campaign, type Caveat, type Command, findActor, type Invalid, type Refusal } from "../engine/index.ts";
import { bounds, type Moment, type Plan, planTo } from "./moment.ts";
import { fightingOn, type Goal, resting, search } from "./search.ts";

/** No way was found. `never`: no waiting or remedy lifts the reasons. `unknown`: the search reached its bound first. */
export interface NoWay {
  readonly status: "never" | "unknown";
  /** What would still be in the way, after any plan that helps. */
  readonly reasons: readonly Refusal[];
  /** The plan that lifts the most of the rules that are in the way now, if any can be lifted. */
  readonly helps?: Plan;
  readonly caveats: readonly Caveat[];
}

/** When a command could first be given. */
export type When =
  | ({
      readonly status: "possible";
      /** The caster must also wait for their turn. */
      readonly onTheirTurn: boolean;
    } & Plan)
  | NoWay;

const isOfTurns = ({ rule }: Refusal) => rule === "table.turn-order";

export function when(now: Moment, command: Command & { readonly caster: string }, whole: Campaign): When | Invalid {
  const { engine } = now;
  const verdict = engine.check(now.campaign, command);
  if (verdict.status === "invalid") return verdict;
  const spell = typeof command.spell === "string" ? command.spell : undefined;
  const { reasons = [], caveats = [] } = verdict.status === "refused" ? verdict : {};
  const system = engine.systems.find(({ id }) => id === findActor(now.campaign.actors, command.caster)?.system);
  let relief: { moment: Moment; obstacles: readonly Refusal[]; lifted: number } | undefined;
  const goal: Goal<Refusal> = {
    obstacles(moment) {
      const later = moment === now ? verdict : engine.check(moment.campaign, command);
      if (later.status === "accepted") return [];
      // What the command names may have gone by then, so it is no nearer than it was.
      if (later.status === "invalid") return reasons;
      const lifted = reasons.filter(({ rule }) => !later.reasons.some((left) => left.rule === rule)).length;
      if (lifted > (relief?.lifted ?? 0)) relief = { moment, obstacles: later.reasons, lifted };
      return later.reasons;
    },
    remedies: ({ campaign }) => engine.remedies(campaign, command.caster, spell).map((remedy) => [remedy]),
    waits: resting,
    areFinal: (refusals) => system?.beyondRemedy?.(refusals) ?? false,
  };
  // Nobody can end a fight at will, so a way within it comes first, even if leaving it would be sooner.
  const { combat } = now.campaign.table;
  const fighting = combat && search(now, { ...goal, waits: (from) => fightingOn(from, combat.round + bounds.rounds) });
  const { moment, obstacles, stopped } = fighting?.obstacles.length === 0 ? fighting : search(now, goal);
  if (obstacles.length > 0) {
    const helps = relief && planTo(relief.moment, whole);
    return { status: stopped ? "unknown" : "never", reasons: relief?.obstacles ?? obstacles, helps, caveats };
  }
  const plan = planTo(moment, whole);
  const real = whole.table.combat?.order && engine.check(whole, command);
  const isWaiting = real?.status === "refused" && (plan.steps.length === 0 || real.reasons.some(isOfTurns));
  return {
    status: "possible",
    onTheirTurn: isWaiting && !plan.afterTheFight,
    ...plan,
    caveats: [...caveats, ...plan.caveats],
  };
}
