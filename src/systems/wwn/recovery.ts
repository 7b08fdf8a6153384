import {
  type Command,
  findNamed,
  listed,
  type Play,
  present,
  type Reactions,
  type Refusal,
  type RuleContext,
  withSheet,
} from "../../kit/index.ts";
import { offeringAnswers } from "./answering-arts.ts";
import { shedForm } from "./art-specials.ts";
import { rollSave } from "./body.ts";
import { letFade } from "./casting.ts";
import { renewFoci } from "./character/foci.ts";
import { afterNight } from "./character/index.ts";
import { afterScene, offerFoci } from "./character/powers.ts";
import { keepCasting } from "./downtime/slow.ts";
import { artsHeld, free } from "./effort.ts";
import { armorAgainstSpell } from "./gear.ts";
import { castsADay, inCasts, isSpellcaster, preparedLimit } from "./progression.ts";
import { isPrepared, isWritten, knownSpell, spellOutOfReach } from "./repertoire.ts";
import { falseDeath, inThisRound } from "./round.ts";
import { rules } from "./rules.ts";
import { rulings } from "./rulings.ts";
import { clear, freshRound, type Mage, type Sheet } from "./sheet.ts";
import { offerArt, renewUses } from "./using.ts";
import { laidToRest } from "./wounds.ts";

const endSpellsOfTheLiving = (mage: Mage, play: Play): Mage =>
  mage.effects
    .filter(({ name }) => findNamed(mage.sheet.spells, name)?.duration?.includes("caster dies"))
    .reduce((next, { id }) => play.endEffect(next, id), mage);

/** Whether the table's ruling lets a spellcaster go on casting after a hit. */
function keepsComposure(mage: Mage, harms: boolean, play: Play): boolean {
  const way = play.ruling(rulings.interruption);
  if (way !== "failed-save") return way === "nothing" || (way === "damage" && !harms);
  const { saved, needed } = rollSave(mage, "physical", 0, play);
  if (saved) play.tellOf(mage, rules.interruption, `${mage.name} saves, and can still cast.`, undefined, needed);
  return saved;
}

const answers = offeringAnswers(offerArt);

export const reactions: Reactions<Sheet> = {
  ...answers,

  casting(mage, casting, play) {
    answers.casting?.(mage, casting, play);
    offerFoci(mage, casting, play);
  },

  sleep(tired, { poorly }, play) {
    const given = afterNight(tired, poorly, play);
    const { name, sheet } = given;
    const freshens = !sheet.slept && (!poorly || play.ruling(rulings.preparing) === "any-sleep");
    const mage = renewUses(clear(freshens ? withSheet(given, { slept: true }) : given, "lastCast"), "day");
    if (poorly && play.ruling(rulings.poorNight) === "nothing") {
      const owed = sheet.castsSpent > 0 || sheet.committed.some(({ until }) => until === "day");
      if (owed) play.tell(rules.casts, `A poor night restores none of ${name}'s casts or Effort.`);
      return mage;
    }
    if (sheet.castsSpent === 0) return free(mage, "day", play);
    play.tell(rules.casts, `${name} wakes with ${inCasts(sheet, castsADay(sheet, play).value)}.`);
    return free(withSheet(mage, { castsSpent: 0 }), "day", play);
  },

  sceneEnd(given, play) {
    const mage = renewUses(free(letFade(afterScene(given), play), "scene", play), "scene");
    return mage.sheet.readied.length > 0 ? withSheet(mage, { readied: [] }) : mage;
  },

  roundEnd(casting, play) {
    const given = keepCasting(renewFoci(casting, "round"), play);
    const mage = renewUses(play.combat ? given : clear(given, "strainedUntil"), "round");
    return Object.values(mage.sheet.round).some(Boolean) ? withSheet(mage, { round: freshRound() }) : mage;
  },

  hit(mage, play, { harms }) {
    if (play.combat && mage.condition === "awake" && isSpellcaster(mage.sheet)) {
      if (keepsComposure(mage, harms, play)) return mage;
      play.tell(rules.interruption, `${mage.name} can cast nothing more this round.`);
      if (!mage.sheet.round.spoiled) offerArt(mage, "Iron Resolution", "save to keep casting", {}, play);
    }
    return inThisRound(mage, { hits: mage.sheet.round.hits + 1 }, play);
  },

  effectEnd(given, { name }, play) {
    const mage = shedForm(given, name, play);
    return mage.effects.some((other) => other.name === name) ? mage : free(mage, "indefinite", play, name);
  },

  knockOut(fallen, { sudden }, play) {
    const mage = fallen.condition === "dead" ? endSpellsOfTheLiving(laidToRest(fallen), play) : fallen;
    const held = listed(artsHeld(mage.sheet));
    if (held) play.tell(rules.unconscious, `${mage.name} ${sudden ? "loses hold of" : "keeps up"} ${held}.`);
    return sudden ? inThisRound(free(mage, "indefinite", play), { spoiled: true }, play) : mage;
  },

  afterTime(mage, play) {
    const waiting = mage.condition !== "dead" && mage.sheet.committed.some(({ until }) => until === "scene");
    if (waiting && !play.combat)
      play.offer("End the scene, which frees the Effort committed for it?", { do: "end-scene" });
    return mage;
  },
};

/** A list with this spell on it, and as much of the present list as still fits. */
function listWith(mage: Mage, spell: string, table: RuleContext): string[] {
  const { sheet } = mage;
  const kept = sheet.spells.filter(
    (known) => isPrepared(sheet, known) && isWritten(sheet, known) && spellOutOfReach(mage, known, table).length === 0,
  );
  return [spell, ...kept.map(({ name }) => name)].slice(0, Math.max(1, preparedLimit(sheet, table).value));
}

/** A spell that is unlearned or out of reach stays so, and cannot be prepared either. */
export function beyondRemedy(refusals: readonly Refusal[]): boolean {
  const causes = refusals.filter(({ rule }) => rule !== rules.prepared.id);
  const lasting = [rules.learning.id, rules.spellLists.id, rules.spellLevel.id];
  return causes.length > 0 && causes.every(({ rule }) => lasting.includes(rule));
}

export function remedies(mage: Mage, spell: string, table: RuleContext): Command[] {
  const { sheet } = mage;
  const known = knownSpell(sheet, spell);
  const feigning = falseDeath(sheet);
  const burdened = armorAgainstSpell(mage, known, table).some(Boolean) || sheet.freeHands === 0;
  return present<Command>([
    known && !isPrepared(sheet, known) && { do: "prepare", spells: listWith(mage, known.name, table) },
    burdened && { do: "equip", armor: "none", shield: false, freeHands: 2 },
    sheet.hung && { do: "release", fade: true },
    feigning && { do: "revoke", art: feigning },
  ]);
}
