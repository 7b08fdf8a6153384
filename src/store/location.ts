import { resolve } from "node:path";
import envPaths from "env-paths";

/** An empty folder name, as from an empty environment variable, is none. */
export const databaseIn = (folder?: string): string =>
  resolve(folder || envPaths("spellwright", { suffix: "" }).data, "spellwright.db");
