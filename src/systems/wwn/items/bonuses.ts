/** What items add to rolls and defences. */
import { type Actor, findWord, type Play, plus, present, signed, type Term } from "../../../kit/index.ts";
import { type Carrying, type Item, isBearer, itemsOf, withItems } from "./item.ts";
import { itemRules } from "./rules.ts";

/** What the bonus of magic armor adds to, which is the armor's own Armor Class and no other. */
export const WORN_ARMOR = "worn armor";

function bonusesFrom(actor: Actor, names: readonly string[]): { item: Item; value: number }[] {
  if (!isBearer(actor) || !actor.sheet.items) return [];
  const worn = itemsOf(actor.sheet).filter(({ stowed, kind }) => !stowed && kind !== "potion" && kind !== "scroll");
  const [armor] = worn.filter(({ kind }) => kind === "armor").toSorted((a, b) => (b.bonus ?? 0) - (a.bonus ?? 0));
  return present([
    names.includes(WORN_ARMOR) && armor?.bonus && { item: armor, value: armor.bonus },
    ...worn.flatMap((item) =>
      Object.entries(item.modifiers ?? {}).map(([key, value]) => findWord(names, key) && { item, value }),
    ),
  ]);
}

/** What the items that are worn or in hand add to a roll or a defence that goes by any of these names. */
export const itemBonuses = (actor: Actor, names: readonly string[]): Term[] =>
  bonusesFrom(actor, names).map(({ item, value }) => plus(value, `for ${item.name}`, itemRules.items));

/** The actor without what is unidentified. Players read a roll's dice and its target, so those come from this. */
export function asKnown<Sheet extends Carrying>(actor: Actor<Sheet>): Actor<Sheet> {
  const known = itemsOf(actor.sheet).filter(({ unidentified }) => !unidentified);
  return known.length === itemsOf(actor.sheet).length ? actor : withItems(actor, known);
}

/** What unidentified items add besides, of which only the GM is told. */
export function unknownBonus(actor: Actor, names: readonly string[], to: string, play: Play): number {
  const unknown = bonusesFrom(actor, names).filter(({ item }) => item.unidentified);
  for (const { item, value } of unknown)
    play.tellTheGm(itemRules.items, `Unknown to the players, ${item.name} gives ${signed(value)} to ${to}.`);
  return unknown.reduce((sum, { value }) => sum + value, 0);
}
