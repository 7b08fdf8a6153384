import { RotateCcw, Undo2 } from "lucide-react";
import { Suspense, use, useMemo, useState } from "react";
import { readComparison } from "../../../advice/index.ts";
import { formatClock, limits, titled, unusedName } from "../../../base/index.ts";
import { formatFraction } from "../../../dice/index.ts";
import { type Command, createGame, type Engine, type OptionView } from "../../../engine/index.ts";
import { games } from "../../../systems/games.ts";
import { percent } from "../../../text/index.ts";
import { A_DAY_ON_THE_ROAD, Simulated } from "../advice/simulation.tsx";
import { named, systemById } from "../play/actions.ts";
import { useCampaign } from "../play/context.ts";
import { TableProvider, WithSystems } from "../play/provider.tsx";
import { ResultCard, ResultContext } from "../play/result.tsx";
import { ActionButtons, OngoingList } from "../sheet/controls.tsx";
import { Meters } from "../sheet/meters.tsx";
import { Options } from "../sheet/options.tsx";
import type { Snapshot } from "../storage/snapshot.ts";
import { Failure } from "../storage/use-task.tsx";
import { Warnings } from "../ui/caveats.tsx";
import { SurroundingsContext } from "../ui/page.tsx";
import { GridView, PanelView } from "../ui/panel.tsx";
import type { Sample } from "./trial.ts";

const ROW = { id: "sample", name: "Sample", entries: 0, startedAt: "", playedAt: "" };

/** The campaign has no page for a draft's rules, so no dialog here leads to one. */
const APART = { guarded: true };

/** The sample caster, at a table that is kept in memory. Nothing that is played there reaches the campaign. */
export function SampleTable({ engine, sample }: { engine: Engine; sample: Sample }) {
  const begin = () => createGame(engine, { campaign: sample.campaign });
  const fresh: Snapshot = { row: ROW, campaign: sample.campaign };
  const [game, setGame] = useState(begin);
  const [snapshot, setSnapshot] = useState(fresh);

  // The app always rolls here, since a command that waits for real dice is kept in storage.
  async function play(_: string, { rolls, ...command }: Command) {
    const decision = game.play(command);
    const row = { ...ROW, entries: game.log.length };
    if (decision.status === "accepted") setSnapshot({ row, campaign: game.campaign, latest: decision.entry });
    return decision;
  }

  function startAfresh() {
    setGame(begin());
    setSnapshot(fresh);
  }

  return (
    <SurroundingsContext value={APART}>
      <TableProvider {...{ snapshot, play }}>
        <SampleSheet onStartAfresh={startAfresh} />
        <Rivals sample={sample} />
        <SampleResult />
      </TableProvider>
    </SurroundingsContext>
  );
}

/** A combat starts with no questions. */
const IN_PEACE = [
  ...named("pass", "short-rest", "sleep", "end-scene"),
  ...named("start-combat").map((action) => ({ ...action, fields: {} })),
];

const IN_A_FIGHT = named("next-round", "end-scene");

function SampleSheet({ onStartAfresh }: { onStartAfresh(): void }) {
  const { engine, campaign, party, latest, send } = useCampaign();
  const id = party[0]?.id ?? "";
  const sheet = useMemo(() => engine.outline(campaign, id), [engine, campaign, id]);
  const { name, headline, condition, meters, warnings, panels } = sheet;
  const options = sheet.options.map(sheet.weighed);
  const { clock, combat } = campaign.table;
  return (
    <>
      <div>
        <p className="eyebrow">A sample caster</p>
        <h2>{name}</h2>
        <p className="lead">{headline}</p>
        <p className="facts">Try anything. It changes nothing in your campaign.</p>
      </div>
      {condition !== "awake" && (
        <p className="notice bad">
          {name} is {condition}.
        </p>
      )}
      <Warnings warnings={warnings} />
      <Meters meters={meters} />
      <OngoingList caster={sheet} />
      <Options sheet={sheet} withPlans />
      <section className="panel">
        <h2 className="rubric">Time: {formatClock(clock)}</h2>
        <ActionButtons actions={combat ? IN_A_FIGHT : IN_PEACE} />
        <div className="cluster">
          <button type="button" className="button quiet" disabled={!latest} onClick={() => send({ do: "undo" })}>
            <Undo2 /> Take back
          </button>
          <button type="button" className="button quiet" disabled={!latest} onClick={onStartAfresh}>
            <RotateCcw /> Start afresh
          </button>
        </div>
      </section>
      {options.some((option) => oddsRows(option).length > 0) && (
        <section className="panel">
          <h2 className="rubric">Odds</h2>
          <GridView
            label="The odds of each outcome"
            grid={{ columns: ["Action", "Outcome", "Chance", "Exactly"], rows: options.flatMap(oddsRows) }}
          />
          <p className="facts">These are for the usual choices. Tap a line above for the odds of any other.</p>
        </section>
      )}
      {panels.map((panel) => (
        <PanelView key={panel.title} panel={panel} />
      ))}
    </>
  );
}

function oddsRows({ name, refusals, chances = [] }: OptionView): string[][] {
  if (refusals.length > 0) return [[name, "Refused now", "", ""]];
  return chances.map(({ outcome, chance }, index) => [
    index === 0 ? name : "",
    titled(outcome),
    percent(chance),
    formatFraction(chance),
  ]);
}

function SampleResult() {
  const { entry, dismiss } = use(ResultContext);
  const { latest } = useCampaign();
  return (
    <div role="status" aria-label="What came of the try" className="sample-result">
      {entry && latest && <ResultCard key={entry.id} entry={entry} onDismiss={dismiss} />}
    </div>
  );
}

function Rivals({ sample }: { sample: Sample }) {
  const [rival, setRival] = useState<string>();
  return (
    <>
      <section className="panel">
        <h2 className="rubric">Compare with</h2>
        <p className="facts">
          The two sample casters live through the same week. Each day has a fight of three rounds, one more spell, and a
          night’s sleep.
        </p>
        <div className="cluster">
          {games.map(({ id, name }) => (
            <button key={id} type="button" className="button" onClick={() => setRival(id)}>
              {name}
            </button>
          ))}
        </div>
      </section>
      <Suspense fallback={<p className="muted">Opening…</p>}>
        {rival && (
          <WithSystems key={rival} id={rival}>
            <Compared {...{ sample, rival }} onCancel={() => setRival(undefined)} />
          </WithSystems>
        )}
      </Suspense>
    </>
  );
}

/** Fewer than a comparison usually has, since its writer is waiting to change the file again. */
const TRIALS = 200;

function Compared({ sample, rival, onCancel }: { sample: Sample; rival: string; onCancel(): void }) {
  const { engine } = useCampaign();
  const [read] = useState(() => {
    const [ours, theirs] = [sample.system, systemById(engine, rival)];
    const first = { ...ours.example, system: ours.id };
    const second = { ...theirs?.example, name: unusedName(theirs?.example.name ?? "", [first]), system: rival };
    const name = `${ours.name} and ${theirs?.name}`.slice(0, limits.name);
    const written = { name, trials: TRIALS, schedule: A_DAY_ON_THE_ROAD, casters: [first, second] };
    try {
      return { comparison: readComparison(engine, written, sample.campaign) };
    } catch (error) {
      return { error };
    }
  });
  return read.comparison ? (
    <Simulated comparison={read.comparison} onCancel={onCancel} />
  ) : (
    <Failure error={read.error} />
  );
}
