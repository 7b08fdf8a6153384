import { execFileSync } from "node:child_process";
import { button, dialog, expect, expectAccessible, link, meter, playExample, test, visit } from "./app.js";
import { book, cast, downloaded, expectInCampaign, importFile, sheetIn, toShelf } from "./shelf.js";

const { CLI_MAIN = "dist/cli/main.js" } = process.env;

test("a campaign is started, renamed, binned, restored, and deleted only on purpose", async ({ page }) => {
  await page.goto("./");
  await expect(button(page, /Play the example/)).toBeVisible();
  await expectAccessible(page);
  await link(page, "ZeFRS").click();
  await expect(page.getByRole("heading", { name: "Errata" })).toBeVisible();
  await toShelf(page);
  await button(page, /Start a campaign/).click();
  await page.getByLabel("Campaign name").fill("Greyfen");
  await page.keyboard.press("Enter");
  await expectInCampaign(page);
  const address = page.url();

  await toShelf(page);
  await button(book(page, "Greyfen"), "Rename").click();
  await expectAccessible(page);
  await page.getByLabel("Campaign name").fill("Blackfen");
  await page.keyboard.press("Enter");
  await button(book(page, "Blackfen"), "Move to bin").click();
  await expect(book(page, "Blackfen")).toBeHidden();
  await page.reload();
  await button(page, "Restore").click();

  await button(book(page, "Blackfen"), "Move to bin").click();
  await button(page, "Delete for good").click();
  await expectAccessible(page);
  expect(JSON.parse(await downloaded(button(page, "Export it first"))).name).toBe("Blackfen");
  await button(dialog(page), "Delete for good").click();
  await expect(page.getByText("Blackfen")).toHaveCount(0);
  await page.goto(address);
  await expect(page.getByRole("heading", { name: "No such campaign here" })).toBeVisible();
});

test("a campaign file goes to the command line and back unchanged, and overwrites nothing", async ({ page }, info) => {
  const cli = (args, input) =>
    execFileSync(process.execPath, [CLI_MAIN, "--data", info.outputPath("data"), ...args], { input, encoding: "utf8" });
  await playExample(page);
  await cast(page, "Cure");
  await expect(meter(page, "burn")).toHaveText("1");
  await link(page, "More").click();
  const first = await downloaded(button(page, /Export the campaign/));
  expect(sheetIn(first, "Bertoz").burn).toBe(1);

  cli(["import", "-"], first);
  const second = cli(["export"]);
  expect(JSON.parse(second)).toEqual(JSON.parse(first));

  await button(page, "Undo").click();
  await toShelf(page);
  await importFile(page, second);
  await expectInCampaign(page);
  await toShelf(page);
  const third = await downloaded(button(book(page, "The Example (2)"), "Export"));
  expect(JSON.parse(third)).toEqual({ ...JSON.parse(first), name: "The Example (2)" });
  expect(sheetIn(await downloaded(button(book(page, "The Example"), "Export")), "Bertoz").burn).toBe(0);

  for (const [content, why] of [
    [first.slice(0, -40), "damaged or cut short"],
    [first.replace('"format": 1', '"format": 99'), "from a newer Spellwright"],
    ["name,system\nBertoz,skillset", "is not a campaign file"],
  ]) {
    await importFile(page, content);
    await expect(page.getByRole("alert")).toContainText(why);
  }
  await expect(page.locator(".book")).toHaveCount(2);
});

test("the shelf says that storage is not promised, and asks for a backup until one is made", {
  tag: "@release",
}, async ({ page }) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => false;
  });
  await playExample(page);
  await cast(page, "Cure");
  await expect(meter(page, "burn")).toHaveText("1");
  await toShelf(page);
  await expect(page.getByText("would not promise to keep your campaigns")).toBeVisible();
  await expect(page.getByText("A backup is due")).toBeHidden();

  await page.clock.setFixedTime(Date.now() + 24 * 3_600_000);
  await page.reload();
  await expect(book(page, "The Example")).toContainText("A backup is due: 1 change");
  await expectAccessible(page);
  await link(page, "The Example").click();
  await expectInCampaign(page);
  await downloaded(button(page.locator(".notice", { hasText: "A backup is due" }), "Export"));
  await expect(page.getByText("A backup is due")).toBeHidden();
});

test("what users write is shown as text, never as markup", async ({ page }) => {
  const markup = (word) => `<i data-written>${word}</i>&amp;`;
  await playExample(page);
  await toShelf(page);
  const file = await downloaded(button(page, "Export"));
  await importFile(
    page,
    file.replace(/"(The Example|Bertoz|Cure)"/g, (_, word) => `"${markup(word)}"`),
  );
  await expectInCampaign(page);

  async function expectText(scope, word) {
    await expect(scope).toContainText(markup(word));
    await expect(page.locator("[data-written]")).toHaveCount(0);
  }
  const main = page.getByRole("main");
  await expectText(main, "Bertoz");
  await link(page.getByRole("navigation", { name: "Casters" }), markup("Bertoz")).click();
  await cast(page, markup("Cure"));
  await expectText(page.getByRole("status", { name: "Result" }), "Cure");
  await visit(page, "/log/");
  await expectText(main, "Cure");
  await toShelf(page);
  await expectText(main, "The Example");
});
