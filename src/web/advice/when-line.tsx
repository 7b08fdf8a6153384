import { FastForward } from "lucide-react";
import type { Plan, When } from "../../advice/index.ts";
import type { Invalid } from "../../engine/index.ts";
import { whenText } from "../../text/advice.ts";
import { useTable } from "../table/context.ts";
import "./advice.css";

/** Plays a plan's commands in turn, as far as they are accepted. */
export function useCarryOut(): (plan: Plan) => Promise<void> {
  const { send } = useTable();
  return async ({ steps }) => {
    for (const { command } of steps) if ((await send(command))?.status !== "accepted") return;
  };
}

/** What lifts a refusal, as a button that does it. */
export function WhenLine({ when, verb }: { when?: When | Invalid; verb: string }) {
  const { clock } = useTable().campaign.table;
  const carryOut = useCarryOut();
  if (!when || when.status === "invalid") return null;
  const text = whenText(when, clock, verb);
  if (when.status !== "possible") return <p className="no-plan">{text}</p>;
  return (
    <button type="button" className="plan" onClick={() => carryOut(when)}>
      <FastForward role="img" aria-label="Carry out:" />
      <span>{text}</span>
    </button>
  );
}
