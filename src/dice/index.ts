export { type Distribution, distribution } from "./distribution.ts";
export { bounds, d, type Expression, formatDice } from "./expression.ts";
export { type Fraction, formatFraction, fraction, toNumber } from "./fraction.ts";
export { DiceError, diceLimits } from "./limits.ts";
export { type NamedValues, parseDice } from "./notation.ts";
export { type Die, rollDice, rollOpenly, seededDie, type Throw } from "./rolling.ts";
