import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { cliWith, mira, temporaryCli } from "../../../../test/cli.ts";
import { engine } from "../../../../test/engine.ts";

const tolgan = {
  name: "Tolgan",
  system: "zefrs",
  talents: { "mind-control": 5 },
  spells: [{ name: "Erasure", talent: "mind-control" }],
};
const CHART = "rating,heroic,total,acceptable,marginal\n0+,10,20,30,40\n";

async function changed(cli) {
  const { rulings, tables } = await cli.json("house-rules");
  return [...rulings, ...tables].filter(({ changed }) => changed).map(({ id }) => id);
}

async function withBoth() {
  const cli = await cliWith([mira, tolgan]);
  await cli.ok("house-rules set Balance.Dice two-dice");
  await cli.ok("house-rules load", cli.file("chart.csv", CHART));
  return cli;
}

it("lists every ruling and table without a campaign, and the party's with one", async () => {
  const cli = temporaryCli();
  const text = await cli.ok("house-rules");
  for (const { rulings = [], tables = [] } of engine.systems)
    for (const { id } of [...rulings, ...tables]) expect(text).toContain(id);
  expect(existsSync(cli.data)).toBe(false);
  const ours = await (await withBoth()).ok("house-rules");
  expect(ours).toMatch(/^\* balance\.dice +two-dice +default printed/m);
  expect(ours).not.toContain("skillset");
});

it("table.foe-numbers: lists, sets and resets a ruling that belongs to no game", async () => {
  const cli = await cliWith(mira);
  expect(await cli.ok("house-rules")).toMatch(/table\.foe-numbers +secret/);
  await cli.ok("house-rules set table.foe-numbers open");
  expect(await cli.ok("house-rules table")).toMatch(/^\* table\.foe-numbers +open/m);
  await cli.ok("house-rules reset table.foe-numbers");
  expect(await changed(cli)).toEqual([]);
});

it("plays by a loaded chart, and says so", async () => {
  const cli = await withBoth();
  expect(await cli.json("odds Tolgan Erasure")).toMatchObject({ answer: { cast: "2/5", failed: "3/5" } });
  expect(await cli.ok("cast Tolgan Erasure --roll 40")).toContain("Rests on a table that this campaign changed");
});

it("still calls the example chart a stand-in, since it is ours", async () => {
  const cli = await withBoth();
  await cli.ok("house-rules load examples/zefrs-chart.csv");
  expect(await cli.ok("odds Tolgan Erasure")).toContain("Rests on a stand-in");
});

it("resets one or all, and undo takes that back", async () => {
  const cli = await withBoth();
  await cli.ok("house-rules reset zefrs.chart");
  expect(await changed(cli)).toEqual(["balance.dice"]);
  await cli.ok("undo");
  await cli.ok("house-rules reset --all");
  expect(await changed(cli)).toEqual([]);
});

it("carries house rules to another campaign in one file, and a table to a spreadsheet", async () => {
  const cli = await withBoth();
  const [file, sheet] = ["ours.yaml", "ours.csv"].map((name) => join(cli.folder, name));
  await cli.ok("house-rules save", file);
  await cli.ok("new Other");
  await cli.ok("house-rules load", file);
  expect(await changed(cli)).toEqual(["balance.dice", "zefrs.chart"]);
  await cli.ok("house-rules save --table zefrs.chart", sheet);
  expect(readFileSync(sheet, "utf8")).toBe(`\uFEFF${CHART}`);
});

it.each([
  ["set balance.dise printed", 'did you mean "balance.dice"?'],
  ["set balance.dice lots", "expected printed or two-dice"],
  ["set zefrs.chart 1", "zefrs.chart is a table"],
  ["reset", "or --all"],
  ["reset balance.dice zefrs.chrat", 'did you mean "zefrs.chart"?'],
  ["list zefr", 'did you mean "zefrs"?'],
  ["save nowhere/ours.csv", "say which with --table"],
  ["save nowhere/ours.json", "end its name in .yaml"],
  ["load examples/zefrs-chart.csv --table zefrs.mishaps", "no row names the columns roll and mishap"],
])("rejects %s and changes nothing", async (line, message) => {
  const cli = await withBoth();
  expect(await cli.rejects(`house-rules ${line}`)).toContain(message);
  expect(await changed(cli)).toEqual(["balance.dice", "zefrs.chart"]);
});

it("takes no part of a file whose last row is wrong", async () => {
  const cli = await withBoth();
  const file = cli.file("bad.yaml", "rulings: { zefrs.endurance: higher }\ntables:\n  zefrs.mishaps:\n  - { roll: 1 }");
  expect(await cli.rejects("house-rules load", file)).toMatch(/line 4, .*mishap: missing/);
  expect(await changed(cli)).toEqual(["balance.dice", "zefrs.chart"]);
});

it("waives a rule, takes the waiver to another campaign in a pack, and restores the rule", async () => {
  const [ours, theirs] = [await cliWith([mira]), await cliWith([mira])];
  await ours.ok("house-rules waive table.knock-out");
  const { text } = await ours.json("house-rules save");
  expect(await theirs.ok("import", theirs.file("pack.yaml", text))).toContain("Homebrew pack: 1 new");
  expect((await theirs.json("house-rules")).waivers).toEqual(["table.knock-out"]);
  await theirs.ok("house-rules reset table.knock-out");
  expect((await theirs.json("house-rules")).waivers).toBeUndefined();
});
