/** A design's price, and the catalogue, as panels. */

import {
  counted,
  type Figure,
  formatDuration,
  type Line,
  type Panel,
  type Refusal,
  type Report,
  type RuleContext,
  requireWord,
  titled,
} from "../../../kit/index.ts";
import { rules } from "../rules.ts";
import { advantagesIn, type Build, limitationsIn, writeUpOf } from "./build.ts";
import { advantages, limitations, type Modifier, type Power, powers, SET_BY } from "./catalogue.ts";
import {
  itemCost,
  multipowerOf,
  reserveCost,
  type SpellCost,
  spellCost,
  spellPoints,
  timeOf,
  upkeepOf,
} from "./cost.ts";
import { type Item, isMaintained, type Reserve, type Slot, type Spell, slotsOf } from "./design.ts";
import { type Choice, type Entry, findEntry, namesOf, PLAIN } from "./entry.ts";
import { fixesFor, itemRefusals, reserveRefusals, spellRefusals } from "./legality.ts";
import { actionIn, quarters, secondsOf, signed } from "./numbers.ts";
import { priceIn, rowName, tables } from "./tables.ts";

export const lineOf = (figure: Figure): Line => ({ label: figure.label, figure });

function itemised(title: string, build: Build, more: readonly Line[] = []): Panel[] {
  const { modifiers, basePoints, activePoints, realCost } = build;
  const rows = modifiers
    .toSorted((a, b) => Number(b.value > 0) - Number(a.value > 0))
    .map(({ name, details, value, unchecked }) => [
      name,
      details.join("; "),
      signed(value) + (unchecked ? " (unchecked)" : ""),
    ]);
  const lines = [{ label: "Write-up", text: writeUpOf(build) }, ...[basePoints, activePoints, realCost].map(lineOf)];
  return [
    { title, lines: [...lines, ...more] },
    { title: `Modifiers of ${title}`, grid: { columns: ["Modifier", "Options", "Value"], rows } },
  ];
}

const dataOf = (build: Build) => ({
  writeUp: writeUpOf(build),
  basePoints: build.basePoints.value,
  advantages: advantagesIn(build.modifiers),
  limitations: limitationsIn(build.modifiers),
  activePoints: build.activePoints.value,
  realCost: build.realCost.value,
  modifiers: build.modifiers.map(({ name, details, value, unchecked }) => ({ name, details, value, unchecked })),
});

function judged({ data, panels }: Report, problems: readonly Refusal[]): Report {
  const legal = problems.length === 0;
  const lines = problems.map(({ rule, message }) => ({ label: "Problem", text: message, rule }));
  const verdict = legal
    ? {
        title: "Legal",
        lines: [{ label: "Next", text: "Show it to the GM, who may veto it", rule: rules.acquiring.id }],
      }
    : { title: "Not legal", lines };
  return { data: { ...data, legal, problems }, panels: [...panels, verdict] };
}

function casting(spell: Spell, slot: Slot | undefined, cost: SpellCost, table: RuleContext) {
  const { end, rollPenalty, sideEffect } = cost;
  const upkeep = isMaintained(spell, slot) ? [upkeepOf(spell, slot, table)] : [];
  const time = actionIn(timeOf(spell, slot)) ?? formatDuration(secondsOf(timeOf(spell, slot), table));
  return {
    lines: [{ label: "Casting time", text: time }, ...[end, ...upkeep, rollPenalty, sideEffect].map(lineOf)],
    data: {
      ...dataOf(cost),
      end: end.value,
      rollPenalty: rollPenalty.value,
      sideEffect: sideEffect.value,
      fixes: fixesFor(spell, slot, table),
    },
  };
}

function singleReport(spell: Spell, table: RuleContext): Report {
  const cost = spellCost(spell, undefined, table);
  const { data, lines } = casting(spell, undefined, cost, table);
  return { data, panels: itemised(spell.name, cost, lines) };
}

function multipowerReport(spell: Spell, given: readonly Slot[], table: RuleContext): Report {
  const { reserve, reserveCost, slots } = multipowerOf(spell, given, table);
  const total = spellPoints(spell, table);
  const parts = slots.map(({ slot, cost, slotCost }) => {
    const { data, lines } = casting(spell, slot, cost, table);
    return {
      data: { name: slot.name, ...data, slotCost: slotCost.value },
      panels: itemised(slot.name, cost, [lineOf(slotCost), ...lines]),
    };
  });
  return {
    data: { reserve, reserveCost: reserveCost.value, realCost: total.value, slots: parts.map(({ data }) => data) },
    panels: [
      { title: `${spell.name}, a Multipower`, lines: [reserveCost, total].map(lineOf) },
      ...parts.flatMap(({ panels }) => panels),
    ],
  };
}

