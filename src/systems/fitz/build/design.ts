/** How a spell, an item and a Reserve are written. */
import * as z from "zod";
import { effectsField, field } from "../../../kit/index.ts";
import { modifierList, readModifier } from "./modifiers.ts";
import { actionTime, chartTime } from "./numbers.ts";
import { powerField, readPower } from "./power.ts";

export const TRAPPINGS = ["concentration", "incantations", "gestures", "focus"] as const;

export const MOST_END_MULTIPLIER = 100;

export const endMultiplier = field.whole(1, MOST_END_MULTIPLIER);

export const AGAINST = ["pd", "ed", "mental", "power", "flash"] as const;

const NAMED = ["STR", "DEX", "CON", "BODY", "INT", "EGO", "PRE", "COM", "PD", "ED", "SPD", "REC", "END", "STUN"];

/** What a spell, a slot and an item all have: a power and its modifiers. */
const effectFields = {
  power: powerField
    .optional()
    .describe('The power and its adders, as in "Entangle 2d6 (extra DEF x2)" or your own "Life Support (10 points)"'),
  basePoints: field
    .whole(1, 10_000)
    .optional()
    .describe("The power's cost with its adders, if you would rather not have it worked out"),
  advantages: modifierList("advantages")
    .optional()
    .describe('Such as "Area Of Effect (radius; doubling x2)", or your own "Silent (+1/4)"'),
  limitations: modifierList("limitations")
    .optional()
    .describe(
      'Such as "No Range", a changed trapping like "Gestures (both hands)", or your own "Only at night (-1/2)"',
    ),
  against: z
    .enum(AGAINST)
    .optional()
    .describe("The defence that stops its damage, if not ED. For a defence power, the one that gets all its points"),
  affects: field.name
    .optional()
    .describe(
      'The characteristic that it adjusts ("STR to CON" for a Transfer), or the spell or power that it dispels',
    ),
  effects: effectsField(Object.fromEntries(NAMED.map((name) => [name, 10])))
    .optional()
    .describe("What it does to its targets, if not what follows from its power"),
  description: field.text.optional().describe("What it does"),
};

const maintained = z
  .boolean()
  .optional()
  .describe("It lasts for as long as END is paid each Phase; if left out, its power decides");

export const CHARGES_USED = { description: "Charges used since it was last restored", ...field.inPlay };

const slotSchema = z.strictObject({
  id: field.id,
  name: field.name.describe("The slot's name"),
  ...effectFields,
  endMultiplier: endMultiplier.optional().describe("Its own Increased END, in place of the spell's"),
  time: actionTime.optional().describe("Its own casting time, in place of the spell's"),
  charges: field.whole(1, 10_000).optional().describe("Its own Charges, in place of the spell's"),
  chargesUsed: field.count.optional().meta(CHARGES_USED),
  flexible: z.boolean().optional().describe("It can be cast at part strength, and costs twice as much"),
  maintained,
});

export const spellSchema = z.strictObject({
  id: field.id,
  name: field.name.describe("The spell's name"),
  ...effectFields,
  slots: field.namedList(slotSchema).optional().describe("The related effects of a Multipower, in place of one power"),
  multipowerReserve: field.whole(1, 10_000).optional().describe("A Multipower's reserve, if not just its largest slot"),
  time: actionTime.default("1 hour").describe('How long it takes to cast: "half Phase", "1 Turn", "20 minutes"'),
  endMultiplier: endMultiplier.default(1).describe("Increased END: how many times its base END a casting costs"),
  trappings: field
    .list(z.enum(TRAPPINGS))
    .default([...TRAPPINGS])
    .describe("The standard trappings that it needs"),
  focus: field.name.optional().describe("What its Focus is"),
  sideEffect: field.text.optional().describe("What a backlash does, if not the usual drain of Long Term END"),
  sideEffectDice: field.dice().optional().describe("The dice of that Side Effect"),
  bypassesDefenses: z.boolean().optional().describe("Defences do not count against its Side Effect"),
  assistants: field.whole(0, 1000).optional().describe("How many assistants it needs"),
  assistantKind: field.name.optional().describe("The kind of assistant, if not just anyone"),
  assistantsTrained: z.boolean().optional().describe("The assistants must be trained in magic"),
  ritual: field.whole(1, 256).optional().describe("How many casters it needs, the leader included"),
  stored: z.enum(["delayed", "trigger"]).optional().describe("It is prepared now and released later"),
  trigger: field.name.optional().describe("The physical act that sets it off"),
  releaseCostsEnd: z.boolean().optional().describe("Releasing it costs END too"),
  maintained,
  duration: field.lasting.optional().describe("The longest that it can be maintained"),
  charges: field.whole(1, 10_000).optional().describe("How many castings it has until its Charges are restored"),
  restoresEnd: field.dice().optional().describe("The dice of END that it gives back"),
  source: z.enum(["caster", "reserve", "either"]).optional().describe("Whose END it uses; the caster's if left out"),
  book: field.name.optional().describe("The book or scroll that holds it, which makes it Independent"),
  credit: field.name.optional().describe("Where the design comes from"),
});

