/** A new spell, from its design through the GM's approval to learning it. */

import * as z from "zod";
import {
  action,
  BadInput,
  beginProject,
  type Choice,
  counted,
  DAY,
  excluding,
  field,
  findNamed,
  including,
  type Play,
  project,
  type Refusal,
  type Refusals,
  type RuleContext,
  referredTo,
  refusal,
  requireNamed,
  sameName,
  secondProject,
  secondsIn,
  unableToAct,
  unusedName,
  withSheet,
} from "../../../kit/index.ts";
import { spellPoints } from "../build/cost.ts";
import { type Spell, spellSchema } from "../build/design.ts";
import { asSentences, spellRefusals } from "../build/legality.ts";
import { summaryOf } from "../build/report.ts";
import { starterSpells } from "../build/starter-spells.ts";
import { rules } from "../rules.ts";
import { approved, type KnownSpell, type Sheet, type Sought, story, type Wizard } from "../sheet.ts";
import { cannotAfford, type Price, pay, pointsName, priceFacts, workInHand } from "./points.ts";

export const nameOrDesign = z.union([field.name, spellSchema]);

/** A spell as it is built, without how anyone came by it. */
export const designOf = ({
  id,
  story,
  found,
  paidBy,
  approved,
  focusUses,
  chargesUsed,
  ...design
}: KnownSpell & Partial<Sought>): Spell =>
  design.slots ? { ...design, slots: design.slots.map(({ chargesUsed, ...slot }) => slot) } : design;

/** The same design as it is when no book holds it. */
export const byHeart = ({ book, ...spell }: Spell): Spell => spell;

const gistOf = (spell: Spell): string =>
  JSON.stringify(spellSchema.parse({ ...byHeart(designOf(spell)), name: "-" }), (key, value) =>
    key === "id" ? undefined : value,
  );

/** Whether two spells are built alike, whatever they are called and wherever they are kept. */
const sameDesign = (a: Spell, b: Spell): boolean => gistOf(a) === gistOf(b);

/** The spells still sought once this one is had. Another design under its name is kept. */
export const soughtAfter = (sought: readonly Sought[], spell: Spell): Sought[] =>
  sought.filter((one) => !sameName(one.name, spell.name) || !sameDesign(one, spell));

/** A whole design as given, or the one of that name that the caster seeks or knows, or else the catalogue has. */
export function designFor(
  sheet: Sheet,
  given: string | Spell,
  table: RuleContext,
  path: (string | number)[] = ["spell"],
): Spell {
  if (typeof given !== "string") return designOf(given);
  const own = [...sheet.sought, ...sheet.spells];
  return designOf(
    findNamed(own, given) ?? requireNamed([...own, ...table.spells(starterSpells)], given, "spell", path),
  );
}

const choiceOf = (spell: Spell, table: RuleContext): Choice => ({ name: spell.name, ...summaryOf(spell, table) });

/** The designs that a caster seeks, and then the catalogue's that they lack. */
export function designChoices({ sheet }: Wizard, table: RuleContext): Choice[] {
  const others = table.spells(starterSpells).filter(({ name }) => !findNamed(sheet.sought, name));
  return [...sheet.sought, ...others]
    .filter(({ name }) => !findNamed(sheet.spells, name))
    .map((spell) => choiceOf(spell, table));
}

export function alreadyHas({ name, sheet }: Wizard, spell: Spell): Refusal | undefined {
  const known = findNamed(sheet.spells, spell.name);
  const how = known?.book === undefined ? `knows ${known?.name}` : `has ${known.name} in ${known.book}`;
  return known && refusal(rules.acquiring, `${name} already ${how}. Another version needs another name.`);
}

const wish = z.strictObject({
  spell: nameOrDesign.describe("A spell being sought, a catalogue name or a whole design"),
  approved,
  story,
});

type Wish = z.output<typeof wish>;

/** How far the search for a spell has come, with what this command adds. A new design starts afresh. */
function progress({ sheet }: Wizard, input: Wish, table: RuleContext): Sought {
  const design = designFor(sheet, input.spell, table);
  const namesake = findNamed(sheet.sought, design.name);
  const earlier = namesake && sameDesign(namesake, design) ? namesake : undefined;
  const told = input.story ?? earlier?.story;
  return {
    ...design,
    id: earlier?.id,
    approved: input.approved || earlier?.approved === true,
    ...(told && { story: told }),
  };
}

