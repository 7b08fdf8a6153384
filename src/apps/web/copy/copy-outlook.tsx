import { createAdviser } from "../../../advice/index.ts";
import { present } from "../../../base/index.ts";
import type { Campaign, Command, Engine } from "../../../engine/index.ts";
import { oddsJson, whenJson } from "../../../formats/index.ts";
import { chatAdvice, chatOdds, refusalText } from "../../../text/index.ts";
import { useCampaign } from "../play/context.ts";
import { ChatCopy } from "./chat-copy.tsx";
import { answerClip } from "./clips.ts";

/** A command's odds or, if it would be refused, why and when it could be given. */
function outlookText(engine: Engine, campaign: Campaign, command: Command): string | undefined {
  const [odds, preview] = [engine.odds(campaign, command), engine.preview(campaign, command)];
  if (odds.status === "invalid" || preview.status !== "accepted") return undefined;
  const title = present([command.caster, preview.deed]).join(": ");
  if (odds.status === "accepted") return chatOdds(title, { ...oddsJson(odds), facts: preview.facts });
  const when = createAdviser(engine, campaign).when(command);
  if (when.status === "invalid") return undefined;
  const { inWords, caveats } = whenJson(campaign, command, when);
  // An answer that finds no way gives the reasons itself.
  const whyNot = when.status === "possible" ? odds.reasons.map((one) => refusalText(one, campaign.table.clock)) : [];
  return chatAdvice(title, { inWords: [...whyNot, inWords].join("\n"), caveats: [...odds.caveats, ...caveats] });
}

export function CopyOutlook({ command, isRefused }: { command: Command; isRefused: boolean }) {
  const { engine, campaign } = useCampaign();
  const clip = () => answerClip(campaign, command, (view) => outlookText(engine, view, command));
  return <ChatCopy name={isRefused ? "why not, and when" : "the odds"} clip={clip} />;
}
