import { BadInput, changesBetween } from "../base/index.ts";
import {
  type Campaign,
  type Caveat,
  type Command,
  type Engine,
  type Invalid,
  invalid,
  type Refusal,
} from "../engine/index.ts";
import { bounds, playLucky } from "./moment.ts";

/** The order that casts the most of some spells, one straight after another, if the rolls succeed. */
export interface CastingOrder {
  readonly status: "accepted";
  readonly order: readonly string[];
  /** The rest, with why each is refused once the others have been cast. */
  readonly leftOut: readonly { readonly spell: string; readonly reasons: readonly Refusal[] }[];
  /** The search reached its bound, so a longer order may exist. */
  readonly stopped: boolean;
  readonly caveats: readonly Caveat[];
}

/** The caster after some casts. Orders that leave the same sheet share one, which keeps the search small. */
interface Position {
  readonly campaign: Campaign;
  /** By spell: where casting it leads, or null if it is refused. */
  readonly next: (Position | null | undefined)[];
  /** By the set of spells still wanted, as bits: the best order from here. */
  readonly best: Map<number, readonly number[]>;
}

export function castingOrder(
  engine: Engine,
  start: Campaign,
  caster: string,
  spells: readonly string[],
): CastingOrder | Invalid {
  if (spells.length > bounds.spells) {
    return invalid(new BadInput(`expected at most ${bounds.spells} spells, not ${spells.length}`, ["spells"]));
  }
  const casts = spells.map((spell) => ({ do: "cast", caster, spell }));
  for (const [index, cast] of casts.entries()) {
    const verdict = engine.check(start, cast);
    if (verdict.status === "invalid") return { ...verdict, problem: { ...verdict.problem, path: ["spells", index] } };
  }
  const { best, stopped } = longest(engine, start, casts);

  // Played again in full, since positions ignore the clock and the effects in play.
  let campaign = start;
  const caveats: Caveat[] = [];
  const cast = best.filter((index) => {
    const decision = playLucky(engine, campaign, { do: "cast", caster, spell: spells[index] });
    if (decision.status !== "accepted") return false;
    campaign = decision.campaign;
    caveats.push(...decision.entry.caveats);
    return true;
  });
  const leftOut = casts.flatMap((command, index) => {
    const verdict = cast.includes(index) ? undefined : engine.check(campaign, command);
    return verdict ? [{ spell: command.spell, reasons: verdict.status === "refused" ? verdict.reasons : [] }] : [];
  });
  const order = cast.flatMap((index) => spells[index] ?? []);
  return { status: "accepted", order, leftOut, stopped: stopped || cast.length < best.length, caveats };
}

/** Tries earlier spells first and keeps only a longer order, so that among equals the given order stands. */
function longest(engine: Engine, start: Campaign, casts: readonly Command[]) {
  const positions = new Map<string, Position>();
  const left: { casts: number; partOrders: number } = { casts: bounds.casts, partOrders: bounds.partOrders };
  const isSpent = () => left.casts <= 0 || left.partOrders <= 0;

  function positionOf(campaign: Campaign): Position {
    const key = JSON.stringify(
      changesBetween(start.actors, campaign.actors).filter(({ path }) => path[1] !== "effects"),
    );
    const position = positions.get(key) ?? { campaign, next: [], best: new Map() };
    positions.set(key, position);
    return position;
  }

  function afterCasting(from: Position, cast: Command, index: number): Position | null {
    if (from.next[index] === undefined) {
      left.casts--;
      const decision = playLucky(engine, from.campaign, cast, `cast ${index}`);
      from.next[index] = decision.status === "accepted" ? positionOf(decision.campaign) : null;
    }
    return from.next[index];
  }

  function bestFrom(from: Position, wanted: number, count: number): readonly number[] {
    let best = from.best.get(wanted);
    if (best) return best;
    best = [];
    left.partOrders--;
    for (const [index, cast] of casts.entries()) {
      if (best.length === count || (isSpent() && best.length > 0)) break;
      const next = wanted & (1 << index) ? afterCasting(from, cast, index) : null;
      const rest: readonly number[] | null = next && bestFrom(next, wanted ^ (1 << index), count - 1);
      if (rest && rest.length >= best.length) best = [index, ...rest];
    }
    from.best.set(wanted, best);
    return best;
  }

  const best = bestFrom(positionOf(start), 2 ** casts.length - 1, casts.length);
  return { best, stopped: isSpent() && best.length < casts.length };
}
