/**
 * A patch says what an edit changes, and leaves the rest as it finds it. Fields merge, `null` removes, and a list
 * replaces a list. Fields laid over a list reach its entries by name or by `#id`. `+` appends, or inserts before
 * the entry that follows it: `spells: { Cure: { level: 2 }, "#7.2": null, "+": [Mend], "+Cure": [Glint] }`.
 */
import { isSame } from "./changes.ts";
import { BadInput, type Path } from "./errors.ts";
import { type Fields, isFields, isList, own } from "./json.ts";
import { findWord, foldName } from "./names.ts";

export function merged(value: unknown, patch: unknown, path: Path = []): unknown {
  if (!isFields(patch)) return patch;
  if (isList(value)) return mergedList(value, patch, path);
  const fields = new Map(Object.entries(isFields(value) ? value : {}));
  for (const [written, inner] of Object.entries(patch)) {
    const key = fields.has(written) ? written : (findWord([...fields.keys()], written) ?? written);
    if (inner === null) fields.delete(key);
    else fields.set(key, merged(fields.get(key), inner, [...path, key]));
  }
  return Object.fromEntries(fields);
}

/** An entry of a list is a name, or fields that may have one. */
export function nameOf(item: unknown): string | undefined {
  const name = isFields(item) ? item.name : item;
  return typeof name === "string" ? name : undefined;
}

const keyOf = (item: unknown) => (isFields(item) && typeof item.id === "string" ? `#${item.id}` : nameOf(item));

function mergedList(list: readonly unknown[], patch: Fields, path: Path): unknown[] {
  const items = [...list];
  const added = new Map<number, unknown[]>();
  const add = (index: number, more: readonly unknown[]) => added.set(index, [...(added.get(index) ?? []), ...more]);
  const positions = new Map<string, number>();
  list.forEach((item, index) => {
    for (const key of [foldName(nameOf(item) ?? ""), keyOf(item)]) {
      if (key && !positions.has(key)) positions.set(key, index);
    }
  });
  for (const [key, inner] of Object.entries(patch)) {
    const index = positions.get(key) ?? positions.get(foldName(key));
    if (index !== undefined) items[index] = inner === null ? undefined : merged(items[index], inner, [...path, key]);
    else if (key.startsWith("+") && isList(inner)) add(positions.get(key.slice(1)) ?? list.length, inner);
    else if (key.startsWith("#")) {
      if (inner !== null) throw new BadInput("what you changed has been removed in the meantime", path);
    } else if (inner === null) throw new BadInput(`there is no "${key}" to remove`, [...path, key]);
    else add(list.length, [merged({ name: key }, inner, [...path, key])]);
  }
  const all = [...items, undefined].flatMap((item, index) => [...(added.get(index) ?? []), item]);
  return all.filter((item) => item !== undefined);
}

/** The patch that turns one value into another. */
export function patchBetween(before: Fields, after: Fields): Fields {
  // Removals come first, since a key retyped in other capitals would be taken for the old one.
  const removed = Object.keys(before).filter((key) => own(after, key) === undefined);
  const changed = Object.entries(after).filter(([key, now]) => now !== undefined && !isSame(own(before, key), now));
  return Object.fromEntries([
    ...removed.map((key) => [key, null]),
    ...changed.map(([key, now]) => [key, patchFor(own(before, key), now)]),
  ]);
}

function patchFor(before: unknown, after: unknown): unknown {
  if (isFields(before) && isFields(after)) return patchBetween(before, after);
  if (!isList(before) || !isList(after)) return after;
  const [was, now] = [byKey(before), byKey(after)];
  if (Object.keys(was).length < before.length) return after;
  const added = new Map<string, unknown[]>();
  let next = "+";
  for (const item of after.toReversed()) {
    if (Object.hasOwn(was, keyOf(item) ?? "")) next = `+${keyOf(item)}`;
    else if (!added.get(next)?.unshift(item)) added.set(next, [item]);
  }
  const kept = Object.fromEntries(Object.entries(now).filter(([key]) => Object.hasOwn(was, key)));
  const patch = { ...patchBetween(was, kept), ...Object.fromEntries(added) };
  // A patch cannot say that entries change places.
  return isSame(merged(before, patch), after) ? patch : after;
}

const byKey = (list: readonly unknown[]): Fields =>
  Object.fromEntries(list.map((item) => [keyOf(item), item]).filter(([key]) => key !== undefined));

/** The entries of a list that an edit has changed, and that have gone from it since the edit was opened. */
export function lostEntries(
  opened: readonly unknown[],
  edited: readonly unknown[],
  now: readonly unknown[],
): unknown[] {
  const [after, present] = [byKey(edited), byKey(now)];
  return Object.entries(byKey(opened)).flatMap(([key, entry]) =>
    Object.hasOwn(after, key) && !Object.hasOwn(present, key) && !isSame(entry, after[key]) ? [entry] : [],
  );
}
