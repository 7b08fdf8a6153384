import { button, dialog, expect, expectAccessible, link, openSheet, playExample, visit } from "./app.js";
import { invitePlayer, shareExample, takeLink, test } from "./server.js";

const seat = (page, name) => page.getByRole("list", { name: "Seats" }).getByRole("listitem").filter({ hasText: name });
const requests = (page) => page.getByRole("list", { name: "Requests" }).getByRole("listitem");
const roster = (page) => page.getByRole("navigation", { name: "Casters" }).getByRole("link");
const card = (page, name) => page.getByRole("region", { name, exact: true });

async function writeNote(page, opener, text) {
  await button(page, opener).click();
  await dialog(page).getByLabel("Text").fill(text);
  await button(dialog(page), "Note").click();
}

test("the GM seats a player and a TV, keeps secrets from both, and revokes them", { tag: "@release" }, async ({
  page,
  server,
  device,
}) => {
  await shareExample(page, server);
  await expect(page.getByLabel("Let phones in")).not.toBeChecked();
  const player = await device(await invitePlayer(page, "Mira"));
  await expect(seat(page, "Plays Mira")).toContainText("Connected");
  await expect(roster(player).first()).toHaveText("Mira");
  await expectAccessible(page);

  await button(page, "A spectator or TV").click();
  await button(page, "Make the link").click();
  const tv = await device(await takeLink(page), { viewport: { width: 1920, height: 1080 }, isMobile: false });
  await expect(card(tv, "Bertoz")).toContainText("Burn");
  await expect(tv.getByRole("button")).toHaveCount(0);
  await expectAccessible(tv);

  await openSheet(player, "Bertoz");
  await expect(player.locator(".option").first()).toBeDisabled();
  await openSheet(page, "Bertoz");
  await link(page, "Edit Bertoz").click();
  await page.getByLabel("Hidden", { exact: true }).check();
  await page.getByLabel("The GM’s notes").fill("A spy of the duke");
  await button(page, "Save").click();
  await expect(page.getByText("Hidden from the players.")).toBeVisible();
  await expect(roster(player).filter({ hasText: "Bertoz" })).toHaveCount(0);
  await expect(card(tv, "Bertoz")).toBeHidden();
  await button(page, "Reveal").click();
  await expect(player.getByRole("heading", { name: "Bertoz", level: 1 })).toBeVisible();
  await expect(page.getByText("A spy of the duke")).toBeVisible();
  await expect(player.getByText("A spy of the duke")).toBeHidden();

  await visit(page, "/");
  await writeNote(page, "Secret note", "The ford is watched");
  await visit(player, "/");
  await button(player, "Ask: 1 hour").click();
  await expect(requests(page)).toHaveText([/Mira asks.*1 hour/]);
  await expectAccessible(page);
  await button(page, "Grant").click();
  await expect(tv.getByRole("list", { name: "The latest" }).getByRole("listitem").first()).toContainText("1 h");
  await expect(tv.getByText("The ford is watched")).toBeHidden();

  await visit(page, "/share");
  await button(page, "Change TV’s seat").click();
  await button(page, "Revoke the seat").click();
  await expect(tv.getByRole("status")).toContainText("This link has ended");
  await expect(seat(page, "Spectator")).toHaveCount(0);
});

test("a campaign goes to the server and comes back with all that was played", { tag: "@release" }, async ({
  page,
  server,
  device,
}) => {
  await playExample(page);
  await visit(page, "/log/");
  await writeNote(page, "Write a note", "Before sharing");
  await expect(page.getByRole("main").getByText("Before sharing")).toBeVisible();
  await page.goto(`./#/host/${server.key}`);
  await expect(page).toHaveURL(/#\/host$/);
  await expect(button(page, /^Share /)).toBeVisible();
  await expectAccessible(page);
  await button(page, /^Share /).click();
  await expect(seat(page, "on this device")).toContainText("Connected");

  const tablet = await device(`${server.url}#/host/${server.key}`);
  await button(tablet, /^Open as GM/).click();
  await link(tablet, "Log").click();
  await writeNote(tablet, "Write a note", "While shared");
  await expect(tablet.locator(".link-status")).toContainText("Online");

  // A failure at the last step leaves the campaign shared, and every link working.
  await page.route("**/seats", (route) => route.abort(), { times: 1 });
  await button(page, "Take back").click();
  await button(page, "End the links and take it back").click();
  await expect(dialog(page).getByRole("alert")).toContainText("out of reach");
  await writeNote(tablet, "Write a note", "Still shared");
  await expect(tablet.locator(".log > li").first()).toHaveText(/^[\d:\s]+Still shared/);
  await button(page, "End the links and take it back").click();
  await expect(tablet.getByText("This table has ended").first()).toBeVisible();
  await expect(link(page, "Share")).toBeVisible();
  await visit(page, "/log/");
  await expect(page.locator(".log > li")).toContainText(["Still shared", "While shared", "Before sharing"]);
  await page.goto("./#/host");
  await expect(button(page, /^Share /)).toHaveCount(1);
  await expect(button(page, /^Open as GM/)).toBeHidden();

  await button(page, /^Share /).click();
  await expect(seat(page, "on this device")).toContainText("Connected");
  await page.goto("./#/host");
  await expect(button(page, /^Open as GM/)).toHaveAccessibleName("Open as GM: The Example");
  await page.goto("./#/");
  await expect(page.getByText(/\(2\)/)).toHaveCount(0);
});

test("sharing says what it lacks: the right key, or a server", { tag: "@release" }, async ({ page }) => {
  await playExample(page);
  await visit(page, "/share");
  await page.getByLabel("The server’s key").fill("not-the-key");
  await button(page, "Use this key").click();
  await expect(page.getByRole("alert")).toContainText("not the server's key");
  await expectAccessible(page);
  await page.route("**/api/**", (route) => route.fulfill({ status: 404 }));
  await page.reload();
  await expect(page.getByRole("heading", { name: "No server answers here" })).toBeVisible();
});
