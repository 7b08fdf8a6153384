/** What a spell or an Art does, whether it is written as `effects` or in the shorter fields. */
import type { NamedValues } from "../../dice/index.ts";
import {
  type EffectStep,
  type Effects,
  effectFacts,
  type Named,
  type Play,
  present,
  requireNamed,
} from "../../kit/index.ts";
import { saveKind } from "./body.ts";
import { reachFacts, shortFacts, toldAtLevel } from "./by-level.ts";
import { type Art, type Spell, spellbook, spellSchema, srdName } from "./catalogue.ts";
import { rules } from "./rules.ts";
import { specials } from "./specials.ts";

const stepsOf = (effects: Effects): EffectStep[] => present([effects, effects.eachRound, effects.later]);

/** The damage that a spell deals on casting, and the save against it. */
export function gistOf({ effects, damage, save }: Spell) {
  if (!effects) return { damage, save };
  return {
    damage: effects.results?.find((result) => result.damage !== undefined && !result.to)?.damage?.toString(),
    save: saveKind(stepsOf(effects).find((step) => step.save)?.save?.kind ?? ""),
  };
}

/** A copy of an SRD spell from before it had `effects` does what the SRD's does, unless its numbers were changed. */
function asWritten(spell: Spell): Pick<Spell, "effects" | "forms"> {
  const srd = spell.effects ? undefined : spellbook.spells.find(({ name }) => name === srdName(spell));
  if (!srd) return spell;
  const { damage, save = spell.save } = gistOf(srd);
  // Those copies did not all note a save that comes later.
  const isSameSave = save === spell.save || (!spell.save && !srd.effects?.save);
  return damage === spell.damage && isSameSave ? srd : spell;
}

const writtenEffects = (spell: Spell) => asWritten(spell).effects;

export const formsOf = (spell: Spell) => asWritten(spell).forms ?? [];

/** One of the forms of a spell or an Art, which is the first unless another is named. */
export const chosenForm = <Form extends Named>(power: Named, forms: readonly Form[], name?: string) =>
  name === undefined ? forms[0] : requireNamed(forms, name, `form of ${power.name}`, ["form"]);

export function inForm(spell: Spell, name?: string): Spell {
  const form = chosenForm(spell, formsOf(spell), name);
  return form?.effects ? { ...spell, effects: form.effects } : spell;
}

function fromShortFields({ damage, laterDamage, save, onSave = "half" }: Spell): Effects {
  const onSaving = /\bhal[fv]/i.test(onSave) ? { half: true } : /^(negat|no\b|none)/i.test(onSave) ? {} : EITHER;
  const step = (dice?: string, kind?: string): EffectStep => ({
    ...(kind && { save: { kind } }),
    ...(dice && { results: [{ damage: dice, ...(kind && onSaving) }] }),
  });
  const later = spellSchema.shape.damage.safeParse(laterDamage).data;
  if (!later) return step(damage, save);
  return damage ? { ...step(damage, save), later: step(later) } : { later: step(later, save) };
}

const EITHER = { on: "either" } as const;

export const spellEffects = (spell: Spell): Effects => writtenEffects(spell) ?? fromShortFields(spell);

export const artEffects = ({ effects, save }: Art): Effects | undefined =>
  effects ?? (save && { save: { kind: save } });

export const factsOf = (effects: Effects | undefined, values: NamedValues): string[] =>
  effects ? effectFacts(effects, values, (name) => specials[name]?.label ?? name) : [];

/** "4d8 damage", "Physical save for half", "range 400 ft", "duration 4 hours" */
export function spellFacts(spell: Spell, values: NamedValues): string[] {
  const [effects, level] = [writtenEffects(spell), values.L ?? 1];
  return [...(effects ? factsOf(effects, values) : shortFacts(spell, level)), ...reachFacts(spell, level)];
}

/** The same, less what taking effect tells for itself. */
export function factsToTell(spell: Spell, values: NamedValues): string[] {
  const effects = writtenEffects(spell);
  if (!effects) return spellFacts(spell, values);
  return [
    ...factsOf({ eachRound: effects.eachRound, later: effects.later }, values),
    ...reachFacts(spell, values.L ?? 1),
  ];
}

/** Whether anything in it lasts for as long as the spell or Art itself. */
export const lingers = ({ results = [], eachRound, later, summons }: Effects): boolean =>
  Boolean(eachRound ?? later ?? summons) ||
  results.some(({ condition, modifiers, helpless, duration }) => !duration && (condition ?? modifiers ?? helpless));

export function tellWhatIsLeft({ leftToTheTable }: Effects, level: number, play: Play): void {
  if (leftToTheTable) play.tell(rules.effects, `Left to the table: ${toldAtLevel(leftToTheTable, level)}`);
}
