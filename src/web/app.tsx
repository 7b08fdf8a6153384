import { Suspense } from "react";
import { Route, Router, Switch } from "wouter";
import { useHashLocation } from "wouter/use-hash-location";
import { useTheme } from "./preferences.ts";
import { SafetyNet } from "./shelf/safety-net.tsx";
import { ShelfScreen } from "./shelf/shelf-screen.tsx";
import { CampaignScreen } from "./shell/campaign-screen.tsx";
import { lazily } from "./shell/lazy.ts";

const ReferenceScreen = lazily(async () => (await import("./shelf/reference-screen.tsx")).ReferenceScreen);
const JoinScreen = lazily(async () => (await import("./link/join-screen.tsx")).JoinScreen);
const HostScreen = lazily(async () => (await import("./hosting/host-screen.tsx")).HostScreen);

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
        <Route path="/rules/:id?">
          {({ id }) => (
            <SafetyNet>
              <Suspense>
                <ReferenceScreen id={id} />
              </Suspense>
            </SafetyNet>
          )}
        </Route>
        <Route path="/join/:token?">
          {({ token }) => (
            <SafetyNet>
              <Suspense>
                <JoinScreen token={token} />
              </Suspense>
            </SafetyNet>
          )}
        </Route>
        <Route path="/host/:key?">
          {({ key }) => (
            <SafetyNet>
              <Suspense>
                <HostScreen linkKey={key} />
              </Suspense>
            </SafetyNet>
          )}
        </Route>
        <Route>
          <SafetyNet>
            <Suspense>
              <ShelfScreen />
            </Suspense>
          </SafetyNet>
        </Route>
      </Switch>
    </Router>
  );
}
