import { createRegistry } from "../../../engine/index.ts";
import { games } from "../../../systems/games.ts";

/** The systems without their screens, which a worker could not load. */
export const registry = createRegistry(
  games,
  async () => (await import("../../../system-file/index.ts")).readSystemFile,
);
