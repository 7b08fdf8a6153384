/** Effects and formulas hold names as text, so a renaming has to be carried into them. */
import { describe, fieldsIn, findWord, isFields, isList, isSame, mapValues } from "../../base/index.ts";
import type { Draft } from "../decide/draft.ts";
import { metersOf } from "../encounter/health.ts";
import type { Meter } from "../rules/portrait.ts";
import type { System } from "../rules/system.ts";
import type { Actor } from "../state/campaign.ts";
import { findMeter } from "./costs.ts";

type Renames = ReadonlyMap<string, string>;

const renamed = (name: string, renames: Renames) => renames.get(findWord([...renames.keys()], name) ?? "") ?? name;

/** The same value, with the meters that its effects' results name under their new names. */
function withMeters<Value>(value: Value, renamesFor: (isOwn: boolean) => Renames): Value;
function withMeters(value: unknown, renamesFor: (isOwn: boolean) => Renames): unknown {
  function inResult(result: unknown) {
    if (!isFields(result) || !isFields(result.meters)) return result;
    const renames = renamesFor(result.to === "caster");
    const meters = Object.entries(result.meters).map(([name, amount]) => [renamed(name, renames), amount]);
    return { ...result, meters: Object.fromEntries(meters) };
  }
  if (isList(value)) return value.map((item) => withMeters(item, renamesFor));
  if (!isFields(value)) return value;
  return mapValues(value, (inner, key) =>
    key === "results" && isList(inner) ? inner.map(inResult) : withMeters(inner, renamesFor),
  );
}

/**
 * An actor whose buttons, spells and running effects name their counters as those are now called. A result that can
 * fall on others keeps a name that an ally still has, since it may be meant for them.
 */
export function withCountersRenamed(actor: Actor, earlier: Actor, draft: Draft): Actor {
  const own = (earlier.counters ?? []).flatMap(({ id, name }): [string, string][] => {
    const now = actor.counters?.find((counter) => counter.id === id)?.name ?? name;
    // One that shares its name with another meter was never reached by that name.
    const isReached = () => metersOf(earlier, draft).some((meter) => meter.counter === id && meter.id === name);
    return now !== name && isReached() ? [[name, now]] : [];
  });
  if (own.length === 0) return actor;
  const others = draft.everyone.filter(({ id, hidden, side }) => id !== actor.id && !hidden && side === actor.side);
  const theirs = others.flatMap((other) => metersOf(other, draft).map(({ id }) => id));
  const unshared = own.filter(([name]) => !findWord(theirs, name));
  const next = withMeters(actor, (isOwn) => new Map(isOwn ? own : unshared));
  return isSame(next, actor) ? actor : next;
}

/** The former names of the fields of these sheets, less any that is still in use. */
function fieldRenames(...sheets: (System["sheet"] | undefined)[]): Renames {
  const fields = sheets.flatMap((sheet) => (sheet ? Object.entries(fieldsIn(describe(sheet))) : []));
  const keys = fields.map(([key]) => key);
  return new Map(
    fields.flatMap(([key, { formerly = [] }]) => formerly.flatMap((old) => (findWord(keys, old) ? [] : [[old, key]]))),
  );
}

/** In "leveld6" a name runs into the d. */
const inFormula = (formula: string, renames: Renames) =>
  formula.replace(/\p{L}+/gu, (word) => {
    const now = renamed(word, renames);
    return now === word ? word.replace(/^.+(?=d$)/i, (name) => renamed(name, renames)) : now;
  });

const FORMULAS = ["max", "dice", "damage", "healing", "modifier", "most"];
/** Each holds formulas under the names of a target's or a servant's fields. */
const BY_FIELD = ["modifiers", "atMost", "over", "numbers"];

/** Counters or buttons, with the fields of their owner and of their targets under their new names. */
function withFields<Value>(value: Value, own: Renames, theirs: Renames): Value;
function withFields(value: unknown, own: Renames, theirs: Renames): unknown {
  if (isList(value)) return value.map((item) => withFields(item, own, theirs));
  if (!isFields(value)) return value;
  const formula = (written: unknown) => (typeof written === "string" ? inFormula(written, own) : written);
  return mapValues(value, (inner, key) => {
    if (FORMULAS.includes(key)) return formula(inner);
    // A duration's last word is its unit.
    if (key === "duration" && typeof inner === "string")
      return inner.replace(/^.*\s/, (count) => inFormula(count, own));
    if (!isFields(inner)) return withFields(inner, own, theirs);
    if (key === "meters") return mapValues(inner, formula);
    if (!BY_FIELD.includes(key) && key !== "creature") return withFields(inner, own, theirs);
    const read = key === "creature" ? inner : mapValues(inner, formula);
    return Object.fromEntries(Object.entries(read).map(([name, one]) => [renamed(name, theirs), one]));
  });
}

/**
 * An actor who names the pools and fields of their system as its new version does.
 * @param earlier are their meters under the version before, since a button may name one by a label that has changed.
 */
export function withSystemRenamed(actor: Actor, earlier: readonly Meter[], system: System, draft: Draft): Actor {
  const meters = metersOf(actor, draft);
  const counters = meters.flatMap(({ id, counter }) => (counter ? id : []));
  const pools = new Map([...(system.renamedMeters ?? [])].filter(([former]) => !findWord(counters, former)));
  function meterNow(written: string): string {
    const was = findMeter(earlier, written);
    const id = renamed(was?.id ?? written, pools);
    const [meter, reached] = [findMeter(meters, id), findMeter(meters, written)];
    if (was?.counter || (meter && meter === reached)) return written;
    return meter && findMeter(meters, meter.label) === meter ? meter.label : id;
  }
  const creatures = system.bodies?.creatures?.sheet;
  const [own, theirs] = [
    fieldRenames(actor.creature ? creatures : system.sheet),
    fieldRenames(system.sheet, creatures),
  ];
  const buttons = actor.buttons?.map((one) => (one.meter === undefined ? one : { ...one, meter: meterNow(one.meter) }));
  const lists = { ...(actor.counters && { counters: actor.counters }), ...(buttons && { buttons }) };
  const labels = earlier.map(({ label }) => [label, meterNow(label)] as const).filter(([was, now]) => was !== now);
  const renames = new Map([...pools, ...labels]);
  const next = withMeters({ ...actor, ...withFields(lists, own, theirs) }, () => renames);
  return isSame(next, actor) ? actor : next;
}
