/** Designing a Working, and beginning to build it. */
import * as z from "zod";
import {
  action,
  calculator,
  DAY,
  type Figure,
  field,
  figure,
  listed,
  over,
  type Panel,
  plus,
  present,
  type Refusal,
  type RuleContext,
  refusal,
  roundedUp,
  times,
  titled,
  warningLines,
  withSheet,
} from "../../../kit/index.ts";
import { isSpellcaster } from "../progression.ts";
import { type Mage, type Sheet, sheetSchema } from "../sheet.ts";
import { characterLevel } from "../traditions.ts";
import { begin, cannotBegin } from "./in-hand.ts";
import { downtimeRules } from "./rules.ts";
import { downtimeTables, rowWith } from "./tables.ts";
import { inSilver, inTime } from "./words.ts";
import { area } from "./work.ts";

const rule = downtimeRules.workings;

const ARCHITECT_LEVEL = 6;
const SILVER_A_POINT = 1000;
const POINTS_A_WEEK = 5;

export const canDesign = (sheet: Sheet): boolean => isSpellcaster(sheet) && sheet.level >= ARCHITECT_LEVEL;

const design = z.strictObject({
  elements: field
    .list(field.whole(1, 1000))
    .min(1)
    .describe("The points of each effect: trivial 1–4, minor 4–8, major 8–16, great 16–32, supreme 33–64"),
  area: area.default("room").describe("The biggest area that it affects"),
  helpers: field.list(field.caster).default([]).describe("Mages of the party who help"),
  hired: field.count.default(0).meta({
    label: "Points from other helpers",
    description: "Level × Magic × 2 for each helper who is not in the party",
  }),
  hurry: z.boolean().default(false).describe("Spend twice the silver, to take half the time"),
});

type Design = z.output<typeof design>;

const pointsOf = ({ name, sheet }: Mage): Figure =>
  figure(`${name}'s points`, [
    plus(sheet.level, "Level", rule),
    times(Math.max(0, sheet.skills.magic ?? 0), "Magic", rule),
    times(2, "", rule),
  ]);

function costsOf({ elements, area, hurry }: Design, table: RuleContext) {
  const [dearest = 0, ...others] = elements.toSorted((a, b) => b - a);
  const rest = others.reduce((sum, points) => sum + points, 0);
  const { multiplier } = table.lookUp(downtimeTables.areas, rowWith("area", area));
  const difficulty = figure("Difficulty", [
    plus(dearest, "for the dearest element", rule),
    plus(Math.ceil(rest / 2), `for half of the other ${rest}, rounded up`, rule),
    times(multiplier, `for a ${area}`, rule),
  ]);
  const silver = figure("Silver", [
    plus(difficulty.value, "Difficulty", rule),
    times(SILVER_A_POINT, "", rule),
    hurry && times(2, "for haste", rule),
  ]);
  const weeks = Math.ceil(difficulty.value / POINTS_A_WEEK);
  const days = figure("Days", [
    plus(table.settings.month, "for a month", rule),
    plus(weeks * table.settings.week, `for ${weeks} × ${POINTS_A_WEEK} points at a week each`, rule),
    hurry && over(2, "for haste", rule),
  ]);
  const degrees = table.lookUp(downtimeTables.degrees).toSorted((a, b) => a.to - b.to);
  return { difficulty, silver, days, degree: degrees.find(({ to }) => dearest <= to) ?? degrees.at(-1) };
}

function plan(architect: Mage, input: Design, table: RuleContext) {
  const { name, sheet } = architect;
  const helpers = [...new Set(input.helpers.map((other, index) => table.fellow(architect, other, ["helpers", index])))];
  const costs = costsOf(input, table);
  const { difficulty, degree } = costs;
  const own = pointsOf(architect);
  const able = helpers.filter((helper) => isSpellcaster(helper.sheet) && helper.condition !== "dead");
  const help = figure("Points from helpers", [
    ...able.map((helper) => plus(pointsOf(helper).value, helper.name, rule)),
    plus(input.hired, "for other helpers", rule),
  ]);
  const lead = figure(
    "Points needed to lead",
    [plus(difficulty.value, "Difficulty", rule), over(2, "", rule)],
    roundedUp,
  );
  const missing = Math.max(0, difficulty.value - own.value - help.value);
  const unable = listed(helpers.filter((helper) => !able.includes(helper)).map((helper) => helper.name));
  const no = (message: string) => refusal(rule, message);
  const faults: Refusal[] = present([
    !canDesign(sheet) && no(`Only a spellcaster of level ${ARCHITECT_LEVEL} or more can design a Working.`),
    degree?.mortal === false && no(`A ${degree.degree.toLowerCase()} element is beyond anyone who is not half a god.`),
    unable !== "" && no(`Only a living spellcaster can help, which leaves out ${unable}.`),
    own.value < lead.value
      ? no(`${name} brings ${own.value} points, and needs ${lead.value} to lead this Working, whoever helps.`)
      : missing > 0 && no(`${name} needs helpers for another ${missing} of its ${difficulty.value} points.`),
  ]);
  return { ...costs, own, help, lead, missing, faults };
}

