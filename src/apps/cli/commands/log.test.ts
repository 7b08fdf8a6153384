import { describe, expect, it } from "vitest";
import { bertoz, cliWith } from "../../../../test/cli.ts";

const actions = ({ entries }) => entries.map(({ command }) => command.do);

describe("log", () => {
  it("lists entries oldest first, for everyone or for one caster", async () => {
    const cli = await cliWith([bertoz, { ...bertoz, name: "Ysolde" }]);
    for (const line of ["cast Bertoz Cure", "do hit Ysolde", "do note We cross the ford"]) await cli.ok(line);
    expect(actions(await cli.json("log"))).toEqual(["baseline", "add", "cast", "hit", "note"]);
    expect(actions(await cli.json("log ysolde"))).toEqual(["add", "hit"]);
    expect(actions(await cli.json("log Bertoz --limit 1"))).toEqual(["cast"]);
    expect(await cli.ok("log")).toMatch(/^3 {2}day 1 08:00 · Bertoz: cast Cure · cast$/m);
  });

  it("has the log of a caster who was removed, until another takes their name", async () => {
    const cli = await cliWith(bertoz);
    await cli.ok("do remove Bertoz");
    expect(actions(await cli.json("log Bertoz"))).toEqual(["add", "remove"]);
    await cli.ok("add", cli.file("bertoz.json", JSON.stringify(bertoz)));
    expect(actions(await cli.json("log Bertoz"))).toEqual(["add"]);
  });

  it("shows the last 20 and says so, while JSON has them all", async () => {
    const cli = await cliWith(bertoz);
    for (let count = 0; count < 20; count++) await cli.ok("do end-scene");
    expect(await cli.ok("log")).toMatch(/^Earlier entries are left out.*\n\n 3 {2}day 1/);
    expect(await cli.ok("log --all")).toMatch(/^ 1 {2}day 1/);
    expect((await cli.json("log")).entries).toHaveLength(22);
  });

  it("table.undo: marks a command for as long as it stays undone", async () => {
    const cli = await cliWith(bertoz);
    await cli.ok("cast Bertoz Cure");
    const marks = [];
    for (const line of ["undo", "redo", "undo"]) {
      await cli.ok(line);
      marks.push((await cli.ok("log")).match(/^\d+(?= .* · undone$)/gm));
    }
    expect(marks).toEqual([["3"], null, ["3"]]);
  });
});
