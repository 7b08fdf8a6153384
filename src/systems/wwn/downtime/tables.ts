import * as z from "zod";
import { BadInput, checkOnce, field, ruleTable } from "../../../kit/index.ts";
import { downtimeRules } from "./rules.ts";
import { area } from "./work.ts";

const { research, flaws, crafting, workings } = downtimeRules;

export const grade = z.enum(["single-use", "charged", "low-powered", "significant", "powerful"]);

/** The results of the table of spell flaws that befall the research, and not the finished spell. */
export const SETBACKS = ["False trail", "Higher level", "Ruin"] as const;

const LEVELS = [1, 2, 3, 4, 5];

const silver = z.int().min(0).max(1_000_000_000);
const difficulty = field.whole(2, 20);
const spellLevel = field.whole(1, 5).describe("Spell level");

/** A `check` for a table that needs one row for each of these, in order. */
const rowFor =
  <Column extends string>(column: Column, wanted: readonly (string | number)[]) =>
  (rows: readonly Record<Column, unknown>[]) => {
    const wrong = wanted.findIndex((value, index) => rows[index]?.[column] !== value);
    if (wrong >= 0) throw new BadInput(`expected a row for ${column} ${wanted[wrong]}`, [wrong, column]);
    if (rows.length > wanted.length) throw new BadInput(`expected ${wanted.length} rows`, [wanted.length]);
  };

const flawRow = z.strictObject({
  roll: field.whole(1, 20).describe("What the die shows. It has as many sides as there are rows"),
  name: field.name.describe("The flaw. One with a name of your own is shown, and left to the table"),
  text: field.text.describe("What it means"),
});

const numbered = (rows: readonly (readonly [string, string])[]) =>
  rows.map(([name, text], index) => ({ roll: index + 1, name, text }));

function checkFlaws(rows: readonly z.output<typeof flawRow>[]): void {
  const sides = Array.from({ length: Math.max(2, rows.length) }, (_, index) => index + 1);
  rowFor("roll", sides)(rows);
}

