import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import Sqlite from "libsql";
import { describe, expect, it } from "vitest";
import { bertoz, cliWith, temporaryCli } from "../../../test/cli.ts";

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
    expect(await other.ok("redo")).toContain("balance.dice is now two-dice");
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

  it("is imported even when it is past the limit on other files", async () => {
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
    edit(file, Object.values(file.state.casters)[0]);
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
    ["an undo of nothing", edited((file) => file.log.splice(3, 1)), "no earlier entry has the id"],
    ["deep nesting", (text) => text.replace("{", `{"x":${"[".repeat(300)}${"]".repeat(300)},`), "nests more than"],
    ["a sheet", () => JSON.stringify(bertoz), "if it holds casters, add them instead"],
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

it("check finds a state that the log does not lead to", async () => {
  const cli = await played();
  expect(await cli.ok("check")).toContain("leads to its saved state");
  const connection = new Sqlite(join(cli.data, "spellwright.db"));
  connection.exec("UPDATE campaigns SET table_state = json_set(table_state, '$.clock', 5)");
  connection.close();
  expect(await cli.refuses("check")).toContain("does not lead to its saved state, in table.clock");
});
