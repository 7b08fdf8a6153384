import { bounds } from "../dice/index.ts";
import type { Campaign, Command, Decision, Engine } from "../engine/index.ts";
import { own } from "../engine/json.ts";
import type { Tone } from "../engine/system.ts";

/** Whether an outcome is good, bad or pending, by the first action of the system that knows it. */
export function toneOf(engine: Engine, system: string | undefined, outcome = ""): Tone | undefined {
  const { actions = {} } = engine.systems.find(({ id }) => id === system) ?? {};
  return Object.values(actions).flatMap(({ outcomes = {} }) => own(outcomes, outcome) ?? [])[0];
}

/** Plays a command as if its rolls succeed: with the lowest dice or, in a game where that goes badly, the highest. */
export function playLucky(engine: Engine, campaign: Campaign, command: Command, id = "advice"): Decision {
  const play = (end: 0 | 1) => engine.decide(campaign, { id, command }, ({ dice }) => bounds(dice)[end]);
  const low = play(0);
  if (low.status !== "accepted" || low.entry.rolls.length === 0) return low;
  const isBad = ({ system }: { system: string }) => toneOf(engine, system, low.entry.outcome) === "bad";
  return Object.values(campaign.casters).some(isBad) ? play(1) : low;
}
