import { expect, it } from "vitest";
import { addFractions, formatFraction, fraction, toNumber } from "./fraction.ts";

it.each([
  [21n, 36n, "7/12"],
  [216n, 216n, "1/1"],
  [0n, 36n, "0/1"],
  [-6n, 4n, "-3/2"],
])("puts %i over %i in lowest terms", (numerator, denominator, text) => {
  expect(formatFraction(fraction(numerator, denominator))).toBe(text);
});

it("adds", () => {
  expect(addFractions(fraction(1n, 6n), fraction(1n, 3n))).toEqual(fraction(1n, 2n));
});

it("becomes a number even when its parts are too large for one", () => {
  expect(toNumber({ numerator: 6n ** 1000n + 1n, denominator: 4n * 6n ** 1000n })).toBe(0.25);
  expect(toNumber(fraction(-7n, 2n))).toBe(-3.5);
});