export const downtimeTables = {
  research: ruleTable({
    id: "wwn.research-costs",
    label: "Spell research",
    rule: research,
    origin: "host",
    row: z.strictObject({
      level: spellLevel,
      place: field.name.describe("What the laboratory fills"),
      laboratory: silver.describe("Silver to equip it, without the building"),
      materials: silver.describe("Silver for the materials that are used up"),
      time: field.duration.describe("How long the research takes"),
      difficulty: difficulty.describe("What the check must reach"),
    }),
    rows: [
      { level: 1, place: "a room", laboratory: 50_000, materials: 25_000, time: "1 month", difficulty: 11 },
      { level: 2, place: "a room", laboratory: 125_000, materials: 50_000, time: "2 months", difficulty: 12 },
      { level: 3, place: "a house", laboratory: 250_000, materials: 100_000, time: "4 months", difficulty: 13 },
      { level: 4, place: "a tower", laboratory: 500_000, materials: 200_000, time: "8 months", difficulty: 14 },
      {
        level: 5,
        place: "an underground complex",
        laboratory: 1_000_000,
        materials: 400_000,
        time: "2 years",
        difficulty: 15,
      },
    ],
    check: rowFor("level", LEVELS),
  }),
  spellFlaws: ruleTable({
    id: "wwn.research-flaws",
    label: "Spell flaws",
    rule: flaws,
    origin: "host",
    row: flawRow,
    rows: numbered([
      ["Only self", "Its caster is the one target that it can have."],
      ["Only willing", "It does nothing to anyone who is unwilling."],
      ["False trail", "The spell is unharmed, but no further try so far adds to the check, this one included."],
      ["Only others", "It cannot be cast on its caster."],
      ["Slow", "It takes a Main Action, or two in consecutive rounds if it took one already."],
      ["Draining", "Each casting uses up two of the day's casts."],
      ["Backlash", "Each casting adds 1d4 System Strain. Reaching the limit knocks the caster out for ten minutes."],
      ["Higher level", "The spell is a level higher. The research is lost if the mage cannot cast that level."],
      ["Unreliable", "Each casting is wasted on a 1 on 1d6."],
      ["Ruin", "Nothing can be saved of the work or its materials."],
    ]),
    check: checkFlaws,
  }),
  crafting: ruleTable({
    id: "wwn.crafting-costs",
    label: "Making magic items",
    rule: crafting,
    origin: "host",
    row: z.strictObject({
      grade: grade.describe("The kind of item. All but the first two are permanent"),
      difficulty: difficulty.describe("What the check must reach, at the least"),
      highestDifficulty: difficulty.describe("The top of its usual range"),
      silver: silver.describe("What it costs, at the least"),
      highestSilver: silver.describe("The top of its usual range"),
      time: field.duration.describe("How long it takes"),
    }),
    rows: [
      { grade: "single-use", difficulty: 8, highestDifficulty: 10, silver: 250, highestSilver: 2500, time: "1 week" },
      { grade: "charged", difficulty: 9, highestDifficulty: 11, silver: 5000, highestSilver: 25_000, time: "1 month" },
      ...(
        [
          ["low-powered", 10, 12_500, "1 month"],
          ["significant", 12, 50_000, "3 months"],
          ["powerful", 14, 250_000, "6 months"],
        ] as const
      ).map(([grade, difficulty, silver, time]) => ({
        grade,
        difficulty,
        highestDifficulty: difficulty,
        silver,
        highestSilver: silver,
        time,
      })),
    ],
    check: rowFor("grade", grade.options),
  }),
  scrolls: ruleTable({
    id: "wwn.scroll-costs",
    label: "Inscribing scrolls",
    rule: crafting,
    origin: "host",
    row: z.strictObject({
      level: spellLevel,
      difficulty: difficulty.describe("What the check must reach"),
      silver: silver.describe("What it costs"),
      time: field.duration.describe("How long it takes"),
      interval: field.duration.describe("How long after it is begun another can be"),
    }),
    rows: LEVELS.map((level) => ({
      level,
      difficulty: 7 + Math.ceil(level / 2),
      silver: 1000 * level,
      time: "1 week",
      interval: level === 1 ? "1 week" : `${level} weeks`,
    })),
    check: rowFor("level", LEVELS),
  }),
  batches: ruleTable({
    id: "wwn.batches",
    label: "Batches of limited-use items",
    rule: crafting,
    origin: "host",
    row: z.strictObject({
      size: field.whole(2, 100).describe("How many are made at once"),
      adds: field.whole(0, 10).describe("What that adds to the difficulty"),
    }),
    rows: [
      { size: 2, adds: 1 },
      { size: 4, adds: 2 },
    ],
    check: (rows) =>
      checkOnce(
        rows.map(({ size }) => String(size)),
        "size",
      ),
  }),
  itemFlaws: ruleTable({
    id: "wwn.item-flaws",
    label: "Item flaws",
    rule: crafting,
    origin: "stand-in",
    row: flawRow,
    rows: numbered([
      ["Only self", "Its user is the one target that it can have."],
      ["Only willing", "It does nothing to anyone who is unwilling."],
      ["Only others", "It does not work on its user."],
      ["Slow", "Using it takes two Main Actions, in consecutive rounds."],
      ["Backlash", "Each use adds 1d4 System Strain. Reaching the limit knocks the user out for ten minutes."],
      ["Unreliable", "Each use is wasted on a 1 on 1d6."],
    ]),
    check: checkFlaws,
  }),
  degrees: ruleTable({
    id: "wwn.working-degrees",
    label: "Degrees of Workings",
    rule: workings,
    origin: "host",
    row: z.strictObject({
      degree: field.name.describe("Its name"),
      from: field.whole(1, 1000).describe("The fewest points for such an element"),
      to: field.whole(1, 1000).describe("The most"),
      mortal: z.boolean().describe("A mortal mage can build it"),
    }),
    rows: [
      { degree: "Trivial", from: 1, to: 4, mortal: true },
      { degree: "Minor", from: 4, to: 8, mortal: true },
      { degree: "Major", from: 8, to: 16, mortal: true },
      { degree: "Great", from: 16, to: 32, mortal: true },
      { degree: "Supreme", from: 33, to: 64, mortal: false },
    ],
    check: (rows) =>
      checkOnce(
        rows.map(({ degree }) => degree),
        "degree",
      ),
  }),
  areas: ruleTable({
    id: "wwn.working-areas",
    label: "Areas of Workings",
    rule: workings,
    origin: "host",
    row: z.strictObject({
      area: area.describe("The biggest area that it affects"),
      multiplier: field.whole(1, 10_000).describe("What the difficulty is multiplied by"),
    }),
    rows: area.options.map((area, index) => ({ area, multiplier: 4 ** index })),
    check: rowFor("area", area.options),
  }),
};

/** For `lookUp` in a table whose `check` has made sure of the row. */
export const rowWith =
  <Column extends string>(column: Column, value: string | number) =>
  <Row extends Record<Column, unknown>>(rows: readonly Row[]): Row => {
    const row = rows.find((one) => one[column] === value);
    if (!row) throw new BadInput(`the table has no row for ${column} ${value}`);
    return row;
  };
