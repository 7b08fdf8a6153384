import { Pencil, Printer } from "lucide-react";
import { useMemo } from "react";
import { Link } from "wouter";
import { present } from "../../../base/index.ts";
import { type Actor, actionList } from "../../../engine/index.ts";
import { sideTitle } from "../../../text/index.ts";
import { CopySheet } from "../copy/lazy.tsx";
import { useSeat } from "../hosting/seat.ts";
import { within } from "../paths.ts";
import { named, systemById } from "../play/actions.ts";
import { useCampaign } from "../play/context.ts";
import { ActionButtons, HiddenNotice, OngoingList } from "../sheet/controls.tsx";
import { COUNTERS_PANEL, CounterMaker, Counters } from "../sheet/counters.tsx";
import { Meters } from "../sheet/meters.tsx";
import { Options } from "../sheet/options.tsx";
import { SheetFoot } from "../sheet/sheet-foot.tsx";
import { Warnings } from "../ui/caveats.tsx";
import { Page } from "../ui/page.tsx";
import { PanelView } from "../ui/panel.tsx";
import { HealthTag } from "./health.tsx";

/** The sheet of someone with no magic, and all that players see of any foe. */
export function CreatureScreen({ caster: actor }: { caster: Actor }) {
  const { engine, campaign } = useCampaign();
  const { actsFor } = useSeat();
  const sheet = useMemo(() => engine.outline(campaign, actor.id), [engine, campaign, actor.id]);
  const { id, name, system, side, hidden, headline, meters, options, lacks = [], panels } = sheet;
  const isOwn = actsFor(id) && !actor.veiled;
  const { actions = {} } = systemById(engine, system)?.bodies?.creatures ?? {};
  function isOfUse(action: string) {
    if (lacks.includes(action)) return false;
    const checked = engine.check(campaign, { do: action, caster: id });
    return checked.status !== "refused" || !checked.reasons.some(({ firm }) => firm);
  }
  const ofGame = actionList(engine.systems).filter(
    (action) => action.system === system && action.name in actions && !named(action.name)[0] && isOfUse(action.name),
  );
  const tools = (
    <>
      {isOwn && (
        <Link className="icon-button" href={within.edit(id)} aria-label={`Edit ${name}`}>
          <Pencil />
        </Link>
      )}
      {isOwn && options.length > 0 && (
        <Link className="icon-button" href={within.print(id)} aria-label={`Print ${name}`}>
          <Printer />
        </Link>
      )}
      <CopySheet actor={actor} />
    </>
  );
  const lead = present([headline, ...(actor.tags ?? [])]).join(" · ");
  return (
    <Page title={name} eyebrow={sideTitle(side)} lead={lead} system={system} tools={tools}>
      {hidden && <HiddenNotice name={name} />}
      <p className="looks">
        <HealthTag actor={sheet} />
      </p>
      {meters.some(({ counter }) => !counter) && <Meters meters={meters.filter(({ counter }) => !counter)} />}
      <Counters {...{ sheet, isOwn }} />
      <OngoingList caster={sheet} />
      {options.length > 0 && (
        <fieldset className="in-play" disabled={!isOwn}>
          <Options sheet={sheet} withPlans={false} />
        </fieldset>
      )}
      {isOwn && ofGame.length > 0 && (
        <section className="panel">
          <h2 className="rubric">Actions</h2>
          <ActionButtons actions={ofGame} caster={name} />
        </section>
      )}
      <Warnings warnings={sheet.warnings} />
      {isOwn && <CounterMaker {...{ actor, sheet }} />}
      {panels
        .filter(({ key }) => !isOwn || key !== COUNTERS_PANEL)
        .map((panel) => (
          <PanelView key={panel.title} panel={panel} />
        ))}
      <SheetFoot {...{ sheet, isOwn }} />
    </Page>
  );
}
