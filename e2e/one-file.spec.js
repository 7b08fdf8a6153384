import { copyFileSync, mkdirSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "@playwright/test";
import { build } from "vite";
import { startDiscord } from "../test/discord/index.ts";
import { button, visit } from "./app.js";
import { startDevice } from "./webdriver/device.js";

const BURN = 'main [data-meter="burn"] .meter-reading b';

let built;

test.skip(({ isMobile }) => !isMobile, "These browsers take no size from the project.");
test.describe.configure({ mode: "default", timeout: 300_000 });

// biome-ignore lint/correctness/noEmptyPattern: Playwright reads a hook's needs from this pattern.
test.beforeAll(async ({}, { project }) => {
  const outDir = join(project.outputDir, "one-file");
  process.env.NODE_ENV = "production";
  await build({ configFile: "vite.one-file.config.ts", logLevel: "error", build: { outDir } });
  built = join(outDir, "Spellwright.html");
});

/** Saves the file alone in a folder, as a download would be. */
function saveAs(name) {
  const path = test.info().outputPath(name);
  mkdirSync(dirname(path), { recursive: true });
  copyFileSync(built, path);
  return path;
}

/** Starts the browser with this test's profile and no network, opens the file, and ends the browser after `play`. */
async function sitting(browser, file, play) {
  const app = await startDevice(browser, { profile: test.info().outputPath("profile") });
  try {
    await app.open(pathToFileURL(file).href);
    await play(app);
  } finally {
    expect.soft(await app.close()).toEqual([]);
  }
}

async function castCure(app) {
  await app.tap(/Play the example/);
  await app.tap(/^Cure/, ".option");
  await app.tap("Cast");
  await app.sees(BURN, /^1$/);
}

async function expectBurnKept(app) {
  await app.tap("The Example");
  await app.tap("Bertoz");
  await app.sees(BURN, /^1$/);
}

async function fromMore(app, name) {
  await app.tap("More");
  await app.tap(name);
}

for (const browser of ["chromium", "firefox"]) {
  test.describe(`the HTML file in ${browser}`, { tag: "@release" }, () => {
    test("plays the example, and has it after a restart with a new copy saved over it", {
      tag: "@release",
    }, async () => {
      await sitting(browser, saveAs("My games/Spellwright.html"), castCure);
      await sitting(browser, saveAs("My games/Spellwright.html"), expectBurnKept);
    });

    test("exports, imports, prints, compares and writes a system, and says that it cannot share", {
      tag: "@release",
    }, async () => {
      await sitting(browser, saveAs("Spellwright.html"), async (app) => {
        await castCure(app);
        await app.tap("More");
        const exported = test.info().outputPath("campaign.json");
        writeFileSync(exported, (await app.download("Export the campaign")).replace("The Example", "Brought in"));
        await app.tap("All campaigns");
        await app.giveFile(/Import a campaign/, exported);
        await app.tap("Bertoz");
        await app.sees(BURN, /^1$/);

        await app.tap("Sefa");
        await app.tap("Print Sefa");
        await app.tap("Sheet in full");
        await app.sees(".paper", "(400 feet)");
        expect(atob(await app.driver.printPage())).toMatch(/^%PDF/);

        await fromMore(app, /^Compare/);
        await app.tap("The schedule, spells and trials");
        await app.fill("Trials", 20);
        await app.tap("Compare", "button");
        await app.sees(".findings", /Bertoz.*±/);

        await fromMore(app, /^Workshop/);
        await app.tap(/^Spell Points/);
        await app.tap("Preview");
        // The template's sample has level 3 and Will 2.
        await app.sees('main [data-meter="mana"] .meter-reading b', /^11$/);

        await fromMore(app, /^Share the table/);
        await app.sees("main", "plays on this device alone");
      });
    });
  });
}

test("the file asks for nothing else, and runs no script but its own", { tag: "@release" }, async ({ page }) => {
  const address = pathToFileURL(saveAs("Spellwright.html")).href;
  const asked = [];
  page.on("request", (request) => asked.push(request.url()));
  await page.goto(address);
  await page.getByRole("button", { name: /Play the example/ }).click();
  await expect(page.locator(BURN)).toHaveText("0");
  expect(asked.filter((url) => !url.startsWith("data:"))).toEqual([address]);
  await expect(page.addScriptTag({ content: "window.ran = true" })).rejects.toThrow(/Content.Security.Policy/);
});

test("the file posts to a webhook whose address no other file can read", { tag: "@release" }, async ({
  page,
  context,
}) => {
  const discord = await startDiscord();
  await context.route("https://discord.com/**", async (route) =>
    route.fulfill({ response: await route.fetch({ url: discord.local(route.request().url()) }) }),
  );
  const chat = discord.channel("table");
  const hook = chat.webhook();
  await page.goto(pathToFileURL(saveAs("Spellwright.html")).href);
  await button(page, /Play the example/).click();
  await expect(page.locator(BURN)).toHaveText("0");
  await visit(page, "/discord");
  await page.getByLabel("The webhook’s address").fill(hook.url);
  await button(page, "Post results there").click();
  await expect(button(page, "Post a test")).toBeVisible();

  // A second tab lacks the address, and does not stop the first.
  const other = await context.newPage();
  await other.goto(page.url());
  await expect(other.getByText("Paste it again.")).toBeVisible();
  await visit(other, "/dice");
  await other.getByLabel("Dice to roll").fill("2d6");
  await button(other, "Roll").click();
  await expect.poll(() => chat.text).toContain("on 2d6");

  const stranger = test.info().outputPath("stranger.html");
  writeFileSync(stranger, "<!doctype html>");
  await other.goto(pathToFileURL(stranger).href);
  const stored = await other.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const database = await done(indexedDB.open("spellwright"));
    const tables = [...database.objectStoreNames].map((name) => database.transaction(name).objectStore(name).getAll());
    return JSON.stringify([await Promise.all(tables.map(done)), localStorage, sessionStorage]);
  });
  expect(stored).toContain(hook.name);
  expect(stored).not.toContain(hook.token);
  await context.unrouteAll({ behavior: "ignoreErrors" });
  await discord.close();
});

test("Chromium has the campaigns wherever the file is moved", { tag: "@release" }, async () => {
  await sitting("chromium", saveAs("Downloads/Spellwright.html"), castCure);
  await sitting("chromium", saveAs("Desktop/Magic.html"), expectBurnKept);
});

test("Firefox warns against moving the file, and a moved one tells the way back", { tag: "@release" }, async () => {
  const file = saveAs("Spellwright.html");
  const renamed = file.replace(/Spellwright\.html$/, "Magic.html");
  await sitting("firefox", file, async (app) => {
    await castCure(app);
    await app.tap("Party");
    await app.sees(".notice", /A backup is due.*move or rename/);
  });
  renameSync(file, renamed);
  await sitting("firefox", renamed, (app) => app.sees("main", /Are your campaigns missing\? .* old name and folder/));
  renameSync(renamed, file);
  await sitting("firefox", file, expectBurnKept);
});
