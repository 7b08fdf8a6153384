import { expect, it } from "vitest";
import { createEngine } from "./engine.ts";
import { createGame } from "./game.ts";
import { watchForUndone } from "./undone.ts";

it.each([
  ["a b", []],
  ["a b undo", ["b"]],
  ["a b undo undo", ["b", "a"]],
  ["a b undo undo redo", ["b"]],
  ["a undo redo", []],
  ["a undo redo undo", ["a"]],
  ["a undo redo undo redo", []],
  ["a undo b", ["a"]],
])("table.undo: after %s, what stands undone is %j", (steps, undone) => {
  const game = createGame(createEngine([]));
  for (const step of steps.split(" ")) game.play(step.length > 1 ? { do: step } : { do: "note", text: step });
  const found = game.log.toReversed().filter(watchForUndone());
  expect(found.map(({ command }) => command.text)).toEqual(undone);
});
