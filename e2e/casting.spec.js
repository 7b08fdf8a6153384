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
import { field, keyIn, loadSheet, rollOwnDice, unfold } from "./editors.js";
import { cast } from "./shelf.js";

const odds = (page) => dialog(page).getByRole("list", { name: "Odds" }).getByRole("listitem");
const afterwards = (page) => dialog(page).getByRole("list", { name: "Afterwards" }).getByRole("listitem");
const close = (page) => button(dialog(page), "Close").click();

test.beforeEach(({ page }) => playExample(page));

test("a routine cast takes two taps, and its result stays with its caster", async ({ page }) => {
  await option(page, "Cure").click();
  await expect(button(dialog(page), "Cast")).toBeInViewport();
  await button(dialog(page), "Cast").click();
  await expect(result(page)).toContainText("Bertoz casts Cure");
  await expect(meter(page, "burn")).toHaveText("1");
  await openSheet(page, "Mira");
  await expect(result(page)).toBeEmpty();
});

test("a Miracle, a level, a Focus, a target and a Push each show their effect at once", { tag: "@release" }, async ({
  page,
}) => {
  await option(page, "Cure").click();
  await expect(afterwards(page)).toHaveText(["Burn 0 → 1"]);
  await field(page, "Miracle").check();
  await expect(afterwards(page)).toHaveText(["Burn 0 → 1", "Action Points 10 → 6"]);
  await close(page);

  await openSheet(page, "Mira");
  await option(page, "Scorch").click();
  await expect(afterwards(page)).toHaveText(["Spell Points 9 → 6"]);
  await field(dialog(page), "Level").selectOption("1");
  await expect(afterwards(page)).toHaveText(["Spell Points 9 → 8"]);
  await field(dialog(page), "Level").selectOption("0");
  await expect(dialog(page)).toContainText(/Flux.*costs 0, leaves 9/);
  await unfold(dialog(page), "More options");
  await field(dialog(page), "Focus").check();
  await expect(dialog(page).getByRole("list", { name: "Why not" })).toContainText(/combat/);
  await close(page);

  await openSheet(page, "Tolgan");
  await option(page, "Erasure").click();
  await expect(odds(page)).toHaveText(["cast 69%", "failed 31%"]);
  await page.getByRole("spinbutton", { name: "General endurance" }).fill("2");
  await expect(odds(page)).toHaveText(["cast 63%", "failed 37%"]);
  await expect(dialog(page)).toContainText("Roll 63 or less");
  await close(page);

  await visit(page, "/new/");
  await loadSheet(
    page,
    "{ name: Hesk, system: fitz, stats: { int: 20, ego: 14, pre: 13 }, magic: 1, spells: [{ name: Stone Door, basePoints: 20 }] }",
  );
  await option(page, "Stone Door").click();
  // 128665/314928, 180131/1259712 and 20923/46656.
  await expect(odds(page)).toHaveText(["cast 41%", "backlash 14%", "fizzled 45%"]);
  await expectAccessible(page);
  await field(page, "Push").uncheck();
  await expect(odds(page)).toHaveCount(0);
  await expect(button(dialog(page), "Rule: Cap")).toBeVisible();
});

test("a phone on its side shows the cast form's fields beside its odds", { tag: "@release" }, async ({ page }) => {
  await page.setViewportSize({ width: 667, height: 375 });
  await openSheet(page, "Tolgan");
  await option(page, "Erasure").click();
  for (const part of [
    dialog(page).getByRole("checkbox", { name: "Bertoz" }),
    odds(page).first(),
    button(dialog(page), "Cast"),
  ])
    await expect(part).toBeInViewport({ ratio: 1 });
});

test("Level up describes each spell on offer, and counts the picks that are due", { tag: "@release" }, async ({
  page,
}) => {
  await openSheet(page, "Sefa");
  await button(page, "Level up").click();
  await expect(dialog(page)).toContainText("Picks due: 1 Elementalist spell and 1 Necromancer spell");
  const raise = dialog(page).getByRole("checkbox", { name: /^Raise Corpse Level 2 Necromancer.*\w/ });
  await raise.check();
  await expect(dialog(page).getByText(/^Picks due/)).toHaveText("Picks due: 1 Elementalist spell");
  await expectAccessible(page);
  await button(dialog(page), "Level up").click();
  await expect(result(page)).toContainText("Raise Corpse");
});

