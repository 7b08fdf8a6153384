import { BadInput, type Change, isFields, reversed, withChanges } from "../base/index.ts";
import {
  asWords,
  baseline,
  type Campaign,
  campaignSchema,
  catalogueKey,
  type Engine,
  type Entry,
  emptyCampaign,
  type History,
  hidesSomething,
  isBaseline,
} from "../engine/index.ts";
import { type Cursor, MESSAGE_BYTES, type Role, type ServerMessage } from "./protocol.ts";
import { entryFor, visibleTo } from "./secrets.ts";

/** How many of the latest entries a device is given when it joins. */
export const RECENT = 200;

/** How much of the log, as JSON, comes with a snapshot, and how much a device that is a little behind may be sent. */
const [SNAPSHOT_LOG, UPDATE_LOG] = [2 ** 18, 2 * MESSAGE_BYTES];

/** Checks only the parts that it does not share with a known campaign, so a long log costs what it changed. */
function isCampaign(state: unknown, known: Campaign): state is Campaign {
  if (!isFields(state)) return false;
  const unshared = (list: "actors" | "departed", actors = state[list]) =>
    isFields(actors) && Object.fromEntries(Object.entries(actors).filter(([id, one]) => one !== known[list][id]));
  const table = state.table === known.table ? emptyCampaign().table : state.table;
  return campaignSchema.safeParse({ ...state, table, actors: unshared("actors"), departed: unshared("departed") })
    .success;
}

/** The parts that the changes leave alone keep their identity. */
export function changed(campaign: Campaign, changes: readonly Change[]): Campaign {
  const next = withChanges(campaign, changes);
  if (isCampaign(next, campaign)) return next;
  throw new BadInput("the log does not lead to the present state");
}

/** The server's campaign at the end of its log. */
export interface Head {
  readonly campaign: Campaign;
  readonly at: Cursor;
  readonly history: History;
}

interface Step {
  readonly at: Cursor;
  /** Absent where the role may see nothing of it. */
  readonly entry?: Entry;
}

/**
 * The recent log as a role may see it, newest first, with a baseline for its changes to start from. What the GM has
 * hidden stands all through the changes made before that, so the baseline is there, and older entries are only words.
 * @param fits is asked of each entry in turn, and the log ends before the first that does not.
 */
function* stepsBack(role: Role, head: Head, fits = (_: Entry) => true): Generator<Step> {
  let after = head.campaign;
  let { position } = head.at;
  let hasBaseline = false;
  for (const entry of head.history) {
    const at = { position: position--, id: entry.id };
    const startHere = (text?: string) => baseline(visibleTo(role, after), { id: entry.id, sentAt: entry.sentAt }, text);
    // The GM may read on past an upgrade. What stands there has no marks by which to keep its secrets from the others.
    if (
      role === "gm" &&
      head.at.position - at.position < RECENT &&
      at.position > 1 &&
      (hasBaseline || isBaseline(entry))
    ) {
      if (hasBaseline && !fits(asWords(entry))) return;
      yield { at, entry: hasBaseline ? asWords(entry) : entry };
      hasBaseline = true;
      continue;
    }
    const isLast = isBaseline(entry) || head.at.position - at.position >= RECENT;
    const before = isLast ? undefined : changed(after, reversed(entry.changes));
    const seen = before && entryFor(role, before, entry, after, head.campaign);
    if (!before || (seen && !fits(seen))) {
      const text = at.position === 1 && isBaseline(entry) ? undefined : "Earlier entries are kept on the server.";
      yield { at, entry: hasBaseline ? undefined : startHere(text) };
      return;
    }
    if (hasBaseline) yield { at, entry: seen && asWords(seen) };
    else if (role !== "gm" && hidesSomething(before, after, head.campaign)) {
      hasBaseline = true;
      yield { at, entry: startHere("Something happens out of sight.") };
    } else yield { at, entry: seen };
    after = before;
  }
}

export function* recentHistory(role: Role, head: Head): Generator<Entry> {
  for (const { entry } of stepsBack(role, head)) if (entry) yield entry;
}

/** The GM's log as it is stored, newest first. */
function* storedSteps({ at, history }: Head): Generator<Step> {
  let { position } = at;
  for (const entry of history) yield { at: { position: position--, id: entry.id }, entry };
}

/** A place in the log, known by its position, by its entry's id, or by both. */
export type Place = Partial<Cursor>;

interface Stretch {
  /** Oldest first. */
  readonly entries: readonly (Entry & Pick<Cursor, "position">)[];
  /** Where the next stretch begins. */
  readonly to: Cursor;
  /** The place is further back than the role may read, or is not in this log. */
  readonly missed: boolean;
}

export interface LogQuery {
  readonly after?: Place;
  readonly limit: number;
  /** How far back to look. */
  readonly reach?: number;
  /** Which entries to give, of those that the role may see. */
  readonly only?: (entry: Entry, history: History) => boolean;
}

