/** Skill checks, as Foci and class features change them. */

import { type Expression, type NamedValues, parseDice } from "../../../dice/index.ts";
import type { Actor, Play, Rule, RuleContext } from "../../../kit/index.ts";
import { hasBody } from "../body.ts";
import { isMage } from "../sheet.ts";
import { knowsArt } from "../training.ts";
import { type Focused, focusLevel, isAtHand, spend } from "./foci.ts";
import { characterRules } from "./rules.ts";

/** The level that any skill but a combat skill counts as in a check, at the least. */
export const leastSkill = (sheet: Focused): number => focusLevel(sheet, "Polymath") - 1;

/**
 * The dice of a check of a skill that is not for combat. Someone of another system adds nothing.
 * @param adds begins with the skill: "Heal+max(Dex,Int)".
 * @param values stand in for the actor's own.
 */
export function skillDice(actor: Actor, adds: string, table: RuleContext, values?: NamedValues): Expression {
  if (!hasBody(actor)) return parseDice("2d6");
  const { sheet } = actor;
  const [name, ...rest] = adds.split("+");
  const isHeal = name === "Heal";
  const spare = Math.max(focusLevel(sheet, `Specialist (${name})`), isHeal && focusLevel(sheet, CHIRURGEON) ? 1 : 0);
  const least = leastSkill(sheet);
  const bonus = isHeal && isMage(actor) && knowsArt(actor.sheet, "Healer") ? 1 : 0;
  const dice = spare > 0 ? `${2 + spare}d6kh2` : "2d6";
  return parseDice(`${dice}+(max(${name},${least})+${[...rest, bonus].join("+")})`, {
    ...table.numbersOf(actor),
    ...values,
  });
}

export const CHIRURGEON = "Gifted Chirurgeon";

const EXPERTISE = "Masterful Expertise";

interface Check {
  readonly label: string;
  readonly dice: Expression;
  readonly difficulty: number;
  readonly rule: Rule;
  /** How far short a failure is still a mild one. */
  readonly nearMiss?: number;
}

/** Rolls a check, and gives the actor as it leaves them. An Expert who fails keeps the better of two rolls. */
export function skillCheck<Of extends Focused>(actor: Actor<Of>, check: Check, play: Play) {
  const { dice, difficulty, rule, nearMiss = 0 } = check;
  const marksReached = (label: string) =>
    play.roll(
      { caster: actor, label, dice, rule, against: `${difficulty} or more` },
      (total) => [difficulty - nearMiss, difficulty].filter((mark) => total >= mark).length,
    );
  const result = (marks: number, after: Actor<Of>) => ({ works: marks === 2, isNear: marks === 1, actor: after });
  const first = marksReached(check.label);
  if (first === 2 || !isAtHand(actor.sheet, EXPERTISE, 1, play)) return result(first, actor);
  play.tellOf(actor, characterRules.classFeatures, `${actor.name} rolls again, with ${EXPERTISE}.`);
  return result(Math.max(first, marksReached(`${check.label} again`)), spend(actor, EXPERTISE, "scene", play));
}

/** A check of Heal with Dex or Int, and the medic as it leaves them. */
export function healCheck<Of extends Focused>(medic: Actor<Of>, difficulty: number, rule: Rule, play: Play) {
  const dice = skillDice(medic, "Heal+max(Dex,Int)", play);
  const { works, actor } = skillCheck(medic, { label: "Heal check", dice, difficulty, rule }, play);
  return { works, medic: actor };
}
