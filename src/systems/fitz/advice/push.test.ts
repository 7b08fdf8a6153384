import { describe, expect, it } from "vitest";
import { cast, withSpark, ysolde } from "../../../../test/fitz.ts";

const ask = (input = {}, sheet = {}) => ysolde(sheet).calculate("fitz", "push", { caster: "Ysolde", ...input });

describe("the odds of a Push", () => {
  it("fitz.push: start at the cap, which needs none, and one point over needs a margin of 1", () => {
    const [atCap, over] = ask().data.chances;
    // Magic on 12 or less. A Push on 12 or less has a margin on 11 or less.
    expect(atCap).toEqual({ activePoints: 16, push: "1/1", cast: "20/27", backlash: "7/27", fizzled: "0/1" });
    expect(over).toMatchObject({ activePoints: 17, push: "5/8", cast: "25/54", fizzled: "3/8" });
  });

  it.each([false, true])("are the odds of casting such a spell (complementary: %s)", (complementary) => {
    const rows = ask({ over: 60, complementary }, { overall: 1 }).data.chances.filter((_, index) => index % 7 === 0);
    expect(rows.map(({ activePoints }) => activePoints)).toEqual([16, 37, 58]);
    for (const { activePoints, push, ...chances } of rows) {
      const table = withSpark({ basePoints: activePoints }, { overall: 1 });
      expect({ fizzled: "0/1", ...table.odds(cast("Spark", { push: true, complementary })) }).toEqual(chances);
    }
  });

  it("cover a long range in wider steps, to its very end", () => {
    const { chances } = ask({ over: 1000 }).data;
    expect(chances).toHaveLength(25);
    expect(chances.at(-1)).toMatchObject({ activePoints: 1016, fizzled: "1/1" });
  });

  it("fitz.complementary: rest on a stand-in only with the complementary roll", () => {
    expect(ask({ over: 1 }).caveats).toEqual([]);
    expect(ask({ over: 1, complementary: true }).caveats).toMatchObject([{ id: "fitz.complementary" }]);
  });
});
