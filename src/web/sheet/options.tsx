import { Ban } from "lucide-react";
import { useDeferredValue, useMemo } from "react";
import { createAdviser } from "../../advice/index.ts";
import type { OptionView } from "../../engine/sheet-view.ts";
import { chanceOfSuccess, isInDoubt, percent } from "../../text/chance.ts";
import { refusalText } from "../../text/refusal.ts";
import { WhenLine } from "../advice/when-line.tsx";
import { engine } from "../engine.ts";
import { useTable } from "../table/context.ts";

/** Everything that a caster might do, a line each, under the system's own headings. */
export function Options({ options }: { options: readonly OptionView[] }) {
  const whens = useWhens(options);
  return [...new Set(options.map(({ group }) => group))].map((group) => (
    <section key={group} className="panel">
      <h2 className="rubric">{group}</h2>
      <ul className="options">
        {options
          .filter((option) => option.group === group)
          .map((option) => (
            <li key={JSON.stringify(option.command)}>
              <OptionLine option={option} />
              <WhenLine when={whens.get(option)} verb={option.command.do === "cast" ? "cast" : "begin"} />
            </li>
          ))}
      </ul>
    </section>
  ));
}

/** The way past each refusal. It is worked out after the sheet is on the screen, so a tap never waits for it. */
function useWhens(latest: readonly OptionView[]) {
  const { campaign } = useTable();
  const shown = useDeferredValue(useMemo(() => ({ campaign, options: latest }), [campaign, latest]));
  return useMemo(() => {
    const adviser = createAdviser(engine, shown.campaign);
    const refused = shown.options.filter(({ refusals }) => refusals.length > 0);
    return new Map(refused.map((option) => [option, adviser.when(option.command)]));
  }, [shown]);
}

function OptionLine({ option: { name, facts, refusals, chances, caveats, command } }: { option: OptionView }) {
  const { campaign, compose } = useTable();
  const [reason] = refusals;
  return (
    <button
      type="button"
      className="option"
      data-refused={reason !== undefined}
      aria-haspopup="dialog"
      onClick={() => compose(command)}
    >
      <span className="option-name">{name}</span>
      <span className="option-odds">
        {reason ? <Ban role="img" aria-label="Refused" /> : isInDoubt(chances) && percent(chanceOfSuccess(chances))}
        {!reason && caveats.length > 0 && <sup>†</sup>}
      </span>
      <span className="facts">{facts.join(" · ")}</span>
      {reason && <span className="option-reason">{refusalText(reason, campaign.table.clock)}</span>}
    </button>
  );
}
