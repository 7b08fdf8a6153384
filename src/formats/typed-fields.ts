/** What is typed for a field, in a flag or in a chat, read as a value. Whether it will do is for the engine to say. */
import * as z from "zod";
import {
  BadInput,
  describe,
  type Field,
  type Fields,
  fieldAt,
  fieldsIn,
  findWord,
  isFields,
  isList,
  limits,
  optionsOf,
  own,
  quoted,
} from "../base/index.ts";
import { readDocument } from "./document.ts";

export const mayBe = (field: Field, ...kinds: readonly Field["kind"][]) =>
  optionsOf(field).some(({ kind }) => kinds.includes(kind));

const takes = (field: Field, ...kinds: readonly Field["kind"][]) => mayBe(field, "any", ...kinds);

/** The field that words without a field's name go to: the first that is required, or else the first that takes a value. */
export function mainField<One extends { readonly field: Field }>(fields: readonly One[]): One | undefined {
  const valued = fields.filter(({ field }) => field.kind !== "boolean");
  return valued.find(({ field }) => field.required) ?? valued[0];
}

const ANYTHING = describe(z.unknown());

/** @param texts one for each time that the field was given. */
export function typedValue(field: Field, texts: readonly string[]): unknown {
  if (field.kind === "list") return texts.flatMap((text) => items(field.item, text));
  if (field.kind === "tuple" && texts.length > 1)
    return texts.map((text, index) => value(field.items[index] ?? ANYTHING, text));
  const values = texts.map((text) => value(field, text));
  if (values.length === 1) return values[0];
  if (values.every(isFields)) return values.reduce(combined);
  if (mayBe(field, "list")) return values;
  throw new BadInput(`expected one value, not ${values.length}`);
}

function items(item: Field, text: string): readonly unknown[] {
  if (/^\s*\[.*\]\s*$/s.test(text)) return [inlineYaml(text)].flat(item.kind === "tuple" ? 0 : 1);
  // Only a name or a structure can hold a comma of its own.
  const parts = takes(item, "text", "object", "record", "tuple") ? [text] : text.split(",");
  return parts.map((part) => value(item, part));
}

function value(field: Field, text: string): unknown {
  const takesFields = takes(field, "object", "record");
  if ((takesFields || takes(field, "list", "tuple")) && /^\s*[[{]/.test(text)) return inlineYaml(text);
  if (takesFields && text.includes("=")) return pairs(field, text);
  if (takesFields && !takes(field, "text") && text.includes(": ")) return inlineYaml(`{${text}}`);
  if (optionsOf(field).every(({ kind }) => kind === "record")) return pairs(field, text);
  if (field.kind === "tuple") return inlineYaml(`[${text}]`);
  if (takes(field, "number") && /^-?\d+(\.\d+)?$/.test(text)) return Number(text);
  if (takes(field, "boolean") && /^(true|false)$/.test(text)) return text === "true";
  return takes(field) && text === "null" ? null : text;
}

/** `burn=2`, `skills.alchemy=5` or `name=Glint,level=1` */
function pairs(field: Field, text: string): Fields {
  const read = text.split(/,(?=[^,={}[\]]+=)/).map((pair) => {
    const [, key, written = ""] = /^([^=]+)=(.*)$/s.exec(pair) ?? [];
    if (key === undefined) throw new BadInput(`expected name=value, not ${quoted(pair)}`);
    if (key.split(".").length > limits.depth) throw new BadInput(`nests more than ${limits.depth} levels deep`);
    return nested(field, key.trim(), written.trim());
  });
  return read.reduce(combined);
}

function nested(field: Field, key: string, text: string): Fields {
  const options = optionsOf(field);
  // A record's keys are names, in which a dot is only a dot.
  const record = options.find((option) => option.kind === "record");
  if (record) return { [key]: value(record.value, text) };
  const [first = "", ...rest] = key.split(".");
  const keys = options.flatMap((option) => Object.keys(fieldsIn(option)));
  const inner = fieldAt(field, [findWord(keys, first) ?? first]) ?? ANYTHING;
  return { [first]: rest.length > 0 ? nested(inner, rest.join("."), text) : typedValue(inner, [text]) };
}

function combined(earlier: Fields, later: Fields): Fields {
  const added = Object.entries(later).map(([key, item]) => {
    const held = own(earlier, key);
    if (held === undefined) return [key, item];
    if (isFields(held) && isFields(item)) return [key, combined(held, item)];
    if (isList(held) && isList(item)) return [key, [...held, ...item]];
    throw new BadInput(`${quoted(key)} is given twice`);
  });
  return { ...earlier, ...Object.fromEntries(added) };
}

const inlineYaml = (text: string): unknown => readDocument({ name: quoted(text), text }).value;
