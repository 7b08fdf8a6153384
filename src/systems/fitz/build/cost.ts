/** Prices a whole spell, item or Reserve, with the modifiers that Fitz's rules add. */
import {
  atLeast,
  counted,
  type Figure,
  figure,
  type Memory,
  over,
  plus,
  present,
  type RuleContext,
  times,
} from "../../../kit/index.ts";
import { rules, rulings } from "../rules.ts";
import {
  type Build,
  buildFrom,
  buildOf,
  formOf,
  hasChoice,
  listedBy,
  modifierNamed,
  multiplied,
  priceAll,
  realCostOf,
} from "./build.ts";
import { type Item, type Reserve, type Slot, type Spell, TRAPPINGS } from "./design.ts";
import type { Taken } from "./entry.ts";
import { advantage, limitation, timeAndEnd, type Unpriced } from "./modifiers.ts";
import { actionIn, asCost, chartStep, secondsOf, sum, TURN } from "./numbers.ts";
import { priceIn, rungFor, tables } from "./tables.ts";

export const STANDARD_TRAPPINGS = {
  concentration: "Concentration",
  incantations: "Incantations",
  gestures: "Gestures",
  focus: "Focus (difficult to replace)",
};

function helpers({ assistants = 0, assistantKind, assistantsTrained }: Spell, table: RuleContext): Unpriced | false {
  const rows = [assistantKind ? "a particular kind" : "anyone", ...(assistantsTrained ? ["trained in magic"] : [])];
  const detail = [`${assistants} × ${assistantKind ?? "anyone"}`, ...rows.slice(1)].join(", ");
  const worth = () => sum(rows.map((row) => priceIn(tables.assistants, row, table)));
  return assistants > 0 && limitation("Assistants", detail, worth);
}

/** The modifiers that follow from a spell's fields. */
export function impliedBy(spell: Spell, slot: Slot | undefined, table: RuleContext): Unpriced[] {
  const { ritual = 1 } = spell;
  return present([
    spell.stored === "delayed" && advantage("Delayed Effect"),
    spell.stored === "trigger" && advantage("Trigger", spell.trigger),
    spell.source === "either" && advantage("Personal END Or Reserve"),
    ...timeAndEnd(timeOf(spell, slot), multiplierOf(spell, slot), table),
    ...TRAPPINGS.filter((trapping) => spell.trappings.includes(trapping)).map((trapping) =>
      limitation(STANDARD_TRAPPINGS[trapping], trapping === "focus" ? spell.focus : undefined),
    ),
    limitation("Requires A Skill Roll"),
    limitation("Side Effects"),
    helpers(spell, table),
    ritual > 1 &&
      limitation("Ritual", counted(ritual, "caster"), () => rungFor(table.lookUp(tables.ritual), ritual).value),
    spell.book !== undefined && limitation("Independent", spell.book),
    ...charged(slot?.charges ? slot : spell, table),
  ]);
}

export const timeOf = (spell: Spell, slot: Slot | undefined) => slot?.time ?? spell.time;

export const multiplierOf = (spell: Spell, slot: Slot | undefined) => slot?.endMultiplier ?? spell.endMultiplier;

export interface SpellCost extends Build {
  /** What a casting costs in Long Term END. */
  readonly end: Figure;
  /** What the Magic roll loses, as a positive number. */
  readonly rollPenalty: Figure;
  /** The points of effect in a backlash. */
  readonly sideEffect: Figure;
  /** The Side Effect comes even when the spell works. */
  readonly sideEffectAlways: boolean;
}

const POINTS_A_PENALTY = new Map([
  ["per 5", 5],
  ["per 10", 10],
  ["per 20", 20],
]);

export function rollPenaltyOf(activePoints: number, form = "per 10"): Figure {
  const per = POINTS_A_PENALTY.get(form);
  if (per === undefined) return figure("Roll penalty", [plus(0, "", rules.magicRoll)]);
  return figure(
    "Roll penalty",
    [plus(activePoints, "Active Points", rules.magicRoll), over(per, "", rules.magicRoll)],
    asCost,
  );
}

