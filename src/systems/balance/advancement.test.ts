import { describe, expect, it } from "vitest";
import { does, mira, scorch, withScorch } from "../../../test/balance.ts";
import { told } from "../../../test/table.ts";

const roll = (quadrant, cell, fields = {}) => does("roll-spell", { rolls: [quadrant, cell], ...fields });
const newChart = (fields = {}) =>
  does("second-chart", { first: ["Light", "Dark"], second: ["Tall", "Short"], ...fields });
const spellsOf = (table) => table.caster("Mira").sheet.spells;

describe("rolling the chart", () => {
  it.each([
    [1, "Water + Life"],
    [2, "Water + Death"],
    [3, "Fire + Life"],
    [4, "Fire + Death"],
  ])("balance.lines: quadrant %i is %s", (quadrant, theme) => {
    expect(told(mira().accepts(roll(quadrant, 2)))).toBe(
      `Mira gains a level 1 spell at ${theme} 2. Mira can cast ${theme} 2 once it is defined and named.`,
    );
  });

  it("balance.chart-rolls: asks for the quadrant and then the cell, a d4 each", () => {
    expect(mira().asks(does("roll-spell"))).toMatchObject({ label: "Quadrant", dice: "1d4" });
    expect(mira().asks(does("roll-spell", { rolls: [3] }))).toMatchObject({ label: "Cell", dice: "1d4" });
  });

  it("balance.chart-rolls: the text's Discipline 4 gives four level 1 spells and no fifth", () => {
    const table = mira();
    const entries = [roll(1, 2), roll(1, 3), roll(2, 2), roll(4, 2)].map(table.accepts);
    expect(entries.map(({ outcome }) => outcome)).toEqual(Array(4).fill("new-spell"));
    expect(entries[2].offers).toEqual([{ text: "Roll on Mira's chart (1 roll left)", command: does("roll-spell") }]);
    expect(entries[3].offers).toEqual([]);
    expect(spellsOf(table).map(({ value }) => value)).toEqual([1, 1, 1, 1]);
    expect(table.refuses(does("roll-spell"))).toEqual([
      {
        rule: "balance.chart-rolls",
        message: "Mira has made every roll that Discipline 4 gives. More come when Discipline rises.",
      },
    ]);
    table.accepts(roll(3, 3, { force: "a gift" }));
    expect(table.meters("Mira").chartRolls).toBe(0);
  });

  it("balance.chart-rolls: the same cell again turns its 1 into a 2", () => {
    const table = withScorch({}, { classLevel: 1 });
    const entry = table.accepts(roll(4, 1));
    expect([entry.outcome, told(entry)]).toEqual(["enhanced", "Mira's Scorch rises to value 2, and is level 2."]);
    expect(table.meters("Mira").chartRolls).toBe(18);
  });

  it("balance.chart-rolls: each filled cell takes a sixteenth off the chance of a new spell", () => {
    const table = mira();
    const chances = [1, 2, 3].map(
      (cell) => table.accepts(roll(1, cell)) && table.odds(does("roll-spell"))["new-spell"],
    );
    // Their product is the errata's 66.65%.
    expect(chances).toEqual(["15/16", "7/8", "13/16"]);
  });
});

describe("bonds", () => {
  it("balance.bond: a value 2 above the Class level bonds, and the log says that the level falls", () => {
    const table = withScorch({ value: 2 }, { classLevel: 1 });
    const entry = table.accepts(roll(4, 1));
    expect(entry.outcome).toBe("bonded");
    expect(told(entry)).toBe(
      "Mira's Scorch rises to value 3 and bonds: its level follows the Class level. For now that lowers it from level 2 to 1.",
    );
    expect(table.accepts(roll(4, 1)).outcome).toBe("enhanced");
    expect(table.refusedBy(scorch({ level: 2 }))).toEqual(["balance.downcast"]);
  });

  it("balance.bond: no level passes 5, so a bond at Class 5 lowers nothing", () => {
    const table = withScorch({ value: 5 });
    expect(told(table.accepts(roll(4, 1)))).toBe("Mira's Scorch rises to value 6, and is level 5.");
    expect(told(table.accepts(roll(4, 1)))).toBe(
      "Mira's Scorch rises to value 7 and bonds: its level follows the Class level.",
    );
  });

  it("balance.bond: a bond is permanent, and its level follows the Class past its value", () => {
    const table = withScorch({ value: 3, bonded: true }, { classLevel: 1 });
    expect(told(table.accepts(does("level-up", { classLevel: 5 })))).toContain(
      "Mira's bonded Scorch follows to level 5.",
    );
    expect(told(table.accepts(roll(4, 1)))).toBe("Mira's Scorch rises to value 4, and is level 5.");
  });

  it("balance.bond: only the cell just rolled is checked", () => {
    const table = withScorch({ value: 3 }, { classLevel: 1 });
    table.accepts(roll(1, 1));
    expect(spellsOf(table)[0].bonded).toBe(false);
  });
});

