import { hdc } from "../test/hero-designer.ts";
import { workbook } from "../test/workbook.ts";
import {
  button,
  dialog,
  expect,
  expectAccessible,
  link,
  meter,
  openSheet,
  option,
  playExample,
  result,
  test,
  visit,
} from "./app.js";
import { cast, downloaded } from "./shelf.js";

const verdict = (page) => page.getByRole("status", { name: "Preview" });
const menu = (page, label) => page.getByRole("combobox", { name: label, exact: true });

async function drop(page, name, content) {
  const zone = page.locator(".drop-zone");
  await zone.waitFor();
  const dataTransfer = await page.evaluateHandle(
    ([name, base64]) => {
      const carried = new DataTransfer();
      carried.items.add(new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], name));
      return carried;
    },
    [name, Buffer.from(content).toString("base64")],
  );
  await zone.dispatchEvent("drop", { dataTransfer });
}

test.beforeEach(async ({ page }) => {
  await playExample(page);
  await link(page, "More").click();
  await link(page, /^Import/).click();
});

test("a dropped list is corrected and imported, and one of its spells is learnt and cast", async ({ page }) => {
  const list = Buffer.from("Our spells\r\nSpell;Grade;Page\r\nFlèche;1st;12\r\nDoom;9th;13\r\n", "latin1");
  await drop(page, "ours.csv", list);
  await expect(page.getByRole("alert")).toContainText("not text in the encoding below");
  await menu(page, "Encoding").selectOption("windows-1252");
  await menu(page, "Spells for").selectOption("Skillset");
  await expect(verdict(page)).toHaveText("2 left out");
  await expect(button(page, "Import")).toBeDisabled();

  await menu(page, "Grade").selectOption("Level");
  await menu(page, "Default skill").selectOption("Alchemy");
  await expect(verdict(page)).toHaveText("1 new, 1 left out");
  await expect(page.getByRole("listitem").filter({ hasText: "Doom" })).toContainText(/row 4.*at most 6, not 9/);
  await expectAccessible(page);
  await button(page, "Import").click();
  await expect(result(page)).toContainText("takes in 1 spell");

  await openSheet(page, "Bertoz");
  await button(page, /^Learn/).click();
  await dialog(page).getByLabel("Spell").selectOption("Flèche");
  await button(dialog(page), "Learn a spell").click();
  await cast(page, "Flèche");
  await expect(result(page)).toContainText("Bertoz casts Flèche");
  await expect(meter(page, "burn")).toHaveText("1");

  await visit(page, "/export");
  await expect(page.getByRole("heading", { name: "Export", level: 1 })).toBeVisible();
  await expectAccessible(page);
  expect(await downloaded(button(page, /^Markdown: .* recap/))).toContain("Bertoz casts Flèche");
  const exported = await downloaded(button(page, /^Our 1 spell/));
  await visit(page, "/import/");
  await page.getByText("Paste rows from a spreadsheet").click();
  await page.getByLabel("Rows", { exact: true }).fill(exported);
  await button(page, "Preview these rows").click();
  await expect(verdict(page)).toHaveText("1 already here");
});

test("a large workbook and a character are read, a wrong file is refused, and Undo takes an import back", async ({
  page,
}) => {
  await drop(page, "rules.pdf", "%PDF-1.7");
  await expect(page.getByRole("alert")).toContainText("this is a PDF");

  // Past half a megabyte, the reader would rather unpack a sheet in a worker, which the content policy forbids.
  const rows = Array.from({ length: 200 }, (_, row) => [`Ward ${row}`, "Holds. ".repeat(400)]);
  await drop(page, "wards.xlsx", workbook({ "Level 2": [["Spell", "Effect"], ...rows] }));
  await menu(page, "Spells for").selectOption("wwn");
  await expect(verdict(page)).toHaveText("200 new");

  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, "Choose another").click()]);
  await chooser.setFiles({ name: "maren.hdc", mimeType: "text/xml", buffer: Buffer.from(`\uFEFF${hdc()}`, "utf16le") });
  await expect(page.getByRole("heading", { name: /Hero Designer/ })).toBeVisible();
  await button(page, "Import").click();
  await expect(option(page, "Ember Dart")).toBeVisible();
  await button(page, "Undo").click();
  await expect(link(page, "Maren")).toHaveCount(0);
});
