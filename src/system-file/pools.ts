/** Pools: what they hold, how formulas and steps name them, and how they come back. */
import {
  BadInput,
  extended,
  foldName,
  listed,
  own,
  type Path,
  present,
  quoted,
  requireNamed,
  without,
} from "../base/index.ts";
import { type Meter, type Rule, withSheet } from "../kit/index.ts";
import { type Declared, keyOf } from "./fields.ts";
import { constant, type Formula, madeOf, whole, workings } from "./formula.ts";
import { type Glossary, type Meaning, type Rulebook, type Scope, SHEET_ALONE } from "./glossary.ts";
import { systemLimits } from "./limits.ts";
import { Unworkable, unlessUnworkable } from "./mistakes.ts";
import { folded } from "./parsing.ts";
import { type File, MOMENTS, type Moment, type Written } from "./shape.ts";
import { type Mage, type Situation, situationOf, type Table } from "./situation.ts";

type WrittenPool = File["pools"][string];

/** A pool, or one level of a pool. It is one meter. */
export interface Pool {
  readonly id: string;
  readonly name: string;
  readonly label: string;
  readonly level?: number;
  readonly max?: Formula;
  readonly starts: WrittenPool["starts"];
  readonly rule: Rule;
  readonly recovers: ReadonlyMap<Moment, Formula | "all">;
}

export function maxOf({ max }: Pool, caster: Mage, table: Table): number {
  return max ? Math.max(0, whole(max, situationOf(caster, table))) : systemLimits.number;
}

export function heldIn(pool: Pool, caster: Mage, table: Table): number {
  const most = maxOf(pool, caster, table);
  const start = pool.starts === "full" ? most : pool.starts === "empty" ? 0 : pool.starts;
  return Math.min(own(caster.sheet.pools, pool.id) ?? start, most);
}

/** A full pool stores nothing, so that it stays full when its maximum rises. */
export function withHeld(pool: Pool, caster: Mage, table: Table, wanted: number): Mage {
  const most = maxOf(pool, caster, table);
  const value = Math.min(Math.max(wanted, 0), most);
  if (value === heldIn(pool, caster, table)) return caster;
  const { pools } = caster.sheet;
  const isStart = (pool.starts === "full" && value === most) || (pool.starts === "empty" && value === 0);
  return withSheet(caster, { pools: isStart ? without(pools, pool.id) : extended(pools, { [pool.id]: value }) });
}

export const isAll = (written: Written): boolean => foldName(String(written)) === "all";

const WHEN: Record<Moment, string> = {
  round: "each round",
  scene: "at the end of a scene",
  "short rest": "after a short rest",
  sleep: "after a night's sleep",
  sunrise: "at sunrise",
  sunset: "at sunset",
  hour: "each hour",
  "hour of rest": "each hour of rest",
};

function inWords(label: string, { max, recovers, about }: WrittenPool): string {
  const ways = MOMENTS.flatMap((moment) =>
    recovers[moment] === undefined ? [] : `${recovers[moment]} ${WHEN[moment]}`,
  );
  const most = max === undefined ? "has no limit" : `holds at most ${max}`;
  return about ?? present([`${label} ${most}.`, ways.length > 0 && `It recovers ${listed(ways)}.`]).join(" ");
}

function levelsOf(entry: Declared & { written: WrittenPool }, names: Glossary, rules: Rulebook) {
  const { name, key, label, written } = entry;
  const { max, starts } = written;
  if (max === undefined && starts !== "empty" && (starts === "full" || Object.keys(written.recovers).length > 0)) {
    throw new BadInput('give it a max, or say "starts: empty" if it only builds up');
  }
  const recovers = new Map<Moment, Formula | "all">();
  const common = { name, starts, recovers, rule: rules.of(name, written.rule, inWords(label, written)) };
  const table = max === undefined ? undefined : names.find(String(max));
  if (!table || !("levels" in table)) {
    const formula = max === undefined ? undefined : names.formula(max, ["number"], SHEET_ALONE, ["max"]);
    return { recovers, pools: [{ ...common, id: key, label, max: formula }] };
  }
  const pools = Array.from({ length: table.levels }, (_, index): Pool => {
    const level = index + 1;
    const formula = names.formula(`${max}(${level})`, ["number"], SHEET_ALONE, ["max"]);
    return { ...common, id: `${key}${level}`, label: `${label} ${level}`, level, max: formula };
  });
  return { recovers, pools };
}

