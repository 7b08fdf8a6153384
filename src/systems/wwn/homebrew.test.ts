import { describe, expect, it } from "vitest";
import { tableOf, told } from "../../../test/table.ts";
import { COFFIN, cast, does, SMITE, use, warningsOf } from "../../../test/wwn.ts";
import { lookAt } from "../../engine/index.ts";
import { wwn } from "./index.ts";

const KNIGHT = {
  name: "Rune Knight",
  kind: "full",
  calling: "warrior",
  effortSkill: "stab",
  effortBestOf: ["str", "wis"],
  armor: "any",
  artPicks: { "level 1": 1, "level 2": 2 },
  casts: true,
  lists: ["necromancer"],
};
const BRAND = { name: "Brand", tradition: "Rune Knight", effort: "scene", effects: { results: [{ damage: "1d6+L" }] } };
const RUNES = { name: "Read Runes", tradition: "Rune Knight", automatic: true };
const WARD = { name: "Ward", tradition: "Rune Knight", automatic: true, minLevel: 2 };
const GLYPH = { name: "Glyph", level: 1, onlyFor: "Rune Knight" };
const WAND = { name: "Ash Wand", charges: 3, effects: { results: [{ damage: "2d6" }] } };

function knight(sheet = {}, own = {}) {
  const table = tableOf(wwn, []);
  const catalogue = {
    "wwn.classes": [{ ...KNIGHT, ...own }],
    "wwn.arts": [BRAND, RUNES, WARD],
    "wwn.spells": [GLYPH],
    "wwn.items": [WAND],
  };
  table.accepts({ do: "house-rules", catalogue });
  const sefa = { name: "Sefa", system: "wwn", classes: ["rune knight"], attributes: { str: 14 }, skills: { stab: 1 } };
  table.accepts({ do: "add", casters: [{ ...sefa, ...sheet }] });
  return table;
}

const offered = (table, key) => table.choices("pick", "Sefa")[key];
const artsOf = (table) => table.caster("Sefa").sheet.arts.map(({ name }) => name);
const inClasses = (action, fields) => ({ do: action, system: "wwn", list: "classes", spell: "Rune Knight", ...fields });

