import { button, dialog, expect, expectAccessible, option, result } from "./app.js";
import { expectLink, test } from "./seated.js";

const HOWL = "The Howl of Light";

const HALE = {
  name: "Hale",
  system: "wwn",
  level: 5,
  classes: ["high-mage"],
  arts: ["Empowered Sorcery"],
  spells: [HOWL],
  prepared: [HOWL],
};

const chips = (page) => dialog(page).getByRole("group", { name: "Target", exact: true }).locator(".chip");
const struck = (page) => result(page).getByRole("list", { name: "Targets" }).getByRole("listitem");
const answer = (page) => button(page.getByRole("status", { name: "Your answer" }), /Empowered Sorcery/);

test("a player casts on a foe in three taps, and only they are offered their Art's answer", async ({
  table,
  device,
}) => {
  await table.play({ do: "add", casters: [HALE] });
  await table.play({ do: "add", creatures: [{ name: "Ogre", system: "wwn", hitDice: 3, hp: 60 }] });
  const [gm, hale] = [await device(table.gmLink), await device((await table.seatFor("Hale")).link)];
  await expectLink(hale, "Online");

  await gm.getByRole("navigation", { name: "Casters" }).getByRole("link", { name: "Hale" }).click();
  await option(gm, HOWL).click();
  // Three Hit Dice save on 14.
  await expect(chips(gm).first()).toContainText(/^Ogre.*fails the save 65%/);
  await expectAccessible(gm);
  await button(dialog(gm), "Close").click();

  await option(hale, HOWL).click();
  await chips(hale).first().click();
  await expect(chips(hale).first()).toHaveText("Ogre");
  await button(dialog(hale), "Cast").click();
  await expect(struck(hale)).toHaveText([/^Ogre (resists|fails to resist) · hurt$/]);
  await expect(answer(hale)).toBeVisible();
  await expectAccessible(hale);

  await gm.getByRole("link", { name: "Log", exact: true }).click();
  await expect(gm.getByText(/Ogre is hurt/)).toBeVisible();
  await expect(answer(gm)).toHaveCount(0);
  await table.play({ do: "pass", time: "1 min" });
  await expect(answer(hale)).toHaveCount(0);
});

test("a sheet shows what its caster is under, and sets off what a spell does later", { tag: "@release" }, async ({
  table,
  device,
}) => {
  const effects = {
    results: [{ condition: "wreathed", modifiers: { defence: 2 } }],
    later: { results: [{ damage: 3 }] },
  };
  const spells = [{ name: "Wreath", skill: "sorcery", level: 1, duration: "1 hour", effects }];
  await table.play({ do: "add", casters: [{ name: "Oda", system: "skillset", skills: { sorcery: 3 }, spells }] });
  await table.play({ do: "add", creatures: [{ name: "Wolf", system: "skillset", hp: 9 }] });
  await table.play({ do: "cast", caster: "Oda", spell: "Wreath", target: ["Oda"] });
  const gm = await device(table.gmLink);
  await gm.getByRole("navigation", { name: "Casters" }).getByRole("link", { name: "Oda" }).click();
  await expect(gm.getByRole("list", { name: "Ongoing" })).toContainText("wreathed · defence +2");

  await button(gm, /^Set off Wreath/).click();
  await chips(gm).filter({ hasText: "Wolf" }).click();
  await dialog(gm).getByLabel("Someone else", { exact: true }).fill("the door");
  await button(dialog(gm), "Set off").click();
  await expect(result(gm)).toContainText("on Wolf and the door");
  await expect(struck(gm)).toHaveText(["Wolf 3 damage, 6 of 9 hit points left"]);
});
