/** Hero Designer's options and adders: their names in the builder, and what the file says that they are worth. */

import { findWord, own, titled } from "../../../base/index.ts";
import { asName } from "../../../formats/index.ts";
import type { Choice, Entry } from "../build/entry.ts";
import { repeated } from "../build/entry.ts";
import { ACTIONS, signed, sum, TIME_CHART } from "../build/numbers.ts";
import { childrenOf, type Element, idOf, numberIn, textIn, wordIn } from "./xml.ts";

/** Hero Designer's IDs, where they are not the builder's words run together. An adder's may have its option after it. */
const OUR_WORDS: Readonly<Record<string, string>> = {
  ACTIVATE: "only to start",
  ACTIVATEONLY: "only to activate",
  ADDITIONALDEF: "extra DEF",
  ALWAYSOCCURS: "always",
  ANY: "any shape",
  BOTHHAND: "both hands",
  CANHEALLIMBS: "limbs",
  CHARANDSKILLROLL: "roll and skill penalty",
  CHARORSKILLROLL: "roll penalty",
  CLASS: "a class",
  CONTINUOUSCONCENTRATION: "throughout",
  DAMAGE: "point of damage",
  DECREASEDPERROLL: "PER penalty",
  DEFBONUS: "extra DEF",
  DIFFICULT: "difficult to replace",
  DOUBLEAREA: "doubling",
  EASY: "easy to replace",
  EVERYPHASE: "throughout",
  EXPIRE: "can expire",
  EXTREMELYDIFFICULT: "extremely difficult to replace",
  FINEMANIPULATION: "fine work",
  FIVE: "5 shots",
  HALF: "half DCV",
  HALFEND: "half",
  HEX: "one hex",
  INCREASEDMAX: "maximum raised by 2",
  INCREASETOTAL: "doubling",
  LIMITED: "limited group",
  LVL25NORMAL: "25%",
  LVL25RESISTANT: "25% resistant",
  LVL50NORMAL: "50%",
  LVL50RESISTANT: "50% resistant",
  LVL75NORMAL: "75%",
  LVL75RESISTANT: "75% resistant",
  MINUS1PER20: "per 20",
  MINUS1PER5: "per 5",
  MISFIRE: "can misfire",
  MOVEMENT: "inch of movement lost",
  NOAPPENALTY: "no penalty",
  NONSELECTIVETARGET: "nonselective",
  OBLIVIOUS: "unaware",
  PERROLL: "PER penalty to one sense",
  PERROLLGROUP: "PER penalty to a sense group",
  PRECOGNITION: "future",
  PREDEFINEDDAMAGE: "fixed damage",
  "RESET TURN": "resets in a Turn",
  RETROCOGNITION: "past",
  SELECTIVETARGET: "selective",
  SET: "fixed",
  SEVERE: "major",
  SIGHTGROUP: "targeting sense",
  SKILLVSSKILL: "opposed",
  TEMPERATURE: "temperature level",
  TEMPERATUREDECREASE: "temperature level",
  TEMPERATUREINCREASE: "temperature level",
  THREE: "3 shots",
  TWO: "2 shots",
  UAA: "as an attack",
  UBO: "by one other",
  VARIABLE: "changeable",
  VERYDIFFICULT: "very difficult to replace",
  ZERO: "0 DCV",
};

const OUR_ACTIONS: Readonly<Record<string, string>> = {
  PHASE: "delayed Phase",
  SEGMENT: "extra Segment",
  FULL: "full Phase",
  EXTRA: "extra Phase",
};

const COUNTS: Readonly<Record<string, number>> = { ONE: 1, FIVE: 5, SIX: 6, TWENTY: 20, TWENTYFIVE: 25 };

/** The time that an option names. Its ID is spelt in several ways (`HOUR`, `1HOUR`, `ONEDAY`), and its label can be retyped. */
export function timeOf(element: Element): string | undefined {
  const id = wordIn(element, "OPTIONID");
  const inFigures = id.replace(/^(TWENTYFIVE|TWENTY|ONE|FIVE|SIX)/, (count) => `${COUNTS[count]}`);
  const [label = ""] = textIn(element, "OPTION_ALIAS").split("(");
  const spellings = [own(OUR_ACTIONS, id) ?? inFigures, `1 ${id}`, label];
  return spellings.map((spelling) => findWord([...ACTIONS, ...TIME_CHART], spelling)).find(Boolean);
}