const request = z.strictObject({
  working: field.name.describe("Its name"),
  description: field.text.optional().describe("What it does"),
  ...design.shape,
});

function planBuilding(mage: Mage, input: z.output<typeof request>, table: RuleContext) {
  const planned = plan(mage, input, table);
  const { working: name, area, description } = input;
  const [difficulty, silver, seconds] = [planned.difficulty.value, planned.silver.value, planned.days.value * DAY];
  const working = { name, area, difficulty, ...(description && { description }) };
  const helped = planned.help.value > 0 ? `, and helpers ${planned.help.value}` : "";
  return {
    ...planned,
    work: { kind: "working" as const, name, silver, seconds, secondsLeft: seconds, working },
    facts: [
      `Difficulty ${difficulty}`,
      `${mage.name} brings ${planned.own.value} points${helped}`,
      `${inSilver(silver)} and ${inTime(seconds, table)}`,
      "no check",
    ],
  };
}

export const buildWorking = action({
  label: "Build a Working",
  summary: "Begin a lasting enchantment of one place. The work follows the clock.",
  gm: true,
  input: request,
  example: { working: "The Warm Tower", elements: [10, 3, 8], area: "building", hired: 28 },
  outcomes: {},
  refusals(mage: Mage, input, table) {
    const { faults, work } = planBuilding(mage, input, table);
    return [...faults, ...cannotBegin(mage, work)];
  },
  preview: (mage, input, table) => ({
    deed: `build the Working ${input.working} over a ${input.area}`,
    facts: planBuilding(mage, input, table).facts,
  }),
  perform(mage, input, play) {
    const { work, facts } = planBuilding(mage, input, play);
    return begin(mage, work, facts, play);
  },
});

const question = design.extend({
  caster: field.caster.optional().describe("The architect, if they are in the party"),
  level: characterLevel.optional().describe(`The architect's level, if not the caster's; or else ${ARCHITECT_LEVEL}`),
  magic: field.whole(0, 10).optional().describe("Their Magic skill, if not the caster's; or else 3"),
});

export const workingCalculator = calculator<z.output<typeof question>, Sheet>({
  label: "Working",
  summary: "Work out a Working's difficulty, helpers, silver and time.",
  input: question,
  asks: ["elements", "area", "caster"],
  example: { elements: [10, 3, 8], area: "building", level: 6, magic: 3 },
  run({ caster, level, magic, ...input }, table) {
    const usual = { level: ARCHITECT_LEVEL, classes: ["high-mage"], skills: { magic: 3 } };
    const mage = caster ? table.member(caster) : table.imagine("The architect", sheetSchema.parse(usual));
    const skills = { ...mage.sheet.skills, ...(magic !== undefined && { magic }) };
    const architect = withSheet(mage, { level: level ?? mage.sheet.level, skills });
    const planned = plan(architect, input, table);
    const { difficulty, silver, days, degree, own, help, lead, missing, faults } = planned;
    const line = (shown: Figure) => ({ label: shown.label, figure: shown });
    const verdict = `It can be built ${own.value < difficulty.value ? "with these helpers" : "alone"}.`;
    const panels: Panel[] = [
      {
        title: present([degree?.degree, `Working over a ${input.area}`]).join(" "),
        lines: [difficulty, silver, days].map(line),
      },
      {
        title: "Who can build it",
        lines: [
          ...present([own, lead, help.value > 0 && help]).map(line),
          ...(faults.length > 0 ? warningLines(faults) : [{ label: "Verdict", text: verdict, rule: rule.id }]),
        ],
      },
    ];
    const figures = { difficulty: difficulty.value, silver: silver.value, days: days.value };
    const builders = { points: own.value, toLead: lead.value, helpers: help.value, missing };
    return { data: { ...figures, ...builders, canBuild: faults.length === 0 }, panels };
  },
});

export const workingsPanel = ({ workings = [] }: Sheet): Panel => ({
  title: "Workings",
  lines: workings.map(({ name, area, difficulty, description }) => ({
    label: name,
    text: present([`${titled(area)}, difficulty ${difficulty}.`, description]).join(" "),
    rule: rule.id,
  })),
});
