import { expect, it } from "vitest";
import { choicesFor, does, ysolde } from "../../../../test/fitz.ts";

const GALE = { name: "Gale", basePoints: 14 };

const scholar = () =>
  ysolde({
    spells: ["Clean Quench", { ...GALE, name: "Storm", book: "the Folio" }],
    sought: [
      { ...GALE, approved: true },
      { ...GALE, name: "Squall", story: "A gift" },
    ],
  });

it("fitz.acquiring: a sought spell asks for what it still lacks, and one in a book for nothing", () => {
  const study = scholar()
    .sheet("Ysolde")
    .options.filter(({ group }) => group === "Study");
  expect(study.map(({ command, asks, figures }) => [command, asks, figures.map(({ value }) => value)])).toEqual([
    [does("learn", { spell: "Gale" }), ["story"], [2]],
    [does("learn", { spell: "Squall" }), ["approved"], [2]],
    // 14 Active Points cost 2 by heart, and 14 ÷ 9 = 1 in a book.
    [does("memorize", { spell: "Storm" }), [], [1]],
  ]);
});

it("offers a form the spells and books that each action can take", () => {
  const table = scholar();
  expect(["approve", "memorize", "lose-book"].map((action) => choicesFor(table, action))).toEqual([
    { spell: ["Gale", "Squall"] },
    { spell: ["Storm"] },
    { book: ["the Folio"] },
  ]);
  const { spell } = choicesFor(table, "learn");
  expect(spell.slice(0, 3)).toEqual(["Gale", "Squall", "Midwife's Knot"]);
  expect(choicesFor(table, "find-book")).toEqual({ spells: spell });
});
