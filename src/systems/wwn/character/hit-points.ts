/** A character's most hit points, at the start and at each new level. */

import * as z from "zod";
import { d } from "../../../dice/index.ts";
import {
  type Actor,
  action,
  atLeast,
  type Figure,
  figure,
  minus,
  type Play,
  plus,
  type RuleContext,
  refusal,
  signed,
  type Term,
} from "../../../kit/index.ts";
import { type Body, isCharacter } from "../body.ts";
import { bestModifier, restsOn } from "../progression.ts";
import { rulings } from "../rulings.ts";
import { classesOf } from "../traditions.ts";
import { knowsArt } from "../training.ts";
import { focusTerms, hasClass } from "./foci.ts";
import { characterRules } from "./rules.ts";

const rule = characterRules.hitDice;

function forBookClass(sheet: Body): Term | false {
  if (hasClass(sheet, "warrior")) return !hasClass(sheet, "duelist", "wise") && plus(2, "for a Warrior", rule);
  if ("arts" in sheet && knowsArt(sheet, "Martial Style")) return false;
  const isMere = Boolean(sheet.classes?.length) && !hasClass(sheet, "expert", "bard", "wise", "mageslayer");
  return isMere && minus(1, "for a Mage", rule);
}

const BY_CALLING = { mage: -1, expert: 0, warrior: 2 };

/** Of two classes the hardier counts, as it does in the book's tables. */
function forClass(sheet: Body, table: RuleContext): Term | false {
  const held = classesOf({ classes: sheet.classes ?? [] });
  const terms = held.map((one) => {
    if (!one.own) return forBookClass(sheet);
    restsOn(one, table);
    const { name, calling, hitDie = BY_CALLING[calling] } = one.own;
    return hitDie !== 0 && (hitDie < 0 ? minus : plus)(Math.abs(hitDie), `for ${name}`, rule);
  });
  const worth = (term: Term | false) => figure("", [plus(0, "", rule), term]).value;
  return terms.toSorted((a, b) => worth(b) - worth(a))[0] ?? false;
}

const addedToADie = (sheet: Body, table: RuleContext) => [
  forClass(sheet, table),
  bestModifier(sheet, ["con"], rule, table),
  ...focusTerms(sheet, "hitDie"),
];

/** "1d6−1" */
export function hitDieInWords(sheet: Body, table: RuleContext): string {
  const { value } = figure("", addedToADie(sheet, table));
  return value === 0 ? "1d6" : `1d6${signed(value)}`;
}

const worthOf = (face: number, sheet: Body, table: RuleContext): number =>
  figure("", [plus(face, "", rule), ...addedToADie(sheet, table), atLeast(1, "", rule)]).value;

/** Gives the face of the d6 for one level. */
type HitDie = (level: number) => number;

const levelsFrom = (first: number, { level = 1 }: Body) =>
  Array.from({ length: level - first + 1 }, (_, index) => first + index);

const dieTerms = (first: number, sheet: Body, die: HitDie, table: RuleContext): Term[] =>
  levelsFrom(first, sheet).map((level) => {
    const face = die(level);
    return plus(worthOf(face, sheet, table), `for a ${face}`, rule);
  });

const AVERAGE_FACE = 4;

export function startingHitPoints(sheet: Body, die: HitDie, table: RuleContext): Figure {
  function face(level: number): number {
    if (level === 1) return table.ruling(rulings.firstHitDie) === "maximum" ? 6 : die(level);
    return table.ruling(rulings.laterHitDice) === "average" ? AVERAGE_FACE : die(level);
  }
  return figure("Hit points", dieTerms(1, sheet, face, table));
}

/** Each die is asked for alone, since each has its own floor. */
const thrownFor =
  (actor: Actor, play: Play): HitDie =>
  (level) =>
    play.rollAmount({ caster: actor, label: `Hit die ${level}`, dice: d(1, 6), rule });

/** The maximum on reaching the level of `sheet`, for one who had `hp` a level lower. */
function atNextLevel(hp: number, sheet: Body, die: HitDie, table: RuleContext): Figure {
  const way = table.ruling(rulings.laterHitDice);
  if (way === "reroll") {
    return figure("Hit points", [...dieTerms(1, sheet, die, table), atLeast(hp + 1, `for having had ${hp}`, rule)]);
  }
  const added = dieTerms(sheet.level ?? 1, sheet, way === "average" ? () => AVERAGE_FACE : die, table);
  return figure("Hit points", [plus(hp, "", rule), ...added]);
}

/** Rolls for each level that the actor has gained since level `from`. One who had no hit points starts afresh. */
export function withRolledHp<Of extends Body>(actor: Actor<Of>, from: number, play: Play): Actor<Of> {
  const { name, sheet } = actor;
  const die = thrownFor(actor, play);
  function tell(hp: Figure): number {
    play.tellOf(actor, rule, `${name} rolls for hit points.`, `The maximum is now ${hp.value}.`, hp);
    return hp.value;
  }
  if (actor.hp === undefined) return { ...actor, hp: tell(startingHitPoints(sheet, die, play)) };
  const next = (hp: number, level: number) => tell(atNextLevel(hp, { ...sheet, level }, die, play));
  return withMostHp(actor, levelsFrom(from + 1, sheet).reduce(next, actor.hp));
}

/** Wounds stay, and one who is at 0 stays there. */
export function withMostHp<Of>(actor: Actor<Of>, hp: number): Actor<Of> {
  const { damage = 0 } = actor;
  return { ...actor, hp, damage: (damage === actor.hp ? hp : Math.min(damage, hp - 1)) || undefined };
}

/** Casters and creatures both have this action. */
export const rollHp = <Of extends Body>() =>
  action({
    label: "Roll hit points",
    summary: "Roll the hit dice of a character who has no hit points yet.",
    input: z.strictObject({}),
    anyTime: true,
    refusals: ({ name, hp, sheet }: Actor<Of>) => [
      !isCharacter(sheet) && refusal(rule, `${name} has no level to roll for.`, { firm: true }),
      hp !== undefined && refusal(rule, `${name} has hit points already, which change at a new level.`),
    ],
    preview: ({ sheet }, _, table) => ({ facts: [`${hitDieInWords(sheet, table)} a level`] }),
    perform: (actor, _, play) => withRolledHp({ ...actor, hp: undefined, damage: undefined }, 0, play),
  });
