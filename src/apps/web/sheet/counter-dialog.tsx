/** The short form that makes or changes a counter or a button. */
import { Trash2 } from "lucide-react";
import { useId, useMemo, useState } from "react";
import { type Fields, findNamed, isFields, isList, isSame, type Problem } from "../../../base/index.ts";
import { type Actor, type Command, sheetOf } from "../../../engine/index.ts";
import { Form, ProblemNotice } from "../form/form.tsx";
import { type Control, Group, Labelled, Menu, Segments } from "../form/frame.tsx";
import { TextField } from "../form/scalars.tsx";
import { useSeat } from "../hosting/seat.ts";
import { named, systemById } from "../play/actions.ts";
import { useCampaign } from "../play/context.ts";
import { Dialog } from "../ui/dialog.tsx";
import { Facts } from "../ui/facts.tsx";

export interface Making {
  readonly kind: "counter" | "button";
  /** The name of the one that is being changed. */
  readonly replaces?: string;
}

const BLANK = { counter: { max: 3, restores: "sleep" }, button: {} };

const FOLDED = {
  counter: undefined,
  button: { title: "Effects and duration", keys: ["effects", "duration"] },
};

const RESTORES = Object.entries({
  round: "Each round",
  scene: "The end of a scene",
  "short-rest": "A short rest",
  sleep: "A night’s sleep",
  sunrise: "Sunrise",
  sunset: "Sunset",
  hour: "So many an hour",
  "hour-of-rest": "So many an hour of rest",
  nothing: "Nothing",
}).map(([value, label]) => ({ value, label }));

const USES = [
  { value: "roll", label: "Just a roll" },
  { value: "damage", label: "Damage" },
  { value: "healing", label: "Healing" },
] as const;

type Use = (typeof USES)[number]["value"];

/** The commonest effects need no form of their own: the dice become damage to a target, or healing. */
function withUse({ dice, ...rest }: Fields, use: Use): Fields {
  if (use === "roll" || dice === undefined || rest.effects) return { ...rest, dice };
  return {
    ...rest,
    effects: { ...(use === "healing" && { targets: { self: "default" } }), results: [{ [use]: dice }] },
  };
}

/** An entry as its form shows it. One that `withUse` could have written opens as it was typed. */
function opened({ id, spent, ...entry }: Fields): { fields: Fields; use: Use } {
  const { effects, ...rest } = entry;
  const [result] = isFields(effects) && isList(effects.results) ? effects.results : [];
  const readings = USES.map(({ value: use }) => ({ use, fields: { ...rest, dice: isFields(result) && result[use] } }));
  return readings.find(({ fields, use }) => isSame(withUse(fields, use), entry)) ?? { fields: entry, use: "roll" };
}

function NameInput(control: Control) {
  return (
    <Labelled {...control}>
      {(wiring) => (
        <input
          {...wiring}
          autoComplete="off"
          data-autofocus={control.value === undefined ? "" : undefined}
          value={String(control.value ?? "")}
          onChange={({ target }) => control.onChange(target.value || undefined)}
        />
      )}
    </Labelled>
  );
}

export function CounterDialog({ kind, replaces, actor, onClose }: Making & { actor: Actor; onClose(): void }) {
  const { engine, campaign, everyone, send } = useCampaign();
  const { isGm } = useSeat();
  const [start] = useState(() => {
    const list = sheetOf(actor, systemById(engine, actor.system))[`${kind}s`];
    const entry = isList(list) ? list.filter(isFields).find(({ name }) => name === replaces) : undefined;
    return opened(entry ?? BLANK[kind]);
  });
  const [fields, setFields] = useState(start.fields);
  const [use, setUse] = useState(start.use);
  const [problem, setProblem] = useState<Problem>();
  const form = useId();
  const command = useMemo(
    (): Command => ({ do: `add-${kind}`, caster: actor.name, ...withUse(fields, use), replaces }),
    [kind, actor.name, fields, use, replaces],
  );
  const trial = useMemo(() => engine.decide(campaign, { id: "preview", command }), [engine, campaign, command]);
  const preview = engine.preview(campaign, command);
  const asks = !isGm && trial.status === "accepted" ? trial.entry.needsTheGm : undefined;

  async function save() {
    const decision = await send(command, { inForm: true });
    if (decision?.status !== "invalid") return decision && onClose();
    // The dice that became effects were typed in their own field.
    const isOfDice = decision.problem.path[0] === "effects" && !fields.effects;
    setProblem(isOfDice ? { ...decision.problem, path: ["dice"] } : decision.problem);
  }

  async function remove() {
    if (await send({ do: `remove-${kind}`, caster: actor.name, [kind]: replaces })) onClose();
  }

  function change({ cost, amount, ...next }: Fields) {
    setProblem(undefined);
    setFields({
      ...next,
      ...(next.meter ? { cost } : {}),
      ...(next.restores && next.restores !== "nothing" ? { amount } : {}),
    });
  }

  const shape = named(`add-${kind}`)[0]?.fields ?? {};
  const needless = ["replaces", !fields.meter && "cost", fields.restores === "nothing" && "amount"];
  const isHourly = fields.restores === "hour" || fields.restores === "hour-of-rest";
  const meters = findNamed(everyone, actor.name)?.meters ?? [];
  const costs = [
    { value: "", label: "Nothing" },
    ...meters.map(({ id, label, counter }) => ({ value: counter ? label : id, label })),
  ];
  const controls = {
    name: (control: Control) => <NameInput {...control} />,
    restores: ({ label, value, onChange }: Control) => (
      <Menu {...{ label, onChange }} options={RESTORES} value={String(value)} />
    ),
    meter: ({ value = "", onChange }: Control) => (
      <Menu label="Spends" options={costs} value={String(value)} onChange={(meter) => onChange(meter || undefined)} />
    ),
    dice: (control: Control) => (
      <>
        <TextField {...control} />
        {!fields.effects && (
          <Group label="The dice are">
            <Segments options={USES} value={use} onChange={setUse} />
          </Group>
        )}
      </>
    ),
  };
  return (
    <Dialog
      title={replaces ?? `A new ${kind}`}
      eyebrow={actor.name}
      system={actor.system}
      onClose={onClose}
      footer={
        <>
          {preview.status === "accepted" && preview.facts.length > 0 && <Facts facts={preview.facts} />}
          {asks && <p className="muted">{asks} It needs the GM’s approval.</p>}
          <ProblemNotice fields={shape} problem={problem} />
          <button type="submit" form={form} className="button primary wide">
            {asks ? "Ask the GM" : replaces ? "Save" : `Add the ${kind}`}
          </button>
        </>
      }
    >
      <Form
        id={form}
        fields={Object.fromEntries(Object.entries(shape).filter(([key]) => !needless.includes(key)))}
        folded={FOLDED[kind]}
        usuals={{ cost: 1, amount: isHourly ? 1 : "all" }}
        value={fields}
        {...{ controls, problem }}
        onChange={change}
        onSubmit={save}
      />
      {replaces && (
        <button type="button" className="button quiet" onClick={remove}>
          <Trash2 /> Remove the {kind}
        </button>
      )}
    </Dialog>
  );
}
