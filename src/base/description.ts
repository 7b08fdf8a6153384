import * as z from "zod";
import { BadInput, type Path } from "./errors.ts";
import { isFields, isList, own } from "./json.ts";
import { capitalised, either, quoted } from "./names.ts";

export type Schema = z.core.$ZodType;

/** What `.describe()` and `.meta()` may say of a field. */
const annotations = z.object({
  description: z.string().optional(),
  /** What forms call it, where its key will not do. */
  label: z.string().optional(),
  /** The keys that it had before, whose values it takes over. */
  formerly: z.array(z.string()).readonly().optional(),
  /** Of a union's ways to write it, forms offer only the shortest. */
  short: z.boolean().optional(),
  /** A player needs the GM's approval to give it. */
  gm: z.boolean().optional(),
  /** The rules keep it up, so templates leave it out. */
  bookkeeping: z.boolean().optional(),
  /** Play changes it, so a caster who is updated from a file keeps it. */
  inPlay: z.boolean().optional(),
  /** The fields that it is worked out from if it is left out. An update from a file that changes one clears it. */
  follows: z.array(z.string()).optional(),
  /** Forms offer the party's names for it or, for a `target`, everyone's. */
  picks: z.enum(["caster", "target"]).optional(),
  /** It is asked of a target who is not at the table, if they are this: "alive". */
  ofTarget: z.string().optional(),
  /** It has a grammar, but may also hold its writer's own words. */
  prose: z.boolean().optional(),
  /** Other fields are matched against it, so players must read it as it is written. */
  verbatim: z.boolean().optional(),
  /** It holds the id of the entry that it stands in. */
  identifies: z.boolean().optional(),
  /** It holds the id of an entry in one of these lists of the sheet. */
  refers: z.array(z.string()).readonly().optional(),
  /** It holds a reading of the campaign's clock, or the number of one of its days. */
  moment: z.enum(["second", "day"]).optional(),
});

type Shape =
  /** `free` text has no grammar, as dice and durations have. */
  | { readonly kind: "text"; readonly free: boolean; readonly most?: number }
  | { readonly kind: "number"; readonly whole: boolean; readonly least?: number; readonly most?: number }
  | { readonly kind: "boolean" }
  | { readonly kind: "choice"; readonly choices: readonly unknown[] }
  | { readonly kind: "list"; readonly item: Field }
  | { readonly kind: "tuple"; readonly items: readonly Field[] }
  /** An `open` object takes other keys too. */
  | { readonly kind: "object"; readonly fields: Readonly<Record<string, Field>>; readonly open: boolean }
  | { readonly kind: "record"; readonly key: Field; readonly value: Field }
  | { readonly kind: "union"; readonly options: readonly Field[] }
  | { readonly kind: "any" };

/** What a schema accepts, for files, flags, forms and help alike. */
export type Field = Shape &
  Readonly<z.output<typeof annotations>> & {
    readonly schema: Schema;
    readonly required: boolean;
    /** What leaving it out means. */
    readonly usual: unknown;
  };

export type FieldOf<Kind extends Field["kind"]> = Extract<Field, { kind: Kind }>;

const described = new WeakMap<Schema, Field>();

/** The one place that looks inside a zod schema. */
export function describe(schema: Schema): Field {
  const known = described.get(schema);
  if (known) return known;
  const layers = layersOf(schema);
  const meta = Object.assign({}, ...layers.toReversed().map((layer) => z.globalRegistry.get(layer)));
  const blank = z.safeParse(schema, undefined);
  const common = { ...annotations.safeParse(meta).data, schema, required: !blank.success, usual: blank.data };
  const field = Object.assign(shapeOf(layers), common);
  described.set(schema, field);
  return field;
}

