// Builds all that a release offers into release/. dist/ must have been built.
import { createHash } from "node:crypto";
import { cpSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { zipSync } from "fflate";
import { build } from "vite";
import manifest from "../package.json" with { type: "json" };
import { buildDownload } from "./download.js";

const folder = resolve("release");

/** The site as a folder to publish, and as a zip to attach. */
function buildSite() {
  const site = join(folder, "site");
  // The gzipped copies are for `serve`. A static host compresses for itself.
  cpSync("dist/web", site, { recursive: true, filter: (path) => !path.endsWith(".gz") });
  cpSync("NOTICE", join(site, "notice.txt"));
  const files = readdirSync(site, { recursive: true })
    .filter((path) => statSync(join(site, path)).isFile())
    .map((path) => [path.replaceAll("\\", "/"), readFileSync(join(site, path))]);
  const archive = join(folder, `spellwright-${manifest.version}-site.zip`);
  writeFileSync(archive, zipSync(Object.fromEntries(files)));
  return archive;
}

async function buildOneFile() {
  process.env.NODE_ENV = "production";
  await build({ configFile: "vite.one-file.config.ts", logLevel: "warn", build: { outDir: folder } });
  return join(folder, "Spellwright.html");
}

/** A line as `sha256sum --check` reads it. */
const checksum = (path) => `${createHash("sha256").update(readFileSync(path)).digest("hex")}  ${basename(path)}\n`;

rmSync(folder, { recursive: true, force: true });
const built = [buildSite(), await buildOneFile(), await buildDownload(folder)];
writeFileSync(join(folder, "SHA256SUMS"), built.map(checksum).join(""));
for (const path of built) console.log(`release/${basename(path)}  ${(statSync(path).size / 1e6).toFixed(1)} MB`);
