import * as z from "zod";
import type { Path } from "./errors.ts";
import { isFields, isList, own } from "./json.ts";

/**
 * One value that differs between two states. Changes are applied in order. In a list, a path picks an entry by its
 * id, or else by its position. One that ends at a position with no `before` inserts, and with no `after` removes.
 */
export interface Change {
  readonly path: Path;
  readonly before?: unknown;
  readonly after?: unknown;
}

export const pathSchema = z.array(z.union([z.string(), z.number()])).readonly();

export const changeSchema = z.strictObject({
  path: pathSchema,
  before: z.unknown().optional(),
  after: z.unknown().optional(),
});

type Step = Path[number];

const idIn = (item: unknown) => (isFields(item) && typeof item.id === "string" ? item.id : undefined);

/** The step that leads to each item of a list: its id if they all have their own, or else its position. */
export function stepsIn(list: readonly unknown[]): Step[] {
  const ids = list.map(idIn).filter((id) => id !== undefined);
  return ids.length === list.length && new Set(ids).size === list.length ? ids : list.map((_, index) => index);
}

const positions = new WeakMap<readonly unknown[], Map<string | undefined, number>>();

/** The lists that have been changed in place since they were last indexed. */
const shifted = new WeakSet<readonly unknown[]>();

function positionIn(list: readonly unknown[], step: Step): number {
  if (typeof step === "number") return step;
  const indexed = positions.get(list);
  const known = indexed?.get(step) ?? -1;
  if (indexed && (!shifted.has(list) || idIn(list[known]) === step)) return known;
  shifted.delete(list);
  const index = new Map(list.map((item, position) => [idIn(item), position]));
  positions.set(list, index);
  return index.get(step) ?? -1;
}

function valueIn(part: unknown, step: Step): unknown {
  if (isList(part)) return part[positionIn(part, step)];
  return isFields(part) ? own(part, String(step)) : undefined;
}

export const valueAt = (state: unknown, path: Path): unknown => path.reduce(valueIn, state);

/** What differs. Parts that are the same object are skipped, so the cost follows the size of the difference. */
export function changesBetween(before: unknown, after: unknown): Change[] {
  const changes: Change[] = [];
  if (before !== after) compare(before, after, [], changes);
  return changes;
}

/** Whether two JSON values are equal throughout. */
export function isSame(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (isList(a) && isList(b)) return a.length === b.length && a.every((item, index) => isSame(item, b[index]));
  if (!isFields(a) || !isFields(b)) return false;
  for (const key in a) if (!isSame(a[key], own(b, key))) return false;
  for (const key in b) if (b[key] !== undefined && !Object.hasOwn(a, key)) return false;
  return true;
}

/** `path` grows and shrinks during the walk, so each change takes a copy. */
function compare(before: unknown, after: unknown, path: Step[], changes: Change[]): void {
  if (isFields(before) && isFields(after)) {
    for (const key in after) {
      const value = after[key];
      // Nearly all are the same, and this way of asking is the quicker.
      const earlier = value === before[key] ? value : own(before, key);
      if (earlier === value) continue;
      path.push(key);
      compare(earlier, value, path, changes);
      path.pop();
    }
    for (const key in before) {
      const value = before[key];
      if (value === undefined || value === after[key] || Object.hasOwn(after, key)) continue;
      changes.push({ path: [...path, key], before: value });
    }
  } else if (isList(before) && isList(after)) compareLists(before, after, path, changes);
  else if (before === undefined) changes.push({ path: [...path], after });
  else changes.push(after === undefined ? { path: [...path], before } : { path: [...path], before, after });
}

