/** The game's arithmetic for the engine: creatures, initiative, and how a spell is resisted. */

import { parseDice } from "../../dice/index.ts";
import {
  type Actor,
  type Bodies,
  bodies,
  conditionsOn,
  creatures,
  figure,
  type Line,
  plus,
  present,
  type RuleContext,
  signed,
} from "../../kit/index.ts";
import {
  armorClass,
  type Body,
  type CreatureSheet,
  creatureSchema,
  hasTag,
  hitDiceOf,
  isCharacter,
  isLiving,
  rollSave,
  saveKind,
  saveLines,
  saveTarget,
  strainMeters,
  valuesOf,
} from "./body.ts";
import { renewFoci } from "./character/foci.ts";
import { levelUpWithoutMagic } from "./character/growth.ts";
import { afterNight, bodyActions, bodyActionsLacked } from "./character/index.ts";
import { initiative } from "./character/initiative.ts";
import { afterScene, fociPanels, focusOptions, offerFoci } from "./character/powers.ts";
import { againstMagic, avoids, killingBlow, nullified } from "./character/saving.ts";
import { contest, MAGIC_CHECK } from "./contests.ts";
import { asKnown, unknownBonus } from "./items/bonuses.ts";
import { conceal, itemActions, itemActionsLacked, itemOptions, itemPanels } from "./items/index.ts";
import { isBearer } from "./items/item.ts";
import { benefitsFrom, bonusesOf } from "./passive-arts.ts";
import { rules } from "./rules.ts";
import { isMage } from "./sheet.ts";
import { specials } from "./specials.ts";
import { attackBonus, knowsArt } from "./training.ts";
import { canHeal, freed, healed, isDying, laidToRest, MORTALLY_INJURED, wounded } from "./wounds.ts";

const withBonus = (dice: string, bonus: number) => parseDice(`${dice}+bonus`, { bonus });

export const defences = (actor: Actor<Body>, table: RuleContext): Line[] => [
  { label: "Armor Class", figure: armorClass(actor, table) },
  ...saveLines(actor, table),
];

const creature = creatures<CreatureSheet>({
  sheet: creatureSchema,
  hp: (sheet) => (isCharacter(sheet) ? undefined : Math.floor(4.5 * hitDiceOf(sheet))),
  meters: strainMeters,
  actions: { ...bodyActions<CreatureSheet>(), "level-up": levelUpWithoutMagic, ...itemActions },
  conceal,
  on: {
    sleep: (actor, { poorly }, play) => afterNight(actor, poorly, play),
    sceneEnd: afterScene,
    roundEnd: (actor) => renewFoci(actor, "round"),
    casting: offerFoci,
    knockOut: laidToRest,
  },
  portrait(actor, table) {
    const { sheet } = actor;
    const { attack, damage, skill, morale } = sheet;
    const ac = `AC ${armorClass(actor, table).value}`;
    const blow = present([attack !== undefined && signed(attack), damage]).join(", ");
    const lines = present([
      ...defences(actor, table),
      blow !== "" && { label: "Attack", text: blow },
      skill !== undefined && { label: "Skill", text: signed(skill) },
      morale !== undefined && { label: "Morale", text: String(morale) },
    ]);
    return {
      headline: isCharacter(sheet)
        ? `Level ${sheet.level}, ${ac}`
        : `${hitDiceOf(sheet)} HD, ${ac}, saves on ${saveTarget(sheet, "luck", table).value}`,
      options: [...focusOptions(actor), ...itemOptions(actor, table)],
      lacks: [...bodyActionsLacked(actor), ...itemActionsLacked(actor)],
      panels: [{ title: "In a fight", lines }, ...fociPanels(actor, table), ...itemPanels(actor)],
    };
  },
  example: { name: "Ghoul", hitDice: 2, ac: 13, tags: ["undead"] },
});

/** A kind of save, for those who have a Morale score. */
const MORALE = "morale";

const arithmetic = bodies<Body>({
  creatures: creature,
  initiative,
  values: valuesOf,
  tags: (actor) =>
    present([
      isLiving(actor) && "living",
      !isCharacter(actor.sheet) && "npc",
      isDying(actor) && MORTALLY_INJURED,
      actor.sheet.morale === 12 && "fearless",
    ]),
  canResist: ({ sheet }, { save }) =>
    !save || (save.kind === MORALE ? sheet.morale !== undefined : saveKind(save.kind) !== undefined),

  attack(target, { kind, modifier }, { caster }, play) {
    const isOwn = kind !== "servant";
    const bonus = figure("Attack bonus", [
      plus(isOwn && isMage(caster) ? attackBonus(caster.sheet) : 0, "for class and level", rules.attacks),
      plus(modifier, "for the attack", rules.attacks),
      ...(isOwn ? bonusesOf(isBearer(caster) ? asKnown(caster) : caster, play, "attack") : []),
    ]);
    const unknown = isOwn ? unknownBonus(caster, ["attack"], "the attack", play) : 0;
    const [ac, shown] = [armorClass(target, play).value, armorClass(asKnown(target), play).value];
    if (ac !== shown) play.tellTheGm(rules.attacks, `Unknown to the players, ${target.name}'s Armor Class is ${ac}.`);
    const call = { caster, label: "Attack", dice: withBonus("1d20", bonus.value), rule: rules.attacks };
    return play.roll({ ...call, against: `${shown} or more` }, (total) => total + unknown >= ac);
  },

  save(target, { kind, modifier }, { caster }, play) {
    if (kind === MORALE) {
      const most = (target.sheet.morale ?? 0) + modifier;
      const call = { caster: target, label: "Morale check", dice: parseDice("2d6"), rule: rules.effects };
      return play.roll({ ...call, against: `${most} or less` }, (total) => total <= most);
    }
    const saves = () => rollSave(target, saveKind(kind) ?? kind, modifier, play, againstMagic(target)).saved;
    const isTwice = hasTag(target, "undead") && isMage(caster) && knowsArt(caster.sheet, "Master of Bones");
    if (saves() && (!isTwice || saves())) return true;
    const spared = nullified(target, play);
    if (spared) play.update(spared);
    return spared !== undefined;
  },

  through(target, { points: rolled = 0 }, { caster }, table) {
    const points = rolled + killingBlow(caster, target);
    const felt = benefitsFrom(target, "Spellshield", table) ? Math.floor(points / 2) : points;
    return { points: conditionsOn(target).includes("like stone") ? Math.max(0, felt - 3) : felt };
  },

  dispels(_, owner, { caster, values }, play) {
    const level = owner.system === caster.system ? play.numbersOf(owner).HD : undefined;
    if (level !== undefined && level <= (values.L ?? 0)) return true;
    const dispeller = { actor: caster, adds: MAGIC_CHECK };
    return contest(dispeller, { actor: owner, adds: `${MAGIC_CHECK}+2` }, rules.dispelling, play) >= 0;
  },

  avoids,
  wounded,
  canHeal,
  healed,
  freed,
});

export const wwnBodies: Bodies = { ...arithmetic, specials };
