import { Keyboard } from "lucide-react";
import { Suspense, useState } from "react";
import type { System } from "../../../engine/index.ts";
import { Group, Segments } from "../form/frame.tsx";
import { useSeat } from "../hosting/seat.ts";
import { within } from "../paths.ts";
import { useCampaign } from "../play/context.ts";
import { type Preferences, prefer, usePreferences } from "../preferences.ts";
import { UpdateNotice } from "../pwa.tsx";
import { Safekeeping } from "../shelf/safekeeping.tsx";
import { ExportButton } from "../storage/export-button.tsx";
import { BackupFile } from "../storage/notices.tsx";
import { registry, useEngine } from "../systems.ts";
import { Page } from "../ui/page.tsx";
import { Menu } from "./menu.tsx";
import { ShortcutList } from "./shortcuts.tsx";

const SHARE = { href: within.share, label: "Share the table", summary: "One campaign on everybody’s phone." };
const SEATS = { href: within.share, label: "Seats", summary: "Who is at the table, and links for more." };

const OF_THE_CAMPAIGN = [
  { href: within.discord, label: "Post to Discord", summary: "Public results, in your group’s channel.", gm: true },
  { href: within.houseRules(), label: "House rules", summary: "Rulings, tables and the lengths of time.", gm: true },
  { href: within.workshop(), label: "Workshop", summary: "Write a magic system of your own, with no code.", gm: true },
  {
    href: within.spells(),
    label: "Spells",
    summary: "The catalogues of spells, and your own Arts, items and classes.",
  },
  { href: within.import(), label: "Import", summary: "Spell lists, and characters from other programs.", gm: true },
  { href: within.export, label: "Export", summary: "Sheets, spell lists and the log, as files for other programs." },
  { href: within.dice, label: "Dice", summary: "Roll anything, and see its exact odds." },
  { href: within.compare, label: "Compare", summary: "Casters or house rules through the same days, side by side." },
];

export function MoreScreen() {
  const { engine, row, shared, systemsInPlay } = useCampaign();
  const { isGm } = useSeat();
  const preferences = usePreferences();
  const [listing, setListing] = useState(false);
  const [showsOthers, setShowsOthers] = useState(false);
  return (
    <Page title="More" eyebrow={row.name}>
      <Menu items={isGm ? [shared ? SEATS : SHARE, ...OF_THE_CAMPAIGN] : OF_THE_CAMPAIGN.filter(({ gm }) => !gm)} />
      <Safekeeping>
        <ExportButton campaign={row.id}>Export the campaign</ExportButton>
        <BackupFile />
        <UpdateNotice />
      </Safekeeping>
      <section className="panel">
        <h2 className="rubric">On this device</h2>
        <div className="stack">{PREFERENCES.map((draw) => draw(preferences))}</div>
        <div>
          <button type="button" className="button quiet" onClick={() => setListing(true)}>
            <Keyboard /> List the shortcuts
          </button>
        </div>
        {listing && <ShortcutList onClose={() => setListing(false)} />}
      </section>
      {engine.systems.filter(({ id }) => systemsInPlay.includes(id)).map(calculatorsOf)}
      {registry.idsIn(registry.all).some((id) => !systemsInPlay.includes(id)) && (
        <details className="fold" onToggle={() => setShowsOthers(true)}>
          <summary>Calculators of other games</summary>
          <Suspense fallback={<p className="muted">Opening…</p>}>{showsOthers && <OtherCalculators />}</Suspense>
        </details>
      )}
    </Page>
  );
}

/** It fetches every system, so it is shown only when asked for. */
function OtherCalculators() {
  const { systemsInPlay } = useCampaign();
  const others = useEngine(registry.all).systems.filter(({ id }) => !systemsInPlay.includes(id));
  return <div className="stack">{others.map(calculatorsOf)}</div>;
}

const calculatorsOf = ({ id, name, calculators }: System) =>
  calculators && (
    <section key={id} className="panel" data-system={id}>
      <h2 className="rubric">{name}: calculators</h2>
      <Menu
        items={Object.entries(calculators).map(([key, { label, summary }]) => ({
          href: within.tool(id, key),
          label,
          summary,
        }))}
      />
    </section>
  );

/** One of this device's preferences, with a label for each of its values. */
function preference<Key extends keyof Preferences>(name: Key, label: string, ...choices: [Preferences[Key], string][]) {
  const options = choices.map(([value, label]) => ({ value, label }));
  return (chosen: Preferences) => (
    <Group key={name} label={label}>
      <Segments options={options} value={chosen[name]} onChange={(value) => prefer(name, value)} />
    </Group>
  );
}

const PREFERENCES = [
  preference("dice", "Dice", ["app", "The app rolls"], ["table", "I roll my own"]),
  preference("theme", "Theme", ["device", "As the device"], ["light", "Light"], ["dark", "Dark"]),
  preference("shortcuts", "Keyboard shortcuts", [true, "On"], [false, "Off"]),
];
