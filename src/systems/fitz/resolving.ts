/** How a casting ends: in a backlash, in the spell's effect, or with the spell held ready. */
import * as z from "zod";
import { d, parseDice } from "../../dice/index.ts";
import {
  atLeast,
  atMost,
  figure,
  endOf as lastsUntil,
  listed,
  minus,
  onTargets,
  type Play,
  plus,
  type RuleContext,
  sameName,
  undertaking,
  withSheet,
} from "../../kit/index.ts";
import type { SpellCost } from "./build/cost.ts";
import { isMaintained, type Spell } from "./build/design.ts";
import { defenseOf, sheetNow } from "./combat/body.ts";
import { builtToLast, takeEffect } from "./combat/powers.ts";
import { endOf, longTermEndOf, lose, regain, withEnd } from "./endurance.ts";
import { excessOf, rollMagic, rollPush } from "./rolls.ts";
import { rules, rulings } from "./rules.ts";
import { type Casting, castingSchema, type Wizard } from "./sheet.ts";
import { asNamedNow, costOf, designOf, slotOf, titleOf } from "./spells.ts";
import { beginUpkeep, CASTING, isSpending } from "./upkeep.ts";

const POINTS_A_DIE = 30;

const drainDice = ({ sideEffect }: SpellCost) => Math.ceil(sideEffect.value / POINTS_A_DIE);

/** What a spell's backlash would do, for its line on the sheet. */
export function backlashText({ sideEffect, sideEffectDice }: Spell, cost: SpellCost): string {
  if (sideEffect) return `${cost.sideEffect.value} points${sideEffectDice ? `, ${sideEffectDice}` : ""}: ${sideEffect}`;
  return `drains ${sideEffectDice ?? `${drainDice(cost)}d6+${drainDice(cost)}`} Long Term END.`;
}

function rollSideEffect(caster: Wizard, { sideEffectDice }: Spell, cost: SpellCost, play: Play): number {
  const dice = sideEffectDice ? parseDice(sideEffectDice) : d(drainDice(cost), 6);
  return play.rollAmount({ caster, label: "Side Effect", dice, rule: rules.sideEffect });
}

function drain(victim: Wizard, rolled: number, spell: Spell, cost: SpellCost, play: Play): Wizard {
  const { sideEffectDice, bypassesDefenses } = spell;
  const left = longTermEndOf(victim.sheet);
  const taken = figure("Drain", [
    plus(rolled, "Rolled", rules.sideEffect),
    !sideEffectDice && plus(drainDice(cost), `for ${cost.sideEffect.value} points of Side Effect`, rules.sideEffect),
    !bypassesDefenses && minus(defenseOf(victim, "power"), "Power Defense", rules.sideEffect),
    atLeast(0, "", rules.sideEffect),
    atMost(left, "Long Term END", rules.sideEffect),
  ]);
  const text = `The Side Effect drains ${taken.value} Long Term END from ${victim.name}, leaving ${left - taken.value}.`;
  play.tell(rules.sideEffect, text, taken);
  return lose(victim, taken.value, play.ruling(rulings.drain) === "merged" ? "spent" : "drained");
}

/** One roll of a spell's Side Effect strikes its caster and the rest of a ritual's `circle`. */
function sufferSideEffect(caster: Wizard, circle: readonly Wizard[], casting: Casting, play: Play): Wizard {
  const { spell } = casting;
  const cost = costOf(casting, play);
  if (spell.sideEffect) {
    const rolled = spell.sideEffectDice ? `, rolled as ${rollSideEffect(caster, spell, cost, play)},` : "";
    const victims = listed([caster, ...circle].map(({ name }) => name));
    const defences = spell.bypassesDefenses ? "past any defences" : "less normal defences";
    const text = `A Side Effect of ${cost.sideEffect.value} points${rolled} strikes ${victims}, ${defences}: ${spell.sideEffect}`;
    play.tell(rules.sideEffect, text, cost.sideEffect);
    return caster;
  }
  const amount = rollSideEffect(caster, spell, cost, play);
  const drained = drain(caster, amount, spell, cost, play);
  for (const other of circle) play.update(drain(other, amount, spell, cost, play));
  return drained;
}

function backlash(caster: Wizard, circle: readonly Wizard[], casting: Casting, play: Play): Wizard {
  play.tell(rules.sideEffect, `${caster.name}'s ${titleOf(casting)} ends in a backlash.`);
  play.conclude(caster, "backlash");
  return sufferSideEffect(caster, circle, casting, play);
}

/** A spell with no target is cast on its caster. */
export const isOnCaster = ({ name }: Wizard, { targets }: Casting): boolean =>
  targets.length === 0 || targets.some((target) => sameName(target, name));

function refresh(patient: Wizard, amount: number, spending: boolean, play: Play): Wizard {
  const { name, sheet } = patient;
  if (patient.condition === "dead") return patient;
  if (spending || isSpending(patient)) {
    play.tell(rules.noRecoveryWhileSpending, `${name} is spending END, and so regains none.`);
    return patient;
  }
  const refreshed = withEnd(regain(patient, amount), endOf(sheet) + amount);
  const left = `${longTermEndOf(refreshed.sheet)} Long Term END and ${endOf(refreshed.sheet)} END`;
  play.tell(rules.noRecoveryWhileSpending, `${name} now has ${left}.`);
  return refreshed;
}

