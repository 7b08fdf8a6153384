import * as z from "zod";
import { calculator, field, present, titled, warningLines } from "../../kit/index.ts";
import { described } from "./book.ts";
import { type Art, type Spell, spellbook, srdArts } from "./catalogue.ts";
import { workingCalculator } from "./downtime/workings.ts";
import { spellFacts } from "./effects.ts";
import { castsADay, highestSpellLevel, isInvoker, preparedLimit } from "./progression.ts";
import { sheetSchema } from "./sheet.ts";
import { bookTradition, characterLevel, classesOf, classLabel, className, spellList, TOP_LEVEL } from "./traditions.ts";
import { picksEarned, trainingsOf } from "./training.ts";
import { artTerms } from "./using.ts";
import { namedValues } from "./values.ts";
import { faultsOfClasses } from "./warnings.ts";

const level = characterLevel.default(1).describe("The caster's level, for ranges and damage");

function entry(power: Spell | Art, facts: readonly string[], level: number) {
  const { description, fullText } = described(power, level);
  return { label: power.name, text: present([facts.join(", "), description]).join(": "), fullText };
}

const progression = calculator({
  label: "Progression",
  summary: "Show what a class, or a pair of partial classes, gives at each level.",
  input: z.strictObject({
    classes: field.list(className).min(1, "choose a class").describe("One full class, or up to two partial ones"),
    int: field
      .whole(3, 18)
      .default(10)
      .meta({ label: "Intelligence", description: "Intelligence, which matters to an Invoker" }),
  }),
  example: { classes: ["partial elementalist", "partial necromancer"] },
  run({ classes, int }, table) {
    const novice = sheetSchema.parse({ classes, attributes: { int } });
    const levels = Array.from({ length: TOP_LEVEL }, (_, index) => {
      const sheet = { ...novice, level: index + 1 };
      const earned = trainingsOf(sheet).map((training) => picksEarned(training, table));
      return {
        level: sheet.level,
        spellLevel: highestSpellLevel(sheet, table).value,
        casts: castsADay(sheet, table).value,
        prepared: preparedLimit(sheet, table).value,
        arts: earned.map((picks) => (Number.isFinite(picks) ? picks : "any")),
      };
    });
    const arts = trainingsOf(novice).map(({ id }) => `${titled(id)} Arts chosen`);
    const columns = ["Level", "Spell level", isInvoker(novice) ? "Spell points" : "Casts", "Prepared", ...arts];
    const rows = levels.map((row) => Object.values(row).flat().map(String));
    const lines = warningLines(present(faultsOfClasses(novice)));
    const title = classesOf(novice).map(classLabel).join(" / ");
    return { data: { levels }, panels: [{ title, lines, grid: { columns, rows } }] };
  },
});

const spells = calculator({
  label: "Spells",
  summary: "List the spells of the catalogue, worked out for a caster's level.",
  input: z.strictObject({
    tradition: spellList.optional().describe("Only this list"),
    spellLevel: field.whole(1, 5).optional().describe("Only spells of this level"),
    level,
  }),
  example: { tradition: "necromancer", level: 5 },
  run({ tradition, spellLevel, level }, table) {
    const found = table
      .spells(spellbook)
      .filter(
        (spell) => spell.tradition === (tradition ?? spell.tradition) && spell.level === (spellLevel ?? spell.level),
      );
    const panels = spellList.options.flatMap((list) =>
      [1, 2, 3, 4, 5].map((rank) => ({
        title: `${titled(list)}, level ${rank}`,
        lines: found
          .filter((spell) => spell.tradition === list && spell.level === rank)
          .map((spell) => entry(spell, spellFacts(spell, namedValues(level)), level)),
      })),
    );
    return { data: { spells: found }, panels: panels.filter(({ lines }) => lines.length > 0) };
  },
});

const arts = calculator({
  label: "Arts",
  summary: "List a tradition's Arts, worked out for a caster's level.",
  input: z.strictObject({ tradition: bookTradition.describe("Whose Arts"), level }),
  example: { tradition: "healer", level: 3 },
  run({ tradition, level }) {
    const found = srdArts().filter((art) => art.tradition === tradition);
    const lines = found.map((art) => entry(art, artTerms(art, level), level));
    return { data: { arts: found }, panels: [{ title: `${titled(tradition)} Arts`, lines }] };
  },
});

export const calculators = { progression, spells, arts, working: workingCalculator };
