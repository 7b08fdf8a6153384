import "./link.css";
import { Wifi, WifiOff } from "lucide-react";
import { useState } from "react";
import { type LinkState, useCampaign } from "../play/context.ts";
import { PlainHttp } from "../pwa.tsx";
import { seatText } from "../shelf/seat-text.ts";
import { pendingIn } from "../storage/database.ts";
import { Dialog } from "../ui/dialog.tsx";
import { LinkTrouble, OutgoingItem } from "./outgoing.tsx";

const LABELS: Record<LinkState["status"], string> = {
  connecting: "Connecting",
  online: "Online",
  offline: "Offline",
  revoked: "Table ended",
  outdated: "Out of date",
};

/** Whether the table is in reach, and how much has yet to get there. It opens the outbox. */
export function LinkStatus() {
  const { shared } = useCampaign();
  const [isOpen, setOpen] = useState(false);
  if (!shared) return null;
  const { status, outbox, seating, isPartial } = shared;
  const pending = pendingIn(shared);
  const isWell = status === "online" || status === "connecting";
  return (
    <div className="link-status" data-tone={isWell ? undefined : "pending"}>
      <button type="button" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {isWell ? <Wifi /> : <WifiOff />}
        <span>
          <b role="status">{LABELS[status]}</b> {pending > 0 && <small>{pending} pending</small>}
          {pending === 0 && isPartial && <small>spells to come</small>}
        </span>
      </button>
      {isOpen && (
        <Dialog title={LABELS[status]} eyebrow={seatText(seating.seat)} onClose={() => setOpen(false)}>
          <LinkTrouble />
          {status === "offline" && <p>The server is out of reach. Play on: what you do is sent when it returns.</p>}
          {isPartial && <p>The campaign's own spells are still on their way. Sheets have theirs, so you can play.</p>}
          {outbox.length === 0 && <p className="muted">Nothing is waiting to be sent.</p>}
          <ul className="outbox" aria-label="Outbox">
            {outbox.map((outgoing) => (
              <OutgoingItem key={outgoing.submission.key} outgoing={outgoing} />
            ))}
          </ul>
          <PlainHttp />
        </Dialog>
      )}
    </div>
  );
}
