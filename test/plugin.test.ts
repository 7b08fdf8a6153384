/** The tutorial's system against the built package, where the CLI and a plugin each have their own copy of the engine. */
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import manifest from "../package.json" with { type: "json" };
import { root, tsc } from "./built-library.ts";
import { bertoz, words } from "./cli.ts";
import { pages, readersFolder } from "./manual.ts";
import { isRelease } from "./release.js";

const BEES = "examples/bees.mjs";
const WITH = `--plugin ${BEES}`;

function project() {
  const cwd = readersFolder();
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  const args = (line) => [join(root, manifest.bin.spellwright), "--data", join(cwd, "data"), ...words(line)];
  const run = (line, options) => spawnSync(process.execPath, args(line), { cwd, encoding: "utf8", ...options });
  function ok(line, options) {
    const { status, stdout, stderr } = run(line, options);
    expect(status, stdout + stderr).toBe(0);
    return stdout;
  }
  return { cwd, args, run, ok, json: (line) => JSON.parse(ok(`${line} --json`)) };
}

function withHazel() {
  const cli = project();
  cli.ok("new Meadow");
  cli.ok(`${WITH} add -`, { input: cli.ok(`${WITH} template bees`) });
  return cli;
}

describe("the tutorial", () => {
  const source = readFileSync(join(root, BEES), "utf8");
  const lines = (text) => text.split("\n").filter(Boolean);

  it("shows the whole file, which has under 200 lines", () => {
    const { blocks } = pages.find(({ path }) => path === "docs/adding-a-system.md");
    expect(blocks.filter(({ file }) => file === BEES).flatMap(({ code }) => lines(code))).toEqual(lines(source));
    expect(source.split("\n").length).toBeLessThan(200);
  });

  it("passes strict checks against the package's types", () => {
    const flags = ["--checkJs", "--strict", "--noEmit", "--skipLibCheck", "--module", "nodenext"];
    expect(spawnSync(process.execPath, [tsc, ...flags, BEES], { cwd: project().cwd, encoding: "utf8" })).toMatchObject({
      stdout: "",
      status: 0,
    });
  });
});

