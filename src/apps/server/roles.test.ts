import { describe, expect, it } from "vitest";
import { startServer } from "../../../test/server.ts";
import { expectDocumented } from "../../../test/server-document.ts";
import { deviceMessageSchema, PROTOCOL } from "../../session/protocol.ts";
import { routes } from "./api/router.ts";

const CALLERS = ["gm", "player", "spectator", "key", "nobody", "revoked", "replaced", "other table's gm"];

// biome-ignore format: a table
const STATUSES = {
  health:         [200, 200, 200, 200, 200, 200, 200, 200],
  describe:       [200, 200, 200, 200, 200, 200, 200, 200],
  listCampaigns:  [403, 403, 403, 200, 401, 401, 401, 403],
  createCampaign: [403, 403, 403, 201, 401, 401, 401, 403],
  me:             [200, 200, 200, 403, 401, 401, 401, 200],
  getCampaign:    [200, 200, 200, 403, 401, 401, 401, 403],
  getLog:         [200, 200, 200, 403, 401, 401, 401, 403],
  exportCampaign: [200, 200, 200, 403, 401, 401, 401, 403],
  getSheet:       [200, 200, 200, 403, 401, 401, 401, 403],
  odds:           [200, 200, 200, 403, 401, 401, 401, 403],
  when:           [200, 200, 200, 403, 401, 401, 401, 403],
  order:          [200, 200, 200, 403, 401, 401, 401, 403],
  choices:        [200, 200, 200, 403, 401, 401, 401, 403],
  sendCommand:    [200, 202, 403, 403, 401, 401, 401, 403],
  getAnswer:      [404, 202, 403, 403, 401, 401, 401, 403],
  listRequests:   [200, 403, 403, 403, 401, 401, 401, 403],
  grantRequest:   [200, 403, 403, 403, 401, 401, 401, 403],
  rollForRequest: [409, 403, 403, 403, 401, 401, 401, 403],
  declineRequest: [204, 204, 403, 403, 401, 401, 401, 403],
  listSeats:      [200, 403, 403, 200, 401, 401, 401, 403],
  invite:         [201, 403, 403, 201, 401, 401, 401, 403],
  takeBack:       [409, 403, 403, 409, 401, 401, 401, 403],
  assignCasters:  [200, 403, 403, 200, 401, 401, 401, 403],
  replaceLink:    [200, 403, 403, 200, 401, 401, 401, 403],
  revokeSeat:     [204, 403, 403, 204, 401, 401, 401, 403],
  getWebhook:     [200, 403, 403, 200, 401, 401, 401, 403],
  setWebhook:     [400, 403, 403, 400, 401, 401, 401, 403],
  pauseWebhook:   [200, 403, 403, 200, 401, 401, 401, 403],
  testWebhook:    [200, 403, 403, 200, 401, 401, 401, 403],
  removeWebhook:  [200, 403, 403, 200, 401, 401, 401, 403],
  getHosting:     [403, 403, 403, 200, 401, 401, 401, 403],
  letPhonesIn:    [403, 403, 403, 200, 401, 401, 401, 403],
  stopServer:     [403, 403, 403, 204, 401, 401, 401, 403],
  issueTicket:    [403, 403, 403, 201, 401, 401, 401, 403],
  redeemTicket:   [401, 401, 401, 401, 401, 401, 401, 401],
  proveKey:       [403, 403, 403, 403, 403, 403, 403, 403],
};

const pass = { do: "pass", time: "1h" };
const cure = { caster: "Bertoz", spell: "Cure" };

const bodies = (index) => ({
  createCampaign: { name: "New" },
  odds: cure,
  when: cure,
  order: { caster: "Bertoz", spells: ["Cure"] },
  sendCommand: pass,
  rollForRequest: { count: 0, total: 3 },
  takeBack: { last: "an earlier entry" },
  invite: { name: `Guest ${index}`, role: "gm" },
  assignCasters: { casters: ["Mira"] },
  setWebhook: { address: "not an address" },
  pauseWebhook: { paused: true },
  letPhonesIn: { phones: false },
  redeemTicket: { ticket: "never-issued" },
  proveKey: { address: "https://elsewhere.example", challenge: "abc", proof: "" },
});

async function seated() {
  const server = await startServer({ limits: { exportCost: 1 }, onStop() {} });
  const [table, other] = [await server.table(), await server.table()];
  const [revoked, replaced] = [await table.invite("Gone", "gm"), await table.invite("Moved", "gm")];
  await server.call(server.key, "DELETE", `${table.path}/seats/${revoked.seat.id}`);
  await server.call(server.key, "POST", `${table.path}/seats/${replaced.seat.id}/link`);
  const holders = [table.gm, table.player, table.spectator, { token: server.key }, {}, revoked, replaced, other.gm];
  const read = async (part) => (await server.call(table.gm.token, "GET", `${table.path}/${part}`)).body;
  const everything = () => Promise.all(["export", "seats", "requests"].map(read));
  return { ...server, table, other, read, everything, tokens: holders.map(({ token }) => token) };
}

const byCaller = (values) => Object.fromEntries(CALLERS.map((caller, index) => [caller, values[index]]));

