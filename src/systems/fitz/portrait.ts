/** The sheet as it is shown: its options, panels, meters and warnings. */

import {
  counted,
  formatDuration,
  type Line,
  type Meter,
  type Option,
  type Panel,
  type Play,
  type Portrait,
  present,
  type Refusals,
  type RuleContext,
  refusal,
} from "../../kit/index.ts";
import { writeUpOf } from "./build/build.ts";
import { type SpellCost, spellPoints } from "./build/cost.ts";
import { slotsOf } from "./build/design.ts";
import { asSentences, spellRefusals } from "./build/legality.ts";
import { TURN } from "./build/numbers.ts";
import { castingFacts } from "./casting.ts";
import { combatValues, defencesOf, idleActions } from "./combat/bodies.ts";
import { sheetNow, statNow } from "./combat/body.ts";
import { healthMeters, missing } from "./combat/health.ts";
import { goesBySegments, phaseAfter, phasesOf, segmentAt } from "./combat/phases.ts";
import { takesLevel } from "./combat/powers.ts";
import { endOf, longTermEndOf, lose, nextReturn, regain, strainOf, withEnd } from "./endurance.ts";
import { gearLines, gearOptions, gearWarnings } from "./gear/portrait.ts";
import { fromReserve, reserveFor } from "./paying.ts";
import { backlashText } from "./resolving.ts";
import { capOf, excessOf, isBarred, orLess, pushTarget, skillOf } from "./rolls.ts";
import { rules } from "./rules.ts";
import { type Casting, type KnownSpell, type Sheet, type Sought, statOf, type Wizard } from "./sheet.ts";
import { costOf, heldReady, slotOf, titleOf } from "./spells.ts";
import { releaseFacts, storedLimit } from "./stored.ts";
import { memorizingPrice } from "./study/books.ts";
import { pointsName, pointsSpent, provenance } from "./study/points.ts";
import { isSpending, maintainedBy } from "./upkeep.ts";

function soughtOption(spell: Sought, table: RuleContext): Option {
  const { name, description, approved, story } = spell;
  const cost = spellPoints(spell, table);
  return {
    group: "Study",
    name: `Learn ${name}`,
    facts: [pointsName(cost.value), approved ? "approved" : "not yet approved", story ? "found" : "not yet found"],
    printed: [pointsName(cost.value)],
    description,
    figures: [cost],
    asks: [...(approved ? [] : ["approved"]), ...(story ? [] : ["story"])],
    command: { do: "learn", spell: name },
  };
}

function bookOption(spell: KnownSpell, table: RuleContext): Option {
  const { cost } = memorizingPrice(spell, table);
  return {
    group: "Study",
    name: `Memorize ${spell.name}`,
    facts: [pointsName(cost.value), `in ${spell.book}`, ...provenance(spell)],
    figures: [cost],
    asks: [],
    command: { do: "memorize", spell: spell.name },
  };
}

function studyPanels(sheet: Sheet, table: RuleContext): Panel[] {
  const stories = sheet.spells.flatMap(({ name, story }): Line[] =>
    story ? [{ label: name, text: story, rule: rules.acquiring.id }] : [],
  );
  const points = [
    { label: "Spent", figure: pointsSpent(sheet, table), rule: rules.advance.id },
    { label: "Unspent", text: String(sheet.points), rule: rules.advance.id },
  ];
  return [
    { title: "Character points", lines: points },
    { title: "How the spells were come by", lines: stories },
  ];
}

const commandFor = (action: string, { spell, slot }: Casting) => ({
  do: action,
  spell: spell.name,
  ...(slot && { slot }),
});

function descriptionOf(casting: Casting, cost: SpellCost): string {
  const { spell } = casting;
  return present([
    spell.description,
    slotOf(casting)?.description,
    `${writeUpOf(cost)}.`,
    `Backlash: ${backlashText(spell, cost)}`,
    spell.credit && `(${spell.credit}.)`,
  ]).join("\n");
}

const levelAsked = (casting: Casting) => takesLevel({ effect: slotOf(casting) ?? casting.spell }) && "level";

