import "../hosting/hosting.css";
import { Pause, Play, Send, Trash2, Webhook } from "lucide-react";
import { useState } from "react";
import { missedText, type WebhookStatus } from "../../../webhook/index.ts";
import { Labelled } from "../form/frame.tsx";
import { useCampaign } from "../play/context.ts";
import { isFromDisk } from "../pwa.tsx";
import { Failure, useTask } from "../storage/use-task.tsx";
import { Caution } from "../ui/caution.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Page } from "../ui/page.tsx";
import { useWebhook } from "./use-webhook.ts";

type Change = ReturnType<typeof useWebhook>["change"];

const KEPT_HERE = isFromDisk
  ? "This tab keeps the address until it is closed or reloaded, so that no other file on this computer can read it."
  : "This browser keeps the address.";

/** Where the GM pastes a webhook's address, and sees how posting fares. The address is never shown. */
export function WebhookScreen() {
  const { row, shared } = useCampaign();
  const { status, error, change } = useWebhook(3000);
  return (
    <Page title="Post to Discord" eyebrow={row.name} lead="Results appear in a channel as they are played.">
      {error !== undefined && <Failure error={error} />}
      {status === undefined && shared && <p className="muted">Waiting for the table’s server…</p>}
      {status && <Standing status={status} change={change} />}
      {(status === null || status?.state === "stopped") && <AddressForm change={change} />}
      <section className="panel">
        <h2 className="rubric">What is posted</h2>
        <p>
          Only what a spectator sees: no hidden caster, foe’s numbers, secret roll or GM’s note. Changes to sheets and
          house rules are left out, and so is all that was played before.
        </p>
        <p className="facts">
          {shared ? "The server keeps the address and does the posting." : KEPT_HERE} It is never shown again, and is in
          no export.
        </p>
      </section>
    </Page>
  );
}

const timeOf = (at: string) => new Date(at).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "medium" });

function Standing({ status, change }: { status: WebhookStatus; change: Change }) {
  const { name = "The webhook", state, text, postedAt, missed } = status;
  const { run, busy, failure } = useTask();
  const [isRemoving, setRemoving] = useState(false);
  const doing = (work: Parameters<Change>[0]) => () => run(() => change(work));
  const isPaused = state === "paused";
  return (
    <section className="panel">
      <h2 className="rubric">{name}</h2>
      <div role="status" className="stack">
        {state === "stopped" || state === "waiting" ? <Caution>{text}</Caution> : <p>{text}</p>}
        {missed > 0 && <Caution>{missedText(missed)}</Caution>}
        {postedAt && <p className="facts">Last posted {timeOf(postedAt)}</p>}
      </div>
      {failure}
      <div className="cluster">
        {state !== "stopped" && (
          <>
            <button type="button" className="button" disabled={busy} onClick={doing((webhook) => webhook.test())}>
              <Send /> Post a test
            </button>
            <button type="button" className="button" disabled={busy} onClick={doing((it) => it.pause(!isPaused))}>
              {isPaused ? <Play /> : <Pause />} {isPaused ? "Resume" : "Pause"}
            </button>
          </>
        )}
        <button type="button" className="button" disabled={busy} onClick={() => setRemoving(true)}>
          <Trash2 /> Remove
        </button>
      </div>
      {isRemoving && (
        <Dialog
          title="Stop posting?"
          onClose={() => setRemoving(false)}
          footer={
            <button
              type="button"
              className="button primary wide"
              onClick={() => doing((webhook) => webhook.remove())().then(() => setRemoving(false))}
            >
              Forget the address
            </button>
          }
        >
          <p>To post again, you will have to copy the address from Discord. What has been posted stays there.</p>
        </Dialog>
      )}
    </section>
  );
}

function AddressForm({ change }: { change: Change }) {
  const [pasted, setPasted] = useState("");
  const { run, busy, failure } = useTask();
  return (
    <form
      className="panel"
      onSubmit={(event) => {
        event.preventDefault();
        run(() => change((webhook) => webhook.set(pasted)));
      }}
    >
      <ol className="instructions">
        <li>In Discord, open the channel’s settings, then Integrations, then Webhooks.</li>
        <li>Choose New Webhook, open it, and choose Copy Webhook URL.</li>
        <li>Paste it here.</li>
      </ol>
      <Labelled label="The webhook’s address" hint="Keep it to yourself. Whoever has it can post to the channel.">
        {(wiring) => (
          <input
            {...wiring}
            required
            inputMode="url"
            autoComplete="off"
            autoCapitalize="none"
            spellCheck={false}
            value={pasted}
            onChange={({ target }) => setPasted(target.value)}
          />
        )}
      </Labelled>
      {failure}
      <button type="submit" className="button primary" disabled={busy}>
        <Webhook /> Post results there
      </button>
    </form>
  );
}
