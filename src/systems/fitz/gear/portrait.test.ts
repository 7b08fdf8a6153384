import { expect, it } from "vitest";
import { choicesFor, cited, does, ysolde } from "../../../../test/fitz.ts";
import { STONE, WAND } from "../../../../test/fitz-gear.ts";

const gearOptions = (sheet) => ysolde({ spells: [], ...sheet }).sheet("Ysolde").options;

it("fitz.items: each thing is offered with its own command, and asks only for what matters", () => {
  const items = [WAND, { ...WAND, name: "Rod", identified: false }];
  expect(gearOptions({ items, reserves: [STONE] }).map(({ group, command, asks }) => [group, command, asks])).toEqual([
    ["Items", does("use-item", { item: "Wand" }), ["target"]],
    ["Items", does("identify", { item: "Rod" }), ["knowledge", "modifier", "shown"]],
    ["Items", does("recharge", { reserve: "Stone" }), ["donor", "willing"]],
  ]);
});

it("fitz.items: one without Charges shows the END that it takes instead", () => {
  const [sword] = gearOptions({ items: [{ name: "Sword", power: "HKA 2d6", spellLike: false }] });
  expect(sword.facts).toEqual(["HKA 2d6", "3 END"]);
});

it("fitz.charges: an item without Charges cannot have used any", () => {
  const { warnings } = ysolde({ items: [{ name: "Sword", power: "HKA 2d6", spellLike: false, chargesUsed: 1 }] }).sheet(
    "Ysolde",
  );
  expect(cited(warnings)).toEqual(["fitz.charges: Sword has used 1 of 0 Charges."]);
});

it("offers a form the things that each action can take", () => {
  const table = ysolde({ items: [WAND, { ...WAND, name: "Rod", chargesUsed: 1 }], reserves: [STONE] });
  expect(["use-item", "restore", "recharge", "hand-over"].map((action) => choicesFor(table, action))).toEqual([
    { item: ["Wand", "Rod"] },
    { item: ["Rod"] },
    { reserve: ["Stone"] },
    { item: ["Wand", "Rod", "Stone"] },
  ]);
});
