import { expect, test } from "vitest";
import { hedge, witch } from "../../../test/hedge.ts";
import { createEngine, createGame } from "../index.ts";

test("an outline's lines are those of the sheet, in whatever order they are weighed", () => {
  const engine = createEngine([hedge]);
  const game = createGame(engine, { seed: 1 });
  game.play({ do: "add", casters: [witch("Ann")] });
  const { options, weighed } = engine.outline(game.campaign, "Ann");
  expect(options.map(({ name }) => name)).toContain("Bolt");
  expect(options.toReversed().map(weighed)).toEqual(game.sheet("Ann").options.toReversed());
});
