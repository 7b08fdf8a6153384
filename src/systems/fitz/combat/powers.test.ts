import { describe, expect, it } from "vitest";
import { cast, does, pass, rollsOf, wizard } from "../../../../test/fitz.ts";
import { arena, at, ogre } from "../../../../test/fitz-fight.ts";
import { told } from "../../../../test/table.ts";

const BLAST = { power: "Energy Blast 3d6" };
const against = (table, fields = {}) => table.asks(at([9], fields)).against;
const stat = (table, id, name = "Ogre") =>
  Number(new RegExp(`\\b${id} (\\d+)`).exec(JSON.stringify(table.sheet(name).panels))[1]);
const vitals = (table, name = "Ogre") => [table.meters(name).stun, table.meters(name).body];
const guesses = ({ caveats }) => caveats.map(({ label }) => label).filter((label) => label.includes("unchecked"));

/** The STUN and BODY that a sturdy ogre loses to a hit with these dice. */
function taken(spark, dice, { stats, ...foe } = {}) {
  const table = arena(spark, { stats: { stun: 100, body: 50, ...stats }, ...foe });
  table.accepts(at([9, 9, ...dice]));
  const [stun, body] = vitals(table);
  return [100 - stun, 50 - body];
}

describe("hitting", () => {
  it.each([
    [undefined, 12],
    [4, 12],
    [5, 10],
    [8, 10],
    [16, 8],
  ])("fitz.attack: OCV 5 against DCV 4 at a range of %s hits on %i or less", (range, target) => {
    expect(against(arena(BLAST), { range })).toBe(`${target} or less`);
  });

  it("fitz.attack: a mental power goes by ECV at any range, and a miss is still cast", () => {
    const table = arena({ power: "Ego Attack 2d6" });
    expect(against(table, { range: 500 })).toBe("13 or less");
    expect([table.accepts(at([9, 14])).outcome, vitals(table)]).toEqual(["cast", [25, 12]]);
  });

  it("fitz.attack: a power has a reach, and takes one target unless it has an area", () => {
    const table = arena(BLAST);
    expect(table.refusedBy(at([], { range: 76 }))).toEqual(["fitz.attack"]);
    expect(table.refusedBy(at([], { target: ["Ogre", "Ysolde"] }))).toEqual(["table.targets"]);
    expect(arena({ power: "Drain 1d6" }).refusedBy(at([], { range: 2 }))).toEqual(["fitz.attack"]);
  });

  it("fitz.attack: an area takes one roll against DCV 3, and strikes all or drifts", () => {
    const foes = [ogre({ name: "Troll" })];
    const table = arena({ ...BLAST, advantages: ["Area Of Effect (radius)"] }, {}, {}, { foes });
    const both = (rolls) => table.accepts(at(rolls, { target: ["Ogre", "Troll"] }));
    expect(told(both([9, 15]))).toContain('drifts 2"');
    both([9, 13, 10, 3]);
    expect([vitals(table), vitals(table, "Troll")]).toEqual([
      [18, 12],
      [18, 12],
    ]);
  });

  it("fitz.attack: a caster who concentrates has half DCV", () => {
    const table = arena(BLAST, {}, {}, { others: [wizard("Brenna", { stats: { dex: 18, stun: 20 } })] });
    expect(against(table, { target: "Brenna" })).toBe("10 or less");
    table.accepts(cast("Wings", { caster: "Brenna", wait: false }));
    expect(against(table, { target: "Brenna" })).toBe("13 or less");
  });

  it("table.paper-targets: a mere name asks for no more dice, and is told what would hit", () => {
    const entry = arena(BLAST).accepts(at([9], { target: "a bandit" }));
    expect(told(entry)).toContain("It hits on 16 or less, minus the target's DCV.");
    expect(entry.offers.map(({ command }) => command.dice)).toEqual(["3d6"]);
  });

  it("table.effect-odds: they agree with counting every throw", () => {
    // Magic fails only on 18, and 160 throws of 216 hit. Against ED 3, 2d6 fells 8 STUN on 11 or 12.
    const table = arena({ power: "Energy Blast 2d6" }, { stats: { stun: 8 } });
    const faces = [1, 2, 3, 4, 5, 6];
    const through = faces.flatMap((a) => faces.map((b) => Math.max(0, a + b - 3))).reduce((a, b) => a + b);
    const value = (fraction) => fraction.split("/").reduce((a, b) => a / b);
    const { hit, falls, meanDamage } = table.targetOdds(at(undefined)).Ogre;
    const chance = (215 / 216) * (160 / 216);
    expect(hit).toBe("1075/1458");
    expect(value(falls)).toBeCloseTo((chance * 3) / 36, 12);
    expect(value(meanDamage)).toBeCloseTo((chance * through) / 36, 12);
  });

  it("table.effect-odds: twelve dice against six targets can be counted", () => {
    const foes = [ogre({ name: "Troll", count: 5 })];
    const table = arena({ power: "Energy Blast 12d6", advantages: ["Explosion"], endMultiplier: 7 }, {}, {}, { foes });
    const target = ["Ogre", ...[1, 2, 3, 4, 5].map((number) => `Troll ${number}`)];
    expect(Object.keys(table.targetOdds(at(undefined, { target })))).toEqual(target);
  });
});

