import { button, dialog, expect, expectAccessible, link, visit } from "./app.js";
import { test } from "./seated.js";

const card = (page, name) => page.getByRole("region", { name, exact: true });
const turn = (page) => page.getByRole("status", { name: "Whose turn" });

async function addFoes(page, line) {
  await page.getByLabel("Foes, in one line").fill(line);
  await button(page, "Add").click();
}

async function tap(scope, ...names) {
  for (const name of names) await button(scope, name).click();
}

test("the GM adds foes in a line, arranges and wounds them, and brings one again", async ({ page, table }) => {
  await page.goto(table.gmLink);
  await link(page, "Foes").click();
  await page.getByLabel("Their game").selectOption("wwn");
  await addFoes(page, "2 ghouls, 2 HD, hiden");
  await expect(page.getByRole("alert")).toContainText('did you mean "hidden"?');
  await addFoes(page, "2 ghouls, 2 HD, 12 hp, undead");
  await expect(card(page, "Ghoul 2")).toContainText("12 of 12");

  // Bertoz's game has no initiative, so the order is that of joining.
  await tap(page, "Start the fight", "Arrange", "Move Sefa up");
  await tap(page, "Save the order");
  await expect(turn(page)).toHaveText("Sefa’s turn");
  await expect(button(page, /^Step one/)).toHaveCount(0);
  await tap(page, "End turn");
  await expect(turn(page)).toHaveText("Bertoz’s turn");

  await tap(card(page, "Ghoul 1"), "Hit or heal");
  await tap(dialog(page), "1", "0");
  await expectAccessible(page);
  await tap(dialog(page), "Hit");
  await expect(card(page, "Ghoul 1")).toContainText("2 of 12");
  await tap(card(page, "Ghoul 1"), "Hit or heal");
  await page.getByLabel("Healing").check();
  await tap(dialog(page), "3", "Heal");
  await expect(card(page, "Ghoul 1")).toContainText("5 of 12");
  await tap(card(page, "Ghoul 1"), "Hit or heal");
  await tap(dialog(page), "5", "Hit");
  await expect(card(page, "Ghoul 1")).toContainText("dead");
  await expectAccessible(page);
  await tap(page, "Clear the fallen");
  await expect(card(page, "Ghoul 1")).toBeHidden();
  await tap(page, "Add Ghoul");
  await expect(card(page, "Ghoul")).toContainText("12 of 12");

  await link(page, "Ghoul 2").click();
  await link(page, "Edit Ghoul 2").click();
  await page.getByLabel("Hit points", { exact: true }).fill("20");
  await tap(page, "Save", "Hide");
  await expect(page.getByText("Hidden from the players.")).toBeVisible();
  await expect(page.getByRole("main")).toContainText("20 of 20");

  await visit(page, "/fight");
  await link(page, "Add an enemy caster").click();
  await expect(page.getByRole("heading", { name: "An enemy caster" })).toBeVisible();
});

test("a half-made party caster and a half-made enemy are kept apart", { tag: "@release" }, async ({
  table,
  device,
}) => {
  const gm = await device(table.gmLink);
  const name = gm.getByLabel("Name", { exact: true });
  await expect(link(gm, "Party")).toBeVisible();
  await visit(gm, "/new/skillset/sheet");
  await name.fill("Ally");

  await visit(gm, "/new-foe/skillset/sheet");
  await expect(name).toHaveValue("");
  await name.fill("Lich");

  await visit(gm, "/new/skillset/sheet");
  await expect(name).toHaveValue("Ally");
  await expect(button(gm, "Join the party")).toBeVisible();

  await visit(gm, "/new-foe/skillset/sheet");
  await expect(name).toHaveValue("Lich");
  await expect(button(gm, "Join the foes")).toBeVisible();
});

test("a phone tells its player of their turn, and the room sees only how foes look", { tag: "@release" }, async ({
  table,
  device,
}) => {
  const ghoul = { name: "Ghoul", system: "wwn", hitDice: 3, hp: 37 };
  await table.play({
    do: "add",
    creatures: [
      { ...ghoul, count: 2 },
      { ...ghoul, name: "Lurker", hidden: true },
    ],
  });
  await table.play({ do: "hit", caster: "Ghoul 2", damage: 8 });
  await table.play({ do: "start-combat" });
  const player = await device((await table.seatFor("Sefa")).link);
  const tv = await device((await table.spectator()).link, { viewport: { width: 1920, height: 1080 }, isMobile: false });
  await player.evaluate(() => {
    navigator.vibrate = () => document.body.toggleAttribute("data-vibrated", true);
  });
  await link(player, "Fight").click();
  await expect(turn(player)).toHaveText("Bertoz’s turn");
  await expect(button(player, "End turn")).toHaveCount(0);
  const foes = [/Ghoul 1\s*unhurt/, /Ghoul 2\s*hurt/];
  for (const screen of [player, tv]) {
    await expect(screen.getByRole("list", { name: "In order" }).locator("> li")).toHaveText([
      /Bertoz/,
      /Sefa/,
      ...foes,
    ]);
  }

  await table.play({ do: "end-turn" });
  await expect(turn(player)).toHaveText("Your turn, Sefa");
  await expect(player.locator("body")).toHaveAttribute("data-vibrated");
  await expect(tv.getByText("Sefa’s turn").first()).toBeVisible();
  await expectAccessible(player);
  await expectAccessible(tv);
  await button(player, "End turn").click();
  await expect(tv.locator("li[aria-current]")).toHaveText(foes[0]);
});
