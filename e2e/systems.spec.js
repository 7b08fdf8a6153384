import { isRelease } from "../test/release.js";
import { button, dialog, expect, expectAccessible, link, meter, option, result, test } from "./app.js";
import { field, figure, fillIn, keyIn, rollOwnDice, startCampaign, tick } from "./editors.js";
import { cast } from "./shelf.js";

test.beforeEach(async ({ page }) => {
  await startCampaign(page);
  await rollOwnDice(page);
});

/** The steps share one screen, which the first test scans. A release scans each as it was filled in. */
async function finishStep(page, words = "Next") {
  if (isRelease) await expectAccessible(page);
  await button(page, words).click();
}

/** The sheet's line says why not, and its dialog names the rule and offers no way on but the GM's. */
async function expectRefused(page, name, rule) {
  await expect(option(page, name).getByRole("img", { name: "Refused" })).toBeVisible();
  await expectAccessible(page);
  await option(page, name).click();
  await expect(button(dialog(page), `Rule: ${rule}`)).toBeVisible();
  await expect(dialog(page).locator(".primary")).toHaveCount(0);
  await button(dialog(page), "Close").click();
}

async function sleep(page, isMobile) {
  if (isMobile) await button(page, /^Clock/).click();
  await button(page, "Sleep").click();
  await button(page.getByRole("dialog", { name: "Sleep" }), "Sleep").click();
}

const undo = (page) => button(page, "Undo").click();

test("Skillset: Burn bars a spell until meditation", async ({ page }) => {
  await expectAccessible(page);
  await link(page, /^Skillset/).click();
  await field(page, "Name").fill("Odo");
  await field(page, "Alchemy 2").check();
  await finishStep(page);
  await tick(page, /^Mend/);
  await tick(page, /^Animal Form/);
  await expect(page.getByText("2 of 2 picked")).toBeVisible();
  await expectAccessible(page);
  await finishStep(page);
  await finishStep(page, "Join the party");

  await cast(page, "Animal Form");
  await expect(meter(page, "burn")).toHaveText("1");
  await expect(page.getByRole("list", { name: "Ongoing" })).toContainText(/Animal Form.*1 h/);
  await expectRefused(page, "Animal Form", "Cast Limit");
  await button(page.getByRole("listitem").filter({ has: option(page, "Animal Form") }), /^Carry out/).click();
  await expect(meter(page, "burn")).toHaveText("0");
  await undo(page);
  await expect(meter(page, "burn")).toHaveText("1");
});

test("Fitz: the cap follows the characteristics, and END comes back with sleep", async ({ page, isMobile }) => {
  await link(page, /^Fitz/).click();
  await fillIn(page, { Name: "Hesk", INT: 20, EGO: 14, PRE: 13 });
  // 47 ÷ 3, rounded.
  await expect(figure(page, "Cap")).toHaveText("16");
  await field(page, "PRE").fill("17");
  await expect(figure(page, "Cap")).toHaveText("17");
  await finishStep(page);
  await button(page, "Pick spells").click();
  await tick(page, /^Galvanic Thrust/);
  await expectAccessible(page);
  await button(dialog(page), "Done").click();
  await finishStep(page);
  await finishStep(page, "Join the party");

  await cast(page, "Galvanic Thrust");
  await keyIn(page, "3d6", 9);
  // CON 10 gives END 20 and REC 4, and the spell costs 12.
  await expect(meter(page, "longTermEnd")).toHaveText("8");
  await expectRefused(page, "Galvanic Thrust", "Overdraw");
  await sleep(page, isMobile);
  await expect(meter(page, "longTermEnd")).toHaveText("12");
  await undo(page);
  await expect(meter(page, "longTermEnd")).toHaveText("8");
});

test("Balance: the chart fills as the dice fall, and Spell Points run out", async ({ page, isMobile }) => {
  await link(page, /^Balance/).click();
  await fillIn(page, { Name: "Ila", Discipline: 2 });
  await finishStep(page);
  await fillIn(page, {
    "First Line, one end": "Light",
    "First Line, its opposite": "Dark",
    "Second Line, one end": "Stone",
    "Second Line, its opposite": "Wind",
  });
  await finishStep(page, "On to the dice");

  const chart = page.getByRole("table", { name: "Chart" });
  for (const value of [1, 2]) {
    await button(page, /^Roll on this chart/).click();
    await keyIn(page, "1d4", 1);
    await expect(button(dialog(page), "Retype")).toBeVisible();
    await keyIn(page, "1d4", 3);
    await expect(button(chart, new RegExp(`Light \\+ Stone 3, value ${value}`))).toBeVisible();
  }
  await button(chart, /^Name it/).click();
  await field(dialog(page), "Name").fill("Glowstone");
  await expectAccessible(page);
  await button(dialog(page), "Define a spell").click();

  await cast(page, "Glowstone");
  await keyIn(page, "1d6", 4);
  await expect(meter(page, "spellPoints")).toHaveText("0");
  await expectRefused(page, "Glowstone", "Spell Points");
  await sleep(page, isMobile);
  await expect(meter(page, "spellPoints")).toHaveText("2");
  await undo(page);
  await expect(meter(page, "spellPoints")).toHaveText("0");
});

