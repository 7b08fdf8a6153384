import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { runnerImport } from "vite";
import { systems } from "../dist/lib/systems.js";
import { playExample, visit } from "../e2e/app.js";
import { longCampaign } from "./support/app-campaign.js";
import { inTemporaryFolder } from "./support/folder.js";
import { onPhone } from "./support/phone.js";
import { listOf } from "./support/spell-list.js";
import { atMost } from "./support/table.js";

const { hdc, power, ritual } = (await runnerImport(join(import.meta.dirname, "../test/hero-designer.ts"))).module;

/** What is typed into a calculator, by its fields' labels. The others cost the same whatever they are asked. */
const HEAVIEST = {
  "skillset/census": { Population: "50000000" },
  "fitz/builds": { Effect: "Energy Blast 6d6" },
  "fitz/push": { Over: "1000" },
  "fitz/points": { Points: "30" },
  "balance/chances": { Discipline: "60", "Class level": "20" },
};

const DICE = ["d%", "20d20kh10", "300d6", "d300 * d300"];

const SPELLS = 5000;

const POWERS = 100;

// Only selectors of CSS are used here, since a search by role is itself a long task in the page.
const shown = (page, selector, text) => page.locator(`${selector}:visible`, { hasText: text }).first().waitFor();
const press = (page, text) => page.locator("main button", { hasText: new RegExp(`^\\s*${text}$`) }).tap();

async function answered(page) {
  await shown(page, '[aria-busy="false"] .panel');
  assert.deepEqual(await page.locator("[role=alert]").allTextContents(), []);
}

async function calculate(page, path, label) {
  await visit(page, `/tools/${path}`);
  await shown(page, "h1", label);
  await answered(page);
  for (const [name, text] of Object.entries(HEAVIEST[path] ?? {})) {
    const id = await page.locator(`main label:text-is("${name}")`).getAttribute("for");
    await page.locator(`[id="${id}"]`).fill(text);
    await answered(page);
  }
}

async function countOdds(page, dice) {
  await visit(page, "/dice");
  await page.locator('[aria-label="Dice to roll"]').fill(dice);
  await answered(page);
}

async function compareParty(page) {
  await visit(page, "/compare");
  await press(page, "Compare");
  await shown(page, ".findings .plot");
}

async function preview(page, path, file, verdict) {
  await visit(page, path);
  await shown(page, ".drop-zone");
  await page.locator("input[type=file]").setInputFiles(file);
  await shown(page, "[aria-label=Preview]", verdict);
}

async function bringIn(page, text) {
  await press(page, "Import");
  await shown(page, ".result", text);
}

async function importCampaign(page, file) {
  await page.locator("input[type=file]").first().setInputFiles(file);
  await shown(page, ".roster a", "Sefa");
  await shown(page, "main h1");
}

/** In milliseconds, from the browser's trace, until a moment after the work's answer is on the screen. */
async function longestTask(page, work) {
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline"] });
  await work();
  await page.waitForTimeout(250);
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const mains = traceEvents.filter(({ name, args }) => name === "thread_name" && args.name === "CrRendererMain");
  const isMain = ({ pid, tid }) => mains.some((main) => main.pid === pid && main.tid === tid);
  const tasks = traceEvents.filter((event) => event.name === "RunTask" && isMain(event));
  assert.ok(tasks.length > 0);
  return tasks.reduce((most, { dur = 0 }) => Math.max(most, dur), 0) / 1000;
}

/** By kind, and then by name. Each goes on from where the one before it ends. */
function worksOn(page, folder) {
  function saved(name, content) {
    writeFileSync(join(folder, name), content);
    return join(folder, name);
  }
  const bolts = Array.from({ length: POWERS }, (_, at) => power("ENERGYBLAST", 3, { NAME: `Bolt ${at}` }, ritual));
  const character = saved("maren.hdc", Buffer.from(`\uFEFF${hdc({ POWERS: bolts })}`, "utf16le"));
  const [campaign, list] = [saved("campaign.json", longCampaign(10_000).file), saved("spells.csv", listOf(SPELLS))];
  const calculators = systems.flatMap(({ id, calculators = {} }) =>
    Object.entries(calculators).map(([name, { label }]) => [label, () => calculate(page, `${id}/${name}`, label)]),
  );
  const [spells, powers] = [`${SPELLS.toLocaleString("en")} spells`, `a Hero Designer file of ${POWERS} powers`];
  return [
    ["importing a campaign", [["10,000 entries", () => importCampaign(page, campaign)]]],
    ["a calculator", [...calculators, ...DICE.map((dice) => [`the odds of ${dice}`, () => countOdds(page, dice)])]],
    ["a comparison", [["five systems", () => compareParty(page)]]],
    [
      "importing into a campaign",
      [
        [`previewing ${powers}`, () => preview(page, "/import/", character, /\d+ new/)],
        [`saving ${powers}`, () => bringIn(page, "Maren")],
        [`previewing ${spells}`, () => preview(page, "/import/skillset", list, `${SPELLS} new`)],
        [`saving ${spells}`, () => bringIn(page, "spells")],
      ],
    ],
  ];
}

async function rowsOn(page, folder) {
  // The app's own start is no part of an import.
  await playExample(page);
  await page.goto("./#/");
  await shown(page, ".book");
  const rows = [];
  for (const [kind, works] of worksOn(page, folder)) {
    let worst = { time: 0 };
    for (const [name, work] of works) {
      const time = await longestTask(page, work);
      if (time > worst.time) worst = { name, time };
    }
    rows.push(atMost(50, { work: `The longest task in ${kind} (${worst.name})`, ours: worst.time, unit: "ms" }));
  }
  return rows;
}

export default () => inTemporaryFolder((folder) => onPhone((page) => rowsOn(page, folder)));
