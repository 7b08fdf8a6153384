import { button, dialog, expect, expectAccessible, link, openSheet, playExample, result, test, visit } from "./app.js";
import { chooseFile, downloaded } from "./shelf.js";

const heading = (page) => page.getByRole("heading", { level: 1 });

const load = (scope, name, content) => chooseFile(button(scope, "Load a file"), name, content);

test.beforeEach(({ page }) => playExample(page));

test("a rule is found by searching, and has an address of its own", async ({ page }) => {
  await visit(page, "/rules/");
  await expect(link(page, /^Balance/)).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("searchbox").fill("POPULATION magician");
  await link(page, "Population").click();
  await expect(page).toHaveURL(/rules\/skillset\.population$/);
  await page.reload();
  await expect(heading(page)).toHaveText("Population");
  await expect(page.getByRole("cell", { name: "40" })).toBeVisible();
  await expectAccessible(page);
  await page.goBack();
  await expect(page.getByRole("searchbox")).toHaveValue("POPULATION magician");
  await page.getByRole("searchbox").fill("boreal wings");

  await expect(page.getByRole("main")).toContainText("Level 2 Elementalist spell");
  await visit(page, "/rules/skillset.nothing");
  await expect(page.getByText("There is no rule called")).toBeVisible();
});

test("a ruling is changed, saved, reset and loaded, and the census follows it", { tag: "@release" }, async ({
  page,
}) => {
  await visit(page, "/house-rules/skillset");
  const rate = page.getByRole("textbox", { name: "People per magician" });
  await rate.fill("500000");
  await button(page, "Set").click();
  await expect(page.getByText("1 change from the defaults")).toBeVisible();
  const file = await downloaded(button(page, "Save to a file"));
  await button(page, "Reset them all").click();
  await expect(rate).toHaveValue("100000");
  await load(page.getByRole("main"), "ours.yaml", file);
  await expect(rate).toHaveValue("500000");

  // The census starts from a realm of 2,500,000.
  await link(page, "Party").click();
  await link(page, "Census").click();
  await expect(page.getByText(/Rests on this campaign's ruling/)).toBeVisible();
  await expectAccessible(page);
  await button(page, "Add 5 casters").click();
  await expect(page.locator(".caster-card")).toHaveCount(10);
});

test("a table is edited in place or loaded from a spreadsheet, and bad rows change nothing", {
  tag: "@release",
}, async ({ page }) => {
  await visit(page, "/house-rules/");
  const bands = page.locator("details").filter({ hasText: "Magicians by total levels" });
  await bands.locator("summary").click();
  await expectAccessible(page);
  await button(bands, "Edit the rows").click();
  await page.getByLabel("Percent, row 1").fill("many");
  await button(page, "Use these rows").click();
  await expect(dialog(page).getByRole("alert")).toContainText("Percent in Row 1");
  await expectAccessible(page);
  await page.getByLabel("Percent, row 1").fill("30");
  await page.getByLabel("Percent, row 2").fill("40");
  await button(page, "Use these rows").click();
  await expect(bands.locator("summary")).toContainText("changed");

  await load(bands, "bands.csv", "least,most,percent\n1,18,90\n");
  await expect(bands.getByRole("alert")).toContainText("add up to 90");
  await expect(bands.locator("tbody tr")).toHaveCount(4);
  await load(bands, "bands.csv", "Least;Most;Percent\r\n1;18;100\r\n");
  await expect(bands.locator("tbody td")).toHaveText(["1", "18", "100"]);
  await button(bands, "Reset").click();
  await expect(result(page)).toContainText("default rows");
});

test("dice are rolled beside their exact odds", { tag: "@release" }, async ({ page }) => {
  await visit(page, "/dice");
  await button(page, "2d6").click();
  await expect(page.getByRole("row", { name: /^7 / })).toHaveText(/16\.7%58\.3%58\.3%/);
  const faces = await page.locator(".dice-faces > *").allTextContents();
  await expect(page.locator(".dice-total")).toHaveText(String(Number(faces[0]) + Number(faces[1])));
  await expectAccessible(page);
  await page.getByLabel("Dice to roll").fill("2d6 +");
  await expect(page.getByRole("alert")).toBeVisible();
  await link(page, "Log").click();
  await expect(page.getByText(`The table rolls ${Number(faces[0]) + Number(faces[1])} on 2d6.`)).toBeVisible();
});

test("every sheet prints on one page, and cards hold the spells", { tag: "@release" }, async ({ page, isMobile }) => {
  const pages = async (format) => (await page.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g).length;
  for (const name of ["Ysolde", "Mira", "Tolgan", "Sefa", "Bertoz"]) {
    await openSheet(page, name);
    await link(page, `Print ${name}`).click();
    await expect(page.getByRole("article")).toHaveAttribute("style", /font-size/);
    expect(await pages(isMobile ? "Letter" : "A4"), name).toBe(1);
  }
  await page.getByText("Both").click();
  await expect(page.getByRole("list", { name: "Spell cards" }).getByRole("heading")).toHaveText([
    "Animal Form",
    "Cure",
    "Shape Metal",
    "Marsh Light",
    "Overlooked",
  ]);
  expect(await pages("Letter")).toBe(2);
  await expectAccessible(page);
});
