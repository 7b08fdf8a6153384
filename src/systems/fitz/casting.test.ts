import { describe, expect, it } from "vitest";
import {
  cast,
  choicesFor,
  cited,
  coven,
  does,
  endOf,
  pass,
  QUICK,
  SPELLS,
  transcript,
  withSpark,
  ysolde,
} from "../../../test/fitz.ts";
import { STONE } from "../../../test/fitz-gear.ts";
import { told } from "../../../test/table.ts";

const together = (fields) => cast("Spark", { with: ["Brenna"], ...fields });
const allEnd = (table) => ["Ysolde", "Brenna", "Corin"].map((name) => endOf(table, name)[0]);

describe("the time of a casting", () => {
  it.each([
    ["half Phase", 7, "day 1 08:00"],
    ["full Phase", 6, "day 1 08:00"],
    ["extra Phase", 6, "day 1 08:00:04"],
    ["1 Turn", 5, "day 1 08:00:12"],
    ["1 minute", 4, "day 1 08:01"],
    ["5 minutes", 3, "day 1 08:05"],
    ["20 minutes", 2, "day 1 08:20"],
    ["1 hour", 1, "day 1 09:00"],
    ["1 day", 1, "day 2 08:00"],
  ])("fitz.end-time-matrix: %s at ×%i END is over at %s", (time, endMultiplier, clock) => {
    const table = withSpark({ time, endMultiplier });
    const { outcome } = table.accepts(cast("Spark", { rolls: [10] }));
    expect([outcome, table.clock(), endOf(table)[0]]).toEqual(["cast", clock, 30 - endMultiplier]);
  });

  it("fitz.long-term-end: in combat a long casting begins, and is rolled when its time is up", () => {
    const table = withSpark({ time: "1 Turn", endMultiplier: 5 });
    table.accepts({ do: "start-combat" });
    expect(told(table.accepts(cast("Spark", { target: ["the gazebo"], rolls: [] })))).toBe(
      "Ysolde spends 5 Long Term END, leaving 25. Ysolde begins casting Spark, which takes 12 s.",
    );
    table.accepts({ do: "next-round", rolls: [] });
    expect(told(table.accepts({ do: "next-round", rolls: [10] }))).toContain(
      "Ysolde's Spark takes effect on the gazebo.",
    );
  });

  it("fitz.interruption: a forced second casting breaks off the first", () => {
    const table = ysolde();
    table.accepts(cast("Held Bolt", { wait: false }));
    expect(table.refusedBy(cast("Galvanic Thrust"))).toEqual(["table.undertaking"]);
    const entry = table.accepts(cast("Galvanic Thrust", { force: "ambushed", rolls: [2, 10] }));
    expect([entry.outcome, endOf(table)[0], table.caster("Ysolde").undertaking]).toEqual(["cast", 14, null]);
  });
});

describe("a Focus that is counted", () => {
  const ASH = { ...QUICK, focus: "rowan ash" };

  it("fitz.trappings: each casting uses one, however it turns out, until none is left", () => {
    const table = ysolde({ spells: [{ name: "Spark", basePoints: 10, ...ASH, focusUses: 2 }, ...SPELLS] });
    expect(transcript(table.accepts(cast("Spark", { rolls: [18, 1] })))[2]).toBe("Ysolde has 1 use left of rowan ash.");
    table.accepts(cast("Spark", { rolls: [10] }));
    expect(cited(table.refuses(cast("Spark")))).toEqual(["fitz.trappings: Ysolde has run out of rowan ash for Spark."]);
    table.accepts(cast("Spark", { force: "dust will do", rolls: [10] }));
    expect(table.caster("Ysolde").sheet.spells.flatMap(({ focusUses }) => focusUses ?? [])).toEqual([0]);
  });

  it("fitz.trappings: restocking begins the count, and adds to it", () => {
    const table = withSpark(ASH);
    const restock = (uses) => told(table.accepts(does("restock", { spell: "spark", uses })));
    expect(restock()).toBe("Ysolde has 1 use of rowan ash for Spark.");
    expect(restock(3)).toBe("Ysolde has 4 uses of rowan ash for Spark.");
  });

  it("fitz.trappings: an unnamed Focus is counted too, and can be restocked in mid-casting", () => {
    const table = withSpark({ focusUses: 0 });
    expect(table.refuses(cast("Spark"))[0].message).toBe("Ysolde has run out of the Focus for Spark.");
    table.accepts(does("restock", { spell: "Spark" }));
    expect(told(table.accepts(cast("Spark", { wait: false })))).toContain("Ysolde has 0 uses left of the Focus.");
    expect(told(table.accepts(does("restock", { spell: "Spark" })))).toBe("Ysolde has 1 use of the Focus for Spark.");
  });

  it("fitz.trappings: a spell without a Focus has nothing to count", () => {
    const table = withSpark({ ...QUICK, endMultiplier: 12, trappings: [], focusUses: 0 });
    expect(table.accepts(cast("Spark", { rolls: [10] })).outcome).toBe("cast");
    expect(table.rejects(does("restock", { spell: "Spark" }))).toEqual({
      message: "Spark needs no Focus",
      path: ["spell"],
      rule: "fitz.trappings",
    });
    expect(table.rejects(does("restock", { spell: "Spork" }))).toMatchObject({
      message: 'there is no known spell "Spork"; did you mean "Spark"?',
      path: ["spell"],
    });
  });
});

