// Runs the built library and command line on the Nodes after the oldest that we support, side by side.
import { execFile } from "node:child_process";
import { readdirSync } from "node:fs";
import { delimiter, dirname } from "node:path";
import { promisify } from "node:util";
import { fromCondaForge } from "../scripts/programs.js";

const VERSIONS = [22, 24];

/** The manual's programs and command lines, and what only real processes can show. */
const TESTS = [
  "test/docs.test.ts",
  "src/apps/cli/docs.test.ts",
  "src/apps/cli/main.test.ts",
  "src/apps/cli/commands/serve.test.ts",
];

const plays = readdirSync("examples").filter((name) => name.endsWith(".yaml"));

async function check(node) {
  // The manual's lines find their Node on the PATH, and in a release each is a process of its own.
  const env = { ...process.env, PATH: dirname(node) + delimiter + process.env.PATH, TEST_RELEASE: "1" };
  const run = async (...args) => (await promisify(execFile)(node, args, { env, maxBuffer: Infinity })).stdout;
  const version = (await run("--version")).trim();
  try {
    for (const play of plays) await run("--throw-deprecation", "dist/cli/main.js", "run", `examples/${play}`);
    const report = await run("node_modules/vitest/vitest.mjs", "run", ...TESTS);
    console.log(`Node ${version} played ${plays.length} examples.${report}`);
  } catch ({ message, stdout }) {
    console.error(`Node ${version} failed. ${message}${stdout}`);
    process.exitCode = 1;
  }
}

const nodes = VERSIONS.map((version) => process.env[`NODE_${version}`] ?? fromCondaForge("node", `nodejs=${version}`));
await Promise.all(nodes.map(check));
