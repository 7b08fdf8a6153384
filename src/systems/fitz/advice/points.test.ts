import { describe, expect, it } from "vitest";
import { cast, does, withSpark, ysolde } from "../../../../test/fitz.ts";

const ask = (table, input) => table.calculate("fitz", "points", { caster: "Ysolde", ...input }).data;
const bought = ({ purchases }, trait) => purchases.find((purchase) => purchase.trait === trait);

describe("the next character points", () => {
  it("put first the step of Channeling that brings a spell within the cap", () => {
    const { now, purchases } = ask(ysolde(), { effect: "Stone Door" });
    expect(now).toMatchObject({ cap: 16, magicRoll: 12, push: 12 });
    expect(purchases[0]).toMatchObject({ trait: "Channeling", by: 1, points: 5, cap: 21, chance: "20/27" });
  });

  it("buy in play what they promise", () => {
    const spark = () => withSpark({ basePoints: 22 }, { points: 10 });
    const { purchases } = ask(spark(), { effect: "Spark" });
    expect(purchases).toHaveLength(9);
    for (const { trait, by, points, cap, end, chance } of purchases) {
      const table = spark();
      table.accepts(does("improve", { trait, by }));
      expect(table.caster("Ysolde").sheet.points).toBe(10 - points);
      expect(table.meters("Ysolde")).toMatchObject({ cap, end });
      expect(table.odds(cast("Spark", { push: true })).cast).toBe(chance);
    }
  });

  it("fitz.roll: stop buying Magic at 17 or less, since 18 always fails", () => {
    const answer = ask(ysolde(), { effect: "RKA 1d6", points: 30 });
    expect(bought(answer, "Magic")).toMatchObject({ by: 4, points: 8, magicRoll: 17, chance: "215/216" });
  });

  it("follow the campaign's prices, even a free one", () => {
    const prices = [
      { name: "Channeling step", value: 11 },
      { name: "REC", value: 0 },
    ];
    const answer = ask(ysolde({}, { tables: { "fitz.character-points": prices } }), { effect: "Stone Door" });
    expect(bought(answer, "Channeling")).toBeUndefined();
    expect(bought(answer, "REC")).toMatchObject({ by: 100, points: 0 });
  });

  it("fitz.magic-skill: go first to the skill, for one who lacks it", () => {
    const { now, purchases } = ask(ysolde({ magic: undefined }), { effect: "RKA 1d6", points: 3 });
    expect(now.chance).toBe("0/1");
    expect(purchases[0]).toMatchObject({ trait: "Magic", by: 1, points: 3, chance: "20/27" });
  });
});
