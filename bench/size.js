/** The scripts and styles that a phone receives from `serve` on its first visit, over plain HTTP. */
import assert from "node:assert/strict";
import { chromium } from "@playwright/test";
import { button, dialog, link, paceClicks } from "../e2e/app.js";
import { launchOptions } from "../e2e/browser.js";
import { field } from "../e2e/editors.js";
import { PLAIN } from "../e2e/plain-http.js";
import { serve } from "./support/serve.js";
import { amount, atMost } from "./support/table.js";

async function makeCaster(page) {
  await button(page, /Start a campaign/).click();
  await button(dialog(page), "Begin").click();
  await link(page, /^Skillset/).click();
  await field(page, "Name").fill("Odo");
  await field(page, "Alchemy 2").check();
  await button(page, "Next").click();
  await page.getByRole("checkbox", { name: /^Mend/ }).check();
  await button(page, "Next").click();
  await button(page, "Join the party").click();
}

const sheetAfter = (steps) => async (page) => {
  await steps(page);
  await page.locator(".option").first().waitFor();
};

/** Headers and bodies as they arrive, with an empty cache, until the journey is over and the page asks for no more. */
async function kilobytes(browser, journey) {
  const page = await browser.newPage({ viewport: { width: 390, height: 844 } });
  await paceClicks(page);
  const requests = [];
  page.on("request", (request) => /\.(js|css)$/.test(request.url()) && requests.push(request));
  await page.goto(PLAIN);
  assert(!(await page.evaluate(() => isSecureContext)));
  await journey(page);
  let bytes = 0;
  while (requests.length > 0) {
    const sizes = await Promise.all(requests.splice(0).map((request) => request.sizes()));
    for (const { responseHeadersSize, responseBodySize } of sizes) bytes += responseHeadersSize + responseBodySize;
    await page.waitForTimeout(500);
  }
  await page.close();
  return bytes / 1000;
}

export default async function compare() {
  const { url, stop } = await serve("--url", PLAIN);
  const rule = `--host-resolver-rules=MAP ${new URL(PLAIN).host} 127.0.0.1:${new URL(url).port}, MAP * ~NOTFOUND`;
  const browser = await chromium.launch({ ...launchOptions, args: [...launchOptions.args, rule] });
  const row = async (work, journey) => ({ work, ours: await kilobytes(browser, journey), unit: "kB" });
  const example = (page) => button(page, /Play the example/);
  try {
    return [
      atMost(200, await row("Scripts and styles of the first page, on the wire", (page) => example(page).waitFor())),
      amount(await row("The same, to the first sheet of a new Skillset campaign", sheetAfter(makeCaster))),
      amount(
        await row(
          "The same, to the first sheet of the example, with five systems",
          sheetAfter((page) => example(page).click()),
        ),
      ),
    ];
  } finally {
    await browser.close();
    await stop();
  }
}
