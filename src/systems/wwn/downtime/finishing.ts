/** What can be done with work in hand: its check, the choice after a failure, and halting or giving it up. */

import * as z from "zod";
import {
  action,
  BadInput,
  DAY,
  either,
  field,
  findWord,
  formatDuration,
  listed,
  namesOf,
  type Play,
  present,
  type Refusals,
  refusal,
  requireNamed,
  unusedName,
} from "../../../kit/index.ts";
import { itemSchema, withNewItem } from "../items/item.ts";
import { addSpell } from "../repertoire.ts";
import { type Mage, sheetSchema } from "../sheet.ts";
import { flawInWords, hasFlaw } from "./flaws.ts";
import { checkInWords, forecastFacts } from "./forecast.ts";
import { flawPrice, isReady, restartPrice, timeIsUp, withoutWork, withWork, worksOf } from "./in-hand.ts";
import { downtimeRules } from "./rules.ts";
import { checkBonus, flawTable, furtherTime, passesCheck, rollFlaw, ruleOf, startedOver, withFlaw } from "./tries.ts";
import { doing, inBatch, inSilver, inTime } from "./words.ts";
import type { CheckedWork, Work } from "./work.ts";

const which = z.strictObject({
  work: field.name.optional().describe("The spell, item or Working; needed only if there are several"),
});

type Which = z.output<typeof which>;

export const checkBonusField = field.whole(-5, 10).describe("Added to the check, as for a rare book or ingredient");

const hasSetback = (work: Work) => work.kind !== "working" && work.setback !== undefined;

/** The work that is named, or else the only one that fits the first of these tests that any work does. */
function meant(mage: Mage, { work }: Which, ...tests: ((work: Work) => boolean)[]): Work | undefined {
  const all = worksOf(mage);
  if (work !== undefined) return requireNamed(all, work, "work in hand", ["work"]);
  const likely = tests.map((suits) => all.filter(suits)).find((some) => some.length > 0) ?? all;
  if (likely.length > 1) throw new BadInput(`missing; expected ${either(namesOf(likely))}`, ["work"]);
  return likely[0];
}

const isChecked = (work: Work): work is CheckedWork => work.kind !== "working";

function checked(mage: Mage, input: Which, suits: (work: Work) => boolean): CheckedWork | undefined {
  const work = meant(mage, input, suits, isChecked);
  return work && isChecked(work) ? work : undefined;
}

const nothing = ({ name }: Mage, what: string) =>
  refusal(downtimeRules.research, `${name} has no ${what}.`, { firm: true });

const choices = (suits: (work: Work) => boolean) => (mage: Mage) => ({ work: namesOf(worksOf(mage).filter(suits)) });

/** A batch of potions is one item with so many doses. Any other batch is so many items. */
function itemsMade({ item, batch, flaws }: Extract<Work, { kind: "item" }>) {
  const all = [...(item.flaws ?? []), ...flaws];
  const made = { ...item, ...(all.length > 0 && { flaws: all }) };
  if (item.kind === "potion" && batch > 1) return [{ ...made, charges: (item.charges ?? 1) * batch }];
  return Array.from({ length: batch }, () => made);
}

/** The spell takes a numbered name if the mage has meanwhile come by another of its name. */
function spellMade({ sheet }: Mage, { spell, levelsAdded, flaws }: Extract<Work, { kind: "spell" }>) {
  const all = [...new Set([...(spell.flaws ?? []), ...namesOf(flaws)])];
  const name = unusedName(spell.name, sheet.spells);
  const id = name === spell.name ? spell.id : undefined;
  return { ...spell, id, name, level: spell.level + levelsAdded, ...(all.length > 0 && { flaws: all }) };
}

function hasRoom(mage: Mage, work: CheckedWork): boolean {
  const { spells, items } = sheetSchema.shape;
  return work.kind === "spell"
    ? spells.safeParse([...mage.sheet.spells, spellMade(mage, work)]).success
    : items.safeParse(itemsMade(work).reduce(withNewItem, mage).sheet.items).success;
}

