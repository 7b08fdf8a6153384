/** Saying what the spell in a cell does, from the catalogue or in a player's words. */

import * as z from "zod";
import {
  action,
  catalogue,
  type Dialect,
  field,
  type Play,
  present,
  type Refusals,
  type RuleContext,
  refusal,
  requireNamed,
  wording,
} from "../../kit/index.ts";
import { levelOf, nameOf, placeName, withSpell } from "./chart.ts";
import { rules } from "./rules.ts";
import {
  type Definition,
  definitionSchema,
  ideaSchema,
  isCalled,
  type MagicUser,
  type Sheet,
  type Spell,
} from "./sheet.ts";

const { duration } = wording;

/** How spell lists from elsewhere word these fields. */
const dialect: Dialect = {
  fields: {
    healing: { titles: ["heals", "heal"] },
    dice: { perhaps: ["damage"] },
    concentrating: { ...duration, titles: [], looks: undefined, perhaps: ["concentration"] },
  },
};

/** The three spells that the text gives as examples. Players invent the rest. */
export const spellIdeas = catalogue<z.output<typeof ideaSchema>>({
  system: "balance",
  spell: ideaSchema,
  dialect,
  spells: [
    {
      name: "Water Shield",
      description: "Water + Life. Defense is 1 higher against blows, and 2 higher against heat and flame.",
      duration: "1 hour",
      effects: {
        targets: { self: "default" },
        results: [{ modifiers: { "Defense against blows": 1, "Defense against heat": 2 } }],
      },
    },
    {
      name: "Animate Water",
      description: "Water + Life. As much as 50 gallons of water moves as the caster wills.",
      duration: "10 minutes",
      concentrating: "1 hour",
    },
    { name: "Fire Quench", description: "Fire + Death. Damps a fire down, or puts it out." },
  ],
});

export const spellNames = (sheet: Sheet): string[] => sheet.spells.map((spell) => nameOf(sheet, spell));

/** A chart's spells under all that they answer to: their names, then their places. */
export const spellsByName = (sheet: Sheet): { name: string; spell: Spell }[] => [
  ...sheet.spells.flatMap((spell) => (spell.name ? [{ name: spell.name, spell }] : [])),
  ...sheet.spells.map((spell) => ({ name: placeName(sheet, spell), spell })),
];

/** The spell that was asked for, or else the first without a name. */
const toDefine = ({ sheet }: MagicUser, asked: string | undefined, key: string): Spell | undefined =>
  asked === undefined
    ? sheet.spells.find(({ name }) => name === undefined)
    : requireNamed(spellsByName(sheet), asked, "spell", [key], rules.definition).spell;

/** The parts of a definition that the program enforces. The rest is words, for the table to judge. */
const termsOf = ({ dice, duration, concentrating, effects }: Partial<Definition>): string[] =>
  present([
    dice && `rolls ${dice}`,
    duration && `duration ${duration}`,
    concentrating && `${concentrating} concentrating`,
    effects && "has effects on its targets",
  ]);

/** "Scorch (rolls 3d6, duration 1 hour)" */
export function inWords(definition: Partial<Definition>): string {
  const terms = termsOf(definition).join(", ");
  return `${definition.name ?? "a spell with no name"}${terms && ` (${terms})`}`;
}

function askForApproval(definition: Partial<Definition>, play: Play): void {
  if (termsOf(definition).length > 0)
    play.needsTheGm("A spell's own dice, durations and effects need the GM's approval.");
}

function previewDefining({ sheet }: MagicUser, spell: Spell | undefined, definition: Partial<Definition>) {
  return {
    deed: `define ${spell ? placeName(sheet, spell) : "a spell"} as ${inWords({ name: spell?.name, ...definition })}`,
    facts: spell ? [`level ${levelOf(sheet, spell).value}`, ...termsOf(definition)] : [],
    givesUp: spell?.name ? [`${spell.name} as it is now defined`] : [],
  };
}

