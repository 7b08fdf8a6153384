import { X } from "lucide-react";
import { createContext, use } from "react";
import { listed, titled } from "../../../base/index.ts";
import { type Campaign, type Entry, findActor, stringsIn, tableRules, toneOf } from "../../../engine/index.ts";
import { CopyEntry } from "../copy/lazy.tsx";
import { useSeat } from "../hosting/seat.ts";
import { EntryLines, Lines } from "../ui/caveats.tsx";
import { Facts } from "../ui/facts.tsx";
import { Answers } from "./answers.tsx";
import { useCampaign } from "./context.ts";
import { summaryOf } from "./summary.ts";

export const ResultContext = createContext<{ readonly entry?: Entry; dismiss?(): void }>({});

/** What the last command did, once it has been saved, and what this device's casters may do in answer to anyone's. */
export function Result() {
  const { entry, dismiss } = use(ResultContext);
  return (
    <>
      <div role="status" aria-label="Result">
        {entry && <ResultCard key={entry.id} entry={entry} dismissLabel="Dismiss the result" onDismiss={dismiss} />}
      </div>
      <Answers />
    </>
  );
}

/** The foes that a command names whose numbers this device does not have. */
const veiledIn = ({ command }: Entry, { actors }: Campaign): string[] =>
  stringsIn(command).flatMap((text) => {
    const actor = findActor(actors, text);
    return actor?.veiled ? actor.name : [];
  });

/** A device plays a veiled foe on paper, which is not what the server will do. */
const withoutPaper = (entry: Entry): Entry => ({
  ...entry,
  result: undefined,
  events: entry.events.filter(({ rule }) => rule !== tableRules.paperTargets.id),
  offers: [],
});

interface CardProps {
  readonly entry: Entry;
  readonly dismissLabel?: string;
  onDismiss?(): void;
}

/** An entry as a short card: its outcome, a line for each target and its offers, with the workings a tap away. */
export function ResultCard({ entry: given, dismissLabel = "Dismiss", onDismiss }: CardProps) {
  const { engine, campaign, shared, send } = useCampaign();
  const { actsFor } = useSeat();
  const isForeseen = shared?.foreseen.includes(given.id);
  const unsettled = isForeseen ? veiledIn(given, campaign) : [];
  const entry = unsettled.length > 0 ? withoutPaper(given) : given;
  const { lines, targets, hasMore } = summaryOf(entry, campaign);
  const system = campaign.actors[entry.caster ?? ""]?.system;
  const offers = entry.offers.filter(({ answer, command: { caster } }) => {
    const owner = caster === undefined ? undefined : findActor(campaign.actors, caster);
    return !answer && (!owner || actsFor(owner.id));
  });
  return (
    <div
      className="result"
      data-system={system}
      data-tone={entry.outcome && toneOf(engine.systems, system, entry.outcome)}
    >
      <button type="button" className="icon-button" aria-label={dismissLabel} onClick={onDismiss}>
        <X />
      </button>
      {unsettled.length === 0 && <CopyEntry entry={entry} />}
      {entry.outcome && (
        <p className="outcome">
          {titled(entry.outcome)}
          {entry.result !== undefined && <span> ({entry.result})</span>}
        </p>
      )}
      {targets.length > 0 && (
        <ul className="struck" aria-label="Targets">
          {targets.map(({ name, facts }) => (
            <li key={name}>
              <b>{name}</b> <Facts facts={facts} />
            </li>
          ))}
        </ul>
      )}
      <Lines lines={lines} />
      {(unsettled.length > 0 || (isForeseen && shared?.status !== "online")) && (
        <p className="entry-line" data-kind="caveat">
          Pending until the server has it{unsettled.length > 0 && `, and says what it does to ${listed(unsettled)}`}.
        </p>
      )}
      {offers.map(({ text, command }) => (
        <button key={text} type="button" className="button" onClick={() => send(command)}>
          {text}
        </button>
      ))}
      {hasMore && (
        <details className="fold">
          <summary>Rolls and workings</summary>
          <EntryLines entry={entry} />
        </details>
      )}
    </div>
  );
}
