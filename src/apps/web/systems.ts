/** The systems and their screens, each fetched when a campaign or a screen first needs it. */
import { use } from "react";
import { createRegistry, type Engine, loadSystem, type Registered } from "../../engine/index.ts";
import { games } from "../../systems/games.ts";
import type { Library } from "../../text/index.ts";
import type { Editing } from "./editors/editing.ts";
import type { SystemParts } from "./sheet/parts.ts";
import { fetchAhead, onDemand } from "./shell/lazy.ts";
import { StillFetching } from "./storage/database.ts";

/** Not every campaign needs these, so `fetchAhead` leaves them alone. */
const ifNeeded = <Part>(load: () => Promise<Part>) => onDemand(load, { ahead: false });

/** By the name of the system's folder, which is its id. */
const bySystem = <Part>(files: Record<string, () => Promise<Part>>) =>
  new Map(Object.entries(files).map(([path, load]) => [path.split("/").at(-3), ifNeeded(load)]));

const partFiles = bySystem(import.meta.glob<SystemParts>("../../systems/*/screens/parts.ts", { import: "parts" }));
const editingFiles = bySystem(import.meta.glob<Editing>("../../systems/*/screens/editing.tsx", { import: "editing" }));

const parts = new Map<string, SystemParts>();

/** A system's parts come with its rules, so that no sheet has to wait for them. */
function withParts(game: Registered): Registered {
  const { id, name } = game;
  const fetchParts = partFiles.get(id);
  if (!fetchParts && !("load" in game)) return game;
  const load = ifNeeded(async () => {
    const [system, own = {}] = await Promise.all([loadSystem(game), fetchParts?.()]);
    parts.set(id, own);
    return system;
  });
  return { id, name, load };
}

const fetchReader = ifNeeded(async () => (await import("../../system-file/index.ts")).readSystemFile);

export const registry = createRegistry(games.map(withParts), fetchReader);

const textFiles = new Map(games.map((game) => [game.id, ifNeeded(async () => (await loadSystem(game)).texts?.())]));

export const fetchLibrary = async (systems: readonly string[]): Promise<Library> =>
  Object.fromEntries(await Promise.all(systems.map(async (id) => [id, await textFiles.get(id)?.()])));

export const partsFor = (system: string): SystemParts => parts.get(system) ?? {};

/** Fetches the texts and editors of these systems, and then every screen. */
export async function fetchAheadFor(systems: readonly string[]): Promise<void> {
  await Promise.all([fetchLibrary(systems), ...systems.map((id) => editingFiles.get(id)?.())]);
  await fetchAhead();
}

/**
 * The engine for a stored state and the work at hand, inside a transaction, which cannot wait for a fetch.
 * @throws {StillFetching} which has the database undo the transaction, wait, and run it again.
 */
export function engineOf(...work: unknown[]): Engine {
  const engine = registry.engineIfLoaded(work);
  if (engine) return engine;
  throw new StillFetching(registry.engineFor(work));
}

const engines = new Map<string, Promise<Engine>>();

/** The engine for some work. The screen is suspended until its systems have come. */
export function useEngine(...work: unknown[]): Engine {
  // `use` must be called on every render, and with the same promise.
  const key = registry.keyOf(work);
  const known = engines.get(key);
  if (known) return use(known);
  const [promise, value] = [registry.engineFor(work), registry.engineIfLoaded(work)];
  // React does not suspend for a promise that says that it is fulfilled.
  engines.set(key, value ? Object.assign(promise, { status: "fulfilled", value }) : promise);
  return use(promise);
}

/** A game that brings nothing of its own is still made and changed in plain forms. */
const PLAIN: Editing = {
  blank: {},
  steps: [],
  spell: { noun: "spell", summary: () => ({ facts: [] }) },
  lists: {},
};

export function useEditing(system: string): Editing {
  const fetchEditing = editingFiles.get(system);
  return fetchEditing ? use(fetchEditing()) : PLAIN;
}
