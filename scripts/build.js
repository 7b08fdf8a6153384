// Builds dist/. With --if-stale, not if it was built from these very sources: npm prepares a package on installing,
// packing and linking, and twice when it installs from git, and `npm start` and `npm test` need a build too.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const STAMP = "dist/.sources";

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
  const env = { ...process.env, NODE_ENV: "production" };
  const build = spawnSync("tsdown --logLevel warn && vite build --logLevel warn", {
    env,
    shell: true,
    stdio: "inherit",
  });
  if (build.status !== 0) process.exit(1);
  writeFileSync(STAMP, digest);
}
