/** Walks stored values beside their descriptions, which say where the ids, references and free texts are. */
import * as z from "zod";
import { describe, type Field, field, isFields, isList, own, type Path, stepsIn, valueAt } from "../../base/index.ts";
import { ownLists } from "../counters/fields.ts";
import { catalogueKey, cataloguesOf } from "../rules/catalogue.ts";
import type { System } from "../rules/system.ts";
import type { Caster, TableState } from "./campaign.ts";

/** One part of a stored value. Without a `field`, nothing is known of its shape. */
export interface Part {
  readonly at: Path;
  readonly field?: Field;
}

export interface Visit extends Part {
  readonly value: unknown;
  /** What stood there in the earlier version. */
  readonly earlier: unknown;
}

/** Whether nothing but numbers and switches can have changed, as after most commands. Then there is nothing to walk. */
export function hasNoNewText(value: unknown, earlier: unknown): boolean {
  if (value === earlier) return true;
  if (typeof value === "number" || typeof value === "boolean") return typeof earlier === typeof value;
  if (!isFields(value) || !isFields(earlier)) return false;
  for (const key in value) if (value[key] !== earlier[key] && !hasNoNewText(value[key], earlier[key])) return false;
  return true;
}

/** Visits everything in these parts of a value, less whatever is the very same in `earlier`. */
export function walk(root: unknown, earlier: unknown, parts: readonly Part[], visit: (part: Visit) => void): void {
  function descend(value: unknown, earlier: unknown, at: Path, given: Field | undefined): void {
    if (value === earlier || value === undefined || value === null) return;
    const field = given && narrowed(given, value);
    visit({ value, earlier, at, field });
    if (isList(value)) {
      stepsIn(value).forEach((step, index) => {
        const item = field?.kind === "list" ? field.item : field?.kind === "tuple" ? field.items[index] : undefined;
        if (isList(earlier) && earlier[index] === value[index]) return;
        descend(value[index], valueAt(earlier, [step]), [...at, step], item);
      });
    } else if (isFields(value)) {
      const old = isFields(earlier) ? earlier : undefined;
      for (const key in value) {
        if (value[key] === old?.[key]) continue;
        const inner = field?.kind === "record" ? field.value : field?.kind === "object" && own(field.fields, key);
        if (inner === undefined && field?.kind === "object") continue;
        descend(value[key], old && own(old, key), [...at, key], inner || undefined);
      }
    }
  }
  for (const { at, field } of parts) {
    // A store loads a catalogue when it is first looked at, so the way to a part ends at what is the same.
    let [value, old] = [root, earlier];
    for (const step of at) {
      if (value === old) break;
      value = valueAt(value, [step]);
      old = valueAt(old, [step]);
    }
    descend(value, old, at, field);
  }
}

/** The option of a union that a value takes. */
export function narrowed(field: Field, value: unknown): Field | undefined {
  if (field.kind === "any") return undefined;
  if (field.kind !== "union") return field;
  const kinds = isList(value) ? ["list", "tuple"] : isFields(value) ? ["object", "record"] : ["text", "choice"];
  const alike = field.options.filter(({ kind }) => kind === "union" || kinds.includes(kind));
  const option = alike.length > 1 ? alike.find(({ schema }) => z.safeParse(schema, value).success) : alike[0];
  return option && narrowed(option, value);
}

const labelled = z.object({ label: field.text });

/** The text that the engine itself keeps on an actor. */
const common = describe(
  z.object({
    notes: field.text,
    undertaking: labelled,
    project: labelled,
    side: field.name,
    tags: z.array(field.name),
    ...ownLists.shape,
    effects: z.array(z.object({ name: field.name, targets: z.array(field.target) })),
    under: z.array(z.object({ name: field.name, conditions: z.array(field.name) })),
  }),
);

/** The parts of an actor that people and rules write. Its system may not be loaded. */
export function partsOfActor(actor: Caster, system: System | undefined): Part[] {
  const held = (key: "undertaking" | "project", kinds: System["undertakings"] | System["projects"] = []) => {
    const data = kinds.find(({ kind }) => kind === actor[key]?.kind)?.data;
    return { at: [key, "data"], field: data && describe(data) };
  };
  const parts: Part[] = [
    { at: [], field: common },
    { at: ["sheet"], field: system && describe(system.sheet) },
  ];
  if (actor.undertaking) parts.push(held("undertaking", system?.undertakings));
  if (actor.project) parts.push(held("project", system?.projects));
  return parts;
}

const listOf = (item: z.ZodType | undefined): Field | undefined =>
  item && { kind: "list", item: describe(item), schema: item, required: true, usual: undefined };

/** The campaign's own spells and tables. */
export function partsOfTable({ catalogue, tables }: TableState, systems: ReadonlyMap<string, System>): Part[] {
  const catalogues = () => [...systems.values()].flatMap(cataloguesOf);
  const ruleTables = () => [...systems.values()].flatMap((system) => system.tables ?? []);
  return [
    ...Object.keys(catalogue).map((id) => ({
      at: ["catalogue", id],
      field: listOf(catalogues().find((one) => catalogueKey(one) === id)?.spell),
    })),
    ...Object.keys(tables).map((id) => ({
      at: ["tables", id],
      field: listOf(ruleTables().find((table) => table.id === id)?.row),
    })),
  ];
}
