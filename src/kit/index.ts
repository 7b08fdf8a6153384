/** What the author of a magic system needs. Dice are in `spellwright/dice`. */
export * as z from "zod";
export { BadInput } from "../engine/bad-input.ts";
export { type Caster, type Effect, withSheet } from "../engine/campaign.ts";
export { DAY, HOUR, MINUTE, nextTimeOfDay } from "../engine/clock.ts";
export { leaveEffect } from "../engine/effects.ts";
export { atLeast, atMost, type Figure, figure, minus, over, plus, times } from "../engine/figure.ts";
export { catalogue, ruleTable, ruling } from "../engine/house-rule.ts";
export { requireNamed } from "../engine/names.ts";
export { advanceProject, beginProject, secondProject } from "../engine/projects.ts";
export { type Rule, refusal, rule } from "../engine/rule.ts";
export { action, calculator, project, type System, tableAction, undertaking } from "../engine/system.ts";
export type { Play, Table } from "../engine/table.ts";
export { undertake } from "../engine/undertakings.ts";
export * as field from "./field.ts";
