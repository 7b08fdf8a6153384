import { describe, expect, it } from "vitest";
import { cast, cited, endOf, rollsOf, transcript, withSpark, ysolde } from "../../../test/fitz.ts";
import { characteristicTarget, FAILED, marginOf } from "./rolls.ts";

const push = (rolls, fields) => cast("Stone Door", { push: true, rolls, ...fields });
const PUSH = "Push 12 = 12 for an average of 16 in INT, EGO and PRE";
const afterPaying = (entry) => transcript(entry).slice(3);

describe("a roll of 3d6", () => {
  it.each([
    [12, 12, 0],
    [13, 12, FAILED],
    [9, 12, 3],
    [3, 12, 9],
    [3, 1, 0],
    [4, 3, FAILED],
    [17, 20, 3],
    [18, 20, FAILED],
  ])("fitz.roll: %i against %i has a margin of %i, where -1 is a failure", (total, target, margin) => {
    expect(marginOf(total, target)).toBe(margin);
  });

  it("fitz.roll: a characteristic's target is 9 and a fifth of it, rounded", () => {
    expect([0, 10, 12, 13, 17, 18, 20].map(characteristicTarget)).toEqual([9, 11, 11, 12, 12, 13, 13]);
  });

  it("fitz.roll: the best caster fails 1 time in 216, and the worst succeeds as often", () => {
    expect(withSpark({}, { magic: 20 }).odds(cast("Spark"))).toEqual({ cast: "215/216", backlash: "1/216" });
    const hopeless = withSpark({ basePoints: 150 }, { channeling: 30 });
    expect(hopeless.odds(cast("Spark"))).toEqual({ cast: "1/216", backlash: "215/216" });
  });
});

describe("the Magic roll", () => {
  it("fitz.magic-roll: it is made on the target, and failed one above", () => {
    expect(transcript(ysolde().accepts(cast("Galvanic Thrust", { rolls: [13] })))).toEqual([
      "Ysolde spends 12 Long Term END, leaving 18.",
      "END 12 = base END 1 × 12 for Increased END",
      "Ysolde makes the Magic roll.",
      "Magic roll 13 = Magic 14 − 1 for 15 Active Points",
      "Ysolde's Galvanic Thrust takes effect.",
    ]);
    const failed = ysolde().accepts(cast("Galvanic Thrust", { rolls: [14, 1] }));
    expect([failed.outcome, transcript(failed)[2]]).toEqual(["backlash", "Ysolde fails the Magic roll."]);
    expect(transcript(failed)).toContain("Ysolde's Galvanic Thrust ends in a backlash.");
  });

  it.each([
    [5, 14],
    [6, 13],
    [15, 13],
    [16, 12],
    [25, 12],
    [26, 11],
  ])("fitz.magic-roll: %i Active Points are rolled on %i", (basePoints, target) => {
    expect(withSpark({ basePoints }, { channeling: 2 }).asks(cast("Spark")).against).toBe(`${target} or less`);
  });

  it("fitz.required-roll: a harsher roll loses 1 for each 5 Active Points", () => {
    const table = withSpark({ basePoints: 15, limitations: ["Requires A Skill Roll (per 5)"] });
    expect(table.asks(cast("Spark")).against).toBe("11 or less");
  });

  it("fitz.magic-skill: Overall levels help the Magic roll when nothing is Pushed", () => {
    expect(transcript(withSpark({}, { overall: 2 }).accepts(cast("Spark", { push: true, rolls: [15] })))).toContain(
      "Magic roll 15 = Magic 14 + 2 for Overall levels − 1 for 10 Active Points",
    );
  });

  it("fitz.magic-skill: the text's burly warrior cannot cast without the skill, though no levels will do", () => {
    expect(cited(withSpark({}, { magic: undefined }).refuses(cast("Spark")))).toEqual([
      "fitz.magic-skill: Ysolde does not have the Magic skill.",
    ]);
    expect(withSpark({}, { magic: 0 }).asks(cast("Spark")).against).toBe("12 or less");
  });

  it("fitz.unskilled: where the GM lets him try, he starts from 8 whatever his INT", () => {
    const table = withSpark({}, { magic: undefined }, { rulings: { "fitz.unskilled": "eight" } });
    expect(transcript(table.accepts(cast("Spark", { rolls: [7] })))).toContain(
      "Magic roll 7 = 8 for no Magic skill − 1 for 10 Active Points",
    );
  });
});

