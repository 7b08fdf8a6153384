import { ArrowDownToLine, Bot, Ellipsis, Server, Smartphone, Tv, UserPlus } from "lucide-react";
import { useState } from "react";
import { Link, useLocation } from "wouter";
import { counted, listed, unusedName } from "../../../base/index.ts";
import type { Seat, Seating } from "../../../session/index.ts";
import { CommandsFromAPlayer } from "../link/late.tsx";
import { serverAs, serverOf } from "../link/server.ts";
import { paths, within } from "../paths.ts";
import { type Shared, useCampaign } from "../play/context.ts";
import { useTask } from "../storage/use-task.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Page } from "../ui/page.tsx";
import { keptKey } from "./key-gate.tsx";
import { LinkDialog, originsFor, ROLES } from "./link-dialog.tsx";
import { takeBack } from "./moving.ts";
import { PhonesSwitch, ShutOut } from "./phones.tsx";
import { InviteDialog, SeatDialog } from "./seat-dialogs.tsx";
import { hostingOf, type Invitation, useRefreshed } from "./server.ts";

const GUESTS = [
  { label: "A player", Icon: UserPlus, name: "", role: "player" },
  { label: "A spectator or TV", Icon: Tv, name: "TV", role: "spectator" },
  { label: "Another GM device", Icon: Smartphone, name: "GM", role: "gm" },
  { label: "A bot", Icon: Bot, name: "Bot", role: "player" },
] as const;

/** Which dialog is open. */
interface Open {
  readonly inviting?: Pick<Seat, "name" | "role">;
  readonly seat?: Seat;
  readonly invitation?: Invitation;
}

/** Asked again whenever the link returns, since the server may have been started on another address. */
async function reachOf(token: string | false) {
  if (!token) return undefined;
  const [{ addresses }, key] = await Promise.all([serverAs(token).me(), keptKey()]);
  return { origins: originsFor(addresses), hosting: key ? await hostingOf(key) : undefined };
}

/** Who sits at a shared table, and the ways to seat more. */
export function SeatsScreen({ shared }: { shared: Shared }) {
  const { row, campaign, party } = useCampaign();
  const { token, seating, status } = shared;
  const [open, setOpen] = useState<Open>({});
  const { run, failure } = useTask();
  const { value: { origins, hosting } = {}, error, refresh } = useRefreshed(reachOf, status === "online" && token);
  const door = hosting ? <PhonesSwitch hosting={hosting} onSwitched={refresh} /> : origins?.length === 0 && <ShutOut />;
  const server = serverOf(shared);
  const dialog = { server, onLink: (invitation: Invitation) => setOpen({ invitation }), onClose: () => setOpen({}) };
  const freeName = (name: string) => unusedName(name, seating.roster);
  const inviteFor = (name: string, id: string) =>
    run(() => server.invite({ name: freeName(name), role: "player", casters: [id] }).then(dialog.onLink));
  const unplayed = party.filter(
    ({ id }) =>
      !campaign.actors[id]?.hidden &&
      !campaign.actors[id]?.side &&
      !seating.roster.some(({ casters }) => casters.includes(id)),
  );
  return (
    <Page title="Seats" eyebrow={row.name} lead="Each seat has a link of its own, to scan or to send.">
      {door}
      <section className="panel">
        <h2 className="rubric">At the table</h2>
        <ul className="register" aria-label="Seats">
          {seating.roster.map((seat) => (
            <SeatLine key={seat.id} {...{ seat, shared }} onOpen={() => setOpen({ seat })} />
          ))}
        </ul>
      </section>
      {failure}
      {unplayed.length > 0 && (
        <section className="panel">
          <h2 className="rubric">Invite a player for</h2>
          <div className="cluster">
            {unplayed.map(({ id, name, system }) => (
              <button
                key={id}
                type="button"
                className="button empty-seat"
                data-system={system}
                aria-label={`Invite a player for ${name}`}
                onClick={() => inviteFor(name, id)}
              >
                <UserPlus /> {name}
              </button>
            ))}
          </div>
        </section>
      )}
      <section className="panel">
        <h2 className="rubric">Invite</h2>
        <div className="cluster">
          {GUESTS.map(({ label, Icon, name, role }) => (
            <button
              key={label}
              type="button"
              className="button"
              onClick={() => setOpen({ inviting: { name: freeName(name), role } })}
            >
              <Icon /> {label}
            </button>
          ))}
        </div>
      </section>
      <TakeBack shared={shared} canStop={hosting !== undefined} />
      <CommandsFromAPlayer />
      {open.inviting && <InviteDialog initial={open.inviting} {...dialog} />}
      {open.seat && <SeatDialog seat={open.seat} {...dialog} />}
      {open.invitation && (
        <LinkDialog
          {...open.invitation}
          campaign={seating.campaign.id}
          origins={error ? originsFor([]) : origins}
          door={door}
          onClose={dialog.onClose}
        />
      )}
    </Page>
  );
}

