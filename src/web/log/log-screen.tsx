import "./log.css";
import { useLiveQuery } from "dexie-react-hooks";
import { NotebookPen, Redo2, Undo2 } from "lucide-react";
import { memo, useState } from "react";
import { Link } from "wouter";
import { dayOf, formatTimeOfDay } from "../../engine/clock.ts";
import type { Entry, Glance } from "../../engine/index.ts";
import { titled } from "../../engine/names.ts";
import { within } from "../paths.ts";
import type { EntryRow } from "../storage/database.ts";
import { useTable } from "../table/context.ts";
import { EntryLines } from "../ui/entry-lines.tsx";
import { Page } from "../ui/page.tsx";
import { LogCheck } from "./log-check.tsx";
import { readLog } from "./read-log.ts";

const PAGE = 40;

/** What has happened, newest first: to the whole party, or to the caster with this id. */
export function LogScreen({ id }: { id?: string }) {
  const { party, send, compose } = useTable();
  const caster = party.find((other) => other.id === id);
  const filter = (label: string, to?: Glance) => (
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
    <button type="button" className="button quiet" onClick={() => send({ do: name, caster: caster?.name })}>
      <Icon /> {titled(name)} {caster ? `${caster.name}’s last` : "the last"}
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
          {party.map((other) => filter(other.name, other))}
        </nav>
        <div className="cluster">
          {reversal("undo", Undo2)}
          {reversal("redo", Redo2)}
        </div>
      </div>
      <Entries key={caster?.id} caster={caster?.id} />
      {!caster && <LogCheck />}
    </Page>
  );
}

function Entries({ caster }: { caster?: string }) {
  const { row, party } = useTable();
  const [limit, setLimit] = useState(PAGE);
  const page = useLiveQuery(
    () => readLog({ campaign: row.id, entries: row.entries, caster, limit }),
    [row.id, row.entries, caster, limit],
  );
  if (!page) return null;
  return (
    <>
      {byDay(page.rows).map(({ day, rows }) => (
        <section key={rows.at(-1)?.position} className="panel">
          <h2 className="rubric">Day {day}</h2>
          <ol className="log">
            {rows.map(({ entry }) => (
              <LogEntry
                key={entry.id}
                entry={entry}
                system={party.find(({ id }) => id === entry.caster)?.system}
                isUndone={page.undone.has(entry.id)}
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

interface EntryProps {
  readonly entry: Entry;
  readonly system?: string;
  readonly isUndone: boolean;
}

const LogEntry = memo(
  ({ entry, system, isUndone }: EntryProps) => (
    <li data-system={system} data-undone={isUndone} data-reversal={(entry.undoes ?? entry.redoes) !== undefined}>
      <p className="log-time">{formatTimeOfDay(entry.clock)}</p>
      <div>
        <p className="log-tags">
          {isUndone && <span className="tag">Undone</span>}{" "}
          {entry.outcome && <span className="tag">{titled(entry.outcome)}</span>}
        </p>
        <EntryLines entry={entry} />
        {entry.actor && <p className="facts">By {entry.actor}</p>}
      </div>
    </li>
  ),
  // An entry never changes, though every reading of the database makes a new object of it.
  (was, is) => was.entry.id === is.entry.id && was.isUndone === is.isUndone && was.system === is.system,
);
