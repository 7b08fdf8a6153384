/** A spell takes effect: on its targets at the table, on paper for the rest, and for as long as it lasts. */
import { capitalised, inside, listed, mapValues, own, present, rolledLength } from "../../base/index.ts";
import { formatDice, type NamedValues } from "../../dice/index.ts";
import { admit } from "../commands/party.ts";
import type { Draft } from "../decide/draft.ts";
import { sideOf } from "../encounter/creatures.ts";
import type { CastSpell } from "../rules/bodies.ts";
import type { Play } from "../rules/context.ts";
import { tableRules } from "../rules/table-rules.ts";
import type { Actor, AppliedEffect, Effect } from "../state/campaign.ts";
import { appliedFacts, bearersOf, endOf, putUnder } from "./lasting.ts";
import { diceOf, Strike, type Struck } from "./strike.ts";
import { type Casting, castingOf, hasNumbers, isLasting, targetsOf } from "./targets.ts";
import { type EffectResult, type EffectStep, type Effects, effectFacts, numberOf } from "./vocabulary.ts";

/**
 * Does all that a spell's `effects` say to its targets, and leaves it on their sheets and its caster's if it lasts.
 * Call `conclude` first: the first dice that it rolls become the casting's `result`.
 */
export const leaveEffect = <Sheet>(caster: Actor<Sheet>, spell: CastSpell, play: Play): Actor<Sheet> =>
  play.resolve(caster, spell);

type Ends = Effect["ends"];

export function resolve(caster: Actor, spell: CastSpell, draft: Draft): void {
  const { effects = {} } = spell;
  draft.update(caster);
  const { actors: aimedAt, paper } = targetsOf(caster, spell, draft);
  const actors = aimedAt.filter(({ id }) => !draft.spared.has(id));
  if (spell.kind) {
    const targets = actors.length > 0 && { targets: actors.map(({ id }) => id) };
    draft.castings.push({ caster: caster.id, name: spell.name, kind: spell.kind, ...targets });
  }
  if (spell.kind && draft.isCountered) {
    draft.tell(tableRules.resolution, `${caster.name}'s ${spell.name} comes to nothing.`);
    draft.conclude(caster, "countered");
    return;
  }
  if (!spell.effects && spell.duration === undefined && aimedAt.length === 0) return;
  const casting = castingOf(caster, spell, draft);
  // A formula that failed only in a later round would hold the whole table's clock, so it has to fail now.
  if (effects.eachRound) effectFacts({ eachRound: effects.eachRound }, casting.values);
  for (const one of aimedAt)
    if (!actors.includes(one)) draft.tellOf(one, tableRules.resolution, `${one.name} is spared.`);
  const { struck, unplayed } = play(effects, casting, actors, paper, draft, spell);

  const lengths = new Map<string, Ends | undefined>();
  const endsAfter = (duration = spell.duration) => {
    if (duration !== undefined && !lengths.has(duration)) lengths.set(duration, rollEnd(duration, casting, draft));
    return duration === undefined ? undefined : lengths.get(duration);
  };
  const isTargeted = aimedAt.length + paper.length > 0;
  // The later step of a spell that gives a condition is about those who have it, and is nothing without them.
  const awaits = effects.later && !effects.results?.some(({ condition }) => condition);
  const isUnresolved = !isTargeted || unplayed.length + paper.length > 0 || awaits || effects.summons;
  const placings = [...struck.flatMap((one) => placingsOf(one, effects)), ...unplayed.map((target) => ({ target }))];
  const placed = placings.flatMap((placing: Placing) => {
    const ends = endsAfter(placing.result?.duration);
    return ends === undefined || placing.target.condition === "dead" ? [] : { ...placing, ends };
  });
  const ends = latest([...placed.map((one) => one.ends), isUnresolved ? endsAfter() : undefined]);
  if (ends === undefined) return;

  const { name, secret } = spell;
  const id = spell.id ?? draft.newId();
  const bearers = (spell.targets ?? []).flatMap((written) => {
    const target = draft.findTarget(written);
    return !target ? written : placed.some((one) => one.target.id === target.id) ? target.name : [];
  });
  const servant = effects.summons && summon(effects.summons, casting, draft);
  if (servant) draft.update(putUnder(servant, { id: draft.newId(), name, source: id, summoned: true }));
  const targets = [...new Set(present([...bearers, servant?.name]))];
  const { eachRound, later } = effects;
  const effect: Effect = {
    id,
    name,
    targets,
    ends,
    ...(secret && { secret }),
    ...((eachRound || later) && { values: casting.values, eachRound, later }),
    ...(eachRound && { next: draft.clock + draft.settings.round }),
  };
  const holder = draft.current(caster);
  draft.update({ ...holder, effects: [...holder.effects, effect] });
  for (const placing of placed) place(placing, effect, casting, draft);
}

