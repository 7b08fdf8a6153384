import { describe, expect, it } from "vitest";
import { does, party, ysolde } from "../../../../test/fitz.ts";
import { told } from "../../../../test/table.ts";

const novice = (sheet) => party({ name: "Ysolde", system: "fitz", points: 50, ...sheet });

function improved(sheet, trait, by) {
  const table = novice(sheet);
  table.accepts(does("improve", { trait, by }));
  const after = table.caster("Ysolde").sheet;
  return { ...after, cost: 50 - after.points };
}

describe("spending character points", () => {
  it("fitz.magic-skill: the skill costs 3, and each +1 costs 2", () => {
    expect(improved({}, "magic", 1)).toMatchObject({ magic: 0, cost: 3 });
    expect(improved({}, "Magic", 3)).toMatchObject({ magic: 2, cost: 7 });
    expect(improved({ magic: 0 }, "magic", 1)).toMatchObject({ magic: 1, cost: 2 });
  });

  it("fitz.channeling: a step costs 5, and raises the cap", () => {
    const table = ysolde({ points: 4 });
    const step = does("improve", { trait: "channeling" });
    expect(table.refuses(step)).toEqual([
      { rule: "fitz.channeling", message: "Ysolde needs 5 character points for Channeling 1, and has 4 unspent." },
    ]);
    expect(told(table.accepts(does("award", { points: 1 })))).toBe(
      "Ysolde gains 1 character point, and has 5 unspent.",
    );
    expect(told(table.accepts(step))).toBe("Ysolde pays 5 character points for Channeling 1, leaving 0.");
    expect(table.meters("Ysolde").cap).toBe(21);
  });

  it.each([
    ["overall", 2, 20, { overall: 2 }, "Overall +2"],
    ["power defense", 3, 3, { powerDefense: 3 }, "Power Defense 3"],
    ["magic", 2, 5, { magic: 1 }, "Magic +1"],
    ["INT", 3, 3, { stats: { int: 13 } }, "INT 13"],
    ["ego", 3, 6, { stats: { ego: 13 } }, "EGO 13"],
    ["end", 4, 2, { stats: { end: 24 } }, "END 24"],
    ["rec", 1, 2, { stats: { rec: 5 } }, "REC 5"],
    ["spd", 1, 10, { stats: { spd: 3 } }, "SPD 3"],
  ])("fitz.advance: %s by %i costs %i", (trait, by, cost, after, words) => {
    const table = novice();
    expect(told(table.accepts(does("improve", { trait, by })))).toContain(`for ${words}, leaving ${50 - cost}.`);
    expect(table.caster("Ysolde").sheet).toMatchObject(after);
  });

  it("fitz.advance: more CON raises END and REC, on top of what was bought", () => {
    const { stats, cost } = improved({ stats: { end: 30, rec: 6 } }, "con", 5);
    expect([stats, cost]).toEqual([{ con: 15, end: 40, rec: 7 }, 10]);
  });

  it("fitz.advance: more DEX makes bought SPD cheaper, and raises it only by overtaking it", () => {
    expect(improved({ stats: { spd: 3 } }, "dex", 10)).toMatchObject({ stats: { dex: 20, spd: 3 }, cost: 20 });
    expect(improved({ stats: { dex: 19, spd: 3 } }, "dex", 11)).toMatchObject({ stats: { spd: 4 }, cost: 32 });
    expect(improved({ stats: { dex: 19, spd: 1 } }, "dex", 1)).toMatchObject({ stats: { spd: 2 }, cost: 3 });
  });

  it("fitz.advance: a trait that does not exist gets the nearest name", () => {
    expect(novice().rejects(does("improve", { trait: "channelling" }))).toMatchObject({
      path: ["trait"],
      message: 'there is no trait "channelling"; did you mean "channeling"?',
    });
  });

  it("fitz.advance: the sheet adds up what was paid for, and leaves out what was found", () => {
    const twice = (design) => [design, { ...design, name: `Other ${design.name}`, found: true }];
    const { panels } = novice({
      stats: { int: 18 },
      magic: 1,
      spells: twice({ name: "Gale", basePoints: 35 }),
      items: twice({ name: "Sword", basePoints: 16, spellLike: false }),
      reserves: twice({ name: "Stone", capacity: 40 }),
    }).sheet("Ysolde");
    // INT 8, Magic 5, Gale 5, Sword 16 ÷ 4, and Stone 4 ÷ 4 with its Transfer's 15 ÷ 4.
    expect(panels.find(({ title }) => title === "Character points").lines).toMatchObject([
      { label: "Spent", figure: { value: 27 } },
      { label: "Unspent", text: "50" },
    ]);
  });
});
