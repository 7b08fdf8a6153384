/** What a Fitz caster's sheet holds, and how an older one is brought up to date. */
import * as z from "zod";
import { type Caster, field, type Migration, requireNamed } from "../../kit/index.ts";
import { CHARGES_USED, itemSchema, reserveSchema, spellSchema } from "./build/design.ts";
import { startingStats } from "./build/points.ts";
import { starterSpells } from "./build/starter-spells.ts";

const stat = (what: string) => field.whole(0, 999).optional().describe(what);

export const statsSchema = z.strictObject({
  int: stat("INT, for the cap and the Magic roll"),
  ego: stat("EGO, for the cap"),
  pre: stat("PRE, for the cap"),
  end: stat("END; twice CON if left out"),
  rec: stat("REC; a fifth each of STR and CON if left out"),
  spd: stat("SPD; 1 and a tenth of DEX if left out"),
  str: stat("STR"),
  dex: stat("DEX"),
  con: stat("CON"),
  body: stat("BODY"),
  com: stat("COM"),
  pd: stat("PD"),
  ed: stat("ED"),
  stun: stat("STUN"),
});

export type Stats = z.output<typeof statsSchema>;

/** A characteristic that the sheet leaves out is what it would be with no points in it. */
export const statOf = ({ stats }: { readonly stats: Stats }, id: keyof Stats): number =>
  stats[id] ?? Math.floor(startingStats(stats)[id]);

const defense = (label: string, description: string) => field.whole(0, 999).optional().meta({ label, description });

const defensesSchema = z.strictObject({
  resistantPd: defense("Resistant PD", "Resistant PD, on top of PD"),
  resistantEd: defense("Resistant ED", "Resistant ED, on top of ED"),
  mental: defense("Mental Defense", "Points of Mental Defense, to which a fifth of EGO is added"),
  power: defense("Power Defense", "Points of Power Defense"),
  flash: defense("Flash Defense", "Points of Flash Defense"),
  hardened: z.boolean().optional().describe("These defences are Hardened"),
});

const harmSchema = z.strictObject({
  stun: field.count.optional().describe("STUN lost"),
  body: field.count.optional().describe("BODY lost"),
  fresh: z.boolean().optional().describe("Some of it was lost in this Segment"),
  mending: z.int().min(0).optional().describe("Time that counts toward the next return of BODY"),
  healings: field
    .list(z.strictObject({ by: z.string(), stun: field.count, body: field.count, until: field.moment }))
    .optional()
    .describe("Each healer's best roll of the last day"),
});

export type Harm = z.output<typeof harmSchema>;

/** All of a creature's sheet, and the part of a caster's that spells strike. */
export const bodySchema = z.strictObject({
  stats: statsSchema
    .prefault({})
    .describe("Characteristics; a primary one that is left out is 10, and STUN or BODY makes both tracked"),
  defenses: defensesSchema.optional().meta({ label: "Defences", description: "Defences besides PD and ED" }),
  harm: harmSchema.optional().meta(field.bookkeeping("The STUN and BODY that are missing")),
  halvesUsed: field.whole(1, 2).optional().meta(field.bookkeeping("How much of this Phase has been used")),
});

export type Body = z.output<typeof bodySchema> & { readonly powerDefense?: number };

const tally = (what: string) => field.count.default(0).describe(what);

/** END is kept as what is missing, since each kind of loss comes back in its own way. */
const strainSchema = z.strictObject({
  spent: tally("Long Term END spent on casting"),
  drained: tally("Long Term END lost to backlash"),
  winded: tally("How far ordinary END is below Long Term END"),
  restSeconds: tally("Rest that counts toward the next recovery"),
  activeSeconds: tally("Other time that counts toward the next recovery"),
  drainSeconds: tally("Time that counts toward the next return of drained END"),
});

export type Strain = z.output<typeof strainSchema>;

/** Anything Independent can be in the hands of someone who did not pay for it. */
const ownershipFields = {
  found: z.boolean().optional().describe("It came to its holder without costing them points").meta(field.inPlay),
  paidBy: field.caster.optional().describe("The caster whose points are in it, if it was theirs").meta(field.inPlay),
};

export const story = field.text.trim().min(1).optional().describe("How the spell was come by").meta(field.inPlay);

export const approved = z
  .boolean()
  .default(false)
  .meta({ description: "The GM has approved it", gm: true, ...field.inPlay });

const soughtSchema = spellSchema.extend({ approved, story });

export type Sought = z.output<typeof soughtSchema>;

const heldFields = {
  id: field.id,
  ...ownershipFields,
  identified: z.boolean().default(true).describe("Its holder knows how it works").meta(field.inPlay),
};

export const heldItemSchema = itemSchema.extend({
  ...heldFields,
  chargesUsed: field.count.default(0).meta(CHARGES_USED),
});

export const heldReserveSchema = reserveSchema.extend({
  ...heldFields,
  end: field.count.default(0).describe("The END in it now").meta(field.inPlay),
  fadeSeconds: z.int().min(0).default(0).describe("Time that counts toward its next fading").meta(field.inPlay),
});

