/** A creature is an actor whose sheet follows its system's rules for creatures, and not those for casters. */
import * as z from "zod";
import type { Creatures } from "../rules/bodies.ts";
import type { System } from "../rules/system.ts";
import type { Actor } from "../state/campaign.ts";

export const PARTY = "party";
export const FOES = "foes";

/** "party", "foes" or any other. */
export const sideOf = ({ side = PARTY }: Pick<Actor, "side">): string => side;

const PLAIN: Creatures = { sheet: z.strictObject({}) };

/** The system as it stands for one kind of actor, so that the rest of the engine treats all kinds alike. */
function standingIn({ id, name, credit, format, migrations, bodies }: System, kind: Creatures): System {
  return {
    id,
    name,
    credit,
    format,
    bodies,
    rules: [],
    migrations: migrations?.map(({ to, creature }) => ({ to, sheet: creature })),
    sheet: kind.sheet,
    actions: kind.actions ?? {},
    on: kind.on,
    conceal: kind.conceal,
    meters: (actor, table) => kind.meters?.(actor, table) ?? [],
    portrait: (actor, table) => ({ headline: "", panels: [], options: [], ...kind.portrait?.(actor, table) }),
    example: kind.example ?? { name: "Bandit" },
  };
}

const standIns = new WeakSet<System>();
const derived = new WeakMap<System, { creature: System; veiled: System }>();

/** The rules that an actor's sheet follows. Of a foe whose numbers are veiled, nothing is known. */
export function rulesFor(system: System, actor: Pick<Actor, "creature" | "veiled">): System {
  if ((!actor.creature && !actor.veiled) || standIns.has(system)) return system;
  const kinds = derived.get(system) ?? {
    creature: standingIn(system, system.bodies?.creatures ?? PLAIN),
    veiled: standingIn({ ...system, bodies: undefined }, PLAIN),
  };
  derived.set(system, kinds);
  standIns.add(kinds.creature).add(kinds.veiled);
  return actor.veiled ? kinds.veiled : kinds.creature;
}

/** The same, from among the systems that are loaded. */
export function loadedFor(systems: ReadonlyMap<string, System>, actor: Actor): System | undefined {
  const system = systems.get(actor.system);
  return system && rulesFor(system, actor);
}