describe("damage", () => {
  const KILLING = { power: "RKA 3d6", against: "pd" };
  const bare = { stats: { ed: 0 } };
  const armored = { defenses: { resistantPd: 4 } };

  it.each([
    ["normal dice lose ED from both", { power: "EB 6d6" }, [22, 6], { stats: { ed: 5 } }, [17, 1]],
    ["a half die counts BODY", { power: "EB 3½d6" }, [21, 7], bare, [21, 7]],
    ["a pip adds only STUN", { power: "EB 3d6+1" }, [18, 6], bare, [19, 6]],
    ["killing dice multiply", { power: "RKA 1d6+1" }, [6, 6], bare, [35, 7]],
    ["nothing stops killing dice without resistant defence", KILLING, [12, 5], {}, [48, 12]],
    ["with some, all defence stops their STUN", KILLING, [12, 5], armored, [38, 8]],
    ["STUN is at least BODY", KILLING, [12, 1], armored, [8, 8]],
    ["Armor Piercing halves, rounding up", { ...BLAST, advantages: ["Armor Piercing"] }, [12, 3], {}, [10, 1]],
    [
      "Hardened stops that",
      { ...BLAST, advantages: ["Armor Piercing"] },
      [12, 3],
      { defenses: { hardened: true } },
      [9, 0],
    ],
    [
      "Penetrating gets its BODY count through",
      { ...BLAST, advantages: ["Penetrating"] },
      [12, 3],
      { stats: { ed: 20 } },
      [3, 0],
    ],
    ["an NND ignores ED", { ...BLAST, advantages: ["NND"], against: "power" }, [12], {}, [12, 0]],
    [
      "its own defence stops it",
      { ...BLAST, advantages: ["NND"], against: "power" },
      [12],
      { defenses: { power: 1 } },
      [0, 0],
    ],
    [
      "an AVLD loses only its own",
      { ...BLAST, advantages: ["AVLD"], against: "flash" },
      [12],
      { defenses: { flash: 5 } },
      [7, 0],
    ],
    ["an Ego Attack meets Mental Defense", { power: "Ego Attack 2d6" }, [10], { defenses: { mental: 3 } }, [5, 0]],
    [
      "written effects take the power's place",
      { basePoints: 10, effects: { attack: {}, results: [{ damage: "2d6" }] } },
      [12, 4],
      {},
      [9, 1],
    ],
  ])("fitz.damage: %s", (_, spark, dice, foe, lost) => {
    expect(taken(spark, dice, foe)).toEqual(lost);
  });

  it("fitz.damage: a BODY count that the total cannot show is invalid", () => {
    expect(arena(BLAST).rejects(at([9, 9, 18, 5])).message).toContain("cannot show 5");
  });

  it("fitz.damage: a result that rests on an unchecked rule says so, and no other does", () => {
    expect(guesses(arena(BLAST).accepts(at([9, 9, 12, 3])))).toEqual([]);
    expect(guesses(arena({ ...BLAST, advantages: ["NND"] }).accepts(at([9, 9, 12])))).toEqual([
      "The unchecked workings of No Normal Defense",
    ]);
  });

  it("fitz.damage: a stored spell and an item strike as a spell does", () => {
    const items = [{ name: "Wand", ...BLAST, charges: 2, recharge: "Sing" }];
    const table = arena({ ...BLAST, stored: "trigger", trigger: "a snap" }, {}, { items });
    table.accepts(cast("Spark", { rolls: [9] }));
    table.accepts(does("release", { spell: "Spark", target: "Ogre", rolls: [9, 10, 3] }));
    const entry = table.accepts(does("use-item", { item: "Wand", target: "Ogre", rolls: [9, 8, 3] }));
    expect([vitals(table), rollsOf(entry).length]).toEqual([[13, 12], 3]);
  });
});

