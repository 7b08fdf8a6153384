import { type ReactNode, Suspense } from "react";
import { Route, Router, Switch } from "wouter";
import { useHashLocation } from "wouter/use-hash-location";
import { useTheme } from "./preferences.ts";
import { SafetyNet } from "./shelf/safety-net.tsx";
import { ShelfScreen } from "./shelf/shelf-screen.tsx";
import { lazily } from "./shell/lazy.ts";

// It has no `Suspense` around it, so the screen before stays until it has come. React would hold a fallback for 300 ms.
const CampaignScreen = lazily(async () => (await import("./shell/campaign-screen.tsx")).CampaignScreen);
const ReferenceScreen = lazily(async () => (await import("./shelf/reference-screen.tsx")).ReferenceScreen);
const JoinScreen = lazily(async () => (await import("./link/join-screen.tsx")).JoinScreen);
const HostScreen = lazily(async () => (await import("./hosting/host-screen.tsx")).HostScreen);

const guarded = (screen: ReactNode) => (
  <SafetyNet>
    <Suspense>{screen}</Suspense>
  </SafetyNet>
);

export function App() {
  useTheme();
  return (
    <Router hook={useHashLocation}>
      <Switch>
        <Route path="/c/:id" nest>
          {({ id }) => (
            <SafetyNet key={id} campaign={id}>
              <CampaignScreen id={id} />
            </SafetyNet>
          )}
        </Route>
        <Route path="/rules/:id?">{({ id }) => guarded(<ReferenceScreen id={id} />)}</Route>
        <Route path="/join/:token?">{({ token }) => guarded(<JoinScreen token={token} />)}</Route>
        <Route path="/host/:key?">{({ key }) => guarded(<HostScreen linkKey={key} />)}</Route>
        <Route path="/ticket/:ticket">{({ ticket }) => guarded(<HostScreen ticket={ticket} />)}</Route>
        <Route>{guarded(<ShelfScreen />)}</Route>
      </Switch>
    </Router>
  );
}
