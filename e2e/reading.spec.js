import {
  button,
  dialog,
  expect,
  expectAccessible,
  keptOffline,
  link,
  openSheet,
  option,
  playExample,
  test,
  visit,
} from "./app.js";

const COFFIN = "The Coruscating Coffin";

async function readCoffin(page) {
  await option(page, COFFIN).click();
  await dialog(page).getByText("In full").click();
  // Sefa is level 4.
  await expect(dialog(page)).toContainText("(400 feet)");
}

test("a spell's text is fetched when it is opened, and Cast stays where it was", { tag: "@release" }, async ({
  page,
  isMobile,
}) => {
  const scripts = [];
  page.on("response", (response) => response.url().endsWith(".js") && scripts.push(response.text()));
  const hasText = async () => (await Promise.all(scripts)).some((script) => script.includes("{100*L feet}"));
  await playExample(page);
  await openSheet(page, "Sefa");
  await option(page, COFFIN).click();
  await expect(button(dialog(page), "Cast")).toBeInViewport({ ratio: 1 });
  expect(await hasText()).toBe(false);
  await button(dialog(page), "Close").click();
  await readCoffin(page);
  expect(await hasText()).toBe(true);
  await expect(button(dialog(page), "Cast")).toBeInViewport({ ratio: 1 });
  if (isMobile)
    expect((await button(dialog(page), "Cast").boundingBox()).y).toBeGreaterThan(page.viewportSize().height * 0.8);
  await expectAccessible(page);
});

test("a choice, an effect and a card each have the text", { tag: "@release" }, async ({ page }) => {
  await playExample(page);
  await openSheet(page, "Sefa");
  await button(page, "Learn a spell").click();
  // Only the full text has this word.
  await dialog(page).getByRole("searchbox").fill("linen");
  await button(page, "Read Decree of Ligneous Dissolution").click();
  await expect(dialog(page)).toContainText("(4d10)");
  await button(dialog(page), "Close").click();
  await button(dialog(page), "Close").click();

  await option(page, "Boreal Wings").click();
  await dialog(page).getByText("Bertoz").click();
  await button(dialog(page), "Cast").click();
  await openSheet(page, "Bertoz");
  await button(page, /^Boreal Wings/).click();
  await expect(dialog(page)).toContainText("dawn or dusk");
  await expectAccessible(page);
  await button(dialog(page), "Close").click();

  await openSheet(page, "Sefa");
  await link(page, "Print Sefa").click();
  await page.getByText("Spell cards").click();
  await expect(page.getByRole("list", { name: "Spell cards" })).toContainText("(400 feet)");
  await page.getByText("Sheet in full").click();
  await expect(page.getByRole("region", { name: "In full" })).toContainText("(400 feet)");
});

test("a spell is cast although its text cannot be fetched", { tag: "@release" }, async ({ page }) => {
  await playExample(page);
  await openSheet(page, "Sefa");
  await option(page, "Flame Scrying").click();
  await page.route("**/texts-*.js", (route) => route.abort());
  await dialog(page).getByText("In full").click();
  await expect(dialog(page)).toContainText("could not be fetched");
  await button(dialog(page), "Cast").click();
  await expect(page.getByRole("list", { name: "Ongoing" })).toContainText("Flame Scrying");
});

test.describe("offline", () => {
  test.use({ serviceWorkers: "allow" });

  test("a text that was never opened is read and searched", { tag: "@release" }, async ({ page, context }) => {
    await playExample(page);
    await keptOffline(page);
    await context.setOffline(true);
    await page.reload();
    await openSheet(page, "Sefa");
    await readCoffin(page);
    await button(dialog(page), "Close").click();
    await visit(page, "/rules/");
    await page.getByRole("searchbox").fill("fire");
    await page.locator("summary", { hasText: "The Howl of Light" }).click();
    await expect(page.getByRole("main")).toContainText("Evasion save");
    await page.getByRole("searchbox").fill("system strain");
    await expect(page.locator("main details").first()).toContainText("Constitution");
    await expectAccessible(page);
  });
});
