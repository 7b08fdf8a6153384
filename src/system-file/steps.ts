/** What follows from an action, an outcome or a row of a random table. */
import { BadInput, capitalised, type Path, readAs, requireNamed } from "../base/index.ts";
import { formatDice } from "../dice/index.ts";
import {
  atLeast,
  atMost,
  figure,
  idOf,
  leaveEffect,
  minus,
  type Play,
  plus,
  present,
  type Rule,
  withSheet,
} from "../kit/index.ts";
import { banded, firstGap, isIn } from "./bands.ts";
import type { EffectNames } from "./effects.ts";
import type { Declared } from "./fields.ts";
import { diceOf, type Formula, holds, type Use, whole } from "./formula.ts";
import { ANYWHERE, checkScope, type Glossary, type Rulebook, type Scope } from "./glossary.ts";
import { systemLimits } from "./limits.ts";
import { sound } from "./mistakes.ts";
import { heldIn, isAll, maxOf, type Pools, withHeld } from "./pools.ts";
import type { Written, WrittenStep, WrittenTable } from "./shape.ts";
import type { Mage, Situation } from "./situation.ts";

/** What a step is part of. */
interface Cause {
  readonly label: string;
  readonly rule: Rule;
}

export interface Step {
  readonly uses: readonly Use[];
  /** The most steps that it can come to. */
  readonly size: number;
  /** It may do harm, so advice does not suggest it. */
  readonly risky?: boolean;
  run(now: Situation, play: Play, cause: Cause): Mage;
  /** What it is sure to do, for the sheet's line. */
  facts?(now: Situation): string[];
}

/** A sentence with `<caster>`, `<spell>` and any `<formula>` filled in. */
export function sentenceOf(written: string, names: Glossary, scope: Scope, path: Path) {
  const uses: Use[] = [];
  const parts = written.split(/<([^<>\s][^<>]*)>/).map((part, index): ((now: Situation) => string) => {
    if (index % 2 === 0) return () => part;
    if (/^caster$/i.test(part)) return ({ caster }) => caster.name;
    if (/^spell$/i.test(part)) return ({ spell }) => spell?.name ?? "the spell";
    const formula = names.formula(part, ["number", "word"], scope, path);
    uses.push(...formula.uses);
    return (now) => String(formula.kind === "word" ? formula.value(now) : whole(formula, now));
  });
  if (parts.length > systemLimits.entries) throw new BadInput("this sentence has too many <formulas>", path);
  return { uses, text: (now: Situation) => parts.map((part) => part(now)).join("") };
}

function amountOf(formula: Formula, now: Situation, play: Play, { label, rule }: Cause): number {
  const amount =
    formula.kind === "dice"
      ? play.rollAmount({ caster: now.caster, label, rule, dice: diceOf(formula, now) })
      : whole(formula, now);
  return Math.max(0, amount);
}

export function inTurn(steps: readonly Step[]): Step {
  const size = steps.reduce((sum, step) => sum + step.size, 0);
  if (size > systemLimits.steps) {
    throw new BadInput(`this can come to more than ${systemLimits.steps} steps, counting the tables that it rolls on`);
  }
  return {
    size,
    uses: [...new Set(steps.flatMap(({ uses }) => uses))],
    risky: steps.some(({ risky }) => risky),
    run: (now, play, cause) => steps.reduce((caster, step) => step.run({ ...now, caster }, play, cause), now.caster),
    facts: (now) => steps.flatMap((step) => step.facts?.(now) ?? []),
  };
}

export class Steps {
  readonly #names: Glossary;
  readonly #rules: Rulebook;
  readonly #pools: Pools;
  readonly #effects: EffectNames;
  readonly #tables: { name: string; read(): Step }[];

