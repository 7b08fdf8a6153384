/** The results that the vocabulary of effects cannot say: those of the SRD's spells, and the table of them all. */

import { d } from "../../dice/index.ts";
import {
  type Actor,
  type CastSpell,
  type EffectResult,
  hpLeft,
  leaveEffect,
  type Play,
  type Special,
} from "../../kit/index.ts";
import { artSpecials } from "./art-specials.ts";
import { rules } from "./rules.ts";

const rule = rules.effects;

/** Plays a further step of a spell on one target, and gives them as it leaves them. */
function alsoOn(target: Actor, caster: Actor, spell: CastSpell, play: Play): Actor {
  play.update(target);
  const now = play.findTarget(caster.name) ?? caster;
  const after = leaveEffect(now, { ...spell, targets: [target.name] }, play);
  return target.id === caster.id ? after : (play.findTarget(target.name) ?? target);
}

/** What each face of the d6 does. A 1 does nothing. */
const COLOURS: Readonly<Record<number, EffectResult>> = {
  2: { dies: true },
  3: { condition: "unconscious", helpless: true, duration: "1 hour" },
  4: { condition: "berserk", duration: "1 hour" },
  5: { condition: "turned to stone", helpless: true, duration: "indefinite" },
  6: { condition: "enthralled", duration: "1 hour" },
};

const prismatic: Special = {
  label: "1d6: unharmed, dust, unconscious, berserk, stone or enthralled",
  apply(target, _, { caster, name }, play) {
    const result = COLOURS[play.roll({ caster: target, label: "Colour", dice: d(1, 6), rule }, (face) => face)];
    if (result) return alsoOn(target, caster, { name, effects: { results: [result] } }, play);
    play.tellOf(target, rule, `${target.name} is unharmed.`);
    return target;
  },
};

const backlash: Special = {
  label: "a Mental save or a quarter of the damage",
  apply(caster, { points = 0 }, { name }, play) {
    play.tell(rule, `${name} turns on its caster.`);
    const effects = { save: { kind: "mental" }, results: [{ damage: Math.ceil(points / 4) }] };
    return alsoOn(caster, caster, { name, effects }, play);
  },
};

const astray: Special = {
  label: "a 1 in 10 chance of arriving 1d100 miles off",
  apply(caster, _, __, play) {
    const strays = play.roll({ caster, label: "Straying", dice: d(1, 10), rule }, (face) => face === 1);
    const miles = strays && play.rollAmount({ caster, label: "Miles", dice: d(1, 100), rule });
    play.tell(rule, miles ? `The gate opens ${miles} miles off, in a random direction.` : "The gate leads true.");
    return caster;
  },
};

const lastHitPoint: Special = {
  label: "left with 1 hit point",
  apply(target, _, __, play) {
    if ((hpLeft(target) ?? 0) <= 1) return target;
    return play.hurt(target, { points: (hpLeft(target) ?? 1) - 1 });
  },
};

export const specials: Readonly<Record<string, Special>> = {
  prismatic,
  backlash,
  astray,
  "last-hit-point": lastHitPoint,
  ...artSpecials,
};
