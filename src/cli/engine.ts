import { createEngine } from "../engine/engine.ts";
import { systems } from "../systems/index.ts";

export const engine = createEngine(systems);

export const systemName = (id: string): string => systems.find((system) => system.id === id)?.name ?? id;
