import { createHmac } from "node:crypto";
import { expect, it, onTestFinished, vi } from "vitest";
import { startServer } from "../../test/server.ts";
import { createClient } from "./client.ts";
import { fetchIfProven } from "./proof.ts";

const signed = (key, text) => createHmac("sha256", key).update(text).digest("hex");
const question = (key, address) => ({ address, challenge: "abc", proof: signed(key, `caller ${address} abc`) });

it("a server signs for its own port and its proxy's address, and for no other that might pass the proof on", async () => {
  const origin = "https://table.example.org";
  const { url, key } = await startServer({ origin });
  const { proveKey } = createClient({ url, token: "" });
  for (const address of [new URL(url).origin, origin]) {
    expect(await proveKey(question(key, address))).toEqual({ proof: signed(key, `server ${address} abc`) });
  }
  await expect(proveKey(question(key, "http://localhost:1"))).rejects.toMatchObject({ code: "forbidden" });
});

it("a caller without the key is given nothing against which to try guesses", async () => {
  const { url } = await startServer();
  const asked = createClient({ url, token: "" }).proveKey(question("a-wrong-guess-0123456789", new URL(url).origin));
  await expect(asked).rejects.toMatchObject({ code: "unauthorized" });
});

it("a program that sends the caller's own proof back is sent no token", async () => {
  const fetched = vi.spyOn(globalThis, "fetch");
  onTestFinished(() => fetched.mockRestore());
  fetched.mockImplementation(async (_, { body }) => Response.json({ proof: JSON.parse(body).proof }));
  const sent = fetchIfProven("the-hosts-own-key-0123456789")("http://localhost:7733/api/campaigns");
  await expect(sent).rejects.toMatchObject({ code: "unauthorized" });
  expect(fetched).toHaveBeenCalledOnce();
});

it("a server with another key that takes the port later is sent no token", async () => {
  const own = await startServer();
  const { url, key } = own;
  const host = createClient({ url, token: key, fetch: fetchIfProven(key), retries: 0 });
  expect(await host.listCampaigns()).toEqual({ campaigns: [] });
  await own.close();
  const other = await startServer({ port: Number(new URL(url).port), key: "another-users-key-0123456789" });
  await expect(host.listCampaigns()).rejects.toMatchObject({ code: "unreachable", cause: { code: "unauthorized" } });
  expect(other.called()).toEqual(["proveKey"]);
});
