import { describe, expect, it } from "vitest";
import { previewOf } from "../../test/importing.ts";
import { tableOf } from "../../test/table.ts";
import { systems } from "../systems/index.ts";
import { updatable } from "./importing.ts";

const previewAt = (table, sheets, update = true) =>
  previewOf(JSON.stringify(sheets), { name: "party.json", campaign: table.game.campaign, update });

const sefa = {
  name: "Sefa",
  system: "wwn",
  classes: ["high-mage"],
  level: 1,
  spells: ["Decree of Ligneous Dissolution", "Phantasmal Mimesis"],
};
const bertoz = { name: "Bertoz", system: "skillset", skills: { alchemy: 4 }, spells: ["Cure"] };

describe("a file whose caster is in the party", () => {
  it("changes nothing unasked, and offers the update", async () => {
    const preview = await previewAt(tableOf(systems, bertoz), { ...bertoz, skills: { alchemy: 5 } }, false);
    expect([preview.command, updatable(preview)]).toEqual([undefined, ["Bertoz"]]);
  });

  it("is the same as they are when it has their homebrew class, and an update leaves that class alone", async () => {
    const adept = { name: "Sefa", system: "wwn", classes: [{ name: "Adept" }, "partial warrior"], level: 1 };
    const table = tableOf(systems, adept);
    const { classes } = table.caster("Sefa").sheet;
    expect((await previewAt(table, adept, false)).items).toMatchObject([{ fate: "same" }]);
    const { command } = await previewAt(table, { ...adept, level: 2 });
    expect(command.sheet).not.toHaveProperty("classes");
    table.accepts(command);
    expect(table.caster("Sefa").sheet.classes).toEqual(classes);
  });

  it("table.counters: takes the file's counters, and keeps what is spent and those that it lacks", async () => {
    const [luck, ki] = [
      { name: "Luck", max: 3 },
      { name: "Ki", max: 2 },
    ];
    const table = tableOf(systems, { ...bertoz, counters: [{ ...luck, spent: 1 }, ki] });
    table.accepts((await previewAt(table, { ...bertoz, counters: [{ ...luck, max: 5 }] })).command);
    expect(table.meters("Bertoz")).toMatchObject({ Luck: 4, Ki: 2 });
  });

  it("gives the new level, and keeps the meters, the notes and what was gained in play", async () => {
    const table = tableOf(systems, { ...bertoz, notes: "Owes a debt", gmNotes: "Cursed" });
    table.accepts({ do: "cast", caster: "Bertoz", spell: "Cure" });
    table.accepts({ do: "edit", caster: "Bertoz", sheet: { skills: { sorcery: 1 }, spells: { "+": ["Mend"] } } });
    const [before, meters] = [table.game.campaign, table.meters("Bertoz")];
    const glint = { name: "Glint", skill: "alchemy", level: 5 };
    const { command, items } = await previewAt(table, {
      ...bertoz,
      skills: { alchemy: 5 },
      spells: ["Cure", glint],
      burn: 0,
    });
    expect(items[0].notes.slice(0, 3)).toEqual([
      "Alchemy: from 4 to 5.",
      "Spells: gains Glint.",
      "Spells: keeps Mend, which the file lacks.",
    ]);
    table.accepts(command);
    expect(table.written("Bertoz")).toMatchObject({
      notes: "Owes a debt",
      gmNotes: "Cursed",
      skills: { alchemy: 5, sorcery: 1 },
      spells: [{ name: "Cure" }, { name: "Mend" }, glint],
    });
    expect(table.meters("Bertoz")).toEqual({ ...meters, burn: 1 });
    table.accepts({ do: "undo" });
    expect(table.game.campaign).toEqual(before);
  });

  it("keeps the casts that are spent and the spells that are prepared, and takes the file's classes", async () => {
    const table = tableOf(systems, { ...sefa, prepared: ["Phantasmal Mimesis"], castsSpent: 1 });
    const classes = ["partial high-mage", "partial expert"];
    table.accepts((await previewAt(table, { ...sefa, level: 3, classes, prepared: [], castsSpent: 0 })).command);
    expect(table.written("Sefa")).toMatchObject({ level: 3, classes, prepared: ["Phantasmal Mimesis"], castsSpent: 1 });
  });

  it("leaves the spell picks that the new levels earn and the file has not made", async () => {
    const starting = [...sefa.spells, "The Coruscating Coffin", "Wardpact Invocation"];
    const table = tableOf(systems, { ...sefa, spells: starting });
    table.accepts(
      (await previewAt(table, { ...sefa, level: 3, spells: [...starting, "Ineluctable Shackles of Volition"] }))
        .command,
    );
    // A High Mage earns two spells a level.
    expect(JSON.stringify(table.sheet("Sefa"))).toContain("3 High Mage spells");
  });

  it("takes an entry's new design, and keeps what play did to it", async () => {
    const spell = { name: "Bane", talent: "necromancy", description: "Old", needs: [{ name: "orchid", held: 2 }] };
    const tolgan = { name: "Tolgan", system: "zefrs", talents: { necromancy: 2 }, spells: [spell] };
    const table = tableOf(systems, tolgan);
    const [{ id }] = table.caster("Tolgan").sheet.spells;
    const changed = { name: "Bane", talent: "necromancy", duration: "1 hour", needs: ["orchid"] };
    table.accepts((await previewAt(table, { ...tolgan, spells: [changed] })).command);
    const [now] = table.caster("Tolgan").sheet.spells;
    expect(now).toMatchObject({ id, duration: "1 hour", needs: [{ name: "orchid", held: 2 }] });
    expect(now.description).toBeUndefined();
  });

  it.each(systems.map(({ id, example }) => [id, { ...example, system: id }]))(
    "is here already if only its meters differ, in %s",
    async (_, sheet) => {
      const table = tableOf(systems, sheet);
      const file = table.written(sheet.name);
      const meters = Object.entries(table.meters(sheet.name)).map(([id, value]) => ({ [id]: Math.abs(value - 1) }));
      const set = meters.filter((one) => table.game.play({ do: "set", caster: sheet.name, meters: one }).entry);
      expect(set.length).toBeGreaterThan(0);
      expect((await previewAt(table, file)).items).toMatchObject([{ fate: "same" }]);
    },
  );

  it("adds the others in the same step", async () => {
    const table = tableOf(systems, bertoz);
    const { command, items } = await previewAt(table, [sefa, { ...bertoz, age: 60 }]);
    expect(items.map(({ fate }) => fate)).toEqual(["new", "updated"]);
    table.accepts(command);
    expect([table.written("Bertoz").age, table.written("Sefa").level]).toEqual([60, 1]);
  });

  it("never updates a namesake of another game", async () => {
    const preview = await previewAt(tableOf(systems, bertoz), { ...sefa, name: "Bertoz" });
    expect([preview.command, updatable(preview)]).toEqual([undefined, []]);
  });
});