function succeed(mage: Mage, work: CheckedWork, play: Play): Mage {
  const flaws = listed(work.flaws.map(({ name }) => flawInWords(name)));
  const how = flaws ? `with its ${work.flaws.length > 1 ? "flaws" : "flaw"}: ${flaws}` : "without a flaw";
  play.tell(ruleOf(work), `${mage.name} finishes ${inBatch(work)}, ${how}.`, checkBonus(mage, work, play));
  play.conclude(mage, "finished");
  const free = withoutWork(mage, work);
  return work.kind === "spell"
    ? addSpell(free, spellMade(mage, work), play)
    : itemsMade(work).reduce(withNewItem, free);
}

function offerChoice({ name: caster }: Mage, work: CheckedWork, play: Play): void {
  if (work.setback === "failed")
    play.offer(`Take a flaw, and check again in ${inTime(furtherTime(work), play)}`, {
      do: "take-flaw",
      caster,
      work: work.name,
    });
  play.offer(`Start over, for ${restartPrice(work, play)}`, { do: "start-over", caster, work: work.name });
}

export const finish = action({
  label: "Roll the check",
  summary: "Roll the check for research or crafting whose time is up.",
  input: which,
  outcomes: { finished: "good", failed: "bad" },
  choices: choices(isReady),
  refusals(mage: Mage, input, { clock }): Refusals {
    const work = checked(mage, input, isReady);
    if (!work) return [nothing(mage, "research or crafting to check")];
    const [rule, left] = [ruleOf(work), formatDuration(work.secondsLeft)];
    const ways =
      work.setback === "failed" ? "has failed its check. Take a flaw, or start over" : "is ruined. Start over";
    return [
      work.secondsLeft > 0 && refusal(rule, `${work.name} needs another ${left}.`, { until: clock + work.secondsLeft }),
      work.setback && refusal(rule, `${work.name} ${ways}.`),
      !hasRoom(mage, work) && refusal(rule, `${mage.name}'s sheet has no room for ${work.name}.`, { firm: true }),
    ];
  },
  preview(mage, input, table) {
    const work = checked(mage, input, isReady);
    return {
      deed: `roll the check for ${work?.name ?? "their work"}`,
      facts: work ? [checkInWords(mage, work, table)] : [],
    };
  },
  perform(mage, input, play) {
    const work = checked(mage, input, isReady);
    if (!work) return mage;
    if (passesCheck(mage, work, play)) return succeed(mage, work, play);
    const failed: CheckedWork = { ...work, secondsLeft: 0, setback: "failed" };
    play.tell(ruleOf(work), `${mage.name} fails the check for ${work.name}.`, checkBonus(mage, work, play));
    play.conclude(mage, "failed");
    offerChoice(mage, failed, play);
    return withWork(mage, failed);
  },
});

/** A flaw that the GM names has the text of the table's flaw of that name, if there is one. */
function namedFlaw(work: CheckedWork, written: string) {
  const { rows } = flawTable(work);
  const name = findWord(namesOf(rows), written) ?? written;
  return { name, text: rows.find((row) => row.name === name)?.text };
}

export const takeFlaw = action({
  label: "Take a flaw",
  summary: "Go on after a failed check with a flaw, half the time and +1 on the next check.",
  input: which.extend({
    flaw: itemSchema.shape.name.optional().describe("The GM's choice of flaw, in place of a roll").meta({ gm: true }),
  }),
  choices: choices(hasSetback),
  refusals(mage: Mage, input) {
    const work = checked(mage, input, hasSetback);
    if (!work?.setback) return [nothing(mage, "failed check to go on from")];
    return [
      work.setback === "ruined" && refusal(ruleOf(work), `${work.name} is ruined, and can only be started over.`),
    ];
  },
  preview(mage, input, table) {
    const work = checked(mage, input, hasSetback);
    const deed = `take ${input.flaw ? `the flaw ${input.flaw}` : "a flaw"} in ${work?.name ?? "their work"}`;
    return { deed, facts: work ? flawPrice(work, table) : [] };
  },
  perform(mage, input, play) {
    const work = checked(mage, input, hasSetback);
    if (!work) return mage;
    const rule = ruleOf(work);
    const flaw = input.flaw ? namedFlaw(work, input.flaw) : rollFlaw(mage, work, play);
    const next = withFlaw(mage, work, flaw, play);
    play.tell(rule, present([`The flaw in ${work.name}: ${flaw.name}.`, flaw.text]).join(" "));
    if (next.setback) {
      play.tell(rule, `${mage.name}'s work on ${work.name} is ruined.`);
      offerChoice(mage, next, play);
      return withWork(mage, next);
    }
    const flawed = { name: work.name, flaws: namesOf(next.flaws) };
    if (hasFlaw(flawed, "Only self") && hasFlaw(flawed, "Only others"))
      play.tell(rule, `With these flaws ${work.name} can have no target at all.`);
    play.tell(rule, `The next check is in ${inTime(next.secondsLeft, play)}: ${checkInWords(mage, next, play)}.`);
    return withWork(mage, next);
  },
});

