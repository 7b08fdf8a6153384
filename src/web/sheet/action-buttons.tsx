import type { ActionInfo } from "../../engine/action-list.ts";
import type { Glance } from "../../engine/index.ts";
import { actions } from "../engine.ts";
import { useSeat } from "../hosting/seat.ts";
import { useTable } from "../table/context.ts";

/** Whichever of the two would change anything. */
export const hideOrReveal = ({ hidden }: Glance): ActionInfo[] =>
  actions.filter(({ name, system }) => !system && name === (hidden ? "reveal" : "hide"));

/** A button an action. One with nothing to fill in is done at once, since Undo is always at hand. */
export function ActionButtons({ actions, caster }: { actions: readonly ActionInfo[]; caster?: string }) {
  const { send, compose } = useTable();
  const { asking } = useSeat();
  return (
    <div className="cluster">
      {actions.map(({ name, label, summary, fields, gm }) => (
        <button
          key={name}
          type="button"
          className="button"
          title={summary}
          onClick={() => (Object.keys(fields).length > 0 ? compose : send)({ do: name, caster })}
        >
          {gm ? asking(label) : label}
        </button>
      ))}
    </div>
  );
}