describe("a class of the campaign's own", () => {
  it("table.homebrew: it has Effort and casts like the book's, and is never shown as the book's", () => {
    const table = knight();
    // Stab 1, Str 14 and a full class; the full table at level 1.
    expect(table.meters("Sefa")).toMatchObject({ "effort.rune-knight": 3, casts: 1 });
    expect(table.sheet("Sefa").headline).toBe("Level 1 Rune Knight (homebrew)");
    expect(table.sheet("Sefa").caveats).toContainEqual({
      kind: "homebrew",
      id: "table.homebrew",
      label: "the class Rune Knight",
    });
    expect(warningsOf(table)).toEqual([]);
  });

  it("table.homebrew: it cannot take the name of one of the book's", () => {
    const adding = { do: "add-spells", system: "wwn", list: "classes", spells: [{ name: "High Mage" }] };
    expect(knight().rejects(adding).message).toMatch(/the book has a class of this name/);
  });

  it("wwn.arts: its Arts are picked by its own table, and those that come with it arrive at their level", () => {
    const table = knight();
    expect(offered(table, "arts")).toEqual(["Brand"]);
    table.accepts(does("pick", { arts: ["Brand"] }));
    expect(artsOf(table)).toEqual(["Read Runes", "Brand"]);
    expect(told(table.accepts(does("level-up")))).toMatch(/gains the Art Ward.*2 Rune Knight Arts/);
  });

  it("wwn.spell-lists: it casts from its lists and its own spells, which are nobody else's", () => {
    const table = knight();
    expect(offered(table, "spells")).toEqual(expect.arrayContaining(["Glyph", SMITE]));
    expect(offered(table, "spells")).not.toContain(COFFIN);
    expect(offered(knight({}, { spells: [COFFIN] }), "spells")).toContain(COFFIN);
    expect(offered(knight({ classes: ["high-mage"] }), "spells")).not.toContain("Glyph");
  });

  it.each([
    ["any", []],
    ["none", ["wwn.armor"]],
  ])("wwn.armor: with armor %s, its Arts and spells meet %j", (armor, rules) => {
    const table = knight({ armor: 2, arts: ["Brand"], spells: ["Glyph"], prepared: ["Glyph"] }, { armor });
    const refusing = (command) =>
      (table.engine.check(table.game.campaign, command).reasons ?? []).map(({ rule }) => rule);
    expect([refusing(use("Brand")), refusing(cast("Glyph"))]).toEqual([rules, rules]);
  });

  it.each([
    [{}, ["Rune Knight"], 6],
    [{ hitDie: 1 }, ["Rune Knight"], 5],
    [{ kind: "partial", calling: "mage" }, ["Rune Knight", "healer"], 3],
    [{ kind: "partial", calling: "mage" }, ["Rune Knight", "warrior"], 6],
  ])("wwn.hit-dice: %j as %j makes a 4 worth %i", (own, classes, worth) => {
    const table = knight({ classes, hp: 1 }, own);
    table.accepts(does("level-up", { hp: "roll", rolls: [4, 4] }));
    expect(table.caster("Sefa").hp).toBe(2 * worth);
  });

  it("table.homebrew: renaming it keeps its characters' Arts, spells and committed Effort, and can be undone", () => {
    const table = knight({ arts: ["Brand"], spells: ["Glyph"], prepared: ["Glyph"] });
    table.accepts(use("Brand"));
    const before = table.game.campaign;
    table.accepts(inClasses("edit-spell", { changes: { name: "Glyph Guard" } }));
    expect(table.meters("Sefa")["effort.glyph-guard"]).toBe(2);
    expect(warningsOf(table)).toEqual([]);
    expect(table.game.campaign.table.catalogue["wwn.arts"][0].tradition).toBe("glyph-guard");
    table.accepts({ do: "undo" });
    expect(table.game.campaign).toEqual(before);
  });

  it("table.homebrew: its characters play on when it is removed, and in a campaign that never had it", () => {
    const table = knight({ arts: ["Brand"] });
    table.accepts(inClasses("remove-spell"));
    table.accepts(use("Brand"));
    expect(tableOf(wwn, table.written("Sefa")).meters("Sefa")["effort.rune-knight"]).toBe(2);
  });

  it("table.homebrew: an Art that comes with it is renamed on the sheet, and does not come twice", () => {
    const table = knight();
    table.accepts({
      do: "edit-spell",
      system: "wwn",
      list: "arts",
      spell: "Read Runes",
      changes: { name: "Runelore" },
    });
    expect(artsOf(table)).toEqual(["Runelore"]);
  });

  it("table.homebrew: a change to an Art says whether the sheets follow it", () => {
    const table = knight({ arts: ["Brand"] });
    const edit = (spell) => inClasses("edit-spell", { list: "arts", spell, changes: { description: "New" } });
    expect(told(table.accepts(edit("Brand")))).toMatch(/changes Brand. Casters who have it keep it as it is/);
    expect(told(table.accepts(edit("Read Runes")))).toMatch(/changes Read Runes. Sefa follows the Art[^.]*.$/);
  });

  it("table.homebrew: another class's Art of the same name leaves one that came with it on the sheet", () => {
    const table = knight();
    const before = table.caster("Sefa").sheet;
    table.accepts({ do: "house-rules", catalogue: { "wwn.arts": [{ ...RUNES, tradition: "healer" }] } });
    expect(table.caster("Sefa").sheet).toEqual(before);
  });

  it("wwn.arts: an Art that requires another follows its new name", () => {
    const table = knight();
    const blaze = { name: "Blaze", tradition: "Rune Knight", requires: "Read Runes" };
    table.accepts({ do: "house-rules", catalogue: { "wwn.arts": [blaze] } });
    table.accepts(inClasses("edit-spell", { list: "arts", spell: "Read Runes", changes: { name: "Runelore" } }));
    table.accepts(does("pick", { arts: ["Blaze"] }));
    expect(artsOf(table)).toEqual(["Runelore", "Blaze"]);
  });

  it("table.homebrew: a character who was away when it changed follows it on rejoining", () => {
    const table = knight();
    table.accepts(does("remove"));
    table.accepts(inClasses("edit-spell", { changes: { effortBestOf: ["wis"] } }));
    table.accepts({ do: "rejoin", name: "Sefa" });
    // Stab 1 and a full class, with nothing for Str.
    expect(table.meters("Sefa")["effort.rune-knight"]).toBe(2);
  });

  it("table.homebrew: one who was away follows it and its Arts through a renaming, and not a later namesake", () => {
    const table = knight({ arts: ["Brand"] });
    table.accepts(does("remove"));
    table.accepts(inClasses("edit-spell", { changes: { name: "Glyph Guard" } }));
    table.accepts({ do: "edit-spell", system: "wwn", list: "arts", spell: "Read Runes", changes: { name: "Scry" } });
    table.accepts({ do: "add-spells", system: "wwn", list: "classes", spells: [{ name: "Rune Knight" }] });
    table.accepts({ do: "rejoin", name: "Sefa" });
    expect(table.sheet("Sefa").headline).toBe("Level 1 Glyph Guard (homebrew)");
    expect(table.caster("Sefa").sheet.arts).toMatchObject([
      { name: "Brand", tradition: "glyph-guard" },
      { name: "Scry", tradition: "glyph-guard" },
    ]);
  });

  it("table.homebrew: its list keeps a spell that is renamed", () => {
    const table = knight({}, { spells: ["Ember"] });
    table.accepts({ do: "add-spells", system: "wwn", spells: [{ name: "Ember", level: 1 }] });
    table.accepts({ do: "edit-spell", system: "wwn", spell: "Ember", changes: { name: "Cinder" } });
    expect(offered(table, "spells")).toContain("Cinder");
  });

  it.each([
    { do: "add-spells", system: "wwn", list: "classes", spells: [{ name: "Zzyrax's Own" }] },
    { do: "add", casters: [{ name: "Cy", system: "wwn", classes: [{ name: "Zzyrax's Own" }] }] },
    does("edit", { sheet: { classes: [{ name: "Zzyrax's Own" }] } }),
    { do: "reveal", caster: "Vex" },
  ])("table.secrets: its name, which cannot be covered, may not bring a hidden one to players by $do", (command) => {
    const table = knight();
    const hidden = (name) => ({ name, system: "wwn", hidden: true, classes: [{ name: "Zzyrax's Own" }] });
    table.accepts({ do: "add", casters: [hidden("Zzyrax"), hidden("Vex")] });
    expect(table.refusedBy(command)).toEqual(["table.secrets"]);
    table.accepts({ do: "reveal", caster: "Zzyrax" });
    table.accepts(command);
  });

  it("table.homebrew: a name that would share its tradition is warned of", () => {
    const adding = { do: "add-spells", system: "wwn", list: "classes", spells: [{ name: "Rune-Knight" }] };
    expect(told(knight().accepts(adding))).toMatch(/Warning for Rune-Knight: Its name is so like Rune Knight/);
  });

  it("table.homebrew: the search finds it and its Arts, and calls them homebrew", async () => {
    const { engine, game } = knight();
    const articles = (await wwn.texts()).articles(lookAt(new Map([["wwn", engine.systems[0]]]), game.campaign));
    const own = articles.filter(({ facts }) => /homebrew/i.test(facts.join())).map(({ name }) => name);
    expect(own).toEqual(["Glyph", "Brand", "Read Runes", "Ward", "Rune Knight"]);
  });
});

describe("an item of the campaign's own", () => {
  it("table.homebrew: it is gained by name, and what the command says comes first", () => {
    const table = knight();
    table.accepts(does("gain-item", { item: "Ash Wand", charges: 5, unidentified: true }));
    expect(table.caster("Sefa").sheet.items).toMatchObject([{ ...WAND, charges: 5, unidentified: true }]);
  });

  it("table.secrets: the catalogue, which players read, takes no secret flaw", () => {
    const cursed = { name: "Ring", flaws: [{ name: "Hungry", secret: true }] };
    expect(knight().rejects({ do: "add-spells", system: "wwn", list: "items", spells: [cursed] }).path).toContain(
      "secret",
    );
  });
});
