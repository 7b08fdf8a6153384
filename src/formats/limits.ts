/** What a file written by hand may hold. None of this applies to a campaign file. */
export const fileLimits = {
  bytes: 10 * 2 ** 20,
  /** Line ends, commas, colons, dashes and opening brackets. They bound the work of parsing, and are quick to count. */
  marks: 500_000,
  /** How deep lists and fields may nest. */
  depth: 32,
  /** Fields side by side. */
  fields: 1000,
  /** Items in one list, or rows of a spreadsheet, empty or not. */
  items: 100_000,
  /** Uses of YAML anchors, counting those inside other anchors. */
  aliases: 1000,
  /** Values in all, once aliases are written out. */
  values: 2_000_000,
  /** How far into a spreadsheet its header may stand. */
  headerCharacters: 20_000,
  /** A play's steps times its casters, since each step reports every caster. */
  casterSteps: 500_000,
} as const;

export const TOO_DEEP = `nests more than ${fileLimits.depth} levels deep`;

/** What a file to import may hold, whoever wrote it. */
export const importLimits = {
  bytes: 20 * 2 ** 20,
  /** Rows that are not empty, in all of a file's sheets. */
  rows: 50_000,
  columns: 256,
  /** Characters in one row of CSV. A file with longer lines is something else. */
  rowCharacters: 1_000_000,
  /** Of a workbook's XML. */
  unpackedBytes: 100 * 2 ** 20,
  /** In all of a workbook's sheets, from A1 to the last cell with a value. */
  cells: 5_000_000,
} as const;
