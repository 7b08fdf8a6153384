/** Hero Designer's advantages and limitations, as the builder writes them. Whatever is not understood gets a remark. */

import { findWord, listed, own, quoted, sameName } from "../../../base/index.ts";
import { asName } from "../../../formats/index.ts";
import { advantages, limitations, type Modifier, takesOptions } from "../build/catalogue.ts";
import { type Choice, findEntry, inBrackets, PLAIN, repeated } from "../build/entry.ts";
import { signed } from "../build/numbers.ts";
import {
  asLabel,
  choiceFor,
  formNamedBy,
  formsOf,
  hasUnpricedLevels,
  labelOf,
  optionOf,
  ownPart,
  partFor,
  remarkOnLevels,
  valueInFile,
  withSign,
} from "./options.ts";
import { childrenOf, type Element, idOf, numberIn, textIn, wordIn } from "./xml.ts";

/** One of the file's modifiers, as a design would list it. */
export interface Listed {
  readonly element: Element;
  readonly side: "advantages" | "limitations";
  readonly name: string;
  /** What goes in its brackets. */
  readonly parts: readonly string[];
  /** By the file's own numbers. Undefined where Hero Designer works it out and stores none. */
  readonly value: number | undefined;
  /** The field of a design that has to bring it in. */
  readonly field?: string | undefined;
  /** The writer's words on it, such as an NND's defence. One of the writer's own has them in its name. */
  readonly comment?: string | undefined;
}

/** Hero Designer's IDs, where they are not the builder's names run together. */
const OUR_NAMES: Readonly<Record<string, string>> = {
  ENDRESERVEOREND: "Personal END Or Reserve",
  INCREASEDMAXRANGE: "Increased Range",
  LOS: "Line Of Sight",
  UOO: "Usable On Others",
  VARIABLESFX: "Variable Special Effects",
};

const ROLL = "Requires A Skill Roll";

export const commentOn = (element: Element) =>
  asName(textIn(element, "COMMENTS") || textIn(element, "INPUT")) || undefined;

const catalogue = [...advantages, ...limitations];

const signOf = (entry: Modifier) => (advantages.includes(entry) ? 1 : -1);

/** A modifier of the writer's own, at the file's value. */
export function asOwn(element: Element, name: string): Listed {
  const value = valueInFile(element);
  // Under one of the builder's names it would be taken for that modifier.
  const free = findEntry(catalogue, name) ? `${name} as in the file` : name;
  return {
    element,
    side: value > 0 ? "advantages" : "limitations",
    name: free,
    parts: [value === 0 ? "0" : withSign(value)],
    value,
  };
}

export function ownName(element: Element): string {
  const detail = commentOn(element) ?? textIn(element, "OPTION_ALIAS");
  return asLabel([labelOf(element, 100), detail].filter(Boolean).join(": "), 150) || "Modifier";
}

/** The 5th edition puts the penalty in an adder, and the 6th in the option. A fixed roll has none. */
function rollParts(element: Element, notes: string[]): string[] {
  const option = wordIn(element, "OPTIONID");
  const skills = ["ROLLALIAS", "ROLLALIAS2"].flatMap((alias) => textIn(element, alias) || []);
  const rolled = listed(skills) || textIn(element, "OPTION_ALIAS");
  if (!/magic|^skill roll|^basic/i.test(rolled) && rolled) notes.push(`Its roll (${rolled}) becomes a Magic roll.`);
  const [, per] = /1PER(5|20)$/.exec(option) ?? [];
  if (per) return [`per ${per}`];
  if (/^\d+$/.test(option)) return ["no penalty"];
  return option === "TWOROLLS" ? ["two rolls"] : [];
}

/** The inches over which an Explosion of each shape loses a die, before any more are bought. */
const FALL_OFF: Readonly<Record<string, number>> = { CONE: 2, LINE: 3 };

function explosionParts(element: Element): string[] {
  const shape = wordIn(element, "OPTIONID");
  const usual = own(FALL_OFF, shape);
  const extra = numberIn(element, "LEVELS") - (usual ?? 1);
  return [...(usual ? [shape.toLowerCase()] : []), ...(extra > 0 ? [repeated("extra inch of fall-off", extra)] : [])];
}

/** Each level of these is one more purchase. */
const BY_LEVEL = ["Armor Piercing", "Penetrating", "Hardened", "MegaScale", "Increased Range", "Difficult To Dispel"];

/** What brings an entry's usual form up to this worth: further steps where it has them, or else an option of the writer's own. */
function partsWorth(entry: Modifier, usual: Choice, worth: number, label: string): string[] {
  const more = worth - usual.value;
  const step = usual.name === PLAIN ? entry.choices.find(({ repeats }) => repeats) : undefined;
  if (more === 0) return [];
  if (step && more > 0 && more % step.value === 0) return [repeated(step.name, more / step.value)];
  return [`${label} ${withSign(more * signOf(entry))}`];
}

