import { type ReactNode, use, useState } from "react";
import { type Fields, isSame, readAs, type Schema } from "../../../base/index.ts";
import { fieldsOf, type Problem } from "../../../engine/index.ts";
import { ProblemNotice } from "../form/form.tsx";
import { FormContext } from "../form/frame.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { useDraft } from "./draft.ts";
import { type Kind, tried, type Writing } from "./editing.ts";
import { Fold, keysBut, Some } from "./fields.tsx";
import { nameOf } from "./picker.tsx";
import "./editors.css";

interface Props {
  readonly system: string;
  readonly kind: Kind;
  readonly schema: Schema;
  /** Left out for a new one. */
  readonly initial?: Fields;
  /** What its button says. */
  readonly verb: string;
  /** Takes the entry as its schema reads it. A problem in answer keeps the dialog open. */
  onDone(entry: unknown): Promise<Problem | undefined> | undefined;
  /** Above the form. */
  readonly children?: ReactNode;
  onClose(): void;
}

/** Writes one spell, Art or item. A new one that a reload cuts short is there when it is next opened. */
export function EntryDialog({ system, kind, schema, initial, verb, onDone, children, onClose }: Props) {
  const [draft, setDraft] = useDraft(`${system} ${kind.noun} ${verb}`);
  const [opened] = useState(initial);
  const [edited, setEdited] = useState(initial);
  const value = edited ?? draft ?? {};
  const [problem, setProblem] = useState<Problem>();
  const { choices } = use(FormContext);
  const isUnnamed = value.name === undefined;
  const isBegun = Object.keys(value).some((key) => key !== "name");
  const sketch = tried(() => readAs(schema, isUnnamed ? { ...value, name: `This ${kind.noun}` } : value));
  const writing: Writing = {
    shape: fieldsOf(schema),
    value,
    onChange(next) {
      setProblem(undefined);
      (initial ? setEdited : setDraft)(next);
    },
  };

  function close() {
    if (!initial) setDraft();
    onClose();
  }

  async function finish() {
    const entry = tried(() => readAs(schema, value));
    const fault = entry.problem ?? (await onDone(entry.value));
    if (fault) setProblem(fault);
    else close();
  }

  return (
    <Dialog
      title={initial ? nameOf(initial) : `A new ${kind.noun}`}
      system={system}
      guarded
      unsaved={!isSame(value, opened ?? {})}
      onClose={close}
      footer={
        <>
          {kind.Verdict && (
            <div className="verdict">{!sketch.problem && <kind.Verdict {...writing} entry={sketch.value} />}</div>
          )}
          <ProblemNotice
            fields={writing.shape}
            subject={`the ${kind.noun}`}
            problem={problem ?? (kind.Verdict && isBegun ? sketch.problem : undefined)}
          />
          <button type="button" className="button primary" onClick={finish}>
            {verb}
          </button>
        </>
      }
    >
      {children}
      <FormContext value={{ choices, problem }}>
        {kind.Editor ? <kind.Editor {...writing} /> : <PlainEditor {...writing} rare={kind.rare} />}
      </FormContext>
    </Dialog>
  );
}

const PlainEditor = ({ rare, ...writing }: Writing & Pick<Kind, "rare">) => (
  <>
    <Some {...writing} keys={keysBut(writing, rare)} />
    {rare && (
      <Fold title="More">
        <Some {...writing} keys={rare} />
      </Fold>
    )}
  </>
);
