import { describe, expect, it } from "vitest";
import { does, mira, withScorch } from "../../../test/balance.ts";
import { told } from "../../../test/table.ts";

const BLANK = { quadrant: 1, cell: 2 };
const withBlank = () => mira({ spells: [{ name: "Scorch", quadrant: 4, cell: 1 }, BLANK, { quadrant: 1, cell: 3 }] });
const spellAt = (table, index) => table.caster("Mira").sheet.spells[index];

describe("defining a spell", () => {
  it("balance.definition: a spell can be cast once it has a name", () => {
    const table = withBlank();
    expect(table.refuses(does("cast", { spell: "water + life 2" }))).toEqual([
      { rule: "balance.definition", message: "Water + Life 2 has no name yet. Define it first." },
    ]);
    expect(told(table.accepts(does("define", { name: "Spring", healing: true })))).toBe(
      "Mira names the spell at Water + Life 2 Spring.",
    );
    expect(spellAt(table, 1)).toMatchObject({ ...BLANK, name: "Spring", healing: true });
    expect(table.accepts(does("cast", { spell: "Spring" })).outcome).toBe("cast");
  });

  it("balance.definition: a cell can be picked, and described before it is named", () => {
    const table = withBlank();
    const entry = table.accepts(does("define", { spell: "Water + Life 3", duration: "scene" }));
    expect(told(entry)).toBe("Mira's spell at Water + Life 3 still needs a name.");
    expect(spellAt(table, 2).duration).toBe("scene");
  });

  it("balance.definition: a later change needs force", () => {
    const table = withBlank();
    const change = does("define", { spell: "Scorch", description: "Also controls fire" });
    expect(table.refuses(change)).toEqual([
      { rule: "balance.definition", message: "Scorch is already defined, and changes only if the GM overrules this." },
    ]);
    expect(told(table.accepts({ ...change, name: "Scorch", force: "a typo" }))).toBe(
      "Mira changes Scorch, at Fire + Death 1.",
    );
    expect(spellAt(table, 0).description).toBe("Also controls fire");
  });

  it("balance.definition: not even force gives two spells one name, or names a spell that was never rolled", () => {
    expect(withBlank().refuses(does("define", { name: "SCORCH", force: "twins" }))[0].message).toBe(
      "Mira already has a spell called Scorch. Choose another name.",
    );
    expect(mira().refuses(does("define", { name: "Spring", force: "now" }))[0].message).toContain("rolls on the chart");
  });

  it("balance.definition: a definition given with a roll never overwrites or repeats another", () => {
    const table = withScorch();
    const again = table.accepts(does("roll-spell", { name: "Blaze", rolls: [4, 1] }));
    expect(told(again)).toContain("Mira's new definition is not used: Scorch stays as it was defined.");
    const twin = table.accepts(does("roll-spell", { name: "Scorch", rolls: [4, 2] }));
    expect(told(twin)).toContain("not used: the name Scorch is taken.");
    table.accepts(does("roll-spell", { name: "__proto__", dice: "2d6", rolls: [4, 2] }));
    expect(table.asks(does("cast", { spell: "__proto__" })).dice).toBe("2d6");
  });

  it("balance.definition: learn takes the text's spells from the catalogue, or a whole spell", () => {
    const table = withBlank();
    table.accepts(does("learn", { spell: "animate water", cell: "Water + Life 3" }));
    table.accepts(does("learn", { spell: { name: "雨", duration: "scene" } }));
    expect(spellAt(table, 2)).toMatchObject({ name: "Animate Water", duration: "10 minutes", concentrating: "1 hour" });
    expect(spellAt(table, 1).name).toBe("雨");
    table.accepts(does("learn", { spell: "Water Shield", cell: "Animate Water", force: "a swap" }));
    expect(spellAt(table, 2).duration).toBe("1 hour");
    expect(spellAt(table, 2)).not.toHaveProperty("concentrating");
    expect(table.rejects(does("learn", { spell: "Fire Qench" })).message).toContain('did you mean "Fire Quench"?');
  });

  it("balance.definition: only force casts a catalogue spell, at level 1, and nothing casts an unknown one", () => {
    const table = withBlank();
    expect(table.refusedBy(does("cast", { spell: "Fire Quench" }))).toEqual(["balance.definition"]);
    table.accepts(does("cast", { spell: "Fire Quench", force: "a scroll" }));
    expect(table.meters("Mira").spellPoints).toBe(3);
    expect(table.rejects(does("cast", { spell: "Scorh", force: "go" })).message).toContain('did you mean "Scorch"?');
  });
});
