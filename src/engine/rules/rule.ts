/** Where a rule comes from: its game's text, the parent game, our own reading, or a number that we had to guess. */
export type Origin = "source" | "host" | "ours" | "stand-in";

/** One rule of a game, which refusals, workings and log entries cite. */
export interface Rule {
  /** Such as `skillset.cast-limit`. */
  readonly id: string;
  readonly origin: Origin;
  readonly text: string;
  /** Further sentences of the rule that have another origin. */
  readonly also: Readonly<Partial<Record<Origin, string>>>;
}

/** Defines a rule. Its id starts with the system's. */
export const rule = (id: string, origin: Origin, text: string, also: Rule["also"] = {}): Rule => ({
  id,
  origin,
  text,
  also,
});

/** A rule in the way of a command, or one that a sheet breaks. */
export interface Refusal {
  readonly rule: string;
  readonly message: string;
  /** The clock before which waiting cannot lift it, where that is known. */
  readonly until?: number;
  /** Not even the GM can force it, because there is nothing there to act on. */
  readonly firm?: boolean;
}

/** Says that a rule is in the way, in a sentence for the player. */
export const refusal = ({ id }: Rule, message: string, more?: Pick<Refusal, "until" | "firm">): Refusal => ({
  rule: id,
  message,
  ...more,
});

/** Written as a list of `broken && refusal(…)`. */
export type Refusals = readonly (Refusal | false | undefined | null)[];

/** Something other than the book that a result rests on. */
export interface Caveat {
  readonly kind: "stand-in" | "changed-table" | "ruling" | "waiver" | "homebrew";
  /** The table, ruling or rule. */
  readonly id: string;
  readonly label: string;
  /** Only hidden casters' results rest on it. */
  readonly hidden?: true;
}

/** Each caveat once, in the order met. */
export const distinctCaveats = (caveats: readonly Caveat[]): Caveat[] => [
  ...new Map(caveats.map((caveat) => [`${caveat.kind} ${caveat.id} ${caveat.label}`, caveat])).values(),
];
