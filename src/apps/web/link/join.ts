import { own } from "../../../base/index.ts";
import type { Campaign, Entry } from "../../../engine/index.ts";
import { entryId, isOpen, joined, type Outgoing } from "../../../session/index.ts";
import { type CampaignRow, database } from "../storage/database.ts";
import { stamp } from "../storage/saved-campaign.ts";
import { engineOf } from "../systems.ts";
import { readShared, saveReplica } from "./saved-replica.ts";
import { checkLink, introduce } from "./server.ts";

function newRow(name: string): CampaignRow {
  const { id, sentAt } = stamp();
  return { id, name, entries: 0, startedAt: sentAt, playedAt: sentAt };
}

const LINK_ENDED = { status: "late", why: "Its link has ended since." } as const;

/** If an ended seat was at this same campaign, moves it to the bin and gives its commands that never arrived. */
async function takeOver(id: string, campaign: Campaign, log: readonly Entry[]): Promise<Outgoing[]> {
  const { row, token, replica } = await readShared(id);
  if (!Object.keys(replica.campaign.actors).some((actor) => own(campaign.actors, actor))) return [];
  await saveReplica({ ...row, binnedAt: stamp().sentAt }, token, { replica: { ...replica, outbox: [] } });
  return replica.outbox
    .filter(({ submission }) => !log.some((entry) => entry.id === entryId(replica.seating.seat, submission.key)))
    .map((outgoing) => (isOpen(outgoing) ? { ...outgoing, answer: LINK_ENDED } : outgoing));
}

/**
 * Takes the seat of a join link, and resolves to the campaign's id on this device. A seat that is here already keeps
 * its row and its pending commands.
 * @throws {BadInput} if the link is no good, and a `ClientError` if the server is out of reach.
 */
export async function joinTable(token: string): Promise<string> {
  const known = await database.campaigns.filter((row) => row.shared?.token === token && !row.binnedAt).first();
  if (known) return known.id;
  const { seating, snapshot } = await introduce(token, { partial: true });
  const isThisSeat = ({ shared }: CampaignRow) =>
    shared?.seating.campaign.id === seating.campaign.id && shared.seating.seat.id === seating.seat.id;
  const ended: string[] = [];
  for (const row of await database.campaigns.filter(({ binnedAt }) => !binnedAt).toArray()) {
    if (!isThisSeat(row) && (await checkLink(row))) ended.push(row.id);
  }
  return database.writing(async () => {
    const seated = await database.campaigns.filter(isThisSeat).first();
    if (seated) {
      const { replica } = await readShared(seated.id);
      await saveReplica({ ...seated, binnedAt: undefined }, token, { replica: { ...replica, seating } });
      return seated.id;
    }
    const row = newRow(seating.campaign.name);
    const { replica, log } = joined(engineOf(snapshot.campaign), seating, snapshot);
    const outbox: Outgoing[] = [];
    for (const id of seating.seat.role === "spectator" ? [] : ended) {
      outbox.push(...(await takeOver(id, replica.campaign, snapshot.log)));
    }
    await saveReplica(row, token, { replica: { ...replica, outbox }, log });
    return row.id;
  });
}
