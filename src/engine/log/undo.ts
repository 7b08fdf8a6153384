import * as z from "zod";
import { BadInput, firstMisfit, foldName, limits, readAs, reversed, sameName, withChanges } from "../../base/index.ts";
import type { ParsedCommand } from "../decide/command.ts";
import type { Accepted, Refused } from "../decide/decision.ts";
import type { Systems } from "../decide/draft.ts";
import { refusal } from "../rules/rule.ts";
import { tableRules } from "../rules/table-rules.ts";
import { actorsOf, type Campaign, type Caster, findActor, requireActor } from "../state/campaign.ts";
import { readCampaign } from "../state/stored.ts";
import { actorsChanged, type Entry, type Event, isBaseline, reversalOf, type Sent } from "./entry.ts";

/** The log, newest first. Only as much is read as is needed, so it may come lazily from storage. */
export type History = Iterable<Entry>;

export const isReversal = (parsed: ParsedCommand): boolean => /^(undo|redo)$/i.test(parsed.do);

const noFields = z.strictObject({});

/** An undo or a redo: an entry whose changes are another's, backwards. */
export function reverse(
  systems: Systems,
  before: Campaign,
  parsed: ParsedCommand,
  sent: Sent,
  history: History,
): Accepted | Refused {
  readAs(noFields, parsed.fields, ["caster"]);
  const name = parsed.do.toLowerCase();
  if (parsed.rolls?.length) throw new BadInput(`${name} takes no rolls`, ["rolls"], tableRules.dice);
  const { caster, entries = history } = parsed.caster === undefined ? {} : whose(parsed.caster, before, history);
  const target = name === "undo" ? toUndo(entries, caster, sent) : toRedo(entries, caster, sent);
  if (typeof target === "string") return refused(target);

  const changes = reversed(target.changes);
  if (firstMisfit(before, changes)) return refused("The log does not lead to the present state. Run check.");
  const campaign = readCampaign(systems, withChanges(before, changes), before.table);
  const names = actorsOf(campaign).map((other) => foldName(other.name));
  if (new Set(names).size < names.length) return refused("That would leave two casters with one name.");

  const { clock } = before.table;
  const word = name === "undo" ? "Undone: " : "Redone: ";
  const entry: Entry = {
    id: sent.id,
    sender: sent.sender,
    sentAt: sent.sentAt,
    clock,
    command: caster ? { do: name, caster: caster.name } : { do: name },
    caster: caster?.id,
    // It quotes its target, and so is as secret.
    hidden: parsed.hidden || target.hidden,
    events: headlines(target).map((event) => ({ ...shifted(event, word), rule: tableRules.undo.id, clock })),
    reached: target.reached,
    rolls: [],
    caveats: [],
    offers: [],
    changes,
    ...(name === "undo" ? { undoes: target.id } : { redoes: target.id }),
  };
  return { status: "accepted", campaign, entry };
}

type Subject = Pick<Caster, "id" | "name">;

const subject = z.object({ id: z.string(), name: z.string() });

/** One of the party or, with the entries back to their going, one who has lately left it. */
function whose(name: string, { actors }: Campaign, history: History): { caster?: Subject; entries?: History } {
  if (!findActor(actors, name)) {
    const entries: Entry[] = [];
    for (const entry of history) {
      if (entries.push(entry) > limits.entriesSinceLeaving) break;
      const left = entry.changes.flatMap(({ path, before }) =>
        path.length === 2 && path[0] === "actors" ? (subject.safeParse(before).data ?? []) : [],
      );
      const caster = left.find((one) => one.id === name || sameName(one.name, name));
      if (caster) return { caster, entries };
    }
  }
  return { caster: requireActor(actors, name) };
}

const refused = (message: string): Refused => ({
  status: "refused",
  reasons: [refusal(tableRules.undo, message, { firm: true })],
  caveats: [],
});

/** An event with its first `cut` characters replaced by `opening`, and without its workings. */
function shifted({ text, mentions = [], last, numbers, ...event }: Event, opening: string, cut = 0): Event {
  const by = opening.length - cut;
  const moved = mentions.flatMap((one) =>
    one.at[0] === "text" ? { ...one, from: one.from + by, to: one.to + by } : [],
  );
  return {
    ...event,
    text: opening + text.slice(cut),
    figures: [],
    times: 1,
    ...(moved.length > 0 && { mentions: moved }),
  };
}

