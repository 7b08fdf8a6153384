// Builds dist/. With --if-stale, not if it was built from these very sources: npm prepares a package on installing,
// packing and linking, and twice when it installs from git, and `npm start` and `npm test` need a build too.
import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import {
  cpSync,
  existsSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  unlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";

const STAMP = "dist/.sources";

/**
 * To prepare a git URL, npm runs `npm install` in a temporary clone. Under --global that install is global too: it
 * sets aside the folder that the first npm is filling, and puts a link to the clone in its place. Unless the folder is
 * put back, the install ends as a link to nothing.
 */
function restoreGlobalFolder() {
  const { _PACOTE_NO_PREPARE_: gitUrl, npm_config_global_prefix: prefix, npm_package_name: name } = process.env;
  if (!gitUrl || !prefix) return;
  const modules = join(prefix, process.platform === "win32" ? "" : "lib", "node_modules");
  const folder = join(modules, name);
  if (!existsSync(folder) || realpathSync(folder) !== realpathSync(".")) return;
  const setAside = readdirSync(modules).find((entry) => entry.startsWith(`.${name}-`));
  if (!setAside) return;
  unlinkSync(folder);
  renameSync(join(modules, setAside), folder);
  // The first npm may have unpacked some dependencies through the link.
  if (existsSync("node_modules")) cpSync("node_modules", join(folder, "node_modules"), { recursive: true });
}

/** Runs the commands side by side, and exits once they have ended if any failed. */
async function run(commands, env) {
  const options = { env: { ...process.env, ...env }, shell: true, stdio: "inherit" };
  const ends = await Promise.all(commands.map((command) => once(spawn(command, options), "exit")));
  if (ends.some(([status]) => status !== 0)) process.exit(1);
}

restoreGlobalFolder();
// A global install prepares a package without its devDependencies.
if (!existsSync("node_modules/tsdown")) await run(["node scripts/install.js"]);

const settings = ["package.json", "package-lock.json", "tsconfig.json", "tsdown.config.ts", "vite.config.ts"];
const within = (folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name));
const sources = [...settings, "LICENSE", "NOTICE", ...within("examples"), ...within("scripts"), ...within("src")]
  .filter((path) => statSync(path).isFile() && !path.endsWith(".test.ts"))
  .sort();

const hash = createHash("sha256");
for (const path of sources) hash.update(`${path}\0`).update(readFileSync(path));
const digest = hash.digest("hex");

const isFresh = existsSync(STAMP) && readFileSync(STAMP, "utf8") === digest;

if (!(isFresh && process.argv.includes("--if-stale"))) {
  rmSync(STAMP, { force: true });
  await run(["tsdown --logLevel warn", "vite build --logLevel warn"], { NODE_ENV: "production" });
  writeFileSync(STAMP, digest);
}
