import type { ReactNode } from "react";
import * as z from "zod";
import { type Fields, field, isFields, isList, own, without } from "../../../base/index.ts";
import type { Meter } from "../../../engine/index.ts";
import { Field, FieldList } from "../form/field.tsx";
import { useSeat } from "../hosting/seat.ts";
import type { Writing } from "./editing.ts";

/** The plain form for some of the fields, in the order given. */
export function Some({ keys, shape, value, onChange }: Writing & { keys: readonly string[] }) {
  const part = keys.flatMap((key) => (shape[key] ? [[key, shape[key]] as const] : []));
  return (
    <div className="fields">
      <FieldList shape={Object.fromEntries(part)} path={[]} {...{ value, onChange }} />
    </div>
  );
}

export const keysBut = ({ shape }: Pick<Writing, "shape">, ...taken: (readonly string[] | undefined)[]): string[] =>
  Object.keys(shape).filter((key) => !taken.some((keys) => keys?.includes(key)));

export const Fold = ({ title, children }: { title: string; children: ReactNode }) => (
  <details className="fold">
    <summary>{title}</summary>
    <div className="stack">{children}</div>
  </details>
);

export const Section = ({ title, children }: { title: string; children: ReactNode }) => (
  <section className="stack">
    <h2 className="rubric">{title}</h2>
    {children}
  </section>
);

export function listAt(fields: Fields, key: string): readonly unknown[] {
  const list = fields[key];
  return isList(list) ? list : [];
}

/** New values for meters, under `meters`. Each shows where it stands, and steps from there. */
export function MeterFields({ meters, value, onChange }: Omit<Writing, "shape"> & { meters: readonly Meter[] }) {
  const given = isFields(value.meters) ? value.meters : {};
  return (
    <div className="fields">
      {meters.map(({ id, label, value: now, max = Number.POSITIVE_INFINITY }) => (
        <Field
          key={id}
          schema={field.count}
          path={["meters", id]}
          label={label}
          hint={Number(own(given, id)) > max ? `Above its maximum of ${max}` : undefined}
          usual={now}
          value={own(given, id)}
          onChange={(next) =>
            onChange({ ...value, meters: next === undefined ? without(given, id) : { ...given, [id]: next } })
          }
        />
      ))}
    </div>
  );
}

const SECRETS = [
  {
    key: "hidden",
    schema: z.boolean(),
    label: "Hidden",
    hint: "Players do not see them, at a shared table or in Discord",
  },
  { key: "gmNotes", schema: field.text, label: "The GM’s notes", hint: "These never reach a player’s device" },
];

/** What only the GM writes on a sheet. */
export function SecretFields({ value, onChange }: Pick<Writing, "value" | "onChange">) {
  if (!useSeat().isGm) return null;
  return (
    <Section title="Behind the screen">
      <div className="fields">
        {SECRETS.map(({ key, ...control }) => (
          <Field
            key={key}
            {...control}
            path={[key]}
            value={value[key]}
            onChange={(next) => onChange(next ? { ...value, [key]: next } : without(value, key))}
          />
        ))}
      </div>
    </Section>
  );
}
