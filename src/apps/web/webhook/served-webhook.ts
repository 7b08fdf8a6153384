/** A shared campaign's webhook, which the server keeps and posts to. */
import type { Reply } from "../../../client/index.ts";
import { serverAs } from "../link/server.ts";

const standing = ({ webhook }: Reply<"getWebhook">) => webhook;

/** Each resolves to how the webhook then stands, or to null if there is none. */
export function webhookRoutes(token: string, campaign: number) {
  const server = serverAs(token, campaign);
  return {
    status: () => server.getWebhook().then(standing),
    set: (address: string, { paused = false } = {}) => server.setWebhook({ address, paused }).then(standing),
    pause: (paused: boolean) => server.pauseWebhook({ paused }).then(standing),
    test: () => server.testWebhook().then(standing),
    remove: () => server.removeWebhook().then(standing),
  };
}
