import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test as base, button, expect, paceClicks, playExample, visit } from "./app.js";

/** `SPELLWRIGHT_CLI` names another build, with its app in `../web`. */
const CLI = process.env.SPELLWRIGHT_CLI ?? "dist/cli/main.js";

const KEY = "the-key-of-a-browser-test-0123456789";

async function urlPrintedBy(child) {
  let printed = "";
  for await (const chunk of child.stdout.iterator({ destroyOnReturn: false })) {
    printed += chunk;
    const [, url] = /"url":\s*"([^"]+)"/.exec(printed) ?? [];
    if (url) return url;
  }
  throw new Error(`the server did not start: ${printed}`);
}

async function serve(data, port, flags) {
  const child = spawn(process.execPath, [CLI, "--data", data, "--json", "serve", "--port", port, ...flags], {
    env: { ...process.env, SPELLWRIGHT_KEY: KEY },
    stdio: ["ignore", "pipe", "ignore"],
  });
  const ended = once(child, "exit");
  const url = await urlPrintedBy(child);
  child.stdout.resume();
  return { url, stop: () => child.kill() && ended };
}

/** Each test has a real server of its own, on an empty data folder, and its pages open the app there. */
export const test = base.extend({
  serveFlags: [[], { option: true }],
  server: async ({ serveFlags }, use) => {
    const data = await mkdtemp(join(tmpdir(), "spellwright-"));
    let running = await serve(data, "0", serveFlags);
    const { url } = running;
    async function whileAway(meanwhile) {
      await running.stop();
      await meanwhile();
      running = await serve(data, new URL(url).port, serveFlags);
    }
    await use({ url, key: KEY, whileAway });
    await running.stop();
    await rm(data, { recursive: true });
  },
  baseURL: ({ server }, use) => use(server.url),
  /** Opens a link on another device, which has storage of its own. */
  device: async ({ browser }, use) => {
    const contexts = [];
    const faults = [];
    await use(async (address, options) => {
      const context = await browser.newContext(options);
      contexts.push(context);
      await paceClicks(context);
      context.on("weberror", (fault) => faults.push(fault.error().message));
      const page = await context.newPage();
      await page.goto(address);
      return page;
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(faults).toEqual([]);
  },
});

/** Shares the example party, and leaves its GM on the screen of seats. */
export async function shareExample(page, { key }) {
  await playExample(page);
  await visit(page, "/share");
  await page.getByLabel("The server’s key").fill(key);
  await button(page, "Use this key").click();
  await button(page, "Share this campaign").click();
  await expect(page.getByRole("heading", { name: "Seats", level: 1 })).toBeVisible();
}

/** Reads the link that has just been made, and puts it away. */
export async function takeLink(page) {
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  await button(page, "Done").click();
  return link;
}

/** From the screen of seats. Resolves to the join link of a seat that is named after the caster. */
export async function invitePlayer(page, caster) {
  await button(page, `Invite a player for ${caster}`).click();
  return takeLink(page);
}
