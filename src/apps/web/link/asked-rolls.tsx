import { Dices } from "lucide-react";
import { useState } from "react";
import type { GivenRoll } from "../../../engine/index.ts";
import type { Answer, AskedRoll } from "../../../session/index.ts";
import { type Shared, useCampaign } from "../play/context.ts";
import { Keypad } from "../play/roll-dialog.tsx";
import { useTask } from "../storage/use-task.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { serverOf } from "./server.ts";

/** A roll that a command on the server waits for. Its keypad opens by itself for the seat that is asked. */
export function AskedRollItem({ asked, shared }: { asked: AskedRoll; shared: Shared }) {
  const { request, seat, count, next } = asked;
  const isOwn = seat === shared.seating.seat.id;
  const [isOpen, setOpen] = useState(isOwn);
  const { run, failure } = useTask();
  const system = useCampaign().party.find(({ id }) => id === next.actor)?.system;

  async function roll(total: GivenRoll) {
    let answer: Answer | undefined;
    await run(async () => {
      answer = await serverOf(shared).rollForRequest(request, { count, total });
    });
    return answer;
  }

  return (
    <li>
      <div className="notice caution">
        <Dices />
        <span>
          <b>{isOwn ? "Your roll" : `Waiting for ${next.caster}’s player`}</b> · {next.label}
        </span>
        <button type="button" className="button" onClick={() => setOpen(true)}>
          {isOwn ? "Roll" : "Roll for them"}
        </button>
      </div>
      {isOpen && (
        <Dialog title={next.label} eyebrow="The table is waiting" system={system} onClose={() => setOpen(false)}>
          <Keypad next={next} onRoll={roll}>
            {failure}
          </Keypad>
        </Dialog>
      )}
    </li>
  );
}
