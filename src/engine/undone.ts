import type { Entry } from "./entry.ts";

/** The ids of the commands that stand undone, from a log given newest first. */
export function undoneIn(history: Iterable<Pick<Entry, "id" | "undoes" | "redoes">>): Set<string> {
  const reversed = new Set<string>();
  const undone = new Set<string>();
  for (const { id, undoes, redoes } of history) {
    const target = undoes ?? redoes;
    if (target === undefined) {
      if (reversed.has(id)) undone.add(id);
    } else if (!reversed.has(id)) reversed.add(target);
  }
  return undone;
}
