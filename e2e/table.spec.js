import {
  button,
  dialog,
  expect,
  expectAccessible,
  link,
  openSheet,
  playExample,
  putFoesAway,
  result,
  test,
  visit,
} from "./app.js";
import { choose, field, startCampaign, unfold } from "./editors.js";
import { cast } from "./shelf.js";

const time = (page) => page.locator(".sky-time");
const card = (page, name) => page.getByRole("region", { name, exact: true });
const heading = (page) => page.getByRole("heading", { level: 1 });
const tab = (page, name) => link(page.getByRole("navigation", { name: "Campaign" }), name);

test.beforeEach(({ page }) => playExample(page));

test("the GM sees what is due, and moves the clock", { tag: "@wide" }, async ({ page }) => {
  await cast(page, "Animal Form");
  await expect(result(page)).toContainText("Bertoz casts");
  await tab(page, "Party").click();
  const due = page.getByRole("list", { name: "Due next" }).getByRole("listitem");
  await expect(due).toHaveText(["Bertoz’s Animal Form ends in 1 h", "The sun sets in 10 h"]);
  await expect(card(page, "Bertoz")).toContainText("1 of 4");
  await expectAccessible(page);

  await button(due.first(), /^Go on until/).click();
  await expect(time(page)).toHaveText("Day 1 09:00");
  await button(page, "Until sunset").click();
  await expect(page.getByText("12 h of night left")).toBeVisible();
  await button(page, "Sleep").click();
  await button(dialog(page), "Sleep").click();
  await expect(time(page)).toHaveText("Day 2 02:00");
  await button(page, "Undo").click();
  await expect(time(page)).toHaveText("Day 1 18:00");
  await button(page, "Redo").click();
  await expect(time(page)).toHaveText("Day 2 02:00");
});

test("the GM runs a fight, and overrules a death", async ({ page }) => {
  await putFoesAway(page);
  await visit(page, "/");
  await button(page, "Start combat").click();
  await button(page, "Next turn").click();
  await expect(page.getByRole("heading", { name: "Round 1, turn 2" })).toBeVisible();
  // At SPD 3, the first Phase is on Segment 4.
  await button(card(page, "Ysolde"), "Next Phase").click();
  await expect(time(page)).toHaveText("Day 1 08:00:04");
  await button(card(page, "Mira"), "Hit").click();
  await expect(result(page)).toContainText("Mira is hit.");

  await button(page, "More for Mira").click();
  await button(dialog(page), "Die").click();
  await expect(card(page, "Mira")).toContainText("dead");
  await button(card(page, "Mira"), "Wake").click();
  await page.getByLabel("The GM’s reason").fill("A favour from the river god");
  await button(page, "Overrule").click();
  await expect(result(page)).toContainText("A favour from the river god");
  await expect(card(page, "Mira")).not.toContainText("dead");
});

test("the clock and Undo are at hand on a sheet", { tag: "@wide" }, async ({ page, isMobile }) => {
  await expect(button(page, "Undo")).toBeInViewport();
  if (isMobile) await button(page, /^Clock/).click();
  await expect(button(page, "1 hour")).toBeInViewport();
  await expectAccessible(page);
  await button(page, "1 hour").click();
  await expect(result(page)).toContainText("The party passes 1 h.");
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("at 320 px, a combat's fullest bar still holds all its buttons", { tag: "@release" }, async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await putFoesAway(page);
  await openSheet(page, "Bertoz");
  await button(page, /^Clock/).click();
  for (const name of ["Start combat", "Step one turn", "Undo"]) await button(page, name).click();
  await expect(button(page, "Redo")).toBeVisible();
  for (const control of await page.locator(".dock-bar > button").all()) {
    await expect(control).toBeInViewport({ ratio: 1 });
    expect(await control.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth)).toBe(0);
  }
});

test("the log is filtered by caster, and takes back one caster's command", { tag: "@release" }, async ({ page }) => {
  await button(page, "Hit").click();
  await expect(result(page)).toContainText("Bertoz is hit.");
  await button(page, "Undo").click();
  await expect(result(page)).toContainText("Undone");
  await cast(page, "Cure");
  await expect(result(page)).toContainText("Bertoz casts Cure");
  await tab(page, "Log").click();
  await button(page, "Write a note").click();
  await dialog(page).getByRole("textbox").fill("<b>The ford</b>");
  await button(dialog(page), "Note").click();
  const entries = page.locator(".log > li");
  await expect(entries.first()).toContainText("<b>The ford</b>");
  await button(page, "Check the log").click();
  await expect(page.getByText("The log of 5 entries leads to the saved sheets.")).toBeVisible();

  await link(page.getByRole("navigation", { name: "Whose log" }), "Bertoz").click();
  await expect(entries).toHaveText([/Bertoz casts Cure/, /Undone.*Bertoz is hit/]);
  await button(page, "Undo Bertoz’s last").click();
  await expect(entries).toHaveText([/Undone: Bertoz casts Cure/, /Undone.*Bertoz casts Cure/, /Bertoz is hit/]);
  await expectAccessible(page);
  await button(page, "Redo Bertoz’s last").click();
  await expect(entries.nth(2)).toHaveAttribute("data-undone", "false");
});

