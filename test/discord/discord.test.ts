import { once } from "node:events";
import { Client, GatewayDispatchEvents } from "@discordjs/core";
import { REST } from "@discordjs/rest";
import { WebSocketManager } from "@discordjs/ws";
import { beforeEach, describe, expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { startDiscord } from "./index.ts";

const spell = { type: 3, name: "spell", description: "A spell", required: true, autocomplete: true };
const target = { type: 3, name: "target", description: "A target" };
const cast = { name: "cast", description: "Cast", options: [spell, target] };
const row = (custom_id) => ({ type: 1, components: [{ type: 2, style: 1, label: "Grant", custom_id }] });

let discord: Awaited<ReturnType<typeof startDiscord>>;
let channel: ReturnType<typeof discord.channel>;
let rest: REST;

beforeEach(async () => {
  discord = await startDiscord();
  onTestFinished(discord.close);
  channel = discord.channel("table");
  rest = new REST({ api: discord.api }).setToken(discord.token);
});

const post = (body, to = channel) => rest.post(`/channels/${to.id}/messages`, { body });
const register = (body) => rest.put(`/applications/${discord.applicationId}/commands`, { body });
const codeOf = (request) => request.then(() => "accepted").catch(({ code }) => code);

/** Connects a bot that gives each interaction to `answer`, and resolves to the outcomes of those calls. */
async function startBot(answer) {
  const gateway = new WebSocketManager({ token: discord.token, intents: 0, rest });
  const outcomes = [];
  new Client({ rest, gateway }).on(GatewayDispatchEvents.InteractionCreate, async ({ data, api }) => {
    outcomes.push(await codeOf(answer(api.interactions, data)));
  });
  await register([cast]);
  await gateway.connect();
  onTestFinished(() => gateway.destroy());
  return outcomes;
}

const echo = (api, { id, token, data }) => api.reply(id, token, { content: data.options[0].value });

describe("the stand-in for Discord", () => {
  test.each([
    ["a capital in a name", { ...cast, name: "Cast" }],
    ["a long description", { ...cast, description: "x".repeat(101) }],
    ["a required option after an optional one", { ...cast, options: [target, spell] }],
    ["two options of one name", { ...cast, options: [spell, spell] }],
  ])("refuses a command with %s", async (_, command) => {
    expect(await codeOf(register([command]))).toBe(50035);
    expect(discord.violations).toHaveLength(1);
  });

  test.each([
    ["2,000 characters", { content: "x".repeat(2000) }, "accepted"],
    ["2,001 characters", { content: "x".repeat(2001) }, 50035],
    ["only spaces", { content: " " }, 50006],
    ["a nonce of 26", { content: "x", nonce: "n".repeat(26) }, 50035],
    ["a custom_id of 101", { components: [row("c".repeat(101))] }, 50035],
    ["the ephemeral flag", { content: "x", flags: 64 }, 50035],
  ])("answers a message of %s as documented", async (_, body, code) => {
    expect(await codeOf(post(body))).toBe(code);
  });

  test("pings only those who are both mentioned and allowed", async () => {
    const content = "@here <@1> <@2>";
    await post({ content });
    await post({ content, allowed_mentions: { users: ["2", "3"] } });
    expect(channel.messages.map(({ pinged }) => pinged)).toEqual([["1", "2", "everyone"], ["2"]]);
  });

  test("posts an enforced nonce once when its answer is lost, and again once the nonce is old", async () => {
    const body = { content: "Once", nonce: "n", enforce_nonce: true };
    discord.loseAnswer(/POST/);
    await codeOf(post(body));
    await post(body);
    expect([discord.requests[0].status, channel.text]).toEqual(["lost", "Once"]);
    discord.age(5 * 60_000);
    await post(body);
    expect(channel.text).toBe("Once\nOnce");
  });

  test("blames a caller for a wrong token, and not for closed DMs or a locked channel", async () => {
    expect(await codeOf(post({ content: "x" }, discord.user("Shy", { hasClosedDms: true }).dm))).toBe(50007);
    expect(await codeOf(post({ content: "x" }, discord.channel("news", { mayPost: false })))).toBe(50013);
    expect(discord.violations).toEqual([]);
    await expect(rest.setToken("wrong").get("/gateway/bot")).rejects.toMatchObject({ status: 401 });
    expect(discord.violations).toHaveLength(1);
  });

  test("serves a webhook, and notes a retry that does not wait", async () => {
    const [webhook, thread] = [channel.webhook(), channel.thread("fight")];
    const headers = { "content-type": "application/json", origin: "null" };
    const execute = (query = "") =>
      discord.fetch(webhook.url + query, { method: "POST", headers, body: '{"content":"x"}' });
    const first = await execute(`?wait=true&thread_id=${thread.id}`);
    expect([first.status, first.headers.get("access-control-allow-origin"), thread.text]).toEqual([200, "null", "x"]);
    await discord.down();
    await expect(execute()).rejects.toThrow();
    await discord.up();
    discord.fail(/POST/, { status: 429, retryAfter: 600 });
    expect([(await execute()).status, discord.violations.length]).toEqual([429, 0]);
    expect([(await execute()).status, discord.violations.length]).toEqual([429, 1]);
    webhook.isDeleted = true;
    expect(await (await discord.fetch(webhook.url)).json()).toMatchObject({ code: 10015 });
  });

  test("keeps an ephemeral answer, and its update by a button, from the channel", async () => {
    await startBot(async (api, { id, token, type }) => {
      if (type === 3) return api.updateMessage(id, token, { content: "Secret granted", components: [] });
      await api.defer(id, token, { flags: 64 });
      await api.editReply(discord.applicationId, token, { content: "Secret", components: [row("grant")] });
    });
    const reply = await discord.owner.command(channel, "cast", { spell: "Light" });
    expect([reply.text, reply.isEphemeral]).toEqual(["Secret", true]);
    await expect(discord.user("Other").press(channel, "Grant")).rejects.toThrow("sees no button");
    expect((await discord.owner.press(channel, "Grant")).text).toBe("Secret granted");
    expect([channel.bytes, discord.violations]).toEqual(["", []]);
    expect(discord.owner.bytes).toContain("Secret granted");
  });

  test("shows everyone an ephemeral follow-up to a public deferral", async () => {
    await startBot(async (api, { id, token }) => {
      await api.defer(id, token);
      await api.followUp(discord.applicationId, token, { content: "Secret", flags: 64 });
    });
    await discord.owner.command(channel, "cast", { spell: "Light" });
    expect([channel.text, channel.bytes]).toEqual(["Secret", expect.stringContaining("Secret")]);
  });

  test("takes one answer, within three seconds, and 25 choices at most", async () => {
    const choices = (length) => Array.from({ length }, (_, at) => ({ name: `${at}`, value: `${at}` }));
    const outcomes = await startBot(async (api, event) => {
      if (event.data.options[0].value === "Slow") discord.age(3001);
      if (event.type === 2) return echo(api, event);
      const offer = (count) => api.createAutocompleteResponse(event.id, event.token, { choices: choices(count) });
      await offer(26).catch(() => offer(25));
    });
    await discord.owner.command(channel, "cast", { spell: "Light" }, { twice: true });
    await discord.until(() => outcomes.length === 2);
    expect((await discord.owner.command(channel, "cast", { spell: "Slow" })).text).toMatch("did not respond");
    await discord.until(() => outcomes.length === 3);
    expect(outcomes.toSorted()).toEqual([10062, 40060, "accepted"]);
    expect(await discord.owner.type(channel, "cast", { spell: "" })).toHaveLength(25);
  });

  test("replays to a resumed connection what it missed", async () => {
    await startBot(echo);
    discord.gateway.drop();
    discord.owner.command(channel, "cast", { spell: "Missed" });
    await discord.until(() => discord.requests.some(({ raw }) => raw.includes("Missed")));
    discord.gateway.askToReconnect();
    await discord.until(() => discord.gateway.counts.resume === 2);
    expect(discord.gateway.counts.identify).toBe(1);
  });

  test("closes the gateway on a wrong token", async () => {
    const socket = new WebSocket(`${(await rest.get("/gateway/bot")).url}?v=10&encoding=json`);
    await once(socket, "message");
    socket.send(JSON.stringify({ op: 2, d: { token: "wrong", intents: 0 } }));
    expect((await once(socket, "close"))[0]).toBe(4004);
  });
});
