/** A solo campaign's webhook in IndexedDB. It has a table of its own, which no export or backup file reads. */
import { headOf, snapshotOf } from "../../../session/index.ts";
import { Poster, type Webhook, type WebhookStorage } from "../../../webhook/index.ts";
import { isFromDisk } from "../pwa.tsx";
import { database } from "../storage/database.ts";
import { onRows } from "../storage/rows.ts";
import { readSnapshot, rowOf } from "../storage/snapshot.ts";

/** Addresses by their webhook's id. A page on the disk stores none, since other files there may share its storage. */
const unstored = new Map<string, string>();

/** A tab that lacks the address sees it as stopped, and leaves it to any tab that has. */
export async function savedWebhook(campaign: string): Promise<Webhook | undefined> {
  const { webhook, address } = (await database.webhookOf(campaign)) ?? {};
  return !webhook || address || unstored.has(webhook.id) ? webhook : { stopped: "no-address", ...webhook };
}

const storageOf = (campaign: string): WebhookStorage => ({
  read: () => savedWebhook(campaign),
  async address({ id }) {
    const row = await database.webhookOf(campaign);
    return row?.webhook.id === id ? (row.address ?? unstored.get(id)) : undefined;
  },
  put: (webhook, address) =>
    database.writing(async () => {
      await rowOf(campaign);
      if (isFromDisk) unstored.set(webhook.id, address);
      await database.webhooks.put({ campaign, webhook, address: isFromDisk ? undefined : address });
    }),
  change: (work) =>
    database.writing(async () => {
      const row = await database.webhooks.get(campaign);
      const webhook = row && work(row.webhook);
      if (row && webhook) await database.webhooks.put({ ...row, webhook });
      return webhook;
    }),
  remove: () => database.writing(() => database.webhooks.delete(campaign)),
  entries: async () => (await database.reading(() => rowOf(campaign))).entries,
  withHead: (work) =>
    database.reading(async () => {
      const { row, campaign: state } = await readSnapshot(campaign);
      return onRows(row, (storage) => work(headOf(snapshotOf(storage, state))));
    }),
});

export const posterOf = (campaign: string): Poster => new Poster(storageOf(campaign));

/** This tab's latest round of posting for each campaign, and the timer of its next. */
const rounds = new Map<string, { readonly done?: Promise<void>; readonly timer?: ReturnType<typeof setTimeout> }>();

/** Posts what is due, and comes back for what must wait, even if the campaign has been closed by then. */
export function postSoon(campaign: string, wait = 0): void {
  const { done, timer } = rounds.get(campaign) ?? {};
  clearTimeout(timer);
  async function post() {
    await done;
    try {
      const next = await posterOf(campaign).post();
      if (next !== undefined) postSoon(campaign, next);
    } catch (error) {
      // Storage that fails says so on the screen, and the next command tries again.
      console.warn("Results were not posted.", error);
    }
  }
  rounds.set(campaign, { done, timer: setTimeout(() => rounds.set(campaign, { done: post() }), wait) });
}
