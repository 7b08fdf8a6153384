import { describe, expect, it } from "vitest";
import * as z from "zod";
import { hedge, witch } from "../../../test/hedge.ts";
import { tableOf } from "../../../test/table.ts";
import { d, formatFraction } from "../../dice/index.ts";

const [rule] = hedge.rules;

function ask(run, input = {}) {
  const calculators = {
    test: { input: z.any(), run: (given, context) => ({ data: run(context, given), panels: [] }) },
  };
  const systems = [
    { ...hedge, calculators },
    { ...hedge, id: "idle", name: "Idle" },
  ];
  const { engine, game } = tableOf(systems, [witch("Ann"), witch("Bob", { system: "idle" })]);
  return engine.calculate(game.campaign, "hedge", "test", input);
}

const roll = (context, play, dice, read) =>
  play.roll({ caster: context.imagine("Nobody", {}), label: "Roll", dice, rule }, read);

describe("a calculator's context", () => {
  it("finds its own system's casters, and no others", () => {
    const named = (context, name) => ({ name: context.member(name).name });
    expect(ask(named, "ann").data).toEqual({ name: "Ann" });
    expect(ask(named, "Bob").problem).toMatchObject({ path: ["caster"], message: "Bob is not a caster of Hedge" });
  });

  it("follows each reading of a rule's rolls, with its exact chance", () => {
    const six = (context, play) => roll(context, play, d(1, 6), (total) => total === 6);
    const { data } = ask((context) => ({
      tried: context.tryOut((play) => (six(context, play) ? 1 + six(context, play) : 0)),
    }));
    expect(data.tried.map(({ result, chance }) => `${result}: ${formatFraction(chance)}`)).toEqual([
      "0: 5/6",
      "1: 5/36",
      "2: 1/36",
    ]);
  });

  it("marks the answer with a stand-in that a rule read", () => {
    const { caveats } = ask((context) => ({ tried: context.tryOut((play) => play.standIn(rule, "A guess")) }));
    expect(caveats).toEqual([{ kind: "stand-in", id: rule.id, label: "A guess" }]);
  });

  it("gives up on a rule with too many paths", () => {
    const many = (context, play) => [1, 2, 3].map(() => roll(context, play, d(1, 1000), (total) => total % 50));
    expect(ask((context) => ({ tried: context.tryOut((play) => many(context, play)) })).problem.message).toMatch(
      /too long/,
    );
  });
});
