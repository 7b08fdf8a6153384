import { button, dialog, expect, link, result, visit } from "./app.js";
import { field, tick } from "./editors.js";
import { test } from "./seated.js";
import { chooseFile } from "./shelf.js";

const ORDER = { name: "Black Hand Adept" };
const VILLAIN = { name: "Black Hand", system: "wwn", classes: ["warrior"], side: "foes", hidden: true };

const addOrder = { do: "add-spells", system: "wwn", list: "classes", spells: [ORDER] };
const addVillain = { do: "add", casters: [VILLAIN] };

const refusal = (page) => page.getByRole("dialog", { name: "The rules say no" });

async function overrule(page) {
  await expect(refusal(page)).toContainText(/Black Hand Adept.*gives away someone hidden/);
  await field(page, "The GM’s reason to allow it").fill("They know of the order");
  await button(page, "Overrule").click();
}

async function gmAt({ table, page }, command, path) {
  await table.play(command);
  await page.goto(table.gmLink);
  await page.waitForURL(/#\/c\//);
  await visit(page, path);
}

test.describe("table.secrets: a class that is named like someone hidden", { tag: "@release" }, () => {
  test("stays in its editor when it is refused, and leaves it when the GM overrules", async ({ table, page }) => {
    await gmAt({ table, page }, addVillain, "/spells/wwn");
    await button(page, "Classes").click();
    await button(page, "New class").click();
    await field(dialog(page), "Name").fill(ORDER.name);
    await button(page, "Save to the spellbook").click();
    await button(refusal(page), "Close").click();
    await expect(field(dialog(page), "Name")).toHaveValue(ORDER.name);

    await button(page, "Save to the spellbook").click();
    await overrule(page);
    await expect(button(page, `Edit ${ORDER.name}`)).toBeVisible();
    await expect(page.getByRole("dialog")).toHaveCount(0);
  });

  test("refuses a hidden foe, whose line and draft are used up when the GM overrules", async ({ table, page }) => {
    await gmAt({ table, page }, addOrder, "/fight");
    await page.getByLabel("Their game").selectOption("wwn");
    await field(page, "Foes, in one line").fill("Black Hand, 2 HD, hidden");
    await button(page, "Add").click();
    await overrule(page);
    await expect(field(page, "Foes, in one line")).toHaveValue("");
    await button(page, "Undo").first().click();
    await expect(page.getByRole("region", { name: VILLAIN.name })).toHaveCount(0);

    await visit(page, "/new-foe/wwn/sheet");
    await field(page, "Name").fill(VILLAIN.name);
    await button(page, "Pick classes").click();
    await tick(page, /^High Mage/);
    await button(dialog(page), "Done").click();
    await button(page, "Join the foes").click();
    await overrule(page);
    await expect(page).not.toHaveURL(/new-foe/);
    await visit(page, "/new-foe/wwn/sheet");
    await expect(field(page, "Name")).toHaveValue("");
  });

  test("refuses a new name for someone hidden, and the edit ends when the GM overrules", async ({ table, page }) => {
    await table.play({ do: "add", casters: [{ ...VILLAIN, name: "Stranger" }] });
    await gmAt({ table, page }, addOrder, "/fight");
    await link(page, /^Stranger/)
      .first()
      .click();
    await link(page, /^Edit/).click();
    await field(page, "Name").fill(VILLAIN.name);
    await button(page, "Save").click();
    await overrule(page);
    await link(page, /^Edit/).click();
    await expect(button(page, "Save")).toBeDisabled();
  });

  test("is imported when the GM overrules", async ({ table, page }) => {
    await gmAt({ table, page }, addVillain, "/import/");
    const pack = JSON.stringify({ catalogue: { "wwn.classes": [ORDER] } });
    await chooseFile(button(page, "Choose a file"), "order.json", pack);
    await expect(page.getByRole("status", { name: "Preview" })).toHaveText("1 new");
    await button(page, "Import").click();
    await overrule(page);
    await expect(page.getByRole("heading", { name: "House rules", level: 1 })).toBeVisible();
    await expect(result(page)).toBeVisible();
  });
});
