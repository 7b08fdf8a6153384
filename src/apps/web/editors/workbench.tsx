import { type ReactNode, useMemo, useState } from "react";
import { describe, field, labelFor, type Path } from "../../../base/index.ts";
import {
  actorsOf,
  asPreview,
  bodyOf,
  type Caster,
  type Command,
  fieldsOf,
  type Problem,
  type SheetView,
  type System,
} from "../../../engine/index.ts";
import type { Shape } from "../form/field.tsx";
import { ProblemNotice } from "../form/form.tsx";
import { FormContext } from "../form/frame.tsx";
import { useCampaign } from "../play/context.ts";
import { Meters } from "../sheet/meters.tsx";
import { useEditing } from "../systems.ts";
import { Caveats, Warnings } from "../ui/caveats.tsx";
import { useRules, type Writing, WrittenFor } from "./editing.ts";
import { EntryList } from "./entry-list.tsx";
import { Fold, keysBut, MeterFields, SecretFields, Section, Some } from "./fields.tsx";
import { bookkeepingIn, plainEditing } from "./plain-editing.tsx";
import "./editors.css";

interface Props {
  readonly system: System;
  readonly preview: Preview;
  /** What stopped the last button. */
  readonly problem?: Problem;
  readonly buttons: ReactNode;
  readonly children: ReactNode;
}

/** A creature's rules stand in for its game's, and have none of the lists and steps that casters have. */
function useEditingOf(system: System) {
  const isCreature = !useCampaign().engine.systems.includes(system);
  const editing = useEditing(isCreature ? "" : system.id);
  if (isCreature) return { ...editing, hidden: bookkeepingIn(describe(system.sheet)) };
  return system.starters ? { ...editing, ...plainEditing(system) } : editing;
}

/** A sheet being written, what it comes to so far, and buttons that stay within reach. */
export function Workbench({ system, preview, problem, buttons, children }: Props) {
  const editing = useEditingOf(system);
  const choices = editing.choices?.(useRules());
  const usuals = preview.caster && editing.usuals?.(preview.caster.sheet);
  return (
    <div className="workbench">
      <div className="workbench-form">
        <FormContext value={{ choices, usuals, problem }}>
          <WrittenFor value={preview.caster}>{children}</WrittenFor>
        </FormContext>
      </div>
      <SoFar {...preview} />
      <div className="workbench-bar stack">
        <ProblemNotice fields={shapeOf(system)} subject="your caster" problem={problem} />
        <div className="spread">{buttons}</div>
      </div>
    </div>
  );
}

export interface Preview {
  readonly caster?: Caster;
  readonly view?: SheetView;
  readonly problem?: Problem;
}

/** A command's problem as one of the sheet that it carried at `path`. */
export const inSheet = (problem: Problem, path: Path): Problem =>
  path.every((step, index) => problem.path[index] === step)
    ? { ...problem, path: problem.path.slice(path.length) }
    : problem;

/** The caster that an `add` or an `edit` would leave, without playing it. */
export function usePreview(command: Command, path: Path): Preview {
  const { engine, campaign } = useCampaign();
  const preview = useMemo((): Preview => {
    const decision = engine.decide(campaign, asPreview(command));
    if (decision.status !== "accepted") return decision.status === "invalid" ? { problem: decision.problem } : {};
    const actors = actorsOf(decision.campaign);
    const caster = actors.find(({ id }) => id === command.caster) ?? actors.at(-1);
    return { caster, view: caster && engine.sheet(decision.campaign, caster.id) };
  }, [engine, campaign, command]);
  return preview.problem ? { problem: inSheet(preview.problem, path) } : preview;
}

/** What the rules make of a sheet as it is written. */
function SoFar({ view }: Preview) {
  if (!view) return null;
  return (
    <section className="so-far stack" aria-label="The sheet so far">
      <div>
        <h2>{view.name}</h2>
        <p className="muted">{view.headline}</p>
      </div>
      <Meters meters={view.meters} />
      <Caveats caveats={view.caveats} />
      <Warnings warnings={view.warnings} />
    </section>
  );
}

/** Every field of a sheet but its meters and its secrets. */
export const shapeOf = (system: System): Shape => ({
  name: field.name,
  ...fieldsOf(system.sheet),
  ...fieldsOf(bodyOf(system)),
  notes: field.text.optional(),
});

const bodyKeys = (system: System) => Object.keys(bodyOf(system).shape).toReversed();

const OWN_LISTS = ["counters", "buttons"];

interface BodyProps extends Writing {
  readonly system: System;
  /** The fields that are asked for elsewhere. */
  readonly but?: readonly string[];
}

/** Health, tags and side, which a caster can do without. They are folded away until one of them is given. */
export function BodyFields({ system, but = [], ...writing }: BodyProps) {
  const keys = bodyKeys(system).filter((key) => !OWN_LISTS.includes(key) && !but.includes(key));
  const [isOpen] = useState(keys.some((key) => key in writing.value));
  return (
    <details className="fold" open={isOpen}>
      <summary>In a fight</summary>
      <Some {...writing} keys={keys} />
    </details>
  );
}

interface SheetFormProps extends Writing {
  readonly system: System;
  /** Whose meters to offer. */
  readonly caster?: Caster;
}

/** A whole sheet, with nothing that cannot be changed. */
export function SheetForm({ system, caster, ...writing }: SheetFormProps) {
  const table = useRules();
  const { lists, inPlay, hidden } = useEditingOf(system);
  const meters = caster ? system.meters(caster, table).filter(({ set }) => set) : [];
  const onMeters = meters.map(({ id }) => id);
  const ofPlay = inPlay?.filter((key) => !onMeters.includes(key)) ?? [];
  return (
    <>
      <Some {...writing} keys={["name"]} />
      <BodyFields {...writing} system={system} />
      <Section title="Character">
        <Some
          {...writing}
          keys={keysBut(writing, ["name", "notes"], bodyKeys(system), Object.keys(lists), inPlay, hidden)}
        />
      </Section>
      {Object.entries(lists).map(([key, kind]) => (
        <Section key={key} title={labelFor(key)}>
          <EntryList {...writing} system={system.id} field={key} kind={kind} />
        </Section>
      ))}
      <Fold title="Counters and buttons">
        <Some {...writing} keys={OWN_LISTS.filter((key) => bodyKeys(system).includes(key))} />
      </Fold>
      <Section title="As things stand">
        <MeterFields {...writing} meters={meters} />
        {ofPlay.length > 0 && (
          <Fold title="What else play keeps track of">
            <Some {...writing} keys={ofPlay} />
          </Fold>
        )}
        <Some {...writing} keys={["notes"]} />
      </Section>
      <SecretFields {...writing} />
    </>
  );
}
