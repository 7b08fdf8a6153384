import { Minus, Plus } from "lucide-react";
import { useMemo, useState } from "react";
import { createAdviser } from "../../../advice/index.ts";
import type { Caster } from "../../../engine/index.ts";
import { chatAdvice, orderText } from "../../../text/index.ts";
import { ChatCopy } from "../copy/chat-copy.tsx";
import { answerClip } from "../copy/clips.ts";
import { useCampaign } from "../play/context.ts";
import { Caveats } from "../ui/caveats.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { RuleButton } from "../ui/rule.tsx";
import "./advice.css";

export function OrderDialog({ caster, spells, onClose }: { caster: Caster; spells: string[]; onClose(): void }) {
  const [wanted, setWanted] = useState<readonly string[]>([]);
  return (
    <Dialog
      title="In what order?"
      eyebrow={caster.name}
      system={caster.system}
      tools={wanted.length > 0 && <CopyOrder caster={caster} wanted={wanted} />}
      onClose={onClose}
      footer={
        <div role="status" aria-label="Order" className="stack">
          {wanted.length > 0 ? <Answer caster={caster} wanted={wanted} /> : "Add the spells, most wanted first."}
        </div>
      }
    >
      <ul className="wanted" data-repeats="">
        {spells.map((spell) => (
          <li key={spell}>
            <span className="option-name">{spell}</span>
            <button
              type="button"
              className="icon-button"
              aria-label={`One ${spell} fewer`}
              disabled={!wanted.includes(spell)}
              onClick={() => setWanted(wanted.toSpliced(wanted.lastIndexOf(spell), 1))}
            >
              <Minus />
            </button>
            <b>{wanted.filter((other) => other === spell).length}</b>
            <button
              type="button"
              className="icon-button"
              aria-label={`One more ${spell}`}
              onClick={() => setWanted([...wanted, spell])}
            >
              <Plus />
            </button>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}

function CopyOrder({ caster, wanted }: { caster: Caster; wanted: readonly string[] }) {
  const { engine, campaign } = useCampaign();
  const clip = () =>
    answerClip(campaign, { caster: caster.id }, (view) => {
      const found = createAdviser(engine, view).order(caster.id, wanted);
      if (found.status === "invalid") return undefined;
      return chatAdvice(`${caster.name}: in what order?`, { inWords: orderText(found), caveats: found.caveats });
    });
  return <ChatCopy name="the order" clip={clip} />;
}

function Answer({ caster, wanted }: { caster: Caster; wanted: readonly string[] }) {
  const { engine, campaign } = useCampaign();
  const found = useMemo(
    () => createAdviser(engine, campaign).order(caster.id, wanted),
    [engine, campaign, caster, wanted],
  );
  if (found.status === "invalid") return <p className="notice bad">{found.problem.message}</p>;
  return (
    <>
      <p className="prose">{orderText(found)}</p>
      {[...new Map(found.leftOut.map(({ spell, reasons }) => [spell, reasons[0]]))].map(([spell, reason]) => (
        <p key={spell} className="notice bad">
          <span>
            <b>{spell}</b> is left out. {reason?.message}
          </span>
          {reason && <RuleButton id={reason.rule} />}
        </p>
      ))}
      <Caveats caveats={found.caveats} />
    </>
  );
}
