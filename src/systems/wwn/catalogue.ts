/** Spells and Arts as they are written, the SRD's own, and the reading of spell lists. */

import * as z from "zod";
import { parseDice } from "../../dice/index.ts";
import {
  type Catalogue,
  catalogue,
  type Dialect,
  type Entity,
  field,
  onFirstUse,
  type Revision,
  type RuleContext,
  requireNamed,
  sameName,
  titled,
  wording,
} from "../../kit/index.ts";
import { renewed } from "./old-copies.ts";
import artData from "./srd/arts.json" with { type: "json" };
import spellData from "./srd/spells.json" with { type: "json" };
import {
  bookTradition,
  type Class,
  characterLevel,
  type OwnClass,
  ownClass,
  spellList,
  TOP_LEVEL,
  traditionId,
  traditionOf,
} from "./traditions.ts";
import { effects } from "./values.ts";

const { ACTION, castingTime, origin, spellings } = wording;

const PER_LEVEL =
  /^(\d*)(d\d+) ?(?:\/ ?|per )(?:caster )?(?:level|lvl|l)(?:,? \(?(?:max\.?|maximum|up to) (\d+)(?:\2| dice)?\)?)?$/;

/** "1d8 per level" is "(L)d8", and "1d4/level (max 5)" is "(min(L,5))d4". */
function perLevel(text: string): string {
  const [, each, die, most] = PER_LEVEL.exec(text) ?? [];
  if (!die) return text.replace(/^\(@?(level|l)\)/, "(L)");
  const count = Number(each) > 1 ? `${each}*L` : "L";
  return `(${most ? `min(${count},${most})` : count})${die}`;
}

/** How spell lists from elsewhere word these fields. */
const dialect: Dialect = {
  fields: {
    tradition: {
      perhaps: ["class", "classes", "list", "spell list", "school", "type"],
      same: spellings({
        "high-magic": /^high( mage)?$/,
        elementalist: /^elemental(ism)?$/,
        necromancer: /^necromancy$/,
      }),
    },
    action: {
      ...castingTime,
      same: spellings({ main: ACTION.whole, "on-turn": /^on.turn action$/, instant: /^instant action$/ }),
      nearest: spellings({ "on-turn": ACTION.quick, instant: ACTION.reaction }),
    },
    damage: {
      titles: ["dmg"],
      same: perLevel,
      nearest: (text) => perLevel(text.replace(/( [a-z]+)? damage$| [a-z]+$/, "")),
    },
    save: { titles: ["saving throw"], same: (text) => text.replace(/ save$/, "") },
    from: { titles: origin },
  },
};

export const save = z.enum(["physical", "evasion", "mental", "luck"]);

export const spellSchema = z.strictObject({
  id: field.id,
  name: field.name.describe("Its name"),
  level: field.whole(1, 5).describe("Its level"),
  tradition: spellList.default("high-magic").describe("The list that it is on"),
  action: z.enum(["main", "on-turn", "instant"]).default("main").describe("The action that casting it takes"),
  damage: field
    .parsedBy(damageAtEveryLevel)
    .optional()
    .describe("Dice rolled on casting, where L is the caster's level: (L)d8"),
  laterDamage: field.name.optional().describe("Damage that is set off while it lasts, such as a servant's"),
  save: save.optional().describe("The target's saving throw"),
  onSave: field.name.optional().describe("What a successful save does"),
  effects: effects.optional(),
  forms: field
    .namedList(z.strictObject({ name: field.name.describe("Its name"), effects: effects.optional() }))
    .optional()
    .describe("The ways to cast it, the usual one first. A form with no effects of its own has the spell's"),
  range: field.name.optional().describe('Such as "100 ft/L"'),
  duration: field.name.optional().describe('Such as "instant", "scene", "next dawn" or "1 hour/L"'),
  lasts: field.name.optional().describe("How long it stays on the sheet, where the duration does not make that plain"),
  subtle: z.boolean().optional().describe("It needs no voice or gesture"),
  description: field.text.optional().describe("What it does"),
  from: field.name.optional().describe("The teacher, book or ruin that it came from"),
  flaws: field
    .list(field.name)
    .optional()
    .describe("What research left wrong with it. A name from the table of spell flaws, such as Slow, is enforced"),
  onlyFor: traditionId.optional().describe("A class of the campaign's own, whose list it is on in place of the book's"),
});

export type Spell = z.output<typeof spellSchema>;

/** Dice that work at one level can be out of bounds at another, as `(L-2)d6` is. */
function damageAtEveryLevel(written: string): void {
  for (let L = 1; L <= TOP_LEVEL; L++) parseDice(written, { L });
}

const SRD = "srd:";

/** One of the SRD's spells or Arts has an id that follows from its name, so that its special rules outlast a rename. */
const withSrdId = <Power extends Entity>(power: Power): Power => ({ id: SRD + power.name, ...power });

/** The name by which the special rules know a spell or an Art. */
export const srdName = ({ id, name }: Entity): string => (id?.startsWith(SRD) ? id.slice(SRD.length) : name);

/** Gives the SRD's id to a spell or an Art that is written out in full under the SRD's name. */
const identified = <Power extends Entity>(power: Power, srd: readonly Entity[]): Power =>
  power.id === undefined && srd.some(({ name }) => name === power.name) ? withSrdId(power) : power;

const srdSpells = onFirstUse(spellData.spells, (spell) => withSrdId(spellSchema.parse(spell)));

const srdSpell = (name: string) => requireNamed(srdSpells(), name, "SRD spell");

/** A whole spell as a sheet keeps it. */
export const asKnown = (spell: Spell): Spell => identified(renewed(spell, srdSpells), spellData.spells);

