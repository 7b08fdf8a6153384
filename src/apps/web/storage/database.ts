import { Dexie, type PromiseExtended, RangeSet, type Table, type Transaction } from "dexie";
import { amended, BadInput, type Change, changesBetween, valueAt } from "../../../base/index.ts";
import type { Campaign, Command, Entry } from "../../../engine/index.ts";
import type { CampaignFile } from "../../../formats/index.ts";
import { type Replica, stateOf, WHOLE } from "../../../session/index.ts";
import type { Webhook } from "../../../webhook/index.ts";

/** What the screens know of a campaign's place on a server. */
export interface Sharing extends Pick<Replica, "seating" | "outbox" | "news" | "isPartial"> {
  readonly token: string;
  /** The ids of the entries at the end of the log that the server has yet to confirm. */
  readonly foreseen: readonly string[];
  /** This seat's latest entry, unless it has been undone. */
  readonly own?: Entry;
}

export const pendingIn = ({ outbox }: Sharing): number => outbox.filter(({ answer }) => !answer).length;

export const hasEnded = ({ shared, endedLink }: CampaignRow): boolean => !!shared && shared.token === endedLink;

/** A campaign, less its state and its log. */
export interface CampaignRow {
  readonly id: string;
  readonly name: string;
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
  /** The token that the server last turned away. While that is still the seat's, the table has ended for it. */
  readonly endedLink?: string;
  /** How many commands this device has made at a shared table. */
  readonly sent?: number;
  /** Counts the times that its state was written anew, as a shared campaign's is with or without a new entry. */
  readonly revision?: number;
}

interface PartRow {
  readonly campaign: string;
  readonly key: string;
  readonly value: unknown;
}

export interface EntryRow {
  readonly campaign: string;
  /** Counted from 1. */
  readonly position: number;
  readonly entry: Entry;
  /** A `casterKey` for each caster whom it names or changes. */
  readonly about: readonly string[];
}

/** What the server has confirmed of a shared campaign. */
interface ReplicaRow extends Replica {
  /**
   * The catalogue may be long, so it is kept once, in the campaign's parts. These changes take back what pending
   * commands did to it there. A row without them has its own.
   */
  readonly toConfirmed?: readonly Change[];
}

const CATALOGUE = ["table", "catalogue"];

/** A campaign as it was before an upgrade. */
interface OriginalRow {
  readonly campaign: string;
  readonly keptAt: string;
  readonly contents: CampaignFile<unknown>;
}

/** The file that follows a campaign, and what was last written to it. */
export interface BackupFileRow {
  readonly campaign: string;
  readonly handle: FileSystemFileHandle;
  readonly bytes: number;
  readonly entries: number;
  /** Why it has fallen behind. */
  readonly trouble?: "locked" | "changed" | "failed";
}

/** Where a solo campaign's results are posted. */
interface WebhookRow {
  readonly campaign: string;
  readonly webhook: Webhook;
  readonly address?: string;
}

export const casterKey = (campaign: string, caster: string): string => `${campaign} ${caster}`;

/** The state moves into keyed parts. It stays whole, in format 1, until it is upgraded with its systems. */
async function toVersion2(transaction: Transaction): Promise<void> {
  for (const { format, table, ...row } of await transaction.table("campaigns").toArray()) {
    const rows = await transaction.table("casters").where("campaign").equals(row.id).toArray();
    const casters = Object.fromEntries(rows.map(({ id, state }) => [id, state]));
    await transaction.table("parts").add({ campaign: row.id, key: WHOLE, value: { format, table, casters } });
    await transaction.table("campaigns").put(row);
  }
}

function notUpgraded(error: unknown): never {
  throw new BadInput(`The upgrade of this browser’s storage failed and changed nothing (${error})`);
}

/** An error's name and those of its causes, since Dexie wraps what aborts a transaction or an opening. */
export const namesOf = (error: unknown): string[] =>
  error instanceof Error ? [error.name, ...namesOf("inner" in error && error.inner)] : [];

/** WebKit keeps IndexedDB in another process, which it may end while the app is in the background. */
export const isConnectionLost = (error: unknown): boolean =>
  namesOf(error).some((name) => name === "UnknownError" || name === "InvalidStateError");

/** The connection was lost between a write's last step and the word that it was on the disk. */
export class PerhapsSaved extends Error {}

export class NoSuchCampaign extends BadInput {}

/** Some work needs a system that is still on its way. It can be done again once `fetched` resolves. */
export class StillFetching extends Error {
  readonly fetched: Promise<unknown>;

  constructor(fetched: Promise<unknown>) {
    super("a system is still being fetched");
    this.fetched = fetched;
  }
}

/** How long to wait before each new connection. */
const PAUSES_MS: readonly number[] = [0, 300, 1500];

class Database extends Dexie {
  declare readonly campaigns: Table<CampaignRow, string>;
  declare readonly parts: Table<PartRow, [campaign: string, key: string]>;
  declare readonly entries: Table<EntryRow, [campaign: string, position: number]>;
  /** By the campaign's id. */
  declare readonly replicas: Table<ReplicaRow, string>;
  declare readonly originals: Table<OriginalRow, [campaign: string, keptAt: string]>;
  declare readonly backupFiles: Table<BackupFileRow, string>;
  declare readonly webhooks: Table<WebhookRow, string>;
  declare readonly preferences: Table<{ readonly key: string; readonly value: unknown }, string>;