function SeatLine({ seat, shared, onOpen }: { seat: Seating["roster"][number]; shared: Shared; onOpen(): void }) {
  const casters = useCampaign().party.filter(({ id }) => seat.casters.includes(id));
  const isOwn = seat.id === shared.seating.seat.id;
  const isConnected = seat.devices > 0;
  return (
    <li>
      <p>
        <b>{seat.name}</b>{" "}
        <span className="facts">
          {seat.role === "player"
            ? `Plays ${listed(casters.map(({ name }) => name)) || "nobody"}`
            : ROLES[seat.role].label}
          {isOwn && ", on this device"}
        </span>
      </p>
      {/* Offline, this device cannot know. */}
      {shared.status === "online" && (
        <span className="presence" data-tone={isConnected ? "good" : undefined}>
          {seat.devices > 1 ? counted(seat.devices, "device") : isConnected ? "Connected" : "Away"}
        </span>
      )}
      {!isOwn && (
        <button type="button" className="icon-button" aria-label={`Change ${seat.name}’s seat`} onClick={onOpen}>
          <Ellipsis />
        </button>
      )}
    </li>
  );
}

function TakeBack({ shared, canStop }: { shared: Shared; canStop: boolean }) {
  const { row } = useCampaign();
  const [, navigate] = useLocation();
  const [isAsking, setAsking] = useState(false);
  const { run, busy, failure } = useTask();
  const away = shared.seating.roster.filter(({ role, devices }) => role !== "spectator" && devices === 0);
  return (
    <section className="panel">
      <h2 className="rubric">Stop sharing</h2>
      <p className="facts">Between sessions there is no need: stop the server, and the seats will be here next time.</p>
      <div className="cluster">
        {canStop && (
          <Link className="button" href={`~${paths.host}`}>
            <Server /> The GM’s page
          </Link>
        )}
        <button type="button" className="button" onClick={() => setAsking(true)}>
          <ArrowDownToLine /> Take back
        </button>
      </div>
      {isAsking && (
        <Dialog title="Take the campaign back?" eyebrow={row.name} onClose={() => setAsking(false)}>
          <p className="prose">
            Every link stops working, and the campaign is kept in this browser again, with its whole log.
          </p>
          {away.length > 0 && (
            <p className="notice caution">
              Not connected: {listed(away.map(({ name }) => name))}. If they have played offline, their device will
              offer to save those commands for you.
            </p>
          )}
          {failure}
          <button
            type="button"
            className="button primary wide"
            disabled={busy}
            onClick={() =>
              run(() =>
                takeBack(row.id, shared).then((solo) =>
                  navigate(`~${paths.campaign(solo)}${within.party}`, { replace: true }),
                ),
              )
            }
          >
            End the links and take it back
          </button>
        </Dialog>
      )}
    </section>
  );
}
