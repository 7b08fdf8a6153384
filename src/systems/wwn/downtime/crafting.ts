/** Beginning a scroll, a potion or any other magic item. */

import * as z from "zod";
import {
  action,
  BadInput,
  either,
  field,
  formatDuration,
  namesOf,
  present,
  type RuleContext,
  refusal,
  secondsIn,
  withSheet,
} from "../../../kit/index.ts";
import { type Item, itemKind, itemSchema } from "../items/item.ts";
import { isSpellcaster } from "../progression.ts";
import { spellNamed, spellOutOfReach } from "../repertoire.ts";
import type { Mage, Sheet } from "../sheet.ts";
import { trainingsOf } from "../training.ts";
import { checkBonusField } from "./finishing.ts";
import { forecastFacts } from "./forecast.ts";
import { begin, cannotBegin } from "./in-hand.ts";
import { downtimeRules } from "./rules.ts";
import { downtimeTables, grade, rowWith } from "./tables.ts";
import { inBatch, inSilver } from "./words.ts";
import { FIRST_TRY } from "./work.ts";

const rule = downtimeRules.crafting;

export const canCraft = (sheet: Sheet): boolean =>
  isSpellcaster(sheet) || trainingsOf(sheet).some(({ calling }) => calling === "mage");

const manner = {
  batch: field.whole(1, 100).default(1).describe("How many: 2 add 1 to the difficulty, and 4 add 2"),
  apprentice: z.boolean().default(false).describe("An apprentice helps, for +1"),
};

/** A size that the table lacks is as hard as the next one up. */
function addedFor(batch: number, table: RuleContext): number {
  if (batch === 1) return 0;
  const rows = table.lookUp(downtimeTables.batches).toSorted((a, b) => a.size - b.size);
  const row = rows.find(({ size }) => size >= batch);
  if (row) return row.adds;
  throw new BadInput(`expected a batch of ${either(["1", ...rows.map(({ size }) => String(size))])}`, ["batch"], rule);
}

interface Terms {
  readonly difficulty: number;
  readonly silver: number;
  readonly time: string;
  readonly batch: number;
  readonly apprentice: boolean;
  readonly checkBonus: number;
}

function workOn(item: Item, { difficulty, silver, time, batch, apprentice, checkBonus }: Terms, table: RuleContext) {
  const seconds = Math.max(1, secondsIn(time, table.settings));
  return {
    kind: "item" as const,
    name: item.name,
    silver,
    seconds,
    secondsLeft: seconds,
    difficulty: difficulty + addedFor(batch, table),
    apprentice,
    checkBonus,
    ...FIRST_TRY,
    item: { ...item, difficulty },
    batch,
  };
}

const scrollRequest = z.strictObject({ spell: field.name.describe("A spell that the mage knows"), ...manner });

function planScroll({ sheet }: Mage, input: z.output<typeof scrollRequest>, table: RuleContext) {
  const spell = spellNamed(sheet, input.spell, table);
  const row = table.lookUp(downtimeTables.scrolls, rowWith("level", spell.level));
  const { from, ...copy } = spell;
  const name = itemSchema.shape.name.safeParse(`Scroll of ${spell.name}`).data ?? spell.name;
  const work = workOn({ name, kind: "scroll", spells: [copy] }, { ...row, ...input, checkBonus: 0 }, table);
  const interval = input.batch * secondsIn(row.interval, table.settings);
  return { spell, work, interval, pause: `No other scroll for ${formatDuration(interval)}` };
}

export const inscribe = action({
  label: "Inscribe a scroll",
  summary: "Begin a scroll of a known spell. The work follows the clock, and ends in a check.",
  input: scrollRequest,
  example: { spell: "The Coruscating Coffin" },
  outcomes: {},
  choices: ({ sheet }: Mage) => ({ spell: namesOf(sheet.spells) }),
  refusals(mage, input, table) {
    const { name, sheet } = mage;
    const { spell, work } = planScroll(mage, input, table);
    const { nextScrollAt: until = 0 } = sheet;
    const wait = formatDuration(until - table.clock);
    return [
      !sheet.spells.includes(spell) && refusal(rule, `${name} has not learned ${spell.name}.`),
      ...spellOutOfReach(mage, spell, table),
      ...cannotBegin(mage, work),
      until > table.clock && refusal(rule, `${name} is too worn to begin another scroll for ${wait}.`, { until }),
    ];
  },
  preview(mage, input, table) {
    const { work, pause } = planScroll(mage, input, table);
    return {
      deed: `inscribe a ${inBatch(work)}`,
      facts: [...forecastFacts(mage, work, table), pause],
    };
  },
  perform(mage, input, play) {
    const { work, interval, pause } = planScroll(mage, input, play);
    const worn = withSheet(mage, { nextScrollAt: play.clock + interval });
    return begin(worn, work, [...forecastFacts(mage, work, play), pause], play);
  },
});

