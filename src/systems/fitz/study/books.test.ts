import { describe, expect, it } from "vitest";
import { cast, does, party, wizard, ysolde } from "../../../../test/fitz.ts";
import { told } from "../../../../test/table.ts";

// 63 Active Points cost 9 at −6, and 7 with Independent's −2.
const STORM = { name: "Storm", basePoints: 63 };
const BOUND = { ...STORM, book: "the Folio" };
const SPARK = { name: "Spark", basePoints: 10 };
const sheetOf = (table, name = "Ysolde") => table.caster(name).sheet;
const memorize = does("memorize", { spell: "Storm" });

describe("spell books", () => {
  it("fitz.books: a spell is cheaper in a book, and the difference makes it the caster's own", () => {
    const table = ysolde({ spells: [], points: 9 });
    expect(told(table.accepts(does("learn", { spell: BOUND, approved: true, story: "Copied out" })))).toBe(
      "Ysolde pays 7 character points for Storm, leaving 2. Ysolde learns Storm, kept in the Folio.",
    );
    expect(told(table.accepts(memorize))).toBe("Ysolde pays 2 character points for knowing Storm by heart, leaving 0.");
    expect(sheetOf(table).spells).toMatchObject([{ ...STORM, story: "Copied out" }]);
    expect(table.refuses({ ...memorize, force: "again" })).toMatchObject([
      { rule: "fitz.books", message: "Ysolde already knows Storm by heart." },
    ]);
  });

  it("fitz.books: a found book's spells are cast without paying, and are sought no more", () => {
    const table = ysolde({ spells: [], sought: [SPARK, STORM], points: 1 });
    const entry = table.accepts(
      does("find-book", { book: "a scroll", spells: ["Spark", "Clean Quench"], story: "Loot" }),
    );
    expect(told(entry)).toBe("Ysolde finds a scroll, and can cast Spark and Clean Quench from it.");
    const inScroll = { book: "a scroll", found: true, story: "Loot" };
    expect(sheetOf(table)).toMatchObject({ points: 1, sought: [STORM], spells: [inScroll, inScroll] });
    expect(table.accepts(cast("Spark", { rolls: [10] })).outcome).toBe("cast");
  });

  it("fitz.books: a found spell costs its whole price to know by heart", () => {
    const finder = (points) => ysolde({ spells: [{ ...BOUND, found: true, focusUses: 2 }], points });
    expect(finder(8).refuses(memorize)).toEqual([
      { rule: "fitz.books", message: "Ysolde needs 9 character points for knowing Storm by heart, and has 8 unspent." },
    ]);
    const table = finder(9);
    table.accepts(memorize);
    const [spell] = sheetOf(table).spells;
    expect(spell).toMatchObject({ story: "Learned from the Folio", focusUses: 2 });
    expect([spell.book, spell.found]).toEqual([undefined, undefined]);
  });

  it("fitz.books: losing a book loses its spells and their points, and no others", () => {
    const others = [SPARK, { ...SPARK, name: "Glim", book: "a scroll", found: true }];
    const table = ysolde({ spells: [BOUND, { ...SPARK, name: "Mist", book: "The Folio", found: true }, ...others] });
    expect(told(table.accepts(does("lose-book", { book: "the folio" })))).toBe(
      "Ysolde loses The Folio, and with it Storm, Mist and 7 character points.",
    );
    expect(sheetOf(table)).toMatchObject({ points: 0, spells: others });
    expect(told(table.accepts(does("lose-book", { book: "a scroll" })))).toBe(
      "Ysolde loses a scroll, and with it Glim.",
    );
    expect(table.rejects(does("lose-book", { book: "a scroll" })).message).toBe('there is no book "a scroll"');
  });

  it("fitz.books: a book serves its holder, and its points count again when it returns to whoever paid", () => {
    const table = party([wizard("Ysolde", { spells: [BOUND] }), wizard("Odo", { spells: [] })]);
    const option = (name) => table.sheet(name).options.find(({ group }) => group === "Study");
    expect(told(table.accepts(does("hand-over-book", { book: "the Folio", to: "Odo" })))).toBe(
      "Ysolde hands the Folio to Odo, and with it Storm.",
    );
    expect(sheetOf(table).spells).toEqual([]);
    expect(option("Odo")).toMatchObject({
      name: "Memorize Storm",
      facts: ["9 character points", "in the Folio", "paid for by Ysolde"],
    });
    table.accepts({ do: "hand-over-book", caster: "Odo", book: "the Folio", to: "Ysolde" });
    expect(option("Ysolde").facts).toEqual(["2 character points", "in the Folio"]);
  });

  it("fitz.books: a book does not silently replace a spell of the same name", () => {
    const table = party([wizard("Ysolde", { spells: [BOUND] }), wizard("Odo", { spells: [STORM] })]);
    expect(table.refuses(does("hand-over-book", { book: "the Folio", to: "Odo" }))[0].message).toContain(
      "Odo already knows Storm.",
    );
    expect(table.refuses(does("find-book", { book: "a scroll", spells: [STORM] }))[0].message).toContain(
      "Ysolde already has Storm in the Folio.",
    );
  });
});
