/** A webhook's address. Whoever has one can post to its channel, so no message here quotes what was pasted. */
import { BadInput } from "../base/index.ts";

/** Every request goes here, however the address was written. */
const WEBHOOKS = "https://discord.com/api/v10/webhooks/";

const DISCORD = /^(?:(?:www|ptb|canary)\.)?discord(?:app)?\.com$/;
const WEBHOOK_PATH = /^\/api(?:\/v\d+)?\/webhooks\/(\d{17,20})\/([\w-]{32,200})\/?$/i;
const ID = /^\d{17,20}$/;

const WHAT_TO_COPY = "In the channel’s settings, open Integrations, then Webhooks, and choose Copy Webhook URL";

/** A pasted word on its own. Chat wraps one in brackets or quotes, and a narrow window breaks it over lines. */
export const unwrapped = (pasted: string): string =>
  pasted.replace(/[\s\p{Cf}]/gu, "").replace(/^[<"'`]+|[>"'`]+$/g, "");

/**
 * The address in what was pasted, in its one spelling.
 * @throws {BadInput} unless it is that of a webhook at Discord.
 */
export function readAddress(pasted: string): string {
  const bare = unwrapped(pasted);
  const written = /^[a-z]+:/i.test(bare) ? bare : `https://${bare}`;
  const url = URL.canParse(written) ? new URL(written) : undefined;
  if (url?.hostname === "discord.gg") throw new BadInput(`That is an invitation to a server. ${WHAT_TO_COPY}`);
  if (!url || !DISCORD.test(url.host) || url.username || url.password) {
    throw new BadInput(`That is not an address at discord.com. ${WHAT_TO_COPY}`);
  }
  if (url.protocol !== "https:") throw new BadInput("A webhook’s address begins with https://");
  if (url.pathname.startsWith("/channels/"))
    throw new BadInput(`That is a link for reading a channel. ${WHAT_TO_COPY}`);
  const [, id, token] = WEBHOOK_PATH.exec(url.pathname) ?? [];
  if (!token) throw new BadInput(`That is not the whole address of a webhook. ${WHAT_TO_COPY}`);
  const thread = url.searchParams.get("thread_id");
  if (thread !== null && !ID.test(thread)) throw new BadInput("After thread_id=, put only the thread’s number");
  return `${WEBHOOKS}${id}/${token}${thread ? `?thread_id=${thread}` : ""}`;
}
