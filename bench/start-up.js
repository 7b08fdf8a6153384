import { inTemporaryFolder } from "./support/folder.js";
import { CLI, measured, node } from "./support/process.js";
import { atMost, closeTo } from "./support/table.js";
import { sideBySide } from "./support/timing.js";

/** A sheet loads only the systems that it shows, so these are the lightest case and the heaviest. */
const VIEWS = { "one Skillset caster": ["Bertoz"], "a party of all five systems": [] };

export default function compare() {
  return inTemporaryFolder((folder) => {
    node(CLI, "--data", folder, "new", "Bench", "--example");
    return Object.entries(VIEWS).flatMap(([view, words]) => {
      const sheet = [CLI, "--data", folder, "sheet", ...words];
      const times = sideBySide({ ours: { run: () => node(...sheet) }, theirs: { run: () => node("-e", "0") } });
      const work = `\`spellwright sheet\` of ${view}`;
      return [
        closeTo("node -e 0", { work: `${work}, whole process`, ...times, target: 4 }),
        atMost(100, { work: `${work}, peak memory`, ours: measured(...sheet).peak, unit: "MB" }),
      ];
    });
  });
}
