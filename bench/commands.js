import assert from "node:assert/strict";
import { Client } from "boardgame.io/dist/cjs/client.js";
import { INVALID_MOVE } from "boardgame.io/dist/cjs/core.js";
import { accepted, casters, commands, newGame } from "./support/skillset-game.js";
import { fasterThan } from "./support/table.js";
import { sideBySide } from "./support/timing.js";

const HOUR = 3600;
const DAY = 24 * HOUR;
const TWILIGHTS = { sunrise: 6 * HOUR, sunset: 18 * HOUR };

const next = (timeOfDay, after) => after + DAY - ((after - timeOfDay + DAY) % DAY);

/** Only the rules that this game meets, with no reading of input and no words for the log. */
const skillset = {
  setup: () => ({
    clock: 8 * HOUR,
    casters: Object.fromEntries(
      casters.map(({ name, skills, spells }) => [name, { skills, spells, burn: 0, lastTwilight: -1 }]),
    ),
  }),
  moves: {
    cast({ G }, command) {
      const caster = G.casters[command.caster];
      const spell = caster.spells.find(({ name }) => name === command.spell);
      if (!spell || spell.level + caster.burn > caster.skills[spell.skill]) return INVALID_MOVE;
      caster.burn++;
    },
    pass({ G }, { until }) {
      G.clock = next(TWILIGHTS[until], G.clock);
    },
    meditate({ G }, command) {
      const twilight = Math.min(...Object.values(TWILIGHTS).map((time) => next(time, G.clock - 1)));
      for (const name of [command.caster, ...command.with]) {
        const caster = G.casters[name];
        if (twilight > G.clock + HOUR || caster.lastTwilight === twilight) return INVALID_MOVE;
        caster.burn = Math.floor(caster.burn / 2);
        caster.lastTwilight = twilight;
      }
      G.clock += HOUR;
    },
  },
};

export default function compare() {
  const evening = commands(100);
  let game;
  let client;
  const ours = {
    beforeEach() {
      game = newGame();
    },
    run() {
      for (const command of evening) accepted(game.play(command));
    },
  };
  const theirs = {
    beforeEach() {
      client = Client({ game: skillset, numPlayers: 1, debug: false });
    },
    run() {
      for (const command of evening) client.moves[command.do](command);
    },
  };
  // Each side takes some thousands of commands to reach its steady speed.
  const times = sideBySide({ ours, theirs }, { batch: evening.length, warmupTime: 500 });

  const { G, log, _undo } = client.getState();
  assert.equal(game.campaign.table.clock, G.clock);
  for (const { name, sheet } of Object.values(game.campaign.actors)) assert.equal(sheet.burn, G.casters[name].burn);
  assert.equal(log.length, evening.length);
  assert.equal(_undo.length, evening.length + 1);
  return [fasterThan("boardgame.io", { work: "A command, with log and undo data", ...times, target: 10 })];
}