function sideEffectOf(build: Build, table: RuleContext): Figure {
  const size = formOf(build, "Side Effects");
  if (size !== "major") table.standIn(rules.sideEffect, `The unchecked size of ${size} Side Effects`);
  const row = (name: string) => priceIn(tables.sideEffects, `${size}: ${name}`, table);
  return figure(
    "Side Effect points",
    [
      plus(build.activePoints.value, "Active Points", rules.sideEffect),
      times(row("share of Active Points"), "", rules.sideEffect),
      atLeast(row("least points"), "", rules.sideEffect),
    ],
    asCost,
  );
}

const knownCosts: Memory<SpellCost> = new WeakMap();

/** The numbers of a spell, or of one slot of a Multipower. For what either costs to own, see `spellPoints`. */
export const spellCost = (spell: Spell, slot: Slot | undefined, table: RuleContext): SpellCost =>
  table.recall(knownCosts, [slot ?? spell, spell], () => workOutCost(spell, slot, table));

function workOutCost(spell: Spell, slot: Slot | undefined, table: RuleContext): SpellCost {
  const shared = slot ? listedBy(spell) : [];
  const build = buildOf(slot ?? spell, [...impliedBy(spell, slot, table), ...shared], table);
  const baseEnd =
    build.baseEnd.value > 0
      ? build.baseEnd
      : figure("Base END", [...build.baseEnd.terms, atLeast(1, "", rules.upkeep)]);
  return {
    ...build,
    baseEnd,
    end: multiplied("END", baseEnd.value, multiplierOf(spell, slot)),
    rollPenalty: rollPenaltyOf(build.activePoints.value, formOf(build, "Requires A Skill Roll")),
    sideEffect: sideEffectOf(build, table),
    sideEffectAlways: hasChoice(build, "Side Effects", "always"),
  };
}

/** The ordinary END that a maintained spell takes each Phase. */
export function upkeepOf(spell: Spell, slot: Slot | undefined, table: RuleContext): Figure {
  const cost = spellCost(spell, slot, table);
  if (modifierNamed(cost, "Costs END Only To Activate") || hasChoice(cost, "Costs END", "only to start")) {
    return figure("Upkeep", [plus(1, "for a spell that otherwise costs END only to start", rules.upkeep)]);
  }
  const multiplier = table.ruling(rulings.upkeepCost) === "multiplied" ? multiplierOf(spell, slot) : 1;
  return multiplied("Upkeep", cost.baseEnd.value, multiplier);
}

/** 0 up to a full Phase. An extra Phase is the average wait between Phases at this SPD. */
export function castingSeconds(time: string, spd: number, table: RuleContext): number {
  const action = actionIn(time);
  if (action === undefined) return secondsOf(time, table);
  return action === "extra Phase" ? Math.ceil(TURN / Math.max(spd, 1)) : 0;
}

export const slotCostOf = (realCost: number, flexible = false): Figure =>
  figure(
    "Slot cost",
    [
      plus(realCost, "real cost", rules.frameworks),
      flexible ? over(5, "for a flexible slot", rules.frameworks) : over(10, "for a fixed slot", rules.frameworks),
      atLeast(1, "", rules.frameworks),
    ],
    asCost,
  );

/** A Multipower's reserve, and what it costs once the limitations that all its slots share are counted. */
export function multipowerOf(spell: Spell, slots: readonly Slot[], table: RuleContext) {
  const costs = slots.map((slot) => ({ slot, cost: spellCost(spell, slot, table) }));
  const reserve = spell.multipowerReserve ?? Math.max(...costs.map(({ cost }) => cost.activePoints.value));
  const names = new Set(costs.flatMap(({ cost }) => cost.modifiers.map(({ name }) => name)));
  const worthToAll = (name: string) => Math.min(...costs.map(({ cost }) => -(modifierNamed(cost, name)?.value ?? 0)));
  const shared = sum([...names].map((name) => Math.max(worthToAll(name), 0)));
  table.standIn(rules.frameworks, "The unchecked cost of a Multipower's reserve");
  return {
    reserve,
    reserveCost: realCostOf(reserve, shared, "Reserve cost"),
    slots: costs.map((one) => ({ ...one, slotCost: slotCostOf(one.cost.realCost.value, one.slot.flexible) })),
  };
}

