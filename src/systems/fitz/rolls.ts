/** The cap, the Magic roll and the Push. */

import * as z from "zod";
import { d } from "../../dice/index.ts";
import {
  type Actor,
  BadInput,
  type Figure,
  field,
  figure,
  minus,
  over,
  type Play,
  plus,
  type Rule,
  type RuleContext,
  ruleTable,
} from "../../kit/index.ts";
import type { SpellCost } from "./build/cost.ts";
import { asRoll } from "./build/numbers.ts";
import { sheetNow } from "./combat/body.ts";
import { rules, rulings } from "./rules.ts";
import { type Sheet, statOf, type Wizard } from "./sheet.ts";

export const channelingTable = ruleTable({
  id: "fitz.channeling",
  label: "Active Points for each step of Channeling",
  rule: rules.channeling,
  origin: "stand-in",
  explainedBy: [rules.channeling],
  row: z.strictObject({ fromStep: field.whole(1, 99), activePoints: field.whole(0, 1000) }),
  rows: [{ fromStep: 1, activePoints: 5 }],
  check(rows) {
    if (rows[0]?.fromStep !== 1) throw new BadInput("the first row must be for step 1");
    const stray = rows.findIndex(({ fromStep }, index) => fromStep <= (rows[index - 1]?.fromStep ?? 0));
    if (stray >= 0) throw new BadInput("expected a later step than the row above", [stray, "fromStep"]);
  },
});

function channelingBonus(steps: number, table: RuleContext): number {
  let bonus = 0;
  for (let step = 1; step <= steps; step++) {
    bonus +=
      table.lookUp(channelingTable, (rows) => rows.findLast(({ fromStep }) => fromStep <= step))?.activePoints ?? 0;
  }
  return bonus;
}

const averageTerms = (sheet: Sheet) => [
  ...(["int", "ego", "pre"] as const).map((id) => plus(statOf(sheet, id), id.toUpperCase(), rules.cap)),
  over(3, "", rules.cap),
];

/** The most Active Points that a caster can handle without a Push. */
export const capOf = (sheet: Sheet, table: RuleContext): Figure =>
  figure(
    "Cap",
    [
      ...averageTerms(sheet),
      plus(channelingBonus(sheet.channeling, table), `for Channeling ${sheet.channeling}`, rules.channeling),
    ],
    asRoll,
  );

const UNSKILLED = 8;

export const FAILED = -1;

/** How far under its target a roll of 3d6 came, or `FAILED`. */
export function marginOf(total: number, target: number): number {
  if (total === 18 || (total > target && total > 3)) return FAILED;
  return Math.max(0, target - total);
}

export const characteristicTarget = (value: number): number => 9 + asRoll.round(value / 5);

export const orLess = ({ value }: Figure): string => `${value} or less`;

/** A roll of 3d6 against a target, as `play.roll` takes it. */
export const rollAgainst = (caster: Actor, target: Figure, rule: Rule) => ({
  caster,
  label: target.label,
  dice: d(3, 6),
  rule,
  against: orLess(target),
});

export const succeeds = (caster: Actor, target: Figure, rule: Rule, play: Play): boolean =>
  play.roll(rollAgainst(caster, target, rule), (total) => marginOf(total, target.value) !== FAILED);

/** The campaign's ruling keeps this caster from casting anything. */
export const isBarred = ({ magic }: Sheet, table: RuleContext): boolean =>
  magic === undefined && table.ruling(rulings.unskilled) === "refuse";

/** The Magic skill before any modifier. */
export function skillOf(sheet: Sheet, label = "Magic"): Figure {
  const { magic } = sheet;
  if (magic === undefined) return figure(label, [plus(UNSKILLED, "for no Magic skill", rules.magicSkill)]);
  const int = statOf(sheet, "int");
  return figure(label, [
    plus(characteristicTarget(int), `for INT ${int}`, rules.roll),
    plus(magic, "for Magic levels", rules.magicSkill),
  ]);
}

export const overallLevels = ({ overall }: Sheet) => plus(overall, "for Overall levels", rules.magicSkill);

/** @param pushed a Push in the same step has had the Overall levels. */
export const magicTarget = (sheet: Sheet, { rollPenalty, activePoints }: SpellCost, pushed: boolean): Figure =>
  figure("Magic roll", [
    plus(skillOf(sheet).value, sheet.magic === undefined ? "for no Magic skill" : "Magic", rules.magicSkill),
    !pushed && overallLevels(sheet),
    minus(rollPenalty.value, `for ${activePoints.value} Active Points`, rules.magicRoll),
  ]);

export function pushTarget(sheet: Sheet, help = 0): Figure {
  const average = figure("Average", averageTerms(sheet), asRoll).value;
  return figure("Push", [
    plus(characteristicTarget(average), `for an average of ${average} in INT, EGO and PRE`, rules.push),
    overallLevels(sheet),
    plus(help, "for the complementary roll", rules.complementary),
  ]);
}

/** How many Active Points a spell is above the cap. */
export const excessOf = (sheet: Sheet, cost: SpellCost, table: RuleContext): number =>
  Math.max(0, cost.activePoints.value - capOf(sheet, table).value);

export function rollMagic(caster: Wizard, cost: SpellCost, pushed: boolean, play: Play): boolean {
  const target = magicTarget(sheetNow(caster), cost, pushed);
  const made = succeeds(caster, target, rules.magicRoll, play);
  play.tell(rules.magicRoll, `${caster.name} ${made ? "makes" : "fails"} the Magic roll.`, target);
  return made;
}

function rollComplementary(caster: Wizard, play: Play): number {
  const target = skillOf(sheetNow(caster), "Complementary Magic roll");
  play.standIn(rules.complementary, "The unchecked bonus from a complementary roll");
  const help = play.roll(rollAgainst(caster, target, rules.complementary), (total) =>
    Math.floor(Math.max(0, marginOf(total, target.value)) / 2),
  );
  play.tell(rules.complementary, `${caster.name}'s Magic adds ${help || "nothing"} to the Push.`, target);
  return help;
}

/** Whether a Push lifts the cap by `excess` Active Points. */
export function rollPush(caster: Wizard, excess: number, complementary: boolean, play: Play): boolean {
  const { name } = caster;
  const target = pushTarget(sheetNow(caster), complementary ? rollComplementary(caster, play) : 0);
  const margin = play.roll(rollAgainst(caster, target, rules.push), (total) => marginOf(total, target.value));
  if (margin <= 0) {
    const how = margin === FAILED ? "fails the Push" : "makes the Push with no margin, which adds nothing to the cap";
    play.tell(rules.push, `${name} ${how}.`, target);
    return false;
  }
  play.tell(rules.push, `${name} makes the Push by ${margin}, for ${margin}d6 more Active Points.`, target);
  const enough = play.roll(
    { caster, label: "Pushed Active Points", dice: d(margin, 6), rule: rules.push, against: `${excess} or more` },
    (total) => total >= excess,
  );
  play.tell(rules.push, `That ${enough ? "covers" : "falls short of"} the ${excess} that ${name} needs.`);
  return enough;
}
