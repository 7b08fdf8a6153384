/** System files that are being written. They stay on this device, whichever campaign is open, until they are discarded. */
import { useSyncExternalStore } from "react";
import * as z from "zod";
import { stamp } from "../../../session/index.ts";

export const draftSchema = z.object({
  text: z.string(),
  /** The campaign's file that it began from, or last became. */
  base: z.string().optional(),
  /** Its last text with no mistake. */
  sound: z.string().optional(),
  /** When its writer last changed it, in ISO 8601. Without it, the text is a copy of what is kept elsewhere. */
  changedAt: z.string().optional(),
});

type Written = z.output<typeof draftSchema>;

export interface Draft extends Written {
  readonly id: string;
  /** The browser would not store it, so it lasts only as long as this page. */
  readonly isUnsaved?: boolean;
}

// Each has a key of its own, so that two tabs never write over each other's drafts.
const PREFIX = "system draft ";

/** The text is read again only when some tab has written. */
let known: readonly Draft[] | undefined;
const unsaved = new Map<string, Draft>();
const watchers = new Set<() => void>();

function changed(): void {
  known = undefined;
  for (const watcher of watchers) watcher();
}

addEventListener("storage", changed);
addEventListener("beforeunload", (event) => {
  if ([...unsaved.values()].some(({ changedAt }) => changedAt)) event.preventDefault();
});

/** A browser may refuse this storage, and what it holds may be damaged. */
function unlessRefused<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

export function drafts(): readonly Draft[] {
  known ??= [
    ...unsaved.values(),
    ...(unlessRefused(() => Object.keys(localStorage)) ?? []).flatMap((key) => {
      const id = key.slice(PREFIX.length);
      if (!key.startsWith(PREFIX) || unsaved.has(id)) return [];
      return unlessRefused(() => ({ ...draftSchema.parse(JSON.parse(localStorage.getItem(key) ?? "")), id })) ?? [];
    }),
  ].sort((a, b) => (b.changedAt ?? "").localeCompare(a.changedAt ?? ""));
  return known;
}

function watch(watcher: () => void) {
  watchers.add(watcher);
  return () => watchers.delete(watcher);
}

/** The last to be changed comes first. */
export const useDrafts = (): readonly Draft[] => useSyncExternalStore(watch, drafts);

export function changeDraft(id: string, changes: Partial<Written>): void {
  const written = draftSchema.safeParse({ ...drafts().find((draft) => draft.id === id), ...changes }).data;
  // Another tab has discarded it.
  if (!written) return;
  try {
    localStorage.setItem(PREFIX + id, JSON.stringify(written));
    unsaved.delete(id);
  } catch {
    unsaved.set(id, { ...written, id, isUnsaved: true });
  }
  changed();
}

export const writtenNow = (text: string): Written => ({ text, changedAt: new Date().toISOString() });

/** The id of the draft with this text, which is begun if there is none. No other draft is written over. */
export function openDraft(start: Written): string {
  const id = drafts().find(({ text }) => text === start.text)?.id ?? stamp().id;
  changeDraft(id, start);
  return id;
}

export function discardDraft(id: string): void {
  unsaved.delete(id);
  unlessRefused(() => localStorage.removeItem(PREFIX + id));
  changed();
}
