/** A file's pools and lost spells, as the kit's `recovering` takes them. */
import {
  nextTimeOfDay,
  type Recovery,
  type RuleContext,
  recovering,
  type Pool as Spent,
  type System,
  withSheet,
} from "../kit/index.ts";
import { whole } from "./formula.ts";
import { systemLimits } from "./limits.ts";
import { orNone } from "./mistakes.ts";
import { heldIn, linkIn, maxOf, type Pool, withHeld } from "./pools.ts";
import type { Moment } from "./shape.ts";
import { type Mage, type Sheet, situationOf, type Table } from "./situation.ts";

const occasionOf = (moment: Moment): Recovery["restores"] =>
  moment === "short rest" ? "short-rest" : moment === "hour of rest" ? "hour-of-rest" : moment;

/** What a formula with no answer would have given back stays spent. */
function spentOf(pool: Pool, caster: Mage, table: Table): Spent<Sheet, Table>[] {
  const falls = pool.starts === "empty";
  const [spent = 0] = orNone(() => [
    falls ? heldIn(pool, caster, table) : maxOf(pool, caster, table) - heldIn(pool, caster, table),
  ]);
  if (spent === 0) return [];
  const recoveries = [...pool.recovers].flatMap(([moment, back]) =>
    orNone(() => [back === "all" ? systemLimits.number : whole(back, situationOf(caster, table))]).map((amount) => ({
      restores: occasionOf(moment),
      amount,
    })),
  );
  const regain = (next: Mage, points: number) =>
    orNone(() => [withHeld(pool, next, table, heldIn(pool, next, table) + (falls ? -points : points))])[0] ?? next;
  return [{ spent, recoveries, regain }];
}

function withoutLost(caster: Mage, until: Moment): Mage {
  const lost = caster.sheet.lost?.filter((one) => one.until !== until);
  if (lost?.length === caster.sheet.lost?.length) return caster;
  return withSheet(caster, { lost: lost?.length ? lost : undefined });
}

const lostSpells = ({ sheet }: Mage): Spent<Sheet, Table>[] =>
  [...new Set(sheet.lost?.map(({ until }) => until))].map((until) => ({
    spent: 1,
    // No scene outlasts a night's sleep.
    recoveries: [{ restores: occasionOf(until) }, ...(until === "scene" ? [{ restores: occasionOf("sleep") }] : [])],
    regain: (caster) => withoutLost(caster, until),
  }));

/** All that a caster may get back. */
export const spentIn = (pools: readonly Pool[], upToDate: (caster: Mage) => Mage) => (stored: Mage, table: Table) => {
  const caster = upToDate(stored);
  const all = [
    ...pools.flatMap((pool) => (pool.recovers.size > 0 ? spentOf(pool, caster, table) : [])),
    ...lostSpells(caster),
  ];
  return all.map(
    (one): Spent<Sheet, Table> => ({ ...one, regain: (next, points) => one.regain(upToDate(next), points, table) }),
  );
};

export const nextTwilight = (clock: number, { settings }: Table): number =>
  Math.min(nextTimeOfDay(clock, settings.sunrise), nextTimeOfDay(clock, settings.sunset));

export function reactionsOf(pools: readonly Pool[], upToDate: (caster: Mage) => Mage): System<Sheet>["on"] {
  const reactions = recovering<Sheet>(spentIn(pools, upToDate));
  function nextDue(caster: Mage, table: RuleContext) {
    const gain = reactions.nextGain(caster, table);
    // A stop at which nothing had changed would end the search for a plan.
    return gain === undefined ? undefined : nextTwilight(gain - 1, table);
  }
  return {
    ...reactions,
    // A combat's last round ends without the clock moving.
    roundEnd: (caster) => withoutLost(caster, "round"),
    // Where an amount rests on what a pool holds, each sunrise and sunset has to be worked out by itself.
    ...(linkIn(pools) !== undefined && { nextDue }),
  };
}
