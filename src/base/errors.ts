/** The keys and indexes that lead to a field. */
export type Path = readonly (string | number)[];

/** What is wrong with some input, and in which field. */
export interface Problem {
  readonly message: string;
  readonly path: Path;
  readonly rule?: string;
}

/** Stops at input that makes no sense. The engine hands it to its caller as an `invalid` decision. */
export class BadInput extends Error {
  override readonly name = "BadInput";
  readonly problem: Problem;

  constructor(message: string, path: Path = [], rule?: { readonly id: string }) {
    super(message);
    this.problem = rule ? { message, path, rule: rule.id } : { message, path };
  }

  /** A plugin throws the class of its own copy of the library, which is not the CLI's. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    // biome-ignore lint/complexity/noThisInStatic: a subclass inherits this method, and keeps the usual test
    return this === BadInput ? value instanceof Error && value.name === "BadInput" : super[Symbol.hasInstance](value);
  }
}

/** Runs `read` on one part of a larger input, so that a problem names its whole path. */
export function inside<Result>(path: Path, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    const { message, path: rest, rule } = error.problem;
    throw new BadInput(message, [...path, ...rest], rule === undefined ? undefined : { id: rule });
  }
}

/** The milliseconds to wait before trying again, from the first wait to the longest. Each earlier retry doubles it. */
export const backoff = (retries: number, [first, longest]: readonly [number, number]): number =>
  Math.min(first * 2 ** retries, longest);

/** What `work` gives, or the error of this kind that stops it. Any other is a fault of ours, and is thrown on. */
export function caught<Value, Kind extends Error>(
  kind: new (...args: never[]) => Kind,
  work: () => Value,
): Value | Kind {
  try {
    return work();
  } catch (error) {
    if (error instanceof kind) return error;
    throw error;
  }
}
