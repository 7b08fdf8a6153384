/** What a browser is sent. The build names each system's file after its id, and the compiler's `system-file`. */
import { readFileSync } from "node:fs";
import { button, expect, link, option, visit } from "./app.js";
import { startCampaign } from "./editors.js";
import { overPlainHttp, PLAIN } from "./plain-http.js";
import { SPELL, test as seated } from "./seated.js";

const test = seated.extend(overPlainHttp);

/** The systems that the page asks for from now on. */
function systemsAskedBy(page) {
  const asked = new Set();
  page.on("request", (request) => {
    const [, id] = /\/(skillset|fitz|balance|zefrs|wwn|system-file)-[^/]+\.js$/.exec(request.url()) ?? [];
    if (id) asked.add(id);
  });
  return () => [...asked].sort();
}

test("the first page comes gzipped and without the engine, and a game is loaded when it is chosen", async ({
  page,
}) => {
  const systems = systemsAskedBy(page);
  const files = [];
  page.on("response", (response) => /\.(js|css)$/.test(response.url()) && files.push(response));
  await page.goto("./");
  await expect(button(page, /Play the example/)).toBeVisible();
  expect(new Set(files.map((file) => file.headers()["content-encoding"]))).toEqual(new Set(["gzip"]));
  expect(files.map((file) => file.url()).join()).not.toContain("/engine-");

  await startCampaign(page);
  await expect(link(page, /^Skillset/)).toContainText("Three skills and no dice");
  await link(page, /^Balance/).click();
  await expect(button(page, "Next")).toBeVisible();
  expect(systems()).toEqual(["balance"]);
  expect(files.map((file) => file.url()).join()).toContain("/engine-");
});

test("house rules, comparing and importing load no other game until one is chosen", { tag: "@release" }, async ({
  page,
  table,
}) => {
  const systems = systemsAskedBy(page);
  await page.goto(`${PLAIN}/${new URL(table.gmLink).hash}`);
  await expect(link(page, "Party")).toBeVisible();
  await visit(page, "/import/");
  await expect(page.getByText("a Hero Designer or Foundry file")).toBeVisible();
  await visit(page, "/compare");
  await button(page, "Compare").click();
  await expect(page.getByRole("region", { name: "Findings" })).toBeVisible({ timeout: 60_000 });
  await visit(page, "/house-rules/");
  await expect(page.getByText("All at the defaults")).toBeVisible();
  expect(systems()).toEqual(["skillset", "wwn"]);

  await link(page, "ZeFRS").click();
  await expect(page.getByRole("heading", { name: "ZeFRS" })).toBeVisible();
  expect(systems()).toEqual(["skillset", "wwn", "zefrs"]);
});

test("a phone loads only its table's systems, and the compiler once there is a system file", {
  tag: "@release",
}, async ({ page, table }) => {
  const systems = systemsAskedBy(page);
  await page.goto(`${PLAIN}/${new URL((await table.seatFor("Sefa")).link).hash}`);
  await expect(option(page, SPELL)).toBeVisible();
  // With no service worker, it now fetches all that it may need offline.
  await page.waitForFunction(() => {
    const last = performance.getEntriesByType("resource").at(-1);
    const names = performance.getEntriesByType("resource").map(({ name }) => name);
    return names.join().includes("/tv-screen-") && performance.now() - last.responseEnd > 1000;
  });

  await page.context().setOffline(true);
  await visit(page, "/spells/wwn");
  await expect(page.getByRole("heading", { name: "Spellbook" })).toBeVisible();
  await visit(page, "/export");
  await expect(button(page, "YAML: Sefa")).toBeVisible();
  await link(page, "Rules").click();
  await page.getByRole("searchbox").fill("coruscating");
  await expect(page.getByRole("main")).toContainText(SPELL);
  expect(systems()).toEqual(["skillset", "wwn"]);

  await page.context().setOffline(false);
  await table.play({ do: "store-system", text: readFileSync("examples/systems/embers.yaml", "utf8") });
  await expect.poll(systems).toEqual(["skillset", "system-file", "wwn"]);

  await page.getByRole("searchbox").fill("obsession");
  await button(page, "Search the other games too").click();
  await expect(page.locator('main [data-system="zefrs"]').first()).toContainText("Obsession");
});
