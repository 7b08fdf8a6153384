import "./import.css";
import { FileUp } from "lucide-react";
import { Suspense, useEffect, useEffectEvent, useState } from "react";
import { useLocation } from "wouter";
import { capitalised } from "../../../base/index.ts";
import { importable } from "../../../formats/index.ts";
import { stamp } from "../../../session/index.ts";
import { games } from "../../../systems/games.ts";
import type { Chosen } from "../jobs/imports.ts";
import { useJob } from "../jobs/use-job.ts";
import { paths } from "../paths.ts";
import { systemById } from "../play/actions.ts";
import { useCampaign } from "../play/context.ts";
import { WithSystems } from "../play/provider.tsx";
import { importBackup } from "../storage/carrying.ts";
import { FileButton, useFileReader } from "../storage/files.tsx";
import { Failure, useTask } from "../storage/use-task.tsx";
import { Page } from "../ui/page.tsx";
import { useDropped } from "./dropping.ts";
import { ListImport } from "./list-import.tsx";
import { Reading, ReadyImport } from "./preview.tsx";

const PROGRAMS = games.flatMap(({ reads = [] }) => reads);

/** @param system whose spells a list is first taken for. */
export function ImportScreen({ system }: { system?: string }) {
  const [chosen, choose] = useState<Chosen>();
  return (
    <Page title="Import" lead="You see what a file holds before anything changes, and one Undo takes it all back.">
      <DropZone name={chosen?.file.name} onFile={(file) => choose({ id: stamp().id, file })} />
      {chosen && <FileImport key={chosen.id} {...{ chosen, system }} />}
    </Page>
  );
}

function FileImport({ chosen, system = "" }: { chosen: Chosen; system?: string }) {
  const { engine, row, campaign } = useCampaign();
  // What kind of file it is does not change with play.
  const [asked] = useState({ chosen, campaign });
  const { output: opened, error, isPending } = useJob("openFile", asked);
  if (!opened) return isPending ? <Reading /> : <Failure error={error} />;
  if (opened.kind === "campaign") return <CampaignImport file={chosen.file} />;
  // Without them, the preview would call a spell new that replaces one of the campaign's.
  if (row.shared?.isPartial)
    return <p className="notice caution">This file can be imported once the campaign’s spells have arrived.</p>;
  if (opened.kind !== "list") return <ReadyImport chosen={chosen} />;
  const { likelySystem, seeksHeader } = opened;
  // A list may be for any game, and the worker has fetched them all to find out which.
  return (
    <Suspense fallback={<Reading />}>
      <WithSystems>
        <ListImport {...{ chosen, seeksHeader }} system={systemById(engine, system)?.id ?? likelySystem} />
      </WithSystems>
    </Suspense>
  );
}

function CampaignImport({ file }: { file: File }) {
  const [, navigate] = useLocation();
  const { run, busy, failure } = useTask();
  // The tilde leads out of the open campaign's addresses.
  const bringIn = () =>
    run(() => importBackup(file).then((id) => navigate(`~${id ? paths.campaign(id) : paths.shelf}`)));
  return (
    <div className="stack">
      <p>This file is a whole campaign. It goes on the shelf beside this one, which stays as it is.</p>
      <button type="button" className="button primary wide" disabled={busy} onClick={bringIn}>
        Import as a new campaign
      </button>
      {failure}
    </div>
  );
}

/** Takes a file that is dropped anywhere on the screen or chosen, and rows that are pasted. */
function DropZone({ name, onFile }: { name?: string; onFile(file: File): void }) {
  const { engine } = useCampaign();
  const { take, dialog } = useFileReader(onFile);
  const [isOver, setOver] = useState(false);
  const [several, setSeveral] = useState(false);
  const [rows, setRows] = useState("");
  const takeRows = (text: string) => text.trim() && onFile(new File([text], "Pasted rows"));

  useDropped(take);
  const onDrag = useEffectEvent((event: DragEvent) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    // Left to itself, the browser would leave the app to show the file.
    event.preventDefault();
    setOver(event.type === "dragover");
    const [file, another] = event.type === "drop" ? event.dataTransfer.files : [];
    setSeveral(another !== undefined);
    if (file) take(file);
  });
  const onPaste = useEffectEvent(({ target, clipboardData }: ClipboardEvent) => {
    const isTyping = target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;
    if (!isTyping) takeRows(clipboardData?.getData("text/plain") ?? "");
  });
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ["dragover", "dragleave", "drop"] as const)
      addEventListener(type, onDrag, { signal: listening.signal });
    document.addEventListener("paste", onPaste, { signal: listening.signal });
    return () => listening.abort();
  }, []);

  return (
    <div className="panel">
      <div className="drop-zone" data-over={isOver || undefined} data-filled={name ? "" : undefined}>
        <p className="prose">{name ?? "Drop a file here"}</p>
        <FileButton className={name ? "button" : "button primary"} onFile={onFile}>
          <FileUp /> {name ? "Choose another" : "Choose a file"}
        </FileButton>
        {!name && <p className="facts">{capitalised(importable(engine, PROGRAMS))}.</p>}
      </div>
      {dialog}
      {several && <p className="notice caution">Files come in one at a time, so only the first is read.</p>}
      <details className="fold">
        <summary>Paste rows from a spreadsheet</summary>
        <form
          className="stack"
          onSubmit={(event) => {
            event.preventDefault();
            takeRows(rows);
          }}
        >
          <textarea
            className="pasted-rows"
            aria-label="Rows"
            required
            value={rows}
            onChange={({ target }) => setRows(target.value)}
          />
          <button type="submit" className="button">
            Preview these rows
          </button>
        </form>
      </details>
    </div>
  );
}
