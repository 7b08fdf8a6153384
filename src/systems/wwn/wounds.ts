/** Falling to 0 hit points, and getting up again. Each stage is an effect that the fallen one is under. */

import * as z from "zod";
import {
  type Actor,
  type AppliedEffect,
  action,
  conditionsOn,
  DAY,
  type EffectSource,
  field,
  hpLeft,
  MINUTE,
  type Option,
  outOfTurn,
  type Play,
  putUnder,
  type Rule,
  type RuleContext,
  refusal,
  sideOf,
  withHp,
} from "../../kit/index.ts";
import { type Body, hitDiceOf, isCharacter, isLiving, OVERSTRAINED, withStrain } from "./body.ts";
import { CHIRURGEON, healCheck } from "./character/checks.ts";
import { focusLevel, isAtHand, spend } from "./character/foci.ts";
import { characterRules } from "./character/rules.ts";
import { benefitsFrom } from "./passive-arts.ts";
import { afterMainAction, lacksMainAction } from "./round.ts";
import { rules } from "./rules.ts";
import { isMage, type Mage } from "./sheet.ts";
import { knowsArt } from "./training.ts";

const DYING = "Mortal injury";
const LOST = "Past saving";
const STABLE = "Stabilized";
const SENSELESS = "Beaten senseless";
const FAINTED = "Fainted";
const FRAIL = "Frail";
const REVIVED = "Brought back to life";

/** The tag of one who will die unless stabilized. */
export const MORTALLY_INJURED = "mortally injured";

const FALLEN = [DYING, LOST, STABLE, SENSELESS];

/** The round of the fall, and six more. */
const ROUNDS_TO_LIVE = 7;

const isStage =
  (...names: string[]) =>
  ({ name, source }: AppliedEffect) =>
    source === undefined && names.includes(name);

const stageOf = ({ under = [] }: Actor, ...names: string[]) => under.find(isStage(...names));

/** Takes the stages off without what would follow from their ending. */
function cleared<Of>(actor: Actor<Of>, names = FALLEN): Actor<Of> {
  const under = actor.under?.filter((effect) => !isStage(...names)(effect));
  return { ...actor, under: under?.length ? under : undefined };
}

const enter = <Of>(actor: Actor<Of>, name: string, ends: AppliedEffect["ends"], play: Play, helpless?: true) =>
  putUnder(cleared(actor), { id: play.newId(), name, ends, helpless });

function pastSaving<Of>(actor: Actor<Of>, why: string, play: Play): Actor<Of> {
  play.tellOf(actor, rules.dying, `${actor.name} ${why}, and dies unless the table says otherwise.`);
  play.offer(`Confirm that ${actor.name} dies`, { do: "die", caster: actor.name });
  return enter(actor, LOST, "indefinite", play, true);
}

function stabilized<Of>(actor: Actor<Of>, play: Play): Actor<Of> {
  play.tellOf(actor, rules.dying, `${actor.name} is stabilized, and comes round in ten minutes.`);
  return enter(actor, STABLE, play.clock + 10 * MINUTE, play);
}

/** Ten minutes of unconsciousness that owe nothing to wounds. */
export function faint<Of>(actor: Actor<Of>, rule: Rule, play: Play): Actor<Of> {
  play.tellOf(actor, rule, `${actor.name} falls unconscious for ten minutes.`);
  return putUnder(play.knockOut(actor), { id: play.newId(), name: FAINTED, ends: play.clock + 10 * MINUTE });
}

export const isDying = (actor: Actor): boolean => stageOf(actor, DYING) !== undefined;

export const stopDying = <Of>(actor: Actor<Of>, play: Play): Actor<Of> =>
  isDying(actor) ? stabilized(actor, play) : actor;

export const frailtyOf = (actor: Actor) => stageOf(actor, FRAIL);

export const endFrailty = <Of>(actor: Actor<Of>, play: Play): Actor<Of> => play.lift(actor, isStage(FRAIL), "ends");

export function revive<Of>(actor: Actor<Of>, play: Play): Actor<Of> {
  if (actor.condition !== "dead") return actor;
  play.tellOf(actor, rules.dying, `${actor.name} lives again, and comes round in 24 hours.`);
  return enter({ ...actor, condition: "unconscious" }, REVIVED, play.clock + DAY, play, true);
}

function upAgain<Of>(actor: Actor<Of>, isFrail: boolean, play: Play): Actor<Of> {
  const frail = isFrail && !stageOf(actor, FRAIL);
  const how = frail ? ", Frail until a week of bed rest or a physician's care" : "";
  play.tellOf(actor, rules.dying, `${actor.name} comes round${how}.`);
  const awake: Actor<Of> = { ...withHp(cleared(actor), hpLeft(actor) || 1), condition: "awake" };
  return frail ? enter(awake, FRAIL, "indefinite", play) : awake;
}

