import { EyeOff } from "lucide-react";
import type { SheetOutline } from "../../../engine/index.ts";
import { useSeat } from "../hosting/seat.ts";
import { named } from "../play/actions.ts";
import { ActionButtons, doneTo } from "./controls.tsx";

/** How every sheet ends, a caster's or a creature's: its notes, and what can be done to its owner. */
export function SheetFoot({ sheet, isOwn }: { sheet: SheetOutline; isOwn: boolean }) {
  const { isGm } = useSeat();
  const { name, hidden, notes, gmNotes } = sheet;
  return (
    <>
      {notes && (
        <section className="panel">
          <h2 className="rubric">Notes</h2>
          <p className="prose">{notes}</p>
        </section>
      )}
      {gmNotes && (
        <section className="panel">
          <h2 className="rubric">
            <EyeOff /> The GM’s notes
          </h2>
          <p className="prose">{gmNotes}</p>
        </section>
      )}
      {isOwn && (
        <section className="panel">
          <h2 className="rubric">{isGm ? "For the GM" : "Harm and changes"}</h2>
          <ActionButtons actions={[...doneTo(sheet), ...(isGm && !hidden ? named("hide") : [])]} caster={name} />
        </section>
      )}
    </>
  );
}
