import { button, expect, playExample, test, visit } from "./app.js";
import { chooseFile } from "./shelf.js";

/** From now on a job reaches the worker only when the test lets it through. */
async function holdJobs(page) {
  await page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    globalThis.held = [];
    Worker.prototype.postMessage = function (job) {
      globalThis.held.push(() => postMessage.call(this, job));
    };
  });
  const waitForOne = () => page.waitForFunction(() => globalThis.held.length > 0);
  return { waitForOne, release: () => waitForOne().then(() => page.evaluate(() => globalThis.held.shift()())) };
}

const range = (page) => page.getByText(/^From \d+ to/);

test.beforeEach(({ page }) => playExample(page));

test("odds that come after other dice were typed are never shown", async ({ page }) => {
  await visit(page, "/dice");
  await expect(range(page)).toContainText("From 3 to 18");
  const jobs = await holdJobs(page);
  await page.getByLabel("Dice to roll").fill("2d6");
  await jobs.waitForOne();
  await page.getByLabel("Dice to roll").fill("d20");
  await jobs.release();
  // The next job is sent only once the last has been answered.
  await jobs.waitForOne();
  await expect(page.locator("[inert]")).toContainText("From 3 to 18");
  await jobs.release();
  await expect(range(page)).toContainText("From 1 to 20");
  await expect(page.locator("[inert]")).toHaveCount(0);
});

test("a long table of odds opens at its average, and its other parts are a choice away", { tag: "@release" }, async ({
  page,
}) => {
  await visit(page, "/dice");
  await page.getByLabel("Dice to roll").fill("d1000");
  const row = (total) => page.getByRole("row", { name: new RegExp(`^${total} `) });
  await expect(row(501)).toContainText("50.1%");
  await page.getByLabel("Totals").selectOption("901 to 1000");
  await expect(row(901).getByRole("cell")).toHaveText(["", /^0\.1%/, /^90\.1%/, /^10(\.0)?%/]);
});

test("a list cannot be imported until its preview has caught up with a correction", { tag: "@release" }, async ({
  page,
}) => {
  await visit(page, "/import/skillset");
  await chooseFile(button(page, "Choose a file"), "list.csv", "Name,Skill,Level\nGlint,alchemy,1\n");
  await expect(button(page, "Import")).toBeEnabled();
  const jobs = await holdJobs(page);
  await page.getByRole("combobox", { name: "Level", exact: true }).selectOption("Ignore");
  await expect(button(page, "Import")).toBeDisabled();
  await jobs.release();
  await expect(page.getByText(/^Every spell needs its level/)).toBeVisible();
});
