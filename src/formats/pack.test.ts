import { describe, expect, it } from "vitest";
import { tableOf, told } from "../../test/table.ts";
import { COFFIN, cast, mage, sefa, WIND, warningsOf } from "../../test/wwn.ts";
import { fitz } from "../systems/fitz/index.ts";
import { wwn } from "../systems/wwn/index.ts";
import { zefrs } from "../systems/zefrs/index.ts";
import { readHouseRules } from "./house-rules-file.ts";
import { openImport } from "./opening.ts";
import { writePack } from "./pack.ts";

const waive = (id, is = true) => ({ do: "house-rules", waivers: { [id]: is } });
const WAIVED = { kind: "waiver", id: "wwn.armor", label: "Armor" };

describe("a waiver", () => {
  it("table.waivers: play, the sheet, odds and plans all allow what it refused, and say so", () => {
    const table = sefa({ armor: 2 });
    expect(table.refusedBy(cast(COFFIN))).toEqual(["wwn.armor"]);
    table.accepts(waive("wwn.armor"));
    const line = table.sheet("Sefa").options.find(({ name }) => name === COFFIN);
    expect(line).toMatchObject({ refusals: [], caveats: [WAIVED] });
    expect(table.game.odds(cast(COFFIN)).caveats).toEqual([WAIVED]);
    expect(table.accepts({ do: "plan", steps: [cast(WIND)] }).caveats).toEqual([WAIVED]);
    const entry = table.accepts(cast(COFFIN));
    expect([entry.caveats, entry.forced]).toEqual([[WAIVED], undefined]);
    expect(table.meters("Sefa").casts).toBe(1);
  });

  it("table.waivers: it leaves other rules, and results that did not need it, alone", () => {
    const table = sefa({ silenced: true });
    table.accepts(waive("wwn.armor"));
    expect(table.game.play(cast(COFFIN))).toMatchObject({ reasons: [{ rule: "wwn.components" }], caveats: [] });
  });

  it.each([{ do: "undo" }, waive("wwn.armor", null), { do: "house-rules", reset: true }])(
    "table.waivers: %j puts the rule back",
    (command) => {
      const table = sefa({ armor: 2 });
      table.accepts(waive("wwn.armor"));
      table.accepts(command);
      expect(table.refusedBy(cast(COFFIN))).toEqual(["wwn.armor"]);
    },
  );

  it("table.waivers: no sheet is warned of a waived rule", () => {
    const table = sefa({ spells: ["Smite the Dead"] });
    expect(warningsOf(table)).toHaveLength(1);
    table.accepts(waive("wwn.spell-lists"));
    expect(warningsOf(table)).toEqual([]);
    expect(table.choices("learn", "Sefa").spell).toContain("Flame Scrying");
  });

  it("table.waivers: a firm refusal stays", () => {
    const table = sefa();
    table.accepts(waive("wwn.special-arts"));
    expect(table.refusedBy({ do: "release", caster: "Sefa" })).toEqual(["wwn.special-arts"]);
  });

  it.each(["table.seats", "table.secrets", "table.foe-numbers", "table.undo"])("%s cannot be waived", (id) => {
    expect(sefa().rejects(waive(id)).message).toMatch(/cannot be waived/);
  });
});

const GAMES = [wwn, zefrs, fitz];
const HOMEBREW = {
  do: "house-rules",
  rulings: { "wwn.casting-in-armor": "light" },
  tables: { "wwn.modifiers": [{ from: 3, modifier: 1 }] },
  waivers: { "wwn.components": true },
  catalogue: {
    "wwn.spells": [{ name: "Glyph", level: 1 }],
    "wwn.classes": [{ name: "Rune Knight", effortSkill: "stab" }],
    "wwn.arts": [{ name: "Brand", tradition: "Rune Knight", description: "Vexna taught it." }],
    "zefrs.items": [{ name: "Serpent Ring", rating: 4 }],
    "fitz.items": [{ name: "Ember Wand", power: "RKA 2d6", charges: 4, recharge: "a night in a forge" }],
  },
};

function packOf(casters = []) {
  const table = tableOf(GAMES, casters);
  table.accepts(HOMEBREW);
  return writePack(table.engine, table.game.campaign);
}

async function previewed({ engine, game }, text) {
  return (await openImport(engine, "pack.yaml", new TextEncoder().encode(text))).preview(game.campaign);
}

const fates = ({ items }) => items.map(({ name, fate }) => `${name}: ${fate}`);

