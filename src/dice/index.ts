export { type Distribution, distribution, isCountable, meanTotal, shareOfWork } from "./distribution.ts";
export {
  bounds,
  DiceError,
  d,
  diceLimits,
  type Expression,
  formatDice,
  type Operator,
  type Pool,
} from "./expression.ts";
export { addFractions, type Fraction, formatFraction, fraction, parseFraction, percent, toNumber } from "./fraction.ts";
export { type NamedValues, parseDice } from "./notation.ts";
export { type Die, drawFrom, rollDice, rollOpenly, seededDie, type Throw } from "./rolling.ts";
export { canShow, handful } from "./typed-total.ts";
