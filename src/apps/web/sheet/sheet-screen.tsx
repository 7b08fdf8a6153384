import { ListOrdered, Pencil, Printer } from "lucide-react";
import { Suspense, useMemo, useState } from "react";
import { Link } from "wouter";
import { actionList, type Caster, type Option, type SheetOutline } from "../../../engine/index.ts";
import { CopySheet } from "../copy/lazy.tsx";
import { useSeat } from "../hosting/seat.ts";
import { within } from "../paths.ts";
import { systemById } from "../play/actions.ts";
import { useCampaign } from "../play/context.ts";
import { lazily } from "../shell/lazy.ts";
import { partsFor } from "../systems.ts";
import { Caveats, Warnings } from "../ui/caveats.tsx";
import { Page } from "../ui/page.tsx";
import { PanelView } from "../ui/panel.tsx";
import { ActionButtons, HiddenNotice, OngoingList } from "./controls.tsx";
import { COUNTERS_PANEL, CounterMaker, Counters } from "./counters.tsx";
import { isWorthAGlance, Meters } from "./meters.tsx";
import { Options, useLines } from "./options.tsx";
import { SheetFoot } from "./sheet-foot.tsx";

export function SheetScreen({ caster }: { caster: Caster }) {
  const { engine, campaign } = useCampaign();
  const { actsFor } = useSeat();
  const isOwn = actsFor(caster.id);
  const sheet = useMemo(() => engine.outline(campaign, caster.id), [engine, campaign, caster.id]);
  const { name, system, condition, hidden, headline, meters, options, panels, warnings } = sheet;
  const { Feature, Study, replaces, orderMatters } = partsFor(system);
  const tools = (
    <>
      {isOwn && (
        <Link className="icon-button" href={within.edit(caster.id)} aria-label={`Edit ${name}`}>
          <Pencil />
        </Link>
      )}
      <Link className="icon-button" href={within.print(caster.id)} aria-label={`Print ${name}`}>
        <Printer />
      </Link>
      <CopySheet actor={caster} />
    </>
  );
  return (
    <Page title={name} eyebrow={systemById(engine, system)?.name} lead={headline} system={system} tools={tools}>
      {!isOwn && <p className="notice">Read only: you do not play {name}.</p>}
      {hidden && <HiddenNotice name={name} />}
      {condition !== "awake" && (
        <p className="notice bad">
          {name} is {condition}.
        </p>
      )}
      <Meters meters={meters.filter((meter) => !meter.counter && isWorthAGlance(meter))} />
      <Counters {...{ sheet, isOwn }} />
      <OngoingList caster={sheet} />
      <fieldset className="in-play" disabled={!isOwn}>
        <Suspense>{Feature && <Feature caster={caster} />}</Suspense>
        <Options sheet={sheet} withPlans={isOwn} />
      </fieldset>
      {isOwn && orderMatters && <OrderButton caster={caster} options={options} />}
      <SheetCaveats sheet={sheet} />
      <fieldset className="in-play" disabled={!isOwn}>
        <Suspense>{Study && <Study caster={caster} />}</Suspense>
      </fieldset>
      <Warnings warnings={warnings} />
      {isOwn && <GameActions sheet={sheet} />}
      {isOwn && <CounterMaker actor={caster} sheet={sheet} />}
      {panels
        .filter(({ key }) => !isOwn || key !== COUNTERS_PANEL)
        .filter((panel) => !replaces || panel.key !== replaces)
        .map((panel) => (
          <PanelView key={panel.title} panel={panel} />
        ))}
      <SheetFoot {...{ sheet, isOwn }} />
    </Page>
  );
}

/** It stands below the lines, so they have been weighed by the time that it is drawn. */
function SheetCaveats({ sheet }: { sheet: SheetOutline }) {
  const caveats = [...sheet.caveats, ...useLines(sheet).flatMap((option) => sheet.weighed(option).caveats)];
  if (caveats.length === 0) return null;
  return (
    <div>
      <Caveats caveats={caveats} />
    </div>
  );
}

function GameActions({ sheet: { system, name: caster, lacks = [] } }: { sheet: SheetOutline }) {
  const { engine } = useCampaign();
  const topics = Object.entries(partsFor(system).topics ?? {});
  const under = (title?: string) =>
    actionList(engine.systems).filter((action) => {
      const [topic] = topics.find(([, names]) => names.includes(action.name)) ?? [];
      return action.needsCaster && action.system === system && topic === title && !lacks.includes(action.name);
    });
  return (
    <section className="panel">
      <h2 className="rubric">Actions</h2>
      <ActionButtons actions={under()} caster={caster} />
      {topics
        .filter(([title]) => under(title).length > 0)
        .map(([title]) => (
          <details key={title} className="fold">
            <summary>{title}</summary>
            <ActionButtons actions={under(title)} caster={caster} />
          </details>
        ))}
    </section>
  );
}

const OrderDialog = lazily(async () => (await import("../advice/order-dialog.tsx")).OrderDialog);

/** Asks which of a sheet's spells are wanted, and finds the order that casts the most of them. */
function OrderButton({ caster, options }: { caster: Caster; options: readonly Option[] }) {
  const [open, setOpen] = useState(false);
  const casts = options.flatMap(({ command }) => (command.do === "cast" ? [command.spell] : []));
  const spells = [...new Set(casts.filter((spell) => typeof spell === "string"))];
  if (spells.length < 2) return null;
  return (
    <div>
      <button type="button" className="button quiet" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <ListOrdered /> In what order?
      </button>
      <Suspense>{open && <OrderDialog caster={caster} spells={spells} onClose={() => setOpen(false)} />}</Suspense>
    </div>
  );
}
