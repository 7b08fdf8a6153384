import "./party.css";
import { UserPlus } from "lucide-react";
import { Link } from "wouter";
import { Timekeeper } from "../clock/timekeeper.tsx";
import { Entries } from "../log/entries.tsx";
import { within } from "../paths.ts";
import { useHasClockPane } from "../shell/panes.ts";
import { Reminders } from "../storage/reminders.tsx";
import { useTable } from "../table/context.ts";
import { Page } from "../ui/page.tsx";
import { BehindTheScreen } from "./behind-the-screen.tsx";
import { CasterCard } from "./caster-card.tsx";

/** The GM's screen. */
export function PartyScreen() {
  const { row, party } = useTable();
  const hasClockPane = useHasClockPane();
  const casters = (
    <div className="party">
      {party.map((caster) => (
        <CasterCard key={caster.id} caster={caster} />
      ))}
      <Link className="party-seat" href={within.create()}>
        <UserPlus /> Add a caster
      </Link>
      <BehindTheScreen />
    </div>
  );
  return (
    <Page
      title={row.name}
      eyebrow="The GM’s screen"
      lead={party.length === 0 ? "Nobody is at the table yet." : undefined}
    >
      <Reminders />
      {hasClockPane ? (
        <>
          {casters}
          <Entries count={5} />
        </>
      ) : (
        <Timekeeper>{casters}</Timekeeper>
      )}
    </Page>
  );
}
