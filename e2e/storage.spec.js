import { button, dialog, expect, expectAccessible, link, meter, playExample, result, test, visit } from "./app.js";
import {
  book,
  cast,
  downloaded,
  expectInCampaign,
  importFile,
  rollTotal,
  sheetIn,
  toShelf,
  waitForRoll,
} from "./shelf.js";

test("a cast that waits for a roll survives a reload, and is settled once for every tab", { tag: "@release" }, async ({
  page,
  context,
}) => {
  await playExample(page);
  await waitForRoll(page);
  await page.reload();
  const other = await context.newPage();
  await other.goto(page.url());
  await expect(rollTotal(other)).toBeVisible();

  await rollTotal(page).fill("29");
  await page.keyboard.press("Enter");
  await expect(result(page)).toContainText(/total/i);
  await expect(rollTotal(other)).toBeHidden();
  await toShelf(other);
  const { log } = JSON.parse(await downloaded(button(other, "Export")));
  expect(log.flatMap(({ rolls }) => rolls.map(({ total }) => total))).toEqual([29]);
});

test("two tabs stay in step, and a campaign deleted in one can be rescued from the other", { tag: "@release" }, async ({
  page,
  context,
}) => {
  await playExample(page);
  const other = await context.newPage();
  await other.goto(page.url());
  await cast(page, "Cure");
  await expect(meter(other, "burn")).toHaveText("1");
  await cast(other, "Marsh Light");
  await expect(meter(page, "burn")).toHaveText("2");
  await button(page, "Undo").click();
  await expect(meter(other, "burn")).toHaveText("1");

  await toShelf(other);
  await button(other, "Move to bin").click();
  await button(other, "Delete for good").click();
  await button(dialog(other), "Delete for good").click();
  await expect(page.getByRole("alert")).toContainText("This page still holds the campaign");
  expect(sheetIn(await downloaded(button(page.getByRole("alert"), "Export")), "Bertoz").burn).toBe(1);
});

/** Writes to a database of its own until the browser refuses even a few bytes. */
async function fillStorage() {
  const opening = indexedDB.open("ballast");
  opening.onupgradeneeded = () => opening.result.createObjectStore("ballast", { autoIncrement: true });
  await new Promise((resolve) => opening.addEventListener("success", resolve));
  const fits = (bytes) =>
    new Promise((resolve) => {
      const transaction = opening.result.transaction("ballast", "readwrite");
      transaction.objectStore("ballast").add(crypto.getRandomValues(new Uint8Array(bytes)));
      transaction.oncomplete = () => resolve(true);
      transaction.onabort = () => resolve(false);
    });
  for (let bytes = 2 ** 15; bytes >= 8; ) if (!(await fits(bytes))) bytes /= 8;
}

test("on a full device a cast does not happen, and the export is offered", async ({ page, context, baseURL }) => {
  const browser = await context.newCDPSession(page);
  const { origin } = new URL(baseURL);
  await page.goto("./icon.svg");
  await browser.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 500_000 });
  await playExample(page);
  await cast(page, "Cure");
  await expect(meter(page, "burn")).toHaveText("1");

  await page.evaluate(fillStorage);
  await cast(page, "Marsh Light");
  await expect(dialog(page)).toContainText("no room left");
  await expectAccessible(page);
  expect(sheetIn(await downloaded(button(dialog(page), "Export the campaign")), "Bertoz").burn).toBe(1);
  await expect(meter(page, "burn")).toHaveText("1");

  await browser.send("Storage.overrideQuotaForOrigin", { origin });
  await button(dialog(page), "Close").click();
  await button(dialog(page), "Cast").click();
  await expect(meter(page, "burn")).toHaveText("2");
});

test("when storage is cleared under an open campaign, it is exported with its whole log", async ({
  page,
  context,
  baseURL,
}) => {
  await playExample(page);
  await cast(page, "Cure");
  await expect(meter(page, "burn")).toHaveText("1");
  await page.reload();
  await cast(page, "Marsh Light");
  await expect(meter(page, "burn")).toHaveText("2");
  const browser = await context.newCDPSession(page);
  await browser.send("Storage.clearDataForOrigin", { origin: new URL(baseURL).origin, storageTypes: "indexeddb" });
  await button(page, "Undo").click();
  const file = await downloaded(button(dialog(page), "Export the campaign"));
  expect(JSON.parse(file).log.map(({ command }) => command?.spell)).toEqual([undefined, "Cure", "Marsh Light"]);

  await page.goto("./");
  await importFile(page, file);
  await link(page.getByRole("navigation", { name: "Casters" }), "Bertoz").click();
  await expect(meter(page, "burn")).toHaveText("2");
  await button(page, "Undo").click();
  await expect(meter(page, "burn")).toHaveText("1");
});

test("a browser that allows no storage gets a message that names the cause", { tag: "@release" }, async ({ page }) => {
  await page.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException("Site data is blocked", "SecurityError");
    };
  });
  await page.goto("./");
  await expect(page.getByRole("alert")).toContainText("not letting Spellwright use its storage");
});