describe("adjustment powers", () => {
  const after = (table, read) => [read(), ...[1, 2, 3, 4].map(() => table.accepts(pass("12s")) && read())];

  it("fitz.adjustment: 7 points drain BODY 10 to 7, which returns by 5 points a Turn", () => {
    const table = arena({ power: "Drain 2d6", affects: "BODY" }, { stats: { body: 10 } });
    table.accepts(at([9, 9, 7]));
    expect(after(table, () => vitals(table)[1])).toEqual([7, 9, 10, 10, 10]);
  });

  it("fitz.adjustment: damage comes off an Aid first", () => {
    const table = arena({ power: "Aid 3d6", affects: "STUN" }, { stats: { stun: 20, con: 20, rec: 0 } });
    table.accepts(at([9, 18]));
    table.accepts({ do: "hit", caster: "Ogre", stun: 14 });
    expect(after(table, () => vitals(table)[0])).toEqual([24, 24, 24, 23, 20]);
  });

  it("fitz.adjustment: Aids share their cap, and move CV but no figured characteristic", () => {
    const table = arena({ power: "Aid 2d6", affects: "DEX" });
    for (const total of [12, 12]) table.accepts(at([9, total]));
    expect([stat(table, "DEX"), table.sheet("Ogre").headline]).toEqual([15, "SPD 2, OCV 5, DCV 5, ECV 3, PD 6, ED 3"]);
  });

  it("fitz.adjustment: a Transfer gives its caster what Power Defense lets through, and it raises the cap", () => {
    const table = arena(
      { power: "Transfer 2d6", affects: "INT", advantages: ["Slower Fade"] },
      { defenses: { power: 2 } },
    );
    const { cap } = table.meters("Ysolde");
    table.accepts(at([9, 9, 8]));
    table.accepts(pass("59s"));
    expect([stat(table, "INT"), table.meters("Ysolde").cap - cap]).toEqual([4, 2]);
  });

  it.each(["INT to EGO", "int -> ego", "INT→EGO"])(
    "fitz.adjustment: a Transfer of %s moves each characteristic at its own price",
    (affects) => {
      const table = arena({ power: "Transfer 2d6", affects }, { stats: { int: 20 } }, { stats: { int: 20, ego: 14 } });
      table.accepts(at([9, 9, 7]));
      // 7 points are 7 INT, and 3 EGO at 2 each.
      const scores = ["Ogre", "Ysolde"].flatMap((name) => ["INT", "EGO"].map((id) => stat(table, id, name)));
      expect(scores).toEqual([13, 10, 20, 17]);
    },
  );

  it("fitz.adjustment: a Transfer to something that is no characteristic leaves the gain to the table", () => {
    const table = arena({ power: "Transfer 2d6", affects: "INT to Flight" }, {}, { stats: { int: 20 } });
    expect(told(table.accepts(at([9, 9, 7])))).toContain("What Spark affects in Ysolde is raised");
    expect([stat(table, "INT"), stat(table, "INT", "Ysolde")]).toEqual([3, 20]);
  });

  it("fitz.adjustment: a Suppress lasts while it is kept up, and a miss leaves nothing to pay for", () => {
    const table = arena({ power: "Suppress 2d6", affects: "STR" });
    table.accepts(at([9, 17]));
    expect(table.caster("Ysolde").sheet.upkeep).toEqual([]);
    table.accepts(at([9, 9, 7]));
    table.accepts(pass("24s"));
    expect([stat(table, "STR"), table.caster("Ogre").under.length]).toEqual([3, 1]);
    table.accepts(does("dismiss", { spell: "Spark" }));
    expect(stat(table, "STR")).toBe(10);
  });

  it("fitz.adjustment: within a day, Healing again gives only its excess", () => {
    const table = arena({ power: "Healing 2d6" }, { stats: { rec: 0 }, meters: { stun: 1, body: 2 } });
    const heal = (...dice) => table.accepts(at([9, ...dice])) && vitals(table);
    expect([heal(7, 2), heal(9, 2), heal(4, 1)]).toEqual([
      [8, 4],
      [10, 4],
      [10, 4],
    ]);
    table.accepts(pass("1 day"));
    expect(heal(4, 1)).toEqual([14, 5]);
  });

  it("fitz.adjustment: a Dispel ends a spell whose Active Points it matches", () => {
    const table = arena({ power: "Dispel 3d6" }, {}, {}, { others: [wizard("Brenna")] });
    table.accepts(cast("Wings", { caster: "Brenna", rolls: [9] }));
    const dispel = (total) => table.accepts(at([9, 9, total], { target: "Brenna" })) && table.under("Brenna");
    expect([dispel(9), dispel(10), table.caster("Brenna").sheet.upkeep]).toEqual([["Wings"], [], []]);
  });
});

