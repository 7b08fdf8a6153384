/** Spending and restoring an item's Charges and a Reserve's END. */
import * as z from "zod";
import { parseDice } from "../../../dice/index.ts";
import {
  action,
  atMost,
  chargesLeft,
  counted,
  field,
  figure,
  idOf,
  minus,
  namesOf,
  onTargets,
  over,
  type Play,
  plus,
  type RuleContext,
  referredTo,
  refusal,
  requireNamed,
  roundedDown,
  type Span,
  sameName,
  times,
  undertake,
  undertaking,
  withSheet,
} from "../../../kit/index.ts";
import { formOf, hasChoice, modifierNamed } from "../build/build.ts";
import { castingSeconds, itemCost, rollPenaltyOf, spellCost } from "../build/cost.ts";
import { secondsOf } from "../build/numbers.ts";
import { priceIn, tables } from "../build/tables.ts";
import { sheetNow } from "../combat/body.ts";
import { phaseRefusals, spendPhase } from "../combat/phases.ts";
import {
  aimedAt,
  aimRefusals,
  builtToLast,
  halvesFor,
  lastsByNature,
  takeEffect,
  untilNextPhase,
} from "../combat/powers.ts";
import { endOf, longTermEndOf, lose, withEnd } from "../endurance.ts";
import { havingUsed, withUses } from "../paying.ts";
import { orLess, overallLevels, skillOf, succeeds } from "../rolls.ts";
import { rules } from "../rules.ts";
import {
  aimFields,
  aimSchema,
  type HeldItem,
  type HeldReserve,
  heldItemSchema,
  statOf,
  type Wizard,
} from "../sheet.ts";
import { chargesOf, slotOf } from "../spells.ts";
import { designFaults, unidentified, withGear } from "./gear.ts";

const itemName = field.name.describe("The item");
const target = field.list(field.target).default([]).describe("Who or what it is used on");

const held = ({ sheet }: Wizard, name: string) => requireNamed(sheet.items, name, "item", ["item"]);

const ROLL = "Requires A Skill Roll";

function works(caster: Wizard, item: HeldItem, play: Play): boolean {
  const build = itemCost(item, play);
  if (!modifierNamed(build, ROLL)) return true;
  const points = build.activePoints.value;
  const roll = figure("Magic roll", [
    plus(skillOf(sheetNow(caster)).value, "Magic", rules.items),
    overallLevels(caster.sheet),
    minus(rollPenaltyOf(points, formOf(build, ROLL)).value, `for ${points} Active Points`, rules.items),
  ]);
  const made = succeeds(caster, roll, rules.items, play);
  const outcome = `${made ? "makes" : "fails"} the Magic roll of ${orLess(roll)}`;
  play.tell(rules.items, `${caster.name} ${outcome} for ${item.name}.`, roll);
  if (!made && modifierNamed(build, "Side Effects"))
    play.tell(rules.items, `The GM applies the Side Effects of ${item.name}.`);
  return made;
}

const designOf = (item: HeldItem, table: RuleContext) => ({ effect: item, build: itemCost(item, table) });

/** A power that goes on working lasts until it is dismissed, unless each Phase of it takes a Charge or END. */
function durationOf(user: Wizard, item: HeldItem, play: Play): string | undefined {
  const design = designOf(item, play);
  const built = item.duration ?? builtToLast(user, design, play);
  if (built !== undefined || !lastsByNature(design)) return built;
  const isFree = item.charges === undefined && design.build.end.value === 0;
  return isFree ? "indefinite" : `${untilNextPhase(user, play)} seconds`;
}

export const usingItem = undertaking({
  kind: "item",
  data: z.strictObject({
    /** As it was when its use began. */
    item: heldItemSchema,
    held: field.reference("items"),
    ...aimSchema.shape,
  }),
  finish(caster: Wizard, { item: used, held, ...aim }, play) {
    const { name = held, identified = used.identified } = referredTo(caster.sheet.items, held) ?? {};
    const item = { ...used, name };
    if (!works(caster, item, play)) {
      play.conclude(caster, "failed");
      return caster;
    }
    play.tell(rules.items, `${caster.name}'s ${item.name} takes effect${onTargets(aim.targets)}.`);
    play.conclude(caster, "cast");
    const secret = !identified || undefined;
    const duration = durationOf(caster, item, play);
    const id = duration === undefined ? undefined : play.newId();
    return takeEffect(caster, designOf(item, play), aim, { id, name, duration, secret }, play);
  },
  interrupted(caster, _, play) {
    play.conclude(caster, "failed");
    return caster;
  },
});

function spendCharge(caster: Wizard, item: HeldItem, play: Play): Wizard {
  if (chargesLeft(item) === 0) return caster;
  play.tell(rules.charges, `${item.name} has ${counted(chargesLeft(item) - 1, "Charge")} left.`);
  return withGear(caster, { ...item, chargesUsed: item.chargesUsed + 1 });
}

