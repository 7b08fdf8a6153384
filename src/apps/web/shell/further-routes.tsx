import type { ReactNode } from "react";
import { Route, Switch } from "wouter";
import { useSeat } from "../hosting/seat.ts";
import { useCampaign } from "../play/context.ts";
import { WithSystems } from "../play/provider.tsx";
import { lazily } from "./lazy.ts";
import { Missing, OfCaster } from "./missing.tsx";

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
const ShareScreen = lazily(async () => (await import("../hosting/share-screen.tsx")).ShareScreen);
const WebhookScreen = lazily(async () => (await import("../webhook/webhook-screen.tsx")).WebhookScreen);
const WorkshopRoutes = lazily(async () => (await import("../workshop/routes.tsx")).WorkshopRoutes, { ahead: false });
const TvScreen = lazily(async () => (await import("../tv/tv-screen.tsx")).TvScreen);

/** The screens that are seldom opened first. Their routes are kept out of the first download. */
export function FurtherRoutes() {
  const { isGm } = useSeat();
  const { party } = useCampaign();
  // Until there is a caster, any game may be the campaign's.
  const withOwn = (screen: ReactNode, id = "") => (
    <WithSystems id={party.length > 0 ? id : undefined}>{screen}</WithSystems>
  );
  return (
    <Switch>
      <Route path="/rules/:id?">{({ id }) => <RulesScreen key={id} id={id} />}</Route>
      <Route path="/house-rules/:id?">
        {({ id = "" }) => (
          <WithSystems id={id}>
            <HouseRulesScreen id={id || undefined} />
          </WithSystems>
        )}
      </Route>
      <Route path="/dice" component={DiceScreen} />
      <Route path="/compare" component={CompareScreen} />
      <Route path="/tools/:id/:name">
        {(tool) => (
          <WithSystems id={tool.id}>
            <CalculatorScreen {...tool} />
          </WithSystems>
        )}
      </Route>
      <Route path="/caster/:id/print">{({ id }) => <OfCaster id={id} Screen={PrintScreen} />}</Route>
      <Route path="/caster/:id/edit">{({ id }) => <OfCaster id={id} Screen={EditScreen} />}</Route>
      <Route path="/new/:system?/:step?">{(place) => <CreationScreen {...place} />}</Route>
      {isGm && <Route path="/new-foe/:system/:step?">{(place) => <CreationScreen {...place} asFoe />}</Route>}
      <Route path="/spells/:system?">{({ system }) => withOwn(<SpellbookScreen system={system} />, system)}</Route>
      <Route path="/import/:system?">{({ system }) => withOwn(<ImportScreen system={system} />, system)}</Route>
      <Route path="/export">{withOwn(<ExportScreen />)}</Route>
      {isGm && <Route path="/share" component={ShareScreen} />}
      {isGm && <Route path="/discord" component={WebhookScreen} />}
      {isGm && <Route path="/workshop/*?" component={WorkshopRoutes} />}
      <Route path="/tv" component={TvScreen} />
      <Route>
        <Missing title="No such page" />
      </Route>
    </Switch>
  );
}
