import * as z from "zod";
import { unusedName } from "../../../base/index.ts";
import { BadInput, type Campaign, campaignSchema } from "../../../engine/index.ts";
import { type CampaignRow, database } from "./database.ts";

export interface Shelved {
  readonly row: CampaignRow;
  /** Absent if it will not open. Its sheets are not checked, since that would fetch their systems. */
  readonly campaign?: Campaign;
}

/** What the shelf shows of a row. One damaged row must not hide the others. */
const label = z.object({
  name: z.string().catch("Unnamed campaign"),
  playedAt: z.iso.datetime().catch(new Date(0).toISOString()),
});

async function shelved(stored: CampaignRow): Promise<Shelved> {
  const row = { ...stored, ...label.parse(stored) };
  return { row, campaign: campaignSchema.safeParse(await database.stateOf(row)).data };
}

/** Every campaign, those in the bin too, with the last played first. */
export const readShelf = (): Promise<Shelved[]> =>
  database.reading(async () => {
    const all = await Promise.all((await database.campaigns.toArray()).map(shelved));
    return all.sort((a, b) => b.row.playedAt.localeCompare(a.row.playedAt));
  });

/** Upgrades the campaigns that the shelf could not show. One with only older sheets waits until it is opened. */
export async function upgradeShelf(): Promise<void> {
  for (const { row, campaign } of await readShelf()) {
    if (!campaign) await (await import("./snapshot.ts")).bringUpToDate(row.id);
  }
}

/** The name, with a number after it if a campaign other than `id` has it. */
export const freeName = async (name: string, id: string): Promise<string> =>
  unusedName(name, await database.campaigns.filter((row) => row.id !== id && typeof row.name === "string").toArray());

export const rename = (id: string, name: string) =>
  database.writing(async () => database.campaigns.update(id, { name: await freeName(name, id) }));

export const moveToBin = (id: string) => database.change(id, { binnedAt: new Date().toISOString() });

export const restore = (id: string) => database.change(id, { binnedAt: undefined });

/** @throws {BadInput} if another tab has taken it out of the bin. */
export const deleteForGood = (id: string) =>
  database.writing(async () => {
    const row = await database.campaigns.get(id);
    if (row && !row.binnedAt) throw new BadInput("it is no longer in the bin, so it was kept");
    await Promise.all([
      database.campaigns.delete(id),
      database.replicas.delete(id),
      database.backupFiles.delete(id),
      database.webhooks.delete(id),
      database.parts.where("campaign").equals(id).delete(),
      database.entries.where("campaign").equals(id).delete(),
      database.originals.where("campaign").equals(id).delete(),
    ]);
  });
