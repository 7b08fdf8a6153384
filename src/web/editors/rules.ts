import { invalid } from "../../engine/decision.ts";
import type { Problem } from "../../engine/index.ts";
import { lookAt } from "../../engine/sheet-view.ts";
import { engine } from "../engine.ts";
import { useTable } from "../table/context.ts";

const systems = new Map(engine.systems.map((system) => [system.id, system]));

/** The campaign as a system's rules see it, for asking them directly. It gathers the caveats of its answers. */
export const useRules = () => lookAt(systems, useTable().campaign);

export type Tried<Value> = { readonly value: Value; problem?: never } | { value?: never; readonly problem: Problem };

/** What `read` gives, or else its bad input. */
export function tried<Value>(read: () => Value): Tried<Value> {
  try {
    return { value: read() };
  } catch (error) {
    return { problem: invalid(error).problem };
  }
}
