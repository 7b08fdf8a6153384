import fc from "fast-check";
import { expect, it } from "vitest";
import { bruteForce, smallDice } from "../../test/dice.ts";
import { bounds, formatDice, parseDice, rollDice, seededDie } from "./index.ts";
import { canShow, handful } from "./typed-total.ts";

it.each([
  ["3d6", "3d6", 10, 10],
  ["2d6+1", "2d6", 7, 8],
  ["(2d6+6)*5", "2d6", 4, 50],
  ["10-1d6", "1d6", 4, 6],
  ["floor(8d6/2)", "8d6", 21, 10],
  ["4d6kh3+1", "4d6kh3", 12, 13],
  ["1d8+3+2d6", "1d8+2d6", 10, 13],
  ["1d8-(1d4-2)", "1d8-1d4", 1, 3],
  ["5-1d4+1d8", "1d8-1d4", 1, 6],
  ["(1d8+1+1d6)*2", "1d8+1d6", 5, 12],
  ["max(1d8,1d6)+1", "max(1d8,1d6)", 5, 6],
])("table.dice: %s asks for %s, where %i comes to %i", (notation, asked, typed, total) => {
  const { dice, withModifiers } = handful(parseDice(notation));
  expect([formatDice(dice), withModifiers(typed)]).toEqual([asked, total]);
});

it("table.dice: typed totals give the same odds as rolling the whole expression", () => {
  fc.assert(
    fc.property(smallDice, (expression) => {
      const { dice, withModifiers } = handful(expression);
      const ways = new Map();
      for (const [typed, count] of bruteForce(dice).counts) {
        ways.set(withModifiers(typed), (ways.get(withModifiers(typed)) ?? 0n) + count);
      }
      expect(ways).toEqual(new Map(bruteForce(expression).counts));
    }),
    { seed: 1, numRuns: 500 },
  );
});

it("table.dice: dice can show exactly the totals that some throw gives", () => {
  fc.assert(
    fc.property(smallDice, (dice) => {
      const [least, most] = bounds(dice);
      const near = Array.from({ length: most - least + 3 }, (_, index) => least - 1 + index);
      expect(near.filter((total) => canShow(dice, total))).toEqual(bruteForce(dice).counts.map(([total]) => total));
    }),
    { seed: 1, numRuns: 300 },
  );
});

it.each([3.5, Number.NaN])("table.dice: no dice show %d", (total) => {
  expect(canShow(parseDice("1d6"), total)).toBe(false);
});

it.each(["500d1000+500d1000", "500d1000*2+500d1000*2"])(
  "table.dice: %s, too many to count, can show a roll",
  (text) => {
    const dice = parseDice(text);
    expect(canShow(dice, rollDice(dice, seededDie(1)))).toBe(true);
  },
);
