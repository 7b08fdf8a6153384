import { reversed } from "../base/index.ts";
import { type Campaign, type Entry, isBaseline, visibleEntry } from "../engine/index.ts";
import { changed } from "./catch-up.ts";

/**
 * The end of the GM's log as players read it, oldest first. It begins after the last baseline, since what stands before
 * an upgrade has no marks by which to keep its secrets.
 */
export function publicLog(now: Campaign, log: readonly Entry[]): Entry[] {
  const visible: Entry[] = [];
  let after = now;
  for (const entry of log.toReversed()) {
    if (isBaseline(entry)) break;
    const before = changed(after, reversed(entry.changes));
    const seen = visibleEntry(before, entry, after, now);
    if (seen) visible.push(seen);
    after = before;
  }
  return visible.reverse();
}
