/** What casters and creatures share: their characteristics and defences, as spells have left them. */
import {
  type Action,
  type Actor,
  type AppliedEffect,
  conditionsOn,
  type EffectSource,
  findWord,
  modifiersOn,
  type Play,
  putUnder,
  type Rule,
  type RuleContext,
} from "../../../kit/index.ts";
import { asRoll, sum } from "../build/numbers.ts";
import { CHARACTERISTICS, type Characteristic } from "../build/points.ts";
import { type Body, statOf, type Wizard } from "../sheet.ts";

export type Fighter = Actor<Body>;

export const isFighter = (actor: Actor | undefined): actor is Fighter => actor?.system === "fitz" && !actor.veiled;

export const isWizard = (actor: Actor | undefined): actor is Wizard => isFighter(actor) && !actor.creature;

/** The actor with some of their sheet's fields changed, whichever kind of sheet it is. */
export const withBody = <Sheet extends Body>(actor: Actor<Sheet>, fields: Partial<Body>): Actor<Sheet> => ({
  ...actor,
  sheet: { ...actor.sheet, ...fields },
});

/** Defines an action that casters and creatures both have. */
export const bodyAction = <Input>(
  definition: Omit<Action<Body, Input>, "perform"> & {
    perform<Sheet extends Body>(actor: Actor<Sheet>, input: Input, play: Play): Actor<Sheet>;
  },
) => definition;

export const unchecked = (rule: Rule, what: string, table: RuleContext) => table.standIn(rule, `The unchecked ${what}`);

/** The conditions that the rules read. */
export const CONDITIONS = {
  stunned: "stunned",
  dying: "dying",
  recovering: "recovering",
  entangled: "entangled",
  blinded: "blinded",
  hardened: "hardened",
};

export const is = (actor: Actor, condition: string): boolean => findWord(conditionsOn(actor), condition) !== undefined;

export const bringing =
  (condition: string) =>
  ({ conditions = [] }: AppliedEffect): boolean =>
    conditions.includes(condition);

/** Puts an actor under something that a power has left. */
export const afflict = <Sheet>(
  actor: Actor<Sheet>,
  { name, secret }: Pick<EffectSource, "name" | "secret">,
  effect: Omit<AppliedEffect, "id" | "name">,
  play: Play,
): Actor<Sheet> => putUnder(actor, { id: play.newId(), name, secret, ...effect });

/** The actor with new counts in one of the effects that they are under. */
export const recounted = <Sheet>(actor: Actor<Sheet>, { id }: AppliedEffect, counts: AppliedEffect["counts"]) => ({
  ...actor,
  under: actor.under?.map((held) => (held.id === id ? { ...held, counts: { ...held.counts, ...counts } } : held)),
});

/** An adjustment counts its character points under the characteristic's id, and the `price` of one of that. */
function shiftOf({ under }: Actor, id: Characteristic): number {
  if (!under) return 0;
  const moved = (sign: number) => {
    const all = under.flatMap(({ counts }) => (counts && sign * (counts[id] ?? 0) > 0 ? [counts] : []));
    return Math.trunc(sum(all.map((counts) => counts[id] ?? 0)) / (all[0]?.price ?? 1));
  };
  return moved(1) + moved(-1);
}

/** It may be under 0. The figured characteristics do not follow a primary one that is adjusted. */
export const adjustedStat = (actor: Fighter, id: Characteristic): number =>
  statOf(actor.sheet, id) + shiftOf(actor, id) + bonusOn(actor, id);

export const statNow = (actor: Fighter, id: Characteristic): number => Math.max(0, adjustedStat(actor, id));

export const bonusOn = (actor: Actor, name: string): number =>
  actor.under ? sum(modifiersOn(actor, name).map(({ value }) => value)) : 0;

/** The sheet that a caster's cap and rolls are worked out from. */
export function sheetNow(caster: Wizard): Wizard["sheet"] {
  const { sheet, under } = caster;
  if (!under) return sheet;
  const [int, ego, pre] = (["int", "ego", "pre"] as const).map((id) => statNow(caster, id));
  return { ...sheet, stats: { ...sheet.stats, int, ego, pre } };
}

const IN_CAPITALS = CHARACTERISTICS.map((id) => ({ id, name: id.toUpperCase() }));

export function valuesOf(actor: Fighter): Record<string, number> {
  const values: Record<string, number> = {};
  for (const { id, name } of IN_CAPITALS) values[name] = statNow(actor, id);
  return values;
}

/** Each of a sheet's `defenses`, by the name of the modifier that adds to it. */
export const DEFENSE_NAMES = {
  resistantPd: "resistant PD",
  resistantEd: "resistant ED",
  mental: "Mental Defense",
  power: "Power Defense",
  flash: "Flash Defense",
};

export type Defense = keyof typeof DEFENSE_NAMES;

export function defenseOf(actor: Fighter, id: Defense): number {
  const { defenses, powerDefense = 0 } = actor.sheet;
  const points = (defenses?.[id] ?? 0) + (id === "power" ? powerDefense : 0) + bonusOn(actor, DEFENSE_NAMES[id]);
  if (points <= 0) return 0;
  return id === "mental" ? points + asRoll.round(statNow(actor, "ego") / 5) : points;
}

/** "resistant PD 4, Mental Defense 5" */
export const defensesText = (actor: Fighter): string =>
  (["resistantPd", "resistantEd", "mental", "power", "flash"] as const)
    .flatMap((id) => (defenseOf(actor, id) > 0 ? `${DEFENSE_NAMES[id]} ${defenseOf(actor, id)}` : []))
    .join(", ");
