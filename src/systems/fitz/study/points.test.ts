import { expect, it } from "vitest";
import { cited, does, panelOf, party, ysolde } from "../../../../test/fitz.ts";
import { told } from "../../../../test/table.ts";

it("fitz.advance: awards add up, even while a caster is senseless", () => {
  const table = ysolde({ points: 2 });
  table.accepts(does("knock-out"));
  expect(told(table.accepts(does("award", { points: 1 })))).toBe("Ysolde gains 1 character point, and has 3 unspent.");
  expect(panelOf(table, "Character points")[1]).toBe("Unspent: 3");
});

it("fitz.advance: the last point can be spent, and a forced purchase takes what there is", () => {
  const improve = does("improve", { trait: "channeling" });
  expect(told(ysolde({ points: 5 }).accepts(improve))).toBe(
    "Ysolde pays 5 character points for Channeling 1, leaving 0.",
  );
  const table = ysolde({ points: 4 });
  expect(cited(table.refuses(improve))).toEqual([
    "fitz.channeling: Ysolde needs 5 character points for Channeling 1, and has 4 unspent.",
  ]);
  expect(told(table.accepts({ ...improve, force: "on credit" }))).toBe(
    "Ysolde pays 4 character points for Channeling 1, leaving 0.",
  );
});

it("fitz.books: a found spell adds nothing to the points that a caster has spent", () => {
  const spells = [
    { name: "Gale", basePoints: 35 },
    { name: "Storm", basePoints: 70, found: true },
  ];
  expect(panelOf(party({ name: "Ysolde", system: "fitz", spells }), "Character points")[0]).toBe(
    "Spent: Character points 5 = 5 for Gale",
  );
});
