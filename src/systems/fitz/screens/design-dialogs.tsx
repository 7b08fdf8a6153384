import { Feather } from "lucide-react";
import { useState } from "react";
import * as z from "zod";
import {
  EntryDialog,
  type FeatureProps,
  type OwnFormProps,
  PanelView,
  type ReportProps,
  useCampaign,
  WrittenFor,
} from "../../../apps/web/index.ts";
import { type Fields, field, isFields, without } from "../../../base/index.ts";
import type { Command, Problem } from "../../../engine/index.ts";
import { spellSchema } from "../build/design.ts";
import { item, reserve, spell } from "./editing.tsx";
import { buildIn } from "./spell-builder.tsx";

/** Sends a design. A refusal that the GM does not overrule leaves it open to be mended. */
function useSending() {
  const { send } = useCampaign();
  return async (command: Command): Promise<Problem | undefined> => {
    const decision = await send(command, { inForm: true });
    if (decision?.status === "accepted" || decision?.status === "requested") return undefined;
    if (decision?.status === "invalid") return decision.problem;
    return { path: [], message: "Nothing has been put on the sheet yet." };
  };
}

export function DesignSpell({ caster }: FeatureProps) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" className="button" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <Feather /> Design a spell
      </button>
      {open && <SpellDialog caster={caster} onClose={() => setOpen(false)} />}
    </>
  );
}

/** The builder, for a spell that a caster will seek. Without a caster it goes into the campaign's spellbook. */
function SpellDialog({ caster, initial, onClose }: Partial<FeatureProps> & { initial?: Fields; onClose(): void }) {
  const send = useSending();
  const finish = (design: unknown) =>
    send(
      caster
        ? { do: "seek", caster: caster.name, spell: design }
        : { do: "add-spells", system: "fitz", spells: [design] },
    );
  return (
    <WrittenFor value={caster}>
      <EntryDialog
        system="fitz"
        kind={spell}
        schema={spellSchema}
        verb={caster ? "Seek this spell" : "Add to the spellbook"}
        onDone={finish}
        {...{ initial, onClose }}
      />
    </WrittenFor>
  );
}

/** The table of Best builds, where a row opens in the builder. */
export function BuildsReport({ panel, data, caster }: ReportProps) {
  const [build, setBuild] = useState<Fields>();
  return (
    <>
      <PanelView panel={panel} onRow={(row) => setBuild({ ...spellSchema.parse(data.spell), ...buildIn(data, row) })} />
      {build && <SpellDialog caster={caster} initial={build} onClose={() => setBuild(undefined)} />}
    </>
  );
}

/** The builder, with the terms on which an action gains or makes what is built. */
export function GearDialog({ action, caster, onClose }: OwnFormProps) {
  const send = useSending();
  const named = "reserve" in action.fields ? "reserve" : "item";
  // A design has a price before the GM has said how long the work takes. The action still asks for that.
  const { takes } = action.fields;
  const fields = { name: field.name, ...without(action.fields, named), ...(takes && { takes: z.optional(takes) }) };
  function finish(entry: unknown) {
    const { name, ...design } = isFields(entry) ? entry : {};
    return send({ do: action.name, caster: caster.name, [named]: name, ...design });
  }
  return (
    <EntryDialog
      system={caster.system}
      kind={named === "item" ? item : reserve}
      schema={z.strictObject(fields)}
      verb={action.label}
      onDone={finish}
      onClose={onClose}
    />
  );
}