/** Plays a step on those who have the numbers for it, and on paper for the others. */
function play(
  step: EffectStep,
  casting: Casting,
  actors: readonly Actor[],
  paper: readonly string[],
  draft: Draft,
  { id, alwaysRolls, incidental }: Pick<CastSpell, "id" | "alwaysRolls" | "incidental">,
) {
  const played = actors.filter((target) => hasNumbers(target, step, casting, draft));
  const unplayed = actors.filter((target) => !played.includes(target));
  const strike = new Strike(step, casting, draft, id);
  draft.meet(casting.caster, ...actors);
  if (!incidental && draft.weigh?.(casting.caster, strike, played)) return { struck: [], unplayed };
  const { struck, amounts } = strike.all(played);
  const [first] = [...amounts.values()].flatMap(Object.values);
  const isOnPaper = played.length === 0 || unplayed.length + paper.length > 0;
  const rolled = isOnPaper ? onPaper(step, casting, played.length === 0, alwaysRolls, draft) : undefined;
  draft.noteResult(casting.caster, first ?? rolled);
  return { struck: present([...struck, strike.onCaster(first ?? rolled)]), unplayed };
}

/** Says what the step does and what resists it. Its dice are offered or, if they must be, rolled. */
function onPaper(step: EffectStep, casting: Casting, hasDice: boolean, alwaysRolls = false, draft: Draft) {
  const { caster, name, values, rules } = casting;
  const { attack, save } = step;
  const results = (step.results ?? []).filter(({ to }) => !to);
  const facts = effectFacts({ attack, save, results }, values, (key) => own(rules.specials ?? {}, key)?.label ?? key);
  if (facts.length > 0) draft.tell(tableRules.paperTargets, `${name}: ${facts.join("; ")}.`);
  let total: number | undefined;
  for (const result of hasDice ? results : []) {
    const call = diceOf(result, casting);
    if (!call) continue;
    if (alwaysRolls && result.damage !== undefined && total === undefined) {
      const roll = () => draft.rollAmount({ ...call, caster, rule: tableRules.paperTargets });
      total = Math.max(0, draft.rolling("effect", undefined, roll));
      draft.tell(tableRules.paperTargets, `${name} deals ${total} damage.`);
    } else if (call.dice.kind !== "number") {
      const dice = formatDice(call.dice);
      draft.offer(`Roll ${dice} for ${name}`, { do: "roll", caster: caster.name, dice, label: name });
    }
  }
  return total;
}

interface Placing {
  readonly target: Actor;
  readonly result?: EffectResult;
}

/** A spell that gives no lasting result still leaves its name on whomever it took. */
function placingsOf({ target, isTaken, lasting }: Struck, { results = [] }: Effects): Placing[] {
  if (lasting.length > 0) return lasting.map((result) => ({ target, result }));
  return isTaken && !results.some(isLasting) ? [{ target }] : [];
}

