import { describe, expect, it } from "vitest";
import { brawl, brawler, foe } from "../../../test/brawl.ts";
import { sharedTable } from "../../../test/devices.ts";
import { createEngine } from "../../engine/index.ts";

const engine = createEngine([brawl]);

/** Ann is the fastest, then Bob, a hidden mage and the Orc. No other number at the table is 77 or 987. */
function fight() {
  const casters = [
    brawler("Ann", { speed: 4 }),
    brawler("Bob", { speed: 3, answers: true, grit: 7 }),
    brawler("Zzyrax", { speed: 2, side: "foes", hidden: true }),
    brawler("Witch", { speed: 1, side: "foes" }),
  ];
  const table = sharedTable(casters, { engine, creatures: [foe("Orc", { hp: 987, guard: 1, grit: 77 })] });
  const [gm, ann, bob] = [
    table.seat("GM", "gm"),
    table.seat("Ann", "player", ["Ann"]),
    table.seat("Bob", "player", ["Bob"]),
  ];
  const plays = (device, command) => {
    const verdict = device.plays(command);
    table.settle();
    return verdict;
  };
  const roll = (device, total) => {
    const [{ request, count }] = device.replica.seating.rolls;
    const answer = table.room.roll(device.seat, request, { count, total });
    table.settle();
    return answer;
  };
  const glance = (name) => engine.everyone(table.cli.read().campaign).find((one) => one.name === name);
  const hp = (name) => glance(name).meters.find(({ id }) => id === "hp").value;
  const last = () => [...table.cli.read().log].at(-1);
  return { table, gm, ann, bob, plays, roll, glance, hp, last };
}

const cast = (caster, spell, target, more) => ({ do: "cast", caster, spell, target, ...more });
const FOE_NUMBERS = /(?<![\w-])(77|98\d)(?![\w-])|Zzyrax/;

it.each([
  ["gm", "Secretly serves someone"],
  ["player", "Secretly serves Vex"],
  ["spectator", "Secretly serves Vex"],
])("table.secrets: if the only other seat is a %s's when a hidden Vex is added, players read %j", (role, read) => {
  const table = sharedTable([brawler("Ann", { notes: "Secretly serves Vex" })], { engine });
  const gm = table.seat("GM", "gm");
  table.seat("Other", role);
  table.settle();
  const foreseen = gm.plays({ do: "add", casters: [brawler("Vex", { hidden: true })] }).campaign;
  table.settle();
  expect(gm.replica.campaign).toEqual(foreseen);
  expect(Object.values(table.seat("Ann", "player", ["Ann"]).replica.campaign.actors)).toMatchObject([{ notes: read }]);
});