describe("other powers", () => {
  function guarded(ward) {
    const spells = [{ name: "Ward", time: "half Phase", endMultiplier: 7, ...ward }];
    const brenna = wizard("Brenna", { stats: { stun: 50, con: 30, ed: 2, end: 99 }, spells });
    const table = arena({ power: "RKA 2d6" }, {}, {}, { others: [brenna] });
    table.accepts(cast("Ward", { caster: "Brenna", rolls: [9] }));
    return {
      table,
      strike: (body) => table.accepts(at([9, 9, body, 3], { target: "Brenna" })) && vitals(table, "Brenna"),
    };
  }

  it("fitz.other-powers: a Force Field counts while it lasts, half of it against energy", () => {
    const { table, strike } = guarded({ power: "Force Field 8 points" });
    expect(strike(6)).toEqual([44, 8]);
    table.accepts({ do: "dismiss", caster: "Brenna", spell: "Ward" });
    expect(strike(6)).toEqual([32, 2]);
  });

  it("fitz.other-powers: a Force Wall stops everything until it falls", () => {
    const { table, strike } = guarded({ power: "Force Wall 6 points", against: "ed" });
    expect([strike(6), strike(8), table.under("Brenna")]).toEqual([[50, 10], [40, 8], []]);
  });

  it("fitz.other-powers: an Entangle takes away DCV until BODY past its DEF wears it down", () => {
    const table = arena({ power: "Entangle 2d6" });
    table.accepts(at([9, 9, 2]));
    expect(against(table)).toBe("16 or less");
    const strain = (body) => table.accepts({ do: "break-free", caster: "Ogre", body }).outcome;
    expect([strain(3), strain(3), table.under("Ogre")]).toEqual(["held", "freed", []]);
  });

  it("fitz.other-powers: a Flash blinds for its BODY in Segments, less Flash Defense", () => {
    const table = arena({ power: "Flash 3d6" }, { defenses: { flash: 1 } });
    table.accepts(at([9, 9, 4]));
    table.accepts(pass("2s"));
    expect(against(table)).toBe("14 or less");
    table.accepts(pass("1s"));
    expect(table.under("Ogre")).toEqual([]);
  });

  it("fitz.other-powers: a Transform adds up to twice BODY", () => {
    const table = arena({ power: "Transform 3d6" });
    const change = (total) =>
      table.accepts(at([9, 9, total])) && table.caster("Ogre").under.flatMap((one) => one.conditions);
    expect([change(12), change(12)]).toEqual([["partly transformed"], ["transformed"]]);
  });

  it("fitz.other-powers: Mind Control of 42 at EGO + 20 holds EGO 11 with 3 points of defence, who breaks out on 10", () => {
    const table = arena({ power: "Mind Control 12d6" }, { stats: { ego: 11 }, defenses: { mental: 3 } });
    expect(told(table.accepts(at([9, 9, 42], { level: 30 })))).toContain("takes no hold");
    expect(told(table.accepts(at([9, 9, 42], { level: 20 })))).toContain("37 after Mental Defense, against 31.");
    const breakOut = (total) => table.accepts({ do: "break-free", caster: "Ogre", rolls: [total] }).outcome;
    expect([breakOut(11), breakOut(10)]).toEqual(["held", "freed"]);
  });

  it("fitz.other-powers: a Continuous attack strikes again with no roll to hit", () => {
    const table = arena({ ...BLAST, advantages: ["Continuous"] });
    table.accepts(at([9, 9, 10, 3]));
    table.accepts(does("trigger", { spell: "Spark", target: "Ogre", rolls: [10, 3] }));
    expect(vitals(table)).toEqual([11, 12]);
  });

  it("fitz.other-powers: an item's continuing Charge runs its time, through a knock-out", () => {
    const ring = { name: "Ring", power: "Force Field 8 points", charges: 2, recharge: "Sing" };
    const table = arena(BLAST, {}, { items: [{ ...ring, limitations: ["Charges (continuing 1 minute)"] }] });
    for (const command of [does("use-item", { item: "Ring" }), does("knock-out"), pass("59s")]) table.accepts(command);
    expect(table.under("Ysolde")).toEqual(["Ring"]);
    table.accepts(pass("1s"));
    expect(table.under("Ysolde")).toEqual([]);
  });
});
