import type { Caveat, Command, Invalid, Refusal } from "../engine/index.ts";
import { bounds } from "./limits.ts";
import type { Moment, Plan } from "./moment.ts";
import { type Goal, search } from "./search.ts";
import { fightingOn, resting } from "./waits.ts";

/** When a command could first be given. */
export type When =
  | ({ readonly status: "possible" } & Plan)
  /** `never`: no waiting or remedy lifts the reasons. `unknown`: the search reached its bound first. */
  | { readonly status: "never" | "unknown"; readonly reasons: readonly Refusal[]; readonly caveats: readonly Caveat[] };

export function when(now: Moment, command: Command & { readonly caster: string }): When | Invalid {
  const { engine } = now;
  const verdict = engine.check(now.campaign, command);
  if (verdict.status === "invalid") return verdict;
  const spell = typeof command.spell === "string" ? command.spell : undefined;
  const caveats = verdict.status === "refused" ? verdict.caveats : [];
  const goal: Goal<Refusal> = {
    obstacles(moment) {
      const later = moment === now ? verdict : engine.check(moment.campaign, command);
      if (later.status === "accepted") return [];
      // What the command names may have gone by then, so it is no nearer than it was.
      return later.status === "refused" ? later.reasons : verdict.status === "refused" ? verdict.reasons : [];
    },
    remedies: ({ campaign }) => engine.remedies(campaign, command.caster, spell).map((remedy) => [remedy]),
    waits: resting,
  };
  // Nobody can end a fight at will, so a way within it comes first, even if leaving it would be sooner.
  const { combat } = now.campaign.table;
  const fighting = combat && search(now, { ...goal, waits: (from) => fightingOn(from, combat.round + bounds.rounds) });
  const { moment, obstacles, stopped } = fighting?.obstacles.length === 0 ? fighting : search(now, goal);
  if (obstacles.length > 0) return { status: stopped ? "unknown" : "never", reasons: obstacles, caveats };
  const { plan } = moment;
  return { status: "possible", ...plan, caveats: [...caveats, ...plan.caveats] };
}
