import { copyFile, mkdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { build } from "vite";
import { dumpDatabase, loadDatabase } from "../test/fixtures/indexeddb.js";
import { heldBy, sets, wordsOf } from "../test/fixtures/sets.js";
import { button, expect, link, meter, openSheet, result, visit } from "./app.js";
import { expectLink } from "./seated.js";
import { test } from "./server.js";
import { book, downloaded, rollTotal, sheetIn, toShelf } from "./shelf.js";

/** Puts a dump in the browser's storage, from a page that is not the app. */
async function restore(page, dump) {
  await page.goto("icon.svg");
  await page.evaluate(loadDatabase, dump);
}

const rowsOf = (dump, table) => dump.stores.find(({ name }) => name === table).rows;

function idsIn(dump) {
  const rows = rowsOf(dump, "campaigns");
  const [solo, binned, shared] = ["waiting", "binnedAt", "shared"].map((mark) => rows.find((row) => row[mark]).id);
  return { solo, binned, shared };
}

const bookOf = (page, id) => page.locator(".book").filter({ has: page.locator(`a[href$="${id}"]`) });

for (const { name, file, database, dump, expected, has, path } of sets) {
  const withDatabase = test.extend({
    serveFlags: async ({ headless: _ }, use, { outputDir }) => {
      await mkdir(outputDir, { recursive: true });
      await copyFile(database, join(outputDir, "spellwright.db"));
      await use(["--data", outputDir]);
    },
  });

  withDatabase(`what ${name} stored in a browser opens whole, and play goes on`, { tag: "@wide" }, async ({ page }) => {
    const { solo, shared } = idsIn(dump);
    await restore(page, dump);
    await page.goto(`./#/c/${solo}`);
    await rollTotal(page).fill("29");
    await page.keyboard.press("Enter");
    await expect(result(page)).toContainText("Erasure");
    await button(page, "Undo").click();
    await expect(result(page)).toContainText("Undone");
    for (const [caster, { meters, counters = {} }] of Object.entries(expected.casters)) {
      await link(page.getByRole("navigation", { name: "Casters" }), new RegExp(`^${caster}`)).click();
      for (const [id, value] of Object.entries(meters)) {
        // A sheet may leave out a counter that stands at zero.
        if (value === 0) await expect(meter(page, id).filter({ hasNotText: /^0$/ })).toHaveCount(0);
        else await expect(meter(page, id)).toHaveText(String(value));
      }
      for (const [counter, left] of Object.entries(counters)) {
        const line = page.getByRole("list", { name: "Counters" }).getByRole("listitem").filter({ hasText: counter });
        await expect(line).toContainText(`${left} of`);
      }
    }
    await visit(page, "/log/");
    await button(page, /Check/).click();
    await expect(page.getByRole("main")).toContainText(/leads to/);
    if (has("webhooks")) {
      await visit(page, "/discord");
      await expect(page.getByRole("heading", { name: "Browser hook" })).toBeVisible();
      await expect(button(page, "Resume")).toBeVisible();
    }
    if (has("local-storage.json")) {
      const items = JSON.parse(await readFile(path("local-storage.json"), "utf8"));
      await page.evaluate((items) => void Object.assign(localStorage, items), items);
      await visit(page, "/workshop");
      await link(page, /Spell Points Changed/).click();
      await expect(page.getByRole("textbox", { name: "The system’s file" })).toContainText("# A draft");
    }

    await toShelf(page);
    const { state, log } = JSON.parse(await downloaded(button(bookOf(page, solo), "Export")));
    expect(state.table).toMatchObject(expected.table);
    for (const caster of Object.values(state.actors)) {
      expect(heldBy(caster), caster.name).toEqual(expected.actors[caster.name].holds);
    }
    expect(Object.values(state.departed).map(({ name }) => name)).toEqual([expected.removed]);
    expect(log.slice(0, expected.entries).map(wordsOf)).toEqual(JSON.parse(file).log.map(wordsOf));
    await button(page, "Restore").click();
    await expect(page.locator(".book-party")).toHaveCount(3);

    // The pending cast reaches the server of the same version, with the total that was typed.
    await page.goto(`./#/c/${shared}`);
    await expectLink(page, "Online");
    await toShelf(page);
    const sent = JSON.parse(await downloaded(button(bookOf(page, shared), "Export"))).log.at(-1);
    expect(sent).toMatchObject({ sender: "Player", command: { spell: "Erasure" }, rolls: [{ total: 29 }] });
  });
}

/** What a made-up later version adds to these files. Its migration fails on a caster who has no Burn and knows Cure. */
const LATER = {
  "skillset/index.ts": `
    const to = ++skillset.format;
    const sheet = (sheet) => ({ ...sheet, burn: sheet.burn - (sheet.spells.some(({ name }) => name === "Cure") ? 1 : 0) });
    skillset.migrations = [...(skillset.migrations ?? []), { to, sheet }];`,
  "storage/database.ts": `
    const upgrade = (transaction) => transaction.table("campaigns").toCollection().modify((row) => {
      if (globalThis.isJammed) throw new Error("jammed");
      row.name += " II";
    });
    const later = database.version(database.verno + 1).stores({ campaigns: "id, name" });
    later.upgrade((transaction) => upgrade(transaction).catch(notUpgraded));`,
};

async function buildLaterVersion(outDir) {
  const transform = (code, id) => code + (LATER[id.split("/").slice(-2).join("/")] ?? "");
  await build({
    configFile: "vite.config.ts",
    logLevel: "error",
    build: { outDir },
    plugins: [{ name: "later", transform }],
  });
}

test(
  "a later version upgrades each campaign once, and keeps it as it was",
  { tag: ["@wide", "@release"] },
  async ({ page, context, baseURL }, info) => {
    test.slow();
    const [{ dump, file }] = sets;
    const { solo, binned, shared } = idsIn(dump);
    await buildLaterVersion(info.outputPath("later"));
    await restore(page, dump);
    await context.routeWebSocket("**", (socket) => socket.close());
    await context.route(`${baseURL}**`, (route) => {
      const { pathname } = new URL(route.request().url());
      if (pathname.startsWith("/api/")) return route.abort();
      return route.fulfill({ path: join(info.outputPath("later"), pathname === "/" ? "index.html" : pathname) });
    });

    const jammed = await context.newPage();
    await jammed.addInitScript("globalThis.isJammed = true");
    await jammed.goto("./");
    await expect(jammed.getByRole("alert")).toContainText("failed and changed nothing (Error: jammed)");
    await jammed.close();
    expect(await page.evaluate(dumpDatabase)).toEqual(dump);

    const other = await context.newPage();
    await Promise.all([page.goto("./"), other.goto(`./#/c/${shared}`)]);
    await expect(other.getByText("1 pending")).toBeVisible();
    await openSheet(other, "Bertoz");
    await expect(meter(other, "burn")).toHaveText("2");
    await other.close();

    const upgraded = await downloaded(button(book(page, "Greyfen II").and(bookOf(page, solo)), "Export"));
    expect(sheetIn(upgraded, "Bertoz").burn).toBe(2);
    expect(JSON.parse(upgraded).log.slice(0, -1).map(wordsOf)).toEqual(JSON.parse(file).log.map(wordsOf));
    const original = await downloaded(button(bookOf(page, solo), /before upgrade/));
    expect(JSON.parse(original)).toEqual({ ...JSON.parse(file), name: "Greyfen II" });

    await button(page, "Restore").click();
    await expect(bookOf(page, binned)).toContainText(/will not open.*cannot be read once it is upgraded/);
    const after = await page.evaluate(dumpDatabase);
    const binnedIn = (all, table) => rowsOf(all, table).filter(({ campaign }) => campaign === binned);
    expect(binnedIn(after, "entries")).toEqual(binnedIn(dump, "entries"));
    const casters = Object.fromEntries(binnedIn(dump, "casters").map(({ id, state }) => [id, state]));
    expect(binnedIn(after, "parts").map(({ value }) => value.casters)).toEqual([casters]);

    await link(bookOf(page, solo), "Greyfen II").click();
    await expect(rollTotal(page)).toBeVisible();

    await context.unrouteAll();
    await page.goto("./");
    await page.reload();
    await expect(page.getByRole("alert")).toContainText("A newer Spellwright has used this browser’s storage");
    expect(await page.evaluate(dumpDatabase)).toEqual(after);
  },
);
