/** People write names, and the engine stores ids. This module turns each into the other. */
import {
  amended,
  type Change,
  type Entity,
  type Fields,
  fieldsIn,
  findNamed,
  foldName,
  isFields,
  isList,
} from "../../base/index.ts";
import type { Systems } from "../decide/draft.ts";
import { loadedFor, rulesFor, sideOf } from "../encounter/creatures.ts";
import type { System } from "../rules/system.ts";
import { type Campaign, type Caster, withEach } from "./campaign.ts";
import { hasNoNewText, narrowed, type Part, partsOfActor, partsOfTable, walk } from "./walk.ts";

const nameIn = (entry: Fields) => (typeof entry.name === "string" ? foldName(entry.name) : undefined);

/**
 * Gives an id to each entry that needs one. A list that is written anew, without ids, keeps those of its namesakes.
 */
function withIds<Root>(root: Root, earlier: unknown, parts: readonly Part[], newId: () => string): Root {
  const changes: Change[] = [];
  walk(root, earlier, parts, ({ value, earlier, at, field }) => {
    if (field?.kind !== "list" || !isList(value)) return;
    const takesId = (entry: unknown) => {
      const item = isFields(entry) ? narrowed(field.item, entry) : undefined;
      return item && fieldsIn(item).id?.identifies;
    };
    const entries = value.filter(isFields);
    if (!entries.some(takesId)) return;
    const taken = new Set(entries.map(({ id }) => id));
    const seen = new Set<unknown>([undefined]);
    let namesakes: Map<unknown, unknown> | undefined;
    value.forEach((entry, index) => {
      if (!isFields(entry) || !takesId(entry)) return;
      if (seen.has(entry.id)) {
        namesakes ??= new Map((isList(earlier) ? earlier : []).filter(isFields).map((old) => [nameIn(old), old.id]));
        let id = entry.name === undefined ? undefined : namesakes.get(nameIn(entry));
        while (id === undefined || taken.has(id)) id = newId();
        taken.add(id);
        changes.push({ path: [...at, index, "id"], before: entry.id, after: id });
      }
      seen.add(entry.id);
    });
  });
  // Inner lists go first, since their paths lead through positions or ids that the outer ones are about to change.
  return amended(root, changes.toReversed());
}

const isEntity = (entry: unknown): entry is Entity => isFields(entry) && typeof entry.name === "string";

/** The named entries in these lists of a sheet, or in all of them. Counters and buttons are among its lists. */
function entriesOf(caster: Caster | undefined, lists?: readonly string[]): Entity[] {
  const { counters, buttons, sheet: ofSystem } = caster ?? {};
  const sheet = counters || buttons ? { counters, buttons, ...(isFields(ofSystem) && ofSystem) } : ofSystem;
  if (!isFields(sheet)) return [];
  const entries: Entity[] = [];
  for (const key of lists ?? Object.keys(sheet)) {
    const list = sheet[key];
    if (isList(list)) for (const entry of list) if (isEntity(entry)) entries.push(entry);
  }
  return entries;
}

/** The id of something that an actor has. One with no id of its own goes by its name. */
export const thingId = (actor: Caster, { id, name }: Entity): string => id ?? `${actor.id} ${name}`;

/** Each named entry on an actor's sheet. */
export const thingsOf = (actor: Caster | undefined): Required<Entity>[] =>
  actor ? entriesOf(actor).map((entry) => ({ id: thingId(actor, entry), name: entry.name })) : [];

/** Whether a change to an actor has left alone every list of entries, as most changes do. */
export function keepsEntries(actor: Caster | undefined, earlier: Caster | undefined): boolean {
  if (!actor || !earlier || actor.counters !== earlier.counters || actor.buttons !== earlier.buttons) return false;
  const [now, before] = [actor.sheet, earlier.sheet];
  if (now === before) return true;
  if (!isFields(now) || !isFields(before)) return false;
  for (const key in now) if (isList(now[key]) && now[key] !== before[key]) return false;
  for (const key in before) if (isList(before[key]) && now[key] !== before[key]) return false;
  return true;
}

