import { type ComponentType, lazy } from "react";

/** The host is out of reach before the app was kept for offline use, or another tab has changed to a new version. */
export class NotFetched extends Error {}

const loaders = new Set<() => Promise<unknown>>();

/**
 * A part of the app that is fetched when it is first asked for. It keeps its promise, as React's `use` needs.
 * @param ahead false for a large part that play may never need, which `fetchAhead` then leaves alone.
 */
export function onDemand<Part>(load: () => Promise<Part>, { ahead = true } = {}): () => Promise<Part> {
  if (ahead) loaders.add(load);
  let fetching: Promise<Part> | undefined;
  return () => {
    fetching ??= load().catch((cause) => {
      throw new NotFetched("a part of the app could not be fetched", { cause });
    });
    return fetching;
  };
}

/** A component that is fetched when it is first shown. `React.lazy` knows only default exports. */
export const lazily = <Props>(load: () => Promise<ComponentType<Props>>, options?: { ahead: boolean }) =>
  lazy(onDemand(async () => ({ default: await load() }), options));

/** Fetches every such part now, and those that they bring in turn. */
export async function fetchAhead(): Promise<void> {
  for (const load of loaders) await load();
}
