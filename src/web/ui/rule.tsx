import { BookOpen } from "lucide-react";
import { type ReactNode, use, useState } from "react";
import { Link } from "wouter";
import { titled } from "../../engine/names.ts";
import type { Rule } from "../../engine/rule.ts";
import { around, chaptersOf, isEmpty, passagesOf } from "../../text/reference.ts";
import { engine } from "../engine.ts";
import { within } from "../paths.ts";
import { Dialog } from "./dialog.tsx";
import { SurroundingsContext } from "./surroundings.ts";

export const chapters = chaptersOf(engine.systems);

/** "skillset.cast-limit" as "Cast Limit" */
export const ruleTitle = (id: string): string => titled(id.slice(id.indexOf(".") + 1));

/** Text in which `backticks` mark a command or a field. */
export const Marked = ({ text }: { text: string }) =>
  text.split("`").map((part, index) => (index % 2 === 1 ? <code key={index}>{part}</code> : part));

/** A rule's sentences, each tagged with where it comes from. */
export const Passages = ({ rule }: { rule: Rule }) =>
  passagesOf(rule).map(({ origin, text }) => (
    <p key={text} className="prose">
      <span className="tag" data-origin={origin}>
        {origin}
      </span>{" "}
      <Marked text={text} />
    </p>
  ));

/** Shows a rule, or the rule behind a ruling or a table, without leaving the screen. */
export function RuleButton({ id, children }: { id: string; children?: ReactNode }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        className={children ? "line-button" : "icon-button"}
        aria-label={children ? undefined : `Rule: ${ruleTitle(id)}`}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        {children}
        <BookOpen />
      </button>
      {open && <RuleDialog id={id} onClose={() => setOpen(false)} />}
    </>
  );
}

function RuleDialog({ id, onClose }: { id: string; onClose(): void }) {
  const { guarded } = use(SurroundingsContext);
  const chapter = chapters.map((whole) => around(whole, id)).find((part) => !isEmpty(part));
  return (
    <Dialog title={ruleTitle(id)} eyebrow={chapter?.name} system={chapter?.id} onClose={onClose}>
      {chapter?.rules.map((rule) => (
        <Passages key={rule.id} rule={rule} />
      ))}
      {!guarded && (
        <Link className="button quiet" href={within.rules(id)} onClick={onClose}>
          <BookOpen /> {id} in the reference
        </Link>
      )}
    </Dialog>
  );
}
