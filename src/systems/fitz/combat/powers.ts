/** What a power does, in the vocabulary of effects. Spells, stored spells and items all take effect through here. */
import { bounds, parseDice } from "../../../dice/index.ts";
import {
  type CastSpell,
  type EffectResult,
  type Effects,
  figure,
  findWord,
  foldWord,
  leaveEffect,
  type Play,
  present,
  type Refusals,
  type RuleContext,
  refusal,
} from "../../../kit/index.ts";
import type { Design } from "../build/build.ts";
import { formOf, hasChoice, modifierNamed } from "../build/build.ts";
import { actionIn, secondsOf, TIME_CHART, TURN } from "../build/numbers.ts";
import { CHARACTERISTICS } from "../build/points.ts";
import { readPower } from "../build/power.ts";
import { rules } from "../rules.ts";
import type { Aim, Wizard } from "../sheet.ts";
import { aimTerms, hitsArea, rangePenalty } from "./attack.ts";
import { CONDITIONS, DEFENSE_NAMES, isFighter, unchecked } from "./body.ts";
import { dispelling } from "./dispelling.ts";
import { isTracked } from "./health.ts";
import { phaseAfter, phasesOf, WHOLE_PHASE } from "./phases.ts";

const DAMAGING = ["Energy Blast", "RKA", "HKA", "Hand-To-Hand Attack", "Ego Attack"];
const MENTAL = ["Ego Attack", "Mind Control", "Telepathy", "Mental Illusions", "Mind Scan"];
const HOSTILE = [...DAMAGING, ...MENTAL, "Entangle", "Flash", "Transform", "Drain", "Transfer", "Suppress", "Dispel"];
const HELPFUL = ["Aid", "Succor", "Healing"];
const BY_TOUCH = ["HKA", "Hand-To-Hand Attack", "Drain", "Transfer", "Aid", "Succor", "Healing"];

/** The modifier that each defence power adds its points to. With a `*`, they are shared between PD and ED. */
const DEFENCES = new Map([
  ["Armor", "resistant *"],
  ["Force Field", "resistant *"],
  ["Force Wall", "wall *"],
  ["Damage Resistance", "* made resistant"],
  ...[DEFENSE_NAMES.mental, DEFENSE_NAMES.power, DEFENSE_NAMES.flash].map((name) => [name, name] as const),
]);

/** Which of a design's fields a power of this name reads. */
export const fieldsRead = (power: string): string[] =>
  present([
    (DAMAGING.includes(power) || DEFENCES.get(power)?.includes("*")) && "against",
    [...HELPFUL, "Drain", "Transfer", "Suppress", "Dispel"].includes(power) && "affects",
  ]);

const has = ({ build }: Design, modifier: string) => modifierNamed(build, modifier) !== undefined;

const timesTaken = (taken: readonly { name: string; count: number }[] | undefined, choice: string) =>
  taken?.find(({ name }) => name === choice)?.count ?? 0;

const sizes = new WeakMap<Design["effect"], ReturnType<typeof sized>>();

/** One cast asks a dozen times. */
function powerIn({ effect, share = 1 }: Pick<Design, "effect" | "share">) {
  const known = sizes.get(effect);
  if (known?.share === share) return known;
  const size = sized(effect.power, share);
  sizes.set(effect, size);
  return size;
}

/** The power's name and size. A half die is written 1d3. */
function sized(power: string | undefined, share: number) {
  const { name = "", entry, amount, taken } = power === undefined ? {} : readPower(power);
  const label = amount?.label.replaceAll(" ", "") ?? "";
  const [isDice, whole = "", half, pip = ""] = /^(\d*)(½)?d6([+-]1)?$/i.exec(label) ?? [];
  const count = share === 1 ? Number(whole) : Math.max(1, Math.floor((Number(whole) + (half ? 0.5 : 0)) * share));
  const pools = present([count > 0 && `${count}d6`, share === 1 && half && "1d3"]).join("+");
  const dice = isDice && (share === 1 ? `${pools}${pip}`.replace(/^\+/, "") : pools);
  const points = Math.floor((Number.parseInt(label, 10) || 0) * share);
  return { name, share, lasts: entry?.lasts === true, taken, count, dice: dice || undefined, points };
}

const isAttack = (design: Pick<Design, "effect">): boolean =>
  design.effect.effects ? design.effect.effects.attack !== undefined : HOSTILE.includes(powerIn(design).name);

/** Whether its caster declares a level of effect. */
export const takesLevel = (design: Pick<Design, "effect">): boolean => MENTAL.slice(1).includes(powerIn(design).name);

const isMental = (design: Design) => MENTAL.includes(powerIn(design).name) || has(design, "Based On ECV");

const isByTouch = (design: Design) =>
  has(design, "No Range") || (BY_TOUCH.includes(powerIn(design).name) && !has(design, "Ranged"));

