import { PassThrough } from "node:stream";
import { describe, expect, it, vi } from "vitest";
import { bertoz, cliWith, temporaryCli } from "../../../test/cli.ts";
import { startServer } from "../../../test/server.ts";
import { channelWithWebhook } from "../../../test/webhook.ts";
import { Saved } from "../discord/index.ts";

/** A terminal that types each text once a new prompt is listening. */
function typing(...texts) {
  const stdin = Object.assign(new PassThrough(), { isTTY: true, setRawMode() {} });
  stdin.on("resume", () => setImmediate(() => texts.length > 0 && stdin.write(texts.shift())));
  return { stdin };
}

describe("the prompt for a webhook's address", () => {
  it("asks again after an empty line or an invitation, and never shows what is pasted", async () => {
    const { hook } = await channelWithWebhook();
    const cli = await cliWith(bertoz, typing(`\rhttps://discord.gg/abc\r <${hook.url}> \r`));
    const { stdout, stderr } = await cli.run("webhook set");
    expect([stdout, stderr]).toEqual([expect.stringContaining("Captain Hook"), expect.stringContaining("invitation")]);
    expect(stderr).not.toContain(hook.token);
  });

  it.each(["\x03", "\x04"])("changes nothing after %j", async (key) => {
    const cli = await cliWith(bertoz, typing(key));
    expect(await cli.rejects("webhook set")).toContain("nothing has changed");
    expect(await cli.json("webhook")).toEqual({ webhook: null });
  });
});

describe("the prompt for the bot's token", () => {
  async function pasting(keys) {
    const [{ discord }, server] = [await channelWithWebhook(), await startServer()];
    vi.stubEnv("SPELLWRIGHT_DISCORD_API", discord.api);
    vi.stubEnv("SPELLWRIGHT_KEY", server.key);
    const cli = temporaryCli(typing(...keys(discord.token)));
    return { discord, cli, ended: cli.run("discord --url", server.url) };
  }

  it("asks again after a blank, a word that is no token and a wrong one, and keeps the right one", async () => {
    const { discord, cli, ended } = await pasting((token) => ["  \rtöken\rwrong\r", ` "Bot ${token}\u200B" \r`]);
    await vi.waitUntil(() => new Saved(`${cli.data}/discord.json`).state.token === discord.token, 20_000);
    // Discord's code for a token that has been reset, which stops the bot.
    discord.gateway.drop(4004);
    expect((await ended).stderr).toMatch(/not a token.*does not know.*turned the bot away/s);
  });

  it("starts nothing when the GM gives up", async () => {
    const { discord, ended } = await pasting(() => ["\x03"]);
    expect(await ended).toMatchObject({ status: 2, stderr: expect.stringContaining("no token was given") });
    expect(discord.requests).toEqual([]);
  });
});
