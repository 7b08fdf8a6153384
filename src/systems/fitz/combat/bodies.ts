/** HERO's creatures, harm and turns, as the engine takes them. */
import * as z from "zod";
import {
  type Actor,
  bodies,
  creatures,
  field,
  type Line,
  type Play,
  present,
  type RuleContext,
  refusal,
  type Span,
  type Special,
} from "../../../kit/index.ts";
import { CHARACTERISTICS } from "../build/points.ts";
import { rules } from "../rules.ts";
import { type Body, bodySchema } from "../sheet.ts";
import { maintainedBy } from "../upkeep.ts";
import { adjustments, affectedIn, fade, fadesOf, freed } from "./adjusting.ts";
import { attack, dcvOf, ecvOf, ocvOf } from "./attack.ts";
import {
  afflict,
  bodyAction,
  bringing,
  CONDITIONS,
  defensesText,
  type Fighter,
  is,
  isWizard,
  recounted,
  statNow,
  unchecked,
  valuesOf,
} from "./body.ts";
import { rollBody, rollDamage, rollNormal, through } from "./damage.ts";
import { dispel } from "./dispelling.ts";
import { amountText, health, healthDue, healthMeters, isTracked, passHealth } from "./health.ts";
import { breakFree, holds, holdsOn, offerBreakouts } from "./holding.ts";
import { freshPhase, initiative, phaseRefusals, phasesOf, spendPhase, WHOLE_PHASE } from "./phases.ts";

const points = (label: string, description: string) => field.count.optional().meta({ label, description });

const hit = bodyAction({
  label: "Hit",
  summary: "Someone is hurt, jostled or distracted.",
  input: z.strictObject({
    stun: points("STUN", "The STUN that got through"),
    body: points("BODY", "The BODY that got through"),
    damage: field.count.optional().describe("The same as STUN, for a table that gives one number"),
    nonLethal: z.boolean().optional().meta({ label: "Non-lethal", description: "It does no BODY" }),
  }),
  example: { stun: 12, body: 2 },
  anyTime: true,
  preview: ({ undertaking }: Fighter, { damage = 0, stun = damage, body = 0 }) => ({
    deed: stun + body > 0 ? `take ${amountText(Math.max(stun, body), body)}` : "take a hit",
    givesUp: undertaking ? [undertaking.label] : [],
  }),
  perform(actor, { damage = 0, stun = damage, body = 0, nonLethal }, play) {
    if (stun + body > 0) return play.hurt(actor, { stun: Math.max(stun, body), body: nonLethal ? 0 : body });
    play.tellOf(actor, rules.conditions, `${actor.name} is hit.`);
    return play.shake(actor);
  },
});

const heal = bodyAction({
  label: "Heal",
  summary: "Give back STUN and BODY.",
  input: z.strictObject({
    stun: points("STUN", "The STUN that comes back"),
    body: points("BODY", "The BODY that comes back"),
    amount: field.count.optional().describe("The same as STUN, for a table that gives one number"),
  }),
  example: { stun: 5, body: 1 },
  anyTime: true,
  refusals: (actor: Fighter) => [
    !isTracked(actor) && refusal(rules.conditions, `${actor.name}'s STUN and BODY are not tracked.`, { firm: true }),
    actor.condition === "dead" && refusal(rules.conditions, `${actor.name} is dead.`, { firm: true }),
  ],
  preview: (_, { amount = 0, stun = amount, body = 0 }) => ({ deed: `be healed of ${amountText(stun, body)}` }),
  perform: (actor, { amount = 0, stun = amount, body = 0 }, play) => play.heal(actor, { stun, body }),
});

const recover = bodyAction({
  label: "Recover",
  summary: "Spend a Phase of a combat on a Recovery, for REC in STUN and END as the Segment ends.",
  input: z.strictObject({}),
  refusals: (actor: Fighter, _, table) => [
    !table.combat && refusal(rules.phases, "Outside a combat, STUN and END come back by themselves.", { firm: true }),
    ...phaseRefusals(actor, WHOLE_PHASE, table),
    isWizard(actor) &&
      maintainedBy(actor).length > 0 &&
      refusal(rules.noRecoveryWhileSpending, `${actor.name} cannot take a Recovery while keeping up a spell.`),
  ],
  preview: () => ({ deed: "take a Recovery" }),
  perform(actor, _, play) {
    unchecked(rules.phases, "workings of a Recovery", play);
    play.tellOf(actor, rules.phases, `${actor.name} spends the Phase on a Recovery.`);
    const effect = { conditions: [CONDITIONS.recovering], ends: play.clock + 1, fragile: true as const };
    return afflict(spendPhase(actor, WHOLE_PHASE, play), { name: "Recovery" }, effect, play);
  },
});

