import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { PassThrough } from "node:stream";
import Sqlite from "libsql";
import { describe, expect, it } from "vitest";
import { bertoz, cliWith, temporaryCli } from "../../../../test/cli.ts";
import { isRelease } from "../../../../test/release.js";

async function played() {
  const cli = await cliWith(bertoz);
  for (const line of ["cast Bertoz Cure", "house-rules set balance.dice two-dice", "undo"]) await cli.ok(line);
  return cli;
}

describe("export", () => {
  it("gives a file that imports as the same campaign, with its undo and redo", async () => {
    const text = await (await played()).ok("export");
    const other = temporaryCli();
    await other.ok("import", other.file("camp.json", text));
    expect(await other.ok("export")).toBe(text);
    expect(await other.ok("redo")).toContain("The ruling on Dice is now two dice");
    for (const line of ["undo", "undo Bertoz"]) await other.ok(line);
    expect((await other.json("sheet Bertoz")).meters.burn).toBe(0);
  });

  it("replaces a file only when told to", async () => {
    const cli = await played();
    const file = cli.file("camp.json", "last week");
    expect(await cli.rejects("export", file)).toContain("add --overwrite");
    expect(readFileSync(file, "utf8")).toBe("last week");
    await cli.ok("export --overwrite", file);
    expect(readFileSync(file, "utf8")).toBe(await cli.ok("export"));
  });

  it("never writes over the database", async () => {
    const cli = await played();
    expect(await cli.rejects("export --overwrite", join(cli.data, "spellwright.db"))).toContain("the database");
    await cli.ok("check");
  });

  it.runIf(isRelease)("is imported even when it is past the limit on other files", async () => {
    const cli = await cliWith(bertoz);
    const crowd = Array.from({ length: 499 }, (_, at) => ({ ...bertoz, name: `M${at}`, notes: "é".repeat(5000) }));
    await cli.ok("add", cli.file("crowd.json", JSON.stringify(crowd)));
    const file = cli.file("camp.json", await cli.ok("export"));
    expect(readFileSync(file).length).toBeGreaterThan(10 * 2 ** 20);
    expect((await cli.json("import --dry-run", file)).casters).toHaveLength(500);
  });
});

describe("import", () => {
  it("never replaces a campaign", async () => {
    const cli = await played();
    const file = cli.file("camp.json", await cli.ok("export"));
    expect((await cli.json("import", file)).name).toBe("Camp (2)");
    expect(await cli.rejects("import --campaign camp", file)).toContain("already a campaign");
  });

  it("stores nothing on a dry run", async () => {
    const cli = temporaryCli();
    const answer = await cli.json("import --dry-run", cli.file("camp.json", await (await played()).ok("export")));
    expect(answer).toMatchObject({ casters: [{ name: "Bertoz" }], spells: [], skipped: [] });
    expect(existsSync(cli.data)).toBe(false);
  });

  const edited = (edit) => (text) => {
    const file = JSON.parse(text);
    edit(file, Object.values(file.state.actors)[0]);
    return JSON.stringify(file);
  };

  it.each([
    ["a newer file", edited((file) => file.format++), "from a newer Spellwright"],
    ["a newer state", edited((file) => file.state.format++), "from a newer Spellwright"],
    ["a newer sheet", edited((_, caster) => caster.format++), "Bertoz's sheet is from a newer Spellwright"],
    ["a file cut short", (text) => text.slice(0, -200), "damaged or cut short"],
    ["an edited state", edited((file) => file.state.table.clock++), "state.table.clock: the log does not lead"],
    ["a lost entry", edited((file) => file.log.splice(1, 1)), "log[1]: does not follow"],
    ["a lost beginning", edited((file) => file.log.shift()), "expected the state at which the log begins"],
    ["a repeated entry", edited((file) => file.log.push(file.log[2])), "an earlier entry has the id"],
    ["an undo of nothing", edited((file) => file.log.splice(3, 1)), "log[3]: does not follow"],
    ["deep nesting", (text) => text.replace("{", `{"x":${"[".repeat(300)}${"]".repeat(300)},`), "nests more than"],
    ["an empty file", () => "", "the file is empty"],
  ])("refuses %s in one line, and stores nothing", async (_, spoil, message) => {
    const cli = temporaryCli();
    const error = await cli.rejects("import", cli.file("camp.json", spoil(await (await played()).ok("export"))));
    expect(error).toMatch(/^error: \S*camp\.json.+\n$/);
    expect(error).toContain(message);
    expect(existsSync(cli.data)).toBe(false);
  });

  it.each([
    ["cut short", (text) => text.slice(0, -200), 1],
    ["edited", edited((_, caster) => caster.sheet.burn++), 2],
  ])("offers to rescue the casters of a file that was %s", async (_, spoil, burn) => {
    const cli = temporaryCli();
    const file = cli.file("camp.json", spoil(await (await played()).ok("export")));
    expect(await cli.rejects("import", file)).toContain("--without-log");
    await cli.ok("import --without-log", file);
    expect((await cli.json("sheet Bertoz")).meters.burn).toBe(burn);
    expect(await cli.json("check")).toMatchObject({ ok: true, entries: 1 });
  });

  it("offers no rescue of a state that it cannot read", async () => {
    const cli = temporaryCli();
    const file = cli.file("camp.json", edited((file) => file.state.format++)(await (await played()).ok("export")));
    expect(await cli.rejects("import", file)).not.toContain("--without-log");
    expect(await cli.rejects("import --without-log", file)).toContain("from a newer Spellwright");
  });
});

