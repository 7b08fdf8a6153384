/** Casting: a check for each target, less its Endurance, and the mishap that a failure may bring. */
import * as z from "zod";
import { d, diceLimits } from "../../dice/index.ts";
import {
  action,
  BadInput,
  type CastSpell,
  type Effects,
  effectFacts,
  field,
  figure,
  including,
  leaveEffect,
  namesOf,
  onTargets,
  type Play,
  plus,
  present,
  type RuleContext,
  refusal,
  ruleTable,
  type Term,
  titled,
  withSheet,
} from "../../kit/index.ts";
import { check, type Grade, gradeName, SUCCESSES, thresholdsAt } from "./chart.ts";
import { checkUnbroken, endsOf, range, rowFor } from "./ranges.ts";
import { spellNamed } from "./research.ts";
import { rules } from "./rules.ts";
import { type Magician, ratingOf, type Sheet, type Spell } from "./sheet.ts";
import { lacksTalent } from "./talents.ts";
import { aim, resistance, resists, type Target, targetsOf } from "./targets.ts";

const ratingAgainst = (base: Term, target: Target, table: RuleContext) =>
  figure("Rating", [base, resistance(target, table)]);

const namesAmong = (targets: readonly Target[]): string[] => targets.flatMap(({ name }) => name ?? []);

/** " on the guard and the dog" */
export const onThese = (targets: readonly Target[]): string => onTargets(namesAmong(targets));

/** "Roll 57 or less", for each target whose numbers are known. */
export const rollsAgainst = (base: Term, targets: readonly Target[], table: RuleContext): string[] =>
  targets.flatMap((target) => {
    if (target.actor?.veiled) return [];
    const { marginal } = thresholdsAt(ratingAgainst(base, target, table).value, table);
    return `Roll ${marginal} or less${targets.length > 1 ? ` for ${target.name}` : ""}`;
  });

/** A spell or an item, as far as its targets are concerned. */
interface Magic {
  readonly name: string;
  readonly duration?: string;
  readonly description?: string;
  readonly effects?: Effects;
}

export const asCast = ({ name, duration, effects }: Magic, rating: Term, targets: readonly Target[]): CastSpell => ({
  name,
  duration,
  effects,
  targets: namesAmong(targets),
  values: { rating: rating.value },
});

/** The magic takes hold of these targets. */
export function takeHold(caster: Magician, magic: Magic, rating: Term, targets: readonly Target[], play: Play) {
  if (magic.description) play.tell(rules.casting, magic.description);
  return leaveEffect(caster, asCast(magic, rating, targets), play);
}

export const OUTCOMES = { cast: "good", "partly-cast": "good", failed: "bad" } as const;

/** Checks the magic against each target, and leaves its effect on those that it takes hold of. */
export function workMagic(caster: Magician, magic: Magic, base: Term, targets: readonly Target[], play: Play) {
  // Odds need to know which of those at the table it takes, and of the rest only how many. That makes fewer cases.
  const grades = new Map<Target, Grade>();
  const none: { taken: number; ids: string[] } = { taken: 0, ids: [] };
  const { taken, ids } = play.fold(targets, none, (before, target) => {
    const { actor } = target;
    const rating = ratingAgainst(base, target, play);
    const what = magic.name + onThese([target]);
    const rule = resists(target) ? rules.resistance : rules.casting;
    const grade = check(caster, what, rating, rule, play, actor);
    const works = grade !== "failure";
    const text = `${caster.name}'s ${what} is ${gradeName(grade)}, and ${works ? "takes" : "has no"} effect.`;
    if (actor) play.tellOf(actor, rule, text, undefined, rating);
    else play.tell(rule, text, rating);
    grades.set(target, grade);
    return works ? { taken: before.taken + 1, ids: present([...before.ids, actor?.id]) } : before;
  });
  const flawless = taken === targets.length;
  const best = SUCCESSES.find((grade) => [...grades.values()].includes(grade)) ?? "failure";
  const result = flawless || taken === 0 ? best : `${taken} of ${targets.length} targets`;
  play.conclude(caster, flawless ? "cast" : taken > 0 ? "partly-cast" : "failed", result);
  const affected = targets.filter((one) => (one.actor ? ids.includes(one.actor.id) : grades.get(one) !== "failure"));
  return { caster: taken > 0 ? takeHold(caster, magic, base, affected, play) : caster, flawless };
}

