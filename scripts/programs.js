// Programs that the tests need and npm does not have. Each function returns a path, and installs only what is missing.
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const CACHE = join(import.meta.dirname, "../node_modules/.cache/programs");

export const onPath = (command) =>
  (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, command))
    .find(existsSync);

function run(command, ...args) {
  console.log(`Running: ${command} ${args.join(" ")}`);
  execFileSync(command, args, { stdio: "inherit", env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } });
}

/** As in a fresh container. */
export const canUseApt = process.getuid?.() === 0 && Boolean(onPath("apt-get"));

/** The command on the PATH, from this package of Debian's if it is not there yet. */
export function fromDebian(command, name = command) {
  if (!onPath(command)) {
    if (!canUseApt) throw new Error(`Put ${command} on the PATH. On Debian: sudo apt-get install ${name}`);
    run("apt-get", "update", "-qq");
    run("apt-get", "install", "-y", "-qq", "--no-install-recommends", name);
  }
  return onPath(command);
}

/** The command from a package of conda-forge's, such as `nodejs=22`, which is kept inside node_modules. */
export function fromCondaForge(command, spec = command) {
  const prefix = join(CACHE, spec.replace("=", "-"));
  const path = join(prefix, "bin", command);
  if (!existsSync(path)) {
    if (!onPath("micromamba")) throw new Error(`Put micromamba on the PATH, so that ${spec} can be installed.`);
    run("micromamba", "create", "-y", "-q", "-p", prefix, "--override-channels", "-c", "conda-forge", spec);
  }
  return path;
}
