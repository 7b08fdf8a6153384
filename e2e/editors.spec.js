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
import { field, figure, fillIn, heldIn, loadSheet, tick, unfold } from "./editors.js";

const cost = (page) => page.getByRole("region", { name: "Cost" });
const choose = (page, label, choice) =>
  dialog(page).getByRole("combobox", { name: label, exact: true }).selectOption(choice);

test.beforeEach(({ page }) => playExample(page));

test("a spell of each game is written into the spellbook", { tag: "@release" }, async ({ page }) => {
  const games = {
    skillset: async () => {
      await dialog(page).getByRole("radio", { name: "Sorcery" }).check();
      await field(page, "Level").fill("2");
      return "Sorcery 2";
    },
    fitz: async () => {
      await choose(page, "Power", "Energy Blast");
      return "Energy Blast 1d6, 5 AP";
    },
    balance: async () => {
      await field(page, "Duration").fill("1 hour");
      return "1 hour";
    },
    zefrs: async () => {
      await choose(page, "Talent", "necromancy");
      return "Necromancy";
    },
    wwn: async () => {
      await field(page, "Level").fill("2");
      return "High Magic 2";
    },
  };
  for (const [system, design] of Object.entries(games)) {
    const name = `<i>Ember</i> of ${system}`;
    await visit(page, `/spells/${system}`);
    await expect(page.locator(`.page[data-system="${system}"] h1`).getByText("Spellbook")).toBeVisible();
    await button(page, "New spell").click();
    const facts = await design();
    await button(dialog(page), "Save to the spellbook").click();
    await expect(dialog(page).getByRole("alert")).toHaveText(/^Give .+ a name$/);
    await field(page, "Name").fill(name);
    await expectAccessible(page);
    await button(dialog(page), "Save to the spellbook").click();
    await expect(page.locator(".entries > li").filter({ hasText: name })).toContainText(facts);
    await expect(page.getByRole("dialog")).toHaveCount(0);
  }
  await expectAccessible(page);
});

test("the Fitz builder prices a spell as it is built, and says what would make it legal", { tag: "@release" }, async ({
  page,
}) => {
  await openSheet(page, "Ysolde");
  await button(page, "Design a spell").click();
  await field(page, "Name").fill("Forked Spark");
  await choose(page, "Power", "Energy Blast");
  await field(page, "How much").fill("3d6");
  // 5 points a die, over 1 + 6 in limitations.
  await expect(cost(page).locator(".figure b")).toHaveText(["15", "2", "1", "1"]);
  await expect(cost(page)).toContainText("Legal");
  await choose(page, "Add an advantage", "Armor Piercing");
  await expect(figure(cost(page), "Active Points")).toHaveText("22");
  await expect(cost(page)).toContainText("6 over the cap of 16, so it takes a Push");
  await page.keyboard.press("Escape");
  await button(page, "Keep editing").click();
  await button(page, "Remove Armor Piercing").click();

  await choose(page, "Casting time", "half Phase");
  await expect(cost(page)).not.toContainText("Legal, if");
  await expectAccessible(page);
  await button(cost(page), /raise END to ×7/i).click();
  await expect(figure(cost(page), "END")).toHaveText("7");
  await expect(button(page, "half Phase ×7")).toHaveAttribute("aria-pressed", "true");

  for (const trapping of ["Concentration", "Incantations", "Gestures", "Focus"]) {
    await page.getByRole("checkbox", { name: trapping, exact: true }).uncheck();
  }
  await button(page, "half Phase ×12").click();
  await expect(figure(cost(page), "END")).toHaveText("12");
  await expect(cost(page)).toContainText("Legal, if");
  await button(dialog(page), "Seek this spell").click();
  await expect(option(page, "Learn Forked Spark")).toBeVisible();
});

