import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Rolldown } from "vite";

const PACKAGE = /^.*node_modules[/\\](?:@[^/\\]+[/\\])?[^/\\]+/;

function licenceOf(folder: string): string {
  const { name, version, license, author } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|notice)/i.test(file));
  const texts = files.map((file) => readFileSync(join(folder, file), "utf8").trim());
  const text = texts.join("\n\n") || `By ${author?.name ?? author ?? "its authors"}. The package has no licence file.`;
  return `${name} ${version} (${license})\n\n${text}`;
}

/**
 * Writes `licences.txt` beside a bundle: ours, and that of each package in it.
 * @param others packages that reach the output without being modules of the bundle, such as fonts.
 */
export const licences = (others: readonly string[] = []): Rolldown.Plugin => ({
  name: "licences",
  generateBundle(_, bundle) {
    const modules = Object.values(bundle).flatMap((file) => (file.type === "chunk" ? file.moduleIds : []));
    const bundled = modules.flatMap((id) => PACKAGE.exec(id.replace("\0", "")) ?? []);
    const folders = new Set([...bundled, ...others.map((name) => join("node_modules", name))]);
    const source = [licenceOf("."), ...[...folders].map(licenceOf).sort()].join(`\n\n${"-".repeat(80)}\n\n`);
    this.emitFile({ type: "asset", fileName: "licences.txt", source: `${source}\n` });
  },
});
