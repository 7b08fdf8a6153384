import { describe, expect, it } from "vitest";
import { does, scorch, withScorch } from "../../../test/balance.ts";
import { told } from "../../../test/table.ts";

function fighting(...given) {
  const table = withScorch(...given);
  table.accepts({ do: "start-combat" });
  return table;
}

const focus = (fields = {}) => scorch({ focus: true, ...fields });
const turns = (count, rolls = []) => ({ do: "next-turn", count, rolls });

describe("Focus", () => {
  it.each([
    [0, 2, 1, 5],
    [1, 3, 1, 6],
    [3, 5, 3, 6],
  ])(
    "balance.focus, balance.focus-cost: the text's level %i takes %i turns and costs %i",
    (level, count, cost, result) => {
      const table = fighting({ value: 3 }, { classLevel: 3 });
      expect(table.accepts(focus({ level })).outcome).toBe("started");
      expect(table.meters("Mira").spellPoints).toBe(20 - cost);
      expect(table.accepts(turns(count - 1)).outcome).toBeUndefined();
      const entry = table.accepts(turns(1, [4]));
      expect(entry).toMatchObject({ outcome: "cast", result });
      expect(told(entry)).toContain(`casts Scorch at level ${level + 1}`);
      expect(table.meters("Mira").spellPoints).toBe(20 - cost);
    },
  );

  it("balance.focus-cost: Focused Flux needs its point", () => {
    expect(fighting({}, { meters: { spellPoints: 0 } }).refusedBy(focus({ level: 0 }))).toEqual([
      "balance.spell-points",
    ]);
  });

  it("balance.focus: counted in rounds, it ends on the turn on which it began", () => {
    const table = fighting({}, {}, { rulings: { "balance.focus-turns": "rounds" } });
    table.accepts(turns(4));
    expect(told(table.accepts(focus()))).toContain("Mira Focuses to raise Scorch from level 1 to level 2.");
    table.accepts(turns(32));
    expect(told(table.accepts(turns(1, [1])))).toBe(
      "Mira casts Scorch at level 2, for a result of 3. It is round 4, turn 5.",
    );
  });

  it("balance.focus: it completes if the combat ends first", () => {
    const table = fighting();
    table.accepts(focus());
    expect(table.accepts({ do: "end-scene", rolls: [6] })).toMatchObject({ outcome: "cast", result: 8 });
  });

  it("balance.reach: under Focus the raised level counts", () => {
    expect(fighting().accepts(focus({ distance: 50 })).outcome).toBe("started");
    expect(fighting().refusedBy(focus({ distance: 51 }))).toEqual(["balance.reach"]);
  });

  it("balance.focus-in-combat: outside one it is refused, or if forced is done at once and uses up no round", () => {
    const table = withScorch();
    expect(table.refusedBy(focus())).toEqual(["balance.focus-in-combat"]);
    expect(table.accepts(focus({ force: "a duel of wits", rolls: [1] })).result).toBe(3);
    table.accepts({ do: "start-combat" });
    expect(table.accepts(focus()).outcome).toBe("started");
  });

  it("balance.focus-cap: the raised level stops one above the Class level", () => {
    expect(fighting({ value: 4 }, { classLevel: 3 }).refuses(focus())).toEqual([
      {
        rule: "balance.focus-cap",
        message: "Focus would make this level 5, and Class 3 can Focus up to level 4. Cast it at level 3.",
      },
    ]);
  });

  it("balance.focus-cap: nothing passes level 5, even by force", () => {
    const table = fighting({ value: 5 }, { classLevel: 9 });
    expect(table.refusedBy(focus())).toEqual(["balance.focus-cap"]);
    expect(told(table.accepts(focus({ force: "go on", wait: true, rolls: [5] })))).toContain("casts Scorch at level 5");
  });

  it("balance.focus-once: a second Focus waits for the next round, though a plain cast need not", () => {
    const table = fighting();
    table.accepts(focus({ wait: true }));
    expect(table.refuses(focus())).toMatchObject([{ rule: "balance.focus-once", until: 8 * 3600 + 6 }]);
    table.accepts(scorch());
    table.accepts({ do: "next-round" });
    expect(table.accepts(focus()).outcome).toBe("started");
  });

  it("balance.focus-once: a Focus counts in the round in which it began", () => {
    const table = fighting();
    table.accepts(turns(9));
    table.accepts(focus({ wait: true }));
    expect(table.accepts(focus()).outcome).toBe("started");
  });
});

describe("broken Focus", () => {
  it.each([[[9, 4]], [[4, 9]]])("balance.broken-focus: a hit casts it for the lower of %j, plus Attune", (rolls) => {
    const table = fighting({ value: 3 }, { attune: 1 });
    table.accepts(focus());
    const entry = table.accepts(does("hit", { rolls }));
    expect(entry).toMatchObject({ outcome: "cast", result: 5, rolls: [{ dice: "2d6" }, { dice: "2d6" }] });
    expect(told(entry)).toContain("Scorch takes a Penalty Roll. Mira casts Scorch at level 3,");
  });

  it("balance.broken-focus: with own-dice it is the lower of two of the unraised level's rolls", () => {
    const table = fighting({ value: 2 }, {}, { rulings: { "balance.penalty-roll": "own-dice" } });
    table.accepts(focus());
    expect(table.accepts(does("hit", { rolls: [5, 1] })).result).toBe(3);
  });

  it("balance.broken-focus: broken Flux stays Flux, and the log says what it no longer reaches", () => {
    const table = fighting({ healing: true }, { attune: 3 });
    table.accepts(focus({ level: 0, distance: 30 }));
    const entry = table.accepts(does("hit", { rolls: [7, 7] }));
    expect(entry.result).toBe(7);
    expect(told(entry)).toContain("Mira's Scorch falls short without Focus: 30 ft is over the 10 ft of Flux.");
  });

  it.each(["abandon", "knock-out", "die"])("balance.broken-focus: %s loses the spell and its points", (action) => {
    const table = fighting({ duration: "1 hour" });
    table.accepts(focus());
    const entry = table.accepts(does(action, { rolls: [] }));
    expect(entry.outcome).toBe("failed");
    expect(told(entry)).toContain("Mira loses Scorch, and the points paid for it.");
    expect(table.caster("Mira")).toMatchObject({ effects: [], sheet: { spellPoints: 19 } });
  });
});
