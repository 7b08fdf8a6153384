import { AxeBuilder } from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";
import { isRelease } from "../test/release.js";

export { expect };

/**
 * A test clicks faster than a hand can, and the app would take two clicks on one spot for a double tap. So its clicks
 * are dated a second apart, which saves waiting that long. What it does by touch keeps its real time.
 */
export const paceClicks = (context) =>
  context.addInitScript(() => {
    let delay = 0;
    function postdate(click) {
      if (click.pointerType === "mouse") delay += 1000;
      Object.defineProperty(click, "timeStamp", { value: click.timeStamp + delay });
    }
    addEventListener("click", postdate, { capture: true });
  });

/** Any test fails if its page throws, breaks its Content-Security-Policy or asks another origin for anything. */
export const test = base.extend({
  /** Those that a test routes to a stand-in. */
  otherOrigins: [[], { option: true }],
  context: async ({ context, baseURL, otherOrigins }, use) => {
    const faults = [];
    context.on("weberror", (fault) => faults.push(fault.error().message));
    context.on("console", (message) => /Content.Security.Policy/i.test(message.text()) && faults.push(message.text()));
    context.on("request", (request) => {
      if (![new URL(baseURL).origin, ...otherOrigins].includes(new URL(request.url()).origin))
        faults.push(request.url());
    });
    await paceClicks(context);
    await use(context);
    expect(faults).toEqual([]);
  },
});

export const button = (scope, name) => scope.getByRole("button", { name, exact: typeof name === "string" });
export const link = (scope, name) => scope.getByRole("link", { name, exact: typeof name === "string" });
export const dialog = (page) => page.getByRole("dialog").last();
export const result = (page) => page.getByRole("status", { name: "Result" });
export const meter = (page, id) => page.locator(`main .meters:not(.compact) [data-meter="${id}"] .meter-reading b`);

/** A line of the open sheet, such as a spell. */
export const option = (page, name) =>
  page.locator(".option").filter({ has: page.locator(".option-name").getByText(name, { exact: true }) });

export async function playExample(page) {
  await page.goto("./");
  await button(page, /Play the example/).click();
  await expect(page.locator(".option").first()).toBeVisible();
}

export const openSheet = (page, name) => link(page.getByRole("navigation", { name: "Casters" }), name).click();

/** Goes to an address inside the open campaign, such as "/log/". */
export const visit = (page, path) => page.goto(page.url().replace(/(#\/c\/[^/]+).*/, `$1${path}`));

/** Leaves the example with one side, so that a combat has no order of turns. */
export async function putFoesAway(page) {
  await visit(page, "/fight");
  await button(page, "Put all foes away").click();
  await expect(button(page, "Put all foes away")).toBeHidden();
}

/** Waits for the service worker, which copies the whole app and is slow on a busy machine. */
export const keptOffline = (page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated", null, { timeout: 60_000 });

const AXE = new AxeBuilder({}).script();

/** What is on the screen breaks none of axe's rules. A scan is slow, so each screen has one, in one test. */
export async function expectAccessible(page) {
  // `AxeBuilder.analyze` would load axe twice for every scan, which takes longer than the scan.
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(AXE);
  for (const colorScheme of isRelease ? ["dark", "light"] : ["dark"]) {
    await page.emulateMedia({ colorScheme });
    const found = await page.evaluate(async () => {
      const { violations } = await window.axe.run({ resultTypes: ["violations"] });
      return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    });
    expect(found, `in the ${colorScheme} theme`).toEqual([]);
  }
}
