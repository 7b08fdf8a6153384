import type { TableState } from "../engine/campaign.ts";
import { formatClock } from "../engine/clock.ts";

/** "day 3 14:00", with the round and turn in a combat. */
export const momentText = ({ clock, combat }: TableState): string =>
  formatClock(clock) + (combat ? `, round ${combat.round}, turn ${combat.turn}` : "");
