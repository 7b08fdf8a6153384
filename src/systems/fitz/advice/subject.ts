/** The caster and the spell that a calculator is asked about, and their chances. */

import * as z from "zod";
import { addFractions, type Fraction, fraction } from "../../../dice/index.ts";
import {
  BadInput,
  type CalculatorContext,
  field,
  findNamed,
  inside,
  type Line,
  type Play,
  requireWord,
} from "../../../kit/index.ts";
import { powers } from "../build/catalogue.ts";
import type { SpellCost } from "../build/cost.ts";
import { type Spell, spellSchema } from "../build/design.ts";
import { findEntry } from "../build/entry.ts";
import { readPower } from "../build/power.ts";
import { starterSpells } from "../build/starter-spells.ts";
import { excessOf, isBarred, magicTarget, pushTarget, rollMagic, rollPush, skillOf } from "../rolls.ts";
import { rules } from "../rules.ts";
import { type Sheet, sheetSchema, statOf, type Wizard } from "../sheet.ts";
import { designOf, nameOrDesign } from "../study/acquiring.ts";

const stat = (name: string, usual: number) =>
  field.whole(0, 999).optional().describe(`${name}; the caster's, or else ${usual}`);
const levels = (what: string) => field.whole(0, 99).optional().describe(`${what}; the caster's, or else 0`);

export const casterFields = {
  caster: field.caster.optional().describe("One of the party; without one, only the figures count"),
  int: stat("INT", 10),
  ego: stat("EGO", 10),
  pre: stat("PRE", 10),
  end: stat("END", 20),
  magic: levels("Levels in the Magic skill"),
  channeling: levels("Steps of Channeling"),
  overall: levels("Overall skill levels"),
};

export const EXAMPLE_CASTER = { int: 20, ego: 14, pre: 13, end: 30, magic: 1 };

type Figures = z.output<z.ZodObject<typeof casterFields>>;

/** A member of the party, or else an ordinary person with the Magic skill, with any figures that were given. */
export function casterFrom(given: Figures, table: CalculatorContext<Sheet>): Wizard {
  const { name, sheet } =
    given.caster === undefined
      ? { name: "The caster", sheet: sheetSchema.parse({ magic: 0 }) }
      : table.member(given.caster);
  const { int = sheet.stats.int, ego = sheet.stats.ego, pre = sheet.stats.pre, end = sheet.stats.end } = given;
  const { magic = sheet.magic, channeling = sheet.channeling, overall = sheet.overall } = given;
  return table.imagine(name, { ...sheet, stats: { ...sheet.stats, int, ego, pre, end }, magic, channeling, overall });
}

export function casterLine({ name, sheet }: Wizard): Line {
  const figures = [
    ...(["int", "ego", "pre", "end"] as const).map((id) => `${id.toUpperCase()} ${statOf(sheet, id)}`),
    sheet.magic === undefined ? "no Magic skill" : `Magic +${sheet.magic}`,
    sheet.channeling > 0 && `Channeling ${sheet.channeling}`,
    sheet.overall > 0 && `Overall +${sheet.overall}`,
  ];
  return { label: name, text: figures.filter(Boolean).join(", ") };
}

const { advantages, limitations, stored, trigger } = spellSchema.shape;

export const effectFields = {
  effect: nameOrDesign.meta({
    description: 'A power such as "RKA 1d6", or the name of a known or catalogue spell',
    short: true,
  }),
  advantages,
  limitations,
  stored,
  trigger,
};

/** A power is told from a spell by its amount, its brackets or its name. */
function spellNamed(effect: string, spells: readonly Spell[]): Spell | undefined {
  const known = findNamed(spells, effect);
  if (known || /[\d(]/.test(effect) || findEntry(powers, effect)) return known;
  const names = [...new Set([...spells, ...powers].map(({ name }) => name))];
  return findNamed(spells, requireWord(names, effect, "spell or power", ["effect"]));
}

function spellOfPower(power: string): Spell {
  inside(["effect"], () => readPower(power));
  return spellSchema.parse({ name: power, power });
}

/** The spell named, or a standard spell of the power, with any modifiers that were given. */
export function spellFrom(
  given: z.output<z.ZodObject<typeof effectFields>>,
  { sheet }: Wizard,
  table: CalculatorContext<Sheet>,
) {
  const { effect } = given;
  const known =
    typeof effect === "string"
      ? spellNamed(effect, [...sheet.spells, ...sheet.sought, ...table.spells(starterSpells)])
      : effect;
  if (known?.slots?.length) {
    throw new BadInput(`${known.name} is a Multipower; give the power of one slot`, ["effect"], rules.frameworks);
  }
  const spell = known ? designOf(known) : spellOfPower(String(effect));
  const stored = given.stored ?? spell.stored;
  return {
    isKnown: known !== undefined,
    spell: {
      ...spell,
      advantages: [...(spell.advantages ?? []), ...(given.advantages ?? [])],
      limitations: [...(spell.limitations ?? []), ...(given.limitations ?? [])],
      stored,
      trigger: given.trigger ?? (stored === "trigger" ? spell.trigger : undefined),
    },
  };
}

export const complementary = z.boolean().default(false).describe("Roll Magic first, to help any Push");

export type Chances = Readonly<Record<"cast" | "backlash" | "fizzled", Fraction>>;

/** Above 0 when `a` is the likelier. */
export const compare = (a: Fraction, b: Fraction): number =>
  Math.sign(Number(a.numerator * b.denominator - b.numerator * a.denominator));

export function requireSkill(caster: Wizard, table: CalculatorContext<Sheet>): Wizard {
  if (!isBarred(caster.sheet, table)) return caster;
  throw new BadInput(`${caster.name} does not have the Magic skill`, ["caster"], rules.magicSkill);
}

/** Whether a Push comes in the same step as the Magic roll. A delayed spell's roll waits for its release. */
export const sharesStep = (excess: number, { stored }: Pick<Spell, "stored">): boolean =>
  excess > 0 && stored !== "delayed";

/** The chances of casting a spell that is Pushed if it has to be. A stored spell is followed to its release. */
export function castingOdds(
  table: CalculatorContext<Sheet>,
  how: Pick<Spell, "stored"> & { readonly complementary: boolean },
) {
  const known = new Map<string, Chances>();
  return (caster: Wizard, cost: SpellCost): Chances => {
    const { sheet } = caster;
    const excess = excessOf(sheet, cost, table);
    const pushed = sharesStep(excess, how);
    const outcome = (play: Play): keyof Chances => {
      if (excess > 0 && !rollPush(caster, excess, how.complementary, play)) return "fizzled";
      return rollMagic(caster, cost, pushed, play) ? "cast" : "backlash";
    };
    const targets = [magicTarget(sheet, cost, pushed), pushTarget(sheet), skillOf(sheet)];
    const key = [excess, ...targets.map(({ value }) => value)].join();
    const chances = known.get(key) ?? added(table.tryOut(outcome));
    known.set(key, chances);
    return chances;
  };
}

function added(paths: readonly { result: keyof Chances; chance: Fraction }[]): Chances {
  const none = fraction(0n, 1n);
  const sums = { cast: none, backlash: none, fizzled: none };
  for (const { result, chance } of paths) sums[result] = addFractions(sums[result], chance);
  return sums;
}
