/** The README's pictures. `npm run screenshots` takes them again. */
import { join } from "node:path";
import { button, dialog, expect, meter, openSheet, option, playExample, test, visit } from "../../e2e/app.js";
import { invitePlayer, test as shared, shareExample } from "../../e2e/server.js";
import { cast } from "../../e2e/shelf.js";

const save = (page, name) =>
  page.screenshot({ path: join(import.meta.dirname, `${name}.png`), animations: "disabled" });

test("an evening's play", async ({ page, isMobile }) => {
  await playExample(page);
  for (const burn of ["1", "2"]) {
    await cast(page, "Cure");
    await expect(meter(page, "burn")).toHaveText(burn);
  }
  if (!isMobile) {
    await openSheet(page, "Sefa");
    await cast(page, "Flame Scrying");
    await openSheet(page, "Mira");
    await expect(button(page, /Roll on this chart/)).toBeVisible();
    await page.emulateMedia({ colorScheme: "dark" });
    return save(page, "table");
  }
  await page.reload();
  await expect(button(page, /Rest until/).first()).toBeVisible();
  await save(page, "sheet");

  await page.emulateMedia({ colorScheme: "dark" });
  await openSheet(page, "Ysolde");
  await option(page, "Galvanic Thrust").click();
  await expect(button(dialog(page), "Cast")).toBeVisible();
  await save(page, "casting");
});

shared("a request at a shared table", async ({ page, server, device, isMobile }) => {
  shared.skip(!isMobile);
  await shareExample(page, server);
  const player = await device(await invitePlayer(page, "Bertoz"), { viewport: page.viewportSize() });
  for (const burn of ["1", "2"]) {
    await cast(player, "Cure");
    await expect(meter(player, "burn")).toHaveText(burn);
  }
  await option(player, "Cure").click();
  await player.getByLabel("Why it should be allowed").fill("The child will not last until sunset");
  await button(player, /Ask the GM/).click();
  await visit(page, "/");
  await expect(button(page, "Grant")).toBeVisible();
  await expect(button(page, /full strength/)).toBeAttached();
  await save(page, "party");
});