const isArea = (design: Design) => has(design, "Area Of Effect") || has(design, "Explosion");

/** One roll places it, and none is made for each target. */
const isPlaced = (design: Design) =>
  isArea(design) && !["selective", "nonselective"].some((aim) => hasChoice(design.build, "Area Of Effect", aim));

/** The halves of a Phase that it takes, and those that it leaves no room for: an attack ends the Phase. */
export function halvesFor(design: Pick<Design, "effect">, time = "half Phase") {
  const action = actionIn(time);
  if (action === undefined || action === "extra Phase") return { needed: 0, used: WHOLE_PHASE };
  const needed = action === "half Phase" || action === "delayed Phase" ? 1 : WHOLE_PHASE;
  return { needed, used: isAttack(design) ? WHOLE_PHASE : needed };
}

function defenceResult(design: Design): EffectResult | undefined {
  const { name, points } = powerIn(design);
  const modifier = DEFENCES.get(name);
  if (!modifier) return undefined;
  const { against } = design.effect;
  const pd = against === "pd" ? points : against === "ed" ? 0 : Math.ceil(points / 2);
  const parts = modifier.includes("*") ? { PD: pd, ED: points - pd } : { all: points };
  const modifiers = Object.entries(parts).flatMap(([kind, part]) =>
    part > 0 ? [[modifier.replace("*", kind), part]] : [],
  );
  return {
    modifiers: Object.fromEntries(modifiers),
    ...(has(design, "Hardened") && { condition: CONDITIONS.hardened }),
  };
}

function resultOf(design: Design): EffectResult | undefined {
  const { name, dice } = powerIn(design);
  if (dice === undefined) return defenceResult(design);
  if (DAMAGING.includes(name)) return { damage: dice };
  const { affects } = design.effect;
  const isPlayed = name === "Healing" ? affects === undefined || findWord(["stun", "body", "end"], affects) : true;
  return { special: isPlayed && [...HOSTILE, ...HELPFUL].includes(name) ? name.toLowerCase() : "dice", dice };
}

function effectsOf(design: Design, targets: readonly string[], table: RuleContext): Effects {
  if (design.effect.effects) return design.effect.effects;
  const result = resultOf(design);
  const isHostile = isAttack(design);
  const attack = isHostile ? { kind: isMental(design) ? "mental" : undefined } : undefined;
  const results = present([result]);
  // Names on paper are not counted, since they may be one foe's parts or a crowd.
  const isCounted = targets.length === 0 || targets.some((target) => table.findTarget(target));
  const isSingle = isCounted && isHostile && !isArea(design) && !has(design, "Autofire");
  const isOwn = powerIn(design).dice === undefined && !isHostile && !has(design, "Others Only");
  return {
    targets: { most: isSingle ? 1 : undefined, self: isOwn ? "default" : undefined },
    attack: isPlaced(design) ? undefined : attack,
    results,
    // A Continuous power needs no new roll to hit.
    ...(has(design, "Continuous") && { later: { results } }),
    ...(has(design, "Lingering") && { later: { attack, results } }),
  };
}

/** What the arithmetic needs to know of the power and its aim. They are numbers, so that a lasting spell keeps them. */
function valuesOf(design: Design, { range, level }: Partial<Aim>, table: RuleContext): Record<string, number> {
  const { name, dice, count, taken } = powerIn(design);
  const { build, effect } = design;
  const against = effect.against ?? (name === "Ego Attack" ? "mental" : undefined);
  // A Transfer may be written "STR to CON" or "STR -> CON".
  const [from = "", to = from] = (effect.affects ?? "").split(/\s(?:in)?to\s|[-=]*>|→/i);
  const [affected, gained] = [from, to].map((written) => written && findWord(CHARACTERISTICS, written));
  const isLimited = has(design, "NND") || has(design, "AVLD");
  const isFree = isMental(design) || has(design, "No Range Modifier") || has(design, "Line Of Sight");
  const fade = formOf(build, "Slower Fade");
  const values = {
    range,
    level,
    rangePenalty: range !== undefined && !isFree && rangePenalty(range),
    noRange: isByTouch(design),
    killing: name === "RKA" || name === "HKA",
    stunOnly: (isLimited || name === "Ego Attack") && !has(design, "Does BODY"),
    piercing: has(design, "Armor Piercing"),
    penetrating: has(design, "Penetrating"),
    nnd: has(design, "NND"),
    avld: has(design, "AVLD"),
    otherSense: timesTaken(taken, "other sense") > 0,
    def: name === "Entangle" && count + timesTaken(taken, "extra DEF"),
    cap: (dice ? bounds(parseDice(dice))[1] : 0) + 2 * timesTaken(taken, "maximum raised by 2"),
    fadeSeconds: fade !== undefined && secondsOf(fade, table),
  };
  const numbers: Record<string, number> = {};
  for (const [key, value] of Object.entries(values))
    if (value !== undefined && value !== false) numbers[key] = Number(value);
  if (against) numbers[`against_${against}`] = 1;
  if (affected) numbers[`affects_${affected}`] = 1;
  if (gained) numbers[`gives_${gained}`] = 1;
  return numbers;
}

