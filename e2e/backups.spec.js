import { button, expect, expectAccessible, link, meter, openSheet, playExample } from "./app.js";
import { expectLink, test } from "./seated.js";
import { book, cast, chooseFile, downloaded, importFile, sheetIn, toShelf } from "./shelf.js";

/** The picker gives a file of the browser's own. As in Chrome, consent to write to it ends with the visit. */
function imitatePicker() {
  window.fileNamed = async (name) => (await navigator.storage.getDirectory()).getFileHandle(name, { create: true });
  const { createWritable } = FileSystemFileHandle.prototype;
  let isAllowed = false;
  window.showSaveFilePicker = ({ suggestedName }) => {
    isAllowed = true;
    return window.fileNamed(window.chosen ?? suggestedName);
  };
  FileSystemHandle.prototype.requestPermission = async () => {
    isAllowed = true;
    return "granted";
  };
  FileSystemFileHandle.prototype.createWritable = async function () {
    if (!isAllowed) throw new DOMException("No consent", "NotAllowedError");
    return createWritable.call(this);
  };
}

test("a backup file follows play by itself, and says so when it cannot", { tag: "@release" }, async ({ page }) => {
  const name = "The Example backup.json";
  const textOf = (file) => page.evaluate(async (file) => (await (await fileNamed(file)).getFile()).text(), file);
  const expectBurn = (burn, file = name) =>
    expect(async () => expect(sheetIn(await textOf(file), "Bertoz").burn).toBe(burn)).toPass({ timeout: 15_000 });
  const behind = page.locator(".notice", { hasText: "has fallen behind" });
  await page.addInitScript(imitatePicker);
  await playExample(page);
  await link(page, "More").click();
  await button(page, "Keep a backup file up to date").click();
  await expectBurn(0);
  await openSheet(page, "Bertoz");
  await cast(page, "Cure");
  await expectBurn(1);

  await page.reload();
  await cast(page, "Marsh Light");
  await button(behind, "Allow").click();
  await expectBurn(2);
  await expect(behind).toBeHidden();

  await page.evaluate(async (name) => {
    await new Blob(["Played elsewhere"]).stream().pipeTo(await (await fileNamed(name)).createWritable());
    window.chosen = "second.json";
  }, name);
  await button(page, "Undo").click();
  await expect(behind).toContainText("something else has changed it");
  await button(behind, "Choose a file").click();
  await expectBurn(1, "second.json");
  expect(await textOf(name)).toBe("Played elsewhere");

  await toShelf(page);
  await importFile(page, await textOf("second.json"));
  await openSheet(page, "Bertoz");
  await expect(meter(page, "burn")).toHaveText("1");
});

/** Has a page say of itself what Safari's do, in a tab or once installed. */
const asSafari = (page, standalone) =>
  page.addInitScript((standalone) => {
    Object.defineProperties(navigator, {
      vendor: { value: "Apple Computer, Inc." },
      standalone: { value: standalone },
    });
    delete window.showSaveFilePicker;
  }, standalone);

test("in Safari a backup is due with the first change, on the sheet itself", async ({ page }) => {
  const due = page.locator(".notice", { hasText: "A backup is due" });
  await asSafari(page, false);
  await playExample(page);
  await expect(due).toBeHidden();
  await cast(page, "Cure");
  await expect(due).toContainText("after 7 days away");
  await expectAccessible(page);
  expect(sheetIn(await downloaded(button(due, "Export")), "Bertoz").burn).toBe(1);
  await expect(due).toBeHidden();
  await cast(page, "Marsh Light");
  await expect(due).toContainText("1 change is");
});

test("campaigns and seats are carried from Safari into the installed app", { tag: "@release" }, async ({
  page,
  table,
  device,
  server,
}) => {
  const [sefa, lost] = [await table.seatFor("Sefa"), await table.seatFor("Bertoz")];
  await asSafari(page, false);
  await playExample(page);
  await cast(page, "Cure");
  await expect(meter(page, "burn")).toHaveText("1");
  for (const seat of [lost, sefa]) {
    await toShelf(page);
    await page.goto(seat.link);
    await expectLink(page, "Online");
  }
  await toShelf(page);
  await expect(page.getByText("Add to Home Screen")).toBeVisible();
  const draft = JSON.stringify({ text: "name: Moss Magic", changedAt: "2026-01-01T00:00:00.000Z" });
  await page.evaluate((stored) => localStorage.setItem("system draft moss", stored), draft);
  const file = await downloaded(button(page, "Export everything"));
  await table.relink(lost);

  const app = await device("about:blank");
  await asSafari(app, true);
  await app.goto(server.url);
  await chooseFile(button(app, /Bring everything from the browser/), "everything.json", file);
  await expect(app.getByRole("alert")).toContainText("“The Salt Road” did not come in");
  await expect(app.locator(".book")).toHaveCount(2);
  await expect(app.getByText("after 7 days away")).toBeHidden();

  await importFile(app, file.replace(new URL(server.url).origin, "https://elsewhere.example"));
  await expect(app.getByRole("alert")).toContainText("works only at https://elsewhere.example");
  await expect(app.locator(".book")).toHaveCount(2);
  const stored = await app.evaluate(() => Object.values(localStorage));
  expect(stored.filter((one) => one.includes("Moss Magic"))).toEqual([draft]);

  await link(app, "The Example").click();
  await openSheet(app, "Bertoz");
  await button(app, "Undo").click();
  await expect(meter(app, "burn")).toHaveText("0");
  await toShelf(app);
  await expect(book(app, "The Salt Road")).toContainText(/You are Sefa/);
  await link(app, "The Salt Road").click();
  await expectLink(app, "Online");
});
