/** What a form needs to know of a spell before its targets are chosen. */
import { findNamed, present } from "../../base/index.ts";
import type { Draft } from "../decide/draft.ts";
import { PARTY } from "../encounter/creatures.ts";
import type { Actor } from "../state/campaign.ts";
import type { Glance } from "../view/sheet.ts";
import { type Casting, castingOf, passes, unfitAmong } from "./targets.ts";
import { type EffectStep, type Effects, numberOf, type TargetTest } from "./vocabulary.ts";

/** How a command's spell is aimed. */
export interface Aim {
  /** It is meant for foes. */
  readonly harmful: boolean;
  /** How many targets it takes, if there is a limit. */
  readonly most?: number;
  /** The ids of those who are known not to be what it needs, if there are any. */
  readonly unfit?: readonly string[];
  /** The ids of any others who may be chosen, but whom nothing shows that it would affect. */
  readonly unlikely?: readonly string[];
}

/** Whether a target is what the spell needs, and meets the test of at least one of its results. */
function isAffected(target: Actor, effects: Effects, casting: Casting, draft: Draft): boolean {
  // Nothing is known of a veiled foe but its game.
  if (target.veiled && target.system === casting.caster.system) return true;
  const steps = present([effects, effects.eachRound, effects.later]);
  const results = steps.flatMap(({ results = [] }) => results.filter(({ to }) => !to));
  const meets = (test: TargetTest | undefined) => passes(target, test, casting, draft);
  return meets(effects.targets?.if) && (results.length === 0 || results.some((result) => meets(result.if)));
}

/** The aim of the spell that a command was about to cast, if it has `effects`. */
export function aimIn(draft: Draft): Aim | undefined {
  const { caster, spell } = draft.aimed ?? {};
  if (!caster || !spell?.effects) return undefined;
  const casting = castingOf(caster, spell, draft);
  const [effects, actors] = [spell.effects, Object.values(draft.campaign.actors)];
  const unfit = unfitAmong(actors, effects.targets?.if, casting, draft);
  const unlikely = actors.filter((one) => !unfit.includes(one) && !isAffected(one, effects, casting, draft));
  return {
    ...aimOf(effects, casting),
    ...(unfit.length > 0 && { unfit: unfit.map(({ id }) => id) }),
    ...(unlikely.length > 0 && { unlikely: unlikely.map(({ id }) => id) }),
  };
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
  const doubt = ({ id }: Glance) => (aim?.unfit?.includes(id) ? 2 : Number(aim?.unlikely?.includes(id) ?? false));
  function rank(one: Glance) {
    if (one.condition === "dead") return 3;
    if ((one.side === side) === isForFoes) return 2;
    // Help is most often for an ally who is down.
    return !isForFoes && one.condition === "unconscious" ? 0 : 1;
  }
  return everyone.toSorted((a, b) => doubt(a) - doubt(b) || rank(a) - rank(b));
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
