import { createEngine, createGame } from "../../dist/lib/engine.js";
import { writeCampaignFile } from "../../dist/lib/formats.js";
import { systems } from "../../dist/lib/systems.js";
import { accepted } from "./skillset-game.js";

/** The example party as a campaign file. Its casters have cast and taken it back until the log is this long. */
export function longCampaign(entries) {
  const game = createGame(createEngine(systems), { seed: 1 });
  const casters = systems.map(({ id, example }) => ({ ...example, system: id }));
  accepted(game.play({ do: "add", casters }));
  const casts = casters.map(({ name }) => game.sheet(name).options.find(({ refusals }) => !refusals.length).command);
  for (let turn = 0; game.log.length < entries; turn++) {
    accepted(game.play(casts[turn % casts.length]));
    accepted(game.play({ do: "undo" }));
  }
  const file = [...writeCampaignFile({ name: "Bench", campaign: game.campaign, log: game.log })].join("");
  return { file, casters: casters.map(({ name }) => name) };
}
