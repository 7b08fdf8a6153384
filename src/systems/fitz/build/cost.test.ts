import { describe, expect, it } from "vitest";
import { workshop } from "../../../../test/fitz-build.ts";
import { castingSeconds, spellCost, spellPoints, upkeepOf } from "./cost.ts";
import { isMaintained, spellSchema } from "./design.ts";

const { spell, ask, table } = workshop();
const read = (design) => spellSchema.parse({ name: "Test", ...design });

it("fitz.trappings: a plain spell has −6 in limitations, written up in HERO's order", () => {
  expect(spell({ power: "Energy Blast 4d6", stored: "delayed", focus: "amber" })).toMatchObject({
    activePoints: 25,
    limitations: 6,
    realCost: 3,
    end: 2,
    writeUp:
      "Energy Blast 4d6, Delayed Effect (+¼) (25 Active Points); Extra Time (1 hour; −3), Concentration (half DCV; −¼), Incantations (−¼), Gestures (−¼), Focus (amber; OAF; difficult to replace; −1¼), Requires A Skill Roll (per 10; −½), Side Effects (major; −½)",
  });
});

it("fitz.costs: nothing costs less than 1 point or 1 END", () => {
  expect(spell({ basePoints: 2 })).toMatchObject({ realCost: 1, end: 1, rollPenalty: 0 });
});

it("fitz.costs: a Hand-To-Hand Attack brings its own −½", () => {
  expect(spell({ power: "HA 3d6" }).limitations).toBe(6.5);
});

describe("END", () => {
  it.each([
    [{ basePoints: 15, endMultiplier: 12 }, 12],
    [{ basePoints: 16, endMultiplier: 12 }, 24],
    [{ basePoints: 51, endMultiplier: 4 }, 20],
    [{ basePoints: 55, advantages: ["Reduced END"] }, 2],
    [{ basePoints: 30, advantages: ["Costs END Only To Activate"] }, 3],
    [{ power: "Armor 20", limitations: ["Costs END"] }, 3],
  ])("fitz.costs: %j costs %d", (design, end) => expect(spell(design).end).toBe(end));

  it("fitz.upkeep: a spell at 0 END, or on a free power, still costs 1", () => {
    expect(spell({ basePoints: 40, advantages: ["Reduced END (zero)"] }).end).toBe(1);
    expect(spell({ power: "Armor 20", endMultiplier: 7 }).end).toBe(7);
  });

  it("fitz.upkeep: upkeep is the base END, unless the ruling multiplies it", () => {
    const wings = read({ basePoints: 30, endMultiplier: 3 });
    expect(upkeepOf(wings, undefined, table).value).toBe(3);
    expect(upkeepOf(wings, undefined, workshop({ rulings: { "fitz.upkeep-cost": "multiplied" } }).table).value).toBe(9);
  });

  it.each([
    { basePoints: 30, advantages: ["Costs END Only To Activate"] },
    { power: "Armor 20", limitations: ["Costs END (only to start)"] },
  ])("fitz.upkeep: %j still takes 1 a Phase", (design) => {
    expect(upkeepOf(read(design), undefined, table).value).toBe(1);
  });

  it("fitz.upkeep: a spell with a duration is maintained, whether or not it says so", () => {
    const designs = [{}, { duration: "instant" }, { duration: "1h" }, { maintained: true }];
    expect(designs.map((design) => isMaintained(read(design)))).toEqual([false, false, true, true]);
  });
});

it.each([
  [15, "per 10", 1],
  [16, "per 10", 2],
  [18, "per 5", 4],
  [40, "per 20", 2],
  [40, "no penalty", 0],
])("fitz.magic-roll: %d Active Points at %s take %d off the roll", (basePoints, form, penalty) => {
  expect(spell({ basePoints, limitations: [`RSR (${form})`] }).rollPenalty).toBe(penalty);
});

it.each([
  [10, "major", 30],
  [61, "major", 30],
  [62, "major", 31],
  [10, "extreme", 60],
  [70, "extreme", 70],
  [10, "minor", 15],
  [80, "minor", 20],
])("fitz.side-effect: at %d Active Points a %s one has %d", (basePoints, size, points) => {
  const { data, caveats } = ask("build", { basePoints, limitations: [`Side Effects (${size})`] });
  expect([data.sideEffect, caveats.length]).toEqual([points, size === "major" ? 0 : 1]);
});

