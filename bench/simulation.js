import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { inTemporaryFolder } from "./support/folder.js";
import { CLI, measured } from "./support/process.js";
import { atMost } from "./support/table.js";

/** Five casters for a week. */
const week = readFileSync(join(import.meta.dirname, "../examples/compare/five-systems.yaml"), "utf8");

export default function compare() {
  return inTemporaryFolder((folder) => {
    function simulate(casterWeeks) {
      const file = join(folder, "week.yaml");
      writeFileSync(file, week.replace(/^trials: \d+$/m, `trials: ${casterWeeks / 5}`));
      return measured(CLI, "--data", folder, "compare", file);
    }
    const [short, long] = [10_000, 100_000].map(simulate);
    return [
      atMost(10, { work: "10,000 caster-weeks, whole process", ours: short.time / 1000, unit: "s" }),
      atMost(1.2, { work: "Peak memory at ten times the trials", ours: long.peak / short.peak, unit: "times" }),
    ];
  });
}
