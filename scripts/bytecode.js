// Plays the commonest commands on the built command line, and keeps their bytecode: see src/apps/cli/code-cache.ts.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";

const require = createRequire(import.meta.url);
const { load, record } = require("../dist/cli/code-cache.js");

const COMMANDS = [["sheet"], ["sheet", "Sefa"], ["cast", "Bertoz", "Cure"], ["cast", "Mira", "Scorch"], ["undo"]];

async function play(words) {
  process.argv.splice(2, Infinity, ...words);
  delete require.cache[require.resolve("../dist/cli/start.js")];
  setImmediate(() => load("./start.js"));
  await once(process, "beforeExit");
  if (process.exitCode !== 0) throw new Error(`spellwright ${words.join(" ")} failed`);
}

// The builder's own plugins have no part in this.
delete process.env.SPELLWRIGHT_PLUGINS;

const data = mkdtempSync(join(tmpdir(), "spellwright-"));
try {
  // In a process of its own, since whatever runs here is read at every start.
  execFileSync(process.execPath, ["dist/cli/main.js", "--data", data, "new", "Example", "--example"]);

  await record(async () => {
    for (const words of COMMANDS) await play(["--data", data, ...words]);
  });
} finally {
  rmSync(data, { recursive: true });
}
