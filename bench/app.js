import assert from "node:assert/strict";
import { button, dialog, openSheet, option, result } from "../e2e/app.js";
import { importFile } from "../e2e/shelf.js";
import { longCampaign } from "./support/app-campaign.js";
import { onPhone } from "./support/phone.js";
import { atMost } from "./support/table.js";

/** One spell of each system, in the order of their turns. `effect` is what the result says when the dice allow. */
const CASTS = [
  { caster: "Bertoz", spell: "Shape Metal", target: "Ogre", effect: /under Shape Metal/ },
  { caster: "Mira", spell: "Water Shield", target: "Ogre", effect: /under Water Shield/ },
  { caster: "Tolgan", spell: "Erasure", target: "Guard", effect: /under Erasure/ },
  { caster: "Ysolde", spell: "Galvanic Thrust", target: "Ogre", effect: /STUN/ },
  { caster: "Sefa", spell: "The Coruscating Coffin", target: "Ghoul", effect: /damage/ },
];

const CASTS_EACH = 8;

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

/** Taps a control, and gives the time until its result is on the screen. */
async function timedTap(page, control) {
  const { x, y, width, height } = await control.boundingBox();
  await result(page).evaluate(timeNextTap);
  // A bare touch, since a locator's tap runs checks of its own in the page at each event.
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  return page.evaluate(() => globalThis.timed);
}

/** Casts a spell and takes it back, over and over. A cast that the dice spoil is not counted. */
async function timesOf(page, { caster, spell, target, effect }) {
  await openSheet(page, caster);
  while ((await option(page, spell).getAttribute("data-refused")) === "true") {
    await timedTap(page, button(page, "End turn"));
    await page.waitForTimeout(READING);
  }
  const times = [];
  for (let tries = 0; times.length < CASTS_EACH; tries++) {
    assert.ok(tries < 10 * CASTS_EACH, `${spell} does not take effect`);
    await option(page, spell).tap();
    await dialog(page).locator(".targets .chip", { hasText: target }).first().tap();
    await page.waitForTimeout(READING);
    const time = await timedTap(page, dialog(page).locator(".primary"));
    const said = await result(page).textContent();
    if (said.includes(target) && effect.test(said)) times.push(time);
    await timedTap(page, button(page, "Undo"));
  }
  return times;
}

async function tapsToSaved(page) {
  await importFile(page, longCampaign(10_000).file);
  await button(page, "Undo").waitFor();
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  const times = [];
  for (const cast of CASTS) times.push(...(await timesOf(page, cast)));
  return times.sort((a, b) => a - b);
}

export default async function compare() {
  const times = await onPhone(tapsToSaved);
  const [usual, slow] = [0.5, 0.95].map((share) => times[Math.ceil(times.length * share) - 1]);
  const work = (which) => `Tap to saved cast with a target and an effect, ${which}, CPU 4 times slower`;
  return [
    atMost(100, { work: work("median"), ours: usual, unit: "ms" }),
    atMost(100, { work: work("95th percentile"), ours: slow, unit: "ms" }),
  ];
}
