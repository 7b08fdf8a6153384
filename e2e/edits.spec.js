/** An edit saves only what its author changed, whatever another tab does while it is open. */
import { WAND } from "../test/fitz-gear.ts";
import { button, dialog, expect, link, option, playExample, result, test, visit } from "./app.js";
import { field, fillIn, heldIn, loadSheet, unfold } from "./editors.js";
import { chooseFile, downloaded, toShelf } from "./shelf.js";

async function secondTab(page) {
  const other = await page.context().newPage();
  await other.goto(page.url());
  return other;
}

test.beforeEach(({ page }) => playExample(page));

test.describe("with a wand's dialog open", () => {
  async function editWand(page) {
    const items = ["Ash Wand", "Elm Wand"].map((name) => ({ ...WAND, name, charges: 4 }));
    await visit(page, "/new/");
    await loadSheet(page, JSON.stringify({ name: "Odo", system: "fitz", items }));
    await expect(heldIn(page, "Ash Wand")).toHaveText("4");
    const player = await secondTab(page);
    await link(page, "Edit Odo").click();
    await button(page, "Edit Ash Wand").click();
    await field(dialog(page), "Name").fill("Rowan Wand");
    return player;
  }

  async function save(page) {
    await button(dialog(page), "Done").click();
    await button(page, "Save").click();
  }

  test("Charges that are used stay used", { tag: "@release" }, async ({ page }) => {
    const player = await editWand(page);
    for (const left of ["3", "2", "1"]) {
      await option(player, "Ash Wand").click();
      await button(dialog(player), "Use an item").click();
      await expect(heldIn(player, "Ash Wand")).toHaveText(left);
    }
    await save(page);
    await expect(heldIn(player, "Rowan Wand")).toHaveText("1");
  });

  test("a wand that is lost stays lost, and the next item is kept", { tag: "@release" }, async ({ page }) => {
    const player = await editWand(page);
    await unfold(player, "Items and Reserves");
    await button(player, /^Lose an item/).click();
    await dialog(player).getByRole("combobox", { name: "Item" }).selectOption("Ash Wand");
    await button(dialog(player), /^Lose an item/).click();
    await expect(option(player, "Ash Wand")).toHaveCount(0);
    await save(page);
    await expect(page.getByRole("alert")).toHaveText("Nothing is saved, as Odo no longer has Ash Wand");
    await button(page, "Discard").click();
    await expect(heldIn(page, "Elm Wand")).toHaveText("4");
    await expect(option(page, "Rowan Wand")).toHaveCount(0);
  });
});

test("a spell that is learned while a new one is being written is kept", async ({ page }) => {
  const player = await secondTab(page);
  await link(page, "Edit Bertoz").click();
  await button(page, "New spell").click();
  await dialog(page).getByRole("radio", { name: "Alchemy" }).check();
  await fillIn(dialog(page), { Name: "Glint", Level: 1 });

  await button(player, /^Learn/).click();
  const choice = dialog(player).getByRole("checkbox").first();
  await choice.check();
  await button(dialog(player), "Learn a spell").click();
  await expect(result(player)).toContainText("learns");
  const known = await player.locator(".option-name").allTextContents();

  await button(dialog(page), "Done").click();
  await button(page, "Save").click();
  for (const name of ["Glint", ...known]) await expect(option(page, name)).toBeVisible();
});

test("two tabs keep each other's cells of a table, and its other rows stay stand-ins", { tag: "@release" }, async ({
  page,
}) => {
  const chart = (tab) => tab.locator("details").filter({ hasText: "Resolution chart" });
  await visit(page, "/house-rules/zefrs");
  const tabs = [page, await secondTab(page)];
  for (const [index, tab] of tabs.entries()) {
    await chart(tab).locator("summary").click();
    await button(chart(tab), "Edit the rows").click();
    await field(tab, `Marginal, row ${index + 1}`).fill(String(41 + index));
  }
  for (const tab of tabs) {
    await button(tab, "Use these rows").click();
    await expect(tab.getByRole("dialog")).toHaveCount(0);
  }
  await expect(chart(page).locator("tbody tr").nth(0)).toContainText("41");
  await expect(chart(page).locator("tbody tr").nth(1)).toContainText("42");
  await expect(chart(page)).toContainText(/199 .*stand-in/);

  await visit(page, "/rules/zefrs.chart");
  await expect(page.getByRole("main")).toContainText("We do not have the real chart");
  await visit(page, "/house-rules/zefrs");
  await chart(page).locator("summary").click();
  await chooseFile(
    button(chart(page), "Load a file"),
    "chart.csv",
    "rating,heroic,total,acceptable,marginal\n0,5,20,35,50",
  );
  await expect(chart(page).locator("tbody tr")).toHaveCount(1);
  await visit(page, "/rules/zefrs.chart");
  await expect(page.getByRole("main")).toContainText("A chart has a row for each rating");
  await expect(page.getByRole("main")).not.toContainText(/do not have|stand-in/i);
});

test("Escape asks before it drops a table's changes", { tag: "@release" }, async ({ page }) => {
  await visit(page, "/house-rules/skillset");
  await page.locator("summary", { hasText: "Magicians by total levels" }).click();
  await button(page, "Edit the rows").click();
  await field(page, "Percent, row 1").fill("31");
  for (let press = 0; press < 3; press++) await page.keyboard.press("Escape");
  await button(page, "Keep editing").click();
  await expect(field(page, "Percent, row 1")).toHaveValue("31");
  await page.keyboard.press("Escape");
  await button(page, "Discard them").click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("one spell among 2,000 is added, renamed and deleted, each in an entry of its own size", {
  tag: "@release",
}, async ({ page }) => {
  const rows = Array.from({ length: 2000 }, (_, row) => `Ward ${row},alchemy,1`);
  await visit(page, "/import/skillset");
  await chooseFile(button(page, "Choose a file"), "wards.csv", ["name,skill,level", ...rows].join("\n"));
  await button(page, "Import").click();
  await button(page, "New spell").click();
  await dialog(page).getByRole("radio", { name: "Alchemy" }).check();
  await fillIn(dialog(page), { Name: "Zephyr", Level: 1 });
  await button(page, "Save to the spellbook").click();
  await expect(page.getByRole("dialog")).toHaveCount(0);

  await page.getByRole("searchbox").fill("Zephyr");
  await button(page, "Edit Zephyr").click();
  await field(page, "Name").fill("Zephyr's Breath");
  await button(page, "Save to the spellbook").click();
  await expect(page.locator(".entries > li")).toHaveText([/Zephyr's Breath/]);
  await button(page, "Edit Zephyr's Breath").click();
  expect(await button(dialog(page), "Delete").evaluate((one) => one.scrollWidth - one.clientWidth)).toBe(0);
  await button(dialog(page), "Delete").click();
  await expect(button(page, /^Edit Zephyr/)).toHaveCount(0);

  await toShelf(page);
  const entries = JSON.parse(await downloaded(button(page, "Export"))).log.slice(-3);
  expect(entries.map(({ command }) => command.do)).toEqual(["add-spells", "edit-spell", "remove-spell"]);
  for (const entry of entries) expect(JSON.stringify(entry).length).toBeLessThan(1000);
});