describe("import of a spell list", () => {
  const LIST = "Spell;Grade\nGlimmer;1\nDoom;9\n";
  const FLAGS = "--map Grade=level --default skill=alchemy";

  it("needs no campaign for a dry run, and puts each row in one list", async () => {
    const cli = temporaryCli();
    const file = cli.file("list.csv", LIST);
    expect(await cli.rejects("import --dry-run", file)).toContain("with --system");
    expect(await cli.json(`import --dry-run --system Skillset ${FLAGS}`, file)).toMatchObject({
      casters: [],
      spells: [{ name: "Glimmer", level: 1 }],
      skipped: [{ where: "row 3", why: "Level: expected at most 6, not 9." }],
    });
    expect(existsSync(cli.data)).toBe(false);
  });

  it("is for the party's one game, says what it lacks, and is undone in one step", async () => {
    const cli = await cliWith(bertoz);
    const file = cli.file("list.csv", LIST);
    expect(await cli.refuses("import", file)).toContain("Add --map COLUMN=skill, or --default skill=VALUE");
    expect(await cli.rejects("import --default level=many", file)).toContain(
      "--default level: expected a whole number",
    );
    expect(await cli.ok(`import ${FLAGS}`, file)).toContain("1 new, 1 left out");
    expect(await cli.ok(`import ${FLAGS}`, file)).toContain("1 already here, 1 left out");
    await cli.ok("undo");
    expect((await cli.json("export --spells skillset")).spells).toBe(0);
  });

  it.each([
    ["y", 1],
    ["n", 0],
  ])("on a terminal waits for an answer, such as %s", async (key, spells) => {
    const stdin = Object.assign(new PassThrough(), { isTTY: true, setRawMode() {} });
    const cli = await cliWith(bertoz, { stdin });
    stdin.write(key);
    await cli.ok(`import ${FLAGS}`, cli.file("list.csv", LIST));
    expect((await cli.json("export --spells skillset")).spells).toBe(spells);
  });
});

