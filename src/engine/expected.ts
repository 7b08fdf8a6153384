import * as z from "zod";
import { BadInput, type Path } from "./bad-input.ts";
import { isFields, isList } from "./json.ts";
import { either, quoted } from "./names.ts";

export type Schema = z.core.$ZodType;

/** The schema that input meets first, without defaults and transforms around it. */
export function bare(schema: Schema): Schema {
  if (schema instanceof z.ZodPipe) return bare(schema.in instanceof z.ZodTransform ? schema.out : schema.in);
  const wraps =
    schema instanceof z.ZodOptional ||
    schema instanceof z.ZodDefault ||
    schema instanceof z.ZodPrefault ||
    schema instanceof z.ZodNullable ||
    schema instanceof z.ZodReadonly ||
    schema instanceof z.ZodLazy;
  return wraps ? bare(schema.unwrap()) : schema;
}

/** The fixed values of an enum or a literal. */
export function choicesOf(schema: Schema): readonly unknown[] {
  if (schema instanceof z.ZodEnum) return schema.options;
  return schema instanceof z.ZodLiteral ? [...schema.values] : [];
}

export function expected(wrapped: Schema): string {
  const schema = bare(wrapped);
  if (schema instanceof z.ZodUnion) return either([...new Set(schema.options.map(expected))]);
  if (schema instanceof z.ZodNumber) return schema.isInt ? "a whole number" : "a number";
  if (schema instanceof z.ZodBoolean) return "true or false";
  if (schema instanceof z.ZodString) return "text";
  if (schema instanceof z.ZodArray) return "a list";
  if (schema instanceof z.ZodTuple) return `a list of ${schema.def.items.length}`;
  if (schema instanceof z.ZodObject) return `fields (${Object.keys(schema.shape).slice(0, 8).join(", ")})`;
  if (schema instanceof z.ZodRecord) return "names with values";
  return either(choicesOf(schema).map(String)) || "a value";
}

function shown(value: unknown): string {
  if (typeof value === "string") return quoted(value);
  if (isList(value)) return "a list";
  return isFields(value) ? "fields" : String(value);
}

export function mismatch(schema: Schema, value: unknown, path: Path): BadInput {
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
