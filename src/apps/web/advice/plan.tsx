import { FastForward, HeartPulse } from "lucide-react";
import { useMemo, useState } from "react";
import { type Adviser, createAdviser } from "../../../advice/index.ts";
import type { Campaign, Command, Engine } from "../../../engine/index.ts";
import { strengthJson } from "../../../formats/index.ts";
import { chatAdvice, strengthLines, whenText } from "../../../text/index.ts";
import { ChatCopy } from "../copy/chat-copy.tsx";
import { answerClip } from "../copy/clips.ts";
import { useSeat } from "../hosting/seat.ts";
import { useCampaign } from "../play/context.ts";
import { Caveats } from "../ui/caveats.tsx";
import { Dialog } from "../ui/dialog.tsx";
import "./advice.css";

const advisers = new WeakMap<Campaign, Adviser>();

/** The lines of a sheet ask one adviser, and so share their work. */
function adviserOf(engine: Engine, campaign: Campaign): Adviser {
  const adviser = advisers.get(campaign) ?? createAdviser(engine, campaign);
  advisers.set(campaign, adviser);
  return adviser;
}

/** What lifts a command's refusal, as a button that does it. */
export function PlanLine({ command }: { command: Command }) {
  const { engine, campaign, send } = useCampaign();
  const when = useMemo(() => adviserOf(engine, campaign).when(command), [engine, campaign, command]);
  if (when.status === "invalid") return null;
  // In a fight, only a way that lies within it is of any help.
  const { clock, combat } = campaign.table;
  if (combat && (when.status !== "possible" || !when.command)) return null;
  const text = whenText(when, clock, command.do === "cast" ? "cast" : "and you can begin");
  if (when.status !== "possible") {
    const left = when.helps ? when.reasons.map(({ message }) => message) : [];
    return <p className="no-plan">{[text, ...left].join(" ")}</p>;
  }
  return (
    <button type="button" className="plan" onClick={() => when.command && send(when.command)}>
      <FastForward role="img" aria-label="Carry out:" />
      <span>{text}</span>
    </button>
  );
}

/** Tells the GM how long until everybody is at full strength. */
export function FullStrengthButton() {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" className="button" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <HeartPulse /> How long to full strength?
      </button>
      {open && <FullStrengthDialog onClose={() => setOpen(false)} />}
    </>
  );
}

function FullStrengthDialog({ onClose }: { onClose(): void }) {
  const { engine, campaign, send } = useCampaign();
  const { asking } = useSeat();
  const strength = useMemo(() => adviserOf(engine, campaign).fullStrength(), [engine, campaign]);
  const { command } = strength;
  const button = command && (
    <button
      type="button"
      className="button primary wide"
      onClick={() => {
        onClose();
        send(command);
      }}
    >
      <FastForward /> {asking("Carry it out")}
    </button>
  );
  const clip = () =>
    answerClip(campaign, {}, (view) =>
      chatAdvice("Full strength", strengthJson(view, adviserOf(engine, view).fullStrength())),
    );
  const tools = <ChatCopy name="the plan" clip={clip} />;
  return (
    <Dialog title="Full strength" eyebrow="The party" onClose={onClose} footer={button} tools={tools}>
      {strengthLines(strength, campaign.table.clock).map((line) => (
        <p key={line} className="prose">
          {line}
        </p>
      ))}
      <Caveats caveats={strength.caveats} />
    </Dialog>
  );
}
