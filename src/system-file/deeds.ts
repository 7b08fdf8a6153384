/** An action as the file describes it, with every formula checked. */
import { BadInput, type Path, parseDuration, quoted } from "../base/index.ts";
import { type Rule, secondsIn } from "../kit/index.ts";
import { type Band, firstGap, isIn, requireBand, spanOf } from "./bands.ts";
import { type Declared, entriesOf, type Field, keyOf, slugOf } from "./fields.ts";
import { type Formula, fromRoll, madeOf, type Reading, readingsOf, TOTAL, type Use, whole } from "./formula.ts";
import type { Glossary, Rulebook, Scope } from "./glossary.ts";
import { Mistakes, sound } from "./mistakes.ts";
import type { PoolPicker, Pools } from "./pools.ts";
import type { WrittenAction } from "./shape.ts";
import type { Situation, Table } from "./situation.ts";
import { inTurn, type Step, type Steps, sentenceOf } from "./steps.ts";

interface Need {
  readonly test: Formula;
  readonly rule: Rule;
  message(situation: Situation): string;
}

interface Outcome {
  readonly name: string;
  readonly id: string;
  readonly works: boolean;
  readonly test?: Formula;
  readonly rule: Rule;
  readonly step: Step;
  /** Its own sentence for the log, and what that rests on. */
  readonly says?: (situation: Situation) => string;
  readonly uses: readonly Use[];
}

export interface Deed {
  readonly id: string;
  readonly formerly: readonly string[];
  readonly label: string;
  readonly summary: string;
  readonly rule: Rule;
  readonly gm?: boolean;
  readonly takesSpell: boolean;
  readonly asks: readonly (Field & { readonly formula?: Formula })[];
  readonly needs: readonly Need[];
  readonly costs: readonly { readonly pool: PoolPicker; readonly amount: Formula }[];
  readonly time?: (situation: Situation) => number;
  readonly roll?: Formula;
  readonly outcomes: readonly Outcome[];
  readonly sequel: Step;
  /** What the outcomes read from the roll, and what the steps do. */
  readonly readings: { readonly outcomes: readonly Reading[]; readonly steps: readonly Reading[] };
  readonly usesTwilight: boolean;
}

interface Parts {
  readonly names: Glossary;
  readonly rules: Rulebook;
  readonly pools: Pools;
  readonly steps: Steps;
}

/** "10 minutes", or a formula and its unit. */
function timeOf(written: string, names: Glossary, scope: Scope): (now: Situation) => number {
  const inSeconds = (text: string, { settings }: Table) => secondsIn(text, settings);
  const [, count, unit] = /^(.*\S)\s+(\p{L}+)$/su.exec(written) ?? [];
  if (!count || new Mistakes().at([], () => parseDuration(written))) {
    parseDuration(written);
    return ({ table }) => inSeconds(written, table);
  }
  parseDuration(`1 ${unit}`);
  const formula = names.formula(count, ["number"], scope);
  return (now) => inSeconds(`${Math.max(0, whole(formula, now))} ${unit}`, now.table);
}

/** @param span is all that the bands cover, if they are meant to cover every roll. One past either end takes the nearest. */
function onBand(written: string | number, span?: Band): Formula {
  const band = requireBand(written);
  const roll = fromRoll(TOTAL);
  const within = (total: number) => (span ? Math.min(Math.max(total, span.least), span.most) : total);
  return { ...madeOf([roll], "truth", (now) => isIn(band, within(whole(roll, now)))), against: () => String(written) };
}

