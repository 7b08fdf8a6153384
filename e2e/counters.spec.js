import { button, dialog, expect, expectAccessible, openSheet, option, result } from "./app.js";
import { expectLink, test } from "./seated.js";

const ODA = { name: "Oda", system: "skillset", hp: 9, skills: { sorcery: 3 } };

const luck = (page) => page.getByRole("list", { name: "Counters" }).getByRole("listitem").filter({ hasText: "Luck" });
const field = (page, label) => dialog(page).getByLabel(label, { exact: true });

test("a player makes a counter and a button on the sheet, and asks the GM for one that heals", {
  tag: "@release",
}, async ({ table, device }) => {
  await table.play({ do: "add", casters: [ODA] });
  const oda = await device((await table.seatFor("Oda")).link);
  await expectLink(oda, "Online");

  await button(oda, "Add a counter").click();
  await field(oda, "Name").fill("Luck");
  await field(oda, "Maximum").fill("charm");
  await field(oda, "Restored by").selectOption("So many an hour");
  await button(dialog(oda), "Add the counter").click();
  await expect(dialog(oda).getByRole("alert")).toContainText("sorcery");
  await field(oda, "Maximum").fill("sorcery+1");
  await expectAccessible(oda);
  await button(dialog(oda), "Add the counter").click();
  await expect(luck(oda)).toContainText("4 of 4");

  await button(oda, "Spend 1 Luck").click();
  await expect(luck(oda)).toContainText("3 of 4");
  await button(oda, "Give back 1 Luck").click();
  await expect(luck(oda)).toContainText("4 of 4");

  await button(oda, "Add a button").click();
  await field(oda, "Name").fill("Guess");
  await field(oda, "Dice").fill("2d6");
  await field(oda, "Spends").selectOption("Luck");
  await field(oda, "Cost").fill("3");
  await button(dialog(oda), "Add the button").click();
  await option(oda, "Guess").click();
  await expect(dialog(oda).getByRole("row", { name: /^7 / })).toContainText("16.7%");
  await button(dialog(oda), "Use").click();
  await expect(result(oda)).toContainText("Luck falls from 4 to 1");
  await expect(option(oda, "Guess")).toContainText("Oda has 1 Luck left, and needs 3.");
  await expect(button(oda, /Rest until 10:00/)).toBeVisible();
  await expectAccessible(oda);

  await button(oda, "Add a button").click();
  await field(oda, "Name").fill("Mend");
  await field(oda, "Dice").fill("1d4");
  await dialog(oda).getByText("Healing", { exact: true }).first().click();
  await button(dialog(oda), "Ask the GM").click();
  await expect(oda.getByText("Asked", { exact: true })).toBeVisible();
  await expect(option(oda, "Mend")).toHaveCount(0);
});

test("a counter is renamed on the sheet, changed in the editor and printed", { tag: "@release" }, async ({
  table,
  device,
}) => {
  const counters = [{ name: "Fate", max: 3, restores: "sunrise", spent: 1 }];
  await table.play({ do: "add", casters: [{ ...ODA, counters, buttons: [{ name: "Guess", meter: "Fate" }] }] });
  const gm = await device(table.gmLink);
  await openSheet(gm, "Oda");
  await button(gm, "Change the counter Fate").click();
  await field(gm, "Name").fill("Luck");
  await button(dialog(gm), "Save").click();
  await expect(luck(gm)).toContainText("2 of 3");
  await expect(option(gm, "Guess")).toContainText("costs 1 Luck");

  await gm.getByRole("link", { name: "Edit Oda" }).click();
  await gm.getByText("Counters and buttons", { exact: true }).click();
  await gm.locator("summary").getByText("Luck", { exact: true }).click();
  await gm.getByLabel("Maximum", { exact: true }).fill("5");
  await button(gm, "Save").click();
  await expect(luck(gm)).toContainText("4 of 5");

  await gm.getByRole("link", { name: "Print Oda" }).click();
  const paper = gm.getByRole("article", { name: "The sheet" });
  await expect(paper).toContainText(/Luck\s*4 of 5.*Guess costs 1 Luck.*Luck up to 5, back at sunrise/);
});
