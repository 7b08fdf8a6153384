import { button, dialog, expect, expectAccessible, link, meter, option, result, test, visit } from "./app.js";
import { field, startCampaign, tick } from "./editors.js";
import { chooseFile, downloaded } from "./shelf.js";

async function write(page, list, noun, name) {
  await button(page, list).click();
  await button(page, `New ${noun}`).click();
  await field(dialog(page), "Name").fill(name);
}

async function save(page) {
  await button(dialog(page), "Save to the spellbook").click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
}

test("a class with an Art and a waiver goes to another campaign as a pack, and is played there", {
  tag: "@release",
}, async ({ page }) => {
  await startCampaign(page);
  await visit(page, "/spells/wwn");
  await write(page, "Classes", "class", "Rune Knight");
  await dialog(page).getByText("Full", { exact: true }).click();
  await field(dialog(page), "Effort skill").selectOption("stab");
  await save(page);
  await write(page, "Arts", "Art", "Brand");
  await field(dialog(page), "Tradition").selectOption("rune-knight");
  await tick(dialog(page), "Scene");
  await dialog(page).getByRole("checkbox", { name: "None" }).uncheck();
  await field(dialog(page), "Add to Effects").selectOption("results");
  await field(dialog(page), "Add to Results 1").selectOption("damage");
  await field(dialog(page), "Damage").fill("1d6+L");
  await save(page);
  await write(page, "Items", "item", "Ash Wand");
  await field(dialog(page), "Charges").fill("3");
  await save(page);
  await expectAccessible(page);

  await visit(page, "/house-rules/wwn");
  await field(page, "A rule to waive").selectOption("wwn.armor");
  await button(page, "Waive Armor").click();
  await expect(button(page, "Restore Armor")).toBeVisible();
  const pack = await downloaded(button(page, "Save to a file").last());

  await startCampaign(page);
  await visit(page, "/import/");
  await chooseFile(button(page, "Choose a file"), "runes.yaml", pack);
  await expect(page.getByRole("status", { name: "Preview" })).toHaveText("4 new");
  await button(page, "Import").click();
  await expect(button(page, "Restore Armor")).toBeVisible();

  await visit(page, "/new/");
  await link(page, /^Worlds/).click();
  await field(page, "Name").fill("Ulf");
  await tick(page, /^Rune Knight Homebrew/);
  for (const step of ["Scores", "Spells", "Arts"]) {
    await button(page, "Next").click();
    await expect(page.getByRole("heading", { name: step, exact: true })).toBeVisible();
  }
  await tick(page, /^Brand/);
  await button(page, "Join the party").click();
  // Stab 0 and no modifier, with 1 for a full class.
  await expect(meter(page, "effort.rune-knight")).toHaveText("1");

  await button(page, "Equip").click();
  await field(dialog(page), "Shield").check();
  await button(dialog(page), "Equip").click();
  await option(page, "Brand").click();
  await button(dialog(page), "Use an Art").click();
  await expect(result(page)).toContainText("Rests on this campaign's waiver of a rule: Armor");
  await expect(meter(page, "effort.rune-knight")).toHaveText("0");

  await option(page, "Brand").click();
  await button(dialog(page), "Waive Effort for the campaign").click();
  await button(dialog(page), "Use an Art").click();
  await expect(result(page)).toContainText("waiver of a rule: Effort");

  await visit(page, "/spells/wwn");
  await button(page, "Items").click();
  await button(page, "Edit Ash Wand").click();
  await button(dialog(page), "Give to Ulf").click();
  await expect(field(dialog(page), "Charges")).toHaveValue("3");
  await button(dialog(page), "Gain an item").click();
  await expect(result(page)).toContainText("Ulf gains Ash Wand");
});
