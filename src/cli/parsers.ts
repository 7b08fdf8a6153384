/** Readers for the values of options. */
import { InvalidArgumentError } from "commander";

/** Gathers an option that is given several times. */
export const repeated = (value: string, earlier: readonly string[] = []): string[] => [...earlier, value];

export function wholeNumber(value: string): number {
  if (!/^\d{1,9}$/.test(value)) throw new InvalidArgumentError("Expected a whole number, 0 or more.");
  return Number(value);
}
