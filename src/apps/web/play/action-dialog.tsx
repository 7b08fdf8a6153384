import { Suspense, useId, useMemo, useState } from "react";
import * as z from "zod";
import {
  describe,
  type Fields,
  findNamed,
  isList,
  isSame,
  labelFor,
  labelOf,
  mapValues,
  namesOf,
  own,
  picksOf,
  without,
} from "../../../base/index.ts";
import {
  type ActionInfo,
  actionOf,
  type Campaign,
  type Choice,
  type Command,
  type Engine,
  type Glance,
  type Option,
  type Problem,
  rulesFor,
  sheetOf,
  timing,
} from "../../../engine/index.ts";
import { CopyOutlook } from "../copy/lazy.tsx";
import { useRules } from "../editors/editing.ts";
import { MeterFields } from "../editors/fields.tsx";
import { Picker } from "../editors/picker.tsx";
import { Form, ProblemNotice } from "../form/form.tsx";
import { type Control, Group } from "../form/frame.tsx";
import { SwitchField } from "../form/scalars.tsx";
import { useSeat } from "../hosting/seat.ts";
import { partsFor } from "../systems.ts";
import { Dialog } from "../ui/dialog.tsx";
import { FigureButton } from "../ui/figure.tsx";
import { FullTextFold } from "../ui/full-text.tsx";
import { actionFor, systemById } from "./actions.ts";
import { useCampaign } from "./context.ts";
import { Outlook, TotalOdds, useVerdict } from "./outlook.tsx";
import type { Setback } from "./provider.tsx";
import { Overrule, RefusalDialog } from "./refusal.tsx";
import { RollDialog } from "./roll-dialog.tsx";
import { TargetField } from "./targets.tsx";
import "../editors/editors.css";

/** A description any longer than this goes below the form, which it would otherwise push off a phone's screen. */
const BRIEF = 160;

/** The fields that a line of the sheet is named after. */
const SETTLED = ["spell", "button"];

const SECRET = { schema: z.boolean(), path: ["hidden"], hint: "The players’ log does not show it" };

interface DialogsProps {
  readonly composing?: Command;
  readonly setback?: Setback;
  stopComposing(): void;
  carryOn(): void;
}

/** The dialogs that a command may pass through: its form, its rolls, and the reason why it did not happen. */
export function CommandDialogs({ composing, setback, stopComposing, carryOn }: DialogsProps) {
  const { engine, row, everyone } = useCampaign();
  const { waiting } = row;
  return (
    <>
      {composing && <ActionDialog opened={composing} onClose={stopComposing} />}
      {waiting && <RollDialog key={waiting.rolls?.length} command={waiting} />}
      {setback?.kind === "refused" && (
        <RefusalDialog {...setback.decision} onForce={setback.answer} onClose={carryOn} />
      )}
      {setback?.kind === "invalid" && (
        <Dialog title="Nothing was changed" onClose={carryOn}>
          <ProblemNotice
            fields={meaningOf(setback.command, engine, everyone).action?.fields}
            problem={setback.problem}
          />
        </Dialog>
      )}
    </>
  );
}

function meaningOf(command: Command, engine: Engine, everyone: readonly Glance[]) {
  const caster = command.caster === undefined ? undefined : findNamed(everyone, command.caster);
  const its = caster?.creature && actionOf(engine.systems, command.do, caster);
  return { caster, action: its ?? actionFor(engine, command.do, caster?.system) };
}

/** The form of any command, with the rules' verdict and the odds kept up to date as it is filled in. */
function ActionDialog({ opened, onClose }: { opened: Command; onClose(): void }) {
  const { engine, everyone } = useCampaign();
  // The form stays with its caster if another device renames them.
  const id = useMemo(() => meaningOf(opened, engine, everyone).caster?.id, [opened]);
  const name = everyone.find((one) => one.id === id)?.name;
  const initial = useMemo(() => (name && opened.caster !== id ? { ...opened, caster: name } : opened), [opened, name]);
  const { caster, action } = useMemo(() => meaningOf(initial, engine, everyone), [initial, engine, everyone]);
  // Another tab may have taken the caster away.
  if (!action || (action.needsCaster && !caster)) return null;
  const OwnForm = caster && own(partsFor(caster.system).forms ?? {}, action.name);
  if (OwnForm && caster)
    return (
      <Suspense>
        <OwnForm {...{ action, caster, onClose }} />
      </Suspense>
    );
  return <ActionForm {...{ initial, action, caster, onClose }} />;
}

