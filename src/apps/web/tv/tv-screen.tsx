import "../clock/clock.css";
import "./tv.css";
import { useLiveQuery } from "dexie-react-hooks";
import { WifiOff } from "lucide-react";
import { Link } from "wouter";
import { formatTimeOfDay } from "../../../base/index.ts";
import { type Glance, PARTY } from "../../../engine/index.ts";
import { entryLines, whoseTurn } from "../../../text/index.ts";
import { Sky } from "../clock/sky.tsx";
import { HealthTag, healthMeters } from "../encounter/health.tsx";
import { ranksOf, useFight } from "../encounter/turns.ts";
import { useSeat } from "../hosting/seat.ts";
import { readLog } from "../log/read-log.ts";
import { paths, within } from "../paths.ts";
import { type Shared, useCampaign } from "../play/context.ts";
import { isWorthAGlance, Meters } from "../sheet/meters.tsx";
import { Page } from "../ui/page.tsx";

const LOG_LINES = 4;
const EFFECTS = 3;

const TROUBLES: Readonly<Record<Shared["status"], string | undefined>> = {
  connecting: undefined,
  online: undefined,
  offline: "Offline. This is the table as it last stood.",
  revoked: "This link has ended. Ask the GM for a new one.",
  outdated: "The server runs another version. Reload this page.",
};

/** A GM's device holds the secrets, so it is never the one that the room looks at. */
export function TvScreen() {
  if (!useSeat().isGm) return <Tv />;
  return (
    <Page
      title="The TV needs a seat of its own"
      lead="This one sees your secrets. Invite a spectator, and open that link."
    >
      <Link className="button" href={within.share}>
        To the seats
      </Link>
    </Page>
  );
}

/** The table for the whole room to see: nothing to tap, and nothing to scroll. */
function Tv() {
  const { row, everyone, shared } = useCampaign();
  const { combat, moment } = useFight();
  const party = everyone.filter(({ side }) => side === PARTY);
  const whose = combat && whoseTurn(combat, everyone);
  const trouble = shared && TROUBLES[shared.status];
  return (
    <div className="tv" data-crowd={party.length > 8 ? "throng" : party.length > 6 ? "many" : "few"}>
      <title>{`${row.name} · Spellwright`}</title>
      <div className="tv-head">
        <h1>
          <Link href={`~${paths.shelf}`} title="All campaigns">
            {row.name}
          </Link>
        </h1>
        <div role="status">
          {trouble && (
            <p className="notice bad">
              <WifiOff /> {trouble}
            </p>
          )}
        </div>
        {combat && (
          <p className="tv-round">
            {whose ?? moment} {whose && <small>{moment}</small>}
          </p>
        )}
        {everyone.length > party.length && <Order />}
      </div>
      <div className="tv-party">
        {party.map((caster) => (
          <Portrait key={caster.id} caster={caster} />
        ))}
      </div>
      <Sky />
      <LatestLines />
    </div>
  );
}

/** The foes as they look. Where each takes a turn of their own, the party stand among them in order. */
function Order() {
  const { campaign, everyone } = useCampaign();
  const order = campaign.table.combat?.order;
  const isOneByOne = order !== undefined && !order.sides;
  const shown = ranksOf(everyone, order)
    .flatMap(({ members }) => members)
    .filter(({ side }) => isOneByOne || side !== PARTY);
  return (
    <ol className="tv-order" aria-label={isOneByOne ? "In order" : "The foes"} data-many={shown.length > 10}>
      {shown.map((actor) => (
        <li
          key={actor.id}
          data-foe={actor.side !== PARTY}
          data-health={actor.health}
          aria-current={actor.acting || undefined}
        >
          <b>{actor.name}</b> <HealthTag actor={actor.side === PARTY ? actor : { ...actor, meters: [] }} />
          {actor.side !== PARTY && (
            <small>{[...new Set(actor.ongoing.flatMap(({ under }) => under ?? []))].join(", ")}</small>
          )}
        </li>
      ))}
    </ol>
  );
}

function Portrait({ caster }: { caster: Glance }) {
  const { name, system, condition, acting, meters, ongoing } = caster;
  const health = healthMeters(useCampaign().engine, caster);
  const others = meters.filter((meter) => isWorthAGlance(meter) && !health.includes(meter));
  return (
    <section
      className="card"
      data-system={system}
      data-condition={condition}
      aria-current={acting || undefined}
      aria-label={name}
    >
      <h2>
        {name} <HealthTag actor={caster} />
      </h2>
      <Meters compact meters={health.length > 0 ? health : others} />
      <ul className="tv-ongoing">
        {ongoing.slice(0, EFFECTS).map(({ label, left }, index) => (
          <li key={index}>
            <b>{label}</b> {left}
          </li>
        ))}
        {ongoing.length > EFFECTS && <li>and {ongoing.length - EFFECTS} more</li>}
      </ul>
      {/* Health and effects take the room, so the rest are only numbers. */}
      {health.length > 0 && (
        <div className="tv-numbers">
          <Meters compact meters={others.map((meter) => ({ ...meter, look: "number" }))} />
        </div>
      )}
    </section>
  );
}

function LatestLines() {
  const { id: campaign, entries } = useCampaign().row;
  const page = useLiveQuery(() => readLog({ campaign, entries, limit: LOG_LINES }), [campaign, entries]);
  const told = page?.rows.filter(({ entry }) => !page.undone.has(entry.id)) ?? [];
  return (
    <ol className="tv-log" aria-label="The latest">
      {told.map(({ entry }) => (
        <li key={entry.id}>
          <span>{formatTimeOfDay(entry.clock)}</span>{" "}
          {entryLines(entry)
            .flatMap(({ kind, text }) => (kind === "event" ? text : []))
            .join(" ")}
        </li>
      ))}
    </ol>
  );
}
