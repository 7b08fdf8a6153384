import { baseline } from "../../engine/entry.ts";
import { writeCampaignFile } from "../../formats/campaign-file.ts";
import { database } from "./database.ts";
import { entriesBetween, stamp } from "./saved-campaign.ts";
import { rowOf, type Snapshot, storedState } from "./snapshot.ts";

interface Backup {
  readonly file: File;
  readonly entries: number;
}

function fileOf(content: Parameters<typeof writeCampaignFile>[0]): File {
  const stem = content.name.replace(/[^\p{L}\p{M}\p{N}]+/gu, " ").trim() || "Campaign";
  // Swedish dates are ISO's, in local time.
  const name = `${[...stem].slice(0, 50).join("")} ${new Date().toLocaleDateString("sv")}.json`;
  return new File([...writeCampaignFile(content)], name, { type: "application/json" });
}

/** A device holds only the end of a shared campaign's log, so that backup comes from the server. */
export async function readBackup(id: string): Promise<Backup> {
  const row = await rowOf(id);
  if (!row.shared) return storedBackup(id);
  const whole = await (await import("../link/server-copy.ts")).wholeCampaign(row);
  return { file: fileOf(whole), entries: whole.log.length };
}

/** The campaign as it is stored, unchecked, so that one that will not open can still leave the device. */
const storedBackup = (id: string): Promise<Backup> =>
  database.reading(async () => {
    const row = await rowOf(id);
    const [campaign, rows] = await Promise.all([storedState(row), entriesBetween(id, 0, Number.MAX_SAFE_INTEGER)]);
    const log = rows.map(({ entry }) => entry);
    return { file: fileOf({ name: String(row.name), campaign, log }), entries: log.length };
  });

/** What the screen still holds, for when the log cannot be had: every sheet, under a log that begins anew. */
export const rescueFile = ({ row, campaign }: Snapshot): File =>
  fileOf({ name: row.name, campaign, log: [baseline(campaign, stamp(), "The campaign is rescued, without its log.")] });

export const noteBackup = (id: string, entries: number) =>
  database.campaigns.update(id, { backedUp: { at: new Date().toISOString(), entries } });
