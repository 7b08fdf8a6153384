import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { Readable } from "node:stream";
import { describe, expect, it, onTestFinished } from "vitest";
import { builtCli } from "../../../test/built-cli.ts";
import { capture, temporaryCli, words } from "../../../test/cli.ts";
import { isCommands, linesOf, pages, readersFolder } from "../../../test/manual.ts";
import { isRelease } from "../../../test/release.js";
import { commandGroups } from "./commands/index.ts";
import { run as runProgram } from "./program.ts";

const written = pages.filter(({ isGenerated }) => !isGenerated);

/** Another program, the shell's own syntax, and what loads the built package or its workers. */
const NEEDS_A_PROCESS = /^node |[|<>&;$*~`\\]|--plugin| compare /;

/**
 * A shell in a folder of its own, with the built program on its path.
 * Starting a process takes far longer than a command, so only a release has one for every line.
 */
function readersShell() {
  const cwd = readersFolder();
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  const bin = join(cwd, "node_modules/.bin");
  mkdirSync(bin);
  symlinkSync(builtCli(), join(bin, "spellwright"));
  const env = { PATH: bin + delimiter + process.env.PATH, SPELLWRIGHT_DATA: join(cwd, "data") };
  const standIns = new Map();

  /** Whatever a line says, its server listens on a free port of this machine alone. */
  async function serve(line) {
    const server = spawn("sh", ["-c", `exec ${line} --host 127.0.0.1 --port 0 --json`], { cwd, env });
    const ended = once(server, "exit");
    onTestFinished(() => server.kill() && ended);
    const [printed] = await Promise.race([once(server.stdout, "data"), ended]);
    const { url } = JSON.parse(printed);
    expect((await fetch(`${url}api/health`)).status, line).toBe(200);
    standIns.set("http://localhost:7733", new URL(url).origin);
    return "";
  }

  async function inThisProcess(line) {
    const [stdout, stderr, home] = [capture(), capture(), process.cwd()];
    const args = ["--data", env.SPELLWRIGHT_DATA, ...words(line).slice(1)];
    process.chdir(cwd);
    try {
      const status = await runProgram(args, { stdin: Readable.from([]), stdout, stderr });
      return { status, stdout: stdout.text, stderr: stderr.text };
    } finally {
      process.chdir(home);
    }
  }

  async function run(line) {
    expect(line, "any other program belongs in a block marked not-run").toMatch(/^(spellwright |node examples\/)/);
    const typed = line.replace(/http:\/\/localhost:7733|TOKEN/g, (word) => standIns.get(word) ?? expect.fail(line));
    const command = typed.replace(/ +# .*/, "");
    const { status, stdout, stderr } =
      isRelease || NEEDS_A_PROCESS.test(command)
        ? spawnSync("sh", ["-c", typed], { cwd, env, encoding: "utf8" })
        : await inThisProcess(command);
    expect(status, `${line}\n${stdout}${stderr}`).toBe(Number(/# .*exits with (\d)/.exec(line)?.[1] ?? 0));
    const [, token] = /#\/join\/(\S+)/.exec(stdout) ?? [];
    if (token) standIns.set("TOKEN", token);
    return stdout + stderr;
  }

  return {
    type: (line) => (line.startsWith("spellwright serve") ? serve(line.replace(/ #.*/, "")) : run(line)),
    helpFor: (line) => run(`${line} --help`),
    save({ file, code }) {
      mkdirSync(dirname(join(cwd, file)), { recursive: true });
      writeFileSync(join(cwd, file), code);
    },
  };
}

describe("a reader who follows a page from its top", () => {
  // These start many processes or play long comparisons. test/plugin.test.ts plays the first one's system.
  const SLOW = ["docs/adding-a-system.md", "docs/reference/advice.md"];
  const withCommands = written.filter(
    ({ path, blocks }) => blocks.some(isCommands) && (isRelease || !SLOW.includes(path)),
  );

  it.each(withCommands.map(({ path, blocks }) => [path, blocks]))("sees what %s says", async (_, blocks) => {
    const shell = readersShell();
    if (!blocks.some(({ code }) => /^spellwright .*\bnew /m.test(code)))
      await shell.type("spellwright new Greyfen --example");
    for (const block of blocks) {
      if (block.file && !block.file.match(/^(examples|src)\//)) shell.save(block);
      if (!isCommands(block)) continue;
      let printed = "";
      // test/docs.test.ts holds npm's lines against package.json, and test/package.test.ts installs the package.
      for (const line of linesOf(block).filter((line) => !line.startsWith("npm "))) printed += await shell.type(line);
      expect(printed, block.at).toContain(block.prints ?? "");
    }
  });
});

// Each needs a campaign of its own, and there are over a hundred.
describe.runIf(isRelease)("the examples in the rules", () => {
  const lines = pages.flatMap(({ isGenerated, blocks }) => (isGenerated ? blocks.flatMap(linesOf) : []));

  it.each(lines)("fit the example campaign, but for naming what play has yet to bring: %s", async (line) => {
    const cli = temporaryCli();
    await cli.ok("new Greyfen --example");
    const { stderr } = await cli.run(line.replace("spellwright ", ""));
    expect(stderr).toMatch(/^$|^error: there is no (?!spell ")|already has a caster/);
  });
});

describe("what the pages name in passing", () => {
  const spans = written.flatMap((page) => page.spans);

  it("is a command", async () => {
    const shell = readersShell();
    await shell.type("spellwright new Greyfen --example");
    for (const line of new Set(spans.filter((span) => span.startsWith("spellwright ")))) {
      // One with a blank to fill in cannot be run, and a server would never end.
      if (!/\b[A-Z]{2,}\b| serve| discord/.test(line)) await shell.type(line);
      else expect(await shell.helpFor(line), line).not.toMatch(/^Usage: spellwright \[/);
    }
  });

  it("is a flag", () => {
    const flagsIn = (text) => [...text.matchAll(/(?<![\w-])--(?:no-)?([a-z][\w-]*)/g)].map(([, name]) => name);
    const known = ["help", ...flagsIn(readFileSync("test/public-api/command-line.txt", "utf8"))];
    const named = spans.filter((span) => !/^(npm|node|tsc) /.test(span)).flatMap(flagsIn);
    expect(named.filter((flag) => !known.includes(flag))).toEqual([]);
  });
});

it("cli.md lists every command", () => {
  for (const name of Object.values(commandGroups).flatMap(Object.keys)) {
    expect(readFileSync("docs/cli.md", "utf8")).toMatch(new RegExp(`^\\| [^|]*\`${name}[ \`]`, "m"));
  }
});