test("paper says what a spell does, and the same before a cast as after it", { tag: "@release" }, async ({ page }) => {
  async function printed(name) {
    await openSheet(page, name);
    await link(page, `Print ${name}`).click();
    await page.getByText("Both").click();
    await expect(page.locator(".spell-cards")).toBeVisible();
    return page.locator(".spell-cards > li, .paper-line:has(.paper-name)").allTextContents();
  }
  async function expectSamePaper(name, spell, roll) {
    const before = await printed(name);
    await openSheet(page, name);
    await cast(page, spell);
    await roll?.();
    await expect(result(page)).toContainText(spell);
    expect(await printed(name)).toEqual(before);
  }
  await expectSamePaper("Bertoz", "Cure");
  await expectSamePaper("Mira", "Scorch");
  await expect(page.getByRole("article")).toContainText("Sears a foe.");
  // Left to the app, Ysolde's Magic roll would fail about one time in six.
  await rollOwnDice(page);
  await expectSamePaper("Ysolde", "Galvanic Thrust", () => keyIn(page, "3d6, against 13 or less", 9));
});

test("a number shows its workings, and a term leads to its rule", { tag: "@release" }, async ({ page }) => {
  await openSheet(page, "Ysolde");
  await expect(option(page, "Galvanic Thrust")).toContainText(/84%.*Roll 13 or less · 12 END, leaves 18/);
  await option(page, "Galvanic Thrust").click();
  await button(dialog(page), "Magic roll 13").click();
  await expect(dialog(page).getByRole("listitem")).toHaveText([/14\s*Magic/, /− 1\s*for 15 Active Points/, /= 13/]);
  await expectAccessible(page);
  await button(dialog(page), /15 Active Points/).click();
  await expect(dialog(page)).toContainText(/10 (Active Points|AP)/);
  await expectAccessible(page);
  await link(dialog(page), /in the reference/).click();
  await expect(page).toHaveURL(/\/rules\/fitz\./);
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("the GM overrules a refusal, but only with a reason", async ({ page }) => {
  for (const burn of ["1", "2"]) {
    await cast(page, "Cure");
    await expect(meter(page, "burn")).toHaveText(burn);
  }
  // Level 3 with Burn 2 is beyond Alchemy 4.
  await option(page, "Cure").click();
  await expectAccessible(page);
  await button(dialog(page), "Overrule").click();
  await expect(page.getByLabel("The GM’s reason")).toBeFocused();
  await page.getByLabel("The GM’s reason").fill("The shrine lends its strength");
  await button(dialog(page), "Overrule").click();
  await expect(meter(page, "burn")).toHaveText("3");
  await expect(result(page)).toContainText("The shrine lends its strength");
});

test("the keypad takes the table's dice, and a cast in mid-roll survives a reload", async ({ page }) => {
  await rollOwnDice(page);
  await openSheet(page, "Ysolde");
  await cast(page, "Galvanic Thrust");
  await keyIn(page, "3d6, against 13 or less", 19);
  await expect(dialog(page).getByRole("alert")).toContainText(/3.*18/);
  await expectAccessible(page);
  await keyIn(page, "3d6", 14);
  await expect(button(dialog(page), "Retype")).toBeVisible();

  await page.reload();
  await expect(dialog(page)).toContainText("14 on 3d6");
  await expect(meter(page, "longTermEnd")).toHaveText("30");
  await keyIn(page, "1d6", 4);
  await expect(result(page).locator(".outcome")).toContainText("Backlash");
  await button(page, "Undo").click();
  await expect(meter(page, "longTermEnd")).toHaveText("30");

  await cast(page, "Galvanic Thrust");
  await button(dialog(page), "Give up this command").click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(meter(page, "longTermEnd")).toHaveText("30");
});

test("a cast is made by keyboard alone", async ({ page }) => {
  await rollOwnDice(page);
  await expect(option(page, "Cure")).toBeVisible();
  await page.keyboard.press("2");
  const spell = option(page, "Galvanic Thrust");
  await expect(spell).toBeVisible();
  await expect(async () => {
    await page.keyboard.press("Tab");
    await expect(spell).toBeFocused({ timeout: 50 });
  }).toPass({ intervals: [0] });
  await page.keyboard.press("Enter");
  await expect(button(dialog(page), "Cast")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(page.getByRole("textbox", { name: /Ysolde rolls/ })).toBeFocused();
  await page.keyboard.type("13\n");
  await expect(meter(page, "longTermEnd")).toHaveText("18");
  await expect(spell).toBeFocused();
});
