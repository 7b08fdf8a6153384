import { describe, expect, it } from "vitest";
import { bertoz } from "../../../test/skillset.ts";
import { tableOf } from "../../../test/table.ts";
import { skillset } from "./index.ts";

const warnings = (sheet) => bertoz({ spells: [], ...sheet }).sheet("Bertoz").warnings;
const create = (input) => tableOf(skillset, []).calculate("skillset", "create", input);

describe("a sheet", () => {
  const picks = { skills: { alchemy: 2, sorcery: 1 }, spells: ["Mend", "Animal Form", "Marsh Light"] };
  const glint = { name: "Glint", skill: "sorcery", level: 1 };

  it("skillset.starting-spells: the text's Alchemy 2 and Sorcery 1 bring two spells and one, or fewer", () => {
    expect(warnings(picks)).toEqual([]);
    expect(warnings({ ...picks, spells: ["Mend"] })).toEqual([]);
    expect(warnings({ ...picks, spells: [...picks.spells, glint] })).toEqual([
      {
        rule: "skillset.starting-spells",
        message: "Sorcery 1 brings 1 spell at creation, not 2. Mark those bought with XP as learned.",
      },
    ]);
  });

  it("skillset.starting-spells: a spell bought later is not a pick", () => {
    expect(warnings({ ...picks, spells: [...picks.spells, { ...glint, learned: true }] })).toEqual([]);
  });

  it("skillset.starting-spells: the level limit binds the picks", () => {
    expect(warnings({ ...picks, spells: ["Cure"] })).toEqual([
      { rule: "skillset.learn-limit", message: "Cure is level 3, which is above Alchemy 2." },
    ]);
  });

  it("skillset.skills: a skill past 6 loads with a warning", () => {
    expect(warnings({ skills: { alchemy: 6, weirding: 7 } })).toEqual([
      { rule: "skillset.skills", message: "Weirding 7 is past level 6." },
    ]);
  });

  it("skillset.innate: a skill without the gift is a fault", () => {
    expect(warnings({ gifted: false, skills: {} })).toEqual([]);
    expect(warnings({ gifted: false })).toEqual([
      { rule: "skillset.innate", message: "Nobody has a magic skill without the gift." },
    ]);
  });

  it("skillset.innate: an untaught child has at most 1 level by 15", () => {
    const skills = { alchemy: 1, weirding: 1 };
    expect(warnings({ skills, age: 15 })).toEqual([
      { rule: "skillset.innate", message: "Without a mentor, a child of 15 has at most 1 level, not 2." },
    ]);
    for (const legal of [{ age: 16 }, { age: 15, mentor: "the miller" }, { age: 15, skills: { alchemy: 1 } }]) {
      expect(warnings({ skills, ...legal })).toEqual([]);
    }
  });

  it("offers the nearest name for a starter spell that is misspelt", () => {
    expect(bertoz().rejects({ do: "add", casters: { name: "Oru", system: "skillset", spells: ["Mendd"] } })).toEqual({
      message: 'there is no starter spell "Mendd"; did you mean "Mend"?',
      path: ["casters", 0, "spells", 0],
    });
  });
});

describe("creating a magician", () => {
  it("skillset.starting-spells: shows the picks used and still open, and gives a sheet that loads", () => {
    const { data, panels } = create({ name: "Bertoz", alchemy: 3, sorcery: 1, spells: ["mend", "Cure"] });
    expect(panels[0].grid.rows).toEqual([
      ["Alchemy", "2 of 3", "Mend, Cure", "Animal Form, Shape Metal"],
      ["Sorcery", "0 of 1", "", "Marsh Light"],
    ]);
    expect(tableOf(skillset, data.casters).sheet("Bertoz")).toMatchObject({
      headline: "Alchemy 3 (Journeyman), Sorcery 1 (Novice)",
      warnings: [],
    });
  });

  it("skillset.starting-spells: warns of a pick that is not allowed", () => {
    expect(create({ alchemy: 1, spells: "Cure" }).panels[0].lines).toMatchObject([{ rule: "skillset.learn-limit" }]);
  });
});

describe("the starter spells", () => {
  const { spells, read } = skillset.catalogue;

  it("are well formed, and cover each level of each skill", () => {
    expect(read(spells)).toEqual(spells);
    expect(new Set(spells.map(({ skill, level }) => `${skill} ${level}`)).size).toBe(18);
  });

  it("say that they are ours, and that the text names four", () => {
    for (const { credit } of spells) expect(credit).toContain("Spellwright");
    const named = spells.filter(({ credit }) => credit.startsWith("Name, skill and level from the book"));
    expect(named.map(({ name, skill, level }) => [name, skill, level])).toEqual([
      ["Animal Form", "alchemy", 2],
      ["Cure", "alchemy", 3],
      ["Shape Metal", "alchemy", 3],
      ["Enchant", "sorcery", 4],
    ]);
  });

  it("skillset.plausible: each says what onlookers would think", () => {
    expect(spells.filter(({ onlookers }) => !onlookers)).toEqual([]);
  });
});