test("ZeFRS: a spell is cast on its talent, and a new one waits for its research", async ({ page }) => {
  await link(page, /^ZeFRS/).click();
  await field(page, "Name").fill("Vash");
  await tick(page, /^Mind Control/);
  await field(page, "Mind Control rating").fill("5");
  await finishStep(page);
  await tick(page, /^Nocturnal/);
  await expect(page.getByText("1 of 1 picked")).toBeVisible();
  await finishStep(page);
  await button(page, "New spell").click();
  await field(dialog(page), "Name").fill("Hush");
  await field(dialog(page), "Talent").selectOption("mind-control");
  await button(dialog(page), "Done").click();
  await finishStep(page, "Join the party");

  await cast(page, "Hush");
  await keyIn(page, "rolls", 69);
  await expect(result(page).locator(".outcome")).toHaveText("Cast (marginal)");
  // One for the talent, and one for the spell.
  await expect(meter(page, "obsession")).toHaveText("2");

  await button(page, "Research").click();
  await fillIn(dialog(page), { Spell: "Beckon", "Needs 1": "a silver bell" });
  await field(dialog(page), "Talent").selectOption("mind-control");
  await button(dialog(page), "Research").click();
  await expectRefused(page, "Learn Beckon", "Research");
  await button(page, "Needs a silver bell").click();
  await button(page, "Learn it").click();
  await expect(meter(page, "obsession")).toHaveText("3");
  await undo(page);
  await expect(meter(page, "obsession")).toHaveText("2");
  await expect(option(page, "Beckon")).toHaveCount(0);
});

test("Worlds Without Number: a first-level mage has one cast a day", async ({ page, isMobile }) => {
  await link(page, /^Worlds/).click();
  await field(page, "Name").fill("Oru");
  await tick(page, /^High Mage/);
  await finishStep(page);
  await button(page, "Raise Int").click();
  await expect(field(page, "Int")).toHaveValue("11");
  await fillIn(page, { Int: 14, Magic: 1 });
  await finishStep(page);
  await page.getByRole("searchbox").fill("arcane form");
  await page.getByRole("list", { name: "Spells known" }).getByRole("checkbox").check();
  await finishStep(page);
  await page.getByRole("searchbox").fill("sense magic");
  await tick(page, /^Sense Magic/);
  await finishStep(page, "Join the party");

  // 1, with Magic 1 and +1 for Int 14.
  await expect(meter(page, "effort.high-mage")).toHaveText("3");
  await option(page, "Sense Magic").click();
  await button(dialog(page), "Use an Art").click();
  await expect(page.locator(".held")).toHaveText(/Sense Magic/);

  const spell = "Apprehending the Arcane Form";
  await cast(page, spell);
  await expect(meter(page, "casts")).toHaveText("0");
  await expectRefused(page, spell, "Casts");
  await sleep(page, isMobile);
  await expect(meter(page, "casts")).toHaveText("1");
  await undo(page);
  await expect(meter(page, "casts")).toHaveText("0");
});

test("Worlds Without Number: a mage is made with hit points and a Focus, and gains a level", {
  tag: "@release",
}, async ({ page }) => {
  await link(page, /^Worlds/).click();
  await field(page, "Name").fill("Oru");
  await tick(page, /^High Mage/);
  await finishStep(page);
  await fillIn(page, { Str: 9, Dex: 12, Con: 14, Int: 14, Wis: 13, Cha: 7 });
  await page.getByText("Foci", { exact: true }).first().click();
  await page.getByRole("searchbox").fill("die hard");
  await tick(page, /^Die Hard You have/);
  await expect(page.getByText("1 of 1 picked")).toBeVisible();
  // 1d6−1 for a Mage, +1 for Con 14 and +2 for Die Hard.
  await button(page, "Roll 1d6+2 a level").click();
  await expect(field(page, "Hit points")).toHaveValue(/^[3-8]$/);
  await field(page, "Hit points").fill("5");
  await expect(page.getByRole("button", { name: /^Physical save.*14/ })).toBeVisible();
  await expectAccessible(page);
  await finishStep(page);
  await finishStep(page);
  await finishStep(page, "Join the party");
  await expect(meter(page, "hp")).toHaveText("5");

  await button(page, "Level up").click();
  await expect(field(dialog(page), "Hit points")).toHaveValue("roll");
  await field(dialog(page), "Wis").fill("14");
  await expect(dialog(page)).toContainText("Saves: Physical 13, Evasion 13, Mental 13, Luck 14");
  await tick(dialog(page), /^Spirit Familiar/);
  await expectAccessible(page);
  await button(dialog(page), "Level up").click();
  await keyIn(page, "1d6", 3);
  await expect(dialog(page)).toContainText("Hit die 2");
  await keyIn(page, "1d6", 6);
  await expect(meter(page, "hp")).toHaveText("13");
  await expect(option(page, "Spirit Familiar")).toBeVisible();
});
