import { Hammer, Hourglass, Sparkles } from "lucide-react";
import type { Ongoing } from "../../engine/sheet-view.ts";
import { useTable } from "../table/context.ts";
import { Facts } from "../ui/facts.tsx";

const ICONS = { undertaking: Hourglass, project: Hammer, effect: Sparkles };

/** Effects and undertakings, with the time that each has left. */
export function OngoingList({ ongoing }: { ongoing: readonly Ongoing[] }) {
  const { send } = useTable();
  return (
    <ul className="ongoing" aria-label="Ongoing">
      {ongoing.map(({ kind, label, left, stop }) => {
        const Icon = ICONS[kind];
        const verb = kind === "effect" ? "Dismiss" : "Abandon";
        return (
          <li key={JSON.stringify(stop)}>
            <Icon />
            <span>
              <b>{label}</b> <Facts facts={[left]} />
            </span>
            <button type="button" className="button quiet" aria-label={`${verb} ${label}`} onClick={() => send(stop)}>
              {verb}
            </button>
          </li>
        );
      })}
    </ul>
  );
}
