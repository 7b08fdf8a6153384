import { BadInput, field, plus, type RuleContext, type Term } from "../../../kit/index.ts";
import { rules } from "../rules.ts";
import { type Power, powers } from "./catalogue.ts";
import { choiceLabels, type Picked, pick, splitBrackets, type Taken, withDefaultForm } from "./entry.ts";
import { NUMBER, quarters, readQuarters } from "./numbers.ts";
import { priceIn, rowName, tables } from "./tables.ts";

interface Amount {
  readonly whole: number;
  readonly part?: "half" | "pip";
  readonly label: string;
}

const AMOUNT = new RegExp(`^(.+?) (${NUMBER}) ?(d6(?: ?[+-] ?1)?|["”″]|inch(?:es)?|points?|STR|levels?)?$`, "i");

function readDice(count: number, suffix: string): Amount | undefined {
  const pips = suffix.slice(2).replaceAll(" ", "");
  const label = `${quarters(count)}d6${pips}`;
  if (count % 1 === 0.5 && pips === "") return { whole: count - 0.5, part: "half", label };
  if (!Number.isInteger(count)) return undefined;
  if (pips === "+1") return { whole: count, part: "pip", label };
  if (count === 0) return undefined;
  // A die less one costs what a half die does.
  return pips === "-1" ? { whole: count - 1, part: "half", label } : { whole: count, label };
}

function readAmount({ name, unit }: Power, number: string | undefined, suffix = ""): Amount {
  const count = number === undefined ? 0 : readQuarters(number);
  if (unit === undefined) {
    if (number !== undefined) throw new BadInput(`${name} has one price, so it takes no number`);
    return { whole: 1, label: "" };
  }
  const inDice = /^d6/i.test(suffix);
  const labelled = (amount: number) => (unit === "inches" ? `${amount}"` : `${amount} ${unit}`);
  const counted =
    count > 0 && Number.isInteger(count) && !inDice ? { whole: count, label: labelled(count) } : undefined;
  const amount = unit === "d6" ? readDice(count, suffix) : counted;
  if (amount && (unit !== "d6" || inDice)) return amount;
  throw new BadInput(`say how much, as in: ${name} ${unit === "d6" ? "2d6, 2½d6 or 2d6+1" : labelled(4)}`);
}

/** Reads `Entangle 2d6 (extra DEF x2)`, or a power of the writer's own such as `Life Support (10 points)`. */
export function readPower(written: string): Picked<Power> & { readonly amount: Amount } {
  const { head, parts } = splitBrackets(written);
  const [, name = head, number, suffix] = AMOUNT.exec(head) ?? [];
  const picked = pick(powers, "power", { head: name, parts });
  if (picked.entry && picked.stated === undefined)
    return { ...picked, amount: readAmount(picked.entry, number, suffix) };
  return { ...picked, amount: { whole: 1, label: head.slice(name.length).trim() } };
}

export const powerField = field.parsedBy(readPower).meta({ prose: true });

function partDie(part: "half" | "pip", price: number, table: RuleContext): number {
  const listed = priceIn(tables.partDice, `${part} of ${price}`, table);
  if (listed > 0) return listed;
  table.standIn(rules.costs, `The price of part of a ${price}-point die`);
  return Math.ceil(price / (part === "half" ? 2 : 3));
}

/** A power's name for a write-up, and the terms that add up to its base points. */
export function pricePower(written: string, table: RuleContext): { label: string; terms: Term[] } {
  const power = readPower(written);
  const { amount, entry, stated } = power;
  const taken = withDefaultForm(power);
  const title = `${power.name} ${amount.label}`.trim();
  const priceOf = (choice: Taken) =>
    choice.custom ? choice.value : priceIn(tables.powers, rowName(power, choice), table);
  const effects = taken.filter(({ firstIsFree }) => firstIsFree).map(priceOf);
  const free = effects.length > 0 ? [plus(-Math.min(...effects), "as the first effect is free", rules.costs)] : [];
  const term = (choice: Taken): Term => {
    const price = priceOf(choice);
    if (choice.group !== "form") return plus(price * choice.count, `for ${choiceLabels([choice])}`, rules.costs);
    const part = amount.part ? partDie(amount.part, price, table) : 0;
    return plus(Math.ceil((amount.whole * price) / (entry?.per ?? 1)) + part, `for ${title}`, rules.costs);
  };
  const labels = choiceLabels(taken);
  return {
    label: labels.length > 0 ? `${title} (${labels.join("; ")})` : title,
    terms:
      stated === undefined
        ? [...taken.map(term), ...free]
        : [plus(stated, `for ${title}`, rules.costs), ...taken.filter(({ custom }) => custom).map(term)],
  };
}
