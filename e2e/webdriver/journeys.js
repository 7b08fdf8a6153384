// The main journeys, in the browsers that Playwright cannot drive. Their screenshots are left under reports/.
import { readFileSync, writeFileSync } from "node:fs";
import { Key } from "selenium-webdriver";
import { expect } from "../app.js";
import { test as base } from "../server.js";
import { startDevice } from "./device.js";

/** A browser trusts `localhost` as it does HTTPS, so plain HTTP needs another name for the test's server. */
const PLAIN = "http://table.test";

/** Firefox logs a socket that fails as an error. */
const SERVER_AWAY = /^(Firefox can’t establish a connection|The connection) to .*\/api\/socket/;

const RESULT = "[aria-label=Result]";
const ANSWERS = "[aria-label=Answers]";
const LINK = ".link-status button";
const meter = (id) => `main .meters:not(.compact) [data-meter=${id}] .meter-reading b`;

const test = base.extend({
  /** Opens an address in a browser of its own. The test fails if that has an error on its console. */
  device: async ({ server }, use, info) => {
    const devices = [];
    await use(async (address) => {
      const ports = { [new URL(PLAIN).host]: new URL(server.url).port };
      const device = await startDevice(info.project.name, { ports });
      devices.push(device);
      await device.open(address);
      return device;
    });
    await Promise.allSettled(devices.map((device, index) => photograph(device, `end-${index}`)));
    const faults = (await Promise.all(devices.map((device) => device.close()))).flat();
    expect(faults.filter((fault) => !SERVER_AWAY.test(fault))).toEqual([]);
  },
  /** A GM's browser, with the example open at Bertoz's sheet. */
  gm: async ({ device, server }, use) => {
    const gm = await device(server.url);
    await gm.tap(/Play the example/);
    await gm.sees("h1", /^Bertoz$/);
    await use(gm);
  },
});

