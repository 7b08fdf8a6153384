/** Powers and Multipowers as spells, and what gear shares with them. */
import { BadInput, listed, type Named, readAs, unusedName } from "../../../base/index.ts";
import type { Refusal } from "../../../engine/index.ts";
import { asJson, asName, asText, asWarning } from "../../../formats/index.ts";
import { activePointsOf, type Build, modifierNamed, realCostOf } from "../build/build.ts";
import { spellCost, spellPoints } from "../build/cost.ts";
import { type Spell, spellSchema, TRAPPINGS } from "../build/design.ts";
import { asSentences, castRefusals } from "../build/legality.ts";
import { signed, sum } from "../build/numbers.ts";
import { tables } from "../build/tables.ts";
import { type Entry, isCompound, modifiersOf, powersIn, take, tryReading } from "./entries.ts";
import { asOwn, commentOn, distinct, type Listed, listsOf, ownName, readModifier } from "./modifiers.ts";
import { labelOf, timeOf, valueInFile } from "./options.ts";
import { powerOf, reachOf, type Setting, wordsOn } from "./power.ts";
import { childrenOf, type Element, idOf, isYes, numberIn, textIn } from "./xml.ts";

/** The fields of a design that stand for one modifier. */
type FieldsFor = (element: Element, notes: string[]) => Readonly<Record<string, string | number | undefined>>;

/** The modifiers that one kind of design holds in fields, by the builder's name for each. */
type Holds = ReadonlyMap<string, FieldsFor>;

function countIn(element: Element, what: string): number {
  const [count] = /\d+/.exec(`${textIn(element, "OPTIONID")} ${textIn(element, "OPTION_ALIAS")}`) ?? [];
  if (count === undefined) throw new BadInput(`it does not give the number of its ${what}`);
  return Number(count);
}

function timeIn(element: Element, notes: string[]): string {
  const named = timeOf(element);
  if (named) return named;
  const priced = tables.extraTime.rows.findLast(({ value }) => value === -numberIn(element, "BASECOST"));
  if (!priced) throw new BadInput("its Extra Time is not on the Time Chart");
  notes.push(`Its Extra Time is not on the Time Chart, and is taken as ${priced.name} by its value.`);
  return priced.name;
}

const time: [string, FieldsFor] = ["Extra Time", (element, notes) => ({ time: timeIn(element, notes) })];
const end: [string, FieldsFor] = ["Increased END", (element) => ({ endMultiplier: countIn(element, "Increased END") })];
const charges: [string, FieldsFor] = ["Charges", (element) => ({ charges: countIn(element, "Charges") })];
const independent: [string, FieldsFor] = ["Independent", () => ({})];

const HOLDS = {
  spell: new Map<string, FieldsFor>([
    time,
    end,
    ...["Concentration", "Gestures", "Incantations", "Requires A Skill Roll"].map((name): [string, FieldsFor] => [
      name,
      () => ({}),
    ]),
    ["Focus", (element) => ({ focus: commentOn(element) })],
    ["Side Effects", (element) => ({ sideEffect: commentOn(element) })],
    ["Delayed Effect", () => ({ stored: "delayed" })],
    ["Trigger", (element) => ({ stored: "trigger", trigger: commentOn(element) })],
    ["Ritual", (element) => ({ ritual: countIn(element, "Ritual's casters") })],
    ["Independent", (element) => ({ book: commentOn(element) ?? "a book" })],
    ["Personal END Or Reserve", () => ({ source: "either" })],
    charges,
  ]),
  slot: new Map([time, end, charges]),
  item: new Map<string, FieldsFor>([
    time,
    end,
    independent,
    ["Focus", (element) => ({ look: commentOn(element) })],
    ["Charges", (element) => ({ charges: countIn(element, "Charges"), recharge: commentOn(element) })],
  ]),
  reserve: new Map<string, FieldsFor>([independent, ["Focus", (element) => ({ look: commentOn(element) })]]),
} satisfies Record<string, Holds>;

