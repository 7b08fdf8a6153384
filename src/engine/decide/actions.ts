import { describe, fieldsIn, findWord, own, type Schema } from "../../base/index.ts";
import type { CasterCommand, TableCommand } from "../commands/command.ts";
import { casterCommands, tableCommands } from "../commands/index.ts";
import { timing } from "../commands/time.ts";
import { rulesFor } from "../encounter/creatures.ts";
import type { Action, System, Tone } from "../rules/system.ts";
import type { Actor } from "../state/campaign.ts";

/** An action as help and forms present it. */
export interface ActionInfo {
  readonly name: string;
  /** Absent for the commands that every system shares. */
  readonly system?: string;
  readonly needsCaster: boolean;
  /** A player has to ask the GM for it, or for any of `gmFields`. */
  readonly gm: boolean;
  readonly gmFields: readonly string[];
  readonly label: string;
  readonly summary: string;
  /** Its own fields, then those of timing. `caster`, `force` and `rolls` are not among them. */
  readonly fields: Readonly<Record<string, Schema>>;
  /** The fields that matter most. Absent where all do. */
  readonly asks?: readonly string[];
  readonly example: Readonly<Record<string, unknown>>;
  readonly outcomes: Readonly<Record<string, Tone>>;
}

export const fieldsOf = (input: Schema): Readonly<Record<string, Schema>> =>
  Object.fromEntries(Object.entries(fieldsIn(describe(input))).map(([key, { schema }]) => [key, schema]));

export const hasOwnWith = ({ input }: Pick<Action, "input">): boolean => "with" in fieldsIn(describe(input));

const REVERSALS = ["undo", "redo"];

/** An action whose name is taken goes by its system's id as well: `bees.sleep`. */
const clearOf = <One>(taken: readonly string[], { id }: System, actions: Readonly<Record<string, One>> = {}) =>
  Object.fromEntries(
    Object.entries(actions).map(([name, one]) => [findWord(taken, name) ? `${id}.${name}` : name, one]),
  );

type Listed = Pick<Action, "label" | "summary" | "input" | "asks" | "example" | "outcomes" | "timed" | "gm">;

function listed(actions: Readonly<Record<string, Listed>>, needsCaster: boolean, system?: string): ActionInfo[] {
  return Object.entries(actions).map(([name, action]) => {
    const { label, summary, input, asks, example = {}, outcomes = {}, timed, gm = !needsCaster } = action;
    let fields: ActionInfo["fields"] | undefined;
    return {
      name,
      system,
      needsCaster,
      gm,
      label,
      summary,
      // Describing every action's fields is slow, and a command needs only its own.
      get fields() {
        const { with: companions, ...time } = timing.shape;
        fields ??= {
          ...fieldsOf(input),
          ...(timed && time),
          ...(timed && !hasOwnWith(action) && { with: companions }),
        };
        return fields;
      },
      get gmFields() {
        return Object.entries(this.fields).flatMap(([key, field]) => (describe(field).gm ? key : []));
      },
      ...(asks && { asks }),
      example,
      outcomes,
    };
  });
}

function gather(systems: readonly System[]) {
  const ofTable: Record<string, TableCommand> = { ...tableCommands };
  const ofSystems = systems.map((system) => {
    const forTable = clearOf([...REVERSALS, "plan", ...Object.keys(ofTable)], system, system.tableActions);
    Object.assign(ofTable, forTable);
    return { id: system.id, forTable, forCasters: clearOf(REVERSALS, system, system.actions) };
  });
  const names = [...new Set([ofTable, casterCommands, ...systems.map(actionsFor)].flatMap(Object.keys))];
  return { ofTable, ofSystems, names };
}

const ofActors = new WeakMap<System, Readonly<Record<string, CasterCommand>>>();

/** What an actor under these rules can be told to do. Their own system comes before the table. */
export function actionsFor(system: System) {
  const actions = ofActors.get(system) ?? { ...casterCommands, ...clearOf(REVERSALS, system, system.actions) };
  ofActors.set(system, actions);
  return actions;
}

const gathered = new WeakMap<object, ReturnType<typeof gather>>();

/** The table's actions, and the names of all. */
export function actionsOf(systems: ReadonlyMap<string, System>) {
  const actions = gathered.get(systems) ?? gather([...systems.values()]);
  gathered.set(systems, actions);
  return actions;
}

const lists = new WeakMap<readonly System[], readonly ActionInfo[]>();

/** Every command but `undo`, `redo` and `plan`. Several systems may each have an action of one name. */
export function actionList(systems: readonly System[]): readonly ActionInfo[] {
  const list = lists.get(systems) ?? [
    ...listed(tableCommands, false),
    ...listed(casterCommands, true),
    ...gather(systems).ofSystems.flatMap(({ id, forCasters, forTable }) => [
      ...listed(forCasters, true, id),
      ...listed(forTable, false, id),
    ]),
  ];
  lists.set(systems, list);
  return list;
}

/** The action of this name as an actor has it, if they do, or with no actor as the table has it. */
export function actionOf(
  systems: readonly System[],
  written: string,
  actor?: Pick<Actor, "system" | "creature" | "veiled">,
): ActionInfo | undefined {
  if (!actor) {
    const ofTable = actionList(systems).filter(({ needsCaster }) => !needsCaster);
    return ofTable.find(({ name }) => findWord([name], written));
  }
  const system = systems.find(({ id }) => id === actor.system);
  const theirs = system ? actionsFor(rulesFor(system, actor)) : {};
  const name = findWord(Object.keys(theirs), written) ?? "";
  const action = own(theirs, name);
  if (!action) return undefined;
  // A creature's action may take fewer fields than the caster's of the same name.
  return listed({ [name]: action }, true, action === own(casterCommands, name) ? undefined : actor.system)[0];
}

/** The action that a command of this name means, for a caster of this system or, with none, for the table. */
export function findAction(systems: readonly System[], name: string, system?: string): ActionInfo | undefined {
  const named = actionList(systems).filter((action) => action.name === name);
  const fitting = named.filter(({ needsCaster }) => needsCaster === (system !== undefined));
  return (
    fitting.find((action) => action.system === system) ??
    fitting.find((action) => !action.system) ??
    named.find((action) => !action.system || !action.needsCaster)
  );
}
