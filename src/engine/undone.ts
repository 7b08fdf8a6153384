import type { Entry } from "./entry.ts";

/** Gives a test to put to each entry of a log in turn, newest first: whether it is a command that stands undone. */
export function watchForUndone(): (entry: Pick<Entry, "id" | "undoes" | "redoes">) => boolean {
  const reversed = new Set<string>();
  return ({ id, undoes, redoes }) => {
    const target = undoes ?? redoes;
    if (target === undefined) return reversed.has(id);
    if (!reversed.has(id)) reversed.add(target);
    return false;
  };
}
