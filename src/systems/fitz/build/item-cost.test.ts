import { expect, it } from "vitest";
import { workshop } from "../../../../test/fitz-build.ts";

const { item, ask } = workshop();

const chargesValue = (charges, options) =>
  item({ basePoints: 10, charges, limitations: options && [`Charges (${options})`] }).modifiers.find(
    ({ name }) => name === "Charges",
  ).value;

it("fitz.items: an item is an Independent OAF, and with Charges it costs no END", () => {
  expect(item({ power: "RKA 2d6", charges: 4, recharge: "heat it" })).toMatchObject({
    writeUp: "RKA 2d6 (30 Active Points); Independent (−2), Focus (OAF; −1), Charges (4; −1)",
    realCost: 6,
    end: 0,
  });
});

it("fitz.items: it can have another Focus, take time and cost END", () => {
  const limitations = ["Focus (IIF)", "Costs END"];
  const ring = item({ basePoints: 30, charges: 16, limitations, time: "1 Turn", endMultiplier: 2 });
  expect(ring).toMatchObject({ limitations: 4.5, realCost: 5, end: 6 });
});

it("fitz.charges: few Charges are a limitation and many an advantage, up to +1", () => {
  const counts = [1, 2, 3, 4, 5, 6, 7, 8, 9, 12, 13, 16, 17, 32, 33, 64, 65, 125, 126, 1000];
  expect(counts.map((count) => chargesValue(count))).toEqual([
    -2, -1.5, -1.25, -1, -0.75, -0.75, -0.5, -0.5, -0.25, -0.25, 0, 0, 0.25, 0.25, 0.5, 0.5, 0.75, 0.75, 1, 1,
  ]);
});

it.each([
  [4, "continuing extra Phase", -0.75],
  [4, "continuing 1 minute", -0.25],
  [250, "continuing extra Phase", 1.25],
  [500, "continuing extra Phase", 1.5],
  [4, "recoverable", -0.5],
  [100, "recoverable", 1],
  [1, "never recover", -4],
  [4, "boostable; fuel", -0.5],
  [4, "a week to recover", -1.5],
  [4, "a month to recover", -2],
  [4, "a season to recover", -2.5],
  [4, "longer to recover", -3],
])("fitz.charges: %d (%s) are worth %d", (charges, options, value) => {
  expect(chargesValue(charges, options)).toBe(value);
});

it("fitz.identify: Obscure is a +¼ advantage, and a stand-in", () => {
  const { data, caveats } = ask("build-item", { basePoints: 20, obscure: true });
  expect(data.activePoints).toBe(25);
  expect(caveats).toMatchObject([{ kind: "stand-in", id: "fitz.identify" }]);
});

it("fitz.reserve: a Reserve costs its store and its Transfer, which a slower fade makes dearer", () => {
  const design = { capacity: 95, rec: 2, transfer: "2d6", from: "body" };
  // The store is 12 ÷ 4. The Transfer is 30 ÷ 4, or 82 ÷ 4 at +1¾ for a week.
  expect(ask("build-reserve", design).data).toMatchObject({ store: { realCost: 3 }, realCost: 10, legal: true });
  expect(ask("build-reserve", { ...design, fade: "week" }).data).toMatchObject({
    realCost: 23,
    transfer: {
      writeUp:
        "Transfer 2d6 (BODY to the Reserve), Slower Fade (1 week; +1¾) (82 Active Points); Independent (−2), Focus (OAF; −1)",
    },
  });
});
