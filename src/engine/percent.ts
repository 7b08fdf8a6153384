import { type Fraction, toNumber } from "../dice/index.ts";

/** "84%". Only what is certain reads as 100%, and only what is impossible as 0%. */
export function percent(chance: Fraction, decimals = 0): string {
  if (chance.numerator === 0n) return "0%";
  if (chance.numerator === chance.denominator) return "100%";
  const step = 10 ** -decimals;
  const rounded = (toNumber(chance) * 100).toFixed(decimals);
  if (Number(rounded) === 0) return `<${step.toFixed(decimals)}%`;
  return Number(rounded) === 100 ? `>${(100 - step).toFixed(decimals)}%` : `${rounded}%`;
}
