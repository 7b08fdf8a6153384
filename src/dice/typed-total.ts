import { distribution, isCountable } from "./distribution.ts";
import { bounds, combine, constant, type Expression, evaluate, operations, poolsOf } from "./expression.ts";

/** An expression as a player meets it: the dice to throw, and the arithmetic that follows. */
export interface Handful {
  readonly dice: Expression;
  withModifiers(total: number): number;
}

/** A player types what the dice show, so `1d6+2` asks for a 1d6. */
export function handful(expression: Expression): Handful {
  if (expression.kind !== "operation") return { dice: expression, withModifiers: (total) => total };
  const [first, second] = poolsOf(expression);
  if (first && !second) return { dice: first, withModifiers: (total) => evaluate(expression, () => total) };
  const { operator, left, right } = expression;
  const operate = operations[operator];
  if (right.kind === "number") return within(left, (total) => operate(total, right.value));
  if (left.kind === "number") return within(right, (total) => operate(left.value, total));
  const terms = termsOf(expression, 1);
  const modifier = terms.reduce((sum, { term, sign }) => sum + (term.kind === "number" ? sign * term.value : 0), 0);
  // What is added comes first, so that "5-1d4+1d8" asks for "1d8-1d4".
  const thrown = terms.filter(({ term }) => term.kind !== "number").sort((a, b) => b.sign - a.sign);
  const dice = thrown.reduce(
    (sum, { term, sign }, index) => (index === 0 && sign > 0 ? term : combine(sign > 0 ? "+" : "-", sum, term)),
    constant(0),
  );
  return { dice, withModifiers: (total) => total + modifier };
}

function within(part: Expression, then: (total: number) => number): Handful {
  const { dice, withModifiers } = handful(part);
  return { dice, withModifiers: (total) => then(withModifiers(total)) };
}

function termsOf(term: Expression, sign: number): { term: Expression; sign: number }[] {
  if (term.kind !== "operation" || (term.operator !== "+" && term.operator !== "-")) return [{ term, sign }];
  return [...termsOf(term.left, sign), ...termsOf(term.right, term.operator === "-" ? -sign : sign)];
}

/** Only multiplying leaves gaps between the least total and the greatest. */
const hasGaps = (dice: Expression): boolean =>
  dice.kind === "operation" && (dice.operator === "*" || hasGaps(dice.left) || hasGaps(dice.right));

/** Whether some throw of these dice gives this total. Where they are too many to count, any within bounds may. */
export function canShow(dice: Expression, total: number): boolean {
  const [least, most] = bounds(dice);
  if (!Number.isInteger(total) || total < least || total > most) return false;
  if (!hasGaps(dice) || !isCountable(dice)) return true;
  return distribution(dice).counts.some(([possible]) => possible === total);
}
