import { chromium } from "@playwright/test";
import { button, dialog, openSheet, result } from "../e2e/app.js";
import { launchOptions } from "../e2e/browser.js";
import { importFile } from "../e2e/shelf.js";
import { longCampaign } from "./support/app-campaign.js";
import { serve } from "./support/serve.js";
import { atMost } from "./support/table.js";

const CASTS_EACH = 20;

/** Milliseconds for the dialog to rise, and for a player to see it. */
const READING = 500;

/** In the page: times the next tap, until the frame that shows its result, which the app holds back until it is saved. */
function timeNextTap(status) {
  const before = status.firstElementChild;
  let tapped;
  addEventListener("pointerup", ({ timeStamp }) => (tapped = timeStamp), { once: true, capture: true });
  globalThis.timed = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!status.firstElementChild || status.firstElementChild === before) return;
      observer.disconnect();
      requestAnimationFrame(() =>
        scheduler.postTask(() => resolve(performance.now() - tapped), { priority: "user-blocking" }),
      );
    });
    observer.observe(status, { childList: true });
  });
}

/** Each caster casts the first spell on the sheet and takes it back, over and over. The casts are timed. */
async function tapsToSaved(page) {
  const { file, casters } = longCampaign(10_000);
  await page.goto("./");
  await importFile(page, file);
  await button(page, "Undo").waitFor({ timeout: 120_000 });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });

  const times = [];
  for (const caster of casters) {
    await openSheet(page, caster);
    for (let casts = 0; casts < CASTS_EACH; casts++) {
      await page.locator('.option[data-refused="false"]').first().tap();
      await page.waitForTimeout(READING);
      const { x, y, width, height } = await dialog(page).locator(".primary").boundingBox();
      await result(page).evaluate(timeNextTap);
      // A bare touch, since a locator's tap runs checks of its own in the page at each event.
      await page.touchscreen.tap(x + width / 2, y + height / 2);
      times.push(await page.evaluate(() => globalThis.timed));
      await result(page).evaluate(timeNextTap);
      await button(page, "Undo").tap();
      await page.evaluate(() => globalThis.timed);
    }
  }
  return times.sort((a, b) => a - b);
}

export default async function compare() {
  const { url, stop } = await serve();
  const browser = await chromium.launch(launchOptions);
  const phone = { baseURL: url, viewport: { width: 390, height: 844 }, hasTouch: true, serviceWorkers: "block" };
  try {
    const times = await tapsToSaved(await browser.newPage(phone));
    const [usual, slow] = [0.5, 0.95].map((share) => times[Math.ceil(times.length * share) - 1]);
    return [
      atMost(100, { work: "Tap to saved cast, median, CPU 4 times slower", ours: usual, unit: "ms" }),
      atMost(100, { work: "Tap to saved cast, 95th percentile, CPU 4 times slower", ours: slow, unit: "ms" }),
    ];
  } finally {
    await browser.close();
    await stop();
  }
}
