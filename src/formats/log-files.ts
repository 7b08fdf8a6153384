/** A campaign's log for people to read. Both take it oldest first. */
import { dayOf, formatClock, formatTimeOfDay } from "../base/index.ts";
import { distinctCaveats, type Entry, type Event, isBaseline, watchForUndone } from "../engine/index.ts";
import {
  bullets,
  caveatText,
  commandText,
  type EntryLine,
  entryLines,
  page,
  plain,
  section,
  withoutId,
} from "../text/index.ts";
import { markedAsUtf8, writeSpreadsheet } from "./spreadsheet.ts";

const undoneIn = (log: readonly Entry[]) => new Set(log.toReversed().filter(watchForUndone()));

const COLUMNS = [
  "entry",
  "clock",
  "caster",
  "command",
  "outcome",
  "result",
  "events",
  "rolls",
  "forced",
  "rests on",
  "undone",
  "by",
  "sent at",
];

/** CSV with a row for every entry, those that were undone included. */
export function writeLogSheet(log: readonly Entry[]): string {
  const undone = undoneIn(log);
  const rows = log.map((entry, index) => {
    const { caster, ...command } = entry.command;
    const lines = entryLines(entry);
    const told = (wanted: EntryLine["kind"]) =>
      lines.flatMap(({ kind, text }) => (kind === wanted ? text : [])).join("\n");
    return {
      entry: index + 1,
      clock: formatClock(entry.clock, true),
      caster,
      command: commandText(command),
      outcome: entry.outcome,
      result: entry.result,
      events: told("event"),
      rolls: told("roll"),
      forced: entry.forced?.reason,
      "rests on": told("caveat"),
      undone: undone.has(entry) ? "yes" : "",
      by: entry.sender,
      "sent at": entry.sentAt,
    };
  });
  return markedAsUtf8(writeSpreadsheet(COLUMNS, rows));
}

/**
 * Markdown that tells what happened, day by day. It leaves out the dice and whatever was taken back.
 * @param day limits it to one day.
 */
export function writeRecap(name: string, log: readonly Entry[], day?: number): string {
  const undone = undoneIn(log);
  const isTold = ({ clock }: Event) => day === undefined || dayOf(clock) === day;
  const standing = log.filter(
    (entry) => !undone.has(entry) && !entry.undoes && !entry.redoes && !isBaseline(entry) && entry.events.some(isTold),
  );
  const days = new Map<number, { clock: number; entry: Entry; words: string[] }[]>();
  for (const entry of standing) {
    for (const { clock, text, times } of entry.events.filter(isTold)) {
      const moments = days.get(dayOf(clock)) ?? [];
      days.set(dayOf(clock), moments);
      const last = moments.at(-1);
      const words = plain(times > 1 ? `${text} (${times} times)` : text);
      if (last?.entry === entry && last.clock === clock) last.words.push(words);
      else moments.push({ clock, entry, words: [...overruling(entry, last?.entry), words] });
    }
  }
  const told = [...days].map(([day, moments]) =>
    section(
      `Day ${day}`,
      bullets(moments.map(({ clock, words }) => `**${formatTimeOfDay(clock)}** ${words.join(" ")}`)),
    ),
  );
  const caveats = distinctCaveats(standing.flatMap((entry) => entry.caveats)).map((caveat) =>
    plain(withoutId(caveatText(caveat))),
  );
  return page(
    name,
    ...(told.length > 0 ? told : ["Nothing has happened yet."]),
    section("Not from the book", bullets(caveats)),
  );
}

const overruling = (entry: Entry, before?: Entry) =>
  entry.forced && entry !== before ? [`*Overruled by the GM: ${plain(entry.forced.reason)}.*`] : [];
