/** What a form needs to know of a spell before its targets are chosen. */
import { findNamed, present } from "../../base/index.ts";
import type { Draft } from "../decide/draft.ts";
import { PARTY } from "../encounter/creatures.ts";
import type { Glance } from "../view/sheet.ts";
import { type Casting, castingOf, unfitAmong } from "./targets.ts";
import { type EffectStep, type Effects, numberOf } from "./vocabulary.ts";

/** How a command's spell is aimed. */
export interface Aim {
  /** It is meant for foes. */
  readonly harmful: boolean;
  /** How many targets it takes, if there is a limit. */
  readonly most?: number;
  /** The ids of those who are known not to be what it needs, if there are any. */
  readonly unfit?: readonly string[];
}

/** The aim of the spell that a command was about to cast, if it has `effects`. */
export function aimIn(draft: Draft): Aim | undefined {
  const { caster, spell } = draft.aimed ?? {};
  if (!caster || !spell?.effects) return undefined;
  const casting = castingOf(caster, spell, draft);
  const unfit = unfitAmong(Object.values(draft.campaign.actors), spell.effects.targets?.if, casting, draft);
  return { ...aimOf(spell.effects, casting), ...(unfit.length > 0 && { unfit: unfit.map(({ id }) => id) }) };
}

/** Everyone, from the likeliest target of this caster's command to the least likely. */
export function rankedAsTargets(
  everyone: readonly Glance[],
  caster: string | undefined,
  aim: Aim | undefined,
  takesMany: boolean,
): readonly Glance[] {
  if (caster === undefined) return everyone;
  const side = findNamed(everyone, caster)?.side ?? PARTY;
  // Spells take a list. A field for one name is for a friend, such as a patient or whoever is handed an item.
  const isForFoes = aim?.harmful ?? takesMany;
  function rank(one: Glance) {
    if (aim?.unfit?.includes(one.id)) return 4;
    if (one.condition === "dead") return 3;
    if ((one.side === side) === isForFoes) return 2;
    // Help is most often for an ally who is down.
    return !isForFoes && one.condition === "unconscious" ? 0 : 1;
  }
  return everyone.toSorted((a, b) => rank(a) - rank(b));
}

export function aimOf(effects: Effects, { values }: Pick<Casting, "values">): Aim {
  const harms = ({ attack, save, results = [] }: EffectStep) =>
    Boolean(attack ?? save) ||
    results.some(({ to, damage, dies, helpless, modifiers = {} }) => {
      const isLowered = Object.values(modifiers).some((formula) => numberOf(formula, values) < 0);
      return !to && (damage !== undefined || dies || helpless || isLowered);
    });
  const { targets: { most, meantFor } = {}, results = [], eachRound, later } = effects;
  // Once a spell has done something to its targets, a later step may be for others, as a ward's is for attackers.
  // One that lets a target break free is theirs.
  const isLaterTheirs = results.every(({ to }) => to) || later?.results?.some(({ ends, to }) => ends && !to);
  return {
    harmful: meantFor ? meantFor === "foes" : present([effects, eachRound, isLaterTheirs && later]).some(harms),
    most: most === undefined ? undefined : numberOf(most, values),
  };
}
