import type { ActionInfo } from "../../engine/action-list.ts";
import { useTable } from "../table/context.ts";

/** A button an action. One with nothing to fill in is done at once, since Undo is always at hand. */
export function ActionButtons({ actions, caster }: { actions: readonly ActionInfo[]; caster?: string }) {
  const { send, compose } = useTable();
  return (
    <div className="cluster">
      {actions.map(({ name, label, summary, fields }) => (
        <button
          key={name}
          type="button"
          className="button"
          title={summary}
          onClick={() => (Object.keys(fields).length > 0 ? compose : send)({ do: name, caster })}
        >
          {label}
        </button>
      ))}
    </div>
  );
}
