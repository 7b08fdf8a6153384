import { useId, useState } from "react";
import * as z from "zod";
import { bare, choicesOf, type Schema } from "../../engine/expected.ts";
import { isFields, isList } from "../../engine/json.ts";
import type { Compound, Control } from "./control.ts";
import { Group, Labelled, Segments } from "./frame.tsx";

const FORMS = { short: "In short", full: "In full", list: "As a list" } as const;
type Written = keyof typeof FORMS;

function formOf(option: Schema): Written {
  const schema = bare(option);
  if (schema instanceof z.ZodArray || schema instanceof z.ZodTuple) return "list";
  return schema instanceof z.ZodObject || schema instanceof z.ZodRecord ? "full" : "short";
}

function writtenAs(value: unknown): Written | undefined {
  if (value === undefined) return undefined;
  if (isList(value)) return "list";
  return isFields(value) ? "full" : "short";
}

/** A field that can be written in several ways, such as a spell by name or in full. */
export function UnionField({ Field, ...control }: Compound<z.ZodUnion>) {
  const { schema, value, onChange } = control;
  const forms = [...new Set(schema.options.map(formOf))];
  const [chosen, choose] = useState(forms[0]);
  const form = writtenAs(value) ?? chosen;
  const [option = z.string(), ...others] = schema.options.filter((one) => formOf(one) === form);
  const field =
    others.length > 0 && form === "short" ? (
      <WordOrNumber {...control} words={[option, ...others].flatMap((one) => choicesOf(bare(one)).map(String))} />
    ) : (
      <Field {...control} schema={option} {...(forms.length > 1 && { hint: undefined })} />
    );
  if (forms.length === 1) return field;
  return (
    <Group {...control}>
      <Segments
        options={forms.map((one) => ({ value: one, label: FORMS[one] }))}
        value={form}
        onChange={(next) => {
          choose(next);
          onChange(undefined);
        }}
      />
      <div className="unlabelled">{field}</div>
    </Group>
  );
}

/** The engine reads "3" as a number wherever one is wanted. */
function WordOrNumber({ words, ...control }: Control & { words: readonly string[] }) {
  const { value = "", usual = "", names = [], onChange } = control;
  const list = useId();
  return (
    <Labelled {...control}>
      {(wiring) => (
        <>
          <input
            {...wiring}
            list={list}
            autoComplete="off"
            placeholder={String(usual)}
            value={String(value)}
            onChange={({ target }) => onChange(target.value || undefined)}
          />
          <datalist id={list}>
            {[...words, ...names].map((word) => (
              <option key={word} value={word} />
            ))}
          </datalist>
        </>
      )}
    </Labelled>
  );
}
