/**
 * Posts a campaign's public results to its webhook.
 *
 * Discord cannot tell a repeated message from a new one, and a request that fails may have arrived. So a message is
 * taken out of storage before it is sent, and is put back only if Discord says that it came too fast. To lose little
 * by that, nothing is sent until Discord has just answered a harmless question.
 */
import { BadInput, backoff, isSame } from "../base/index.ts";
import { stamp } from "../session/index.ts";
import { readAddress } from "./address.ts";
import { execute, lookUp, POST_MS, type Reply, type RequestOptions } from "./discord.ts";
import { messagesFor, TEST_MESSAGE } from "./messages.ts";
import { newWebhook, STOPS, statusOf, type Webhook, type WebhookStatus, type WebhookStorage } from "./webhook.ts";

/** After this long, whoever was sending a message has been closed or has crashed. */
const SENDING_MS = POST_MS + 5000;

/** How often to see whether another tab or process has had its answer. */
const GLANCE_MS = 500;

const RETRY_MS = [2000, 60_000] as const;

const outOfReach = ({ failures, ...webhook }: Webhook): Webhook => ({
  ...webhook,
  failures: failures + 1,
  notBefore: Date.now() + backoff(failures, RETRY_MS),
});

const missing = (webhook: Webhook): Webhook => ({ ...webhook, missed: webhook.missed + 1, hasGap: true });

function afterLookUp(webhook: Webhook, reply: Reply): Webhook {
  if (reply.kind === "done") return { ...webhook, name: reply.name, failures: 0 };
  if (reply.kind === "too-fast") return { ...webhook, failures: 0, notBefore: Date.now() + reply.wait };
  return reply.kind === "stop" ? { ...webhook, stopped: reply.why } : outOfReach(webhook);
}

function afterPost({ sending, ...webhook }: Webhook, message: string, reply: Reply): Webhook {
  const now = Date.now();
  switch (reply.kind) {
    case "done":
      return { ...webhook, postedAt: now, notBefore: now + reply.wait };
    case "too-fast":
      return { ...webhook, outbox: [message, ...webhook.outbox], notBefore: now + reply.wait };
    case "stop":
      return { ...webhook, stopped: reply.why };
    case "refused":
      return missing({ ...webhook, notBefore: now });
    case "silent":
      return missing({ ...webhook, notBefore: now + backoff(0, RETRY_MS) });
  }
}

/** Any number of these may work on one campaign at once, in tabs or in processes. */
export class Poster {
  readonly #storage: WebhookStorage;
  readonly #options: RequestOptions;

  constructor(storage: WebhookStorage, options: RequestOptions = {}) {
    this.#storage = storage;
    this.#options = options;
  }

  async status(): Promise<WebhookStatus | undefined> {
    const webhook = await this.#storage.read();
    return (
      webhook && statusOf((await this.#storage.address(webhook)) ? webhook : { ...webhook, stopped: "no-address" })
    );
  }

  /**
   * Posts to this address whatever is played from now on. It is taken on trust while Discord is out of reach.
   * @throws {BadInput} if it is not a webhook's, or Discord does not know it. Any earlier one then stays.
   */
  async set(pasted: string, { paused = false } = {}): Promise<void> {
    const address = readAddress(pasted);
    const fresh = { ...newWebhook(await this.#storage.entries()), paused };
    const webhook = afterLookUp(fresh, await lookUp(address, this.#options));
    if (webhook.stopped) throw new BadInput(STOPS[webhook.stopped]);
    await this.#storage.put(webhook, address);
  }

  /** What has not been posted when a pause begins or ends never is. */
  async pause(paused: boolean): Promise<void> {
    const through = await this.#storage.entries();
    await this.#storage.change((webhook) =>
      paused === webhook.paused ? undefined : { ...webhook, paused, through, outbox: [], failures: 0 },
    );
  }

  async remove(): Promise<void> {
    await this.#storage.remove();
  }

  /** Posts a line that says that posting works, and counts missed messages afresh. */
  async test(): Promise<void> {
    await this.#storage.change((webhook) => ({
      ...webhook,
      outbox: [...webhook.outbox.filter((message) => message !== TEST_MESSAGE), TEST_MESSAGE],
      missed: 0,
      // Our own wait after a failure may be cut short, but not Discord's.
      notBefore: webhook.failures > 0 ? 0 : webhook.notBefore,
    }));
    await this.post();
  }

  /** Posts all that is due. Resolves to the milliseconds until more will be, or to nothing if all is done. */
  async post(): Promise<number | undefined> {
    let wait = await this.#step();
    while (wait === 0) wait = await this.#step();
    return wait;
  }

  async #step(): Promise<number | undefined> {
    const webhook = await this.#storage.read();
    if (!webhook || webhook.stopped || this.#options.signal?.aborted) return undefined;
    const { sending, outbox, failures, paused, through, notBefore } = webhook;
    const hasNews = !paused && through < (await this.#storage.entries());
    if (!hasNews && !sending && outbox.length === 0 && failures === 0) return undefined;
    const wait = notBefore - Date.now();
    if (wait > 0) return sending ? Math.min(wait, GLANCE_MS) : wait;
    if (sending) await this.#replace(webhook, missing({ ...webhook, sending: undefined }));
    else await this.#sendNext(webhook);
    return 0;
  }

  async #sendNext(stored: Webhook): Promise<unknown> {
    const address = await this.#storage.address(stored);
    if (!address) return this.#replace(stored, { ...stored, stopped: "no-address" });
    const found = await lookUp(address, this.#options);
    if (this.#options.signal?.aborted) return;
    if (found.kind !== "done") return this.#replace(stored, afterLookUp(stored, found));

    const webhook = await this.#filled(afterLookUp(stored, found));
    const [message, ...outbox] = webhook.outbox;
    if (message === undefined) return this.#replace(stored, webhook);
    const sending = stamp().id;
    if (!(await this.#replace(stored, { ...webhook, outbox, sending, notBefore: Date.now() + SENDING_MS }))) return;
    const answer = await execute(address, message, this.#options);
    // The next message begins with a question too, so it waits for the limits of both.
    const reply = answer.kind === "done" ? { ...answer, wait: Math.max(answer.wait, found.wait) } : answer;
    return this.#storage.change((now) => (now.sending === sending ? afterPost(now, message, reply) : undefined));
  }

  /** Messages are made as late as they can be, so that they keep whatever has become secret meanwhile. */
  async #filled(webhook: Webhook): Promise<Webhook> {
    if (webhook.outbox.length > 0 || webhook.paused) return webhook;
    return this.#storage.withHead((head) => {
      const outbox = messagesFor(head, webhook);
      return { ...webhook, outbox, through: head.at.position, hasGap: webhook.hasGap && outbox.length === 0 };
    });
  }

  /** Resolves to nothing if somebody else has changed it first. */
  async #replace(before: Webhook, after: Webhook): Promise<Webhook | undefined> {
    return this.#storage.change((stored) => (isSame(stored, before) ? after : undefined));
  }
}
