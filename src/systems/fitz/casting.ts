/** The `cast` action: what stands in its way, and how it begins. */

import * as z from "zod";
import {
  action,
  BadInput,
  chargesLeft,
  counted,
  field,
  findNamed,
  idOf,
  listed,
  namesOf,
  onTargets,
  type Play,
  present,
  type Refusal,
  type Refusals,
  type RuleContext,
  referredName,
  refusal,
  sameName,
  unableToAct,
  undertake,
} from "../../kit/index.ts";
import { castingSeconds, multipowerOf, timeOf, upkeepOf } from "./build/cost.ts";
import { isMaintained } from "./build/design.ts";
import { asSentences, castRefusals } from "./build/legality.ts";
import { sum } from "./build/numbers.ts";
import { sheetNow } from "./combat/body.ts";
import { phaseRefusals, spendPhase } from "./combat/phases.ts";
import { aimedAt, aimRefusals, halvesFor } from "./combat/powers.ts";
import { focusUsesOf, pay, paymentRefusals, paymentText, reserveFor, spendUses } from "./paying.ts";
import { interrupted, isOnCaster, longCasting, type Progress } from "./resolving.ts";
import { capOf, excessOf, isBarred, magicTarget, orLess, pushTarget, skillOf } from "./rolls.ts";
import { rules } from "./rules.ts";
import { aimFields, type Casting, type KnownSpell, type Sheet, statOf, type Wizard } from "./sheet.ts";
import {
  chargesOf,
  costOf,
  designOf,
  heldReady,
  slotNamed,
  slotOf,
  spellNamed,
  splitTitle,
  titleOf,
} from "./spells.ts";
import { storedLimit } from "./stored.ts";
import { maintainedBy } from "./upkeep.ts";

/** Who is there besides the leader. */
interface Company {
  /** A ritual's other casters at this table. */
  readonly circle: readonly Wizard[];
  /** Its casters who have no sheet here. */
  readonly otherCasters: number;
  readonly assistants: number;
}

/** What any caster of a spell needs, whether or not they lead it. */
const casterRefusals = (caster: Wizard, casting: Casting, table: RuleContext): Refusals => [
  !findNamed(caster.sheet.spells, casting.spell.name) &&
    refusal(rules.acquiring, `${caster.name} does not know ${casting.spell.name}.`),
  isBarred(caster.sheet, table) && refusal(rules.magicSkill, `${caster.name} does not have the Magic skill.`),
  ...paymentRefusals(caster, casting, table),
];

const knownAs = ({ spells }: Sheet, { name }: KnownSpell): string => idOf(findNamed(spells, name) ?? { name });

/** A ritual's other casters each pay from their own END, or their own Reserve if the spell can use nothing else. */
const partOf = ({ sheet }: Wizard, casting: Casting): Casting => ({
  ...casting,
  known: knownAs(sheet, casting.spell),
  reserve: reserveFor(sheet, casting.spell),
});

function companyRefusals({ spell }: Casting, { circle, otherCasters, assistants }: Company): Refusals {
  const { name, ritual = 1, assistants: needed = 0, assistantKind, assistantsTrained } = spell;
  const casters = 1 + circle.length + otherCasters;
  const kind = [assistantKind, assistantsTrained && "trained in magic"].filter(Boolean).join(", ");
  return [
    casters < ritual &&
      refusal(rules.ritual, `${name} needs ${ritual} casters, and has ${casters}. Say who else joins it.`),
    assistants < needed &&
      refusal(
        rules.assistants,
        `${name} needs ${counted(needed, "assistant")}${kind && ` (${kind})`}, and has ${assistants}. Say how many are present.`,
      ),
  ];
}

function strengthRefusal(casting: Casting, table: RuleContext): Refusal | false {
  const { basePoints, ...whole } = casting;
  if (basePoints === undefined) return false;
  const title = titleOf(casting);
  if (!slotOf(whole)?.flexible)
    return refusal(rules.frameworks, `${title} is a fixed slot, cast only at full strength.`);
  const full = costOf(whole, table).basePoints.value;
  return basePoints > full && refusal(rules.frameworks, `${title} has only ${full} base points.`);
}

