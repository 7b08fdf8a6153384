import "./house-rules.css";
import { RotateCcw } from "lucide-react";
import { useState } from "react";
import { Link } from "wouter";
import { choicesIn, counted, describe, formatDuration, formatTimeOfDay, labelFor } from "../../../base/index.ts";
import type { Problem, Ruling } from "../../../engine/index.ts";
import { games as registered } from "../../../systems/games.ts";
import type { Chapter } from "../../../text/index.ts";
import { ProblemNotice } from "../form/form.tsx";
import { Segments } from "../form/frame.tsx";
import { within } from "../paths.ts";
import { useCampaign } from "../play/context.ts";
import { Marked, useChapters } from "../rules/chapter.tsx";
import { Page } from "../ui/page.tsx";
import { HouseRulesFile } from "./files.tsx";
import { HouseTable } from "./house-table.tsx";
import { Waivers } from "./waivers.tsx";

/** The rulings and tables of the game with this id, or else of every game that the party plays. */
export function HouseRulesScreen({ id }: { id?: string }) {
  const { engine, campaign, systemsInPlay, send } = useCampaign();
  const chapters = useChapters("table", ...engine.systems.map((system) => system.id));
  const games = chapters.filter(({ rulings, tables }) => rulings.length + tables.length > 0);
  // A game that is not in play is fetched when it is chosen.
  const offered = new Map([...games.slice(0, 1), ...registered, ...games].map((game) => [game.id, game.name]));
  const changed = Object.keys({ ...campaign.table.rulings, ...campaign.table.tables });
  const changes = changed.length + Object.keys(campaign.table.waivers ?? {}).length;
  const isChanged = ({ rulings, tables }: Chapter) => [...rulings, ...tables].some((item) => changed.includes(item.id));
  const chosen = chapters.find((game) => game.id === id);
  const shown = chosen ? [chosen] : games.filter((game) => systemsInPlay.includes(game.id) || isChanged(game));
  const state = changes > 0 ? `${counted(changes, "change")} from the defaults` : "All at the defaults";
  return (
    <Page title="House rules" eyebrow={state} lead="A change holds from now on, and Undo takes it back." system={id}>
      <nav className="filters" aria-label="Whose house rules">
        {[[undefined, "This campaign"], ...offered].map(([game, name]) => (
          <Link
            key={game ?? ""}
            className="chip"
            href={within.houseRules(game)}
            aria-current={game === chosen?.id ? "page" : undefined}
          >
            {name}
          </Link>
        ))}
      </nav>
      {!chosen && <TimeSettings />}
      <Waivers
        games={chosen ? [chosen] : chapters.filter(({ id }) => [...systemsInPlay, "table"].includes(id)).toReversed()}
      />
      {shown.map((game) => (
        <section key={game.id} className="panel" data-system={game.id}>
          <h2 className="rubric">{game.name}</h2>
          {game.rulings.map((ruling) => (
            <RulingChoice key={ruling.id} ruling={ruling} />
          ))}
          <div>
            {game.tables.map((table) => (
              <HouseTable key={table.id} table={table} />
            ))}
          </div>
        </section>
      ))}
      <section className="panel">
        <h2 className="rubric">All of it, as a pack</h2>
        <HouseRulesFile>
          <button
            type="button"
            className="button"
            disabled={changes === 0}
            onClick={() => send({ do: "house-rules", reset: true })}
          >
            <RotateCcw /> Reset them all
          </button>
        </HouseRulesFile>
      </section>
    </Page>
  );
}

function RulingChoice({ ruling: { id, text, schema, default: usual } }: { ruling: Ruling }) {
  const { campaign, send } = useCampaign();
  const value = campaign.table.rulings[id] ?? usual;
  const title = labelFor(id.slice(id.indexOf(".") + 1), text);
  const [problem, setProblem] = useState<Problem>();
  async function rule(to: unknown) {
    const decision = await send({ do: "house-rules", rulings: { [id]: to } }, { inForm: true });
    setProblem(decision?.status === "invalid" ? { ...decision.problem, path: [title] } : undefined);
  }
  const options = choicesIn(describe(schema)).map((choice) => ({
    value: choice,
    label: labelFor(String(choice), text) + (choice === usual ? " (default)" : ""),
  }));
  return (
    <fieldset className="group ruling">
      <legend>
        {title} {value !== usual && <span className="tag">changed</span>}
      </legend>
      <p className="facts">
        <Marked text={text.replace(/`([a-z-]+)`/g, (_, choice) => `“${labelFor(choice, text)}”`)} />
      </p>
      {options.length > 0 ? (
        <Segments options={options} value={value} onChange={rule} />
      ) : (
        <Amount key={value} label={title} value={value} usual={usual} onChange={rule} />
      )}
      <ProblemNotice problem={problem} />
    </fieldset>
  );
}

interface AmountProps {
  readonly label: string;
  readonly value: string | number;
  readonly usual: string | number;
  onChange(value: string | null): void;
}

function Amount({ label, value, usual, onChange }: AmountProps) {
  const [typed, setTyped] = useState(String(value));
  return (
    <form
      className="spread"
      onSubmit={(event) => {
        event.preventDefault();
        onChange(typed);
      }}
    >
      <input aria-label={label} required value={typed} onChange={({ target }) => setTyped(target.value)} />
      <button type="submit" className="button" disabled={typed === String(value)}>
        Set
      </button>
      {value !== usual && (
        <button type="button" className="button quiet" onClick={() => onChange(null)}>
          Reset to {usual}
        </button>
      )}
    </form>
  );
}

function TimeSettings() {
  const { campaign, compose } = useCampaign();
  const { sunrise, sunset, round, night, shortRest, week, month } = campaign.table.settings;
  const written = {
    sunrise: formatTimeOfDay(sunrise),
    sunset: formatTimeOfDay(sunset),
    round: formatDuration(round),
    night: formatDuration(night),
    shortRest: formatDuration(shortRest),
    week,
    month,
  };
  return (
    <section className="panel">
      <h2 className="rubric">The sun and the calendar</h2>
      <dl className="time-settings">
        {Object.entries(written).map(([key, value]) => (
          <div key={key}>
            <dt>{labelFor(key)}</dt>
            <dd>{typeof value === "number" ? counted(value, "day") : value}</dd>
          </div>
        ))}
      </dl>
      <div>
        <button type="button" className="button" onClick={() => compose({ do: "settings", ...written })}>
          Change the times
        </button>
      </div>
    </section>
  );
}