function againstDefining(caster: MagicUser, spell: Spell | undefined, { name }: Partial<Definition>): Refusals {
  if (!spell) {
    const message = `${caster.name} has no spell that is waiting for a name. New spells come from rolls on the chart.`;
    return [refusal(rules.definition, message, { firm: true })];
  }
  const namesake = name !== undefined && caster.sheet.spells.find((other) => other !== spell && isCalled(other, name));
  return [
    spell.name !== undefined &&
      refusal(rules.definition, `${spell.name} is already defined, and changes only if the GM overrules this.`),
    namesake &&
      refusal(rules.definition, `${caster.name} already has a spell called ${namesake.name}. Choose another name.`, {
        firm: true,
      }),
  ];
}

function defined(caster: MagicUser, spell: Spell | undefined, definition: Partial<Definition>, play: Play): MagicUser {
  if (!spell) return caster;
  const next = { ...spell, ...definition };
  const place = placeName(caster.sheet, spell);
  if (spell.name) play.tell(rules.definition, `${caster.name} changes ${spell.name}, at ${place}.`);
  if (next.name !== spell.name) play.tell(rules.definition, `${caster.name} names the spell at ${place} ${next.name}.`);
  if (!next.name) play.tell(rules.definition, `${caster.name}'s spell at ${place} still needs a name.`);
  return withSpell(caster, next);
}

/** Gives a cell that was just rolled the definition that came with the roll, where it can take one. */
export function defineRolled(caster: MagicUser, spell: Spell, definition: Partial<Definition>, play: Play): MagicUser {
  if (Object.keys(definition).length === 0) return caster;
  askForApproval(definition, play);
  if (!againstDefining(caster, spell, definition).some(Boolean)) return defined(caster, spell, definition, play);
  const why = spell.name ? `${spell.name} stays as it was defined` : `the name ${definition.name} is taken`;
  play.tell(rules.definition, `${caster.name}'s new definition is not used: ${why}.`);
  return caster;
}

const cell = field.name.optional().describe('Which spell, such as "Water + Life 2"; by default the first with no name');

export const define = action({
  label: "Define a spell",
  summary: "Name a spell on the chart and say what it does.",
  input: z.strictObject({ ...definitionSchema.partial().shape, spell: cell }),
  example: { name: "Steam Veil", description: "Hides the party in warm fog", duration: "10 minutes" },
  anyTime: true,
  choices: ({ sheet }: MagicUser) => ({ spell: spellNames(sheet) }),
  refusals: (caster, input) => againstDefining(caster, toDefine(caster, input.spell, "spell"), input),
  preview: (caster, { spell, ...definition }) => previewDefining(caster, toDefine(caster, spell, "spell"), definition),
  perform(caster, { spell, ...definition }, play) {
    askForApproval(definition, play);
    return defined(caster, toDefine(caster, spell, "spell"), definition, play);
  },
});

function lookedUp(spell: string | Definition, table: RuleContext): Definition {
  if (typeof spell !== "string") return spell;
  // The cell keeps its own id.
  const { id, ...definition } = requireNamed(table.spells(spellIdeas), spell, "catalogue spell", ["spell"]);
  return definition;
}

/** A whole definition, forced over an earlier one, leaves nothing of it. */
const cleared = ({ description, healing, dice, duration, concentrating, effects, ...rest }: Spell): Spell => rest;

export const learn = action({
  label: "Learn a spell",
  summary: "Define a spell on the chart from the catalogue, or from a whole definition.",
  input: z.strictObject({
    spell: z.union([field.name, definitionSchema]).describe("A name from the catalogue, or a whole spell"),
    cell,
  }),
  example: { spell: "Fire Quench" },
  anyTime: true,
  choices: ({ sheet }: MagicUser, table) => ({
    spell: table
      .spells(spellIdeas)
      .map((idea) => ({ name: idea.name, facts: termsOf(idea), description: idea.description })),
    cell: spellNames(sheet),
  }),
  refusals: (caster, input, table) =>
    againstDefining(caster, toDefine(caster, input.cell, "cell"), lookedUp(input.spell, table)),
  preview: (caster, input, table) =>
    previewDefining(caster, toDefine(caster, input.cell, "cell"), lookedUp(input.spell, table)),
  perform(caster, input, play) {
    if (typeof input.spell !== "string") askForApproval(input.spell, play);
    const spell = toDefine(caster, input.cell, "cell");
    return defined(caster, spell && cleared(spell), lookedUp(input.spell, play), play);
  },
});
