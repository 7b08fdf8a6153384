import * as z from "zod";
import { d } from "../../dice/index.ts";
import { action, BadInput, counted, listed, type Play, refusal, withSheet } from "../../kit/index.ts";
import {
  againstSecondChart,
  chartRolls,
  levelOf,
  linesName,
  nameOf,
  ownRollsLeft,
  placeName,
  reachesBond,
  rollsOn,
  spellAt,
  withSpell,
} from "./chart.ts";
import { defineRolled, inWords } from "./definition.ts";
import { rules } from "./rules.ts";
import {
  chartNumber,
  classLevel,
  definitionSchema,
  type Lines,
  line,
  type MagicUser,
  type Place,
  type Sheet,
  type Spell,
  stat,
} from "./sheet.ts";

export function offerChartRoll({ name, sheet }: MagicUser, play: Play): void {
  const { value } = chartRolls(sheet);
  if (value > 0)
    play.offer(`Roll on ${name}'s chart (${counted(value, "roll")} left)`, { do: "roll-spell", caster: name });
}

const chartToRoll = (sheet: Sheet, asked: number | undefined): number => asked ?? (ownRollsLeft(sheet) > 0 ? 2 : 1);

function newSpell(caster: MagicUser, place: Place, play: Play): Spell {
  play.tell(rules.chartRolls, `${caster.name} gains a level 1 spell at ${placeName(caster.sheet, place)}.`);
  play.conclude(caster, "new-spell");
  return { ...place, value: 1, bonded: false };
}

function enhanced(caster: MagicUser, old: Spell, play: Play): Spell {
  const { name, sheet } = caster;
  const value = old.value + 1;
  const spell = { ...old, value, bonded: old.bonded || reachesBond(sheet, value) };
  const level = levelOf(sheet, spell);
  const rises = `${name}'s ${nameOf(sheet, spell)} rises to value ${value}`;
  if (spell.bonded === old.bonded) {
    play.tell(rules.chartRolls, `${rises}, and is level ${level.value}.`, level);
    play.conclude(caster, "enhanced");
    return spell;
  }
  const before = levelOf(sheet, old).value;
  const falls = level.value < before ? ` For now that lowers it from level ${before} to ${level.value}.` : "";
  play.tell(rules.bond, `${rises} and bonds: its level follows the Class level.${falls}`, level);
  play.conclude(caster, "bonded");
  return spell;
}

export const rollSpell = action({
  label: "Roll a spell",
  summary: "Roll a quadrant and a cell, for a new spell or a stronger one.",
  input: z.strictObject({
    ...definitionSchema.partial().shape,
    chart: chartNumber.optional().describe("The chart; by default the second while it has rolls of its own"),
  }),
  example: { name: "Undertow" },
  outcomes: { "new-spell": "good", enhanced: "good", bonded: "good" },
  anyTime: true,
  refusals({ name, sheet }: MagicUser, input) {
    const chart = chartToRoll(sheet, input.chart);
    if (chart === 2 && !sheet.secondChart)
      return [refusal(rules.secondChart, `${name} has no second chart. Draw one first.`, { firm: true })];
    if (rollsOn(sheet, chart) > 0) return [];
    const own = ownRollsLeft(sheet);
    const help =
      own > 0 ? `The second chart has ${counted(own, "roll")} of its own.` : "More come when Discipline rises.";
    return [
      refusal(rules.chartRolls, `${name} has made every roll that Discipline ${sheet.discipline} gives. ${help}`),
    ];
  },
  preview({ sheet }, { chart: asked, ...definition }) {
    const chart = chartToRoll(sheet, asked);
    const which = sheet.secondChart ? `${chart === 1 ? "first" : "second"} chart` : "chart";
    const named = Object.keys(definition).length > 0 ? `, to be ${inWords(definition)}` : "";
    return { deed: `roll a spell on the ${which}${named}`, facts: [`${counted(rollsOn(sheet, chart), "roll")} left`] };
  },
  perform(caster, { chart, ...definition }, play) {
    const d4 = (label: string) => play.roll({ caster, label, dice: d(1, 4), rule: rules.chartRolls }, (total) => total);
    const place = { chart: chartToRoll(caster.sheet, chart), quadrant: d4("Quadrant"), cell: d4("Cell") };
    const old = spellAt(caster.sheet, place);
    const spell = old ? enhanced(caster, old, play) : newSpell(caster, place, play);
    const next = defineRolled(withSpell(caster, spell), spell, definition, play);
    if (!spellAt(next.sheet, place)?.name) {
      const cell = placeName(next.sheet, place);
      play.tell(rules.definition, `${caster.name} can cast ${cell} once it is defined and named.`);
    }
    offerChartRoll(next, play);
    return next;
  },
});