/** The points of a Multipower that its delayed and its maintained slots have in use. */
function pointsInUse(caster: Wizard, name: string, table: RuleContext): number {
  const { sheet } = caster;
  const held = heldReady(sheet).filter(({ spell }) => spell.stored === "delayed" && sameName(spell.name, name));
  const kept = maintainedBy(caster).filter((upkeep) =>
    sameName(referredName(sheet.spells, upkeep.known ?? upkeep.name), name),
  );
  return sum([...held.map((one) => costOf(one, table).activePoints.value), ...kept.map(({ tiesUp = 0 }) => tiesUp)]);
}

function tiedUpRefusal(caster: Wizard, casting: Casting, table: RuleContext): Refusal | false {
  const { name, slots } = casting.spell;
  if (!slots?.length) return false;
  const tied = pointsInUse(caster, name, table);
  if (tied === 0) return false;
  const { reserve } = multipowerOf(casting.spell, slots, table);
  const needed = costOf(casting, table).activePoints.value;
  const message = `${titleOf(casting)} needs ${needed} of the Multipower's ${reserve} points, and slots that are stored or kept up hold ${tied}.`;
  return tied + needed > reserve && refusal(rules.frameworks, message);
}

function storageRefusal({ name, sheet }: Wizard, casting: Casting, table: RuleContext): Refusal | false {
  const { spell } = casting;
  const limit = spell.stored && storedLimit(sheet, table, [...sheet.stored, casting]);
  if (limit === undefined || sheet.stored.length < limit) return false;
  const rule = spell.stored === "delayed" ? rules.delayedEffect : rules.trigger;
  return refusal(rule, `${name} can hold ${counted(limit, "spell")} ready, and holds ${sheet.stored.length}.`);
}

const castingTime = (casting: Casting) => timeOf(casting.spell, slotOf(casting));

/** Preparing a spell is no attack, whatever it will do. */
const halvesOf = (casting: Casting, table: RuleContext) =>
  halvesFor(casting.spell.stored ? { effect: {} } : designOf(casting, table), castingTime(casting));

function capRefusal(caster: Wizard, casting: Casting, table: RuleContext): Refusal | false {
  const [{ name }, sheet] = [caster, sheetNow(caster)];
  const cost = costOf(casting, table);
  if (excessOf(sheet, cost, table) === 0) return false;
  const over = `${cost.activePoints.value} Active Points, over ${name}'s cap of ${capOf(sheet, table).value}`;
  return refusal(rules.cap, `${titleOf(casting)} has ${over}. It takes a Push.`);
}

function castingRefusals(caster: Wizard, casting: Casting, push: boolean, company: Company, table: RuleContext) {
  const [{ spell }, store] = [casting, chargesOf(casting)];
  return [
    ...asSentences(castRefusals(spell, slotOf(casting), table)),
    ...casterRefusals(caster, casting, table),
    ...phaseRefusals(caster, halvesOf(casting, table).needed, table),
    ...aimRefusals(caster, titleOf(casting), designOf(casting, table), casting, table),
    store.charges !== undefined &&
      chargesLeft(store) === 0 &&
      refusal(rules.charges, `${store.name} has no Charges left.`),
    !push && capRefusal(caster, casting, table),
    strengthRefusal(casting, table),
    tiedUpRefusal(caster, casting, table),
    storageRefusal(caster, casting, table),
    focusUsesOf(spell) === 0 &&
      refusal(rules.trappings, `${caster.name} has run out of ${spell.focus ?? "the Focus"} for ${spell.name}.`),
    spell.restoresEnd !== undefined &&
      !spell.stored &&
      isOnCaster(caster, casting) &&
      refusal(
        rules.noRecoveryWhileSpending,
        `${caster.name} cannot regain END while spending it. Cast ${spell.name} on another target.`,
      ),
    ...companyRefusals(casting, company),
    ...company.circle.flatMap((other) => [
      ...unableToAct(other, table),
      ...casterRefusals(other, partOf(other, casting), table),
    ]),
  ];
}

