import type { System } from "../engine/index.ts";
import { game as balance } from "./balance/game.ts";
import { game as fitz } from "./fitz/game.ts";
import { game as skillset } from "./skillset/game.ts";
import { game as wwn } from "./wwn/game.ts";
import { zefrs } from "./zefrs/index.ts";

/** The one list of systems. `index.ts` adds the calculators that would weigh on the app's first download. */
export const games: readonly System[] = [skillset, fitz, balance, zefrs, wwn];