/** A different design that the caster seeks under this one's name. */
const rivalOf = ({ sheet }: Wizard, spell: Spell): Sought | undefined =>
  sheet.sought.find((one) => sameName(one.name, spell.name) && !sameDesign(one, spell));

const priceOf = (spell: Sought, table: RuleContext): Price => ({
  rule: rules.acquiring,
  what: spell.name,
  cost: spellPoints(spell, table),
});

const unapproved = ({ name, approved }: Sought) =>
  !approved && refusal(rules.acquiring, `The GM has not approved ${name}.`);

/** Puts a spell among those sought, and offers its next step. */
function pursue(caster: Wizard, spell: Sought, play: Play): Wizard {
  const command = { caster: caster.name, spell: spell.name };
  if (!spell.approved) play.offer(`Approve ${spell.name} as the GM`, { do: "approve", ...command });
  else if (spell.story) play.offer(`Have ${caster.name} learn ${spell.name}`, { do: "learn", ...command });
  return withSheet(caster, { sought: including(caster.sheet.sought, spell) });
}

const choices = (caster: Wizard, table: RuleContext) => ({ spell: designChoices(caster, table) });

export const seek = action({
  label: "Seek a spell",
  summary: "Record a spell that a caster wants, or how they came by it at last.",
  input: wish,
  example: { spell: "Heron's Road" },
  anyTime: true,
  choices,
  refusals(caster: Wizard, input, table) {
    const spell = progress(caster, input, table);
    const rival = rivalOf(caster, spell);
    const taken = `${caster.name} already seeks another design called ${rival?.name}. Give this one another name, or have the GM veto that one.`;
    return [
      alreadyHas(caster, spell),
      rival && refusal(rules.acquiring, taken),
      ...asSentences(spellRefusals(spell, table)),
    ];
  },
  preview(caster, input, table) {
    const spell = progress(caster, input, table);
    const givesUp = rivalOf(caster, spell) ? [`the earlier design of ${spell.name}`] : [];
    return { deed: `seek ${spell.name}`, facts: summaryOf(spell, table).facts, givesUp };
  },
  perform(caster, input, play) {
    const spell = progress(caster, input, play);
    const { cost } = priceOf(spell, play);
    const rival = rivalOf(caster, spell);
    if (rival) play.tell(rules.acquiring, `${caster.name} gives up the earlier design of ${rival.name}.`);
    const stage = spell.story ? "has tracked down" : "seeks";
    play.tell(rules.acquiring, `${caster.name} ${stage} ${spell.name}, which costs ${pointsName(cost.value)}.`, cost);
    return pursue(caster, spell, play);
  },
});

const soughtBy = ({ sheet }: Wizard, name: string) => requireNamed(sheet.sought, name, "sought spell", ["spell"]);

/** What the GM's approval and veto share. */
const judging = {
  gm: true,
  input: z.strictObject({ spell: field.name.describe("A spell being sought") }),
  example: { spell: "Heron's Road" },
  anyTime: true,
  choices: ({ sheet }: Wizard, table: RuleContext) => ({ spell: sheet.sought.map((spell) => choiceOf(spell, table)) }),
};

export const approve = action({
  label: "Approve a spell",
  summary: "As the GM, accept the design of a spell that a caster seeks.",
  ...judging,
  preview: (caster, { spell }, table) => ({
    deed: `have ${spell} approved`,
    facts: summaryOf(soughtBy(caster, spell), table).facts,
  }),
  perform(caster: Wizard, input, play) {
    const spell = soughtBy(caster, input.spell);
    play.tell(rules.acquiring, `The GM approves ${spell.name} for ${caster.name}.`);
    return pursue(caster, { ...spell, approved: true }, play);
  },
});

export const veto = action({
  label: "Veto a spell",
  summary: "Strike a spell from those that a caster seeks.",
  ...judging,
  preview: (_, { spell }) => ({ deed: `stop seeking ${spell}`, givesUp: [`the design of ${spell}`] }),
  perform(caster: Wizard, input, play) {
    const { name } = soughtBy(caster, input.spell);
    play.tell(rules.acquiring, `${caster.name} no longer seeks ${name}.`);
    return withSheet(caster, { sought: excluding(caster.sheet.sought, name) });
  },
});

