import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { cliWith, mira, temporaryCli } from "../../test/cli.ts";
import { commandGroups } from "./commands/index.ts";

const page = (name) => readFileSync(`docs/${name}.md`, "utf8");
const blocks = (name, language) =>
  [...page(name).matchAll(new RegExp(`\`\`\`${language}\n([^\`]+)`, "g"))].map(([, text]) => text);

it("cli.md lists every command, and its first lines work", async () => {
  for (const name of Object.values(commandGroups).flatMap(Object.keys)) {
    expect(page("cli")).toMatch(new RegExp(`^\\| [^|]*\`${name}[ \`]`, "m"));
  }
  const cli = temporaryCli();
  for (const line of blocks("cli", "sh")[0].trim().split("\n")) await cli.ok(line.replace(/^spellwright |#.*/g, ""));
});

it("the files that files.md shows are read", async () => {
  const cli = await cliWith(mira);
  const [sheet, play, houseRules] = blocks("files", "yaml");
  expect(await cli.ok("add", cli.file("sheet.yaml", sheet))).toContain("Bertoz joins");
  expect(await cli.ok("run", cli.file("play.yaml", play))).toContain("3 expectations met");
  expect(await cli.ok("house-rules load", cli.file("ours.yaml", houseRules))).toContain("zefrs.mishaps is replaced");
  expect(await cli.ok("house-rules load", cli.file("chart.csv", blocks("files", "csv")[0]))).toContain("zefrs.chart");
});
