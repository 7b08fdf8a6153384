import * as z from "zod";
import type { Entry } from "../engine/index.ts";
import { type CampaignStorage, type Part, stateOf } from "../session/index.ts";
import { type Database, json, text } from "./database.ts";

const partsRow = z.object({ parts: text });
const bytesRow = z.object({ key: text, bytes: z.instanceof(ArrayBuffer) });
const lengthRow = z.object({ length: z.int() });
const entryRow = z.object({ position: z.int(), entry: json(z.unknown()).catch(undefined) });

const IN_A_CATALOGUE = `instr(key, '["table","catalogue",') = 1`;

/** One campaign's state and log in the database. */
export class Rows implements CampaignStorage {
  readonly #database: Database;
  readonly #campaign: number;

  constructor(database: Database, campaign: number) {
    this.#database = database;
    this.#campaign = campaign;
  }

  /**
   * Unchecked.
   * @throws {SyntaxError} if a part is not JSON.
   */
  state(): unknown {
    return this.#stateFrom("value");
  }

  /** The same, as if no catalogue had any pages. */
  stateWithEmptyCatalogues(): unknown {
    return this.#stateFrom(`iif(${IN_A_CATALOGUE}, '0', value)`);
  }

  #stateFrom(value: string): unknown {
    const sql = `SELECT CAST('{' || coalesce(group_concat(json_quote(key) || ':' || ${value}), '') || '}' AS BLOB) AS parts
      FROM parts WHERE campaign = ?`;
    return stateOf(Object.entries(JSON.parse(this.#database.one(partsRow, sql, this.#campaign).parts)));
  }

  /**
   * Gives any catalogue as it stands now, unchecked. The bytes are taken at once, so that it can be asked for after
   * later commands, or once the database is closed. They are decoded only then.
   */
  catalogues(): (name: string) => unknown {
    const sql = `SELECT CAST(key AS BLOB) AS key, CAST(value AS BLOB) AS bytes FROM parts
      WHERE campaign = ? AND ${IN_A_CATALOGUE}`;
    const rows = this.#database.all(bytesRow, sql, this.#campaign);
    return (name) => {
      const own = rows.filter(({ key }) => JSON.parse(key)[2] === name);
      const parts = own.map(({ key, bytes }): Part => [key, JSON.parse(Buffer.from(bytes).toString())]);
      return stateOf(parts, ["table", "catalogue", name]);
    };
  }

  length(): number {
    const sql = "SELECT coalesce(max(position), 0) AS length FROM entries WHERE campaign = ?";
    return this.#database.one(lengthRow, sql, this.#campaign).length;
  }

  entries(first: number, last: number): unknown[] {
    const sql = `SELECT position, CAST(entry AS BLOB) AS entry FROM entries
      WHERE campaign = ? AND position BETWEEN ? AND ?`;
    const entries: unknown[] = Array.from({ length: last - first + 1 });
    for (const { position, entry } of this.#database.all(entryRow, sql, this.#campaign, first, last)) {
      entries[position - first] = entry;
    }
    return entries;
  }

  putEntry(position: number, entry: Entry): void {
    this.putJson(position, JSON.stringify(entry));
  }

  putJson(position: number, entry: string): void {
    this.#database.run("REPLACE INTO entries VALUES (?, ?, ?)", this.#campaign, position, entry);
  }

  putParts(parts: readonly Part[]): void {
    const upsert = "INSERT INTO parts VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET value = excluded.value";
    for (const [key, value] of parts) {
      if (value === undefined)
        this.#database.run("DELETE FROM parts WHERE campaign = ? AND key = ?", this.#campaign, key);
      else this.#database.run(upsert, this.#campaign, key, JSON.stringify(value));
    }
  }

  clearParts(): void {
    this.#database.run("DELETE FROM parts WHERE campaign = ?", this.#campaign);
  }
}