function compareLists(before: readonly unknown[], after: readonly unknown[], path: Step[], changes: Change[]): void {
  const origins = originsOf(before, after);
  const kept = new Set(origins);
  for (let index = before.length - 1; index >= 0; index--) {
    if (!kept.has(index)) changes.push({ path: [...path, index], before: before[index] });
  }
  origins.forEach((origin, index) => {
    if (origin === undefined) changes.push({ path: [...path, index], after: after[index] });
  });
  let steps: Step[] | undefined;
  origins.forEach((origin, index) => {
    if (origin === undefined || before[origin] === after[index]) return;
    steps ??= stepsIn(after);
    compare(before[origin], after[index], [...path, steps[index] ?? index], changes);
  });
}

/** Where each item stood before. One that is new, or has moved ahead of another, has no origin. */
function originsOf(before: readonly unknown[], after: readonly unknown[]): (number | undefined)[] {
  const isInPlace = (item: unknown, index: number) => idIn(item) === idIn(before[index]);
  if (before.length === after.length && after.every(isInPlace)) return [...after.keys()];
  const keyOf = (item: unknown) => idIn(item) ?? (isFields(item) && item.name ? item.name : JSON.stringify(item));
  const waiting = new Map<unknown, number[]>();
  for (let index = before.length - 1; index >= 0; index--) {
    const key = keyOf(before[index]);
    if (!waiting.get(key)?.push(index)) waiting.set(key, [index]);
  }
  let last = -1;
  return after.map((item) => {
    const origin = waiting.get(keyOf(item))?.pop();
    if (origin === undefined || origin < last) return undefined;
    last = origin;
    return origin;
  });
}

export const reversed = (changes: readonly Change[]): Change[] =>
  changes.toReversed().map(({ path, before, after }) => ({
    path,
    ...(after !== undefined && { before: after }),
    ...(before !== undefined && { after: before }),
  }));

/** Applies changes one by one, and copies each list or object only the first time that one reaches it. */
function applier() {
  const lists = new Map<unknown, unknown[]>();
  const objects = new Map<unknown, Record<string, unknown>>();
  return function apply(value: unknown, change: Change, depth = 0): unknown {
    const { path, before, after } = change;
    const step = path[depth];
    if (before === undefined && after === undefined) return value;
    if (step === undefined) return after;
    const isLast = depth === path.length - 1;
    if (isList(value)) {
      const list = lists.get(value) ?? [...value];
      lists.set(list, list);
      const index = positionIn(list, step);
      if (index < 0 || index > list.length) return list;
      if (isLast && before === undefined) list.splice(index, 0, after);
      else if (isLast && after === undefined) list.splice(index, 1);
      else list[index] = apply(list[index], change, depth + 1);
      shifted.add(list);
      return list;
    }
    const fields: Record<string, unknown> = objects.get(value) ?? { ...(isFields(value) && value) };
    objects.set(fields, fields);
    const inner = apply(own(fields, String(step)), change, depth + 1);
    if (inner === undefined) delete fields[step];
    // Assigning to `__proto__` would set the prototype.
    else Object.defineProperty(fields, step, { value: inner, enumerable: true, writable: true, configurable: true });
    return fields;
  };
}

/** A log may come from a file, so the result is unknown until it has been checked. */
export function withChanges(state: unknown, changes: readonly Change[]): unknown {
  if (changes.length === 0) return state;
  const apply = applier();
  return changes.reduce((next, change) => apply(next, change), state);
}

/** A value with changes that are known to keep its type, such as one text in the place of another. */
export function amended<Value>(value: Value, changes: readonly Change[]): Value;
export function amended(value: unknown, changes: readonly Change[]): unknown {
  return withChanges(value, changes);
}

/** The first change whose `before` is not what the state holds by then. */
export function firstMisfit(state: unknown, changes: readonly Change[]): Change | undefined {
  const apply = applier();
  let next = state;
  return changes.find((change) => {
    const { path, before } = change;
    const list = valueAt(next, path.slice(0, -1));
    const inserts = before === undefined && isList(list) && Number(path.at(-1)) <= list.length;
    if (!inserts && !isSame(valueAt(next, path), before)) return true;
    next = apply(next, change);
    return false;
  });
}
