/** The divinations of the Wise. The GM's check is made in secret, and only the GM is told what it gives. */

import { bounds, d } from "../../dice/index.ts";
import type { Actor, Play } from "../../kit/index.ts";
import { type Body, hasBody, isCharacter } from "./body.ts";
import { skillDice } from "./character/checks.ts";
import { rules } from "./rules.ts";
import type { SpecialArt } from "./special-arts.ts";

const rule = rules.divination;

interface Check {
  readonly total: number;
  readonly isNatural2: boolean;
  /** Whom it is about, if they are at the table and of this game. */
  readonly subject?: Actor<Body>;
}

/** What a check gives, as sentences for the GM. */
type Answer = (check: Check, play: Play) => string;

const compelled: Answer = ({ total, subject }) => {
  const { level = 0, morale } = subject?.sheet ?? {};
  const isPlayed = subject && isCharacter(subject.sheet) && morale === undefined;
  const difficulty = isPlayed ? level + 6 : morale && morale + 1;
  if (!subject || !difficulty) return `It forces a true answer from one whose Morale is ${total - 1} or less.`;
  const how = total >= difficulty ? "must answer truly and in full" : "may say anything";
  return `The difficulty is ${difficulty}, so ${subject.name} ${how}.`;
};

const oracle: Answer = ({ total, isNatural2 }) => {
  if (isNatural2) return "On a natural 2, the oracle is meant to mislead.";
  if (total >= 12) return "The oracle is plain and direct.";
  return total >= 8 ? "The oracle holds some truth." : "The oracle is too vague to use.";
};

const direction: Answer = ({ total }, play) => {
  if (total >= 11) return "It gives the true direction of anything within five miles.";
  const hour = play.rollInSecret({ label: "False direction", dice: d(1, 12), rule });
  const astray = `points to ${hour} o'clock`;
  return total < 8
    ? `It fails, and ${astray}.`
    : `It gives the true direction if the difficulty is ${total} or less, and otherwise ${astray}.`;
};

const omens: Answer = ({ total }) => {
  if (total >= 10) return "The omens are true.";
  const silver = (10 ** (11 - total)).toLocaleString("en");
  return `The omens are random, unless the offering was worth ${silver} silver or more.`;
};

function divination(art: string, attribute: string, answer: Answer): readonly [string, SpecialArt] {
  const perform: SpecialArt["perform"] = (mage, { target: [name] = [] }, play) => {
    const dice = skillDice(mage, `Magic+${attribute}`, play);
    play.tell(rule, `The GM rolls ${mage.name}'s ${attribute}/Magic check in secret.`);
    const total = play.rollInSecret({ label: `${attribute}/Magic check`, dice, rule });
    const target = name === undefined ? undefined : play.findTarget(name);
    const check = {
      total,
      isNatural2: total === bounds(dice)[0],
      ...(target && hasBody(target) && { subject: target }),
    };
    play.tellTheGm(rule, `The secret check comes to ${total}. ${answer(check, play)}`);
    return mage;
  };
  return [art, { withEffects: true, perform }];
}

export const divinations = [
  divination("Compel Truth", "Cha", compelled),
  divination("Deliver Oracle", "Wis", oracle),
  divination("Find Object", "Wis", direction),
  divination("Read Omens", "Wis", omens),
];