const UNDYING = "unable to die";

/** It bars stabilizing too, which being unable to heal does not. */
const BEYOND_HEALING = "beyond healing";

export const canHeal = (actor: Actor): boolean =>
  !conditionsOn(actor).some((condition) => condition === BEYOND_HEALING || condition === "unable to heal");

export function wounded(actor: Actor<Body>, { nonLethal }: { readonly nonLethal: boolean }, play: Play): Actor<Body> {
  if (hpLeft(actor) !== 0 || actor.condition === "dead" || stageOf(actor, DYING, LOST)) return actor;
  const is = (condition: string) => conditionsOn(actor).includes(condition);
  if (is("everlasting") || is(UNDYING)) {
    play.tellOf(actor, rules.dying, `${actor.name} does not fall.`);
    return is("everlasting") ? withHp(actor, 1) : actor;
  }
  if (actor.condition === "awake" && isAtHand(actor.sheet, "Die Hard", 2, play)) {
    play.tellOf(actor, characterRules.foci, `${actor.name} does not fall.`, "Die Hard leaves 1 hit point, once a day.");
    return spend(withHp(actor, 1), "Die Hard", "day", play);
  }
  const isDoomed = is("doomed");
  if (nonLethal && !isDoomed) {
    if (stageOf(actor, STABLE)) return actor;
    play.tellOf(actor, rules.dying, `${actor.name} is knocked out for ten minutes.`);
    return enter(play.knockOut(actor), SENSELESS, play.clock + 10 * MINUTE, play);
  }
  // Only the nameless die at once, and a Beastmaster's companion always has a name.
  if (!isCharacter(actor.sheet) && !is("a companion")) return play.kill(actor);
  const fallen = play.knockOut(actor);
  if (isDoomed || is(BEYOND_HEALING)) return pastSaving(fallen, "falls while doomed", play);
  if (stageOf(fallen, FRAIL)) return pastSaving(fallen, "falls while Frail", play);
  play.tellOf(actor, rules.dying, `${actor.name} is mortally injured, and has six more rounds to be stabilized.`);
  const isHardy = is("hardy") || is("like stone") || (isMage(actor) && knowsArt(actor.sheet, "Vital Furnace"));
  if (isHardy || focusLevel(actor.sheet, "Die Hard") > 0) return stabilized(fallen, play);
  return enter(fallen, DYING, play.clock + ROUNDS_TO_LIVE * play.settings.round, play);
}

export function healed(actor: Actor<Body>, play: Play, magic?: EffectSource): Actor<Body> {
  const stage = stageOf(actor, ...FALLEN);
  return stage && hpLeft(actor) ? upAgain(actor, !magic && stage.name !== SENSELESS, play) : actor;
}

/** A stage has run out or been dismissed. To dismiss a mortal injury is to stabilize it. */
export function freed(actor: Actor<Body>, effect: AppliedEffect, play: Play): Actor<Body> {
  if (effect.conditions?.includes(UNDYING)) return wounded(actor, { nonLethal: false }, play);
  if (effect.conditions?.includes("spending life") && (hpLeft(actor) ?? 0) > 1) {
    play.tellOf(actor, rules.effects, `${actor.name} is spent.`, "1 hit point is left.");
    return withHp(actor, 1);
  }
  if (isStage(REVIVED)(effect) && actor.condition !== "dead") return upAgain(actor, false, play);
  const wakes = actor.condition === "unconscious" && hpLeft(actor) !== 0 && !stageOf(actor, FAINTED, OVERSTRAINED);
  if (isStage(FAINTED, OVERSTRAINED)(effect) && wakes) {
    play.tellOf(actor, rules.dying, `${actor.name} comes round.`);
    return { ...actor, condition: "awake" };
  }
  if (!isStage(...FALLEN)(effect) || actor.condition === "dead" || hpLeft(actor) !== 0) return actor;
  if (isStage(STABLE, SENSELESS)(effect)) return upAgain(actor, effect.name === STABLE, play);
  const isLate = typeof effect.ends === "number" && effect.ends <= play.clock;
  return isLate ? pastSaving(actor, "was not stabilized in time", play) : stabilized(actor, play);
}

export const laidToRest = <Of>(actor: Actor<Of>): Actor<Of> =>
  actor.condition === "dead" && actor.under ? cleared(actor, [...FALLEN, FRAIL]) : actor;

/** Whether anyone on the sleeper's side has an Art that deepens rest. Two do no more than one. */
const isTended = (sleeper: Actor, table: RuleContext): boolean =>
  // A creature's own fellows are other creatures, and it is the casters who have Arts.
  [sleeper, ...table.fellows({ ...sleeper, creature: undefined })].some(
    (one) =>
      sideOf(one) === sideOf(sleeper) &&
      one.condition !== "dead" &&
      ["Refined Restoration", "Soothing Graces"].some((art) => benefitsFrom(one, art, table)),
  );

