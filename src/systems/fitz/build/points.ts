import { type Figure, figure, plus, type RuleContext, type Term } from "../../../kit/index.ts";
import { rules } from "../rules.ts";
import { itemCost, reserveCost, spellPoints } from "./cost.ts";
import type { Item, Reserve, Spell } from "./design.ts";
import { asCost, asRoll } from "./numbers.ts";
import { priceIn, tables } from "./tables.ts";

const PRIMARY = ["str", "dex", "con", "body", "int", "ego", "pre", "com"] as const;
export const CHARACTERISTICS = [...PRIMARY, "pd", "ed", "spd", "rec", "end", "stun"] as const;

export type Characteristic = (typeof CHARACTERISTICS)[number];
type Stats = Readonly<Partial<Record<Characteristic, number>>>;

/** What each characteristic is before any points go into it. SPD keeps its fraction. */
export function startingStats({ str = 10, dex = 10, con = 10, body = 10 }: Stats): Record<Characteristic, number> {
  const { round } = asRoll;
  return {
    str: 10,
    dex: 10,
    con: 10,
    body: 10,
    int: 10,
    ego: 10,
    pre: 10,
    com: 10,
    pd: round(str / 5),
    ed: round(con / 5),
    spd: (10 + dex) / 10,
    rec: round(str / 5) + round(con / 5),
    end: 2 * con,
    stun: body + round(str / 2) + round(con / 2),
  };
}

/** All that a caster has paid character points for. */
export interface Purchases {
  readonly stats: Stats;
  readonly magic?: number | undefined;
  readonly channeling?: number;
  readonly overall?: number;
  readonly powerDefense?: number;
  readonly spells?: readonly Spell[];
  readonly items?: readonly Item[];
  readonly reserves?: readonly Reserve[];
}

function characteristicTerms(stats: Stats, table: RuleContext): Term[] {
  const start = startingStats(stats);
  return CHARACTERISTICS.flatMap((id) => {
    const value = stats[id];
    if (value === undefined) return [];
    const name = id.toUpperCase();
    // SPD's fraction counts toward the next point, but cannot be sold back.
    const tenths = 10 * value - (value > start[id] ? Math.round(10 * start[id]) : 10 * Math.floor(start[id]));
    const points = asCost.round((tenths * priceIn(tables.characterPoints, name, table)) / 10);
    return [plus(points, `for ${name} ${value}`, rules.advance)];
  });
}

export function characterPoints(bought: Purchases, table: RuleContext): Figure {
  const { magic, channeling = 0, overall = 0, powerDefense = 0, spells = [], items = [], reserves = [] } = bought;
  const each = (row: string) => priceIn(tables.characterPoints, row, table);
  const terms = [
    ...characteristicTerms(bought.stats, table),
    magic !== undefined &&
      plus(each("Magic skill") + magic * each("Magic level"), `for Magic +${magic}`, rules.magicSkill),
    plus(channeling * each("Channeling step"), `for Channeling ${channeling}`, rules.channeling),
    plus(overall * each("Overall level"), `for Overall +${overall}`, rules.advance),
    plus(powerDefense * each("Power Defense"), `for Power Defense ${powerDefense}`, rules.advance),
    ...spells.map((spell) => plus(spellPoints(spell, table).value, `for ${spell.name}`, rules.acquiring)),
    ...items.map((item) => plus(itemCost(item, table).realCost.value, `for ${item.name}`, rules.items)),
    ...reserves.map((one) => plus(reserveCost(one, table).realCost.value, `for ${one.name}`, rules.reserve)),
  ];
  const paid = terms.flatMap((term) => (term && term.value !== 0 ? [term] : []));
  // A characteristic that is sold back reads as a subtraction.
  const signed = paid.map((term): Term => (term.value < 0 ? { ...term, operator: "-", value: -term.value } : term));
  return figure("Character points", signed, asCost);
}
