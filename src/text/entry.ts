/** What a command did, or why it was refused, as words. */
import { either, formatClock, formatDuration, ruleTitle, spaced } from "../base/index.ts";
import type { Caveat, Entry, Event, NeededRoll, Refusal, Roll, TableState } from "../engine/index.ts";
import { figureText, hasWorkings } from "./numbers.ts";

/** One line of what a command did. Its kind is for whoever sets it in type. */
export interface EntryLine {
  readonly kind: "event" | "workings" | "roll" | "forced" | "set-aside" | "caveat";
  readonly text: string;
  readonly rule?: string;
  /** When it happened, where the clock had moved on since the line before. */
  readonly at?: string;
}

const against = (roll: Pick<Roll, "against">) => (roll.against ? `, against ${roll.against}` : "");

/** "Mira, Magic roll: 11 on 3d6, against 13 or less (typed)" */
export const rollText = (roll: Roll): string =>
  `${roll.caster}, ${roll.label}: ${roll.total} on ${roll.dice}${against(roll)}${roll.typed ? " (typed)" : ""}`;

/** "Mira, Magic roll: 3d6, against 13 or less" */
export const neededRollText = (roll: NeededRoll): string =>
  `${roll.caster}, ${roll.label}: ${roll.dice}${against(roll)}`;

/** "Ghoul 1 is hurt. 9 damage, 4 of 13 hit points left." */
const eventText = ({ text, numbers }: Event): string => (numbers ? `${text} ${numbers}` : text);

function eventLines(event: Event, since: number): EntryLine[] {
  const { rule, figures, times, clock, last } = event;
  const text = eventText(event);
  const at = clock === since ? undefined : formatClock(clock);
  const until = last === undefined ? "" : `, the last at ${formatClock(last)}`;
  return [
    { kind: "event", text: times > 1 ? `${text} (${times} times${until})` : text, rule, at },
    ...figures.filter(hasWorkings).map((figure): EntryLine => ({ kind: "workings", text: figureText(figure) })),
  ];
}

/** All that an entry has to tell, with each roll where it fell among the events. */
export function entryLines({ forced, events, rolls, caveats, clock }: Entry): EntryLine[] {
  const rollsAfter = (count: number) =>
    rolls
      .filter(({ after }) => Math.min(after, events.length) === count)
      .map((roll): EntryLine => ({ kind: "roll", text: rollText(roll), rule: roll.rule }));
  return [
    ...(forced ? forcedLines(forced) : []),
    ...events.flatMap((event, index) => [
      ...rollsAfter(index),
      ...eventLines(event, events[index - 1]?.clock ?? clock),
    ]),
    ...rollsAfter(events.length),
    ...caveats.map((caveat): EntryLine => ({ kind: "caveat", text: caveatText(caveat) })),
  ];
}

const forcedLines = ({ reason, setAside }: NonNullable<Entry["forced"]>): EntryLine[] => [
  { kind: "forced", text: `Overruled by the GM: ${reason}` },
  ...setAside.map(({ rule, message }): EntryLine => ({ kind: "set-aside", text: `Set aside: ${message}`, rule })),
];

/** "3 to 18" */
export const possibleText = ({ least, most, words }: NeededRoll): string => either([`${least} to ${most}`, ...words]);

/** Says that a result rests on something other than the book, and names it for `rules` to look up. */
export function caveatText({ kind, id, label }: Caveat): string {
  if (kind === "ruling") return `Rests on this campaign's ruling: ${ruleTitle(id)} is ${spaced(label)} [${id}]`;
  if (kind === "waiver") return `Rests on this campaign's waiver of a rule: ${label} [${id}]`;
  if (kind === "homebrew") return `Rests on homebrew, not the book: ${label} [${id}]`;
  return `Rests on ${kind === "stand-in" ? "a stand-in, not the book" : "a table that this campaign changed"}: ${label} [${id}]`;
}

/** A caveat ends with an id to type, which is of use only at the command line. */
export const withoutId = (text: string): string => text.replace(/ \[[^\]]+\]$/, "");

/** "Not before day 1 18:00, in 4 h.", less whatever the refusal's own words say already. */
function untilText({ until, message }: Refusal, clock?: number): string | undefined {
  if (until === undefined || message.includes(formatClock(until))) return undefined;
  if (clock === undefined) return `Not before ${formatClock(until)}.`;
  if (until <= clock) return undefined;
  const wait = formatDuration(until - clock);
  return `Not before ${formatClock(until)}${message.includes(` ${wait}`) ? "" : `, in ${wait}`}.`;
}

/** Why not, and until when. Given the clock, it also says how long that is. */
export function refusalText(refusal: Refusal, clock?: number): string {
  const until = untilText(refusal, clock);
  return until ? `${refusal.message.replace(/(?<![.!?])$/, ".")} ${until}` : refusal.message;
}

/** "day 3 14:00", with the round and turn in a combat. */
export function momentText({ clock, combat }: TableState): string {
  if (!combat) return formatClock(clock);
  const { round, turn, order } = combat;
  return `${formatClock(clock)}, ${order?.label ?? `round ${round}${order && turn === 1 ? "" : `, turn ${turn}`}`}`;
}
