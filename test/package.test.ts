import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { publint } from "publint";
import { formatMessage } from "publint/utils";
import ts from "typescript";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import manifest from "../package.json" with { type: "json" };
import { entries, root } from "./built-library.ts";
import { isRelease } from "./release.js";

const scratch = mkdtempSync(join(tmpdir(), "spellwright-"));
const tarball = join(scratch, `spellwright-${manifest.version}.tgz`);
const unpacked = join(scratch, "package");
const repository = join(scratch, "spellwright.git");
const sources = { tarball, "git URL": `git+${pathToFileURL(repository)}` };

const textOf = (...path) => readFileSync(join(...path), "utf8");
const filesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((path) => statSync(join(folder, path)).isFile())
    .sort();

async function run(cwd, program, ...args) {
  const running = promisify(execFile)(program, args, { cwd });
  return (await running.catch(({ message, stdout }) => expect.unreachable(message + stdout))).stdout;
}

/** A repository of the files as they stand, so that uncommitted work is tested too. */
async function commitEverything() {
  const author = ["-c", "user.name=Test", "-c", "user.email=test@example.org", "-c", "commit.gpgSign=false"];
  const git = (...args) => run(root, "git", "--git-dir", repository, "--work-tree", root, ...author, ...args);
  await run(scratch, "git", "init", "--bare", repository);
  await git("add", "--all");
  await git("commit", "--message", "Everything");
}

const besideTheBuild = (folder) => filesIn(folder).filter((path) => !/^(dist\/(cli|lib|web)|schemas)\//.test(path));
const NOTICES = ["LICENSE", "NOTICE", "README.md", "package.json"];

beforeAll(async () => {
  await run(root, "npm", "pack", "--pack-destination", scratch);
  await run(scratch, "tar", "-xzf", tarball);
  if (isRelease) await commitEverything();
}, 600_000);

afterAll(() => rmSync(scratch, { recursive: true }), 60_000);

describe("the tarball", () => {
  it("holds the build, the schemas and the notices, and nothing else", () => {
    expect(besideTheBuild(unpacked)).toEqual(NOTICES);
  });

  it("satisfies publint", async () => {
    const bytes = new Uint8Array(readFileSync(tarball)).buffer;
    const { messages, pkg } = await publint({ pack: { tarball: bytes }, strict: true });
    expect(messages.map((message) => formatMessage(message, pkg))).toEqual([]);
  });

  it("depends on the packages that its library imports, and on no others", () => {
    const lib = join(unpacked, "dist/lib");
    const imported = filesIn(lib)
      .flatMap((path) => ts.preProcessFile(textOf(lib, path)).importedFiles)
      .flatMap(({ fileName }) => /^(?!\.|node:)(@[^/]+\/)?[^/]+/.exec(fileName)?.[0] ?? []);
    expect([...new Set(imported)].sort()).toEqual(Object.keys(manifest.dependencies));
  });

  it.each([
    ["cli", ["commander", "hono", "zod"]],
    ["web", ["react", "dexie", "workbox-core", "@fontsource-variable/alegreya", "@fontsource-variable/source-sans-3"]],
  ])("has the licences of what is bundled in dist/%s", (bundle, packages) => {
    const licences = textOf(unpacked, "dist", bundle, "licences.txt").split(/\n-{80}\n\n/);
    for (const name of packages) expect(licences.find((text) => text.startsWith(`${name} `))).toMatch(/copyright/i);
  });
});

const PROGRAM = `
${entries.map(({ specifier }) => `import "${specifier}";`).join("\n")}
import { createEngine, type Decision } from "spellwright";
import { Store } from "spellwright/store";
import { skillset } from "spellwright/systems/skillset";

const campaign = new Store(createEngine([skillset]), "library").create("Greyfen");
campaign.play({ do: "add", casters: [{ ...skillset.example, system: "skillset" }] });
const decision: Decision = campaign.play({ do: "cast", caster: "Bertoz", spell: "Cure" });
// @ts-expect-error Only an accepted decision has an entry, which untyped imports would not notice.
decision.entry;
console.log(decision.status);
`;

const installs = Object.keys(sources).flatMap((source) => ["locally", "globally"].map((how) => [how, source]));

describe.runIf(isRelease).each(installs)("installed %s from a %s", (how, source) => {
  const isGlobal = how === "globally";
  const project = join(scratch, `${how}-${source.replace(" ", "-")}`);
  const installed = join(project, isGlobal ? "lib" : "", "node_modules/spellwright");
  const bin = join(project, isGlobal ? "bin" : "node_modules/.bin", "spellwright");
  const spellwright = (...args) => run(project, bin, "--data", "data", ...args);

  beforeAll(async () => {
    mkdirSync(project);
    writeFileSync(join(project, "package.json"), '{ "type": "module" }');
    const flags = [
      "--prefer-offline",
      "--no-audit",
      "--no-fund",
      ...(isGlobal ? ["--global", "--prefix", project] : []),
    ];
    await run(project, "npm", "install", ...flags, sources[source]);
  }, 600_000);

  it("holds what the tarball holds", () => {
    expect(besideTheBuild(installed).filter((path) => !path.startsWith("node_modules/"))).toEqual(NOTICES);
  });

  it("plays the example campaign's fight at the command line", async () => {
    const coffin = (rolls) =>
      spellwright("cast", "Sefa", "The Coruscating Coffin", "--target", "Ghoul", "--roll", rolls);
    await spellwright("new", "Greyfen", "--example");
    await spellwright("do", "start-combat", "--initiative", "wwn", "--roll", "7,2");
    // Two Hit Dice give 9 hit points and a save of 14, which halves the damage.
    expect(await coffin("12,14")).toContain("Hit points 9 → 3");
    expect(await spellwright("do", "end-turn")).toContain("Ghoul");
    expect(await spellwright("do", "hit", "Sefa", "--damage", "4")).toContain("Hit points 11 → 7");
    await spellwright("do", "end-turn");
    expect(await coffin("5,13")).toContain("Hit points 3 → 0");
    await spellwright("do", "end-scene");
    await spellwright("check");
  });

  it("plays the fight in examples/ as it expects", async () => {
    expect(await spellwright("run", join(root, "examples/wwn-fight.yaml"))).toContain("✓ 9 steps played");
  });

  it("serves the app and its health", async () => {
    const server = spawn(bin, ["--data", "data", "--json", "serve", "--port", "0"], { cwd: project });
    onTestFinished(() => void server.kill());
    const { url } = JSON.parse(await once(server.stdout, "data"));

    const health = await fetch(new URL("api/health", url));
    expect(await health.json()).toMatchObject({ status: "ok", version: manifest.version });
    const page = await (await fetch(url)).text();
    const script = await fetch(new URL(/<script [^>]*src="([^"]+)"/.exec(page)[1], url));
    expect(script.headers.get("Content-Type")).toContain("javascript");
  });

  it.skipIf(isGlobal)(
    "compiles and runs a strict TypeScript program, with every entry's own types checked",
    async () => {
      writeFileSync(join(project, "program.ts"), PROGRAM);
      const tsc = join(root, "node_modules/typescript/bin/tsc");
      await run(
        project,
        process.execPath,
        tsc,
        "--strict",
        "--skipDefaultLibCheck",
        "--module",
        "nodenext",
        "program.ts",
      );
      expect(await run(project, process.execPath, "program.js")).toBe("accepted\n");
    },
  );
});