/** A schema and each that it wraps, ending with the one that input meets first. */
function layersOf(schema: Schema): Schema[] {
  if (schema instanceof z.ZodPipe) {
    return [schema, ...layersOf(schema.in instanceof z.ZodTransform ? schema.out : schema.in)];
  }
  const wraps =
    schema instanceof z.ZodOptional ||
    schema instanceof z.ZodDefault ||
    schema instanceof z.ZodPrefault ||
    schema instanceof z.ZodNullable ||
    schema instanceof z.ZodReadonly ||
    schema instanceof z.ZodLazy;
  return wraps ? [schema, ...layersOf(schema.unwrap())] : [schema];
}

const TIDYING = ["min_length", "max_length", "overwrite"];

const bound = (value: number | null) =>
  value !== null && Math.abs(value) < Number.MAX_SAFE_INTEGER ? value : undefined;

function shapeOf(layers: readonly Schema[]): Shape {
  const schema = layers.at(-1);
  if (schema instanceof z.ZodString) {
    const isPlain = (layer: Schema) =>
      !(layer instanceof z.ZodPipe) &&
      (layer._zod.def.checks ?? []).every(({ _zod }) => TIDYING.includes(_zod.def.check));
    return { kind: "text", free: layers.every(isPlain), most: bound(schema.maxLength) };
  }
  if (schema instanceof z.ZodNumber) {
    return { kind: "number", whole: schema.isInt, least: bound(schema.minValue), most: bound(schema.maxValue) };
  }
  if (schema instanceof z.ZodBoolean) return { kind: "boolean" };
  if (schema instanceof z.ZodEnum) return { kind: "choice", choices: schema.options };
  if (schema instanceof z.ZodLiteral) return { kind: "choice", choices: [...schema.values] };
  if (schema instanceof z.ZodTuple) return { kind: "tuple", items: schema.def.items.map(describe) };
  if (schema instanceof z.ZodUnion) return { kind: "union", options: schema.options.map(describe) };
  // What a list, a record or an object holds is described on demand, since it may contain itself.
  if (schema instanceof z.ZodArray) {
    return {
      kind: "list",
      get item() {
        return describe(schema.element);
      },
    };
  }
  if (schema instanceof z.ZodRecord) {
    return {
      kind: "record",
      key: describe(schema.keyType),
      get value() {
        return describe(schema.valueType);
      },
    };
  }
  if (!(schema instanceof z.ZodObject)) return { kind: "any" };
  const shape: Readonly<Record<string, Schema>> = schema.shape;
  let fields: Record<string, Field> | undefined;
  return {
    kind: "object",
    open: !(schema.def.catchall instanceof z.ZodNever),
    get fields() {
      fields ??= Object.fromEntries(Object.entries(shape).map(([key, inner]) => [key, describe(inner)]));
      return fields;
    },
  };
}

/** The fields of an object. Anything else has none. */
export const fieldsIn = (field: Field): Readonly<Record<string, Field>> =>
  field.kind === "object" ? field.fields : {};

/** The fields that people are shown and offered, which is all but the id. */
export const offeredIn = (field: Field): [string, Field][] =>
  Object.entries(fieldsIn(field)).filter(([, inner]) => !inner.identifies);

export const offeredKeys = (field: Field): string[] => offeredIn(field).map(([key]) => key);

/** Each way to write a field: the sides of a union, or else the field itself. */
export const optionsOf = (field: Field): Field[] =>
  field.kind === "union" ? field.options.flatMap(optionsOf) : [field];

export const choicesIn = (field: Field): readonly unknown[] => (field.kind === "choice" ? field.choices : []);

/** Whom a field names, itself or in a list or a union. */
export const picksOf = (field: Field): Field["picks"] =>
  field.picks ??
  (field.kind === "list" ? picksOf(field.item) : undefined) ??
  (field.kind === "union" ? field.options.map(picksOf).find(Boolean) : undefined);