/** @param settled is a version whose references need no rewriting where they still stand. */
function withReferences(
  caster: Caster,
  settled: Caster | undefined,
  system: System,
  rewrite: (text: string, lists: readonly string[]) => string,
) {
  const changes: Change[] = [];
  walk(caster, settled, partsOfActor(caster, system), ({ value, at, field }) => {
    const after = field?.refers && typeof value === "string" ? rewrite(value, field.refers) : value;
    if (after !== value) changes.push({ path: at, before: value, after });
  });
  return amended(caster, changes);
}

/**
 * A caster whose entries all have ids, and whose references are ids. A name may be the one that its entry had in
 * `earlier`. A reference to what has gone becomes its name, so that a rule can still say what it was.
 */
export function linked(given: Caster, earlier: Caster | undefined, system: System, newId: () => string): Caster {
  const caster = withIds(given, earlier, partsOfActor(given, system), newId);
  return withReferences(caster, keepsEntries(caster, earlier) ? earlier : undefined, system, (text, lists) => {
    const [now, before] = [entriesOf(caster, lists), entriesOf(earlier, lists)];
    if (now.some(({ id }) => id === text)) return text;
    const old = before.find(({ id }) => id === text) ?? findNamed(before, text);
    const name = old?.name ?? text;
    const entry = now.find(({ id }) => id !== undefined && id === old?.id) ?? findNamed(now, name);
    return entry?.id ?? name;
  });
}

/** An effect, an undertaking or a project that is called after an entry takes the entry's new name. */
export function withNewLabels(caster: Caster, earlier: Caster): Caster {
  const before = entriesOf(earlier);
  const names = new Map(entriesOf(caster).map(({ id, name }) => [id, name]));
  const renamed = before.flatMap(({ id, name }) => {
    const now = id === undefined ? name : (names.get(id) ?? name);
    return now === name ? [] : { id, name, now };
  });
  function relabelled<Held extends { label: string; data: unknown }>(held: Held | null) {
    const entry = renamed.find(({ id }) => isFields(held?.data) && JSON.stringify(held.data).includes(`"${id}"`));
    return held && entry ? { ...held, label: held.label.replace(` ${entry.name}`, () => ` ${entry.now}`) } : held;
  }
  const effects = caster.effects.map((effect) => {
    // Of namesakes, nothing says which left the effect.
    const [entry, namesake] = before.filter(({ name }) => name === effect.name);
    const now = !namesake && renamed.find(({ id }) => id === entry?.id)?.now;
    return now ? { ...effect, name: now } : effect;
  });
  return { ...caster, effects, undertaking: relabelled(caster.undertaking), project: relabelled(caster.project) };
}

/** A campaign in which all that is new since `before` has its ids. */
export function linkedCampaign(
  systems: Systems,
  before: Campaign | undefined,
  after: Campaign,
  newId: () => string,
): Campaign {
  const actors = withEach(after.actors, (actor) => {
    const earlier = before?.actors[actor.id];
    const isLinked = actor === earlier || (hasNoNewText(actor, earlier) && keepsEntries(actor, earlier));
    const system = !isLinked && loadedFor(systems, actor);
    return system ? linked(actor, earlier, system, newId) : actor;
  });
  const table = hasNoNewText(after.table, before?.table)
    ? after.table
    : withIds(after.table, before?.table, partsOfTable(after.table, systems), newId);
  return { ...after, table, actors };
}

/** A caster whose references are names. */
export const withNames = (caster: Caster, system: System): Caster =>
  withReferences(
    caster,
    undefined,
    system,
    (id, lists) => entriesOf(caster, lists).find((one) => one.id === id)?.name ?? id,
  );

/** A caster as an editor shows them. References are names, and entries keep their ids so that a patch can find them. */
export function sheetOf(given: Caster, system?: System): Fields {
  const { name, notes, gmNotes, hidden, side, tags, hp, creature, sheet, counters, buttons } = system
    ? withNames(given, rulesFor(system, given))
    : given;
  return {
    name,
    system: given.system,
    ...(notes && { notes }),
    ...(gmNotes && { gmNotes }),
    ...(hidden && { hidden }),
    ...((side ?? creature) && { side: sideOf(given) }),
    ...(tags && { tags }),
    ...(hp && { hp }),
    ...(isFields(sheet) && sheet),
    ...(counters && { counters }),
    ...(buttons && { buttons }),
  };
}