test("back, forward and a reload keep their place, and the theme is kept", { tag: "@release" }, async ({ page }) => {
  await openSheet(page, "Mira");
  await tab(page, "More").click();
  await expect(heading(page)).toHaveText("More");
  await expectAccessible(page);
  await page.getByText("Dark", { exact: true }).click();
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
  await page.goBack();
  await page.reload();
  await expect(heading(page)).toHaveText("Mira");
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
  await page.goForward();
  await expect(heading(page)).toHaveText("More");
});

test("shortcuts move about and undo, but never while typing", { tag: "@release" }, async ({ page }) => {
  await cast(page, "Cure");
  await expect(result(page)).toContainText("Bertoz casts Cure");
  await page.keyboard.press("z");
  await expect(result(page)).toContainText("Undone");
  await page.keyboard.press("r");
  await page.getByRole("searchbox").pressSequentially("ply");
  await expect(page.getByRole("searchbox")).toHaveValue("ply");
  await expect(button(page, "Redo")).toBeVisible();
  await page.getByRole("searchbox").blur();
  await page.keyboard.press("2");
  await expect(heading(page)).toHaveText("Ysolde");
  await page.keyboard.press("?");
  await expect(dialog(page)).toContainText("Next turn");
  await expectAccessible(page);
});

test("a removed caster keeps his own log, and comes back with his study", { tag: "@release" }, async ({ page }) => {
  await openSheet(page, "Tolgan");
  await button(page, /^Study/).click();
  await choose(page, "Talent", "Necromancy");
  await choose(page, "Weakness", "Madness");
  await button(dialog(page), /^Study/).click();
  await visit(page, "/");
  await button(page, "Downtime").click();
  await field(dialog(page), "Days").fill("100");
  await button(dialog(page), "Downtime").click();
  const study = card(page, "Tolgan").getByRole("list", { name: "Ongoing" });
  await expect(study).toContainText("80 of 180 days left");
  await button(page, "More for Tolgan").click();
  await button(dialog(page), "Remove").click();
  await button(page, "1 hour").click();
  await expect(time(page)).toHaveText("Day 101 09:00");

  await page.reload();
  await unfold(page, "Removed casters");
  await link(page, "Read Tolgan’s log").click();
  const his = [/Tolgan leaves/, /100 days of study/, /Tolgan begins/];
  await expect(page.locator(".log > li")).toContainText(his);
  await button(page, "Bring Tolgan back").click();
  await expect(page.locator(".log > li")).toContainText([/Tolgan rejoins/, ...his]);
  await visit(page, "/");
  await expect(study).toContainText("80 of 180 days left");
});

test("More fetches the other games only when their calculators are asked for", { tag: "@release" }, async ({
  page,
}) => {
  await startCampaign(page);
  await tab(page, "Party").click();
  await page.reload();
  const fetched = [];
  page.on("response", (response) => fetched.push(response.text()));
  const hasWwn = async () => (await Promise.all(fetched)).some((text) => text.includes("Coruscating Coffin"));
  await tab(page, "More").click();
  await expect(heading(page)).toHaveText("More");
  expect(await hasWwn()).toBe(false);
  await unfold(page, "Calculators of other games");
  await expect(link(page, /^Best builds/)).toBeVisible();
  expect(await hasWwn()).toBe(true);
});

test("Back returns to where a screen was left, and a link to its top", { tag: "@release" }, async ({ page }) => {
  const scrolled = () => page.getByRole("main").evaluate((main) => Math.round(main.scrollTop));
  await openSheet(page, "Ysolde");
  await button(page, "Set meters").scrollIntoViewIfNeeded();
  await expect.poll(scrolled).toBeGreaterThan(0);
  await tab(page, "More").click();
  await expect(heading(page)).toHaveText("More");
  await page.goBack();
  await expect(button(page, "Set meters")).toBeInViewport();
  await openSheet(page, "Bertoz");
  await openSheet(page, "Ysolde");
  await expect(heading(page)).toHaveText("Ysolde");
  await expect.poll(scrolled).toBe(0);
});

test("a form that changes what stands starts from it", { tag: "@release" }, async ({ page }) => {
  await button(page, "Set meters").click();
  await button(dialog(page), "Lower Action Points").click();
  await field(dialog(page), "Burn").fill("5");
  await expect(dialog(page)).toContainText("Above its maximum of 4");
  await button(dialog(page), "Set meters").click();
  await expect(result(page)).toContainText("Burn from 0 to 5 and Action Points from 10 to 9");

  await openSheet(page, "Mira");
  await button(page, "Level up").click();
  await button(dialog(page), "Raise Class level").click();
  await button(dialog(page), "Level up").click();
  await expect(result(page)).toContainText("Mira is now Class 4");
});
