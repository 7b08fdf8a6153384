import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { createEngine, emptyCampaign } from "../dist/lib/engine.js";
import { previewSpells, readDelimited } from "../dist/lib/formats.js";
import { skillset } from "../dist/lib/systems/skillset.js";
import { inTemporaryFolder } from "./support/folder.js";
import { CLI, measured, node } from "./support/process.js";
import { atMost, closeTo } from "./support/table.js";
import { sideBySide } from "./support/timing.js";

// The very parser that the package uses.
const Papa = createRequire(new URL("../package.json", import.meta.url))("papaparse");

const CELLS = {
  Lvl: ["1", "2nd", "Level 3", "4", "5", "6"],
  Skill: ["Alchemy", "Sorcery", "Weirding"],
  "Casting Time": ["1 action", "Action", "10 minutes", "1 hour"],
  Range: ["Self", "Touch", "Sight", "60 feet", "Touch"],
  Duration: ["Instantaneous", "1 minute", "Concentration, up to 1 hour", "8 hours", "Until dispelled", "1 day", ""],
  School: ["Illusion", "Evocation"],
};

/** As people keep a list: several spellings, cells that become notes, and a description in each row. */
const listOf = (length) =>
  Papa.unparse(
    Array.from({ length }, (_, row) => ({
      Name: `Spell ${row}`,
      ...Object.fromEntries(Object.entries(CELLS).map(([title, cells]) => [title, cells[row % cells.length]])),
      Description: `A pale light, the ${row}th of its kind, follows the caster and shows what is hidden nearby.`,
    })),
    { newline: "\n" },
  );

function beside(length) {
  const text = listOf(length);
  const ours = () => previewSpells(emptyCampaign(), skillset.catalogue, readDelimited({ name: "list.csv", text }));
  const theirs = () => Papa.parse(text, { header: true, skipEmptyLines: true });
  const { command } = ours();
  assert.equal(command.spells.length, theirs().data.length);
  assert.equal(createEngine([skillset]).decide(emptyCampaign(), { id: "bench", command }).status, "accepted");
  const times = sideBySide({ ours: { run: ours }, theirs: { run: theirs } });
  return closeTo("Papa Parse", {
    work: `Reading ${length.toLocaleString("en")} rows into spells`,
    ...times,
    target: 3,
  });
}

/** The whole command, from the file to the database. Each figure is the least of three runs. */
function imported(folder, length) {
  const file = join(folder, `${length}.csv`);
  writeFileSync(file, listOf(length));
  const runs = [1, 2, 3].map((run) => {
    const data = ["--data", join(folder, `${length}-${run}`)];
    node(CLI, ...data, "new", "Bench");
    return measured(CLI, ...data, "import", file, "--system", "skillset");
  });
  return { time: Math.min(...runs.map(({ time }) => time)), peak: Math.min(...runs.map(({ peak }) => peak)) };
}

export default async function compare() {
  const [idle, few, many] = await inTemporaryFolder((folder) =>
    [1, 5000, 50_000].map((length) => imported(folder, length)),
  );
  // Growth that is linear gives 10, once what a list of one costs is taken off.
  const growth = (what) => ({ ours: (many[what] - idle[what]) / (few[what] - idle[what]), unit: "times" });
  return [
    beside(10_000),
    atMost(12, { work: "Importing 50,000 rows beside 5,000: time", ...growth("time") }),
    atMost(12, { work: "Importing 50,000 rows beside 5,000: memory", ...growth("peak") }),
  ];
}
