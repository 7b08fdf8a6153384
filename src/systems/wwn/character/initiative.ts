/** Who acts first, which Alert changes. */

import { parseDice } from "../../../dice/index.ts";
import { type Actor, figure, type Initiative, plus } from "../../../kit/index.ts";
import { hasBody } from "../body.ts";
import { asKnown, unknownBonus } from "../items/bonuses.ts";
import { isBearer } from "../items/item.ts";
import { bonusesOf } from "../passive-arts.ts";
import { rules } from "../rules.ts";
import { rulings } from "../rulings.ts";
import { focusLevel } from "./foci.ts";
import { characterRules } from "./rules.ts";

const alertness = (actor: Actor): number => (hasBody(actor) ? focusLevel(actor.sheet, "Alert") : 0);

/** More than any roll, so that those who have it are ordered among themselves. */
const ALWAYS_FIRST = 1000;

export const initiative: Initiative = {
  rule: rules.initiative,
  bySides: (table) => table.ruling(rulings.initiative) === "sides",
  partyWinsTies: true,
  score(group, play) {
    const bonusOf = (actor: Actor) =>
      figure("Initiative", [
        plus(actor.system === "wwn" ? (play.numbersOf(actor).Dex ?? 0) : 0, "Dex", rules.initiative),
        // Everyone reads the roll, which would give an unidentified item away.
        ...bonusesOf(isBearer(actor) ? asKnown(actor) : actor, play, "initiative"),
      ]).value;
    const alert = Math.max(...group.map(alertness));
    const isAlone = alert > 0 && play.ruling(rulings.initiative) === "individual";
    const known = Math.max(...group.map(bonusOf));
    const best = Math.max(...group.map((one) => bonusOf(one) + unknownBonus(one, ["initiative"], "initiative", play)));
    const bonus = known + (alert > 0 && !isAlone ? 1 : 0);
    const dice = parseDice(`${isAlone ? "2d8kh1" : "1d8"}+bonus`, { bonus });
    const rolled = play.rollAmount({ caster: group[0], label: "Initiative", dice, rule: rules.initiative });
    const score = rolled + best - known;
    for (const one of group.filter((actor) => alertness(actor) > 1)) {
      play.tellOf(one, characterRules.foci, `${one.name} is Alert, and acts before the others in each round.`);
    }
    return isAlone && alert > 1 ? score + ALWAYS_FIRST : score;
  },
};
