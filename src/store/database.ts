import { randomBytes } from "node:crypto";
import { closeSync, existsSync, fsyncSync, mkdirSync, openSync, renameSync, rmSync } from "node:fs";
import { dirname } from "node:path";
import Sqlite from "libsql";
import * as z from "zod";
import { otherFormat } from "../engine/index.ts";
import { copyError, damagedDatabase, StoreError, storeError } from "./store-error.ts";

/** How long to wait for another process to finish its command. */
const PATIENCE_MS = 20_000;

/** Emptying the write-ahead log holds up the next command, so it is done in small amounts. */
const LOG_PAGES = 200;

/** Only these make a commit wait for the disk itself, the second on macOS. */
const DURABLE = "PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON";

/** The tables of a database: how to tell it from any other, and the steps that lead to version 1, 2 and so on. */
export interface Schema {
  readonly application: number;
  readonly steps: readonly ((database: Database) => void)[];
}

const writesRow = z.object({ data_version: z.int() });
const versionRow = z.object({ user_version: z.int() });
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

function freeBackupName(file: string, number = 1): string {
  const name = `${file}.before-upgrade-${number}`;
  return existsSync(name) ? freeBackupName(file, number + 1) : name;
}

type Parameter = string | number;

/**
 * One SQLite file. It has a write-ahead log, so that no reader holds up a command. That log is emptied into the file
 * when the writing stops, so that between commands the one file is the whole database, and a copy of it is a backup.
 */
export class Database {
  readonly file: string;
  readonly #schema: Schema;
  readonly #connection: Sqlite.Database;
  readonly #statements = new Map<string, Sqlite.Statement<unknown[]>>();
  readonly #onUpgrade?: (message: string) => void;
  /** When the latest commit was made, if it may be only in the write-ahead log. */
  #unsettledAt?: number;

  constructor(file: string, schema: Schema, onUpgrade?: (message: string) => void, readOnly = false) {
    this.file = file;
    this.#schema = schema;
    this.#onUpgrade = onUpgrade;
    this.#guarded(() => mkdirSync(dirname(file), { recursive: true }));
    this.#connection = this.#connect();
    try {
      this.exec(DURABLE);
      this.exec(`PRAGMA wal_autocheckpoint = ${LOG_PAGES}`);
      if (readOnly) this.exec("PRAGMA query_only = ON");
      if (this.#version() < this.#schema.steps.length) this.writing(() => this.#bringUpToDate());
      // A file that may only be read keeps the journal that it has.
      if (!readOnly) this.#ifPossibleNow("PRAGMA journal_mode = WAL");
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
    if (this.#connection.inTransaction) return this.#transaction("IMMEDIATE", work);
    const result = this.writingOneOfMany(work);
    this.settle();
    return result;
  }

  /** As `writing`, in half the time, for a caller who will `settle` after the last. */
  writingOneOfMany<Result>(work: () => Result): Result {
    const result = this.#transaction("IMMEDIATE", () => {
      // A newer Spellwright may have upgraded the file since it was opened.
      this.#refuseNewer(this.one(versionRow, "PRAGMA user_version").user_version);
      return work();
    });
    this.#unsettledAt = performance.now();
    return result;
  }

  /** As `writingOneOfMany`, without waiting for the disk. Until a later commit has, a power cut may undo all of it. */
  writingAhead(work: () => void): void {
    this.exec("PRAGMA synchronous = NORMAL");
    try {
      this.writingOneOfMany(work);
    } finally {
      this.exec(DURABLE);
    }
  }

  /**
   * Empties the write-ahead log into the file, unless something was written in the last `quietMs`. A commit is safe
   * in that log already. While a reader is in the way, it stays there until a later one.
   */
  settle(quietMs = 0): void {
    if (this.#unsettledAt === undefined || performance.now() - this.#unsettledAt < quietMs) return;
    this.#unsettledAt = undefined;
    this.#ifPossibleNow("PRAGMA wal_checkpoint(TRUNCATE)");
  }

  /** Copies the database beside itself, and only then runs `rewrite`. It belongs at the start of a `writing`. */
  upgrading(rewrite: () => void): void {
    const copy = freeBackupName(this.file);
    try {
      this.copyTo(copy);
      rewrite();
    } catch (cause) {
      rmSync(copy, { force: true });
      const why = cause instanceof Error ? cause.message : cause;
      throw new StoreError(`the upgrade of ${this.file} failed and changed nothing (${why})`, { cause });
    }
    this.#onUpgrade?.(`Upgrading to a newer format. The database as it was is kept in ${copy}`);
  }

  all<Row>(row: z.ZodType<Row>, sql: string, ...parameters: Parameter[]): Row[] {
    return this.#guarded(() => this.#prepared(sql).all(parameters)).map((found) => {
      const read = row.safeParse(found);
      if (!read.success) throw damagedDatabase(this.file);
      return read.data;
    });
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

  /** Runs statements that take no parameters. */
  exec(sql: string): void {
    this.#guarded(() => this.#connection.exec(sql));
  }

  /** A number that changes whenever another process has written. */
  othersWrites(): number {
    return this.one(writesRow, "PRAGMA data_version").data_version;
  }

  /**
   * Writes a consistent copy to a new file, which gets its name only once it is whole. It takes a connection of its
   * own, since this one may be in a transaction.
   */
  copyTo(file: string): void {
    const [reader, draft] = [this.#connect(), `${file}.${randomBytes(4).toString("hex")}.tmp`];
    try {
      reader.prepare("VACUUM INTO ?").run([draft]);
      const written = openSync(draft, "r+");
      fsyncSync(written);
      closeSync(written);
      renameSync(draft, file);
    } catch (error) {
      throw copyError(this.file, file, error);
    } finally {
      reader.close();
      for (const left of [draft, `${draft}-journal`]) rmSync(left, { force: true });
    }
  }

  close(): void {
    this.settle();
    this.#statements.clear();
    this.#connection.close();
  }

  /** Runs a statement that nothing depends on, without waiting for any lock. */
  #ifPossibleNow(sql: string): void {
    try {
      this.exec(`PRAGMA busy_timeout = 0; ${sql}`);
    } catch {
      // Whatever is wrong with the file, the next statement that matters reports it.
    } finally {
      this.exec(`PRAGMA busy_timeout = ${PATIENCE_MS}`);
    }
  }

  #connect(): Sqlite.Database {
    return this.#guarded(() => new Sqlite(this.file, { timeout: PATIENCE_MS }));
  }

