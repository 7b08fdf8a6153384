import { isSame, limits, unusedName } from "../../../base/index.ts";
import { BadInput, type Entry } from "../../../engine/index.ts";
import { joinTable } from "../link/join.ts";
import { checkLink, serverAs, serverOf } from "../link/server.ts";
import { wholeCampaign } from "../link/server-copy.ts";
import type { Shared } from "../play/context.ts";
import { readBackup } from "../storage/backup.ts";
import { database, pendingIn } from "../storage/database.ts";
import { saveNew } from "../storage/saved-campaign.ts";
import { deleteForGood, moveToBin, rename, restore } from "../storage/shelf.ts";
import { rowOf } from "../storage/snapshot.ts";
import { handOver, noteLeftBehind } from "../webhook/moving.ts";

const BEFORE = ", before sharing";

/**
 * Moves a solo campaign to the server, and resolves to the id of this device's seat there, the GM's.
 * The solo copy goes last, and only as far as the bin, so whatever another tab plays meanwhile is kept too.
 */
export async function share(key: string, id: string): Promise<string> {
  const [{ name }, { file }] = await Promise.all([rowOf(id), readBackup(id)]);
  const { token } = await serverAs(key).createCampaign(file);
  const seated = await joinTable(token);
  await handOver(id, await rowOf(seated));
  await rename(id, `${name.slice(0, limits.name / 2)}${BEFORE}`);
  await moveToBin(id);
  return seated;
}

/** Opens one of the server's campaigns in the GM's seat that this browser holds there, or else in a new one. */
export async function openAsGm(key: string, campaign: number): Promise<string> {
  const server = serverAs(key, campaign);
  for (const { shared } of await database.campaigns.toArray()) {
    if (shared?.seating.campaign.id !== campaign || shared.seating.seat.role !== "gm") continue;
    // Its link may have been replaced, or be for another data folder that was once served here.
    if (
      await serverOf(shared)
        .me()
        .catch(() => false)
    )
      return joinTable(shared.token);
  }
  const { seats } = await server.listSeats();
  const { token } = await server.invite({ name: unusedName("GM", seats), role: "gm" });
  return joinTable(token);
}

/** The ids of the solo campaigns in the bin that hold nothing but the beginning of this log. */
async function earlierCopies(log: readonly Entry[]): Promise<string[]> {
  const copies: string[] = [];
  for (const { id, entries, binnedAt, shared } of await database.campaigns.toArray()) {
    const last = binnedAt && !shared ? await database.entries.get([id, entries]) : undefined;
    if (last && isSame(last.entry, log[entries - 1])) copies.push(id);
  }
  return copies;
}

/**
 * Makes a shared campaign solo again, and resolves to its id. The copy is safely stored, in the bin, before the server
 * ends the links, which it does all at once and only if nobody has played since. So a failure changes nothing.
 */
export async function takeBack(id: string, shared: Shared): Promise<string> {
  if (pendingIn(shared) > 0) throw new BadInput("Wait until this device has sent all its commands");
  const row = await rowOf(id);
  const { name, campaign, log } = await wholeCampaign(row);
  const stale = await earlierCopies(log);
  const solo = await database.writing(async () => {
    const solo = await saveNew(name, campaign, log);
    await moveToBin(solo);
    return solo;
  });
  try {
    await noteLeftBehind(solo, row);
    await serverOf(shared).takeBack({ last: log.at(-1)?.id ?? "" });
  } catch (error) {
    // It may be only the answer that was lost.
    if (!(await checkLink(row))) {
      await deleteForGood(solo);
      throw error;
    }
  }
  await database.writing(async () => {
    // Another tab may have given a command meanwhile, which its card then offers to save.
    const { shared: left } = await rowOf(id);
    if (left && pendingIn(left) === 0) await moveToBin(id).then(() => deleteForGood(id));
    for (const copy of stale) await deleteForGood(copy);
    await rename(solo, name);
    await restore(solo);
  });
  return solo;
}
