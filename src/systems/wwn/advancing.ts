/** Gaining levels, and the picks of spells and Arts that they bring. */

import * as z from "zod";
import {
  action,
  BadInput,
  counted,
  either,
  field,
  listed,
  namesOf,
  type Play,
  present,
  type Refusals,
  type RuleContext,
  refusal,
  titled,
  withSheet,
} from "../../kit/index.ts";
import { described, homebrewFact } from "./book.ts";
import { type Art, isOnListOf, type Spell } from "./catalogue.ts";
import {
  cannotRise,
  cannotTakeFoci,
  faultsOfGrowth,
  fociDue,
  fociToTake,
  focusChoices,
  grow,
  grown,
  growth,
  growthFacts,
  raised,
  takeFoci,
  withFoci,
} from "./character/growth.ts";
import { artAsKept, artsToChoose, withClassArts } from "./homebrew.ts";
import { castsADay, highestSpellLevel, isSpellcaster, preparedLimit } from "./progression.ts";
import { addSpell, cannotAdd, spellChoice, spellsIn, spellsToLearn } from "./repertoire.ts";
import { rules } from "./rules.ts";
import { type Mage, type Sheet, sheetSchema } from "./sheet.ts";
import { tables } from "./tables.ts";
import { type Class, classesOf, isClass, spellcastingClass, spellPicksOf } from "./traditions.ts";
import {
  ACCURSED_WEAPONS,
  artOutOfReach,
  artsOf,
  artToChoose,
  hasArt,
  lacksAccursedWeapon,
  picksEarned,
  picksMade,
  type Training,
  trainingIn,
  trainingsOf,
} from "./training.ts";
import { artFacts, costInWords } from "./using.ts";

/** How many spells may still be chosen, by the class that earned them. */
type SpellPicks = NonNullable<Sheet["spellPicks"]>;

/** The classes that have any left, the book's first. */
function together(...all: SpellPicks[]): SpellPicks {
  const sums = new Map<string, number>(spellcastingClass.options.map((id) => [id, 0]));
  for (const [id, count] of all.flatMap((some) => Object.entries(some))) sums.set(id, (sums.get(id) ?? 0) + count);
  return Object.fromEntries([...sums].filter(([, count]) => count > 0));
}

const rowOf = (held: Class, table: RuleContext) =>
  held.own ? spellPicksOf(held.own) : table.lookUp(tables.spellPicks).find((row) => isClass(row.class, held));

const picksForLevels = (sheet: Sheet, levels: number, table: RuleContext): SpellPicks =>
  together(...classesOf(sheet).map((held) => ({ [held.id]: levels * (rowOf(held, table)?.perLevel ?? 0) })));

const startingSpells = (sheet: Sheet, table: RuleContext) =>
  classesOf(sheet).reduce((sum, held) => sum + (rowOf(held, table)?.starting ?? 0), 0);

/** Starting spells that are not on the sheet yet. */
const startingSpellsOwed = (sheet: Sheet, table: RuleContext): number =>
  Math.max(0, startingSpells(sheet, table) - sheet.spells.filter(({ level }) => level === 1).length);

/** How many spells a mage of this level has been given in all, apart from any found in play. */
export const spellsByLevel = (sheet: Sheet, table: RuleContext): number =>
  Object.values(picksForLevels(sheet, sheet.level - 1, table)).reduce(
    (sum, picks) => sum + picks,
    startingSpells(sheet, table),
  );

/** The class whose pick a spell takes. High Magic goes to a High Mage first, whose picks are good for nothing else. */
function payerFor(sheet: Sheet, spell: Spell, picks: SpellPicks) {
  const open = (id: string) => picks[id] ?? 0;
  const classOf = (id: string) => classesOf(sheet).find((held) => held.id === id) ?? { id, partial: true };
  const able = Object.keys(together(picks)).filter((id) => id === "invoker" || isOnListOf(classOf(id), spell));
  return able.includes("high-mage") ? "high-mage" : able.toSorted((a, b) => open(b) - open(a))[0];
}

