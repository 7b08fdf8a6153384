import assert from "node:assert/strict";
import { join } from "node:path";
import { Store } from "../dist/lib/store.js";
import { inTemporaryFolder } from "./support/folder.js";
import { CLI, node } from "./support/process.js";
import { accepted, casters, engine } from "./support/skillset-game.js";
import { closeTo } from "./support/table.js";
import { sideBySide } from "./support/timing.js";

const SPELLS = 50_000;

const spells = Array.from({ length: SPELLS }, (_, row) => ({
  name: `Spell ${row}`,
  skill: "sorcery",
  level: 1 + (row % 6),
  description: `A pale light, the ${row}th of its kind, follows the caster and shows what is hidden nearby.`,
}));

/** One caster, whose Burn is cleared before each cast. */
function side(folder, ...commands) {
  const store = new Store(engine, folder);
  const saved = store.create("Bench");
  for (const command of [{ do: "add", casters: casters.slice(0, 1) }, ...commands]) accepted(saved.play(command));
  return {
    store,
    beforeEach: () => void saved.play({ do: "set", caster: "Ann", meters: { burn: 0 } }),
    run: () => assert.match(node(CLI, "--data", folder, "cast", "Ann", "Cure"), /Burn rises to 1\b/),
  };
}

export default function compare() {
  return inTemporaryFolder((folder) => {
    const ours = side(join(folder, "many"), { do: "add-spells", system: "skillset", spells });
    const theirs = side(join(folder, "none"));
    const times = sideBySide({ ours, theirs });
    assert.equal(ours.store.campaign().read().campaign.table.catalogue.skillset.length, SPELLS);
    for (const { store } of [ours, theirs]) store.close();
    const work = "`cast` with 50,000 spells in the catalogue, whole process";
    return [closeTo("with none", { work, ...times, target: 1.5 })];
  });
}
