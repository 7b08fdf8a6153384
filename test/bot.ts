import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { Saved, startBot } from "../src/apps/discord/index.ts";
import { jobsOn } from "../src/apps/server/jobs.ts";
import { createEngine } from "../src/engine/index.ts";
import { readSystemFile } from "../src/system-file/index.ts";
import { systems } from "../src/systems/index.ts";
import { startDiscord } from "./discord/index.ts";
import { startServer } from "./server.ts";

const engine = createEngine(systems, { readSystemFile });

/**
 * A server, the stand-in and the bot between them, with the campaign "Camp" tied to `channel` and its GM seated.
 * Each of `players` is a user who plays the caster given. Discord must find nothing to refuse.
 */
export async function botAtTable(casters, players = {}, before = []) {
  const [discord, server] = await Promise.all([
    startDiscord({ answerWithin: 30_000 }),
    startServer({ engine, jobs: jobsOn(engine) }),
  ]);
  const { campaign, token } = (await server.call(server.key, "POST", "/api/campaigns", { name: "Camp" })).body;
  const path = `/api/campaigns/${campaign.id}`;
  let keys = 0;
  const inTheApp = async (command) => {
    const { body } = await server.call(token, "POST", `${path}/commands`, command, { "Idempotency-Key": `k${keys++}` });
    expect(body, JSON.stringify(body)).toMatchObject({ status: "accepted" });
  };
  for (const command of [...before, { do: "add", casters }]) await inTheApp(command);

  const file = join(server.cli.folder, "discord.json");
  const reported = [];
  let bot: Awaited<ReturnType<typeof startBot>>;
  async function start() {
    const { url, key } = server;
    const options = { engine, url, key, token: discord.token, api: discord.api };
    bot = await startBot({ ...options, saved: new Saved(file), warn: (text) => reported.push(text) });
  }
  const stop = () => {
    bot.stop();
    return bot.stopped;
  };
  await start();
  onTestFinished(async () => {
    // A wait that the bot cuts short leaves a connection open, and the server would linger for it.
    await server.close();
    await stop();
    await discord.close();
    expect(discord.violations).toEqual([]);
  });

  const [gm, channel, users] = [discord.owner, discord.channel("table"), {}];
  await gm.command(channel, "table", { campaign: "Camp" });
  for (const [name, casters] of Object.entries(players)) {
    users[name] = discord.user(name);
    await gm.command(channel, "seat", { who: users[name], casters });
  }
  const api = async (method, route, body) => (await server.call(token, method, path + route, body)).body;
  return {
    ...{ discord, server, gm, channel, users, file, reported, start, stop, inTheApp, api },
    /** The commands of the log, after those that set the table. */
    played: async () => (await api("GET", "/log")).entries.slice(2 + before.length).map(({ command }) => command),
    shows: (text) => discord.until(() => channel.text.includes(text)),
    count: (text) => channel.text.split(text).length - 1,
  };
}
