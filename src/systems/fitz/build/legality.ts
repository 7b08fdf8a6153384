/** The minimum limitations, the other faults that a design can have, and the ways to mend them. */
import {
  either,
  listed,
  type Memory,
  present,
  type Refusal,
  type Refusals,
  type RuleContext,
  refusal,
  titled,
} from "../../../kit/index.ts";
import { rules } from "../rules.ts";
import { type Build, formOf, hasChoice, listedBy, modifierNamed } from "./build.ts";
import {
  impliedBy,
  impliedByItem,
  impliedByObject,
  itemCost,
  multiplierOf,
  reserveCost,
  STANDARD_TRAPPINGS,
  spellCost,
} from "./cost.ts";
import {
  type Effect,
  type Item,
  MOST_END_MULTIPLIER,
  type Reserve,
  type Slot,
  type Spell,
  slotsOf,
  TRAPPINGS,
} from "./design.ts";
import { extraTimeWorth, increasedEndWorth, limitation, type Priced, price, type Unpriced } from "./modifiers.ts";
import { ACTIONS, signed, sum, TIME_CHART } from "./numbers.ts";

/** What Extra Time and Increased END must be worth together when no trapping is missing. */
const TIME_AND_END = 3;

export const CASTING_TIMES = [...ACTIONS, ...TIME_CHART];

export const standardTrapping = (trapping: (typeof TRAPPINGS)[number], table: RuleContext) =>
  price(limitation(STANDARD_TRAPPINGS[trapping]), table);

const worthOf = (modifier: Priced | undefined, group: string) =>
  modifier?.taken.find((choice) => choice.group === group)?.value ?? 0;

/** How far each trapping falls short of the standard. A Focus can do so in its type and in being expendable. */
export function gapsIn(build: Build, table: RuleContext) {
  return TRAPPINGS.map((trapping) => {
    const standard = standardTrapping(trapping, table);
    const actual = modifierNamed(build, standard.name);
    const lacking = ["form", "expendable"].map((group) =>
      Math.max(worthOf(standard, group) - worthOf(actual, group), 0),
    );
    // A value written in the brackets may be lower than the options imply.
    return { trapping, gap: Math.max(sum(lacking), (actual?.value ?? 0) - standard.value) };
  }).filter(({ gap }) => gap > 0);
}

/** The least that Increased END must be worth. */
const endNeeded = (gap: number, timeWorth: number) => gap + Math.max(TIME_AND_END - timeWorth, 0);

export function leastMultiplier(gap: number, timeWorth: number, table: RuleContext): number | undefined {
  for (let multiplier = 1; multiplier <= MOST_END_MULTIPLIER; multiplier++) {
    if (increasedEndWorth(multiplier, table) >= endNeeded(gap, timeWorth)) return multiplier;
  }
  return undefined;
}

/** For each casting time up to the first that needs no Increased END of its own, the least multiplier at each gap. */
export function endTimeMatrix(gaps: readonly number[], table: RuleContext) {
  const times = CASTING_TIMES.map((time) => ({ time, worth: extraTimeWorth(time, table) }));
  const enough = times.findIndex(({ worth }) => worth >= TIME_AND_END);
  return times
    .slice(0, enough < 0 ? undefined : enough + 1)
    .map((row) => ({ ...row, multipliers: gaps.map((gap) => leastMultiplier(gap, row.worth, table)) }));
}

const worthIn = (build: Build, name: string) => 0 - (modifierNamed(build, name)?.value ?? 0);

function minimumsOf(spell: Spell, slot: Slot | undefined, table: RuleContext) {
  const build = spellCost(spell, slot, table);
  const gaps = gapsIn(build, table);
  const gap = sum(gaps.map((one) => one.gap));
  const [time, end] = [worthIn(build, "Extra Time"), worthIn(build, "Increased END")];
  return { build, gaps, gap, time, end, met: end >= endNeeded(gap, time) };
}

/** A change to one field that brings a spell, or the slot named, up to the minimum limitations. */
export interface Fix {
  readonly text: string;
  readonly change: Partial<Pick<Spell, "endMultiplier" | "time" | "trappings">>;
}

