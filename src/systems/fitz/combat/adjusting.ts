/** Aid, Drain, Transfer, Suppress, Succor and Healing, and how they fade. */
import {
  type Actor,
  type Amount,
  type AppliedEffect,
  DAY,
  type EffectSource,
  type Play,
  type RuleContext,
  type Special,
} from "../../../kit/index.ts";
import { sum, TURN } from "../build/numbers.ts";
import { CHARACTERISTICS, type Characteristic } from "../build/points.ts";
import { priceIn, tables } from "../build/tables.ts";
import { rules } from "../rules.ts";
import type { Body } from "../sheet.ts";
import { isSpending } from "../upkeep.ts";
import {
  adjustedStat,
  afflict,
  defenseOf,
  type Fighter,
  isFighter,
  isWizard,
  recounted,
  statNow,
  unchecked,
} from "./body.ts";
import { changeEnd, missing, settled, VITALS, withHarm } from "./health.ts";

const rule = rules.adjustment;

const POINTS_A_FADE = 5;

export const affectedIn = ({ values }: Pick<EffectSource, "values">) =>
  CHARACTERISTICS.find((id) => values[`affects_${id}`]);

/** What a power raises. Only for a Transfer can that differ from what it lowers. */
const givenIn = ({ values }: EffectSource) => CHARACTERISTICS.find((id) => values[`gives_${id}`]);

/** The character points that move a characteristic by 1. A defence takes twice as many as it costs. */
const priceOf = (id: Characteristic, table: RuleContext) =>
  (priceIn(tables.characterPoints, id.toUpperCase(), table) || 1) * (id === "pd" || id === "ed" ? 2 : 1);

function adjustEnd(actor: Fighter, points: number, play: Play): Fighter {
  if (points > 0 && isWizard(actor) && isSpending(actor)) {
    play.tell(rules.noRecoveryWhileSpending, `${actor.name} is spending END, and so regains none.`);
    return actor;
  }
  const end = Math.trunc(points / priceOf("end", play));
  play.tellOf(actor, rule, `${actor.name} ${end > 0 ? "regains" : "loses"} END.`, `Up to ${Math.abs(end)}.`);
  return changeEnd(actor, (held) => held + end);
}

/** What the actor may still gain: all their boosts to a characteristic share the largest cap. */
function roomFor({ under = [] }: Fighter, id: Characteristic, cap: number): number {
  const boosts = under.flatMap(({ counts }) => (counts && (counts[id] ?? 0) > 0 ? [counts] : []));
  return Math.max(cap, ...boosts.map((counts) => counts.cap ?? 0)) - sum(boosts.map((counts) => counts[id] ?? 0));
}

/** @param isHeld it lasts as long as its spell is kept up, and does not fade. */
function adjust(actor: Fighter, given: number, isHeld: boolean, source: EffectSource, play: Play): Fighter {
  const { name, values } = source;
  const { cap = given, fadeSeconds: every = TURN } = values;
  const id = given > 0 ? givenIn(source) : affectedIn(source);
  if (id === "end" && given !== 0) return adjustEnd(actor, given, play);
  const points = id && given > 0 ? Math.min(given, roomFor(actor, id, cap)) : given;
  if (points === 0) {
    play.tellOf(actor, rule, `${name} makes no difference to ${actor.name}.`);
    return actor;
  }
  const [size, way] = [Math.abs(points), points > 0 ? "raised" : "lowered"];
  const lasting = isHeld ? { source: source.id } : { ends: play.clock + every * Math.ceil(size / POINTS_A_FADE) };
  const counts = {
    ...(id ? { [id]: points, price: priceOf(id, play), cap } : { points }),
    ...(!isHeld && { every, fades: play.clock + every }),
  };
  const label = id?.toUpperCase();
  const next = afflict(actor, source, { ...lasting, counts, conditions: [label ? `${label} ${way}` : way] }, play);
  const numbers = id ? `By ${size} points, from ${statNow(actor, id)} to ${statNow(next, id)}.` : `By ${size} points.`;
  const what = label ? `${actor.name}'s ${label}` : `What ${name} affects in ${actor.name}`;
  play.tellOf(actor, rule, `${what} is ${way}.`, numbers);
  return settled(actor, next, play);
}

