import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { inTemporaryFolder } from "./support/folder.js";
import { CLI, measured } from "./support/process.js";
import { atMost, fasterThan } from "./support/table.js";

/** Five casters for a week. */
const week = readFileSync(join(import.meta.dirname, "../examples/compare/five-systems.yaml"), "utf8");

export default function compare() {
  return inTemporaryFolder((folder) => {
    function simulate(casterWeeks, workers) {
      const file = join(folder, "week.yaml");
      writeFileSync(file, week.replace(/^trials: \d+$/m, `trials: ${casterWeeks / 5}`));
      return measured(CLI, "--data", folder, "compare", file, "--workers", String(workers));
    }
    const [one, two] = [1, 2].map((workers) => [10_000, 100_000].map((weeks) => simulate(weeks, workers)));
    const scaling = (work, size) =>
      fasterThan("one worker", { work, ours: two[size].time, theirs: one[size].time, target: 1.6 });
    return [
      atMost(10, { work: "10,000 caster-weeks, whole process", ours: two[0].time / 1000, unit: "s" }),
      scaling("10,000 caster-weeks on two workers", 0),
      scaling("100,000 caster-weeks on two workers", 1),
      atMost(1.2, { work: "Peak memory at ten times the trials", ours: two[1].peak / two[0].peak, unit: "times" }),
    ];
  });
}
