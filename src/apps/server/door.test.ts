import { once } from "node:events";
import { createServer } from "node:net";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { clientOf, startServer } from "../../../test/server.ts";
import { expectDocumented } from "../../../test/server-document.ts";

/** 127.0.0.2 stands in for the network: it reaches a server that listens everywhere, and not one on 127.0.0.1. */
const OUTSIDE = "127.0.0.2";

async function hosting(options) {
  const server = await startServer(options);
  const port = Number(new URL(server.url).port);
  const outside = clientOf(`http://${OUTSIDE}:${port}/`);
  const isReached = () =>
    outside.call("", "GET", "/api/health").then(
      () => true,
      () => false,
    );
  const turn = (phones, { call } = server) => call(server.key, "PATCH", "/api/hosting", { phones });
  return { ...server, port, outside, isReached, turn };
}

describe.runIf(process.platform === "linux")("the switch for phones", () => {
  it("is off until chosen, and off again at the next start", async () => {
    const { call, key, turn, isReached, close, cli } = await hosting();
    expect((await call(key, "GET", "/api/hosting")).body).toEqual({ phones: false, addresses: [] });
    expect(await isReached()).toBe(false);
    expect((await turn(true)).body.phones).toBe(true);
    expect(await isReached()).toBe(true);
    await close();
    expect(await (await hosting({ cli })).isReached()).toBe(false);
  });

  it("switched off, cuts off a phone and keeps the GM's page, and the seat works when it is on again", async () => {
    const { table, join, outside, turn, isReached, call } = await hosting();
    const { gm, player, command } = await table();
    const page = await join(gm.token);
    const { addresses } = (await turn(true)).body;
    expect((await call(gm.token, "GET", "/api/me")).body.addresses).toEqual(addresses);
    const phone = await outside.join(player.token);

    await turn(false);
    await phone.closed;
    expect(await isReached()).toBe(false);
    expect((await call(gm.token, "GET", "/api/me")).body.addresses).toEqual([]);
    await command(gm, { do: "note", text: "Behind closed doors" });
    expect(JSON.stringify(await page.next("update"))).toContain("Behind closed doors");

    await turn(true);
    expect((await outside.join(player.token)).snapshot.log.at(-1).command.text).toBe("Behind closed doors");
  });

  it("begins on under --host 0.0.0.0, and can be switched off", async () => {
    const { call, key, turn, isReached } = await hosting({ host: "0.0.0.0" });
    expect((await call(key, "GET", "/api/hosting")).body.phones).toBe(true);
    await turn(false);
    expect(await isReached()).toBe(false);
  });

  it("stays off if another program has the port on the network, and the server goes on", async () => {
    const { port, turn, call, key } = await hosting();
    const other = createServer().listen(port, OUTSIDE);
    onTestFinished(() => void other.close());
    await once(other, "listening");
    expect(await turn(true)).toMatchObject({ status: 409, text: expect.stringContaining(`using port ${port}`) });
    expect((await call(key, "GET", "/api/hosting")).body.phones).toBe(false);
  });

  it("and the stop are refused to the key's holder on another device, or behind a proxy", async () => {
    const [open, proxied] = [
      await hosting({ host: "0.0.0.0" }),
      await hosting({ origin: "https://table.example.org" }),
    ];
    for (const { call, key } of [open.outside, proxied]) {
      for (const [method, body] of [["GET"], ["PATCH", { phones: call === proxied.call }], ["DELETE"]]) {
        expect((await call(key, method, "/api/hosting", body)).status, method).toBe(403);
      }
    }
    expect([await open.isReached(), await proxied.isReached()]).toEqual([true, false]);
  });
});

it("a ticket is good for the key once, and for two minutes", async () => {
  const { call, key, logged } = await startServer();
  const issue = async () => (await call(key, "POST", "/api/tickets")).body;
  const redeem = (ticket) => call("", "POST", "/api/tickets/redeem", ticket);
  const ticket = await issue();
  const answer = await redeem(ticket);
  expectDocumented("redeemTicket", answer);
  expect([answer.body, (await redeem(ticket)).status]).toEqual([{ key }, 401]);
  expect(logged()).not.toContain(ticket.ticket);

  const stale = await issue();
  vi.setSystemTime(Date.now() + 120_001);
  onTestFinished(() => void vi.useRealTimers());
  expect((await redeem(stale)).status).toBe(401);
});
