import { type ReactNode, useId } from "react";
import type { Role } from "../../../session/index.ts";
import { CopyButton } from "../copy/copy-button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Scannable, useOrigin } from "./phones.tsx";
import type { Invitation } from "./server.ts";

interface Props extends Invitation {
  readonly campaign: number;
  /** Empty if no other device can reach the server, and absent until that is known. */
  readonly origins?: readonly string[];
  /** Stands in for the QR code while no other device could open it. */
  readonly door: ReactNode;
  onClose(): void;
}

/** A seat's link, in the one moment at which it can be shown. */
export function LinkDialog({ seat, token, campaign, origins, door, onClose }: Props) {
  const { origin = location.origin, choice } = useOrigin(origins);
  const link = `${origin}/#/join/${token}`;
  const done = (
    <button type="button" className="button primary wide" onClick={onClose}>
      Done
    </button>
  );
  return (
    <Dialog title={`${seat.name}’s link`} eyebrow={ROLES[seat.role].label} guarded footer={done} onClose={onClose}>
      {/* A link to localhost would be scanned or copied before the right one took its place. */}
      {!origins && LOOPBACK.test(origin) ? (
        <p role="status">Asking the server for its address…</p>
      ) : (
        <>
          {origins?.length === 0 ? door : <Scannable text={link} label={`QR code of ${seat.name}’s link`} />}
          <Copyable key={link} label="Link" text={link} />
        </>
      )}
      <p className="facts">
        Whoever has it sits in this seat. It is shown only now, but you can replace it with a new one.
      </p>
      {choice}
      <details className="fold">
        <summary>For a bot</summary>
        <div className="stack">
          <Copyable label="Bearer token" text={token} />
          <Copyable key={origin} label="The campaign’s API" text={`${origin}/api/campaigns/${campaign}`} />
        </div>
      </details>
    </Dialog>
  );
}

function Copyable({ label, text }: { label: string; text: string }) {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <div className="row">
        <input id={id} readOnly value={text} onFocus={({ target }) => target.select()} />
        <CopyButton text={text} />
      </div>
    </div>
  );
}

export const ROLES: Readonly<Record<Role, { readonly label: string; readonly hint: string }>> = {
  player: { label: "Player", hint: "Acts for their own casters, and asks you for the rest." },
  spectator: { label: "Spectator", hint: "Only watches, on a screen made for a TV." },
  gm: { label: "GM", hint: "Does all that you do, and sees every secret." },
};

const LOOPBACK = /^https?:\/\/(localhost|[^/]+\.localhost|127(\.\d+){3}|\[::1\])(:\d+)?$/;

/** Where other devices can open the app. A proxy's address is known only to the page that came through it. */
export const originsFor = (addresses: readonly string[]): string[] =>
  [...new Set([...addresses, location.origin])].filter((origin) => !LOOPBACK.test(origin));
