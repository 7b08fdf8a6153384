import { changesBetween, findNamed } from "../../base/index.ts";
import type { Systems } from "../decide/draft.ts";
import { loadedFor } from "../encounter/creatures.ts";
import type { System } from "../rules/system.ts";
import type { Caster } from "../state/campaign.ts";
import { thingId, thingsOf } from "../state/ids.ts";

/** The system that can read an actor. One who left before an upgrade is in a format that theirs no longer reads. */
export function readerOf(systems: Systems, actor: Caster): System | undefined {
  const system = loadedFor(systems, actor);
  return system?.format === actor.format && !actor.unmarked ? system : undefined;
}

/** What a caster's system keeps from players, as the changes that lead to what they see. */
export function concealedOf(caster: Caster, system: System | undefined): Caster["concealed"] {
  const seen = system?.conceal?.(caster);
  if (!seen || seen.caster === caster) return undefined;
  // What a lost thing has left behind is still secret, though no entry has its name.
  const idOf = (name: string) => findNamed(thingsOf(caster), name)?.id ?? thingId(caster, { name });
  return {
    things: seen.covers.map(({ id, name, cover }) => ({ id: id ?? idOf(name), name, cover })),
    // The order of an actor's fields depends on whether it was read from storage, and the state must not.
    changes: changesBetween(caster, seen.caster).toSorted((a, b) =>
      String(a.path[0]).localeCompare(String(b.path[0]), "en"),
    ),
  };
}