describe("a pack", () => {
  it("previews what it adds and replaces, comes in as one command, and goes with one undo", async () => {
    const table = tableOf(GAMES, [], { rulings: { "wwn.casting-in-armor": "any" } });
    table.accepts({ do: "add-spells", system: "wwn", spells: [{ name: "Glyph", level: 2 }] });
    const before = table.game.campaign;
    const preview = await previewed(table, packOf());
    expect(fates(preview)).toEqual([
      ...["Casting In Armor: updated", "Components: new", "Attribute modifiers: new", "Glyph: updated"],
      ...["Rune Knight: new", "Brand: new", "Serpent Ring: new", "Ember Wand: new"],
    ]);
    table.accepts(preview.command);
    expect(writePack(table.engine, table.game.campaign)).toBe(packOf());
    expect((await previewed(table, packOf())).command).toBeUndefined();
    table.accepts({ do: "undo" });
    expect(table.game.campaign).toEqual(before);
  });

  it.each([
    [zefrs, "Serpent Ring", { rating: 4 }],
    [fitz, "Ember Wand", { charges: 4 }],
  ])("brings items that can be given by name (%#)", async (system, item, fields) => {
    const table = tableOf(GAMES, { ...system.example, name: "Ann", system: system.id });
    table.accepts((await previewed(table, packOf())).command);
    table.accepts({ do: "edit", caster: "Ann", sheet: { items: [] } });
    expect(told(table.accepts({ do: "gain-item", caster: "Ann", item }))).toContain(`Ann gains ${item}`);
    expect(table.caster("Ann").sheet.items).toMatchObject([{ name: item, ...fields }]);
  });

  it("leaves out what is for a game that the campaign lacks, and says so", async () => {
    const preview = await previewed(tableOf(wwn, []), packOf());
    expect(fates(preview).slice(-2)).toEqual(["zefrs.items: left-out", "fitz.items: left-out"]);
  });

  it("warns of an Art whose class is neither in the pack nor in the campaign", async () => {
    const arts = "[{ name: Brand, tradition: Oaf }, { name: Chill, tradition: necromancr }]";
    const { items } = await previewed(
      tableOf(wwn, []),
      `catalogue:\n  wwn.arts: ${arts}\n  wwn.classes: [{ name: Oaf }]`,
    );
    expect(items.flatMap(({ notes }) => notes)).toEqual(["Warning: There is no class called Necromancr."]);
  });

  it("names the line of a fault", async () => {
    const text = "catalogue:\n  wwn.classes:\n    - name: Oaf\n      armor: plate\n";
    await expect(previewed(tableOf(wwn, []), text)).rejects.toThrow(/line 4.*plate/);
  });

  it("table.secrets: it does not name a hidden caster", () => {
    expect(packOf()).toContain("Vexna");
    expect(packOf({ ...mage(), name: "Vexna", hidden: true })).not.toContain("Vexna");
  });

  it("takes a house-rules file of format 1, by either door", async () => {
    const text = "spellwright: house-rules\nformat: 1\nrulings:\n  wwn.casting-in-armor: any\ntables: {}\n";
    const table = sefa();
    expect(fates(await previewed(table, text))).toEqual(["Casting In Armor: new"]);
    table.accepts(readHouseRules(table.engine, { name: "ours.yaml", text }));
    expect(table.game.campaign.table.rulings).toEqual({ "wwn.casting-in-armor": "any" });
  });
});

it("table.secrets: an Art that requires one named after a hidden caster gives the name no more than that one does", () => {
  const table = tableOf(wwn, { name: "Morwen", system: "wwn", classes: ["high-mage"], hidden: true });
  const kiss = { name: "Kiss of Morwen", tradition: "healer" };
  const bite = { name: "Bite", tradition: "healer", requires: kiss.name };
  table.accepts({ do: "house-rules", catalogue: { "wwn.arts": [kiss, bite] } });
  const pack = writePack(table.engine, table.game.campaign);
  expect(pack).toContain("requires: Kiss of someone");
  expect(pack).not.toContain("Morwen");
});

it("table.secrets: a class is neither added nor renamed under a name that gives a hidden caster away", () => {
  const table = tableOf(wwn, { name: "Morwen", system: "wwn", classes: ["high-mage"], hidden: true });
  const classes = { system: "wwn", list: "classes" };
  const name = "Disciple of morwen";
  expect(table.refusedBy({ do: "add-spells", ...classes, spells: [{ name }] })).toEqual(["table.secrets"]);
  table.accepts({ do: "add-spells", ...classes, spells: [{ name: "Disciple" }] });
  const renaming = { do: "edit-spell", ...classes, spell: "Disciple", changes: { name } };
  expect(table.refusedBy(renaming)).toEqual(["table.secrets"]);
});
