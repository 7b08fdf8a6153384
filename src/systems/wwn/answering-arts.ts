/** The Arts that answer a casting or a death, and the offers that call for them. */

import { d, formatDice, parseDice } from "../../dice/index.ts";
import {
  type Actor,
  type Answer,
  type Answerable,
  findNamed,
  findWord,
  listed,
  type Play,
  type Reactions,
  type RuleContext,
  refusal,
  sameName,
  sideOf,
} from "../../kit/index.ts";
import { hasTag, isLiving } from "./body.ts";
import { spellbook } from "./catalogue.ts";
import { checkDice, contest, MAGIC_CHECK } from "./contests.ts";
import { preparedNames } from "./repertoire.ts";
import { rules } from "./rules.ts";
import type { Mage, Sheet } from "./sheet.ts";
import type { SpecialArt } from "./special-arts.ts";
import { knowsArt } from "./training.ts";
import type { Usage } from "./using.ts";

const rule = rules.answeringArts;

/** How an Art answers a spell that has just been cast. */
interface Answering {
  /** Each way in which it could, in words that complete "Counter Magic: …", and on whom. */
  chances(mage: Mage, casting: Answerable, table: RuleContext): { text: string; target?: string[] }[];
  /** It concludes, or plays the casting again. */
  answer(mage: Mage, casting: Answerable, usage: Usage, play: Play): Mage;
  /** With no such casting, the spell is one that the table plays on paper. */
  otherwise?(mage: Mage, usage: Usage, play: Play): void;
}

const isFoe = (mage: Mage, other: Actor) => sideOf(other) !== sideOf(mage);

/** Plays the casting again. The mage's own concludes as a casting, and anyone else's as a use of the Art. */
function replayed(mage: Mage, { caster }: Answerable, answer: Answer, play: Play): Mage {
  const after = play.replay(mage, answer);
  if (caster.id !== mage.id) play.conclude(mage, "used");
  return after;
}

function countering(adds: string, winsTies: (mage: Mage) => boolean): Answering {
  function wins(mage: Mage, foe: Actor, play: Play): boolean {
    const lead = contest({ actor: mage, adds }, { actor: foe, adds: MAGIC_CHECK }, rule, play);
    const won = lead > 0 || (lead === 0 && winsTies(mage));
    play.tell(rule, `${mage.name} ${won ? "wins" : "loses"} the contest with ${foe.name}.`);
    return won;
  }
  return {
    chances: (mage, { caster, name }) => (isFoe(mage, caster) ? [{ text: `spoil ${caster.name}'s ${name}` }] : []),
    answer(mage, { caster }, _, play) {
      const won = wins(mage, caster, play);
      const after = won ? play.replay(mage, { countered: true }) : mage;
      play.conclude(mage, won ? "countered" : "failed");
      return after;
    },
    otherwise(mage, { target: [name] = [] }, play) {
      const foe = name === undefined ? undefined : play.findTarget(name);
      if (foe) return play.conclude(mage, wins(mage, foe, play) ? "countered" : "failed");
      const dice = formatDice(checkDice({ actor: mage, adds }, play));
      play.offer(`Roll ${dice} for the opposed check`, { do: "roll", caster: mage.name, dice, label: "Opposed check" });
      play.conclude(mage, "used");
    },
  };
}

const effectRoll = ({ rolls }: Answerable) => rolls.find(({ role }) => role === "effect");

const empowering: Answering = {
  chances: (mage, casting) =>
    casting.caster.id === mage.id && effectRoll(casting) ? [{ text: `reroll the dice of ${casting.name}` }] : [],
  answer(mage, casting, _, play) {
    const roll = effectRoll(casting);
    if (!roll) return mage;
    const total = play.rollAmount({ caster: mage, label: `${roll.label} again`, dice: parseDice(roll.dice), rule });
    const isBetter = total > Number(roll.total);
    play.tell(
      rule,
      `The dice showed ${roll.total} and now show ${total}, so the ${isBetter ? "new" : "first"} roll stands.`,
    );
    if (isBetter) return play.replay(mage, { roll, total });
    play.conclude(mage, "used");
    return mage;
  },
};

/** The saves that a mage's enemies made against a casting. */
const savesMade = (mage: Mage, { rolls }: Answerable, table: RuleContext) =>
  rolls.flatMap((roll) => {
    const foe = roll.role === "save" && roll.success && roll.about ? table.findTarget(roll.about) : undefined;
    return foe?.system === mage.system && isFoe(mage, foe) ? { roll, foe } : [];
  });

const inexorable: Answering = {
  chances: (mage, casting, table) =>
    savesMade(mage, casting, table).map(({ foe: { name } }) => ({ text: `make ${name} save again`, target: [name] })),
  answer(mage, casting, { target: [name] = [] }, play) {
    const made = savesMade(mage, casting, play).find(({ foe }) => name === undefined || sameName(foe.name, name));
    if (!made) return mage;
    const { roll, foe } = made;
    const again = play.rollAmount({ caster: foe, label: `${roll.label} again`, dice: d(1, 20), rule });
    play.tellOf(foe, rule, `${foe.name} must save again, and keep the worse roll.`);
    return replayed(mage, casting, { roll, total: Math.min(again, Number(roll.total)) }, play);
  },
};

