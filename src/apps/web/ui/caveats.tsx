import { TriangleAlert } from "lucide-react";
import { type Caveat, distinctCaveats, type Entry, type Refusal } from "../../../engine/index.ts";
import { caveatText, type EntryLine, entryLines, givesUpText, withoutId } from "../../../text/index.ts";
import { RuleButton } from "./rule.tsx";

/** Says what a result rests on besides the book. */
export const Caveats = ({ caveats }: { caveats: readonly Caveat[] }) =>
  distinctCaveats(caveats).map((caveat) => (
    <p key={caveatText(caveat)} className="caveat">
      <RuleButton id={caveat.id}>
        <span>† {withoutId(caveatText(caveat))}</span>
      </RuleButton>
    </p>
  ));

/** Says what a command would cut short or drop, before it is given. */
export const GivesUp = ({ losses }: { losses: readonly string[] }) =>
  losses.length > 0 && <p className="caveat">{givesUpText(losses)}</p>;

/** All that a command did, in plain sentences. */
export const EntryLines = ({ entry }: { entry: Entry }) => <Lines lines={entryLines(entry)} />;

export function Lines({ lines }: { lines: readonly EntryLine[] }) {
  return lines.map(({ kind, text, at }, index) => (
    <p key={index} className="entry-line" data-kind={kind}>
      {at && <span className="entry-time">{at} </span>}
      {kind === "caveat" ? withoutId(text) : text}
    </p>
  ));
}

/** Where a sheet breaks a rule, which the GM may allow. */
export const Warnings = ({ warnings }: { warnings: readonly Refusal[] }) =>
  warnings.map(({ rule, message }) => (
    <p key={message} className="notice caution">
      <TriangleAlert />
      <span>{message}</span>
      <RuleButton id={rule} />
    </p>
  ));
