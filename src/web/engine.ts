import { actionList } from "../engine/action-list.ts";
import { createEngine } from "../engine/index.ts";
import { games } from "../systems/games.ts";

export const engine = createEngine(games);

export const actions = actionList(games);

export const systemById = (id: string) => games.find((system) => system.id === id);

/** The action of this name for a caster of this system, or for the table. */
export const actionFor = (name: string, system?: string) =>
  actions.find((action) => action.name === name && action.system === system) ??
  actions.find((action) => action.name === name && (!action.system || !action.needsCaster));
