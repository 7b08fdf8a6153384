/** Runs every comparison, or those named. Each other file here is one: its default export gives rows of `table.js`. */
import { readdirSync } from "node:fs";
import { cpus } from "node:os";
import { table } from "./support/table.js";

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
  const { default: compare } = await import(`./${name}.js`);
  rows.push(...(await compare()));
}
console.log(`\nNode ${process.version} on ${cpus().length} × ${cpus()[0]?.model}\n\n${table(rows)}`);