function choiceAmong(choices: readonly Choice[], words: readonly string[]): Choice | undefined {
  const spellings = words.flatMap((word) => [word, own(OUR_WORDS, word) ?? word]);
  return choices.find(({ name }) => findWord(spellings, name));
}

export const formsOf = ({ choices }: Entry): Choice[] => choices.filter(({ group }) => group === "form");

/** The form that an element's option names. */
export const formNamedBy = (entry: Entry, element: Element): Choice | undefined =>
  choiceAmong(formsOf(entry), [wordIn(element, "OPTIONID"), textIn(element, "OPTION_ALIAS"), timeOf(element) ?? ""]);

/** An adder that is not selected only groups others. */
const isSelected = (adder: Element): boolean => wordIn(adder, "SELECTED") !== "NO";

/** Which of these choices an adder or a multiplier is. */
export function choiceFor(choices: readonly Choice[], adder: Element): Choice | undefined {
  const [id, option] = [idOf(adder), wordIn(adder, "OPTIONID")];
  const words = [id, option, `${id} ${option}`, `${id} ${timeOf(adder)}`, textIn(adder, "ALIAS")];
  return isSelected(adder) ? choiceAmong(choices, words) : undefined;
}

/** How many times it is bought. `LEVELS` counts what it gives, and one purchase gives `LVLVAL` of that. */
export function purchasesOf(element: Element): number {
  const each = Math.max(numberIn(element, "LVLVAL"), 0) || (idOf(element) === "INCREASEDMAX" ? 2 : 1);
  return Math.ceil(numberIn(element, "LEVELS") / each);
}

export const partFor = ({ name, repeats }: Choice, adder: Element): string =>
  repeated(name, repeats ? purchasesOf(adder) : 1);

/** Halves go away from zero. */
const toQuarters = (value: number): number => (Math.sign(value) * Math.round(Math.abs(value) * 4)) / 4 || 0;

/** A modifier or an adder by the file's own numbers. Under a power an adder is in points, and otherwise a fraction. */
export function valueInFile(element: Element): number {
  const levels = purchasesOf(element) * Math.max(numberIn(element, "LVLCOST"), 0);
  const itself = isSelected(element) ? numberIn(element, "BASECOST") + levels : 0;
  const added = itself + sum(childrenOf(element, "ADDER").map(valueInFile));
  const multipliers = childrenOf(element, "MODIFIER").map(valueInFile);
  return toQuarters(multipliers.reduce((value, by) => (by < 0 ? value / (1 - by) : value * (1 + by)), added));
}

/** It has levels, whose price Hero Designer knows and does not store. */
export const hasUnpricedLevels = (element: Element): boolean =>
  numberIn(element, "LEVELS") > 0 && numberIn(element, "LVLCOST") <= 0;

/** Text that can stand in a design's brackets. */
export const asLabel = (text: string, most: number): string => asName(text.replace(/[();,]/g, " "), most);

export function labelOf(element: Element, most = 40): string {
  const id = idOf(element);
  const isCustom = id === "GENERIC_OBJECT" || id === element.tag;
  const usual = isCustom ? `Custom ${element.tag.toLowerCase()}` : titled(id.toLowerCase().replaceAll("_", " "));
  return asLabel(textIn(element, "ALIAS"), most) || asLabel(usual, most);
}

export const optionOf = (element: Element): string =>
  asLabel(textIn(element, "OPTION_ALIAS") || textIn(element, "OPTIONID").toLowerCase(), 40);

export const withSign = (value: number): string => `${value < 0 ? "-" : "+"}${Math.abs(value)}`;

export function remarkOnLevels(element: Element, notes: string[]): void {
  if (!hasUnpricedLevels(element)) return;
  notes.push(`The file has no price for the levels of ${labelOf(element)}, so they count as 0.`);
}

/** An adder that the builder does not list, as an option of the writer's own. */
export function ownPart(adder: Element, notes: string[]): string[] {
  const [label, value] = [labelOf(adder), valueInFile(adder)];
  remarkOnLevels(adder, notes);
  if (value === 0) {
    if (isSelected(adder)) notes.push(`The builder does not list ${label}, which costs nothing.`);
    return [];
  }
  notes.push(`The builder does not list ${label}, so it keeps the file's ${signed(value)}.`);
  return [`${label} ${withSign(value)}`];
}
