import { byText, foldWord, isFields, isList } from "../base/index.ts";
import type { SystemFileReader } from "./carried.ts";
import { createEngine, type Engine } from "./engine.ts";
import type { System } from "./rules/system.ts";

/** A system that is loaded only when something names it. The ids of its rules, rulings and tables begin with its own. */
interface LazySystem extends Pick<System, "id" | "name"> {
  load(): Promise<System>;
}

/** An entry in a list of systems. A plain `System` is in every engine that is built from the list. */
export type Registered = System | LazySystem;

export const loadSystem = async (game: Registered): Promise<System> => ("load" in game ? game.load() : game);

/**
 * Builds each campaign's engine. `work` is what the engine will be given: a stored campaign of any format, commands,
 * log entries, or just `{ system: id }`. The same systems always give the same engine. Work that holds a system file,
 * or just `{ systemFiles: {} }`, loads the reader of such files, and every engine has it from then on.
 */
export interface Registry {
  /** Work that names every system. */
  readonly all: unknown;
  /** The ids of the systems that the work names. */
  idsIn(...work: unknown[]): string[];
  /** It is the same for any two pieces of work that need the same things loaded. */
  keyOf(...work: unknown[]): string;
  /** Loads the systems that the work names, and no others. */
  engineFor(...work: unknown[]): Promise<Engine>;
  /** The same for code that cannot wait, or nothing if one of the systems has yet to be loaded. */
  engineIfLoaded(...work: unknown[]): Engine | undefined;
}

export function createRegistry(games: readonly Registered[], loadReader?: () => Promise<SystemFileReader>): Registry {
  const taken = games.flatMap((game) => ("load" in game ? game.id : []));
  let readSystemFile: SystemFileReader | undefined;
  const loaded = new Map<Registered, System>(games.flatMap((game) => ("load" in game ? [] : [[game, game]])));
  const engines = new Map<string, Engine>();

  function needsOf(work: unknown) {
    const { names, hasFiles } = namesIn(work);
    const folded = [...names].map(foldWord);
    const ids = games.flatMap(({ id }) => (folded.some((name) => name.startsWith(foldWord(id))) ? id : []));
    const needed = games.filter((game) => !("load" in game) || ids.includes(game.id));
    return { ids, needed, hasFiles, lacksReader: hasFiles && loadReader && !readSystemFile };
  }

  function engineOf(needed: readonly Registered[]): Engine {
    const key = [readSystemFile !== undefined, ...needed.map(({ id }) => id)].join();
    const systems = needed.flatMap((game) => loaded.get(game) ?? []);
    const engine = engines.get(key) ?? createEngine(systems, { readSystemFile, taken });
    engines.set(key, engine);
    return engine;
  }

  return {
    all: games.map(({ id }) => ({ system: id })),
    idsIn: (...work) => needsOf(work).ids,
    keyOf(...work) {
      const { ids, hasFiles } = needsOf(work);
      return [hasFiles, ...ids].join();
    },
    async engineFor(...work) {
      const { needed, lacksReader } = needsOf(work);
      const [reader] = await Promise.all([
        lacksReader ? loadReader?.() : undefined,
        ...needed.map(async (game) => loaded.set(game, loaded.get(game) ?? (await loadSystem(game)))),
      ]);
      readSystemFile ??= reader;
      return engineOf(needed);
    },
    engineIfLoaded(...work) {
      const { needed, lacksReader } = needsOf(work);
      return !lacksReader && needed.every((game) => loaded.has(game)) ? engineOf(needed) : undefined;
    },
  };
}

/** The keys of these are systems' ids, or begin with them. */
const BY_SYSTEM = new Set(["rulings", "tables", "catalogue", "waivers"]);

/** A long list has the same few keys in every item. */
const foldedKey = byText(foldWord);

/** Every `system`, and every id of a house rule or a catalogue. Nothing is checked yet, so any shape will do. */
function namesIn(work: unknown) {
  const names = new Set<string>();
  let hasFiles = false;
  const parts = [work];
  for (const part of parts) {
    // As in the path of a change.
    hasFiles ||= part === "systemFiles";
    if (isList(part)) for (const item of part) parts.push(item);
    if (!isFields(part)) continue;
    for (const key in part) {
      const value = part[key];
      hasFiles ||=
        (key === "systemFiles" && value !== undefined) || (key === "do" && foldWord(String(value)) === "storesystem");
      // A sheet file may write `System`.
      if (typeof value === "string" && foldedKey(key) === "system") names.add(value);
      else if (BY_SYSTEM.has(key) && isFields(value)) for (const id of Object.keys(value)) names.add(id);
      else if (typeof value === "object" && key !== "sheet") parts.push(value);
    }
  }
  return { names, hasFiles };
}
