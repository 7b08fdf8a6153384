import { readFileSync } from "node:fs";
import { button, dialog, expect, expectAccessible, link, meter, option, result, visit } from "./app.js";
import { field, fillIn, startCampaign } from "./editors.js";
import { expectLink, test } from "./seated.js";
import { downloaded } from "./shelf.js";

const POINTS = readFileSync("examples/systems/points.yaml", "utf8");
const MAX = "max: level * 3 + will";
const MAX_LINE = POINTS.split("\n").findIndex((line) => line.includes(MAX)) + 1;

const editor = (page) => page.getByRole("textbox", { name: "The system’s file" });
const mistakes = (page) => page.getByRole("status", { name: "Mistakes" });
const tried = (page) => page.getByRole("status", { name: "What came of the try" });

/** Chooses a tab, where the screen is too narrow for both. */
async function show(page, name) {
  await expect(page.getByRole("region", { name: /^(File|Preview)$/ }).first()).toBeVisible();
  const tab = page.getByRole("radio", { name });
  if (await tab.isVisible()) await tab.check();
}

/** Types at the end of the line that holds these words. */
async function typeAfter(page, words, typed) {
  await show(page, "File");
  await editor(page).locator(".cm-line", { hasText: words }).click();
  await page.keyboard.press("End");
  await page.keyboard.type(typed);
}

async function openTemplate(page, name) {
  await startCampaign(page);
  await link(page, /Write a system of your own/).click();
  await link(page, new RegExp(`^${name}`)).click();
}

async function cast(page, spell) {
  await option(page, spell).click();
  await button(dialog(page), "Cast").click();
}

test("a template is broken, mended, tried and used, and a caster is made from it", {
  tag: ["@wide", "@release"],
}, async ({ page }) => {
  await openTemplate(page, "Spell Points");
  // None of these letters is taken for a shortcut.
  await typeAfter(page, MAX, " + wlil");
  const mistake = button(mistakes(page), new RegExp(`^Line ${MAX_LINE}: .*wlil.*will`));
  await expect(mistake).toBeVisible();
  await expect(editor(page).locator("[data-mistake]")).toHaveText(`    ${MAX} + wlil`);
  await expect(editor(page).locator("[data-mistake]")).toHaveAttribute("data-mistake", /wlil/);
  await expect(button(page, "Use in this campaign")).toBeDisabled();
  await expectAccessible(page);

  // The draft and its last sound preview outlast a reload. Level 3 and Will 2 give 11 Mana.
  await page.keyboard.press("Escape");
  await page.reload();
  await show(page, "Preview");
  await expect(meter(page, "mana")).toHaveText("11");

  await mistake.click();
  for (const _ of "lil") await page.keyboard.press("Backspace");
  await page.keyboard.type("ill");
  expect(await downloaded(button(page, "Download"))).toBe(POINTS.replace(MAX, `${MAX} + will`));
  await expect(mistakes(page)).toBeEmpty();
  await show(page, "Preview");
  await expect(meter(page, "mana")).toHaveText("13");

  await cast(page, "Mist Cloak");
  await expect(meter(page, "mana")).toHaveText("9");
  await expect(tried(page)).toContainText("Mist Cloak");
  await expect(result(page)).toBeEmpty();
  await expect(button(page, "Undo")).toBeHidden();
  await expectAccessible(page);
  await button(page, "Take back").click();
  await expect(meter(page, "mana")).toHaveText("13");
  await cast(page, "Spark");
  await button(page, "Start afresh").click();
  await expect(meter(page, "mana")).toHaveText("13");

  await button(page, "Use in this campaign").click();
  await expect(result(page)).toContainText("Spell Points");
  await link(page, "Make a caster").click();
  await fillIn(page, { Name: "Odile", Level: 2, Will: 3 });
  await button(page, "Join the party").click();
  await expect(page.getByRole("heading", { name: "Odile", level: 1 })).toBeVisible();
  await expect(meter(page, "mana")).toHaveText("12");
  await expect(link(page.getByRole("navigation", { name: "Casters" }), "Corvin")).toBeHidden();

  // The draft is listed again once the campaign no longer has it.
  await link(page, "More").click();
  await link(page, /^Workshop/).click();
  await expect(link(page, /Spell Points Changed/)).toBeHidden();
  await expectAccessible(page);
  await button(page, "Remove Spell Points").click();
  await expect(link(page, /Spell Points Changed/)).toBeVisible();
  await button(page, "Undo").click();
  await expect(button(page, "Edit Spell Points")).toBeVisible();
});

