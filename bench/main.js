/** Runs every comparison, or those named. Each other file here is one: its default export gives rows of `table.js`. */
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { cpus } from "node:os";
import { join } from "node:path";
import { table } from "./support/table.js";

const ONE = join(import.meta.dirname, "support/one.js");

// Without this, peers run their checks for development.
process.env.NODE_ENV = "production";

const known = readdirSync(import.meta.dirname).flatMap((file) => /^(?!main\.)(.+)\.js$/.exec(file)?.[1] ?? []);
const asked = process.argv.slice(2);
const unknown = asked.find((name) => !known.includes(name));
if (unknown !== undefined) {
  console.error(`error: there is no comparison "${unknown}"; expected ${known.join(", ")}`);
  process.exit(2);
}

const rows = [];
for (const name of asked.length > 0 ? asked : known) {
  console.error(`Measuring ${name}…`);
  // In a process of its own, so that none inherits the heap and the compiled code of another.
  const { status, stdout } = spawnSync(process.execPath, [ONE, name], { stdio: ["ignore", "pipe", "inherit"] });
  // One that fails has said why, and the others' rows are still worth having.
  if (status === 0) rows.push(...JSON.parse(stdout));
  else process.exitCode = 1;
}
console.log(`\nNode ${process.version} on ${cpus().length} × ${cpus()[0]?.model}\n\n${table(rows)}`);
