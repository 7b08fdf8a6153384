/** An action as someone would take it now: its choices, its time, its cost and its spell. */
import { own } from "../base/index.ts";
import { formatDice } from "../dice/index.ts";
import {
  type CastSpell,
  effectFacts,
  type Figure,
  formatDuration,
  present,
  requireNamed,
  rolledLength,
  secondsIn,
} from "../kit/index.ts";
import type { Deed } from "./deeds.ts";
import type { EffectNames } from "./effects.ts";
import { type Value, valueIn } from "./fields.ts";
import { diceOf, holds, readingsOf, whole, workings } from "./formula.ts";
import { orNone } from "./mistakes.ts";
import type { Pool } from "./pools.ts";
import { nextTwilight } from "./recovery.ts";
import type { Sheets } from "./sheets.ts";
import { type Mage, type Situation, type Spell, situationOf, type Table } from "./situation.ts";

export interface Game {
  readonly deeds: readonly Deed[];
  readonly pools: readonly Pool[];
  readonly sheets: Sheets;
  readonly effects: EffectNames;
  readonly list: { readonly key: string; readonly name: string };
}

/** A command's fields. The action's own choices stand beside these. */
export type Input = { readonly spell?: string; readonly target?: readonly string[] };

export interface Attempt extends Situation {
  readonly seconds: number;
  readonly targets: readonly string[];
}

export function twilightWithin(deed: Deed, caster: Mage, seconds: number, table: Table): number | undefined {
  const served = own(caster.sheet.served ?? {}, deed.id) ?? -1;
  const next = nextTwilight(Math.max(table.clock - 1, served), table);
  return deed.usesTwilight && next <= table.clock + seconds ? next : undefined;
}

export function askedOf({ asks }: Deed, input: unknown, now: Situation): Record<string, Value> {
  return Object.fromEntries(
    asks.map((ask) => {
      const { formula, range } = ask;
      const usual = () =>
        formula && range ? Math.min(Math.max(whole(formula, now), range.least), range.most) : ask.usual;
      return [ask.key, valueIn(input, { ...ask, usual: usual() })];
    }),
  );
}

export function attemptOf(deed: Deed, caster: Mage, input: Input, table: Table, { sheets }: Game): Attempt {
  const spell =
    input.spell === undefined
      ? undefined
      : requireNamed(sheets.spellsOf(caster), input.spell, "known spell", ["spell"]);
  const choosing = { ...situationOf(caster, table), spell };
  const now = { ...choosing, asked: askedOf(deed, input, choosing) };
  const seconds = deed.id === "cast" && spell?.time ? secondsIn(spell.time, table.settings) : (deed.time?.(now) ?? 0);
  return { ...now, seconds, targets: input.target ?? [], twilight: twilightWithin(deed, caster, seconds, table) };
}

/** Only `cast` makes its spell take effect. */
export function castSpell(deed: Deed, now: Attempt, { effects: names }: Game): CastSpell | undefined {
  if (deed.id !== "cast" || !now.spell) return undefined;
  const { name, duration, effects } = now.spell;
  return { name, duration, effects, targets: now.targets, values: names.valuesFor(now.spell, now) };
}

/** What each pool pays. Two costs may fall on one level of a pool. */
export function costsOf({ costs }: Deed, now: Situation): [Pool, number][] {
  const due = new Map<Pool, number>();
  for (const { pool: picker, amount } of costs) {
    const cost = whole(amount, now);
    const pool = cost > 0 && picker.pick(now);
    if (pool) due.set(pool, cost + (due.get(pool) ?? 0));
  }
  return [...due];
}

/** "(level) hours" as "3 hours". */
function lengthText(duration: string, values: CastSpell["values"]): string {
  const length = rolledLength(duration, values);
  if (typeof length !== "string") return `${formatDice(length.dice)} ${length.unit}`;
  return length.replace(/^(1 \p{L}+)s$/u, "$1");
}

/** Short facts and workings for a sheet's line or a form. */
export function factsOf(
  deed: Deed,
  caster: Mage,
  input: Input,
  table: Table,
  game: Game,
): { facts: string[]; figures: Figure[] } {
  const [now] = orNone(() => [attemptOf(deed, caster, input, table, game)]);
  if (!now) return { facts: [], figures: [] };
  const { spell, seconds } = now;
  const isUnrolled = () =>
    deed.outcomes.some(
      ({ test }, index, all) =>
        all.slice(0, index + 1).every((one) => readingsOf(one.test?.uses ?? []).length === 0) && holds(test, now),
    );
  const rolls = () =>
    deed.roll && (deed.readings.steps.length > 0 || deed.readings.outcomes.length === 0 || !isUnrolled());
  const effects = (one: Spell) => {
    const cast = readingsOf(game.effects.usesOf(one)).length === 0 ? castSpell(deed, now, game) : undefined;
    if (!cast) return deed.id === "cast" ? present([one.duration]) : [];
    const { effects = {}, duration, values } = cast;
    return [...effectFacts(effects, values), ...(duration ? [lengthText(duration, values)] : [])];
  };
  return {
    facts: present([
      ...orNone(() =>
        costsOf(deed, now).map(([{ label, level }, cost]) =>
          level ? `uses ${cost} of ${label}` : `costs ${cost} ${label}`,
        ),
      ),
      ...orNone(() => (deed.roll && rolls() ? [`roll ${formatDice(diceOf(deed.roll, now))}`] : [])),
      seconds > 0 && `takes ${formatDuration(seconds)}`,
      ...orNone(() => deed.sequel.facts?.(now) ?? []),
      ...orNone(() => (spell ? effects(spell) : [])),
    ]),
    figures: deed.costs.flatMap(({ pool, amount }) =>
      orNone(() =>
        amount.terms && whole(amount, now) > 0
          ? [workings(`Cost in ${pool.pick(now).label}`, amount, now, deed.rule)]
          : [],
      ),
    ),
  };
}