/** What a good night's sleep does for the body. */
export function rested<Of extends Body>(given: Actor<Of>, play: Play): Actor<Of> {
  const { name, damage = 0, under = [], sheet } = given;
  const isRaised = !isLiving(given) && under.some(({ summoned }) => summoned);
  const gain = isRaised || stageOf(given, FRAIL, LOST, REVIVED) ? 0 : Math.min(damage, hitDiceOf(sheet));
  const actor = gain > 0 ? withHp(given, (hpLeft(given) ?? 0) + gain) : given;
  if (gain > 0)
    play.tellOf(actor, rules.hitPoints, `${name} heals overnight.`, `${hpLeft(actor)} of ${actor.hp} hit points.`);
  if (!sheet.strain) return actor;
  const strain = Math.max(0, sheet.strain - (isTended(actor, play) ? 2 : 1));
  play.tellOf(actor, rules.strain, `${name}'s System Strain eases.`, `It is now ${strain}.`);
  return withStrain(actor, strain);
}

function difficultyOf(patient: Actor, kit: boolean, { clock, settings }: RuleContext): number {
  const { ends } = stageOf(patient, DYING) ?? {};
  const left = typeof ends === "number" ? Math.ceil((ends - clock) / settings.round) : 0;
  return 8 + ROUNDS_TO_LIVE - left + (kit ? 0 : 2);
}

function alreadyTended(patient: Actor, { clock, settings }: RuleContext) {
  const triedAt = stageOf(patient, DYING)?.counts?.triedAt;
  const text = `Someone has already tried to stabilize ${patient.name} this round.`;
  return triedAt === clock && refusal(rules.dying, text, { until: clock + settings.round });
}

const tendedInVain = (patient: Actor, triedAt: number): Actor => ({
  ...patient,
  under: patient.under?.map((effect) => (isStage(DYING)(effect) ? { ...effect, counts: { triedAt } } : effect)),
});

/** A Gifted Chirurgeon's first try in a round is On Turn. */
const isQuick = ({ sheet }: Actor<Body>, table: RuleContext) => isAtHand(sheet, CHIRURGEON, 1, table);

/** Casters and creatures both have this action. */
export const stabilize = <Of extends Body>() =>
  action({
    label: "Stabilize",
    summary: "Try to keep a mortally injured ally from dying.",
    input: z.strictObject({
      target: field.target.describe("Who is dying"),
      kit: z.boolean().default(true).describe("A healer's kit is at hand"),
    }),
    example: { target: "Tam" },
    outcomes: { stabilized: "good", failed: "bad" },
    refusals(medic: Actor<Of>, { target }, table) {
      const patient = table.findTarget(target);
      return [
        !(patient && stageOf(patient, DYING, LOST)) &&
          refusal(rules.dying, `${target} is not mortally injured.`, { firm: true }),
        patient && stageOf(patient, LOST) && refusal(rules.dying, `${patient.name} is past saving.`),
        patient && alreadyTended(patient, table),
        ...(isQuick(medic, table) ? [outOfTurn(medic, table)] : lacksMainAction(medic, table)),
      ];
    },
    preview(_, { target, kit }, table) {
      const patient = table.findTarget(target);
      return { deed: `stabilize ${target}`, facts: patient ? [`difficulty ${difficultyOf(patient, kit, table)}`] : [] };
    },
    perform(given, { target, kit }, play) {
      const patient = play.findTarget(target);
      if (!patient) return given;
      const { works, medic } = healCheck(given, difficultyOf(patient, kit, play), rules.dying, play);
      play.tell(rules.dying, `${medic.name} tends ${patient.name}${works ? "" : ", to no avail"}.`);
      if (works) play.lift(patient, isStage(DYING, LOST));
      else play.update(tendedInVain(patient, play.clock));
      play.conclude(medic, works ? "stabilized" : "failed");
      if (play.combat && isQuick(medic, play)) return spend(medic, CHIRURGEON, "round", play);
      return afterMainAction(medic, play);
    },
  });

/** A line for each caster on this one's side who is dying, since each round makes the check harder. */
export const rescueOptions = (mage: Mage, table: RuleContext): Option[] =>
  table
    .fellows(mage)
    .filter((one) => one.id !== mage.id && !one.hidden && sideOf(one) === sideOf(mage) && isDying(one))
    .map(({ name }) => ({
      group: "Dying",
      name: `Stabilize ${name}`,
      facts: ["Heal check", "harder each round"],
      command: { do: "stabilize", target: name },
      asks: ["kit"],
    }));
