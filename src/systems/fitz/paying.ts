/** What a casting takes: END, from its caster or a Reserve, and a use of its Focus. */

import * as z from "zod";
import { d } from "../../dice/index.ts";
import {
  action,
  BadInput,
  chargesLeft,
  counted,
  type Figure,
  field,
  formatClock,
  idOf,
  leaving,
  namesOf,
  type Play,
  type Refusal,
  type Refusals,
  type RuleContext,
  referredName,
  referredTo,
  refusal,
  requireNamed,
  withSheet,
} from "../../kit/index.ts";
import type { SpellCost } from "./build/cost.ts";
import type { Spell } from "./build/design.ts";
import { unchecked } from "./combat/body.ts";
import { isTracked, settled, wound } from "./combat/health.ts";
import { endOf, longTermEndOf, spend, whenEndReaches } from "./endurance.ts";
import { rules, rulings } from "./rules.ts";
import { type Casting, type KnownSpell, type Sheet, statOf, type Wizard } from "./sheet.ts";
import { chargesOf, costOf, titleOf } from "./spells.ts";

/** The id of the Reserve that a casting draws on: the one named, or the fullest if the spell can use nothing else. */
export function reserveFor({ reserves }: Sheet, { source }: Spell, named?: string): string | undefined {
  if (named !== undefined) return idOf(requireNamed(reserves, named, "END Reserve", ["reserve"], rules.reserve));
  const [fullest] = source === "reserve" ? reserves.toSorted((a, b) => b.end - a.end) : [];
  return fullest && idOf(fullest);
}

export const endInReserve = ({ reserves }: Sheet, reserve: string): number => referredTo(reserves, reserve)?.end ?? 0;

/** " from Moonstone", or nothing for the caster's own END. */
export const fromReserve = ({ reserves }: Sheet, reserve: string | undefined): string =>
  reserve ? ` from ${referredName(reserves, reserve)}` : "";

export function drawOnReserve(caster: Wizard, reserve: string, amount: number): Wizard {
  const { reserves } = caster.sheet;
  const drawn = referredTo(reserves, reserve);
  return withSheet(caster, {
    reserves: reserves.map((one) => (one === drawn ? { ...one, end: Math.max(0, one.end - amount) } : one)),
  });
}

function overdrawn(caster: Wizard, title: string, cost: number, table: RuleContext): Refusal | false {
  const { name, sheet } = caster;
  if (cost <= endOf(sheet) || table.ruling(rulings.overdraw) === "stun") return false;
  const short = `${title} costs ${cost} END, and ${name} has ${endOf(sheet)}.`;
  const until = whenEndReaches(cost, sheet, table.clock);
  if (until === undefined) return refusal(rules.overdraw, `${short} No rest will bring that much.`);
  return refusal(rules.overdraw, `${short} The soonest that it can be enough is ${formatClock(until)}.`, { until });
}

export function paymentRefusals(caster: Wizard, casting: Casting, table: RuleContext): Refusals {
  const { spell, reserve } = casting;
  const title = titleOf(casting);
  const cost = costOf(casting, table).end.value;
  if (reserve === undefined) {
    if (spell.source !== "reserve") return [overdrawn(caster, title, cost, table)];
    return [refusal(rules.powerSource, `${title} runs only on an END Reserve, and ${caster.name} has none.`)];
  }
  const [name, held] = [referredName(caster.sheet.reserves, reserve), endInReserve(caster.sheet, reserve)];
  return [
    (spell.source ?? "caster") === "caster" &&
      refusal(rules.powerSource, `${title} runs only on its caster's own END, not on ${name}.`),
    held < cost && refusal(rules.reserve, `${title} costs ${cost} END, and ${name} holds ${held}.`),
  ];
}

function takeStun(caster: Wizard, short: number, play: Play): Wizard {
  const { name, sheet } = caster;
  const stun = play.rollAmount({ caster, label: "STUN", dice: d(Math.ceil(short / 2), 6), rule: rules.overdraw });
  play.tell(rules.overdraw, `${name} is ${short} END short, and takes ${stun} STUN.`);
  if (isTracked(caster)) {
    unchecked(rules.overdraw, "failure of defences against STUN that is paid for END", play);
    return settled(caster, wound(caster, stun), play);
  }
  if (stun >= statOf(sheet, "stun"))
    play.offer(`Knock out ${name}, who has no STUN left`, { do: "knock-out", caster: name });
  return caster;
}

