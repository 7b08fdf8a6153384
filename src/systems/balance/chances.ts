/** What a new chart can come to, counted exactly. */

import * as z from "zod";
import {
  addFractions,
  distribution,
  type Fraction,
  formatFraction,
  fraction,
  meanTotal,
  parseDice,
  toNumber,
} from "../../dice/index.ts";
import { type CalculatorContext, calculator, field, type Panel, percent, type RuleContext } from "../../kit/index.ts";
import { rollSpell } from "./advancement.ts";
import { levelOf } from "./chart.ts";
import { levels } from "./levels.ts";
import { rules, rulings } from "./rules.ts";
import { classLevel, type MagicUser, type Sheet, type Spell, sheetSchema } from "./sheet.ts";

/** The chance of each number that can come up, in rising order. */
type Spread = readonly { readonly value: number; readonly chance: Fraction }[];

/** Any Lines will do, since they have no bearing on strength. */
const LINES = [
  ["A", "B"],
  ["C", "D"],
];

const rolled = (caster: MagicUser, table: CalculatorContext<Sheet>) =>
  table.tryOut((play) => rollSpell.perform(caster, {}, play)).map(({ result }) => result);

/** What the rule makes of a cell that is rolled once, twice and so on. It is the same for every cell. */
function risesOf(caster: MagicUser, rolls: number, table: CalculatorContext<Sheet>): Spell[] {
  if (rolls === 0) return [];
  const next = rolled(caster, table).find(({ sheet }) => sheet.spells.length === 1);
  return next ? [...next.sheet.spells, ...risesOf(next, rolls - 1, table)] : [];
}

/** Pascal's triangle, down to row `last`. */
function binomials(last: number): bigint[][] {
  const rows = [[1n]];
  for (let n = 1, row = [1n]; n <= last; n++) {
    row = [...row, 0n].map((ways, k, above) => ways + (above[k - 1] ?? 0n));
    rows.push(row);
  }
  return rows;
}

/**
 * Deals the rolls out to equally likely cells, one cell at a time, and keeps only a running score.
 * @param scores what a cell scores for being rolled never, once, twice and so on up to every time.
 */
function spreadOf(cells: number, scores: readonly number[], join: (a: number, b: number) => number): Spread {
  const choose = binomials(scores.length - 1);
  // By the number of rolls dealt so far, the orders of those rolls that give each score.
  let dealt = scores.map((score) => new Map([[score, 1n]]));
  for (let cell = 1; cell < cells; cell++) {
    const before = dealt;
    dealt = choose.map((orders, rolls) => {
      const ways = new Map<number, bigint>();
      orders.forEach((places, here) => {
        for (const [soFar, count] of before[rolls - here] ?? []) {
          const score = join(soFar, scores[here] ?? 0);
          ways.set(score, (ways.get(score) ?? 0n) + count * places);
        }
      });
      return ways;
    });
  }
  const all = BigInt(cells) ** BigInt(scores.length - 1);
  return [...(dealt.at(-1) ?? [])]
    .map(([value, ways]) => ({ value, chance: fraction(ways, all) }))
    .sort((a, b) => a.value - b.value);
}

/** For a chart whose rolls are all made at one Class level. */
function chartChances(discipline: number, classLevel: number, table: CalculatorContext<Sheet>) {
  const caster = table.imagine("The caster", sheetSchema.parse({ classLevel, discipline, lines: LINES }));
  const cells = rolled(caster, table).length;
  const rises = risesOf(caster, discipline, table);
  const spread = (score: (spell: Spell) => number, join = (a: number, b: number) => a + b) =>
    spreadOf(cells, [0, ...rises.map(score)], join);
  return {
    spells: spread(() => 1),
    highestLevel: spread((spell) => levelOf(caster.sheet, spell).value, Math.max),
    bonds: spread(({ bonded }) => Number(bonded)),
  };
}

/** The work grows with the square of this. */
const MOST_DISCIPLINE = 60;

