import {
  button,
  dialog,
  expect,
  expectAccessible,
  meter,
  openSheet,
  option,
  playExample,
  result,
  test,
} from "./app.js";
import { field, fillIn, keyIn, rollOwnDice, unfold } from "./editors.js";

test("a month of research fails, takes a flaw, and leaves a spell that costs two casts", { tag: "@release" }, async ({
  page,
  isMobile,
}) => {
  async function waitForTheWork() {
    if (isMobile) await button(page, /^Clock/).click();
    await button(page, "Go on until: Sefa finishes researching Ember Lash").click();
    await button(result(page), "Roll the check for Ember Lash").click();
  }
  await playExample(page);
  await rollOwnDice(page);
  await openSheet(page, "Sefa");
  await unfold(page, "Research and crafting");
  await button(page, "Research a spell").click();
  await fillIn(dialog(page), { Spell: "Ember Lash", Level: 1 });
  // Magic 1 and Int 14 add 2, so 10 throws in 36 reach 11.
  await expect(dialog(page)).toContainText("Clean finish at the first check: 28% (5/18)");
  await expect(dialog(page)).toContainText("expect 3.6 months");
  await expect(field(dialog(page), "Range")).toBeHidden();
  await expectAccessible(page);
  await button(dialog(page), "Research a spell").click();
  await expect(page.getByRole("list", { name: "Ongoing" })).toContainText(/researching Ember Lash.*30 days left/);

  await waitForTheWork();
  await keyIn(page, "2d6", 8);
  await expect(option(page, "Start Ember Lash over")).toContainText("25,000 sp and 1 month");
  await button(result(page), /^Take a flaw/).click();
  await keyIn(page, "1d10", 6);
  await expect(result(page)).toContainText("The next check is in 15 days");

  await waitForTheWork();
  await keyIn(page, "2d6", 8);
  await expect(option(page, "Ember Lash")).toContainText("Flaw: twice the cost");
  await button(page, "Prepare spells").click();
  await dialog(page)
    .getByRole("checkbox", { name: /^Ember Lash/ })
    .first()
    .check();
  await button(dialog(page), "Prepare spells").click();
  await expect(meter(page, "casts")).toHaveText("2");
  await option(page, "Ember Lash").click();
  await button(dialog(page), "Cast").click();
  await expect(meter(page, "casts")).toHaveText("0");
});
