import { expect, it } from "vitest";
import { workshop } from "../../../../test/fitz-build.ts";
import { tables } from "./tables.ts";

it.each(Object.values(tables))("the shipped $id passes its own check", (table) => {
  expect(table.read(structuredClone(table.rows))).toEqual(table.rows);
});

it("fitz.costs: a campaign's price list changes the rows that it has, and marks the result", () => {
  const { ask, spell } = workshop({
    tables: { "fitz.advantages": [{ name: "armor piercing: standard", value: 0.25 }] },
  });
  const { data, caveats } = ask("build", { basePoints: 20, advantages: ["Armor Piercing"] });
  expect([data.activePoints, caveats]).toMatchObject([25, [{ kind: "changed-table", id: "fitz.advantages" }]]);
  expect(spell({ basePoints: 20, advantages: ["Penetrating"] }).activePoints).toBe(30);
});

it("fitz.minimum-limitations: where a campaign's ladder never gets there, no multiplier is offered", () => {
  const rows = [
    { from: 1, value: 0 },
    { from: 1000, value: 1 },
  ];
  const { spell, ask } = workshop({ tables: { "fitz.increased-end": rows } });
  expect(spell({ basePoints: 10, time: "1 Turn" }).fixes).toMatchObject([{ change: { time: "1 hour" } }]);
  expect(ask("matrix").panels[0].grid.rows[0][2]).toBe("none");
});

const anyone = { name: "anyone", value: 1 };
const first = { from: 1, value: 0 };

it.each([
  ["assistants", [{ name: "anyon", value: 1 }], 'did you mean "anyone"?'],
  ["assistants", [anyone, anyone], '"anyone" is priced twice'],
  ["assistants", [{ name: "anyone", value: -1 }], '"anyone" cannot be negative'],
  ["ritual", [{ from: 2, value: 1 }], "the first row must be from 1"],
  ["ritual", [first, first], "each row must start higher than the one before"],
])("a contradictory %s table is refused", (id, rows, message) => {
  expect(() => tables[id].read(rows)).toThrow(message);
});
