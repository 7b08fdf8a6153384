import { describe, expect, it } from "vitest";
import { cast, coven, endOf, pass, QUICK, rollsOf, transcript, withSpark } from "../../../test/fitz.ts";

const fail = (...rolls) => cast("Spark", { rolls: [18, ...rolls] });
const lastOf = (entry) => transcript(entry).slice(-2);
const MIGHTY = { channeling: 30, stats: { end: 60 } };

describe("the default Side Effect", () => {
  it("fitz.side-effect: the text's 30-point drain takes 1d6+1 Long Term END", () => {
    const table = withSpark();
    const entry = table.accepts(fail(4));
    expect(lastOf(entry)).toEqual([
      "The Side Effect drains 5 Long Term END from Ysolde, leaving 24.",
      "Drain 5 = Rolled 4 + 1 for 30 points of Side Effect",
    ]);
    expect([entry.outcome, rollsOf(entry)[1], ...endOf(table)]).toEqual([
      "backlash",
      "Ysolde's Side Effect: 1d6",
      24,
      24,
    ]);
  });

  it.each([
    [61, 30, 1],
    [62, 31, 2],
    [120, 60, 2],
    [122, 61, 3],
  ])(
    "fitz.side-effect: %i Active Points bring %i points, which are %id6 and as many pips",
    (basePoints, points, dice) => {
      const entry = withSpark({ basePoints }, MIGHTY).accepts(fail(5));
      expect([entry.rolls[1].dice, lastOf(entry)[1]]).toEqual([
        `${dice}d6`,
        `Drain ${5 + dice} = Rolled 5 + ${dice} for ${points} points of Side Effect`,
      ]);
    },
  );

  it("fitz.side-effect: an Extreme one has at least 60 points", () => {
    const entry = withSpark({ limitations: ["Side Effects (extreme)"] }).accepts(fail(12));
    expect(lastOf(entry)[1]).toBe("Drain 14 = Rolled 12 + 2 for 60 points of Side Effect");
  });

  it.each([
    [2, {}, 26, "Drain 3 = Rolled 4 + 1 for 30 points of Side Effect − Power Defense 2"],
    [9, {}, 29, "Drain 0 = Rolled 4 + 1 for 30 points of Side Effect − Power Defense 9, raised to 0"],
    [9, { bypassesDefenses: true }, 24, "Drain 5 = Rolled 4 + 1 for 30 points of Side Effect"],
  ])("fitz.side-effect: Power Defense %i against a spell with %j leaves %i", (powerDefense, spell, left, workings) => {
    const table = withSpark(spell, { powerDefense });
    expect([lastOf(table.accepts(fail(4)))[1], ...endOf(table)]).toEqual([workings, left, left]);
  });

  it("fitz.side-effect: a drain takes no more than is left, and no more than that comes back", () => {
    const table = withSpark({}, { meters: { longTermEnd: 4 } });
    expect(lastOf(table.accepts(fail(6)))).toEqual([
      "The Side Effect drains 3 Long Term END from Ysolde, leaving 0.",
      "Drain 3 = Rolled 6 + 1 for 30 points of Side Effect, held to Long Term END 3",
    ]);
    table.accepts(pass("12h"));
    expect(endOf(table)).toEqual([3, 3]);
  });

  it.each([
    [15, 8],
    [28, 18],
  ])("fitz.side-effect: ordinary END falls only as far as Long Term END, so from %i to %i", (end, left) => {
    const table = withSpark(QUICK, { meters: { end } });
    table.accepts(fail(4));
    expect(endOf(table)).toEqual([18, left]);
  });

  it("fitz.side-effect: a design may give the drain other dice", () => {
    const entry = withSpark({ sideEffectDice: "2d6+3" }).accepts(fail(7));
    expect([entry.rolls[1].dice, lastOf(entry)[1]]).toEqual(["2d6", "Drain 10 = Rolled 10"]);
  });

  it("fitz.side-effect: one that always happens strikes once, whether the spell works or not", () => {
    const table = withSpark({ limitations: ["Side Effects (always)"] });
    expect([table.accepts(cast("Spark", { rolls: [10, 2] })).outcome, ...endOf(table)]).toEqual(["cast", 26, 26]);
    expect([table.accepts(fail(2)).outcome, ...endOf(table)]).toEqual(["backlash", 22, 22]);
  });
});

describe("a Side Effect of the designer's own", () => {
  it("fitz.side-effect: it is told to the GM, with no roll and no drain", () => {
    const table = withSpark({ sideEffect: "Her hair catches fire." });
    expect(lastOf(table.accepts(fail()))).toEqual([
      "A Side Effect of 30 points strikes Ysolde, less normal defences: Her hair catches fire.",
      "Side Effect points 30 = Active Points 10 × 0.5, raised to 30",
    ]);
    expect(endOf(table)).toEqual([29, 29]);
  });

  it("fitz.side-effect: its dice are rolled once for a whole ritual", () => {
    const table = coven({ ritual: 2, sideEffect: "Smoke.", sideEffectDice: "6d6", bypassesDefenses: true });
    expect(lastOf(table.accepts({ ...fail(21), with: ["Brenna"] }))[0]).toBe(
      "A Side Effect of 30 points, rolled as 21, strikes Ysolde and Brenna, past any defences: Smoke.",
    );
  });
});
