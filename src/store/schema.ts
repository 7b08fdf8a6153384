/** "Spwr", which tells our database from any other. */
export const APPLICATION = 0x53707772;

/** Version 1. It is never edited: a new database is made from it, and then goes through every migration. */
export const FIRST_SCHEMA = `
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
  PRAGMA application_id = ${APPLICATION};
  PRAGMA user_version = 1;
`;

/** The SQL that leads to version 2, then to 3, and so on. None is ever changed or removed. */
export const schemaMigrations: readonly string[] = [];
