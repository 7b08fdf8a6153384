import { Download } from "lucide-react";
import { type ReactNode, use, useState } from "react";
import { CampaignContext } from "../play/context.ts";
import { Dialog } from "../ui/dialog.tsx";
import { heldBackup, noteBackup, readBackup, rescueFile } from "./backup.ts";
import { download } from "./files.tsx";
import { readSnapshot, type Snapshot } from "./snapshot.ts";
import { Failure } from "./use-task.tsx";

interface Props {
  /** The campaign's id. */
  readonly campaign: string;
  readonly className?: string;
  readonly children?: ReactNode;
}

/** Downloads a campaign file in one tap. */
export function ExportButton({ campaign, className = "button", children = "Export" }: Props) {
  const open = use(CampaignContext);
  const [failed, setFailed] = useState<{ readonly error: unknown; readonly rescued?: Snapshot }>();
  async function exportIt() {
    try {
      const { file, entries } = await readBackup(campaign).catch(async (error) => {
        const held = open && (await heldBackup(open));
        if (!held) throw error;
        return held;
      });
      download(file);
      // A full device cannot note the backup, which only means that the reminder stays.
      await noteBackup(campaign, entries).catch(() => {});
    } catch (error) {
      const held = open ?? (await readSnapshot(campaign).catch(() => undefined));
      if (held) download(rescueFile(held));
      setFailed({ error, rescued: held });
    }
  }
  return (
    <>
      <button type="button" className={className} onClick={exportIt}>
        <Download /> {children}
      </button>
      {failed && (
        <Dialog
          title={failed.rescued ? "Exported without its log" : "Not exported"}
          onClose={() => setFailed(undefined)}
        >
          <Failure error={failed.error} />
          {failed.rescued && <p>The file holds every sheet, the clock and the house rules, as this device has them.</p>}
          {failed.rescued?.row.shared?.isPartial && (
            <p className="notice caution">
              The file lacks the campaign’s long lists of spells, which have not reached this device. Sheets have their
              own spells.
            </p>
          )}
        </Dialog>
      )}
    </>
  );
}
