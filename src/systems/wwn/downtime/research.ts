/** Beginning the research of a spell. */
import * as z from "zod";
import {
  action,
  BadInput,
  field,
  findNamed,
  type RuleContext,
  refusal,
  secondsIn,
  titled,
} from "../../../kit/index.ts";
import { type Spell, spellbook, spellSchema } from "../catalogue.ts";
import { cannotAdd, spellNamed } from "../repertoire.ts";
import type { Mage } from "../sheet.ts";
import { checkBonusField } from "./finishing.ts";
import { forecastFacts } from "./forecast.ts";
import { begin, cannotBegin, worksOf } from "./in-hand.ts";
import { downtimeRules } from "./rules.ts";
import { downtimeTables, rowWith } from "./tables.ts";
import { doing, inSilver } from "./words.ts";
import { FIRST_TRY } from "./work.ts";

const { id, name, from, flaws, level, description, tradition, action: casting, ...details } = spellSchema.shape;

const request = z.strictObject({
  spell: field.name.describe("A name for a new spell, or one from the catalogue to rediscover"),
  level: level.optional().describe("The level of a new spell, as the GM judges it"),
  description,
  tradition: tradition.unwrap().optional().describe("High Magic if left out. A specialist's own list gives +1"),
  apprentice: z.boolean().default(false).describe("Apprentices help, for +1"),
  hurry: z.boolean().default(false).describe("Spend twice as much on materials, to take half the time"),
  checkBonus: checkBonusField.default(0),
  action: casting.unwrap().optional().describe("The action that casting it takes; the Main Action if left out"),
  ...details,
});

type Request = z.output<typeof request>;

function spellOf(mage: Mage, input: Request, table: RuleContext): Spell {
  const { spell: name, apprentice, hurry, checkBonus, ...written } = input;
  const spells = [...mage.sheet.spells, ...table.spells(spellbook)];
  const known = findNamed(spells, name) ?? findNamed(spells, `The ${name}`);
  if (known) {
    const [field] = Object.entries(written).find(([, value]) => value !== undefined) ?? [];
    if (field)
      throw new BadInput(`${known.name} already exists; leave this out, or give your spell another name`, [field]);
    return spellNamed(mage.sheet, name, table);
  }
  if (written.level === undefined)
    throw new BadInput("missing; expected a level from 1 to 5, since the catalogue has no such spell", ["level"]);
  return spellSchema.parse({ name, ...written });
}

function plan(mage: Mage, input: Request, table: RuleContext) {
  const { apprentice, hurry, checkBonus } = input;
  const spell = { ...spellOf(mage, input, table), from: "their own research" };
  const row = table.lookUp(downtimeTables.research, rowWith("level", spell.level));
  const seconds = Math.max(1, Math.ceil(secondsIn(row.time, table.settings) / (hurry ? 2 : 1)));
  const work = {
    kind: "spell" as const,
    name: spell.name,
    silver: row.materials * (hurry ? 2 : 1),
    seconds,
    secondsLeft: seconds,
    difficulty: row.difficulty,
    apprentice,
    checkBonus,
    ...FIRST_TRY,
    spell,
  };
  return { work, laboratory: `Needs a ${inSilver(row.laboratory)} laboratory in ${row.place}` };
}

export const research = action({
  label: "Research a spell",
  summary: "Begin to devise a spell. The work follows the clock, and ends in a check.",
  gm: true,
  input: request,
  asks: ["spell", "level", "description", "tradition", "apprentice", "hurry"],
  example: { spell: "Ember Lash", level: 1, description: "A whip of sparks strikes one creature." },
  outcomes: {},
  refusals(mage: Mage, input, table) {
    const { work } = plan(mage, input, table);
    const other = worksOf(mage).find(({ kind, name }) => kind === "spell" && name !== work.name);
    return [
      ...cannotAdd(mage, work.spell, table),
      ...cannotBegin(mage, work),
      other &&
        refusal(downtimeRules.research, `${mage.name} is ${doing(other)}, and can research one spell at a time.`),
    ];
  },
  preview(mage, input, table) {
    const { work, laboratory } = plan(mage, input, table);
    const { name, level, tradition } = work.spell;
    const own = input.level === undefined ? "" : " of their own writing";
    return {
      deed: `research ${name}, a level ${level} ${titled(tradition)} spell${own}`,
      facts: [laboratory, ...forecastFacts(mage, work, table)],
    };
  },
  perform(mage, input, play) {
    const { work, laboratory } = plan(mage, input, play);
    return begin(mage, work, [laboratory, ...forecastFacts(mage, work, play)], play);
  },
});
