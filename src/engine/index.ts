/** What a program needs to run a campaign. */
export { BadInput, type Path, type Problem } from "./bad-input.ts";
export {
  type Campaign,
  type Caster,
  type Combat,
  type Effect,
  emptyCampaign,
  type Settings,
  type TableState,
} from "./campaign.ts";
export { formatClock } from "./clock.ts";
export type { Accepted, Decision, Invalid, NeedsRoll, Refused } from "./decision.ts";
export { type Calculation, createEngine, type Engine } from "./engine.ts";
export type { Command, Entry, Roll, Sent } from "./entry.ts";
export type { Figure } from "./figure.ts";
export { createGame, type Game, type GameOptions } from "./game.ts";
export type { Fields } from "./json.ts";
export type { Chance, Odds } from "./odds.ts";
export { type Dice, type NeededRoll, type Question, thrownBy } from "./rolls.ts";
export type { Caveat, Refusal } from "./rule.ts";
export type { Glance, Ongoing, OptionView, SheetView } from "./sheet-view.ts";
export type { System, Tone } from "./system.ts";
export type { History } from "./undo.ts";
export type { Grid, Line, MeterView, Panel, Plot, Series } from "./view.ts";
