import { NotebookPen, Redo2, ShieldCheck, Undo2 } from "lucide-react";
import { useState } from "react";
import { Link } from "wouter";
import { counted, titled } from "../../../base/index.ts";
import { type Caster, checkLog, everyoneIn } from "../../../engine/index.ts";
import { CopyRecap } from "../copy/table-copies.tsx";
import { useSeat } from "../hosting/seat.ts";
import { within } from "../paths.ts";
import { useCampaign } from "../play/context.ts";
import { entriesBetween } from "../storage/saved-campaign.ts";
import { Page } from "../ui/page.tsx";
import { Entries } from "./entries.tsx";

/** What has happened, newest first: to the whole party, or to the caster with this id. */
export function LogScreen({ id }: { id?: string }) {
  const { campaign, send, compose } = useCampaign();
  const whose = useSeat().isGm ? "the" : "my";
  const everyone = everyoneIn(campaign);
  const caster = everyone.find((other) => other.id === id);
  const filter = (label: string, to?: Caster) => (
    <Link
      key={to?.id ?? ""}
      className="chip"
      href={within.log(to?.id)}
      data-system={to?.system}
      aria-current={to === caster ? "page" : undefined}
    >
      {label}
    </Link>
  );
  const reversal = (name: string, Icon: typeof Undo2) => (
    <button type="button" className="button quiet" onClick={() => send({ do: name, caster: caster?.id })}>
      <Icon /> {titled(name)} {caster ? `${caster.name}’s last` : `${whose} last`}
    </button>
  );
  return (
    <Page
      title="The log"
      eyebrow={caster?.name ?? "The whole party"}
      system={caster?.system}
      tools={
        <button type="button" className="button" onClick={() => compose({ do: "note" })}>
          <NotebookPen /> Write a note
        </button>
      }
    >
      <div className="panel">
        <nav className="filters" aria-label="Whose log">
          {filter("Everyone")}
          {everyone
            .filter((other) => !other.creature || other === caster)
            .map((other) => filter(other.id in campaign.departed ? `${other.name} (removed)` : other.name, other))}
        </nav>
        <div className="cluster">
          {reversal("undo", Undo2)}
          {reversal("redo", Redo2)}
          {!caster && <CopyRecap />}
        </div>
      </div>
      <Entries key={caster?.id} caster={caster?.id} count={40}>
        {!caster && <LogCheck />}
      </Entries>
    </Page>
  );
}

/** Follows the whole log, to see that it leads to the saved sheets. */
function LogCheck() {
  const { row, campaign } = useCampaign();
  const [verdict, setVerdict] = useState<{ entries: number; fault?: string }>();

  async function check() {
    const log = (await entriesBetween(row.id, 1, row.entries)).map(({ entry }) => entry);
    const discrepancy = checkLog(campaign, log);
    const position = log.findIndex(({ id }) => id === discrepancy?.entry) + 1;
    const fault = position > 0 ? `breaks at entry ${position}` : "does not lead to the saved sheets";
    setVerdict({ entries: row.entries, fault: discrepancy && fault });
  }

  return (
    <div className="panel">
      <div>
        <button type="button" className="button quiet" onClick={check}>
          <ShieldCheck /> Check the log
        </button>
      </div>
      <div aria-live="polite">
        {verdict?.entries === row.entries && (
          <p className={verdict.fault ? "notice bad" : "notice"}>
            The log of {counted(row.entries, "entry", "entries")}{" "}
            {verdict.fault ? `${verdict.fault}, so Undo may be refused` : "leads to the saved sheets"}.
          </p>
        )}
      </div>
    </div>
  );
}
