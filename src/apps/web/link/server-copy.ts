import { BadInput } from "../../../engine/index.ts";
import type { CampaignFile } from "../../../formats/index.ts";
import type { CampaignRow } from "../storage/database.ts";
import { registry } from "../systems.ts";
import { serverOf } from "./server.ts";

/**
 * A shared campaign with the whole of its log, as this seat may see it.
 * @throws {ClientError} if the server is out of reach, or refuses.
 */
export async function wholeCampaign({ shared }: CampaignRow): Promise<CampaignFile> {
  if (!shared) throw new BadInput("This campaign is no longer shared");
  const { name, state, log } = await serverOf(shared).exportCampaign();
  return { name, campaign: (await registry.engineFor(state)).read(state), log };
}
