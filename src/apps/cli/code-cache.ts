/**
 * Loads the built program with the bytecode that the build kept of a run, which saves compiling it at every start.
 * V8 ignores bytecode from another version of itself. Node 22's `module.enableCompileCache` can replace this file.
 */
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire, Module } from "node:module";
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { Script } from "node:vm";

const nodeRequire = createRequire(import.meta.url);

/** What has been loaded, while the build records. */
let recorded: Map<string, Script> | undefined;

const cacheOf = (file: string) => `${file}.bytecode`;

/** `require`, for the files beside this one. */
export function load(id: string): unknown {
  if (!id.startsWith("./")) return nodeRequire(id);
  const file = fileURLToPath(new URL(id, import.meta.url));
  const loaded = nodeRequire.cache[file];
  if (loaded) return loaded.exports;
  // The rarer files are left to Node's own loader, without which none could import a plugin.
  if (!recorded && !existsSync(cacheOf(file))) return nodeRequire(file);
  const [source, cachedData] = [readFileSync(file, "utf8"), recorded ? undefined : readFileSync(cacheOf(file))];
  const wrapped = `(function (exports, require, module, __filename, __dirname) {${source}\n})`;
  const script = new Script(wrapped, { filename: file, cachedData });
  const module = new Module(file);
  recorded?.set(file, script);
  nodeRequire.cache[file] = module;
  script.runInThisContext()(module.exports, load, module, file, dirname(file));
  module.loaded = true;
  return module.exports;
}

/** Keeps the bytecode of every function that `work` loads and runs. */
export async function record(work: () => Promise<void>): Promise<void> {
  recorded = new Map();
  await work();
  for (const [file, script] of recorded) writeFileSync(cacheOf(file), script.createCachedData());
}
