import { expect, it } from "vitest";
import { cast, does, ysolde } from "../../../test/fitz.ts";
import { WAND } from "../../../test/fitz-gear.ts";
import { told } from "../../../test/table.ts";

const FLAME = { name: "Flame", stored: "delayed", slots: ["Lamp", "Dart"].map((name) => ({ name, basePoints: 4 })) };

it("fitz.frameworks: a slot is cast and released by the title that the sheet gives it", () => {
  const table = ysolde({ spells: [FLAME] });
  expect(table.odds(cast("flame (dart)"))).toEqual({ cast: "49/54", backlash: "5/54" });
  expect(told(table.accepts(cast("flame (dart)")))).toContain("Ysolde holds Flame (Dart) ready.");
  const release = (spell) => does("release", { spell, rolls: [10] });
  expect(table.refuses(release("Flame (Lamp)"))[0].message).toBe("Ysolde does not hold Flame (Lamp) ready.");
  expect(table.accepts(release("Flame (Dart)")).outcome).toBe("cast");
});

it("fitz.frameworks: a spell whose own name reads like a slot's title is that spell", () => {
  const table = ysolde({ spells: [FLAME, { name: "Flame (Dart)", basePoints: 10 }] });
  expect(table.accepts(cast("Flame (Dart)", { rolls: [10] })).outcome).toBe("cast");
});

it("fitz.items: an item that is taken for a spell is said to be an item", () => {
  expect(ysolde({ items: [WAND] }).rejects(cast("wand"))).toEqual({
    message: "Wand is an item, which is used and not cast",
    path: ["spell"],
    rule: "fitz.items",
  });
});
