/** Combat Values, range and the roll to hit. */

import * as z from "zod";
import {
  type Actor,
  atLeast,
  atMost,
  type EffectSource,
  type Figure,
  figure,
  minus,
  modifiersOn,
  over,
  type Play,
  plus,
  present,
  type RuleContext,
  type Term,
} from "../../../kit/index.ts";
import { formOf } from "../build/build.ts";
import { asRoll } from "../build/numbers.ts";
import { FAILED, marginOf, orLess, rollAgainst, succeeds } from "../rolls.ts";
import { rules } from "../rules.ts";
import { castingSchema } from "../sheet.ts";
import { costOf } from "../spells.ts";
import { CASTING } from "../upkeep.ts";
import { CONDITIONS, type Fighter, is, isFighter, statNow, unchecked } from "./body.ts";

const rule = rules.attack;

const inProgress = z.looseObject({ casting: castingSchema });

/** The form of Concentration that a caster is in. */
function concentrationOf({ undertaking }: Actor, table: RuleContext): string | undefined {
  if (undertaking?.kind !== CASTING) return undefined;
  return formOf(costOf(inProgress.parse(undertaking.data).casting, table), "Concentration");
}

/** @param halved and `lost` give the reasons, of which one is enough. */
function combatValue(actor: Fighter, name: string, halved: (string | false)[], lost: (string | false)[]): Figure {
  const id = name === "ECV" ? "ego" : "dex";
  const [[half], [none]] = [present(halved), present([actor.condition !== "awake" && "being out", ...lost])];
  const stat = statNow(actor, id);
  const terms = [
    plus(asRoll.round(stat / 3), `for ${id.toUpperCase()} ${stat}`, rule),
    ...modifiersOn(actor, name),
    half !== undefined && over(2, `for ${half}`, rule),
    none !== undefined && atMost(0, `for ${none}`, rule),
    atLeast(0, "", rule),
  ];
  return figure(name, terms, asRoll);
}

const being = (actor: Actor, condition: string) => is(actor, condition) && `being ${condition}`;

export function ocvOf(actor: Fighter, table: RuleContext, isRanged = false): Figure {
  const blinded = being(actor, CONDITIONS.blinded);
  if (blinded) unchecked(rules.otherPowers, "Combat Values of the blinded", table);
  return combatValue(actor, "OCV", [being(actor, CONDITIONS.entangled), blinded], [isRanged && blinded]);
}

export function dcvOf(actor: Fighter, table: RuleContext): Figure {
  const concentration = concentrationOf(actor, table);
  const halved = [CONDITIONS.stunned, CONDITIONS.recovering, CONDITIONS.blinded].map((one) => being(actor, one));
  if (is(actor, CONDITIONS.blinded)) unchecked(rules.otherPowers, "Combat Values of the blinded", table);
  return combatValue(
    actor,
    "DCV",
    [...halved, concentration === "half DCV" && "Concentration"],
    [being(actor, CONDITIONS.entangled), concentration === "0 DCV" && "Concentration"],
  );
}

export const ecvOf = (actor: Fighter): Figure => combatValue(actor, "ECV", [being(actor, CONDITIONS.stunned)], []);

/** Free up to 4 inches, and −2 for each doubling of that. */
export const rangePenalty = (inches: number): number => (inches > 4 ? 2 * Math.ceil(Math.log2(inches / 4)) : 0);

/** What the attacker brings to the roll. `values` has the `range` stated, and its `rangePenalty`. */
export function aimTerms({ caster, values }: EffectSource, isMental: boolean, table: RuleContext): Term[] {
  if (!isFighter(caster)) return [];
  const { range = 0, rangePenalty = 0, noRange } = values;
  const value = isMental ? ecvOf(caster) : ocvOf(caster, table, !noRange);
  return [
    plus(11, "", rule),
    plus(value.value, value.label, rule),
    minus(rangePenalty, `for ${range}" of range`, rule),
  ];
}

export function attack(
  target: Fighter,
  { kind, modifier }: { kind?: string; modifier: number },
  source: EffectSource,
  play: Play,
): boolean {
  const { caster, name } = source;
  if (target.id === caster.id) return true;
  const isMental = kind === "mental";
  if (isMental && concentrationOf(target, play)) unchecked(rule, "ECV of a caster who concentrates", play);
  const defence = isMental ? ecvOf(target) : dcvOf(target, play);
  const roll = figure("Attack roll", [
    ...aimTerms(source, isMental, play),
    plus(modifier, `for ${name}`, rule),
    minus(defence.value, `${target.name}'s ${defence.label}`, rule),
  ]);
  const isHit = succeeds(caster, roll, rule, play);
  // The workings hold the numbers of both, so they are kept with whichever is a foe.
  const about = caster.side === undefined ? target : caster;
  play.tellOf(about, rule, `${caster.name} aims at ${target.name}.`, `It hits on ${orLess(roll)}.`, roll, defence);
  return isHit;
}

/** One roll places an area, and it strikes everyone inside or drifts. */
export function hitsArea(source: EffectSource, play: Play): boolean {
  const { caster, values } = source;
  const { range = Number.POSITIVE_INFINITY } = values;
  const roll = figure("Attack roll", [
    ...aimTerms(source, false, play),
    minus(range > 1 ? 3 : 0, "the hex's DCV", rule),
  ]);
  const missedBy = play.roll(rollAgainst(caster, roll, rule), (total) =>
    marginOf(total, roll.value) === FAILED ? Math.max(1, total - roll.value) : 0,
  );
  const drift = Math.min(missedBy, Math.floor(range / 2));
  const text =
    missedBy === 0 ? `${caster.name} hits the hex.` : `${caster.name} misses the hex, and the area drifts ${drift}".`;
  play.tellOf(caster, rule, text, undefined, roll);
  if (missedBy > 0)
    play.offer("Roll the direction of the drift", { do: "roll", caster: caster.name, dice: "1d6", label: "Drift" });
  return missedBy === 0;
}
