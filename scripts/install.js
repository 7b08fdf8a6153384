// Runs `npm ci` in a folder, by default this one, unless its packages are all there.
import { execSync, spawnSync } from "node:child_process";

const cwd = process.argv[2] ?? ".";

if (spawnSync("npm ls --include=dev", { cwd, shell: true }).status !== 0) {
  execSync("npm ci --include=dev", { cwd, stdio: "inherit" });
}
