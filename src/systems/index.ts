import type { System } from "../engine/index.ts";
import { balance } from "./balance/index.ts";
import { fitz } from "./fitz/index.ts";
import { games } from "./games.ts";
import { skillset } from "./skillset/index.ts";
import { wwn } from "./wwn/index.ts";

const withCalculators: readonly System[] = [skillset, fitz, balance, wwn];

/** Every system that Spellwright ships. */
export const systems: readonly System[] = games.map((game) => withCalculators.find(({ id }) => id === game.id) ?? game);
