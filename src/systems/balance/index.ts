import type { System } from "../../engine/kit.ts";
import { chances } from "./chances-report.ts";
import { game } from "./game.ts";
import type { Sheet } from "./sheet.ts";

export type { Sheet };

export const balance: System<Sheet> = { ...game, calculators: { chances } };
