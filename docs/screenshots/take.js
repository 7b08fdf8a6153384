/** The pictures in the README and in "A first evening". `npm run screenshots` takes them again. */
import { join } from "node:path";
import { button, dialog, expect, link, meter, openSheet, option, playExample, result, visit } from "../../e2e/app.js";
import { invitePlayer, shareExample, test } from "../../e2e/server.js";
import { cast } from "../../e2e/shelf.js";

const save = (page, name) =>
  page.screenshot({ path: join(import.meta.dirname, `${name}.png`), animations: "disabled" });

async function cureTwice(page) {
  for (const burn of ["1", "2"]) {
    await cast(page, "Cure");
    await expect(meter(page, "burn")).toHaveText(burn);
  }
}

async function startTheFight(page) {
  await link(page, "Fight").click();
  await page.getByLabel("Their game").selectOption("wwn");
  await page.getByLabel("Foes, in one line").fill("2 wights, 5 HD, undead");
  await button(page, "Add").click();
  await expect(link(page, "Wight 2").first()).toBeVisible();
  await button(page, "Start the fight").click();
  for (const name of ["Bertoz", "Ysolde", "Mira", "Tolgan"]) {
    await expect(page.getByRole("status", { name: "Whose turn" })).toContainText(name);
    await button(page, "End turn").click();
  }
  await expect(page.getByRole("status", { name: "Whose turn" })).toContainText("Sefa");
}

async function aim(page, spell, target) {
  await openSheet(page, "Sefa");
  await option(page, spell).click();
  await dialog(page).locator(".chip", { hasText: target }).click();
}

/** Answers for the server's switch, so that the picture shows no address of the machine that takes it. */
function pretendHomeNetwork(page) {
  let phones = false;
  return page.route("**/api/hosting", (route) => {
    phones ||= route.request().method() === "PATCH";
    return route.fulfill({ json: { phones, addresses: phones ? ["http://192.168.1.20:7733"] : [] } });
  });
}

test("a first evening", async ({ page, server }) => {
  test.slow();
  await page.goto("./");
  await expect(button(page, /Play the example/)).toBeVisible();
  await save(page, "start");
  await playExample(page);
  await cureTwice(page);
  await page.reload();
  await expect(button(page, /Rest until/).first()).toBeVisible();
  await save(page, "sheet");

  await option(page, "Cure").click();
  await page.getByLabel("The GM’s reason to allow it").fill("The child is dying");
  await save(page, "overrule");
  await button(page, "Overrule").click();
  await expect(meter(page, "burn")).toHaveText("3");
  await button(page, "Undo").click();
  await expect(meter(page, "burn")).toHaveText("2");

  await startTheFight(page);
  await save(page, "turns");
  await aim(page, "Smite the Dead", "Wight 1");
  await save(page, "target");
  await button(dialog(page), "Cast").click();
  await expect(result(page)).toContainText("Wight 1");
  await save(page, "result");
  await link(page, "Fight").click();
  await button(page, "End the fight").click();
  await button(page, "Put all foes away").click();
  await expect(button(page, "Put all foes away")).toBeHidden();

  await openSheet(page, "Bertoz");
  await button(page, /Rest until 17:00, meditate, cast/)
    .first()
    .click();
  await expect(meter(page, "burn")).toHaveText("1");
  await link(page, "Party").click();
  await button(page, "Sleep").click();
  await dialog(page).getByLabel("Until").selectOption("Sunrise");
  await button(dialog(page), "Sleep").click();
  await expect(result(page)).toContainText("Sefa wakes with 2 casts");
  await save(page, "rest");

  await pretendHomeNetwork(page);
  await page.goto(`./#/host/${server.key}`);
  await page.getByLabel("Let phones in").click();
  await expect(page.getByRole("img", { name: /QR code/ })).toBeVisible();
  await save(page, "phones");
  await button(page, /^Share /).click();
  await expect(button(page, "Invite a player for Sefa")).toBeVisible();
});

test("a fight on a wide screen", { tag: "@wide" }, async ({ page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await playExample(page);
  await startTheFight(page);
  await aim(page, "The Coruscating Coffin", "Wight 1");
  await button(dialog(page), "Cast").click();
  await expect(result(page)).toContainText("Wight 1");
  await link(page, "Fight").click();
  await expect(button(page, "Arrange")).toBeVisible();
  await save(page, "fight");
});

test("a request at a shared table", async ({ page, server, device }) => {
  await shareExample(page, server);
  const player = await device(await invitePlayer(page, "Bertoz"), { viewport: page.viewportSize() });
  await cureTwice(player);
  await option(player, "Cure").click();
  await player.getByLabel("Why it should be allowed").fill("The child will not last until sunset");
  await button(player, /Ask the GM/).click();
  await visit(page, "/");
  await expect(button(page, "Grant")).toBeVisible();
  await expect(button(page, /full strength/)).toBeAttached();
  await save(page, "party");
});
