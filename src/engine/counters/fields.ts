/** Counters and buttons as a sheet gives them, and as they are stored. */
import * as z from "zod";
import { field, limits } from "../../base/index.ts";
import { effectsSchema } from "../effects/vocabulary.ts";
import { RECOVERIES } from "../time/recovery.ts";

/** What a formula may name depends on the actor, so each is checked against them and not here. */
const formula = field.parsedBy(() => undefined);

export const counterFields = {
  name: field.name.describe("What it counts, such as Luck"),
  max: z
    .union([formula, field.count])
    .meta({ short: true, label: "Maximum", description: "A number, or a formula in the sheet's own numbers" }),
  restores: z.enum(RECOVERIES).default("nothing").meta({ label: "Restored by", description: "What restores it" }),
  amount: field.count.min(1).optional().describe("How many come back each time; left out, 1 an hour or else all"),
};

export const buttonFields = {
  name: field.name.describe("What it is called, such as Second Wind"),
  dice: formula.optional().describe("What it rolls, such as 2d6+1"),
  meter: field.reference("counters").optional().describe("The counter or other meter that it spends"),
  cost: field.whole(-limits.count, limits.count).optional().describe("How much; 1 if left out, and below 0 gives back"),
  duration: formula.optional().describe("How long it lasts, such as 3 rounds or scene"),
  effects: effectsSchema.optional().describe("What it does to its targets"),
};

const counter = z.strictObject({
  id: field.id,
  ...counterFields,
  spent: field.count.optional().describe("How many are spent").meta(field.inPlay),
});

const button = z.strictObject({ id: field.id, ...buttonFields });

/** The lists that any sheet may have. */
export const ownLists = z.strictObject({
  counters: field.namedList(counter).optional().describe("Things to count, each with a maximum and what restores it"),
  buttons: field.namedList(button).optional().describe("Things to roll or do, each with a name, dice and a cost"),
});

/** A number of someone's own, which is spent and comes back. */
export type Counter = Readonly<z.output<typeof counter>>;
/** A roll or a deed of someone's own. */
export type Button = Readonly<z.output<typeof button>>;
