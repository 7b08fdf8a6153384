/** The Foci and class features that a character has, and which of them are spent. */
import * as z from "zod";
import {
  type Actor,
  field,
  findNamed,
  findWord,
  numberOf,
  plus,
  present,
  type RuleContext,
  sameName,
  secondsIn,
  type Term,
} from "../../../kit/index.ts";
import { classesOf, spellcastingTradition, traditionFor, type WrittenClass } from "../traditions.ts";
import { ARMORED_MAGIC, CLASS_FEATURES, educationIn, FOCI, type Focus } from "./focus-list.ts";
import { characterRules } from "./rules.ts";

/** The sheet's field for a Focus that has one of its own. */
export const ownFieldOf = (name: string) =>
  sameName(name, ARMORED_MAGIC) ? "armoredMagic" : /^traditional education/i.test(name) ? "education" : undefined;

const TOP_FOCUS_LEVEL = 4;

const period = z.enum(["round", "scene", "day", "week"]);
export type Period = z.output<typeof period>;

/** The fields of a sheet, a caster's or a creature's. */
export const fociFields = {
  foci: field
    .byName(field.whole(1, TOP_FOCUS_LEVEL))
    .superRefine((foci, context) => {
      for (const name of Object.keys(foci)) {
        const key = ownFieldOf(name);
        if (key) context.addIssue({ code: "custom", path: [name], message: `a caster's sheet gives this as ${key}` });
      }
    })
    .optional()
    .describe("The level in each Focus, by name. One that changes no magic, healing or save is only noted"),
  fociSpent: field
    .list(z.strictObject({ name: field.name, per: period, at: field.moment }))
    .optional()
    .meta(field.bookkeeping("Uses of Foci that have a limit")),
};

/** As much of any sheet as Foci depend on. */
export interface Focused {
  readonly level?: number;
  readonly classes?: readonly WrittenClass[];
  readonly foci?: z.output<typeof fociFields.foci>;
  readonly fociSpent?: z.output<typeof fociFields.fociSpent>;
  readonly armoredMagic?: number;
  readonly education?: z.output<typeof spellcastingTradition>;
}

export interface HeldFocus extends Focus {
  readonly level: number;
}

/** The SRD's Focus of this name, or else one that is only a name. */
export const focusNamed = (name: string): Focus => findNamed(FOCI, name) ?? { name, levels: 2 };

export const levelsIn = ({ levels, text }: Focus): number => levels ?? text?.length ?? 1;

export const hasClass = ({ classes = [] }: Focused, ...ids: string[]): boolean =>
  classesOf({ classes }).some(({ id }) => ids.includes(id));

export const hasCalling = ({ classes = [] }: Focused, calling: "mage" | "expert"): boolean =>
  classesOf({ classes }).some(
    (held) => (traditionFor(held)?.calling ?? held.id.replace("invoker", "mage")) === calling,
  );

/** Those that took a pick for each level. */
export function fociChosen({ foci = {}, armoredMagic = 0, education }: Focused): HeldFocus[] {
  const all = [
    { ...focusNamed(ARMORED_MAGIC), level: armoredMagic },
    ...(education ? [{ ...focusNamed(educationIn(education)), level: 1 }] : []),
    ...Object.entries(foci).map(([name, level]) => ({ ...focusNamed(name), level })),
  ];
  return all.filter((one) => one.level > 0 && findNamed(all, one.name) === one);
}

const NULLIFIER = "Nullifier";

// Sheets never change in place, and every modifier that is read asks for the Foci.
const fociBySheet = new WeakMap<Focused, readonly HeldFocus[]>();

function gather(sheet: Focused): HeldFocus[] {
  const [only = "", second] = sheet.classes ?? [];
  const features = (second || typeof only !== "string" ? [] : (CLASS_FEATURES[only] ?? [])).map((feature) => ({
    ...feature,
    level: 1,
  }));
  const chosen = fociChosen(sheet);
  if (!hasClass(sheet, "mageslayer")) return [...features, ...chosen];
  const own = findNamed(chosen, NULLIFIER);
  const free = { ...focusNamed(NULLIFIER), level: own ? 2 : 1 };
  return [...chosen.filter((one) => one !== own), free];
}

/** Those chosen, with what the classes give. */
export function fociOf(sheet: Focused): readonly HeldFocus[] {
  const foci = fociBySheet.get(sheet) ?? gather(sheet);
  fociBySheet.set(sheet, foci);
  return foci;
}

/** 0 for one that the character lacks. */
export const focusLevel = (sheet: Focused, name: string): number =>
  fociOf(sheet).find((focus) => focus.name === name)?.level ?? 0;

/** What a character's Foci add to a number that goes by any of these names. */
export const focusTerms = (sheet: Focused, ...names: string[]): Term[] =>
  fociOf(sheet).flatMap(({ name, modifiers = {} }) =>
    Object.entries(modifiers)
      .filter(([key]) => findWord(names, key))
      .map(([, formula]) => plus(numberOf(formula, { L: sheet.level ?? 1 }), `for ${name}`, characterRules.foci)),
  );

/** The fields of a sheet that change when a Focus is set to this level, where 0 takes it away. */
export function atFocusLevel(sheet: Focused, { name }: Focus, level: number): Focused {
  if (name === ARMORED_MAGIC) return { armoredMagic: Math.min(level, 2) };
  const education = spellcastingTradition.options.find((id) => educationIn(id) === name);
  if (education) return { education: level > 0 ? education : undefined };
  const others = Object.entries(sheet.foci ?? {}).filter(([other]) => !sameName(other, name));
  const foci = present([...others, level > 0 && ([name, Math.min(level, TOP_FOCUS_LEVEL)] as const)]);
  return { foci: foci.length > 0 ? Object.fromEntries(foci) : undefined };
}

/** The use that keeps a Focus from working now, with the moment when a week's is over. */
export function spentUse({ fociSpent = [] }: Focused, name: string, { clock, settings }: RuleContext) {
  const week = secondsIn("1 week", settings);
  const uses = fociSpent.map((use) => ({ ...use, until: use.per === "week" ? use.at + week : undefined }));
  return uses.find((use) => use.name === name && (use.until === undefined || use.until > clock));
}

/** Whether the character has this level of a Focus, and a use of it left. `use` tells apart two uses of one Focus. */
export const isAtHand = (sheet: Focused, name: string, level: number, table: RuleContext, use = name): boolean =>
  focusLevel(sheet, name) >= level && !spentUse(sheet, use, table);

const withSpent = <Of extends Focused>(actor: Actor<Of>, spent: NonNullable<Focused["fociSpent"]>): Actor<Of> => ({
  ...actor,
  sheet: { ...actor.sheet, fociSpent: spent.length > 0 ? spent : undefined },
});

export function spend<Of extends Focused>(actor: Actor<Of>, name: string, per: Period, table: RuleContext): Actor<Of> {
  const others = actor.sheet.fociSpent?.filter((use) => use.name !== name) ?? [];
  return withSpent(actor, [...others, { name, per, at: table.clock }]);
}

export function renewFoci<Of extends Focused>(actor: Actor<Of>, per: Period): Actor<Of> {
  const { fociSpent = [] } = actor.sheet;
  const kept = fociSpent.filter((use) => use.per !== per);
  return kept.length === fociSpent.length ? actor : withSpent(actor, kept);
}
