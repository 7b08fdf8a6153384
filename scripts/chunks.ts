/** How the app's modules are divided among its files. */
import type { Plugin, Rolldown } from "vite";

/** A system's rules are all that its index imports. Its texts, importers and screens come by `import()`. */
function systemOf(module: string): string | null {
  const [, id] = /\/src\/systems\/([^/]+)\/index\.ts$/.exec(module.replaceAll("\\", "/")) ?? [];
  return id ? `system-${id}` : null;
}

/**
 * Each group takes the modules that it names and all that they import, less what the groups above it have. Without
 * them the way to a sheet is dozens of small files, which compress badly and are found one after another.
 */
export const groups: Rolldown.CodeSplittingGroup[] = [
  // What the first page shares with the workers, which have no DOM and so cannot load the page's own file.
  { name: "state", test: /no-eval\.ts$|preload-helper|src.base.|engine.state.campaign\.ts$|systems.games\.ts$/ },
  { name: "engine", test: /src.(dice|engine|kit)[\\/]/ },
  { name: "app", test: /web.main\.tsx$/ },
  { name: "campaign", test: /(campaign-screen\.tsx|beginning\.ts)$/ },
  { name: systemOf, debugName: "systems" },
];

/** Vite bundles each worker apart, with its own copy of the engine and of every system. This shares the page's. */
export const sharedWorkers: Plugin = {
  name: "shared-workers",
  apply: "build",
  enforce: "pre",
  load: {
    filter: { id: /\?worker$/ },
    handler(id) {
      const file = this.emitFile({ type: "chunk", id: id.replace(/\?worker$/, "") });
      return `export default function () { return new Worker(import.meta.ROLLUP_FILE_URL_${file}, { type: "module" }); }`;
    },
  },
};