export const startOver = action({
  label: "Start over",
  summary: "Begin research or crafting anew, for its whole silver and time, and be rid of its flaws.",
  input: which,
  choices: choices(isChecked),
  refusals: (mage: Mage, input) => [
    !checked(mage, input, hasSetback) && nothing(mage, "research or crafting to start over"),
  ],
  preview(mage, input, table) {
    const work = checked(mage, input, hasSetback);
    return {
      deed: `start ${work?.name ?? "their work"} over`,
      facts: work ? forecastFacts(mage, startedOver(work), table) : [],
      givesUp: work && !work.setback ? [`the work done on ${work.name}`] : [],
    };
  },
  perform(mage, input, play) {
    const work = checked(mage, input, hasSetback);
    if (!work) return mage;
    play.tell(ruleOf(work), `${mage.name} starts ${work.name} over, for another ${restartPrice(work, play)}.`);
    return withWork(mage, startedOver(work));
  },
});

export const adjustWork = action({
  label: "Halt or adjust work",
  summary: "Halt or resume work while the mage is far from it, or change its days or its check for a lucky find.",
  gm: true,
  input: which.extend({
    progress: z.enum(["halt", "resume"]).optional().describe("Stop its time, or let it run again"),
    daysLeft: field.count.optional().describe("The days that this try now has to go"),
    checkBonus: checkBonusField.optional(),
  }),
  example: { progress: "halt" },
  anyTime: true,
  choices: choices(() => true),
  refusals: (mage: Mage, input) => [!meant(mage, input) && nothing(mage, "work in hand")],
  preview: (mage, input) => ({
    deed: `${input.progress ?? "adjust"} the work on ${meant(mage, input)?.name ?? "what is in hand"}`,
  }),
  perform(mage, { progress, daysLeft, checkBonus, ...input }, play) {
    let work = meant(mage, input);
    if (!work) return mage;
    if ((progress ?? daysLeft ?? checkBonus) === undefined)
      throw new BadInput("missing; expected halt or resume, or else the days left or a bonus", ["progress"]);
    const [rule, subject] = [ruleOf(work), `${mage.name}'s work on ${work.name}`];
    if (progress) {
      work = { ...work, halted: progress === "halt" || undefined };
      play.tell(rule, `${subject} ${work.halted ? "halts" : "goes on"}.`);
    }
    if (checkBonus !== undefined) {
      if (work.kind === "working") throw new BadInput("a Working has no check", ["checkBonus"]);
      work = { ...work, checkBonus };
      play.tell(rule, `The check for ${work.name} is now ${checkInWords(mage, work, play)}.`);
    }
    if (daysLeft === undefined) return withWork(mage, work);
    if (hasSetback(work)) throw new BadInput(`${work.name} has failed, and has no days to go`, ["daysLeft"]);
    if (daysLeft === 0) return timeIsUp(mage, work, play);
    play.tell(rule, `${subject} has ${formatDuration(daysLeft * DAY)} left.`);
    return withWork(mage, { ...work, secondsLeft: daysLeft * DAY });
  },
});

export const abandonWork = action({
  label: "Abandon work",
  summary: "Give up research, crafting or a Working, with its time and silver.",
  input: which,
  anyTime: true,
  choices: choices(() => true),
  refusals: (mage: Mage, input) => [!meant(mage, input) && nothing(mage, "work in hand")],
  preview(mage, input) {
    const work = meant(mage, input);
    return { deed: `give up ${work ? doing(work) : "their work"}`, givesUp: work ? [inSilver(work.silver)] : [] };
  },
  perform(mage, input, play) {
    const work = meant(mage, input);
    if (!work) return mage;
    play.tell(ruleOf(work), `${mage.name} gives up ${doing(work)}.`);
    return withoutWork(mage, work);
  },
});
