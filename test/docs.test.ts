import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import manifest from "../package.json" with { type: "json" };

const root = join(import.meta.dirname, "..");

/** A block of code, and the `text` block straight after it, if there is one, which is what it prints. */
const EXAMPLE = /^```(js|ts)\n([\s\S]*?)^```\n(?:\s*^```text\n([\s\S]*?)^```$)?/gm;

const examples = ["README.md", "docs/library.md"].flatMap((page) => {
  const text = readFileSync(join(root, page), "utf8");
  return [...text.matchAll(EXAMPLE)].map(({ 1: language, 2: code, 3: prints, index }) => {
    const line = text.slice(0, index).split("\n").length;
    return { page, line, name: `${page.replace(/\W/g, "-")}-${line}`, language, code, prints };
  });
});

// This is the built package, so these tests follow `npm run build`.
describe("a program that has installed the package", () => {
  const folder = mkdtempSync(join(tmpdir(), "spellwright-"));
  const node = (...args) => execFileSync(process.execPath, args, { cwd: folder, encoding: "utf8" });
  let compiled = {};

  beforeAll(() => {
    mkdirSync(join(folder, "node_modules"));
    symlinkSync(root, join(folder, "node_modules/spellwright"), "junction");
    writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
    for (const { name, language, code } of examples) writeFileSync(join(folder, `${name}.${language}`), code);
    const typed = examples.filter(({ language }) => language === "ts").map(({ name }) => `${name}.ts`);
    const tsc = [join(root, "node_modules/typescript/bin/tsc"), "--strict", "--skipLibCheck", "--module", "nodenext"];
    compiled = spawnSync(process.execPath, [...tsc, ...typed], { cwd: folder, encoding: "utf8" });
  }, 120_000);

  afterAll(() => rmSync(folder, { recursive: true }));

  it("finds every subpath, each with its types", () => {
    const subpaths = Object.entries(manifest.exports).filter(([, file]) => file.endsWith(".js"));
    const imports = subpaths.map(([subpath]) => `import "spellwright${subpath.slice(1)}";`);
    node("--input-type=module", "--eval", imports.join(""));
    const types = subpaths.map(([, file]) => file.replace(/js$/, "d.ts"));
    expect(types.filter((file) => !existsSync(join(root, file)))).toEqual([]);
  });

  it("compiles the docs' TypeScript under strict checks", () => {
    expect(compiled).toMatchObject({ stdout: "", status: 0 });
  });

  it.each(examples)("runs the example at $page, line $line", ({ name, prints }) => {
    expect(node(`${name}.js`)).toEqual(prints ?? expect.any(String));
  });
});