/** How long Lingering or a continuing Charge makes a power last, in the clock's words. */
export function builtToLast(user: Wizard, { build }: Design, table: RuleContext): string | undefined {
  const lingering = modifierNamed(build, "Lingering");
  const continuing = modifierNamed(build, "Charges")?.taken.find(({ group }) => group === "continuing");
  if (!lingering && !continuing) return undefined;
  unchecked(rules.otherPowers, `duration of ${continuing ? "a continuing Charge" : "a Lingering power"}`, table);
  const steps = Math.min(timesTaken(lingering?.taken, "further step"), TIME_CHART.length);
  const time = continuing?.name.replace("continuing ", "") ?? TIME_CHART[steps - 1] ?? "extra Phase";
  return `${time === "extra Phase" ? untilNextPhase(user, table) + 1 : secondsOf(time, table)} seconds`;
}

export const untilNextPhase = (user: Wizard, table: RuleContext): number =>
  phaseAfter(table.clock + TURN, phasesOf(user, table)) - table.clock - TURN;

export const lastsByNature = (design: Design): boolean => powerIn(design).lasts || has(design, "Continuous");

/** Only the GM can mean someone hidden by a name, so that is settled when a power is aimed. */
export function aimedAt(
  { target, range, level }: Omit<Aim, "targets"> & { target: string[] },
  table: RuleContext,
): Aim {
  const hidden = present(target.map((name) => table.findTarget(name))).flatMap(({ id, hidden }) => (hidden ? id : []));
  return { targets: target, hiddenTargets: hidden.length > 0 ? hidden : undefined, range, level };
}

function reachOf(design: Design): number {
  if (isByTouch(design)) return 1;
  if (isMental(design) || has(design, "Line Of Sight") || has(design, "MegaScale")) return Number.POSITIVE_INFINITY;
  const increased = modifierNamed(design.build, "Increased Range");
  return design.build.activePoints.value * 5 ** (1 + (increased ? 1 + timesTaken(increased.taken, "further step") : 0));
}

export function aimRefusals(user: Wizard, name: string, design: Design, aim: Aim, table: RuleContext): Refusals {
  const { targets, range = 0 } = aim;
  const reach = range > 0 ? reachOf(design) : 0;
  if (range > reach && reach > 1) unchecked(rules.attack, "longest range of a power", table);
  return [
    range > reach &&
      refusal(rules.attack, reach > 1 ? `${name} reaches ${reach}", not ${range}".` : `${name} has no range.`),
    ...table.targetRefusals(user, { name, targets, effects: effectsOf(design, targets, table) }),
  ];
}

type Naming = Pick<CastSpell, "id" | "name" | "duration" | "secret" | "values">;

/** Does to its targets all that a power does. */
export function takeEffect(user: Wizard, design: Design, aim: Aim, naming: Naming, play: Play): Wizard {
  const { id, name, duration, secret } = naming;
  const isMeant = (target: string) => {
    const actor = play.findTarget(target);
    return !actor?.hidden || actor.id === user.id || aim.hiddenTargets?.includes(actor.id);
  };
  const targets = aim.targets.filter(isMeant);
  const effects = effectsOf(design, targets, play);
  const values = Object.assign(valuesOf(design, aim, play), naming.values, duration !== undefined && { lasts: 1 });
  const needsHealth = effects.results?.some(({ damage }) => damage !== undefined);
  const isPlayed = targets
    .map((one) => play.findTarget(one))
    .some((one) => isFighter(one) && (isTracked(one) || !needsHealth));
  const source = { caster: user, name, values };
  if (isAttack(design) && !isPlayed && !secret) {
    const roll = figure("Attack roll", aimTerms(source, isMental(design), play));
    const less = isPlaced(design) ? "3 for the hex" : `the target's ${isMental(design) ? "ECV" : "DCV"}`;
    play.tellOf(
      user,
      rules.attack,
      `${name} is ${design.build.power}.`,
      `It hits on ${roll.value} or less, minus ${less}.`,
      roll,
    );
  }
  const isOff = isPlayed && isAttack(design) && !effects.attack && !hitsArea(source, play);
  const { affects } = design.effect;
  const isDispel = effects.results?.some(({ special }) => foldWord(special ?? "") === "dispel");
  const own = isDispel ? dispelling(affects) : undefined;
  return leaveEffect(
    user,
    { id, name, duration, secret, targets: isOff ? [] : targets, effects, values, rules: own },
    play,
  );
}
