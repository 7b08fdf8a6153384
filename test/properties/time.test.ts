import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { systems } from "../../src/systems/index.ts";
import { diceFrom, engine, inAnyGame } from "./play.ts";
import { pace, seconds } from "./scenario.ts";

/** The state after some commands that share one run of dice. What they create is named after them, so not compared. */
function after(campaign, commands) {
  const dice = diceFrom(1);
  const state = commands.reduce((before, command, index) => {
    const decision = engine.decide(before, { id: `part${index}`, command }, dice);
    if (decision.status !== "accepted") throw new Error(JSON.stringify({ command, decision }));
    return decision.campaign;
  }, campaign);
  return JSON.parse(JSON.stringify(state).replace(/part\d+\.\d+/g, "new"));
}

const partsOf = (length) => fc.array(length, { minLength: 2, maxLength: 3 });

function expectWholeToEqualParts(campaign, lengths, command) {
  const whole = command(lengths.reduce((sum, length) => sum + length));
  const parts = lengths.map(command);
  expect(after(campaign, parts), JSON.stringify(parts)).toEqual(after(campaign, [whole]));
}

describe.each(systems)("in any game of $name", (system) => {
  it("table.pass: one long pass equals its parts", () => {
    const check = (turns, [lengths, activity]) => {
      for (const { game } of turns) {
        expectWholeToEqualParts(game.campaign, lengths, (time) => ({ do: "pass", time: `${time}s`, activity }));
      }
    };
    inAnyGame(system, 8, check, { extra: fc.tuple(partsOf(seconds), pace) });
  });

  it("table.downtime: a long downtime equals its parts, as many turns do", () => {
    const check = (turns, [lengths, activity]) => {
      for (const { game } of turns) {
        const command = game.campaign.table.combat
          ? (count) => ({ do: "next-turn", count: 4 * count })
          : (days) => ({ do: "downtime", days, activity });
        expectWholeToEqualParts(game.campaign, lengths, command);
      }
    };
    inAnyGame(system, 5, check, { extra: fc.tuple(partsOf(fc.integer({ min: 1, max: 4 })), fc.option(pace)) });
  });
});
