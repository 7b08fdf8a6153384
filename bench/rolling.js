import assert from "node:assert/strict";
import { Parser } from "@dice-roller/rpg-dice-roller";
import { parseDice, rollDice, seededDie } from "../dist/lib/dice.js";
import { fasterThan } from "./support/table.js";
import { sideBySide } from "./support/timing.js";

const ROLLS = 2000;

function rolling(roll) {
  return {
    run() {
      let sum = 0;
      for (let count = 0; count < ROLLS; count++) sum += roll();
      // The mean of 3d6 is 10.5, and this many rolls come within 0.07 of it two times in three.
      assert.ok(Math.abs(sum / ROLLS - 10.5) < 0.6);
    },
  };
}

export default function compare() {
  const [expression, die] = [parseDice("3d6"), seededDie(1)];
  const [parsed] = Parser.parse("3d6");
  const sides = { ours: rolling(() => rollDice(expression, die)), theirs: rolling(() => parsed.roll().value) };
  const times = sideBySide(sides, { batch: ROLLS });
  return [fasterThan("rpg-dice-roller", { work: "Rolling a parsed 3d6", ...times, target: 10 })];
}
