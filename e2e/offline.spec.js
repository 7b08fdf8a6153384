import { once } from "node:events";
import { createServer } from "node:http";
import { test as base, button, expect, keptOffline, link, meter, playExample, result } from "./app.js";
import { launchOptions } from "./browser.js";
import { cast, rollTotal, toShelf, waitForRoll } from "./shelf.js";

const PATH = "/games/spellwright/";

/** The app as a plain static host has it: under a sub-path, with no caching and no security headers. */
const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  host: async ({}, use, { project }) => {
    let version = 1;
    const server = createServer(async ({ url }, response) => {
      if (!url.startsWith(PATH)) return response.writeHead(404).end();
      const file = await fetch(project.use.baseURL + url.slice(PATH.length));
      response.writeHead(file.status, {
        "Content-Type": file.headers.get("Content-Type"),
        "Cache-Control": "no-store",
      });
      response.write(await file.arrayBuffer().then(Buffer.from));
      response.end(url.endsWith("/sw.js") ? `\n// version ${version}` : "");
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    const close = () => server.close().closeAllConnections();
    await use({ url: `http://127.0.0.1:${server.address().port}${PATH}`, close, publish: () => version++ });
    close();
  },
  baseURL: ({ host }, use) => use(host.url),
  serviceWorkers: "allow",
});

// Only the whole browser can tell: the headless shell finds no fault with any page.
test("the app can be installed", { tag: "@release" }, async ({ playwright, host }) => {
  const browser = await playwright.chromium.launch(launchOptions);
  const page = await browser.newPage();
  await page.goto(host.url);
  await keptOffline(page);
  const session = await page.context().newCDPSession(page);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  await browser.close();
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
});

test("after one visit, the whole app works with its host gone", async ({ page, context, host }) => {
  await page.goto("./");
  await keptOffline(page);
  host.close();
  await context.setOffline(true);
  const failed = [];
  page.on("requestfailed", (request) => failed.push(request.url()));
  await playExample(page);
  await cast(page, "Cure");
  await expect(meter(page, "burn")).toHaveText("1");
  await page.reload();
  await expect(meter(page, "burn")).toHaveText("1");
  await link(page, "Rules").click();
  await expect(page.getByRole("searchbox")).toBeVisible();
  await toShelf(page);
  await expect(page.getByText("Ready to play offline")).toBeVisible();
  expect(failed).toEqual([]);
});

test("an update waits to be asked in, and does not reload a tab in mid-cast", { tag: "@release" }, async ({
  page,
  context,
  host,
}) => {
  await playExample(page);
  await keptOffline(page);
  await waitForRoll(page);
  // A reload would empty this.
  await rollTotal(page).fill("29");

  host.publish();
  const other = await context.newPage();
  await other.goto("./");
  await other.evaluate(() => navigator.serviceWorker.ready.then((registration) => void registration.update()));
  await Promise.all([other.waitForEvent("load"), button(other, "Update").click()]);
  await expect(link(other, "The Example")).toBeVisible();
  await expect(button(other, "Update")).toBeHidden();

  await expect(rollTotal(page)).toHaveValue("29");
  await button(page, "Enter").click();
  await expect(result(page)).toContainText(/total/i);
  await toShelf(page);
  await Promise.all([page.waitForEvent("load"), button(page, "Update").click()]);
});

test("the page carries its own strict policy, for hosts that send none", async ({ page }) => {
  await page.goto("./");
  const policy = await page.locator('meta[http-equiv="Content-Security-Policy"]').getAttribute("content");
  // A solo campaign's webhook is all that the page may call beside its own host.
  const rest = policy.replace("connect-src 'self' https://discord.com/api/v10/webhooks/;", "connect-src 'self';");
  expect(rest).toMatch(/^default-src 'none'(; [a-z-]+ '(self|none)')+$/);
});

base(
  "a screen that cannot be fetched asks for a reload, and leaves the others working",
  { tag: "@release" },
  async ({ page }) => {
    await playExample(page);
    await page.route("**/log-screen-*.js", (route) => route.abort());
    await link(page, "Log").click();
    await expect(page.getByRole("heading", { name: "This screen needs a reload" })).toBeVisible();
    await page.goBack();
    await cast(page, "Cure");
    await expect(meter(page, "burn")).toHaveText("1");
    await link(page, "Log").click();
    await page.unrouteAll();
    await button(page, "Reload").click();
    await expect(page.getByRole("main")).toContainText("Bertoz casts Cure");
  },
);
