import { readFileSync } from "node:fs";
import { button, dialog, expect, expectAccessible, keptOffline, link, meter, option, result, visit } from "./app.js";
import { field, fillIn, startCampaign, tick } from "./editors.js";
import { expectLink, test } from "./seated.js";
import { downloaded } from "./shelf.js";

const BEES = readFileSync("examples/systems/bees.yaml", "utf8");

/** Five bees for each hive, where the example has three. */
const SWARMING = BEES.replace("hives * 3", "hives * 5").replace("label: Bees at home", "label: Bees in the hive");

const HAZEL = { name: "Hazel", system: "bees", hives: 2, charms: [{ name: "Seal with Wax", need: 6 }] };

async function drop(page, text) {
  const dataTransfer = await page.evaluateHandle((text) => {
    const dragged = new DataTransfer();
    dragged.items.add(new File([text], "bees.yaml"));
    return dragged;
  }, text);
  await page.locator("main").dispatchEvent("drop", { dataTransfer });
}

const preview = (page) => page.getByRole("status", { name: "Preview" });

async function send(page, bees) {
  await option(page, "Seal with Wax").click();
  await field(dialog(page), "Bees sent").fill(String(bees));
  await button(dialog(page), "Cast").click();
}

test("a GM drops a system file, a player casts from it offline too, and their sheet follows a change", {
  tag: "@release",
}, async ({ table, device }) => {
  const gm = await device(table.gmLink);
  await expectLink(gm, "Online");
  const bertoz = await device((await table.seatFor("Bertoz")).link);
  await drop(gm, BEES);
  await expect(preview(gm)).toHaveText("1 new");
  await button(gm, "Import").click();
  await expect(link(gm, /Telling the Bees/)).toBeVisible();
  await expectLink(gm, "Online");
  await table.play({ do: "add", casters: [HAZEL] });

  // A device that was at the table before the file came.
  await link(bertoz.getByRole("navigation", { name: "Casters" }), "Hazel").click();
  await expect(meter(bertoz, "bees")).toHaveText("6");

  const hazel = await device((await table.seatFor("Hazel")).link, { serviceWorkers: "allow" });
  await send(hazel, 1);
  await expect(meter(bertoz, "bees")).toHaveText("5");

  await keptOffline(hazel);
  await hazel.context().setOffline(true);
  await hazel.reload();
  await expectLink(hazel, "Offline");
  await send(hazel, 2);
  await expect(result(hazel)).toContainText("Pending");
  await expect(meter(hazel, "bees")).toHaveText("3");
  await hazel.context().setOffline(false);
  await expect(meter(bertoz, "bees")).toHaveText("3");

  await drop(gm, SWARMING);
  await expect(preview(gm)).toHaveText("1 updated");
  await expect(gm.locator("main")).toContainText("from 3 of 6 to 3 of 10");
  await expectAccessible(gm);
  await button(gm, "Import").click();
  const bees = hazel.locator('main [data-meter="bees"]').first();
  await expect(bees).toContainText(/Bees in the hive.*3.*10/);
  await button(gm, "Undo").click();
  await expect(bees).toContainText(/Bees at home.*3.*6/);
});

test("a carried system is made, edited, looked up, printed, planned and compared like any other", {
  tag: "@release",
}, async ({ page }) => {
  await startCampaign(page);
  await drop(page, BEES.replace("hives * 3", "hivs * 3"));
  await expect(page.getByRole("alert")).toContainText(/bees\.yaml, line \d+: .*hives/);
  await drop(page, BEES);
  await button(page, "Import").click();

  await link(page, /Telling the Bees/).click();
  await fillIn(page, { Name: "Hazel", Hives: 1 });
  await button(page, "Pick charms").click();
  await tick(dialog(page), /^Seal with Wax/);
  await button(dialog(page), "Done").click();
  await expect(page.locator("main")).not.toContainText(/Layout|Kept|Pools/);
  await button(page, "Join the party").click();
  await expect(page.getByRole("heading", { name: "Hazel", level: 1 })).toBeVisible();
  await expect(meter(page, "bees")).toHaveText("3");
  const sheet = page.url();

  await page.goto(`${sheet}/edit`);
  await fillIn(page, { Hives: 2 });
  await button(page, "New charm").click();
  await fillIn(dialog(page), { Name: "Hum", Need: 2 });
  await button(dialog(page), "Done").click();
  await button(page, /^Save/).click();
  await expect(meter(page, "bees")).toHaveText("6");
  await expect(option(page, "Hum")).toContainText("Need 2");
  await send(page, 6);
  await expect(meter(page, "bees")).toHaveText("0");
  await button(page, /cast at 08:10/)
    .first()
    .click();
  await expect(meter(page, "bees")).toHaveText("6");

  await page.goto(`${sheet}/print`);
  await expect(page.locator(".paper").first()).toContainText(/Bees at home.*Seal with Wax/);
  await visit(page, "/rules/");
  await link(page, /Telling the Bees/).click();
  await expect(page.locator("main")).toContainText("A keeper has 3 bees for each hive.");

  await visit(page, "/compare");
  await button(page, "Compare").click();
  await expect(page.getByRole("region", { name: "Findings" }).getByRole("row", { name: /^Hazel.*±/ })).toBeVisible();
  await visit(page, "/export");
  expect(await downloaded(button(page, "YAML: bees"))).toBe(BEES);
});
