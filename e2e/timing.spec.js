import { button, dialog, expect, expectAccessible, link, meter, openSheet, option, visit } from "./app.js";
import { answers, expectLink, SPELL, test } from "./seated.js";
import { book, cast } from "./shelf.js";

const requests = (page) => page.getByRole("list", { name: "Requests" }).getByRole("listitem");

async function castsOffline(page, times) {
  await expectLink(page, "Online");
  // The form opens only once the app has fetched all that a cast needs.
  await option(page, SPELL).click();
  await button(dialog(page), "Close").click();
  await page.context().setOffline(true);
  for (let count = 1; count <= times; count++) {
    await cast(page, SPELL);
    await expectLink(page, `Offline ${count} pending`);
  }
}

test("casts from before a night that a device missed are applied only if asked, or kept as a line", {
  tag: "@release",
}, async ({ table, device }) => {
  const [gm, sefa] = [await device(table.gmLink), await device((await table.seatFor("Sefa")).link)];
  await castsOffline(sefa, 2);
  await table.play({ do: "sleep" });
  await sefa.context().setOffline(false);
  await expect(answers(sefa)).toHaveText(Array(2).fill(/Not applied.*made on day 1 08:00\. The party has slept/));
  await expect(meter(sefa, "casts")).toHaveText("2");
  await expectAccessible(sefa);

  await button(answers(sefa).first(), "Keep as a line in the log").click();
  await expect(answers(sefa)).toHaveCount(1);
  await button(answers(sefa), "Apply now").click();
  await expect(meter(sefa, "casts")).toHaveText("1");
  await link(gm, "Log").click();
  await expect(gm.locator(".log > li")).toContainText([/Sefa casts/, /Kept from day 1 08:00: .*Sefa casts/, /sleeps/]);
});

test("a late cast that the GM has to overrule is applied once", { tag: "@release" }, async ({ table, device }) => {
  const gm = await device(table.gmLink);
  await openSheet(gm, "Sefa");
  await castsOffline(gm, 1);
  const another = { do: "cast", caster: "Sefa", spell: SPELL };
  for (const command of [{ do: "sleep" }, another, another]) await table.play(command);
  await gm.context().setOffline(false);
  await button(gm, "Apply now").click();
  await gm.getByLabel("The GM’s reason").fill("It was cast the day before");
  await button(gm, "Overrule").click();
  await expect.poll(table.casts).toHaveLength(3);
  await expect(button(gm, "Apply now")).toHaveCount(0);
});

test("a player's open form outlasts a new name for their caster", { tag: "@release" }, async ({ table, device }) => {
  const player = await device((await table.seatFor("Bertoz")).link);
  await option(player, "Cure").click();
  await table.play({ do: "edit", caster: "Bertoz", sheet: { name: "Odo" } });
  const form = player.getByRole("dialog", { name: "Cure" });
  await expect(form).toContainText("Odo");
  await button(form, "Cast").click();
  await expect(meter(player, "burn")).toHaveText("1");
});

test("two players ask for sunset, and the GM's one grant answers both", { tag: "@release" }, async ({
  table,
  device,
}) => {
  const gm = await device(table.gmLink);
  const players = [];
  for (const name of ["Sefa", "Bertoz"]) {
    const page = await device((await table.seatFor(name)).link);
    await button(page, /^Clock/).click();
    await button(dialog(page), /Until sunset/).click();
    players.push(page);
  }
  await expect(requests(gm)).toHaveText([/Sefa asks.*until sunset.*Takes 10 h/, /Bertoz asks/]);
  await button(requests(gm).first(), "Grant").click();
  await expect(requests(gm)).toHaveCount(0);
  await expect(answers(gm)).toHaveText([/The party passes 10 h/]);
  await expect(answers(players[1])).toHaveText([/It has happened meanwhile/]);
  await expect(button(gm, /^Clock/)).toHaveText(/18:00.*Day 1/);
});

const YSOLDE = {
  name: "Ysolde",
  system: "fitz",
  stats: { int: 20, ego: 20, end: 90 },
  magic: 6,
  points: 20,
  spells: [{ name: "Long Road", basePoints: 10, time: "1 hour" }],
};

