import { expect, it } from "vitest";
import { brawl, brawler, brawling, foe } from "../../../test/brawl.ts";
import { addFractions, distribution, formatFraction, fraction, parseDice } from "../../dice/index.ts";

it("table.effect-odds: each target's figures allow for the casting's own chance to fail", () => {
  const table = brawling({ creatures: foe("Orc", { hp: 5 }) });
  // Cast on 3 to 6, hit on 4 to 6, no save on 1 to 3, and 1d4+2 fells on 3 or 4.
  expect(table.targetOdds({ do: "cast", caster: "Ann", spell: "Dart", target: "Orc" })).toEqual({
    Orc: { hit: "1/3", fails: "1/6", falls: "1/12", meanDamage: "3/4" },
  });
});

it("table.effect-odds: one whom a command strikes twice gets none, and not the sum of two chances", () => {
  const { cast } = brawl.actions;
  const perform = (caster, input, play) =>
    cast.perform(cast.perform(caster, input, play), { ...input, target: ["Orc"] }, play);
  const systems = { ...brawl, actions: { cast: { ...cast, perform } } };
  const table = brawling({ systems, creatures: [foe("Orc"), foe("Rat")] });
  const odds = table.targetOdds({ do: "cast", caster: "Ann", spell: "Blast", target: ["Orc", "Rat"] });
  expect(Object.keys(odds)).toEqual(["Rat"]);
});

/** Plays a command for every sequence of totals that it can ask for. */
function* everyPlay(table, command, rolls = [], chance = fraction(1n, 1n)) {
  const decision = table.engine.decide(table.game.campaign, { id: "try", command: { ...command, rolls } });
  if (decision.status === "accepted") return yield { ...decision, chance };
  const { counts, denominator } = distribution(parseDice(decision.next.dice));
  for (const [total, ways] of counts) {
    const joint = fraction(chance.numerator * ways, chance.denominator * denominator);
    yield* everyPlay(table, command, [...rolls, total], joint);
  }
}

it.each(["Blast", "Dart"])("table.effect-odds: those of %s agree with playing every roll", (spell) => {
  const table = brawling({ creatures: [foe("Orc", { hp: 5, guard: 6 }), foe("Rat", { hp: 3, guard: 5, grit: 6 })] });
  const command = { do: "cast", caster: "Ann", spell, target: ["Orc", "Rat"] };
  const plays = [...everyPlay(table, command)];
  const odds = table.targetOdds(command);
  for (const name of command.target) {
    const { id } = table.caster(name);
    const mean = (measure) =>
      formatFraction(
        plays
          .map((play) => fraction(play.chance.numerator * BigInt(measure(play)), play.chance.denominator))
          .reduce(addFractions),
      );
    const numbers = ({ entry }) => entry.events.find((event) => event.about === id && event.numbers)?.numbers ?? "0";
    expect(odds[name]).toMatchObject({
      fails: mean(({ entry }) => entry.rolls.some((roll) => roll.actor === id && !roll.success)),
      falls: mean(({ campaign }) => campaign.actors[id].condition === "dead"),
      meanDamage: mean((play) => Number.parseInt(numbers(play), 10)),
    });
  }
});

it("table.effect-odds: twelve saves are counted one by one, and so stay within the limit on work", () => {
  const spells = [{ name: "Storm", effects: { save: { kind: "grit" }, results: [{ damage: "10d8", half: true }] } }];
  const table = brawling({ casters: [brawler("Ann", { spells })], creatures: foe("Orc", { count: 12, hp: 80 }) });
  const target = Array.from({ length: 12 }, (_, index) => `Orc ${index + 1}`);
  // Only ten eights and a failed save take 80 hit points.
  expect(table.targetOdds({ do: "cast", caster: "Ann", spell: "Storm", target })["Orc 12"].falls).toBe(
    `1/${2 * 8 ** 10}`,
  );
});
