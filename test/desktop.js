import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/**
 * A Linux desktop in `folder`, with a home of its own and no Node on its path.
 * Its browser only notes each address that it is given, and `opened()` lists them.
 */
export function desktopIn(folder) {
  const [bin, home, notes] = ["bin", "home", "opened.txt"].map((name) => join(folder, name));
  for (const each of [bin, home]) mkdirSync(each);
  for (const tool of ["dirname", "readlink"]) {
    symlinkSync(execFileSync("sh", ["-c", `command -v ${tool}`], { encoding: "utf8" }).trim(), join(bin, tool));
  }
  writeFileSync(notes, "");
  writeFileSync(join(bin, "xdg-open"), `#!/bin/sh\necho "$1" >> '${notes}'\n`, { mode: 0o755 });
  return { env: { PATH: bin, HOME: home }, opened: () => readFileSync(notes, "utf8").split("\n").slice(0, -1) };
}
