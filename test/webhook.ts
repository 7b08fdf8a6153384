import { onTestFinished, vi } from "vitest";
import { startDiscord } from "./discord/index.ts";

/** A channel with a webhook, at a stand-in that takes this process's requests for Discord during one test. */
export async function channelWithWebhook(options?) {
  const discord = await startDiscord(options);
  vi.stubEnv("DISCORD_STAND_IN", new URL(discord.api).origin);
  onTestFinished(async () => {
    vi.unstubAllEnvs();
    await discord.close();
  });
  const channel = discord.channel("table");
  return { discord, channel, hook: channel.webhook() };
}