/** Shares a power's modifiers between the fields, the lists and the description of a design. */
export function designFrom(entry: Entry, elements: readonly Element[], kind: keyof typeof HOLDS, { sixth }: Setting) {
  const { notes } = entry;
  const holds: Holds = HOLDS[kind];
  const held = (modifier: Listed): Listed => {
    // An item has no field for a Trigger or a Delayed Effect, and lists them.
    if (!modifier.field || holds.has(modifier.name) || (kind === "item" && modifier.field === "stored"))
      return modifier;
    notes.push(`${modifier.name} counts toward its cost, but is not enforced on this ${kind}.`);
    return asOwn(modifier.element, ownName(modifier.element));
  };
  const modifiers = distinct(elements.map((element) => held(readModifier(element, sixth, notes))));
  const byField = modifiers.filter(({ name }) => holds.has(name));
  const fields = Object.fromEntries(
    byField.flatMap(({ name, element }) => Object.entries(holds.get(name)?.(element, notes) ?? {})),
  );
  const remarks = modifiers.flatMap(({ name, comment }) =>
    comment === undefined || Object.values(fields).includes(comment) ? [] : `${name}: ${comment}.`,
  );
  const description = asText([wordsOn(entry.element), ...remarks].join(" ").trim(), notes);
  return {
    modifiers,
    fields: {
      description,
      ...(kind !== "reserve" && reachOf(entry.element)),
      ...fields,
      ...listsOf(modifiers, byField),
    },
  };
}

const trappingsIn = (modifiers: readonly Listed[]) =>
  TRAPPINGS.filter((trapping) => modifiers.some(({ name }) => name.toLowerCase() === trapping));

/** A part of a compound power goes by the whole's name too. No name comes twice on a sheet. */
export function freeName(entry: Entry, taken: readonly Named[]): string {
  const { holder, name, notes } = entry;
  const whole = holder && isCompound(holder) && (holder.members.length > 1 ? `${holder.name}: ${name}` : holder.name);
  const wanted = asName(whole || name);
  const free = unusedName(wanted, taken);
  if (free !== wanted) notes.push(`Its name is taken, so it is called ${free}.`);
  return free;
}

const inPoints = (active: number, real: number) => `${active} Active Points and a real cost of ${real}`;

/** Hero Designer raises these two when certain others are taken too, and stores them unraised. */
function valueAmong({ name, value }: Listed, all: readonly Listed[]): number | undefined {
  const has = (...names: string[]) => all.some((other) => names.includes(other.name));
  if (value === undefined) return undefined;
  if (name === "Reduced END" && has("Autofire")) return 2 * value;
  const isRaised = all.some(({ element }) => childrenOf(element, "ADDER").some((one) => idOf(one) === "ODDPOWER"));
  return name === "Autofire" && has("NND", "AVLD") && !isRaised ? value + 1 : value;
}

/** Names the modifiers or adders that a design has no place for, with their values. */
export function remarkOnLeftOut(reason: string, elements: readonly Element[], notes: string[]): void {
  const labels = elements.map((element) => `${labelOf(element)} (${signed(valueInFile(element))})`);
  if (labels.length > 0) notes.push(`${reason}, so its cost leaves out ${listed(labels)}.`);
}

/** The builder's cost, and each way in which it parts from the file. A file stores values, and no costs. */
export function costNotes(build: Build, modifiers: readonly Listed[]): string[] {
  const pairs = modifiers.map((modifier) => {
    const ours = modifierNamed(build, modifier.name)?.value ?? 0;
    return { name: modifier.name, ours, theirs: valueAmong(modifier, modifiers) ?? ours };
  });
  const added = build.modifiers.filter(({ name }) => !modifiers.some((other) => other.name === name));
  const active = activePointsOf(build.basePoints.value, sum(pairs.map(({ theirs }) => Math.max(theirs, 0)))).value;
  const real = realCostOf(active, sum(pairs.map(({ theirs }) => Math.max(-theirs, 0)))).value;
  const [here, there] = [inPoints(build.activePoints.value, build.realCost.value), inPoints(active, real)];
  return [
    `${build.power}: ${here}.${here === there ? "" : ` With the file's modifiers it would have ${there}.`}`,
    ...(build.basePoints.value === 0 ? ["Its adders bring it down to 0 points, so check them."] : []),
    ...pairs.flatMap(({ name, ours, theirs }) =>
      ours === theirs ? [] : `${name} is ${signed(ours)} here, and ${signed(theirs)} in the file.`,
    ),
    ...(added.length > 0
      ? [`Fitz's rules add ${listed(added.map(({ name, value }) => `${name} (${signed(value)})`))}.`]
      : []),
  ];
}

