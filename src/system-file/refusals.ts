/** What stands in the way of an action, and until when. */
import {
  DAY,
  effectFacts,
  HOUR,
  nextTimeOfDay,
  type Refusal,
  type RuleContext,
  recoveredOver,
  referredTo,
  refusal,
} from "../kit/index.ts";
import { type Attempt, castSpell, costsOf, type Game, twilightWithin } from "./attempt.ts";
import type { Deed } from "./deeds.ts";
import { diceOf, holds, readingsOf } from "./formula.ts";
import { unlessUnworkable } from "./mistakes.ts";
import { heldIn } from "./pools.ts";
import { spentIn } from "./recovery.ts";
import { isSingly, singleDice } from "./rolling.ts";
import type { Situation } from "./situation.ts";
import { UNTIL } from "./steps.ts";

/** The moments of the next two days at which waiting can change the answer. */
function momentsAhead({ table, seconds }: Attempt): number[] {
  const { clock, settings } = table;
  const hours = Array.from({ length: 48 }, (_, index) => (Math.floor(clock / HOUR) + 1 + index) * HOUR);
  const twilights = [settings.sunrise, settings.sunset].flatMap((time) =>
    [clock, clock + seconds].flatMap((from) =>
      [0, DAY].map((later) => nextTimeOfDay(from, time) + later - (from - clock)),
    ),
  );
  return [...new Set([...hours, ...twilights])].sort((a, b) => a - b);
}

/** The first moment at which resting has made this so, if that is soon. */
function soonest(
  deed: Deed,
  now: Attempt,
  { pools, sheets }: Game,
  isSo: (later: Situation) => boolean,
): number | undefined {
  let { caster, table } = now;
  return momentsAhead(now).find((clock) => {
    const seconds = clock - table.clock;
    table = { clock, settings: table.settings, combat: table.combat };
    caster = recoveredOver(spentIn(pools, sheets.upToDate), caster, { seconds, activity: "rest" }, table);
    const twilight = twilightWithin(deed, caster, now.seconds, table);
    return unlessUnworkable(
      () => isSo({ ...now, caster, before: caster, table, twilight }),
      () => false,
    );
  });
}

export function refusalsOf(deed: Deed, now: Attempt, table: RuleContext, game: Game): Refusal[] {
  const { caster, spell } = now;
  const lost = (caster.sheet.lost ?? []).flatMap((one) => {
    if (deed.id !== "cast" || !spell || !referredTo([spell], one.spell)) return [];
    const until =
      one.until === "sunrise" || one.until === "sunset"
        ? nextTimeOfDay(table.clock, table.settings[one.until])
        : undefined;
    return { rule: one.rule, message: `${spell.name} is lost until ${UNTIL[one.until]}.`, ...(until && { until }) };
  });
  // Steady recovery is found by stopping at each moment that is due. The time of day has to be looked for.
  const failing = deed.needs.filter(({ test }) => !holds(test, now));
  const unmet = failing.map(({ test, rule, message }) => {
    const isOfClock = test.uses.includes("clock") || test.uses.includes("twilight");
    const until = isOfClock ? soonest(deed, now, game, (later) => holds(test, later)) : undefined;
    return refusal(rule, message(now), until === undefined ? {} : { until });
  });
  const rest = () => {
    const unpaid = costsOf(deed, now).flatMap(([pool, cost]) => {
      const held = heldIn(pool, caster, table);
      return held < cost
        ? refusal(pool.rule, `${pool.label}: ${spell?.name ?? "this"} takes ${cost}, and ${caster.name} has ${held}.`)
        : [];
    });
    const dice = deed.roll && diceOf(deed.roll, now);
    if (dice && isSingly([...deed.readings.outcomes, ...deed.readings.steps])) singleDice(dice);
    const cast = castSpell(deed, now, game);
    // Putting the effects in words works out each of their formulas.
    if (spell && cast?.effects && readingsOf(game.effects.usesOf(spell)).length === 0)
      effectFacts(cast.effects, cast.values);
    return [...unpaid, ...(cast ? table.targetRefusals(caster, cast) : [])];
  };
  return [...lost, ...unmet, ...unlessUnworkable(rest, (why) => [unworkable(deed, why)])];
}

export const unworkable = ({ rule }: Deed, why: string): Refusal =>
  refusal(rule, `This cannot be worked out: ${why}.`, { firm: true });
