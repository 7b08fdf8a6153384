import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { createEngine, emptyCampaign } from "../dist/lib/engine.js";
import { previewSpells, readDelimited } from "../dist/lib/formats.js";
import { skillset } from "../dist/lib/systems/skillset.js";
import { inTemporaryFolder } from "./support/folder.js";
import { CLI, measured, node } from "./support/process.js";
import { listOf, Papa } from "./support/spell-list.js";
import { atMost, closeTo } from "./support/table.js";
import { sideBySide } from "./support/timing.js";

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
