/** The counters and buttons that any sheet may have: spending them, and the way to their forms. */
import "./counters.css";
import { Minus, Pencil, Plus } from "lucide-react";
import { Suspense, useState } from "react";
import type { Actor, MeterView, SheetOutline } from "../../../engine/index.ts";
import { useCampaign } from "../play/context.ts";
import { lazily } from "../shell/lazy.ts";
import { Facts } from "../ui/facts.tsx";
import type { Making } from "./counter-dialog.tsx";
import { Drawing, Reading } from "./meters.tsx";

/** The key of the panel that says what restores each counter. */
export const COUNTERS_PANEL = "table.counters";

/** Each counter, with a tap to spend one and a tap to give one back. */
export function Counters({ sheet: { name: caster, meters }, isOwn }: { sheet: SheetOutline; isOwn: boolean }) {
  const { send } = useCampaign();
  const counters = meters.filter(({ counter }) => counter);
  const tap = (action: string, { label }: MeterView) => send({ do: action, caster, counter: label });
  if (counters.length === 0) return null;
  return (
    <ul className="counters" aria-label="Counters">
      {counters.map((meter) => (
        <li key={meter.counter} data-look={meter.look}>
          <div className="counter-name">
            <b>{meter.label}</b>
            <Drawing {...meter} />
          </div>
          <div className="counter-taps" data-repeats="">
            {isOwn && (
              <button
                type="button"
                className="icon-button"
                aria-label={`Spend 1 ${meter.label}`}
                onClick={() => tap("spend-counter", meter)}
              >
                <Minus />
              </button>
            )}
            <span className="meter-reading">
              <Reading {...meter} />
            </span>
            {isOwn && (
              <button
                type="button"
                className="icon-button"
                aria-label={`Give back 1 ${meter.label}`}
                disabled={meter.value === meter.max}
                onClick={() => tap("restore-counter", meter)}
              >
                <Plus />
              </button>
            )}
          </div>
        </li>
      ))}
    </ul>
  );
}

const CounterDialog = lazily(async () => (await import("./counter-dialog.tsx")).CounterDialog);

/** Lists an actor's counters and buttons, to change one or add another. */
export function CounterMaker({ actor, sheet }: { actor: Actor; sheet: SheetOutline }) {
  const [making, setMaking] = useState<Making>();
  const lines = sheet.panels.find(({ key }) => key === COUNTERS_PANEL)?.lines ?? [];
  const entries = [
    ...lines.map(({ label, text = "" }) => ({ kind: "counter" as const, name: label, facts: [text] })),
    ...sheet.options
      .filter(({ command }) => command.do === "press-button")
      .map(({ name, facts }) => ({ kind: "button" as const, name, facts })),
  ];
  return (
    <section className="panel">
      <h2 className="rubric">Counters and buttons</h2>
      {entries.length > 0 && (
        <ul className="own-entries">
          {entries.map(({ kind, name, facts }) => (
            <li key={`${kind} ${name}`}>
              <span>
                <b>{name}</b> <Facts facts={facts} />
              </span>
              <button
                type="button"
                className="icon-button"
                aria-haspopup="dialog"
                aria-label={`Change the ${kind} ${name}`}
                onClick={() => setMaking({ kind, replaces: name })}
              >
                <Pencil />
              </button>
            </li>
          ))}
        </ul>
      )}
      <div className="cluster">
        {(["counter", "button"] as const).map((kind) => (
          <button
            key={kind}
            type="button"
            className="button"
            aria-haspopup="dialog"
            onClick={() => setMaking({ kind })}
          >
            <Plus /> Add a {kind}
          </button>
        ))}
      </div>
      <Suspense>{making && <CounterDialog {...making} actor={actor} onClose={() => setMaking(undefined)} />}</Suspense>
    </section>
  );
}
