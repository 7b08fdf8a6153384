import type { System } from "../engine/index.ts";

/** Each game by itself, for a program that has no time to load them all. One that is left out only starts slower. */
export const loaders: Readonly<Record<string, () => Promise<System>>> = {
  skillset: async () => (await import("./skillset/index.ts")).skillset,
  fitz: async () => (await import("./fitz/game.ts")).game,
  balance: async () => (await import("./balance/game.ts")).game,
  zefrs: async () => (await import("./zefrs/index.ts")).zefrs,
  wwn: async () => (await import("./wwn/game.ts")).game,
};