interface Props {
  readonly initial: Command;
  readonly action: ActionInfo;
  readonly caster?: Glance;
  onClose(): void;
}

function ActionForm({ initial, action, caster, onClose }: Props) {
  const { engine, campaign, party, shared, send } = useCampaign();
  const { isGm, hasAudience, actsFor } = useSeat();
  const { do: name, caster: _, ...given } = initial;
  const [fields, setFields] = useState<Fields>(() => ({ ...startingFields(engine, name, campaign, caster), ...given }));
  const [problem, setProblem] = useState<Problem>();
  const form = useId();
  const command = useMemo((): Command => ({ do: name, caster: caster?.name, ...fields }), [name, caster, fields]);
  const verdict = useVerdict(command, action);
  const option = useOption(initial, caster);
  const choices = useMemo(
    () => (caster ? engine.choicesInFull(campaign, name, caster.id) : {}),
    [engine, campaign, name, caster],
  );

  async function submit(force?: string) {
    const decision = await send({ ...command, force }, { inForm: true });
    if (decision?.status === "invalid") setProblem(decision.problem);
    else if (decision) onClose();
  }

  function change(next: Fields) {
    setProblem(undefined);
    setFields(next);
  }

  // What the sheet's line has settled is the dialog's title, and meters have fields of their own.
  const open = Object.entries(action.fields).filter(([key]) => key !== "meters" && !(option && SETTLED.includes(key)));
  const picked = open.filter(([key]) =>
    own(choices, key)?.some(({ facts, description }) => facts?.length || description),
  );
  // Beside lists to pick from, one with nothing on offer is of no use, as spells are to a Healer.
  const exhausted = open.filter(
    ([key, schema]) =>
      picked.length > 0 &&
      own(choices, key)?.length === 0 &&
      describe(schema).kind === "list" &&
      picksOf(describe(schema)) !== "target",
  );
  const targeting = open.flatMap(([key, schema]) => {
    const field = describe(schema);
    const draw = (control: Control) => (
      <TargetField {...control} {...{ command, action }} name={key} isList={field.kind === "list"} />
    );
    return picksOf(field) === "target" && !own(choices, key)?.length ? [[key, draw] as const] : [];
  });
  const pickers = picked.map(([key, schema]) => (
    <ChoicePicker
      key={key}
      label={labelOf(key, describe(schema))}
      isMany={describe(schema).kind === "list"}
      choices={own(choices, key) ?? []}
      value={fields[key]}
      onChange={(value) => change(value === undefined ? without(fields, key) : { ...fields, [key]: value })}
    />
  ));
  // Long lists to tick would bury the plain fields that come before them.
  const pickersLead = picked[0] === open[0] || picked.some(([, schema]) => describe(schema).kind !== "list");
  const needsGm = action.gm || [...action.gmFields, "wait"].some((key) => (fields[key] ?? false) !== false);
  const asks = !isGm && (needsGm || (caster && !actsFor(caster.id)));
  // The line's own facts and figures hold only for its own fields.
  const line = isSame(without(fields, "hidden"), given) ? option : undefined;
  const hasOdds = Object.keys(action.outcomes).length > 0;
  const isBrief = (option?.description?.length ?? 0) <= BRIEF;
  return (
    <Dialog
      title={option?.name ?? action.label}
      eyebrow={caster?.name}
      system={caster?.system ?? action.system}
      tools={
        hasOdds &&
        verdict.status !== "invalid" && <CopyOutlook command={command} isRefused={verdict.status === "refused"} />
      }
      onClose={onClose}
      footer={
        <>
          <Outlook {...{ command, verdict }} caster={option && caster} facts={line?.facts} />
          <ProblemNotice fields={action.fields} problem={problem} />
          {verdict.status === "refused" ? (
            <Overrule reasons={verdict.reasons} onForce={submit} />
          ) : (
            <button type="submit" form={form} className="button primary wide" data-autofocus={option && ""}>
              {asks ? "Ask the GM" : action.label}
            </button>
          )}
        </>
      }
    >
      {!option && <p className="muted">{action.summary}</p>}
      {option?.description && isBrief && <p className="prose">{option.description}</p>}
      {option?.fullText && <FullTextFold fullText={option.fullText} />}
      {pickersLead && pickers}
      <Form
        id={form}
        fields={Object.fromEntries(open)}
        folded={foldedAway(
          action,
          option,
          [...picked, ...exhausted].map(([key]) => key),
        )}
        value={"wait" in action.fields ? { wait: isGm && !campaign.table.combat, ...fields } : fields}
        choices={mapValues(choices, namesOf)}
        casters={party.map((other) => other.name)}
        controls={Object.fromEntries(targeting)}
        problem={problem}
        onChange={change}
        onSubmit={() => submit()}
      >
        {caster && "meters" in action.fields && <SettableMeters id={caster.id} value={fields} onChange={change} />}
        {/* In solo play a note is secret until it is shown from the log. */}
        {hasAudience && (shared || name !== "note") && (
          <SwitchField
            {...SECRET}
            label={hasOdds ? "Roll in secret" : "Keep it secret"}
            value={fields.hidden}
            onChange={(isOn) => setFields({ ...fields, hidden: isOn || undefined })}
          />
        )}
      </Form>
      {!pickersLead && pickers}
      {verdict.status === "accepted" && verdict.dice && <TotalOdds dice={verdict.dice} />}
      {line?.figures && (
        <div className="cluster">
          {line.figures.map((figure) => (
            <FigureButton key={figure.label} figure={figure} labelled />
          ))}
        </div>
      )}
      {option && !isBrief && (
        <details className="fold">
          <summary>What it does</summary>
          <p className="prose">{option.description}</p>
        </details>
      )}
    </Dialog>
  );
}

