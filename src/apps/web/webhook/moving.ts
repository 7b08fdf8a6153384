/** What becomes of a webhook when its campaign moves. Neither step may stop the move. */
import { newWebhook } from "../../../webhook/index.ts";
import { type CampaignRow, database } from "../storage/database.ts";
import { webhookRoutes } from "./served-webhook.ts";

const routesOf = ({ shared }: CampaignRow) => shared && webhookRoutes(shared.token, shared.seating.campaign.id);

/** Hands a solo campaign's webhook to the server. If the server will not have it, it stays with the solo copy. */
export async function handOver(solo: string, seated: CampaignRow): Promise<void> {
  const { address, webhook } = (await database.webhookOf(solo)) ?? {};
  if (!address || webhook?.stopped) return;
  const taken = await routesOf(seated)
    ?.set(address, webhook)
    .catch(() => undefined);
  if (taken) await database.writing(() => database.webhooks.delete(solo));
}

/** The server gives an address to nobody, so a campaign that leaves it has a webhook that asks to be pasted again. */
export async function noteLeftBehind(solo: string, seated: CampaignRow): Promise<void> {
  const status = await routesOf(seated)
    ?.status()
    .catch(() => undefined);
  if (!status) return;
  const webhook = { ...newWebhook(0), name: status.name, stopped: "no-address" as const };
  await database.writing(() => database.webhooks.put({ campaign: solo, webhook }));
}
