import { inTemporaryFolder } from "./support/folder.js";
import { CLI, measured, node } from "./support/process.js";
import { atMost, closeTo } from "./support/table.js";
import { sideBySide } from "./support/timing.js";

export default function compare() {
  return inTemporaryFolder((folder) => {
    node(CLI, "--data", folder, "new", "Bench", "--example");
    const sheet = [CLI, "--data", folder, "sheet", "Bertoz"];
    const times = sideBySide({ ours: { run: () => node(...sheet) }, theirs: { run: () => node("-e", "0") } });
    return [
      closeTo("node -e 0", { work: "`spellwright sheet`, whole process", ...times, target: 4 }),
      atMost(100, { work: "`spellwright sheet`, peak memory", ours: measured(...sheet).peak, unit: "MB" }),
    ];
  });
}
