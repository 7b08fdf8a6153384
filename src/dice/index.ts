export { type Distribution, distribution } from "./distribution.ts";
export { bounds, d, type Expression, formatDice, type Operator, type Pool } from "./expression.ts";
export { type Fraction, formatFraction, fraction, toNumber } from "./fraction.ts";
export { DiceError } from "./limits.ts";
export { type NamedValues, parseDice } from "./notation.ts";
export { type Die, rollDice, rollOpenly, seededDie, type Throw } from "./rolling.ts";
