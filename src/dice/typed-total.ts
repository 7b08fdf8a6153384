import { distribution, isCountable } from "./distribution.ts";
import { bounds, type Expression, evaluate, operations, poolsOf } from "./expression.ts";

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
  if (operator !== "+" && operator !== "-") return { dice: expression, withModifiers: (total) => total };
  const modifier = addedConstant(expression);
  return { dice: withoutAddedConstants(expression), withModifiers: (total) => total + modifier };
}

function within(part: Expression, then: (total: number) => number): Handful {
  const { dice, withModifiers } = handful(part);
  return { dice, withModifiers: (total) => then(withModifiers(total)) };
}

function withoutAddedConstants(sum: Expression): Expression {
  if (sum.kind !== "operation" || (sum.operator !== "+" && sum.operator !== "-")) return sum;
  if (sum.right.kind === "number") return withoutAddedConstants(sum.left);
  if (sum.left.kind === "number" && sum.operator === "+") return withoutAddedConstants(sum.right);
  return { ...sum, left: withoutAddedConstants(sum.left), right: withoutAddedConstants(sum.right) };
}

const addedConstant = (sum: Expression) => evaluate(sum, () => 0) - evaluate(withoutAddedConstants(sum), () => 0);

/** Whether some throw of these dice gives this total. */
export function canShow(dice: Expression, total: number): boolean {
  const [least, most] = bounds(dice);
  if (!Number.isInteger(total) || total < least || total > most) return false;
  if (dice.kind !== "operation" || !isCountable(dice)) return true;
  return distribution(dice).counts.some(([possible]) => possible === total);
}