  constructor(
    tables: readonly (Declared & { written: WrittenTable })[],
    { names, rules, pools, effects }: { names: Glossary; rules: Rulebook; pools: Pools; effects: EffectNames },
  ) {
    this.#names = names;
    this.#rules = rules;
    this.#pools = pools;
    this.#effects = effects;
    this.#tables = tables.map((entry) => ({
      name: entry.name,
      read: names.once(entry, () => this.#randomTable(entry)),
    }));
    for (const { read } of this.#tables) names.mistakes.at([], read);
  }

  /** A step and those under its `then`. Their mistakes are noted at `path`, which is from the top of the file. */
  read(written: WrittenStep | string, scope: Scope, path: Path): Step {
    const step = typeof written === "string" ? { say: written } : written;
    const { mistakes } = this.#names;
    const part = <Given>(key: string, given: Given | undefined, read: (given: Given) => Step) =>
      given === undefined ? [] : [mistakes.at([...path, key], () => read(given))];
    const changes = (["lose", "gain", "set"] as const).flatMap((verb) =>
      Object.entries(step[verb] ?? {}).map(([pool, amount]) =>
        mistakes.at([...path, verb, pool], () => this.#change(verb, pool, amount, scope)),
      ),
    );
    const parts = [
      ...part("say", step.say, (text) => this.#say(text, scope)),
      ...changes,
      ...part("damage", step.damage, (amount) => this.#damage(amount, scope)),
      ...part("effects", step.effects, (effects) => this.#onCaster(effects, scope)),
      ...part("lose spell until", step["lose spell until"], (until) => loseSpell(until, scope)),
      ...part("roll on", step["roll on"], (name) => this.#rollOn(name, scope)),
      ...(step.then ?? []).map((next, index) =>
        mistakes.at([], () => this.read(next, scope, [...path, "then", index])),
      ),
    ];
    const head = mistakes.at(path, () => ({
      test: step.if === undefined ? undefined : this.#names.formula(step.if, ["truth"], scope, ["if"]),
      rule: this.#rules.cited(step.rule),
      all: inTurn(parts.map(sound)),
    }));
    const { test, rule, all } = sound(head);
    return {
      ...all,
      uses: [...all.uses, ...(test?.uses ?? [])],
      run: (now, play, cause) =>
        holds(test, now) ? all.run(now, play, { ...cause, rule: rule ?? cause.rule }) : now.caster,
      facts: (now) => (holds(test, now) ? (all.facts?.(now) ?? []) : []),
    };
  }

  #say(written: string, scope: Scope): Step {
    const { uses, text } = sentenceOf(written, this.#names, scope, []);
    return {
      uses,
      size: 1,
      run(now, play, { rule }) {
        play.tell(rule, text(now));
        return now.caster;
      },
    };
  }

  #change(verb: "lose" | "gain" | "set", name: string, written: Written, scope: Scope): Step {
    const picker = this.#pools.picker(name, scope, []);
    const amount = isAll(written) ? undefined : this.#names.formula(written, ["number", "dice"], scope);
    return {
      uses: [...picker.uses, ...(amount?.uses ?? [])],
      size: 1,
      run(now, play, { rule }) {
        const { caster } = now;
        const pool = picker.pick(now);
        const { label } = pool;
        const [held, most] = [heldIn(pool, caster, play), maxOf(pool, caster, play)];
        const all = verb === "lose" ? held : verb === "gain" ? most - held : most;
        const by = amount ? amountOf(amount, now, play, { label, rule }) : all;
        const terms =
          verb === "set"
            ? [plus(by, "", rule)]
            : [plus(held, label, pool.rule), (verb === "gain" ? plus : minus)(by, "", rule)];
        const result = figure(label, [...terms, atLeast(0, "", pool.rule), atMost(most, "", pool.rule)]);
        if (result.value !== held) play.tell(rule, `${caster.name}'s ${label}: ${held} → ${result.value}.`, result);
        return withHeld(pool, caster, play, result.value);
      },
      facts(now) {
        const { label } = picker.pick(now);
        const by = amount ? formatDice(diceOf(amount, now)) : "all";
        if (verb === "set") return [`${label} to ${by}`];
        return by === "0" ? [] : [`${verb}s ${by} ${label}`];
      },
    };
  }

  #damage(written: Written, scope: Scope): Step {
    const amount = this.#names.formula(written, ["number", "dice"], scope);
    return {
      uses: amount.uses,
      size: 1,
      risky: true,
      run(now, play, { rule }) {
        const points = amountOf(amount, now, play, { label: "Damage", rule });
        return points > 0 ? play.hurt(now.caster, { points }) : now.caster;
      },
      facts: (now) => [formatDice(diceOf(amount, now))].flatMap((by) => (by === "0" ? [] : `takes ${by} damage`)),
    };
  }

  #onCaster(written: unknown, scope: Scope): Step {
    const holder = { effects: readAs(this.#effects.effects, written) };
    const uses = this.#effects.usesOf(holder);
    checkScope(uses, scope);
    return {
      uses,
      size: Math.max(1, holder.effects.results?.length ?? 0),
      risky: true,
      run: (now, play, { label }) =>
        leaveEffect(
          now.caster,
          {
            ...holder,
            name: label,
            targets: [now.caster.name],
            values: this.#effects.valuesFor(holder, now),
            incidental: true,
          },
          play,
        ),
    };
  }

  #rollOn(name: string, scope: Scope): Step {
    const table = requireNamed(this.#tables, name, "random table").read();
    checkScope(table.uses, scope);
    return table;
  }

  #randomTable({ name, label, path, written }: Declared & { written: WrittenTable }): Step {
    const dice = this.#names.formula(written.roll ?? "", ["dice"], ANYWHERE, ["roll"]);
    const bands = banded(written.rows);
    const [first, last] = [bands[0], bands.at(-1)];
    if (!first || !last) throw new BadInput("give it at least one row", ["rows"]);
    const gap = firstGap(bands, dice.range ?? { least: first.least, most: last.most });
    if (gap !== undefined) throw new BadInput(`the table ${label} has no row for ${gap}; add one`, ["rows"]);
    const read = bands.map(({ key, row }) => {
      if (Array.isArray(row))
        throw new BadInput("a random table's row is a sentence, or steps such as say and lose", ["rows", key]);
      return this.#names.mistakes.at([], () =>
        this.read(typeof row === "object" ? row : String(row), ANYWHERE, [...path, "rows", key]),
      );
    });
    const rows = read.map(sound);
    const said = bands.map(({ key, row }) => `${key}: ${rowInWords(row)}`);
    const own = this.#rules.add(
      `${name} table`,
      `${written.about ?? `${label}: roll ${written.roll}.`} ${said.join(" ")}`,
    );
    const cause = { label, rule: this.#rules.cited(written.rule) ?? own };
    return {
      uses: [...new Set([...dice.uses, ...rows.flatMap(({ uses }) => uses)])],
      size: 1 + Math.max(...rows.map(({ size }) => size)),
      risky: true,
      run(now, play) {
        const total = play.rollAmount({ caster: now.caster, ...cause, dice: diceOf(dice, now) });
        // A modifier may carry the roll past either end.
        const within = Math.min(Math.max(total, first.least), last.most);
        return rows[bands.findIndex((band) => isIn(band, within))]?.run(now, play, cause) ?? now.caster;
      },
    };
  }
}

function rowInWords(row: WrittenTable["rows"][string] | WrittenStep): string {
  if (typeof row !== "object" || Array.isArray(row)) return capitalised(String(row).replace(/<([^<>]+)>/g, "the $1"));
  const changes = (["lose", "gain", "set"] as const).flatMap((verb) =>
    Object.entries(row[verb] ?? {}).map(([pool, by]) =>
      verb === "set" ? `${pool} becomes ${by}` : `${verb} ${by} ${pool}`,
    ),
  );
  const until = row["lose spell until"];
  const deeds = present([
    ...changes,
    row.damage !== undefined && `${row.damage} damage`,
    until && `the spell is lost until ${until}`,
    row["roll on"] && `roll on ${row["roll on"]}`,
  ]);
  return present([
    row.say && rowInWords(row.say),
    deeds.length > 0 && `(${deeds.join(", ")})`,
    ...(row.then ?? []).map(rowInWords),
  ]).join(" ");
}

export const UNTIL = {
  round: "the round ends",
  scene: "the scene ends",
  "short rest": "after a short rest",
  sleep: "after a night's sleep",
  sunrise: "sunrise",
  sunset: "sunset",
} as const;

function loseSpell(until: keyof typeof UNTIL, scope: Scope): Step {
  if (!scope.allows("spell")) throw new BadInput(`there is no spell to lose in ${scope.place}`);
  return {
    uses: ["spell"],
    size: 1,
    run({ caster, spell }, play, { rule }) {
      if (!spell) return caster;
      play.tell(rule, `${caster.name} cannot cast ${spell.name} again until ${UNTIL[until]}.`);
      const others = caster.sheet.lost?.filter((one) => one.spell !== idOf(spell) || one.until !== until) ?? [];
      return withSheet(caster, { lost: [...others, { spell: idOf(spell), until, rule: rule.id }] });
    },
  };
}
