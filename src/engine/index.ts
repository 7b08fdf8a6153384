/** The rules that every system shares, as pure functions of a campaign. */

export { BadInput, formatClock, type Problem } from "../base/index.ts";
export { type EngineOptions, type SystemFileReader, withSystemFiles } from "./carried.ts";
export { bodyOf } from "./commands/party.ts";
export { timing } from "./commands/time.ts";
export { type ActionInfo, actionList, actionOf, fieldsOf, findAction } from "./decide/actions.ts";
export { commonFields, givenRollSchema } from "./decide/command.ts";
export {
  type Accepted,
  asPreview,
  type Decision,
  type Invalid,
  invalid,
  type NeedsRoll,
  type Refused,
} from "./decide/decision.ts";
export { lookAt } from "./decide/draft.ts";
export { planFields } from "./decide/plan.ts";
export { type Dice, type NeededRoll, type Question, thrownBy } from "./decide/rolls.ts";
export { type Aim, rankedAsTargets } from "./effects/aim.ts";
export { openAnswers } from "./effects/answers.ts";
export { conditionsOn, endOf, modifiersOn, onTargets, putUnder, sourceOf } from "./effects/lasting.ts";
export { leaveEffect, rollEnd } from "./effects/resolve.ts";
export {
  type EffectResult,
  type EffectStep,
  type Effects,
  effectFacts,
  effectsField,
  numberOf,
  signed,
  type TargetTest,
} from "./effects/vocabulary.ts";
export { FOES, PARTY, rulesFor, sideOf } from "./encounter/creatures.ts";
export { hpLeft, withHp } from "./encounter/health.ts";
export { outOfTurn } from "./encounter/order.ts";
export { type Calculation, createEngine, type Engine } from "./engine.ts";
export { createGame, type Game, type GameOptions } from "./game.ts";
export {
  actorsChanged,
  asWords,
  baseline,
  type Command,
  caveatSchema,
  commandSchema,
  type Entry,
  type Event,
  entrySchema,
  type GivenRoll,
  isBaseline,
  isSecretRoll,
  type Roll,
  reversalOf,
  rollSchema,
  type Sent,
} from "./log/entry.ts";
export { type History, watchForUndone } from "./log/undo.ts";
export type { Chance, Odds } from "./odds/odds.ts";
export type { TargetOdds } from "./odds/targets.ts";
export { createRegistry, loadSystem, type Registered } from "./registry.ts";
export {
  type Amount,
  type Bodies,
  bodies,
  type CastSpell,
  type Creatures,
  creatures,
  type EffectSource,
  type HealthRules,
  type Initiative,
  type Resolution,
  type Special,
} from "./rules/bodies.ts";
export {
  type Catalogue,
  catalogue,
  catalogueKey,
  cataloguesOf,
  listOf,
  nounsOf,
  ownEntries,
  type Revision,
} from "./rules/catalogue.ts";
export type {
  Answer,
  Answerable,
  CalculatorContext,
  Interruption,
  Memory,
  Play,
  Reading,
  RollCall,
  RuleContext,
} from "./rules/context.ts";
export {
  atLeast,
  atMost,
  type Figure,
  figure,
  figureSchema,
  minus,
  over,
  plus,
  type Rounding,
  roundedDown,
  roundedUp,
  type Term,
  times,
} from "./rules/figure.ts";
export {
  type RuleTable,
  type Ruling,
  ruleTable,
  ruling,
  type TableInUse,
  tableInUse,
  withRowIds,
} from "./rules/house-rule.ts";
export type { Accounted, Dialect, ImportChoices, Importer, Preview, Source, Wording } from "./rules/importer.ts";
export type {
  Grid,
  Line,
  Meter,
  MeterView,
  Option,
  OwnProject,
  Panel,
  Plot,
  Portrait,
  Report,
  Series,
} from "./rules/portrait.ts";
export {
  type Caveat,
  distinctCaveats,
  type Origin,
  type Refusal,
  type Refusals,
  type Rule,
  refusal,
  rule,
} from "./rules/rule.ts";
export {
  type Action,
  type Activity,
  action,
  type Calculator,
  type Choice,
  type CommandPreview,
  calculator,
  type Project,
  project,
  type Reactions,
  type Span,
  type System,
  type TableAction,
  type Tone,
  tableAction,
  toneOf,
  type Undertaking,
  undertaking,
} from "./rules/system.ts";
export { canBeWaived, tableRules, tableRulings } from "./rules/table-rules.ts";
export { type Article, type FullText, type Texts, workedOut } from "./rules/texts.ts";
export { stringsIn } from "./secrets/mentions.ts";
export { coversOn, hidesSomething, visibleEntry, visibleRoll, visibleState, visibleWords } from "./secrets/visible.ts";
export {
  type Actor,
  type AppliedEffect,
  actorsOf,
  type Campaign,
  type Caster,
  type Combat,
  campaignSchema,
  type Effect,
  emptyCampaign,
  everyoneIn,
  findActor,
  type Health,
  partyOf,
  type Settings,
  type TableState,
  withSheet,
} from "./state/campaign.ts";
export { olderEntrySchema, upgradedEntry, upgradedSubmission } from "./state/format-1.ts";
export { sheetOf } from "./state/ids.ts";
export { sheetFileOf } from "./state/sheet-file.ts";
export { checkLog, otherFormat } from "./state/stored.ts";
export { type Held, type Migration, migrated, upgradeEntry } from "./state/upgrade.ts";
export { advanceProject, beginProject, secondProject, studyMeter } from "./time/projects.ts";
export {
  type Pool,
  RECOVERIES,
  type Recovery,
  recoveredOver,
  recovering,
  recoveryText,
  regainedBy,
} from "./time/recovery.ts";
export { turnsGone, unableToAct, undertake } from "./time/undertakings.ts";
export type { Glance, Ongoing, OptionView, SheetOutline, SheetView } from "./view/sheet.ts";
