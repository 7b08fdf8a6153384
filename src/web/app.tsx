import { Route, Router, Switch } from "wouter";
import { useHashLocation } from "wouter/use-hash-location";
import { ShelfScreen } from "./shelf/shelf-screen.tsx";
import { CampaignScreen } from "./shell/campaign-screen.tsx";

export function App() {
  return (
    <Router hook={useHashLocation}>
      <Switch>
        <Route path="/c/:id" nest>
          {({ id }) => <CampaignScreen key={id} id={id} />}
        </Route>
        <Route component={ShelfScreen} />
      </Switch>
    </Router>
  );
}
