import { BadInput, type Path, type Problem } from "../base/index.ts";
import { DiceError } from "../dice/index.ts";

/** Unwinds whatever rests on a part whose mistake has been noted already. */
class Noted extends Error {}

/** Gathers a file's mistakes, so that one does not hide the next. */
export class Mistakes {
  readonly problems: Problem[] = [];

  note(message: string, path: Path): void {
    this.problems.push({ message, path });
  }

  /** Reads one part of the file. Bad input from it is noted, and gives nothing. */
  at<Result>(path: Path, read: () => Result): Result | undefined {
    try {
      return read();
    } catch (error) {
      if (error instanceof BadInput) this.note(error.message, [...path, ...error.problem.path]);
      else if (error instanceof DiceError) this.note(error.message, path);
      else if (!(error instanceof Noted)) throw error;
      return undefined;
    }
  }
}

/** A part that `Mistakes.at` has read, for what cannot do without it. */
export function sound<Part>(part: Part | undefined): Part {
  if (part === undefined) throw new Noted();
  return part;
}

/** A formula has no answer with the numbers of the moment. */
export class Unworkable extends BadInput {}

/** What `work` gives, or else what `otherwise` makes of the reason that a formula has no answer. */
export function unlessUnworkable<Result>(work: () => Result, otherwise: (why: string) => Result): Result {
  try {
    return work();
  } catch (error) {
    if (error instanceof Unworkable || error instanceof DiceError) return otherwise(error.message);
    throw error;
  }
}

/** What `work` lists, or nothing where a formula has no answer. */
export const orNone = <Item>(work: () => Item[]): Item[] => unlessUnworkable(work, () => []);
