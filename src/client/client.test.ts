import { describe, expect, it, onTestFinished, vi } from "vitest";
import { startServer } from "../../test/server.ts";
import { channelWithWebhook } from "../../test/webhook.ts";
import { routes } from "../apps/server/api/router.ts";
import { createClient, readLink } from "./client.ts";

const cure = { do: "cast", caster: "Bertoz", spell: "Cure" };
const pass = { do: "pass", time: "1h" };

async function atTable(options) {
  const server = await startServer(options);
  const table = await server.table();
  const as = ({ token }, more) => createClient({ link: `${server.url}#/join/${token}`, ...more });
  return { server, table, as, gm: as(table.gm), player: as(table.player) };
}

/** A `fetch` that hands each of the calls to this route to the next of `faults`, and then lets them through. */
function failing(route, ...faults) {
  const sent = [];
  const fetchWithFaults = (address, request) => {
    if (!address.endsWith(route)) return fetch(address, request);
    sent.push(request);
    return (faults.shift() ?? ((send) => send()))(() => fetch(address, request));
  };
  return { fetch: fetchWithFaults, sent };
}
const lost = (send) => send().then(() => Promise.reject(new TypeError("fetch failed")));
const answering = (status, body) => async () => Response.json(body, { status, headers: { "Retry-After": "0" } });
const failure = (status, code) => answering(status, { error: { code, message: code } });

it("has a method for every route, and each reads the server's answer", async () => {
  const onStop = vi.fn();
  const { server, table, gm, player } = await atTable({ onStop });
  const host = createClient({ url: server.url, token: server.key, campaign: table.id });
  await player.sendCommand(pass, { key: "a" });
  await player.sendCommand(pass, { key: "b" });
  const [first, second] = (await gm.listRequests()).requests;
  const { seat } = await host.invite({ name: "Bo", role: "player" });
  const { hook } = await channelWithWebhook();
  const answers = {
    health: [() => gm.health(), { status: "ok" }],
    listCampaigns: [() => host.listCampaigns(), { campaigns: [{ name: "Camp" }] }],
    createCampaign: [() => host.createCampaign({ name: "New" }), { campaign: { name: "New" } }],
    me: [() => player.me(), { seat: { name: "Player" } }],
    getCampaign: [() => player.getCampaign(), { party: [{ name: "Bertoz" }, { name: "Mira" }] }],
    getLog: [() => player.getLog({ limit: 1 }), { entries: [{ position: 2 }], awaiting: ["a", "b"] }],
    exportCampaign: [() => gm.exportCampaign(), { name: "Camp" }],
    getSheet: [() => player.getSheet("mira"), { name: "Mira" }],
    odds: [() => player.odds({ caster: "Mira", spell: "Scorch" }), { status: "accepted" }],
    when: [() => player.when(), { status: "accepted" }],
    order: [() => player.order({ caster: "Bertoz", spells: ["Cure"] }), { answer: { order: ["Cure"] } }],
    choices: [() => player.choices({ field: "spell", typed: "cu" }), { choices: [{ value: "Cure" }] }],
    sendCommand: [() => player.sendCommand(cure), { status: "accepted" }],
    getAnswer: [() => player.getAnswer("a"), { status: "requested" }],
    listRequests: [() => gm.listRequests(), { requests: [{ from: "Player" }, { from: "Player" }] }],
    rollForRequest: [() => gm.rollForRequest(first.id, { count: 0, total: 3 }).catch((e) => e), { code: "conflict" }],
    declineRequest: [() => gm.declineRequest(second.id).then(() => player.getAnswer("b")), { status: "declined" }],
    grantRequest: [() => gm.grantRequest(first.id), { status: "accepted" }],
    invite: [() => host.invite({ name: "Cy", role: "gm" }), { seat: { role: "gm" } }],
    assignCasters: [() => host.assignCasters(seat.id, { casters: ["Mira"] }), { casters: [expect.any(String)] }],
    replaceLink: [() => host.replaceLink(seat.id), { seat: { name: "Bo" } }],
    revokeSeat: [() => host.revokeSeat(seat.id).then(() => host.listSeats()), { seats: { length: 4 } }],
    getHosting: [() => host.getHosting(), { phones: false }],
    letPhonesIn: [() => host.letPhonesIn({ phones: false }), { phones: false }],
    issueTicket: [() => host.issueTicket(), { ticket: expect.any(String) }],
    redeemTicket: [() => host.issueTicket().then(gm.redeemTicket), { key: server.key }],
    proveKey: [
      () => gm.proveKey({ address: server.url, challenge: "abc", proof: "" }).catch((e) => e),
      { code: "unauthorized" },
    ],
    stopServer: [() => host.stopServer().then(() => onStop.mock), { calls: [[]] }],
    getWebhook: [() => gm.getWebhook(), { webhook: null }],
    setWebhook: [() => gm.setWebhook({ address: hook.url }), { webhook: { name: hook.name } }],
    testWebhook: [() => gm.testWebhook(), { webhook: { postedAt: expect.any(String) } }],
    pauseWebhook: [() => gm.pauseWebhook({ paused: true }), { webhook: { state: "paused" } }],
    removeWebhook: [() => gm.removeWebhook(), { webhook: null }],
    takeBack: [async () => [await gm.takeBack({ last: (await gm.getLog()).entries.at(-1).id })], [undefined]],
    listSeats: [() => host.listSeats(), { seats: [] }],
  };
  const served = routes.flatMap(({ name }) => (name === "describe" ? [] : name)).sort();
  expect([Object.keys(gm).sort(), Object.keys(answers).sort()]).toEqual([served, served]);
  for (const [name, [ask, expected]] of Object.entries(answers)) expect(await ask(), name).toMatchObject(expected);
});

