import { Ban } from "lucide-react";
import { Suspense, startTransition, useDeferredValue, useEffect, useState } from "react";
import type { Campaign, Command, Option, SheetOutline } from "../../../engine/index.ts";
import { refusalText, successText } from "../../../text/index.ts";
import { useCampaign } from "../play/context.ts";
import { lazily } from "../shell/lazy.ts";
import { Facts } from "../ui/facts.tsx";

/** A sheet with more lines than this starts with a phone's screenful. */
const [MANY, SCREENFUL] = [12, 5];

/** The lines to draw. The rest of a long sheet follows at low priority, which React does in slices. */
export function useLines({ options }: SheetOutline): readonly Option[] {
  const isWhole = useDeferredValue(true, options.length <= MANY);
  return isWhole ? options : options.slice(0, SCREENFUL);
}

interface Props {
  readonly sheet: SheetOutline;
  readonly withPlans: boolean;
}

/** Everything that someone might do, a line each, under the system's own headings. */
export function Options({ sheet, withPlans }: Props) {
  const options = useLines(sheet);
  return [...new Set(options.map(({ group }) => group))].map((group) => (
    <section key={group} className="panel">
      <h2 className="rubric">{group}</h2>
      <ul className="options">
        {options
          .filter((option) => option.group === group)
          .map((option) => (
            <OptionLine key={JSON.stringify(option.command)} {...{ sheet, option, withPlans }} />
          ))}
      </ul>
    </section>
  ));
}

function OptionLine({ sheet, option, withPlans }: Props & { option: Option }) {
  const { name, facts, refusals, chances, caveats, command } = sheet.weighed(option);
  const { campaign, compose } = useCampaign();
  const [reason] = refusals;
  return (
    <li>
      <button
        type="button"
        className="option"
        data-refused={reason !== undefined}
        aria-haspopup="dialog"
        onClick={() => compose(command)}
      >
        <span className="option-name">{name}</span>
        <span className="option-odds">
          {reason ? <Ban role="img" aria-label="Refused" /> : successText(chances)}
          {!reason && caveats.length > 0 && <sup>†</sup>}
        </span>
        <Facts facts={facts} />
        {reason && <span className="option-reason">{refusalText(reason, campaign.table.clock)}</span>}
      </button>
      {withPlans && reason && <WhenLine command={command} />}
    </li>
  );
}

/** A sheet plays on without its advice, if the network went before that was fetched. */
const PlanLine = lazily(() =>
  import("../advice/plan.tsx").then(
    ({ PlanLine }) => PlanLine,
    () => () => null,
  ),
);

/** The way past a refusal. It is fetched and worked out after the sheet is on the screen, so a tap never waits for it. */
function WhenLine({ command }: { command: Command }) {
  const { campaign } = useCampaign();
  const [settled, setSettled] = useState<Campaign>();
  useEffect(() => startTransition(() => setSettled(campaign)), [campaign]);
  return <Suspense>{settled === campaign && <PlanLine command={command} />}</Suspense>;
}
