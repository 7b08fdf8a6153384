/** What players are sent of those outside the party, and of the order of turns. */
import { sideOf } from "../encounter/creatures.ts";
import { foeNumbers } from "../rules/table-rules.ts";
import type { Actor, Campaign, TurnOrder } from "../state/campaign.ts";

/** Whether an actor's numbers stay with the GM. */
export const isVeiledIn = ({ table }: Campaign, { side }: Actor): boolean =>
  side !== undefined && (table.rulings[foeNumbers.id] ?? foeNumbers.default) === "secret";

/** It lists what stays, so that a field which is added later is secret until someone says otherwise. */
export function veiled(actor: Actor): Actor {
  const { id, name, order, system, format, creature, side, condition, seems } = actor;
  return {
    id,
    name,
    order,
    system,
    format,
    creature,
    side,
    condition,
    seems,
    veiled: true,
    notes: "",
    sheet: {},
    undertaking: null,
    project: null,
    effects: actor.effects.map(({ id, name, targets, ends }) => ({ id, name, targets, ends })),
    under: actor.under?.map(({ counts, ...effect }) => effect),
  };
}

/** The order among these actors, without the scores behind it. */
export function orderAmong(order: TurnOrder, actors: readonly Actor[]): TurnOrder {
  const known = new Set(actors.flatMap((actor) => [actor.id, sideOf(actor)]));
  const isKnown = (id: string | undefined) => id !== undefined && known.has(id);
  return {
    ...order,
    ranks: order.ranks.flatMap(({ id }) => (isKnown(id) ? { id } : [])),
    turn: isKnown(order.turn) ? order.turn : undefined,
    acting: order.acting.filter(isKnown),
  };
}
