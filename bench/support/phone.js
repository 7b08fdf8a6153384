import { chromium } from "@playwright/test";
import { launchOptions } from "../../e2e/browser.js";
import { serve } from "./serve.js";

/** Gives `work` the built app's shelf, on a phone's screen in Chromium. */
export async function onPhone(work) {
  const { url, stop } = await serve();
  const browser = await chromium.launch(launchOptions);
  try {
    const viewport = { width: 390, height: 844 };
    const page = await browser.newPage({ baseURL: url, viewport, hasTouch: true, serviceWorkers: "block" });
    page.setDefaultTimeout(60_000);
    await page.goto("./");
    return await work(page);
  } finally {
    await browser.close();
    await stop();
  }
}
