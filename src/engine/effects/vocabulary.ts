/** What a spell does, as data that any system and any user can write, and the same in words. */
import * as z from "zod";
import { capitalised, counted, either, field, listed, present, rolledLength } from "../../base/index.ts";
import { DiceError, formatDice, type NamedValues, parseDice } from "../../dice/index.ts";

/**
 * What a formula comes to with these values.
 * @throws {DiceError} unless that is a plain number.
 */
export function numberOf(formula: string | number, values: NamedValues): number {
  const expression = parseDice(String(formula), values);
  if (expression.kind !== "number") throw new DiceError(`expected a number, and "${formula}" has dice`);
  return expression.value;
}

/** @param samples are sets of values that each formula must work with. With none, formulas are taken as written. */
function schemasFor(samples: readonly NamedValues[]) {
  const checked = (read: (text: string, values: NamedValues) => unknown) =>
    field.parsedBy((text) => samples.map((values) => read(text, values)));
  const dice = z.union([checked(parseDice), z.int()]).meta({ short: true });
  const formula = z.union([checked(numberOf), z.int()]).meta({ short: true });
  const tags = field.list(field.name).optional();
  const flag = z.boolean().optional();

  const test = z.strictObject({
    is: tags.describe("It has one of these tags or conditions, such as undead"),
    isNot: tags.describe("It has none of these"),
    atMost: field.byName(formula).optional().describe("Each of these numbers of its own is at most so much"),
    over: field.byName(formula).optional().describe("Each of these is over so much"),
  });

  const result = z.strictObject({
    if: test.optional().describe("Only for a target like this"),
    on: z.enum(["failure", "success", "either"]).optional().describe("After which save; a failure if left out"),
    to: z.literal("caster").optional().describe("It happens to the caster, once, and not to each target"),
    damage: dice.optional().describe("Dice of damage, rolled once for all targets"),
    half: flag.describe("A target who saves takes half of the damage"),
    nonLethal: flag.describe("The damage knocks out and does not kill"),
    healing: dice.optional().describe("Dice of healing"),
    meters: field.byName(formula).optional().describe("What it adds to meters, such as System Strain"),
    dies: flag.describe("The target dies"),
    condition: field.name.optional().describe("What the target is while it lasts, such as blinded"),
    helpless: flag.describe("The target can do nothing while it lasts"),
    fragile: flag.describe("A hit ends it"),
    modifiers: field.byName(formula).optional().describe("What it adds to rolls and defences while it lasts"),
    duration: checked(rolledLength).optional().describe("How long this lasts, if not as long as the spell"),
    dispel: flag.describe("It ends the effects that are on the target"),
    ends: flag.describe("It ends this spell for the target"),
    special: field.name.optional().describe("One of the system's own results, by name"),
    dice: dice.optional().describe("Dice for that special result"),
  });

  const step = z.strictObject({
    attack: z
      .strictObject({ kind: field.name.optional(), modifier: formula.optional() })
      .optional()
      .describe("It must hit each target"),
    save: z
      .strictObject({
        kind: field.name.describe("Which save or contest"),
        modifier: formula.optional().describe("Added to the target's roll"),
        if: test.optional().describe("Only a target like this may save"),
      })
      .optional()
      .describe("Each target may resist"),
    results: field.list(result).optional().describe("What follows, in order"),
  });

  const effects = z.strictObject({
    targets: z
      .strictObject({
        most: formula.optional().describe("How many it takes"),
        if: test.optional().describe("What each must be"),
        self: z
          .enum(["default", "also", "never"])
          .optional()
          .describe("Whether the caster is its target when none is named, as well as those named, or never"),
        meantFor: z.enum(["allies", "foes"]).optional().describe("Whom to offer first, if its results do not show it"),
      })
      .optional()
      .describe("Its limits"),
    ...step.shape,
    eachRound: step.optional().describe("What happens to its targets each round while it lasts"),
    later: step.optional().describe("What its caster can set off while it lasts"),
    summons: z
      .strictObject({
        creature: field.byName(z.unknown()).describe("Its sheet"),
        numbers: field.byName(formula).optional().describe("The fields of that sheet that follow the caster"),
        most: formula.optional().describe("How many a caster may have at once"),
      })
      .optional()
      .describe("A creature that serves while it lasts"),
    leftToTheTable: field.text.optional().describe("What else it does, which the table has to play"),
  });
  return { test, result, step, effects };
}

