import * as z from "zod";
import { type Fraction, formatFraction, fraction, toNumber } from "../../../dice/index.ts";
import { type CalculatorContext, calculator, field, percent, withSheet } from "../../../kit/index.ts";
import { type SpellCost, spellCost } from "../build/cost.ts";
import { lineOf } from "../build/report.ts";
import { capOf, excessOf, isBarred, magicTarget, pushTarget } from "../rolls.ts";
import { type Sheet, statOf, type Wizard } from "../sheet.ts";
import { improve, pointsName } from "../study/points.ts";
import {
  casterFields,
  casterFrom,
  casterLine,
  castingOdds,
  compare,
  complementary,
  EXAMPLE_CASTER,
  effectFields,
  sharesStep,
  spellFrom,
} from "./subject.ts";

const MOST_POINTS = 30;

/** A house rule may make a trait free. */
const MOST_STEPS = 100;

const TRAITS = ["Magic", "Channeling", "Overall", "INT", "EGO", "PRE", "END", "REC", "CON"];

/** The figures that decide whether a spell is cast, and how often. */
type Standing = Readonly<Record<"cap" | "magicRoll" | "push" | "end" | "rec", number>>;

const LABELS = [
  ["cap", "cap"],
  ["magicRoll", "Magic roll"],
  ["push", "Push"],
  ["end", "END"],
  ["rec", "REC"],
] as const;

interface Purchase {
  readonly trait: string;
  readonly by: number;
  readonly points: number;
  readonly standing: Standing;
  readonly chance: Fraction;
}

type Judge = (caster: Wizard) => Pick<Purchase, "standing" | "chance">;

/** Each affordable rise in one trait that changes a figure, bought as in play, the cheapest first. */
function purchasesOf(trait: string, caster: Wizard, judge: Judge, table: CalculatorContext<Sheet>): Purchase[] {
  const purchases: Purchase[] = [];
  let last = judge(caster).standing;
  for (let by = 1; by <= MOST_STEPS && !improve.refusals?.(caster, { trait, by }, table).some(Boolean); by++) {
    for (const { result } of table.tryOut((play) => improve.perform(caster, { trait, by }, play))) {
      const after = judge(result);
      if (changes(last, after.standing).length === 0) continue;
      purchases.push({ trait, by, points: caster.sheet.points - result.sheet.points, ...after });
      last = after.standing;
    }
  }
  return purchases;
}

const changes = (before: Standing, after: Standing): string[] =>
  LABELS.flatMap(([id, label]) => (before[id] === after[id] ? [] : [`${label} ${after[id]}`]));

function judgeOf(cost: SpellCost, how: Parameters<typeof castingOdds>[1], table: CalculatorContext<Sheet>): Judge {
  const odds = castingOdds(table, how);
  return (caster) => {
    const { sheet } = caster;
    return {
      standing: {
        cap: capOf(sheet, table).value,
        magicRoll: magicTarget(sheet, cost, sharesStep(excessOf(sheet, cost, table), how)).value,
        push: pushTarget(sheet).value,
        end: statOf(sheet, "end"),
        rec: statOf(sheet, "rec"),
      },
      chance: isBarred(sheet, table) ? fraction(0n, 1n) : odds(caster, cost).cast,
    };
  };
}

/** The best chance that a trait gives for each number of points. */
function curveOf(purchases: readonly Purchase[], now: Fraction, budget: number) {
  return Array.from({ length: budget + 1 }, (_, x) => {
    const chances = [now, ...purchases.filter(({ points }) => points <= x).map(({ chance }) => chance)];
    return { x, y: 100 * Math.max(...chances.map(toNumber)) };
  });
}

const { caster, ...figures } = casterFields;

export const points = calculator({
  label: "Next points",
  summary: "Compare what character points buy in Magic, Channeling or a characteristic, for casting one effect.",
  input: z.strictObject({
    caster,
    ...effectFields,
    points: field.whole(1, MOST_POINTS).default(10).describe("Character points to spend"),
    complementary,
    ...figures,
  }),
  asks: ["caster", "effect", "points"],
  example: { effect: "Energy Blast 4d6", ...EXAMPLE_CASTER },
  run(given, table: CalculatorContext<Sheet>) {
    const wizard = withSheet(casterFrom(given, table), { points: given.points });
    const { spell } = spellFrom(given, wizard, table);
    const cost = spellCost(spell, undefined, table);
    const judge = judgeOf(cost, { stored: spell.stored, complementary: given.complementary }, table);
    const now = judge(wizard);
    const traits = TRAITS.map((trait) => ({ trait, purchases: purchasesOf(trait, wizard, judge, table) }));
    const helps = ({ chance }: Purchase) => compare(chance, now.chance) > 0;

    // A trait that helps is bought only as far as it helps.
    const likeliest = (a: Purchase, b: Purchase) => compare(b.chance, a.chance) || a.points - b.points;
    const best = traits
      .flatMap(({ purchases }) => purchases.filter(helps).toSorted(likeliest)[0] ?? purchases.slice(-1))
      .toSorted(likeliest);
    const rows = best.map(({ trait, by, points, standing, chance }) => [
      `${trait} up ${by}`,
      String(points),
      percent(chance, 1),
      changes(now.standing, standing).join(", "),
    ]);
    const series = traits
      .filter(({ purchases }) => purchases.some(helps))
      .map(({ trait, purchases }) => ({ name: trait, points: curveOf(purchases, now.chance, given.points) }));
    const idle = traits.filter(({ purchases }) => purchases.length === 0).map(({ trait }) => trait);
    const figuresNow = LABELS.filter(([id]) => id !== "end")
      .map(([id, label]) => `${label} ${now.standing[id]}`)
      .join(", ");
    return {
      data: {
        now: { ...now.standing, chance: formatFraction(now.chance) },
        purchases: best.map(({ standing, chance, ...bought }) => ({
          ...bought,
          ...standing,
          chance: formatFraction(chance),
        })),
      },
      panels: [
        {
          title: spell.name,
          lines: [
            casterLine(wizard),
            lineOf(cost.activePoints),
            { label: "Now", text: figuresNow },
            { label: "Chance now", text: percent(now.chance, 1) },
          ],
        },
        {
          title: `${pointsName(given.points)} in one trait`,
          lines: idle.length > 0 ? [{ label: "Too few points for", text: idle.join(", ") }] : [],
          ...(series.length > 0 && {
            plot: { look: "lines", x: "Spent (character points)", y: "Chance of casting (%)", series },
          }),
          grid: { columns: ["Buy", "Points", "Chance", "Gives"], rows },
        },
      ],
    };
  },
});
