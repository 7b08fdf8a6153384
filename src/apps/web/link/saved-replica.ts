import { isSame } from "../../../base/index.ts";
import { BadInput, type Command, type Entry } from "../../../engine/index.ts";
import {
  asThrown,
  type Cursor,
  completed,
  dismissed,
  entryId,
  propose,
  RECENT,
  type Received,
  type Replica,
  receive,
  type Seat,
  type ServerMessage,
  shown,
  type Verdict,
} from "../../../session/index.ts";
import { fairDice } from "../dice.ts";
import { type CampaignRow, database } from "../storage/database.ts";
import {
  entriesBetween,
  entryRow,
  isSettled,
  type PlayOptions,
  ROLLED_ELSEWHERE,
  stampFor,
  writeState,
} from "../storage/saved-campaign.ts";
import { announce, rowOf, type Snapshot } from "../storage/snapshot.ts";
import { engineOf } from "../systems.ts";

/** What is stored with one revision of a shared campaign's row. */
interface Stored {
  readonly row: CampaignRow;
  readonly replica: Replica;
  /** The end of the confirmed log, newest first. */
  readonly history?: readonly Entry[];
}

/** The last that this tab read or committed. Until there is a new revision, it need not be read again. */
let known: Stored | undefined;

const knownWith = ({ id, revision }: CampaignRow) =>
  known?.row.id === id && known.row.revision === revision ? known : undefined;

async function readReplica(row: CampaignRow): Promise<Replica | undefined> {
  const stored = await database.replicaOf(row);
  known = stored && { row, replica: { ...stored, campaign: engineOf(stored).read(stored.campaign) } };
  return known?.replica;
}

export async function readShared(id: string): Promise<{ row: CampaignRow; token: string; replica: Replica }> {
  const row = await rowOf(id);
  const replica = row.shared && (knownWith(row)?.replica ?? (await readReplica(row)));
  if (!row.shared || !replica) throw new BadInput("This campaign is no longer shared");
  return { row, token: row.shared.token, replica };
}

/** How many of a row's entries the server has confirmed. The pending ones follow them. */
const confirmedIn = (row: CampaignRow): number => row.entries - (row.shared?.foreseen.length ?? 0);

/** The latest entries that the server has confirmed, newest first. */
async function historyOf(row: CampaignRow): Promise<readonly Entry[]> {
  const [history, last] = [knownWith(row)?.history, confirmedIn(row)];
  return history ?? (await entriesBetween(row.id, last - RECENT + 1, last)).map(({ entry }) => entry).reverse();
}

/** Writes these entries after the first `kept`, in the place of whatever followed those. */
async function writeLog(id: string, kept: number, entries: readonly Entry[]): Promise<number> {
  await database.entries
    .where("[campaign+position]")
    .between([id, kept + 1], [id, Number.MAX_SAFE_INTEGER])
    .delete();
  await database.entries.bulkAdd(entries.map((entry, index) => entryRow(id, kept + index + 1, entry)));
  return kept + entries.length;
}

function latestBy(seat: Seat, history: readonly Entry[]): Entry | undefined {
  const own = history.find(({ id }) => id.startsWith(entryId(seat, "")));
  return own && history.some(({ undoes }) => undoes === own.id) ? undefined : own;
}

type Saved = Snapshot & Stored;

/** For once the transaction has been committed. */
function show({ row, campaign, latest, replica, history }: Saved): void {
  known = { row, replica, history };
  announce({ row, campaign, latest });
}

/**
 * Keeps a replica, and writes what it shows where a solo campaign would be, so that every screen reads both alike.
 * It belongs inside a transaction.
 */
export async function saveReplica(row: CampaignRow, token: string, { replica, log }: Received): Promise<Saved> {
  const { id } = row;
  const { seating, outbox, news, isPartial } = replica;
  const { entries: added = [], replaces } = log ?? {};
  const history = [...added.toReversed(), ...(replaces ? [] : await historyOf(row))].slice(0, RECENT);
  const confirmed = await writeLog(id, replaces ? 0 : confirmedIn(row), added);
  const { campaign, pending } = shown(engineOf(replica), replica, history);
  const entries = await writeLog(id, confirmed, pending);
  const recent = [...pending.toReversed(), ...history];
  const shared = {
    token,
    seating,
    outbox,
    news,
    isPartial,
    foreseen: pending.map((entry) => entry.id),
    own: latestBy(seating.seat, recent),
  };
  await database.putReplica(row, replica, campaign);
  const written = await writeState({ ...row, entries, shared }, campaign);
  return { row: written, campaign, latest: recent[0], replica, history };
}

/** Two tabs hear the same messages, so a change starts from what is stored, and one that changes nothing is not written. */
async function changeReplica(
  id: string,
  change: (replica: Replica, row: CampaignRow) => Received | Promise<Received>,
): Promise<Received> {
  const { received, saved } = await database.writing(async () => {
    const { row, token, replica } = await readShared(id);
    const received = await change(replica, row);
    if (!received.log && isSame(replica, received.replica)) return { received };
    return { received, saved: await saveReplica(row, token, received) };
  });
  if (saved) show(saved);
  return received;
}

/** Where a device stands when an update does not fit its state. The server answers with the campaign anew. */
export const NOWHERE: Cursor = { position: 1, id: "" };

export const takeIn = (id: string, message: ServerMessage): Promise<Received> =>
  changeReplica(id, (before) => {
    try {
      return receive(engineOf(before, message.type === "snapshot" && message.campaign), before, message);
    } catch (error) {
      if (!(error instanceof BadInput) || message.type !== "update") throw error;
      return { replica: { ...before, at: NOWHERE }, behind: true };
    }
  });

export const complete = (id: string, whole: Extract<ServerMessage, { type: "snapshot" }>): Promise<Received> =>
  changeReplica(id, async (before, row) => {
    const log = (await entriesBetween(id, 1, confirmedIn(row))).map(({ entry }) => entry);
    return completed(engineOf(before, whole.campaign), before, whole, log);
  });

export const dismiss = (id: string, key: string) =>
  changeReplica(id, (before) => ({ replica: dismissed(before, key) }));

/** As `playSaved`, but the command goes into the outbox. The link finds it there, so it is never sent unsaved. */
export async function playShared(
  id: string,
  command: Command,
  { resumes, thrown, again }: PlayOptions,
): Promise<Verdict> {
  const { verdict, saved } = await database.writing(async () => {
    const before = await readShared(id);
    const { waiting, binnedAt, ...row } = before.row;
    if (isSettled(resumes, waiting)) return { verdict: ROLLED_ELSEWHERE };
    const { id: key, sentAt } = stampFor(again);
    const history = await historyOf(row);
    const engine = engineOf(before.replica, command);
    const { replica, verdict } = propose(
      engine,
      before.replica,
      history,
      { key, sentAt, command },
      asThrown(thrown, fairDice),
    );
    if (verdict.status === "needs-roll") await database.campaigns.put({ ...row, waiting: command });
    if (replica === before.replica) return { verdict };
    const played = { ...row, playedAt: sentAt, sent: (row.sent ?? 0) + 1 };
    return { verdict, saved: await saveReplica(played, before.token, { replica }) };
  });
  if (saved) show(saved);
  return verdict;
}
