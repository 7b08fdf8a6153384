import type { Command } from "../engine/entry.ts";

/** What becomes of one row or item of a file. */
export interface Accounted {
  /** Where it stands in the file: "row 12", "Powers › Fire Bolt". */
  readonly place: string;
  readonly name: string;
  /** `same` is in the campaign already, as it is in the file. */
  readonly fate: "new" | "updated" | "same" | "left-out";
  /** Why it is left out, or whatever about it was assumed, differs or breaks a rule. */
  readonly notes: readonly string[];
}

/** An import as it is previewed. Nothing has changed until its command is played. */
export interface Preview {
  /** "Hero Designer character" */
  readonly kind: string;
  /** Every row or item of the file, once. */
  readonly items: readonly Accounted[];
  /** About the file as a whole. */
  readonly notices: readonly string[];
  /** One command, so that one undo takes it all back. Absent if the file would change nothing. */
  readonly command?: Command;
}
