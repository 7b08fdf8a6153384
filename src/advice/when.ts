import type { Caveat, Command, Invalid, Refusal } from "../engine/index.ts";
import type { Moment, Plan } from "./moment.ts";
import { search } from "./search.ts";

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
  const { moment, obstacles, stopped } = search<Refusal>(now, {
    obstacles(moment) {
      const later = moment === now ? verdict : engine.check(moment.campaign, command);
      if (later.status === "accepted") return [];
      // What the command names may have gone by then, so it is no nearer than it was.
      return later.status === "refused" ? later.reasons : verdict.status === "refused" ? verdict.reasons : [];
    },
    remedies: ({ campaign }) => engine.remedies(campaign, command.caster, spell).map((remedy) => [remedy]),
  });
  if (obstacles.length > 0) return { status: stopped ? "unknown" : "never", reasons: obstacles, caveats };
  const { plan } = moment;
  return { status: "possible", ...plan, caveats: [...caveats, ...plan.caveats] };
}