/** What the modifier's own option, levels and base cost come to. An option is known by its name, and never by its price. */
function formParts(entry: Modifier, element: Element, sixth: boolean, notes: string[]): string[] {
  if (entry.name === ROLL) return rollParts(element, notes);
  if (entry.name === "Explosion") return explosionParts(element);
  const [usual] = formsOf(entry);
  if (!usual) return [];
  const levels = numberIn(element, "LEVELS");
  if (BY_LEVEL.includes(entry.name) && levels > 0) {
    return partsWorth(entry, usual, levels * usual.value, `${levels} levels`);
  }
  const hasSize = entry.name === "Area Of Effect" && levels > 0;
  if (hasSize) notes.push(`The size of its ${entry.name} (${levels}) is not converted.`);
  else remarkOnLevels(element, notes);

  const named = formNamedBy(entry, element);
  if (named && named.name !== PLAIN) return [named.name];
  const option = named ? "" : optionOf(element);
  const stored = numberIn(element, "BASECOST") * signOf(entry);
  // A base cost of 0 is one that Hero Designer works out. One of the 6th edition with no option is priced again.
  const worth = stored > 0 && (option || !sixth) && takesOptions(entry) ? stored : usual.value;
  if (usual.name === PLAIN && worth === usual.value) return [];
  const what = option ? `no option ${quoted(option)}` : "no such value";
  const works = usual.name === PLAIN ? "" : ` works as ${quoted(usual.name)} and`;
  notes.push(`The builder has ${what} for ${entry.name}, so it${works} counts as ${signed(worth * signOf(entry))}.`);
  return partsWorth(entry, usual, worth, option || "as in the file");
}

/** Only a skill roll has its form in an adder. Elsewhere, an adder that bears a form's name is something more. */
function adderParts(entry: Modifier, element: Element, notes: string[]): string[] {
  const choices = entry.choices.filter(({ group }) => group !== "form" || entry.name === ROLL);
  const adders = childrenOf(element, "ADDER").flatMap((adder) => {
    const choice = choiceFor(choices, adder);
    if (choice) return partFor(choice, adder);
    if (takesOptions(entry)) return ownPart(adder, notes);
    notes.push(`${entry.name} takes no options here, so ${labelOf(adder)} is left out.`);
    return [];
  });
  const multipliers = childrenOf(element, "MODIFIER").flatMap((multiplier) => {
    const choice = choiceFor(choices, multiplier);
    if (!choice) notes.push(`The builder does not list ${labelOf(multiplier)} for ${entry.name}, so it is left out.`);
    return choice?.name ?? [];
  });
  return [...adders, ...multipliers];
}

function entryFor(element: Element): Modifier | undefined {
  const entry = findEntry(catalogue, own(OUR_NAMES, idOf(element)) ?? idOf(element));
  const namesake = findEntry(catalogue, textIn(element, "ALIAS"));
  return entry ?? (namesake && valueInFile(element) * signOf(namesake) >= 0 ? namesake : undefined);
}

export function readModifier(element: Element, sixth: boolean, notes: string[]): Listed {
  const entry = entryFor(element);
  if (!entry) {
    notes.push(
      `The builder does not list ${labelOf(element)}, so it keeps the file's ${signed(valueInFile(element))}.`,
    );
    remarkOnLevels(element, notes);
    return asOwn(element, ownName(element));
  }
  const parts = [...formParts(entry, element, sixth, notes), ...adderParts(entry, element, notes)];
  // The builder takes a Focus to be expendable unless it is told otherwise.
  const expendable = entry.choices.filter(({ group }) => group === "expendable").map(({ name }) => name);
  if (expendable.length > 0 && !parts.some((part) => findWord(expendable, part))) parts.push("not expendable");
  return {
    element,
    side: signOf(entry) > 0 ? "advantages" : "limitations",
    name: entry.name,
    parts,
    value: hasUnpricedLevels(element) ? undefined : Math.max(valueInFile(element), entry.floor ?? -Infinity),
    field: entry.field,
    comment: commentOn(element),
  };
}

/** The builder counts a name once, so a second modifier of one name is numbered. */
export function distinct(modifiers: readonly Listed[]): Listed[] {
  return modifiers.map((modifier, index) => {
    const earlier = modifiers.slice(0, index).filter(({ name }) => sameName(name, modifier.name)).length;
    return earlier === 0 ? modifier : asOwn(modifier.element, `${modifier.name} ${earlier + 1}`);
  });
}

/** A design's two lists. One that a field brings in is listed only for its options. */
export function listsOf(modifiers: readonly Listed[], byField: readonly Listed[]) {
  const written = (side: Listed["side"]) => {
    const shown = modifiers.filter((one) => one.side === side && (one.parts.length > 0 || !byField.includes(one)));
    return shown.length > 0 ? shown.map(({ name, parts }) => inBrackets(name, parts)) : undefined;
  };
  return { advantages: written("advantages"), limitations: written("limitations") };
}