/** Any class's pick will do for High Magic, so it can wait for what the other spells leave. */
const highMagicLast = (a: Spell, b: Spell): number =>
  Number(a.tradition === "high-magic" && !a.onlyFor) - Number(b.tradition === "high-magic" && !b.onlyFor);

/** The picks that these spells leave, and the spells for which there is none. */
function spendPicks(sheet: Sheet, picks: SpellPicks, spells: readonly Spell[]): { left: SpellPicks; unpaid: Spell[] } {
  let left = picks;
  const unpaid: Spell[] = [];
  for (const spell of spells.toSorted(highMagicLast)) {
    const payer = payerFor(sheet, spell, left);
    if (payer) left = together(left, { [payer]: -1 });
    else unpaid.push(spell);
  }
  return { left, unpaid };
}

/** Those that need a pick earned by level. A specialist's are first to count as starting spells, having fewer picks. */
function beyondStarting(spells: readonly Spell[], starting: number): Spell[] {
  const lowest = spells.filter(({ level }) => level === 1).toSorted(highMagicLast);
  return spells.filter((spell) => !lowest.slice(0, starting).includes(spell));
}

/** The picks that a mage has in hand. If the sheet does not say, each spell on it is taken to have used one. */
const savedPicks = (sheet: Sheet, table: RuleContext): SpellPicks =>
  sheet.spellPicks ??
  spendPicks(
    sheet,
    picksForLevels(sheet, sheet.level - 1, table),
    beyondStarting(sheet.spells, startingSpells(sheet, table)),
  ).left;

/** "2 High Mage spells", "1 Necromancer spell" */
const picksInWords = (picks: SpellPicks): string[] =>
  Object.entries(together(picks)).map(([id, count]) => counted(count, `${titled(id)} spell`));

const picks = z.strictObject({
  spells: field.list(field.name).default([]).describe("Spells to add, by their names in the catalogue"),
  arts: field.list(field.name).default([]).describe("Arts to choose, for good"),
});

type Picks = z.output<typeof picks>;

function resolve(mage: Mage, { spells, arts }: Picks, table: RuleContext) {
  const { sheet } = mage;
  return {
    spells: spellsIn(mage, spells, table),
    arts: [...new Set(arts.map((name, index) => artToChoose(sheet, name, artsToChoose(table), ["arts", index])))],
  };
}

function withArts(mage: Mage, arts: readonly Art[]): Mage {
  const added = arts.map(artAsKept).filter((art) => typeof art === "string" || !hasArt(mage.sheet, art));
  return withSheet(mage, { arts: [...new Set([...mage.sheet.arts, ...added])] });
}

/** The spell picks that are left once these spells are picked, some of them as starting spells. */
const picksAfter = (sheet: Sheet, spells: readonly Spell[], table: RuleContext): SpellPicks =>
  spendPicks(sheet, savedPicks(sheet, table), beyondStarting(spells, startingSpellsOwed(sheet, table))).left;

const openPicks = (sheet: Sheet, training: Training, table: RuleContext) =>
  Math.max(0, picksEarned(training, table) - picksMade(sheet, training.id));

/** What may be picked by one command. */
interface Allowance {
  readonly spells: SpellPicks;
  /** Starting spells, which are all of level 1. */
  readonly starting: number;
  arts(training: Training): number;
  /** Completes "Sefa may pick 1 Healer Art …". */
  readonly when: string;
}

function noPickFor({ name, sheet }: Mage, chosen: readonly Spell[], { spells, starting, when }: Allowance) {
  const { unpaid } = spendPicks(sheet, spells, beyondStarting(chosen, starting));
  const open = present([starting > 0 && `${counted(starting, "starting spell")} of level 1`, ...picksInWords(spells)]);
  const names = listed(unpaid.map((spell) => spell.name));
  return (
    names !== "" &&
    refusal(rules.advance, `${name} may pick ${listed(open) || "no spells"} ${when}, which leaves out ${names}.`)
  );
}

