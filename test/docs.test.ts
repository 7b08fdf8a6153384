import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import manifest from "../package.json" with { type: "json" };
import { root, tsc } from "./built-library.ts";
import { isCommands, isProgram, linesOf, pages, readersFolder } from "./manual.ts";

const blocks = pages.flatMap((page) => page.blocks);

const isExcerpt = ({ file }) => file !== undefined && existsSync(join(root, file));

/** Commands, and the files that they read, are run by src/apps/cli/docs.test.ts. */
function isAccountedFor(block, onItsPage) {
  if (!block.isRun) return /no test runs/i.test(block.introduction.replaceAll("\n", " "));
  if (block.language === "text") return block.previous && (isCommands(block.previous) || isProgram(block.previous));
  const later = onItsPage.slice(onItsPage.indexOf(block));
  const isRead = block.file && later.some((other) => isCommands(other) && other.code.includes(block.file));
  return isRead || isCommands(block) || isProgram(block) || isExcerpt(block) || block.language === "diagram";
}

/** As GitHub makes them. */
function anchorsOf({ prose }) {
  const slugs = [...prose.matchAll(/^#+ (.+)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );
  return slugs.map((slug, index) => {
    const earlier = slugs.slice(0, index).filter((other) => other === slug).length;
    return earlier > 0 ? `${slug}-${earlier}` : slug;
  });
}

const linksOf = ({ path, prose }) =>
  [...prose.matchAll(/(?:\]\(|src=")(?!https?:)([^)"]+)/g)].map(([, link]) => {
    const [file, anchor] = link.split("#");
    return { link, anchor, target: file ? join(dirname(path), file) : path };
  });

const anchors = new Map(pages.map((page) => [page.path, anchorsOf(page)]));

describe.each(pages.map((page) => [page.path, page]))("%s", (path, page) => {
  it("has no block that escapes the tests", () => {
    expect(page.blocks.filter((block) => !isAccountedFor(block, page.blocks)).map(({ at }) => at)).toEqual([]);
  });

  it("links only to files and headings that exist", () => {
    const leadsNowhere = ({ target, anchor }) =>
      !existsSync(join(root, target)) || (anchor && !anchors.get(target)?.includes(anchor));
    expect(linksOf(page).filter(leadsNowhere)).toEqual([]);
  });

  it("asks npm only for the package's scripts, or to install or pack it", () => {
    const lines = [...page.blocks.filter(isCommands).flatMap(linesOf), ...page.spans];
    const known = [...Object.keys(manifest.scripts).map((name) => `run ${name}`), "start", "test"];
    const asked = lines.flatMap((line) => /^npm ((?:run )?\S+)/.exec(line)?.[1] ?? []);
    expect(asked.filter((words) => ![...known, "ci", "install", "link", "pack"].includes(words))).toEqual([]);
  });

  it("is in the README's table of pages", () => {
    expect(["README.md", ...linksOf(pages[0]).map(({ target }) => target)]).toContain(path);
  });
});

it.each(blocks.filter(isExcerpt))("$at quotes $file as it stands", ({ file, code }) => {
  const unindented = (text) => text.replace(/^ +/gm, "");
  expect(unindented(readFileSync(join(root, file), "utf8"))).toContain(unindented(code));
});

describe("the programs, against the built package", () => {
  const programs = blocks.filter(isProgram).map((block) => ({ ...block, name: block.at.replace(/\W/g, "-") }));
  const folder = readersFolder();
  const options = { cwd: folder, encoding: "utf8" };
  let compiled = {};

  beforeAll(() => {
    for (const { name, language, code } of programs) writeFileSync(join(folder, `${name}.${language}`), code);
    const typed = programs.filter(({ language }) => language === "ts").map(({ name }) => `${name}.ts`);
    compiled = spawnSync(
      process.execPath,
      [tsc, "--strict", "--skipLibCheck", "--module", "nodenext", ...typed],
      options,
    );
  }, 120_000);

  afterAll(() => rmSync(folder, { recursive: true }));

  it("compile under strict checks", () => {
    expect(compiled).toMatchObject({ stdout: "", status: 0 });
  });

  it.each(programs)("$at prints what its page says", ({ name, prints = "" }) => {
    expect(execFileSync(process.execPath, [`${name}.js`], options)).toBe(prints);
  });
});
