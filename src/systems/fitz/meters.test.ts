import { describe, expect, it } from "vitest";
import { does, endOf, panelOf, party, SPELLS, transcript, ysolde } from "../../../test/fitz.ts";

const set = (meters) => does("set", { meters });
const strainOf = (table) => table.caster("Ysolde").sheet.strain;
const meterOf = (table, wanted) => table.sheet("Ysolde").meters.find(({ id }) => id === wanted);

describe("the meters", () => {
  it("shows both kinds of END against the characteristic, the cap, and what is held ready", () => {
    const table = ysolde({ meters: { longTermEnd: 20, end: 15 }, stored: [{ spell: SPELLS[2] }] });
    expect(table.sheet("Ysolde").meters.map(({ figure, ...meter }) => meter)).toEqual([
      { id: "longTermEnd", label: "Long Term END", value: 20, max: 30, look: "bar" },
      { id: "end", label: "END", value: 15, max: 30, look: "bar" },
      { id: "cap", label: "Cap", value: 16, look: "number" },
      { id: "stored", label: "Held ready", value: 1, look: "number" },
    ]);
  });

  it.each([
    [1, 4],
    [5, 5],
  ])("fitz.stored-limit: with a limit of 4, %i spells held are shown out of %i", (count, max) => {
    const table = ysolde(
      { stored: Array(count).fill({ spell: SPELLS[2] }) },
      { rulings: { "fitz.stored-limit": "int" } },
    );
    expect(meterOf(table, "stored").max).toBe(max);
  });

  it("fitz.advance: characteristics that a sheet leaves out are 10, or are figured from the others", () => {
    const table = party({ name: "Ysolde", system: "fitz", stats: { con: 13, dex: 19 } });
    expect(panelOf(table, "Caster")[0]).toBe("Characteristics: INT 10, EGO 10, PRE 10, END 26, REC 5, SPD 2");
  });
});

describe("setting them", () => {
  it("fitz.recovery: what is taken from Long Term END counts as spent, and lowers END only if it must", () => {
    const table = ysolde({ meters: { end: 15 } });
    table.accepts(set({ longTermEnd: 20 }));
    expect([endOf(table), strainOf(table).spent]).toEqual([[20, 15], 10]);
    table.accepts(set({ longTermEnd: 12 }));
    expect(endOf(table)).toEqual([12, 12]);
  });

  it("fitz.recovery: what is given back makes good the spent before the drained, and END rises with it", () => {
    const table = ysolde({ strain: { spent: 6, drained: 8, winded: 3 } });
    table.accepts(set({ longTermEnd: 20 }));
    expect(strainOf(table)).toMatchObject({ spent: 2, drained: 8, winded: 3 });
    table.accepts(set({ longTermEnd: 25 }));
    expect(strainOf(table)).toMatchObject({ spent: 0, drained: 5, winded: 3 });
  });

  it.each([
    ["longTermEnd", 30, "Long Term END cannot be above the END characteristic", [30, 25]],
    ["end", 20, "END cannot be above Long Term END", [20, 20]],
  ])("fitz.long-term-end: %s stops at %i, and says so", (id, most, why, after) => {
    const [within, above] = [most, most + 1].map((value) => {
      const table = ysolde({ meters: { longTermEnd: 20, end: 15 } });
      const entry = table.accepts(set({ [id]: value }));
      expect(endOf(table)).toEqual(after);
      return transcript(entry).filter((line) => line.includes("stops at"));
    });
    expect([within, above]).toEqual([[], [`Ysolde's ${why}, so it stops at ${most}.`]]);
  });

  it.each([
    [{ spent: 40, drained: 5, winded: 5 }, [0, 0], "Spent: 30"],
    [{ spent: 20, drained: 20, winded: 5 }, [0, 0], "Drained: 10"],
    [{ spent: 10, drained: 5, winded: 40 }, [15, 0], "Drained: 5"],
  ])("fitz.long-term-end: no more can be missing than there is, though a sheet says %j", (strain, left, line) => {
    const table = ysolde({ strain });
    expect([endOf(table), panelOf(table, "Recovery of Long Term END").at(-1).split(";")[0]]).toEqual([left, line]);
  });
});
