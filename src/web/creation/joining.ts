import { partyOf } from "../../engine/campaign.ts";
import type { Campaign } from "../../engine/index.ts";
import type { Verdict } from "../../sync/judge.ts";
import { within } from "../paths.ts";
import { useTable } from "../table/context.ts";

/** Brings casters into the party, and opens the sheet of one who came alone. */
export function useJoining(): (casters: readonly unknown[]) => Promise<Verdict | undefined> {
  const { send } = useTable();
  return (casters) => {
    function leadsTo(campaign: Campaign) {
      const newest = partyOf(campaign).at(-1);
      return newest && casters.length === 1 ? within.caster(newest.id) : within.party;
    }
    return send({ do: "add", casters }, { inForm: true, leadsTo });
  };
}