function faultsOfPicks(mage: Mage, input: Picks, allowed: Allowance, table: RuleContext): Refusals {
  const { name, sheet } = mage;
  const { spells, arts } = resolve(mage, input, table);
  const after = withArts(mage, arts);
  return [
    noPickFor(mage, spells, allowed),
    ...spells.flatMap((spell) => cannotAdd(mage, spell, table)),
    ...trainingsOf(sheet).map((training) => {
      const wanted = picksMade(after.sheet, training.id) - picksMade(sheet, training.id);
      const most = Math.min(allowed.arts(training), openPicks(sheet, training, table));
      const open = counted(most, `${titled(training.id)} Art`);
      return wanted > most && refusal(rules.arts, `${name} may pick ${open} ${allowed.when}, not ${wanted}.`);
    }),
    ...arts.flatMap((art) => [
      hasArt(sheet, art) && refusal(rules.arts, `${name} already has ${art.name}.`),
      ...artOutOfReach(after, art),
    ]),
    !sheetSchema.shape.arts.safeParse(after.sheet.arts).success &&
      refusal(rules.arts, `${name}'s sheet has no room for more Arts.`, { firm: true }),
  ];
}

const artPicksInWords = (sheet: Sheet, picksOf: (training: Training) => number): string[] =>
  trainingsOf(sheet).flatMap((training) => {
    const count = picksOf(training);
    return count > 0 && Number.isFinite(count) ? counted(count, `${titled(training.id)} Art`) : [];
  });

/** "2 spells", "1 Healer Art" */
export function picksToMake(sheet: Sheet, table: RuleContext): string[] {
  const starting = startingSpellsOwed(sheet, table);
  return present([
    starting > 0 && counted(starting, "starting spell"),
    ...picksInWords(savedPicks(sheet, table)),
    ...artPicksInWords(sheet, (training) => openPicks(sheet, training, table)),
    lacksAccursedWeapon(sheet) && either(ACCURSED_WEAPONS),
  ]);
}

/** Records the spell picks that are left, and says what there is still to pick. */
export function keepPicks(given: Mage, play: Play): Mage {
  const mage = withSheet(withClassArts(given, play), { spellPicks: savedPicks(given.sheet, play) });
  const open = listed(picksToMake(mage.sheet, play));
  if (open) play.tell(rules.advance, `${mage.name} has still to pick ${open}.`);
  return mage;
}

/** @param spellPicks those that are left afterwards. */
function takePicks(mage: Mage, input: Picks, spellPicks: SpellPicks, play: Play): Mage {
  const { spells, arts } = resolve(mage, input, play);
  const taught = spells.reduce((next, spell) => addSpell(next, spell, play), mage);
  for (const { name } of arts) play.tell(rules.arts, `${mage.name} takes the Art ${name}.`);
  return keepPicks(withSheet(withArts(taught, arts), { spellPicks }), play);
}

function choices(mage: Mage, table: RuleContext) {
  const open = artsToChoose(table).filter(
    (art) => !art.automatic && table.inForce(artOutOfReach(mage, art)).length === 0 && !hasArt(mage.sheet, art),
  );
  const { level } = mage.sheet;
  return {
    spells: spellsToLearn(mage, table).map((spell) => spellChoice(mage.sheet, spell, table)),
    arts: open.map((art) => ({
      name: art.name,
      facts: [
        `${titled(art.tradition)} Art`,
        either(art.effort.map(costInWords)),
        ...artFacts(art, mage.sheet, table),
        ...homebrewFact(art),
      ],
      ...described(art, level),
    })),
  };
}

const due = (picks: readonly string[]): string => `Picks due: ${listed(picks) || "none"}`;

const spellsEarned = (from: Sheet, to: Sheet, table: RuleContext) => picksForLevels(to, to.level - from.level, table);

/** What one command may pick on the way from one level to another. */
function allowanceFor(from: Sheet, to: Sheet, table: RuleContext): Allowance {
  function arts(training: Training): number {
    const earned = picksEarned(training, table);
    const before = trainingIn(from, training.id);
    return Number.isFinite(earned) && before ? earned - picksEarned(before, table) : earned;
  }
  return { spells: spellsEarned(from, to, table), starting: 0, arts, when: `on reaching level ${to.level}` };
}