/** Leaves some of a spell's targets out of it. */
const sparing = (spared: (mage: Mage, casting: Answerable) => readonly Actor[]): Answering => ({
  chances(mage, casting) {
    const names = spared(mage, casting).map(({ name }) => name);
    return names.length > 0 ? [{ text: `spare ${listed(names)} from ${casting.name}` }] : [];
  },
  answer(mage, casting, { target = [] }, play) {
    const chosen = spared(mage, casting).filter(({ name }) => target.length === 0 || findWord(target, name));
    return replayed(mage, casting, { spared: chosen.slice(0, MOST_SPARED).map(({ id }) => id) }, play);
  },
});

const MOST_SPARED = 6;

const itself = (mage: Mage, { targets }: Answerable) => targets.filter(({ id }) => id === mage.id);

/** One that is cast on friends alone is taken to be welcome. */
const isHostile = (mage: Mage, { caster, targets }: Answerable) => [caster, ...targets].some((one) => isFoe(mage, one));

/** A spell that counts its targets is no blast. */
const mayBeABlast = ({ name }: Answerable, table: RuleContext) =>
  findNamed(table.spells(spellbook), name)?.effects?.targets?.most === undefined;

const dodging: Answering = {
  chances(mage, casting, table) {
    const harms = casting.rolls.some(({ role, label }) => role === "effect" && label === "Damage");
    const isCaught = harms && itself(mage, casting).length > 0 && mayBeABlast(casting, table);
    return isCaught ? [{ text: `dodge ${casting.name}, if it is a blast` }] : [];
  },
  answer(mage, casting, _, play) {
    return replayed(mage, casting, { dodging: [mage.id] }, play);
  },
};

const ANSWERS: Readonly<Record<string, Answering>> = {
  "Counter Magic": countering(MAGIC_CHECK, (mage) => sideOf(mage) === "party"),
  "Entangle Incantation": countering("Perform+Cha+2", () => true),
  "Empowered Sorcery": empowering,
  "Inexorable Effect": inexorable,
  "Ward Allies": sparing((mage, casting) =>
    casting.caster.id === mage.id && isHostile(mage, casting) ? casting.targets.filter((one) => !isFoe(mage, one)) : [],
  ),
  "Preparatory Countermagic": sparing((mage, casting) =>
    isHostile(mage, casting) && findWord(preparedNames(mage.sheet), casting.name) ? itself(mage, casting) : [],
  ),
  "Dodge Doom": dodging,
  "Absolute Negation": sparing((mage, casting) => (isHostile(mage, casting) ? itself(mage, casting) : [])),
};

/** The spell just cast, if this use of an Art can answer it. */
function answered({ chances }: Answering, mage: Mage, { spell, target = [] }: Usage, table: RuleContext) {
  const casting = table.latestCasting();
  if (casting?.kind !== "spell" || (spell !== undefined && !sameName(spell, casting.name))) return undefined;
  const fits = ({ target: [name] = [] }: Usage) => name === undefined || target.length === 0 || findWord(target, name);
  return chances(mage, casting, table).some(fits) ? casting : undefined;
}

const asSpecial = (answering: Answering): SpecialArt => ({
  concludes: true,
  refusals: (mage, usage, table) => [
    usage.spell !== undefined &&
      !answered(answering, mage, usage, table) &&
      refusal(rule, `It is too late for ${mage.name} to answer ${usage.spell}.`, { firm: true }),
  ],
  answer(mage, usage, play) {
    const casting = answered(answering, mage, usage, play);
    return casting && answering.answer(mage, casting, usage, play);
  },
  perform(mage, usage, play) {
    if (answering.otherwise) answering.otherwise(mage, usage, play);
    else play.conclude(mage, "used");
    return mage;
  },
});

export const answeringArts = Object.entries(ANSWERS).map(([name, one]) => [name, asSpecial(one)] as const);

/** Offers an Art, if the mage has it and could use it now. */
export type OfferArt = (mage: Mage, art: string, text: string, usage: Usage, play: Play) => void;

export const offeringAnswers = (offer: OfferArt): Reactions<Sheet> => ({
  casting(mage, casting, play) {
    if (casting.kind !== "spell") return;
    for (const [art, { chances }] of Object.entries(ANSWERS)) {
      for (const { text, ...aim } of knowsArt(mage.sheet, art) ? chances(mage, casting, play) : []) {
        offer(mage, art, text, { spell: casting.name, ...aim }, play);
      }
    }
  },
  death(mage, dead, play) {
    const isSapient = isLiving(dead) && !hasTag(dead, "animal", "plant", "mindless");
    if (isSapient && !dead.hidden) offer(mage, "Red Harvest", `feed on the death of ${dead.name}`, {}, play);
  },
});
