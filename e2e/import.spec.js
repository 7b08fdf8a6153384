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
import { choose } from "./editors.js";
import { cast, chooseFile, downloaded, toShelf } from "./shelf.js";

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
  await menu(page, "Encoding").selectOption("windows-1251");
  await expect(dialog(page).getByRole("status")).toContainText("Flиche");
  await menu(page, "Encoding").selectOption("windows-1252");
  await expectAccessible(page);
  await button(page, "Read it this way").click();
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
  await choose(page, "Spell", "Flèche");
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

test("a large workbook and a character are read, a wrong file is refused, and Undo takes an import back", {
  tag: "@release",
}, async ({ page }) => {
  await drop(page, "rules.pdf", "%PDF-1.7");
  await expect(page.getByRole("alert")).toContainText("this is a PDF");

  // Past half a megabyte, the reader would rather unpack a sheet in a worker, which the content policy forbids.
  const rows = Array.from({ length: 200 }, (_, row) => [`Ward ${row}`, "Holds. ".repeat(400)]);
  await drop(page, "wards.xlsx", workbook({ "Level 2": [["Spell", "Effect"], ...rows] }));
  await menu(page, "Spells for").selectOption("wwn");
  await expect(verdict(page)).toHaveText("200 new");

  await chooseFile(button(page, "Choose another"), "maren.hdc", Buffer.from(`\uFEFF${hdc()}`, "utf16le"));
  await expect(page.getByRole("heading", { name: /Hero Designer/ })).toBeVisible();
  await button(page, "Import").click();
  await expect(option(page, "Ember Dart")).toBeVisible();
  await button(page, "Undo").click();
  await expect(link(page, "Maren")).toHaveCount(0);
});

test("a character who has levelled up updates their namesake, and keeps their Burn", { tag: "@release" }, async ({
  page,
}) => {
  await openSheet(page, "Bertoz");
  await cast(page, "Cure");
  await expect(meter(page, "burn")).toHaveText("1");
  await visit(page, "/import/");
  const glint = { name: "Glint", skill: "alchemy", level: 1 };
  await drop(
    page,
    "bertoz.json",
    JSON.stringify({ name: "Bertoz", system: "skillset", xp: 0, burn: 0, spells: [glint] }),
  );
  await expect(button(page, "Import")).toBeDisabled();
  await page.getByRole("checkbox", { name: /^Update Bertoz/ }).check();
  await expect(verdict(page)).toHaveText("1 updated");
  await expect(page.getByRole("main")).toContainText("Spells: gains Glint.");
  await button(page, "Import").click();
  await expect(option(page, "Glint")).toBeVisible();
  await expect(option(page, "Cure")).toBeVisible();
  await expect(meter(page, "burn")).toHaveText("1");
});

test("every screen that reads a file asks for its encoding", { tag: "@release" }, async ({ page }) => {
  async function read(control, name, text) {
    await chooseFile(control, name, Buffer.from(text, "latin1"));
    await button(page, "Read it this way").click();
  }
  await visit(page, "/new/");
  await read(button(page, "Load a sheet file"), "zoe.yaml", "name: Zoé\nsystem: skillset");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Zoé");

  await visit(page, "/house-rules/zefrs");
  const mishaps = page.locator("details").filter({ has: page.locator("summary", { hasText: /mishap/i }) });
  await read(button(page, "Load a file"), "ours.yaml", "tables: { zefrs.mishaps: [{ roll: 1, mishap: Déluge }] }");
  await mishaps.locator("summary").click();
  await expect(mishaps).toContainText("Déluge");
  await read(button(mishaps, "Load a file"), "mishaps.csv", "roll,mishap\n1,Fumée");
  await expect(mishaps).toContainText("Fumée");

  await visit(page, "/compare");
  const comparison =
    "trials: 10\nschedule: [{ at: '22:00', do: sleep }]\ncasters: [{ name: Noé, system: skillset, skills: { alchemy: 3 }, spells: [Cure] }]";
  await read(button(page, "Compare from a file"), "rivals.yaml", comparison);
  await expect(page.getByRole("main")).toContainText("Noé");

  await toShelf(page);
  const backup = JSON.parse(await downloaded(button(page, "Export")));
  const text = JSON.stringify({ ...backup, name: "Été" }).replace(
    /[^\0-\xff]/g,
    (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
  await read(button(page, /Import a campaign/), "summer.json", text);
  await expect(page.getByText("Été").first()).toBeAttached();
});
