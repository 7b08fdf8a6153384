import { expect, it } from "vitest";
import { coven } from "../../../test/hedge.ts";

const divine = { do: "divine", caster: "Ann" };
const houseRules = (fields) => ({ do: "house-rules", ...fields });
const changed = { rulings: { "hedge.luck": 2 }, tables: { "hedge.omens": [{ omen: "owls" }] } };

it("applies a ruling to later commands only, and marks their results", () => {
  const table = coven();
  const before = table.cast("Ann", "Bolt", { rolls: [5] });
  table.accepts(houseRules({ rulings: { "Hedge.Luck": "2" } }));
  expect(table.cast("Ann", "Bolt", { rolls: [5, 7] })).toMatchObject({
    outcome: "cast",
    caveats: [{ kind: "ruling", id: "hedge.luck", label: "2" }],
  });
  expect(before).toMatchObject({ outcome: "fizzled", caveats: [] });
});

it("marks a result that rests on a stand-in or a changed table, and no other", () => {
  expect(coven().accepts(divine)).toMatchObject({ result: "crows", caveats: [{ kind: "stand-in" }] });
  expect(coven(changed).accepts(divine)).toMatchObject({ result: "owls", caveats: [{ kind: "changed-table" }] });
  expect(coven(changed).cast("Ann", "Spark").caveats).toEqual([]);
});

it("still calls a stand-in a stand-in when it is loaded back unchanged", () => {
  const table = coven({ tables: { "hedge.omens": [{ Omen: "crows" }] } });
  expect(table.accepts(divine).caveats).toMatchObject([{ kind: "stand-in" }]);
});

it.each([
  { reset: true },
  { rulings: { "hedge.luck": null }, tables: { "hedge.omens": null } },
  { rulings: { "hedge.luck": 0 }, tables: { "hedge.omens": [{ omen: "crows" }] } },
])("returns to the defaults on %j", (fields) => {
  const table = coven(changed);
  table.accepts(houseRules(fields));
  expect(table.game.campaign.table).toEqual(coven().game.campaign.table);
});

it.each([
  [{}, ["rulings"]],
  [{ rulings: { "hedge.lock": 1 } }, ["rulings", "hedge.lock"]],
  [{ rulings: { "hedge.luck": 6 } }, ["rulings", "hedge.luck"]],
  [{ tables: { "hedge.omens": [] } }, ["tables", "hedge.omens"]],
  [{ ...changed, tables: { "hedge.omens": [{ omen: "owls" }, {}] } }, ["tables", "hedge.omens", 1, "omen"]],
  [{ tables: { "hedge.omens": Array(1001).fill({ omen: "owls" }) } }, ["tables", "hedge.omens"]],
])("refuses bad house rules whole, naming the place (%#)", (fields, path) => {
  expect(coven().rejects(houseRules(fields)).path).toEqual(path);
});

it("puts the campaign's spells before the system's, and a later one in place of its namesake", () => {
  const table = coven();
  table.accepts({ do: "add-spells", system: "hedge", spells: [{ name: "Cantrip", cost: 1 }] });
  table.accepts({ do: "add-spells", system: "hedge", spells: [{ name: "cantrip", cost: 4 }] });
  table.cast("Ann", "Cantrip");
  expect([table.mana("Ann"), table.game.campaign.table.catalogue.hedge.length]).toEqual([2, 1]);
});

it("names the bad spell among those to add", () => {
  const spells = [{ name: "A" }, { name: "B", cost: "dear" }];
  expect(coven().rejects({ do: "add-spells", system: "hedge", spells }).path).toEqual(["spells", 1, "cost"]);
});

it("resets only the house rules of the systems that are loaded", () => {
  const { engine, game } = coven(changed);
  const { table } = game.campaign;
  const theirs = { rulings: { "other.luck": 3 }, tables: { "other.omens": [{ omen: "bats" }] } };
  const both = { rulings: { ...table.rulings, ...theirs.rulings }, tables: { ...table.tables, ...theirs.tables } };
  const campaign = { ...game.campaign, table: { ...table, ...both } };
  const decision = engine.decide(campaign, { id: "reset", command: houseRules({ reset: true }) });
  expect(decision.campaign.table).toEqual({ ...table, ...theirs });
});

it("refuses a ruling that is given twice, however it is spelt", () => {
  const { path } = coven().rejects(houseRules({ rulings: { "hedge.luck": 1, "Hedge.Luck": 2 } }));
  expect(path).toEqual(["rulings", "Hedge.Luck"]);
});
