/** Brings a caster's sheet up to date with a file. The file gives what they are, and play keeps how they stand. */
import * as z from "zod";
import {
  describe,
  type Field,
  type Fields,
  fieldAt,
  findWord,
  isFields,
  isList,
  isSame,
  listed,
  nameOf,
  own,
  patchBetween,
  sameName,
  without,
  withoutIds,
} from "../base/index.ts";
import { bodyOf, type Caster, fieldsOf, type System, sheetOf } from "../engine/index.ts";
import { labelAt, valueText } from "../text/index.ts";

const isKept = (field: Field | undefined) => Boolean(field?.bookkeeping || field?.inPlay);

const isMatch = (item: Field | undefined, our: unknown, their: unknown) => {
  const [a, b] = [nameOf(our), nameOf(their)];
  return a && b ? sameName(a, b) : isSame(withoutIds(item, our), their);
};

/** The file's entry, with the ids, the spent Charges and the like of ours. */
function updatedEntry(field: Field | undefined, ours: unknown, theirs: unknown): unknown {
  if (isList(ours) && isList(theirs)) {
    const item = fieldAt(field, [0]);
    return theirs.map((their) =>
      updatedEntry(
        item,
        ours.find((our) => isMatch(item, our, their)),
        their,
      ),
    );
  }
  if (!isFields(ours) || !isFields(theirs)) return theirs;
  const given = Object.keys(theirs).filter((key) => !isKept(fieldAt(field, [key])));
  return Object.fromEntries([
    ...Object.entries(ours).filter(([key]) => isKept(fieldAt(field, [key]))),
    ...given.map((key) => [key, updatedEntry(fieldAt(field, [key]), own(ours, key), theirs[key])]),
  ]);
}

/** Nothing is taken off a list, since what the file lacks may have been gained in play. */
function updatedList(
  item: Field,
  label: string,
  ours: readonly unknown[],
  theirs: readonly unknown[],
  notes: string[],
) {
  const held = ours.map((our) => {
    const their = theirs.find((one) => isMatch(item, our, one));
    return their === undefined ? our : updatedEntry(item, our, their);
  });
  const gained = theirs.filter((their) => !ours.some((our) => isMatch(item, our, their)));
  const changed = held.filter((entry, index) => !isSame(entry, ours[index]));
  const kept = ours.filter((our) => !theirs.some((their) => isMatch(item, our, their)));
  const names = (entries: readonly unknown[]) => listed(entries.map((entry) => nameOf(entry) ?? "one with no name"));
  if (gained.length > 0) notes.push(`${label}: gains ${names(gained)}.`);
  if (changed.length > 0) notes.push(`${label}: takes the file's ${names(changed)}.`);
  if (kept.length > 0) notes.push(`${label}: keeps ${names(kept)}, which the file lacks.`);
  return [...held, ...gained];
}

/** @param written as the file has it. What it leaves out stays as it is, and does not fall back to its default. */
function updatedFields(whole: Field, ours: Fields, theirs: Fields, written: Fields, notes: string[]): Fields {
  const updated = Object.entries(theirs).flatMap(([key, their]) => {
    const field = fieldAt(whole, [key]);
    const given = own(written, findWord(Object.keys(written), key) ?? key);
    if (!field || isKept(field) || given === undefined) return [];
    const ourKey = findWord(Object.keys(ours), key) ?? key;
    const [our, label] = [own(ours, ourKey), labelAt(whole, [key])];
    if (isFields(our) && isFields(their) && isFields(given)) {
      return [[ourKey, updatedFields(field, our, their, given, notes)]];
    }
    // A list that no sheet can lack, such as its classes, is one fact and not a collection.
    if (field.kind === "list" && !field.required && isList(our) && isList(their)) {
      return [[ourKey, updatedList(field.item, label, our, their, notes)]];
    }
    const now = isList(their) ? updatedEntry(field, our, their) : their;
    if (!isSame(our, now)) notes.push(`${label}: from ${valueText(our ?? "none")} to ${valueText(their)}.`);
    return [[ourKey, now]];
  });
  const next: Fields = { ...ours, ...Object.fromEntries(updated) };
  const isChanged = (key: string) => !isSame(ours[key], next[key]);
  const stale = Object.keys(ours).filter(
    (key) => !findWord(Object.keys(written), key) && fieldAt(whole, [key])?.follows?.some(isChanged),
  );
  for (const key of stale) notes.push(`${labelAt(whole, [key])}: worked out afresh.`);
  return stale.reduce(without, next);
}

/**
 * The patch for an `edit` that updates a caster, and a sentence for each thing that it does.
 * @param arrived the file's caster, as they would join.
 */
export function updateOf(system: System, caster: Caster, arrived: Caster, written: Fields) {
  const { side, tags, hp: _, ...lists } = fieldsOf(bodyOf(system));
  const whole = describe(z.object({ ...fieldsOf(system.sheet), ...lists }));
  const ours = sheetOf(caster, system);
  const theirs = withoutIds(whole, sheetOf(arrived, system));
  const notes: string[] = [];
  const updated = isFields(theirs) ? updatedFields(whole, ours, theirs, written, notes) : ours;
  const { hp } = arrived;
  if (hp === undefined || hp === caster.hp) return { patch: patchBetween(ours, updated), notes };
  notes.push(`Hit points: from ${caster.hp ?? "none"} to ${hp}.`);
  return { patch: { ...patchBetween(ours, updated), hp }, notes };
}
