import { button, expect, expectAccessible, link, playExample, test, visit } from "./app.js";

const plot = (page, y, x) => page.getByRole("img", { name: `Plot of ${y} against ${x}.` });
const cells = (page, table, row) => page.getByRole("group", { name: table }).locator("tbody tr").nth(row).locator("td");
const line = (page, label) => page.locator(".lines > div").filter({ has: page.getByText(label, { exact: true }) });

/** It is named for a reader who cannot see it, shows both axes with their units, and fits the screen. */
async function expectPlot(page, y, x) {
  const picture = plot(page, y, x);
  await expect(picture).toHaveAccessibleName(/: (from )?\d/);
  for (const axis of [x, y]) await expect(picture.getByText(axis, { exact: true })).toBeVisible();
  const { x: left, width } = await picture.boundingBox();
  expect(left + width).toBeLessThanOrEqual(page.viewportSize().width);
}

test.beforeEach(({ page }) => playExample(page));

test("the best builds are found for one of the party, and follow what is typed", { tag: "@release" }, async ({
  page,
}) => {
  await visit(page, "/more");
  await link(page, /^Best builds/).click();
  await expect(page.getByLabel("Caster", { exact: true })).toHaveValue("Ysolde");
  await expectPlot(page, "Cost of a casting (Long Term END)", "Casting time");
  await expect(cells(page, /no other beats/, 0)).toHaveText(["half Phase", "7", "2", "83.8%", "×7"]);
  await expectAccessible(page);

  await page.getByLabel("Effect").fill("Galvanic Thrst");
  await expect(page.getByRole("alert")).toContainText('did you mean "Galvanic Thrust"');
  await page.getByLabel("Effect").fill("Galvanic Thrust");
  await expect(line(page, "As it stands")).toContainText("half Phase, 12 END");

  await page.getByText("More options").click();
  await page.getByRole("spinbutton", { name: "Most END" }).fill("3");
  await expect(line(page, "Why")).toContainText("No legal build takes 3 END or less");
});

test("a Push and the next points have their odds", { tag: "@release" }, async ({ page }) => {
  await visit(page, "/tools/fitz/push");
  await expectPlot(page, "Chance (%)", "Size of the spell (Active Points)");
  await expect(cells(page, "Chances", 1)).toHaveText(["17", "62.5%", "46.3%", "16.2%", "37.5%"]);
  await page.getByLabel("Complementary").check();
  await expect(page.getByText(/Rests on a stand-in/)).toContainText("complementary");
  await expectAccessible(page);

  await visit(page, "/tools/fitz/points");
  await expectPlot(page, "Chance of casting (%)", "Spent (character points)");
  await expect(cells(page, /in one trait/, 0)).toHaveText(["Channeling up 1", "5", "74.1%", "cap 21"]);
  await expectAccessible(page);
  await page.getByRole("spinbutton", { name: "Points" }).fill("4");
  await expect(line(page, "Too few points for")).toContainText("Channeling");
});

test("a Balance chart has its odds, under both rulings on the dice", { tag: "@release" }, async ({ page }) => {
  await visit(page, "/tools/balance/chances");
  await page.getByRole("spinbutton", { name: "Discipline" }).fill("3");
  await button(page, "Raise Discipline").click();
  await expect(cells(page, "Number of spells", 3)).toHaveText(["4", "66.65%", "66.65%"]);
  for (const x of ["Spells", "Level", "Bonded spells"]) await expectPlot(page, "Chance (%)", x);
  // Of 65,536 ways, 43,680 repeat no cell and 976 bond one back down to level 1.
  await expect(cells(page, /strongest spell/, 0)).toHaveText(["1", "68.14%", "1d6+1", "2d6+1"]);
  await expectAccessible(page);
});
