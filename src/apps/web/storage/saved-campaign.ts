import { BadInput, type Campaign, type Command, type Decision, type Entry, type Sent } from "../../../engine/index.ts";
import {
  asThrown,
  partsChanged,
  play,
  RECENT,
  replaceState,
  type Submission,
  snapshotOf,
  stamp,
  writeContents,
} from "../../../session/index.ts";
import { fairDice } from "../dice.ts";
import { engineOf } from "../systems.ts";
import { type CampaignRow, database } from "./database.ts";
import { entriesBetween, onRows } from "./rows.ts";
import { freeName } from "./shelf.ts";
import { announce, knownState, readSnapshot } from "./snapshot.ts";

export { stamp } from "../../../session/index.ts";
export { entriesBetween, entryRow } from "./rows.ts";

export interface PlayOptions extends Pick<Sent, "seen"> {
  /** The waiting command that this one carries on. If another tab has settled that, nothing is played. */
  readonly resumes?: Command;
  /** What the program's dice showed when the command was first made. */
  readonly thrown?: Submission["thrown"];
  /** The key that the command had then. */
  readonly again?: string;
}

const firstKey = (id: string) => id.slice(id.lastIndexOf("-") + 1);

/** The id of a command that is given again ends with its first key, so that any device can find it in the log. */
export function stampFor(again?: string) {
  const { id, sentAt } = stamp();
  return { id: again === undefined ? id : `${id}-${firstKey(again)}`, sentAt };
}

/** Whether the recent log holds the command that was made with this key, whoever sent it in the end. */
export async function isLogged({ id, entries }: CampaignRow, key: string): Promise<boolean> {
  const recent = await entriesBetween(id, entries - RECENT + 1, entries);
  return recent.some(({ entry }) => firstKey(entry.id) === firstKey(key));
}

/**
 * Decides a command on the latest state. An accepted one is saved before this resolves, and one that needs a roll
 * is kept as the campaign's `waiting`.
 */
export async function playSaved(
  id: string,
  command: Command,
  { seen, resumes, thrown, again }: PlayOptions = {},
): Promise<Decision> {
  const { decision, saved } = await database.writing(async () => {
    const snapshot = await readSnapshot(id);
    // Play takes a campaign out of the bin, where another tab may have put it.
    const { waiting, binnedAt, ...row } = snapshot.row;
    if (isSettled(resumes, waiting)) return { decision: ROLLED_ELSEWHERE };
    if (row.shared) throw new BadInput("This campaign has just been shared, in another tab");
    const sent = { ...stampFor(again), seen, command };
    const { campaign } = snapshot;
    const played = { ...row, entries: row.entries + 1, playedAt: sent.sentAt };
    function alongside({ status }: Decision) {
      if (status === "needs-roll") return database.campaigns.put({ ...row, waiting: command });
      return status === "accepted" && database.campaigns.put(played);
    }
    // An undo may bring back a caster whose system only the log names.
    const decision = await onRows(
      row,
      (storage, entriesRead) =>
        play(
          engineOf(campaign, sent, entriesRead),
          storage,
          snapshotOf(storage, campaign),
          sent,
          asThrown(thrown, fairDice),
        ),
      { alongside },
    );
    if (decision.status !== "accepted") return { decision };
    return { decision, saved: { row: played, campaign: decision.campaign, latest: decision.entry } };
  });
  if (saved) announce(saved);
  return decision;
}

export const isSettled = (resumes?: Command, waiting?: Command): boolean =>
  resumes !== undefined && JSON.stringify(resumes) !== JSON.stringify(waiting);

export const ROLLED_ELSEWHERE: Decision = {
  status: "invalid",
  problem: { message: "that roll has been made in another tab", path: [] },
};

export const stopWaiting = (id: string) => database.change(id, { waiting: undefined });

/** Writes a state in the place of the row's own. If this tab knows that one, only what differs is written. */
export async function writeState(before: CampaignRow, campaign: Campaign): Promise<CampaignRow> {
  const known = knownState(await database.campaigns.get(before.id));
  const row = { ...before, revision: (before.revision ?? 0) + 1 };
  await database.campaigns.put(row);
  await onRows(row, (storage) =>
    known ? storage.putParts(partsChanged(known, campaign)) : replaceState(storage, campaign),
  );
  return row;
}

/** Always a new campaign, whatever its name. Resolves to its id. */
export const saveNew = (name: string, campaign: Campaign, log: readonly Entry[]): Promise<string> =>
  database.writing(async () => {
    const { id, sentAt: playedAt } = stamp();
    const row = { id, name: await freeName(name, id), entries: log.length, startedAt: playedAt, playedAt };
    await database.campaigns.add(row);
    await onRows(row, (storage) => writeContents(storage, { campaign, log }));
    return id;
  });
