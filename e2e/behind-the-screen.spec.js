import { button, dialog, expect, link, option, visit } from "./app.js";
import { answers, expectLink, test } from "./seated.js";
import { downloaded } from "./shelf.js";

const HOWL = "The Howl of Light";

test("the GM's Markdown files hold secrets only when asked", async ({ table, device }) => {
  await table.play({ do: "edit", caster: "Bertoz", sheet: { gmNotes: "A spy" } });
  await table.play({ do: "note", text: "The bridge is rotten", hidden: true });
  await table.play({ do: "note", text: "They reach the bridge", hidden: false });
  const gm = await device(table.gmLink);
  await expectLink(gm, "Online");
  await visit(gm, "/export");

  const recap = await downloaded(button(gm, /^Markdown: .* recap/));
  expect([recap.includes("reach the bridge"), recap.includes("rotten")]).toEqual([true, false]);
  expect(await downloaded(button(gm, /^With secrets: .* recap/))).toContain("rotten");
  expect(await downloaded(button(gm, "Markdown: Bertoz"))).not.toContain("A spy");
  expect(await downloaded(button(gm, /^With secrets: Bertoz/))).toContain("A spy");
});

test("a GM with real dice rolls a foe's save against a player's spell", { tag: "@release" }, async ({
  table,
  device,
}) => {
  const hale = { name: "Hale", system: "wwn", level: 5, classes: ["high-mage"], spells: [HOWL], prepared: [HOWL] };
  await table.play({ do: "add", casters: [hale], creatures: [{ name: "Wight", system: "wwn", hitDice: 2, hp: 90 }] });
  const [gm, player] = [await device(table.gmLink), await device((await table.seatFor("Hale")).link)];
  await link(gm, "More").click();
  await gm.getByText("I roll my own").click();
  await expect.poll(table.seats).toContainEqual(expect.objectContaining({ role: "gm", ownDice: true }));

  await option(player, HOWL).click();
  await dialog(player).locator(".chip", { hasText: "Wight" }).click();
  await button(dialog(player), "Cast").click();
  await expect(dialog(gm)).toContainText("Wight rolls 1d20");
  await expect(answers(player)).toHaveText([/waits for Wight/]);
  for (const key of ["2", "0", "Enter"]) await button(dialog(gm), key).click();
  await expect(player.getByText(/Wight.*resists/).first()).toBeVisible();
});
