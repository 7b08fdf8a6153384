/** What a program needs to run a campaign. */
export { BadInput, type Problem } from "./bad-input.ts";
export { type Campaign, type Caster, emptyCampaign } from "./campaign.ts";
export { formatClock } from "./clock.ts";
export type { Accepted, Decision, Invalid, NeedsRoll, Refused } from "./decision.ts";
export { createEngine, type Engine } from "./engine.ts";
export type { Command, Entry, Sent } from "./entry.ts";
export type { Figure } from "./figure.ts";
export { createGame, type Game, type GameOptions } from "./game.ts";
export type { Chance, Odds } from "./odds.ts";
export { type Dice, thrownBy } from "./rolls.ts";
export type { Caveat, Refusal } from "./rule.ts";
export type { Glance, SheetView } from "./sheet-view.ts";
export type { System } from "./system.ts";