function payOwnEnd(caster: Wizard, cost: Figure, play: Play): Wizard {
  const paid = spend(caster, cost.value);
  const left = longTermEndOf(paid.sheet);
  const spent = longTermEndOf(caster.sheet) - left;
  play.tell(rules.longTermEnd, `${caster.name} spends ${spent} Long Term END, leaving ${left}.`, cost);
  const short = cost.value - endOf(caster.sheet);
  return short > 0 && play.ruling(rulings.overdraw) === "stun" ? takeStun(paid, short, play) : paid;
}

export function pay(caster: Wizard, casting: Casting, play: Play): Wizard {
  const { reserve } = casting;
  const cost = costOf(casting, play).end;
  if (reserve === undefined) return payOwnEnd(caster, cost, play);
  const held = endInReserve(caster.sheet, reserve);
  const drawn = Math.min(held, cost.value);
  play.tell(
    rules.powerSource,
    `${caster.name} draws ${drawn} END${fromReserve(caster.sheet, reserve)}, leaving ${held - drawn}.`,
    cost,
  );
  return drawOnReserve(caster, reserve, drawn);
}

/** Uses of a spell's Focus in hand, where it needs one and the sheet counts them. */
export const focusUsesOf = ({ trappings, focusUses }: KnownSpell): number | undefined =>
  trappings.includes("focus") ? focusUses : undefined;

export const withUses = (caster: Wizard, spell: KnownSpell, uses: Partial<KnownSpell>): Wizard =>
  withSheet(caster, { spells: caster.sheet.spells.map((one) => (one === spell ? { ...one, ...uses } : one)) });

/** The fields of a spell once it, or this slot of it, has used so many Charges. */
export const havingUsed = ({ spell, slot }: Pick<Casting, "spell" | "slot">, chargesUsed: number) =>
  slot === undefined
    ? { chargesUsed }
    : { slots: spell.slots?.map((one) => (one.name === slot ? { ...one, chargesUsed } : one)) };

/** Takes one use of a counted Focus, and one Charge. */
export function spendUses(caster: Wizard, casting: Casting, play: Play): Wizard {
  const [{ spell }, store] = [casting, chargesOf(casting)];
  const [uses, charges] = [focusUsesOf(spell), chargesLeft(store)];
  if (!uses && !charges) return caster;
  if (uses)
    play.tell(
      rules.longTermEnd,
      `${caster.name} has ${counted(uses - 1, "use")} left of ${spell.focus ?? "the Focus"}.`,
    );
  if (charges) play.tell(rules.charges, `${store.name} has ${counted(charges - 1, "Charge")} left.`);
  return withUses(caster, spell, {
    ...(uses && { focusUses: uses - 1 }),
    ...(charges && havingUsed(store, (store.chargesUsed ?? 0) + 1)),
  });
}

export const restock = action({
  label: "Restock a Focus",
  summary: "Gain uses of a spell's expendable Focus, which are counted from then on.",
  gm: true,
  input: z.strictObject({
    spell: field.name.describe("The spell"),
    uses: field.whole(1, 1000).default(1).describe("How many uses"),
  }),
  example: { spell: "Bramble Snare", uses: 3 },
  anyTime: true,
  choices: ({ sheet }: Wizard) => ({
    spell: namesOf(sheet.spells.filter(({ trappings }) => trappings.includes("focus"))),
  }),
  refusals({ sheet }, input) {
    const { name, trappings } = requireNamed(sheet.spells, input.spell, "known spell", ["spell"]);
    if (!trappings.includes("focus")) throw new BadInput(`${name} needs no Focus`, ["spell"], rules.trappings);
    return [];
  },
  preview: (_, { spell, uses }) => ({ deed: `gain ${counted(uses, "use")} of the Focus for ${spell}` }),
  perform(caster, input, play) {
    const spell = requireNamed(caster.sheet.spells, input.spell, "known spell");
    const uses = (spell.focusUses ?? 0) + input.uses;
    play.tell(
      rules.trappings,
      `${caster.name} has ${counted(uses, "use")} of ${spell.focus ?? "the Focus"} for ${spell.name}.`,
    );
    return withUses(caster, spell, { focusUses: uses });
  },
});

/** "7 END from Moonstone, leaves 13" */
export function paymentText(sheet: Sheet, { spell, reserve }: Casting, { end }: SpellCost): string {
  const held = reserve ? endInReserve(sheet, reserve) : spell.source === "reserve" ? 0 : endOf(sheet);
  return `${end.value} END${fromReserve(sheet, reserve)}${leaving(held, end.value)}`;
}
