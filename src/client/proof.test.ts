import { createHmac } from "node:crypto";
import { expect, it } from "vitest";
import { startServer } from "../../test/server.ts";
import { createClient } from "./client.ts";
import { fetchIfProven } from "./proof.ts";

const question = (address) => ({ address, challenge: "abc" });

it("a server signs for its own port and its proxy's address, and for no other that might pass the proof on", async () => {
  const origin = "https://table.example.org";
  const { url, key } = await startServer({ origin });
  const { proveKey } = createClient({ url, token: "" });
  for (const address of [new URL(url).origin, origin]) {
    const proof = createHmac("sha256", key).update(`${address} abc`).digest("hex");
    expect(await proveKey(question(address))).toEqual({ proof });
  }
  await expect(proveKey(question("http://localhost:1"))).rejects.toMatchObject({ code: "forbidden" });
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
