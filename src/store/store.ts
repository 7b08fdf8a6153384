import { existsSync, readdirSync } from "node:fs";
import { resolve } from "node:path";
import envPaths from "env-paths";
import * as z from "zod";
import { BadInput, field, findNamed, foldName, inside, readAs, requireNamed } from "../base/index.ts";
import type { Engine } from "../engine/index.ts";
import { beginning, type Contents, writeContents } from "../session/index.ts";
import { Database, text } from "./database.ts";
import { Rows } from "./rows.ts";
import { SavedCampaign } from "./saved-campaign.ts";
import { addressesBeside } from "./saved-webhook.ts";
import { schema } from "./schema.ts";
import { seatOf } from "./sharing.ts";
import { takeIn, type Upload } from "./uploads.ts";

/** An empty folder name, as from an empty environment variable, is none. */
export const databaseIn = (folder?: string): string =>
  resolve(folder || envPaths("spellwright", { suffix: "" }).data, "spellwright.db");

export const noCampaign = () => new BadInput("there is no campaign yet; start one with: spellwright new NAME");

const flag = z.int().transform(Boolean);
const idRow = z.object({ id: z.int() });
const listedRow = idRow.extend({ name: text, current: flag, shared: flag, takenBack: flag });

/** A campaign as `Store.list` gives it. */
export interface Listed {
  readonly id: number;
  readonly name: string;
  /** `Store.campaign` gives this one when it is given no name. */
  readonly current: boolean;
  /** It has seats at a shared table. */
  readonly shared: boolean;
  /** Its GM took it back to a browser, and nothing has been played on this copy since. */
  readonly takenBack: boolean;
}

/** What a store tells its owner. */
export interface StoreOptions {
  /** Told when data in an older format has been upgraded, in a sentence that names the backup. */
  onUpgrade?(message: string): void;
  /**
   * Every write fails, an upgrade among them.
   * @internal
   */
  readonly readOnly?: boolean;
}

/** The campaigns in one data folder. Any method may throw a `StoreError`. */
export class Store {
  readonly #database: Database;
  readonly #engine: Engine;

  /** Creates the folder and its database if need be. The default is the user's data folder. */
  constructor(engine: Engine, folder?: string, options: StoreOptions = {}) {
    this.#engine = engine;
    this.#database = new Database(databaseIn(folder), schema, options.onUpgrade, options.readOnly);
  }

  /**
   * Whether a folder has a database yet, for those who would rather not create one.
   * @internal
   */
  static exists(folder?: string): boolean {
    return existsSync(databaseIn(folder));
  }

  /**
   * Whether a folder keeps any webhook's address. It opens no database.
   * @internal
   */
  static hasWebhooks(folder?: string): boolean {
    const addresses = addressesBeside(databaseIn(folder));
    return existsSync(addresses) && readdirSync(addresses).length > 0;
  }

  /** The path of the database. */
  get file(): string {
    return this.#database.file;
  }

  /** In order of name. No campaign is read, so a damaged one hides no other. */
  list(): Listed[] {
    const sql = `SELECT id, CAST(name AS BLOB) AS name, is_current AS current,
      EXISTS (SELECT 1 FROM seats WHERE campaign = campaigns.id) AS shared,
      taken_back_at IS (SELECT coalesce(max(position), 0) FROM entries WHERE campaign = campaigns.id) AS takenBack
      FROM campaigns WHERE arriving_since IS NULL ORDER BY folded_name`;
    return this.#database.all(listedRow, sql).map((row) => ({ ...row, takenBack: row.takenBack && !row.shared }));
  }

  /**
   * The campaign of this name, or the current one.
   * @throws {BadInput} if there is none.
   */
  campaign(name?: string): SavedCampaign {
    return new SavedCampaign(this.#database, this.#engine, this.#find(name));
  }

  /**
   * The campaign with the `id` that `list` gives, if there is one.
   * @internal
   */
  byId(id: number): SavedCampaign | undefined {
    const row = this.list().find((row) => row.id === id);
    return row && new SavedCampaign(this.#database, this.#engine, row);
  }

  /**
   * The ids of the campaigns that have a webhook.
   * @internal
   */
  withWebhooks(): number[] {
    return this.#database.all(idRow, "SELECT campaign AS id FROM webhooks").map(({ id }) => id);
  }

  /**
   * The seat that a join link's token opens, and the id of its campaign.
   * @internal
   */
  seatOf(token: string) {
    return seatOf(this.#database, token);
  }

  /**
   * Makes one transaction of all that `work` writes. Each part can still fail alone. It is for a server, which calls
   * `settle` from time to time.
   * @internal
   */
  inOneCommit(work: () => void): void {
    this.#database.writingOneOfMany(work);
  }

  /**
   * Makes the one file the whole database, if nothing has been written for this long.
   * @internal
   */
  settle(quietMs: number): void {
    this.#database.settle(quietMs);
  }

  /**
   * A number that changes whenever another process has written to the database.
   * @internal
   */
  othersWrites(): number {
    return this.#database.othersWrites();
  }

  /**
   * Copies the whole database, even while a server is using it.
   * @throws {BadInput} if the file exists. Nothing is ever overwritten.
   */
  backup(file: string): void {
    if (existsSync(file)) throw new BadInput(`${file} exists already; choose another name`);
    this.#database.copyTo(file);
  }

  /**
   * Adds a campaign in short steps, between which other tables play. Resolves to its id.
   * @internal
   */
  takeIn(upload: Upload): Promise<number> {
    return takeIn(this.#database, upload, () => this.list());
  }

  /** Makes a campaign the current one. */
  use(name: string): SavedCampaign {
    const row = this.#find(name);
    this.#database.writing(() => this.#makeCurrent(row.id));
    return new SavedCampaign(this.#database, this.#engine, row);
  }

  /**
   * Adds a campaign, empty unless `contents` are given, and makes it the current one unless told not to.
   * @throws {BadInput} if the name is taken. Nothing is ever overwritten.
   */
  create(written: string, contents: Contents = beginning(), { current = true } = {}): SavedCampaign {
    const name = inside(["name"], () => readAs(field.name, written));
    const database = this.#database;
    return database.writing(() => {
      const taken = findNamed(this.list(), name);
      if (taken) throw new BadInput(`there is already a campaign named "${taken.name}"`);
      const id = database.run("INSERT INTO campaigns (folded_name, name) VALUES (?, ?)", foldName(name), name);
      writeContents(new Rows(database, id), contents);
      if (current) this.#makeCurrent(id);
      return new SavedCampaign(database, this.#engine, { id, name });
    });
  }

  close(): void {
    this.#database.close();
  }

  #find(name: string | undefined) {
    const rows = this.list();
    if (rows.length === 0) throw noCampaign();
    const row = name === undefined ? rows.find(({ current }) => current) : requireNamed(rows, name, "campaign");
    if (!row) throw new BadInput("no campaign is current; choose one with: spellwright use NAME");
    return row;
  }

  #makeCurrent(id: number): void {
    this.#database.run("UPDATE campaigns SET is_current = (id = ?) WHERE is_current OR id = ?", id, id);
  }
}