export type Spell = z.output<typeof spellSchema>;
export type Slot = z.output<typeof slotSchema>;
export type Effect = Pick<Spell, keyof typeof effectFields>;

const lastsByNature = ({ power, advantages = [] }: Effect): boolean =>
  (power !== undefined && readPower(power).entry?.lasts === true) ||
  advantages.some((written) => ["Continuous", "Lingering"].includes(readModifier("advantages", written).name));

/** Every spell that lasts has to be kept up, whether or not its design says so. */
export function isMaintained(spell: Spell, slot?: Slot): boolean {
  const { maintained, duration } = spell;
  if (slot?.maintained !== undefined) return slot.maintained;
  if (duration !== undefined) return maintained === true || field.lastingWord(duration) !== "instant";
  return maintained ?? (lastsByNature(spell) || lastsByNature(slot ?? {}));
}

/** Each way to cast a spell: its slots, or the one way that needs none. */
export const slotsOf = ({ slots = [] }: Spell): readonly (Slot | undefined)[] =>
  slots.length > 0 ? slots : [undefined];

const objectFields = {
  name: field.name.describe("Its name"),
  look: field.text.optional().describe("What it looks like"),
  use: field.text.optional().describe("How it is used"),
  commandWords: field.text.optional().describe("Its command words and gestures"),
  obscure: z.boolean().optional().describe("No Knowledge roll can identify it"),
};

/** An item is Independent, and an OAF unless its limitations name another Focus. */
export const itemSchema = z.strictObject({
  ...objectFields,
  ...effectFields,
  spellLike: z
    .boolean()
    .default(true)
    .meta({ label: "Spell-like", description: "It works like a spell, as a wand does and a keen sword does not" }),
  charges: field.whole(1, 10_000).optional().describe("How many Charges it holds"),
  recharge: field.text.optional().describe("What someone must do to restore its Charges"),
  time: actionTime.optional().describe("How long it takes to use, if more than a half Phase"),
  duration: field.lasting.optional().describe("How long its effect lasts"),
  endMultiplier: endMultiplier.optional().describe("Increased END, if it costs END"),
});

export const reserveSchema = z.strictObject({
  ...objectFields,
  description: effectFields.description,
  limitations: effectFields.limitations,
  capacity: field.whole(1, 10_000).describe("The most END that it holds"),
  rec: field.whole(0, 1000).optional().describe("REC that was bought for it, which never works unaided"),
  transfer: field
    .parsedBy((dice) => readPower(`Transfer ${dice}`))
    .pipe(field.dice())
    .default("1d6")
    .describe('The dice of the Transfer that feeds it, such as "2d6" or "1d6+1"'),
  from: z
    .enum(["END", "STR", "DEX", "CON", "BODY", "INT", "EGO", "PRE", "COM", "PD", "ED", "SPD", "REC", "STUN"])
    .default("END")
    .describe("The characteristic that the Transfer takes"),
  willing: z.boolean().default(true).describe("The donor has to be willing"),
  fade: chartTime.default("1 Turn").describe('How often the charge fades by 5 character points, such as "1 week"'),
});

export type Item = z.output<typeof itemSchema>;
export type Reserve = z.output<typeof reserveSchema>;