/** The part of a fix that is the slot's own: its END, and its time if it has one. */
export function slotsPart({ change: { endMultiplier, time } }: Fix, slot: Slot | undefined) {
  if (slot && endMultiplier) return { endMultiplier };
  return slot?.time && time ? { time } : undefined;
}

/** The least change of each kind that is enough, starting with the one that adds least in limitations. */
export function fixesFor(spell: Spell, slot: Slot | undefined, table: RuleContext): Fix[] {
  const { gaps, gap, time, met } = minimumsOf(spell, slot, table);
  if (met) return [];
  const multiplier = leastMultiplier(gap, time, table);
  const missing = gaps.map(({ trapping }) => trapping).filter((trapping) => !spell.trappings.includes(trapping));
  const subsets = missing.reduce<(typeof missing)[]>((all, one) => all.flatMap((set) => [set, [...set, one]]), [[]]);
  const kinds: Fix[][] = [
    multiplier === undefined ? [] : [{ text: `raise END to ×${multiplier}`, change: { endMultiplier: multiplier } }],
    CASTING_TIMES.filter((longer) => extraTimeWorth(longer, table) > time).map((longer) => ({
      text: `lengthen the casting to ${longer}`,
      change: { time: longer },
    })),
    subsets.map((set) => ({
      text: `add ${listed(set.map(titled))}`,
      change: { trappings: [...spell.trappings, ...set] },
    })),
  ];
  const tried = (fix: Fix) => {
    const changedSlot = slot && { ...slot, ...slotsPart(fix, slot) };
    const after = minimumsOf({ ...spell, ...fix.change }, changedSlot, table);
    return after.met ? [{ fix, worth: after.time + after.end - after.gap }] : [];
  };
  const lightestFirst = (options: ReturnType<typeof tried>) => options.toSorted((a, b) => a.worth - b.worth);
  return lightestFirst(kinds.flatMap((kind) => lightestFirst(kind.flatMap(tried)).slice(0, 1))).map(({ fix }) => fix);
}

function shortfall(name: string, spell: Spell, slot: Slot | undefined, table: RuleContext): Refusal {
  const { gaps, gap, time, end } = minimumsOf(spell, slot, table);
  const lacking = `what it lacks in ${listed(gaps.map(({ trapping }) => titled(trapping)))}`;
  const problem =
    time >= TIME_AND_END
      ? `${signed(-gap)} of Increased END for ${lacking}, and has ${signed(-end)}`
      : `${signed(-TIME_AND_END - gap)} of Extra Time and Increased END${gap > 0 ? `, counting ${signed(-gap)} for ${lacking}` : ""}, and has ${signed(-time - end)}`;
  const fixes = fixesFor(spell, slot, table).map(({ text }) => text);
  const advice = fixes.length > 0 ? `. To make it legal, ${either(fixes)}` : "";
  return refusal(rules.minimumLimitations, `${name} needs ${problem}${advice}`);
}

const REQUIRED = [
  { name: "Requires A Skill Roll", forms: ["per 10", "per 5"], least: "a Magic roll at −1 per 10 Active Points" },
  { name: "Side Effects", forms: ["major", "extreme"], least: "Major Side Effects" },
];

function tooMild(name: string, build: Build, table: RuleContext): Refusals {
  return REQUIRED.map((required) => {
    const standard = -price(limitation(required.name), table).value;
    const enough = required.forms.some((form) => form === formOf(build, required.name));
    return (
      (!enough || worthIn(build, required.name) < standard) &&
      refusal(
        rules.requiredRoll,
        `${name} needs ${required.least} (${signed(-standard)}) or worse. Remove its milder ${required.name}`,
      )
    );
  });
}

/** The modifiers that a field brings in, and that can be listed too for their options. */
const COUNTS_IF = new Map([
  ["Delayed Effect", "it is stored as delayed"],
  ["Trigger", "it is stored with a trigger"],
  ["Extra Time", "its time is over a half Phase"],
  ["Charges", "it is given a number of Charges"],
]);

