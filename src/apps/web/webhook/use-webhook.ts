import { useLiveQuery } from "dexie-react-hooks";
import { useEffect, useMemo, useState } from "react";
import { statusOf, type WebhookStatus } from "../../../webhook/index.ts";
import { useCampaign } from "../play/context.ts";
import { posterOf, postSoon, savedWebhook } from "./saved-webhook.ts";
import { webhookRoutes } from "./served-webhook.ts";

/** What the GM does to a webhook, wherever it is kept. */
export interface Controls {
  set(address: string): Promise<unknown>;
  pause(paused: boolean): Promise<unknown>;
  test(): Promise<unknown>;
  remove(): Promise<unknown>;
}

interface Known {
  /** Null if there is none, and absent until that is known. */
  readonly status?: WebhookStatus | null;
  /** Why the server could not say. */
  readonly error?: unknown;
}

/** @param everyMs is how often to ask the server of a shared table that has one. */
export function useWebhook(
  everyMs: number,
): Known & { change(work: (controls: Controls) => Promise<unknown>): Promise<void> } {
  const { row, shared } = useCampaign();
  const [token, campaign, isOnline] = [shared?.token, shared?.seating.campaign.id, shared?.status === "online"];
  const routes = useMemo(() => (token && campaign ? webhookRoutes(token, campaign) : undefined), [token, campaign]);
  const [served, setServed] = useState<Known>({});
  const hasNone = served.status === null;
  useEffect(() => {
    if (!routes || !isOnline || hasNone) return;
    const ask = () =>
      routes.status().then(
        (status) => setServed({ status }),
        (error) => setServed(({ status }) => ({ status, error })),
      );
    void ask();
    const timer = setInterval(ask, everyMs);
    return () => clearInterval(timer);
  }, [routes, isOnline, hasNone, everyMs]);
  const saved = useLiveQuery(async () => {
    const kept = await savedWebhook(row.id).catch(() => undefined);
    return kept ? statusOf(kept) : null;
  }, [row.id]);
  return {
    ...(routes ? served : { status: saved }),
    async change(work) {
      await work(routes ?? posterOf(row.id));
      if (routes) setServed({ status: await routes.status() });
      else postSoon(row.id);
    },
  };
}
