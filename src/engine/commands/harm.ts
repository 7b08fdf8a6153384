import * as z from "zod";
import { field } from "../../base/index.ts";
import { knockOut as fell, hasHealth, shake } from "../encounter/health.ts";
import { refusal } from "../rules/rule.ts";
import { tableRules } from "../rules/table-rules.ts";
import type { Caster } from "../state/campaign.ts";
import { casterCommand } from "./command.ts";

const underWay = ({ undertaking }: Caster) => (undertaking ? [undertaking.label] : []);

export const hit = casterCommand({
  label: "Hit",
  summary: "The caster is hurt, jostled or distracted.",
  input: z.strictObject({
    damage: field.count.optional().describe("What got through"),
    nonLethal: z.boolean().optional().meta({ label: "Non-lethal", description: "It knocks out and does not kill" }),
  }),
  anyTime: true,
  preview: (caster, { damage }) => ({
    deed: damage ? `take ${damage} damage` : "take a hit",
    givesUp: underWay(caster),
  }),
  perform(caster, { damage, nonLethal }, draft) {
    if (damage) return draft.hurt(caster, { points: damage }, { nonLethal });
    draft.tellOf(caster, tableRules.hit, `${caster.name} is hit.`);
    return shake(caster, draft);
  },
});

export const heal = casterCommand({
  label: "Heal",
  summary: "Give back health.",
  input: z.strictObject({ amount: field.count.min(1).describe("How much") }),
  example: { amount: 5 },
  anyTime: true,
  refusals: (caster, _, draft) => [
    !hasHealth(caster, draft) && refusal(tableRules.health, `${caster.name}'s health is not tracked.`, { firm: true }),
    caster.condition === "dead" && refusal(tableRules.death, `${caster.name} is dead.`, { firm: true }),
  ],
  preview: (_, { amount }) => ({ deed: `be healed of ${amount}` }),
  perform: (caster, { amount }, draft) => draft.heal(caster, { points: amount }),
});

const alreadyDead = ({ name, condition }: Caster) => [
  condition === "dead" && refusal(tableRules.death, `${name} is dead.`),
];

export const knockOut = casterCommand({
  label: "Knock out",
  summary: "The caster falls unconscious.",
  input: z.strictObject({ sudden: z.boolean().default(true).describe("The caster did not see it coming") }),
  anyTime: true,
  refusals: alreadyDead,
  preview: (caster) => ({ deed: "fall unconscious", givesUp: underWay(caster) }),
  perform(caster, { sudden }, draft) {
    const how = sudden ? "is knocked out" : "slips into unconsciousness";
    draft.tellOf(caster, tableRules.knockOut, `${caster.name} ${how}.`);
    return fell(caster, sudden, draft);
  },
});

export const die = casterCommand({
  label: "Die",
  summary: "The caster dies. The sheet is kept.",
  input: z.strictObject({}),
  anyTime: true,
  refusals: alreadyDead,
  preview: (caster) => ({ deed: "die", givesUp: underWay(caster) }),
  perform: (caster, _, draft) => draft.kill(caster),
});

export const wake = casterCommand({
  label: "Wake",
  gm: true,
  summary: "The caster comes round.",
  input: z.strictObject({}),
  anyTime: true,
  refusals: ({ name, condition }) => [
    condition === "dead" && refusal(tableRules.death, `${name} is dead, and wakes only if the GM overrules this.`),
    condition === "awake" && refusal(tableRules.knockOut, `${name} is already awake.`),
  ],
  preview: ({ condition }) => ({ deed: condition === "dead" ? "return to life" : "come round" }),
  perform(caster, _, draft) {
    if (caster.condition === "dead") draft.tellOf(caster, tableRules.death, `${caster.name} returns to life.`);
    else draft.tellOf(caster, tableRules.knockOut, `${caster.name} comes round.`);
    return { ...caster, condition: "awake" };
  },
});
