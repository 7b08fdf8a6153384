/** Playing on a stored campaign. SQLite and IndexedDB each give a `CampaignStorage`, and the rest is done here. */
import { type Change, reversed, withChanges } from "../base/index.ts";
import type { Accepted, Campaign, Decision, Dice, Engine, Entry, Sent } from "../engine/index.ts";
import { asWords, baseline, campaignSchema, emptyCampaign, entrySchema, isBaseline } from "../engine/index.ts";
import type { Head } from "./catch-up.ts";
import { type Part, partsChanged } from "./parts.ts";

interface StoredLog {
  /** How many entries the log has. */
  length(): number;
  /** What stands at each of these positions, counted from 1. It is undefined where nothing can be read. */
  entries(first: number, last: number): readonly unknown[];
}

/** One campaign's rows. Whoever calls a function that writes to it does so inside a transaction. */
export interface CampaignStorage extends StoredLog {
  putEntry(position: number, entry: Entry): void;
  putParts(parts: readonly Part[]): void;
  clearParts(): void;
}

/** A campaign at one moment. Its log is read only as far as it is iterated, and later commands do not show in it. */
export interface Snapshot {
  readonly campaign: Campaign;
  /** How many entries the log has. */
  readonly entries: number;
  /** Newest first. */
  readonly history: Iterable<Entry>;
  /** Oldest first. */
  readonly log: Iterable<Entry>;
}

/** A state, and the log that leads to it, oldest first. */
export interface Contents {
  readonly campaign: Campaign;
  readonly log: Iterable<Entry>;
}

/**
 * The id is random, so that copies of a campaign on several devices never give two entries the same one.
 * `crypto.randomUUID` is missing on plain HTTP.
 */
export const stamp = () => ({
  id: Array.from(crypto.getRandomValues(new Uint8Array(8)), (byte) => byte.toString(16).padStart(2, "0")).join(""),
  sentAt: new Date().toISOString(),
});

/** A log that begins at this state. */
export const beginning = (campaign = emptyCampaign(), text?: string) => ({
  campaign,
  log: [baseline(campaign, stamp(), text)],
});

/** The most entries that are read at a time. No lock is held between one page and the next. */
const PAGE = 32;

/** Each position from one to another, forwards or backwards, with what is stored there. */
export function* storedEntries(storage: StoredLog, from: number, to: number, step: 1 | -1 = 1) {
  // Most readers want only the latest, and an earlier one may hold a whole catalogue.
  for (let near = from, size = 1; (to - near) * step >= 0; near += step * size, size = Math.min(2 * size, PAGE)) {
    const far = step > 0 ? Math.min(to, near + size - 1) : Math.max(to, near - size + 1);
    const page = step > 0 ? storage.entries(near, far) : storage.entries(far, near).toReversed();
    for (const [index, stored] of page.entries()) yield { position: near + step * index, stored };
  }
}

const entryIn = (stored: unknown): Entry | undefined => entrySchema.safeParse(stored).data;

const damagedLine = (position: number, campaign: Campaign): Entry =>
  baseline(campaign, { id: `damaged-${position}` }, "This entry of the log is damaged, and cannot be read.");

/** A stored entry or, if it is damaged, a line that says so. */
export const entryOrLine = (stored: unknown, position: number, clock = 0): Entry =>
  entryIn(stored) ?? asWords(damagedLine(position, emptyCampaign(clock)));

/** The positions of the entries that cannot be read. */
export function damagedEntries(storage: CampaignStorage): number[] {
  const positions: number[] = [];
  for (const { position, stored } of storedEntries(storage, 1, storage.length())) {
    if (!entryIn(stored)) positions.push(position);
  }
  return positions;
}

/** @param campaign is the state that the storage holds now. */
export function snapshotOf(storage: StoredLog, campaign: Campaign, entries = storage.length()): Snapshot {
  /**
   * What a damaged entry changed is unknown, but the state that it left follows from the later ones. It becomes a
   * baseline of that state, so that undo stops there and the log still leads to the present.
   */
  function inPlaceOf(position: number): Entry {
    const later: Change[][] = [];
    let clock: number | undefined;
    for (const { stored } of storedEntries(storage, position + 1, entries)) {
      const entry = entryIn(stored);
      clock ??= entry?.clock;
      if (!entry || isBaseline(entry)) return entryOrLine(undefined, position, clock);
      later.push(entry.changes);
    }
    const state = campaignSchema.safeParse(withChanges(campaign, reversed(later.flat()))).data;
    return state ? damagedLine(position, state) : entryOrLine(undefined, position, clock);
  }

  const reading = (from: number, to: number, step: 1 | -1) => ({
    *[Symbol.iterator]() {
      for (const { position, stored } of storedEntries(storage, from, to, step)) {
        yield entryIn(stored) ?? inPlaceOf(position);
      }
    },
  });
  return { campaign, entries, history: reading(entries, 1, -1), log: reading(1, entries, 1) };
}

/** A snapshot, with the place of its last entry. */
export function headOf({ campaign, entries: position, history }: Snapshot): Head {
  const [last] = history;
  return { campaign, at: { position, id: last?.id ?? "" }, history };
}

/** Writes a whole state in the place of the stored one. */
export function replaceState(storage: CampaignStorage, campaign: Campaign): void {
  storage.clearParts();
  storage.putParts(partsChanged(undefined, campaign));
}

/** Fills a new campaign's storage. */
export function writeContents(storage: CampaignStorage, { campaign, log }: Contents): void {
  replaceState(storage, campaign);
  let position = 0;
  for (const entry of log) storage.putEntry(++position, entry);
}

/** Writes an entry, and the parts of the state that it changed. */
export function append(storage: CampaignStorage, before: Snapshot, { campaign, entry }: Accepted): void {
  storage.putParts(partsChanged(before.campaign, campaign));
  storage.putEntry(before.entries + 1, entry);
}

/** Decides a command on the latest state, and writes it if it is accepted. */
export function play(engine: Engine, storage: CampaignStorage, latest: Snapshot, sent: Sent, dice: Dice): Decision {
  const decision = engine.decide(latest.campaign, sent, dice, latest.history);
  if (decision.status === "accepted") append(storage, latest, decision);
  return decision;
}