async function photograph({ driver }, name) {
  await driver.executeAsyncScript((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  writeFileSync(test.info().outputPath(`${name}.png`), await driver.takeScreenshot(), "base64");
}

/** Keeps a screenshot, and fails if the page or a dialog can be scrolled sideways. */
async function expectFits(device, name) {
  await photograph(device, name);
  const overflows = await device.driver.executeScript(() =>
    [...document.querySelectorAll("html, dialog[open]")].map((box) => box.scrollWidth - box.clientWidth),
  );
  expect(Math.max(...overflows), name).toBe(0);
}

/** Goes to an address inside the open campaign, such as "/fight". */
const visit = async (device, path) =>
  device.open((await device.driver.getCurrentUrl()).replace(/(#\/c\/[^/]+).*/, `$1${path}`));

const pick = (device, spell) => device.tap(new RegExp(`^${spell}`), ".option");

async function cast(device, spell) {
  await pick(device, spell);
  await device.tap("Cast");
}

test("the example is played, overruled, undone and moved on, and is there after a reload", async ({ gm }) => {
  await expectFits(gm, "sheet");
  for (const burn of [/^1$/, /^2$/]) {
    await cast(gm, "Cure");
    await gm.sees(meter("burn"), burn);
  }
  await pick(gm, "Cure");
  await gm.sees("[aria-label='Why not']", "Level 3 + Burn 2 is over Alchemy 4");
  await expectFits(gm, "refusal");
  await gm.fill(/^The GM’s reason/, "The shrine lends its strength");
  await gm.tap("Overrule");
  await gm.sees(RESULT, "The shrine lends its strength");
  await gm.sees(meter("burn"), /^3$/);
  await expectFits(gm, "result");
  await gm.tap("Undo");
  await gm.sees(meter("burn"), /^2$/);
  await gm.tap(/^Clock/);
  await gm.sees("dialog", "1 hour");
  await expectFits(gm, "clock");
  await gm.tap("1 hour");
  await gm.sees(RESULT, "The party passes 1 h.");

  await gm.reload();
  await gm.sees(meter("burn"), /^2$/);
  await gm.tap("Party");
  await gm.sees(".sky-time", "Day 1 09:00");
  await expectFits(gm, "party");
  await gm.tap("Log");
  await gm.tap("Check the log");
  await gm.sees("main", "leads to the saved sheets");
  await expectFits(gm, "log");
});

test("a fight is started, and a spell and a blow land on their targets", async ({ gm }) => {
  await visit(gm, "/fight");
  await gm.choose("Their game", "Worlds Without Number");
  await gm.fill("Foes, in one line", "2 wights, 2 HD, 90 hp");
  await gm.tap("Add");
  await gm.tap("Start the fight");
  // Bertoz's game has no initiative, so the order is that of joining.
  for (const caster of ["Bertoz", "Ysolde", "Mira", "Tolgan"]) {
    await gm.sees("[aria-label='Whose turn']", `${caster}’s turn`);
    await gm.tap("End turn");
  }
  await expectFits(gm, "fight");
  await gm.tap("Hit or heal", "[aria-label='Wight 1'] button");
  for (const digit of "12") await gm.tap(digit);
  await expectFits(gm, "keypad");
  await gm.tap("Hit");
  await gm.sees("[aria-label='Wight 1']", "78 of 90");

  await gm.tap(/^Sefa/, "a");
  await pick(gm, "The Coruscating Coffin");
  await gm.tap(/^Wight 2/, ".chip");
  await expectFits(gm, "targets");
  await gm.tap("Cast");
  await gm.sees(`${RESULT} [aria-label=Targets]`, /^Wight 2 .*damage/);
  await expectFits(gm, "struck");
});

test("a caster is made in a new campaign, and casts", async ({ device, server }) => {
  const gm = await device(server.url);
  await gm.sees("h1", "Spellwright");
  await expectFits(gm, "welcome");
  await gm.tap(/Start a campaign/);
  await gm.tap("Begin");
  await gm.tap(/^Skillset/);
  await gm.fill("Name", "Odo");
  await gm.tap("Alchemy 2", "input");
  await expectFits(gm, "skills");
  await gm.tap("Next");
  for (const spell of [/^Mend/, /^Animal Form/]) await gm.tap(spell, "label");
  await gm.sees("main", "2 of 2 picked");
  await expectFits(gm, "spells");
  await gm.tap("Next");
  await gm.tap("Join the party");
  await cast(gm, "Animal Form");
  await gm.sees(RESULT, "Odo casts Animal Form");
});

test("a spell list is imported, and the campaign goes out to a file and comes back", async ({ gm }, info) => {
  const [list, campaign] = [info.outputPath("ours.csv"), info.outputPath("campaign.json")];
  writeFileSync(list, "Spell,Skill,Level\nFlèche,alchemy,1\n");
  await cast(gm, "Cure");
  await gm.sees(meter("burn"), /^1$/);
  await gm.tap("More");
  await gm.tap(/^Import/);
  await gm.giveFile(/file/, list);
  await gm.choose("Spells for", "Skillset");
  await gm.sees("main", "Flèche");
  await expectFits(gm, "import");
  await gm.tap("Import");
  await gm.sees(RESULT, "takes in 1 spell");

  await gm.tap("More");
  await expectFits(gm, "more");
  const exported = await gm.download(/Export the campaign/);
  expect(exported).toContain("Flèche");
  writeFileSync(campaign, exported);
  await gm.tap("All campaigns");
  await gm.giveFile(/Import a campaign/, campaign);
  await gm.sees("header", "The Example (2)");
  await gm.tap(/^Bertoz/, "a");
  await gm.sees(meter("burn"), /^1$/);
});

test("a worker compares the party, and its findings are plotted", async ({ gm }) => {
  await visit(gm, "/compare");
  await gm.tap("The schedule, spells and trials");
  await gm.fill("Trials", 20);
  await expectFits(gm, "form");
  await gm.tap("Compare", "button");
  await gm.sees("[aria-label=Findings] tr", /^Ysolde.*±/m);
  await gm.sees("[aria-label=Findings] svg", "Time (days)");
  await expectFits(gm, "findings");
  expect(await gm.download("Save the report")).toContain("<h2>Long Term END</h2>");
});

test("a system is changed in the workshop, tried and used", async ({ gm }) => {
  const max = "max: level * 3 + will";
  await gm.tap("More");
  await gm.tap(/^Workshop/);
  await gm.tap(/^Spell Points/);
  await gm.tap("File", "label");
  await gm.tap(max, ".cm-line");
  await gm.driver.actions().sendKeys(Key.END, " + wlil").perform();
  await gm.sees("[aria-label=Mistakes]", /wlil.*will/);
  await expectFits(gm, "editor");
  await gm.driver.actions().sendKeys(Key.BACK_SPACE.repeat(3), "ill").perform();
  await gm.tap("Preview", "label");
  // Level 3 and Will 2, and Mist Cloak costs 4.
  await gm.sees(meter("mana"), /^13$/);
  await cast(gm, "Mist Cloak");
  await gm.sees(meter("mana"), /^9$/);
  await expectFits(gm, "preview");
  const template = readFileSync("examples/systems/points.yaml", "utf8");
  expect(await gm.download("Download")).toBe(template.replace(max, `${max} + will`));
  await gm.tap("Use in this campaign");
  await gm.sees(RESULT, "Spell Points");
});

test("the other screens open, and fit a phone", async ({ gm }) => {
  await gm.tap(/^Print/);
  await gm.sees("h1", "Print Bertoz");
  await expectFits(gm, "print");
  for (const [path, title] of Object.entries({
    "/house-rules/zefrs": "House rules",
    "/spells/wwn": "Spellbook",
    "/new/fitz": "A new caster",
    "/rules/": "The rules",
    "/dice": "Dice",
    "/export": "Export",
  })) {
    await visit(gm, path);
    await gm.sees("h1", title);
    await expectFits(gm, path.split("/")[1]);
  }
  for (const caster of ["Ysolde", "Mira", "Tolgan", "Sefa"]) {
    await gm.tap(caster, "[aria-label=Casters] a");
    await gm.sees("h1", caster);
    await expectFits(gm, caster);
    await gm.tap(`Edit ${caster}`);
    await gm.sees("h1", `Edit ${caster}`);
    await expectFits(gm, `${caster}-edit`);
  }
});

for (const [where, serveFlags, isSecure] of [
  ["on localhost", [], true],
  ["at an origin that is not a secure context", ["--url", PLAIN], false],
]) {
  test.describe(where, () => {
    test.use({ serveFlags: [serveFlags, { scope: "test" }] });

    test("a player joins, casts, plays on while the server is away, and asks the GM", async ({
      gm,
      device,
      server,
    }) => {
      await visit(gm, "/share");
      await gm.fill("The server’s key", server.key);
      await gm.tap("Use this key");
      await gm.tap("Share this campaign");
      // This switch comes a moment after the seats, and moves them from under a driver's tap.
      if (isSecure) await gm.sees("main", /Let phones in/);
      await gm.tap("Invite a player for Bertoz");

      const link = await gm.read("Link");
      await expectFits(gm, "invitation");
      await gm.tap("Done");

      const player = await device(link);
      await player.sees(LINK, /^Online$/);
      expect(await player.driver.executeScript("return isSecureContext")).toBe(isSecure);
      await cast(player, "Cure");
      await player.sees(meter("burn"), /^1$/);
      await gm.tap("Log");
      await gm.sees(".log", "Bertoz casts Cure");
      if (isSecure) await player.driver.wait(() => player.driver.executeScript(isKeptOffline));

      await server.whileAway(async () => {
        await player.sees(LINK, /^Offline$/);
        await cast(player, "Cure");
        await player.sees(LINK, "1 pending");
        if (isSecure) await player.reload();
        await player.sees(meter("burn"), /^2$/);
        await expectFits(player, "offline");
      });
      await player.sees(LINK, /^Online$/);

      await pick(player, "Cure");
      await player.fill("Why it should be allowed", "He drank the elixir");
      await player.tap("Ask the GM to overrule");
      await player.sees(ANSWERS, "Asked");
      await gm.sees("body", "He drank the elixir");
      await expectFits(gm, "request");
      await gm.tap("Grant");
      await player.sees(meter("burn"), /^3$/);
      await player.reload();
      await player.sees(meter("burn"), /^3$/);
      await gm.tap(/^Bertoz/, "[aria-label=Casters] a");
      await gm.sees(meter("burn"), /^3$/);
    });
  });
}

const isKeptOffline = () => navigator.serviceWorker.controller?.state === "activated";
