/** A comparison as it is played, and what it finds. */
import { Download } from "lucide-react";
import { startTransition, useEffect, useState } from "react";
import { type Batch, type Comparison, type Findings, findingsOf, runComparison } from "../../../advice/index.ts";
import { findingsCsv, findingsHtml } from "../../../formats/index.ts";
import { chatReport, findingsPanels, methodText } from "../../../text/index.ts";
import { ChatCopy } from "../copy/chat-copy.tsx";
import { findingsClip } from "../copy/clips.ts";
import { Thread } from "../jobs/thread.ts";
import { useCampaign } from "../play/context.ts";
import { download } from "../storage/files.tsx";
import { Failure } from "../storage/use-task.tsx";
import { registry } from "../systems.ts";
import { Caveats } from "../ui/caveats.tsx";
import { PanelView } from "../ui/panel.tsx";
import "./advice.css";

export const A_DAY_ON_THE_ROAD = [
  { at: "10:00", do: "fight", castings: 3 },
  { at: "15:00", do: "scene", castings: 1 },
  { at: "22:00", do: "sleep" },
];

/** One core is left to the page. */
const workerCount = () => Math.min(4, Math.max(1, navigator.hardwareConcurrency - 1));

const runnerOn = (thread: Thread) => (batch: Batch) => thread.run("playBatch", batch);

interface Simulation {
  /** From 0 to 1. */
  readonly share: number;
  readonly findings?: Findings;
  readonly error?: unknown;
}

/** Runs a comparison on workers for as long as the component that asks is on the screen. */
function useSimulation(comparison: Comparison): Simulation {
  const [simulation, setSimulation] = useState<Simulation>({ share: 0 });
  useEffect(() => {
    const threads = Array.from({ length: workerCount() }, () => new Thread());
    const stop = () => {
      for (const thread of threads) thread.stop();
    };
    setSimulation({ share: 0 });
    runComparison(comparison, threads.map(runnerOn), { onProgress: (share) => setSimulation({ share }) })
      .then(async (tallies) => findingsOf(await registry.engineFor(comparison), comparison, tallies))
      .then((findings) => startTransition(() => setSimulation({ share: 1, findings })))
      .catch((error) => setSimulation({ share: 0, error }))
      .finally(stop);
    return stop;
  }, [comparison]);
  return simulation;
}

/** A comparison's progress, and then what it found. */
export function Simulated({ comparison, onCancel }: { comparison: Comparison; onCancel(): void }) {
  const { share, findings, error } = useSimulation(comparison);
  if (error) return <Failure error={error} />;
  if (findings) return <FindingsView {...{ comparison, findings }} />;
  return (
    <div className="spread">
      <progress className="simulating" aria-label="Trials played" value={share} />
      <button type="button" className="button" onClick={onCancel}>
        Cancel
      </button>
    </div>
  );
}

const scrollTo = (element: HTMLElement | null) => element?.scrollIntoView();

function FindingsView({ comparison, findings }: { comparison: Comparison; findings: Findings }) {
  const { campaign } = useCampaign();
  const save = (text: string, ending: string) => download(new File([text], `${findings.name}.${ending}`));
  const [summary, ...resources] = findingsPanels(findings);
  function clip() {
    const method = { title: "Method", lines: [{ label: "", text: methodText(findings) }] };
    const text = chatReport(findings.name, [...findingsPanels(findings), method], findings.caveats);
    return findingsClip(
      campaign,
      comparison.contenders.map(({ id }) => id),
      text,
    );
  }
  return (
    <section ref={scrollTo} aria-label="Findings" className="findings">
      <h2>{findings.name}</h2>
      <p className="prose">{methodText(findings)}</p>
      {summary && <PanelView panel={summary} />}
      <div>
        <Caveats caveats={findings.caveats} />
      </div>
      {resources.map((panel) => (
        <PanelView key={panel.title} panel={panel} />
      ))}
      <div className="cluster">
        <button type="button" className="button" onClick={() => save(findingsHtml(findings), "html")}>
          <Download /> Save the report
        </button>
        <button type="button" className="button" onClick={() => save(findingsCsv(findings), "csv")}>
          <Download /> Save as CSV
        </button>
        <ChatCopy label="Copy the findings" clip={clip} />
      </div>
    </section>
  );
}