describe("the second chart", () => {
  it("balance.second-chart: needs Class 3 and two new Lines", () => {
    expect(mira({ classLevel: 2 }).refuses(newChart({ first: ["fire", "WATER"] }))).toEqual([
      { rule: "balance.second-chart", message: "A second chart needs Class 3, and Mira is Class 2." },
      { rule: "balance.second-chart", message: "fire/WATER is on the first chart. The second needs new Lines." },
    ]);
    expect(mira({ classLevel: 3 }).refusedBy(newChart({ first: ["Tall", "Low"] }))).toEqual(["balance.lines"]);
    expect(mira({ classLevel: 3 }).asks(newChart({ first: ["Fire", "Ice"] })).dice).toBe("1d3");
  });

  it("balance.second-chart: its own rolls are made first, and never on the first chart", () => {
    const table = withScorch({}, { discipline: 1 });
    expect(told(table.accepts(newChart({ rolls: [2] })))).toBe(
      "Mira draws a second chart, Light/Dark and Tall/Short, with 2 rolls of its own.",
    );
    expect(table.meters("Mira").chartRolls).toBe(2);
    expect(table.refuses(roll(1, 1, { chart: 1 }))[0].message).toContain("The second chart has 2 rolls of its own.");
    expect(told(table.accepts(roll(4, 1)))).toContain("a level 1 spell at Dark + Short 1");
    expect(table.accepts(roll(4, 1)).outcome).toBe("enhanced");
    expect(table.refusedBy(roll(1, 1, { chart: 2 }))).toEqual(["balance.chart-rolls"]);
    expect(table.refusedBy(newChart())).toEqual(["balance.second-chart"]);
  });

  it("balance.second-chart: later Discipline may go to either chart", () => {
    const table = mira({ classLevel: 3, discipline: 2 });
    table.accepts(newChart({ rolls: [1] }));
    for (const command of [roll(1, 1), roll(1, 2, { chart: 2 }), roll(1, 3)]) table.accepts(command);
    expect(spellsOf(table).map(({ chart }) => chart)).toEqual([2, 2, 1]);
    expect(table.meters("Mira").chartRolls).toBe(0);
  });

  it("balance.second-chart: one that is not drawn cannot be rolled, even by force", () => {
    expect(mira().refusedBy(roll(1, 1, { chart: 2, force: "why not" }))).toEqual(["balance.second-chart"]);
  });
});

describe("levelling up", () => {
  it("balance.advance: the text's two more Discipline give two rolls, and two Spell Points", () => {
    const table = withScorch({ value: 4 }, { discipline: 4, meters: { spellPoints: 1 } });
    const entry = table.accepts(does("level-up", { classLevel: 6, discipline: 6 }));
    expect(told(entry)).toBe("Mira is now Class 6, with Discipline 6 and Attune 0.");
    expect(entry.offers).toHaveLength(1);
    expect(table.meters("Mira")).toEqual({ spellPoints: 3, chartRolls: 2 });
  });

  it("balance.advance: lowers nothing unless forced, and Spell Points then stop at 0", () => {
    const table = mira({ classLevel: 2, attune: 1, meters: { spellPoints: 1 } });
    const lower = does("level-up", { classLevel: 1, discipline: 2, attune: 0 });
    expect(table.refuses(lower).map(({ message }) => message)).toEqual([
      "Mira has Class level 2, and advancing cannot lower it to 1.",
      "Mira has Discipline 4, and advancing cannot lower it to 2.",
      "Mira has Attune 1, and advancing cannot lower it to 0.",
    ]);
    table.accepts({ ...lower, force: "a curse" });
    expect(table.caster("Mira").sheet).toMatchObject({ classLevel: 1, discipline: 2, attune: 0, spellPoints: 0 });
  });

  it("balance.advance: needs something to raise", () => {
    expect(mira().rejects(does("level-up")).message).toBe("missing; expected a new Class level, Discipline or Attune");
  });
});
