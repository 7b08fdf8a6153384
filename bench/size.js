import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "vite";
import { atMost } from "./support/table.js";

export default async function compare() {
  const input = join(import.meta.dirname, "support/skillset-alone.js");
  const { output } = await build({
    configFile: false,
    logLevel: "warn",
    build: { write: false, rolldownOptions: { input, preserveEntrySignatures: "strict" } },
  });
  const bytes = output.reduce((sum, { code }) => sum + gzipSync(code).length, 0);
  return [atMost(60, { work: "The engine with Skillset, bundled and gzipped", ours: bytes / 1000, unit: "kB" })];
}