export function spellReport(spell: Spell, table: RuleContext): Report {
  const { data, panels } = spell.slots?.length
    ? multipowerReport(spell, spell.slots, table)
    : singleReport(spell, table);
  return judged({ data: { spell, ...data }, panels }, spellRefusals(spell, table));
}

export function itemReport(item: Item, table: RuleContext): Report {
  const cost = itemCost(item, table);
  const data = { item, ...dataOf(cost), end: cost.end.value };
  return judged({ data, panels: itemised(item.name, cost, [lineOf(cost.end)]) }, itemRefusals(item, table));
}

export function reserveReport(reserve: Reserve, table: RuleContext): Report {
  const { store, transfer, realCost } = reserveCost(reserve, table);
  const data = { reserve, realCost: realCost.value, store: dataOf(store), transfer: dataOf(transfer) };
  const total = { title: reserve.name, lines: [lineOf(realCost)] };
  const panels = [total, ...itemised("The Reserve", store), ...itemised("Its Transfer", transfer)];
  return judged({ data, panels }, reserveRefusals(reserve, table));
}

export const KINDS = ["powers", "advantages", "limitations"] as const;

type Kind = (typeof KINDS)[number];
type Listed = Power & Modifier;

const ENTRIES: Readonly<Record<Kind, readonly Listed[]>> = { powers, advantages, limitations };

const ONE = { d6: "d6", inches: "inch", points: "point", STR: "STR", levels: "level" };

function priceLabel(kind: Kind, { unit, per }: Listed, { value, group, effect }: Choice): string {
  if (effect === "scale") return `×${quarters(value)}`;
  if (effect === "shift") return `${value} down the table`;
  if (kind !== "powers") return signed(kind === "advantages" ? value : -value);
  if (group !== "form") return `+${value}`;
  return unit === undefined ? `${value}` : `${value} per ${per ? `${per} ${unit}` : ONE[unit]}`;
}

/** An entry at the campaign's prices, with all that a form needs to offer it. */
const described = (kind: Kind, entry: Listed, table: RuleContext) => ({
  ...entry,
  choices: entry.choices.map((choice) => {
    const priced = { ...choice, value: priceIn(tables[kind], rowName(entry, choice), table) };
    const marks = `${choice.repeats ? " each" : ""}${choice.unchecked ? " (unchecked)" : ""}`;
    return { ...priced, price: priceLabel(kind, entry, priced) + marks };
  }),
});

export const pricedEntries = (kind: Kind, table: RuleContext) =>
  ENTRIES[kind].map((entry) => described(kind, entry, table));

function rowOf({ name, choices, field, free }: ReturnType<typeof described>): string[] {
  const label = (choice: (typeof choices)[number]) =>
    choice.name === PLAIN ? choice.price : `${choice.name} ${choice.price}`;
  const forms = choices.filter(({ group }) => group === "form").map(label);
  const notes = [...(field ? [`set by ${SET_BY[field]}`] : []), ...(free ? ["no END"] : [])];
  return [
    name,
    [...forms, ...notes].join("; "),
    choices
      .filter(({ group }) => group !== "form")
      .map(label)
      .join("; "),
  ];
}

export function listing(kinds: readonly Kind[], name: string | undefined, table: RuleContext): Report {
  if (name !== undefined)
    requireWord(
      kinds.flatMap((kind) => ENTRIES[kind].flatMap(namesOf)),
      name,
      "entry",
      ["name"],
    );
  const wanted = (entry: Entry) => name === undefined || findEntry([entry], name);
  const found = kinds
    .map((kind) => ({ kind, entries: ENTRIES[kind].filter(wanted).map((entry) => described(kind, entry, table)) }))
    .filter(({ entries }) => entries.length > 0);
  return {
    data: Object.fromEntries(found.map(({ kind, entries }) => [kind, entries])),
    panels: found.map(
      ({ kind, entries }): Panel => ({
        title: titled(kind),
        grid: { columns: ["Name", kind === "powers" ? "Cost" : "Value", "Options"], rows: entries.map(rowOf) },
      }),
    ),
  };
}

/** What a list says of a spell besides its name. */
export function summaryOf(design: Spell, table: RuleContext) {
  const ways = slotsOf(design).map((slot) => spellCost(design, slot, table));
  return {
    facts: [
      ...ways.map(({ power, activePoints, end }) => `${power}, ${activePoints.value} AP, ${end.value} END`),
      design.time,
      `costs ${counted(spellPoints(design, table).value, "point")}`,
    ],
    description: design.description,
  };
}
