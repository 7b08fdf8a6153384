/** Using and revoking Arts: their actions, limits and Effort. */

import * as z from "zod";
import {
  action,
  type CastSpell,
  counted,
  type Effects,
  either,
  field,
  findNamed,
  hpLeft,
  leaving,
  onTargets,
  type Play,
  present,
  type Refusals,
  type RuleContext,
  refusal,
  requireNamed,
  sameName,
  titled,
  withSheet,
} from "../../kit/index.ts";
import type { OfferArt } from "./answering-arts.ts";
import { asUsed, leaveArt } from "./art-specials.ts";
import { valuesIn } from "./body.ts";
import { atAnyLevel, atLevel, forLevel, lastingOf, toldAtLevel } from "./by-level.ts";
import { type Art, effortCost, srdArts, srdName } from "./catalogue.ts";
import { artEffects, chosenForm, factsOf, lingers, tellWhatIsLeft } from "./effects.ts";
import { artsHeld, commit, EFFORT_RULES, effortLeft, FOR_HOW_LONG, free, heldBy, lacksEffort } from "./effort.ts";
import { armorAgainstArt } from "./gear.ts";
import { isPassive } from "./passive-arts.ts";
import { cannotTake, inThisRound, untilNextRound } from "./round.ts";
import { rules } from "./rules.ts";
import { type ArtUse, type Mage, nameIn, referenceTo, type Sheet } from "./sheet.ts";
import { specialArts } from "./special-arts.ts";
import { traditionId } from "./traditions.ts";
import { artsOf, findArt, hasArt, knowsArt, trainingIn } from "./training.ts";

/** How an Art is to be used this time. */
export interface Usage {
  readonly effort?: Art["effort"][number];
  readonly target?: readonly string[];
  /** The spell that it answers. */
  readonly spell?: string;
  /** The caster has no hit points left. */
  readonly dying?: boolean;
}

export const BREATH = "Revivifying Breath";
const TOUCH = "Healing Touch";

/** Other ways to give a Healing Touch. */
const TOUCHES = ["Swift Healer", "The Healer's Knife"];
const CURSES_AND_BLESSINGS = ["Auspicious Undertaking", "Ill Fate", "Luck Blessing", "War Curse"];
const USED_AT_DEATHS_DOOR = [BREATH, "Unliving Persistence", "Mind Over Matter"];

function empowered(effects: Effects | undefined, sheet: Sheet): Effects | undefined {
  if (!knowsArt(sheet, "Empowered Healer")) return effects;
  const results = effects?.results?.map((one) =>
    one.healing ? { ...one, healing: `${one.healing}+L` } : one.damage ? { ...one, damage: `${one.damage}+L` } : one,
  );
  return { ...effects, results };
}

/** One point of Effort covers every touch in a scene. */
function improvedTouch(art: Art, sheet: Sheet): Art {
  const isPaid = knowsArt(sheet, "Facile Healer") || heldBy(sheet, art.name).length > 0;
  const effects = art.effects ?? srdArts().find(({ name }) => name === TOUCH)?.effects;
  return { ...art, effort: isPaid ? ["none"] : art.effort, action: "main", effects: empowered(effects, sheet) };
}

/** The Healing Touch that must first be made ready, for another way of giving one. */
function touchBehind(art: Art, { target = [] }: Usage, sheet: Sheet): Art | undefined {
  const touch = TOUCHES.includes(srdName(art)) && target.length > 0 ? artNamed(sheet, TOUCH) : undefined;
  return touch && !touch.effort.includes("none") ? { ...touch, action: "instant" } : undefined;
}

const takesAllEffort = (art: Art, { dying = false }: Usage): boolean =>
  srdName(art) === "Limb Restoration" || (srdName(art) === BREATH && dying);

/** An Art as this character has it, once their level and their other Arts have made it cheaper. */
export function improved(art: Art, sheet: Sheet): Art {
  const withHelp = (name: string, helper: string) => srdName(art) === name && knowsArt(sheet, helper);
  if (srdName(art) === "Purge Ailment") return { ...art, effort: [sheet.level >= 7 ? "scene" : "day"] };
  if (srdName(art) === TOUCH) return improvedTouch(art, sheet);
  if (TOUCHES.includes(srdName(art))) return { ...art, effects: empowered(art.effects, sheet) };
  if (CURSES_AND_BLESSINGS.some((name) => withHelp(name, "Evil Eye"))) return { ...art, action: "instant" };
  if (withHelp("Far Speech", "Facile Speech")) return { ...art, effort: ["scene", "none"] };
  if (!withHelp("Change Form", "Pliant Flesh")) return art;
  return { ...art, effort: ["day", "none"], action: "on-turn", limit: "1/round" };
}

