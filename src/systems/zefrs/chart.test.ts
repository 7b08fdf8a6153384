import { readFileSync } from "node:fs";
import Papa from "papaparse";
import { describe, expect, it } from "vitest";
import { told } from "../../../test/table.ts";
import { erase, faultIn, tolgan } from "../../../test/zefrs.ts";

const gradeAt = (rating, roll, options) => {
  const table = tolgan({ talents: { "mind-control": Math.max(rating, 0) } }, options);
  return table.accepts(erase({ generalEndurance: Math.max(-rating, 0), rolls: [roll] })).result;
};

const row = (rating, marginal = 40) => ({ rating, heroic: 10, total: 20, acceptable: 30, marginal });
const loaded = (rows) => ({ tables: { "zefrs.chart": rows } });

describe("the stand-in", () => {
  it.each([
    [0, 7, 22, 38, 54],
    [3, 8, 26, 44, 63],
    [6, 10, 30, 51, 72],
    [-1, 6, 21, 36, 51],
    [15, 14, 42, 70, 98],
    [100, 57, 70, 84, 98],
  ])("zefrs.chart, zefrs.resolution: at rating %i the grades end at %i, %i, %i and %i", (rating, ...limits) => {
    const grades = ["heroic", "total", "acceptable", "marginal", "failure"];
    expect(limits.map((roll) => gradeAt(rating, roll))).toEqual(grades.slice(0, 4));
    expect(limits.map((roll) => gradeAt(rating, roll + 1))).toEqual(grades.slice(1));
  });

  it("zefrs.chart: 01 and 02 always succeed, and 99 and 00 always fail", () => {
    expect([1, 2, 3].map((roll) => gradeAt(-500, roll))).toEqual(["acceptable", "marginal", "failure"]);
    expect([98, 99, "00"].map((roll) => gradeAt(500, roll))).toEqual(["heroic", "failure", "failure"]);
  });

  it("zefrs.chart: a result that rests on it says so", () => {
    expect(tolgan().accepts(erase({ rolls: [50] })).caveats).toEqual([
      { kind: "stand-in", id: "zefrs.chart", label: "Resolution chart" },
    ]);
  });

  it("zefrs.chart: the CSV template holds it, and loaded as it is remains a stand-in", () => {
    const csv = readFileSync("examples/zefrs-chart.csv", "utf8");
    const table = tolgan({}, loaded(Papa.parse(csv, { header: true, skipEmptyLines: true }).data));
    expect(table.accepts(erase()).caveats).toMatchObject([{ kind: "stand-in" }]);
  });
});

describe("typing a grade", () => {
  it.each([
    ["Black", "heroic", "a heroic success"],
    ["heroic", "heroic", "a heroic success"],
    ["total", "total", "a total success"],
    ["acceptable", "acceptable", "an acceptable success"],
    ["marginal", "marginal", "a marginal success"],
    ["failure", "failure", "a failure"],
    ["white", "failure", "a failure"],
  ])("zefrs.resolution: %s is %s, and rests on no stand-in", (typed, result, words) => {
    const entry = tolgan().accepts(erase({ rolls: [typed] }));
    expect(entry).toMatchObject({ result, caveats: [] });
    expect(told(entry)).toContain(`Tolgan's Erasure is ${words},`);
  });

  it("zefrs.resolution: the roll is a d100 against the rating, and other colours mean nothing", () => {
    expect(tolgan().asks(erase())).toMatchObject({ label: "Erasure", dice: "1d100", against: "rating 5" });
    expect(tolgan().rejects(erase({ rolls: ["green"] })).message).toContain("heroic, total, acceptable");
  });
});

describe("a GM's chart", () => {
  it("zefrs.chart: ranges are read in any order and spelling, and the ends reach on", () => {
    const chart = loaded([row("7 - 5", 70), row("2–4", 60), row("1", 50), row("−3 TO 0", 40)]);
    for (const [rating, last] of [
      [-9, 40],
      [0, 40],
      [1, 50],
      [2, 60],
      [4, 60],
      [5, 70],
      [30, 70],
    ]) {
      expect([gradeAt(rating, last, chart), gradeAt(rating, last + 1, chart)]).toEqual(["marginal", "failure"]);
    }
    expect(tolgan({}, chart).accepts(erase()).caveats).toMatchObject([{ kind: "changed-table" }]);
  });

  it("zefrs.chart: open ranges and a grade with no rolls are allowed", () => {
    const chart = loaded([row("10 or less", 30), row("11+", 100)]);
    expect([gradeAt(10, 31, chart), gradeAt(11, 100, chart)]).toEqual(["failure", "marginal"]);
  });

  it.each([
    [[], "a chart needs at least one row", []],
    [[row(1), row(2, 29)], "at rating 2, marginal (29) is below acceptable (30)", [1, "marginal"]],
    [[{ ...row(1), heroic: 21 }], "at rating 1, total (20) is below heroic (21)", [0, "total"]],
    [[row(5), row("1-3")], "there is no row for rating 4, before 5", [0, "rating"]],
    [[row("1-3"), row("3-5")], "rating 3-5 overlaps the row for 1-3", [1, "rating"]],
    [[row("1+"), row(2)], "rating 2 overlaps the row for 1+", [1, "rating"]],
    [[row(1), row("2 or less")], "rating 1 overlaps the row for 2 or less", [0, "rating"]],
    [[row("3-Jan")], 'expected a number, or a range such as "4 to 6" or "30+", not "3-Jan"', [0, "rating"]],
    [[row(1, 101)], "expected at most 100, not 101", [0, "marginal"]],
  ])("zefrs.chart: bad chart %# is refused, naming the row", (rows, message, at) => {
    expect(faultIn("zefrs.chart", rows)).toEqual({ message: expect.stringContaining(message), at });
  });
});
