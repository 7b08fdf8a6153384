import { createEngine } from "../engine/engine.ts";
import { systems } from "../systems/index.ts";

export const engine = createEngine(systems);