function spendEnd(caster: Wizard, item: HeldItem, play: Play): Wizard {
  const { end } = itemCost(item, play);
  if (end.value === 0) return caster;
  const left = Math.max(0, endOf(caster.sheet) - end.value);
  play.tell(
    rules.items,
    `${caster.name} spends ${endOf(caster.sheet) - left} END on ${item.name}, leaving ${left}.`,
    end,
  );
  return withEnd(caster, left);
}

export const useItem = action({
  label: "Use an item",
  summary: "Work an item's magic, for one of its Charges.",
  input: z.strictObject({ item: itemName, target, ...aimFields }),
  example: { item: "Ember Wand" },
  outcomes: { cast: "good", failed: "bad" },
  timed: true,
  choices: ({ sheet }: Wizard) => ({ item: namesOf(sheet.items) }),
  refusals(caster, input, table) {
    const item = held(caster, input.item);
    const { name, charges, recharge, use, commandWords } = item;
    const [cost, has] = [itemCost(item, table).end.value, endOf(caster.sheet)];
    const remedy = item.identified && recharge ? ` To restore them: ${recharge.replace(/\.$/, "")}.` : "";
    return [
      ...designFaults(item, table),
      ...phaseRefusals(caster, halvesFor({ effect: item }, item.time).needed, table),
      ...aimRefusals(caster, name, designOf(item, table), aimedAt(input, table), table),
      // A thing that works at will needs no explaining.
      Boolean(use || commandWords) && unidentified(caster, item, "use"),
      charges !== undefined &&
        chargesLeft(item) === 0 &&
        refusal(rules.charges, `${name} has no Charges left.${remedy}`),
      cost > has && refusal(rules.overdraw, `${name} costs ${cost} END, and ${caster.name} has ${has}.`),
    ];
  },
  preview: (_, { item, target }) => ({ deed: `use ${item}${onTargets(target)}` }),
  perform(given, input, play) {
    const item = held(given, input.item);
    const busy = spendPhase(given, halvesFor({ effect: item }, item.time).used, play);
    const caster = spendEnd(spendCharge(busy, item, play), item, play);
    const seconds = castingSeconds(item.time ?? "half Phase", statOf(caster.sheet, "spd"), play);
    const data = { item, held: idOf(item), ...aimedAt(input, play) };
    return undertake(caster, usingItem, { label: `using ${item.name}`, seconds, data }, play);
  },
});

/** Items, and the spells and slots that have Charges. */
function chargeable({ sheet }: Wizard) {
  const choices = sheet.spells.flatMap((spell) =>
    [undefined, ...namesOf(spell.slots?.filter(({ charges }) => charges) ?? [])].map((slot) => ({ spell, slot })),
  );
  return [...sheet.items, ...choices.map(chargesOf).filter(({ charges }) => charges)];
}

const spentOf = (caster: Wizard, name: string) => requireNamed(chargeable(caster), name, "item", ["item"]);

export const restore = action({
  label: "Restore Charges",
  summary: "Record that a caster has done what it takes to restore the Charges of an item or a spell.",
  gm: true,
  input: z.strictObject({
    item: field.name.describe("The item or the spell"),
    charges: field.whole(1, 10_000).optional().describe("How many; all, if left out"),
  }),
  example: { item: "Ember Wand" },
  choices: (caster: Wizard) => ({ item: namesOf(chargeable(caster).filter(({ chargesUsed }) => chargesUsed)) }),
  refusals(caster, input, table) {
    const spent = spentOf(caster, input.item);
    if (!spent.chargesUsed) return [refusal(rules.charges, `${spent.name} has no spent Charges.`, { firm: true })];
    const build =
      "identified" in spent
        ? itemCost(spent, table)
        : spellCost(spent.spell, slotOf(spent) ?? spent.spell.slots?.find(({ charges }) => !charges), table);
    return [
      "identified" in spent && unidentified(caster, spent, "recharge"),
      hasChoice(build, "Charges", "never recover") &&
        refusal(rules.charges, `The Charges of ${spent.name} never recover.`),
    ];
  },
  preview: (_, { item, charges }) => ({
    deed: `restore ${charges ? counted(charges, "Charge") : "the Charges"} of ${item}`,
  }),
  perform(caster, input, play) {
    const spent = spentOf(caster, input.item);
    const chargesUsed = input.charges ? Math.max(0, (spent.chargesUsed ?? 0) - input.charges) : 0;
    const how = "recharge" in spent && spent.recharge ? ` (${spent.recharge})` : "";
    const now = counted(chargesLeft({ ...spent, chargesUsed }), "Charge");
    play.tell(rules.charges, `${caster.name} recharges ${spent.name}${how}, which has ${now}.`);
    return "identified" in spent
      ? withGear(caster, { ...spent, chargesUsed })
      : withUses(caster, spent.spell, havingUsed(spent, chargesUsed));
  },
});

/** Transfer and fading are counted in character points, and one of those is 2 END. */
const END_A_POINT = 2;

