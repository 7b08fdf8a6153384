/** Any program may have a server's port, another user's Spellwright among them. Only the key tells whose it is. */
import { call } from "./calling.ts";
import type { Input } from "./client.ts";
import { ClientError } from "./error.ts";
import { operations } from "./routes.ts";

type Question = Omit<Input<"proveKey">, "proof">;

/**
 * The caller proves first, since a proof that anybody could ask for would let them guess at the key offline.
 * The address is signed too, so that a program at one address cannot pass on the proof of a server at another.
 */
export async function proofOf(by: "caller" | "server", key: string, { address, challenge }: Question): Promise<string> {
  const bytes = (text: string) => new TextEncoder().encode(text);
  const signer = await crypto.subtle.importKey("raw", bytes(key), { name: "HMAC", hash: "SHA-256" }, false, ["sign"]);
  const signature = await crypto.subtle.sign("HMAC", signer, bytes(`${by} ${address} ${challenge}`));
  return Array.from(new Uint8Array(signature), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** @throws {ClientError} unless the server at `url` shows that it has this key. It is not sent the key. */
export async function requireProof(url: string, key: string, signal?: AbortSignal | null): Promise<void> {
  const question = { address: new URL(url).origin, challenge: crypto.randomUUID() };
  const connection = { url: question.address, token: "", fetch, retries: 0 };
  const body = { ...question, proof: await proofOf("caller", key, question) };
  const { proof } = await call(connection, operations.proveKey, { body, signal: signal ?? undefined });
  if (proof !== (await proofOf("server", key, question))) {
    throw new ClientError("unauthorized", "The server has another key.");
  }
}

/** A `fetch` that asks for the proof before each call, since the server may have stopped and another taken its port. */
export const fetchIfProven =
  (key: string): typeof fetch =>
  async (url, request) => {
    await requireProof(url instanceof Request ? url.url : String(url), key, request?.signal);
    return fetch(url, request);
  };
