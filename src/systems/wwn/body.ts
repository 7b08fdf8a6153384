/** What casters and creatures have alike: their numbers, Armor Class, saves and System Strain. */
import * as z from "zod";
import { d, type NamedValues } from "../../dice/index.ts";
import {
  type Actor,
  atLeast,
  atMost,
  type Figure,
  field,
  figure,
  findWord,
  HOUR,
  hpLeft,
  type Line,
  type Meter,
  minus,
  type Play,
  plus,
  putUnder,
  type RuleContext,
  sameName,
  type Term,
  titled,
} from "../../kit/index.ts";
import { save } from "./catalogue.ts";
import { fociFields, focusTerms } from "./character/foci.ts";
import { asKnown, itemBonuses, unknownBonus, WORN_ARMOR } from "./items/bonuses.ts";
import { benefitsFrom, bonusesOf } from "./passive-arts.ts";
import { bestModifier, modifierOf } from "./progression.ts";
import { rules } from "./rules.ts";
import { person, type Sheet } from "./sheet.ts";
import { type Attribute, characterLevel } from "./traditions.ts";
import { namedValues } from "./values.ts";

export const creatureSchema = z.strictObject({
  hitDice: field.whole(1, 100).optional().describe("Its Hit Dice; 1 if there is no level either"),
  ac: person.ac,
  save: field.whole(2, 20).optional().describe("What it saves on, if not what its Hit Dice or level give"),
  skill: field.whole(-1, 10).optional().describe("Its bonus for what it is good at"),
  attack: field.whole(-10, 100).optional().describe("Its attack bonus"),
  damage: field.name.optional().describe("What its attack deals, such as 1d8"),
  morale: field.whole(2, 12).optional().describe("Its Morale score"),
  level: characterLevel.optional().describe("For a character without magic, in place of Hit Dice"),
  classes: field
    .list(z.enum(["warrior", "expert"]))
    .optional()
    .describe("A character's class, or both for an Adventurer"),
  attributes: person.attributes.optional().describe("A character's scores; 10 if left out"),
  skills: person.skills.optional().describe("A character's skill levels; 0 if left out"),
  ...fociFields,
  strain: person.strain,
  items: person.items,
});

/** The sheet of anyone without magic. */
export type CreatureSheet = z.output<typeof creatureSchema>;

/** The part of a creature's sheet that a caster's has too, in whole or in part. */
export type Body = CreatureSheet | (Sheet & Partial<Omit<CreatureSheet, keyof Sheet>>);

/** Anyone of this game whose sheet is known. */
export const hasBody = (actor: Actor): actor is Actor<Body> => actor.system === "wwn" && !actor.veiled;

/** A character has a level, and anyone else has Hit Dice. */
export const isCharacter = ({ level, hitDice }: Body): boolean => level !== undefined && hitDice === undefined;

export const hitDiceOf = ({ hitDice, level }: Body): number => hitDice ?? level ?? 1;

export const hasTag = ({ tags = [] }: Actor, ...wanted: string[]): boolean =>
  tags.some((tag) => wanted.some((one) => sameName(tag, one)));

export const isLiving = (actor: Actor): boolean => !hasTag(actor, "undead", "construct");

export const valuesIn = (sheet: Body, table: RuleContext): NamedValues =>
  namedValues(
    hitDiceOf(sheet),
    (id) => sheet.skills?.[id] ?? sheet.skill ?? 0,
    (id) => modifierOf(sheet, id, table),
  );

export function valuesOf(actor: Actor<Body>, table: RuleContext): NamedValues {
  const [own, hp] = [valuesIn(actor.sheet, table), hpLeft(actor)];
  const { Magic = 0 } = own;
  const values = Magic < 4 && benefitsFrom(actor, "Know Your Prey", table) ? { ...own, Magic: Magic + 1 } : own;
  return hp === undefined ? values : { ...values, hp };
}

const UNARMORED = 10;
const PAVIS_LIMIT = 18;

export function armorClass(actor: Actor<Body>, table: RuleContext): Figure {
  const { sheet } = actor;
  const dex = bestModifier(sheet, ["dex"], rules.attacks, table);
  const bonus = modifierOf(sheet, "dex", table);
  const bonuses = bonusesOf(actor, table, "ac");
  const pavis = bonuses.find(({ why }) => why === "for Pavis of Elements");
  const plain = figure("Armor Class", [
    plus(sheet.ac ?? UNARMORED, "", rules.attacks),
    sheet.ac === undefined && dex,
    ...itemBonuses(actor, [WORN_ARMOR]),
    ...[...bonusesOf(actor, table, "baseAc"), ...focusTerms(sheet, "baseAc")].map(({ value, why = "" }) =>
      atLeast(value + bonus, why, rules.attacks),
    ),
    ...bonuses.filter((term) => term !== pavis),
  ]);
  if (!pavis) return plain;
  return figure(plain.label, [...plain.terms, pavis, atMost(Math.max(PAVIS_LIMIT, plain.value), "", rules.effects)]);
}