/** A Recovery is offered only where it would give something back. */
const recoveryOptions = (caster: Wizard, { combat }: RuleContext): Option[] =>
  combat && missing(caster, "stun") + strainOf(caster.sheet).winded > 0
    ? [
        {
          group: "Combat",
          name: "Recover",
          facts: ["a full Phase", `REC ${statNow(caster, "rec")}`],
          command: { do: "recover" },
        },
      ]
    : [];

function spellOption(caster: Wizard, casting: Casting, table: RuleContext): Option {
  const sheet = sheetNow(caster);
  const { spell } = casting;
  const { assistants = 0, ritual = 1 } = spell;
  const cost = costOf(casting, table);
  const push = excessOf(sheet, cost, table) > 0;
  return {
    group: "Spells",
    name: titleOf(casting),
    ...castingFacts(sheet, casting, { push }, table),
    description: descriptionOf(casting, cost),
    asks: present([
      "target",
      !spell.stored && levelAsked(casting),
      push && "push",
      push && "complementary",
      (spell.source ?? "caster") !== "caster" && "reserve",
      slotOf(casting)?.flexible && "basePoints",
      assistants > 0 && "assistants",
      ritual > 1 && "with",
      ritual > 1 && "otherCasters",
    ]),
    command: { ...commandFor("cast", casting), ...(push && { push: true }), ...(assistants > 0 && { assistants }) },
  };
}

function storedOptions(caster: Wizard, table: RuleContext): Option[] {
  const sheet = sheetNow(caster);
  // Releasing takes the latest of a name, so that is the one to show.
  const held = heldReady(sheet);
  const latest = new Map(held.map((casting) => [titleOf(casting), casting]));
  return [...latest].map(([name, casting]) => {
    const { facts, ...rest } = releaseFacts(sheet, casting, table);
    const copies = held.filter((other) => titleOf(other) === name).length;
    return {
      group: "Held ready",
      name: `Release ${name}`,
      facts: present([copies > 1 && `${copies} held`, ...facts]),
      ...rest,
      description: descriptionOf(casting, costOf(casting, table)),
      asks: present(["target", levelAsked(casting)]),
      command: commandFor("release", casting),
    };
  });
}

function recoveryLines(caster: Wizard): Line[] {
  const { sheet } = caster;
  const { spent, drained } = strainOf(sheet);
  const [rest, active, drain] = (["rest", "active", "drain"] as const).map((way) => nextReturn(sheet, way));
  const back =
    rest && active
      ? `${rest.amount} back after ${formatDuration(rest.seconds)} of rest, or ${formatDuration(active.seconds)} without`
      : "none comes back without REC";
  return present<Line>([
    isSpending(caster) && {
      label: "Stopped",
      text: "nothing comes back while END is being spent",
      rule: rules.noRecoveryWhileSpending.id,
    },
    spent > 0 && { label: "Spent", text: `${spent}; ${back}`, rule: rules.recovery.id },
    drain && {
      label: "Drained",
      text: `${drained}; ${drain.amount} back in ${formatDuration(drain.seconds)}`,
      rule: rules.drainRecovery.id,
    },
  ]);
}

const upkeepLines = (caster: Wizard): Line[] =>
  maintainedBy(caster).map(({ name, end, reserve }) => ({
    label: name,
    text: `${end} END a Phase${fromReserve(caster.sheet, reserve)}`,
    rule: rules.upkeep.id,
  }));

function casterLines(caster: Wizard, table: RuleContext): Line[] {
  const sheet = sheetNow(caster);
  const phases = phasesOf(caster, table);
  const stats = (["int", "ego", "pre", "end", "rec", "spd"] as const).map(
    (id) => `${id.toUpperCase()} ${statNow(caster, id)}`,
  );
  const next = `it is Segment ${segmentAt(table.clock)}, and the next Phase is on ${segmentAt(phaseAfter(table.clock, phases))}`;
  return present<Line>([
    { label: "Characteristics", text: stats.join(", ") },
    sheet.magic !== undefined && { label: "Magic", figure: skillOf(sheet), rule: rules.magicSkill.id },
    { label: "Push", figure: pushTarget(sheet), rule: rules.push.id },
    { label: "Combat Values", text: combatValues(caster, table), rule: rules.attack.id },
    { label: "Defences", text: defencesOf(caster), rule: rules.damage.id },
    {
      label: "Phases",
      text: `${phases.join(", ")}${table.combat && !goesBySegments(table) ? `; ${next}` : ""}`,
      rule: rules.phases.id,
    },
  ]);
}

