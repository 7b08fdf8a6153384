import { createEngine } from "../src/engine/engine.ts";
import { systems } from "../src/systems/index.ts";

export const engine = createEngine(systems);
