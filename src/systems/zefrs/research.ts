/** Spells: the catalogue, and agreeing, gathering for and learning one. */

import * as z from "zod";
import {
  action,
  BadInput,
  catalogue,
  copyIn,
  type Dialect,
  excluding,
  field,
  findNamed,
  including,
  listed,
  namesOf,
  type Play,
  type RuleContext,
  refusal,
  requireNamed,
  requireSpell,
  titled,
  withSheet,
} from "../../kit/index.ts";
import { deepenObsession, offerTemptation } from "./obsession.ts";
import { rules } from "./rules.ts";
import { learned, type Magician, type Need, type Sheet, type Spell, spellSchema } from "./sheet.ts";
import { lacksTalent, requireTalent, talentNames } from "./talents.ts";

/** How spell lists from elsewhere word these fields. */
const dialect: Dialect = {
  fields: {
    talent: { titles: ["magical talent", "school", "skill", "discipline"] },
    needs: { titles: ["requirements", "requires", "ingredients"] },
  },
};

/** The game has no spell list. These are the two spells of its examples. */
export const spellIdeas = catalogue({
  system: "zefrs",
  spell: spellSchema,
  dialect,
  spells: [
    {
      name: "Unseen Passage",
      talent: "mind-control",
      description:
        "One person can no longer see the caster. From the text's example; the name and the duration are ours.",
      effects: { results: [{ condition: "blind to the caster", duration: "scene" }] },
      needs: [],
    },
    {
      name: "Blood-Reversing Poison",
      talent: "alchemy",
      description:
        "A lethal draught that turns the blood backwards. From the text's example; using up the orchid is ours.",
      effects: { leftToTheTable: "Whoever drinks it dies." },
      needs: [
        { name: "the complete Hsihsian tome", held: 0, usedUp: false },
        { name: "black orchid", held: 0, usedUp: true },
      ],
    },
  ],
});

export const stillNeeded = ({ needs }: Spell): string[] => namesOf(needs.filter(({ held }) => held === 0));

/** What learning a spell takes and costs. */
const termsOf = (spell: Spell): string[] => [
  titled(spell.talent),
  ...stillNeeded(spell).map((need) => `needs ${need}`),
  "Obsession +1",
];

export const spellNamed = (name: string, own: readonly Spell[], table: RuleContext): Spell =>
  requireSpell(name, { own, catalogue: () => table.spells(spellIdeas) });

function tellProgress({ name, sheet }: Magician, spell: Spell, play: Play): void {
  const lacking = stillNeeded(spell);
  if (lacking.length > 0) play.tell(rules.research, `To learn ${spell.name}, ${name} still needs ${listed(lacking)}.`);
  else if (learned(sheet, spell.talent))
    play.offer(`Have ${name} learn ${spell.name}`, { do: "learn", caster: name, spell: spell.name });
}

function alreadyKnown({ name, sheet }: Magician, spell: Spell) {
  const known = copyIn(sheet.spells, spell);
  return known && refusal(rules.research, `${name} already knows ${known.name}.`);
}

const proposal = z.strictObject({
  spell: field.name.describe("The new spell's name, or one from the catalogue"),
  talent: field.name.optional().describe("The magical talent that it falls under"),
  description: spellSchema.shape.description,
  duration: spellSchema.shape.duration,
  effects: spellSchema.shape.effects,
  needs: field.list(field.name).default([]).describe("The lore, components and places that it needs"),
  usedUp: field.list(field.name).default([]).describe("Components that each cast uses up"),
});

/** The spell as it is agreed. Without a talent, the proposal adds to the catalogue's spell of that name. */
function agreed(sheet: Sheet, input: z.output<typeof proposal>, table: RuleContext): Spell {
  const { spell: name, talent, needs, usedUp, ...details } = input;
  const base = talent === undefined ? findNamed(table.spells(spellIdeas), name) : { name, talent, needs: [] };
  if (!base) throw new BadInput(`missing; "${name}" is not in the catalogue, so it needs a talent`, ["talent"]);
  // Agreeing a spell afresh does not lose what has been gathered for it.
  const gathered = copyIn([...sheet.research, ...sheet.spells], base)?.needs ?? [];
  const wanted = [
    ...base.needs,
    ...needs.map((need) => ({ name: need, usedUp: false })),
    ...usedUp.map((need) => ({ name: need, usedUp: true })),
  ];
  const all = wanted.reduce<Need[]>(
    (list, need) => including(list, { ...need, held: copyIn(gathered, need)?.held ?? 0 }),
    [],
  );
  return { ...base, ...details, talent: requireTalent(sheet, base.talent, table), needs: all };
}

