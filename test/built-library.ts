import { join } from "node:path";
import manifest from "../package.json" with { type: "json" };

export const root = join(import.meta.dirname, "..");

/** TypeScript 7, which checks several times faster. Tools that call the compiler as a library still need 6. */
export const tsc = join(root, "node_modules/typescript-7/bin/tsc");

/** What a program can import from the package, with the types that `npm run build` wrote for it. */
export const entries = Object.entries(manifest.exports)
  .filter(([, file]) => file.endsWith(".js"))
  .map(([subpath, file]) => ({
    specifier: `${manifest.name}${subpath.slice(1)}`,
    types: join(root, file.replace(/js$/, "d.ts")),
  }));
