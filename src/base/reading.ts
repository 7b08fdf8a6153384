import * as z from "zod";
import { describe, explainIssue, type Field, type FieldOf, mismatch, offeredKeys } from "./description.ts";
import { BadInput, type Path } from "./errors.ts";
import { type Fields, isFields, isList, nestsDeeperThan } from "./json.ts";
import { limits } from "./limits.ts";
import { findWord, foldWord, requireWord, unknownName } from "./names.ts";

/**
 * Reads input as people type it. The schema says what is meant, so `Class Level: "3"` is `classLevel: 3`,
 * `yes` is true, an empty field is left out, and one item is a list of one.
 * @param neighbours fields that the caller has taken out, to be offered for a near miss.
 * @throws {BadInput} for the first thing that is wrong.
 */
export function readAs<Value>(
  schema: z.core.$ZodType<Value>,
  input: unknown,
  neighbours: readonly string[] = [],
): Value {
  const exact = z.safeParse(schema, input);
  if (exact.success) return exact.data;
  refuseTooDeep(input);
  return checked(schema, tidy(describe(schema), input, [], neighbours), []);
}

/** For input that is about to be walked by recursion. */
export function refuseTooDeep(input: unknown): void {
  if (nestsDeeperThan(input, limits.depth)) throw new BadInput(`nests more than ${limits.depth} levels deep`);
}

function checked<Value>(schema: z.core.$ZodType<Value>, value: unknown, path: Path): Value {
  const result = z.safeParse(schema, value, { error: explainIssue });
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  const within = issue?.path.filter((step) => typeof step !== "symbol") ?? [];
  throw new BadInput(issue?.message ?? result.error.message, [...path, ...within]);
}

const isBlank = (value: unknown) =>
  value === undefined || value === null || (typeof value === "string" && !value.trim());

function tidy(field: Field, value: unknown, path: Path, neighbours: readonly string[] = []): unknown {
  if (isBlank(value)) {
    if (value !== undefined && z.safeParse(field.schema, value).success) return value;
    if (field.required) throw mismatch(field, undefined, path);
    return undefined;
  }
  switch (field.kind) {
    case "union":
      return tidyUnion(field, value, path);
    case "list":
      return tidyList(field.item, isList(value) ? value : [value], path);
    case "tuple":
      if (!isList(value) || value.length !== field.items.length) throw mismatch(field, value, path);
      return field.items.map((item, index) => tidy(item, value[index], [...path, index]));
    case "object":
    case "record":
      if (!isFields(value)) throw mismatch(field, value, path);
      return field.kind === "object" ? tidyFields(field, value, path, neighbours) : tidyRecord(field, value, path);
    default:
      return tidyScalar(field, value, path);
  }
}

function tidyList(field: Field, items: readonly unknown[], path: Path): unknown[] {
  const hasGaps = items.some(isBlank);
  return items.flatMap((item, index) => {
    if (isBlank(item)) return [];
    const tidied = tidy(field, item, [...path, index]);
    // Once the gaps have closed, an item's place is no longer the one in the file.
    if (hasGaps) checked(field.schema, tidied, [...path, index]);
    return [tidied];
  });
}

function tidyFields(field: FieldOf<"object">, fields: Fields, path: Path, neighbours: readonly string[]): Fields {
  const keys = Object.keys(field.fields);
  const given = new Map<string, unknown>();
  const others: [string, unknown][] = [];
  for (const [written, value] of Object.entries(fields)) {
    const key = findWord(keys, written);
    if (key !== undefined && given.has(key)) throw new BadInput(`"${key}" is given twice`, [...path, written]);
    if (key !== undefined) given.set(key, value);
    else if (field.open) others.push([written, value]);
    else throw new BadInput(unknownName("field", written, [...offeredKeys(field), ...neighbours]), [...path, written]);
  }
  const known = Object.entries(field.fields).map(([key, inner]) => [key, tidy(inner, given.get(key), [...path, key])]);
  return Object.fromEntries([...known.filter(([, value]) => value !== undefined), ...others]);
}

function tidyRecord(field: FieldOf<"record">, fields: Fields, path: Path): Fields {
  const tidied = new Map<unknown, unknown>();
  for (const [written, value] of Object.entries(fields)) {
    const key = tidy(field.key, written, [...path, written]);
    if (tidied.has(key)) throw new BadInput(`"${key}" is given twice`, [...path, written]);
    tidied.set(key, tidy(field.value, value, [...path, written]));
  }
  return Object.fromEntries(tidied);
}

function tidyUnion(field: FieldOf<"union">, value: unknown, path: Path): unknown {
  if (field.options.some(({ schema }) => z.safeParse(schema, value).success)) return value;
  let closest: BadInput | undefined;
  for (const option of field.options) {
    try {
      const tidied = tidy(option, value, path);
      checked(option.schema, tidied, path);
      return tidied;
    } catch (error) {
      if (!(error instanceof BadInput)) throw error;
      const deeper = !closest || error.problem.path.length > closest.problem.path.length;
      if (deeper && isSameKind(option, value)) closest = error;
    }
  }
  throw closest ?? mismatch(field, value, path);
}

/** Whether this is the option that the writer was aiming at. */
function isSameKind(field: Field, value: unknown): boolean {
  if (isList(value)) return field.kind === "list" || field.kind === "tuple";
  if (isFields(value)) return field.kind === "object" || field.kind === "record";
  if (asNumber(value) !== undefined) return field.kind === "number";
  return field.kind === "text" || (field.kind === "choice" && field.choices.length > 1);
}

const TRUTHS = new Map([
  ...["true", "yes", "y", "on", "1"].map((word) => [word, true] as const),
  ...["false", "no", "n", "off", "0"].map((word) => [word, false] as const),
]);

function asNumber(value: unknown): number | undefined {
  if (typeof value === "number") return Number.isFinite(value) ? value : undefined;
  if (typeof value !== "string") return undefined;
  const spaced = value.normalize("NFKC").trim().replace("−", "-").replace(",", ".");
  const text = spaced.replace(/(?<=\d) (?=\d{3}\b)/g, "");
  return /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]\d\d)?$/i.test(text) ? Number(text) : undefined;
}

/** The mark before three last digits parts thousands in some countries, and decimals in others. */
function refuseAmbiguous(written: string, path: Path): void {
  if (!/^[1-9]\d{0,2}(,\d{3}|\.000)$/.test(written)) return;
  const readings = `${asNumber(written)} or ${written.replace(/\D/, "")}`;
  throw new BadInput(`"${written}" could be ${readings}; write the one that you mean`, path);
}

function tidyScalar(field: Field, value: unknown, path: Path): unknown {
  const written = typeof value === "object" ? undefined : String(value);
  let read = value;
  if (field.kind === "number" && written) refuseAmbiguous(written.trim(), path);
  if (field.kind === "text") read = written;
  else if (field.kind === "number") read = asNumber(value);
  else if (field.kind === "boolean") read = TRUTHS.get(foldWord(written ?? ""));
  else if (field.kind === "choice") {
    const word = written && requireWord(field.choices.map(String), written, "choice", path);
    read = field.choices.find((choice) => String(choice) === word);
  }
  if (read === undefined) throw mismatch(field, value, path);
  return read;
}
