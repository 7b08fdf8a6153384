/** Four Skillset casters who each cast three spells, wait for twilight and meditate together, over and over. */
import { createEngine, createGame } from "../../dist/lib/engine.js";
import { skillset } from "../../dist/lib/systems/skillset.js";

export const engine = createEngine([skillset]);

const spells = [
  { name: "Cure", skill: "alchemy", level: 3 },
  { name: "Animal Form", skill: "alchemy", level: 2 },
  { name: "Mend", skill: "alchemy", level: 1 },
];
const names = ["Ann", "Bob", "Cy", "Di"];

export const casters = names.map((name) => ({ name, system: "skillset", skills: { alchemy: 6 }, spells }));

const day = ["sunset", "sunrise"].flatMap((until) => [
  ...spells.flatMap(({ name: spell }) => names.map((caster) => ({ do: "cast", caster, spell }))),
  { do: "pass", until },
  { do: "meditate", caster: names[0], with: names.slice(1) },
]);

export const commands = (count) => Array.from({ length: count }, (_, index) => day[index % day.length]);

export function accepted(decision) {
  if (decision.status !== "accepted") throw new Error(JSON.stringify(decision));
}

export function newGame() {
  const game = createGame(engine, { seed: 1 });
  accepted(game.play({ do: "add", casters }));
  return game;
}