export const effortOf = (art: Art, usage: Usage) => usage.effort ?? art.effort[0] ?? "none";

export const costInWords = (effort: Art["effort"][number]): string =>
  effort === "none" ? "no Effort" : `Effort ${FOR_HOW_LONG[effort]}`;

export const ACTIONS = { main: "Main Action", move: "Move", "on-turn": "On Turn", instant: "Instant" };

/** What an Art costs and needs, for a list of Arts. Left out, `level` is no caster's in particular. */
export const artTerms = ({ effort, action, limit, automatic, minLevel }: Art, level?: number): string[] =>
  present([
    either(effort.map(costInWords)),
    action && ACTIONS[action],
    limit && (level === undefined ? atAnyLevel(limit) : atLevel(limit, level)),
    automatic && "comes with the class",
    minLevel && `from level ${minLevel}`,
  ]);

export function artInForm(art: Art, name?: string): Art {
  const form = chosenForm(art, art.forms ?? [], name);
  return form ? { ...art, ...form, name: art.name } : art;
}

/** What an Art does when it is used in this way. */
export function effectsOf(art: Art, usage: Usage, sheet: Sheet, table: RuleContext): Effects | undefined {
  const written = artEffects(art);
  return written && asUsed(written, art, effortOf(art, usage) !== "none", sheet, table);
}

/** "duration 3 rounds", for an Art whose time is counted. */
const countedDuration = ({ duration = "" }: Art, level: number): string | false =>
  /\d|\bL\b/.test(duration) && `duration ${forLevel(duration, level)}`;

/** All that an Art's line says after its cost. */
export const artFacts = (art: Art, sheet: Sheet, table: RuleContext, usage: Usage = {}): string[] =>
  present([
    art.action && ACTIONS[art.action],
    art.limit && atLevel(art.limit, sheet.level),
    ...factsOf(effectsOf(art, usage, sheet, table), valuesIn(sheet, table)),
    countedDuration(art, sheet.level),
  ]);

/** "Effort for the day, leaves 1" */
export function artPrice(sheet: Sheet, art: Art, usage: Usage, table: RuleContext): string {
  const [effort, left] = [effortOf(art, usage), effortLeft(sheet, art.tradition, table)];
  return costInWords(effort) + (effort === "none" ? "" : leaving(left, takesAllEffort(art, usage) ? left || 1 : 1));
}

/** The limits that this use counts against. There is none for what only the GM can count, such as "1/session". */
function limitsOf(art: Art, { target = [] }: Usage, sheet: Sheet, table: RuleContext): { most: number; use: ArtUse }[] {
  const [, times, period, each] = /^(\d+|L)\/(round|scene|day)(\/)?/.exec(art.limit ?? "") ?? [];
  const per = (["round", "scene", "day"] as const).find((word) => word === period);
  if (!per || (per === "round" && !table.combat)) return [];
  const most = times === "L" ? sheet.level : Number(times);
  const use = { art: referenceTo(sheet, art), per };
  return each ? target.map((name) => ({ most, use: { ...use, target: name } })) : [{ most, use }];
}

const RENEWED_BY = { round: "the next round", scene: "the end of the scene", day: "a night's sleep" };

function overLimit({ name, sheet }: Mage, art: Art, limit: { most: number; use: ArtUse }, table: RuleContext) {
  const { per, target = "" } = limit.use;
  const used = sheet.uses.filter(
    (use) => nameIn(sheet, use.art) === art.name && sameName(use.target ?? "", target),
  ).length;
  const allowed = `${art.name} has ${counted(limit.most, "use")} a ${per}${target && ` on ${target}`}`;
  const message = `${allowed}, and ${name} has none left until ${RENEWED_BY[per]}.`;
  return used >= limit.most && refusal(rules.arts, message, per === "round" ? untilNextRound(table) : {});
}

/** All that stands in the way of any Art, whatever it then does. */
export function cannotAfford(mage: Mage, art: Art, usage: Usage, table: RuleContext): Refusals {
  const effort = effortOf(art, usage);
  return [
    !hasArt(mage.sheet, art) &&
      refusal(rules.arts, `${mage.name} does not have the ${titled(art.tradition)} Art ${art.name}.`),
    ...armorAgainstArt(mage, art, table),
    ...cannotTake(mage, art.action, table),
    ...limitsOf(art, usage, mage.sheet, table).map((limit) => overLimit(mage, art, limit, table)),
    !art.effort.includes(effort) &&
      refusal(rules.effort, `${art.name} takes ${either(art.effort.map(costInWords))}, not ${costInWords(effort)}.`),
    effort !== "none" && lacksEffort(mage, art.tradition, table),
  ];
}