describe("every route, for every caller", () => {
  it("has its row in the table", () => expect(routes.map(({ name }) => name)).toEqual(Object.keys(STATUSES)));

  it.each(routes)(
    "$method $path answers as documented, and a refusal changes nothing",
    async ({ name, method, path }) => {
      const { call, table, tokens, read, everything, logged } = await seated();
      const statuses = [];
      async function setUp(index) {
        const key = `asked-${index}`;
        await table.command(table.player, pass, key);
        const request = (await read("requests")).requests.at(-1).id;
        const { seat } = await table.invite(`Spare ${index}`, "player");
        const values = { id: table.id, name: "Bertoz", key, request, seat: seat.id };
        return { filled: path.replace(/\{(\w+)\}/g, (_, part) => values[part]), before: await everything() };
      }
      let ready: Awaited<ReturnType<typeof setUp>> | undefined;
      for (const [index, token] of tokens.entries()) {
        ready ??= await setUp(index);
        const { filled, before } = ready;
        const answer = await call(token, method, filled, bodies(index)[name], { "Idempotency-Key": `sent-${index}` });
        statuses.push(answer.status);
        expectDocumented(name, answer);
        if (answer.status >= 400) expect(await everything()).toEqual(before);
        // A call that is carried out may use up the request or the seat.
        else if (method !== "GET") ready = undefined;
      }
      expect(byCaller(statuses)).toEqual(byCaller(STATUSES[name]));
      expect(tokens.filter((token) => token && logged().includes(token))).toEqual([]);
    },
  );

  it("a GM cannot reach another table's seats or requests through their own", async () => {
    const { call, table, other, read, everything } = await seated();
    await table.command(table.player, pass);
    const [{ id }] = (await read("requests")).requests;
    const before = await everything();
    for (const { name, method, path } of routes.filter(({ path }) => /\{(seat|request)\}/.test(path))) {
      const filled = path.replace("{id}", other.id).replace("{seat}", table.player.seat.id).replace("{request}", id);
      expect((await call(other.gm.token, method, filled, bodies(0)[name])).status, name).toBe(404);
    }
    expect(await everything()).toEqual(before);
  });

  it("a player cannot withdraw another's request", async () => {
    const { call, table, read } = await seated();
    await table.command(table.player, pass);
    const [{ id }] = (await read("requests")).requests;
    const { token } = await table.invite("Bo", "player");
    expect((await call(token, "DELETE", `${table.path}/requests/${id}`)).status).toBe(403);
  });
});

describe("every message, for every caller", () => {
  const [NO, SHUT] = ["unauthorized", "closed"];
  // biome-ignore format: a table
  const REPLIES = {
    hello:   ["malformed", "malformed", "malformed", SHUT, SHUT, SHUT, SHUT, "malformed"],
    sync:    ["snapshot",  "snapshot",  "snapshot",  SHUT, SHUT, SHUT, SHUT, "snapshot"],
    command: ["accepted",  "requested", "forbidden", SHUT, SHUT, SHUT, SHUT, "accepted"],
  };
  const GREETINGS = ["snapshot", "snapshot", "snapshot", NO, NO, NO, NO, "snapshot"];
  const types = deviceMessageSchema.options.map(({ shape }) => shape.type.value);
  const messages = (token = "") => ({
    hello: { type: "hello", protocol: PROTOCOL, token },
    sync: { type: "sync" },
    command: { type: "command", key: "k", command: pass },
  });
  const heard = (device) =>
    device.next("snapshot", "answer", "trouble").then(
      ({ type, code, answer }) => code ?? answer?.status ?? type,
      () => SHUT,
    );

  it.each(types)("%s, sent straight after hello", async (type) => {
    const { open, tokens, read, logged } = await seated();
    const [greetings, replies] = [[], []];
    for (const token of tokens) {
      const device = await open();
      device.send(messages(token).hello);
      device.send(messages(token)[type]);
      greetings.push(await heard(device));
      replies.push(await heard(device));
    }
    expect(byCaller(greetings)).toEqual(byCaller(GREETINGS));
    expect(byCaller(replies)).toEqual(byCaller(REPLIES[type]));
    const actors = (await read("log")).entries
      .filter(({ command }) => command.do === "pass")
      .map(({ sender }) => sender);
    expect(actors).toEqual(type === "command" ? ["GM"] : []);
    expect(tokens.filter((token) => token && logged().includes(token))).toEqual([]);
  });

  it.each(types.filter((type) => type !== "hello"))("%s, sent with no hello, closes the socket", async (type) => {
    const device = await (await seated()).open();
    device.send(messages()[type]);
    expect([await heard(device), await heard(device)]).toEqual([NO, SHUT]);
  });

  it.each([
    ["DELETE", ""],
    ["POST", "/link"],
  ])("%s seat%s turns its devices out at once", async (method, more) => {
    const { call, join, table } = await seated();
    const device = await join(table.player.token);
    await call(table.gm.token, method, `${table.path}/seats/${table.player.seat.id}${more}`);
    expect([await heard(device), await heard(device)]).toEqual([NO, SHUT]);
  });
});
