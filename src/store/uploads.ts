/** Taking in a whole campaign while the database serves others. */
import { setImmediate } from "node:timers/promises";
import * as z from "zod";
import { foldName, isSame, sameName, unusedName } from "../base/index.ts";
import type { Campaign } from "../engine/index.ts";
import { replaceState, stamp } from "../session/index.ts";
import type { Database } from "./database.ts";
import { Rows } from "./rows.ts";
import { removeWebhook } from "./saved-webhook.ts";
import type { Listed } from "./store.ts";

/** A campaign that has been checked. */
export interface Upload {
  readonly name: string;
  readonly campaign: Campaign;
  /** Each entry as JSON. */
  readonly log: Iterable<string>;
}

/** Characters of the log that are stored in one step, which other tables wait for. */
const STEP = 2 ** 14;

function* inSteps(log: Upload["log"]): Generator<string[]> {
  let [step, size]: [string[], number] = [[], 0];
  for (const entry of log) {
    step.push(entry);
    size += entry.length;
    if (size < STEP) continue;
    yield step;
    [step, size] = [[], 0];
  }
  yield step;
}

/** An upload that has been arriving for this long was cut off by a crash. */
const ABANDONED_MS = 3_600_000;

const idRow = z.object({ id: z.int() });

function erase(database: Database, id: number): void {
  removeWebhook(database, id);
  for (const table of ["entries", "parts"]) database.run(`DELETE FROM ${table} WHERE campaign = ?`, id);
  database.run("DELETE FROM campaigns WHERE id = ?", id);
}

/** Whether the upload is a stored campaign played on, so that it holds all that the stored one does. */
function carriesOn(database: Database, name: string, uploaded: Rows, stored: Listed): boolean {
  if (stored.shared || !(stored.takenBack || sameName(stored.name, name))) return false;
  const rows = new Rows(database, stored.id);
  const position = rows.length();
  const [entry] = uploaded.entries(position, position);
  return entry !== undefined && isSame(rows.entries(position, position), [entry]);
}

/**
 * The campaign is not listed until it is whole. It then takes the place of an earlier copy of itself, or else a name
 * that is free.
 */
export async function takeIn(database: Database, upload: Upload, list: () => Listed[]): Promise<number> {
  const id = database.writingOneOfMany(() => {
    const now = Date.now();
    const abandoned = database.all(idRow, "SELECT id FROM campaigns WHERE arriving_since < ?", now - ABANDONED_MS);
    for (const { id } of abandoned) erase(database, id);
    return database.run("INSERT INTO campaigns (folded_name, name, arriving_since) VALUES (?, '', ?)", stamp().id, now);
  });
  try {
    const rows = new Rows(database, id);
    let written = 0;
    for (const step of inSteps(upload.log)) {
      database.writingAhead(() => {
        for (const entry of step) rows.putJson(++written, entry);
      });
      await setImmediate();
    }
    database.writingOneOfMany(() => {
      replaceState(rows, upload.campaign);
      const earlier = list().find((stored) => carriesOn(database, upload.name, rows, stored));
      if (earlier) erase(database, earlier.id);
      const name = unusedName(upload.name, list());
      const sql = "UPDATE campaigns SET folded_name = ?, name = ?, is_current = ?, arriving_since = NULL WHERE id = ?";
      database.run(sql, foldName(name), name, Number(earlier?.current ?? false), id);
    });
  } catch (error) {
    database.writing(() => erase(database, id));
    throw error;
  }
  return id;
}
