/** A spell's odds against each of its targets. Each is counted alone, so twelve saves are not 4,096 cases. */
import { addFractions, type Fraction, fraction } from "../../dice/index.ts";
import type { Draft } from "../decide/draft.ts";
import type { Strike } from "../effects/strike.ts";
import { healthOf } from "../encounter/health.ts";
import type { Actor } from "../state/campaign.ts";
import { type Explorer, joined, product } from "./paths.ts";

/** What a casting is likely to do to one target. Each figure allows for the casting's own chance to fail. */
export interface TargetOdds {
  readonly id: string;
  readonly name: string;
  readonly hit: Fraction;
  /** It is hit, and does not save. */
  readonly fails: Fraction;
  /** It ends at 0 hit points, unconscious or dead. */
  readonly falls: Fraction;
  readonly meanDamage: Fraction;
}

const FIGURES = ["hit", "fails", "falls", "meanDamage"] as const;

const NONE = fraction(0n, 1n);

/** A sum of chances that mostly share a denominator, which is reduced only once. */
class Sum {
  readonly #parts = new Map<bigint, bigint>();

  add(times: number, a: Fraction, b: Fraction): void {
    if (times === 0) return;
    const denominator = a.denominator * b.denominator;
    this.#parts.set(denominator, (this.#parts.get(denominator) ?? 0n) + BigInt(times) * a.numerator * b.numerator);
  }

  get total(): Fraction {
    return Array.from(this.#parts, ([under, over]) => fraction(over, under)).reduce(addFractions, NONE);
  }
}

/** Plays a strike's own stages for every way that their dice can fall, and leaves the draft as it was. */
export function weighTargets(
  strike: Strike,
  targets: readonly Actor[],
  explorer: Explorer,
  draft: Draft,
): TargetOdds[] {
  const saved = draft.save();
  const amounts = explorer.every(() => strike.amounts(targets));
  const onSave = joined(amounts, (value) => strike.feltOnSave(value));
  const odds = targets.map((target) => {
    const system = draft.systemOf(target);
    const all = { id: target.id, name: target.name, hit: NONE, fails: NONE, falls: NONE, meanDamage: NONE };
    for (const { value: save, chance } of explorer.every(() => (strike.hits(target) ? strike.saves(target) : "miss"))) {
      if (save === "miss") continue;
      const [falls, damage] = [new Sum(), new Sum()];
      for (const amount of save ? onSave : amounts) {
        explorer.spend(1);
        const ways = explorer.every(() => {
          const struck = strike.results(target, amount.value, save);
          draft.restore(saved);
          return struck;
        });
        for (const { value: struck, chance: way } of ways) {
          falls.add(Number(healthOf(struck.target, system) === "down"), amount.chance, way);
          damage.add(struck.damage, amount.chance, way);
        }
      }
      all.hit = addFractions(all.hit, chance);
      if (!save) all.fails = addFractions(all.fails, chance);
      all.falls = addFractions(all.falls, product(chance, falls.total));
      all.meanDamage = addFractions(all.meanDamage, product(chance, damage.total));
    }
    return all;
  });
  draft.restore(saved);
  return odds;
}

/**
 * Adds up what each way that the casting itself can go does to each target. One who can be struck twice gets no odds,
 * since each strike was weighed as if it were the only one.
 */
export function overAll(ways: readonly { targets: readonly TargetOdds[]; chance: Fraction }[]): TargetOdds[] {
  const byId = new Map<string, TargetOdds>();
  const struckTwice = new Set<string>();
  for (const { targets, chance } of ways) {
    const struck = new Set<string>();
    for (const target of targets) {
      (struck.has(target.id) ? struckTwice : struck).add(target.id);
      const sum = { ...target };
      for (const key of FIGURES)
        sum[key] = addFractions(byId.get(target.id)?.[key] ?? NONE, product(chance, target[key]));
      byId.set(target.id, sum);
    }
  }
  return [...byId.values()].filter(({ id }) => !struckTwice.has(id));
}
