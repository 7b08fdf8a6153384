import { describe, expect, it } from "vitest";
import { told } from "../../../test/table.ts";
import { does, faultIn, novice, tolgan } from "../../../test/zefrs.ts";

const train = (points, fields = {}) => does("train", { talent: "mind-control", points, ...fields });
const ratingOf = (table) => table.caster("Tolgan").sheet.talents["mind-control"];

describe("ratings", () => {
  it("zefrs.rating: the text's Tolgan buys Mind Control 5 with what he has saved, and no more", () => {
    const table = tolgan({ talents: { "mind-control": 0 }, talentPoints: 2 });
    expect(told(table.accepts(does("award", { points: 3 })))).toBe("Tolgan gains 3 talent points, and has 5.");
    expect(table.refuses(train(6))).toEqual([
      { rule: "zefrs.rating", message: "Tolgan has 5 talent points, and cannot spend 6." },
    ]);
    const entry = table.accepts(train(5));
    expect(told(entry)).toBe("Tolgan trains Mind Control to 5, with 0 talent points left.");
    expect(entry.caveats).toMatchObject([{ kind: "stand-in", id: "zefrs.rating-costs" }]);
    expect(ratingOf(table)).toBe(5);
  });

  it("zefrs.rating: forced, it takes what points there are and teaches the talent", () => {
    const table = novice({ talentPoints: 1 });
    table.accepts(train(3, { force: "a pact" }));
    expect([ratingOf(table), table.meters("Tolgan")]).toEqual([3, { obsession: 1, talentPoints: 0, studyDaysLeft: 0 }]);
  });

  it("zefrs.rating: with the GM's costs, points that buy no whole step are kept", () => {
    const costs = [
      { rating: "1 to 6", points: 2 },
      { rating: 7, points: 5 },
    ];
    const table = tolgan({ talentPoints: 20 }, { tables: { "zefrs.rating-costs": costs } });
    table.accepts(train(6));
    expect([ratingOf(table), table.meters("Tolgan").talentPoints]).toEqual([6, 18]);
    expect(table.refuses(train(4))[0].message).toBe("Rating 7 costs 5 points, not 4.");
    table.accepts(train(10));
    expect(ratingOf(table)).toBe(8);
  });

  it("zefrs.rating: a step costs the price of the rating that it reaches", () => {
    const costs = [
      { rating: "1 to 5", points: 1 },
      { rating: "6+", points: 3 },
    ];
    const table = tolgan({}, { tables: { "zefrs.rating-costs": costs } });
    table.accepts(does("set", { meters: { talentPoints: 4 } }));
    table.accepts(train(4));
    expect([ratingOf(table), table.meters("Tolgan").talentPoints]).toEqual([6, 1]);
  });

  it("zefrs.rating: costs that are empty or skip a rating are refused", () => {
    expect(faultIn("zefrs.rating-costs", []).message).toBe("expected at least one row");
    expect(
      faultIn(
        "zefrs.rating-costs",
        [1, 3].map((rating) => ({ rating, points: 1 })),
      ).at,
    ).toEqual([1, "rating"]);
  });
});