export const secondChart = action({
  label: "Second chart",
  summary: "Draw a second chart on two new Lines, and roll how many spells it starts with.",
  input: z.strictObject({
    first: line.describe("Its first Line: two opposites"),
    second: line.describe("Its second Line"),
  }),
  example: { first: ["Light", "Dark"], second: ["Motion", "Stillness"] },
  anyTime: true,
  refusals: (caster: MagicUser, { first, second }) => [
    caster.sheet.secondChart &&
      refusal(
        rules.secondChart,
        `${caster.name} already has a second chart. If the GM overrules, this one takes its spells.`,
      ),
    ...againstSecondChart(caster, [first, second]),
  ],
  preview: ({ sheet }, { first, second }) => ({
    deed: `draw a second chart, ${linesName([first, second])}`,
    givesUp: sheet.secondChart ? [`the chart of ${linesName(sheet.secondChart.lines)}`] : [],
  }),
  perform(caster, { first, second }, play) {
    const lines: Lines = [first, second];
    const rolls = play.rollAmount({ caster, label: "Rolls on the new chart", dice: d(1, 3), rule: rules.secondChart });
    const own = counted(rolls, "roll");
    play.tell(rules.secondChart, `${caster.name} draws a second chart, ${linesName(lines)}, with ${own} of its own.`);
    const next = withSheet(caster, { secondChart: { lines, rolls } });
    offerChartRoll(next, play);
    return next;
  },
});

const stats = z.strictObject({
  classLevel: classLevel.optional().describe("The new Class level"),
  discipline: stat.optional().describe("The new Discipline"),
  attune: stat.optional().describe("The new Attune"),
});

const STATS = [
  ["classLevel", "Class level"],
  ["discipline", "Discipline"],
  ["attune", "Attune"],
] as const;

export const levelUp = action({
  label: "Level up",
  summary: "Record a new Class level, Discipline or Attune.",
  gm: true,
  input: stats,
  example: { classLevel: 4, discipline: 11 },
  anyTime: true,
  refusals({ name, sheet }: MagicUser, input) {
    return STATS.map(
      ([key, label]) =>
        (input[key] ?? sheet[key]) < sheet[key] &&
        refusal(rules.advance, `${name} has ${label} ${sheet[key]}, and advancing cannot lower it to ${input[key]}.`),
    );
  },
  preview({ sheet }, input) {
    const gains = STATS.flatMap(([key, label]) => (input[key] === undefined ? [] : `${label} ${input[key]}`));
    const rolls = chartRolls({ ...sheet, discipline: input.discipline ?? sheet.discipline }).value;
    const stats = STATS.map(
      ([key, label]) => `${label} ${sheet[key]}${input[key] === undefined ? "" : ` → ${input[key]}`}`,
    );
    return {
      deed: gains.length > 0 ? `reach ${listed(gains)}` : "level up",
      facts: [...stats, `${counted(rolls, "chart roll")} due`],
    };
  },
  perform(caster, input, play) {
    if (STATS.every(([key]) => input[key] === undefined))
      throw new BadInput("missing; expected a new Class level, Discipline or Attune", ["classLevel"]);
    const { name, sheet: old } = caster;
    const { classLevel = old.classLevel, discipline = old.discipline, attune = old.attune } = input;
    const spellPoints = Math.max(0, old.spellPoints + discipline - old.discipline);
    const next = withSheet(caster, { classLevel, discipline, attune, spellPoints });
    const now = `Class ${classLevel}, with Discipline ${discipline} and Attune ${attune}`;
    play.tell(rules.advance, `${name} is now ${now}.`, chartRolls(next.sheet));
    for (const spell of old.spells) {
      const level = levelOf(next.sheet, spell);
      if (level.value === levelOf(old, spell).value) continue;
      play.tell(rules.bond, `${name}'s bonded ${nameOf(old, spell)} follows to level ${level.value}.`, level);
    }
    offerChartRoll(next, play);
    return next;
  },
});
