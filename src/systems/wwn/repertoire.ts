/** A mage's spells: which are within reach, and learning and preparing them. */

import * as z from "zod";
import {
  action,
  atLeast,
  beginProject,
  type Choice,
  copyIn,
  counted,
  field,
  figure,
  findNamed,
  HOUR,
  listed,
  minus,
  namesOf,
  type Play,
  plus,
  present,
  project,
  type Refusal,
  type Refusals,
  type RuleContext,
  referredTo,
  refusal,
  requireSpell,
  sameName,
  secondProject,
  times,
  undertake,
  undertaking,
  withSheet,
} from "../../kit/index.ts";
import { valuesIn } from "./body.ts";
import { described, listName } from "./book.ts";
import { asKnown, isOnListOf, type Spell, spellbook, spellSchema } from "./catalogue.ts";
import { flawFacts } from "./downtime/flaws.ts";
import { downtimeRules } from "./downtime/rules.ts";
import { spellFacts } from "./effects.ts";
import { highestSpellLevel, isSpellcaster, preparedLimit } from "./progression.ts";
import { rules } from "./rules.ts";
import { type Mage, type Sheet, sheetSchema } from "./sheet.ts";
import { castsSpells, classesOf } from "./traditions.ts";
import { trainingsOf } from "./training.ts";

/** The sheet's own copy of a spell, or else the catalogue's. */
export const spellNamed = (
  sheet: Sheet,
  name: string,
  table: RuleContext,
  path: readonly (string | number)[] = ["spell"],
) => requireSpell(name, { own: sheet.spells, catalogue: () => table.spells(spellbook) }, path);

/** The known spell that a reference or a name picks, with or without "The". */
export const knownSpell = ({ spells }: Sheet, reference: string): Spell | undefined =>
  referredTo(spells, reference) ?? findNamed(spells, `The ${reference}`);

/** The names of the prepared spells. One that was prepared by force may not be known. */
export const preparedNames = (sheet: Sheet, prepared = sheet.prepared): string[] =>
  prepared.map((reference) => knownSpell(sheet, reference)?.name ?? reference);

export const isPrepared = (sheet: Sheet, spell: Spell): boolean =>
  preparedNames(sheet).some((name) => sameName(name, spell.name));

/** Whether the mage still has the copy that preparing it takes. */
export const isWritten = (sheet: Sheet, spell: Spell): boolean =>
  !sheet.unwritten?.some((reference) => knownSpell(sheet, reference) === spell);

/** Why a mage can neither learn, prepare nor cast a spell. */
export function spellOutOfReach({ name, sheet }: Mage, spell: Spell, table: RuleContext): Refusal[] {
  if (!isSpellcaster(sheet)) return [refusal(rules.spellLists, `${name} has no class that can cast ${spell.name}.`)];
  const highest = highestSpellLevel(sheet, table).value;
  const tooHigh = `${spell.name} is level ${spell.level}, and ${name}'s highest spell level is ${highest}.`;
  const foreign = `${spell.name} belongs to the ${listName(spell)} tradition, which ${name} does not follow.`;
  const open = [...classesOf(sheet), ...trainingsOf(sheet)].some(
    (held) => castsSpells(held) && isOnListOf(held, spell),
  );
  return present([
    spell.level > highest && refusal(rules.spellLevel, tooHigh),
    !open && refusal(rules.spellLists, foreign),
  ]);
}

/** A spell as a form offers it, worked out for the mage's level. */
export const spellChoice = (sheet: Sheet, spell: Spell, table: RuleContext, ...costs: string[]): Choice => ({
  name: spell.name,
  facts: [
    `Level ${spell.level} ${listName(spell)}`,
    ...costs,
    ...flawFacts(spell),
    ...spellFacts(spell, valuesIn(sheet, table)),
  ],
  ...described(spell, sheet.level),
});

/** The catalogue's spells that a mage could add to their own. */
export const spellsToLearn = (mage: Mage, table: RuleContext): Spell[] =>
  table
    .spells(spellbook)
    .filter(
      (spell) => !copyIn(mage.sheet.spells, spell) && table.inForce(spellOutOfReach(mage, spell, table)).length === 0,
    );

export function cannotAdd(mage: Mage, spell: Spell, table: RuleContext): Refusals {
  const known = copyIn(mage.sheet.spells, spell);
  return [
    known && refusal(rules.learning, `${mage.name} already knows ${known.name}.`),
    ...spellOutOfReach(mage, spell, table),
  ];
}

/** Writes a spell into a mage's book, over any of the same name. */
export function addSpell(mage: Mage, spell: Spell, play: Play): Mage {
  const spells = [...mage.sheet.spells.filter(({ name }) => !sameName(name, spell.name)), asKnown(spell)];
  if (!sheetSchema.shape.spells.safeParse(spells).success) {
    play.tell(rules.learning, `${mage.name}'s sheet has no room for ${spell.name}.`);
    return mage;
  }
  play.tell(rules.learning, `${mage.name} learns ${spell.name}${spell.from ? ` from ${spell.from}` : ""}.`);
  return withSheet(mage, { spells });
}

export const studyDays = (sheet: Sheet, spell: Spell, table: RuleContext) =>
  figure("Days of study", [
    plus(spell.level, "Spell level", rules.learning),
    minus(sheet.skills.magic ?? 0, "Magic", rules.learning),
    times(table.settings.week, "for the days in a week", rules.learning),
    atLeast(1, "", rules.learning),
  ]);

