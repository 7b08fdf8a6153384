import { BadInput, field, present, type RuleContext, sameName } from "../../../kit/index.ts";
import { rules, rulings } from "../rules.ts";
import { advantages, limitations, type Modifier, SET_BY, takesOptions } from "./catalogue.ts";
import {
  choiceLabels,
  findEntry,
  overlaid,
  type Picked,
  PLAIN,
  pick,
  splitBrackets,
  type Taken,
  withDefaultForm,
} from "./entry.ts";
import { actionIn, chartStep, secondsOf, signed, sum } from "./numbers.ts";
import { priceIn, rowName, rungFor, tables } from "./tables.ts";

type Side = "advantages" | "limitations";

/** An advantage or a limitation that a design has, before it is priced. */
export interface Unpriced extends Picked<Modifier> {
  readonly side: Side;
  /** What a field of the design says of it, such as "×3" or the name of a Focus. */
  readonly detail?: string;
  /** Its worth before options, where that follows from a number and not from a form. */
  worth?(taken: readonly Taken[]): number;
}

export interface Priced {
  readonly name: string;
  /** Such as ["OAF", "bulky"]. */
  readonly details: readonly string[];
  /** Above 0 for an advantage, and below for a limitation. */
  readonly value: number;
  readonly unchecked: boolean;
  /** Each at the campaign's price. */
  readonly taken: readonly Taken[];
}

const SIDES = {
  advantages: { entries: advantages, what: "advantage", sign: "+", other: "limitations" },
  limitations: { entries: limitations, what: "limitation", sign: "-", other: "advantages" },
} as const;

export function readModifier(side: Side, written: string): Unpriced {
  const { entries, what, sign, other } = SIDES[side];
  const split = splitBrackets(written);
  const misplaced = !findEntry(entries, split.head) && findEntry(SIDES[other].entries, split.head);
  if (misplaced) throw new BadInput(`${misplaced.name} belongs among the ${other}`);
  return { ...pick(entries, what, split, sign), side };
}

/** A list of advantages or of limitations, as players write them. */
export const modifierList = (side: Side) =>
  field.list(
    field
      .parsedBy((written) => {
        const { name, entry, stated } = readModifier(side, written);
        if (entry?.field && (!takesOptions(entry) || stated !== undefined)) {
          throw new BadInput(`${name} is set by ${SET_BY[entry.field]}`);
        }
      })
      .meta({ prose: true }),
  );

/** Each modifier once. Naming one again adds to its options, or replaces those that cannot stand together. */
export function merged(wanted: readonly Unpriced[]): Unpriced[] {
  const all: Unpriced[] = [];
  for (const next of wanted) {
    const index = all.findIndex(({ name, side }) => side === next.side && sameName(name, next.name));
    const earlier = all[index];
    if (earlier) all[index] = { ...earlier, ...next, taken: overlaid(earlier.taken, next.taken) };
    else all.push(next);
  }
  return all;
}

export function price(wanted: Unpriced, table: RuleContext): Priced {
  const { name, side, entry, stated, detail } = wanted;
  const taken = withDefaultForm(wanted).map((choice) =>
    choice.custom ? choice : { ...choice, value: priceIn(tables[side], rowName(wanted, choice), table) },
  );
  const added = taken.filter(({ effect, custom }) => !effect && (stated === undefined || custom));
  const total = (stated ?? wanted.worth?.(taken) ?? 0) + sum(added.map(({ value, count }) => value * count));
  const scales = taken.filter(({ effect }) => effect === "scale" && stated === undefined);
  const scaled = scales.reduce((worth, { value }) => worth * value, total);
  // Only Charges can cross over from a limitation to an advantage.
  const worth = Math.max(Math.round(scaled * 4) / 4, name === "Charges" ? -Infinity : (entry?.floor ?? 0));
  const details = [...(detail === undefined ? [] : [detail]), ...choiceLabels(taken)];
  const doubtful = stated === undefined ? taken.filter((choice) => choice.unchecked) : [];
  for (const choice of doubtful) {
    if (choice.name === PLAIN) table.standIn(rules.identify, `The value of ${name}`);
    else table.standIn(rules.costs, `The unchecked value of ${rowName(wanted, choice)}`);
  }
  return { name, details, value: side === "advantages" ? worth : 0 - worth, unchecked: doubtful.length > 0, taken };
}

/** "Focus (OAF; bulky; −1½)" */
export const modifierLabel = ({ name, details, value, unchecked }: Priced): string =>
  `${name} (${[...details, signed(value) + (unchecked ? "†" : "")].join("; ")})`;

export const limitation = (name: string, detail?: string, worth?: Unpriced["worth"]): Unpriced => ({
  ...readModifier("limitations", name),
  detail,
  worth,
});

export const advantage = (name: string, detail?: string): Unpriced => ({ ...readModifier("advantages", name), detail });

/** A time between two steps of the chart is worth the shorter. */
export function extraTimeWorth(time: string, table: RuleContext): number {
  const step =
    actionIn(time) ?? chartStep(time, table) ?? (secondsOf(time, table) > 0 ? "extra Segment" : "half Phase");
  return priceIn(tables.extraTime, step, table);
}

export function increasedEndWorth(multiplier: number, table: RuleContext): number {
  if (table.ruling(rulings.endLadder) === "linear") return (multiplier - 1) / 2;
  const rows = table.lookUp(tables.increasedEnd);
  const rung = rungFor(rows, multiplier);
  return rung.value + (rung === rows.at(-1) ? (multiplier - rung.from) / 2 : 0);
}

/** Extra Time and Increased END, where a design has them. */
export function timeAndEnd(time: string | undefined, multiplier: number, table: RuleContext): Unpriced[] {
  const slow = time !== undefined && actionIn(time) !== "half Phase";
  return present([
    slow && limitation("Extra Time", actionIn(time) ?? time, () => extraTimeWorth(time, table)),
    multiplier > 1 && limitation("Increased END", `×${multiplier}`, () => increasedEndWorth(multiplier, table)),
  ]);
}
