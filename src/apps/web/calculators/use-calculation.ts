import { useMemo } from "react";
import type { Fields } from "../../../base/index.ts";
import { useJob } from "../jobs/use-job.ts";
import { useCampaign } from "../play/context.ts";

/** A calculator's answer in the open campaign, worked out in the background. */
export function useCalculation(system: string, calculator: string, fields: Fields) {
  const { campaign } = useCampaign();
  const question = useMemo(
    () => ({ campaign, system, calculator, fields }),
    [campaign, system, calculator, JSON.stringify(fields)],
  );
  return useJob("calculate", question);
}