function meaningOf(pools: readonly Pool[], read: typeof heldIn, label: string): Meaning {
  const [first] = pools;
  const largest = { ...constant(0), size: Math.max(1, ...pools.map(({ max }) => max?.size ?? 1)) };
  const uses = pools.flatMap(({ name, max }) => [
    ...(read === heldIn ? [`pool ${name}` as const] : []),
    ...(max?.uses ?? []),
  ]);
  const at = (level: Formula): Formula => ({
    ...madeOf([level, { ...largest, uses }], "number", (now) => {
      const pool = pools[whole(level, now) - 1];
      return pool ? read(pool, now.caster, now.table) : 0;
    }),
    label,
  });
  return first?.level ? { levels: pools.length, at } : at(constant(1));
}

const STEADY = ["round", "hour", "hour of rest"] as const;
const BY_THE_CLOCK = [...STEADY, "sunrise", "sunset"] as const;

const recoversBy = (moments: readonly Moment[]) => (pool: Pool) => moments.some((moment) => pool.recovers.has(moment));

const formulasOf = (pool: Pool, moments: readonly Moment[]): Formula[] =>
  present([pool.max, ...moments.map((moment) => pool.recovers.get(moment))]).filter((one) => one !== "all");

/** A pool that recovers by the clock, and on which such a recovery rests. */
export function linkIn(pools: readonly Pool[]): Pool | undefined {
  const timed = pools.filter(recoversBy(BY_THE_CLOCK));
  const uses = timed.flatMap((pool) => formulasOf(pool, BY_THE_CLOCK)).flatMap((formula) => formula.uses);
  return timed.find(({ name }) => uses.includes(`pool ${name}`));
}

/** Picks the pool that a cost or a step names. */
export type PoolPicker = { readonly uses: Formula["uses"]; pick(situation: Situation): Pool };

export class Pools {
  /** Filled by `read`. */
  readonly all: Pool[] = [];
  readonly #names: Glossary;
  readonly #declared;

