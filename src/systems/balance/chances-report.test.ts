import { describe, expect, it } from "vitest";
import { tableOf } from "../../../test/table.ts";
import { balance } from "./index.ts";

function panel(title, input) {
  const { panels } = tableOf(balance, []).calculate("balance", "chances", input);
  return panels.find((one) => one.title.startsWith(title));
}

const texts = ({ lines }) => lines.map(({ label, text }) => `${label}: ${text}`);

// Three rolls fall in one cell in 16 of 4,096 ways, in two cells in 720, and in three in 3,360.
describe("the report on a chart of three rolls", () => {
  const input = { discipline: 3 };

  it("balance.chart-rolls: leads with the means, and the chance of a bond", () => {
    expect(texts(panel("Discipline 3 at Class 1", input))).toEqual([
      "Spells: 2.82 on average",
      "Highest level: 1.18 on average",
      "At least one bond: 0.39%",
    ]);
  });

  it("balance.chart-rolls: gives each number of spells exactly, and with all above it", () => {
    const { grid, plot } = panel("Number of spells", input);
    expect(grid.rows).toEqual([
      ["1", "0.39%", "100%"],
      ["2", "17.58%", "99.61%"],
      ["3", "82.03%", "82.03%"],
    ]);
    expect(plot.steps).toEqual(["1", "2", "3"]);
    expect(plot.series[0].points).toEqual([16, 720, 3360].map((ways, x) => ({ x, y: (100 * ways) / 4096 })));
  });

  it("balance.bond: counts a cell of value 3 as level 1 at Class 1, and as level 3 at Class 2", () => {
    const levels = (classLevel) =>
      panel("Highest level", { ...input, classLevel }).grid.rows.map((row) => row.slice(0, 2).join(": "));
    expect(levels(1)).toEqual(["1: 82.42%", "2: 17.58%"]);
    expect(levels(2)).toEqual(["1: 82.03%", "2: 17.58%", "3: 0.39%"]);
  });

  it("balance.levels: shows the strongest spell's dice and mean under both rulings", () => {
    const strongest = panel("The strongest spell", input);
    expect(strongest.grid.rows).toEqual([
      ["1", "82.42%", "1d6+1", "2d6+1"],
      ["2", "17.58%", "1d6+2", "2d6+2"],
    ]);
    expect(texts(strongest)).toEqual(["Printed dice (in force): 4.68 on average", "Two dice: 8.18 on average"]);
  });
});
