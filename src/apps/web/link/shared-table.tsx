import { useLiveQuery } from "dexie-react-hooks";
import { type ReactNode, useEffect, useState } from "react";
import type { LinkState } from "../play/context.ts";
import { TableProvider } from "../play/provider.tsx";
import { readPreferences } from "../preferences.ts";
import type { Snapshot } from "../storage/snapshot.ts";
import { fetchAheadFor } from "../systems.ts";
import { TableLink } from "./link.ts";
import { playShared } from "./saved-replica.ts";

/** An open campaign that lives on a server, connected for as long as it is open. */
export function SharedTable({ snapshot, children }: { snapshot: Snapshot; children: ReactNode }) {
  const { id } = snapshot.row;
  const [state, setState] = useState<LinkState>({ status: "connecting" });
  // The other seats need to know, so the link waits until the choice has been read.
  const ownDice = useLiveQuery(() => readPreferences().then(({ dice }) => dice === "table"));
  useEffect(() => {
    if (ownDice === undefined) return;
    const link = new TableLink(id, ownDice, setState);
    return () => link.close();
  }, [id, ownDice]);

  // With no service worker, as on plain HTTP, a screen can be opened offline only if this page has it already.
  const isOnline = state.status === "online";
  const systems = [...new Set(Object.values(snapshot.campaign.actors).map(({ system }) => system))].join();
  useEffect(() => {
    if (!isOnline || navigator.serviceWorker?.controller) return;
    fetchAheadFor(systems.split(",")).catch((error) => console.warn("Some screens are missing.", error));
  }, [isOnline, systems]);

  return (
    <TableProvider snapshot={snapshot} link={state} play={playShared}>
      {children}
    </TableProvider>
  );
}
