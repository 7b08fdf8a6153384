import { describe, expect, it } from "vitest";
import { coven, hedge } from "../../../test/hedge.ts";
import { createEngine, createGame } from "../index.ts";
import { baseline } from "../log/entry.ts";
import { checkLog } from "./stored.ts";

const copy = (value) => JSON.parse(JSON.stringify(value));

/** A campaign with something in every part of it, as it comes back from storage. */
function saved() {
  const table = coven({ rulings: { "hedge.luck": 1 }, tables: { "hedge.omens": [{ omen: "owls" }] } });
  table.accepts({ do: "add-spells", system: "hedge", spells: [{ name: "Glint" }] });
  table.accepts({ do: "study", caster: "Ann", days: 2 });
  table.cast("Ann", "Ward");
  table.cast("Ann", "Rite", { wait: false });
  const stored = copy(table.game.campaign);
  return { ...table, stored, ann: stored.actors[table.caster("Ann").id], log: copy(table.game.log) };
}

function problemWith(stored) {
  try {
    createEngine([hedge]).read(stored);
  } catch (error) {
    return error.problem;
  }
}

describe("a stored campaign", () => {
  it("reads back as it was", () => {
    const { engine, game, stored } = saved();
    expect(engine.read(stored)).toEqual(game.campaign);
  });

  it("is refused when it, or a sheet in it, is from a newer version", () => {
    expect(problemWith({ format: 3, anything: "new" }).message).toMatch(/campaign is from a newer Spellwright/);
    const { stored, ann } = saved();
    ann.format = 2;
    expect(problemWith(stored).message).toMatch(/Ann's sheet is from a newer Spellwright/);
  });

  it("that was retyped by hand is told what the value should be", () => {
    const { stored } = saved();
    stored.table.clock = "60";
    expect(problemWith(stored)).toEqual({ path: ["table", "clock"], message: 'expected 60, not "60"' });
  });

  it.each([[null], ["campaign"], [[]], [{}]])("is not %j", (stored) => {
    expect(problemWith(stored).message).toMatch(/expected/);
  });

  it.each([
    [["table", "clock"], -1],
    [["table", "combat"], { round: 1, turn: 12 }],
    [["table", "rulings", "hedge.luck"], 9],
    [["table", "tables", "hedge.omens"], []],
    [["table", "catalogue", "hedge", 0, "cost"], "dear"],
    [["actors", "Ann", "id"], "other"],
    [["actors", "Ann", "condition"], "sleepy"],
    [["actors", "Ann", "sheet", "mana"], -1],
    [["actors", "Ann", "sheet", "mana"], "2"],
    [["actors", "Ann", "sheet", "extra"], 1],
    [["actors", "Ann", "undertaking", "kind"], "dancing"],
    [["actors", "Ann", "undertaking", "data"], 5],
    [["actors", "Ann", "project", "kind"], "dancing"],
  ])("is damaged at %j by %j", (place, value) => {
    const { stored, ann } = saved();
    const path = place.map((step) => (step === "Ann" ? ann.id : step));
    path.slice(0, -1).reduce((part, step) => part[step], stored)[path.at(-1)] = value;
    expect(problemWith(stored).path.slice(0, path.length)).toEqual(path);
  });

  it("keeps a caster whose system is not loaded exactly as they are, while play goes on", () => {
    const { stored } = saved();
    const engine = createEngine([]);
    const game = createGame(engine, { campaign: engine.read(copy(stored)) });
    for (const command of [{ do: "sleep" }, { do: "undo" }, { do: "downtime", days: 3 }]) {
      expect(game.play(command).status).toBe("accepted");
    }
    expect(game.play({ do: "hit", caster: "Ann" }).problem.message).toMatch(/"hedge", which is not loaded/);
    expect(engine.party(game.campaign)).toMatchObject([{ name: "Ann", meters: [] }, { name: "Bob" }]);
    const kept = Object.values(game.campaign.actors).map(({ missed, ...caster }) => caster);
    expect(kept).toEqual(Object.values(stored.actors));
  });

  it("can still be read after a command would take a number past what the sheet holds", () => {
    const { engine, game, accepts } = coven();
    accepts({ do: "set", caster: "Bob", meters: { mana: 1_000_000 } });
    game.play({ do: "give-mana", caster: "Ann", to: "Bob" });
    expect(engine.read(copy(game.campaign))).toEqual(game.campaign);
  });
});

describe("checking a log", () => {
  it("finds nothing when the log leads to the state", () => {
    const { stored, log } = saved();
    expect(checkLog(stored, log)).toBeUndefined();
  });

  it("names the field where the state differs", () => {
    const { stored, log, ann } = saved();
    ann.sheet.mana++;
    expect(checkLog(stored, log)).toEqual({ path: ["actors", ann.id, "sheet", "mana"] });
  });

  it("names the first entry that does not fit", () => {
    const { stored, log, ann } = saved();
    const path = ["actors", ann.id, "sheet", "mana"];
    expect(checkLog(stored, log.toSpliced(-2, 1))).toEqual({ entry: log.at(-1).id, path });
  });

  it("does not pass an empty log, or one without its beginning", () => {
    const { stored, log } = saved();
    expect(checkLog(stored, [])).toEqual({ path: [] });
    expect(checkLog(stored, log.slice(1))).toBeDefined();
  });

  it("goes back no further than the latest baseline", () => {
    const { stored, log } = saved();
    expect(checkLog(stored, [...log.toSpliced(-2, 1), baseline(stored, { id: "migration" })])).toBeUndefined();
  });
});