it.each([
  ["alone", 0],
  ["with the 2,000 that are there", 2000],
])("logs only the one new spell of a list that has it %s", async (_, repeated) => {
  const cli = await cliWith(bertoz);
  const wards = Array.from({ length: 2000 }, (_, row) => `Ward ${row},alchemy,1`);
  for (const rows of [wards, [...wards.slice(0, repeated), "Glint,alchemy,2"]]) {
    await cli.ok("import", cli.file("list.csv", ["name,skill,level", ...rows].join("\n")));
  }
  const entry = JSON.stringify(JSON.parse(await cli.ok("export")).log.at(-1));
  expect(entry).toContain("Glint");
  expect(entry.length).toBeLessThan(1000);
});

describe("import of a caster who has levelled up", () => {
  const levelled = JSON.stringify({ ...bertoz, skills: { alchemy: 5 } });

  it("updates them only with --update, and keeps their Burn", async () => {
    const cli = await played();
    const file = cli.file("bertoz.json", levelled);
    expect(await cli.refuses("import", file)).toContain("Add --update to update Bertoz");
    expect(await cli.json("import --update", file)).toMatchObject({
      casters: [{ name: "Bertoz", skills: { alchemy: 5 } }],
      skipped: [],
    });
    expect((await cli.json("sheet Bertoz")).meters.burn).toBe(1);
    expect(await cli.ok("import", file)).toContain("1 already here");
  });

  it("on a terminal asks whether to", async () => {
    const stdin = Object.assign(new PassThrough(), { isTTY: true, setRawMode() {} });
    stdin.on("newListener", (event) => event === "keypress" && setImmediate(() => stdin.write("y")));
    const cli = await cliWith(bertoz, { stdin });
    expect(await cli.ok("import", cli.file("bertoz.json", levelled))).toMatch(/Alchemy: from 4 to 5.*Imported/s);
  });
});

describe("import of what would give someone hidden away", () => {
  const order = { name: "Black Hand Adept" };
  const villain = { name: "Black Hand", system: "wwn", classes: ["warrior"], hidden: true };
  const adept = { name: "Sefa", system: "wwn", classes: [order] };
  const pack = { catalogue: { "wwn.classes": [order] } };

  it.each([
    ["a sheet", villain, adept],
    ["a pack", villain, pack],
    ["the hidden one", pack, villain],
  ])("table.secrets: says that %s is refused, and takes it when the GM overrules", async (_, first, second) => {
    const cli = await cliWith(bertoz);
    await cli.ok("import", cli.file("first.json", JSON.stringify(first)));
    const file = cli.file("second.json", JSON.stringify(second));
    expect(await cli.refuses("import", file)).toMatch(/1 new.*gives\saway.*--force/s);
    expect(await cli.json("import", file)).toMatchObject({ status: "refused" });
    expect(await cli.ok("import --force Unrelated", file)).toMatch(/1 new.*Imported/s);
    expect(await cli.ok("import", file)).toContain("1 already here");
  });

  it("table.secrets: does not keep the casters out of a play file, which no player reads", async () => {
    const cli = temporaryCli();
    const play = { casters: [villain, adept], steps: [{ do: "reveal", caster: "Black Hand" }] };
    const { steps } = await cli.json("run", cli.file("play.json", JSON.stringify(play)));
    expect(steps).toMatchObject([{ status: "accepted" }]);
  });
});

it("check finds a state that the log does not lead to", async () => {
  const cli = await played();
  expect(await cli.ok("check")).toContain("leads to its saved state");
  const connection = new Sqlite(join(cli.data, "spellwright.db"));
  connection.exec(`UPDATE parts SET value = 5 WHERE key = '["table","clock"]'`);
  connection.close();
  expect(await cli.refuses("check")).toContain("does not lead to its saved state, in table.clock");
});

it("lists an actor without magic among the creatures of its JSON answer", async () => {
  const cli = temporaryCli();
  const ghoul = { name: "Ghoul", type: "monster", system: { hd: "3d8" }, items: [] };
  const answer = await cli.json("import --dry-run", cli.file("ghoul.json", JSON.stringify(ghoul)));
  expect(answer).toMatchObject({ casters: [], creatures: [{ name: "Ghoul", hitDice: 3 }], skipped: [] });
});
