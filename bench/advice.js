import assert from "node:assert/strict";
import { createAdviser } from "../dist/lib/advice.js";
import { createEngine, createGame } from "../dist/lib/engine.js";
import { systems } from "../dist/lib/systems.js";
import { atMost } from "./support/table.js";
import { sideBySide } from "./support/timing.js";

const engine = createEngine(systems);

const some = (count, make) => Array.from({ length: count }, (_, at) => ({ name: `Spell ${at}`, ...make(at) }));

const burning = {
  system: "skillset",
  skills: { alchemy: 6, sorcery: 5, weirding: 4 },
  spells: some(30, (at) => ({ skill: ["alchemy", "sorcery", "weirding"][at % 3], level: 1 + (at % 4) })),
};

const tiring = {
  system: "fitz",
  stats: { int: 25, ego: 23, pre: 23, end: 60, rec: 6, spd: 3 },
  magic: 3,
  spells: some(30, (at) => ({ basePoints: 8 + (at % 15), time: "half phase", endMultiplier: 7 + (at % 6) })),
};

/** Each caster when fresh, and when too spent to cast anything. */
const casters = {
  Skillset: [burning, { burn: 6 }],
  Fitz: [tiring, { longTermEnd: 0 }],
};

function campaignOf(sheet) {
  const game = createGame(engine);
  assert.equal(game.play({ do: "add", casters: [{ name: "Ann", ...sheet }] }).status, "accepted");
  return game.campaign;
}

export default function compare() {
  return Object.entries(casters).flatMap(([game, [sheet, meters]]) => {
    const [fresh, spent] = [campaignOf(sheet), campaignOf({ ...sheet, meters })];
    const spells = sheet.spells.map(({ name }) => name);
    function when() {
      const adviser = createAdviser(engine, spent);
      return spells.map((spell) => adviser.when({ do: "cast", caster: "Ann", spell }));
    }
    const order = () => createAdviser(engine, fresh).order("Ann", spells.slice(0, 12));
    assert.ok(when().every(({ steps }) => steps.length > 0));
    assert.ok(order().leftOut.length > 0 && !order().stopped);
    const times = sideBySide({ when: { run: when }, order: { run: order } });
    return [
      atMost(16, { work: `When, for 30 refused spells (${game})`, ours: times.when, unit: "ms" }),
      atMost(100, { work: `The order of 12 spells (${game})`, ours: times.order, unit: "ms" }),
    ];
  });
}