/** Takes an Art's action, its Effort and one of its uses. */
export function payFor(given: Mage, art: Art, usage: Usage, table: RuleContext): Mage {
  const { tradition } = art;
  const uses = limitsOf(art, usage, given.sheet, table).map(({ use }) => use);
  const counts = uses.length > 0 ? withSheet(given, { uses: [...given.sheet.uses, ...uses] }) : given;
  const mage = art.action === "main" ? inThisRound(counts, { mainAction: true }, table) : counts;
  const until = effortOf(art, usage);
  if (until === "none") return mage;
  const points = takesAllEffort(art, usage) ? effortLeft(mage.sheet, tradition, table) : 1;
  return commit(mage, { tradition, to: referenceTo(mage.sheet, art), until, points }, table);
}

export function renewUses(mage: Mage, per: ArtUse["per"]): Mage {
  const uses = mage.sheet.uses.filter((use) => use.per !== per);
  return uses.length === mage.sheet.uses.length ? mage : withSheet(mage, { uses });
}

/** The character's own Art of this name, or else one that they might have had, or else anyone's. */
export function artNamed(sheet: Sheet, name: string, tradition?: string): Art {
  const fits = (art: Art) => tradition === undefined || art.tradition === tradition;
  // A Blood Priest's chosen A Thousand Tongues is meant before a Bard's, which is always at work.
  const had = artsOf(sheet).filter(fits).toReversed();
  const own = findNamed(had, name) ?? had.find((art) => sameName(srdName(art), name));
  if (own) return improved(own, sheet);
  const taught = srdArts().filter((art) => trainingIn(sheet, art.tradition));
  const all = [...artsOf(sheet), ...taught, ...srdArts()].filter(fits);
  return improved(requireNamed(all, name, tradition ? `${titled(tradition)} Art` : "Art", ["art"]), sheet);
}

/** Pays for an Art and says so. */
export function invoke(mage: Mage, art: Art, usage: Usage, play: Play): Mage {
  const paid = payFor(mage, art, usage, play);
  const uses = `${mage.name} uses ${art.name}${onTargets(usage.target)}`;
  const until = effortOf(art, usage);
  if (until === "none") {
    play.tell(rules.arts, `${uses}.`);
    return paid;
  }
  const left = effortLeft(paid.sheet, art.tradition, play);
  const cost = `${effortLeft(mage.sheet, art.tradition, play) - left} ${titled(art.tradition)} Effort`;
  play.tell(EFFORT_RULES[until], `${uses}, committing ${cost} ${FOR_HOW_LONG[until]} (${left} left).`);
  return paid;
}

export const offerArt: OfferArt = (mage, name, text, usage, play) => {
  const art = findArt(mage.sheet, name);
  if (!art || cannotAfford(mage, art, usage, play).some(Boolean)) return;
  const command = { do: "use", caster: mage.name, art: art.name, ...usage };
  play.offer(`${mage.name}'s ${art.name}: ${text} (${costInWords(effortOf(art, usage))})`, command);
};

/** The Art that a command means, and how it is used. With nobody to touch, Healing Touch is only made ready. */
function plan(
  mage: Mage,
  input: Usage & { art: string; tradition?: string; form?: string },
): { art: Art; usage: Usage } {
  const { sheet } = mage;
  const art = artInForm(artNamed(sheet, input.art, input.tradition), input.form);
  if (srdName(art) !== TOUCH) return { art, usage: hpLeft(mage) === 0 ? { ...input, dying: true } : input };
  const usage = art.effort.includes("none") ? { ...input, effort: undefined } : input;
  const readied: Art = { ...art, action: "instant", effects: { targets: art.effects?.targets } };
  return { art: input.target?.length ? art : readied, usage };
}

function aimed({ sheet }: Mage, art: Art, usage: Usage, table: RuleContext): CastSpell | undefined {
  const [effects, special] = [effectsOf(art, usage, sheet, table), specialArts.get(srdName(art))];
  if (!effects || isPassive(art) || (special && !special.withEffects)) return undefined;
  const usual = effortOf(art, usage) === "indefinite" ? "indefinite" : "scene";
  const duration = art.duration ? lastingOf(art, sheet.level, table) : lingers(effects) ? usual : undefined;
  return { name: art.name, targets: usage.target, effects, duration };
}

