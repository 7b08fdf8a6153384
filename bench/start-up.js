import { inTemporaryFolder } from "./support/folder.js";
import { CLI, measured, node } from "./support/process.js";
import { atMost, closeTo } from "./support/table.js";
import { sideBySide } from "./support/timing.js";

/** Burn would soon refuse a spell, and the GM's word lets it be cast every time. */
const COMMANDS = { sheet: ["sheet"], cast: ["cast", "Bertoz", "Cure", "--force", "Timing"] };

export default function compare() {
  return inTemporaryFolder((folder) => {
    node(CLI, "--data", folder, "new", "Bench", "--example");
    return Object.entries(COMMANDS).flatMap(([name, words]) => {
      const line = [CLI, "--data", folder, ...words];
      const times = sideBySide({ ours: { run: () => node(...line) }, theirs: { run: () => node("-e", "0") } });
      const work = `\`${name}\`, a party of five systems`;
      return [
        closeTo("node -e 0", { work: `${work}, whole process`, ...times, target: 4 }),
        atMost(100, { work: `${work}, peak memory`, ours: measured(...line).peak, unit: "MB" }),
      ];
    });
  });
}