export const research = action({
  label: "Research",
  summary: "Record a spell that player and GM have agreed on, and what it takes to learn it.",
  gm: true,
  input: proposal,
  example: { spell: "Borrowed Voice", talent: "mind-control", needs: ["a mimic bird's tongue"] },
  anyTime: true,
  choices: (_: Magician, table) => ({ talent: talentNames(table) }),
  refusals(caster, input, table) {
    const spell = agreed(caster.sheet, input, table);
    const begun = copyIn(caster.sheet.research, spell);
    return [
      alreadyKnown(caster, spell),
      begun &&
        refusal(
          rules.research,
          `${caster.name} is already researching ${begun.name}. The GM can overrule this to set new terms.`,
        ),
    ];
  },
  preview({ sheet }, input, table) {
    const spell = agreed(sheet, input, table);
    return { deed: `research ${spell.name}, a spell of ${titled(spell.talent)}`, facts: termsOf(spell) };
  },
  perform(caster, input, play) {
    const spell = agreed(caster.sheet, input, play);
    play.tell(rules.research, `${caster.name} researches ${spell.name}, a spell of ${titled(spell.talent)}.`);
    offerTemptation(caster, spell.name, play);
    tellProgress(caster, spell, play);
    return withSheet(caster, { research: including(caster.sheet.research, spell) });
  },
});

const finding = z.strictObject({
  spell: field.name.describe("The spell that it is for"),
  need: field.name.describe("What was obtained"),
  count: field.whole(1, 1000).default(1).describe("How many, of a component that casting uses up"),
});

function sought({ research, spells }: Sheet, input: z.output<typeof finding>) {
  const spell = requireNamed([...research, ...spells], input.spell, "spell", ["spell"]);
  return { spell, need: requireNamed(spell.needs, input.need, `need of ${spell.name} called`, ["need"]) };
}

export const obtain = action({
  label: "Obtain a need",
  summary: "Tick off one of a spell's needs, or stock up on a component.",
  gm: true,
  input: finding,
  example: { spell: "Blood-Reversing Poison", need: "black orchid", count: 2 },
  anyTime: true,
  choices({ sheet }: Magician) {
    const spells = [...sheet.research, ...sheet.spells].filter(({ needs }) => needs.length > 0);
    return { spell: namesOf(spells), need: [...new Set(spells.flatMap(({ needs }) => namesOf(needs)))] };
  },
  refusals({ name, sheet }, input) {
    const { need } = sought(sheet, input);
    return [need.held > 0 && !need.usedUp && refusal(rules.research, `${name} already has ${need.name}.`)];
  },
  preview({ sheet }, input) {
    const { spell, need } = sought(sheet, input);
    return { deed: `obtain ${need.name}${need.usedUp ? ` ×${input.count}` : ""} for ${spell.name}` };
  },
  perform(caster, input, play) {
    const { name, sheet } = caster;
    const { spell: old, need } = sought(sheet, input);
    const held = need.usedUp ? need.held + input.count : 1;
    const spell = { ...old, needs: including(old.needs, { ...need, held }) };
    const stock = need.usedUp ? `, and holds ${held}` : "";
    play.tell(rules.research, `${name} obtains ${need.name} for ${spell.name}${stock}.`);
    if (!sheet.research.includes(old)) return withSheet(caster, { spells: including(sheet.spells, spell) });
    tellProgress(caster, spell, play);
    return withSheet(caster, { research: including(sheet.research, spell) });
  },
});

function toLearn(sheet: Sheet, given: string | Spell, table: RuleContext): Spell {
  const spell = typeof given === "string" ? spellNamed(given, [...sheet.research, ...sheet.spells], table) : given;
  return { ...spell, talent: requireTalent(sheet, spell.talent, table) };
}

export const learn = action({
  label: "Learn a spell",
  summary: "Learn a spell whose talent is known and whose needs are all met.",
  gm: true,
  input: z.strictObject({
    spell: z.union([field.name, spellSchema]).describe("A spell being researched, a catalogue name or a whole spell"),
  }),
  example: { spell: "Unseen Passage" },
  choices({ sheet }: Magician, table) {
    const fresh = table.spells(spellIdeas).filter((spell) => !copyIn([...sheet.research, ...sheet.spells], spell));
    return {
      spell: [...sheet.research, ...fresh].map((spell) => ({
        name: spell.name,
        facts: termsOf(spell),
        description: spell.description,
      })),
    };
  },
  refusals(caster, input, table) {
    const { name, sheet } = caster;
    const spell = toLearn(sheet, input.spell, table);
    const lacking = stillNeeded(spell);
    const noTalent = lacksTalent(caster, spell.talent);
    const how = findNamed(sheet.research, spell.name) ? "Obtain what is missing first" : "Research it first";
    return [
      alreadyKnown(caster, spell) ??
        (lacking.length > 0 && refusal(rules.research, `${name} still needs ${listed(lacking)}. ${how}.`)),
      noTalent && refusal(rules.research, noTalent.message),
    ];
  },
  preview({ sheet }, input, table) {
    const spell = toLearn(sheet, input.spell, table);
    return { deed: `learn ${spell.name}`, facts: termsOf(spell) };
  },
  perform(caster, input, play) {
    const { name, sheet } = caster;
    const spell = toLearn(sheet, input.spell, play);
    play.tell(rules.research, `${name} learns ${spell.name}.`);
    const lists = { research: excluding(sheet.research, spell.name), spells: including(sheet.spells, spell) };
    return deepenObsession(withSheet(caster, lists), copyIn(sheet.spells, spell) ? 0 : 1, spell.name, play);
  },
});