/**
 * The first entries after a place or, with none, the latest. A place in another log, such as one from before a backup
 * was restored, has nothing after it: any entry here may be one that its reader has had.
 */
export function logSince(role: Role, head: Head, { after, limit, reach = RECENT, only }: LogQuery): Stretch {
  const newer: Stretch["entries"][number][] = [];
  const stretch = (missed: boolean): Stretch => {
    const entries = newer.toReversed().slice(0, limit);
    const last = newer.length > limit ? entries.at(-1) : undefined;
    return { entries, to: last ? { position: last.position, id: last.id } : head.at, missed };
  };
  const elsewhere = { entries: [], to: head.at, missed: true };
  if ((after?.position ?? 0) > head.at.position) return elsewhere;
  let oldest = head.at.position + 1;
  for (const { at, entry } of role === "gm" ? storedSteps(head) : stepsBack(role, head)) {
    if (after && (after.position === undefined ? after.id === at.id : after.position === at.position)) {
      return (after.id ?? at.id) === at.id ? stretch(false) : elsewhere;
    }
    if (head.at.position - at.position === reach || (!after && newer.length === limit)) break;
    oldest = at.position;
    if (entry && (!only || only(entry, head.history))) newer.push({ ...entry, position: at.position });
  }
  if (!after) return stretch(false);
  return after.position === undefined ? elsewhere : stretch(after.position < oldest - 1);
}

export const isAt = (a: Cursor | undefined, b: Cursor): boolean => a?.position === b.position && a.id === b.id;

/** A catalogue's list of spells is long if it has more than this. */
const FEW_SPELLS = 50;

/** Sheets have their own copies of spells, so play can begin without these. Rules may read a system's other lists. */
export const spellLists = (engine: Engine, campaign: Campaign): string[] =>
  engine.at(campaign).systems.flatMap(({ catalogue }) => (catalogue ? catalogueKey(catalogue) : []));

function withoutLongLists(campaign: Campaign, mayFollow: readonly string[]): Campaign {
  const lists = Object.entries(campaign.table.catalogue);
  const kept = lists.filter(([key, list]) => !mayFollow.includes(key) || list.length <= FEW_SPELLS);
  return kept.length === lists.length ? campaign : withCatalogue(campaign, Object.fromEntries(kept));
}

export const withCatalogue = (campaign: Campaign, catalogue: Campaign["table"]["catalogue"]): Campaign => ({
  ...campaign,
  table: { ...campaign.table, catalogue },
});

export const changesTheCatalogue = ({ changes }: Entry): boolean =>
  changes.some(({ path: [part = "table", key = "catalogue"] }) => part === "table" && key === "catalogue");

/**
 * What brings a device up to date: the entries that it lacks or, if it is too far behind, the campaign anew.
 * @param mayFollow are the lists that a snapshot leaves out if they are long. Its log then ends at the catalogue's last
 * change.
 */
export function newsSince(
  role: Role,
  head: Head,
  from: Cursor | undefined,
  mayFollow: readonly string[] = [],
): ServerMessage {
  const to = head.at;
  if (isAt(from, to)) return { type: "update", from: to, to, entries: [] };
  const entries: Entry[] = [];
  const isNear = from !== undefined && to.position - from.position <= RECENT;
  for (const { at, entry } of isNear ? stepsBack(role, head, within(UPDATE_LOG)) : []) {
    if (isAt(from, at)) return { type: "update", from: at, to, entries: entries.reverse() };
    if (entry) entries.push(entry);
  }
  const whole = visibleTo(role, head.campaign);
  const campaign = withoutLongLists(whole, mayFollow);
  const isPartial = campaign !== whole || undefined;
  const hasRoom = within(SNAPSHOT_LOG);
  const fits = (entry: Entry) => !(isPartial && changesTheCatalogue(entry)) && hasRoom(entry);
  const log = [...stepsBack(role, head, fits)].flatMap(({ entry }) =>
    entry && isBaseline(entry) ? { ...entry, changes: [{ path: [] }] } : (entry ?? []),
  );
  return { type: "snapshot", from, to, campaign, isPartial, log: log.reverse() };
}

function within(characters: number): (entry: Entry) => boolean {
  let left = characters;
  return (entry) => {
    left -= JSON.stringify(entry).length;
    return left >= 0;
  };
}

/** A snapshot's log, with the state of its baseline worked back from the campaign's so that it need not be sent. */
export function logOf(campaign: Campaign, log: readonly Entry[]): Entry[] {
  return log.map((entry, index) => {
    if (!isBaseline(entry)) return entry;
    const later = log.slice(index + 1).flatMap(({ changes }) => changes);
    return { ...entry, changes: [{ path: [], after: withChanges(campaign, reversed(later)) }] };
  });
}
