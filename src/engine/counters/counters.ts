/** A counter is one more meter, which comes back by the recoveries that every system shares. */
import { describe, type Field, fieldsIn, findWord, isFields, limits } from "../../base/index.ts";
import { DiceError, type NamedValues } from "../../dice/index.ts";
import type { Draft } from "../decide/draft.ts";
import { numberOf } from "../effects/vocabulary.ts";
import type { Meter } from "../rules/portrait.ts";
import type { Reactions, System } from "../rules/system.ts";
import { tableRules } from "../rules/table-rules.ts";
import type { Actor } from "../state/campaign.ts";
import { recovering, regainedBy } from "../time/recovery.ts";
import type { Counter } from "./fields.ts";

/** Dice notation reads a name as letters alone, and has words of its own. */
const isNameable = (key: string) => /^\p{L}+$/u.test(key) && !/^([dkx]|[dk][hl]|min|max|floor|ceil)$/i.test(key);

function numbersIn(value: unknown, field: Field): [string, number][] {
  return Object.entries(isFields(value) ? value : {}).flatMap(([key, inner]): [string, number][] => {
    const part = field.kind === "record" ? field.value : fieldsIn(field)[key];
    if (!part || part.bookkeeping || part.inPlay) return [];
    if (typeof inner !== "number") return numbersIn(inner, part);
    return Number.isInteger(inner) && isNameable(key) ? [[key, inner]] : [];
  });
}

/** What the formulas of an actor's counters and buttons may name: their system's values, or else their sheet's numbers. */
export function ownNumbers(actor: Actor, draft: Draft): NamedValues {
  const { bodies, sheet } = draft.systemOf(actor);
  return bodies?.values ? draft.numbersOf(actor) : Object.fromEntries(numbersIn(actor.sheet, describe(sheet)));
}

/** A formula that no longer works gives 0, and the sheet warns of it. */
export function maxOf({ max }: Counter, actor: Actor, draft: Draft): number {
  if (typeof max === "number") return max;
  try {
    // What is spent is stored, and no stored count may pass the limit.
    return Math.min(Math.max(0, numberOf(max, ownNumbers(actor, draft))), limits.count);
  } catch (error) {
    if (error instanceof DiceError) return 0;
    throw error;
  }
}

const withSpent = (actor: Actor, { name }: Counter, spent: number): Actor => ({
  ...actor,
  counters: actor.counters?.map((one) => (one.name === name ? { ...one, spent: spent || undefined } : one)),
});

/** @param others are the actor's other meters. A counter's goes by its name, unless one of those has taken it. */
export function counterMeters(actor: Actor, others: readonly Meter[], draft: Draft): Meter[] {
  const taken = others.map(({ id }) => id);
  return (actor.counters ?? []).map((counter) => {
    const { name, id = name, spent = 0 } = counter;
    const max = maxOf(counter, actor, draft);
    const meterId = findWord(taken, name) ? id : name;
    taken.push(meterId);
    return {
      id: meterId,
      counter: id,
      label: name,
      look: "pips",
      rule: tableRules.counters,
      value: Math.max(0, max - spent),
      max,
      ...(spent > 0 && { nextGain: regainedBy(counter, 1, draft) }),
      set: (value) => withSpent(actor, counter, max - Math.min(Math.max(value, 0), max)),
    };
  });
}

export const counterReactions: Reactions = recovering(({ counters = [] }) =>
  counters.map((counter) => ({
    recoveries: [counter],
    spent: counter.spent ?? 0,
    regain(actor, points, play) {
      const spent = (counter.spent ?? 0) - points;
      play.tell(tableRules.counters, `${actor.name} regains ${spent > 0 ? "some" : "all"} ${counter.name}.`);
      return withSpent(actor, counter, spent);
    },
  })),
);

/** Lets an actor's system react to something, and then their counters. */
export function reacting(actor: Actor, { on }: System, react: (on: Reactions, actor: Actor) => Actor | undefined) {
  const next = (on && react(on, actor)) ?? actor;
  return (next.counters && react(counterReactions, next)) ?? next;
}
