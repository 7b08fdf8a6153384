/** A folder may import only itself and those before it. */
const layers = [
  "dice",
  "engine",
  "kit",
  "systems",
  "advice",
  "text",
  "formats",
  "sync",
  "store",
  "server",
  "cli",
  "web",
];
const inBrowser = [...layers.slice(0, layers.indexOf("store")), "web"];

const folders = (names) => `^src/(${names.join("|")})/`;
const forbid = (name, from, to) => ({ name, severity: "error", from, to });

export default {
  forbidden: [
    ...layers
      .slice(0, -1)
      .map((layer, index) =>
        forbid(`${layer}-imports-up`, { path: folders([layer]) }, { path: folders(layers.slice(index + 1)) }),
      ),
    forbid("web-stands-alone", { path: folders(["web"]) }, { path: folders(["store", "server", "cli"]) }),
    forbid("runs-in-a-browser", { path: folders(inBrowser) }, { dependencyTypes: ["core"] }),
    forbid(
      "no-system-imports-another",
      { path: "^src/systems/([^/]+)/" },
      { path: "^src/systems/", pathNot: "^src/systems/$1/" },
    ),
    forbid("systems-use-the-kit", { path: "^src/systems/[^/]+/" }, { path: "^src/engine/", pathNot: "kit\\.ts$" }),
    forbid("no-cycles", {}, { circular: true, viaOnly: { dependencyTypesNot: ["type-only", "dynamic-import"] } }),
    forbid("no-missing-imports", {}, { couldNotResolve: true }),
  ],
  options: {
    exclude: "\\.test\\.ts$",
    doNotFollow: "node_modules",
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "node", "default", "types"] },
  },
};
