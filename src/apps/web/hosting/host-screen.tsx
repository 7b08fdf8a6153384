import "./hosting.css";
import { useLiveQuery } from "dexie-react-hooks";
import { BookPlus, Library } from "lucide-react";
import { useState } from "react";
import { Link, useLocation } from "wouter";
import { paths, within } from "../paths.ts";
import { readShelf } from "../storage/shelf.ts";
import { Failure, useTask } from "../storage/use-task.tsx";
import { Page } from "../ui/page.tsx";
import { KeyGate, keepKey } from "./key-gate.tsx";
import { openAsGm, share } from "./moving.ts";
import { type Hosted, hostingOf, keyFor, useFetched, useRefreshed } from "./server.ts";
import { Phones, Stop, Stopped } from "./server-controls.tsx";

/** Keeps the key of the link that the server printed, and takes it out of the address bar and the history. */
async function putAway(key: string | undefined): Promise<void> {
  if (key === undefined) return;
  await keepKey(key);
  location.replace(`#${paths.host}`);
}

/** The same for the link that `serve --open` opens. */
const redeem = async (ticket: string | undefined) => putAway(ticket && (await keyFor(ticket)));

/** For whoever holds the server's key: its door, its campaigns, and those of this browser that could join them. */
export function HostScreen({ linkKey, ticket }: { linkKey?: string; ticket?: string }) {
  const [kept, redeemed] = [useFetched(putAway, linkKey), useFetched(redeem, ticket)];
  const error = kept.error ?? redeemed.error;
  const isArriving = (linkKey ?? ticket) !== undefined && error === undefined;
  const [isStopped, setStopped] = useState(false);
  // A new link in this tab means that the server has been started again.
  if (isStopped && isArriving) setStopped(false);
  if (isStopped) {
    return (
      <main className="host">
        <Stopped />
      </main>
    );
  }
  return (
    <main className="host">
      <Link className="button quiet" href={paths.shelf}>
        <Library /> All campaigns
      </Link>
      <Page title="Host a table" eyebrow="For the GM" lead="One campaign on everybody’s phone, kept by this server.">
        {error !== undefined && <Failure error={error} />}
        {!isArriving && (
          <KeyGate>
            {({ key, campaigns }) => <Admitted serverKey={key} hosted={campaigns} onStopped={() => setStopped(true)} />}
          </KeyGate>
        )}
      </Page>
    </main>
  );
}

interface Props {
  readonly serverKey: string;
  readonly hosted: readonly Hosted[];
}

function Admitted({ onStopped, ...props }: Props & { onStopped(): void }) {
  const { value: hosting, refresh } = useRefreshed(hostingOf, props.serverKey);
  return (
    <>
      {hosting && <Phones hosting={hosting} onSwitched={refresh} />}
      <Campaigns {...props} />
      {hosting && <Stop {...{ hosting, onStopped }} />}
    </>
  );
}

function Campaigns({ serverKey, hosted }: Props) {
  const [, navigate] = useLocation();
  const { run, busy, failure } = useTask();
  const solo = useLiveQuery(readShelf, [], []).filter(({ row, campaign }) => campaign && !row.binnedAt && !row.shared);
  const enter = (seated: () => Promise<string>, screen: string) =>
    run(async () => navigate(paths.campaign(await seated()) + screen));
  const live = hosted.filter(({ takenBack }) => !takenBack);
  const stale = hosted.filter(({ takenBack }) => takenBack);
  const register = (campaigns: readonly Hosted[]) => (
    <ul className="register">
      {campaigns.map(({ id, name, shared }) => (
        <li key={id}>
          <p>
            <b>{name}</b> <span className="facts">{shared ? "Shared" : "Nobody has a seat"}</span>
          </p>
          <button
            type="button"
            className="button"
            aria-label={`Open as GM: ${name}`}
            disabled={busy}
            onClick={() => enter(() => openAsGm(serverKey, id), shared ? within.party : within.share)}
          >
            Open as GM
          </button>
        </li>
      ))}
    </ul>
  );
  return (
    <>
      {failure}
      <section className="panel">
        <h2 className="rubric">On the server</h2>
        {live.length === 0 && <p className="muted">Nothing yet.</p>}
        {register(live)}
        {stale.length > 0 && (
          <details className="fold">
            <summary>If you have lost a campaign that you took back</summary>
            <p className="facts">These copies lack whatever was played after that.</p>
            {register(stale)}
          </details>
        )}
      </section>
      <section className="panel">
        <h2 className="rubric">In this browser</h2>
        <ul className="register">
          {solo.map(({ row: { id, name } }) => (
            <li key={id}>
              <p>
                <b>{name}</b> <span className="facts">On this device alone</span>
              </p>
              <button
                type="button"
                className="button"
                aria-label={`Share ${name}`}
                disabled={busy}
                onClick={() => enter(() => share(serverKey, id), within.share)}
              >
                Share
              </button>
            </li>
          ))}
        </ul>
        {solo.length + live.length === 0 && (
          <Link className="button primary" href={paths.shelf}>
            <BookPlus /> Start or import a campaign
          </Link>
        )}
        <p className="facts">
          A browser keeps campaigns by address, and these are the ones under <b>{location.host}</b>. To share one from
          another address, export it there and import it under <Link href={paths.shelf}>All campaigns</Link>, where you
          can also start a new one.
        </p>
      </section>
    </>
  );
}
