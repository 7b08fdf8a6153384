import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { inTemporaryFolder } from "./support/folder.js";
import { atMost, closeTo } from "./support/table.js";
import { sideBySide } from "./support/timing.js";

const CLI = join(import.meta.dirname, "../dist/cli/main.js");

// Loading certificates would add the same long wait to both sides, and flatter the ratio.
const { NODE_EXTRA_CA_CERTS, ...env } = process.env;

const node = (...args) => execFileSync(process.execPath, args, { env, encoding: "utf8" });

/** Ends the output with the process's peak memory, in KiB. */
const REPORT_PEAK = `data:text/javascript,process.on("exit", () => console.log(String(process.resourceUsage().maxRSS)))`;

export default function compare() {
  return inTemporaryFolder((folder) => {
    node(CLI, "--data", folder, "new", "Bench", "--example");
    const sheet = [CLI, "--data", folder, "sheet", "Bertoz"];
    const times = sideBySide({ ours: { run: () => node(...sheet) }, theirs: { run: () => node("-e", "0") } });
    const report = node("--import", REPORT_PEAK, ...sheet);
    const peak = Number(report.trim().split("\n").at(-1)) * 1024;
    return [
      closeTo("node -e 0", { work: "`spellwright sheet`, whole process", ...times, target: 4 }),
      atMost(100, { work: "`spellwright sheet`, peak memory", ours: peak / 1e6, unit: "MB" }),
    ];
  });
}