it("fitz.side-effect: one can be built to come with every casting", () => {
  const always = (limitations) => spellCost(read({ basePoints: 10, limitations }), undefined, table).sideEffectAlways;
  expect([always([]), always(["Side Effects (always)"])]).toEqual([false, true]);
});

it.each([
  ["half Phase", 3, 0],
  ["full Phase", 3, 0],
  ["extra Phase", 3, 4],
  ["extra Phase", 5, 3],
  ["1 Turn", 3, 12],
  ["10 minutes", 3, 600],
  ["1 season", 3, 90 * 86_400],
])("fitz.long-term-end: %s at SPD %d takes %d s", (time, spd, seconds) => {
  expect(castingSeconds(time, spd, table)).toBe(seconds);
});

it.each([
  [{ assistants: 0 }, 6],
  [{ assistants: 2 }, 6.25],
  [{ assistants: 1, assistantKind: "a twin" }, 6.5],
  [{ assistants: 1, assistantKind: "a twin", assistantsTrained: true }, 6.75],
])("fitz.assistants: %j brings limitations to %d, on a stand-in", (design, total) => {
  const { data, caveats } = ask("build", { basePoints: 10, ...design });
  expect([data.limitations, caveats.map(({ kind }) => kind)]).toEqual([total, total > 6 ? ["stand-in"] : []]);
});

it("fitz.ritual: each doubling of the casters is worth another −¼", () => {
  const worth = [1, 2, 3, 4, 5, 8, 9, 17, 33, 65, 129, 256].map(
    (ritual) => spell({ basePoints: 10, ritual }).limitations - 6,
  );
  expect(worth).toEqual([0, 0.25, 0.5, 0.5, 0.75, 0.75, 1, 1.25, 1.5, 1.75, 2, 2]);
});

it("fitz.books: a spell in a book is Independent, and cheaper", () => {
  expect([spell({ basePoints: 63 }).realCost, spell({ basePoints: 63, book: "Grey Folio" }).realCost]).toEqual([9, 7]);
});

it("fitz.power-source: only the choice of either source is an advantage", () => {
  const points = ["caster", "reserve", "either"].map((source) => spell({ basePoints: 20, source }).activePoints);
  expect(points).toEqual([20, 20, 25]);
});

describe("a Multipower", () => {
  const slots = [
    { name: "Blaze", power: "RKA 9d6", flexible: true },
    { name: "Glow", basePoints: 40, limitations: ["No Range"], endMultiplier: 2 },
  ];

  it("fitz.frameworks: it costs its reserve, less shared limitations, and a part of each slot", () => {
    // 135 ÷ 7 = 19 for the reserve; 19 ÷ 5 = 4 for Blaze; 40 ÷ 8 = 5, and a tenth of that is at least 1, for Glow.
    const { data, caveats } = ask("build", { slots });
    expect(data).toMatchObject({ reserve: 135, reserveCost: 19, realCost: 24, legal: true });
    expect(data.slots).toMatchObject([
      { name: "Blaze", activePoints: 135, end: 13, rollPenalty: 13, slotCost: 4 },
      { name: "Glow", activePoints: 40, end: 8, rollPenalty: 4, slotCost: 1 },
    ]);
    expect(caveats).toMatchObject([{ id: "fitz.frameworks" }]);
  });

  it("fitz.frameworks: the spell's modifiers reach every slot", () => {
    const shared = spell({ slots, advantages: ["Penetrating"], limitations: ["Only by day (-1)"] });
    expect(shared).toMatchObject({ reserve: 202, reserveCost: 25, slots: [{ limitations: 7 }, { activePoints: 60 }] });
  });

  it("fitz.frameworks: a larger reserve is paid for, and an empty list of slots is no Multipower", () => {
    expect(spellPoints(read({ slots, multipowerReserve: 210 }), table).value).toBe(35);
    expect(spellPoints(read({ slots: [], basePoints: 70 }), table).value).toBe(10);
  });
});