export function deedOf(entry: Declared & { written: WrittenAction }, asks: readonly Field[], parts: Parts): Deed {
  const { name, label, path, written } = entry;
  const { names, rules, pools, steps } = parts;
  const { mistakes } = names;
  const id = slugOf(name);
  const takesSpell = id === "cast" || written.spell === true;
  const part = <Part>(at: Path, read: () => Part) => mistakes.at([...path, ...at], read);
  const scope = (stage: "choosing" | "before" | "rolled" | "after", where: string): Scope => ({
    place: `${where} of ${quoted(name)}${takesSpell ? "" : ", which takes no spell"}${written.roll === undefined ? " and has no roll" : ""}`,
    allows(use) {
      if (typeof use === "object") return written.roll !== undefined && (stage === "rolled" || stage === "after");
      if (use.startsWith("ask ")) return stage !== "choosing" && asks.some((ask) => ask.key === keyOf(use.slice(4)));
      if (use === "twilight") return stage !== "choosing" && where !== "the time";
      return use === "spell" ? takesSpell : use === "outcome" ? stage === "after" : use !== "target";
    },
  });
  const summary = written.about ?? (id === "cast" ? "Cast a spell." : `${label}.`);
  const rule = part([], () => rules.of(name, written.rule, summary)) ?? rules.add(name, summary);

  const chosen = asks.map((ask) => {
    const { usually } = ask;
    if (usually === undefined) return ask;
    return mistakes.at(ask.path, () => ({
      ...ask,
      formula: names.formula(usually, ["number"], scope("choosing", "a choice"), ["usually"]),
    }));
  });
  const needs = written.needs.map((given, index) =>
    part(["needs", index], (): Need => {
      const {
        that,
        otherwise,
        rule: cites,
      } = typeof given === "string" ? { that: given, otherwise: undefined, rule: undefined } : given;
      const within = scope("before", "the needs");
      const cited = rules.cited(cites);
      const said = otherwise === undefined ? undefined : sentenceOf(otherwise, names, within, ["otherwise"]);
      const message = said?.text ?? (() => cited?.text ?? `This needs: ${that}.`);
      return { test: names.formula(that, ["truth"], within, ["that"]), rule: cited ?? rule, message };
    }),
  );
  const costs = Object.entries(written.costs ?? {}).map(([pool, amount]) =>
    part(["costs", pool], () => {
      const within = scope("before", "the costs");
      return { pool: pools.picker(pool, within, []), amount: names.formula(amount, ["number"], within) };
    }),
  );
  const { time: takes, roll: dice } = written;
  const time = part(["time"], () => ({
    read: takes === undefined ? undefined : timeOf(takes, names, scope("before", "the time")),
  }));
  const roll = part(["roll"], () => ({
    read: dice === undefined ? undefined : names.formula(dice, ["dice"], scope("before", "the roll")),
  }));

  const entries = entriesOf(written.outcomes, [...path, "outcomes"], mistakes, ["started"]);
  const bands = entries.flatMap(({ written: { on } }) =>
    on === undefined ? [] : (new Mistakes().at([], () => requireBand(on)) ?? []),
  );
  const span = entries.at(-1)?.written.on === undefined ? undefined : spanOf(bands);
  const outcomes = entries.map(({ name, path, written: { if: test, on, works, say, ...step } }, index) => {
    const follows = mistakes.at([], () => steps.read(step, scope("after", "an outcome"), path));
    return mistakes.at(path, (): Outcome => {
      const isLast = index === entries.length - 1;
      if (test !== undefined && on !== undefined) throw new BadInput('give it "if" or "on", and not both');
      if (on !== undefined && dice === undefined) throw new BadInput("this action has no roll; give it one", ["on"]);
      if (!isLast && (test ?? on) === undefined)
        throw new BadInput('say when it happens, with "if" or "on". Only the last outcome needs neither');
      if (isLast && test !== undefined)
        throw new BadInput('the last outcome happens when no other does, so it takes no "if"; add one after it', [
          "if",
        ]);
      const formula =
        test === undefined
          ? undefined
          : names.formula(test, ["truth"], scope("rolled", "the test of an outcome"), ["if"]);
      const band = on === undefined ? undefined : onBand(on, span);
      const gap = isLast && span && bands.length === entries.length ? firstGap(bands, span) : undefined;
      if (gap !== undefined) throw new BadInput(`no outcome has a roll of ${gap}; widen one of them`, ["on"]);
      const said = say === undefined ? undefined : sentenceOf(say, names, scope("after", "an outcome"), ["say"]);
      const known = {
        step: sound(follows),
        rule: rules.cited(step.rule) ?? rule,
        says: said?.text,
        uses: said?.uses ?? [],
      };
      return { name, id: slugOf(name), works, test: isLast ? undefined : (band ?? formula), ...known };
    });
  });
  const sequel = written.then.map((step, index) =>
    mistakes.at([], () => steps.read(step, scope("after", "the steps"), [...path, "then", index])),
  );

  const read = {
    outcomes: outcomes.map(sound),
    sequel: inTurn(sequel.map(sound)),
    needs: needs.map(sound),
    costs: costs.map(sound),
  };
  const tests = read.outcomes.flatMap(({ test }) => test?.uses ?? []);
  const later = [...read.outcomes.flatMap(({ step, uses }) => [...step.uses, ...uses]), ...read.sequel.uses];
  const earlier = [...read.needs.flatMap(({ test }) => test.uses), ...read.costs.flatMap(({ amount }) => amount.uses)];
  return {
    id,
    label,
    summary,
    rule,
    takesSpell,
    gm: written.gm,
    formerly: written.formerly.map(slugOf),
    ...read,
    asks: chosen.map(sound),
    time: sound(time).read,
    roll: sound(roll).read,
    readings: { outcomes: readingsOf(tests), steps: readingsOf(later) },
    usesTwilight: [...earlier, ...tests, ...later, ...(roll?.read?.uses ?? [])].includes("twilight"),
  };
}
