/**
 * A campaign's state is stored as keyed parts, so that a command writes only what it changed: each field of the
 * table, each actor, each departed caster, each house table, each system file and each page of a catalogue.
 */
import { isFields, isList, isSame, type Path, valueAt } from "../base/index.ts";

/** The key is a path in the state, as JSON. In a write, a part with no value is removed. */
export type Part = readonly [key: string, value: unknown];

/** The containers whose members are parts. Such a container's own part holds only its keys. */
const SPLIT = /^(|actors|departed|table|table\/tables|table\/systemFiles|table\/catalogue)$/;

const isSplit = (path: Path) => SPLIT.test(path.join("/"));

/** A catalogue's own part holds its number of pages. */
const isCatalogue = (path: Path) => isSame(path.slice(0, -1), ["table", "catalogue"]);

/** Entries to a page: few enough that an edit writes little, and enough that 50,000 are not read a row at a time. */
const PAGE = 200;

const keyOf = (path: Path) => JSON.stringify(path);

const keysOf = (container: unknown) =>
  isFields(container) ? Object.keys(container).filter((key) => container[key] !== undefined) : undefined;

function pagesOf(list: unknown): unknown[][] | undefined {
  if (!isList(list)) return undefined;
  return Array.from({ length: Math.ceil(list.length / PAGE) }, (_, page) => list.slice(page * PAGE, (page + 1) * PAGE));
}

const written = (before: unknown, after: unknown, path: Path): Part[] =>
  isSame(before, after) ? [] : [[keyOf(path), after]];

/** The writes that lead from one state to another. With no `before`, they are all of its parts. */
export function partsChanged(before: unknown, after: unknown, path: Path = []): Part[] {
  if (before === after) return [];
  if (isCatalogue(path)) {
    const [was, now] = [pagesOf(before), pagesOf(after)];
    const pages = Array.from({ length: Math.max(was?.length ?? 0, now?.length ?? 0) }, (_, page) =>
      written(was?.[page], now?.[page], [...path, page]),
    );
    return [...written(was?.length, now?.length, path), ...pages.flat()];
  }
  if (!isSplit(path)) return written(before, after, path);
  const [was, now] = [keysOf(before), keysOf(after)];
  const members = [...new Set([...(was ?? []), ...(now ?? [])])].flatMap((key) =>
    partsChanged(valueAt(before, [key]), valueAt(after, [key]), [...path, key]),
  );
  return [...written(was, now, path), ...members];
}

/** The key of the one part that holds a whole state, as a store keeps one from format 1 until it is upgraded. */
export const WHOLE = keyOf([]);

/** The state that some parts make up, or what it has at a path. Nothing is checked, and a missing part leaves a gap. */
export function stateOf(parts: Iterable<Part>, within: Path = []): unknown {
  const byKey = new Map(parts);
  function at(path: Path): unknown {
    const part = byKey.get(keyOf(path));
    if (isCatalogue(path) && typeof part === "number" && part <= byKey.size) {
      const pages = Array.from({ length: part }, (_, page) => at([...path, page]));
      return pages.every(isList) ? pages.flat() : undefined;
    }
    if (!isSplit(path) || !isList(part)) return part;
    return Object.fromEntries(part.map((key) => [key, at([...path, String(key)])]));
  }
  return at(within);
}
