import { Download, ShieldAlert, ShieldCheck, WifiOff } from "lucide-react";
import type { ReactNode } from "react";
import { InstallButton, isEvictable, isOneFile, PlainHttp, useOfflineReady, usePersistence } from "../pwa.tsx";
import { pendingIn } from "../storage/database.ts";
import type { Shelved } from "../storage/shelf.ts";
import { useTask } from "../storage/use-task.tsx";
import { Caution } from "../ui/caution.tsx";
import { FromDisk } from "./from-disk.tsx";

/** Downloads every campaign and seat on the shelf as one file. */
export function Everything({ shelved }: { shelved: readonly Shelved[] }) {
  const { run, failure } = useTask();
  const exportIt = async () => (await import("../storage/carrying.ts")).exportEverything();
  const seats = shelved.flatMap(({ row }) => row.shared ?? []);
  return (
    <>
      <button type="button" className="button" onClick={() => run(exportIt)}>
        <Download /> Export everything
      </button>
      {seats.length > 0 && (
        <p className="facts">
          The file holds your join links, so keep it to yourself.
          {seats.some(pendingIn) && " Pending commands stay here until you open their table to send them."}
        </p>
      )}
      {failure}
    </>
  );
}

/** How far this device can be trusted with the campaigns. */
export function Safekeeping({ children }: { children?: ReactNode }) {
  const persists = usePersistence();
  const offlineReady = useOfflineReady();
  return (
    <section className="panel">
      <h2 className="rubric">Safekeeping</h2>
      {children}
      <PlainHttp />
      <FromDisk />
      {isEvictable && isOneFile && (
        <Caution icon={ShieldAlert}>
          This browser may erase campaigns after 7 days away. Export them after play.
        </Caution>
      )}
      {isEvictable && !isOneFile && (
        <Caution icon={ShieldAlert}>
          This browser erases campaigns and seats after 7 days away, and the installed app does not. Tap Export
          everything on the first screen, choose Add to Home Screen or Add to Dock under Share, and bring the file into
          the app.
        </Caution>
      )}
      {!isEvictable && persists === false && (
        <Caution icon={ShieldAlert}>
          This browser would not promise to keep your campaigns, and may clear them to make room. Export them after
          play. {isSecureContext && !isOneFile && "Installing the app often changes its mind."}
        </Caution>
      )}
      {!isEvictable && persists && (
        <p className="book-state">
          <ShieldCheck /> This browser keeps your campaigns until you clear its site data.
        </p>
      )}
      <div className="spread">
        {offlineReady && (
          <p className="book-state">
            <WifiOff /> Ready to play offline.
          </p>
        )}
        <InstallButton />
      </div>
    </section>
  );
}
