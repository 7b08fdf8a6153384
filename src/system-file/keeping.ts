/**
 * A stored sheet carries a fingerprint of the fields that it was written for. Under another version of the file it is
 * fitted to the new fields, and whatever does not fit is kept. Anything else is read strictly, as a sheet file is.
 */
import * as z from "zod";
import { type Fields, field, findWord, isFields, isList, isSame, own, readAs } from "../base/index.ts";
import { Mistakes } from "./mistakes.ts";

/** An id or a key. Unlike free text, it is never read for the names of hidden casters. */
export const token = z.string().regex(/./s);

const keptSchema = z.array(
  z.strictObject({
    field: token,
    value: z.unknown(),
    /** What the field was given in its place. Once that has been changed, the old value no longer comes back. */
    standIn: z.unknown().optional(),
    /** The field has a new name, and its value has moved there. */
    renamed: z.literal(true).optional(),
  }),
);

type Kept = z.output<typeof keptSchema>[number];

export const keptField = keptSchema.optional().meta(field.bookkeeping("Values that the system's file no longer knows"));

export const keptIn = (fields: Fields): Kept[] => keptSchema.safeParse(own(fields, "kept")).data ?? [];

/** One field of today's version. */
export interface Slot {
  readonly key: string;
  readonly schema: z.ZodType;
  readonly usual?: unknown;
  readonly formerly?: readonly string[];
  readonly range?: { readonly least: number; readonly most: number };
}

const fitting = ({ schema }: Slot, value: unknown): unknown => new Mistakes().at([], () => readAs(schema, value));

const nearest = ({ range, usual }: Slot, value: unknown): unknown =>
  range && typeof value === "number" ? Math.min(Math.max(value, range.least), range.most) : usual;

/** @param others are the keys that pass through as they are. */
export function fitted(stored: Fields, slots: readonly Slot[], others: readonly string[]): Fields {
  const keys = slots.map(({ key }) => key);
  const entries = Object.entries(stored).filter(([key, value]) => key !== "kept" && value !== undefined);
  const gone = entries.filter(([key]) => !others.includes(key) && !keys.includes(key));
  let kept: Kept[] = [...keptIn(stored), ...gone.map(([field, value]) => ({ field, value }))];

  function valueFor(slot: Slot): unknown {
    const { key, usual, formerly = [] } = slot;
    let value = own(stored, key);
    const isAwaited = (one: Kept) => value === undefined || ("standIn" in one && isSame(one.standIn, value));
    const former = kept.findLast((one) => findWord(formerly, one.field) && !findWord(keys, one.field) && !one.renamed);
    const earlier = kept.findLast((one) => findWord([key], one.field) && isAwaited(one));
    if (former && (value === undefined || isSame(value, usual))) {
      kept = kept.map((one) => (one === former ? { ...one, renamed: true } : one));
      value = former.value;
    } else if (earlier) {
      kept = kept.filter((one) => one !== earlier);
      value = earlier.value;
    }
    if (value === undefined) return usual;
    const fit = fitting(slot, value);
    if (fit !== undefined && typeof fit === typeof value) return fit;
    const standIn = fit ?? nearest(slot, value);
    kept.push({ field: key, value, ...(standIn !== undefined && { standIn }) });
    return standIn;
  }

  const values = slots.map((slot) => [slot.key, valueFor(slot)]).filter(([, value]) => value !== undefined);
  const passed = entries.filter(([key]) => others.includes(key));
  return Object.fromEntries([...passed, ...values, ...(kept.length > 0 ? [["kept", kept]] : [])]);
}

const inOrder = (value: unknown): unknown => {
  if (isList(value)) return value.map(inOrder);
  if (!isFields(value)) return value;
  const keys = Object.keys(value).filter((key) => value[key] !== undefined);
  return keys.sort().map((key) => [key, inOrder(value[key])]);
};

/** A short text that differs for different JSON, by two rounds of FNV-1a. It need not resist anyone. */
export function fingerprint(value: unknown): string {
  const text = JSON.stringify(inOrder(value));
  let [a, b] = [0x811c9dc5, 0x1234567];
  for (let at = 0; at < text.length; at++) {
    a = Math.imul(a ^ text.charCodeAt(at), 0x01000193);
    b = Math.imul(b ^ text.charCodeAt(text.length - 1 - at), 0x01000193);
  }
  return `v${(a >>> 0).toString(36)}${(b >>> 0).toString(36)}`;
}
