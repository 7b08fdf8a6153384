import * as z from "zod";
import { field, findWord, onFirstUse, titled } from "../../kit/index.ts";
import srd from "./srd/classes.json" with { type: "json" };

export const attribute = z.enum(["str", "dex", "con", "int", "wis", "cha"]);
export type Attribute = z.output<typeof attribute>;

/** `order` stands for whichever skill a Vowed's order teaches. */
export const skill = z.enum(["magic", "heal", "notice", "perform", "pray", "stab", "survive", "order"]);
export type Skill = z.output<typeof skill>;

const traditionSchema = z.strictObject({
  id: z.string(),
  /** The class of which it is a kind. */
  calling: z.enum(["mage", "expert", "warrior"]),
  /** Absent for a tradition without Effort. */
  effortSkill: skill.optional(),
  effortBestOf: z.array(attribute),
  /** What its Arts can be used in. */
  armor: z.enum(["none", "light", "any"]),
});

export type Tradition = z.output<typeof traditionSchema>;

export const traditions = onFirstUse(srd.traditions, (tradition) => traditionSchema.parse(tradition));

const TRADITIONS = srd.traditions.map(({ id }) => id);

export const spellcastingClass = z.enum(["high-mage", "elementalist", "necromancer", "invoker"]);

/** The traditions that teach spells as well as Arts. */
export const spellcastingTradition = spellcastingClass.exclude(["invoker"]);

const usualName = (id: string) => (id === "arcanist" ? "high-mage" : id);

export const bookTradition = z.enum([...TRADITIONS, "arcanist"]).transform(usualName);

/** "Rune Knight" as `rune-knight`, like the book's. */
export const traditionOf = (name: string): string =>
  usualName(
    findWord([...TRADITIONS, "arcanist"], name) ?? name.toLowerCase().replace(/\s+/g, "-").replace(/[‘’]/g, "'"),
  );

/** One of the book's, or that of a class of the campaign's own. */
export const traditionId = field.name.overwrite(traditionOf).meta({ verbatim: true });

export const spellList = z.enum(["high-magic", "elementalist", "necromancer"]);

export const TOP_LEVEL = 10;

export const characterLevel = field.whole(1, TOP_LEVEL);

/** One of a character's classes. */
export interface Class {
  /** A tradition, `invoker`, `expert` or `warrior`. */
  readonly id: string;
  readonly partial: boolean;
  /** Present for one that is not the book's. */
  readonly own?: OwnClass;
}

export const castsSpells = ({ id, own }: Class): boolean =>
  own?.casts ?? spellcastingClass.options.some((known) => known === id);

const CLASS_IDS = [...TRADITIONS, "arcanist", "invoker", "expert", "warrior"];

function spellingsOf(written: string): [string, Class][] {
  const partial = { id: usualName(written), partial: true };
  const plain = { ...partial, partial: !castsSpells(partial) };
  const spellings: [string, Class][] = [
    [written, plain],
    [`partial ${written}`, partial],
  ];
  return plain.partial ? spellings : [...spellings, [`full ${written}`, plain]];
}

const SPELLINGS = new Map(CLASS_IDS.flatMap(spellingsOf));

export const className = z.enum([...SPELLINGS.keys()]);

const levels = Array.from({ length: TOP_LEVEL }, (_, index) => `level ${index + 1}`);

/** A class of the campaign's own. Its tradition goes by its name. */
export const ownClass = z.strictObject({
  id: field.id,
  name: field.name
    .refine((name) => !findWord(className.options, name), "the book has a class of this name, so choose another")
    .meta({ description: "Its name", verbatim: true }),
  description: field.text.optional().describe("What it is"),
  kind: z.enum(["partial", "full"]).default("partial").describe("A partial class pairs with another"),
  calling: traditionSchema.shape.calling.default("mage").describe("It sets the attack bonus, and the Foci allowed"),
  hitDie: field
    .whole(-3, 6)
    .optional()
    .describe("Added to each d6 of hit points. Left out, a mage has −1, an expert 0 and a warrior 2"),
  effortSkill: skill.optional().describe("The skill that gives Effort. Without one there is no Effort"),
  effortBestOf: field
    .list(attribute)
    .min(1, "choose an attribute")
    .default(["int", "cha"])
    .meta({ label: "Effort attributes", description: "The best of their modifiers adds to Effort" }),
  armor: traditionSchema.shape.armor.default("none").describe("What its Arts and spells can be used in"),
  artPicks: z
    .partialRecord(z.enum(levels), field.whole(0, 20))
    .optional()
    .describe("The Arts chosen on reaching each level. With none given, one at level 1 and at each even level"),
  casts: z.boolean().default(false).meta({ label: "Casts spells", description: "By the full or the partial table" }),
  lists: field.list(spellList).default([]).meta({ label: "Spell lists", description: "Those that it casts from" }),
  spells: field.list(field.name).optional().meta({ label: "Other spells", description: "Any more that it casts" }),
  startingSpells: field.whole(0, 20).optional().describe("Left out, a full class has 4 and a partial one 2"),
  spellsPerLevel: field.whole(0, 20).optional().describe("Gained at each later level; 1 if left out"),
});

export type OwnClass = z.output<typeof ownClass>;

/** One of the book's by name, or a copy of one of the campaign's. */
export type WrittenClass = string | OwnClass;

export function artPicksOf({ artPicks = {} }: OwnClass, upTo: number): number {
  if (Object.keys(artPicks).length === 0) return 1 + Math.floor(upTo / 2);
  return levels.slice(0, upTo).reduce((sum, level) => sum + (artPicks[level] ?? 0), 0);
}

export const spellPicksOf = ({ casts, kind, startingSpells, spellsPerLevel = 1 }: OwnClass) =>
  casts ? { starting: startingSpells ?? (kind === "full" ? 4 : 2), perLevel: spellsPerLevel } : undefined;

/** Nothing for a class without Arts, such as the Warrior. */
export const traditionFor = ({ id, own }: Class): Omit<Tradition, "id"> | undefined =>
  own ?? traditions().find((known) => known.id === id);

/** Every class of the book once, the full ones first. */
export const classChoices = (): Class[] =>
  [...new Map([...SPELLINGS.values()].map((one) => [classLabel(one), one])).values()].toSorted(
    (a, b) => Number(a.partial) - Number(b.partial) || Number(castsSpells(b)) - Number(castsSpells(a)),
  );

/** Classes as they are written, with any repeats. */
export const readClasses = (written: readonly WrittenClass[]): Class[] =>
  written.flatMap((one) =>
    typeof one === "string"
      ? (SPELLINGS.get(one) ?? [])
      : { id: traditionOf(one.name), partial: one.kind === "partial", own: one },
  );

/** The classes that count. Whoever has two is partial in both, whatever their sheet says. */
export function classesOf({ classes }: { readonly classes: readonly WrittenClass[] }): Class[] {
  const held = [...new Map(readClasses(classes).map((one) => [one.id, one])).values()];
  return held.length > 1 ? held.map((one) => ({ ...one, partial: true })) : held;
}

export const isClass = (written: string, { id, partial }: Class): boolean =>
  readClasses([written]).some((other) => other.id === id && other.partial === partial);

/** "Partial High Mage" */
export const classLabel = ({ id, partial, own }: Class): string =>
  (partial ? "Partial " : "") + (own ? `${own.name} (homebrew)` : titled(id));
