import { memo, Suspense, useDeferredValue, useEffect, useMemo, useState } from "react";
import { Route, Switch } from "wouter";
import type { Caster } from "../../../engine/index.ts";
import { useSeat } from "../hosting/seat.ts";
import { useDropAnywhere } from "../import/dropping.ts";
import { CampaignContext, useCampaign } from "../play/context.ts";
import { TableProvider } from "../play/provider.tsx";
import { SheetScreen } from "../sheet/sheet-screen.tsx";
import { SafetyNet } from "../shelf/safety-net.tsx";
import { hold } from "../storage/backup.ts";
import { updateSoon } from "../storage/backup-file.ts";
import { BackupAtRisk, OutOfReach } from "../storage/notices.tsx";
import { type Snapshot, watch } from "../storage/snapshot.ts";
import { Frame } from "./frame.tsx";
import { lazily } from "./lazy.ts";
import { OfCaster } from "./missing.tsx";

const SharedTable = lazily(async () => (await import("../link/shared-table.tsx")).SharedTable);

/** An open campaign. When storage fails, the last snapshot stays on the screen, since it may now be the only copy. */
export function CampaignScreen({ id }: { id: string }) {
  const [snapshot, setSnapshot] = useState<Snapshot>();
  const [failed, setFailed] = useState<{ readonly error: unknown }>();
  useEffect(() => {
    function show(latest: Snapshot) {
      setSnapshot(latest);
      setFailed(undefined);
      hold(latest);
      updateSoon(latest);
    }
    return watch(id, show, (error) => setFailed({ error }));
  }, [id]);
  // The screens follow the table's context, and not each new snapshot.
  const frame = useMemo(
    () => (
      <Frame>
        {failed ? <OutOfReach error={failed.error} campaign={id} /> : <BackupAtRisk />}
        <SafetyNet campaign={id} framed>
          <PostingIfAny />
          <Routes />
        </SafetyNet>
      </Frame>
    ),
    [failed, id],
  );
  if (!snapshot && failed) throw failed.error;
  if (!snapshot) return null;
  const { shared } = snapshot.row;
  return (
    <Suspense>
      {shared ? (
        <SharedTable key={shared.token} snapshot={snapshot}>
          {frame}
        </SharedTable>
      ) : (
        <TableProvider snapshot={snapshot}>{frame}</TableProvider>
      )}
    </Suspense>
  );
}

const Posting = lazily(async () => (await import("../webhook/posting.tsx")).Posting);

/** It is fetched only where there is a webhook, or the server may have one. */
const PostingIfAny = () => <Suspense>{useSeat().hasAudience && <Posting />}</Suspense>;

const PartyScreen = lazily(async () => (await import("../party/party-screen.tsx")).PartyScreen);
const LogScreen = lazily(async () => (await import("../log/log-screen.tsx")).LogScreen);
const EncounterScreen = lazily(async () => (await import("../encounter/encounter-screen.tsx")).EncounterScreen);
const CreatureScreen = lazily(async () => (await import("../encounter/creature-screen.tsx")).CreatureScreen);
const MoreScreen = lazily(async () => (await import("./more-screen.tsx")).MoreScreen);
const FurtherRoutes = lazily(async () => (await import("./further-routes.tsx")).FurtherRoutes);

/** The screens of a campaign, by the addresses in `within`. */
function Routes() {
  useDropAnywhere();
  return (
    <Switch>
      <Route path="/" component={PartyScreen} />
      <Route path="/log/:id?">{({ id }) => <LogScreen id={id} />}</Route>
      <Route path="/fight" component={EncounterScreen} />
      <Route path="/more" component={MoreScreen} />
      <Route path="/caster/:id">{({ id }) => <OfCaster id={id} Screen={TrailingSheet} />}</Route>
      <Route component={FurtherRoutes} />
    </Switch>
  );
}

const Sheet = memo(SheetScreen);

/** A sheet that is drawn at low priority, so that a cast's result does not wait for the odds of every line. */
function TrailingSheet({ caster }: { caster: Caster }) {
  const table = useCampaign();
  const shown = useDeferredValue(useMemo(() => ({ table, caster }), [table, caster]));
  const Screen = shown.caster.creature || shown.caster.veiled ? CreatureScreen : Sheet;
  return (
    <CampaignContext value={shown.table}>
      <Screen caster={shown.caster} />
    </CampaignContext>
  );
}