export const bodyActions = { hit, heal, recover, "break-free": breakFree };

/** Those of the `bodyActions` that are of no use to an actor as things stand. */
export const idleActions = (actor: Fighter, { combat }: RuleContext): string[] =>
  present([!isTracked(actor) && "heal", !combat && "recover", holdsOn(actor).length === 0 && "break-free"]);

/** The reactions that casters and creatures share. */
export const bodyReactions = {
  nextDue: (actor: Fighter, table: RuleContext): number => Math.min(...healthDue(actor, table), ...fadesOf(actor)),
  time: <Sheet extends Body>(actor: Actor<Sheet>, span: Span, play: Play): Actor<Sheet> =>
    fade(passHealth(freshPhase(actor), span, play), play),
  roundEnd: freshPhase,
  turnStart<Sheet extends Body>(actor: Actor<Sheet>, play: Play): Actor<Sheet> {
    offerBreakouts(actor, play);
    const stunned = actor.under?.find(bringing(CONDITIONS.stunned));
    if (!stunned) return actor;
    play.tellOf(actor, rules.conditions, `${actor.name} spends the Phase recovering from being Stunned.`);
    return recounted(actor, stunned, { shakenOff: 1 });
  },
  turnEnd: <Sheet extends Body>(actor: Actor<Sheet>, play: Play): Actor<Sheet> =>
    is(actor, CONDITIONS.stunned) ? play.lift(actor, ({ counts }) => counts?.shakenOff === 1) : actor,
};

export const combatValues = (actor: Fighter, table: RuleContext): string =>
  [ocvOf(actor, table), dcvOf(actor, table), ecvOf(actor)].map(({ label, value }) => `${label} ${value}`).join(", ");

export const defencesOf = (actor: Fighter): string =>
  present([`PD ${statNow(actor, "pd")}, ED ${statNow(actor, "ed")}`, defensesText(actor)]).join(", ");

const dice: Special<Body> = {
  label: "rolls",
  apply(target, { points = 0 }, { name }, play) {
    play.tellOf(target, rules.otherPowers, `${name} comes to ${points} on ${target.name}.`);
    return target;
  },
};

export const heroBodies = bodies<Body>({
  creatures: creatures({
    sheet: bodySchema,
    meters: healthMeters,
    portrait(creature, table) {
      const stats = CHARACTERISTICS.map((id) => `${id.toUpperCase()} ${statNow(creature, id)}`);
      const lines: Line[] = [
        { label: "Characteristics", text: stats.join(", ") },
        { label: "Phases", text: phasesOf(creature, table).join(", "), rule: rules.phases.id },
      ];
      const headline = `SPD ${statNow(creature, "spd")}, ${combatValues(creature, table)}, ${defencesOf(creature)}`;
      return { headline, panels: [{ title: "Creature", lines }] };
    },
    actions: bodyActions,
    on: bodyReactions,
    example: { name: "Ogre", stats: { dex: 11, body: 12, stun: 25, pd: 6, ed: 3, spd: 2 } },
  }),
  initiative,
  health,
  values: valuesOf,
  attack,
  through,
  canResist: (target, { results = [] }) => isTracked(target) || !results.some(({ special }) => special === "healing"),
  roll(call, { damage, healing, nonLethal = false, special }, play, source) {
    if (damage !== undefined) return rollDamage(call, source, nonLethal, play);
    if (healing !== undefined || (special === "healing" && !affectedIn(source))) return rollNormal(call, true, play);
    if (special === "entangle" || special === "flash") return { body: rollBody(call, special === "flash", play) };
    return { points: play.roll(call, (total) => Math.max(0, total)) };
  },
  specials: { ...adjustments, ...holds, dispel: dispel(), dice },
  freed,
});
