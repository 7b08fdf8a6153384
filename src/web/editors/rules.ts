import { lookAt } from "../../engine/sheet-view.ts";
import { engine } from "../engine.ts";
import { useTable } from "../table/context.ts";

const systems = new Map(engine.systems.map((system) => [system.id, system]));

/** The campaign as a system's rules see it, for asking them directly. It gathers the caveats of its answers. */
export const useRules = () => lookAt(systems, useTable().campaign);
