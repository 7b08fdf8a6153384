export const diceLimits = {
  /** In one expression, all pools together. */
  dice: 1000,
  sides: 1000,
  characters: 200,
  /** Keeps every total, and every product of two, an exact integer. */
  total: 10_000_000,
  /** Operations on 64-bit words that one exact distribution may take: well under a second. */
  oddsWork: 20_000_000,
} as const;

/** Notation that cannot be read, or dice past a limit. */
export class DiceError extends Error {
  override readonly name = "DiceError";

  /** A plugin throws the class of its own copy of the library, which is not the CLI's. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    return value instanceof Error && value.name === "DiceError";
  }
}
