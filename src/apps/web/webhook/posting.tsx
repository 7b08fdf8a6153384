import { MessageSquareOff } from "lucide-react";
import { useEffect } from "react";
import { Link, useLocation } from "wouter";
import { within } from "../paths.ts";
import { useCampaign } from "../play/context.ts";
import { postSoon } from "./saved-webhook.ts";
import { useWebhook } from "./use-webhook.ts";

/** Posts a solo campaign's results, and tells the GM of any campaign, above every screen, when they are not posted. */
export function Posting() {
  const { row, shared } = useCampaign();
  const [location] = useLocation();
  const isSolo = !shared;
  useEffect(() => {
    if (isSolo) postSoon(row.id);
  }, [isSolo, row.id, row.entries]);
  return location === within.tv || location === within.discord ? null : <Trouble />;
}

function Trouble() {
  const { status } = useWebhook(15_000);
  if (status?.state !== "stopped" && status?.state !== "waiting") return null;
  return (
    <p role="status" className="notice caution">
      <MessageSquareOff />
      <span>
        {status.state === "stopped" ? "Results are no longer posted to Discord." : "Discord is out of reach."}
      </span>
      <Link className="button" href={within.discord}>
        Details
      </Link>
    </p>
  );
}
