import type { ComponentType } from "react";
import { Route, Switch } from "wouter";
import type { Caster } from "../../engine/index.ts";
import { own } from "../../engine/json.ts";
import { systemById } from "../engine.ts";
import { useSeat } from "../hosting/seat.ts";
import { useTable } from "../table/context.ts";
import { lazily } from "./lazy.ts";
import { Missing } from "./missing.tsx";
import { TrailingSheet } from "./trailing-sheet.tsx";

const PartyScreen = lazily(async () => (await import("../party/party-screen.tsx")).PartyScreen);
const LogScreen = lazily(async () => (await import("../log/log-screen.tsx")).LogScreen);
const RulesScreen = lazily(async () => (await import("../rules/rules-screen.tsx")).RulesScreen);
const HouseRulesScreen = lazily(async () => (await import("../house-rules/house-rules-screen.tsx")).HouseRulesScreen);
const DiceScreen = lazily(async () => (await import("../calculators/dice-screen.tsx")).DiceScreen);
const CalculatorScreen = lazily(async () => (await import("../calculators/calculator-screen.tsx")).CalculatorScreen);
const CompareScreen = lazily(async () => (await import("../advice/compare-screen.tsx")).CompareScreen);
const PrintScreen = lazily(async () => (await import("../print/print-screen.tsx")).PrintScreen);
const CreationScreen = lazily(async () => (await import("../creation/creation-screen.tsx")).CreationScreen);
const EditScreen = lazily(async () => (await import("../editors/edit-screen.tsx")).EditScreen);
const SpellbookScreen = lazily(async () => (await import("../editors/spellbook-screen.tsx")).SpellbookScreen);
const ImportScreen = lazily(async () => (await import("../import/import-screen.tsx")).ImportScreen);
const ExportScreen = lazily(async () => (await import("../import/export-screen.tsx")).ExportScreen);
const MoreScreen = lazily(async () => (await import("./more-screen.tsx")).MoreScreen);
const ShareScreen = lazily(async () => (await import("../hosting/share-screen.tsx")).ShareScreen);
const TvScreen = lazily(async () => (await import("../tv/tv-screen.tsx")).TvScreen);

/** The screens of a campaign, by the addresses in `within`. */
export function Routes() {
  const { isGm } = useSeat();
  return (
    <Switch>
      <Route path="/" component={PartyScreen} />
      <Route path="/log/:id?">{({ id }) => <LogScreen id={id} />}</Route>
      <Route path="/rules/:id?">{({ id }) => <RulesScreen key={id} id={id} />}</Route>
      <Route path="/house-rules/:id?">{({ id }) => <HouseRulesScreen id={id} />}</Route>
      <Route path="/dice" component={DiceScreen} />
      <Route path="/compare" component={CompareScreen} />
      <Route path="/tools/:id/:name">{(tool) => <CalculatorScreen {...tool} />}</Route>
      <Route path="/caster/:id/print">{({ id }) => <OfCaster id={id} Screen={PrintScreen} />}</Route>
      <Route path="/caster/:id/edit">{({ id }) => <OfCaster id={id} Screen={EditScreen} />}</Route>
      <Route path="/new/:system?/:step?">{(place) => <CreationScreen {...place} />}</Route>
      <Route path="/spells/:system?">{({ system }) => <SpellbookScreen system={system} />}</Route>
      <Route path="/import/:system?">{({ system }) => <ImportScreen system={system} />}</Route>
      <Route path="/export" component={ExportScreen} />
      {isGm && <Route path="/share" component={ShareScreen} />}
      <Route path="/tv" component={TvScreen} />
      <Route path="/more" component={MoreScreen} />
      <Route path="/caster/:id">{({ id }) => <OfCaster id={id} Screen={TrailingSheet} />}</Route>
      <Route>
        <Missing title="No such page" />
      </Route>
    </Switch>
  );
}

function OfCaster({ id, Screen }: { id: string; Screen: ComponentType<{ caster: Caster }> }) {
  const caster = own(useTable().campaign.casters, id);
  if (!caster)
    return <Missing title="Not in the party" lead="A caster who was removed can be brought back from the log." />;
  if (systemById(caster.system)) return <Screen key={id} caster={caster} />;
  return (
    <Missing title={caster.name} lead={`This app does not have the system “${caster.system}”. The sheet is kept.`} />
  );
}