function taken(target: Fighter, { points = 0 }: Amount, play: Play): number {
  const defence = defenseOf(target, "power");
  if (defence > 0) unchecked(rule, "use of Power Defense against an adjustment", play);
  return Math.max(0, points - defence);
}

/** The same healer adds, within a day, only what they roll above their best. */
function healing(target: Fighter, amount: Amount, source: EffectSource, play: Play): Fighter {
  const id = affectedIn(source);
  const { points = 0 } = amount;
  if (id === "end") return adjustEnd(target, points, play);
  const healed: Amount = id ? { [id]: Math.floor(points / priceOf(id, play)) } : amount;
  const { stun = 0, body = 0 } = healed;
  const { healings = [] } = target.sheet.harm ?? {};
  const by = source.caster.id;
  const earlier = healings.find((one) => one.by === by) ?? { by, stun: 0, body: 0, until: play.clock + DAY };
  const best = { ...earlier, stun: Math.max(stun, earlier.stun), body: Math.max(body, earlier.body) };
  if (healings.includes(earlier))
    play.tellOf(target, rule, "Healing again within a day adds only what beats the last.");
  const noted = withHarm(target, { healings: [...healings.filter((one) => one !== earlier), best] });
  return play.heal(noted, { stun: best.stun - earlier.stun, body: best.body - earlier.body }, source);
}

export const adjustments: Readonly<Record<string, Special<Body>>> = {
  aid: { label: "Aid", apply: (target, { points = 0 }, source, play) => adjust(target, points, false, source, play) },
  succor: {
    label: "Succor",
    apply: (target, { points = 0 }, source, play) => adjust(target, points, Boolean(source.values.lasts), source, play),
  },
  drain: {
    label: "Drain",
    apply: (target, amount, source, play) => adjust(target, -taken(target, amount, play), false, source, play),
  },
  suppress: {
    label: "Suppress",
    apply(target, amount, source, play) {
      unchecked(rule, "workings of Suppress", play);
      return adjust(target, -taken(target, amount, play), Boolean(source.values.lasts), source, play);
    },
  },
  transfer: {
    label: "Transfer",
    apply(target, amount, source, play) {
      if (target.id === source.caster.id) return target;
      const points = taken(target, amount, play);
      const drained = adjust(target, -points, false, source, play);
      const caster = play.current(source.caster);
      // A caster who has just spent END on the spell regains none by it.
      if (isFighter(caster) && points > 0 && !(givenIn(source) === "end" && source.values.spending))
        play.update(adjust(caster, points, false, source, play));
      return drained;
    },
  },
  healing: { label: "Healing", apply: healing },
};

/** Damage comes off a boost first, so a boost that fades takes that damage with it. */
function afterFading<Sheet extends Body>(before: Fighter, after: Actor<Sheet>, play: Play): Actor<Sheet> {
  const [stun, body] = VITALS.map(
    (id) => missing(after, id) - Math.max(0, adjustedStat(before, id) - adjustedStat(after, id)),
  );
  return settled(before, withHarm(after, { stun, body }), play);
}

export const fadesOf = ({ under = [] }: Actor): number[] => under.flatMap(({ counts }) => counts?.fades ?? []);

/** A span never runs past `fadesOf`. The last points go when the effect ends. */
export function fade<Sheet extends Body>(given: Actor<Sheet>, play: Play): Actor<Sheet> {
  return (given.under ?? []).reduce((actor, effect) => {
    const { fades, every = TURN, ...counts } = effect.counts ?? {};
    const key = CHARACTERISTICS.find((id) => id in counts) ?? "points";
    const points = counts[key] ?? 0;
    if (fades === undefined || fades > play.clock || Math.abs(points) <= POINTS_A_FADE) return actor;
    const rest = points - Math.sign(points) * POINTS_A_FADE;
    if (play.combat)
      play.tellOf(actor, rule, `${effect.name} fades on ${actor.name}.`, `${Math.abs(rest)} points are left.`);
    return afterFading(actor, recounted(actor, effect, { [key]: rest, fades: fades + every }), play);
  }, given);
}

export const freed = (actor: Fighter, effect: AppliedEffect, play: Play): Fighter =>
  VITALS.some((id) => effect.counts?.[id])
    ? afterFading({ ...actor, under: [...(actor.under ?? []), effect] }, actor, play)
    : actor;
