/** A Hero Designer power with its adders, as the builder writes it. */

import { BadInput, counted, own, quoted } from "../../../base/index.ts";
import type { RuleContext } from "../../../engine/index.ts";
import { asName } from "../../../formats/index.ts";
import { type Power, powers } from "../build/catalogue.ts";
import { findEntry, inBrackets, PLAIN, repeated } from "../build/entry.ts";
import { quarters, sum } from "../build/numbers.ts";
import { priceIn, rowName, tables } from "../build/tables.ts";
import {
  choiceFor,
  formNamedBy,
  formsOf,
  labelOf,
  optionOf,
  ownPart,
  partFor,
  purchasesOf,
  remarkOnLevels,
  valueInFile,
  withSign,
} from "./options.ts";
import { characteristicOf } from "./traits.ts";
import { childrenOf, type Element, idOf, numberIn, textIn } from "./xml.ts";

/** What a design is read under. */
export interface Setting {
  readonly table: RuleContext;
  readonly sixth: boolean;
}

const PART_DICE = {
  PLUSONEHALFDIE: (dice: number) => `${dice + 0.5}d6`,
  PLUSONEPIP: (dice: number) => `${dice}d6+1`,
  MINUSONEPIP: (dice: number) => `${dice + 1}d6-1`,
};

const DEFENSES = ["PDLEVELS", "EDLEVELS", "MDLEVELS", "FDLEVELS", "POWDLEVELS"];

/** Their levels add nothing to their cost. */
const FLAT_PRICED = ["CUSTOMPOWER", "EXTRALIMBS"];

export function diceOf(element: Element): string {
  const dice = numberIn(element, "LEVELS");
  const [part] = childrenOf(element, "ADDER").flatMap((adder) => own(PART_DICE, idOf(adder)) ?? []);
  return part?.(dice) ?? `${dice}d6`;
}

export const isPartDie = (adder: Element): boolean => own(PART_DICE, idOf(adder)) !== undefined;

function amountOf({ name, unit }: Power, element: Element, { sixth }: Setting, notes: string[]): string {
  const levels = sum(DEFENSES.map((defense) => numberIn(element, defense))) || numberIn(element, "LEVELS");
  if (unit === "d6" ? diceOf(element) === "0d6" : levels <= 0) throw new BadInput("it has no points in it");
  if (sixth && name === "Absorption") {
    // A BODY costs 1 point in the 6th edition, and a die 5 in the 5th.
    const dice = `${quarters(Math.max(Math.round((2 * levels) / 5), 1) / 2)}d6`;
    notes.push(`Its ${levels} BODY are taken as ${dice}, the nearest in points.`);
    return dice;
  }
  if (unit === "d6") return diceOf(element);
  if (unit !== "inches" || !sixth) return `${levels} ${unit}`;
  notes.push(`Its ${levels} m are taken as ${Math.ceil(levels / 2)}".`);
  return `${Math.ceil(levels / 2)} inches`;
}

/** A power's forms differ only in price, so one that is not named can be told by its base cost. */
function formParts(power: Power, element: Element, { sixth }: Setting, notes: string[]): string[] {
  const forms = formsOf(power);
  const cost = numberIn(element, "BASECOST");
  const known =
    formNamedBy(power, element) ??
    forms.find(({ value }) => !power.unit && value === cost) ??
    forms.find(({ name }) => name === "other sense");
  const form = known ?? forms[0];
  if (!form) return [];
  if (!known && forms.length > 1) notes.push(`The builder lacks its option, so it is taken as ${quoted(form.name)}.`);
  const parts = form.name === PLAIN ? [] : [form.name];
  const more = cost > 0 ? cost - (power.unit ? 0 : form.value) : 0;
  if (more === 0) return parts;
  notes.push(`The file's base cost of ${cost} is ${sixth ? "replaced by" : "kept in place of"} the builder's.`);
  return sixth ? parts : [...parts, `${optionOf(element) || "as in the file"} ${withSign(more)}`];
}

/** An adder that bears a form's name, such as a second sense group, is something more than that form. */
function adderParts(power: Power, element: Element, { table }: Setting, notes: string[]): string[] {
  const choices = power.choices.filter(({ group }) => group !== "form");
  const adders = childrenOf(element, "ADDER").filter((adder) => power.unit !== "d6" || !isPartDie(adder));
  const parts = adders.flatMap((adder) => {
    const choice = choiceFor(choices, adder);
    if (!choice) return ownPart(adder, notes);
    const count = choice.repeats ? Math.max(purchasesOf(adder), 1) : 1;
    const ours = count * priceIn(tables.powers, rowName(power, choice), table);
    const theirs = valueInFile(adder) || ours;
    if (ours !== theirs) notes.push(`${labelOf(adder)} is ${counted(ours, "point")} here, and ${theirs} in the file.`);
    return partFor(choice, adder);
  });
  // The builder takes off the first effect only where it lists one.
  const takesOff = adders.some((adder) => choiceFor(choices, adder)?.firstIsFree);
  const effects = adders.map((adder) => numberIn(adder, "LVLCOST")).filter((cost) => cost > 0);
  const isOwed = !takesOff && effects.length > 0 && choices.some(({ firstIsFree }) => firstIsFree);
  return isOwed ? [...parts, `first effect free -${Math.min(...effects)}`] : parts;
}