export const END_A_FADE = 5 * END_A_POINT;

export const fadeSecondsOf = ({ fade }: HeldReserve, table: RuleContext): number => Math.max(secondsOf(fade, table), 1);

function faded(caster: Wizard, reserve: HeldReserve, seconds: number, play: Play): HeldReserve {
  if (reserve.end === 0) return reserve.fadeSeconds === 0 ? reserve : { ...reserve, fadeSeconds: 0 };
  const [counted, every] = [reserve.fadeSeconds + seconds, fadeSecondsOf(reserve, play)];
  const end = Math.max(0, reserve.end - END_A_FADE * Math.floor(counted / every));
  const how = end > 0 ? `by ${reserve.end - end} END` : "to nothing";
  if (end < reserve.end) play.tell(rules.reserve, `The charge in ${caster.name}'s ${reserve.name} fades ${how}.`);
  return { ...reserve, end, fadeSeconds: end > 0 ? counted % every : 0 };
}

/** The moments at which the charged Reserves next fade. */
export const fadesDue = ({ sheet }: Wizard, table: RuleContext): number[] =>
  sheet.reserves
    .filter(({ end }) => end > 0)
    .map((reserve) => table.clock + Math.max(1, fadeSecondsOf(reserve, table) - reserve.fadeSeconds));

export function fadeReserves(caster: Wizard, { seconds }: Span, play: Play): Wizard {
  const { reserves } = caster.sheet;
  if (reserves.length === 0) return caster;
  return withSheet(caster, { reserves: reserves.map((reserve) => faded(caster, reserve, seconds, play)) });
}

const feeding = z.strictObject({
  reserve: field.name.describe("The END Reserve"),
  donor: field.name
    .optional()
    .meta({ description: "Who gives: a caster of the party, or anyone else; its holder if left out", gm: true }),
  willing: z.boolean().default(true).describe("The donor is willing"),
});

function transferOf(caster: Wizard, input: z.output<typeof feeding>, table: RuleContext) {
  const reserve = requireNamed(caster.sheet.reserves, input.reserve, "END Reserve", ["reserve"]);
  const { donor = caster.name } = input;
  const seated = sameName(donor, caster.name) ? caster : table.findFellow(caster, donor);
  // Of a caster's characteristics, only END is tracked from moment to moment.
  return { reserve, seated, donor: seated?.name ?? donor, tracked: reserve.from === "END" ? seated : undefined };
}

export const recharge = action({
  label: "Recharge a Reserve",
  summary: "Feed an END Reserve with one use of its Transfer.",
  input: feeding,
  example: { reserve: "Moonstone", donor: "a novice" },
  choices: ({ sheet }: Wizard) => ({ reserve: namesOf(sheet.reserves) }),
  refusals(caster, input, table) {
    const { reserve, seated, donor, tracked } = transferOf(caster, input, table);
    const willing = input.willing && (seated?.condition ?? "awake") === "awake";
    return [
      unidentified(caster, reserve, "recharge"),
      reserve.end >= reserve.capacity && refusal(rules.reserve, `${reserve.name} is full, at ${reserve.end} END.`),
      reserve.willing &&
        !willing &&
        refusal(rules.reserve, `${reserve.name} needs a donor who is awake and willing, and ${donor} is not.`),
      tracked && longTermEndOf(tracked.sheet) === 0 && refusal(rules.reserve, `${donor} has no END left to give.`),
    ];
  },
  preview: (_, { reserve, donor }) => ({ deed: `recharge ${reserve}${donor ? ` from ${donor}` : ""}` }),
  perform(caster, input, play) {
    const { reserve, donor, tracked } = transferOf(caster, input, play);
    const { name, from, capacity } = reserve;
    const rule = rules.reserve;
    const points = play.rollAmount({ caster, label: "Transfer", dice: parseDice(reserve.transfer), rule });
    const gain = figure("END gained", [
      plus(points, "for the Transfer", rule),
      times(END_A_POINT, "for the END in a point", rule),
      atMost(Math.max(0, capacity - reserve.end), "the room left", rule),
      tracked && atMost(longTermEndOf(tracked.sheet), "the donor's END", rule),
    ]);
    const price = priceIn(tables.characterPoints, from, play);
    const loss = figure(
      `${from} lost`,
      [
        plus(gain.value / END_A_POINT, "for the points moved", rule),
        price > 0 && over(price, `for the price of ${from}`, rule),
      ],
      roundedDown,
    );
    const end = reserve.end + gain.value;
    const moved = `${name} takes ${loss.value} ${from} from ${donor}, and gains ${gain.value} END`;
    play.tell(rule, `${moved} to hold ${end} of ${capacity}.`, gain, loss);
    const fed = withGear(caster, { ...reserve, end, fadeSeconds: reserve.end > 0 ? reserve.fadeSeconds : 0 });
    if (tracked === caster) return lose(fed, loss.value, "spent");
    if (tracked) play.update(lose(tracked, loss.value, "spent"));
    return fed;
  },
});
