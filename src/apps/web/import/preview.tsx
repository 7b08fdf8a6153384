import { type ReactNode, useMemo, useState } from "react";
import { capitalised, findNamed, listed } from "../../../base/index.ts";
import { type Campaign, partyOf } from "../../../engine/index.ts";
import {
  type Accounted,
  byFate,
  notesText,
  type Preview,
  remarkedFirst,
  tallyText,
  updatable,
} from "../../../formats/index.ts";
import type { Chosen } from "../jobs/imports.ts";
import { useJob } from "../jobs/use-job.ts";
import { within } from "../paths.ts";
import { useCampaign } from "../play/context.ts";
import { Failure } from "../storage/use-task.tsx";

const FIRST_ROWS = 10;

export const Reading = () => <p role="status">Reading…</p>;

/** A file that says for itself what it holds. */
export function ReadyImport({ chosen }: { chosen: Chosen }) {
  const { campaign } = useCampaign();
  const [updating, setUpdating] = useState("");
  const update = updating !== "";
  const asked = useMemo(() => ({ chosen, campaign, choices: { update } }), [chosen, campaign, update]);
  const { output: preview, error, isPending } = useJob("previewFile", asked);
  if (!preview) return isPending ? <Reading /> : <Failure error={error} />;
  const namesakes = updating || listed(updatable(preview));
  return (
    <PreviewOf {...{ preview, isPending }}>
      {namesakes && (
        <label className="tick">
          <input type="checkbox" checked={update} onChange={() => setUpdating(update ? "" : namesakes)} />
          Update {namesakes} from this file, keeping what play changed
        </label>
      )}
    </PreviewOf>
  );
}

interface Props {
  readonly preview: Preview;
  /** Something has been corrected since, so this preview must not be imported. */
  readonly isPending: boolean;
  /** What can be corrected, which stands between the verdict and the rows. */
  readonly children?: ReactNode;
}

export function PreviewOf({ preview, isPending, children }: Props) {
  const { send } = useCampaign();
  const { kind, notices, command } = preview;
  const fates = useMemo(() => byFate(preview), [preview]);
  function leadsTo(next: Campaign) {
    if (command?.do === "store-system") return preview.items[0]?.fate === "new" ? within.create() : within.party;
    if (command?.do === "house-rules") return within.houseRules();
    if (typeof command?.system === "string") return within.spells(command.system);
    const caster = findNamed(partyOf(next), String(command?.caster ?? "")) ?? partyOf(next).at(-1);
    return within.caster(caster?.id ?? "");
  }
  return (
    <>
      <section className="panel">
        <h2 className="rubric">{kind}</h2>
        <div className="spread">
          <p className="prose" role="status" aria-label="Preview">
            {isPending ? "Reading…" : tallyText(preview)}
          </p>
          <button
            type="button"
            className="button primary"
            disabled={!command || isPending}
            onClick={() => command && send(command, { leadsTo })}
          >
            Import
          </button>
        </div>
        {notices.map((notice) => (
          <p key={notice} className="notice caution">
            {notice}
          </p>
        ))}
      </section>
      {children}
      {fates.map(({ fate, words, items }) => (
        <details key={fate} className="fold" open={fate !== "same"}>
          <summary>
            {capitalised(words)}: {items.length}
          </summary>
          <Rows items={items} />
        </details>
      ))}
    </>
  );
}

function Rows({ items }: { items: readonly Accounted[] }) {
  const [count, setCount] = useState(FIRST_ROWS);
  const ordered = useMemo(() => remarkedFirst(items), [items]);
  return (
    <>
      <ul className="import-rows">
        {ordered.slice(0, count).map((item, index) => (
          <li key={index}>
            <b>{item.name || "No name"}</b>
            <span className="facts">{item.place.replace(` › ${item.name}`, "")}</span>
            {item.notes.length > 0 && <p className="facts">{notesText(item)}</p>}
          </li>
        ))}
      </ul>
      {count < items.length && (
        <button type="button" className="button quiet" onClick={() => setCount(count * 4)}>
          Show more of the other {items.length - count}
        </button>
      )}
    </>
  );
}