/** What levels and lengths buy, besides the power's own amount. */
function sizeParts({ name, unit }: Power, element: Element, { sixth }: Setting, notes: string[]): string[] {
  const levels = numberIn(element, "LEVELS");
  const length = numberIn(element, "LENGTHLEVELS") + numberIn(element, "HEIGHTLEVELS");
  if (numberIn(element, "BODYLEVELS") > 0) notes.push("Its BODY is not priced.");
  if (numberIn(element, "WIDTHLEVELS") > 0) notes.push("Its thickness is not priced.");
  if (name === "Force Wall" && length > 0) return [repeated("extra inch", sixth ? Math.ceil(length / 2) : length)];
  if (name === "Change Environment") return levels > 1 ? [repeated("doubling", levels - 1)] : [];
  if (unit === undefined && levels > 0)
    notes.push(`The file has no price for its levels (${levels}), so they count as 0.`);
  return [];
}

/** A power that the builder does not list, at the points that the file gives. */
function ownPower(element: Element, { table }: Setting, notes: string[]): string {
  const levels = FLAT_PRICED.includes(idOf(element)) ? 0 : numberIn(element, "LEVELS");
  const characteristic = characteristicOf(element);
  if (levels !== 0 && !characteristic) {
    throw new BadInput(`neither the file nor the builder has a price for a level of ${labelOf(element)}`);
  }
  const bought = characteristic ? levels * priceIn(tables.characterPoints, element.tag, table) : 0;
  const adders = childrenOf(element, "ADDER");
  const points = Math.ceil(numberIn(element, "BASECOST") + bought + sum(adders.map(valueInFile)));
  if (points <= 0) throw new BadInput("it has no points in it");
  const name = characteristic ? `${element.tag} +${levels}` : labelOf(element);
  for (const adder of adders) remarkOnLevels(adder, notes);
  notes.push(`The builder does not list ${name}, so it keeps the file's points.`);
  return `${name} (${points} points)`;
}

/** A power as a design writes it: `Entangle 2d6 (extra DEF x2)`. */
export function powerOf(element: Element, setting: Setting, notes: string[]): string {
  // The 6th edition's Resistant Protection costs no END and 3 points for 2, as Armor does.
  const power = findEntry(powers, setting.sixth && idOf(element) === "FORCEFIELD" ? "Armor" : idOf(element));
  if (!power) return ownPower(element, setting, notes);
  const head = power.unit ? `${power.name} ${amountOf(power, element, setting, notes)}` : power.name;
  const parts = [formParts, sizeParts, adderParts].flatMap((read) => read(power, element, setting, notes));
  return inBrackets(head, parts);
}

const ADJUSTING = ["AID", "DRAIN", "TRANSFER", "SUPPRESS", "SUCCOR", "HEALING", "DISPEL"];

/** The fields that say what a power strikes, adjusts or guards against. */
export function reachOf(element: Element) {
  const input = textIn(element, "INPUT");
  const [pd = 0, ed = 0] = DEFENSES.map((defense) => numberIn(element, defense));
  if (pd !== ed && Math.min(pd, ed) === 0) return { against: pd > 0 ? "pd" : "ed" };
  if (pd !== ed) {
    const name = own({ FORCEWALL: "wall *", DAMAGERESISTANCE: "* made resistant" }, idOf(element)) ?? "resistant *";
    const modifiers = { [name.replace("*", "PD")]: pd, [name.replace("*", "ED")]: ed };
    return { effects: { targets: { self: "default" }, results: [{ modifiers }] } };
  }
  if (!ADJUSTING.includes(idOf(element)))
    return /^PD$/i.test(input) || idOf(element) === "HANDTOHANDATTACK" ? { against: "pd" } : {};
  // Simplified Healing has no one characteristic.
  return input === "" || /simplified/i.test(input) ? {} : { affects: asName(input) };
}

/** What the file says of a power in words: what it acts on, its own and its adders' options, and its notes. */
export function wordsOn(element: Element): string {
  const facts = [element, ...childrenOf(element, "ADDER")].flatMap((part) => {
    const words = [textIn(part, "OPTION_ALIAS"), textIn(part, "INPUT")].filter(Boolean).join(", ");
    return words ? `${labelOf(part)}: ${words}.` : [];
  });
  const notes = childrenOf(element, "NOTES").map(({ text }) => text);
  return [...facts, ...notes].filter(Boolean).join(" ");
}
