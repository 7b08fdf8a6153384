import {
  button,
  dialog,
  expect,
  expectAccessible,
  keptOffline,
  link,
  meter,
  openSheet,
  option,
  result,
  visit,
} from "./app.js";
import { overPlainHttp, PLAIN } from "./plain-http.js";
import { answers, dismiss, expectLink, linkStatus, SPELL, test } from "./seated.js";
import { book, cast, downloaded, toShelf } from "./shelf.js";

const plainTest = test.extend(overPlainHttp);

const logOf = (page) => page.locator(".log > li");

test("a player plays on offline, through a reload, and the table agrees when they return", async ({
  table,
  device,
}) => {
  const gm = await device(table.gmLink);
  const bertoz = await device((await table.seatFor("Bertoz")).link, { serviceWorkers: "allow" });
  const sefa = await device((await table.seatFor("Sefa")).link);
  await expect(bertoz).toHaveURL(/#\/c\/\w+\/caster\/[^/]+$/);
  await expectLink(bertoz, "Online");
  await keptOffline(bertoz);
  const [health] = await Promise.all([
    bertoz.waitForResponse("**/api/health"),
    bertoz.evaluate(() => fetch("/api/health")),
  ]);
  expect(health.fromServiceWorker()).toBe(false);

  await bertoz.context().setOffline(true);
  await expectLink(bertoz, "Offline");
  await cast(bertoz, "Cure");
  await expect(result(bertoz)).toContainText(/Bertoz casts Cure.*Pending/);
  await cast(sefa, SPELL);
  await expectLink(sefa, "Online");
  await bertoz.reload();
  await expect(meter(bertoz, "burn")).toHaveText("1");
  await expectLink(bertoz, "Offline 1 pending");
  await linkStatus(bertoz).click();
  await expect(dialog(bertoz).getByRole("listitem")).toHaveText(["Pending · Bertoz: cast Cure"]);
  await expectAccessible(bertoz);
  await button(dialog(bertoz), "Close").click();

  // The player really is cut off: neither cast has crossed.
  await link(bertoz, "Log").click();
  await expect(logOf(bertoz).first()).toHaveText(/Pending.*Bertoz casts Cure/);
  await expect(logOf(bertoz).filter({ hasText: "Sefa casts" })).toHaveCount(0);
  expect((await table.casts()).map(({ sender }) => sender)).toEqual(["Sefa"]);

  await bertoz.context().setOffline(false);
  await expectLink(bertoz, "Online");
  for (const page of [gm, bertoz, sefa]) {
    await link(page, "Log").click();
    await expect(logOf(page).filter({ hasText: /(Bertoz|Sefa) casts/ })).toHaveText([
      /^[\d:\s]+(Cast\s*)?Bertoz/,
      /Sefa/,
    ]);
    await openSheet(page, "Bertoz");
    await expect(meter(page, "burn")).toHaveText("1");
  }

  // The latest command is Bertoz's, and Sefa undoes her own.
  await button(sefa, "Undo").click();
  await openSheet(gm, "Sefa");
  await expect(meter(gm, "casts")).toHaveText("2");
  await expect(meter(bertoz, "burn")).toHaveText("1");
});

test("two devices spend the last cast, and the loser is told why and asks the GM", { tag: "@release" }, async ({
  table,
  device,
}) => {
  await table.play({ do: "cast", caster: "Sefa", spell: SPELL });
  const seat = await table.seatFor("Sefa");
  const [gm, phone, tablet] = [await device(table.gmLink), await device(seat.link), await device(seat.link)];
  await expectLink(tablet, "Online");
  await option(tablet, SPELL).click();
  await expect(button(dialog(tablet), "Cast")).toBeVisible();
  await tablet.context().setOffline(true);
  await button(dialog(tablet), "Cast").click();
  await expectLink(tablet, "Offline 1 pending");
  await cast(phone, SPELL);
  await expect.poll(table.casts).toHaveLength(2);
  await expectLink(phone, "Online");

  await tablet.context().setOffline(false);
  await expect(answers(tablet)).toHaveText([/Came back.*Coruscating Coffin.*Sefa has 0 of 2 left/]);
  await expect(result(tablet)).toBeEmpty();
  await tablet.reload();
  await expect(answers(tablet)).toHaveCount(1);
  await expectAccessible(tablet);

  await button(answers(tablet), "Try again").click();
  await tablet.getByLabel("Why it should be allowed").fill("She drank the elixir");
  await button(tablet, "Ask the GM to overrule").click();
  await expect(answers(tablet)).toHaveText([/Asked/]);
  await button(gm, "Grant").click();
  await expect(answers(tablet)).toHaveText([/Sefa casts The Coruscating Coffin/]);
  expect((await table.casts()).map(({ forced }) => forced?.reason)).toEqual([
    undefined,
    undefined,
    "She drank the elixir",
  ]);
  await dismiss(tablet);

  await tablet.keyboard.press("s");
  await button(dialog(tablet), "Ask the GM").click();
  await expect(button(gm, "Grant")).toBeVisible();
  await button(answers(tablet), "Withdraw").click();
  await expect(answers(tablet)).toHaveCount(0);
  await expect(button(gm, "Grant")).toBeHidden();
});

test("a secret roll is marked in the GM's log, and is missing from the others'", { tag: "@release" }, async ({
  table,
  device,
}) => {
  const gm = await device(table.gmLink);
  const bertoz = await device((await table.seatFor("Bertoz")).link);
  await openSheet(gm, "Sefa");
  await option(gm, SPELL).click();
  await dialog(gm)
    .getByLabel(/secret/)
    .check();
  await expectAccessible(gm);
  await button(dialog(gm), "Cast").click();
  await expectLink(gm, "Online");
  await cast(bertoz, "Cure");

  // A result outlasts its confirmation, and what others do.
  await expect.poll(table.casts).toHaveLength(2);
  await table.play({ do: "pass", time: "1 hour" });
  await expect(button(bertoz, /^Clock/)).toContainText("09:00");
  await link(gm, "Log").click();
  await expect(logOf(gm).filter({ hasText: "Hidden" })).toHaveText([/Sefa casts/]);
  await expect(result(bertoz)).toContainText("Bertoz casts Cure");
  await link(bertoz, "Log").click();
  await expect(logOf(bertoz).first()).toContainText(/pass/i);
  await expect(logOf(bertoz).filter({ hasText: SPELL })).toHaveCount(0);

  const tv = await device((await table.spectator()).link);
  await expect(tv).toHaveURL(/\/tv$/);
  await expect(tv.getByRole("main")).toContainText("Bertoz casts Cure");
  await expect(tv.getByRole("main")).not.toContainText(SPELL);
  await expect(button(tv, "Undo")).toHaveCount(0);
});

plainTest(
  "over plain HTTP, pending commands outlast the network and a replaced link",
  { tag: "@release" },
  async ({ table, page }) => {
    const plain = ({ link }) => `${PLAIN}/${new URL(link).hash}`;
    const seat = await table.seatFor("Bertoz");
    await page.goto(plain({ link: `${seat.link}x` }));
    await expect(page.getByRole("alert")).toContainText(/link/);
    await expect(page).toHaveURL(/#\/join\/$/);
    await expectAccessible(page);

    const fetchedAhead = page.waitForResponse("**/more-screen-*.js");
    await page.goto(plain(seat));
    expect(await page.evaluate(() => isSecureContext)).toBe(false);
    await fetchedAhead;
    await linkStatus(page).click();
    await expect(dialog(page)).toContainText("reloading it needs the server in reach");
    await button(dialog(page), "Close").click();
    await link(page, "More").click();
    await page.getByText("I roll my own").click();
    const { log } = JSON.parse(await downloaded(button(page, "Export the campaign")));
    expect(log.map(({ command }) => command.do)).toEqual(["baseline", "add"]);

    await page.context().setOffline(true);
    await openSheet(page, "Bertoz");
    await cast(page, "Cure");
    await link(page, "Log").click();
    await expect(logOf(page).first()).toContainText("Pending");
    await toShelf(page);
    await expect(book(page, "The Salt Road")).toContainText(
      "You are Bertoz, a player. Open it to send 1 pending command",
    );
    await downloaded(button(page, "Export"));
    await expect(dialog(page)).toContainText(/Exported without its log.*out of reach/);
    await button(dialog(page), "Close").click();
    await expectAccessible(page);

    const replacement = await table.relink(seat);
    await page.context().setOffline(false);
    await link(page, "The Salt Road").click();
    await expectLink(page, "Table ended 1 pending");
    await expect(page.getByRole("alert")).toContainText("A new link takes over whatever is pending");
    await page.goto(plain(replacement));
    await expectLink(page, "Online");
    expect(await table.casts()).toHaveLength(1);
    await toShelf(page);
    await button(page, "Leave the table").click();
    await expect(page.locator(".book")).toHaveCount(0);
  },
);

test("a command outlasts being too fast and a connection that dies in silence, and counts once", {
  tag: "@release",
}, async ({ table, page }) => {
  const lines = [];
  await page.routeWebSocket("**/api/socket", (socket) => {
    const line = { socket, isDeaf: false, isMute: false };
    const server = socket.connectToServer();
    lines.push(line);
    server.onMessage((message) => line.isDeaf || socket.send(message));
    socket.onMessage((message) => {
      if (line.isMute) return;
      server.send(message);
      line.isDeaf ||= JSON.parse(message).type === "command";
    });
  });
  await page.clock.install();
  await page.goto((await table.seatFor("Sefa")).link);
  await link(page, "More").click();
  await page.getByText("I roll my own").click();
  await expect.poll(table.seats).toContainEqual(expect.objectContaining({ ownDice: true }));
  await expectLink(page, "Online");

  const line = Object.assign(lines.at(-1), { isMute: true });
  await openSheet(page, "Sefa");
  await cast(page, SPELL);
  await page.getByRole("textbox", { name: /Sefa rolls/ }).fill("18");
  await button(page, "Enter").click();
  await expectLink(page, "Online 1 pending");
  line.socket.send(JSON.stringify({ type: "trouble", code: "too-fast", message: "Slow down." }));
  await expect(page.getByRole("alert")).toHaveText("Slow down.");

  // The next heartbeat sends it again, and from then on the connection hears nothing.
  Object.assign(line, { isMute: false });
  await page.clock.fastForward("00:10");
  await expect.poll(table.casts).toHaveLength(1);
  await expectLink(page, "Online 1 pending");
  await page.clock.fastForward("00:10");
  await expectLink(page, "Online");
  await expect(result(page)).toContainText("18");
  expect((await table.casts()).map(({ rolls }) => rolls[0].total)).toEqual([18]);
});

test("a player's new caster stays a draft until the GM grants it", { tag: "@release" }, async ({ table, device }) => {
  const gm = await device(table.gmLink);
  const player = await device((await table.seatFor("Bertoz")).link);
  await expectLink(player, "Online");
  await visit(player, "/new/skillset/sheet");
  const name = player.getByLabel("Name", { exact: true });
  await name.fill("Odo");
  await button(player, "Ask: Join the party").click();
  await button(gm, "Decline").click();
  await expect(answers(player)).toContainText("Declined");
  await expect(name).toHaveValue("Odo");
  await button(player, "Ask: Join the party").click();
  await button(gm, "Grant").click();
  await expect(name).toHaveValue("");
});

test("a device fetches a system only when the table gains its first caster, and then plays on", {
  tag: "@release",
}, async ({ table, device }) => {
  const gm = await device(table.gmLink, { serviceWorkers: "allow" });
  await gm.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  const fetched = () =>
    gm.evaluate(() =>
      performance
        .getEntriesByType("resource")
        .map(({ name }) => name)
        .join(),
    );
  await gm.reload();
  await expectLink(gm, "Online");
  expect(await fetched()).not.toContain("/zefrs-");

  const spells = [{ name: "Erasure", talent: "mind-control" }];
  await table.play({
    do: "add",
    casters: [{ name: "Tolgan", system: "zefrs", talents: { "mind-control": 5 }, spells }],
  });
  await openSheet(gm, "Tolgan");
  await expect(option(gm, "Erasure")).toBeVisible();
  expect(await fetched()).toContain("/zefrs-");
});

test("a device tries no socket while the server is away, for which Firefox would make it wait", {
  tag: "@release",
}, async ({ table, page, server }) => {
  await page.goto((await table.seatFor("Sefa")).link);
  await expectLink(page, "Online");
  const sockets = [];
  page.on("websocket", (socket) => sockets.push(socket));
  await server.whileAway(async () => {
    for (let tries = 0; tries < 2; tries++) await page.waitForRequest("**/api/health");
    expect(sockets).toHaveLength(0);
  });
  await expectLink(page, "Online");
  expect(sockets).toHaveLength(1);
});

test("a player casts while a long list of spells is still on its way, and then has the list", {
  tag: "@release",
}, async ({ table, page }) => {
  const spells = Array.from({ length: 500 }, (_, index) => ({ name: `Tincture ${index}`, skill: "alchemy", level: 1 }));
  await table.play({ do: "add-spells", system: "skillset", spells });
  let letThrough;
  const isLetThrough = new Promise((resolve) => (letThrough = resolve));
  await page.routeWebSocket("**/api/socket", (socket) => {
    socket.connectToServer().onMessage(async (message) => {
      // Only the list is long enough to come in pieces.
      if (typeof message !== "string") await isLetThrough;
      socket.send(message);
    });
  });
  await page.goto((await table.seatFor("Bertoz")).link);
  await expectLink(page, "Online spells to come");
  await cast(page, "Cure");
  await expect.poll(table.casts).toHaveLength(1);
  await expectLink(page, "Online spells to come");
  await visit(page, "/spells/skillset");
  await expect(page.getByRole("main")).toContainText("Spells can be saved once");
  await visit(page, "/import/skillset");
  const list = Buffer.from("name,skill,level\nTincture 0,alchemy,2\n");
  await page.locator("main input[type=file]").setInputFiles({ name: "list.csv", mimeType: "text/csv", buffer: list });
  const waiting = page.getByText("This file can be imported once");
  await expect(waiting).toBeVisible();

  letThrough();
  await expectLink(page, "Online");
  await expect(waiting).toBeHidden();
  await visit(page, "/log");
  await expect(logOf(page).first()).toContainText("Cure");
  await visit(page, "/spells/skillset");
  await expect(page.getByRole("main")).toContainText("Tincture 0");
});

test("a device writes its catalogue only when that changes, and keeps it through a pending change and a reload", {
  tag: "@release",
}, async ({ table, page }) => {
  const spells = ["Tincture", "Tonic"].map((name) => ({ name, skill: "alchemy", level: 1 }));
  await table.play({ do: "add-spells", system: "skillset", spells });
  let isHeld = false;
  await page.routeWebSocket("**/api/socket", (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((message) => (isHeld && JSON.parse(message).type === "command") || server.send(message));
  });
  await page.goto(table.gmLink);
  await expectLink(page, "Online");
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    globalThis.written = [];
    IDBObjectStore.prototype.put = function (...given) {
      globalThis.written.push(JSON.stringify(given));
      return put.apply(this, given);
    };
  });
  await openSheet(page, "Bertoz");
  await cast(page, "Cure");
  await expect.poll(table.casts).toHaveLength(1);
  await expectLink(page, "Online");
  const written = await page.evaluate(() => globalThis.written.join());
  expect(written).toContain("Cure");
  expect(written).not.toContain("Tincture");

  isHeld = true;
  await visit(page, "/spells/skillset");
  await button(page, "Edit Tincture").click();
  await button(dialog(page), "Delete").click();
  await expect(button(page, "Edit Tincture")).toBeHidden();
  await page.reload();
  // The pending command is decided again on the confirmed catalogue, which must still have the spell.
  await table.play({ do: "note", text: "Rain sets in." });
  await visit(page, "/log");
  await expect(logOf(page).nth(1)).toContainText("Rain sets in.");
  await expect(logOf(page).first()).toContainText("no longer has Tincture");
  await visit(page, "/spells/skillset");
  await expect(button(page, "Edit Tonic")).toBeVisible();
  await expect(button(page, "Edit Tincture")).toBeHidden();
});
