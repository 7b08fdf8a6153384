/** Whom a spell is cast on, and whether it may be. */
import { counted, extended, findWord, own, present, sameName } from "../../base/index.ts";
import type { NamedValues } from "../../dice/index.ts";
import { findMeter } from "../counters/costs.ts";
import type { Draft } from "../decide/draft.ts";
import { loadedFor, sideOf } from "../encounter/creatures.ts";
import { hasHealth, metersOf } from "../encounter/health.ts";
import type { CastSpell, EffectSource, Resolution } from "../rules/bodies.ts";
import { type Refusal, refusal } from "../rules/rule.ts";
import { tableRules } from "../rules/table-rules.ts";
import type { Actor } from "../state/campaign.ts";
import { conditionsOn } from "./lasting.ts";
import { type EffectResult, type EffectStep, numberOf, type TargetTest, testText } from "./vocabulary.ts";

/** A spell on its way: who casts it, with what numbers and by whose arithmetic. */
export interface Casting extends EffectSource {
  readonly rules: Resolution;
}

export const castingOf = (caster: Actor, spell: CastSpell, draft: Draft): Casting => ({
  caster,
  name: spell.name,
  id: spell.id,
  secret: spell.secret,
  values: extended(draft.numbersOf(caster), spell.values ?? {}),
  rules: spell.rules ? { ...draft.systemOf(caster).bodies, ...spell.rules } : (draft.systemOf(caster).bodies ?? {}),
});

/** Those of a spell's targets who are at the table, each once, and the names that are nobody's. */
export function targetsOf(caster: Actor, { targets: names = [], effects }: CastSpell, draft: Draft) {
  const found = names.map((name) => draft.findTarget(name));
  const self = effects?.targets?.self;
  const isImplied = self === "also" || (self === "default" && names.length === 0);
  const named = present(found);
  const all = isImplied ? [...named, caster] : named;
  const each = all.filter((one, index) => all.findIndex(({ id }) => id === one.id) === index);
  const actors = each.map((one) => (one.id === caster.id ? caster : one));
  return { actors, named, paper: names.filter((_, index) => !found[index]) };
}

function tagsOf(actor: Actor, caster: Actor, draft: Draft): string[] {
  const derived = loadedFor(draft.systems, actor)?.bodies?.tags?.(actor) ?? [];
  const state = present([
    actor.condition !== "awake" && actor.condition,
    actor.under?.some(({ helpless }) => helpless) && "helpless",
    sideOf(actor) === sideOf(caster) && "ally",
  ]);
  return [actor.creature ? "creature" : "caster", ...(actor.tags ?? []), ...derived, ...state, ...conditionsOn(actor)];
}

export function passes(
  target: Actor,
  test: TargetTest | undefined,
  { caster, values }: EffectSource,
  draft: Draft,
): boolean {
  if (!test) return true;
  const { is, isNot = [], atMost = {}, over = {} } = test;
  const tags = tagsOf(target, caster, draft);
  const has = (tag: string) => tags.some((other) => sameName(other, tag));
  const numbers: NamedValues = target.system === caster.system ? draft.numbersOf(target) : {};
  const all = (bounds: typeof over, holds: (value: number, bound: number) => boolean) =>
    Object.entries(bounds).every(([name, formula]) => {
      const value = own(numbers, findWord(Object.keys(numbers), name) ?? name);
      return value !== undefined && holds(value, numberOf(formula, values));
    });
  const fits = (is?.some(has) ?? true) && !isNot.some(has);
  return fits && all(atMost, (value, bound) => value <= bound) && all(over, (value, bound) => value > bound);
}

/** Nothing is known of a veiled foe, nor of what another system's tags and numbers mean, so neither is unfit. */
export const unfitAmong = (actors: readonly Actor[], test: TargetTest | undefined, casting: Casting, draft: Draft) =>
  actors.filter((one) => !one.veiled && one.system === casting.caster.system && !passes(one, test, casting, draft));

/** Whether a target's health is of the kind that this caster's damage and healing are counted in. */
export const sharesHealth = (target: Actor, { caster }: EffectSource, draft: Draft): boolean =>
  hasHealth(target, draft) &&
  (target.system === caster.system || ![target, caster].some((one) => draft.systemOf(one).bodies?.health));

const needsHealth = ({ damage, healing, dies }: EffectResult) => damage !== undefined || healing !== undefined || dies;

