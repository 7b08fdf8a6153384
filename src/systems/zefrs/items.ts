import * as z from "zod";
import {
  action,
  catalogue,
  effectFacts,
  field,
  findNamed,
  including,
  inventory,
  plus,
  present,
  type RuleContext,
  refusal,
  type Term,
  withSheet,
} from "../../kit/index.ts";
import { asCast, OUTCOMES, onThese, rollsAgainst, takeHold, workMagic } from "./casting.ts";
import { deepenObsession, offerTemptation } from "./obsession.ts";
import { rules } from "./rules.ts";
import { type Item, itemSchema, type Magician, type Sheet } from "./sheet.ts";
import { aim, resists, type Target, targetsOf } from "./targets.ts";

const itemRating = ({ name, rating = 0 }: Item): Term => plus(rating, name, rules.resistance);

const needsCheck = ({ rating }: Item, targets: readonly Target[]) => rating !== undefined || targets.some(resists);

export const itemFacts = (item: Item, targets: readonly Target[], table: RuleContext): string[] =>
  present([
    item.rating !== undefined && `rating ${item.rating}`,
    ...(needsCheck(item, targets) ? rollsAgainst(itemRating(item), targets, table) : ["no check"]),
    ...effectFacts(item.effects ?? {}, { rating: itemRating(item).value }),
    item.obsession > 0 && `Obsession +${item.obsession}`,
  ]);

const item = field.name.describe("The magical item");

const carried = inventory<Sheet, Item>({
  rule: rules.obsession,
  items: (sheet) => sheet.items,
  withItems: (caster, items) => withSheet(caster, { items }),
});

export const itembook = catalogue({
  system: "zefrs",
  list: "items",
  nouns: ["item", "items"],
  spell: itemSchema,
  spells: [],
});

export const gainItem = action({
  copies: { field: "item", from: itembook },
  label: "Gain an item",
  summary: "Put a magical item on the sheet.",
  gm: true,
  input: z.strictObject({ item, ...itemSchema.omit({ id: true, name: true }).shape }),
  example: { item: "Serpent Ring", rating: 4, obsession: 1 },
  anyTime: true,
  refusals: ({ name, sheet }: Magician, input) => [
    findNamed(sheet.items, input.item) &&
      refusal(
        rules.obsession,
        `${name} already has ${input.item}. Give this one another name, or overrule this to replace that.`,
      ),
  ],
  preview: ({ sheet }, { item, rating }) => ({
    deed: `gain ${item}${rating === undefined ? "" : ` (rating ${rating})`}`,
    givesUp: findNamed(sheet.items, item) ? [`the ${item} that they have now`] : [],
  }),
  perform(caster, { item: name, ...details }, play) {
    play.tell(rules.obsession, `${caster.name} gains ${name}.`);
    offerTemptation(caster, name, play);
    return withSheet(caster, { items: including(caster.sheet.items, { name, ...details }) });
  },
});

export const useItem = action({
  label: "Use an item",
  summary: "Work an item's magic, at any cost in Obsession.",
  input: z.strictObject({ item, ...aim.shape }),
  example: { item: "Whispering Skull" },
  outcomes: OUTCOMES,
  choices: carried.choices,
  refusals(caster, input, table) {
    const used = carried.find(caster, input.item);
    return table.targetRefusals(caster, asCast(used, itemRating(used), targetsOf(caster, input, table)));
  },
  preview(caster, input, table) {
    const [used, targets] = [carried.find(caster, input.item), targetsOf(caster, input, table)];
    return { deed: `use ${used.name}${onThese(targets)}`, facts: itemFacts(used, targets, table) };
  },
  perform(given, input, play) {
    const used = carried.find(given, input.item);
    const targets = targetsOf(given, input, play);
    play.tell(rules.obsession, `${given.name} uses ${used.name}.`);
    const caster = deepenObsession(given, used.obsession, used.name, play);
    if (needsCheck(used, targets)) return workMagic(caster, used, itemRating(used), targets, play).caster;
    play.conclude(caster, "cast");
    return takeHold(caster, used, itemRating(used), targets, play);
  },
});

export const handOver = action({
  label: "Hand over an item",
  summary: "Pass a magical item to another magician. The Obsession that it brought stays.",
  input: z.strictObject({ item, to: field.caster.describe("Who gets it") }),
  example: { item: "Whispering Skull", to: "Brenna" },
  anyTime: true,
  choices: carried.choices,
  refusals: (caster: Magician, { item, to }, table) => [
    carried.nameTaken(table.fellow(caster, to, ["to"]), carried.find(caster, item)),
  ],
  preview: (_, { item, to }) => ({ deed: `hand ${item} to ${to}` }),
  perform(caster, { item, to }, play) {
    const [given, holder] = [carried.find(caster, item), play.fellow(caster, to, ["to"])];
    play.tell(rules.obsession, `${caster.name} hands ${given.name} to ${holder.name}.`);
    offerTemptation(holder, given.name, play);
    carried.receive(holder, given, play);
    return carried.without(caster, given);
  },
});

export const loseItem = carried.losing({
  summary: "Take a magical item off the sheet. The Obsession that it brought stays.",
  example: { item: "Whispering Skull" },
  told: (caster, { name }) => `${caster.name} no longer has ${name}.`,
});