const unchecked = schemasFor([]);

export const stepSchema = unchecked.step;
export const effectsSchema = unchecked.effects;

/** What a spell does. */
export type Effects = Readonly<z.output<typeof unchecked.effects>>;
/** What resists, and what follows: on casting, each round or later. */
export type EffectStep = Readonly<z.output<typeof unchecked.step>>;
/** One thing that a spell does to a target. */
export type EffectResult = Readonly<z.output<typeof unchecked.result>>;
/** What a target must be like. */
export type TargetTest = Readonly<z.output<typeof unchecked.test>>;

/**
 * The schema of a spell's `effects`.
 * @param samples give the values that its formulas may name, at their least and their most: `{ L: 1 }, { L: 10 }`.
 */
export const effectsField = (...samples: NamedValues[]): z.ZodType<Effects> =>
  schemasFor(samples.length > 0 ? samples : [{}]).effects.describe("What it does to its targets");

/** "+2" or "−1" */
export const signed = (value: number): string => (value < 0 ? `−${-value}` : `+${value}`);

export function testText({ is = [], isNot = [], atMost = {}, over = {} }: TargetTest, values: NamedValues): string {
  const bounds = (word: string, numbers: Readonly<Record<string, string | number>>) =>
    Object.entries(numbers).map(([name, formula]) => `${name} ${word} ${numberOf(formula, values)}`);
  const not = isNot.length > 0 && `not ${either(isNot)}`;
  return present([either(is), not, ...bounds("at most", atMost), ...bounds("over", over)]).join(", ");
}

function resultText(result: EffectResult, values: NamedValues, specials: (name: string) => string): string {
  const diceText = (dice: string | number) => formatDice(parseDice(String(dice), values));
  const amounts = Object.entries({ ...result.meters, ...result.modifiers });
  const parts = present([
    result.damage !== undefined && `${diceText(result.damage)} ${result.nonLethal ? "non-lethal " : ""}damage`,
    result.healing !== undefined && `heals ${diceText(result.healing)}`,
    result.dies && "death",
    result.condition,
    ...amounts.map(([name, formula]) => `${name} ${signed(numberOf(formula, values))}`),
    result.dispel && "dispels",
    result.ends && "ends it",
    result.special && present([specials(result.special), result.dice && diceText(result.dice)]).join(" "),
  ]);
  const length = result.duration === undefined ? undefined : rolledLength(result.duration, values);
  const isCastersState = result.to && result.condition !== undefined && parts.length === 1;
  return present([
    isCastersState && "the caster is",
    listed(parts),
    length !== "instant" &&
      length &&
      (typeof length === "string"
        ? `(${length.replace(/^(1 \p{L}+)s$/u, "$1")})`
        : `for ${formatDice(length.dice)} ${length.unit}`),
    result.to && !isCastersState && "to the caster",
    result.on === "success" && "on a save",
    result.if && `if ${testText(result.if, values)}`,
  ]).join(" ");
}

/** Said along with the save itself: "Mental save ends it". */
const FREED = "ends it on a save";

/** Short facts, with the caster's numbers worked in: ["5d8 damage", "Evasion save for half"]. */
export function effectFacts(effects: Effects, values: NamedValues = {}, specials = (name: string) => name): string[] {
  function stepFacts({ attack, save, results = [] }: EffectStep): string[] {
    const modifier = save?.modifier === undefined ? 0 : numberOf(save.modifier, values);
    const how = present([modifier !== 0 && `at ${signed(modifier)}`, results.some(({ half }) => half) && "for half"]);
    const texts = results.map((result) => resultText(result, values, specials));
    const frees = save && texts.includes(FREED);
    return present([
      attack && "must hit",
      ...texts.filter((text) => !(frees && text === FREED)),
      save && present([capitalised(save.kind), "save", ...how, frees && "ends it"]).join(" "),
    ]);
  }
  const { targets, eachRound, later, summons } = effects;
  const most = targets?.most === undefined ? 0 : numberOf(targets.most, values);
  return present([
    most > 1 && `up to ${counted(most, "target")}`,
    ...stepFacts(effects),
    eachRound && `each round: ${stepFacts(eachRound).join(", ")}`,
    later && `later: ${stepFacts(later).join(", ")}`,
    summons && `summons ${summons.creature.name}`,
  ]);
}
