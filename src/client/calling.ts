/** One call of a route over `fetch`: its address, its retries, and the check of its answer. */
import type * as z from "zod";
import { backoff } from "../base/index.ts";
import { ClientError, unreachable } from "./error.ts";
import type { Operation } from "./routes.ts";
import { schemas } from "./schemas.ts";

export interface Connection {
  /** With no slash at its end. */
  readonly url: string;
  readonly token: string;
  readonly fetch: typeof fetch;
  readonly retries: number;
}

export interface CallOptions {
  readonly params?: Readonly<Record<string, string | number>>;
  readonly query?: Readonly<Record<string, string | number | undefined>>;
  readonly headers?: Readonly<Record<string, string>>;
  readonly body?: unknown;
  readonly signal?: AbortSignal;
  /** How long each try may take. `Infinity` is for a file of any size. */
  readonly seconds?: number;
}

type BodyOf<Schema> = Schema extends z.ZodType ? z.output<Schema> : undefined;

type ReplyOf<Route extends Operation> = BodyOf<Route["replies"][keyof Route["replies"]]>;

export const TIMEOUT_SECONDS = 30;

const LONGEST_PAUSE_MS = 10_000;
const RETRY_MS = [250, LONGEST_PAUSE_MS] as const;

/** @throws {ClientError}, or the signal's reason. */
export async function call<Route extends Operation>(
  connection: Connection,
  route: Route,
  options: CallOptions = {},
): Promise<ReplyOf<Route>> {
  // `fetch` would fail as if the network had, and quote the token in its message.
  if (/[^!-~]/.test([connection.token, ...Object.values(options.headers ?? {})].join(""))) {
    throw new ClientError("malformed", "A token or a key has only letters, digits, hyphens and underscores.");
  }
  const isRepeatable = route.method === "GET" || route.isRepeatable;
  for (let tries = 0; ; tries++) {
    const received = await once(connection, route, options);
    options.signal?.throwIfAborted();
    if (isReply(route, received)) return received.body;
    const error = errorIn(received);
    // A call that was too fast did nothing. Any other may have been carried out.
    const isWorthRetrying = error.code === "too-fast" || (isRepeatable && TRANSIENT.includes(error.code));
    if (!isWorthRetrying || tries >= connection.retries) throw error;
    await pause(Math.min(received.retryMs ?? backoff(tries, RETRY_MS), LONGEST_PAUSE_MS), options.signal);
  }
}

const TRANSIENT: readonly ClientError["code"][] = ["unavailable", "unreachable"];

interface Received {
  /** Absent if no whole answer came. */
  readonly status?: number;
  readonly body?: unknown;
  readonly retryMs?: number;
  readonly cause?: unknown;
}

async function once(
  { url, token, fetch }: Connection,
  { method, path }: Operation,
  options: CallOptions,
): Promise<Received> {
  const { params = {}, query = {}, headers, body, signal, seconds = TIMEOUT_SECONDS } = options;
  const filled = path.replace(/\{(\w+)\}/g, (_, name) => encodeURIComponent(params[name] ?? ""));
  const asked = Object.entries(query).flatMap(([name, value]) => (value === undefined ? [] : [[name, String(value)]]));
  const request = {
    method,
    headers: { Authorization: `Bearer ${token}`, "Content-Type": "application/json", ...headers },
    body: body instanceof Blob ? body : JSON.stringify(body),
  };
  signal?.throwIfAborted();
  const timeout = new AbortController();
  const giveUp = () => timeout.abort();
  const timer = Number.isFinite(seconds) ? setTimeout(giveUp, seconds * 1000) : undefined;
  signal?.addEventListener("abort", giveUp);
  try {
    const address = `${url}${filled}${asked.length > 0 ? `?${new URLSearchParams(Object.fromEntries(asked))}` : ""}`;
    const response = await fetch(address, { ...request, signal: timeout.signal });
    const text = await response.text();
    const isJson = response.headers.get("Content-Type")?.includes("json");
    const retryAfter = Number.parseFloat(response.headers.get("Retry-After") ?? "");
    return {
      status: response.status,
      body: isJson && text ? JSON.parse(text) : undefined,
      retryMs: retryAfter >= 0 ? retryAfter * 1000 : undefined,
    };
  } catch (cause) {
    return { cause };
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", giveUp);
  }
}

function isReply<Route extends Operation>(
  route: Route,
  received: Received,
): received is Received & { body: ReplyOf<Route> } {
  const schema = route.replies[received.status ?? 0];
  return (
    schema === null || (schema !== undefined && (schema.safeParse(received.body).error?.issues ?? []).every(isExtra))
  );
}

/** A later server may say more than this client knows of. */
const isExtra = (issue: z.core.$ZodIssue): boolean =>
  issue.code === "unrecognized_keys" ||
  (issue.code === "invalid_union" && issue.errors.some((issues) => issues.every(isExtra)));

function errorIn({ status, body, cause }: Received): ClientError {
  const { error } = schemas.Error.safeParse(body).data ?? {};
  if (error) return new ClientError(error.code, error.message);
  // A proxy answers for a server that is down.
  if (status === undefined || status >= 500) return unreachable(cause);
  return new ClientError("unexpected", `The answer (HTTP ${status}) is not that of this version of Spellwright.`);
}

function pause(ms: number, signal: AbortSignal | undefined): Promise<void> {
  return new Promise((resolve) => {
    const end = () => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", end);
      resolve();
    };
    const timer = setTimeout(end, ms);
    signal?.addEventListener("abort", end);
  });
}
