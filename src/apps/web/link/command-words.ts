import { useMemo } from "react";
import type { Command } from "../../../engine/index.ts";
import { commandWords } from "../../../session/index.ts";
import { useCampaign } from "../play/context.ts";

export function useCommandWords(command: Command) {
  const { engine, campaign } = useCampaign();
  return useMemo(() => commandWords(engine, campaign, command), [engine, campaign, command]);
}