it("gives a refusal as a value, and any other failure as an error with the API's code", async () => {
  const { player, as } = await atTable();
  expect(await player.sendCommand({ do: "meditate", caster: "Bertoz" })).toMatchObject({ status: "refused" });
  await expect(player.listRequests()).rejects.toMatchObject({ name: "ClientError", code: "forbidden" });
  await expect(player.getSheet("a/b?c")).rejects.toThrow('no caster "a/b?c"');
  await expect(player.sendCommand(cure, { key: "火" })).rejects.toMatchObject({ code: "malformed" });
  await expect(as({ token: "wrong" }).getCampaign()).rejects.toMatchObject({ code: "unauthorized" });
});

it("reads a link as it is pasted", () => {
  const link = { url: "https://example.org/table", token: "a-b_c" };
  expect(readLink(" <https://example.org/table/#/join/a-b_c>\n")).toEqual(link);
  expect(() => readLink("https://example.org/")).toThrow("not a join link");
});

describe("retries", () => {
  it("a command whose answer is lost counts once", async () => {
    const { table, as, gm } = await atTable();
    const network = failing("/commands", lost, failure(503, "unavailable"), failure(429, "too-fast"));
    expect(await as(table.player, network).sendCommand(cure)).toMatchObject({ status: "accepted" });
    expect(network.sent).toHaveLength(4);
    expect((await gm.getSheet("Bertoz")).meters.burn).toBe(1);
  });

  it("a call that might count twice is repeated only when it was too fast", async () => {
    const { table, as } = await atTable();
    const network = failing("/seats", failure(429, "too-fast"), lost);
    await expect(as(table.gm, network).invite({ name: "Bo", role: "gm" })).rejects.toMatchObject({
      code: "unreachable",
    });
    expect(network.sent).toHaveLength(2);
  });

  it("end", async () => {
    const { table, as } = await atTable();
    const network = failing("/me", ...Array(9).fill(answering(502, "Bad Gateway")));
    await expect(as(table.gm, { ...network, retries: 2 }).me()).rejects.toMatchObject({ code: "unreachable" });
    expect(network.sent).toHaveLength(3);
  });
});

it("leaves no timer to keep a program running when a call is stopped before it begins", async () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const client = createClient({ url: "", token: "", campaign: 1, fetch: answering(200, {}) });
  await expect(client.getLog({ wait: 25 }, { signal: AbortSignal.abort("stop") })).rejects.toBe("stop");
  expect(vi.getTimerCount()).toBe(0);
});

it("checks answers, and lets a later server say more", async () => {
  const health = { status: "ok", protocol: 9, version: "9.0.0", uptime: 1 };
  const asked = (body) => createClient({ url: "", token: "", fetch: answering(200, body) }).health();
  expect(await asked(health)).toEqual(health);
  await expect(asked({ ...health, protocol: "nine" })).rejects.toMatchObject({ code: "unexpected" });
});
