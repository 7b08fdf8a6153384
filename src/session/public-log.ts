import { reversed } from "../base/index.ts";
import { type Campaign, type Entry, type History, isBaseline, visibleEntry } from "../engine/index.ts";
import { changed } from "./catch-up.ts";

/**
 * The GM's log as players read it, newest first. It ends at the first baseline that it meets, since what stands before
 * an upgrade has no marks by which to keep its secrets.
 */
export function* publicLog(now: Campaign, history: History): Generator<Entry> {
  let after = now;
  for (const entry of history) {
    if (isBaseline(entry)) return;
    const before = changed(after, reversed(entry.changes));
    const seen = visibleEntry(before, entry, after, now);
    if (seen) yield seen;
    after = before;
  }
}