const studyChoice = (sheet: Sheet, spell: Spell, table: RuleContext) =>
  spellChoice(sheet, spell, table, `${counted(studyDays(sheet, spell, table).value, "day")} of study`);

export const study = project({
  kind: "study",
  data: spellSchema,
  finish(mage: Mage, spell, play) {
    // The catalogue's spell may have been renamed during the study.
    const { name } = (spell.id && play.spells(spellbook).find(({ id }) => id === spell.id)) || spell;
    return addSpell(mage, { ...spell, name }, play);
  },
});

/** A teacher in the party passes on their own copy, which may be one that they researched, flaws and all. */
function spellIn(mage: Mage, { spell, from }: { spell: string | Spell; from?: string }, table: RuleContext): Spell {
  if (typeof spell !== "string") return spell;
  const teacher = from === undefined ? undefined : table.findFellow(mage, from);
  return (teacher && knownSpell(teacher.sheet, spell)) ?? spellNamed(mage.sheet, spell, table);
}

export const learn = action({
  label: "Learn a spell",
  summary: "Begin to study a spell. Days of downtime finish it.",
  gm: true,
  input: z.strictObject({
    spell: z.union([field.name, spellSchema]).describe("A name from the catalogue, or a whole spell"),
    from: field.name.optional().describe("The teacher, book or ruin that it comes from"),
  }),
  example: { spell: "Raise Corpse", from: "a tomb wall" },
  choices: (mage: Mage, table) => ({
    spell: spellsToLearn(mage, table).map((spell) => studyChoice(mage.sheet, spell, table)),
  }),
  refusals: (mage, input, table) => [...cannotAdd(mage, spellIn(mage, input, table), table), secondProject(mage)],
  preview(mage, input, table) {
    const { name, facts } = studyChoice(mage.sheet, spellIn(mage, input, table), table);
    const own = typeof input.spell === "string" ? "" : ", a spell of their own writing";
    return { deed: `study ${name}${input.from ? ` from ${input.from}` : ""}${own}`, facts };
  },
  perform(mage, input, play) {
    const spell = { ...spellIn(mage, input, play), ...(input.from && { from: input.from }) };
    const days = studyDays(mage.sheet, spell, play);
    play.tell(rules.learning, `${mage.name} takes up ${spell.name}, a level ${spell.level} spell.`, days);
    return beginProject(mage, study, { label: `studying ${spell.name}`, days: days.value, data: spell }, play);
  },
});

export function faultsOfList({ name, sheet }: Mage, list: readonly string[], table: RuleContext): Refusals {
  const most = preparedLimit(sheet, table).value;
  return [
    list.length > most && refusal(rules.preparedLimit, `${name} can have ${most} prepared, not ${list.length}.`),
    ...list.map(
      (spell) => !knownSpell(sheet, spell) && refusal(rules.preparedLimit, `${name} has not learned ${spell}.`),
    ),
  ];
}

export const preparation = undertaking({
  kind: "preparation",
  data: z.strictObject({ spells: field.list(field.reference("spells")) }),
  finish(mage: Mage, { spells }, play) {
    play.tell(rules.preparation, `${mage.name} has prepared ${listed(preparedNames(mage.sheet, spells))}.`);
    return withSheet(mage, { prepared: spells, slept: false });
  },
});

export const spellsIn = ({ sheet }: Mage, names: readonly string[], table: RuleContext) => [
  ...new Set(names.map((name, index) => spellNamed(sheet, name, table, ["spells", index]))),
];

export const prepare = action({
  label: "Prepare spells",
  summary: "Spend an hour, after a night's sleep, replacing the list of prepared spells.",
  input: z.strictObject({ spells: field.list(field.name).min(1).describe("The whole new list") }),
  example: { spells: ["The Coruscating Coffin", "Boreal Wings"] },
  timed: true,
  choices: ({ sheet }: Mage, table) => ({
    spells: sheet.spells.map((spell) =>
      spellChoice(sheet, spell, table, ...(isWritten(sheet, spell) ? [] : ["lost from the grimoire"])),
    ),
  }),
  refusals(mage, input, table) {
    const spells = spellsIn(mage, input.spells, table);
    const lost = listed(namesOf(spells.filter((spell) => !isWritten(mage.sheet, spell))));
    return [
      !mage.sheet.slept && refusal(rules.preparation, `${mage.name} needs a night's sleep before preparing again.`),
      ...faultsOfList(mage, namesOf(spells), table),
      ...spells.flatMap((spell) => spellOutOfReach(mage, spell, table)),
      lost !== "" && refusal(downtimeRules.grimoire, `${mage.name} has no written copy of ${lost} to prepare from.`),
    ];
  },
  preview(mage, input, table) {
    const spells = spellsIn(mage, input.spells, table);
    const dropped = preparedNames(mage.sheet).filter((name) => !findNamed(spells, name));
    return {
      deed: `prepare ${listed(namesOf(spells))}`,
      facts: ["1 h", `${spells.length} of ${preparedLimit(mage.sheet, table).value} prepared`],
      givesUp: dropped.map((name) => `the prepared ${name}`),
    };
  },
  perform(mage, input, play) {
    const spells = namesOf(spellsIn(mage, input.spells, play));
    return undertake(mage, preparation, { label: "preparing spells", seconds: HOUR, data: { spells } }, play);
  },
});