/** The events that say what a command was, and not what followed from it, such as the end of a combat. */
function headlines(entry: Entry): Event[] {
  const { events, command, clock } = entry;
  if (reversalOf(entry) !== undefined) return events.map((event) => shifted(event, "", event.text.indexOf(": ") + 2));
  const ofTable = events.filter(({ caster }) => caster === undefined);
  // A cast may first tell what it costs, or what helps it.
  const ofSpell = ({ text }: Event) =>
    typeof command.spell === "string" && foldName(text).includes(foldName(command.spell));
  const main = entry.caster
    ? (events.find(ofSpell) ?? events[0])
    : (ofTable.find(({ rule }) => rule !== tableRules.combat.id) ?? ofTable[0]);
  if (main) return [main];
  const firstOfEach = new Map(events.toReversed().map((event) => [event.caster, event]));
  const unsaid = { text: "an earlier command.", rule: tableRules.undo.id, figures: [], clock, times: 1 };
  return events.length > 0 ? events.filter((event) => firstOfEach.get(event.caster) === event) : [unsaid];
}

const summary = (entry: Entry): string => headlines(entry)[0]?.text ?? "";

/** The parts of the table that an entry changed, such as `clock`. */
const tableChanged = ({ changes }: Entry) =>
  changes.flatMap(({ path: [part, key] }) => (part === "table" ? [key] : []));

/** Whether an entry is one that this undo or redo may reverse. */
const isMeant = (entry: Entry, caster: Subject | undefined, { byPlayer, sender }: Sent) =>
  (!caster || actorsChanged(entry).has(caster.id)) && (!byPlayer || entry.sender === sender);

/** The entry to take back, or why there is none. A redo stands in for the command that it restored. */
function toUndo(history: History, caster: Subject | undefined, sent: Sent): Entry | string {
  const { seen, byPlayer } = sent;
  const undone = new Set<string>();
  const later: Entry[] = [];
  let inSight = seen === undefined;
  for (const entry of history) {
    if (isBaseline(entry)) break;
    inSight ||= entry.id === seen;
    const concerns = isMeant(entry, caster, sent);
    if (concerns && !inSight) return `Something has happened that you have not seen yet: ${entry.events[0]?.text}`;
    if (entry.undoes !== undefined) undone.add(entry.undoes);
    else if (undone.has(entry.id)) continue;
    else if (!concerns) {
      if (tableChanged(entry).some((part) => part !== "combat"))
        return blockedBy(entry, "changed the clock or a setting");
      later.push(entry);
    } else return conflict(entry, later) ?? entry;
  }
  if (byPlayer) return "There is nothing of yours to undo.";
  return caster ? `No standing command has changed ${caster.name}.` : "There is nothing to undo.";
}

const blockedBy = (entry: Entry, how: string) =>
  `A later command ${how}, and has to be undone first: ${summary(entry)}`;

function conflict(target: Entry, later: readonly Entry[]): string | undefined {
  const casters = actorsChanged(target);
  const table = tableChanged(target);
  for (const entry of later) {
    if (table.includes("clock")) return blockedBy(entry, "follows the one that moved the clock");
    if (table.includes("systemFiles")) return blockedBy(entry, "follows the one that changed a system");
    if (tableChanged(entry).some((part) => table.includes(part))) return blockedBy(entry, "moved the combat on");
    if ([...actorsChanged(entry)].some((id) => casters.has(id)))
      return blockedBy(entry, "changed one of the same casters");
  }
  return undefined;
}

/**
 * The latest undo that has not been reversed, provided that only undos and redos have followed it. For one caster it
 * passes over the undos of other casters' own commands.
 */
function toRedo(history: History, caster: Subject | undefined, sent: Sent): Entry | string {
  const redone = new Set<string>();
  const later: Entry[] = [];
  for (const entry of history) {
    if (entry.redoes !== undefined) redone.add(entry.redoes);
    else if (entry.undoes === undefined) break;
    else if (redone.has(entry.id)) continue;
    else if (!isMeant(entry, caster, sent)) later.push(entry);
    else {
      const first = later.find((other) => !areIndependent(entry, other));
      return first ? `Another command has to be redone first: ${summary(first)}` : entry;
    }
  }
  return caster ? `There is nothing to redo for ${caster.name}.` : "There is nothing to redo.";
}

const areIndependent = (a: Entry, b: Entry) =>
  [a, b].flatMap(tableChanged).length === 0 && [...actorsChanged(a)].every((id) => !actorsChanged(b).has(id));

/** Gives a test to put to each entry of a log in turn, newest first: whether it is a command that stands undone. */
export function watchForUndone(): (entry: Pick<Entry, "id" | "undoes" | "redoes">) => boolean {
  const reversed = new Set<string>();
  return ({ id, ...entry }) => {
    const target = reversalOf(entry);
    if (target === undefined) return reversed.has(id);
    if (!reversed.has(id)) reversed.add(target);
    return false;
  };
}
