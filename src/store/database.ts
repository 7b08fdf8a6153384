import { mkdirSync } from "node:fs";
import { dirname } from "node:path";
import Sqlite from "libsql";
import * as z from "zod";
import { damagedDatabase, StoreError, storeError } from "./store-error.ts";

/** Raised whenever the tables below change. */
const VERSION = 1;

/** "Spwr", which tells our database from any other. */
const APPLICATION = 0x53707772;

/** How long to wait for another process to finish its command. */
const PATIENCE_MS = 20_000;

const SCHEMA = `
  CREATE TABLE campaigns (
    id INTEGER PRIMARY KEY,
    folded_name TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL,
    is_current INTEGER NOT NULL DEFAULT 0,
    format INTEGER NOT NULL,
    table_state TEXT NOT NULL
  ) STRICT;
  CREATE TABLE casters (
    campaign INTEGER NOT NULL REFERENCES campaigns,
    id TEXT NOT NULL,
    state TEXT NOT NULL,
    PRIMARY KEY (campaign, id)
  ) STRICT;
  CREATE TABLE entries (
    campaign INTEGER NOT NULL REFERENCES campaigns,
    position INTEGER NOT NULL,
    entry TEXT NOT NULL,
    PRIMARY KEY (campaign, position)
  ) STRICT;
  CREATE TABLE seats (
    id TEXT PRIMARY KEY,
    campaign INTEGER NOT NULL REFERENCES campaigns,
    link TEXT NOT NULL UNIQUE,
    seat TEXT NOT NULL
  ) STRICT;
  CREATE INDEX seats_by_campaign ON seats (campaign);
  CREATE TABLE receipts (
    seat TEXT NOT NULL REFERENCES seats,
    key TEXT NOT NULL,
    fingerprint TEXT NOT NULL,
    answer TEXT NOT NULL,
    PRIMARY KEY (seat, key)
  ) STRICT, WITHOUT ROWID;
  CREATE TABLE requests (
    id TEXT PRIMARY KEY,
    seat TEXT NOT NULL REFERENCES seats,
    submission TEXT NOT NULL,
    why TEXT NOT NULL
  ) STRICT;
  PRAGMA application_id = ${APPLICATION};
  PRAGMA user_version = ${VERSION};
`;

const header = z.object({ application: z.int(), version: z.int(), tables: z.int() });

/** Text is selected `AS BLOB` and decoded here, because libsql ends the process on text that is not UTF-8. */
export const text = z.instanceof(ArrayBuffer).transform((bytes) => Buffer.from(bytes).toString());

/** A column that holds a value as JSON. */
export const json = <Value>(value: z.ZodType<Value>) =>
  text.transform((written, context) => {
    try {
      return value.parse(JSON.parse(written));
    } catch {
      context.addIssue({ code: "custom", message: "is damaged" });
      return z.NEVER;
    }
  });

type Parameter = string | number;

/**
 * One SQLite file. It keeps the default rollback journal, so that between commands the one file is the whole
 * database, and a copy of it is a backup.
 */
export class Database {
  readonly file: string;
  readonly #connection: Sqlite.Database;
  readonly #statements = new Map<string, Sqlite.Statement<unknown[]>>();

  constructor(file: string) {
    this.file = file;
    this.#guarded(() => mkdirSync(dirname(file), { recursive: true }));
    this.#connection = this.#guarded(() => new Sqlite(file, { timeout: PATIENCE_MS }));
    try {
      // Deleting the journal is what commits, and only EXTRA waits for that to reach the disk.
      this.#exec("PRAGMA synchronous = EXTRA");
      if (this.#isEmpty()) this.writing(() => this.#isEmpty() && this.#exec(SCHEMA));
    } catch (error) {
      this.close();
      throw error;
    }
  }

  /** Runs `work` on one consistent view. */
  reading<Result>(work: () => Result): Result {
    return this.#transaction("DEFERRED", work);
  }

  /** Runs `work` while no other process can write. All of it is on the disk when this returns, or none of it. */
  writing<Result>(work: () => Result): Result {
    return this.#transaction("IMMEDIATE", work);
  }

  all<Row>(row: z.ZodType<Row>, sql: string, ...parameters: Parameter[]): Row[] {
    const rows = z.array(row).safeParse(this.#guarded(() => this.#prepared(sql).all(parameters)));
    if (!rows.success) throw damagedDatabase(this.file);
    return rows.data;
  }

  one<Row>(row: z.ZodType<Row>, sql: string, ...parameters: Parameter[]): Row {
    const [first] = this.all(row, sql, ...parameters);
    if (first === undefined) throw damagedDatabase(this.file);
    return first;
  }

  /** @returns the id of the last row inserted. */
  run(sql: string, ...parameters: Parameter[]): number {
    return Number(this.#guarded(() => this.#prepared(sql).run(parameters)).lastInsertRowid);
  }

  /** A number that changes whenever another process has written. */
  othersWrites(): number {
    return this.one(z.object({ data_version: z.int() }), "PRAGMA data_version").data_version;
  }

  /** Writes a consistent copy to a new file, whoever else is using the database. */
  copyTo(file: string): void {
    this.run("VACUUM INTO ?", file);
  }

  close(): void {
    this.#statements.clear();
    this.#connection.close();
  }

  /** @throws {StoreError} if it holds anything that this version did not write. */
  #isEmpty(): boolean {
    const { application, version, tables } = this.one(
      header,
      `SELECT application_id AS application, user_version AS version, (SELECT count(*) FROM sqlite_schema) AS tables
       FROM pragma_application_id, pragma_user_version`,
    );
    if (tables === 0 && version === 0) return true;
    if (application !== APPLICATION) throw new StoreError(`${this.file} is not a Spellwright database`);
    if (version <= VERSION) return false;
    const formats = `format ${version}; this one reads ${VERSION}`;
    throw new StoreError(`the database ${this.file} is from a newer Spellwright (${formats}), so update`);
  }

  #transaction<Result>(mode: string, work: () => Result): Result {
    if (this.#connection.inTransaction) return work();
    this.#exec(`BEGIN ${mode}`);
    try {
      const result = work();
      this.#exec("COMMIT");
      return result;
    } catch (error) {
      // After some failures, a full disk among them, SQLite has rolled back already.
      if (this.#connection.inTransaction) this.#exec("ROLLBACK");
      throw error;
    }
  }

  #exec(sql: string): void {
    this.#guarded(() => this.#connection.exec(sql));
  }

  #prepared(sql: string): Sqlite.Statement<unknown[]> {
    const statement = this.#statements.get(sql) ?? this.#connection.prepare(sql);
    this.#statements.set(sql, statement);
    return statement;
  }

  #guarded<Result>(call: () => Result): Result {
    try {
      return call();
    } catch (error) {
      throw storeError(this.file, error);
    }
  }
}
