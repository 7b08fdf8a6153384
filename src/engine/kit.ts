/** All that the shipped systems take from the engine. The public part of it is `src/kit`. */
export { BadInput, inside } from "./bad-input.ts";
export { type Caster, type Effect, withSheet } from "./campaign.ts";
export { DAY, dayOf, formatClock, HOUR, nextTimeOfDay, TURNS_A_ROUND } from "./clock.ts";
export { formatDuration, isInDays, parseDuration, secondsIn } from "./duration.ts";
export { endOf, leaveEffect, onTargets } from "./effects.ts";
export type { Command } from "./entry.ts";
export * as field from "./field.ts";
export {
  atLeast,
  atMost,
  type Figure,
  figure,
  minus,
  over,
  plus,
  type Rounding,
  roundedDown,
  type Term,
  times,
} from "./figure.ts";
export { type Catalogue, catalogue, type RuleTable, ruleTable, ruling } from "./house-rule.ts";
export { excluding, including, namesOf, present } from "./lists.ts";
export {
  counted,
  either,
  findNamed,
  findWord,
  foldWord,
  listed,
  requireNamed,
  requireWord,
  sameName,
  titled,
} from "./names.ts";
export { percent } from "./percent.ts";
export { advanceProject, beginProject, secondProject, studyMeter } from "./projects.ts";
export { type Refusal, type Refusals, type Rule, refusal, rule } from "./rule.ts";
export {
  type Activity,
  action,
  calculator,
  project,
  type Reactions,
  type Span,
  type System,
  tableAction,
  undertaking,
} from "./system.ts";
export type { Desk, Memory, Play, Table } from "./table.ts";
export { unableToAct, undertake } from "./undertakings.ts";
export type { Grid, Line, Meter, Option, Panel, Plot, Portrait, Report } from "./view.ts";
