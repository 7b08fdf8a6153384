import type { System } from "../engine/index.ts";
import { balance } from "./balance/index.ts";
import { fitz } from "./fitz/index.ts";
import { skillset } from "./skillset/index.ts";
import { wwn } from "./wwn/index.ts";
import { zefrs } from "./zefrs/index.ts";

/** Every system that Spellwright ships. */
export const systems: readonly System[] = [skillset, fitz, balance, zefrs, wwn];