describe("a Push", () => {
  it("fitz.push: each point of margin is a die, and the Magic roll follows if they are enough", () => {
    const entry = ysolde().accepts(push([10, 4, 12]));
    expect(rollsOf(entry)).toEqual([
      "Ysolde's Push: 3d6 against 12 or less",
      "Ysolde's Pushed Active Points: 2d6 against 4 or more",
      "Ysolde's Magic roll: 3d6 against 12 or less",
    ]);
    expect(afterPaying(entry)).toEqual([
      "Ysolde makes the Push by 2, for 2d6 more Active Points.",
      PUSH,
      "That covers the 4 that Ysolde needs.",
      "Ysolde makes the Magic roll.",
      "Magic roll 12 = Magic 14 − 2 for 20 Active Points",
      "Ysolde's Stone Door takes effect.",
    ]);
  });

  it.each([
    [[13], ["Ysolde fails the Push.", PUSH]],
    [[12], ["Ysolde makes the Push with no margin, which adds nothing to the cap.", PUSH]],
    [
      [11, 3],
      ["Ysolde makes the Push by 1, for 1d6 more Active Points.", PUSH, "That falls short of the 4 that Ysolde needs."],
    ],
  ])("fitz.push: on %j the spell fizzles, at the cost of its END and no more", (rolls, lines) => {
    const table = ysolde();
    const entry = table.accepts(push(rolls));
    expect(afterPaying(entry)).toEqual([...lines, "Ysolde's Stone Door fizzles, with no Side Effect."]);
    expect([entry.outcome, ...endOf(table)]).toEqual(["fizzled", 28, 28]);
  });

  it("fitz.push: a failed Magic roll after a good Push brings the Side Effect", () => {
    const table = ysolde();
    expect([table.accepts(push([10, 4, 13, 6])).outcome, ...endOf(table)]).toEqual(["backlash", 21, 21]);
  });

  it("fitz.push: Channeling shortens the reach, but does not help the roll", () => {
    const table = withSpark({ basePoints: 32 }, { channeling: 3 });
    expect(rollsOf(table.accepts(cast("Spark", { push: true, rolls: [11, 1, 3] }))).slice(0, 2)).toEqual([
      "Ysolde's Push: 3d6 against 12 or less",
      "Ysolde's Pushed Active Points: 1d6 against 1 or more",
    ]);
  });

  it("fitz.push: Overall levels go to the Push, and not to the Magic roll as well", () => {
    expect(rollsOf(ysolde({ overall: 2 }).accepts(push([13, 6, 12])))).toEqual([
      "Ysolde's Push: 3d6 against 14 or less",
      "Ysolde's Pushed Active Points: 1d6 against 4 or more",
      "Ysolde's Magic roll: 3d6 against 12 or less",
    ]);
  });

  it("fitz.push: a spell within the cap is not Pushed, and nor is its complementary roll made", () => {
    const table = withSpark({ basePoints: 16 });
    expect(table.asks(cast("Spark", { push: true, complementary: true })).label).toBe("Magic roll");
  });

  it("fitz.push: the cap is lifted for that casting alone", () => {
    const table = ysolde();
    table.accepts(push([3, 54, 3]));
    expect(table.refusedBy(cast("Stone Door"))).toEqual(["fitz.cap"]);
  });

  it("fitz.push: one point over the cap takes any margin at all", () => {
    // A margin needs 11 or less (135 in 216), and Magic then 12 or less (160 in 216).
    expect(withSpark({ basePoints: 17 }).odds(cast("Spark", { push: true }))).toEqual({
      cast: "25/54",
      backlash: "35/216",
      fizzled: "3/8",
    });
  });
});

describe("a complementary roll", () => {
  it.each([
    [18, "nothing", 12],
    [15, "nothing", 12],
    [13, "nothing", 12],
    [12, "1", 13],
    [11, "1", 13],
    [10, "2", 14],
    [3, "5", 17],
  ])("fitz.complementary: %i against the whole Magic skill adds %s, for a Push on %i", (total, help, target) => {
    const entry = ysolde().accepts(push([total, 18], { complementary: true }));
    expect(rollsOf(entry)).toEqual([
      "Ysolde's Complementary Magic roll: 3d6 against 14 or less",
      `Ysolde's Push: 3d6 against ${target} or less`,
    ]);
    expect(afterPaying(entry)[0]).toBe(`Ysolde's Magic adds ${help} to the Push.`);
  });

  it("fitz.complementary: its bonus is in the workings, and is marked as unchecked", () => {
    const entry = ysolde({ overall: 1 }).accepts(push([10, 18], { complementary: true }));
    expect(afterPaying(entry).slice(1, 4)).toEqual([
      "Complementary Magic roll 14 = 13 for INT 20 + 1 for Magic levels",
      "Ysolde fails the Push.",
      "Push 15 = 12 for an average of 16 in INT, EGO and PRE + 1 for Overall levels + 2 for the complementary roll",
    ]);
    expect(entry.caveats).toEqual([
      { kind: "stand-in", id: "fitz.complementary", label: "The unchecked bonus from a complementary roll" },
    ]);
  });
});
