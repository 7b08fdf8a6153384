import { describe, expect, it } from "vitest";
import { mira, scorch, withScorch } from "../../../test/balance.ts";
import { told } from "../../../test/table.ts";

const TWO_DICE = { rulings: { "balance.dice": "two-dice" } };

describe("paying", () => {
  it.each([
    [1, 4],
    [2, 2],
  ])("balance.spell-points: the text's Discipline 4 pays for level %i %i times", (level, casts) => {
    const table = withScorch({ value: 2 }, { discipline: 4 });
    for (let cast = 0; cast < casts; cast++) table.accepts(scorch({ level }));
    expect(table.meters("Mira").spellPoints).toBe(0);
    expect(table.refusedBy(scorch({ level }))).toEqual(["balance.spell-points"]);
    expect(told(table.accepts(scorch({ level: "Flux" })))).toBe("Mira casts Scorch at Flux, for a result of 0.");
  });

  it.each([
    [4, 1, "Cast it for less, or take a short rest."],
    [3, 1, "Cast it for less, or sleep."],
    [2, 2, "Discipline 2 is never enough, so cast it lower."],
  ])("balance.spell-points: with Discipline %i and %i left, the refusal says what helps", (discipline, left, help) => {
    const table = withScorch({ value: 3 }, { discipline, meters: { spellPoints: left } });
    expect(table.refuses(scorch())[0].message).toBe(
      `Scorch at level 3 costs 3 Spell Points, and Mira has ${left}. ${help}`,
    );
  });

  it("balance.spell-points: the log says what was spent and what is left", () => {
    expect(told(withScorch({ value: 3 }).accepts(scorch()))).toContain("Mira spends 3 Spell Points, leaving 17.");
  });

  it("balance.spell-points: a forced cast takes what there is", () => {
    const table = withScorch({ value: 3 }, { meters: { spellPoints: 1 } });
    expect(told(table.accepts(scorch({ force: "last gasp", target: "the troll", rolls: [9] })))).toBe(
      "Mira spends 1 Spell Point, leaving 0. Mira casts Scorch on the troll at level 3, for a result of 9.",
    );
  });

  it("balance.downcast: a spell can be cast lower, for that level's cost and dice, and never higher", () => {
    const table = withScorch({ value: 3 });
    expect(table.accepts(scorch({ level: 2, rolls: [1] })).result).toBe(3);
    expect(table.meters("Mira").spellPoints).toBe(18);
    expect(table.refuses(scorch({ level: 4 }))).toEqual([
      { rule: "balance.downcast", message: "Scorch is level 3, and cannot be cast at level 4." },
    ]);
  });
});

