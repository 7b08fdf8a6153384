import type { System } from "../engine/index.ts";
import { skillset } from "./skillset/index.ts";

/** Every system that Spellwright ships. */
export const systems: readonly System[] = [skillset];