/** When something that lasts this long would end if it began now. Any dice in its duration are rolled. */
export function rollEnd(
  duration: string,
  { caster, values }: { readonly caster: Actor; readonly values?: NamedValues },
  play: Play,
): Effect["ends"] | undefined {
  const length = rolledLength(duration, values);
  if (typeof length === "string") return endOf(length, play);
  const count = play.rollAmount({ caster, label: "Duration", dice: length.dice, rule: tableRules.effects });
  return endOf(`${Math.max(0, count)} ${length.unit}`, play);
}

/** A scene is taken to outlast anything that is counted, since that is nearly always counted in rounds. */
function latest(all: readonly (Ends | undefined)[]): Ends | undefined {
  const moments = all.filter((ends) => typeof ends === "number");
  const word = (["indefinite", "scene"] as const).find((one) => all.includes(one));
  return word ?? (moments.length > 0 ? Math.max(...moments) : undefined);
}

function place(
  { target, result = {}, ends }: Placing & { ends: Ends },
  effect: Effect,
  casting: Casting,
  draft: Draft,
) {
  // A special result may have put its own effect in the place of the spell's bare name.
  if (!isLasting(result) && draft.current(target).under?.some(({ source }) => source === effect.id)) return;
  const { condition, helpless, fragile, modifiers } = result;
  const applied: AppliedEffect = {
    ...{ id: draft.newId(), name: effect.name, source: effect.id, secret: effect.secret },
    ends: ends === effect.ends ? undefined : ends,
    conditions: condition === undefined ? undefined : [condition],
    modifiers: modifiers && mapValues(modifiers, (formula) => numberOf(formula, casting.values)),
    helpless: helpless || undefined,
    fragile: fragile || undefined,
  };
  const facts = appliedFacts(applied);
  const now = draft.current(target);
  draft.reached.add(target.id);
  if (facts.length > 0 || target.id !== casting.caster.id) {
    const how = facts.length > 0 ? ` (${listed(facts)})` : "";
    draft.tellOf(now, tableRules.effects, `${now.name} is under ${effect.name}${how}.`);
  }
  draft.update(putUnder(helpless ? draft.concerning(now, () => draft.interrupt(now, "knock-out")) : now, applied));
}

function summon({ creature, numbers = {} }: NonNullable<Effects["summons"]>, casting: Casting, draft: Draft) {
  const { caster, values } = casting;
  const worked = mapValues(numbers, (formula) => numberOf(formula, values));
  const written = { name: capitalised(casting.name), ...creature, ...worked, system: caster.system };
  const sheet = { ...written, side: sideOf(caster), hidden: caster.hidden };
  const [servant] = inside(["summons", "creature"], () => admit(sheet, "creature", draft));
  if (servant) draft.reached.add(servant.id);
  return servant;
}

/** Plays a later step of a spell that lasts. One that can free a target is for all who are under it, if none is named. */
export function playAgain(caster: Actor, effect: Effect, step: EffectStep, names: readonly string[], draft: Draft) {
  const { id, name, values, secret } = effect;
  const spell = { id, name, values, secret, targets: names };
  const casting = castingOf(caster, spell, draft);
  const { actors, paper } = targetsOf(caster, spell, draft);
  const bearers = bearersOf(effect, draft).filter(({ condition }) => condition !== "dead");
  const isOwnStep = step === effect.eachRound;
  const frees = names.length === 0 && step.results?.some(({ ends, to }) => ends && !to);
  const targets = isOwnStep || frees ? bearers : actors;
  if (isOwnStep && targets.length === 0) return;
  const { struck } = play(step, casting, targets, paper, draft, { id, alwaysRolls: !isOwnStep });
  for (const { target, lasting } of struck) {
    for (const result of target.condition === "dead" ? [] : lasting) {
      const ends = result.duration === undefined ? effect.ends : rollEnd(result.duration, casting, draft);
      if (ends !== undefined) place({ target, result, ends }, effect, casting, draft);
    }
  }
}
