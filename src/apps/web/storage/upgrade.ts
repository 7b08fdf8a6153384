/** It is fetched only once some campaign has failed to read. */
import { migrated, upgradedSubmission, upgradeEntry } from "../../../engine/index.ts";
import { type Replica, stamp, upgrade, upgradedState, upgradeLog } from "../../../session/index.ts";
import { NOWHERE, saveReplica } from "../link/saved-replica.ts";
import { engineOf } from "../systems.ts";
import { type CampaignRow, database } from "./database.ts";
import { onRows } from "./rows.ts";
import { rowOf } from "./snapshot.ts";

/** It belongs inside a transaction, and reads the campaign anew, since another tab may have come first. */
export async function upgradeSaved(id: string): Promise<void> {
  const [row, replica] = await Promise.all([rowOf(id), database.replicaOf({ id })]);
  if (row.shared && replica) return upgradeShared(row, row.shared.token, replica);
  const stored = await database.stateOf(row);
  const campaign = await onRows(row, (storage) => upgradedState(engineOf(stored), storage, stored), { from: 1 });
  if (!campaign) return;
  await keepOriginal(row);
  await onRows(row, (storage) => upgrade(storage, campaign), { from: 1 });
  await database.campaigns.update(id, { entries: row.entries + 1 });
}

/** This serves until the server, which upgrades its own, sends the campaign anew. Pending commands stay pending. */
async function upgradeShared(row: CampaignRow, token: string, replica: Replica): Promise<void> {
  const shown = await database.stateOf(row);
  const engine = engineOf(shown, replica);
  // Pending commands can add or remove a caster, so either of the two states may be the older.
  const campaign = migrated(engine, replica.campaign) ?? (migrated(engine, shown) && replica.campaign);
  if (!campaign) return;
  await keepOriginal(row);
  await onRows(row, upgradeLog, { from: 1 });
  const outbox = replica.outbox.map((sent) => ({ ...sent, submission: upgradedSubmission(sent.submission) }));
  const log = { entries: [upgradeEntry(campaign, stamp())], replaces: false };
  await saveReplica(row, token, { replica: { ...replica, campaign, outbox, at: NOWHERE }, log });
}

async function keepOriginal(row: CampaignRow): Promise<void> {
  const contents = await database.contentsOf(row);
  await database.originals.add({ campaign: row.id, keptAt: new Date().toISOString(), contents });
}
