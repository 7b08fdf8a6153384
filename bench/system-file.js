import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createEngine, createGame } from "../dist/lib/engine.js";
import { compileSystem } from "../dist/lib/system-file.js";
import { skillset } from "../dist/lib/systems/skillset.js";
import { accepted, casters, commands } from "./support/skillset-game.js";
import { closeTo } from "./support/table.js";
import { sideBySide } from "./support/timing.js";

const file = readFileSync(new URL("../test/fixtures/skillset-as-a-file.yaml", import.meta.url), "utf8");

/** Each of four casters casts three spells. */
const casts = commands(12);

function side(system, sheets) {
  const engine = createEngine([system]);
  const start = createGame(engine);
  accepted(start.play({ do: "add", casters: sheets }));
  function run() {
    const game = createGame(engine, { seed: 1, campaign: start.campaign, log: start.log });
    for (const command of casts) accepted(game.play(command));
    return game;
  }
  const burns = engine.party(run().campaign).map(({ meters }) => meters.find(({ id }) => id === "burn").value);
  assert.deepEqual(burns, [3, 3, 3, 3]);
  return { run };
}

export default function compare() {
  const written = compileSystem(file);
  const sheets = casters.map(({ skills, ...caster }) => ({ ...caster, ...skills, system: written.id }));
  const sides = { ours: side(written, sheets), theirs: side(skillset, casters) };
  const times = sideBySide(sides, { batch: casts.length, warmupTime: 500 });
  return [closeTo("in TypeScript", { work: "A cast in a system file", ...times, target: 2 })];
}
