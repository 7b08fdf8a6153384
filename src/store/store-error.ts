/** The database cannot be used as asked. Its message is one line that says why, and what to do. */
export class StoreError extends Error {
  override readonly name = "StoreError";
}

const DAMAGED = "is damaged; restore a copy of it, or move it aside and import your campaign files";
const FORBIDDEN = "may not be opened or written; check its permissions and those of its folder";
const FULL = "cannot grow, as the disk is full; nothing was changed, so free some space and try again";
const NO_FOLDER = "cannot be made, as a file stands where its folder should be";

/** By SQLite's primary result code, or by the system's. */
const CAUSES = new Map([
  ["SQLITE_BUSY", "is in use by another program; nothing was changed, so try again"],
  ["SQLITE_CANTOPEN", FORBIDDEN],
  ["SQLITE_CORRUPT", DAMAGED],
  // Our statements are fixed, so one that does not compile has lost its table or column.
  ["SQLITE_ERROR", DAMAGED],
  ["SQLITE_FULL", FULL],
  ["SQLITE_IOERR", "could not be read or written, and the disk may be full; nothing was changed"],
  ["SQLITE_NOTADB", DAMAGED],
  ["SQLITE_READONLY", FORBIDDEN],
  ["EACCES", FORBIDDEN],
  ["EEXIST", NO_FOLDER],
  ["ENOSPC", FULL],
  ["ENOTDIR", NO_FOLDER],
  ["EROFS", FORBIDDEN],
]);

/** A failure of SQLite or of the file system, in the user's terms. */
export function storeError(file: string, cause: unknown): StoreError {
  const code = cause instanceof Error && "code" in cause ? String(cause.code).split("_", 2).join("_") : "";
  const why = CAUSES.get(code) ?? `cannot be used (${cause instanceof Error ? cause.message : cause})`;
  return new StoreError(`the database ${file} ${why}`, { cause });
}

export const damagedDatabase = (file: string) => new StoreError(`the database ${file} ${DAMAGED}`);
