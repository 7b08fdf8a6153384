import fc from "fast-check";
import { expect, it } from "vitest";
import { bruteForce, smallDice } from "../../test/dice.ts";
import known from "../../test/dice-distributions.json";
import { bounds, DiceError, distribution, formatFraction, fraction, parseDice } from "./index.ts";

const of = (notation) => distribution(parseDice(notation));

it.each(known.distributions)("agrees with icepool on $expression", ({ expression, ...theirs }) => {
  const { counts, denominator } = of(expression);
  const theirCounts = theirs.counts.split(" ").map((pair) => pair.split(":").map(BigInt));
  expect(counts.map(([total, ways]) => [total, ways * BigInt(theirs.denominator)])).toEqual(
    theirCounts.map(([total, ways]) => [Number(total), ways * denominator]),
  );
  expect(bounds(parseDice(expression))).toEqual([theirs.min, theirs.max]);
  const sum = counts.reduce((all, [total, ways]) => all + BigInt(total) * ways, 0n);
  expect(formatFraction(fraction(sum, denominator)).replace(/\/1$/, "")).toBe(theirs.mean);
});

it.each([1, 2, 3, 4, 5, 6])("matches brute force on up to five d%i, however many are kept from either end", (sides) => {
  for (let count = 1; count <= 5; count++) {
    for (let keep = 0; keep <= count; keep++) {
      for (const notation of [`${count}d${sides}kh${keep}`, `${count}d${sides}kl${keep}`]) {
        expect(of(notation), notation).toEqual(bruteForce(parseDice(notation)));
      }
    }
  }
});

it("matches brute force on any small expression, whose bounds are its least and greatest totals", () => {
  fc.assert(
    fc.property(smallDice, (expression) => {
      const { counts, denominator } = bruteForce(expression);
      expect(distribution(expression)).toEqual({ counts, denominator });
      expect(bounds(expression)).toEqual([counts[0][0], counts.at(-1)[0]]);
    }),
    { seed: 1, numRuns: 500 },
  );
});

it("gives the same for many dice at once as for two handfuls added", () => {
  expect(of("61d20")).toEqual(of("30d20+31d20"));
});

it.each(["1000d6", "100d100", "50d10kh10", "1000d20kl3", "1d1000*1d100"])("counts every throw of %s", (notation) => {
  const { counts, denominator } = of(notation);
  expect(counts.reduce((all, [, ways]) => all + ways, 0n)).toBe(denominator);
});

it.each(["1000d1000", "1000d1000kh500", "200d100kh100", "500d100+500d100", "1d1000*1d1000*1d10"])(
  "refuses %s rather than take long over it",
  (notation) => {
    expect(() => of(notation)).toThrow(DiceError);
    expect(() => of(notation)).toThrow(`exact odds of ${notation} would take too long`);
  },
);