export const levelUp = action({
  label: "Level up",
  summary: "Gain a level, with its hit points, scores, Foci, spells and Arts. Picks can wait until later.",
  gm: true,
  input: growth.omit({ foci: true }).extend({ ...picks.shape, foci: fociToTake }),
  example: { spells: ["Raise Corpse", "Elemental Spy"] },
  anyTime: true,
  choices(mage: Mage, table) {
    const risen = raised(mage);
    return { ...choices(risen, table), foci: focusChoices(risen.sheet, table, fociDue(mage.sheet, risen.sheet)) };
  },
  refusals(mage, input, table) {
    const stuck = cannotRise(mage, input);
    if (stuck) return [stuck];
    const risen = grown(mage, input);
    const allowed = allowanceFor(mage.sheet, risen.sheet, table);
    return [...faultsOfPicks(risen, input, allowed, table), ...faultsOfGrowth(mage, input, table)];
  },
  preview(mage, input, table) {
    const risen = grown(mage, input);
    const { sheet } = risen;
    const allowed = allowanceFor(mage.sheet, sheet, table);
    const { spells, arts } = resolve(risen, input, table);
    const picked = listed([...namesOf([...spells, ...arts]), ...input.foci]);
    const after = withArts(risen, arts).sheet;
    const artsLeft = (training: Training) =>
      Math.min(allowed.arts(training), openPicks(sheet, training, table)) -
      (picksMade(after, training.id) - picksMade(sheet, training.id));
    return {
      deed: `reach level ${sheet.level}${picked && `, with ${picked}`}`,
      facts: [
        ...growthFacts(mage, input, table),
        due([...picksInWords(spendPicks(sheet, allowed.spells, spells).left), ...artPicksInWords(sheet, artsLeft)]),
      ],
    };
  },
  perform(mage, input, play) {
    const { name, sheet } = grown(mage, input);
    const figures = isSpellcaster(sheet) ? [highestSpellLevel, castsADay, preparedLimit] : [];
    play.tell(rules.advance, `${name} reaches level ${sheet.level}.`, ...figures.map((of) => of(sheet, play)));
    for (const art of artsOf(sheet)) {
      if (!hasArt(mage.sheet, art)) play.tell(rules.arts, `${name} gains the Art ${art.name}.`);
    }
    const risen = grow(mage, input, play);
    const { left } = spendPicks(sheet, spellsEarned(mage.sheet, sheet, play), resolve(risen, input, play).spells);
    return takePicks(risen, input, together(savedPicks(mage.sheet, play), left), play);
  },
});

export const pick = action({
  label: "Pick spells and Arts",
  summary: "Choose starting spells, Arts and Foci, or those left over from a level-up.",
  input: picks.extend({ foci: fociToTake }),
  example: { arts: ["Cold Flesh"] },
  anyTime: true,
  choices: (mage: Mage, table) => ({ ...choices(mage, table), foci: focusChoices(mage.sheet, table) }),
  refusals(mage, input, table) {
    const allowed = {
      spells: savedPicks(mage.sheet, table),
      starting: startingSpellsOwed(mage.sheet, table),
      arts: () => Number.POSITIVE_INFINITY,
      when: "now",
    };
    const faults = faultsOfPicks(withFoci(mage, input.foci), input, allowed, table);
    return [...faults, ...cannotTakeFoci(mage, input.foci, table)];
  },
  preview(given, input, table) {
    const mage = withFoci(given, input.foci);
    const { spells, arts } = resolve(mage, input, table);
    const after = withSheet(withArts(mage, arts), {
      spells: [...new Set([...mage.sheet.spells, ...spells])],
      spellPicks: picksAfter(mage.sheet, spells, table),
    });
    return {
      deed: `pick ${listed([...namesOf([...spells, ...arts]), ...input.foci]) || "spells and Arts"}`,
      facts: [due(picksToMake(after.sheet, table))],
    };
  },
  perform(given, input, play) {
    if (input.spells.length + input.arts.length + input.foci.length === 0)
      throw new BadInput("missing; expected a spell, an Art or a Focus", ["spells"]);
    const mage = takeFoci(given, input.foci, given.sheet.level, play);
    return takePicks(mage, input, picksAfter(mage.sheet, resolve(mage, input, play).spells, play), play);
  },
});
