import { describe, expect, it } from "vitest";
import { cast, does, endOf, pass, QUICK, transcript, withSpark, ysolde } from "../../../test/fitz.ts";
import { STONE } from "../../../test/fitz-gear.ts";
import { told } from "../../../test/table.ts";

const LASTING = { ...QUICK, maintained: true };

const lit = (fields, sheet, options, command) => {
  const table = withSpark({ ...LASTING, ...fields }, sheet, options);
  return { table, entry: table.accepts(cast("Spark", { rolls: [3], ...command })) };
};

const ongoing = (table) => table.sheet("Ysolde").ongoing.map(({ label, left }) => `${label}, ${left}`);

describe("which spells last", () => {
  it.each([
    [{ power: 'Flight 5"' }, true],
    [{ power: "Invisibility (other sense)" }, true],
    [{ power: "Armor 4 points" }, true],
    [{ power: "Energy Blast 1d6", advantages: ["Penetrating", "continuous"] }, true],
    [{ power: "Energy Blast 1d6", advantages: ["Penetrating"] }, false],
    [{ power: "Life Support (10 points)" }, false],
    [{ power: 'Flight 5"', maintained: false }, false],
    [{ power: 'Flight 5"', duration: "instant" }, false],
    [{ basePoints: 10, duration: "instant", maintained: true }, true],
    [{ basePoints: 10, duration: "scene", maintained: false }, true],
    [{ slots: [{ name: "Dart", basePoints: 5, maintained: false }], maintained: true }, false],
    [{ slots: [{ name: "Lamp", basePoints: 5, maintained: true }] }, true],
    [{ slots: [{ name: "Lamp", basePoints: 5 }], advantages: ["Continuous"] }, true],
  ])("fitz.upkeep: whether %j has to be kept up is %s", (design, lasts) => {
    const { table } = lit({ basePoints: undefined, maintained: undefined, ...design });
    expect(ongoing(table)).toHaveLength(lasts ? 1 : 0);
  });

  it("fitz.upkeep: a spell that backlashes leaves nothing to keep up", () => {
    expect(ongoing(lit({}, {}, {}, { rolls: [18, 1] }).table)).toEqual([]);
  });
});

