/** One campaign's state and log in IndexedDB, as the session layer reads and writes them. */
import { actorsChanged, type Entry } from "../../../engine/index.ts";
import { type CampaignStorage, entryOrLine } from "../../../session/index.ts";
import { type CampaignRow, casterKey, database, type EntryRow } from "./database.ts";

const storedBetween = (id: string, first: number, last: number) =>
  database.entries.where("[campaign+position]").between([id, first], [id, last], true, true).toArray();

/** What stands at each of these positions, unchecked. */
export async function storedLog(id: string, first: number, last: number): Promise<unknown[]> {
  const log: unknown[] = Array.from({ length: last - first + 1 });
  for (const { position, entry } of await storedBetween(id, first, last)) log[position - first] = entry;
  return log;
}

/** The entries at these positions, oldest first. A damaged one is a line that says so. */
export async function entriesBetween(id: string, first: number, last: number): Promise<EntryRow[]> {
  let clock = 0;
  return (await storedBetween(id, first, last)).map((row) => {
    const entry = entryOrLine(row.entry, row.position, clock);
    clock = entry.clock;
    return { ...row, entry };
  });
}

export function entryRow(campaign: string, position: number, entry: Entry): EntryRow {
  const casters = actorsChanged(entry);
  if (entry.caster !== undefined) casters.add(entry.caster);
  return { campaign, position, entry, about: [...casters].map((caster) => casterKey(campaign, caster)) };
}

/** Some work has asked for entries from this position on, and they have yet to be read. */
class NotRead extends Error {
  readonly first: number;

  constructor(first: number) {
    super("a part of the log has yet to be read");
    this.first = first;
  }
}

async function inTurn(writes: readonly (() => Promise<unknown>)[]): Promise<void> {
  for (const write of writes) await write();
}

/**
 * Runs `work` on a campaign's rows, inside a transaction, and then makes its writes. The work reads the log at once
 * and IndexedDB gives it later, so it is run again on ever more of the log until it has what it needs.
 * @param from is the first position to read beforehand.
 * @param alongside makes a write of the caller's own, which is sent with those of the work.
 */
export async function onRows<Result>(
  row: Pick<CampaignRow, "id" | "entries">,
  work: (storage: CampaignStorage, entriesRead: readonly unknown[]) => Result,
  { from = row.entries + 1, alongside }: { from?: number; alongside?(result: Result): unknown } = {},
): Promise<Result> {
  const { id: campaign, entries: length } = row;
  const rows = from > length ? [] : await storedBetween(campaign, from, length);
  const read = new Map(rows.map(({ position, entry }) => [position, entry]));
  const writes: (() => Promise<unknown>)[] = [];
  const entries: EntryRow[] = [];
  const storage: CampaignStorage = {
    length: () => length,
    entries(first, last) {
      if (first < from) throw new NotRead(first);
      return Array.from({ length: last - first + 1 }, (_, index) => read.get(first + index));
    },
    putEntry: (position, entry) => entries.push(entryRow(campaign, position, entry)),
    putParts(parts) {
      const gone = parts.filter(([, value]) => value === undefined).map(([key]): [string, string] => [campaign, key]);
      const kept = parts.flatMap(([key, value]) => (value === undefined ? [] : { campaign, key, value }));
      writes.push(() => Promise.all([database.parts.bulkDelete(gone), database.parts.bulkPut(kept)]));
    },
    clearParts: () => writes.push(() => database.parts.where("campaign").equals(campaign).delete()),
  };
  try {
    const result = work(storage, rows);
    // Sent together, since each answer from IndexedDB is one more wait between a tap and its result.
    await Promise.all([inTurn(writes), entries.length > 0 && database.entries.bulkPut(entries), alongside?.(result)]);
    return result;
  } catch (error) {
    if (!(error instanceof NotRead)) throw error;
    return onRows(row, work, { from: Math.max(1, Math.min(error.first, length - 8 * rows.length)), alongside });
  }
}