test("a Fitz item spends its Charges, and Reserves are gained and made", { tag: "@release" }, async ({ page }) => {
  await openSheet(page, "Ysolde");
  await unfold(page, "Items and Reserves");
  await button(page, "Gain an item").click();
  await field(page, "Name").fill("Ash Wand");
  await choose(page, "Power", "Energy Blast");
  await fillIn(dialog(page), { "How much": "4d6", Charges: 4 });
  await expect(cost(page)).not.toContainText("Legal, if");
  await field(page, "Recharge").fill("Bury it in embers");
  // 20 Active Points, with Independent (−2), an Obvious Accessible Focus (−1) and 4 Charges (−1).
  await expect(figure(cost(page), "Real cost")).toHaveText("4");
  await tick(page, "Identified");
  await expectAccessible(page);
  await button(dialog(page), "Gain an item").click();
  await expect(heldIn(page, "Ash Wand")).toHaveText("4");
  await option(page, "Ash Wand").click();
  await button(dialog(page), "Use an item").click();
  await expect(heldIn(page, "Ash Wand")).toHaveText("3");

  await button(page, "Gain a Reserve").click();
  await expect(dialog(page).getByRole("alert")).toHaveCount(0);
  await fillIn(dialog(page), { Name: "Amber Heart", Capacity: 20, END: 12 });
  await tick(page, "Identified");
  await expect(cost(page)).toContainText("Legal, if");
  await expectAccessible(page);
  await button(dialog(page), "Gain a Reserve").click();
  await expect(heldIn(page, "Amber Heart")).toHaveText("12");
  await expectAccessible(page);

  await button(page, "Make a Reserve").click();
  await fillIn(dialog(page), { Name: "Orb", Capacity: 20 });
  await expect(cost(page)).toContainText("Legal, if");
  await field(page, "Takes").fill("10 days");
  await button(dialog(page), "Make a Reserve").click();
  await expect(page.getByRole("list", { name: "Why not" })).toContainText("money");
  await page.getByLabel("The GM’s reason").fill("The guild pays");
  await button(dialog(page), "Overrule").click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(page.getByRole("list", { name: "Ongoing" })).toContainText(/Orb.*10 days left/);
});

test("ZeFRS research is a checklist, and a cast uses up its component", { tag: "@release" }, async ({ page }) => {
  await openSheet(page, "Tolgan");
  const checklist = page.locator(".checklist");
  await expect(checklist.getByRole("img", { name: "Has" })).toHaveCount(2);
  await expect(button(page, "Learn it")).toHaveCount(0);
  await button(checklist, /^Needs black orchid/).click();
  await expect(checklist.getByRole("img", { name: "Has" })).toHaveCount(3);
  await button(page, "Learn it").click();
  await option(page, "Blood-Reversing Poison").click();
  await button(dialog(page), "Cast").click();
  await expect(button(checklist, /^Needs black orchid \(0 held/)).toBeVisible();
});

test("an edit outlives a reload, names a bad field, and is one step to undo", { tag: "@release" }, async ({ page }) => {
  await link(page, "Edit Bertoz").click();
  await fillIn(page, { Name: "Bertoz the Grey", Burn: 2 });
  await button(page, "Remove Cure").click();
  await field(page, "Alchemy").fill("-1");
  await button(page, "Save").click();
  await expect(page.getByRole("alert")).toHaveText("Alchemy must be at least 0");
  await expect(field(page, "Alchemy")).toHaveAttribute("aria-invalid", "true");
  await expectAccessible(page);

  await page.reload();
  await field(page, "Alchemy").fill("5");
  await button(page, "Save").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Bertoz the Grey");
  await expect(result(page)).toContainText("Bertoz");
  await expect(meter(page, "burn")).toHaveText("2");
  await expect(option(page, "Cure")).toHaveCount(0);
  await button(page, "Undo").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Bertoz");
  await expect(option(page, "Cure")).toBeVisible();

  for (const name of ["Ysolde", "Mira", "Tolgan", "Sefa"]) {
    await openSheet(page, name);
    await link(page, `Edit ${name}`).click();
    await expect(button(page, "Save")).toBeDisabled();
    await expectAccessible(page);
  }
});

test("an existing character is entered as it stands, and a faulty file adds nobody", async ({ page }) => {
  await visit(page, "/new/");
  await loadSheet(page, "name: Wren\nsystem: skillset\nskills:\n  alchemi: 3\n");
  await expect(page.getByRole("alert")).toContainText(/Nobody was added.*line 4.*alchemy/i);

  await link(page, /^Skillset/).click();
  await link(page, "Enter an existing character instead").click();
  await fillIn(page, { Name: "Wren", Alchemy: 3, Burn: 2, XP: 14 });
  await button(page, "Pick spells").click();
  await tick(page, /^Mend/);
  await tick(page, /^Cure/);
  await button(dialog(page), "Done").click();
  await expectAccessible(page);
  await button(page, "Join the party").click();
  await expect(meter(page, "xp")).toHaveText("14");
  // With Burn 2, Alchemy 3 reaches only level 1.
  await expect(option(page, "Mend")).toHaveAttribute("data-refused", "false");
  await expect(option(page, "Cure")).toHaveAttribute("data-refused", "true");
});
