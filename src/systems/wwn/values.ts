/** The numbers that the formulas of spells and Arts may name. */
import type { NamedValues } from "../../dice/index.ts";
import { effectsField, titled } from "../../kit/index.ts";
import { type Attribute, attribute, type Skill, skill, TOP_LEVEL } from "./traditions.ts";

const SKILLS = skill.options.map((id) => [id, titled(id)] as const);
const ATTRIBUTES = attribute.options.map((id) => [id, titled(id)] as const);

export function namedValues(
  level: number,
  skillIn: (id: Skill) => number = () => 0,
  modifierOf: (id: Attribute) => number = () => 0,
): NamedValues {
  const values: Record<string, number> = { L: level, HD: level };
  for (const [id, name] of SKILLS) values[name] = skillIn(id);
  for (const [id, name] of ATTRIBUTES) values[name] = modifierOf(id);
  return values;
}

const evenly = (level: number, skills: number, modifiers: number) =>
  namedValues(
    level,
    () => skills,
    () => modifiers,
  );

export const effects = effectsField(evenly(1, -1, -2), evenly(TOP_LEVEL, 10, 2));