/** The field at the end of a path. Of a union's sides, the first that has each step is followed. */
export function fieldAt(field: Field | undefined, [step, ...rest]: Path): Field | undefined {
  if (!field || step === undefined) return field;
  const within = optionsOf(field).flatMap((option) => {
    if (typeof step === "string") return option.kind === "record" ? option.value : (own(fieldsIn(option), step) ?? []);
    if (option.kind === "tuple") return option.items[step] ?? [];
    return option.kind === "list" ? option.item : [];
  });
  return fieldAt(within[0], rest);
}

/** A value without its ids at any depth, to show or to copy. */
export function withoutIds(field: Field | undefined, value: unknown): unknown {
  if (isList(value)) return value.map((item, index) => withoutIds(fieldAt(field, [index]), item));
  if (!isFields(value)) return value;
  const kept = Object.entries(value).flatMap(([key, item]) => {
    const inner = fieldAt(field, [key]);
    return inner?.identifies ? [] : [[key, withoutIds(inner, item)]];
  });
  return Object.fromEntries(kept);
}

/** `classLevel` as "class level", and `maxEND` as "max END". */
export const spaced = (key: string): string =>
  key
    .replace(/(?<=[\p{Ll}\d])\p{Lu}(?!\p{Lu})|(?<=\p{Lu})\p{Lu}(?=\p{Ll}{2})/gu, (letter) => ` ${letter.toLowerCase()}`)
    .replace(/(?<=\p{Ll})(?=\p{Lu})|(?<=\S)-/gu, " ");

/** `actionPoints` as "Action points". A word that the description writes in capitals, such as XP, stays so. */
export function labelFor(key: string, description = ""): string {
  const capitals: readonly string[] = description.match(/\b[A-Z]{2,}\b/g) ?? [];
  return capitalised(spaced(key).replace(/\S+/g, (word) => capitals.find((one) => one.toLowerCase() === word) ?? word));
}

/** What the field under this key is called on screen. */
export const labelOf = (key: string, field?: Field): string => field?.label ?? labelFor(key, field?.description);

/** What a schema takes, in the words of a file's messages. */
export function expected(schema: Schema): string {
  const field = describe(schema);
  switch (field.kind) {
    case "union":
      return either([...new Set(field.options.map((option) => expected(option.schema)))]);
    case "number":
      return field.whole ? "a whole number" : "a number";
    case "tuple":
      return `a list of ${field.items.length}`;
    case "object":
      return `fields (${offeredKeys(field).slice(0, 8).join(", ")})`;
    case "choice":
      return either(field.choices.map(String)) || "a value";
    default:
      return { text: "text", boolean: "true or false", list: "a list", record: "names with values", any: "a value" }[
        field.kind
      ];
  }
}

function shown(value: unknown): string {
  if (typeof value === "string") return quoted(value);
  if (isList(value)) return "a list";
  return isFields(value) ? "fields" : String(value);
}

export function mismatch({ schema }: Field, value: unknown, path: Path): BadInput {
  const wanted = `expected ${expected(schema)}`;
  const missing = value === undefined || value === null;
  return new BadInput(missing ? `missing; ${wanted}` : `${wanted}, not ${shown(value)}`, path);
}

/** Words for what zod finds once the shape is right: sizes and ranges. A schema's own message comes first. */
export const explainIssue: z.core.$ZodErrorMap = (issue) => {
  if (issue.code === "invalid_type" && issue.expected === "int") return `expected a whole number, not ${issue.input}`;
  if (issue.code !== "too_big" && issue.code !== "too_small") return undefined;
  const bound =
    issue.code === "too_big"
      ? `${issue.inclusive === false ? "less than" : "at most"} ${issue.maximum}`
      : `${issue.inclusive === false ? "more than" : "at least"} ${issue.minimum}`;
  if (typeof issue.input === "string") return issue.input === "" ? "may not be empty" : `expected ${bound} characters`;
  if (isList(issue.input)) return `expected a list of ${bound}, not ${issue.input.length}`;
  return `expected ${bound}, not ${shown(issue.input)}`;
};
