import { BadInput, type Problem } from "../../base/index.ts";
import { DiceError } from "../../dice/index.ts";
import type { Command, Entry, Roll, Sent } from "../log/entry.ts";
import type { Caveat, Refusal } from "../rules/rule.ts";
import type { Campaign } from "../state/campaign.ts";
import type { NeededRoll } from "./rolls.ts";

/** The command happened. */
export interface Accepted {
  readonly status: "accepted";
  readonly campaign: Campaign;
  readonly entry: Entry;
}

/** Rules stand in the command's way. With `force`, the GM sets aside any that is not `firm`. */
export interface Refused {
  readonly status: "refused";
  /** Every rule in the way. */
  readonly reasons: readonly Refusal[];
  readonly caveats: readonly Caveat[];
}

/** Send the same command again with one more total in its `rolls`. */
export interface NeedsRoll {
  readonly status: "needs-roll";
  readonly rolls: readonly Roll[];
  readonly next: NeededRoll;
}

/** The command itself is wrong. */
export interface Invalid {
  readonly status: "invalid";
  readonly problem: Problem;
}

/** Only an accepted decision changes anything. */
export type Decision = Accepted | Refused | NeedsRoll | Invalid;

/** Bad input as a value. Anything else that was thrown is a bug, and goes on its way. */
export function invalid(error: unknown): Invalid {
  if (error instanceof BadInput) return { status: "invalid", problem: error.problem };
  if (error instanceof DiceError) return { status: "invalid", problem: { message: error.message, path: [] } };
  throw error;
}

/** The refusals that hold, given whether the GM has forced the command. */
export const inTheWay = (refusals: readonly Refusal[], force: string | undefined): readonly Refusal[] =>
  force === undefined ? refusals : refusals.filter(({ firm }) => firm);

/** A command that is decided only to show what it would do. It is overruled, since the GM may yet overrule it. */
export const asPreview = (command: Command): Sent => ({ id: "preview", command: { ...command, force: "a preview" } });
