import { Dexie, type Table } from "dexie";
import type { Command, Entry } from "../../engine/entry.ts";
import type { Replica } from "../../sync/replica.ts";

/** What the screens know of a campaign's place on a server. */
export interface Sharing extends Pick<Replica, "seating" | "outbox"> {
  readonly token: string;
  /** The ids of the entries at the end of the log that the server has yet to confirm. */
  readonly foreseen: readonly string[];
  /** This seat's latest entry, unless it has been undone. */
  readonly own?: Entry;
}

export const pendingIn = ({ outbox }: Sharing): number => outbox.filter(({ answer }) => !answer).length;

/** A campaign, less its casters and its log. */
export interface CampaignRow {
  readonly id: string;
  readonly name: string;
  readonly format: number;
  readonly table: unknown;
  /** How many entries the log has. */
  readonly entries: number;
  /** Wall times are in ISO 8601. */
  readonly startedAt: string;
  readonly playedAt: string;
  /** A command that is waiting for a roll, with the totals typed so far. */
  readonly waiting?: Command;
  readonly backedUp?: { readonly at: string; readonly entries: number };
  readonly binnedAt?: string;
  readonly shared?: Sharing;
  /** How many commands this device has made at a shared table. */
  readonly sent?: number;
  /** Counts the times that its state was written anew, as a shared campaign's is with or without a new entry. */
  readonly revision?: number;
}

interface CasterRow {
  readonly campaign: string;
  readonly id: string;
  readonly state: unknown;
}

export interface EntryRow {
  readonly campaign: string;
  /** Counted from 1. */
  readonly position: number;
  readonly entry: Entry;
  /** A `casterKey` for each caster whom it names or changes. */
  readonly about: readonly string[];
}

export const casterKey = (campaign: string, caster: string): string => `${campaign} ${caster}`;

class Database extends Dexie {
  declare readonly campaigns: Table<CampaignRow, string>;
  declare readonly casters: Table<CasterRow, [campaign: string, id: string]>;
  declare readonly entries: Table<EntryRow, [campaign: string, position: number]>;
  /** What the server has confirmed of each shared campaign, by the campaign's id. */
  declare readonly replicas: Table<Replica, string>;
  declare readonly preferences: Table<{ readonly key: string; readonly value: unknown }, string>;

  constructor() {
    // Strict: a command counts as saved only once it is on the disk.
    super("spellwright", { chromeTransactionDurability: "strict", cache: "disabled" });
    this.version(1).stores({
      campaigns: "id",
      casters: "[campaign+id]",
      entries: "[campaign+position], *about",
      replicas: "",
      preferences: "key",
    });
  }

  /** All of the work or none of it, and never at the same time as another tab's. */
  writing<Result>(work: () => Promise<Result>): Promise<Result> {
    return this.transaction("rw", [this.campaigns, this.casters, this.entries, this.replicas], work);
  }

  reading<Result>(work: () => Promise<Result>): Promise<Result> {
    return this.transaction("r", [this.campaigns, this.casters, this.entries], work);
  }
}

export const database = new Database();
