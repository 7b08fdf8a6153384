import { liveQuery } from "dexie";
import { isSame } from "../../../base/index.ts";
import { BadInput, type Campaign, type Entry } from "../../../engine/index.ts";
import { engineOf } from "../systems.ts";
import { type CampaignRow, database, NoSuchCampaign } from "./database.ts";
import { entriesBetween } from "./rows.ts";

export interface Snapshot {
  readonly row: CampaignRow;
  readonly campaign: Campaign;
  /** The last entry of the log. */
  readonly latest?: Entry;
}

export async function rowOf(id: string): Promise<CampaignRow> {
  const row = await database.campaigns.get(id);
  if (!row) throw new NoSuchCampaign("This campaign is not in this browser’s storage");
  return row;
}

/** The last that this tab read or saved. Until there is a new entry or revision, its state need not be read again. */
let known: Snapshot | undefined;

/** The state that is stored with this row, if this tab has it in memory. */
export const knownState = (row?: CampaignRow): Campaign | undefined =>
  known?.row.id === row?.id && known?.row.entries === row?.entries && known?.row.revision === row?.revision
    ? known?.campaign
    : undefined;

/** @throws {BadInput} if it is not there, is damaged, or is in another format. */
export async function readSnapshot(id: string): Promise<Snapshot> {
  const row = await rowOf(id);
  if (!known || !knownState(row)) {
    const [state, [last]] = await Promise.all([database.stateOf(row), entriesBetween(id, row.entries, row.entries)]);
    known = { row, campaign: engineOf(state).read(state), latest: last?.entry };
  } else if (!isSame(known.row, row)) {
    known = { ...known, row };
  }
  return known;
}

const watchers = new Set<(snapshot: Snapshot) => void>();

/** Shows what this tab has just committed, without waiting to read it back. */
export function announce(snapshot: Snapshot): void {
  known = snapshot;
  for (const watcher of watchers) watcher(snapshot);
}

/** Why a campaign was left in an older format, by its id. */
export const notUpgraded = new Map<string, unknown>();

/** Upgrades a campaign if it is in an older format. One that fails is left as it was. */
export async function bringUpToDate(id: string): Promise<void> {
  try {
    const { upgradeSaved } = await import("./upgrade.ts");
    await database.writing(() => upgradeSaved(id));
  } catch (error) {
    if (!(error instanceof NoSuchCampaign)) notUpgraded.set(id, error);
  }
}

/** Follows a campaign through what any tab does to it, until the function that is returned is called. */
export function watch(id: string, onSnapshot: (snapshot: Snapshot) => void, onError: (error: unknown) => void) {
  const watcher = (snapshot: Snapshot) => snapshot.row.id === id && onSnapshot(snapshot);
  const read = () => database.reading(() => readSnapshot(id));
  let subscription = liveQuery(read).subscribe(onSnapshot, async (error) => {
    // What is in an older format does not read, so nothing is spent on looking for that until a reading fails.
    if (!(error instanceof BadInput)) return onError(error);
    subscription.unsubscribe();
    await bringUpToDate(id);
    if (!watchers.has(watcher)) return;
    subscription = liveQuery(read).subscribe(onSnapshot, (error) => onError(notUpgraded.get(id) ?? error));
  });
  watchers.add(watcher);
  return () => {
    subscription.unsubscribe();
    watchers.delete(watcher);
  };
}