  /**
   * 0 while it is empty.
   * @throws {StoreError} if it is not ours, or is newer.
   */
  #version(): number {
    const { application, version, tables } = this.one(
      header,
      `SELECT application_id AS application, user_version AS version, (SELECT count(*) FROM sqlite_schema) AS tables
       FROM pragma_application_id, pragma_user_version`,
    );
    if (tables === 0 && version === 0) return 0;
    if (application !== this.#schema.application || version < 1)
      throw new StoreError(`${this.file} is not a Spellwright database`);
    this.#refuseNewer(version);
    return version;
  }

  #refuseNewer(version: number): void {
    if (version <= this.#schema.steps.length) return;
    throw new StoreError(otherFormat(`the database ${this.file}`, version, this.#schema.steps.length).message);
  }

  /** Another process may have done it while this one waited for its turn. */
  #bringUpToDate(): void {
    const [version, { application, steps }] = [this.#version(), this.#schema];
    if (version === steps.length) return;
    const migrate = () => {
      for (const step of steps.slice(version)) step(this);
      this.exec(`PRAGMA application_id = ${application}; PRAGMA user_version = ${steps.length}`);
    };
    if (version === 0) migrate();
    else this.upgrading(migrate);
  }

  #transaction<Result>(mode: string, work: () => Result): Result {
    const [begin, commit, rollBack] = this.#connection.inTransaction
      ? ["SAVEPOINT part", "RELEASE part", "ROLLBACK TO part; RELEASE part"]
      : [`BEGIN ${mode}`, "COMMIT", "ROLLBACK"];
    this.exec(begin);
    try {
      const result = work();
      this.exec(commit);
      return result;
    } catch (error) {
      // After some failures, a full disk among them, SQLite has rolled back already.
      if (this.#connection.inTransaction) this.exec(rollBack);
      throw error;
    }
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