const SAVED_BY: Readonly<Record<string, readonly Attribute[]>> = {
  physical: ["str", "con"],
  evasion: ["dex", "int"],
  mental: ["wis", "cha"],
};

/** The least that the die must show, before any bonus or penalty. */
export function saveTarget(sheet: Body, kind: string, table: RuleContext): Figure {
  const [label, rule] = [`${titled(kind)} save`, rules.saves];
  if (sheet.save !== undefined) return figure(label, [plus(sheet.save, "", rule)]);
  const dice = hitDiceOf(sheet);
  if (!isCharacter(sheet)) {
    return figure(label, [
      plus(15, "", rule),
      minus(Math.floor(dice / 2), `for ${dice} HD`, rule),
      atLeast(2, "", rule),
    ]);
  }
  const among = SAVED_BY[kind];
  const best = among && bestModifier(sheet, among, rule, table);
  return figure(label, [
    plus(16, "", rule),
    minus(dice, "Level", rule),
    best && { ...best, operator: best.operator === "+" ? "-" : "+" },
  ]);
}

/** A bonus lowers what the die must show. */
const afterBonuses = ({ label, terms }: Figure, bonuses: readonly Term[]): Figure =>
  figure(label, [
    ...terms,
    ...bonuses.map((term) => ({ ...term, ...(term.value < 0 ? { value: -term.value } : { operator: "-" as const }) })),
  ]);

/** A creature has one save, and a character four. Each counts their items and the effects that they are under. */
export function saveLines(actor: Actor<Body>, table: RuleContext): Line[] {
  const { sheet } = actor;
  const line = (target: Figure, ...kind: string[]) => ({
    label: target.label,
    figure: afterBonuses(target, bonusesOf(actor, table, "saves", ...kind)),
  });
  if (sheet.save !== undefined || !isCharacter(sheet))
    return [line({ ...saveTarget(sheet, "luck", table), label: "Save" })];
  return save.options.map((kind) => line(saveTarget(sheet, kind, table), kind));
}

export const saveKind = (written: string) => findWord(save.options, written);

/** Rolls a saving throw. The figure is what the die had to show, as far as players know. */
export function rollSave(actor: Actor<Body>, kind: string, modifier: number, play: Play, added: readonly Term[] = []) {
  const own = bonusesOf(asKnown(actor), play, "saves", kind);
  const bonuses = [plus(modifier, "for the spell", rules.saves), ...added, ...own];
  const needed = afterBonuses(saveTarget(actor.sheet, kind, play), bonuses);
  const { label } = needed;
  const face = (target: number) => Math.min(Math.max(target, 2), 20);
  const least = face(needed.value - unknownBonus(actor, ["saves", kind], "the save", play));
  const call = { caster: actor, label, dice: d(1, 20), rule: rules.saves, against: `${face(needed.value)} or more` };
  return { saved: play.roll(call, (total) => total >= least), needed };
}

export const withStrain = <Of extends Body>(actor: Actor<Of>, strain: number): Actor<Of> => ({
  ...actor,
  sheet: { ...actor.sheet, strain: strain > 0 ? strain : undefined },
});

export const OVERSTRAINED = "Overstrained";

function overstrained<Of>(actor: Actor<Of>, play: Play): Actor<Of> {
  if (actor.condition === "dead") return actor;
  play.tellOf(actor, rules.strain, `${actor.name} can bear no more System Strain, and is knocked out for an hour.`);
  const ends = play.clock + HOUR;
  return putUnder(play.knockOut(actor), { id: play.newId(), name: OVERSTRAINED, ends, helpless: true });
}

/** Adds System Strain as far as the maximum, for one whose Strain is tracked. */
export function strained<Of extends Body>(actor: Actor<Of>, points: number, play: Play, isForced = false): Actor<Of> {
  const [meter] = strainMeters(actor);
  if (!meter) return actor;
  const { value, max = 0 } = meter;
  const strain = Math.max(value, Math.min(value + points, max));
  if (strain > value) play.tellOf(actor, rules.strain, `${actor.name}'s System Strain rises.`, `It is now ${strain}.`);
  const after = withStrain(actor, strain);
  return isForced && value + points > max ? overstrained(after, play) : after;
}

/** It is tracked along with hit points. */
export function strainMeters<Of extends Body>(actor: Actor<Of>): Meter<Of>[] {
  const { strain = 0, attributes } = actor.sheet;
  if (actor.hp === undefined && strain === 0) return [];
  const meter = { id: "strain", label: "System Strain", value: strain, max: attributes?.con ?? 10 };
  return [
    { ...meter, look: "boxes", rule: rules.strain, overrun: overstrained, set: (value) => withStrain(actor, value) },
  ];
}
