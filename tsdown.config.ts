import { execFileSync } from "node:child_process";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { defineConfig } from "tsdown";
import manifest from "./package.json" with { type: "json" };
import { licences } from "./scripts/licences.ts";

/** Each of the package's `exports` is built from its namesake in `src/exports`, and a system from its own index. */
const library = Object.values(manifest.exports)
  .flatMap((file) => /^\.\/dist\/lib\/(.+)\.js$/.exec(file)?.[1] ?? [])
  .map((name) => [name, name.includes("/") ? `src/${name}/index.ts` : `src/exports/${name}.ts`]);

export default defineConfig([
  {
    entry: Object.fromEntries(library),
    outDir: "dist/lib",
    fixedExtension: false,
    dts: true,
    // All that the library imports must be among the `dependencies`.
    deps: { onlyBundle: [] },
    checks: { pluginTimings: false },
  },
  {
    entry: ["src/apps/cli/{main,start,code-cache}.ts", "src/apps/cli/*-worker.ts"],
    outDir: "dist/cli",
    // Node loads CommonJS faster. The folder's own package.json tells it that these files are.
    format: "cjs",
    outExtensions: () => ({ js: ".js" }),
    // Every command loads the engine, and one file without comments is quicker to read than many.
    outputOptions: {
      comments: false,
      codeSplitting: {
        groups: [{ name: "core", test: /[\\/](src[\\/](base|dice|engine|kit)|node_modules[\\/]zod)[\\/]/ }],
      },
    },
    hooks: {
      async "build:done"({ options }) {
        await writeFile(join(options.outDir, "package.json"), '{ "type": "commonjs" }\n');
        execFileSync(process.execPath, ["scripts/bytecode.js"], { stdio: ["ignore", "ignore", "inherit"] });
      },
    },
    dts: false,
    plugins: [licences()],
    checks: { pluginTimings: false, legacyCjs: false },
    // One bundle starts several times faster than a tree of packages. SQLite is native, so it stays outside.
    // The Discord library would load zlib-sync only for a compression that the bot does not ask for.
    deps: { alwaysBundle: (id) => !id.startsWith("libsql"), neverBundle: ["zlib-sync"], onlyBundle: false },
  },
]);
