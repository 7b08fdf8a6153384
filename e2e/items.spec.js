import { button, dialog, expect, expectAccessible, link, option, result, visit } from "./app.js";
import { SPELL, test } from "./seated.js";

const SIGHT = "Apprehending the Arcane Form";
const SCROLL = `Scroll of ${SPELL}`;

async function open(page, name) {
  await link(page, "Party").click();
  await link(page.getByRole("region", { name }), name).click();
}

test("a found scroll stays secret until it is identified, and a warrior is handed it and reads it", {
  tag: "@release",
}, async ({ table, device }) => {
  await table.play({
    do: "add",
    casters: [{ name: "Ode", system: "wwn", classes: ["high-mage"], spells: [SIGHT], prepared: [SIGHT] }],
    creatures: [{ name: "Tam", system: "wwn", side: "party", level: 2, hp: 12 }],
  });
  const gm = await device(table.gmLink);
  const ode = await device((await table.seatFor("Ode")).link);
  const tam = await device((await table.seatFor("Tam")).link);

  await open(gm, "Ode");
  await gm.getByText("Items", { exact: true }).click();
  await button(gm, "Gain a scroll").click();
  await dialog(gm).getByRole("searchbox").fill("coruscating");
  await dialog(gm).getByRole("list", { name: "Spell choices" }).getByText(SPELL, { exact: true }).click();
  await dialog(gm).getByText("Unidentified", { exact: true }).click();
  await button(dialog(gm), "Gain a scroll").click();

  const unknown = option(ode, "Examine Unidentified scroll 1");
  await expect(unknown).toContainText("Ode cannot see magic");
  await expectAccessible(ode);
  await link(gm, "Print Ode").click();
  await gm.getByText("Both", { exact: true }).click();
  await expect(gm.getByRole("article", { name: "The sheet" })).toContainText("Unidentified scroll 1");
  await expect(gm.getByRole("main")).not.toContainText("Coffin");
  await visit(gm, "/export");
  await expect(button(gm, "YAML, with secrets: Ode")).toBeVisible();
  await open(gm, "Ode");
  await link(ode, "Log").click();
  await expect(ode.locator(".log")).toContainText("Ode gains Unidentified scroll 1.");
  await expect(ode.locator(".log")).not.toContainText("Coffin");

  await open(ode, "Ode");
  await option(ode, SIGHT).click();
  await button(dialog(ode), "Cast").click();
  await unknown.click();
  await button(dialog(ode), "Ask the GM").click();
  await expect(gm.getByRole("list", { name: "Requests" })).toContainText(`Ode: identify ${SCROLL}`);
  await button(gm, "Grant").click();
  await expect(option(ode, SCROLL)).toContainText("safe to read");

  await ode.getByText("Items", { exact: true }).click();
  await button(ode, "Hand over an item").click();
  await dialog(ode).getByLabel("Item", { exact: true }).selectOption(SCROLL);
  await dialog(ode).getByText("Tam", { exact: true }).click();
  await button(dialog(ode), "Hand over an item").click();
  await button(gm, "Grant").click();

  // Untrained, he needs 10 on 2d6.
  await expect(option(tam, SCROLL)).toContainText(/17%.*Magic check of 9 or more/);
  await expectAccessible(tam);
  await option(tam, SCROLL).click();
  await button(dialog(tam), "Use an item").click();
  await expect(result(tam)).toContainText(`Tam reads ${SCROLL}.`);
  await expect(option(tam, SCROLL)).toBeHidden();
});