/** The fields that are seldom wanted. One that has a picker is among them, for what the picker does not offer. */
function foldedAway({ fields, asks: usual }: ActionInfo, option: Option | undefined, picked: readonly string[]) {
  const asks = option?.asks ?? usual;
  const ofTiming = "wait" in fields ? Object.keys(timing.shape) : [];
  const keys = asks ? Object.keys(fields).filter((key) => !asks.includes(key)) : ofTiming;
  return { title: asks || picked.length > 0 ? "More options" : "Timing", keys: [...picked, ...keys] };
}

interface PickerProps {
  readonly label: string;
  readonly isMany: boolean;
  readonly choices: readonly Choice[];
  readonly value: unknown;
  onChange(value: unknown): void;
}

/** Choices with their facts and descriptions. Where only one can be taken, the rest make way once it is. */
function ChoicePicker({ label, isMany, choices, value, onChange }: PickerProps) {
  const entries = isList(value) ? value : value === undefined ? [] : [value];
  const taken = isMany ? undefined : choices.find(({ name }) => name === value);
  const offers = (taken ? [taken] : choices).map(({ name, facts = [], description, fullText }) => ({
    name: /^[a-z]/.test(name) ? labelFor(name) : name,
    entry: name,
    facts,
    description,
    fullText,
  }));
  return (
    <Group label={label}>
      <Picker
        {...{ offers, entries }}
        label={`${label} choices`}
        onChange={(next) => onChange(isMany ? next : next.at(-1))}
      />
    </Group>
  );
}

/** The fields that an action starts with, which its game copies from the sheet. */
function startingFields(engine: Engine, action: string, { actors }: Campaign, shown: Glance | undefined): Fields {
  const caster = shown && own(actors, shown.id);
  if (!caster) return {};
  const system = systemById(engine, caster.system);
  const sheet = sheetOf(caster, system && rulesFor(system, caster));
  return own(partsFor(caster.system).fromSheet ?? {}, action)?.(sheet) ?? {};
}

function SettableMeters({ id, ...writing }: { id: string; value: Fields; onChange(value: Fields): void }) {
  const table = useRules();
  const caster = table.caster(id);
  const meters = table.systemOf(caster).meters(caster, table);
  return <MeterFields {...writing} meters={meters.filter(({ set }) => set)} />;
}

/** The line of the sheet that opened the form, if one did. */
function useOption(initial: Command, caster: Glance | undefined): Option | undefined {
  const { engine, campaign } = useCampaign();
  return useMemo(() => {
    const held = caster?.ongoing.find(({ later }) => isSame(later, initial));
    if (held) return { group: "Ongoing", name: held.label, facts: [held.left], command: initial };
    return caster && engine.outline(campaign, caster.id).options.find(({ command }) => isSame(command, initial));
  }, [campaign, caster, initial]);
}
