import { existsSync } from "node:fs";
import { defineConfig } from "tsdown";

const library = ["engine", "dice", "systems", "text", "formats", "store"];
const systems = ["skillset", "fitz", "balance", "zefrs", "wwn"];

export default defineConfig([
  {
    entry: Object.fromEntries(
      [
        ...library.map((name) => [name, `src/${name}/index.ts`]),
        ...systems.map((id) => [id, `src/systems/${id}/index.ts`]),
      ].filter(([, file]) => existsSync(file)),
    ),
    outDir: "dist/lib",
    fixedExtension: false,
    dts: process.env.DTS === "1",
  },
  {
    entry: "src/cli/main.ts",
    outDir: "dist/cli",
    fixedExtension: false,
    dts: false,
    clean: false,
    // One bundle starts several times faster than a tree of packages. SQLite is native, so it stays outside.
    deps: { alwaysBundle: (id) => !id.startsWith("libsql"), onlyBundle: false },
  },
]);