describe("a plugin", () => {
  it("is played, undone and advised on", () => {
    const cli = withHazel();
    const atHome = () => cli.json(`${WITH} sheet Hazel`).meters.bees;
    cli.ok(`${WITH} cast Hazel "Seal with Wax" --bees 5`);
    expect(atHome()).toBe(1);
    expect(cli.ok(`${WITH} order Hazel "Sweeten Temper" "Seal with Wax"`)).toContain("1 of 2 spells");
    cli.ok(`${WITH} when --play`);
    expect(atHome()).toBe(6);
    cli.ok(`${WITH} undo`);
    expect(atHome()).toBe(1);
  });

  it.runIf(isRelease)("has its bad input and bad dice told as such", () => {
    const cli = withHazel();
    expect(cli.run(`${WITH} cast Hazel "Seal with Wacks"`)).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/^error: there is no charm "Seal with Wacks"; did you mean "Seal with Wax"\?\n$/),
    });
    const source = readFileSync(join(root, BEES), "utf8");
    writeFileSync(join(cli.cwd, "swarm.mjs"), source.replace("d6kh1", "000d6kh1"));
    expect(cli.run('--plugin swarm.mjs cast Hazel "Seal with Wax" --bees 2')).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/^error: the number of dice .*, not 2000\n$/),
    });
  });

  it.runIf(isRelease)("is compared on workers as on the main thread", () => {
    const compare = (workers) => project().json(`${WITH} compare examples/bees/week.yaml --workers ${workers}`);
    expect(compare(2)).toEqual(compare(0));
  });

  it.runIf(isRelease)("is served to bots", async () => {
    const cli = withHazel();
    const { token } = cli.json(`${WITH} share invite Bot --caster Hazel --url http://localhost`);
    const server = spawn(process.execPath, cli.args(`${WITH} serve --port 0 --json`), { cwd: cli.cwd });
    const ended = once(server, "exit");
    onTestFinished(() => server.kill() && ended);
    const { url } = JSON.parse((await once(server.stdout, "data"))[0]);
    const headers = { authorization: `Bearer ${token}`, "content-type": "application/json", "idempotency-key": "1" };
    const ask = async (path, body) =>
      (
        await fetch(`${url}api/${path}`, { headers, ...(body && { method: "POST", body: JSON.stringify(body) }) })
      ).json();

    const {
      campaign: { id },
    } = await ask("me");
    const cast = { caster: "Hazel", spell: "Sweeten Temper", bees: 2 };
    expect(JSON.stringify(await ask(`campaigns/${id}/odds`, cast))).toContain('"3/4"');
    expect(await ask(`campaigns/${id}/commands`, { do: "cast", ...cast })).toMatchObject({ status: "accepted" });
    expect((await ask(`campaigns/${id}/casters/Hazel`)).meters.bees).toBe(4);
    expect(JSON.stringify(await ask("openapi.json"))).toContain("How many bees carry it");
  });

  it("loads in the checkout, from the environment, and once however often it is named", () => {
    const env = { SPELLWRIGHT_PLUGINS: [BEES, join(root, BEES)].join(delimiter) };
    expect(project().ok(`${WITH} rules bees`, { cwd: root, env })).toContain("bees.flight");
  });

  it.runIf(isRelease)("stands beside the shipped systems, in a new campaign and in a play", () => {
    const cli = project();
    cli.ok(`${WITH} new Greyfen --example`);
    cli.ok(`${WITH} add -`, { input: JSON.stringify({ ...bertoz, name: "Cy" }) });
    expect(cli.ok(`${WITH} sheet`)).toMatch(/Bertoz.*Sefa.*Hazel/s);
    cli.ok(`${WITH} run examples/wwn-sefa.yaml`);
  });

  const changed = (fields) => `import bees from "./${BEES}"; export default { ...bees, ${fields} };`;

  it.runIf(isRelease)("keeps an action named note, beside the table's", () => {
    const cli = withHazel();
    writeFileSync(join(cli.cwd, "mine.mjs"), changed("actions: { note: bees.actions.cast }"));
    const mine = "--plugin mine.mjs do note";
    expect(cli.json(`${mine} Hazel --spell "Sweeten Temper" --bees 4 --roll 6`).outcome).toBe("charmed");
    expect(cli.ok(`${mine} --text "Rain at noon"`)).toContain("Rain at noon");
    expect(cli.ok(`${mine} --text Hazel`)).toContain("Hazel");
  });

  it.each([
    ["is missing", undefined, "there is no plugin mine.mjs"],
    ["throws", 'throw new Error("wasps");', "the plugin mine.mjs failed to load: Error: wasps"],
    ["is not JavaScript", "let bees: number;", "the plugin mine.mjs failed to load: SyntaxError"],
    ["exports no system", "export const bees = {};", "the plugin mine.mjs does not export a system as its default"],
    ["lacks a part", changed("meters: undefined"), "the system in the plugin mine.mjs has no valid meters"],
    ["reuses an id", changed('id: "wwn"'), 'the plugin mine.mjs uses the id "wwn", which is taken'],
  ])("that %s is named, and nothing is run", (_, source, message) => {
    const cli = project();
    if (source) writeFileSync(join(cli.cwd, "mine.mjs"), source);
    expect(cli.run("--plugin mine.mjs new Meadow")).toMatchObject({
      status: 2,
      stdout: "",
      stderr: expect.stringContaining(`error: ${message}`),
    });
  });

  it("that cannot find the package is told to install it", () => {
    const cli = project();
    rmSync(join(cli.cwd, "node_modules/spellwright"));
    expect(cli.run(`${WITH} rules`).stderr).toContain("install spellwright in its folder");
  });
});

it.runIf(isRelease)(
  "a campaign without its plugin says so, and keeps the caster through play, export and import",
  () => {
    const cli = withHazel();
    cli.ok(`${WITH} cast Hazel "Sweeten Temper" --bees 4 --roll 4`);
    cli.ok(`${WITH} do tell Hazel --no-wait`);
    const hazel = () => Object.values(JSON.parse(cli.ok("export")).state.actors).find(({ name }) => name === "Hazel");
    const before = hazel();

    for (const line of ["sheet", "sheet Hazel", "cast Hazel Cure --bees 2", "do tell Hazel", "pass 2h"]) {
      expect(cli.run(line).stderr, line).toMatch(
        /^warning: the system "bees" is not loaded.*--plugin FILE.*\n(error|$)/,
      );
    }
    cli.ok("add -", { input: JSON.stringify(bertoz) });
    for (const line of ["cast Bertoz Cure", "do sleep", "undo", "check"]) cli.ok(line);
    expect(cli.run("import -", { input: cli.ok("export") }).stderr).toContain('"bees" is not loaded');
    expect(cli.ok("list")).toContain("Meadow (2)");
    expect(hazel()).toEqual({ ...before, missed: expect.any(Array) });

    // What fell due meanwhile is settled in order as soon as time passes again: ten minutes of telling, then the charm.
    expect(cli.ok(`${WITH} pass 1m`)).toMatch(/08:10 +Every bee comes home.*Sweeten Temper ends/s);
  },
);