test("Grant gives a GM with real dice a keypad, and shows both devices the result", { tag: "@release" }, async ({
  table,
  device,
}) => {
  await table.play({ do: "add", casters: [YSOLDE] });
  await table.play({ do: "cast", caster: "Ysolde", spell: "Long Road", wait: false });
  const [gm, ysolde] = [await device(table.gmLink), await device((await table.seatFor("Ysolde")).link)];
  await link(gm, "More").click();
  await gm.getByText("I roll my own").click();
  await button(ysolde, /^Clock/).click();
  await button(dialog(ysolde), /Until sunset/).click();
  await button(requests(gm), "Grant").click();
  await button(dialog(gm), "5").click();
  await button(dialog(gm), "Enter").click();
  for (const page of [gm, ysolde]) await expect(answers(page)).toHaveText([/^Cast.*5 on 3d6.*\(typed\).*Long Road/]);
});

test("a player with real dice is asked when a long casting ends, and sees how it ended", { tag: "@release" }, async ({
  table,
  device,
}) => {
  await table.play({ do: "add", casters: [YSOLDE] });
  await table.play({ do: "cast", caster: "Ysolde", spell: "Long Road", wait: false });
  const [gm, ysolde] = [await device(table.gmLink), await device((await table.seatFor("Ysolde")).link)];
  await link(ysolde, "More").click();
  await ysolde.getByText("I roll my own").click();
  await expect.poll(table.seats).toContainEqual(expect.objectContaining({ name: "Ysolde", ownDice: true }));

  await button(gm, /^Clock/).click();
  await button(dialog(gm), /Until sunset/).click();
  await expect(button(answers(gm), "Roll for them")).toBeVisible();
  await expect(dialog(ysolde)).toContainText("Ysolde rolls 3d6");
  await expectAccessible(ysolde);
  await button(dialog(ysolde), "5").click();
  await button(dialog(ysolde), "Enter").click();
  await expect(answers(ysolde)).toHaveText([/^Cast.*5 on 3d6.*\(typed\).*Long Road/]);
  await expect(button(gm, /^Clock/)).toHaveText(/18:00/);
});

test("a revoked seat says so, and its commands reach the GM by a file or by a new link", { tag: "@release" }, async ({
  table,
  device,
}) => {
  const seat = await table.seatFor("Sefa");
  const [gm, sefa] = [await device(table.gmLink), await device(seat.link)];
  await castsOffline(sefa, 2);
  await table.revoke(seat);
  await sefa.context().setOffline(false);
  await expect(sefa.getByRole("alert")).toContainText("This table has ended");
  const [file] = await Promise.all([sefa.waitForEvent("download"), button(sefa, "Save 2 commands for the GM").click()]);
  await sefa.goto(new URL("#/", seat.link).href);
  await expect(book(sefa, "The Salt Road")).toContainText("This table has ended");

  await visit(gm, "/share");
  await gm.locator("input[type=file]").setInputFiles(await file.path());
  const saved = gm.getByRole("list", { name: "A player’s commands" }).getByRole("listitem");
  await button(saved.first(), "Apply now").click();
  await expect(saved).toHaveCount(1);
  await openSheet(gm, "Sefa");
  await expect(meter(gm, "casts")).toHaveText("1");

  await sefa.goto((await table.seatFor("Sefa")).link);
  await expect(answers(sefa)).toHaveText([/Already in the log.*Coruscating Coffin/, /Not applied.*Its link has ended/]);
  await button(answers(sefa), "Apply now").click();
  await expect(meter(gm, "casts")).toHaveText("0");
  await visit(gm, "/share");
  await gm.locator("input[type=file]").setInputFiles(await file.path());
  await expect(saved).toHaveText(Array(2).fill(/Already in the log/));
  await expect(button(gm, "Apply now")).toHaveCount(0);
});

test("the GM's late command is kept as a line that stays hidden until it is shown", { tag: "@release" }, async ({
  table,
  device,
}) => {
  const [gm, bertoz] = [await device(table.gmLink), await device((await table.seatFor("Bertoz")).link)];
  await openSheet(gm, "Sefa");
  await castsOffline(gm, 1);
  await table.play({ do: "sleep" });
  await gm.context().setOffline(false);
  await button(answers(gm), "Keep as a line in the log").click();
  for (const page of [gm, bertoz]) await link(page, "Log").click();
  await expect(gm.locator(".log > li").first()).toContainText(/Hidden.*Kept from.*Show the players/);
  await expect(bertoz.locator(".log > li").first()).toContainText("sleeps");
});

test("Take back ends well though the server's answer is lost", { tag: "@release" }, async ({ table, device }) => {
  const gm = await device(table.gmLink);
  await expectLink(gm, "Online");
  await visit(gm, "/share");
  await gm.route("**/seats", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await button(gm, "Take back").click();
  await button(gm, "End the links and take it back").click();
  await expect(link(gm, "Share")).toBeVisible();
});