/**
 * Gives the page `dropConnections`, which does to IndexedDB what WebKit does when its storage process ends: the
 * connections that are open fail from then on, and so do the next few tries to open one.
 */
function imitateWebKit() {
  const lost = () => new DOMException("Connection to Indexed Database server lost", "UnknownError");
  const { transaction } = IDBDatabase.prototype;
  const open = indexedDB.open.bind(indexedDB);
  const [seen, dead] = [new Set(), new Set()];
  let refusals = 0;
  IDBDatabase.prototype.transaction = function (stores, mode, ...rest) {
    if (dead.has(this)) throw lost();
    seen.add(this);
    const made = transaction.call(this, stores, mode, ...rest);
    if (mode === "readwrite" && window.dropsAtCommit) {
      window.dropsAtCommit = false;
      // The write reaches the disk, and the page is told that it failed.
      made.addEventListener("complete", (event) => {
        event.stopImmediatePropagation();
        window.dropConnections(0);
        Object.defineProperty(made, "error", { value: lost() });
        made.dispatchEvent(new Event("abort"));
      });
    }
    return made;
  };
  indexedDB.open = (...given) => {
    if (refusals-- > 0) throw lost();
    return open(...given);
  };
  window.dropConnections = (tries) => {
    for (const connection of seen) dead.add(connection);
    refusals = tries;
  };
}

test("when the browser drops its connection to storage, play goes on and no command happens twice", {
  tag: "@release",
}, async ({ page }) => {
  await page.addInitScript(imitateWebKit);
  await playExample(page);
  await page.evaluate("dropConnections(4)");
  await cast(page, "Cure");
  await expect(meter(page, "burn")).toHaveText("1");

  await page.evaluate("dropConnections(Infinity)");
  await cast(page, "Marsh Light");
  await expect(dialog(page)).toContainText("lost touch with its storage. Try again");
  await page.evaluate("dropConnections(0)");
  await button(dialog(page), "Close").click();
  await button(dialog(page), "Cast").click();
  await expect(meter(page, "burn")).toHaveText("2");

  await page.evaluate("dropsAtCommit = true");
  await button(page, "Undo").click();
  await expect(dialog(page)).toContainText("See whether it happened");
  await button(dialog(page), "Close").click();
  await expect(meter(page, "burn")).toHaveText("1");

  await page.evaluate("dropConnections(0)");
  await visit(page, "/log/");
  await expect(page.getByRole("main")).toContainText("Marsh Light");
  await page.evaluate("dropConnections(0)");
  await toShelf(page);
  // Its beginning, two casts and one undo.
  expect(JSON.parse(await downloaded(button(page, "Export"))).log).toHaveLength(4);
  await button(page, "Move to bin").click();
  await expect(button(page, "Restore")).toBeVisible();
});

/** Makes nonsense of one sheet in the one campaign that there is. */
async function damageSheet(name) {
  const opening = indexedDB.open("spellwright");
  await new Promise((resolve) => opening.addEventListener("success", resolve));
  const parts = opening.result.transaction("parts", "readwrite").objectStore("parts");
  parts.getAll().onsuccess = ({ target }) => {
    const row = target.result.find(({ value }) => value?.name === name);
    row.value.sheet.burn = "lots";
    parts.put(row);
  };
  await new Promise((resolve) => parts.transaction.addEventListener("complete", resolve));
}

test("a campaign that will not open can be downloaded, and spares the others", async ({ page }) => {
  await playExample(page);
  await page.evaluate(damageSheet, "Bertoz");
  await page.reload();
  await expect(page.getByRole("heading", { name: "This will not open" })).toBeVisible();
  await expectAccessible(page);
  expect(sheetIn(await downloaded(button(page, "Export the campaign")), "Bertoz").burn).toBe("lots");

  await toShelf(page);
  await expect(book(page, "The Example")).toContainText("Bertoz");
  await button(page, /Play the example/).click();
  await expectInCampaign(page);
  await cast(page, "Cure");
  await expect(meter(page, "burn")).toHaveText("1");
});

/** Makes nonsense of the second entry in the one log that there is. */
async function damageEntry() {
  const opening = indexedDB.open("spellwright");
  await new Promise((resolve) => opening.addEventListener("success", resolve));
  const entries = opening.result.transaction("entries", "readwrite").objectStore("entries");
  entries.getAll().onsuccess = ({ target }) => entries.put({ ...target.result[1], entry: "nonsense" });
  await new Promise((resolve) => entries.transaction.addEventListener("complete", resolve));
}

test("a log with a damaged entry is exported as a file that imports", { tag: "@release" }, async ({ page }) => {
  await playExample(page);
  await cast(page, "Cure");
  await cast(page, "Marsh Light");
  await expect(meter(page, "burn")).toHaveText("2");
  await page.evaluate(damageEntry);
  await page.reload();
  await toShelf(page);
  const file = await downloaded(button(page, "Export"));
  expect(JSON.parse(file).log[1].events[0].text).toContain("damaged");
  await importFile(page, file);
  await link(page.getByRole("navigation", { name: "Casters" }), "Bertoz").click();
  await button(page, "Undo").click();
  await expect(meter(page, "burn")).toHaveText("1");
});
