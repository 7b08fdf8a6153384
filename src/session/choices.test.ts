import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { bertoz, mira } from "../../test/cli.ts";
import { tableOf } from "../../test/table.ts";
import { actionOf, createEngine, createGame, findActor } from "../engine/index.ts";
import { readSystemFile } from "../system-file/index.ts";
import { systems } from "../systems/index.ts";
import { choicesFor } from "./choices.ts";

const spells = [
  { name: "Cure", skill: "alchemy", level: 4 },
  { name: "Shape Metal", skill: "alchemy", level: 1 },
  { name: "Obscure", skill: "alchemy", level: 1 },
];

function asking({ engine, game }, plays) {
  const seat = plays
    ? { role: "player", casters: plays.map((name) => findActor(game.campaign.actors, name).id) }
    : { role: "gm", casters: [] };
  const offers = (command, field, more) => choicesFor(engine, game.campaign, seat, { command, field, ...more });
  return { offers, values: (...question) => offers(...question).map(({ value }) => value) };
}

const camp = () =>
  tableOf(systems, [{ ...bertoz, spells, meters: { burn: 1 } }, mira], {
    creatures: { name: "Orc", system: "skillset", hp: 8 },
  });

describe("spells", () => {
  it("that can be cast come before one that is refused, which says why", () => {
    expect(asking(camp()).offers({ caster: "bertoz" }, "spell")).toMatchObject([
      { value: "Shape Metal", note: expect.stringContaining("Burn 1 → 2") },
      { value: "Obscure" },
      { value: "Cure", note: expect.stringContaining("Level 4 + Burn 1 is over Alchemy 4") },
    ]);
  });

  it("are narrowed by what is typed, with the very name first", () => {
    const { values } = asking(camp());
    expect(values({ caster: "Bertoz" }, "spell", { typed: " CURE " })).toEqual(["Cure", "Obscure"]);
    expect(values({ caster: "Bertoz" }, "spell", { typed: "met sh" })).toEqual(["Shape Metal"]);
    expect(values({ caster: "Bertoz" }, "spell", { limit: 1 })).toEqual(["Shape Metal"]);
  });

  it("are those of a player's only caster, who need not be named", () => {
    expect(asking(camp(), ["Mira"]).values({}, "spell")).toEqual(["Scorch"]);
    expect(asking(camp(), ["Mira", "Bertoz"]).values({}, "spell")).toEqual([]);
  });

  it("of a campaign's own system file are offered too", () => {
    const engine = createEngine([], { readSystemFile });
    const game = createGame(engine);
    game.play({ do: "store-system", text: readFileSync("examples/systems/bees.yaml", "utf8") });
    const { example } = engine.at(game.campaign).systems[0];
    game.play({ do: "add", casters: [{ ...example, system: "bees" }] });
    const known = engine.choices(game.campaign, "cast", example.name).spell;
    expect(known).not.toEqual([]);
    expect(asking({ engine, game }).values({ caster: example.name }, "spell").sort()).toEqual([...known].sort());
  });
});

it("casters are those who have the action, and a player's own come first", () => {
  const { values } = asking(camp(), ["Mira"]);
  expect(values({ do: "cast" }, "caster")).toEqual(["Mira", "Bertoz"]);
  expect(values({ do: "meditate" }, "caster")).toEqual(["Bertoz"]);
  expect(values({}, "caster")).toEqual(["Mira", "Bertoz", "Orc"]);
});

it("targets begin with the foes, and leave out those who are named already", () => {
  const { values } = asking(camp());
  expect(values({ caster: "Mira", spell: "Scorch" }, "target")).toEqual(["Orc", "Bertoz", "Mira"]);
  expect(values({ caster: "Mira", spell: "Scorch", target: ["orc"] }, "targets")).toEqual(["Bertoz", "Mira"]);
});

it("actions are the caster's own, and for a player the GM's come last", () => {
  const { values } = asking(camp(), ["Mira"]);
  const hers = values({ caster: "Mira" }, "do");
  expect(hers).not.toContain("meditate");
  expect(hers).not.toContain("pass");
  expect(values({ caster: "Orc" }, "do")).not.toContain("cast");
  const all = values({}, "do");
  expect(all.indexOf("pass")).toBeGreaterThan(all.indexOf("cast"));
});

it("with no field, the choices are the action's fields, the needed ones first", () => {
  const { offers, values } = asking(camp());
  expect(offers({ do: "cast", caster: "Mira" })[0]).toMatchObject({ value: "spell", label: "Spell" });
  expect(values({ do: "pass" }, "activity")).toEqual(["active", "rest"]);
});

it.each([
  [{ caster: "Bert" }, "spell"],
  [{ do: "dance", caster: "Mira" }, "spell"],
  [{ caster: "Mira" }, "__proto__"],
  [{ do: { toString: 1 }, caster: "Mira" }, "spell"],
  [{ caster: ["Mira"] }, "do"],
])("%j has no choices for %s, and no error", (command, field) => {
  expect(asking(camp()).values(command, field)).toEqual([]);
});

it.each(systems)("no value that is offered for an action of $name is bad input in its field", (system) => {
  const table = tableOf(system, [{ ...system.example, system: system.id }]);
  const { values } = asking(table);
  const caster = system.example.name;
  const faults = values({ caster }, "do").flatMap((name) => {
    const { example } = actionOf([system], name, { system: system.id });
    const command = { ...example, do: name, caster };
    return values(command).flatMap((field) =>
      values({ ...command, [field]: undefined }, field, { limit: 2 }).flatMap((value) => {
        const { problem } = table.engine.check(table.game.campaign, { ...command, [field]: value });
        return problem?.path[0] === field ? `${name} ${field}=${value}: ${problem.message}` : [];
      }),
    );
  });
  expect(faults).toEqual([]);
});
