import { Dexie } from "dexie";
import { TriangleAlert } from "lucide-react";
import { useRef, useState } from "react";
import { ClientError } from "../../../client/index.ts";
import { BadInput } from "../../../engine/index.ts";
import { problemText } from "../../../text/index.ts";
import { NotFetched } from "../shell/lazy.ts";
import { isConnectionLost, namesOf, PerhapsSaved } from "./database.ts";

export const Failure = ({ error }: { error: unknown }) => (
  <p role="alert" className="notice bad failure">
    <TriangleAlert />
    <span>{failureText(error)}</span>
  </p>
);

/** Runs work on storage one piece at a time, so that a double tap does it once. `failure` says what went wrong. */
export function useTask() {
  const running = useRef(false);
  const [busy, setBusy] = useState(false);
  const [failed, setFailed] = useState<{ readonly error: unknown }>();
  async function run(work: () => Promise<unknown>) {
    if (running.current) return;
    running.current = true;
    setBusy(true);
    setFailed(undefined);
    await work().catch((error) => setFailed({ error }));
    running.current = false;
    setBusy(false);
  }
  return { run, busy, failure: failed && <Failure error={failed.error} /> };
}

const FULL = "This device has no room left for Spellwright. Free some space, or delete a campaign from the bin.";

const UNAVAILABLE =
  "This browser is not letting Spellwright use its storage. Allow site data for this address, or leave private " +
  "browsing, then reload.";

const LOST = "The browser has lost touch with its storage. Try again, and if that fails, reload the page.";

const IN_DOUBT =
  "The browser lost touch with its storage while it saved this. See whether it happened before you repeat it.";

const sentence = (text: string) => `${text.replace(/\.$/, "")}.`;

/** Why something could not be read or saved, in words for a player. */
export function failureText(error: unknown): string {
  if (error instanceof BadInput) return sentence(problemText(error.problem));
  if (error instanceof ClientError) return sentence(error.message);
  if (error instanceof NotFetched) return "A part of the app could not be fetched. Reload when you are online.";
  if (error instanceof PerhapsSaved) return IN_DOUBT;
  if (!(error instanceof Dexie.DexieError || error instanceof DOMException)) return sentence(String(error));
  const names = namesOf(error);
  if (names.includes("QuotaExceededError")) return FULL;
  if (names.includes("VersionError")) return "A newer Spellwright has used this browser’s storage. Reload to get it.";
  return isConnectionLost(error) ? LOST : `${UNAVAILABLE} (${error.name})`;
}
