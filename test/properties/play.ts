import fc from "fast-check";
import { expect } from "vitest";
import { seededDie } from "../../src/dice/index.ts";
import { createEngine, createGame, emptyCampaign, formatClock, thrownBy } from "../../src/engine/index.ts";
import { systems } from "../../src/systems/index.ts";
import { isRelease } from "../release.js";
import { scenarios } from "./scenario.ts";

export const engine = createEngine(systems);

/** `PROPERTY_SEED=7 PROPERTY_SCALE=50 npx vitest run test/properties` searches further. */
export const seed = Number(process.env.PROPERTY_SEED ?? 1);
const scale = Number(process.env.PROPERTY_SCALE ?? (isRelease ? 1 : 0.25));

/** How many of something to try, where the plain search tries `count`. */
export const scaled = (count) => Math.ceil(count * scale);

export const throughJson = (value) => JSON.parse(JSON.stringify(value));

export const diceFrom = (seed) => thrownBy(seededDie(seed));

/** Tries a command on the side, leaving the game as it is. */
export const tried = (campaign, command, history) =>
  engine.decide(campaign, { id: "side", command }, diceFrom(1), history);

/** A rule that writes to the state that it was given then throws. */
function frozen(value) {
  if (typeof value !== "object" || value === null || Object.isFrozen(value)) return value;
  for (const inner of Object.values(value)) frozen(inner);
  return Object.freeze(value);
}

/** Random commands are mostly refused. Taking an allowed one, of the kind least played, leads deeper into the rules. */
function freshest(commands, { campaign, log }) {
  const timesPlayed = (command) => log.filter((entry) => entry.command.do === command.do).length;
  return commands
    .toSorted((a, b) => timesPlayed(a) - timesPlayed(b))
    .find((command) => engine.check(campaign, command).status === "accepted");
}

function chosen({ choose, caster, index, value, among }, game) {
  if (choose === "allowed") return freshest(among, game);
  // A redo has to follow an undo, which chance alone seldom arranges.
  if (game.log.at(-1).undoes !== undefined) return { do: "redo" };
  const glance = engine.party(game.campaign).find(({ name }) => name === caster);
  if (!glance) return undefined;
  const commands = {
    option: () => game.sheet(caster).options.map(({ command }) => command),
    stop: () => glance.ongoing.map(({ stop }) => stop),
    later: () => glance.ongoing.flatMap(({ later }) => (later ? { ...later, target: "Orc" } : [])),
    offer: () => game.log.flatMap(({ offers }) => offers.map(({ command }) => command)),
    meter: () => glance.meters.map(({ id }) => ({ do: "set", caster, meters: { [id]: value } })),
  }[choose]();
  return commands[index % commands.length];
}

/** Plays a scenario, and yields each command with the state before it and its decision. */
function* turnsOf({ seed, start, rulings, casters, creatures, steps }, played) {
  const game = createGame(engine, { seed, campaign: emptyCampaign(start) });
  for (const command of [
    { do: "house-rules", reset: true, rulings },
    { do: "add", casters, creatures },
  ]) {
    const { status, problem } = game.play(throughJson(command));
    if (status !== "accepted") throw new Error(`${command.do} is ${status}: ${JSON.stringify(problem)}`);
  }
  for (const step of steps) {
    const before = frozen(game.campaign);
    const written = step.choose ? chosen(step, game) : step;
    if (!written) continue;
    const command = throughJson({ force: step.force, ...written });
    played.push(command);
    yield { game, before, command, decision: game.play(command) };
  }
}

/** Checks something of random games. A failure prints the smallest game that shows it, as a play file. */
export function inAnyGame(
  system,
  games,
  check,
  { extra = fc.constant(undefined), round = 0, prepare = (scenario) => scenario } = {},
) {
  const property = fc.property(scenarios(system).map(prepare), extra, (scenario, drawn) => {
    const steps = [];
    try {
      check(turnsOf(scenario, steps), drawn);
    } catch (error) {
      const { seed, start, rulings, casters, creatures } = scenario;
      error.message += `\nin the play ${JSON.stringify({ seed, start: formatClock(start), rulings, casters, creatures, steps })}`;
      throw error;
    }
  });
  const { failed, errorInstance } = fc.check(property, { seed: seed + 1000 * round, numRuns: scaled(games) });
  if (failed) throw errorInstance;
}

/**
 * For a check that skips what does not suit it, and calls `count` for each case that it does check.
 * More games are played while it has checked fewer than `floor`, and it fails if forty rounds are not enough.
 */
export function inEnoughGames(system, { games, floor }, check) {
  let checked = 0;
  const counting = (turns) => check(turns, () => checked++);
  for (let round = 0; round < 40 && checked < scaled(floor); round++) {
    inAnyGame(system, games, counting, { round });
  }
  expect(checked, "the cases checked").toBeGreaterThanOrEqual(scaled(floor));
}
