import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import * as z from "zod";
import { type Head, headOf, type Snapshot } from "../session/index.ts";
import { type Webhook, type WebhookStorage, webhookSchema } from "../webhook/index.ts";
import { type Database, json } from "./database.ts";
import { Rows } from "./rows.ts";
import { storeError } from "./store-error.ts";

const webhookRow = z.object({ webhook: json(webhookSchema).optional().catch(undefined) });

/** Each address is a file here, beside the database, so that no copy of the database holds one. */
export const addressesBeside = (database: string): string => join(dirname(database), "webhooks");

const fileOf = ({ file }: Database, { id }: Webhook) => join(addressesBeside(file), `${id}.txt`);

/** A damaged row counts as none, and the next paste replaces it. */
function webhookOf(database: Database, campaign: number): Webhook | undefined {
  const sql = "SELECT CAST(webhook AS BLOB) AS webhook FROM webhooks WHERE campaign = ?";
  return database.all(webhookRow, sql, campaign)[0]?.webhook;
}

function onFiles<Result>(database: Database, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw storeError(database.file, error);
  }
}

export function removeWebhook(database: Database, campaign: number): void {
  database.writing(() => {
    const webhook = webhookOf(database, campaign);
    database.run("DELETE FROM webhooks WHERE campaign = ?", campaign);
    if (webhook) onFiles(database, () => rmSync(fileOf(database, webhook), { force: true }));
  });
}

/** One campaign's webhook. */
export class SavedWebhook implements WebhookStorage {
  readonly #database: Database;
  readonly #campaign: number;
  readonly #snapshot: () => Snapshot;

  constructor(database: Database, campaign: number, snapshot: () => Snapshot) {
    this.#database = database;
    this.#campaign = campaign;
    this.#snapshot = snapshot;
  }

  read(): Webhook | undefined {
    return webhookOf(this.#database, this.#campaign);
  }

  address(webhook: Webhook): string | undefined {
    const file = fileOf(this.#database, webhook);
    return onFiles(this.#database, () => (existsSync(file) ? readFileSync(file, "utf8") : undefined));
  }

  put(webhook: Webhook, address: string): void {
    const file = fileOf(this.#database, webhook);
    this.#database.writing(() => {
      onFiles(this.#database, () => {
        mkdirSync(dirname(file), { recursive: true });
        writeFileSync(file, address, { mode: 0o600, flush: true });
      });
      this.remove();
      this.#write(webhook);
    });
  }

  change(work: (webhook: Webhook) => Webhook | undefined): Webhook | undefined {
    return this.#database.writing(() => {
      const before = this.read();
      const after = before && work(before);
      if (after) this.#write(after);
      return after;
    });
  }

  remove(): void {
    removeWebhook(this.#database, this.#campaign);
  }

  entries(): number {
    return new Rows(this.#database, this.#campaign).length();
  }

  withHead<Result>(work: (head: Head) => Result): Result {
    return work(headOf(this.#snapshot()));
  }

  #write(webhook: Webhook): void {
    this.#database.run("REPLACE INTO webhooks VALUES (?, ?)", this.#campaign, JSON.stringify(webhook));
  }
}