  constructor(entries: readonly (Declared & { written: WrittenPool })[], names: Glossary, rules: Rulebook) {
    this.#names = names;
    this.#declared = entries.map((entry) => {
      const read = names.once(entry, () => levelsOf(entry, names, rules));
      const { name, label } = entry;
      names.declare({ ...entry, formerly: entry.written.formerly }, "pool", () =>
        meaningOf(read().pools, heldIn, label),
      );
      const meaning = () => meaningOf(read().pools, maxOf, `Most ${label}`);
      if (entry.written.max !== undefined) names.builtIn(`max ${name}`, meaning);
      return { ...entry, read };
    });
  }

  /** Once every name is declared. */
  read(): void {
    const { mistakes } = this.#names;
    for (const { path, written, read } of this.#declared) {
      mistakes.at(path, () => {
        const { pools, recovers } = read();
        this.all.push(...pools);
        for (const moment of MOMENTS) {
          const amount = written.recovers[moment];
          if (amount === undefined) continue;
          const at = ["recovers", moment];
          const formula = isAll(amount) ? undefined : this.#names.formula(amount, ["number"], SHEET_ALONE, at);
          if ((formula?.constant ?? 1) < 1)
            throw new BadInput("what comes back is a whole number, so make it at least 1", at);
          recovers.set(moment, formula ?? "all");
        }
      });
    }
    this.#checkWork();
  }

  #checkWork(): void {
    const { mistakes } = this.#names;
    const steady = this.all.filter(recoversBy(STEADY));
    for (const pool of steady) {
      const uses = formulasOf(pool, STEADY).flatMap((formula) => formula.uses);
      const moving = steady.find(({ name }) => uses.includes(`pool ${name}`));
      if (!moving) continue;
      const message = `what comes back by the round or the hour cannot rest on ${quoted(moving.name)}, which does so too; use the sheet's numbers`;
      mistakes.note(message, ["pools", pool.name, "recovers"]);
    }
    const byTheClock = this.all.filter(recoversBy(BY_THE_CLOCK));
    const timed = byTheClock.flatMap((pool) => formulasOf(pool, BY_THE_CLOCK));
    const link = linkIn(this.all);
    if (link && byTheClock.length > systemLimits.linkedPools) {
      const most = `at most ${systemLimits.linkedPools} pools can recover by the clock, counting each level`;
      mistakes.note(`where a recovery rests on what ${quoted(link.name)} holds, ${most}`, ["pools", link.name]);
    }
    if (timed.reduce((sum, { size }) => sum + size, 0) > systemLimits.recoverySize) {
      mistakes.note(
        `the pools that recover by the clock have more than ${systemLimits.recoverySize} parts in their formulas; make them simpler`,
        ["pools"],
      );
    }
    if (this.all.length > systemLimits.meters) {
      mistakes.note(`there are at most ${systemLimits.meters} pools, counting each level`, ["pools"]);
    }
    const twin = this.all.find(({ id }, index) => this.all.findIndex((other) => other.id === id) < index);
    if (twin)
      mistakes.note(`${quoted(twin.label)} is also one level of another pool; choose another name`, [
        "pools",
        twin.name,
      ]);
  }

  /** Reads "mana" or "slots(rank)". */
  picker(written: string, scope: Scope, path: Path): PoolPicker {
    const [, name = written, level] = /^([^(]*)\((.*)\)$/s.exec(written) ?? [];
    const entry =
      this.#declared.find((one) => [one.name, one.label].some((way) => folded(way) === folded(name))) ??
      requireNamed(this.#declared, name.trim(), "pool", path);
    const { pools } = entry.read();
    const hasLevels = pools[0]?.level !== undefined;
    if (hasLevels !== (level !== undefined)) {
      throw new BadInput(
        `${quoted(entry.name)} has ${hasLevels ? `levels, so say which, as in ${entry.name}(1)` : "no levels"}`,
        path,
      );
    }
    const which = this.#names.formula(level ?? 1, ["number"], scope, path);
    return {
      uses: which.uses,
      pick(now) {
        const pool = pools[whole(which, now) - 1];
        if (!pool) throw new Unworkable(`${entry.label} has no level ${whole(which, now)}`);
        return pool;
      },
    };
  }

  /** The ids that each pool had under its former names. */
  renames(): [former: string, id: string][] {
    return this.#declared.flatMap(({ name, written }) =>
      this.all
        .filter((pool) => pool.name === name)
        .flatMap(({ id, level = "" }) =>
          written.formerly.map((former): [string, string] => [`${keyOf(former)}${level}`, id]),
        ),
    );
  }
}

export function meterOf(pool: Pool, caster: Mage, table: Table): Meter<Mage["sheet"]>[] {
  const { id, label, rule, starts } = pool;
  return unlessUnworkable<Meter<Mage["sheet"]>[]>(
    () => {
      const value = heldIn(pool, caster, table);
      const set = (wanted: number) => withHeld(pool, caster, table, wanted);
      if (!pool.max) return [{ id, label, rule, value, set, look: "number" }];
      const max = maxOf(pool, caster, table);
      if (max === 0 && pool.level) return [];
      const look = starts === "empty" ? "boxes" : max <= 12 ? "pips" : "bar";
      const figure = workings(pool.level ? "Most" : label, pool.max, situationOf(caster, table), rule);
      return [{ id, label, rule, value, set, max, look: look === "boxes" && max > 30 ? "number" : look, figure }];
    },
    // The sheet warns of it.
    () => [{ id, label, value: own(caster.sheet.pools, id) ?? 0, look: "number" }],
  );
}