function restoreEnd(caster: Wizard, casting: Casting, payers: readonly string[], play: Play): Wizard {
  const { spell, targets, hiddenTargets = [] } = casting;
  if (spell.restoresEnd === undefined) return caster;
  const rule = rules.noRecoveryWhileSpending;
  const amount = Math.max(
    0,
    play.rollAmount({ caster, label: "END restored", dice: parseDice(spell.restoresEnd), rule }),
  );
  play.tell(rule, `${spell.name} gives back up to ${amount} END.`);
  for (const other of play.fellows(caster)) {
    const isNamed = !other.hidden && targets.some((target) => sameName(target, other.name));
    if (isNamed || hiddenTargets.includes(other.id))
      play.update(refresh(other, amount, payers.includes(other.id), play));
  }
  return isOnCaster(caster, casting) ? refresh(caster, amount, payers.includes(caster.id), play) : caster;
}

/**
 * The spell takes effect.
 * @param payers the ids of those who have only just spent END on it.
 */
export function manifest(caster: Wizard, casting: Casting, payers: readonly string[], play: Play): Wizard {
  play.tell(rules.magicRoll, `${caster.name}'s ${titleOf(casting)} takes effect${onTargets(casting.targets)}.`);
  play.conclude(caster, "cast");
  const { spell } = casting;
  const { name } = spell;
  const design = designOf(casting, play);
  const user = restoreEnd(caster, casting, payers, play);
  const values = { spending: Number(payers.includes(caster.id)) };
  const isKept = isMaintained(spell, slotOf(casting));
  if (isKept && user.condition !== "awake")
    play.tell(rules.upkeep, `${user.name} cannot keep up ${name}, so it ends at once.`);
  const id = isKept && user.condition === "awake" ? play.newId() : undefined;
  if (id === undefined) return takeEffect(user, design, casting, { name, values }, play);
  // A duration of no length sets no limit on a spell that is maintained.
  const hasLength = (time: string) => /\dd\d/i.test(time) || lastsUntil(time, play) !== undefined;
  const limit = spell.duration !== undefined && hasLength(spell.duration) ? spell.duration : undefined;
  const duration = limit ?? builtToLast(user, design, play) ?? "indefinite";
  return beginUpkeep(takeEffect(user, design, casting, { id, name, duration, values }, play), casting, id, play);
}

/** All that was settled when a casting began. Every caster of a ritual holds the same. */
const progressSchema = z.strictObject({
  casting: castingSchema,
  push: z.boolean(),
  complementary: z.boolean(),
  /** The ids of its casters, the leader's first. */
  casters: z.array(z.string()),
});

export type Progress = z.output<typeof progressSchema>;

const circleOf = (caster: Wizard, { casters }: Progress, table: RuleContext): Wizard[] =>
  casters.length > 1 ? table.fellows(caster).filter(({ id }) => casters.includes(id)) : [];

/** Rolls Magic. Some spells bring their Side Effect even when that succeeds. */
export function control(caster: Wizard, circle: readonly Wizard[], casting: Casting, pushed: boolean, play: Play) {
  const cost = costOf(casting, play);
  if (!rollMagic(caster, cost, pushed, play)) return { made: false, caster: backlash(caster, circle, casting, play) };
  return { made: true, caster: cost.sideEffectAlways ? sufferSideEffect(caster, circle, casting, play) : caster };
}

function store(caster: Wizard, casting: Casting, play: Play): Wizard {
  const { stored, trigger } = casting.spell;
  const ready = `${caster.name} holds ${titleOf(casting)} ready`;
  if (stored === "delayed") play.tell(rules.delayedEffect, `${ready}. The Magic roll waits for its release.`);
  else play.tell(rules.trigger, `${ready}${trigger ? `, with the trigger "${trigger}"` : ""}.`);
  play.conclude(caster, "stored");
  return withSheet(caster, { stored: [...caster.sheet.stored, { ...casting, id: play.newId() }] });
}

function finish(caster: Wizard, progress: Progress, play: Play): Wizard {
  const { casters } = progress;
  const casting = asNamedNow(caster.sheet, progress.casting);
  if (caster.id !== casters[0]) return caster;
  const excess = progress.push ? excessOf(sheetNow(caster), costOf(casting, play), play) : 0;
  if (excess > 0 && !rollPush(caster, excess, progress.complementary, play)) {
    play.tell(rules.push, `${caster.name}'s ${titleOf(casting)} fizzles, with no Side Effect.`);
    play.conclude(caster, "fizzled");
    return caster;
  }
  if (casting.spell.stored === "delayed") return store(caster, casting, play);
  const rolled = control(caster, circleOf(caster, progress, play), casting, excess > 0, play);
  if (!rolled.made) return rolled.caster;
  return casting.spell.stored ? store(rolled.caster, casting, play) : manifest(rolled.caster, casting, casters, play);
}

/** Whoever is interrupted, the casting is over for all its casters. */
export function interrupted(caster: Wizard, progress: Progress, play: Play): Wizard {
  const circle = circleOf(caster, progress, play).map((other) => ({ ...other, undertaking: null }));
  for (const other of circle) play.update(other);
  const casting = asNamedNow(caster.sheet, progress.casting);
  play.tell(rules.interruption, `${titleOf(casting)} is broken off, which counts as a failed Magic roll.`);
  return backlash(caster, circle, casting, play);
}

export const longCasting = undertaking({ kind: CASTING, data: progressSchema, finish, interrupted });