/** What is wrong with any power, in a spell or an item. */
function faultsOf(name: string, effect: Effect, build: Build, listed: Unpriced[], implied: Unpriced[]): Refusals {
  const strays = listed.filter((one) => one.entry?.field && !implied.some((other) => other.name === one.name));
  return [
    (effect.power ?? effect.basePoints) === undefined &&
      refusal(rules.costs, `${name} has no effect to price. Give it a power, or its base points`),
    modifierNamed(build, "Variable Limitations") &&
      refusal(rules.forbidden, `${name} has Variable Limitations. Remove that, and build each version by itself`),
    ...strays.map((one) =>
      refusal(rules.costs, `${name} lists ${one.name}, which counts only if ${COUNTS_IF.get(one.name)}`),
    ),
  ];
}

const knownFaults: Memory<readonly Refusal[]> = new WeakMap();

/** Everything against casting a spell, or one slot of it, as it is built. */
export const castRefusals = (spell: Spell, slot: Slot | undefined, table: RuleContext): readonly Refusal[] =>
  table.recall(knownFaults, [slot ?? spell, spell], () => findFaults(spell, slot, table));

function findFaults(spell: Spell, slot: Slot | undefined, table: RuleContext): Refusal[] {
  const name = slot ? `${spell.name} (${slot.name})` : spell.name;
  const { build, met } = minimumsOf(spell, slot, table);
  const { multipowerReserve: reserve = Infinity } = spell;
  const multiplier = multiplierOf(spell, slot);
  const listed = [...listedBy(spell), ...listedBy(slot ?? {})];
  return present([
    ...faultsOf(name, slot ?? spell, build, listed, impliedBy(spell, slot, table)),
    !met && shortfall(name, spell, slot, table),
    ...tooMild(name, build, table),
    multiplier > 1 &&
      modifierNamed(build, "Reduced END") &&
      refusal(rules.forbidden, `${name} has both Reduced END and ×${multiplier} END. Remove Reduced END`),
    slot &&
      build.activePoints.value > reserve &&
      refusal(
        rules.frameworks,
        `${name} has ${build.activePoints.value} Active Points, over the Multipower's reserve of ${reserve}. Raise the reserve to match`,
      ),
    slot &&
      (spell.power ?? spell.basePoints) !== undefined &&
      refusal(rules.frameworks, `${spell.name} has both slots and a power of its own. Move that power into a slot`),
    triggerFault(spell),
  ]);
}

const ONLY_A_THOUGHT =
  /^(when(ever)? (i|needed)\b( (need|want|wish|like|choose)\b.*)?|(a |by )?(mental command|thought)|at will)\W*$/i;

function triggerFault({ name, stored, trigger }: Spell): Refusal | false {
  if (stored !== "trigger") {
    return trigger !== undefined && refusal(rules.trigger, `${name} names a trigger, but is not stored with one`);
  }
  return (
    (trigger === undefined || ONLY_A_THOUGHT.test(trigger)) &&
    refusal(rules.trigger, `${name} needs a physical act as its trigger, such as snapping a twig`)
  );
}

/** Everything wrong with a spell's design, in any of its slots. */
export function spellRefusals(spell: Spell, table: RuleContext): Refusal[] {
  const all = slotsOf(spell).flatMap((slot) => castRefusals(spell, slot, table));
  return [...new Map(all.map((one) => [one.message, one])).values()];
}

export function itemRefusals(item: Item, table: RuleContext): Refusal[] {
  const { name, spellLike, charges, recharge } = item;
  const build = itemCost(item, table);
  // An item has no `stored` field, so listing is how it takes a Trigger or Delayed Effect.
  const listed = listedBy(item).filter(({ entry }) => entry?.field !== "stored");
  return present([
    ...faultsOf(name, item, build, listed, impliedByItem(item, table)),
    spellLike && charges === undefined && refusal(rules.charges, `${name} works like a spell, so it needs Charges`),
    charges !== undefined &&
      !recharge?.trim() &&
      !hasChoice(build, "Charges", "never recover") &&
      refusal(rules.charges, `${name} needs a recharge: what someone does to restore its Charges`),
  ]);
}

export function reserveRefusals(reserve: Reserve, table: RuleContext): Refusal[] {
  const { store } = reserveCost(reserve, table);
  return present(
    faultsOf(reserve.name, { basePoints: store.basePoints.value }, store, listedBy(reserve), impliedByObject(reserve)),
  );
}

/** A design's faults as they read outside a report. */
export const asSentences = (faults: readonly Refusal[]): Refusal[] =>
  faults.map((fault) => ({ ...fault, message: `${fault.message}.` }));
