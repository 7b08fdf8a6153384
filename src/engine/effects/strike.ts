/** One step of a spell against its targets: attacks, dice, saves and results, in that order. */
import { BadInput, capitalised, listed, own, unknownName } from "../../base/index.ts";
import { parseDice } from "../../dice/index.ts";
import type { Draft } from "../decide/draft.ts";
import { heal, hurt, kill } from "../encounter/health.ts";
import type { Amount } from "../rules/bodies.ts";
import { tableRules } from "../rules/table-rules.ts";
import type { Actor } from "../state/campaign.ts";
import { endEffect, liftAll, sourceOf } from "./lasting.ts";
import { type Casting, isForced, isLasting, metersAfter, passes, sharesHealth } from "./targets.ts";
import { type EffectResult, type EffectStep, numberOf } from "./vocabulary.ts";

/** The dice of a result, and what to call them. */
export function diceOf({ damage, healing, dice }: EffectResult, { values }: Casting) {
  const written = damage ?? healing ?? dice;
  const label = damage !== undefined ? "Damage" : healing !== undefined ? "Healing" : "Effect";
  return written === undefined ? undefined : { label, dice: parseDice(String(written), values) };
}

/** What each result's dice came to. */
export type Amounts = ReadonlyMap<EffectResult, Amount>;

/** How a step went for one target. */
export interface Struck {
  readonly target: Actor;
  /** It was hit, and did not save. */
  readonly isTaken: boolean;
  /** The results that it is to be put under. */
  readonly lasting: readonly EffectResult[];
  /** The first number of whatever damage got through. */
  readonly damage: number;
}

export class Strike {
  readonly #step: EffectStep;
  readonly #casting: Casting;
  readonly #draft: Draft;
  /** The id of the lasting spell that this step belongs to. */
  readonly #effect?: string;

  constructor(step: EffectStep, casting: Casting, draft: Draft, effect?: string) {
    this.#step = step;
    this.#casting = casting;
    this.#draft = draft;
    this.#effect = effect;
  }

  /** Plays the step on targets who have the numbers for it. */
  all(targets: readonly Actor[]): { struck: Struck[]; amounts: Amounts } {
    const hit = targets.filter((target) => this.hits(target));
    const amounts = this.amounts(hit);
    const struck = hit.map((target) => this.results(target, amounts, this.saves(target)));
    return { struck, amounts };
  }

