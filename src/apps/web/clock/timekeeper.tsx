import { EyeOff, FastForward } from "lucide-react";
import { type ReactNode, useDeferredValue, useMemo, useState } from "react";
import { TURNS_A_ROUND } from "../../../base/index.ts";
import type { Command } from "../../../engine/index.ts";
import { FullStrengthButton } from "../advice/plan.tsx";
import { useFight } from "../encounter/turns.ts";
import { useSeat } from "../hosting/seat.ts";
import { named } from "../play/actions.ts";
import { useCampaign } from "../play/context.ts";
import { ActionButtons } from "../sheet/controls.tsx";
import { GivesUp } from "../ui/caveats.tsx";
import { dueNext, sunAt } from "./calendar.ts";
import { Sky } from "./sky.tsx";
import "./clock.css";

/** The clock and all that moves it. In a combat the turns come first. `children` go beneath those. */
export function Timekeeper({ children }: { children?: ReactNode }) {
  const { combat } = useCampaign().campaign.table;
  return (
    <>
      <Sky />
      {combat && <Scene />}
      {children}
      <DueList />
      {combat ? (
        <details className="fold">
          <summary>Pass time, which ends the combat</summary>
          <PassingTime />
        </details>
      ) : (
        <>
          <PassingTime />
          <Scene />
        </>
      )}
    </>
  );
}

const SHOWN = 5;

function DueList() {
  const { engine, campaign, send } = useCampaign();
  const { asking } = useSeat();
  // Looking ahead plays out a day, which must not hold up a cast's result.
  const settled = useDeferredValue(campaign);
  const due = useMemo(() => dueNext(engine, settled), [engine, settled]);
  return (
    <section className="panel">
      <h2 className="rubric">Due next</h2>
      <ol className="due" aria-label="Due next">
        {due.slice(0, SHOWN).map(({ text, when, reach }, index) => (
          <li key={index} className="spread">
            <p>
              {text} <b>{when}</b>
            </p>
            {reach && (
              <button
                type="button"
                className="icon-button"
                aria-label={asking(`Go on until: ${text}`)}
                title={asking("Go on until then")}
                onClick={() => settled === campaign && send(reach)}
              >
                <FastForward />
              </button>
            )}
          </li>
        ))}
      </ol>
      {due.length > SHOWN && <p className="facts">And {due.length - SHOWN} more after that.</p>}
    </section>
  );
}

/** A combat starts with no questions. Its order can be arranged afterwards. */
const IN_PEACE = named("start-combat", "end-scene").map((action) => ({ ...action, fields: {} }));

/** A combat ends with its scene. */
const END_COMBAT = named("end-scene").map((action) => ({ ...action, label: "End combat" }));

const LENGTHS = ["1 min", "10 min", "1 hour"];

function PassingTime() {
  const { engine, campaign, send } = useCampaign();
  const { asking } = useSeat();
  const [resting, setResting] = useState(false);
  const { next } = sunAt(campaign.table);
  const waiting = engine.preview(campaign, { do: "pass", until: next });
  const step = (label: string, fields: Omit<Command, "do">) => (
    <button
      key={label}
      type="button"
      className="button"
      onClick={() => send({ do: "pass", ...fields, activity: resting ? "rest" : undefined })}
    >
      {asking(label)}
    </button>
  );
  return (
    <section className="panel commands">
      <h2 className="rubric">Time</h2>
      {waiting.status === "accepted" && <GivesUp losses={waiting.givesUp} />}
      <div className="cluster">
        {LENGTHS.map((time) => step(time, { time }))}
        <label className="chip">
          <input type="checkbox" checked={resting} onChange={({ target }) => setResting(target.checked)} /> At rest
        </label>
        {step(`Until ${next}`, { until: next })}
      </div>
      <ActionButtons actions={named("pass", "short-rest", "sleep", "downtime")} />
      <FullStrengthButton />
    </section>
  );
}

/** Rounds and turns, and whatever else the party's games count a fight in. */
function Scene() {
  const { shared, send, compose } = useCampaign();
  const { isGm, asking } = useSeat();
  const { combat, moment, hasCountdown, isOnTheClock, ofGames, step } = useFight();
  const chief = combat && (hasCountdown || !combat.order) ? step.name : undefined;
  const ofScene = combat ? [...(isOnTheClock ? [] : named("next-round")), ...END_COMBAT] : IN_PEACE;
  const actions = [...ofScene, ...named("note"), ...ofGames.filter(({ needsCaster }) => !needsCaster)];
  return (
    <section className="panel commands">
      <h2 className="rubric">{moment ?? "Scene"}</h2>
      {combat && hasCountdown && (
        <div className="turns">
          {Array.from({ length: TURNS_A_ROUND }, (_, index) => index + 1).map((turn) => (
            <span key={turn} aria-hidden="true" data-gone={turn < combat.turn} data-now={turn === combat.turn}>
              {turn}
            </span>
          ))}
        </div>
      )}
      {chief && (
        // With an order, the dock's End turn is the primary button.
        <button
          type="button"
          className={combat?.order ? "button" : "button primary"}
          onClick={() => send({ do: chief })}
        >
          {asking(step.label)}
        </button>
      )}
      <ActionButtons actions={actions.filter(({ name }) => name !== chief)} />
      {shared && isGm && (
        <button type="button" className="button" onClick={() => compose({ do: "note", hidden: true })}>
          <EyeOff /> Secret note
        </button>
      )}
    </section>
  );
}
