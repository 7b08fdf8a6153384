import { partyOf } from "../../engine/campaign.ts";
import { castersChanged } from "../../engine/entry.ts";
import { BadInput, type Campaign, type Command, type Decision, type Entry, type Sent } from "../../engine/index.ts";
import { own } from "../../engine/json.ts";
import { unusedName } from "../../engine/names.ts";
import { fairDice } from "../dice.ts";
import { engine } from "../engine.ts";
import { type CampaignRow, casterKey, database, type EntryRow } from "./database.ts";

export interface Snapshot {
  readonly row: CampaignRow;
  readonly campaign: Campaign;
  /** The last entry of the log. */
  readonly latest?: Entry;
}

export class NoSuchCampaign extends BadInput {}

/** `crypto.randomUUID` is missing on plain HTTP. */
export const randomId = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(8)), (byte) => byte.toString(16).padStart(2, "0")).join("");

export const stamp = () => ({ id: randomId(), sentAt: new Date().toISOString() });

/** The state as it is stored, whether or not it can be read. */
export async function storedState({ id, format, table }: CampaignRow) {
  const rows = await database.casters.where("campaign").equals(id).toArray();
  return { format, table, casters: Object.fromEntries(rows.map((row) => [row.id, row.state])) };
}

export async function rowOf(id: string): Promise<CampaignRow> {
  const row = await database.campaigns.get(id);
  if (!row) throw new NoSuchCampaign("This campaign is not in this browser’s storage");
  return row;
}

/** @throws {BadInput} if it is not there, is damaged, or is from a newer version. */
export const readSaved = (id: string): Promise<Snapshot> =>
  database.reading(async () => {
    const row = await rowOf(id);
    const [state, last] = await Promise.all([storedState(row), database.entries.get([id, row.entries])]);
    return { row, campaign: engine.read(state), latest: last?.entry };
  });

/** The entries at these positions, oldest first. */
export const entriesBetween = (id: string, first: number, last: number): Promise<EntryRow[]> =>
  database.entries.where("[campaign+position]").between([id, first], [id, last], true, true).toArray();

export function entryRow(campaign: string, position: number, entry: Entry): EntryRow {
  const casters = castersChanged(entry);
  if (entry.caster !== undefined) casters.add(entry.caster);
  return { campaign, position, entry, about: [...casters].map((caster) => casterKey(campaign, caster)) };
}

/** The engine reads history at once and IndexedDB gives it later, so an undo is tried on ever more of the log. */
async function decideWithHistory({ row, campaign }: Snapshot, sent: Sent, depth = 0): Promise<Decision> {
  const rows = depth === 0 ? [] : await entriesBetween(row.id, row.entries - depth + 1, row.entries);
  let ranOut = false;
  function* history() {
    for (const { entry } of rows.toReversed()) yield entry;
    ranOut = depth < row.entries;
  }
  const decision = engine.decide(campaign, sent, fairDice, history());
  return ranOut ? decideWithHistory({ row, campaign }, sent, Math.max(16, depth * 8)) : decision;
}

export interface PlayOptions extends Pick<Sent, "seen"> {
  /** The waiting command that this one carries on. If another tab has settled that, nothing is played. */
  readonly resumes?: Command;
}

/**
 * Decides a command on the latest state. An accepted one is saved before this resolves, and one that needs a roll
 * is kept as the campaign's `waiting`.
 */
export const playSaved = (id: string, command: Command, { seen, resumes }: PlayOptions = {}) =>
  database.writing(async (): Promise<Decision> => {
    const snapshot = await readSaved(id);
    // Play takes a campaign out of the bin, where another tab may have put it.
    const { waiting, binnedAt, ...row } = snapshot.row;
    if (resumes && JSON.stringify(resumes) !== JSON.stringify(waiting)) {
      return { status: "invalid", problem: { message: "that roll has been made in another tab", path: [] } };
    }
    const sent = { ...stamp(), seen, command };
    const decision = await decideWithHistory(snapshot, sent);
    if (decision.status === "needs-roll") await database.campaigns.put({ ...row, waiting: command });
    if (decision.status !== "accepted") return decision;

    const { campaign, entry } = decision;
    const entries = row.entries + 1;
    await Promise.all([
      database.campaigns.put({ ...row, table: campaign.table, entries, playedAt: sent.sentAt }),
      database.entries.add(entryRow(id, entries, entry)),
      ...[...castersChanged(entry)].map((caster) => {
        const state = own(campaign.casters, caster);
        return state
          ? database.casters.put({ campaign: id, id: caster, state })
          : database.casters.delete([id, caster]);
      }),
    ]);
    return decision;
  });

export const stopWaiting = (id: string) => database.campaigns.update(id, { waiting: undefined });

/** The name, with a number after it if a campaign other than `id` has it. */
export const freeName = async (name: string, id: string): Promise<string> =>
  unusedName(name, await database.campaigns.filter((row) => row.id !== id && typeof row.name === "string").toArray());

/** Always a new campaign, whatever its name. Resolves to its id. */
export const saveNew = (name: string, campaign: Campaign, log: readonly Entry[]): Promise<string> =>
  database.writing(async () => {
    const { id, sentAt: playedAt } = stamp();
    const { format, table } = campaign;
    const row = { id, name: await freeName(name, id), format, table, entries: log.length };
    await database.campaigns.add({ ...row, startedAt: playedAt, playedAt });
    await database.casters.bulkAdd(partyOf(campaign).map((state) => ({ campaign: id, id: state.id, state })));
    await database.entries.bulkAdd(log.map((entry, index) => entryRow(id, index + 1, entry)));
    return id;
  });
