// Runs `npm ci` in a folder, by default this one, unless its packages are all there.
import { spawnSync } from "node:child_process";

const cwd = process.argv[2] ?? ".";
const succeeds = (command, stdio) => spawnSync(command, { cwd, stdio, shell: true }).status === 0;

if (!succeeds("npm ls --include=dev", "ignore") && !succeeds("npm ci --include=dev", "inherit")) process.exit(1);