describe("a ritual", () => {
  it("fitz.ritual: all give the time and the END, and only the leader rolls", () => {
    const table = coven({ ritual: 2 });
    const entry = table.accepts(together({ with: ["Brenna", "brenna"], rolls: [10] }));
    expect(entry.events.map(({ text }) => text)).toEqual([
      "Ysolde spends 1 Long Term END, leaving 29.",
      "Brenna spends 1 Long Term END, leaving 29.",
      "Brenna begins casting Spark with Ysolde, which takes 1 h.",
      "Ysolde begins casting Spark, which takes 1 h.",
      "Ysolde makes the Magic roll.",
      "Ysolde's Spark takes effect.",
    ]);
    expect([allEnd(table), table.caster("Brenna").undertaking]).toEqual([[29, 29, 30], null]);
  });

  it.each([
    ["a long", {}, [26, 24, 30]],
    ["a quick", QUICK, [20, 18, 30]],
  ])("fitz.ritual: the backlash of %s one strikes all its casters, each with their own defence", (_, time, left) => {
    const table = coven({ ritual: 2, ...time }, { Ysolde: { powerDefense: 2 } });
    table.accepts(cast("Spark", { caster: "Brenna", with: ["Ysolde"], rolls: [18, 4] }));
    expect(allEnd(table)).toEqual(left);
  });

  it.each(["Ysolde", "Brenna"])("fitz.ritual: a blow to %s ends it for all, in a backlash", (caster) => {
    const table = coven({ ritual: 2 });
    table.accepts(together({ wait: false }));
    expect(table.accepts({ do: "hit", caster, rolls: [4] }).outcome).toBe("backlash");
    expect(allEnd(table)).toEqual([24, 24, 30]);
    expect(table.accepts({ ...pass("1h"), rolls: [] }).outcome).toBeUndefined();
  });

  it("fitz.ritual: where it runs only on a Reserve, each caster draws on their own", () => {
    const jars = (name) => ({ reserves: [{ name, capacity: 10, end: 10, fade: "1 week" }] });
    const table = coven({ ritual: 2, source: "reserve" }, { Ysolde: jars("Jar"), Brenna: jars("Cup") });
    expect(told(table.accepts(together({ rolls: [10] })))).toContain(
      "Ysolde draws 1 END from Jar, leaving 9. Brenna draws 1 END from Cup, leaving 9.",
    );
  });

  it("fitz.ritual: a caster forced to join gives up their own casting first", () => {
    const table = coven({ ritual: 2 });
    table.accepts(cast("Spark", { caster: "Brenna", otherCasters: 1, wait: false }));
    table.accepts(together({ force: "needed here", rolls: [4, 10] }));
    expect(allEnd(table)).toEqual([29, 23, 30]);
  });
});

describe("casting alongside", () => {
  it.each([
    ["long", {}, [29, 24, 30]],
    ["quick", QUICK, [23, 18, 30]],
  ])("fitz.magic-roll: in a %s spell that is no ritual, each rolls and suffers alone", (_, time, left) => {
    const table = coven(time);
    const entry = table.accepts(together({ rolls: [10, 18, 4] }));
    expect(entry.rolls.map(({ caster }) => caster)).toEqual(["Ysolde", "Brenna", "Brenna"]);
    expect(allEnd(table)).toEqual(left);
  });

  it("fitz.power-source: the Reserve that is named is the first caster's alone", () => {
    const table = coven({ ...QUICK, source: "either" }, { Ysolde: { reserves: [{ ...STONE, end: 20 }] } });
    table.accepts(together({ reserve: "Stone", rolls: [10, 10] }));
    expect(allEnd(table)).toEqual([30, 23, 30]);
  });

  it("fitz.interruption: one who is forced to cast a quick spell alongside breaks off their long one", () => {
    const table = coven(QUICK, { Brenna: { spells: [{ name: "Spark", basePoints: 10, ...QUICK }, ...SPELLS] } });
    table.accepts(cast("Held Bolt", { caster: "Brenna", wait: false }));
    table.accepts(together({ force: "needed here", rolls: [4, 10, 10] }));
    expect([allEnd(table), table.caster("Brenna").undertaking]).toEqual([[23, 17, 30], null]);
  });

  it("fitz.overdraw: each must be able to cast it", () => {
    const table = coven(QUICK, { Brenna: { meters: { longTermEnd: 6 } } });
    table.accepts({ do: "knock-out", caster: "Corin" });
    expect(table.refusedBy(together({ with: ["Brenna", "Corin"] }))).toEqual(["fitz.overdraw", "table.knock-out"]);
    expect(table.rejects(together({ with: ["Brenna", "Nobody"] })).path).toEqual(["with", 1]);
  });
});

it("offers a form the caster's own spells, slots and Reserves", () => {
  const twin = { name: "Twin Flame", slots: [{ name: "Lamp", basePoints: 5 }] };
  const table = ysolde({ spells: ["Galvanic Thrust", "Servant Flame", twin], reserves: [STONE] });
  expect(choicesFor(table, "cast")).toEqual({
    spell: ["Galvanic Thrust", "Servant Flame", "Twin Flame"],
    slot: ["Lamp", "Hearth", "Dart"],
    reserve: ["Stone"],
  });
  expect(choicesFor(table, "restock")).toEqual({ spell: ["Servant Flame", "Twin Flame"] });
});
