/** A folder may import only itself and those before it. */
const layers = [
  "dice",
  "base",
  "engine",
  "kit",
  "advice",
  "text",
  "formats",
  "system-file",
  "session",
  "webhook",
  "client",
  "store",
  "systems",
  "apps",
];
const onNode = "^src/(store|apps/(cli|discord|server))/|^src/exports/store";

const folders = (names) => `^src/(${names.join("|")})/`;
const forbid = (name, from, to) => ({ name, severity: "error", from, to });

/** A system's folder holds its rules, and beside them its importers and its screens. */
const system = "^src/systems/([^/]+)/";
/** The wording of spell lists is light, and counts as rules. */
const importers = "^src/systems/[^/]+/import/(?!spell-list)";
const screens = "^src/systems/[^/]+/screens/";

/** The list of systems loads none of them, whereas the index beside it loads them all. */
const registry = "^src/systems/games\\.ts$";

export default {
  forbidden: [
    ...layers
      .slice(0, -1)
      .map((layer, index) =>
        forbid(
          `${layer}-imports-up`,
          { path: folders([layer]), pathNot: screens },
          { path: folders([...layers.slice(index + 1), "exports"]) },
        ),
      ),
    forbid(
      "folders-are-entered-by-their-index",
      { path: "^src/(apps/[^/]+|[^/]+)/" },
      // A lazy import names its module, so that nothing else is loaded with it.
      {
        path: "^src/",
        pathNot: ["^src/$1/", "^src/(apps/[^/]+|[^/]+)/index\\.ts$", registry],
        dependencyTypesNot: ["dynamic-import"],
      },
    ),
    forbid("runs-in-a-browser", { pathNot: onNode }, { dependencyTypes: ["core"] }),
    forbid("only-node-uses-node", { pathNot: onNode }, { path: onNode }),
    forbid("no-system-imports-another", { path: system }, { path: "^src/systems/", pathNot: "^src/systems/$1/" }),
    forbid(
      "rules-use-only-the-kit",
      { path: system, pathNot: [importers, screens] },
      { path: "^src/", pathNot: "^src/(kit|dice|systems)/" },
    ),
    forbid(
      "importers-and-screens-load-on-demand",
      { path: system, pathNot: [importers, screens] },
      { path: [importers, screens], dependencyTypesNot: ["dynamic-import"] },
    ),
    forbid("apps-know-only-the-registry", { path: "^src/apps/" }, { path: "^src/systems/", pathNot: registry }),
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
