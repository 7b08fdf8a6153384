import { readdirSync } from "node:fs";
import { describe, expect, it } from "vitest";
import bees from "../../examples/bees.mjs";
import { createGame, createRegistry, emptyCampaign, loadSystem } from "../engine/index.ts";
import { games } from "./games.ts";

it("every folder is registered once", () => {
  const folders = readdirSync(import.meta.dirname, { withFileTypes: true }).filter((entry) => entry.isDirectory());
  expect(games.map(({ id }) => id).sort()).toEqual(folders.map(({ name }) => name).sort());
});

it.each(games)("$id loads under its id and name, and its rules, rulings and tables bear that id", async (game) => {
  const { id, name, rules, rulings = [], tables = [] } = await loadSystem(game);
  expect({ id, name }).toEqual({ id: game.id, name: game.name });
  expect([...rules, ...rulings, ...tables].filter((part) => !part.id.startsWith(`${id}.`))).toEqual([]);
});

it.each(games)("$id is listed with the programs whose files it reads", async (game) => {
  const { importers = [] } = await loadSystem(game);
  expect(game.reads ?? []).toEqual(importers.map(({ name }) => name));
});

describe("the engine for some work", () => {
  const idsOf = ({ systems }) => systems.map(({ id }) => id);

  async function campaignAfter(command) {
    const registry = createRegistry(games);
    const game = createGame(await registry.engineFor(command));
    expect(game.play(command).status).toBe("accepted");
    return game.campaign;
  }

  it.each([
    ["skillset", { do: "add", casters: [{ name: "Ann", System: "Skillset" }] }],
    ["balance", { do: "house-rules", rulings: { "balance.dice": "two-dice" } }],
    ["zefrs", { do: "add-spells", system: "zefrs", spells: [{ name: "Hush", talent: "mind-control" }] }],
  ])("has %s alone, for a command that names it and for the campaign that follows", async (id, command) => {
    const loads = [];
    const watched = games.map((game) => ({ ...game, load: () => loads.push(game.id) && game.load() }));
    expect(idsOf(await createRegistry(watched).engineFor(await campaignAfter(command)))).toEqual([id]);
    expect(loads).toEqual([id]);
  });

  it("finds the systems of a campaign in format 1, and passes over one that is not registered", async () => {
    const stored = { format: 1, casters: { a: { system: "wwn" }, b: { system: "moths" } } };
    expect(idsOf(await createRegistry(games).engineFor(stored))).toEqual(["wwn"]);
  });

  it("always has a system that is listed as it is", async () => {
    expect(idsOf(await createRegistry([...games, bees]).engineFor(emptyCampaign()))).toEqual(["bees"]);
  });

  it("is never given without a system that has yet to be loaded", async () => {
    const registry = createRegistry(games);
    const engine = await registry.engineFor({ system: "fitz" });
    expect(registry.engineIfLoaded({ system: "fitz" })).toBe(engine);
    expect(registry.engineIfLoaded({ system: "fitz" }, { system: "wwn" })).toBeUndefined();
  });
});
