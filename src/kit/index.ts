/** What the author of a magic system needs. Dice are in `spellwright/dice`. */
export * as z from "zod";
export { BadInput } from "../engine/bad-input.ts";
export { type Caster, type Effect, withSheet } from "../engine/campaign.ts";
export { DAY, HOUR, MINUTE, nextTimeOfDay } from "../engine/clock.ts";
export { leaveEffect } from "../engine/effects.ts";
export {
  atLeast,
  atMost,
  type Figure,
  figure,
  minus,
  over,
  plus,
  type Rounding,
  type Term,
  times,
} from "../engine/figure.ts";
export { type Catalogue, catalogue, type RuleTable, type Ruling, ruleTable, ruling } from "../engine/house-rule.ts";
export type { Held, Migration } from "../engine/migration.ts";
export { type Named, requireNamed } from "../engine/names.ts";
export { advanceProject, beginProject, secondProject } from "../engine/projects.ts";
export { type Origin, type Refusals, type Rule, refusal, rule } from "../engine/rule.ts";
export {
  type Action,
  type Activity,
  action,
  type Calculator,
  calculator,
  type Project,
  project,
  type Reactions,
  type Span,
  type System,
  type TableAction,
  tableAction,
  type Undertaking,
  undertaking,
} from "../engine/system.ts";
export type { Desk, Interruption, Play, Reading, RollCall, Table } from "../engine/table.ts";
export { undertake } from "../engine/undertakings.ts";
export type { Meter, Option, Portrait, Report } from "../engine/view.ts";
export * as field from "./field.ts";
