import type { System } from "../../engine/kit.ts";
import { calculators } from "./calculators.ts";
import { game } from "./game.ts";
import type { Sheet } from "./sheet.ts";

export type { Sheet };

export const wwn: System<Sheet> = { ...game, calculators };