const { description, charges, spells, effects, duration, level, bonus, modifiers, difficulty } = itemSchema.shape;

const itemRequest = z.strictObject({
  item: field.name.describe("Its name"),
  grade: grade.describe(
    "A potion is single-use and a wand charged. Of permanent items, a +1 sword is low-powered, one that can turn a situation is significant, and one with several such powers is powerful",
  ),
  description,
  charges: charges.describe("The charges of a charged item"),
  fetched: z.boolean().default(false).meta({
    label: "Components fetched",
    description: "An adventure has won what a permanent item needs",
  }),
  ...manner,
  difficulty: difficulty.describe("The GM's difficulty, in place of the grade's"),
  silver: field.whole(0, 1_000_000_000).optional().describe("The GM's price, in place of the grade's"),
  checkBonus: checkBonusField.default(0),
  kind: itemKind.optional().describe("A potion if it is single-use, and otherwise a device, if left out"),
  spells,
  effects,
  duration,
  level,
  bonus,
  modifiers,
});

function planItem(input: z.output<typeof itemRequest>, table: RuleContext) {
  const { item: name, grade, fetched, batch, apprentice, difficulty, silver, checkBonus, kind, ...written } = input;
  const isPermanent = grade !== "single-use" && grade !== "charged";
  if (grade === "charged" && !written.charges)
    throw new BadInput("missing; expected how many charges it holds", ["charges"]);
  if (grade !== "charged" && written.charges !== undefined)
    throw new BadInput("only a charged item has charges; give a batch for more doses", ["charges"]);
  const item: Item = { name, kind: kind ?? (grade === "single-use" ? "potion" : "device"), ...written };
  const isUsedUp = item.kind === "potion" || item.kind === "scroll";
  if (isPermanent && isUsedUp) throw new BadInput(`a ${item.kind} is not permanent`, ["grade"]);
  const row = table.lookUp(downtimeTables.crafting, rowWith("grade", grade));
  const terms = { difficulty: difficulty ?? row.difficulty, silver: silver ?? row.silver, time: row.time };
  const once = grade === "single-use" && !isUsedUp && { charges: 1 };
  const ranges = present([
    difficulty === undefined && row.highestDifficulty > row.difficulty && `the difficulty to ${row.highestDifficulty}`,
    silver === undefined && row.highestSilver > row.silver && `the price to ${inSilver(row.highestSilver)}`,
  ]);
  return {
    isPermanent,
    work: workOn({ ...item, ...once }, { ...terms, batch, apprentice, checkBonus }, table),
    range: ranges.length > 0 ? [`The GM may raise ${ranges.join(" and ")}`] : [],
  };
}

export const craft = action({
  label: "Make an item",
  summary: "Begin a potion, a wand or a permanent item. The work follows the clock, and ends in a check.",
  gm: true,
  input: itemRequest,
  asks: ["item", "grade", "description", "charges", "fetched", "batch", "apprentice"],
  example: { item: "Draught of Night Sight", grade: "single-use", batch: 2 },
  outcomes: {},
  refusals(mage: Mage, input, table) {
    const { work, isPermanent } = planItem(input, table);
    return [
      !canCraft(mage.sheet) && refusal(rule, `${mage.name} has no Mage class, and cannot make magic items.`),
      isPermanent &&
        !input.fetched &&
        refusal(rule, "A permanent item needs components that an adventure has fetched."),
      isPermanent && input.batch > 1 && refusal(rule, "Only limited-use items can be made in a batch."),
      ...cannotBegin(mage, work),
    ];
  },
  preview(mage, input, table) {
    const { work, range } = planItem(input, table);
    const suited = isSpellcaster(mage.sheet) ? [] : ["It has to suit the maker's tradition"];
    return {
      deed: `make ${inBatch(work)}, a ${input.grade} item`,
      facts: [...forecastFacts(mage, work, table), ...range, ...suited],
    };
  },
  perform(mage, input, play) {
    const { work } = planItem(input, play);
    return begin(mage, work, forecastFacts(mage, work, play), play);
  },
});