export const use = action({
  label: "Use an Art",
  summary: "Use one of the caster's Arts, committing any Effort that it needs.",
  input: z.strictObject({
    art: field.name.describe("The Art"),
    effort: effortCost.optional().describe("How long to commit Effort, where the Art gives a choice"),
    target: field.list(field.target).optional().describe("Whom it is used on"),
    form: field.name.optional().describe("Which of its forms; the first if left out"),
    spell: field.name.optional().describe("The spell just cast, for an Art that answers one"),
    dying: z.boolean().optional().describe("The caster is at 0 hit points, which matters to Revivifying Breath"),
    tradition: traditionId.optional().describe("Whose Art is meant, where two traditions share its name"),
  }),
  example: { art: "Flamesight" },
  outcomes: { used: "good", resisted: "good", shaken: "bad", countered: "good", failed: "bad", cast: "good" },
  whileDown: (mage, input) => hpLeft(mage) === 0 && USED_AT_DEATHS_DOOR.includes(srdName(plan(mage, input).art)),
  choices: ({ sheet }: Mage) => ({ art: [...new Set(artsOf(sheet).map(({ name }) => name))] }),
  refusals(mage, input, table) {
    const { art, usage } = plan(mage, input);
    const special = specialArts.get(srdName(art))?.refusals?.(mage, usage, table) ?? [];
    const casting = aimed(mage, art, usage, table);
    const touch = touchBehind(art, usage, mage.sheet);
    return [
      ...cannotAfford(mage, art, usage, table),
      touch && lacksEffort(mage, touch.tradition, table),
      ...special,
      ...(casting ? table.targetRefusals(mage, casting) : []),
    ];
  },
  preview(mage, input, table) {
    const { art, usage } = plan(mage, input);
    return {
      deed: `use ${art.name}${onTargets(usage.target)}`,
      facts: [artPrice(mage.sheet, art, usage, table), ...artFacts(art, mage.sheet, table, usage)],
    };
  },
  perform(mage, input, play) {
    const { art, usage } = plan(mage, input);
    const special = specialArts.get(srdName(art));
    const answered = special?.answer?.(mage, usage, play);
    const touch = touchBehind(art, usage, mage.sheet);
    const paid = invoke(answered ?? (touch ? invoke(mage, touch, {}, play) : mage), art, usage, play);
    if (answered) return paid;
    const { level } = mage.sheet;
    if (art.description) play.tell(rules.arts, `${art.name}: ${toldAtLevel(art.description, level)}`);
    const duration = countedDuration(art, level);
    if (duration) play.tell(rules.arts, `At level ${level}: ${duration}.`);
    if (!special?.concludes) play.conclude(mage, "used");
    const done = special?.perform(paid, usage, play) ?? paid;
    const casting = aimed(done, art, usage, play);
    if (!casting) return done;
    const after = leaveArt(done, art, casting, play);
    tellWhatIsLeft(casting.effects ?? {}, level, play);
    return after;
  },
});

/** Effort can be held by a spell, or by an Art that has since been edited off the sheet. */
function holderNamed(sheet: Sheet, written: string): string {
  const holders = sheet.committed.flatMap(({ to }) => (to ? { name: nameIn(sheet, to) } : []));
  return (findNamed(holders, written) ?? artNamed(sheet, written)).name;
}

export const revoke = action({
  label: "Revoke Effort",
  summary: "End an Art that is kept up indefinitely, and take its Effort back.",
  input: z.strictObject({ art: field.name.describe("The Art to end") }),
  example: { art: "Flamesight" },
  choices: ({ sheet }: Mage) => ({ art: artsHeld(sheet) }),
  refusals({ name, sheet }, input) {
    const art = holderNamed(sheet, input.art);
    if (artsHeld(sheet).includes(art)) return [];
    const [held] = heldBy(sheet, art);
    if (!held) return [refusal(rules.effortIndefinite, `${name} has no Effort committed to ${art}.`, { firm: true })];
    const why = `${art} holds its Effort ${FOR_HOW_LONG[held.until]}, and only indefinite Effort can be revoked.`;
    return [refusal(rules.effortIndefinite, why)];
  },
  preview({ sheet }, input) {
    const art = holderNamed(sheet, input.art);
    return { deed: `end ${art} and take back its Effort`, givesUp: [art] };
  },
  perform(mage, input, play) {
    const art = holderNamed(mage.sheet, input.art);
    play.tell(rules.effortIndefinite, `${mage.name} ends ${art}.`);
    const forced = artsHeld(mage.sheet).includes(art) ? undefined : heldBy(mage.sheet, art)[0];
    return free(mage, forced?.until ?? "indefinite", play, art);
  },
});
