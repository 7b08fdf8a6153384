import { createContext, use } from "react";
import type { Campaign, Command, Decision, Glance } from "../../engine/index.ts";
import type { PlayOptions } from "../storage/saved-campaign.ts";
import type { Snapshot } from "../storage/snapshot.ts";

export interface SendOptions extends Pick<PlayOptions, "resumes"> {
  /** The sender shows bad input beside its own fields. */
  readonly inForm?: boolean;
  /** The address to go to once it is saved. The result is shown there. */
  leadsTo?(campaign: Campaign): string;
}

/** The open campaign, as every screen inside it sees it. */
export interface Table extends Snapshot {
  readonly party: readonly Glance[];
  /** The ids of the systems that the party plays. */
  readonly systemsInPlay: readonly string[];
  /**
   * Plays a command and shows what came of it: the result, the keypad for a roll, or the refusal with the GM's
   * way past it. Resolves to nothing if it could not be saved, or while another command is being saved.
   */
  send(command: Command, options?: SendOptions): Promise<Decision | undefined>;
  /** Opens a command's form, filled in as far as the command goes. */
  compose(command: Command): void;
}

export const TableContext = createContext<Table | undefined>(undefined);

export function useTable(): Table {
  const table = use(TableContext);
  if (!table) throw new Error("this screen needs an open campaign");
  return table;
}