/** The character points that a whole spell costs. */
export function spellPoints(spell: Spell, table: RuleContext): Figure {
  if (!spell.slots?.length) return spellCost(spell, undefined, table).realCost;
  const { reserve, reserveCost, slots } = multipowerOf(spell, spell.slots, table);
  return figure("Real cost", [
    plus(reserveCost.value, `for a ${reserve}-point reserve`, rules.frameworks),
    ...slots.map(({ slot, slotCost }) => plus(slotCost.value, `for ${slot.name}`, rules.frameworks)),
  ]);
}

/** The last row is the cap. Continuing Charges go past it, by ¼ for each further doubling or shifted row. */
function chargesWorth(charges: number, taken: readonly Taken[], table: RuleContext): number {
  const rows = table.lookUp(tables.charges);
  const rung = rungFor(rows, charges);
  const last = rungFor(rows, Infinity);
  const doublings = rung === last ? Math.ceil(Math.log2(charges / Math.max(last.from - 1, 1))) - 1 : 0;
  const shift = sum(taken.filter(({ effect }) => effect === "shift").map(({ value }) => Math.floor(value)));
  const index = rows.indexOf(rung) + Math.max(doublings, 0) + shift;
  const continuing = taken.some(({ group }) => group === "continuing");
  return rows[index]?.value ?? last.value - (continuing ? (index - rows.length + 1) / 4 : 0);
}

const charged = ({ charges }: Spell | Slot | Item, table: RuleContext): Unpriced[] =>
  charges ? [limitation("Charges", `${charges}`, (taken) => chargesWorth(charges, taken, table))] : [];

export const impliedByObject = ({ obscure }: Item | Reserve): Unpriced[] => [
  ...(obscure ? [advantage("Obscure")] : []),
  limitation("Independent"),
  limitation("Focus"),
];

/** The modifiers that follow from an item's fields. */
export function impliedByItem(item: Item, table: RuleContext): Unpriced[] {
  const { time, endMultiplier = 1 } = item;
  return [...impliedByObject(item), ...charged(item, table), ...timeAndEnd(time, endMultiplier, table)];
}

export function itemCost(item: Item, table: RuleContext): Build & { readonly end: Figure } {
  const build = buildOf(item, impliedByItem(item, table), table);
  return { ...build, end: multiplied("END", build.baseEnd.value, item.endMultiplier ?? 1) };
}

/** A Reserve is two powers in one Focus: the store, and the Transfer that feeds it. */
export function reserveCost(reserve: Reserve, table: RuleContext) {
  const { capacity, rec = 0, from } = reserve;
  const wanted = [...impliedByObject(reserve), ...listedBy(reserve)];
  const priceOf = (row: string) => priceIn(tables.characterPoints, row, table);
  const terms = [
    plus(Math.ceil(capacity / 10) * priceOf("10 END in a Reserve"), `for ${capacity} END`, rules.reserve),
    plus(rec * priceOf("REC of a Reserve"), `for ${rec} REC`, rules.reserve),
  ];
  const store = buildFrom(`END Reserve (${capacity} END; ${rec} REC)`, terms, priceAll(wanted, table), true);
  const step = chartStep(reserve.fade, table) ?? "1 Turn";
  const fade = step === "1 Turn" ? [] : [advantage(`Slower Fade (${step})`)];
  const feed = buildOf({ power: `Transfer ${reserve.transfer}` }, [...fade, ...wanted], table);
  const transfer = { ...feed, power: `${feed.power} (${from} to the Reserve)` };
  const realCost = figure("Real cost", [
    plus(store.realCost.value, "for the Reserve", rules.reserve),
    plus(transfer.realCost.value, "for its Transfer", rules.reserve),
  ]);
  return { store, transfer, realCost };
}