describe("a fight at a shared table", () => {
  it("table.resolution: a player needs no leave to strike a foe, learns none of its numbers, and can undo it all", () => {
    const { ann, plays, hp, last } = fight();
    plays(ann, cast("Ann", "Blast", ["Orc"]));
    const [damage, save] = last().rolls;
    expect([hp("Orc"), save.caster, ann.answers]).toEqual([987 - damage.total, "Orc", []]);
    expect(ann.heard.join()).not.toMatch(FOE_NUMBERS);
    plays(ann, { do: "undo" });
    expect([hp("Orc"), ann.answers]).toEqual([987, []]);
  });

  it("table.foe-numbers: a device's own totals do not roll a foe's save", () => {
    const { table, ann, last } = fight();
    const saves = new Set();
    for (let key = 0; key < 8; key++) {
      const thrown = [{ dice: "1d6", total: 1 }];
      table.room.submit(ann.seat, { key: `k${key}`, command: cast("Ann", "Blast", ["Orc"]), thrown });
      saves.add(last().rolls[1].total);
    }
    expect(saves.size).toBeGreaterThan(1);
  });

  it("table.own-dice: a player with real dice is asked for an attack on a foe, and not told what it must beat", () => {
    const { ann, plays, roll, hp, last } = fight();
    plays(ann, cast("Ann", "Dart", ["Orc"], { rolls: [5] }));
    expect(ann.replica.seating.rolls[0].next).toMatchObject({ label: "Attack" });
    expect(ann.replica.seating.rolls[0].next).not.toHaveProperty("against");
    roll(ann, 6);
    roll(ann, 3);
    expect(last().rolls.map(({ typed, total }) => typed && total)).toEqual([5, 6, 3, false]);
    // 1d4+L at level 2.
    expect([hp("Orc"), ann.replica.news.length]).toEqual([987 - 5, 1]);
  });

  it("table.own-dice: a hidden mage's spell asks its target's player for the save, and keeps the mage hidden", () => {
    const { table, gm, bob, plays, roll, hp, last } = fight();
    table.room.seats.rollsOwn(bob.seat, true);
    table.settle();
    const { roll: waiting } = plays(gm, cast("Zzyrax", "Blast", ["Bob"]));
    expect(hp("Bob")).toBe(10);
    roll(bob, 2);
    expect(last().rolls).toMatchObject([{ total: waiting.rolls[0].total }, { caster: "Bob", total: 2, typed: true }]);
    expect([hp("Bob"), bob.replica.news.length]).toEqual([Math.max(0, 10 - waiting.rolls[0].total), 1]);
    expect(bob.heard.join()).not.toMatch(FOE_NUMBERS);
  });

  it.each([
    ["Orc", "Witch"],
    ["Witch", "Orc"],
  ])("table.own-dice: handing back the %s's dice leaves the %s's to the other seat that rolls", (first, second) => {
    const { table, gm, ann, plays, roll, last } = fight();
    const rollers = { Orc: gm, Witch: table.seat("Cy", "player", ["Witch"]) };
    for (const { seat } of Object.values(rollers)) table.room.seats.rollsOwn(seat, true);
    table.settle();
    plays(ann, cast("Ann", "Blast", [first, second]));
    roll(rollers[first], { rest: true });
    expect(rollers[second].replica.seating.rolls).toMatchObject([{ next: { caster: second } }]);
    roll(rollers[second], 2);
    expect(last().rolls.slice(-2)).toMatchObject([
      { caster: first, typed: false },
      { caster: second, total: 2, typed: true },
    ]);
  });

  it("table.turn-order: a player ends their own turn, and nobody else's", () => {
    const { gm, ann, bob, plays, glance } = fight();
    plays(gm, { do: "start-combat" });
    expect(plays(bob, { do: "end-turn" }).reasons).toMatchObject([{ rule: "table.turn-order" }]);
    plays(ann, { do: "end-turn" });
    expect(glance("Bob").acting).toBe(true);
    plays(bob, { do: "end-turn" });
    expect([glance("Zzyrax").acting, bob.answers, gm.replica.seating.requests]).toEqual([true, [], []]);
    expect(bob.heard.join()).not.toMatch(FOE_NUMBERS);
  });

  it("table.creatures: a player summons in mid-fight and plays the servant, but no foe", () => {
    const { gm, ann, plays, hp } = fight();
    plays(gm, { do: "start-combat" });
    plays(ann, cast("Ann", "Imp", []));
    plays(ann, { do: "hit", caster: "Imp", damage: 1 });
    expect([hp("Imp"), ann.answers]).toEqual([3, []]);
    plays(ann, { do: "hit", caster: "Orc", damage: 1 });
    expect([hp("Orc"), ann.answers[0].status]).toEqual([987, "requested"]);
  });

  it("a player answers a foe's casting, and is told when it is too late", () => {
    const { gm, bob, plays, hp } = fight();
    plays(gm, cast("Witch", "Blast", ["Ann"], { rolls: [4, 1] }));
    expect(hp("Ann")).toBe(6);
    const [offer] = bob.log.at(-1).offers;
    plays(bob, offer.command);
    expect([hp("Ann"), bob.answers, bob.replica.news.length]).toEqual([10, [], 1]);
    plays(bob, offer.command);
    expect(bob.answers).toMatchObject([{ status: "refused", reasons: [{ message: "Too late." }] }]);
  });
});
