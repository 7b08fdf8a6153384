import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { bertoz, temporaryCli, words } from "../../../test/cli.ts";
import { engine } from "../../../test/engine.ts";
import { hdc } from "../../../test/hero-designer.ts";
import { isRelease } from "../../../test/release.js";
import { workbook } from "../../../test/workbook.ts";
import { actionList } from "../../engine/decide/actions.ts";
import { actionExample } from "./action.ts";
import { commandLine } from "./command-line.ts";
import { commandGroups } from "./commands/index.ts";

/** The example campaign after one cast, and the files that the examples read. */
async function table(name) {
  const cli = temporaryCli();
  if (name !== "new") for (const line of ["new Greyfen --example", "cast Bertoz Cure"]) await cli.ok(line);
  if (name === "redo") await cli.ok("undo");
  if (name === "rejoin") await cli.ok("do remove Bertoz");
  if (name === "export") await cli.ok("import examples/systems/bees.yaml");
  if (name === "import") {
    cli.file("greyfen.json", await cli.ok("export"));
    cli.file("spells.csv", "Name,Grade\nGlimmer,1\n");
    cli.file("spells.xlsx", workbook({ "Level 1": [["Spell"], ["Glimmer"]] }));
    cli.file("wizard.hdc", hdc());
    cli.file("bees.yaml", readFileSync("examples/systems/bees.yaml"));
  }
  cli.file("party.yaml", JSON.stringify({ ...bertoz, name: "Ann" }));
  cli.file("ambush.yaml", readFileSync("examples/fitz-ambush.yaml"));
  return cli;
}

const inFolder = (cli, line) =>
  words(line).map((word) => (/\.(yaml|json|csv|db|xlsx|hdc|md)$/.test(word) ? join(cli.folder, word) : word));

// The server and the bot never end, and a comparison takes seconds.
const commands = Object.values(commandGroups)
  .flatMap(Object.entries)
  .filter(([name]) => !["serve", "discord", "compare"].includes(name));

describe("the examples in the help", () => {
  it.each(commands)("of %s work", async (name, load) => {
    const { command } = await load();
    const examples = typeof command.examples === "function" ? command.examples(engine) : command.examples;
    let cli = await table(name);
    for (const example of examples) {
      expect(await cli.run("", ...inFolder(cli, example)), example).toMatchObject({ status: 0, stderr: "" });
      // Those of house-rules and share build on one another. The others each begin afresh.
      if (name !== "house-rules" && name !== "share") cli = await table(name);
    }
  });

  // Each needs a campaign of its own, and there are over a hundred.
  it.runIf(isRelease).each(actionList(engine.systems).map((action) => commandLine(actionExample(engine, action))))(
    "fit the example campaign, but for naming what play has yet to bring: %s",
    async (example) => {
      const cli = temporaryCli();
      await cli.ok("new Greyfen --example");
      expect((await cli.run(example)).stderr).toMatch(/^$|^error: there is no (?!spell ")|already has a caster/);
    },
  );
});
