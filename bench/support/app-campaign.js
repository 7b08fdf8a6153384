import { createEngine, createGame } from "../../dist/lib/engine.js";
import { writeCampaignFile } from "../../dist/lib/formats.js";
import { systems } from "../../dist/lib/systems.js";
import { accepted } from "./skillset-game.js";

/**
 * The example party as a campaign file, at the start of a fight with the example foes. Its casters have cast and taken
 * it back until the log is this long.
 */
export function longCampaign(entries) {
  const game = createGame(createEngine(systems), { seed: 1 });
  const casters = systems.map(({ id, example }) => ({ ...example, system: id }));
  const creatures = systems.flatMap(({ id, bodies }) =>
    bodies?.creatures?.example ? { ...bodies.creatures.example, system: id } : [],
  );
  accepted(game.play({ do: "add", casters, creatures }));
  const casts = casters.map(({ name }) => game.sheet(name).options.find(({ refusals }) => !refusals.length).command);
  for (let turn = 0; game.log.length < entries - 1; turn++) {
    accepted(game.play(casts[turn % casts.length]));
    accepted(game.play({ do: "undo" }));
  }
  accepted(game.play({ do: "start-combat" }));
  return { file: [...writeCampaignFile({ name: "Bench", campaign: game.campaign, log: game.log })].join("") };
}
