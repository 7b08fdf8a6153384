import { liveQuery } from "dexie";
import { useEffect, useState } from "react";
import { SafetyNet } from "../shelf/safety-net.tsx";
import { OutOfReach } from "../storage/out-of-reach.tsx";
import { readSaved, type Snapshot } from "../storage/saved-campaign.ts";
import { TableProvider } from "../table/provider.tsx";
import { Frame } from "./frame.tsx";
import { Routes } from "./routes.tsx";

interface Reading {
  readonly snapshot?: Snapshot;
  readonly failed?: { readonly error: unknown };
}

/** Follows the database, and so every other tab. A failure keeps the last snapshot, which may now be the only copy. */
function useSaved(id: string): Reading {
  const [reading, setReading] = useState<Reading>({});
  useEffect(() => {
    const subscription = liveQuery(() => readSaved(id)).subscribe(
      (snapshot) => setReading({ snapshot }),
      (error) => setReading(({ snapshot }) => ({ snapshot, failed: { error } })),
    );
    return () => subscription.unsubscribe();
  }, [id]);
  return reading;
}

export function CampaignScreen({ id }: { id: string }) {
  const { snapshot, failed } = useSaved(id);
  if (!snapshot && failed) throw failed.error;
  if (!snapshot) return null;
  return (
    <TableProvider snapshot={snapshot}>
      <Frame>
        {failed && <OutOfReach error={failed.error} campaign={id} />}
        <SafetyNet campaign={id} framed>
          <Routes />
        </SafetyNet>
      </Frame>
    </TableProvider>
  );
}