const waysToCast = (sheet: Sheet): Casting[] =>
  sheet.spells.flatMap((spell) =>
    slotsOf(spell).map((slot) => ({ spell, slot: slot?.name, targets: [], reserve: reserveFor(sheet, spell) })),
  );

const storesSpells = ({ spells, stored }: Sheet) => stored.length > 0 || spells.some((spell) => spell.stored);

export function portrait(caster: Wizard, table: RuleContext): Portrait {
  const sheet = sheetNow(caster);
  const skill = sheet.magic === undefined ? "No Magic skill" : `Magic ${orLess(skillOf(sheet))}`;
  const panels: Panel[] = [
    { title: "Upkeep", lines: upkeepLines(caster) },
    { title: "Recovery of Long Term END", lines: recoveryLines(caster) },
    { title: "Caster", lines: casterLines(caster, table) },
    { title: "Magic items", lines: gearLines(sheet, table) },
    ...studyPanels(caster.sheet, table),
  ];
  return {
    headline: `${skill}, up to ${capOf(sheet, table).value} Active Points`,
    options: [
      ...storedOptions(caster, table),
      ...waysToCast(sheet).map((casting) => spellOption(caster, casting, table)),
      ...gearOptions(sheet, table),
      ...recoveryOptions(caster, table),
      ...sheet.sought.map((spell) => soughtOption(spell, table)),
      ...sheet.spells.filter(({ book }) => book).map((spell) => bookOption(spell, table)),
    ],
    lacks: present([
      ...idleActions(caster, table),
      (!table.combat || table.combat.order) && "next-phase",
      ...(storesSpells(sheet) ? [] : ["release", "set-off", "discard"]),
    ]),
    panels: panels.filter(({ lines }) => lines?.length !== 0),
  };
}

export function meters(caster: Wizard, table: RuleContext): Meter<Sheet>[] {
  const { name, sheet } = caster;
  const full = statOf(sheet, "end");
  const longTermEnd = longTermEndOf(sheet);
  const cap = capOf(sheetNow(caster), table);
  const limit = storedLimit(sheet, table);
  const warnAbove = (most: number, value: number, what: string, play: Play) => {
    if (value > most) play.tell(rules.longTermEnd, `${name}'s ${what}, so it stops at ${most}.`);
  };
  return [
    {
      id: "longTermEnd",
      label: "Long Term END",
      value: longTermEnd,
      max: full,
      look: "bar",
      set(value, play) {
        warnAbove(full, value, "Long Term END cannot be above the END characteristic", play);
        return value < longTermEnd ? lose(caster, longTermEnd - value, "spent") : regain(caster, value - longTermEnd);
      },
    },
    {
      id: "end",
      label: "END",
      value: endOf(sheet),
      max: full,
      look: "bar",
      set(value, play) {
        warnAbove(longTermEnd, value, "END cannot be above Long Term END", play);
        return withEnd(caster, value);
      },
    },
    ...healthMeters(caster),
    { id: "cap", label: "Cap", value: cap.value, look: "number", figure: cap },
    {
      id: "stored",
      label: "Held ready",
      value: sheet.stored.length,
      look: "number",
      ...(limit !== undefined && { max: Math.max(limit, sheet.stored.length) }),
    },
  ];
}

export function warnings({ sheet }: Wizard, table: RuleContext): Refusals {
  const spd = statOf(sheet, "spd");
  const limit = storedLimit(sheet, table) ?? Number.POSITIVE_INFINITY;
  return [
    sheet.spells.length > 0 &&
      isBarred(sheet, table) &&
      refusal(rules.magicSkill, "No spell can be cast without the Magic skill. A Magic of 0 gives it, with no levels."),
    ...asSentences(sheet.spells.flatMap((spell) => spellRefusals(spell, table))),
    ...gearWarnings(sheet, table),
    (spd < 1 || spd > TURN) &&
      refusal(rules.phases, `SPD runs from 1 to ${TURN}, so SPD ${spd} has the Phases of the nearest.`),
    sheet.stored.length > limit &&
      refusal(rules.trigger, `The limit is ${counted(limit, "spell")} held ready, not ${sheet.stored.length}.`),
  ];
}