export const inventing = project({
  kind: "invention",
  data: z.strictObject({ spell: spellSchema, sought: field.reference("sought").optional() }),
  finish(caster: Wizard, data, play) {
    const { sought } = caster.sheet;
    const entry = referredTo(sought, data.sought ?? data.spell.name);
    // The GM may have revised it meanwhile. A design that the GM has not approved is a different spell.
    const isIt = entry && ((data.sought && entry.approved) || sameDesign(entry, data.spell));
    const spell = isIt
      ? entry
      : { ...data.spell, name: unusedName(entry?.name ?? data.sought ?? data.spell.name, sought) };
    play.tell(rules.acquiring, `${caster.name} has invented ${spell.name}.`);
    return pursue(caster, { ...spell, approved: true, story: `Invented by ${caster.name}` }, play);
  },
});

export const invent = action({
  label: "Invent a spell",
  summary: "Begin the years of work on a new spell. Downtime passes them, and it is then paid for as any other.",
  gm: true,
  input: wish.omit({ story: true }).extend({ years: field.whole(1, 100).describe("The years that the GM sets") }),
  example: { spell: "Heron's Road", years: 2, approved: true },
  choices,
  refusals(caster: Wizard, input, table) {
    const spell = progress(caster, input, table);
    return [
      alreadyHas(caster, spell),
      ...asSentences(spellRefusals(spell, table)),
      unapproved(spell),
      secondProject(caster),
    ];
  },
  preview: (caster, input, table) => ({
    deed: `spend ${counted(input.years, "year")} inventing ${progress(caster, input, table).name}`,
    givesUp: workInHand(caster),
  }),
  perform(caster, input, play) {
    const wished = progress(caster, input, play);
    const data = { spell: designOf(wished), sought: wished.id };
    const days = secondsIn(counted(input.years, "year"), play.settings) / DAY;
    return beginProject(caster, inventing, { label: `inventing ${wished.name}`, days, data }, play);
  },
});

const lesson = wish.extend({
  teacher: field.caster.optional().meta({ description: "A caster of the party who teaches it", gm: true }),
});

/** A teacher passes on their own version, which is in play already and so needs no approval. */
function toLearn(
  caster: Wizard,
  input: z.output<typeof lesson>,
  table: RuleContext,
): { spell: Sought; against: Refusals } {
  if (input.teacher === undefined) return { spell: progress(caster, input, table), against: [] };
  if (typeof input.spell !== "string") throw new BadInput("expected the name of a spell of the teacher's", ["spell"]);
  const teacher = table.fellow(caster, input.teacher, ["teacher"]);
  const known = requireNamed(teacher.sheet.spells, input.spell, `spell of ${teacher.name}'s called`, ["spell"]);
  const spell = { ...byHeart(designOf(known)), approved: true, story: input.story ?? `Taught by ${teacher.name}` };
  return { spell, against: unableToAct(teacher, table) };
}

export const learn = action({
  label: "Learn a spell",
  summary: "Pay for a spell that the GM has approved and the caster has found or been taught.",
  input: lesson,
  example: { spell: "Heron's Road", approved: true, story: "Copied from a hermit's wall" },
  choices,
  refusals(caster: Wizard, input, table) {
    const { spell, against } = toLearn(caster, input, table);
    const unfound = `${caster.name} has yet to find ${spell.name}, and nobody sells spells. Give its story, or a teacher.`;
    const known = alreadyHas(caster, spell);
    if (known) return [known];
    return [
      ...asSentences(spellRefusals(spell, table)),
      ...against,
      unapproved(spell),
      !spell.story && refusal(rules.acquiring, unfound),
      cannotAfford(caster, priceOf(spell, table)),
    ];
  },
  preview(caster, input, table) {
    const { spell } = toLearn(caster, input, table);
    const deed = `learn ${spell.name}${input.teacher ? ` from ${input.teacher}` : ""}`;
    return { deed, facts: priceFacts(caster.sheet, priceOf(spell, table)) };
  },
  perform(student, input, play) {
    const { spell } = toLearn(student, input, play);
    const caster = pay(student, priceOf(spell, play), play);
    const { approved, ...known } = spell;
    play.tell(rules.acquiring, `${caster.name} learns ${spell.name}${spell.book ? `, kept in ${spell.book}` : ""}.`);
    const { spells, sought } = caster.sheet;
    return withSheet(caster, { spells: including(spells, known), sought: soughtAfter(sought, spell) });
  },
});