export const warningsFor = (faults: readonly Refusal[]): string[] => asSentences(faults).map(asWarning);

/** What a spell and a whole Multipower have in common. */
function castingOf(entry: Entry, elements: readonly Element[], known: readonly Named[], setting: Setting) {
  const { modifiers, fields } = designFrom(entry, elements, "spell", setting);
  if (numberIn(entry.element, "QUANTITY") > 1) entry.notes.push("Its quantity is not priced.");
  const drawing = powersIn(entry).map(({ element }) => isYes(element, "USE_END_RESERVE"));
  const onReserve = !drawing.includes(false);
  if (!onReserve && drawing.includes(true))
    entry.notes.push("Only some slots use a Reserve in the file, so none does.");
  const casting = {
    name: freeName(entry, known),
    time: "half Phase",
    trappings: trappingsIn(modifiers),
    source: onReserve ? "reserve" : undefined,
    ...fields,
  };
  return { modifiers, casting };
}

export function readSpell(entry: Entry, known: readonly Named[], setting: Setting): Spell {
  const power = powerOf(entry.element, setting, entry.notes);
  const { modifiers, casting } = castingOf(entry, modifiersOf(entry), known, setting);
  const spell = readAs(spellSchema, asJson({ ...casting, power }));
  const { table } = setting;
  entry.notes.unshift(...costNotes(spellCost(spell, undefined, table), modifiers));
  take(entry, ...warningsFor(castRefusals(spell, undefined, table)));
  return spell;
}

const DETAILS = ["XMLID", "ALIAS", "OPTIONID", "BASECOST", "LEVELS", "COMMENTS"];

/** Equal for two modifiers that say the same. */
const gistOf = ({ attributes, children }: Element): string =>
  JSON.stringify([
    DETAILS.map((detail) => attributes.get(detail)),
    children.filter(({ tag }) => tag !== "NOTES").map(gistOf),
  ]);

const slotSchema = spellSchema.shape.slots.unwrap().element;

function readSlot(entry: Entry, elements: readonly Element[], earlier: readonly Named[], setting: Setting) {
  const { modifiers, fields } = designFrom(entry, elements, "slot", setting);
  const line = entry.holder && isCompound(entry.holder) ? entry.holder : entry;
  const written = {
    name: freeName(entry, earlier),
    power: powerOf(entry.element, setting, entry.notes),
    flexible: isYes(line.element, "ULTRA_SLOT") ? undefined : true,
    ...fields,
  };
  return { entry, modifiers, slot: readAs(slotSchema, asJson(written)) };
}

/** One spell with slots. A modifier that every slot has is the spell's, wherever the file puts it. */
export function readMultipower(entry: Entry, known: readonly Named[], setting: Setting): Spell {
  const members = powersIn(entry);
  const gists = members.map((member) => new Set(modifiersOf(member).map(gistOf)));
  const isShared = (modifier: Element) => gists.every((one) => one.has(gistOf(modifier)));
  const shared = members.slice(0, 1).flatMap(modifiersOf).filter(isShared);
  const sharedGists = new Set(shared.map(gistOf));
  const { modifiers, casting } = castingOf(entry, shared, known, setting);
  const read: ReturnType<typeof readSlot>[] = [];
  for (const member of members) {
    const own = modifiersOf(member).filter((modifier) => !sharedGists.has(gistOf(modifier)));
    const earlier = read.map(({ slot }) => slot);
    tryReading(member, () => read.push(readSlot(member, own, earlier, setting)));
  }
  if (read.length === 0) throw new BadInput("it has no slot that can be read");
  const multipowerReserve = numberIn(entry.element, "BASECOST");
  remarkOnLeftOut("A Multipower takes no adders here", childrenOf(entry.element, "ADDER"), entry.notes);
  const spell = readAs(spellSchema, asJson({ ...casting, multipowerReserve, slots: read.map(({ slot }) => slot) }));
  const { table } = setting;
  for (const { entry: member, slot, modifiers: own } of read) {
    member.notes.unshift(...costNotes(spellCost(spell, slot, table), [...modifiers, ...own]));
    take(member, ...warningsFor(castRefusals(spell, slot, table)));
  }
  take(
    entry,
    `One spell with a ${multipowerReserve}-point reserve, for ${spellPoints(spell, table).value} points in all.`,
  );
  return spell;
}