const castInput = z.strictObject({
  spell: field.name.describe("The spell"),
  slot: field.name.optional().describe("The slot, if the spell is a Multipower"),
  target: field.list(field.target).default([]).describe("Who or what it is cast on"),
  ...aimFields,
  push: z.boolean().default(false).describe("Push the cap, if the spell is above it"),
  complementary: z.boolean().default(false).describe("Roll Magic first, to help the Push"),
  interrupted: z.boolean().default(false).describe("The casting is broken off, and brings a backlash"),
  reserve: field.name.optional().describe("The END Reserve to draw on"),
  basePoints: field.whole(1, 10_000).optional().describe("Cast a flexible slot at this lesser strength"),
  assistants: field.whole(0, 1000).default(0).describe("How many assistants are present"),
  with: field.list(field.caster).default([]).describe("Casters who join the ritual, or cast the spell alongside"),
  otherCasters: field.whole(0, 1000).default(0).describe("How many casters from outside the party join the ritual"),
});

/** `beside` is the spell of the caster who leads, for one who casts alongside and may not know it. */
type CastInput = z.output<typeof castInput> & { readonly beside?: KnownSpell };

function castingOf(caster: Wizard, input: CastInput, table: RuleContext): Casting {
  const { basePoints, beside } = input;
  const asked = splitTitle(caster.sheet, input.spell);
  const spell = beside
    ? (findNamed(caster.sheet.spells, beside.name) ?? beside)
    : spellNamed(caster, asked.spell, table);
  const slot = slotNamed(spell, input.slot ?? asked.slot);
  if (basePoints && !slot) throw new BadInput(`${spell.name} is not a Multipower`, ["basePoints"], rules.frameworks);
  const reserve = reserveFor(caster.sheet, spell, input.reserve);
  return { spell, known: knownAs(caster.sheet, spell), slot, basePoints, ...aimedAt(input, table), reserve };
}

/** The casters in `with` join a ritual. Any other spell they each cast for themselves. */
function companions(caster: Wizard, { spell }: Casting, input: CastInput, table: RuleContext) {
  const others = [...new Set(input.with.map((name, index) => table.fellow(caster, name, ["with", index])))];
  return (spell.ritual ?? 1) > 1 ? { circle: others, alongside: [] } : { circle: [], alongside: others };
}

const alone = (input: CastInput, { spell, slot }: Casting): CastInput => ({
  ...input,
  beside: spell,
  slot,
  with: [],
  reserve: undefined,
});

function refusals(caster: Wizard, input: CastInput, table: RuleContext): Refusals {
  const casting = castingOf(caster, input, table);
  const { circle, alongside } = companions(caster, casting, input, table);
  return [
    ...castingRefusals(caster, casting, input.push, { ...input, circle }, table),
    ...alongside.flatMap((other) => [...unableToAct(other, table), ...refusals(other, alone(input, casting), table)]),
  ];
}

/** Pays for a casting and begins it, for its leader and for the rest of a ritual's `circle`. */
function begin(leader: Wizard, circle: readonly Wizard[], input: CastInput, play: Play): Wizard {
  const casting = castingOf(leader, input, play);
  const { push, complementary } = input;
  const data: Progress = { casting, push, complementary, casters: [leader, ...circle].map(({ id }) => id) };
  const busy = spendPhase(leader, halvesOf(casting, play).used, play);
  const caster = spendUses(pay(busy, casting, play), casting, play);
  const paid = circle.map((other) => pay(other, partOf(other, casting), play));
  for (const other of paid) play.update(other);

  const label = `${casting.spell.stored ? "preparing" : "casting"} ${titleOf(casting)}`;
  const seconds = castingSeconds(castingTime(casting), statOf(caster.sheet, "spd"), play);
  // STUN that is paid for END can knock a caster out, and only a spell that is over at once outlasts that.
  const hasFallen = [leader, ...circle].some((one, index) => one.condition !== [caster, ...paid][index]?.condition);
  if (input.interrupted || (hasFallen && seconds > 0)) return interrupted(caster, data, play);
  for (const other of paid) {
    const part = { ...data, casting: partOf(other, casting) };
    play.update(undertake(other, longCasting, { label: `${label} with ${caster.name}`, data: part, seconds }, play));
  }
  return undertake(caster, longCasting, { label, data, seconds }, play);
}

