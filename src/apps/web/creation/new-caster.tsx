import { ArrowLeft, ArrowRight } from "lucide-react";
import { useEffect, useMemo, useRef, useState } from "react";
import { Link, useLocation } from "wouter";
import { type Fields, findNamed } from "../../../base/index.ts";
import { type Campaign, FOES, type Problem, partyOf, type System } from "../../../engine/index.ts";
import type { Verdict } from "../../../session/index.ts";
import { useDraft } from "../editors/draft.ts";
import { type Step, type StepProps, useRules } from "../editors/editing.ts";
import { SecretFields, Some } from "../editors/fields.tsx";
import { BodyFields, inSheet, SheetForm, shapeOf, usePreview, Workbench } from "../editors/workbench.tsx";
import { useSeat } from "../hosting/seat.ts";
import { within } from "../paths.ts";
import { useCampaign } from "../play/context.ts";
import { useEditing } from "../systems.ts";
import { Page } from "../ui/page.tsx";
import { RuleButton } from "../ui/rule.tsx";

const SHEET = ["casters", 0];

/** In an address, this stands in place of a step's number for the whole sheet at once. */
const WHOLE = "sheet";

interface Props {
  readonly system: System;
  readonly step?: string;
  /** Begins hidden and among the foes, in a draft apart from the party's. */
  readonly asFoe?: boolean;
}

/** One draft, written either step by step or as a whole sheet. Each step has an address, so Back goes back one. */
export function NewCaster({ system, step: asked, asFoe }: Props) {
  const { blank, steps, finish = "Join the party" } = useEditing(system.id);
  const [, navigate] = useLocation();
  const table = useRules();
  const { asking } = useSeat();
  const join = useJoining();
  const fresh = useMemo<Fields>(() => (asFoe ? { ...blank, side: FOES, hidden: true } : blank), [asFoe, blank]);
  const [value = fresh, setDraft] = useDraft(asFoe ? `${system.id} foe` : system.id);
  // A player's draft is kept while the GM may still decline it, and goes once they have joined.
  const [requested, setRequested] = useDraft(`${system.id} requested`);
  useEffect(() => {
    if (!requested || !findNamed(table.everyone, String(requested.name))) return;
    setRequested();
    if (value.name === requested.name) setDraft();
  });
  const [problem, setProblem] = useState<Problem>();
  const sketch = useMemo(
    () => ({ do: "add", casters: [{ name: "The new caster", ...value, system: system.id }] }),
    [value, system],
  );
  const preview = usePreview(sketch, SHEET);

  const index = steps[Number(asked) - 1] ? Number(asked) - 1 : 0;
  const step = asked === WHOLE ? undefined : steps[index];
  const [start, exit] = asFoe
    ? [within.createFoe(system.id), within.encounter]
    : [within.create(system.id), within.create()];
  const address = (to: number | string) => `${start}/${typeof to === "number" ? to + 1 : to}`;
  const stepOf = ({ path }: Problem) => steps.findIndex(({ keys }) => keys.some((key) => key === path[0]));
  const isLast = !step || index === steps.length - 1;

  function onChange(next: Fields) {
    setProblem(undefined);
    setDraft(next);
  }

  function advance() {
    const fault = preview.problem;
    if (fault && stepOf(fault) <= index) setProblem(fault);
    else navigate(address(index + 1));
  }

  async function complete() {
    const decision = await join([{ ...value, system: system.id }]);
    if (decision?.status === "accepted") setDraft();
    if (decision?.status === "requested") setRequested({ name: value.name });
    if (decision?.status !== "invalid") return;
    const fault = inSheet(decision.problem, SHEET);
    setProblem(fault);
    if (step && stepOf(fault) !== index) navigate(address(stepOf(fault) < 0 ? WHOLE : stepOf(fault)));
  }

  const isFoe = value.side === FOES;
  const buttons = (
    <>
      <Link className="button" href={step && index > 0 ? address(index - 1) : exit}>
        <ArrowLeft /> Back
      </Link>
      <button type="button" className="button primary" onClick={isLast ? complete : advance}>
        {isLast ? asking(isFoe ? "Join the foes" : step ? finish : "Join the party") : "Next"}{" "}
        {!isLast && <ArrowRight />}
      </button>
    </>
  );
  const writing = { shape: shapeOf(system), value, onChange };
  return (
    <Page
      title={isFoe ? "An enemy caster" : step || steps.length === 0 ? "A new caster" : "An existing character"}
      eyebrow={system.name}
      system={system.id}
    >
      {step && (
        <ol className="steps" aria-label="Steps">
          {steps.map(({ title }, place) => (
            <li key={title}>
              <Link href={address(place)} aria-current={place === index && "step"}>
                {title}
              </Link>
            </li>
          ))}
        </ol>
      )}
      <Workbench {...{ system, preview, problem, buttons }}>
        {step ? (
          <StepView key={index} {...writing} {...{ step, table }} caster={preview.caster} />
        ) : (
          <SheetForm {...writing} system={system} caster={preview.caster} />
        )}
        {step && isLast && <BodyFields {...writing} system={system} but={steps.flatMap(({ keys }) => keys)} />}
        {step && isLast && <SecretFields {...writing} />}
        <div className="cluster">
          {steps.length > 0 && (
            <Link className="button quiet" href={address(step ? WHOLE : 0)}>
              {step ? "Enter an existing character instead" : "Go step by step instead"}
            </Link>
          )}
          {value !== fresh && (
            <Link className="button quiet" href={exit} onClick={() => setDraft()}>
              Discard this draft
            </Link>
          )}
        </div>
      </Workbench>
    </Page>
  );
}

function StepView({ step, ...props }: StepProps<unknown> & { step: Step }) {
  const heading = useRef<HTMLHeadingElement>(null);
  // Next stays where it is, so the focus has to be brought to what changed.
  useEffect(() => heading.current?.focus(), []);
  return (
    <>
      <div className="spread">
        <div className="step-head">
          <h2 ref={heading} tabIndex={-1}>
            {step.title}
          </h2>
          <p className="prose">{step.lead}</p>
        </div>
        <RuleButton id={step.rule.id} />
      </div>
      {step.Body ? <step.Body {...props} /> : <Some {...props} keys={step.keys} />}
    </>
  );
}

/** Brings casters into the party, and opens the sheet of one who came alone. */
export function useJoining(): (casters: readonly unknown[]) => Promise<Verdict | undefined> {
  const { send } = useCampaign();
  return (casters) => {
    function leadsTo(campaign: Campaign) {
      const newest = partyOf(campaign).at(-1);
      return newest && casters.length === 1 ? within.caster(newest.id) : within.party;
    }
    return send({ do: "add", casters }, { inForm: true, leadsTo });
  };
}
