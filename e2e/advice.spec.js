import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { button, dialog, expect, expectAccessible, meter, openSheet, playExample, test, visit } from "./app.js";
import { cast, downloaded } from "./shelf.js";

const findings = (page) => page.getByRole("region", { name: "Findings" });

async function burnOut(page) {
  await playExample(page);
  await openSheet(page, "Bertoz");
  for (const burn of ["1", "2"]) {
    await cast(page, "Cure");
    await expect(meter(page, "burn")).toHaveText(burn);
  }
}

test("a refused spell shows its plan, though not in a fight, and one Undo takes it all back", async ({
  page,
  isMobile,
}) => {
  await burnOut(page);
  const plan = button(page, /Rest until 17:00, meditate, cast at 18:00/).first();
  await expect(plan).toBeVisible();
  if (isMobile) await button(page, /^Clock/).click();
  await button(page, "Start combat").click();
  await expect(plan).toBeHidden();
  await button(page, "Undo").click();
  await expect(plan).toBeVisible();
  await expectAccessible(page);
  await plan.click();
  await expect(meter(page, "burn")).toHaveText("1");
  await button(page, "Undo").click();
  await expect(meter(page, "burn")).toHaveText("2");
  await expect(page.getByRole("complementary")).toContainText("08:00");
  await button(page, "Redo").click();
  await expect(meter(page, "burn")).toHaveText("1");
  await cast(page, "Cure");
  await expect(meter(page, "burn")).toHaveText("2");
});

test("the GM learns how long until full strength, and gets the party there", { tag: "@release" }, async ({ page }) => {
  await burnOut(page);
  await visit(page, "/");
  await button(page, /full strength/).click();
  await expect(dialog(page)).toContainText("at full strength at day 2 06:00");
  await expectAccessible(page);
  await button(dialog(page), "Carry it out").click();
  await openSheet(page, "Bertoz");
  await expect(meter(page, "burn")).toHaveText("0");
});

test("the order of the wanted spells comes with what is left out", { tag: "@release" }, async ({ page }) => {
  await playExample(page);
  await openSheet(page, "Bertoz");
  await button(page, "In what order?").click();
  for (const spell of ["Animal Form", "Cure", "Cure", "Shape Metal"]) await button(page, `One more ${spell}`).click();
  const order = page.getByRole("status", { name: "Order" });
  await expect(order).toContainText("3 of 4 spells can be cast now: Cure, then Cure, then Animal Form.");
  await expect(order).toContainText("Shape Metal is left out. Level 3 + Burn 3 is over Alchemy 4.");
  await expectAccessible(page);
});

test("the party is compared under two rulings, with plots, and a long run can be cancelled", {
  tag: "@release",
}, async ({ page }) => {
  await playExample(page);
  await visit(page, "/compare");
  for (const name of ["Mira", "Tolgan", "Sefa"]) await page.getByRole("checkbox", { name }).uncheck();
  await page.getByLabel("Beside").selectOption({ label: "Fitz overdraw: stun" });
  await page.getByText("The schedule, spells and trials").click();
  const trials = page.getByLabel("Trials", { exact: true });

  await trials.fill("99999999");
  await button(page, "Compare").click();
  await expect(page.getByRole("alert")).toContainText("million commands, and the most is 50 million");

  await trials.fill("50000");
  await button(page, "Compare").click();
  await expect(page.getByRole("progressbar", { name: "Trials played" })).toBeVisible();
  await button(page, "Cancel").click();
  await expect.poll(() => page.workers().length).toBe(0);

  await trials.fill("20");
  await button(page, "Compare").click();
  await expect(findings(page).getByRole("row", { name: /^Ysolde \(fitz overdraw: stun\).*±/ })).toBeVisible();
  const plot = findings(page).getByRole("img", { name: "Plot of Burn (mean) against Time (days). Bertoz" });
  await expect(plot).toContainText("Time (days)");
  await expectAccessible(page);
  expect(await downloaded(button(page, "Save the report"))).toContain("<h2>Long Term END</h2>");
});

test("a comparison plays by the campaign's waivers, and unfolds a field that is at fault", { tag: "@release" }, async ({
  page,
}) => {
  await playExample(page);
  await visit(page, "/house-rules/skillset");
  await page.getByLabel("A rule to waive").selectOption("skillset.cast-limit");
  await button(page, /^Waive /).click();
  await expect(button(page, /^Restore /)).toBeVisible();
  await visit(page, "/compare");
  for (const name of ["Ysolde", "Mira", "Tolgan", "Sefa"]) await page.getByRole("checkbox", { name }).uncheck();
  await page.getByLabel("Beside").selectOption({ label: "No house rules" });
  const [fold, trials] = [
    page.getByText("The schedule, spells and trials"),
    page.getByLabel("Trials", { exact: true }),
  ];
  await fold.click();
  await trials.fill("0");
  await fold.click();
  await button(page, "Compare").click();
  await expect(trials).toBeVisible();
  await trials.fill("2");
  await button(page, "Compare").click();
  // The day has four castings, and only the limit that Burn sets refuses any.
  await expect(findings(page).getByRole("row", { name: /^Bertoz \(our rules\) 4\.00/ })).toBeVisible();
  await expect(findings(page).getByRole("row", { name: /^Bertoz \(no house rules\) [0-3]\.\d\d/ })).toBeVisible();
});

test("a file gives the same figures in the app as on the command line's workers", { tag: "@release" }, async ({
  page,
}) => {
  const [file, csv] = ["examples/compare/house-rules.yaml", test.info().outputPath("figures.csv")];
  const data = test.info().outputPath("data");
  execFileSync(process.execPath, ["dist/cli/main.js", "--data", data, "compare", file, "--workers", "2", "--csv", csv]);
  await playExample(page);
  await visit(page, "/compare");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, /from a file/).click()]);
  await chooser.setFiles(file);
  expect(await downloaded(button(page, "Save as CSV"))).toBe(readFileSync(csv, "utf8"));
});
