import { Power } from "lucide-react";
import { useState } from "react";
import { serverAs } from "../link/server.ts";
import { useTask } from "../storage/use-task.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Page } from "../ui/page.tsx";
import { PhonesSwitch, Scannable, useOrigin } from "./phones.tsx";
import type { Hosting } from "./server.ts";

export function Phones({ hosting, onSwitched }: { hosting: Hosting; onSwitched(): void }) {
  const { origin, choice } = useOrigin(hosting.addresses);
  return (
    <section className="panel">
      <h2 className="rubric">Phones</h2>
      <PhonesSwitch {...{ hosting, onSwitched }} />
      {origin && (
        <>
          <Scannable text={`${origin}/`} label="QR code of the server’s address" />
          <p className="server-address">{origin}</p>
          {choice}
          <p className="facts">
            Scan this to see that a phone can connect. If this computer’s firewall asks, allow it. Each player then
            joins by a code of their own, which you get when you share a campaign.
          </p>
        </>
      )}
    </section>
  );
}

export function Stop({ hosting, onStopped }: { hosting: Hosting; onStopped(): void }) {
  const [isAsking, setAsking] = useState(false);
  const { run, busy, failure } = useTask();
  return (
    <section className="panel">
      <h2 className="rubric">After the game</h2>
      <p className="facts">The server goes on running when you close this page.</p>
      <div>
        <button type="button" className="button" onClick={() => setAsking(true)}>
          <Power /> Stop the server
        </button>
      </div>
      {isAsking && (
        <Dialog title="Stop the server?" onClose={() => setAsking(false)}>
          <p className="prose">Every device goes offline until you start it again. Campaigns and seats are kept.</p>
          {failure}
          <button
            type="button"
            className="button primary wide"
            disabled={busy}
            onClick={() => run(() => serverAs(hosting.key).stopServer().then(onStopped))}
          >
            Stop it
          </button>
        </Dialog>
      )}
    </section>
  );
}

export const Stopped = () => (
  <Page title="The server has stopped" eyebrow="For the GM" lead="Campaigns and seats are kept for next time.">
    <p className="prose" role="status">
      To start it again, double-click Spellwright, or run <code>spellwright serve</code>. You can close this page.
    </p>
  </Page>
);
