import { EyeOff, Plus, WandSparkles } from "lucide-react";
import { useId, useMemo, useState } from "react";
import { Link } from "wouter";
import { capitalised, type Fields, listed, present } from "../../../base/index.ts";
import { actorsOf, asPreview, FOES, PARTY, type System } from "../../../engine/index.ts";
import { foeLineHelp, readFoeLine } from "../../../formats/index.ts";
import { tried } from "../editors/editing.ts";
import { within } from "../paths.ts";
import { useCampaign } from "../play/context.ts";
import { RejoinButton } from "../sheet/controls.tsx";
import { knownFoes } from "./known-foes.ts";

/** Foes come from one line of text, from those met before, or as casters. */
export function AddFoes() {
  const { engine, everyone } = useCampaign();
  const systems = [...new Set(everyone.map(({ system }) => system))].flatMap((id) =>
    engine.systems.filter((system) => system.id === id),
  );
  const [chosen, choose] = useState(everyone.findLast(({ side }) => side !== PARTY)?.system);
  const system = systems.find(({ id }) => id === chosen) ?? systems[0];
  return (
    <section className="panel add-foes">
      <h2 className="rubric">Add foes</h2>
      {system ? <FoeLine system={system} /> : <p className="muted">Foes follow a caster’s game. Add a caster first.</p>}
      {systems.length > 1 && (
        <label className="spread">
          Their game
          <select value={system?.id} onChange={({ target }) => choose(target.value)}>
            {systems.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </select>
        </label>
      )}
      <MetBefore />
      {system && (
        <Link className="button quiet" href={within.createFoe(system.id)}>
          <WandSparkles /> Add an enemy caster
        </Link>
      )}
    </section>
  );
}

function FoeLine({ system }: { system: System }) {
  const { send } = useCampaign();
  const [line, setLine] = useState("");
  const [fault, setFault] = useState<string>();
  const id = useId();
  const read = useMemo(() => tried(() => readFoeLine(line, system)), [line, system]);
  const arrivals = useArrivals(read.value);
  const { sample, numbers } = foeLineHelp(system);

  async function add() {
    if (read.problem) return setFault(read.problem.message);
    const decision = await send({ do: "add", creatures: read.value }, { inForm: true });
    if (decision?.status === "invalid") setFault(decision.problem.message);
    else if (decision && decision.status !== "refused") setLine("");
  }

  return (
    <form
      className="foe-line"
      onSubmit={(event) => {
        event.preventDefault();
        add();
      }}
    >
      <input
        aria-label="Foes, in one line"
        aria-describedby={id}
        aria-invalid={fault !== undefined}
        placeholder={sample}
        autoComplete="off"
        autoCapitalize="none"
        enterKeyHint="done"
        value={line}
        onChange={({ target }) => {
          setFault(undefined);
          setLine(target.value);
        }}
      />
      <button type="submit" className="button primary">
        Add
      </button>
      {fault && (
        <p role="alert" className="notice bad">
          {capitalised(fault)}
        </p>
      )}
      <p id={id} className="facts pre-line">
        {arrivals ?? `A count and a name, then the likes of ${listed([...numbers, "tags", "“hidden”"])}.`}
      </p>
    </form>
  );
}

/** How a line was understood, a foe to a line, so that a slip shows before it is added. */
function useArrivals(creatures: readonly Fields[] | undefined): string | undefined {
  const { engine, campaign } = useCampaign();
  return useMemo(() => {
    if (!creatures) return undefined;
    const lines = creatures.map(({ count, ...one }) => {
      const decision = engine.decide(
        { ...campaign, actors: {}, table: { ...campaign.table, combat: null } },
        asPreview({ do: "add", creatures: [one] }),
      );
      const [actor] = decision.status === "accepted" ? actorsOf(decision.campaign) : [];
      if (decision.status !== "accepted" || !actor) return undefined;
      const { name, headline, meters, side, hidden } = engine.sheet(decision.campaign, actor.id);
      const facts = present([
        headline,
        ...meters.map(({ label, value }) => value > 0 && `${label} ${value}`),
        ...(actor.tags ?? []),
        side !== FOES && `with the ${side}`,
        hidden && "hidden",
      ]);
      return [count ? `${count} × ${name}` : name, ...facts].join(" · ");
    });
    return present(lines).join("\n") || undefined;
  }, [engine, campaign, creatures]);
}

function MetBefore() {
  const { engine, campaign, send } = useCampaign();
  const known = useMemo(() => knownFoes(engine, campaign), [engine, campaign]);
  const casters = Object.values(campaign.departed).filter(({ creature, side }) => !creature && side);
  if (known.length + casters.length === 0) return null;
  return (
    <fieldset className="met-before">
      <legend className="muted">Met before</legend>
      <div className="cluster" data-repeats="">
        {known.map((foe) => (
          <button key={foe.name} type="button" className="chip" onClick={() => send({ do: "add", creatures: [foe] })}>
            <Plus role="img" aria-label="Add" /> {foe.name} {foe.side === PARTY && "(ally)"}
            {foe.hidden === true && <EyeOff role="img" aria-label="(hidden)" />}
          </button>
        ))}
      </div>
      <div className="cluster">
        {casters.map(({ id }) => (
          <RejoinButton key={id} id={id} />
        ))}
      </div>
    </fieldset>
  );
}
