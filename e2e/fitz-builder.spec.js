import { button, dialog, expect, expectAccessible, openSheet, option, playExample, test, visit } from "./app.js";
import { field, figure, unfold } from "./editors.js";

const cost = (page) => page.getByRole("region", { name: "Cost" });
const choose = (page, label, choice) => page.getByRole("combobox", { name: label, exact: true }).selectOption(choice);

test.beforeEach(({ page }) => playExample(page));

test("a row of Best builds opens in the builder, which leads back to Best builds", { tag: "@release" }, async ({
  page,
}) => {
  await visit(page, "/tools/fitz/builds");
  await button(page, /^Take half Phase, 7,/).click();
  await expect(figure(cost(page), "END")).toHaveText("7");
  await expect(cost(page)).toContainText("Within the cap of 16");
  await field(page, "Name").fill("Forked Spark");

  await button(page, "Best builds of this spell").click();
  await expectAccessible(page);
  await button(dialog(page).last(), /^Take half Phase, 13,/).click();
  await expect(figure(cost(page), "END")).toHaveText("13");
  await button(page, "Seek this spell").click();
  await openSheet(page, "Ysolde");
  await expect(option(page, "Learn Forked Spark")).toContainText("1 character point");
});

test("the builder doubles Reduced END with Autofire, and gives Change Environment one effect free", {
  tag: "@release",
}, async ({ page }) => {
  await openSheet(page, "Ysolde");
  await button(page, "Design a spell").click();
  await choose(page, "Power", "Energy Blast");
  await field(page, "How much").fill("4d6");
  await choose(page, "Add an advantage", "Reduced END");
  await choose(page, "Add an advantage", "Autofire");
  // 20 × (1 + 2 × ¼ + ¼)
  await expect(figure(cost(page), "Active Points")).toHaveText("35");
  await button(page, "Remove Autofire").click();
  await button(page, "Remove Reduced END").click();

  await choose(page, "Power", "Change Environment");
  await page.getByLabel(/^temperature level/i).fill("3");
  // 5, and 3 for each level after the first.
  await expect(figure(cost(page), "Active Points")).toHaveText("11");
});

test("Learn a spell gives each spell's cost and what it does", { tag: "@release" }, async ({ page }) => {
  await openSheet(page, "Ysolde");
  await unfold(page, "New spells and books");
  await button(page, "Learn a spell").click();
  await expect(dialog(page)).toContainText(/Servant Flame.*RKA 1d6, 15 AP.*costs \d+ points.*A flame sits/);
});

test("Delayed Effect, Trigger and Charges bring their own controls", { tag: "@release" }, async ({ page }) => {
  await openSheet(page, "Ysolde");
  await button(page, "Design a spell").click();
  await choose(page, "Power", "Ego Attack");
  await choose(page, "Add an advantage", "Delayed Effect");
  // 10 points, with +¼.
  await expect(figure(cost(page), "Active Points")).toHaveText("12");
  await expect(cost(page)).toContainText("Legal, if");
  await choose(page, "Add an advantage", "Trigger");
  await expect(button(page, "Remove Delayed Effect")).toHaveCount(0);
  await expect(cost(page)).toContainText("needs a physical act as its trigger");
  await field(page, "Trigger").fill("snap a twig");
  await expect(cost(page)).toContainText("Legal, if");
  await button(page, "Remove Trigger").click();
  await expect(figure(cost(page), "Active Points")).toHaveText("10");
  await expect(cost(page)).toContainText("Legal, if");
  await expect(page.getByRole("option", { name: "Charges" })).toHaveCount(1);
  await page.keyboard.press("Escape");
  await button(page, "Discard them").click();

  await unfold(page, "Items and Reserves");
  await button(page, "Gain an item").click();
  await choose(page, "Power", "Ego Attack");
  await choose(page, "Add a limitation", "Charges");
  await field(page, "Charges").fill("4");
  await field(page, "Recharge").fill("Bury it in embers");
  // 10 Active Points, with Independent (−2), an Obvious Accessible Focus (−1) and 4 Charges (−1).
  await expect(figure(cost(page), "Real cost")).toHaveText("2");
  await expect(cost(page)).toContainText("Legal, if");
});

test("a slot has its own time and Charges, and a waiver leaves the refused design open", { tag: "@release" }, async ({
  page,
}) => {
  await openSheet(page, "Ysolde");
  await button(page, "Design a spell").click();
  await field(page, "Name").fill("Storm");
  await choose(page, "Power", "Energy Blast");
  await unfold(page, "Several effects, as a Multipower");
  await button(page, "Add a slot").click();
  const slot = page.getByRole("group", { name: "Slot 2", exact: true });
  await choose(slot, "Power", "Ego Attack");
  await choose(slot, "Add a limitation", "Charges");
  await field(slot, "Charges").fill("4");
  await unfold(slot, "More");
  await field(slot, "Time").fill("1 Turn");
  await expect(cost(page)).toContainText("Storm (Slot 2) needs");

  await button(page, "Seek this spell").click();
  await button(page, /^Waive .* for the campaign$/).click();
  await expect(page.getByRole("alert")).toContainText("Nothing has been put on the sheet yet");
  await expect(field(slot, "Charges")).toHaveValue("4");
  await button(page, "Seek this spell").click();
  await expect(option(page, "Learn Storm")).toBeVisible();
});
