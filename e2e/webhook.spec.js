import { readFile } from "node:fs/promises";
import { startDiscord } from "../test/discord/index.ts";
import { button, expect, expectAccessible, link, playExample, visit } from "./app.js";
import { test as base } from "./server.js";

const DISCORD = "https://discord.com";

const test = base.extend({
  otherOrigins: [DISCORD],
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  discord: async ({}, use) => {
    const discord = await startDiscord();
    const before = process.env;
    const preload = new URL("../test/discord/never-discord.js", import.meta.url);
    process.env = { ...before, DISCORD_STAND_IN: new URL(discord.api).origin, NODE_OPTIONS: `--import ${preload}` };
    await use(discord);
    process.env = before;
    await discord.close();
  },
  // The server starts only once its requests for Discord go to the stand-in.
  serveFlags: ({ discord: _ }, use) => use([]),
  chat: async ({ discord, context }, use) => {
    await context.route(`${DISCORD}/**`, (route) =>
      route.fetch({ url: discord.local(route.request().url()) }).then(
        (response) => route.fulfill({ response }),
        () => route.abort(),
      ),
    );
    await use(discord.channel("table"));
    await context.unrouteAll({ behavior: "ignoreErrors" });
  },
});

async function paste(page, address) {
  await page.getByLabel("The webhook’s address").fill(address);
  await button(page, "Post results there").click();
}

async function startPosting(page, hook) {
  await playExample(page);
  await visit(page, "/discord");
  await paste(page, hook.url);
  await expect(page.getByRole("heading", { name: hook.name })).toBeVisible();
}

async function roll(page, dice) {
  await visit(page, "/dice");
  await page.getByLabel("Dice to roll").fill(dice);
  await button(page, "Roll").click();
  await expect(page.getByRole("status", { name: "Roll" })).toContainText(`on ${dice}`);
}

const rollsIn = (chat) => chat.text.match(/(?<=rolls \d+ on )\d+d6/g) ?? [];

test("solo play posts each result once, through two tabs, an outage and a reload", { tag: "@release" }, async ({
  page,
  context,
  discord,
  chat,
}) => {
  const hook = chat.webhook();
  await playExample(page);
  await link(page, "More").click();
  await link(page, /Post to Discord/).click();
  await paste(page, "https://discord.com/channels/123456789012345678/987654321098765432");
  await expect(page.getByRole("alert")).toContainText("Copy Webhook URL");
  await expectAccessible(page);
  await paste(page, ` <${hook.url}> `);
  await button(page, "Post a test").click();
  await expect(page.getByText("Last posted")).toBeVisible();
  expect(await page.content()).not.toContain(hook.token);

  const other = await context.newPage();
  await other.goto(page.url());
  await expect(button(other, "Post a test")).toBeVisible();
  await roll(page, "2d6");
  await expect.poll(() => rollsIn(chat)).toEqual(["2d6"]);
  await discord.down();
  await roll(other, "3d6");
  await expect(page.getByText("Discord is out of reach.")).toBeVisible();
  await other.close();
  await page.reload();
  await roll(page, "4d6");
  discord.fail(/^POST/, { status: 429 });
  await discord.up();
  await expect.poll(() => rollsIn(chat)).toEqual(["2d6", "3d6", "4d6"]);

  await page.getByLabel("Roll in secret").check();
  await roll(page, "9d6");
  await page.getByLabel("Roll in secret").uncheck();
  await roll(page, "8d6");
  await expect.poll(() => rollsIn(chat)).toEqual(["2d6", "3d6", "4d6", "8d6"]);

  await visit(page, "/more");
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Export the campaign").click()]);
  expect(await readFile(await download.path(), "utf8")).not.toContain(hook.token);

  hook.isDeleted = true;
  await roll(page, "5d6");
  await link(page, "Details").click();
  await expect(page.getByText("Discord knows no such webhook")).toBeVisible();
  await button(page, "Remove").click();
  await button(page, "Forget the address").click();
  await expect(page.getByRole("heading", { name: hook.name })).toBeHidden();
  expect(discord.violations).toEqual([]);
});

test("the address moves to the server with the campaign, and is asked for again when it comes back", {
  tag: "@release",
}, async ({ page, server, chat }) => {
  const hook = chat.webhook();
  await startPosting(page, hook);
  await visit(page, "/share");
  await page.getByLabel("The server’s key").fill(server.key);
  await button(page, "Use this key").click();
  await button(page, "Share this campaign").click();
  await expect(page.getByRole("heading", { name: "Seats", level: 1 })).toBeVisible();
  const fromThePage = [];
  page.on("request", (request) => request.url().startsWith(DISCORD) && fromThePage.push(request.method()));
  await roll(page, "2d6");
  await expect.poll(() => rollsIn(chat)).toEqual(["2d6"]);
  await visit(page, "/discord");
  await button(page, "Pause").click();
  await button(page, "Resume").click();
  await button(page, "Post a test").click();
  await expect.poll(() => chat.messages).toHaveLength(2);
  expect(fromThePage).toEqual([]);

  await visit(page, "/share");
  await button(page, "Take back").click();
  await button(page, "End the links and take it back").click();
  await link(page, "Details").click();
  await expect(page.getByText("Paste it again.")).toBeVisible();
  await paste(page, hook.url);
  await roll(page, "3d6");
  await expect.poll(() => rollsIn(chat)).toEqual(["2d6", "3d6"]);
});
