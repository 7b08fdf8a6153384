import * as z from "zod";
import { upgradedSubmission } from "../engine/index.ts";
import { WHOLE } from "../session/index.ts";
import { type Database, json, type Schema } from "./database.ts";

/** Version 1. It is never edited: a new database is made from it, and then goes through every migration. */
const FIRST_SCHEMA = `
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
    token_hash TEXT NOT NULL UNIQUE,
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
`;

const editRow = z.object({ rowid: z.int(), submission: json(z.unknown()) });

/** The state moves into keyed parts. It stays whole, in format 1, until its campaign is opened with its systems. */
function toVersion2(database: Database): void {
  // Each state is joined as text, so that a damaged one is carried over as it is.
  database.exec(`
      CREATE TABLE parts (
        campaign INTEGER NOT NULL REFERENCES campaigns,
        key TEXT NOT NULL,
        value TEXT NOT NULL,
        PRIMARY KEY (campaign, key)
      ) STRICT;
      INSERT INTO parts
        SELECT id, '${WHOLE}', '{"format":' || format || ',"table":' || table_state || ',"casters":{' || coalesce((
          SELECT group_concat(json_quote(casters.id) || ':' || state) FROM casters WHERE campaign = campaigns.id
        ), '') || '}}' FROM campaigns;
      DROP TABLE casters;
      ALTER TABLE campaigns DROP COLUMN format;
      ALTER TABLE campaigns DROP COLUMN table_state;
      ALTER TABLE campaigns ADD COLUMN arriving_since INTEGER;
      ALTER TABLE campaigns ADD COLUMN taken_back_at INTEGER;
      ALTER TABLE requests ADD COLUMN rolling TEXT NOT NULL DEFAULT '{}';
      CREATE TABLE webhooks (campaign INTEGER PRIMARY KEY REFERENCES campaigns, webhook TEXT NOT NULL) STRICT;
    `);
  const edits = `SELECT rowid, CAST(submission AS BLOB) AS submission FROM requests WHERE json_valid(submission)`;
  for (const { rowid, submission } of database.all(editRow, edits)) {
    const upgraded = JSON.stringify(upgradedSubmission(submission));
    database.run("UPDATE requests SET submission = ? WHERE rowid = ?", upgraded, rowid);
  }
}

/** No step that has been released is ever changed or removed. */
export const schema: Schema = {
  // "Spwr"
  application: 0x53707772,
  steps: [(database) => database.exec(FIRST_SCHEMA), toVersion2],
};
