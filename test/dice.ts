import fc from "fast-check";
import { parseDice, rollDice } from "../src/dice/index.ts";

/** Expressions with at most four small pools, using every operator. */
export const smallDice = (() => {
  const pool = fc
    .tuple(
      fc.integer({ min: 1, max: 2 }),
      fc.integer({ min: 1, max: 3 }),
      fc.constantFrom("", "kh1", "kl1", "dh1", "dl1"),
    )
    .map(([count, sides, choice]) => `${count}d${sides}${choice}`);
  const forms = ["(A+B)", "(A-B)", "(A*B)", "(-A-B)", "min(A,B)", "max(A,B)", "(floor(A/2)+B)", "(ceil(A/3)*B)"];
  const joined = (part) =>
    fc.tuple(fc.constantFrom(...forms), part, part).map(([form, a, b]) => form.replace("A", a).replace("B", b));
  const leaf = fc.oneof(pool, pool, fc.integer({ min: -3, max: 4 }).map(String));
  return joined(fc.oneof(leaf, joined(leaf))).map((notation) => parseDice(notation));
})();

/** Rolls every possible throw in turn, and counts the totals. */
export function bruteForce(expression) {
  const dice = [];
  const ways = new Map();
  let denominator = 0n;
  do {
    let next = 0;
    const total = rollDice(expression, (sides) => {
      dice[next] ??= { face: 1, sides };
      return dice[next++].face;
    });
    ways.set(total, (ways.get(total) ?? 0n) + 1n);
    denominator++;
    while (dice.length > 0 && ++dice.at(-1).face > dice.at(-1).sides) dice.pop();
  } while (dice.length > 0);
  return { denominator, counts: [...ways].sort(([a], [b]) => a - b) };
}