/** Whether a step can be played on a target. If not, it is played on paper. */
export function hasNumbers(target: Actor, step: EffectStep, casting: Casting, draft: Draft): boolean {
  if (target.veiled || !draft.systems.has(target.system)) return false;
  const { attack, save, results = [] } = step;
  const { rules, caster } = casting;
  const isOwn = target.system === caster.system && (rules.canResist?.(target, step) ?? true);
  if ((attack && !(isOwn && rules.attack)) || (save && !(isOwn && rules.save))) return false;
  if (results.some(({ special }) => special) && !isOwn) return false;
  const onTarget = results.filter(({ to }) => !to);
  return !onTarget.some(needsHealth) || sharesHealth(target, casting, draft) || onTarget.some(isLasting);
}

export const isLasting = ({ condition, modifiers, helpless, duration }: EffectResult): boolean =>
  condition !== undefined || modifiers !== undefined || helpless === true || duration !== undefined;

/** The meters of an actor that a result changes, each with its new value. */
export function metersAfter(actor: Actor, { meters }: EffectResult, { values }: EffectSource, draft: Draft) {
  const all = meters ? metersOf(actor, draft) : [];
  return all.flatMap((meter) => {
    const [, formula] = Object.entries(meters ?? {}).find(([name]) => findMeter(all, name) === meter) ?? [];
    return formula === undefined ? [] : { meter, value: meter.value + numberOf(formula, values) };
  });
}

/** Whether a target has no say in a result: they could only resist it, or it is no healing and comes from another side. */
export const isForced = (target: Actor, result: EffectResult, { attack, save }: EffectStep, { caster }: EffectSource) =>
  !result.to && Boolean(attack ?? save ?? (sideOf(target) !== sideOf(caster) && result.healing === undefined));

/** What a willing target cannot take is refused. What is forced on one stops at the meter's limit. */
function pastLimits(actor: Actor, results: readonly EffectResult[], casting: Casting, draft: Draft): Refusal[] {
  return results
    .filter((result) => passes(actor, result.if, casting, draft))
    .flatMap((result) =>
      metersAfter(actor, result, casting, draft).filter(
        ({ meter }) => !meter.overrun || !isForced(actor, result, {}, casting),
      ),
    )
    .filter(({ meter, value }) => !meter.counter && value > meter.value && value > (meter.max ?? value))
    .map(({ meter }) => refusal(meter.rule ?? tableRules.targets, `${actor.name} can take no more ${meter.label}.`));
}

export function targetRefusals(caster: Actor, spell: CastSpell, draft: Draft): Refusal[] {
  if (!spell.effects) return [];
  const { targets: limits = {}, summons, attack, save, results = [] } = spell.effects;
  const casting = castingOf(caster, spell, draft);
  const { name, values } = casting;
  const { actors, named, paper } = targetsOf(caster, spell, draft);
  const no = (message: string) => refusal(tableRules.targets, message);
  const isCounted = (id: string) => limits.self !== "also" || id !== caster.id;
  const count = new Set(named.map(({ id }) => id).filter(isCounted)).size + paper.length;
  const most = limits.most === undefined ? count : numberOf(limits.most, values);
  const onlySelf = most === 0 && count === 1 && named[0]?.id === caster.id;
  const unfit = unfitAmong(actors, limits.if, casting, draft);
  const held = caster.effects.filter((effect) => effect.name === name).length;
  const servants = summons?.most === undefined ? Number.POSITIVE_INFINITY : numberOf(summons.most, values);
  const [own, theirs] = [results.filter(({ to }) => to), attack || save ? [] : results.filter(({ to }) => !to)];
  return present([
    count > most && !onlySelf && no(`${name} takes ${most > 0 ? `at most ${counted(most, "target")}` : "no target"}.`),
    limits.self === "never" && actors.includes(caster) && no(`${name} cannot be cast on its own caster.`),
    ...unfit.map((one) =>
      no(`${name} needs a target that is ${testText(limits.if ?? {}, values)}, unlike ${one.name}.`),
    ),
    held >= servants && no(`${caster.name} can keep up no more than ${servants} of ${name} at once.`),
    ...pastLimits(caster, own, casting, draft),
    ...actors.flatMap((target) => pastLimits(target, theirs, casting, draft)),
  ]);
}