test("the odds are exact, and one tap compares the system with one of ours", { tag: "@release" }, async ({ page }) => {
  await openTemplate(page, "Roll to Cast");
  await show(page, "Preview");
  // With Lore 3, a spell of tier 1 needs 8 on the d20, and a 1 is a mishap.
  const rows = page.getByRole("group", { name: "The odds of each outcome" }).getByRole("row");
  for (const words of [/Mishap.*1\/20/, /Cast.*65%.*13\/20/, /Lost.*30%.*3\/10/])
    await expect(rows.filter({ hasText: words }).first()).toBeVisible();
  await button(page, /^Skillset/).click();
  const findings = page.getByRole("region", { name: "Findings" });
  await expect(findings).toContainText("Wenna", { timeout: 60_000 });
  await expect(findings).toContainText("Bertoz");
});

test("a form writes a file, in which users' words stay words", { tag: "@release" }, async ({ page }) => {
  const [name, pool] = ["13 <b>Ways</b>: #1", "Grit: <level> + 1"];
  await openTemplate(page, "Fill in a form");
  await fillIn(page, { Name: name, Pool: pool, Size: 5, Costs: "two" });
  await page.reload();
  await button(page, "Write the file").click();
  await expect(page.getByRole("alert")).toContainText("whole numbers");
  await expectAccessible(page);
  await field(page, "Costs").fill("3, 6");
  await button(page, "Write the file").click();
  await expect(page.getByRole("heading", { name, level: 1 })).toBeVisible();
  await expect(page.locator('[data-meter="points"] dt')).toHaveText(pool);
  // 5 at the first level, and 2 for each of four more.
  await expect(meter(page, "points")).toHaveText("13");
  await cast(page, "Spark");
  await expect(meter(page, "points")).toHaveText("10");
  await show(page, "File");
  await expect(editor(page)).toContainText("max: 5 + 2 * (level - 1)");
});

test("a draft outlasts another device's change to the same system, and says so", { tag: "@release" }, async ({
  table,
  device,
}) => {
  await table.play({ do: "store-system", text: POINTS });
  const gm = await device(table.gmLink);
  await expectLink(gm, "Online");
  await visit(gm, "/workshop");
  await button(gm, "Edit Spell Points").click();
  await typeAfter(gm, MAX, " + 10");
  await table.play({ do: "store-system", text: POINTS.replace(MAX, `${MAX} + 20`) });
  await expect(gm.locator("main")).toContainText("has changed since this draft began");
  await expect(editor(gm)).toContainText(`${MAX} + 10`);

  await button(gm, "Open the campaign’s version").click();
  await expect(editor(gm)).toContainText(`${MAX} + 20`);
  await gm.goBack();
  await expect(editor(gm)).toContainText(`${MAX} + 10`);
  await button(gm, "Use in this campaign").click();
  await expect(dialog(gm)).toContainText("has changed since this draft began");
  await button(dialog(gm), "Replace it").click();
  await expect(link(gm, "Make a caster")).toBeVisible();
  await expectLink(gm, "Online");
  await button(gm, "Undo").click();
  await expect(button(gm, "Use in this campaign")).toBeVisible();

  await button(gm, "Discard the draft").click();
  await button(dialog(gm), "Discard it").click();
  await expect(button(gm, "Edit Spell Points")).toBeVisible();
  await expect(gm.getByText("Your drafts")).toBeHidden();

  const player = await device((await table.seatFor("Bertoz")).link);
  await link(player, "More").click();
  await expect(link(player, /^Export/)).toBeVisible();
  await expect(link(player, /^Workshop/)).toBeHidden();
});
