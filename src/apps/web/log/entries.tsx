import { useLiveQuery } from "dexie-react-hooks";
import { memo, type ReactNode, useState } from "react";
import { dayOf, formatTimeOfDay, isSame, titled } from "../../../base/index.ts";
import { type Command, type Entry, everyoneIn } from "../../../engine/index.ts";
import { CopyEntry, CopyRecap } from "../copy/table-copies.tsx";
import { useSeat } from "../hosting/seat.ts";
import { useCampaign } from "../play/context.ts";
import { RejoinButton } from "../sheet/controls.tsx";
import type { EntryRow } from "../storage/database.ts";
import { EntryLines } from "../ui/caveats.tsx";
import { readLog } from "./read-log.ts";
import "./log.css";

interface Props {
  /** Only what named or changed the caster with this id. */
  readonly caster?: string;
  /** How many to show at first. */
  readonly count: number;
  /** Below the entries, once they are there. */
  readonly children?: ReactNode;
}

/** The end of the log, newest first, and a way further back. */
export function Entries({ caster, count, children }: Props) {
  const { row, campaign } = useCampaign();
  const [limit, setLimit] = useState(count);
  const page = useLiveQuery(
    () => readLog({ campaign: row.id, entries: row.entries, caster, limit }),
    [row.id, row.entries, caster, limit],
  );
  if (!page) return null;
  const everyone = everyoneIn(campaign);
  return (
    <>
      {byDay(page.rows).map(({ day, rows }) => (
        <section key={rows.at(-1)?.position} className="panel">
          <div className="log-day">
            <h2 className="rubric">Day {day}</h2>
            {caster === undefined && <CopyRecap day={day} />}
          </div>
          <ol className="log">
            {rows.map(({ entry, position }) => (
              <LogEntry
                key={entry.id}
                entry={entry}
                position={position}
                system={everyone.find(({ id }) => id === entry.caster)?.system}
                isUndone={page.undone.has(entry.id)}
                isPending={row.shared?.foreseen.includes(entry.id) ?? false}
              />
            ))}
          </ol>
        </section>
      ))}
      {page.hasMore && (
        <button type="button" className="button" onClick={() => setLimit(limit * 2)}>
          Show earlier entries
        </button>
      )}
      {children}
    </>
  );
}

/** Runs of entries on one day. An undo can turn the clock back, so a day may come twice. */
function byDay(rows: readonly EntryRow[]) {
  const runs: { day: number; rows: EntryRow[] }[] = [];
  for (const row of rows) {
    const day = dayOf(row.entry.clock);
    const run = runs.at(-1);
    if (run?.day === day) run.rows.push(row);
    else runs.push({ day, rows: [row] });
  }
  return runs;
}

function ShowButton({ note }: { note: Command }) {
  const { send } = useCampaign();
  const { hasAudience } = useSeat();
  return (
    hasAudience && (
      <button type="button" className="button quiet" onClick={() => send({ ...note, hidden: false })}>
        Show the players
      </button>
    )
  );
}

interface EntryProps {
  readonly entry: Entry;
  readonly position: number;
  readonly system?: string;
  readonly isUndone: boolean;
  readonly isPending: boolean;
}

const LogEntry = memo(
  ({ entry, position, system, isUndone, isPending }: EntryProps) => (
    <li data-system={system} data-undone={isUndone} data-reversal={(entry.undoes ?? entry.redoes) !== undefined}>
      <div>
        <p className="log-time">{formatTimeOfDay(entry.clock)}</p>
        {!isUndone && !isPending && <CopyEntry {...{ entry, position }} />}
      </div>
      <div>
        <p className="log-tags">
          {isPending && <span className="tag pending">Pending</span>}{" "}
          {entry.hidden && <span className="tag">Hidden</span>} {isUndone && <span className="tag">Undone</span>}{" "}
          {entry.outcome && <span className="tag">{titled(entry.outcome)}</span>}
        </p>
        <EntryLines entry={entry} />
        {entry.command.do === "remove" && <RejoinButton id={entry.caster} />}
        {entry.command.do === "note" && entry.hidden && !isUndone && <ShowButton note={entry.command} />}
        {entry.sender && <p className="facts">By {entry.sender}</p>}
      </div>
    </li>
  ),
  // Every reading of the database makes a new object of an entry.
  isSame,
);
