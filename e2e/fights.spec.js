import { joiningPieces } from "../src/session/pieces.ts";
import { button, dialog, expect, link, openSheet, option, result } from "./app.js";
import { answers, expectLink, test } from "./seated.js";

const HOWL = "The Howl of Light";
const THRUST = "Galvanic Thrust";

/** The hidden mage's name, and the foes' health, which stays in the 900s. No other number at the table does. */
const SECRETS = /Zzyrax|(?<![\w.:-])9\d\d(?![\w-])|":9\d\d\b/;

const turn = (page) => page.getByRole("status", { name: "Whose turn" });
const card = (page, name) => page.getByRole("region", { name, exact: true });
const struck = (scope) => scope.getByRole("list", { name: "Targets" }).getByRole("listitem");

async function castOn(page, spell, target) {
  await option(page, spell).click();
  await dialog(page).getByRole("group", { name: "Target", exact: true }).locator(".chip", { hasText: target }).click();
  await button(dialog(page), "Cast").click();
}

/** Seats a GM and a player for each of two casters, and has the GM add foes. `heard` is all that the players are sent. */
async function gather({ table, device }, casters, mage, foes) {
  for (const caster of ["Bertoz", "Sefa"]) await table.play({ do: "remove", caster });
  await table.play({ do: "add", casters: [...casters, { ...mage, name: "Zzyrax", side: "foes", hidden: true }] });
  const heard = [];
  const players = [];
  for (const { name } of casters) {
    const page = await device("about:blank");
    page.on("websocket", (socket) => {
      const join = joiningPieces();
      socket.on("framereceived", ({ payload }) => heard.push(join(payload)));
    });
    page.on("response", (response) => response.url().includes("/api/") && heard.push(response.text().catch(() => "")));
    await page.goto((await table.seatFor(name)).link);
    players.push(page);
  }
  const gm = await device(table.gmLink);
  await link(gm, "Foes").click();
  await gm.getByLabel("Foes, in one line").fill(foes);
  await button(gm, "Add").click();
  await expect(gm.getByRole("main")).toContainText("990 of 990");
  await button(gm, "Start the fight").click();
  await expect(button(gm, "Arrange")).toBeVisible();
  for (const page of players) await expectLink(page, "Online");
  return { gm, players, heard: async () => (await Promise.all(heard)).join("\n") };
}

test("a GM and two players fight in Worlds Without Number, against a hidden mage", { tag: "@release" }, async ({
  table,
  device,
}) => {
  const mage = { system: "wwn", level: 5, classes: ["high-mage"], hp: 980, spells: [HOWL], prepared: [HOWL] };
  const hale = { ...mage, name: "Hale", hp: 40 };
  const tam = { name: "Tam", system: "wwn", level: 1, classes: ["healer", "warrior"], hp: 50 };
  const { gm, players, heard } = await gather({ table, device }, [hale, tam], mage, "2 ghouls, 2 HD, 990 hp");
  const [halePhone, tamPhone] = players;
  await link(tamPhone, "More").click();
  await tamPhone.getByText("I roll my own").click();
  await expect.poll(table.seats).toContainEqual(expect.objectContaining({ ownDice: true }));
  await table.play({ do: "arrange", order: ["Hale"], turn: "Hale" });

  await expect(turn(halePhone)).toContainText("Your turn");
  await castOn(halePhone, HOWL, "Ghoul 1");
  await expect(struck(result(halePhone))).toHaveText([/^Ghoul 1 .*hurt$/]);
  await expect(card(gm, "Ghoul 1")).toContainText(/9[5-8]\d of 990/);
  await button(halePhone, "Undo").click();
  await expect(card(gm, "Ghoul 1")).toContainText("990 of 990");

  await button(gm, "End turn").click();
  await openSheet(gm, /^Zzyrax/);
  await castOn(gm, HOWL, "Tam");
  await expect(dialog(tamPhone)).toContainText("Tam rolls 1d20");
  await button(dialog(tamPhone), "1").click();
  await button(dialog(tamPhone), "Enter").click();
  await expect(answers(tamPhone)).toHaveText([/out of sight.*Tam .*damage/]);

  expect(await heard()).toContain("Ghoul 2");
  expect(await heard()).not.toMatch(SECRETS);
});

test("a GM and two players fight in HERO's Segments, against a hidden mage", { tag: "@release" }, async ({
  table,
  device,
}) => {
  const wizard = (name, dex, more) => ({
    ...{ name, system: "fitz", magic: 8, spells: [THRUST] },
    stats: { int: 20, ego: 14, dex, con: 20, body: 15, stun: 40, end: 60, rec: 6, spd: 3, ...more },
  });
  const party = [wizard("Ysolde", 20), wizard("Odo", 18)];
  const mage = wizard("", 16, { stun: 980 });
  const { gm, players, heard } = await gather(
    { table, device },
    party,
    mage,
    "ogre, dex 5, spd 2, con 30, stun 990, body 30",
  );
  const [ysolde, odo] = players;

  await expect(turn(ysolde)).toHaveText(/Your turn, Ysolde/);
  await expect(turn(odo)).toHaveText(/Ysolde’s turn/);
  await castOn(ysolde, THRUST, "Ogre");
  await expect.poll(table.casts).toHaveLength(1);
  const [{ outcome, rolls }] = await table.casts();
  // Only an 18 fails the Magic roll.
  if (outcome === "cast") expect(rolls.map(({ role }) => role)).toContain("attack");
  await button(ysolde, "End turn").click();
  await expect(turn(odo)).toHaveText(/Your turn, Odo/);
  await button(odo, "End turn").click();

  await expect(turn(gm)).toHaveText(/Zzyrax’s turn/);
  await table.play({ do: "cast", caster: "Zzyrax", spell: THRUST, target: "Odo", rolls: [5, 3, 14, 4] });
  // 14 STUN, less the ED of 4 that CON 20 gives.
  await expect(answers(odo)).toHaveText([/out of sight.*10 STUN, leaving 30/]);
  await button(gm, "End turn").click();
  await expect(turn(ysolde)).toHaveText(/Ogre’s turn/);

  expect(await heard()).toContain("Ogre");
  expect(await heard()).not.toMatch(SECRETS);
});
