import * as z from "zod";
import {
  type CastSpell,
  DAY,
  effectsField,
  field,
  isInDays,
  parseDuration,
  present,
  type RuleContext,
  secondsIn,
  titled,
} from "../../kit/index.ts";

export const SKILLS = ["alchemy", "sorcery", "weirding"] as const;
export type Skill = (typeof SKILLS)[number];

export const TOP_LEVEL = 6;

function actionsIn(time: string): number | undefined {
  const [, count] = /^(an|one|[1-9]\d{0,3})\s*actions?$/i.exec(time.trim()) ?? [];
  return count === undefined ? undefined : Number(count) || 1;
}

export const spellSchema = z.strictObject({
  id: field.id,
  name: field.name.describe("Its name"),
  skill: z.enum(SKILLS).describe("The skill that it is learnt and cast with"),
  level: field.whole(1, TOP_LEVEL).describe("Its level"),
  time: field
    .parsedBy((time) => actionsIn(time) ?? parseDuration(time))
    .optional()
    .describe('Casting time, such as "2 actions", "10 minutes" or "3 days"; one action if left out'),
  range: z.enum(["self", "touch", "personal", "sight", "special"]).optional().describe("How far it reaches"),
  targets: z
    .union([field.whole(1, 500), z.enum(["several", "area"])])
    .optional()
    .describe("How many targets it takes, if more than one"),
  duration: field.lasting.optional().describe("How long its effect lasts"),
  burn: field.whole(1, 99).optional().describe("The Burn that it gives, if more than 1"),
  adjustable: z.boolean().optional().describe("Its targets and options can change after the cast"),
  miracle: field.whole(1, 999).optional().describe("The Action Points that its Miracle costs, if it has one"),
  miracleEffect: field.text.optional().describe("What its Miracle does"),
  description: field.text.optional().describe("What it does"),
  effects: effectsField({ skill: 1, level: 1 }, { skill: TOP_LEVEL, level: TOP_LEVEL }).optional(),
  onlookers: field.text.optional().describe("It must be possible, however unlikely. What would onlookers think?"),
  credit: field.name.optional().describe("Who wrote it"),
});

export type Spell = z.output<typeof spellSchema>;

/** A spell as it takes effect. One whose range is Self is on its caster without being told so. */
export function asCast(spell: Spell, skills: Record<Skill, number>, targets: readonly string[]): CastSpell {
  const { name, duration, effects, range, skill, level } = spell;
  return {
    name,
    duration,
    targets,
    effects: effects && range === "self" ? { ...effects, targets: { self: "default", ...effects.targets } } : effects,
    values: { skill: skills[skill], level },
  };
}

/** A casting is either one unbroken stretch or so many working days. */
export function castingTime({ time }: Spell, { settings }: RuleContext): { seconds: number } | { days: number } {
  if (time === undefined) return { seconds: 0 };
  const actions = actionsIn(time);
  if (actions !== undefined) return { seconds: actions === 1 ? 0 : actions * settings.round };
  const seconds = secondsIn(time, settings);
  return isInDays(time) ? { days: Math.ceil(seconds / DAY) } : { seconds };
}

/** "Alchemy 3" */
export const skillAt = (skill: Skill, level: number): string => `${titled(skill)} ${level}`;

/** What a spell does, with all that its fields add. */
export const describeSpell = ({ description, duration, miracleEffect, onlookers, credit }: Spell): string =>
  present([
    description,
    duration && `Duration: ${duration}.`,
    miracleEffect && `Miracle: ${miracleEffect}`,
    onlookers && `Onlookers would think: ${onlookers}`,
    credit && `(${credit}.)`,
  ]).join("\n");
