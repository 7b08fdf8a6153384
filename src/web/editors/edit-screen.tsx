import { UserMinus } from "lucide-react";
import { useMemo, useState } from "react";
import { useLocation } from "wouter";
import { sheetOf } from "../../engine/commands/party.ts";
import type { Caster, Problem } from "../../engine/index.ts";
import { type Fields, isFields } from "../../engine/json.ts";
import { merged } from "../../engine/merge.ts";
import { systemById } from "../engine.ts";
import { useSeat } from "../hosting/seat.ts";
import { within } from "../paths.ts";
import { useTable } from "../table/context.ts";
import { Page } from "../ui/page.tsx";
import { useDraft } from "./draft.ts";
import { patchBetween } from "./patch.ts";
import { inSheet, usePreview } from "./preview.tsx";
import { SheetForm, shapeOf } from "./sheet-form.tsx";
import { Workbench } from "./workbench.tsx";

const SHEET = ["sheet"];

/** Changes anything on a caster, as one command that Undo takes back. */
export function EditScreen({ caster }: { caster: Caster }) {
  const { send } = useTable();
  const { asking } = useSeat();
  const [, navigate] = useLocation();
  const [patch, setPatch] = useDraft(caster.id);
  const [problem, setProblem] = useState<Problem>();
  const command = useMemo(() => ({ do: "edit", caster: caster.id, sheet: patch ?? {} }), [caster.id, patch]);
  const preview = usePreview(command, SHEET);
  const system = systemById(caster.system);
  const value = merged(sheetOf(caster), command.sheet);
  if (!system || !isFields(value)) return null;

  function change(next: Fields) {
    const changes = patchBetween(sheetOf(caster), next);
    setProblem(undefined);
    setPatch(Object.keys(changes).length > 0 ? changes : undefined);
  }

  const sheet = within.caster(caster.id);

  function leave() {
    setPatch();
    navigate(sheet);
  }

  async function save() {
    const decision = await send({ ...command, caster: caster.name }, { inForm: true, leadsTo: () => sheet });
    if (decision?.status === "invalid") setProblem(inSheet(decision.problem, SHEET));
    if (decision?.status === "accepted") setPatch();
  }

  async function remove() {
    const decision = await send({ do: "remove", caster: caster.name }, { leadsTo: () => within.party });
    if (decision?.status === "accepted") setPatch();
  }

  const buttons = (
    <>
      <button type="button" className="button" onClick={leave}>
        {patch ? "Discard" : "Back"}
      </button>
      <button type="button" className="button primary" disabled={!patch} onClick={save}>
        {asking("Save")}
      </button>
    </>
  );
  return (
    <Page title={`Edit ${caster.name}`} eyebrow={system.name} system={system.id}>
      <Workbench system={system.id} {...{ preview, problem, buttons }}>
        <SheetForm {...{ system, value }} caster={preview.caster ?? caster} shape={shapeOf(system)} onChange={change} />
        <button type="button" className="button quiet" onClick={remove}>
          <UserMinus /> {asking(`Remove ${caster.name} from the party`)}
        </button>
      </Workbench>
    </Page>
  );
}
