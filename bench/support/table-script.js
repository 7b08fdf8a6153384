/** What a table of the example party does in a fight, worked out beforehand so that the rules accept all of it. */
import { seededDie } from "../../dist/lib/dice.js";
import { createEngine, createGame, thrownBy } from "../../dist/lib/engine.js";
import { systems } from "../../dist/lib/systems.js";
import { accepted } from "./skillset-game.js";

export const engine = createEngine(systems);

const party = systems.map(({ id, example }) => ({ ...example, system: id }));
const villain = { ...party[1], name: "The Stranger", side: "foes", hidden: true, gmNotes: "He follows the party." };

/** The server rolls their saves, which no script can foresee, so they have more hit points than a fight can take. */
const creatures = [1, 2, 3, 4].map((number) => ({ name: `Ghoul ${number}`, system: "wwn", hitDice: 2, hp: 990 }));

const example = createGame(engine);
accepted(example.play({ do: "add", casters: party }));

const CASTS = party
  .flatMap(({ name }) => example.sheet(name).options.map(({ command }) => command))
  .filter((command) => command.do === "cast");

/** Then the party sleeps, and the next fight begins. */
const ROUNDS_A_FIGHT = 3;

/** The text that a command writes: its entry, and the table or each sheet that it changed. */
function written(before, { campaign, entry }) {
  const parts = ({ table, actors }) => [table, ...Object.values(actors)];
  const unchanged = new Set(parts(before));
  return JSON.stringify([entry, ...parts(campaign).filter((part) => !unchanged.has(part))]);
}

/**
 * A fight against four ghouls and, for every fourth seed, a hidden caster. On their turn a player casts at a ghoul if
 * they can do so at once, and the GM moves on to the next.
 * @returns the commands that set the table, and the turns that follow. A turn's `by` is the name of its seat.
 */
export function scriptedFight(seed, length) {
  const setting = [{ do: "add", casters: seed % 4 === 0 ? [...party, villain] : party, creatures }];
  const game = createGame(engine);
  for (const command of setting) accepted(game.play(command));
  let { campaign } = game;
  const die = seededDie(seed);
  const any = (list) => list[die(list.length) - 1];
  const turns = [];

  function decide(by, command) {
    const byPlayer = by !== "GM";
    const sent = { id: `seat-${turns.length}`, command, sender: by, byPlayer, holdsClock: byPlayer };
    return engine.decide(campaign, sent, thrownBy(die));
  }

  function take(by, command, decision = decide(by, command)) {
    accepted(decision);
    const { entry } = decision;
    const own = entry.rolls.filter(({ actor }) => by === "GM" || campaign.actors[actor]?.name === by);
    const thrown = own.map(({ dice, total }) => ({ dice, total }));
    const sizes = {
      written: Buffer.byteLength(written(campaign, decision)),
      entry: Buffer.byteLength(JSON.stringify(entry)),
    };
    campaign = decision.campaign;
    turns.push({ by, sizes, message: { type: "command", key: String(turns.length), command, thrown } });
  }

  function castBy({ name }) {
    const casts = CASTS.filter(({ caster }) => caster === name).flatMap((cast) => {
      const command = { ...cast, target: [any(creatures).name] };
      const decision = decide(name, command);
      const isAtOnce = decision.campaign?.table === campaign.table && !decision.entry.needsTheGm;
      return isAtOnce ? { command, decision } : [];
    });
    if (casts.length === 0) return;
    const { command, decision } = any(casts);
    take(name, command, decision);
  }

  while (turns.length < length) {
    take("GM", { do: "start-combat" });
    while (campaign.table.combat.round <= ROUNDS_A_FIGHT) {
      for (const id of campaign.table.combat.order.acting) castBy(campaign.actors[id]);
      take("GM", { do: "end-turn" });
    }
    take("GM", { do: "end-scene" });
    take("GM", { do: "sleep" });
  }
  return { setting, turns };
}

/** Gives a saved campaign its seats: the GM's, and then one for each system's player. */
export function seatsAt(saved) {
  const players = Object.values(saved.read().campaign.actors)
    .filter(({ hidden, creature }) => !hidden && !creature)
    .map(({ id, name }) => ({ name, role: "player", casters: [id] }));
  return [{ name: "GM", role: "gm", casters: [] }, ...players].map((seat) => saved.sharing.invite(seat));
}