  constructor() {
    // Strict: a command counts as saved only once it is on the disk.
    super("spellwright", { chromeTransactionDurability: "strict", cache: "disabled" });
    // No version that has been released is ever changed or removed.
    this.version(1).stores({
      campaigns: "id",
      casters: "[campaign+id]",
      entries: "[campaign+position], *about",
      replicas: "",
      originals: "[campaign+keptAt]",
      preferences: "key",
    });
    this.version(2)
      .stores({ parts: "[campaign+key]", backupFiles: "campaign", webhooks: "campaign", casters: null })
      .upgrade((transaction) => toVersion2(transaction).catch(notUpgraded));
    this.on("ready", () => this.refuseNewer(), true);
  }

  /** Dexie itself would open a newer layout and write to it. It counts IndexedDB's versions in tens. */
  private refuseNewer(): void {
    if (this.backendDB().version >= (this.verno + 1) * 10) throw new Dexie.VersionError();
  }

  /** A campaign's state as it is stored, whether or not it can be read. */
  async stateOf({ id }: Pick<CampaignRow, "id">): Promise<unknown> {
    const rows = await this.parts.where("campaign").equals(id).toArray();
    return stateOf(rows.map(({ key, value }) => [key, value]));
  }

  /** A shared campaign's replica, whether or not it can be read. */
  async replicaOf(row: Pick<CampaignRow, "id">): Promise<Replica | undefined> {
    const stored = await this.replicas.get(row.id);
    if (!stored?.toConfirmed) return stored;
    const { toConfirmed, campaign, ...replica } = stored;
    const catalogue = amended(valueAt(await this.stateOf(row), CATALOGUE), toConfirmed);
    return { ...replica, campaign: amended(campaign, [{ path: CATALOGUE, after: catalogue }]) };
  }

  /** @param shown is the state that the same transaction leaves in the campaign's parts. */
  putReplica({ id }: Pick<CampaignRow, "id">, replica: Replica, shown: Campaign): Promise<unknown> {
    const toConfirmed = changesBetween(shown.table.catalogue, replica.campaign.table.catalogue);
    const campaign = amended(replica.campaign, [{ path: CATALOGUE, after: {} }]);
    return this.replicas.put({ ...replica, campaign, toConfirmed }, id);
  }

  /** Unchecked too, so that a campaign which will not open can still leave the device. */
  async contentsOf(row: CampaignRow): Promise<CampaignFile<unknown>> {
    const [campaign, rows] = await Promise.all([
      this.stateOf(row),
      this.entries.where("campaign").equals(row.id).toArray(),
    ]);
    return { name: String(row.name), campaign, log: rows.map(({ entry }) => entry) };
  }

  webhookOf(campaign: string): Promise<WebhookRow | undefined> {
    return this.reading(() => this.webhooks.get(campaign));
  }

  private reconnecting?: Promise<void>;

  /** Lets go of a dead connection, so that the next transaction opens one. Those that fail together wait together. */
  private reconnect(pause: number): Promise<void> {
    this.reconnecting ??= new Promise((resolve) => setTimeout(resolve, pause)).then(() => {
      this.close({ disableAutoOpen: false });
      this.reconnecting = undefined;
    });
    return this.reconnecting;
  }

  /** A transaction that lacks a system, or loses its connection, is undone and run again once that is mended. */
  private transact<Result>(mode: "r" | "rw", work: () => Promise<Result>, pauses = PAUSES_MS): PromiseExtended<Result> {
    const isNested = Boolean(Dexie.currentTransaction);
    // Dexie's own promise keeps a live query watching what the second run reads.
    const after = (mended: Promise<unknown>, left: readonly number[]) =>
      Dexie.Promise.resolve(mended).then(() => this.transact(mode, work, left));
    let isCommitting = false;
    // Dexie follows a transaction through nested awaits only if it is given an async function.
    return this.transaction(mode, this.tables, async () => {
      const result = await work();
      isCommitting = mode === "rw";
      return result;
    }).catch(async (error) => {
      if (error instanceof StillFetching) return after(error.fetched, pauses);
      if (isNested || !isConnectionLost(error)) throw error;
      const [pause, ...left] = pauses;
      if (pause !== undefined && !isCommitting) return after(this.reconnect(pause), left);
      await this.reconnect(0);
      if (!isCommitting) throw new Dexie.UnknownError();
      // It may be on the disk, so it is not run again. Every live query looks, and the screen shows the truth.
      Dexie.on.storagemutated.fire({ all: new RangeSet(Dexie.minKey, Dexie.maxKey) });
      throw new PerhapsSaved();
    });
  }

  /** All of the work or none of it, and never at the same time as another tab's. */
  writing<Result>(work: () => Promise<Result>): Promise<Result> {
    return this.transact("rw", work);
  }

  /** Changes some fields of a campaign's row. */
  change(id: string, fields: Partial<CampaignRow>): Promise<unknown> {
    return this.writing(() => this.campaigns.update(id, fields));
  }

  /** A live query keeps quiet about a closed database, so it is told why that would not open. */
  reading<Result>(work: () => Promise<Result>): Promise<Result> {
    return this.transact("r", work).catch(Dexie.DatabaseClosedError, (error) => {
      throw error.inner ?? error;
    });
  }
}

export const database = new Database();
