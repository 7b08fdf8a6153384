import { capitalised } from "../base/index.ts";
import { type Campaign, type Command, type Engine, findAction, findActor } from "../engine/index.ts";
import { uncovered } from "./secrets.ts";

/** What a waiting command would do now, so that the asker and the GM read the same. */
export function commandWords(engine: Engine, campaign: Campaign, command: Command) {
  const caster = command.caster === undefined ? undefined : findActor(campaign.actors, command.caster);
  // A player names what is unidentified by its cover, and the GM has to know what it is.
  const preview = engine.preview(campaign, uncovered(engine, campaign, command));
  const label = findAction(engine.at(campaign).systems, command.do, caster?.system)?.label ?? "A command";
  const { deed, facts, givesUp } = preview.status === "accepted" ? preview : { deed: label, facts: [], givesUp: [] };
  const who = caster?.name ?? command.caster;
  return { caster, words: who === undefined ? capitalised(deed) : `${who}: ${deed}`, facts, givesUp };
}