export const mishaps = ruleTable({
  id: "zefrs.mishaps",
  label: "Mishaps",
  rule: rules.casting,
  origin: "ours",
  row: z.strictObject({
    roll: range.describe('A roll, or a range such as "1 to 3". The highest sets the size of the die'),
    mishap: field.text.trim().min(1).describe("What goes wrong"),
  }),
  rows: [],
  check(rows) {
    const rolls = rows.map(({ roll }) => roll);
    const ends = rolls.map(endsOf);
    const stray = ends.findIndex(([from, to]) => from < 1 || to > diceLimits.sides);
    if (stray >= 0) {
      const message = `expected rolls from 1 to ${diceLimits.sides} (write 100 for 00), not ${rolls[stray]}`;
      throw new BadInput(message, [stray, "roll"]);
    }
    if (rows.length > 0 && !ends.some(([from]) => from === 1))
      throw new BadInput("there is no row for roll 1", [0, "roll"]);
    checkUnbroken(rows, "roll");
  },
});

function mishap(caster: Magician, spell: string, play: Play): void {
  const rows = play.lookUp(mishaps);
  if (rows.length === 0) {
    play.tell(rules.casting, `The GM decides whether ${caster.name} pays a price for the flawed ${spell}.`);
    return;
  }
  const sides = Math.max(...rows.map(({ roll }) => endsOf(roll)[1]));
  const total = play.rollAmount({ caster, label: "Mishap", dice: d(1, sides), rule: rules.casting });
  play.tell(rules.casting, `${caster.name} suffers a mishap: ${rowFor(rows, ({ roll }) => roll, total).mishap}`);
}

export const talentRating = (sheet: Sheet, { talent }: Spell): Term =>
  plus(ratingOf(sheet, talent), titled(talent), rules.casting);

/** @param stock whether to say how many of each component are held, which paper leaves out. */
export function spellFacts(sheet: Sheet, spell: Spell, targets: readonly Target[], stock: boolean, table: RuleContext) {
  const rating = talentRating(sheet, spell);
  return present([
    `${rating.name} ${rating.value}`,
    ...rollsAgainst(rating, targets, table),
    ...spell.needs.map(({ name, held, usedUp }) => usedUp && `uses ${name}${stock ? ` (${held} held)` : ""}`),
    ...effectFacts(spell.effects ?? {}, { rating: rating.value }),
    spell.duration,
  ]);
}

const toCast = ({ spells, research }: Sheet, name: string, table: RuleContext): Spell =>
  spellNamed(name, [...spells, ...research], table);

function spendComponents(caster: Magician, spell: Spell, play: Play): Magician {
  const needs = spell.needs.map((need) => {
    if (!need.usedUp || need.held === 0) return need;
    play.tell(rules.research, `${caster.name} uses up ${need.name}, and has ${need.held - 1} left.`);
    return { ...need, held: need.held - 1 };
  });
  // A forced spell may still be under research, or not on the sheet at all.
  const used = (list: Spell[]) => (list.includes(spell) ? including(list, { ...spell, needs }) : list);
  return withSheet(caster, { spells: used(caster.sheet.spells), research: used(caster.sheet.research) });
}

export const cast = action({
  label: "Cast",
  summary: "Check a spell's talent, less the Endurance of any living target.",
  input: z.strictObject({ spell: field.name.describe("The spell"), ...aim.shape }),
  example: { spell: "Erasure", target: ["the guard"], generalEndurance: 2 },
  outcomes: OUTCOMES,
  choices: ({ sheet }: Magician) => ({ spell: namesOf(sheet.spells) }),
  refusals(caster, input, table) {
    const { name, sheet } = caster;
    const spell = toCast(sheet, input.spell, table);
    const how = sheet.research.includes(spell) ? "Meet its needs" : "Research it";
    return [
      !sheet.spells.includes(spell) &&
        refusal(rules.known, `${name} has not learned ${spell.name}. ${how}, then learn it.`),
      lacksTalent(caster, spell.talent),
      ...table.targetRefusals(caster, asCast(spell, talentRating(sheet, spell), targetsOf(caster, input, table))),
      ...spell.needs
        .filter(({ usedUp, held }) => usedUp && held === 0)
        .map((need) =>
          refusal(rules.research, `${spell.name} uses up ${need.name}, and ${name} has none. Obtain more.`),
        ),
    ];
  },
  preview(caster, input, table) {
    const { sheet } = caster;
    const [spell, targets] = [toCast(sheet, input.spell, table), targetsOf(caster, input, table)];
    return { deed: `cast ${spell.name}${onThese(targets)}`, facts: spellFacts(sheet, spell, targets, true, table) };
  },
  perform(given, input, play) {
    const spell = toCast(given.sheet, input.spell, play);
    const paid = spendComponents(given, spell, play);
    const targets = targetsOf(given, input, play);
    const { caster, flawless } = workMagic(paid, spell, talentRating(given.sheet, spell), targets, play);
    if (!flawless) mishap(caster, spell.name, play);
    return caster;
  },
});