describe("the result", () => {
  it.each([
    [1, "1d6", 1, {}],
    [2, "1d6", 2, {}],
    [3, "3d6", 0, {}],
    [4, "3d6", 2, {}],
    [5, "5d6", 0, {}],
    [0, "2d6", 0, TWO_DICE],
    [1, "2d6", 1, TWO_DICE],
    [2, "2d6", 2, TWO_DICE],
    [3, "3d6", 0, TWO_DICE],
    [4, "3d6", 2, TWO_DICE],
    [5, "5d6", 0, TWO_DICE],
  ])("balance.levels: level %i rolls %s + %i under %j", (level, dice, bonus, options) => {
    const entry = withScorch({ value: 5 }, {}, options).accepts(scorch({ level, rolls: [6] }));
    expect(entry).toMatchObject({ outcome: "cast", result: 6 + bonus, rolls: [{ dice }] });
    expect(entry.caveats).toHaveLength(options === TWO_DICE && level < 3 ? 1 : 0);
  });

  it("balance.levels: a spell may carry the text's 2d6+1, or dice that follow its level", () => {
    expect(withScorch({ dice: "2d6+1" }).accepts(scorch({ rolls: [12] })).result).toBe(13);
    expect(withScorch({ dice: "1d8+level", value: 4 }).accepts(scorch({ level: 3, rolls: [8] })).result).toBe(11);
    expect(withScorch({ dice: "7" }).accepts(scorch({ rolls: [] })).result).toBe(7);
  });

  it.each([
    [false, 0, [], 2],
    [false, 1, [3], 6],
    [true, 0, [], 0],
    [true, 1, [3], 6],
  ])("balance.attune: Attune 2 with healing %s at level %i", (healing, level, rolls, result) => {
    expect(withScorch({ healing }, { attune: 2 }).accepts(scorch({ level, rolls })).result).toBe(result);
  });

  it("balance.levels: as printed, Flux has no dice in its workings", () => {
    const [cast] = withScorch({}, { attune: 2 }).accepts(scorch({ level: 0 })).events;
    expect(cast.figures[0].terms).toMatchObject([{ value: 2, name: "Attune" }]);
  });

  it("balance.attune: the result shows its workings", () => {
    const [spent, cast] = withScorch({}, { attune: 2 }).accepts(scorch({ rolls: [3] })).events;
    expect(spent.figures).toMatchObject([{ label: "Cost", value: 1 }]);
    expect(cast.figures[0].terms).toMatchObject([
      { value: 4, why: "for 1d6+1" },
      { value: 2, name: "Attune" },
    ]);
  });
});

describe("reach", () => {
  it.each([
    [0, 10, 50],
    [1, 30, 300],
    [2, 50, 500],
    [3, 300, 3000],
    [4, 500, 5000],
    [5, 1000, 10_000],
  ])("balance.reach: level %i goes to %i ft and %i lb, and no further", (level, distance, weight) => {
    const table = withScorch({ value: 5 });
    table.accepts(scorch({ level, distance, weight }));
    expect(table.refusedBy(scorch({ level, distance: distance + 1 }))).toEqual(["balance.reach"]);
    expect(table.refusedBy(scorch({ level, weight: weight + 1 }))).toEqual(["balance.reach"]);
  });

  it("balance.reach: the refusal names the level that would do, as for the text's 50 gallons", () => {
    const messages = (fields) =>
      withScorch()
        .refuses(scorch(fields))
        .map(({ message }) => message);
    expect(messages({ distance: 1001, weight: 417 })).toEqual([
      "1,001 ft is over the 30 ft of level 1. No level is enough.",
      "417 lb is over the 300 lb of level 1. It takes level 2.",
    ]);
    expect(messages({ distance: 1000 })).toEqual(["1,000 ft is over the 30 ft of level 1. It takes level 5."]);
  });
});

describe("replacing the levels", () => {
  const rows = [0, 1, 2, 3, 4, 5].map((level) => ({ level, range: 100, weight: 10 * level, printed: "1d20" }));

  it("balance.levels: a campaign's own table is used, and marks the result", () => {
    const table = withScorch({}, {}, { tables: { "balance.levels": rows.toReversed() } });
    expect(table.accepts(scorch({ distance: 100, rolls: [20] }))).toMatchObject({
      result: 20,
      caveats: [{ kind: "changed-table", id: "balance.levels" }],
    });
  });

  it.each([
    [[...rows, rows[2]], "level 2 is listed twice", [6, "level"]],
    [rows.toSpliced(3, 1), "there is no row for level 3", []],
    [rows.slice(1), "there is no row for Flux", []],
    [rows.slice(0, 5), "there is no row for level 5", []],
    [rows.with(4, { ...rows[4], range: 99 }), "level 4 has less range (99) than the level below (100)", [4, "range"]],
    [rows.with(4, { ...rows[4], weight: 9 }), "level 4 has less weight (9) than the level below (30)", [4, "weight"]],
  ])("balance.levels: contradictory table %# is refused", (given, message, at) => {
    expect(mira().rejects({ do: "house-rules", tables: { "balance.levels": given } })).toEqual({
      message,
      path: ["tables", "balance.levels", ...at],
    });
  });
});
