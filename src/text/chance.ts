import { addFractions, type Fraction, fraction, toNumber } from "../dice/fraction.ts";
import type { Chance } from "../engine/odds.ts";

/** "84%". Only what is certain reads as 100%, and only what is impossible as 0%. */
export function percent(chance: Fraction, decimals = 0): string {
  if (chance.numerator === 0n) return "0%";
  if (chance.numerator === chance.denominator) return "100%";
  const step = 10 ** -decimals;
  const rounded = (toNumber(chance) * 100).toFixed(decimals);
  if (Number(rounded) === 0) return `<${step.toFixed(decimals)}%`;
  return Number(rounded) === 100 ? `>${(100 - step).toFixed(decimals)}%` : `${rounded}%`;
}

/** "cast 84%, backlash 16%" */
export const chancesText = (chances: readonly Chance[]): string =>
  chances.map(({ outcome, chance }) => `${outcome} ${percent(chance)}`).join(", ");

/** The chance of an outcome that is not a bad one. */
export function chanceOfSuccess(chances: readonly Chance[]): Fraction {
  const fine = chances.filter(({ tone }) => tone !== "bad");
  return fine.reduce((sum, { chance }) => addFractions(sum, chance), fraction(0n, 1n));
}

/** Odds are worth showing unless success is certain. */
export const isInDoubt = (chances: readonly Chance[] | undefined): chances is readonly Chance[] =>
  chances !== undefined && (chances.length > 1 || chances.some(({ tone }) => tone === "bad"));
