import type { Pool } from "./expression.ts";

/** The ways to make each total of a pool, from its least total upward. */
export function poolCounts({ count, sides, keep, from }: Pool): bigint[] {
  if (keep === count) return sumCounts(count, sides);
  const highest = keepHighestCounts(count, sides, keep);
  // Turning every die over makes the highest the lowest.
  return from === "highest" ? highest : highest.reverse();
}

/** About how many big-number operations `poolCounts` takes. */
export function poolWork({ count, sides, keep }: Pool): number {
  return keep === count ? 4 * count * sides : sides * keep * keep * (sides + 4) + sides * count;
}

/**
 * The coefficients of f = ((1 − xˢ) ÷ (1 − x))ⁿ. Comparing f′ with f gives each one from three earlier ones,
 * so the work grows with n·s, where adding one die at a time grows with its square.
 */
function sumCounts(n: number, s: number): bigint[] {
  const last = n * (s - 1);
  const ways = [1n];
  const at = (index: number) => (index < 0 ? 0n : (ways[index] ?? 0n));
  for (let k = 0; k < last >> 1; k++) {
    const next = BigInt(n + k) * at(k) + BigInt(k - s + 1 - n * s) * at(k - s + 1) + BigInt(last - k + s) * at(k - s);
    ways.push(next / BigInt(k + 1));
  }
  while (ways.length <= last) ways.push(at(last - ways.length));
  return ways;
}

/**
 * Sorts the throws by the lowest face that is kept, and by how many dice show more than it.
 * What those dice show above that face is a plain sum of smaller dice.
 */
function keepHighestCounts(count: number, sides: number, keep: number): bigint[] {
  const ways = new Array<bigint>(keep * (sides - 1) + 1).fill(0n);
  for (let face = 1; face <= sides; face++) {
    const waysOfRest = waysToReach(face, count, keep);
    let choices = 1n;
    for (let above = 0; above < (face < sides ? keep : 1); above++) {
      const weight = choices * (waysOfRest[above] ?? 0n);
      let index = keep * (face - 1) + above;
      for (const sum of sumCounts(above, sides - face)) {
        ways[index] = (ways[index] ?? 0n) + weight * sum;
        index++;
      }
      choices = (choices * BigInt(count - above)) / BigInt(above + 1);
    }
  }
  return ways;
}

/**
 * For each number of dice above `face`: the ways for the others to show `face` or less, with no more of them
 * below it than are dropped. Pascal's rule leads from each number of dice to the next.
 */
function waysToReach(face: number, count: number, keep: number): bigint[] {
  const dropped = count - keep;
  const oneTooManyBelow = BigInt(face - 1) ** BigInt(dropped + 1);
  const ways: bigint[] = [];
  let allowed = BigInt(face) ** BigInt(dropped);
  let atLimit = 1n;
  for (let dice = dropped; dice < count; dice++) {
    allowed = BigInt(face) * allowed - atLimit * oneTooManyBelow;
    atLimit = (atLimit * BigInt(dice + 1)) / BigInt(dice + 1 - dropped);
    ways.push(allowed);
  }
  return ways.reverse();
}