const DICE_RULINGS = [
  { ruling: "printed", column: "printed", label: "Printed dice" },
  { ruling: "two-dice", column: "twoDice", label: "Two dice" },
] as const;

const meanOf = (spread: Spread, worth = (value: number) => value): number =>
  spread.reduce((sum, { value, chance }) => sum + worth(value) * toNumber(chance), 0);

const orMore = (spread: Spread, least: number) =>
  spread.reduce((sum, { value, chance }) => (value >= least ? addFractions(sum, chance) : sum), fraction(0n, 1n));

const meanRoll = (dice: string): number => toNumber(meanTotal(distribution(parseDice(dice))));

function spreadPanel(title: string, unit: string, spread: Spread): Panel {
  const points = spread.map(({ chance }, x) => ({ x, y: 100 * toNumber(chance) }));
  const steps = spread.map(({ value }) => String(value));
  const rows = spread.map(({ value, chance }) => [
    String(value),
    percent(chance, 2),
    percent(orMore(spread, value), 2),
  ]);
  return {
    title,
    plot: { look: "bars", x: unit, y: "Chance (%)", steps, series: [{ name: "Chance", points }] },
    grid: { columns: [unit, "Exactly", "Or more"], rows },
  };
}

/** The rulings leave the chart alone, and change what its strongest spell rolls. */
function strongest(highestLevel: Spread, table: RuleContext) {
  const both = DICE_RULINGS.map(({ ruling, column, label }) => {
    const diceAt = (level: number) => table.lookUp(levels).find((row) => row.level === level)?.[column] ?? "0";
    return { ruling, label, diceAt, mean: meanOf(highestLevel, (level) => meanRoll(diceAt(level))) };
  });
  const rows = highestLevel.map(({ value, chance }) => [
    String(value),
    percent(chance, 2),
    ...both.map(({ diceAt }) => diceAt(value)),
  ]);
  const lines = both.map(({ ruling, label, mean }) => ({
    label: ruling === table.ruling(rulings.dice) ? `${label} (in force)` : label,
    text: `${mean.toFixed(2)} on average`,
    rule: rules.levels.id,
  }));
  const columns = ["Level", "Chance", ...both.map(({ label }) => label)];
  return {
    means: Object.fromEntries(both.map(({ ruling, mean }) => [ruling, mean])),
    panel: { title: "The strongest spell's roll, before Attune", lines, grid: { columns, rows } },
  };
}

const dataOf = (spread: Spread) =>
  Object.fromEntries(spread.map(({ value, chance }) => [value, formatFraction(chance)]));

export const chances = calculator({
  label: "Chart odds",
  summary: "Work out the exact chances of a new chart's number of spells, highest level and bonds.",
  input: z.strictObject({
    discipline: field.whole(1, MOST_DISCIPLINE).describe("Discipline, which gives the rolls"),
    classLevel: classLevel.default(1).describe("The Class level at which they are all made"),
  }),
  example: { discipline: 9, classLevel: 1 },
  run({ discipline, classLevel }, table: CalculatorContext<Sheet>) {
    const { spells, highestLevel, bonds } = chartChances(discipline, classLevel, table);
    const { means, panel } = strongest(highestLevel, table);
    const lines = [
      { label: "Spells", text: `${meanOf(spells).toFixed(2)} on average`, rule: rules.chartRolls.id },
      { label: "Highest level", text: `${meanOf(highestLevel).toFixed(2)} on average`, rule: rules.chartRolls.id },
      { label: "At least one bond", text: percent(orMore(bonds, 1), 2), rule: rules.bond.id },
    ];
    return {
      data: { spells: dataOf(spells), highestLevel: dataOf(highestLevel), bonds: dataOf(bonds), strongestRoll: means },
      panels: [
        { title: `Discipline ${discipline} at Class ${classLevel}`, lines },
        spreadPanel("Number of spells", "Spells", spells),
        spreadPanel("Highest level", "Level", highestLevel),
        spreadPanel("Bonds", "Bonded spells", bonds),
        panel,
      ],
    };
  },
});
