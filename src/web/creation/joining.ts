import { useLocation } from "wouter";
import { partyOf } from "../../engine/campaign.ts";
import type { Decision } from "../../engine/index.ts";
import { within } from "../paths.ts";
import { useTable } from "../table/context.ts";

/** Brings casters into the party, and opens the sheet of one who came alone. */
export function useJoining(): (casters: readonly unknown[]) => Promise<Decision | undefined> {
  const { send } = useTable();
  const [, navigate] = useLocation();
  return async (casters) => {
    const decision = await send({ do: "add", casters }, { inForm: true });
    if (decision?.status !== "accepted") return decision;
    const newest = partyOf(decision.campaign).at(-1);
    navigate(newest && casters.length === 1 ? within.caster(newest.id) : within.party);
    return decision;
  };
}