function perform(given: Wizard, input: CastInput, play: Play): Wizard {
  const casting = castingOf(given, input, play);
  const { circle, alongside } = companions(given, casting, input, play);
  // What befalls one caster can change another, so each is read afresh when their turn comes.
  const afresh = ({ id }: Wizard, beside = given) => play.fellow(beside, id, ["with"]);
  // Only the GM's force gets a busy caster this far.
  const free = play.interrupt(given, "abandon");
  for (const other of [...circle, ...alongside]) play.update(play.interrupt(afresh(other), "abandon"));
  const joined = circle.map((other) => afresh(other));
  let leader = begin(free, joined, input, play);
  for (const other of alongside) {
    play.update(leader);
    play.update(begin(afresh(other), [], alone(input, casting), play));
    leader = afresh(leader, other);
  }
  return leader;
}

/** What a casting takes, for the sheet and the form (`facts`) and for paper (`printed`). */
export function castingFacts(sheet: Sheet, casting: Casting, how: Partial<CastInput>, table: RuleContext) {
  const { spell } = casting;
  const { stored, assistants = 0, ritual = 1 } = spell;
  const store = chargesOf(casting);
  const cost = costOf(casting, table);
  const excess = excessOf(sheet, cost, table);
  const push = how.push && excess > 0 && pushTarget(sheet);
  const magic = magicTarget(sheet, cost, Boolean(push) && stored !== "delayed");
  const upkeep = isMaintained(spell, slotOf(casting)) && upkeepOf(spell, slotOf(casting), table);
  const uses = focusUsesOf(spell);
  const rolls = [
    push && how.complementary && `Magic ${orLess(skillOf(sheet))} to help`,
    push && `Push ${orLess(push)} for ${excess} more`,
    `Roll ${orLess(magic)}${stored === "delayed" ? " at release" : ""}`,
  ];
  const line = (payment: string, focus?: string | false) =>
    present([
      `${cost.activePoints.value} AP`,
      ...(how.interrupted ? ["a backlash, with no roll"] : rolls),
      payment,
      castingTime(casting),
      stored && (stored === "delayed" ? "Delayed Effect" : "Trigger"),
      upkeep && `${upkeep.value} END a Phase`,
      focus,
      store.charges !== undefined &&
        `${focus === undefined ? "" : `${chargesLeft(store)} of `}${store.charges} Charges`,
      assistants > 0 && `with ${counted(assistants, "assistant")}`,
      ritual > 1 && `${ritual} casters`,
    ]);
  return {
    facts: line(paymentText(sheet, casting, cost), uses !== undefined && `Focus for ${counted(uses, "casting")}`),
    printed: line(`${cost.end.value} END${spell.source === "reserve" ? " from a Reserve" : ""}`),
    figures: present([cost.activePoints, cost.end, push, magic, upkeep]),
  };
}

export const cast = action({
  label: "Cast",
  summary: "Cast a known spell, or prepare one that is stored.",
  input: castInput,
  example: { spell: "Galvanic Thrust" },
  outcomes: { cast: "good", stored: "pending", backlash: "bad", fizzled: "bad" },
  timed: true,
  choices: ({ sheet }: Wizard) => ({
    spell: namesOf(sheet.spells),
    slot: [...new Set(sheet.spells.flatMap(({ slots = [] }) => namesOf(slots)))],
    reserve: namesOf(sheet.reserves),
  }),
  refusals,
  preview(caster, input, table) {
    const casting = castingOf(caster, input, table);
    const company = input.with.length > 0 ? ` with ${listed(input.with)}` : "";
    const deed = `${casting.spell.stored ? "prepare" : "cast"} ${titleOf(casting)}${onTargets(input.target)}${company}`;
    return { deed, facts: castingFacts(sheetNow(caster), casting, input, table).facts };
  },
  perform,
  followUp: ({ name }, { spell, slot }) => ({ do: "release", caster: name, spell, ...(slot && { slot }) }),
});
