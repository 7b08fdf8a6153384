import { expect, it } from "vitest";
import { brawl, brawler, brawling } from "../../../test/brawl.ts";
import { hedge, witch } from "../../../test/hedge.ts";
import { aimOf, rankedAsTargets } from "./aim.ts";

it.each([
  ["Blast", { harmful: true }],
  ["Lull", { harmful: true }],
  ["Acid", { harmful: true }],
  ["Mend", { harmful: false, most: 1 }],
  ["Shield", { harmful: false }],
])("a form is told whom %s is meant for, before any target is named", (spell, aim) => {
  const { engine, game } = brawling();
  expect(engine.aim(game.campaign, { do: "cast", caster: "Ann", spell })).toEqual(aim);
});

const marked = { results: [{ condition: "marked" }] };
const stings = { results: [{ damage: "1d6" }] };
const frees = { save: { kind: "grit" }, results: [{ on: "success", ends: true }] };

it.each([
  ["a wall that harms only later", true, { later: stings }],
  ["a ward that later harms attackers", false, { ...marked, later: stings }],
  ["a curse that its victim can later throw off", true, { ...marked, later: frees }],
  ["a curse that says it is for foes", true, { ...marked, later: stings, targets: { meantFor: "foes" } }],
  ["a stasis that says it is for allies", false, { results: [{ helpless: true }], targets: { meantFor: "allies" } }],
])("%s is harmful: %s", (_, harmful, effects) => {
  expect(aimOf(effects, { values: {} }).harmful).toBe(harmful);
});

const undead = { is: ["undead"] };

it.each([
  ["needs the undead", { targets: { if: undead }, ...stings }, ["Ghoul", "Hag", "Orc", "Ann"]],
  ["harms only the undead", { results: [{ if: undead, damage: "1d6" }] }, ["Ghoul", "Hag", "Orc", "Ann"]],
  ["harms anyone", stings, ["Hag", "Orc", "Ghoul", "Ann"]],
])("what %s offers first those whom it can affect, beside a foe of another game", (_, effects, names) => {
  const casters = [brawler("Ann", { buttons: [{ name: "Smite", effects }] }), witch("Hag", { side: "foes" })];
  const { engine, game } = brawling({ systems: [brawl, hedge], casters });
  const aim = engine.aim(game.campaign, { do: "press-button", caster: "Ann", button: "Smite" });
  expect(rankedAsTargets(engine.everyone(game.campaign), "Ann", aim, true).map(({ name }) => name)).toEqual(names);
});

it("what a spell does later has odds for its targets", () => {
  const table = brawling();
  table.cast("Wall");
  const odds = table.targetOdds({ do: "trigger", caster: "Ann", spell: "Wall", target: ["Orc"] });
  expect(odds.Orc.meanDamage).toBe("7/2");
});