  hits(target: Actor): boolean {
    const { attack } = this.#step;
    if (!attack) return true;
    const [casting, draft] = [this.#casting, this.#draft];
    const terms = { kind: attack.kind, modifier: numberOf(attack.modifier ?? 0, casting.values) };
    const isHit = draft.rolling("attack", target, () => casting.rules.attack?.(target, terms, casting, draft) ?? true);
    draft.tellOf(target, tableRules.resolution, `${target.name} is ${isHit ? "hit" : "missed"}.`);
    return isHit;
  }

  /** Rolls, once for all, the dice of each result that could touch any of these targets. */
  amounts(targets: readonly Actor[], results = this.#resultsFor(targets)): Amounts {
    const [casting, draft] = [this.#casting, this.#draft];
    const rolled = results.flatMap((result) => {
      const dice = diceOf(result, casting);
      if (!dice) return [];
      const call = { ...dice, caster: casting.caster, rule: tableRules.resolution };
      const roll = () =>
        casting.rules.roll?.(call, result, draft, casting) ?? { points: draft.roll(call, (n) => Math.max(0, n)) };
      return [[result, draft.rolling("effect", undefined, roll)] as const];
    });
    return new Map(rolled);
  }

  saves(given: Actor): boolean {
    const { save } = this.#step;
    const [casting, draft] = [this.#casting, this.#draft];
    const target = draft.current(given);
    if (!save || !passes(target, save.if, casting, draft)) return false;
    const terms = { kind: save.kind, modifier: numberOf(save.modifier ?? 0, casting.values) };
    const saved = draft.rolling("save", target, () => casting.rules.save?.(target, terms, casting, draft) ?? false);
    draft.tellOf(target, tableRules.resolution, `${target.name} ${saved ? "resists" : "fails to resist"}.`);
    return saved;
  }

  results(target: Actor, amounts: Amounts, saved: boolean, results = this.#resultsFor([target])): Struck {
    const draft = this.#draft;
    const lasting: EffectResult[] = [];
    let damage = 0;
    draft.reached.add(target.id);
    for (const result of results) {
      const { on = "failure", half } = result;
      const isFull = on === "either" || saved === (on === "success");
      const now = draft.current(target);
      if ((!isFull && !half) || (now.condition === "dead" && target.condition !== "dead")) continue;
      // A special result with no dice of its own is told the step's.
      const amount = amounts.get(result) ?? amounts.values().next().value ?? {};
      const isDodging = draft.dodging.has(target.id);
      if (result.damage !== undefined && !(isDodging && saved)) {
        damage += this.#damage(now, isDodging || (saved && half) ? halved(amount) : amount, result);
      }
      if (!isFull) continue;
      draft.update(draft.concerning(now, () => this.#apply(draft.current(target), result, amount)));
      if (isLasting(result)) lasting.push(result);
    }
    return { target: draft.current(target), isTaken: !saved, lasting, damage };
  }

  /** The same for any two throws that are alike to one who saves, as 20 and 21 are when halved. */
  feltOnSave(amounts: Amounts): string {
    const isTold = this.#step.results?.some(({ special }) => special);
    const felt = ([{ on = "failure", half }, amount]: readonly [EffectResult, Amount]) =>
      isTold || on !== "failure" ? amount : half && halved(amount);
    return JSON.stringify(Array.from(amounts, felt));
  }

  /** Plays the results that are for the caster. One with no dice of its own is told the `points` of the step's. */
  onCaster(points?: number): Struck | undefined {
    const [casting, draft] = [this.#casting, this.#draft];
    const caster = draft.current(casting.caster);
    const results = (this.#step.results ?? []).filter(({ to, if: test }) => to && passes(caster, test, casting, draft));
    if (results.length === 0) return undefined;
    const borrowed = points === undefined ? [] : results.map((result) => [result, { points }] as const);
    return this.results(caster, new Map([...borrowed, ...this.amounts([], results)]), false, results);
  }

  #resultsFor(targets: readonly Actor[]): EffectResult[] {
    const isFor = (result: EffectResult) => targets.some((one) => passes(one, result.if, this.#casting, this.#draft));
    return (this.#step.results ?? []).filter((result) => !result.to && isFor(result));
  }

  #damage(target: Actor, rolled: Amount, { nonLethal = false }: EffectResult): number {
    const [casting, draft] = [this.#casting, this.#draft];
    const isOwn = target.system === casting.caster.system;
    const amount = (isOwn && casting.rules.through?.(target, rolled, casting, draft)) || rolled;
    if (!isOwn && !sharesHealth(target, casting, draft)) return 0;
    draft.update(draft.concerning(target, () => hurt(target, amount, nonLethal, draft)));
    return Object.values(amount)[0] ?? 0;
  }

  #apply(given: Actor, result: EffectResult, amount: Amount): Actor {
    const [casting, draft] = [this.#casting, this.#draft];
    let target = given;
    if (result.healing !== undefined && sharesHealth(target, casting, draft)) {
      target = heal(target, amount, draft, casting);
    }
    for (const { meter, value } of metersAfter(target, result, casting, draft)) {
      const held = Math.max(0, Math.min(value, meter.max ?? value));
      const [now] = metersAfter(target, { meters: { [meter.id]: 0 } }, casting, draft);
      if (held !== meter.value && now?.meter.set) {
        target = now.meter.set(held, draft);
        const text = `${target.name}'s ${meter.label} ${held > meter.value ? "rises" : "falls"}.`;
        draft.tellOf(target, meter.rule ?? tableRules.resolution, text, `It is now ${held}.`);
      }
      const isPast = value > Math.max(held, meter.value) && isForced(target, result, this.#step, casting);
      if (isPast && meter.overrun) target = meter.overrun(target, draft);
    }
    if (result.special) target = this.#special(result.special).apply(target, amount, casting, draft, result);
    if (result.dispel) target = this.#dispel(target);
    if (result.ends) target = liftAll(target, ({ source }) => source === this.#effect, "ends", draft);
    return result.dies && target.condition !== "dead" ? kill(target, draft) : target;
  }

  #special(name: string) {
    const { specials = {} } = this.#casting.rules;
    const special = own(specials, name);
    if (!special) throw new BadInput(unknownName("special result", name, Object.keys(specials)));
    return special;
  }

  /** Ends the spells that a target is under, and those that they hold on nobody else. */
  #dispel(given: Actor): Actor {
    const [casting, draft] = [this.#casting, this.#draft];
    const givesWay = (effect: { name: string }, owner: Actor) =>
      draft.concerning(casting.caster, () => casting.rules.dispels?.(effect, owner, casting, draft) ?? true);
    const borne = (given.under ?? []).flatMap((effect) => {
      const owner = sourceOf(effect, draft.campaign)?.owner;
      return owner ? { effect, ends: givesWay(effect, owner) } : [];
    });
    const isBorne = (id: string) => borne.some(({ effect }) => effect.source === id);
    const held = given.effects
      .filter(({ id, targets }) => targets.length === 0 && !isBorne(id))
      .map((effect) => ({ effect, ends: givesWay(effect, given) }));
    const standing = [...borne, ...held].flatMap(({ effect, ends }) => (ends || effect.secret ? [] : effect.name));
    if (standing.length > 0) {
      const text = `${capitalised(listed(standing))} on ${given.name} ${standing.length > 1 ? "hold" : "holds"}.`;
      draft.tellOf(given, tableRules.resolution, text);
    }
    const isOver = (applied: unknown) => borne.some(({ effect, ends }) => ends && effect === applied);
    return held
      .filter(({ ends }) => ends)
      .reduce(
        (target, { effect }) => endEffect(target, effect.id, "is dispelled", draft),
        liftAll(given, isOver, "is dispelled", draft),
      );
  }
}

function halved(amount: Amount): Amount {
  const half = { ...amount };
  for (const key in half) half[key] = Math.floor((half[key] ?? 0) / 2);
  return half;
}
