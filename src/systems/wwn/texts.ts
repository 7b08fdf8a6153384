/** All that can be read of the game. Only `import()` may lead here, since the texts are long. */

import { type Article, present, type RuleContext, type Texts, titled } from "../../kit/index.ts";
import { valuesIn } from "./body.ts";
import { described, homebrewFact, listName } from "./book.ts";
import { atAnyLevel } from "./by-level.ts";
import { type Art, classbook, type Spell, spellbook } from "./catalogue.ts";
import { spellFacts } from "./effects.ts";
import { glossary } from "./glossary.ts";
import { artsToChoose, classFacts } from "./homebrew.ts";
import type { Sheet } from "./sheet.ts";
import artTexts from "./srd/art-text.json" with { type: "json" };
import spellTexts from "./srd/spell-text.json" with { type: "json" };
import { artsOf } from "./training.ts";
import { ACTIONS, artTerms, improved } from "./using.ts";

const writtenFacts = ({ damage, save, range, duration = "instant" }: Spell) =>
  present([
    damage && `${damage} damage`,
    save && `${titled(save)} save`,
    range && `range ${range}`,
    duration !== "instant" && `duration ${duration}`,
  ]).map(atAnyLevel);

const spellArticle = (spell: Spell, facts = writtenFacts(spell), level?: number): Article => ({
  name: spell.name,
  facts: [`Level ${spell.level} ${listName(spell)} spell`, ACTIONS[spell.action], ...facts, ...homebrewFact(spell)],
  ...described(spell, level),
});

const artArticle = (art: Art, sheet?: Sheet): Article => ({
  name: art.name,
  facts: [
    `${titled(art.tradition)} Art`,
    ...artTerms(sheet ? improved(art, sheet) : art, sheet?.level),
    ...homebrewFact(art),
  ],
  ...described(art, sheet?.level),
});

const spellFor = (spell: Spell, sheet: Sheet, table: RuleContext) =>
  spellArticle(spell, spellFacts(spell, valuesIn(sheet, table)), sheet.level);

const terms = glossary.map(({ name, description, more, rule }) => ({
  name,
  facts: ["Term"],
  description,
  ...(more && { fullText: { system: "wwn", id: `term/${name}` } }),
  ...(rule && { rule: rule.id }),
}));

export const texts: Texts<Sheet> = {
  paragraphs: {
    ...spellTexts,
    ...artTexts,
    ...Object.fromEntries(glossary.flatMap(({ name, more }) => (more ? [[`term/${name}`, more]] : []))),
  },
  articles: (table, reader) => [
    ...terms,
    ...table.spells(spellbook).map((spell) => (reader ? spellFor(spell, reader.sheet, table) : spellArticle(spell))),
    ...artsToChoose(table).map((art) => artArticle(art, reader?.sheet)),
    ...table.spells(classbook).map((own) => ({ name: own.name, facts: classFacts(own), description: own.description })),
  ],
  articlesOf: ({ sheet }, table) => [
    ...sheet.spells.map((spell) => spellFor(spell, sheet, table)),
    ...artsOf(sheet).map((art) => artArticle(art, sheet)),
  ],
};
