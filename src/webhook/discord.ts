/** The two requests that a webhook takes, and what each answer means. */
import * as z from "zod";
import type { Stop } from "./webhook.ts";

/** How long Discord has to answer a question, and a message. */
const LOOK_MS = 4000;
export const POST_MS = 10_000;

const SUPPRESS_EMBEDS = 1 << 2;

export type Reply =
  /** `wait` is how long until the rate limit allows another, in milliseconds. */
  | { readonly kind: "done"; readonly wait: number; readonly name?: string }
  | { readonly kind: "too-fast"; readonly wait: number }
  | { readonly kind: "stop"; readonly why: Stop }
  /** Discord will not take this message, as when its filters block a word. */
  | { readonly kind: "refused" }
  /** The request may or may not have had its effect. */
  | { readonly kind: "silent" };

export interface RequestOptions {
  /** A browser sends its own. */
  readonly userAgent?: string;
  readonly signal?: AbortSignal;
}

const bodySchema = z
  .object({ name: z.string().nullish(), code: z.number().optional(), retry_after: z.number().optional() })
  .catch({});

/** By Discord's error code. */
const STOPS_BY_CODE: Readonly<Record<number, Stop>> = {
  10003: "no-thread",
  10015: "deleted",
  50027: "deleted",
  160005: "forbidden",
  220001: "forum",
};

async function replyIn(response: Response): Promise<Reply> {
  const { ok, status, headers } = response;
  const { name, code, retry_after } = bodySchema.parse(await response.json().catch(() => undefined));
  // A browser may be shown no such header.
  const seconds = (header: string) => Number(headers.get(header)) || undefined;
  const reset = headers.get("X-RateLimit-Remaining") === "0" ? seconds("X-RateLimit-Reset-After") : undefined;
  if (ok) return { kind: "done", wait: 1000 * (reset ?? 0), name: name ?? undefined };
  if (status === 429) return { kind: "too-fast", wait: 1000 * (retry_after ?? seconds("Retry-After") ?? reset ?? 5) };
  if (status < 400 || status >= 500) return { kind: "silent" };
  const why = STOPS_BY_CODE[code ?? 0];
  if (why) return { kind: "stop", why };
  if (status === 401 || status === 404) return { kind: "stop", why: "deleted" };
  // Without a code, it is from something on the way to Discord.
  return status === 403 && code ? { kind: "stop", why: "forbidden" } : { kind: "refused" };
}

/** It never throws, since the error of a failed request may quote the address. */
async function request(url: URL, timeoutMs: number, options: RequestOptions, body?: unknown): Promise<Reply> {
  const { userAgent, signal } = options;
  const headers = new Headers(userAgent ? { "User-Agent": userAgent } : {});
  if (body) headers.set("Content-Type", "application/json");
  const giveUp = new AbortController();
  const abort = () => giveUp.abort();
  const timer = setTimeout(abort, timeoutMs);
  signal?.addEventListener("abort", abort);
  try {
    const response = await fetch(url, {
      method: body ? "POST" : "GET",
      headers,
      body: JSON.stringify(body),
      redirect: "error",
      referrerPolicy: "no-referrer",
      signal: giveUp.signal,
    });
    return await replyIn(response);
  } catch {
    return { kind: "silent" };
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", abort);
  }
}

/** Get Webhook with Token. It changes nothing, so it may be repeated. */
export function lookUp(address: string, options: RequestOptions): Promise<Reply> {
  const url = new URL(address);
  url.search = "";
  return request(url, LOOK_MS, options);
}

/** Execute Webhook. Without `wait`, Discord would report no error for a message that it fails to save. */
export function execute(address: string, content: string, options: RequestOptions): Promise<Reply> {
  const url = new URL(address);
  url.searchParams.set("wait", "true");
  return request(url, POST_MS, options, { content, allowed_mentions: { parse: [] }, flags: SUPPRESS_EMBEDS });
}
