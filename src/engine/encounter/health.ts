/** Harm and healing. A system may bring its own health; otherwise `hp` on a sheet gives plain hit points. */
import { extended } from "../../base/index.ts";
import { counterMeters } from "../counters/counters.ts";
import type { Draft } from "../decide/draft.ts";
import { liftAll } from "../effects/lasting.ts";
import type { Amount, EffectSource } from "../rules/bodies.ts";
import type { Meter } from "../rules/portrait.ts";
import type { System } from "../rules/system.ts";
import { tableRules } from "../rules/table-rules.ts";
import type { Actor, Health } from "../state/campaign.ts";
import { loadedFor } from "./creatures.ts";

/** The hit points that an actor has left, if they are tracked. */
export const hpLeft = ({ hp, damage = 0 }: Actor): number | undefined =>
  hp === undefined ? undefined : Math.max(0, hp - damage);

/** The actor with so many hit points left, kept between 0 and their maximum. */
export function withHp<Sheet>(actor: Actor<Sheet>, left: number): Actor<Sheet> {
  const { hp = 0 } = actor;
  return extended(actor, { damage: hp - Math.min(Math.max(left, 0), hp) || undefined });
}

export function metersOf(actor: Actor, draft: Draft): readonly Meter[] {
  const system = loadedFor(draft.systems, actor);
  const own = system?.meters(actor, draft) ?? [];
  const value = hpLeft(actor);
  const set = (left: number) => withHp(actor, left);
  const meters: readonly Meter[] =
    value === undefined ? own : [{ id: "hp", label: "Hit points", look: "bar", value, max: actor.hp, set }, ...own];
  return system && actor.counters ? [...meters, ...counterMeters(actor, meters, draft)] : meters;
}

/** Nothing for one whose health is not tracked. */
function trackedHealth(actor: Actor, system: System | undefined): Health | undefined {
  if (system?.bodies?.health) return system.bodies.health.state(actor);
  const left = hpLeft(actor);
  if (left === undefined) return undefined;
  return left === 0 ? "down" : left === actor.hp ? "unhurt" : "hurt";
}

export const hasHealth = (actor: Actor, draft: Draft): boolean =>
  trackedHealth(actor, loadedFor(draft.systems, actor)) !== undefined;

/** How an actor looks to anyone. */
export const healthOf = (actor: Actor, system: System | undefined): Health | undefined =>
  actor.condition !== "awake" ? "down" : system && !actor.veiled ? trackedHealth(actor, system) : actor.seems;

const isAny = (amount: Amount) => Object.values(amount).some((points) => points > 0);

const leftText = (actor: Actor) => `${hpLeft(actor)} of ${actor.hp} hit points left`;

function loseHp(actor: Actor, { points = 0 }: Amount, draft: Draft): Actor {
  const next = withHp(actor, (hpLeft(actor) ?? 0) - points);
  draft.tellOf(actor, tableRules.hit, `${actor.name} is hurt.`, `${points} damage, ${leftText(next)}.`);
  return next;
}

function gainHp(actor: Actor, { points = 0 }: Amount, draft: Draft): Actor {
  const next = withHp(actor, (hpLeft(actor) ?? 0) + points);
  const gained = (actor.damage ?? 0) - (next.damage ?? 0);
  draft.tellOf(actor, tableRules.hit, `${actor.name} is healed.`, `${gained} regained, ${leftText(next)}.`);
  return next;
}

/** What any hit does, whether or not it costs health. */
export function shake(actor: Actor, draft: Draft, harms = false): Actor {
  const shaken = liftAll(draft.interrupt(actor, "hit"), ({ fragile }) => fragile === true, "is broken", draft);
  return draft.systemOf(actor).on?.hit?.(shaken, draft, { harms }) ?? shaken;
}

export function hurt(actor: Actor, amount: Amount, nonLethal: boolean, draft: Draft): Actor {
  const { bodies } = draft.systemOf(actor);
  if (!isAny(amount)) {
    draft.tellOf(actor, tableRules.hit, `${actor.name} is unharmed.`);
    return actor;
  }
  if (!hasHealth(actor, draft)) {
    draft.tellOf(actor, tableRules.hit, `${actor.name} is hurt.`, `${Object.values(amount)[0]} damage.`);
    return shake(actor, draft, true);
  }
  const untouched = bodies?.avoids?.(actor, amount, draft);
  if (untouched) return untouched;
  const lost = bodies?.health?.lose(actor, amount, draft) ?? loseHp(actor, amount, draft);
  return shake(bodies?.wounded?.(lost, { nonLethal }, draft) ?? lost, draft, true);
}

export function heal(actor: Actor, amount: Amount, draft: Draft, source?: EffectSource): Actor {
  const { bodies } = draft.systemOf(actor);
  if (actor.condition === "dead" || !hasHealth(actor, draft)) return actor;
  if (bodies?.canHeal?.(actor) === false) {
    draft.tellOf(actor, tableRules.hit, `${actor.name} cannot be healed.`);
    return actor;
  }
  const healed = bodies?.health?.gain(actor, amount, draft) ?? gainHp(actor, amount, draft);
  return bodies?.healed?.(healed, draft, source) ?? healed;
}

export function knockOut(actor: Actor, sudden: boolean, draft: Draft): Actor {
  const condition = actor.condition === "dead" ? "dead" : "unconscious";
  const fallen: Actor = { ...draft.interrupt(actor, "knock-out"), condition };
  return draft.systemOf(actor).on?.knockOut?.(fallen, { sudden }, draft) ?? fallen;
}

export function kill(actor: Actor, draft: Draft): Actor {
  draft.tellOf(actor, tableRules.death, `${actor.name} dies.`);
  const dead = knockOut({ ...withHp(actor, 0), condition: "dead" }, true, draft);
  draft.fallen.push(actor.id);
  return liftAll(dead, ({ summoned }) => summoned === true, undefined, draft);
}
