import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { root } from "./built-library.ts";
import { isRelease } from "./release.js";

const SETTINGS = ["package.json", "tsconfig.json", "src/apps/web/tsconfig.json", ".dependency-cruiser.js"];

/** Runs a command in a project that has our settings and only these sources. */
function runOn(sources, command) {
  const cwd = mkdtempSync(join(tmpdir(), "spellwright-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  symlinkSync(join(root, "node_modules"), join(cwd, "node_modules"));
  for (const path of SETTINGS) cpSync(join(root, path), join(cwd, path));
  for (const [path, text] of Object.entries(sources)) {
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    writeFileSync(join(cwd, path), text);
  }
  const { status, stdout } = spawnSync(command, { cwd, shell: true, encoding: "utf8" });
  return { hasFailed: status !== 0, stdout };
}

// With the wrong compiler, dependency-cruiser reads no TypeScript and passes.
describe.runIf(isRelease)("with two compilers installed", () => {
  it.each(["src/dice/index.ts", "src/apps/web/main.tsx"])("a wrong type in %s is found", (path) => {
    const sources = { "src/base/index.ts": "export {};", [path]: 'export const sides: number = "six";' };
    expect(runOn(sources, "npm run types")).toEqual({ hasFailed: true, stdout: expect.stringContaining(`${path}(1,`) });
  });

  it("an import against the layers is found", () => {
    const sources = {
      "src/dice/index.ts": 'export type { Turn } from "../engine/index.ts";',
      "src/engine/index.ts": "export type Turn = number;",
    };
    const stdout = expect.stringContaining("src/dice/index.ts → src/engine/index.ts");
    expect(runOn(sources, "node_modules/.bin/depcruise src")).toEqual({ hasFailed: true, stdout });
  });
});
