import { describe, expect, it } from "vitest";
import { readAddress } from "./address.ts";

const TOKEN = "not-a-token_".repeat(5);
const HOOK = `webhooks/123456789012345678/${TOKEN}`;
const ADDRESS = `https://discord.com/api/v10/${HOOK}`;

describe("a pasted address", () => {
  it.each([
    `https://discord.com/api/${HOOK}`,
    ` \thttps://discord.com/api/${HOOK}/\n`,
    `<https://discordapp.com/api/${HOOK}>`,
    `"https://ptb.discord.com/api/v9/${HOOK}"`,
    `HTTPS://Canary.Discord.com:443/api/v10/${HOOK}?wait=false#top`,
    `discord.com/api/${HOOK}`,
    `\u200Bhttps://discord.com/api/${HOOK.replace("token", "to\nken")}`,
  ])("is taken as %j", (pasted) => expect(readAddress(pasted)).toBe(ADDRESS));

  it("keeps its thread, and nothing else that follows it", () => {
    const thread = "thread_id=987654321098765432";
    expect(readAddress(`https://discord.com/api/${HOOK}?with_components=true&${thread}`)).toBe(`${ADDRESS}?${thread}`);
  });

  it.each([
    ["", "not an address at discord.com"],
    [TOKEN, "not an address at discord.com"],
    [`https://discord.com.example/api/${HOOK}`, "not an address at discord.com"],
    [`https://discord-com.example/api/${HOOK}`, "not an address at discord.com"],
    [`https://d\u0456scord.com/api/${HOOK}`, "not an address at discord.com"],
    [`https://cdn.discordapp.com/api/${HOOK}`, "not an address at discord.com"],
    [`https://discord.com@hooks.example/api/${HOOK}`, "not an address at discord.com"],
    [`https://ann:secret@discord.com/api/${HOOK}`, "not an address at discord.com"],
    [`https://discord.com:8443/api/${HOOK}`, "not an address at discord.com"],
    [`http://discord.com/api/${HOOK}`, "begins with https://"],
    ["https://discord.com/channels/123456789012345678/987654321098765432", /link for reading.*Copy Webhook URL/],
    ["https://discord.gg/abcdef", /invitation.*Copy Webhook URL/],
    ["https://discord.com/api/webhooks/123456789012345678", "not the whole address"],
    [`https://discord.com/api/${HOOK}/github`, "not the whole address"],
    [`https://discord.com/api/${HOOK}/../../../users`, "not the whole address"],
    [`${ADDRESS}${ADDRESS}`, "not the whole address"],
    [`${ADDRESS}?thread_id=general`, "only the thread’s number"],
  ])("is refused as %j, in words that do not quote it", (pasted, why) => {
    expect(() => readAddress(pasted)).toThrow(why);
    expect(() => readAddress(pasted)).not.toThrow(TOKEN);
  });
});
