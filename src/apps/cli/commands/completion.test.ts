import { spawnSync } from "node:child_process";
import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, describe, expect, it, vi } from "vitest";
import { bertoz, cliWith, mira, temporaryCli } from "../../../../test/cli.ts";
import { databaseIn } from "../../../store/index.ts";

afterEach(() => vi.unstubAllEnvs());

/** The values that Tab offers at the end of a line, or "files". */
async function tab(cli, line, { shell = "fish", word = "" } = {}) {
  vi.stubEnv("SPELLWRIGHT_LINE", `spellwright ${line}`);
  vi.stubEnv("SPELLWRIGHT_WORD", word);
  const { status, stdout, stderr } = await cli.run(`completion ${shell}`);
  expect(stderr).toBe("");
  return status === 1 ? "files" : stdout.split("\n").flatMap((one) => one.split("\t")[0] || []);
}

const wren = { ...bertoz, name: "Old Wren" };

it("completes commands, flags and the campaign's own names", async () => {
  const cli = await cliWith([wren, mira]);
  await cli.ok("add --creatures", "Orc, 8 hp", "--system", "skillset");
  const lines = {
    ca: ["cast"],
    "--json hou": ["house-rules"],
    "--cam": ["--campaign"],
    "--campaign ": ["Camp"],
    "use ": ["Camp"],
    "share inv": ["invite"],
    "share invite Ann --role s": ["spectator"],
    "share invite Ann --caster m": ["Mira"],
    "template w": ["wwn"],
    "import ": "files",
    "--data ": "files",
    "cast ": ["Old Wren", "Mira"],
    "cast Old Wren ": ["Cure"],
    'cast "Old W': ["Old Wren"],
    "cast Mira --fo": ["--focus", "--force"],
    "cast Old\\ Wren --fo": ["--force"],
    "cast Mira Scorch ": [],
    "cast Mira Scorch --target ": ["Orc", "Old Wren", "Mira"],
    "cast Mira Scorch --target Orc --target=o": ["--target=Old Wren"],
    "when Mira ": ["Scorch"],
    "when m": ["Mira"],
    "order Mira Scorch ": ["Scorch"],
    "odds Mira --of roll-": ["roll-spell"],
    "do medi": ["meditate"],
    "do meditate ": ["Old Wren"],
    "pass 1h --activity r": ["rest"],
    "sheet o": ["Old Wren", "Orc"],
    "do dance ": [],
    "cast --campaign Nowhere ": [],
    "juggle ": [],
  };
  const found = {};
  for (const line of Object.keys(lines)) found[line] = await tab(cli, line);
  expect(found).toEqual(lines);
});

it.each([
  ["bash", "d\\'Arc"],
  ["zsh", `"d'Arc"`],
  ["fish", "'d\\'Arc'"],
  ["powershell", "'d''Arc'"],
])("reads a name as %s quotes it: %s", async (shell, written) => {
  const cli = await cliWith({ ...bertoz, name: "d'Arc" });
  expect(await tab(cli, `cast ${written} `, { shell })).toEqual([expect.stringMatching(/^Cure/)]);
});

describe("a Tab", () => {
  it("creates no database", async () => {
    const cli = temporaryCli();
    expect([await tab(cli, "cast "), await tab(cli, "use "), await tab(cli, "do sle")]).toEqual([[], [], ["sleep"]]);
    expect(existsSync(cli.data)).toBe(false);
  });

  it("upgrades no database", async () => {
    const [cli, old] = [temporaryCli(), "test/fixtures/format-1/spellwright.db"];
    mkdirSync(cli.data);
    copyFileSync(old, databaseIn(cli.data));
    for (const line of ["cast ", "use ", "sheet ", "do "]) expect(await tab(cli, line)).toEqual([]);
    expect(readFileSync(databaseIn(cli.data)).equals(readFileSync(old))).toBe(true);
    expect(readdirSync(cli.data).filter((name) => name.includes("upgrade"))).toEqual([]);
  });

  it("runs no plugin that the line names", async () => {
    const cli = await cliWith(mira);
    const ran = join(cli.folder, "ran");
    const plugin = cli.file("plugin.mjs", `(await import("node:fs")).writeFileSync(${JSON.stringify(ran)}, "");`);
    expect(await tab(cli, `--plugin ${plugin} cast `)).toEqual(["Mira"]);
    expect(existsSync(ran)).toBe(false);
  });
});

it.each(["", '"', "'"])("bash reads back each name that is completed after [%s] as the same text", async (quote) => {
  const names = ["A $(echo x) `echo y`", 'A "b"', "A d'Arc'", "A; b & c > d *", "A\\b!", "A 火の玉"];
  const cli = await cliWith(names.map((name) => ({ ...bertoz, name })));
  const written = await tab(cli, `cast ${quote}A`, { shell: "bash", word: "A" });
  const closed = written.map((text) => quote + text + (text.endsWith(quote) ? "" : quote));
  const { stdout } = spawnSync("sh", ["-c", `printf '%s\\n' ${closed.join(" ")}`], {
    encoding: "utf8",
    cwd: cli.folder,
  });
  expect(stdout.trimEnd().split("\n")).toEqual(names);
});
