import { type ReactNode, useEffect, useRef, useState } from "react";
import * as z from "zod";
import { describe, type Fields, fieldAt, type Problem } from "../../../base/index.ts";
import { formProblemText, labelAt } from "../../../text/index.ts";
import { FieldList, type Shape } from "./field.tsx";
import { FormContext, type FormSettings } from "./frame.tsx";

interface Props extends FormSettings {
  readonly id?: string;
  /** The shape of a zod object. Labels, hints and controls all come from it. */
  readonly fields: Shape;
  /** Fields that stay out of the way until they are wanted. */
  readonly folded?: { readonly title: string; readonly keys: readonly string[] };
  readonly value: Fields;
  readonly children?: ReactNode;
  onChange(value: Fields): void;
  onSubmit?(): void;
}

/** A plain form for any schema. It checks nothing itself: the engine does, and its `problem` marks the field. */
export function Form({ id, fields, folded, value, children, onChange, onSubmit, ...settings }: Props) {
  // Folded fields are often most of a form, and the browser styles them all when it is sent.
  const [wasUnfolded, setUnfolded] = useState(false);
  const fold = useRef<HTMLDetailsElement>(null);
  const isFoldedAtFault = folded?.keys.some((key) => key === settings.problem?.path[0]);
  useEffect(() => {
    if (isFoldedAtFault && fold.current) fold.current.open = true;
  }, [isFoldedAtFault]);
  const part = (isFolded: boolean) =>
    Object.fromEntries(Object.entries(fields).filter(([key]) => (folded?.keys.includes(key) ?? false) === isFolded));
  return (
    <FormContext value={settings}>
      <form
        id={id}
        className="fields"
        noValidate
        onSubmit={(event) => {
          event.preventDefault();
          onSubmit?.();
        }}
      >
        <FieldList shape={part(false)} path={[]} {...{ value, onChange }} />
        {folded && Object.keys(part(true)).length > 0 && (
          <details ref={fold} className="fold" onToggle={() => setUnfolded(true)}>
            <summary>{folded.title}</summary>
            <div className="fields">
              {wasUnfolded && <FieldList shape={part(true)} path={[]} {...{ value, onChange }} />}
            </div>
          </details>
        )}
        {children}
      </form>
    </FormContext>
  );
}

interface NoticeProps {
  readonly problem?: Problem;
  /** The form's fields, which give the sentence its label and its verb. */
  readonly fields?: Shape;
  /** What the form is about, such as "your caster". */
  readonly subject?: string;
}

export function ProblemNotice({ problem, fields = {}, subject }: NoticeProps) {
  if (!problem) return null;
  const form = describe(z.object(fields));
  return (
    <p role="alert" className="notice bad">
      {formProblemText(fieldAt(form, problem.path), labelAt(form, problem.path), problem, subject)}
    </p>
  );
}
