/** New campaigns. They need the engine, which the first page does not load. Each resolves to its first address. */
import { baseline, type Campaign, emptyCampaign, partyOf } from "../../../engine/index.ts";
import { exampleCampaign } from "../../../formats/index.ts";
import { paths, within } from "../paths.ts";
import { saveNew, stamp } from "../storage/saved-campaign.ts";
import { registry } from "../systems.ts";

async function begin(name: string, campaign: Campaign): Promise<string> {
  const id = await saveNew(name, campaign, [baseline(campaign, stamp())]);
  const [first] = partyOf(campaign);
  return paths.campaign(id) + (first ? within.caster(first.id) : within.create());
}

export const beginEmpty = (name: string) => begin(name, emptyCampaign());

export const beginExample = async () => begin("The Example", exampleCampaign(await registry.engineFor(registry.all)));
