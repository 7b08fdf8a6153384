import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { text } from "node:stream/consumers";

export const CLI = join(import.meta.dirname, "../../dist/cli/main.js");

// Loading certificates would add the same long wait to both sides, and flatter the ratio.
const { NODE_EXTRA_CA_CERTS, ...env } = process.env;

export const node = (...args) => execFileSync(process.execPath, args, { env, encoding: "utf8" });

/** Ends the output with the process's peak memory, in KiB. */
const REPORT_PEAK = `data:text/javascript,process.on("exit", () => console.log(String(process.resourceUsage().maxRSS)))`;

const peakIn = (report) => (Number(report.trim().split("\n").at(-1)) * 1024) / 1e6;

/** Runs Node once, and gives its time in milliseconds and its peak memory in MB. */
export function measured(...args) {
  const began = performance.now();
  const report = node("--import", REPORT_PEAK, ...args);
  return { time: performance.now() - began, peak: peakIn(report) };
}

/** Starts a server that prints its `url`, and any `key`, as JSON. `stop` gives its peak memory in MB. */
export async function serving(...args) {
  const child = spawn(process.execPath, ["--import", REPORT_PEAK, ...args], {
    env,
    stdio: ["ignore", "pipe", "ignore"],
  });
  process.on("exit", () => child.kill());
  const [printed] = await once(child.stdout, "data");
  return {
    ...JSON.parse(printed),
    stop() {
      child.kill();
      return text(child.stdout).then(peakIn);
    },
  };
}
