import { createContext, use } from "react";
import type { Campaign, Command, Engine, Glance } from "../../../engine/index.ts";
import type { Verdict } from "../../../session/index.ts";
import type { Sharing } from "../storage/database.ts";
import type { PlayOptions } from "../storage/saved-campaign.ts";
import type { Snapshot } from "../storage/snapshot.ts";

export interface SendOptions extends Pick<PlayOptions, "resumes" | "thrown" | "again"> {
  /** The sender shows bad input beside its own fields. */
  readonly inForm?: boolean;
  /** The sender shows the result itself. */
  readonly quiet?: boolean;
  /** The address to go to once it is saved. The result is shown there. */
  leadsTo?(campaign: Campaign): string;
}

/** How this tab's connection to a shared table is faring. */
export interface LinkState {
  readonly status: "connecting" | "online" | "offline" | "revoked" | "outdated";
  /** What went wrong last, until something goes right. */
  readonly trouble?: string;
}

export type Shared = Sharing & LinkState;

/** The open campaign, as every screen inside it sees it. */
export interface OpenCampaign extends Snapshot {
  /** It has the systems that the campaign uses. A screen that needs others goes inside `WithSystems`. */
  readonly engine: Engine;
  /** Absent in solo play. */
  readonly shared?: Shared;
  /** It is played alone, and its results are posted to a channel. */
  readonly hasWebhook: boolean;
  /** The casters, of any side. `everyone` has the creatures too. */
  readonly party: readonly Glance[];
  readonly everyone: readonly Glance[];
  /** The ids of the systems that the party plays. */
  readonly systemsInPlay: readonly string[];
  /**
   * Plays a command and shows what came of it: the result, the keypad for a roll, or the refusal with the GM's
   * way past it. A refusal resolves once it is closed, or else to what came of overruling it. Resolves to nothing if
   * it could not be saved, or while another command is being saved.
   */
  send(command: Command, options?: SendOptions): Promise<Verdict | undefined>;
  /** Opens a command's form, filled in as far as the command goes. */
  compose(command: Command): void;
}

export const CampaignContext = createContext<OpenCampaign | undefined>(undefined);

export function useCampaign(): OpenCampaign {
  const open = use(CampaignContext);
  if (!open) throw new Error("this screen needs an open campaign");
  return open;
}
