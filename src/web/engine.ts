import { actionList } from "../engine/action-list.ts";
import { createEngine } from "../engine/index.ts";
import { systems } from "../systems/index.ts";

export const engine = createEngine(systems);

export const actions = actionList(systems);

export const systemById = (id: string) => systems.find((system) => system.id === id);

/** The action of this name for a caster of this system, or for the table. */
export const actionFor = (name: string, system?: string) =>
  actions.find((action) => action.name === name && action.system === system) ??
  actions.find((action) => action.name === name && (!action.system || !action.needsCaster));
