/** The README and the pages under docs/, taken apart for the tests that run them. */
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { root } from "./built-library.ts";

const FENCED = /^ *```(.*)\n([\s\S]*?)^ *```$/gm;

/** A block opens with its language, and then perhaps `file=NAME` or `not-run`. */
function blocksOf(page, text) {
  const blocks = [...text.matchAll(FENCED)].map(({ 1: opening, 2: code, index }) => {
    const above = text.slice(0, index);
    return {
      at: `${page}:${above.split("\n").length}`,
      language: opening.split(" ")[0],
      file: /file=(\S+)/.exec(opening)?.[1],
      isRun: !opening.includes("not-run"),
      introduction: above.trim().split("\n\n").at(-1),
      code,
    };
  });
  return blocks.map((block, index) => {
    const next = blocks[index + 1];
    return { ...block, prints: next?.language === "text" ? next.code : undefined, previous: blocks[index - 1] };
  });
}

const paths = readdirSync(join(root, "docs"), { recursive: true }).map((name) => `docs/${name}`);

export const pages = ["README.md", ...paths.filter((path) => path.endsWith(".md"))].map((path) => {
  const text = readFileSync(join(root, path), "utf8");
  const prose = text.replace(FENCED, "");
  const spans = [...prose.matchAll(/`([^`]+)`/g)].map(([, span]) => span.replace(/\s+/g, " "));
  return { path, prose, spans, blocks: blocksOf(path, text), isGenerated: path.startsWith("docs/rules/") };
});

export const isCommands = ({ language, isRun }) => language === "sh" && isRun;
export const isProgram = ({ language, file, isRun }) => (language === "ts" || language === "js") && !file && isRun;

export const linesOf = ({ code }) => code.trim().split("\n");

/** A new folder in which the built package is installed, with a copy of the examples. */
export function readersFolder() {
  const folder = mkdtempSync(join(tmpdir(), "spellwright-"));
  mkdirSync(join(folder, "node_modules"));
  symlinkSync(root, join(folder, "node_modules/spellwright"), "junction");
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  cpSync(join(root, "examples"), join(folder, "examples"), { recursive: true });
  return folder;
}
