/** Answers as programs get them, from the CLI's `--json` and from the server alike. */
import type { CastingOrder, FullStrength, Plan, When } from "../advice/index.ts";
import { formatClock, namesOf } from "../base/index.ts";
import { distribution, type Expression, formatDice, formatFraction, fraction, isCountable } from "../dice/index.ts";
import type { Campaign, Chance, Command, Engine, Glance, Odds, SheetView } from "../engine/index.ts";
import { effectsOn, strengthLines, whenText } from "../text/index.ts";

/** `{ burn: 2, xp: 0 }` */
const meterValues = ({ meters }: Glance) => Object.fromEntries(meters.map(({ id, value }) => [id, value]));

const chanceJson = (outcome: Chance) => ({ ...outcome, chance: formatFraction(outcome.chance) });

export const momentJson = ({ table }: Campaign) => ({ clock: formatClock(table.clock, true), combat: table.combat });

export const glanceJson = (caster: Glance) => ({ ...caster, meters: meterValues(caster), meterViews: caster.meters });

/** What goes with a decision: the time, everybody's meters and effects, and whose turn it is. */
export function standingJson(engine: Engine, campaign: Campaign) {
  const everyone = engine.everyone(campaign);
  return {
    clock: momentJson(campaign).clock,
    meters: Object.fromEntries(everyone.map((actor) => [actor.name, meterValues(actor)])),
    effects: Object.fromEntries(everyone.map((actor) => [actor.name, effectsOn(actor)])),
    acting: namesOf(everyone.filter(({ acting }) => acting)),
  };
}

export const sheetJson = (campaign: Campaign, sheet: SheetView) => ({
  ...momentJson(campaign),
  ...glanceJson(sheet),
  options: sheet.options.map((option) => ({ ...option, chances: option.chances?.map(chanceJson) })),
  sheet: campaign.actors[sheet.id]?.sheet,
});

/** `{ 2: "1/36", 3: "1/18", … }` */
function totalsJson(dice: Expression) {
  const { counts, denominator } = distribution(dice);
  return Object.fromEntries(counts.map(([total, ways]) => [total, formatFraction(fraction(ways, denominator))]));
}

export function oddsJson({ dice, ...odds }: Odds) {
  const chances = odds.chances.map(chanceJson);
  const targets = odds.targets.map(({ id, name, hit, fails, falls, meanDamage }) => ({
    id,
    name,
    hit: formatFraction(hit),
    fails: formatFraction(fails),
    falls: formatFraction(falls),
    meanDamage: formatFraction(meanDamage),
  }));
  const falls = Object.fromEntries(odds.targets.map(({ name, falls }) => [name, formatFraction(falls)]));
  const outcomes = Object.fromEntries(chances.map(({ outcome, chance }) => [outcome, chance]));
  const totals = dice && isCountable(dice) && { totals: totalsJson(dice) };
  const answer = { ...outcomes, ...(targets.length > 0 && { falls }), ...totals };
  return { ...odds, ...(dice && { dice: formatDice(dice) }), chances, targets, answer };
}

const planAnswer = ({ clock, steps, afterTheFight, givesUp, needsLuck }: Plan) => ({
  clock: formatClock(clock, true),
  plan: steps.map(({ command }) => command),
  afterTheFight,
  givesUp,
  needsLuck,
});

export function whenJson({ table }: Campaign, asked: Command, found: When) {
  const answer =
    found.status === "possible"
      ? planAnswer(found)
      : { clock: null, reasons: found.reasons, stopped: found.status === "unknown" };
  const reasons = found.status === "possible" ? [] : found.reasons.map(({ message }) => message);
  const inWords = [whenText(found, table.clock, "button" in asked ? "use it" : undefined), ...reasons].join(" ");
  return { status: "accepted", answer, inWords, caveats: found.caveats } as const;
}

export function strengthJson({ table }: Campaign, strength: FullStrength) {
  const { short, down, stopped, caveats } = strength;
  const inWords = strengthLines(strength, table.clock).join("\n");
  return { status: "accepted", answer: { ...planAnswer(strength), short, down, stopped }, inWords, caveats };
}

export const orderJson = ({ status, order, leftOut, stopped, caveats }: CastingOrder) => ({
  status,
  answer: { order, leftOut, stopped },
  caveats,
});
