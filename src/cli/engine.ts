import { pathToFileURL } from "node:url";
import { createEngine, type Engine } from "../engine/engine.ts";
import { systems } from "../systems/index.ts";

/** The systems that Spellwright ships, and those in the plugins' files. */
export async function loadEngine(plugins: readonly string[]): Promise<Engine> {
  const all = [...systems];
  for (const file of plugins) all.push((await import(pathToFileURL(file).href)).default);
  return createEngine(all);
}
