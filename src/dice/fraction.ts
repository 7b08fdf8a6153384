/** An exact chance or mean, in lowest terms. */
export interface Fraction {
  readonly numerator: bigint;
  readonly denominator: bigint;
}

/** A fraction in its lowest terms. */
export function fraction(numerator: bigint, denominator: bigint): Fraction {
  let [divisor, rest] = [numerator < 0n ? -numerator : numerator, denominator];
  while (rest !== 0n) [divisor, rest] = [rest, divisor % rest];
  return { numerator: numerator / divisor, denominator: denominator / divisor };
}

export const addFractions = (a: Fraction, b: Fraction): Fraction =>
  fraction(a.numerator * b.denominator + b.numerator * a.denominator, a.denominator * b.denominator);

/** As in "181/216". */
export const formatFraction = ({ numerator, denominator }: Fraction): string => `${numerator}/${denominator}`;

/** Divides as bigints first, since either part may be too large for a float. */
export const toNumber = ({ numerator, denominator }: Fraction): number =>
  Number((numerator * 10n ** 15n) / denominator) / 1e15;

/** "84%". Only what is certain reads as 100%, and only what is impossible as 0%. */
export function percent(chance: Fraction, decimals = 0): string {
  if (chance.numerator === 0n) return "0%";
  if (chance.numerator === chance.denominator) return "100%";
  const step = 10 ** -decimals;
  const rounded = (toNumber(chance) * 100).toFixed(decimals);
  if (Number(rounded) === 0) return `<${step.toFixed(decimals)}%`;
  return Number(rounded) === 100 ? `>${(100 - step).toFixed(decimals)}%` : `${rounded}%`;
}

/** Reads what `formatFraction` writes. */
export function parseFraction(text: string): Fraction {
  const [numerator = "", denominator = "1"] = text.split("/");
  return fraction(BigInt(numerator), BigInt(denominator));
}
