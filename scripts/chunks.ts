/** How the app's modules are divided among its files. */
import { join } from "node:path";
import { normalizePath, type Plugin, type Rolldown } from "vite";

/** A system's rules are all that its index imports. Its texts, importers and screens come by `import()`. */
const systemOf = (module: string) => /\/src\/systems\/([^/]+)\/index\.ts$/.exec(normalizePath(module))?.[1];

const SOURCE = normalizePath(join(import.meta.dirname, "../src"));

/** Whether a module is one of these files in `src`, or is in one of these folders. */
const ours =
  (...paths: string[]) =>
  (module: string) =>
    paths.some((path) => normalizePath(module).startsWith(`${SOURCE}/${path}`));

const screens = (...paths: string[]) => ours(...paths.map((path) => `apps/web/${path}`));

/** What every open campaign loads before its first cast. */
const PLAY = ["shelf/beginning", "shell/campaign-screen", "play/action-dialog"];

/** What the first page takes from the library. Workers load it too, and have no DOM, so it is not in the page's file. */
const FIRST = [
  "apps/web/no-eval.ts",
  "base",
  "engine/state/campaign.ts",
  "text/field.ts",
  "session/parts.ts",
  "client/error.ts",
  "systems/games.ts",
];

/**
 * Each group takes the modules that it names and all that they import, less what the groups above it have. Without
 * them the way to a sheet is dozens of small files, which compress badly and are found one after another.
 */
const groups: Rolldown.CodeSplittingGroup[] = [
  { name: "state", test: (module) => module.includes("vite/preload-helper") || ours(...FIRST)(module) },
  { name: "engine", test: ours("dice", "engine", "kit", "text", "session") },
  // The rest of the library, which workers may load as well, is divided by who uses it.
  { name: "library", test: ours("advice", "formats", "webhook", "client"), entriesAware: true },
  { name: "app", test: screens("main.tsx") },
  { name: "campaign", test: (module) => module.includes("lucide-react") || screens(...PLAY)(module) },
  { name: "seat", test: screens("link/join-screen", "link/shared-table", "link/link-status") },
  { name: systemOf, debugName: "systems" },
];

export const chunks: Rolldown.OutputOptions = {
  codeSplitting: { groups },
  // Each part of the library is named after all of its users.
  chunkFileNames: ({ name }) => `assets/${name.split("~")[0]}-[hash].js`,
};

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
