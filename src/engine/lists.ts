import { type Named, sameName } from "./names.ts";

export const excluding = <Item extends Named>(items: readonly Item[], name: string): Item[] =>
  items.filter((item) => !sameName(item.name, name));

/** The list with this in the place of its namesake, or else at the end. */
export function including<Item extends Named>(items: readonly Item[], item: Item): Item[] {
  const index = items.findIndex(({ name }) => sameName(name, item.name));
  return index < 0 ? [...items, item] : items.with(index, item);
}

export const namesOf = (items: readonly Named[]): string[] => items.map(({ name }) => name);

/** The items that apply, from a list written as `applies && item`. */
export const present = <Item>(items: readonly (Item | false | undefined | null | "" | 0)[]): Item[] =>
  items.flatMap((item) => (item ? [item] : []));