/** A spell of a campaign's catalogue in format 1, which may be a changed copy of the SRD's. */
export function renewedInCatalogue(stored: Readonly<Record<string, unknown>>) {
  const spell = spellSchema.safeParse(stored).data;
  return spell ? { ...renewed(spell, srdSpells), id: spell.id } : stored;
}

/** A name stands for the SRD's spell, which is copied in its place. */
export const writtenSpell = z.union([field.parsedBy(srdSpell).transform(srdSpell), spellSchema.transform(asKnown)]);

const isCalled = (spell: Entity, name: string) => sameName(spell.name, name) || sameName(spell.name, `The ${name}`);

/** Whether a spell is on the lists of a class that casts. */
export function isOnListOf({ id, own }: Class, spell: Spell): boolean {
  if (own?.spells?.some((name) => isCalled(spell, name))) return true;
  if (spell.onlyFor) return spell.onlyFor === id;
  return own ? own.lists.includes(spell.tradition) : [id, "high-magic"].includes(spell.tradition);
}

export const classbook: Catalogue<OwnClass> = catalogue({
  system: "wwn",
  list: "classes",
  nouns: ["class", "classes"],
  reachesSheets: true,
  spell: ownClass,
  spells: [],
  follow(own, { list, before, after }) {
    const { spells = [] } = own;
    const has = (spell: Entity) => spells.some((name) => isCalled(spell, name));
    // The old name stays too, since those who know the spell keep their copies under it.
    const isRenamed = list === "spells" && before && has(before) && !has(after);
    return (isRenamed && ownClass.safeParse({ ...own, spells: [...spells, after.name] }).data) || own;
  },
  warning({ name }, table) {
    const twin = table
      .spells(classbook)
      .find((other) => !sameName(other.name, name) && traditionOf(other.name) === traditionOf(name));
    return twin && `Its name is so like ${twin.name} that they share their Arts and spells. Remove one of them.`;
  },
});

function untaught(tradition: string | undefined, table: RuleContext): string | undefined {
  const known = [...bookTradition.in.options, ...table.spells(classbook).map(({ name }) => traditionOf(name))];
  return tradition && !known.includes(tradition) ? `There is no class called ${titled(tradition)}.` : undefined;
}

/** A class's tradition goes by its name, and so changes with it. */
export const renamedTradition = (tradition: string, { list, before, after }: Revision): string =>
  list === "classes" && before && traditionOf(before.name) === tradition ? traditionOf(after.name) : tradition;

export function followingClass(spell: Spell, revision: Revision): Spell {
  const onlyFor = spell.onlyFor && renamedTradition(spell.onlyFor, revision);
  return onlyFor === spell.onlyFor ? spell : { ...spell, onlyFor };
}

export const spellbook: Catalogue<Spell> = catalogue({
  system: "wwn",
  spell: spellSchema,
  spells: srdSpells,
  dialect,
  follow: followingClass,
  warning: ({ onlyFor }, table) => untaught(onlyFor, table),
});

export const commitment = z.enum(["scene", "day", "indefinite"]);

export const effortCost = z.enum(["none", ...commitment.options]);

/** What may differ between the forms of an Art. */
const manner = {
  action: z.enum(["main", "move", "on-turn", "instant"]).optional().describe("The action that using it takes"),
  effects: effects.optional(),
  duration: field.name.optional().describe("How long its effects last, if not the scene or while Effort is kept up"),
};

const artSchema = z.strictObject({
  id: field.id,
  name: field.name.describe("Its name"),
  tradition: traditionId.describe("The tradition or class that teaches it"),
  automatic: z.boolean().optional().describe("It comes with the class and uses no pick"),
  minLevel: characterLevel
    .optional()
    .meta({ label: "Lowest level", description: "The lowest level at which it can be had" }),
  requires: field.reference("arts").optional().describe("An Art that must be known first"),
  effort: field.list(effortCost).min(1).default(["none"]).describe("How long it commits Effort; the usual way first"),
  action: manner.action,
  limit: field.name.optional().describe('Such as "1/day", "L/day" or "1/scene/target"'),
  save: save.optional().describe("The target's saving throw"),
  effects: manner.effects,
  duration: manner.duration,
  forms: field
    .namedList(z.strictObject({ name: field.name.describe("Its name"), ...manner }))
    .optional()
    .describe("The ways to use it, the usual one first. What a form leaves out is as the Art has it"),
  description: field.text.optional().describe("What it does"),
});

export type Art = z.output<typeof artSchema>;

export const srdArts = onFirstUse(artData.arts, (art) => withSrdId(artSchema.parse(art)));

export const artbook: Catalogue<Art> = catalogue({
  system: "wwn",
  list: "arts",
  nouns: ["Art", "Arts"],
  spell: artSchema,
  spells: srdArts,
  follow(art, revision) {
    const tradition = renamedTradition(art.tradition, revision);
    const { list, before, after } = revision;
    const needsIt = list === "arts" && before && art.requires && sameName(art.requires, before.name);
    if (needsIt && !sameName(before.name, after.name)) return { ...art, requires: after.name };
    return tradition === art.tradition ? art : { ...art, tradition };
  },
  warning: ({ tradition }, table) => untaught(tradition, table),
});

const srdArt = (name: string) => requireNamed(artData.arts, name, "Art").name;

/** The SRD's Arts of a name, which two traditions may share. */
export function srdArtsNamed(written: string): readonly Art[] {
  const name = srdArt(written);
  return srdArts((art) => art.name === name);
}

/** An SRD Art is kept by name, and a table's own Art in full. */
export const writtenArt = z.union([
  field.parsedBy(srdArt).transform(srdArt),
  artSchema.transform((art) => identified(art, artData.arts)),
]);
