import { UserPlus } from "lucide-react";
import { memo, Suspense, useState } from "react";
import { counted, type Fields, findNamed, isList, own, without } from "../../../base/index.ts";
import {
  type Calculation,
  type Calculator,
  type Campaign,
  type Caster,
  fieldsOf,
  type Panel,
  partyOf,
  type System,
  visibleState,
} from "../../../engine/index.ts";
import { chatReport, valueText } from "../../../text/index.ts";
import { ChatCopy } from "../copy/chat-copy.tsx";
import { answerClip } from "../copy/clips.ts";
import { Form, ProblemNotice } from "../form/form.tsx";
import { Pending } from "../jobs/pending.tsx";
import { background } from "../jobs/thread.ts";
import { within } from "../paths.ts";
import { systemById } from "../play/actions.ts";
import { useCampaign } from "../play/context.ts";
import { Missing } from "../shell/missing.tsx";
import { Failure } from "../storage/use-task.tsx";
import { partsFor } from "../systems.ts";
import { Caveats } from "../ui/caveats.tsx";
import { Page } from "../ui/page.tsx";
import { PanelView } from "../ui/panel.tsx";
import { useCalculation } from "./use-calculation.ts";
import { usePart } from "./use-part.tsx";

export function CalculatorScreen({ id, name }: { id: string; name: string }) {
  const system = systemById(useCampaign().engine, id);
  const calculator = own(system?.calculators ?? {}, name);
  if (!system || !calculator) return <Missing title="No such calculator" />;
  return <CalculatorPage key={`${id}/${name}`} {...{ system, name, calculator }} />;
}

interface Props {
  readonly system: System;
  readonly name: string;
  readonly calculator: Calculator;
}

/** A caster of the party takes the place of the example's folded figures, which would override theirs unseen. */
function firstFields({ example = {}, asks }: Calculator, caster: string | undefined): Fields {
  if (caster === undefined) return example;
  return { ...Object.fromEntries(Object.entries(example).filter(([key]) => asks?.includes(key) ?? true)), caster };
}

/** Any calculator: its form, which starts from its example, and its report, kept up to date. */
function CalculatorPage({ system, name, calculator }: Props) {
  const { campaign, party } = useCampaign();
  const { label, summary, input, asks } = calculator;
  const casters = party.filter((caster) => caster.system === system.id).map((caster) => caster.name);
  const shape = casters.length > 0 ? fieldsOf(input) : without(fieldsOf(input), "caster");
  const folded = asks && { title: "More options", keys: Object.keys(shape).filter((key) => !asks.includes(key)) };
  const [fields, setFields] = useState(() => firstFields(calculator, "caster" in shape ? casters[0] : undefined));
  const { output: answer, error, isPending } = useCalculation(system.id, name, fields);
  const caster = findNamed(partyOf(campaign), String(fields.caster ?? ""));
  const problem = answer?.status === "invalid" ? answer.problem : undefined;
  async function textIn(view: Campaign) {
    const report = await background.run("calculate", { campaign: view, system: system.id, calculator: name, fields });
    return report.status === "accepted" ? chatReport(label, report.panels, report.caveats) : undefined;
  }
  async function clip() {
    const [whole, seen] = await Promise.all([campaign, visibleState(campaign)].map(textIn));
    return answerClip(campaign, fields, (view) => (view === campaign ? whole : seen));
  }
  const tools = !problem && <ChatCopy name="the report" clip={clip} />;
  return (
    <Page title={label} eyebrow={system.name} lead={summary} system={system.id} tools={tools}>
      <Form fields={shape} folded={folded} casters={casters} value={fields} problem={problem} onChange={setFields} />
      <Pending isPending={isPending}>
        <ProblemNotice fields={shape} problem={problem} />
        {error !== undefined && <Failure error={error} />}
        {answer?.status === "accepted" && <Report system={system.id} {...{ answer, caster }} />}
      </Pending>
    </Page>
  );
}

/** Typing in the form does not draw it again. */
const Report = memo(({ system, answer, caster }: { system: string; answer: Calculation; caster?: Caster }) => {
  const { panels, data, caveats } = answer;
  return (
    <>
      {panels.map((panel, index) => {
        const View = own(partsFor(system).reports ?? {}, panel.key ?? "") ?? PanelInParts;
        return (
          <Suspense key={index}>
            <View {...{ panel, data, caster }} />
          </Suspense>
        );
      })}
      <Caveats caveats={caveats} />
      {isList(data.casters) && data.casters.length > 0 && <Recruit casters={data.casters} />}
    </>
  );
});

const MOST_ROWS = 50;

function PanelInParts({ panel }: { panel: Panel }) {
  const { grid } = panel;
  const { first, end, menu } = usePart(grid?.rows ?? [], { label: "Rows", size: MOST_ROWS, nameOf: (_, at) => at + 1 });
  return (
    <>
      <PanelView panel={{ ...panel, grid: grid && { ...grid, rows: grid.rows.slice(first, end) } }} />
      {menu}
    </>
  );
}

/** Brings the sheets that a calculator made, such as a census's magicians, into the party. */
function Recruit({ casters }: { casters: readonly unknown[] }) {
  const { send } = useCampaign();
  const [leftOut, setLeftOut] = useState<readonly unknown[]>([]);
  const chosen = casters.filter((caster) => !leftOut.includes(caster));
  const add = () => send({ do: "add", casters: chosen }, { leadsTo: () => within.party });

  return (
    <section className="panel">
      <h2 className="rubric">Into the party</h2>
      {casters.length > 1 && (
        <details className="fold">
          <summary>Choose who joins</summary>
          <div className="cluster">
            <button type="button" className="button" onClick={() => setLeftOut(chosen.length > 0 ? casters : [])}>
              {chosen.length > 0 ? "Nobody" : "Everybody"}
            </button>
            {casters.map((caster, index) => (
              <label key={index} className="chip">
                <input
                  type="checkbox"
                  checked={chosen.includes(caster)}
                  onChange={({ target }) =>
                    setLeftOut(target.checked ? leftOut.filter((other) => other !== caster) : [...leftOut, caster])
                  }
                />
                {valueText(caster)}
              </label>
            ))}
          </div>
        </details>
      )}
      <button type="button" className="button primary wide" disabled={chosen.length === 0} onClick={add}>
        <UserPlus /> Add {chosen.length === 1 ? valueText(chosen) : counted(chosen.length, "caster")}
      </button>
    </section>
  );
}
