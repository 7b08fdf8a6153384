import { Info, ShieldAlert } from "lucide-react";
import { isFromDisk, isTiedToPath } from "../pwa.tsx";
import { Caution } from "../ui/caution.tsx";

/**
 * Where a page from the disk keeps its campaigns, which is not where its user would think.
 * @param isBare nothing is on the shelf, which is also all that a moved file can know of its campaigns.
 */
export function FromDisk({ isBare = false }: { isBare?: boolean }) {
  if (!isFromDisk) return null;
  if (!isTiedToPath) {
    return (
      <p className="notice">
        <Info />
        <span>
          Campaigns are kept in this browser, not in the file. To take them to another browser or computer, export them.
        </span>
      </p>
    );
  }
  return (
    <Caution icon={ShieldAlert}>
      Campaigns are kept in this browser, under this file’s name and folder.{" "}
      {isBare ? (
        <>
          Put the file where it will stay before you begin. <b>Are your campaigns missing?</b> Give the file its old
          name and folder, which the browser’s history shows, and they come back.
        </>
      ) : (
        "Export them before you move or rename it. To update, save the new file over this one."
      )}
    </Caution>
  );
}
