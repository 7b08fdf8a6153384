import manifest from "./package.json" with { type: "json" };

/** The source of each of the package's `exports`. */
const library = Object.values(manifest.exports).flatMap((file) => {
  const name = /^\.\/dist\/lib\/(.+)\.js$/.exec(file)?.[1];
  if (!name) return [];
  return name.includes("/") ? `src/${name}/index.ts` : `src/exports/${name}.ts`;
});

export default {
  entry: [...library, "src/apps/web/main.tsx", "src/**/*-worker.ts"],
  project: ["src/**/*.{ts,tsx,css}", "test/**/*.ts", "e2e/**/*.js"],
  compilers: {
    css: (text) =>
      [...text.matchAll(/(?<=@)import[^;]+|url\([^)]+\)/g)]
        .map(([found]) => found.replace(/^url\((.+)\)/, "import $1"))
        .join(";\n"),
  },
};
