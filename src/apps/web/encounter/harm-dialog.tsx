import "./encounter.css";
import { useState } from "react";
import { describe, labelOf, mapValues } from "../../../base/index.ts";
import type { Glance, Problem } from "../../../engine/index.ts";
import { ProblemNotice } from "../form/form.tsx";
import { actionFor } from "../play/actions.ts";
import { useCampaign } from "../play/context.ts";
import { Meters } from "../sheet/meters.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Digits } from "../ui/digits.tsx";
import { healthMeters } from "./health.tsx";

const WAYS = [
  { name: "hit", title: "Damage", enter: "Hit" },
  { name: "heal", title: "Healing", enter: "Heal" },
] as const;

/** Takes damage or healing on a keypad, in whichever numbers the actor's game counts it. */
export function HarmDialog({ actor, onClose }: { actor: Glance; onClose(): void }) {
  const { engine, send } = useCampaign();
  const [way, setWay] = useState<(typeof WAYS)[number]>(WAYS[0]);
  // By place, so that a number stays when damage is changed to healing.
  const [typed, setTyped] = useState<Readonly<Record<number, string>>>({});
  const [focus, setFocus] = useState(0);
  const [ticked, setTicked] = useState<Readonly<Record<string, boolean>>>({});
  const [problem, setProblem] = useState<Problem>();

  const { fields = {} } = actionFor(engine, way.name, actor.system) ?? {};
  const described = Object.entries(mapValues(fields, describe));
  const meters = healthMeters(engine, actor);
  // Where each meter has a field of its own, a field that stands for them all is not needed.
  const ofMeters = described.filter(([key]) => meters.some(({ id }) => id === key));
  const numbers = ofMeters.length > 0 ? ofMeters : described.filter(([, { kind }]) => kind === "number");
  const switches = described.filter(([, { kind }]) => kind === "boolean");
  const active = Math.min(focus, numbers.length - 1);

  function type(place: number, digits: string) {
    setProblem(undefined);
    setTyped({ ...typed, [place]: digits });
  }

  async function submit() {
    const given = [
      ...numbers.flatMap(([key], place) => (typed[place] ? [[key, typed[place]]] : [])),
      ...switches.flatMap(([key]) => (key in ticked ? [[key, ticked[key]]] : [])),
    ];
    const decision = await send({ do: way.name, caster: actor.name, ...Object.fromEntries(given) }, { inForm: true });
    if (decision?.status === "invalid") setProblem(decision.problem);
    else if (decision) onClose();
  }

  return (
    <Dialog title={actor.name} system={actor.system} onClose={onClose}>
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          submit();
        }}
      >
        <Meters compact meters={meters} />
        <div className="cluster">
          {WAYS.map((one) => (
            <label key={one.name} className="chip">
              <input type="radio" name="way" checked={one === way} onChange={() => setWay(one)} /> {one.title}
            </label>
          ))}
          {switches.map(([key, field]) => (
            <label key={key} className="tick">
              <input
                type="checkbox"
                checked={ticked[key] ?? field.usual === true}
                onChange={({ target }) => setTicked({ ...ticked, [key]: target.checked })}
              />
              {labelOf(key, field)}
            </label>
          ))}
        </div>
        <div className="harm-numbers">
          {numbers.map(([key, field], place) => (
            <label key={key} data-active={place === active}>
              <span className={numbers.length > 1 ? undefined : "visually-hidden"}>
                {numbers.length > 1 ? labelOf(key, field) : "How much"}
              </span>
              <input
                className="roll-total"
                inputMode="none"
                autoComplete="off"
                data-autofocus={place === 0 ? "" : undefined}
                value={typed[place] ?? ""}
                onFocus={() => setFocus(place)}
                onChange={({ target }) => type(place, target.value)}
              />
            </label>
          ))}
        </div>
        <ProblemNotice problem={problem} fields={fields} />
        <Digits typed={typed[active] ?? ""} enter={way.enter} onChange={(digits) => type(active, digits)} />
      </form>
    </Dialog>
  );
}
