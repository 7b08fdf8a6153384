/** What becomes of a command when the table moves on between its making and its carrying out. */
import { type Fields, field, findWord, nextTimeOfDay, own, secondsIn } from "../base/index.ts";
import {
  actorsChanged,
  type Campaign,
  type Command,
  type Engine,
  type Entry,
  reversalOf,
  watchForUndone,
} from "../engine/index.ts";
import type { Head } from "./catch-up.ts";
import type { Verdict } from "./judge.ts";
import type { Seat, Submission } from "./protocol.ts";
import { given, type Step, stepsOf, withSteps } from "./steps.ts";

type Made = NonNullable<Submission["made"]>;

/** The log is read no further back than this. */
const FURTHEST = 1000;

const movesOn = ({ changes }: Entry) =>
  changes.some(({ path: [part, key] }) => part === "table" && (key === "clock" || key === "combat"));

const clockAfter = ({ clock, changes }: Entry): number =>
  Number(changes.find(({ path: [part, key] }) => part === "table" && key === "clock")?.after ?? clock);

/** The moment from which a command would no longer mean what its sender saw, if there is one. */
export function goodUntil(engine: Engine, before: Campaign, verdict: Verdict): number | undefined {
  const entry = "entry" in verdict ? verdict.entry : undefined;
  if (entry && reversalOf(entry)) return undefined;
  if (!entry || movesOn(entry)) return before.table.clock + 1;
  const changed = [...actorsChanged(entry)];
  // The GM is asked about any other request, and sees when it was made.
  if (verdict.status !== "accepted" || changed.length === 0) return undefined;
  const dues = [before, verdict.campaign].flatMap((campaign) =>
    changed
      .filter((id) => engine.at(campaign).systems.some((system) => system.id === own(campaign.actors, id)?.system))
      .flatMap((id) => [engine.nextDue(campaign, id, "rest") ?? [], engine.nextDue(campaign, id, "active") ?? []]),
  );
  return Math.min(Number.MAX_SAFE_INTEGER, ...dues.flat());
}

/** The commands after a position that have not been undone, oldest first. */
function standingSince(position: number, { at, history }: Head): Entry[] {
  const isUndone = watchForUndone();
  const standing: Entry[] = [];
  let left = Math.min(FURTHEST, at.position - position);
  for (const entry of left > 0 ? history : []) {
    if (!isUndone(entry) && !reversalOf(entry)) standing.push(entry);
    if (--left === 0) break;
  }
  return standing.reverse();
}

/** Whether anything has been undone or redone since a position. */
export function isReversedSince(position: number, { at, history }: Head): boolean {
  let left = Math.min(FURTHEST, at.position - position);
  for (const entry of left > 0 ? history : []) {
    if (reversalOf(entry)) return true;
    if (--left === 0) break;
  }
  return false;
}

/** What each of the table's commands does besides itself. */
const ALSO: Readonly<Record<string, readonly string[]>> = {
  downtime: ["sleep", "short-rest", "end-scene"],
  sleep: ["short-rest", "end-scene"],
  "short-rest": ["end-scene"],
  "end-scene": [],
  "start-combat": [],
  "next-round": ["next-turn", "end-turn"],
  "end-turn": [],
  "next-turn": [],
};

const nameOf = ({ caster, action }: Step) => (caster ? "" : (action?.name ?? ""));

const deedsIn = (steps: readonly Step[]) =>
  steps.map(nameOf).flatMap((name) => (own(ALSO, name) ? [name, ...(own(ALSO, name) ?? [])] : []));

/** Why a command that has only now arrived may not be applied unasked, if it may not. */
export function whyLate(engine: Engine, head: Head, seat: Seat, { position, clock, until }: Made): string | undefined {
  if (until === undefined) return undefined;
  // The sender foresaw their own earlier commands.
  const isUnforeseen = (entry: Entry) => entry.sender !== seat.name || clockAfter(entry) > clock;
  const between = standingSince(position, head).filter(isUnforeseen);
  const deeds = between.flatMap(({ command }) => deedsIn(stepsOf(engine, head.campaign, command)));
  if (deeds.includes("sleep")) return "The party has slept since.";
  if (deeds.includes("short-rest")) return "The party has rested since.";
  if (deeds.includes("end-scene")) return "The scene has ended since.";
  const now = head.campaign.table.clock;
  if (now < clock) return "The clock has gone back since.";
  return now >= until || head.at.position - position > FURTHEST ? "Time has passed since." : undefined;
}

const word = <Word extends string>(fields: Fields, key: string, words: readonly Word[]) =>
  words.find((one) => findWord([one], String(given(fields, key))));

const withField = (fields: Fields, key: string, value: unknown) => ({
  ...fields,
  [findWord(Object.keys(fields), key) ?? key]: value,
});

/** What is left of a step once an entry has happened. It is nothing if the entry did all that it asks for. */
function leftOf(step: Step, entry: Entry, done: readonly Step[], { settings }: Campaign["table"]): Fields | undefined {
  const { fields } = step;
  const name = nameOf(step);
  const passed = clockAfter(entry) - entry.clock;
  const until = ["pass", "sleep"].includes(name) ? word(fields, "until", ["sunrise", "sunset"]) : undefined;
  if (until) return nextTimeOfDay(entry.clock, settings[until]) <= entry.clock + passed ? undefined : fields;
  if (name === "downtime") {
    const taken = done.filter((other) => nameOf(other) === name).map((other) => Number(given(other.fields, "days")));
    const days = taken.reduce((left, some) => left - some, Number(given(fields, "days")));
    return days > 0 ? withField(fields, "days", days) : undefined;
  }
  if (name === "sleep" && passed < settings.night) return fields;
  if (name !== "pass") return deedsIn(done).includes(name) ? undefined : fields;
  const rests = (one: Step) => word(one.fields, "activity", ["rest"]) || deedsIn([one]).includes("short-rest");
  const time = field.duration.safeParse(given(fields, "time")).data;
  if (time === undefined || passed <= 0 || (rests(step) && !done.some(rests))) return fields;
  const seconds = secondsIn(time, settings) - passed;
  return seconds > 0 ? withField(fields, "time", `${seconds}s`) : undefined;
}

/** A request less whatever the table has done since a position, or nothing if it has all been done. */
export function stillAsked(engine: Engine, head: Head, command: Command, position: number): Command | undefined {
  const { campaign } = head;
  if (given(command, "caster") !== undefined) return command;
  let asked = command;
  for (const entry of standingSince(position, head)) {
    const [first, ...later] = stepsOf(engine, campaign, asked);
    if (!first) break;
    // Only the first step of a plan can have been done, since each other one has to follow it.
    const left = leftOf(first, entry, stepsOf(engine, campaign, entry.command), campaign.table);
    const steps = [...(left ? [left] : []), ...later.map(({ fields }) => fields)];
    if (steps.length === 0) return undefined;
    asked = withSteps(asked, steps);
  }
  return asked;
}