describe("paying for a lasting spell", () => {
  it("fitz.upkeep: only the casting takes Long Term END, and each later Phase takes ordinary END", () => {
    const { table, entry } = lit({}, {}, {}, { target: ["the mule"] });
    expect(transcript(entry).at(-2)).toBe("Keeping up Spark takes 1 END on each of Ysolde's Phases.");
    expect(ongoing(table)).toEqual(["Spark on the mule, until dismissed"]);
    table.accepts(pass("3s"));
    expect(endOf(table)).toEqual([23, 23]);
    expect(told(table.accepts(pass("1s")))).toContain("Ysolde pays 1 END to keep up Spark.");
    table.accepts(pass("20s"));
    expect(endOf(table)).toEqual([23, 17]);
  });

  it.each([
    ["base", 14],
    ["multiplied", 2],
  ])("fitz.upkeep-cost: at %s, a Phase of a 2-END spell at ×7 leaves %i", (ruling, end) => {
    const { table } = lit({ basePoints: 16 }, {}, { rulings: { "fitz.upkeep-cost": ruling } });
    table.accepts(does("next-phase"));
    expect(endOf(table)).toEqual([16, end]);
  });

  it.each([{ advantages: ["Reduced END (zero)"] }, { basePoints: undefined, power: "Nightvision" }])(
    "fitz.upkeep: %j would be free, and still takes 1 END a Phase",
    (design) => {
      const { table } = lit({ time: "1 hour", endMultiplier: 1, ...design });
      table.accepts(pass("12s"));
      expect(endOf(table)).toEqual([29, 26]);
    },
  );

  it("fitz.upkeep: it ends on the first Phase that cannot be paid in full, which takes nothing", () => {
    const { table } = lit({ basePoints: 16 }, { meters: { end: 17 } });
    expect(told(table.accepts(pass("8s")))).toContain("Ysolde's Spark ends for want of END.");
    expect([endOf(table), ongoing(table), table.caster("Ysolde").sheet.upkeep]).toEqual([[16, 1], [], []]);
  });

  it("fitz.upkeep: the oldest spell is paid first, down to the last point", () => {
    const spells = ["Mist", "Lamp"].map((name) => ({ name, basePoints: 10, ...LASTING }));
    const table = ysolde({ spells, meters: { end: 17 } });
    for (const { name } of spells) table.accepts(cast(name, { rolls: [10] }));
    table.accepts(pass("8s"));
    expect([endOf(table), ongoing(table)]).toEqual([[16, 0], ["Mist, until dismissed"]]);
  });

  it("fitz.upkeep: it is paid during another casting too", () => {
    const table = ysolde({ spells: [{ name: "Mist", basePoints: 10, ...LASTING }, "Servant Flame"] });
    table.accepts(cast("Mist", { rolls: [10] }));
    table.accepts(cast("Servant Flame", { slot: "Dart", rolls: [10] }));
    expect(endOf(table)).toEqual([18, 15]);
  });

  it("fitz.power-source: the Reserve that paid for the casting pays for the upkeep", () => {
    const { table } = lit({ source: "reserve" }, { reserves: [{ ...STONE, end: 9 }] });
    expect(told(table.accepts(pass("8s")))).toContain("Ysolde pays 1 END from Stone to keep up Spark.");
    expect([table.caster("Ysolde").sheet.reserves[0].end, endOf(table)]).toEqual([0, [30, 30]]);
    expect(told(table.accepts(pass("4s")))).toContain("Ysolde's Spark ends for want of END.");
  });

  it("fitz.reserve: a charge that fades between two Phases is gone by the second", () => {
    const { table } = lit(
      { source: "reserve" },
      { reserves: [{ ...STONE, end: 17, fade: "1 Turn", fadeSeconds: 10 }] },
    );
    table.accepts(pass("4s"));
    expect(ongoing(table)).toEqual([]);
  });

  it("fitz.reserve: a spell ends when the Reserve that feeds it is lost", () => {
    const { table } = lit({ source: "reserve" }, { reserves: [{ ...STONE, end: 30 }] });
    table.accepts(does("lose-item", { item: "Stone" }));
    table.accepts(does("next-phase"));
    expect([ongoing(table), endOf(table)]).toEqual([[], [30, 30]]);
  });
});

describe("the end of a lasting spell", () => {
  it("fitz.upkeep: dismissing one stops its cost and no other's", () => {
    const { table } = lit();
    table.accepts(cast("Spark", { rolls: [10] }));
    table.accepts(does("dismiss", { spell: "Spark" }));
    table.accepts(pass("12s"));
    expect(endOf(table)).toEqual([16, 13]);
  });

  it("fitz.upkeep: a blow does not end it, but a knock-out does", () => {
    const { table } = lit();
    expect(told(table.accepts(does("hit")))).toBe("Ysolde is hit.");
    expect(told(table.accepts(does("knock-out")))).toBe(
      "Ysolde is knocked out. Ysolde's Spark ends with nobody to keep it up.",
    );
  });

  it("fitz.upkeep: a duration is the longest that it can be kept up", () => {
    const { table } = lit({ duration: "9 seconds" });
    table.accepts(pass("11s"));
    expect([ongoing(table), endOf(table)]).toEqual([[], [23, 21]]);
  });

  it("fitz.upkeep: one that is set off while its caster is senseless ends at once", () => {
    const { table } = lit({ stored: "trigger", trigger: "snap a twig" });
    table.accepts(does("knock-out"));
    expect(told(table.accepts(does("set-off", { spell: "Spark" })))).toContain(
      "Ysolde cannot keep up Spark, so it ends at once.",
    );
    expect(ongoing(table)).toEqual([]);
  });

  it("fitz.upkeep: a sheet from another campaign does not pay for the effects that it left behind", () => {
    const table = ysolde({ upkeep: [{ effect: "elsewhere.1", end: 5 }], meters: { end: 10 } });
    table.accepts(pass("12s"));
    expect(endOf(table)).toEqual([30, 16]);
  });
});
