import { useLiveQuery } from "dexie-react-hooks";
import { readSaved } from "../storage/saved-campaign.ts";
import { TableProvider } from "../table/provider.tsx";
import { Frame } from "./frame.tsx";
import { Routes } from "./routes.tsx";

/** An open campaign. It follows the database, and so keeps in step with every other tab. */
export function CampaignScreen({ id }: { id: string }) {
  const snapshot = useLiveQuery(() => readSaved(id), [id]);
  if (!snapshot) return null;
  return (
    <TableProvider snapshot={snapshot}>
      <Frame>
        <Routes />
      </Frame>
    </TableProvider>
  );
}