export type HeldItem = z.output<typeof heldItemSchema>;
export type HeldReserve = z.output<typeof heldReserveSchema>;
export type Gear = HeldItem | HeldReserve;

const knownSpell = spellSchema.extend({
  focusUses: field.count.optional().describe("Uses of its Focus in hand, if they are counted").meta(field.inPlay),
  chargesUsed: field.count.optional().meta(CHARGES_USED),
  story,
  ...ownershipFields,
});

const starterNamed = (name: string): KnownSpell => requireNamed(starterSpells.spells, name, "starter spell");

/** A starter spell's name stands for the whole spell, which is copied onto the sheet. */
const starterSpell = field.parsedBy(starterNamed).transform(starterNamed);

/** What a command may say of how a power is aimed, besides its targets. */
export const aimFields = {
  range: field.whole(1, 1_000_000).optional().describe("How far off the target is, in inches of 2 m"),
  level: field
    .whole(0, 30)
    .multipleOf(10)
    .optional()
    .describe("For a mental power: how far above EGO it aims, 0 to 30"),
};

export const aimSchema = z.strictObject({
  targets: field.list(field.caster).default([]).describe("Who or what it is cast on"),
  hiddenTargets: field.list(z.string()).optional().describe("The ids of the hidden actors whom the GM named"),
  ...aimFields,
});

export type Aim = z.output<typeof aimSchema>;

/** One casting of a spell. It holds a copy of the design, since the sheet's may change or be lost meanwhile. */
export const castingSchema = z.strictObject({
  id: field.id,
  spell: knownSpell.describe("The spell, as it was when it was cast"),
  known: field.reference("spells").optional().describe("The same spell on the sheet"),
  slot: field.name.optional().describe("The slot of a Multipower"),
  basePoints: field.whole(1, 10_000).optional().describe("The strength of a flexible slot, if less than full"),
  ...aimSchema.shape,
  reserve: field.reference("reserves").optional().describe("The END Reserve that powers it"),
});

const upkeepSchema = z.strictObject({
  effect: z.string().describe("The id of the effect"),
  known: field.reference("spells").optional().describe("The spell on the sheet"),
  end: field.count.describe("The END that it takes each Phase"),
  reserve: field.reference("reserves").optional().describe("The END Reserve that pays"),
  tiesUp: field.count.optional().describe("The points of its Multipower that a slot has in use"),
});

const levels = (what: string) => field.whole(0, 99).default(0).describe(what);

export const sheetSchema = z.strictObject({
  ...bodySchema.shape,
  magic: field.whole(0, 99).optional().describe("Levels in the Magic skill: 0 for the skill alone, none for no skill"),
  channeling: levels("Steps of Channeling"),
  overall: levels("Overall skill levels"),
  powerDefense: field
    .whole(0, 999)
    .default(0)
    .meta({ label: "Power Defense", description: "Points that soften a backlash" }),
  spells: field
    .namedList(z.union([knownSpell, starterSpell]))
    .default([])
    .describe("Known spells, each in full or by a starter spell's name"),
  items: field.namedList(heldItemSchema).default([]).describe("Magic items"),
  reserves: field.namedList(heldReserveSchema).default([]).describe("END Reserves"),
  points: field.count.default(0).describe("Character points not yet spent").meta(field.inPlay),
  sought: field.namedList(soughtSchema).default([]).describe("Spells that are designed but not yet learned"),
  stored: field.list(castingSchema).default([]).meta(field.bookkeeping("Spells held ready")),
  upkeep: field.list(upkeepSchema).default([]).meta(field.bookkeeping("What each maintained spell costs")),
  strain: strainSchema.prefault({}).meta(field.bookkeeping("The END that is missing, and the time toward its return")),
});

export type KnownSpell = z.output<typeof knownSpell>;
export type Casting = z.output<typeof castingSchema>;
export type Upkeep = z.output<typeof upkeepSchema>;
/** The sheet of a Fitz caster. */
export type Sheet = z.output<typeof sheetSchema>;
export type Wizard = Caster<Sheet>;

const named = z.looseObject({ name: z.string() });
/** Format 1 had no `against`, and without it this starter spell would give half of its PD as ED. */
const spell = named.transform((old) =>
  old.name === "Turn the Arrow" && String(old.power).startsWith("Force Field") ? { ...old, against: "pd" } : old,
);
const casting = z.looseObject({ spell }).transform((old) => ({ ...old, known: old.spell.name }));

/** Format 1 found things by name. The step writes each link as a name, which the engine then turns into an id. */
const toIds: Migration = {
  to: 2,
  sheet: (sheet) =>
    z
      .looseObject({ spells: z.array(spell), stored: z.array(casting) })
      .partial()
      .parse(sheet),
  undertaking({ kind, data }) {
    if (kind === "casting") {
      const { working, ...rest } = z.looseObject({ working: casting }).parse(data);
      return { kind, data: { ...rest, casting: working } };
    }
    const use = z.looseObject({ item: named }).parse(data);
    return { kind, data: { ...use, held: use.item.name } };
  },
  project: ({ kind, data }) => ({
    kind,
    data: kind === "invention" ? { spell: data, sought: named.parse(data).name } : data,
  }),
};

export const migrations = [toIds];
