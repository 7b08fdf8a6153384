// biome-ignore-all lint/suspicious/noThenProperty: it is a word of system files
import { describe, expect, it } from "vitest";
import { annOf, spark, systemOf } from "../../test/system-file.ts";
import { told } from "../../test/table.ts";
import { createAdviser, findingsOf, playBatch, readComparison, runComparison } from "../advice/index.ts";
import { formatClock } from "../base/index.ts";
import { formatFraction, fraction } from "../dice/index.ts";

const deciding = (roll, test, more = {}) => ({
  actions: { cast: { roll, outcomes: { hit: { if: test, works: true }, miss: { works: false } }, ...more } },
});

function when({ engine, game }, command = spark) {
  const answer = createAdviser(engine, game.campaign).when(command);
  return answer.status === "possible" ? formatClock(answer.clock) : answer.status;
}

it("table.effect-odds: what a mishap does to the caster does not make them a target", () => {
  const then = [{ effects: { results: [{ condition: "mute", duration: "1 hour" }] } }];
  const { game } = annOf(deciding("d6", "roll >= 4", { then }), { hp: 5 });
  expect(game.odds(spark)).toMatchObject({ status: "accepted", targets: [] });
});

it.each([
  ["(level) hours", 3, "3 hours"],
  ["(level) hours", 1, "1 hour"],
  ["(level)d4 rounds", 2, "2d4 rounds"],
])("a spell's line gives a duration of %s at level %i as %s", (duration, level, fact) => {
  const { game } = annOf({ spells: { fields: { rank: "1 to 3" }, list: [{ name: "Spark", duration }] } }, { level });
  expect(game.sheet("Ann").options[0].facts).toContain(fact);
});

describe("a pool", () => {
  const spent = (recovers) => annOf({ pools: { mana: { max: 10, recovers } } }, { level: 2, meters: { mana: 0 } });

  it.each([
    [{ scene: 2 }, [{ do: "end-scene" }], 2],
    [{ round: 1 }, [{ do: "start-combat" }, { do: "next-round" }], 1],
    [{ "short rest": "level + 1" }, [{ do: "short-rest" }], 3],
    [{ "short rest": 3 }, [{ do: "sleep" }], 3],
    [{ "short rest": 3, sleep: 4 }, [{ do: "sleep" }], 4],
    [{ round: 1 }, [{ do: "pass", time: "4 rounds" }], 4],
    [{ sunrise: "mana + 1" }, [{ do: "pass", time: "3 days" }], 7],
    [{ sleep: "max mana / 2" }, [{ do: "sleep" }], 5],
    [{ sunrise: "all" }, [{ do: "pass", time: "21h" }], 0],
    [{ sunrise: "all" }, [{ do: "pass", time: "22h" }], 10],
    [{ sunset: 2 }, [{ do: "pass", time: "3 days" }], 6],
    [
      { hour: 2 },
      [
        { do: "pass", time: "90m" },
        { do: "pass", time: "30m" },
      ],
      4,
    ],
    [
      { "hour of rest": 1 },
      [
        { do: "pass", time: "2h", activity: "active" },
        { do: "pass", time: "3h", activity: "rest" },
      ],
      3,
    ],
  ])("that recovers %j after %j holds %i", (recovers, commands, mana) => {
    const table = spent(recovers);
    for (const command of commands) table.accepts(command);
    expect(table.meters("Ann").mana).toBe(mana);
  });

  it("stays full when its maximum rises", () => {
    const table = annOf({ pools: { mana: { max: "level * 2" } } });
    table.accepts({ do: "edit", caster: "Ann", sheet: { level: 3 } });
    expect(table.meters("Ann").mana).toBe(6);
  });

  it("stops at 0 when the GM forces a cost", () => {
    const table = spent({});
    expect(table.refuses(spark)).toEqual([{ rule: "hedge.mana", message: "Mana: Spark takes 1, and Ann has 0." }]);
    table.accepts({ ...spark, force: "A gift" });
    expect(table.meters("Ann").mana).toBe(0);
  });
});

it.each([
  ["round", "end-scene"],
  ["round", "start-combat"],
  ["round", "next-round"],
  ["scene", "end-scene"],
  ["scene", "sleep"],
  ["short rest", "sleep"],
])("a spell that is lost until %s is back after %s", (until, command) => {
  const table = annOf({ actions: { cast: { then: [{ "lose spell until": until }] } } });
  table.accepts({ do: "start-combat" });
  table.accepts(spark);
  expect(table.refuses(spark)[0].message).toContain("Spark is lost");
  table.accepts({ do: command, force: "Time moves on" });
  table.accepts(spark);
});

describe("a roll", () => {
  it("falls into bands", () => {
    const outcomes = {
      strong: { on: "10+", works: true },
      weak: { on: "7-9", works: true },
      miss: { on: "6 or less", works: false },
    };
    const table = annOf({ actions: { cast: { roll: "2d6 + grit", outcomes } } }, { grit: 1 });
    expect(table.odds(spark)).toEqual({ strong: "5/18", weak: "4/9", miss: "5/18" });
    expect(table.asks(spark)).toMatchObject({ dice: "2d6", least: 2, most: 12 });
  });

  it("past either end of the bands takes the nearest", () => {
    const outcomes = { good: { on: "4-5", works: true }, bad: { on: "2-3", works: false } };
    expect(annOf({ actions: { cast: { roll: "d6", outcomes } } }).odds(spark)).toEqual({ good: "1/2", bad: "1/2" });
  });

  const count = (faces, test) => faces.filter(test).length;
  const alike = (faces) => Math.max(...faces.map((face) => count(faces, (other) => other === face)));
  const sum = (faces) => faces.reduce((all, face) => all + face, 0);
  const throws = (dice) =>
    dice === 0 ? [[]] : throws(dice - 1).flatMap((rest) => [1, 2, 3, 4, 5, 6].map((face) => [...rest, face]));

  it.each([
    ["dice showing(4 or more) >= 2", (faces) => count(faces, (face) => face >= 4) >= 2],
    [
      "dice showing(level or less) > dice showing(6)",
      (faces) => count(faces, (face) => face <= 2) > count(faces, (face) => face === 6),
    ],
    ["doubles", (faces) => alike(faces) >= 2],
    ["doubles and not triples", (faces) => alike(faces) === 2],
    ["highest die - lowest die >= 4", (faces) => Math.max(...faces) - Math.min(...faces) >= 4],
    ["roll >= 16 and not doubles", (faces) => sum(faces) + 1 >= 16 && alike(faces) < 2],
    ["natural <= 10", (faces) => sum(faces) <= 10],
    ["natural => 12 and natural =< 13", (faces) => [12, 13].includes(sum(faces))],
  ])("of 4d6 + 1 has the odds of %s that counting every throw gives", (test, isSo) => {
    const ways = BigInt(throws(4).filter(isSo).length);
    expect(annOf(deciding("4d6 + 1", test), { level: 2 }).odds(spark).hit).toBe(formatFraction(fraction(ways, 1296n)));
  });

  it("of twenty dice that are counted has exact odds", () => {
    expect(annOf(deciding("20d10", "dice showing(6 or more) >= 1")).odds(spark).miss).toBe(`1/${2 ** 20}`);
  });

  it("that is read singly asks a player for each die", () => {
    const table = annOf(deciding("3d6", "doubles"));
    expect(table.asks({ ...spark, rolls: [2] })).toMatchObject({ label: "Spark, die 2 of 3", dice: "1d6" });
    expect(table.rejects({ ...spark, rolls: [11] }).message).toContain("1d6 cannot show 11");
    expect(table.accepts({ ...spark, rolls: [2, 5, 2] }).outcome).toBe("hit");
    expect(table.accepts({ ...spark, rolls: [2, 5, 3] }).outcome).toBe("miss");
  });

  it("of no dice asks for nothing", () => {
    expect(annOf(deciding("(grit)d6", "dice showing(6) > 0")).accepts({ ...spark, rolls: [] }).outcome).toBe("miss");
  });

  it("may be subtracted, or keep some of its dice", () => {
    expect(annOf(deciding("-1d4 + 5", "roll = 1")).odds(spark).hit).toBe("1/4");
    expect(annOf(deciding("lowest(2d20)", "roll = 20")).odds(spark).hit).toBe("1/400");
  });

  it("is made once, however many steps read it", () => {
    const table = annOf(deciding("d6", "roll > 3", { then: [{ lose: { mana: "roll" } }, "It cost <roll>."] }));
    expect(told(table.accepts({ ...spark, rolls: [4] }))).toBe("Ann casts Spark (hit). Ann's Mana: 10 → 6. It cost 4.");
  });
});

describe("the shared effects", () => {
  const fighting = (effects) =>
    annOf(
      {
        spells: { fields: { level: "1 to 3" }, list: [{ name: "Spark", level: 2, effects }] },
        actions: { cast: {} },
        creatures: { armour: { is: "0 to 30", usually: 10 }, will: "0 to 9" },
        saves: { will: { roll: "d20 + target's will", needs: "roll >= 10 + spell level" } },
        attack: { roll: "d20 + grit", needs: "roll >= target armour" },
      },
      { grit: 3 },
      { creatures: { name: "Boar", system: "hedge", hp: 4, armour: 14, will: 1 } },
    );
  const atBoar = { ...spark, target: "Boar" };

  it("roll a save as the file says, and may name what it names", () => {
    const table = fighting({
      save: { kind: "Will", modifier: -1 },
      results: [{ damage: "(spell level)d4 + grit", half: true }],
    });
    expect(table.targetOdds(atBoar).Boar.fails).toBe("11/20");
    table.accepts({ ...atBoar, rolls: [2, 12] });
    expect(table.meters("Boar").hp).toBe(2);
  });

  it("roll an attack against the target's numbers", () => {
    expect(fighting({ attack: {}, results: [{ damage: 4 }] }).targetOdds(atBoar).Boar).toMatchObject({
      hit: "1/2",
      falls: "1/2",
    });
  });

  it("change a target's number by a modifier of its name", () => {
    const table = fighting({ attack: {}, results: [{ modifiers: { armour: -2 }, duration: "1 hour" }] });
    table.accepts({ ...atBoar, rolls: [11] });
    expect(table.targetOdds(atBoar).Boar.hit).toBe("3/5");
  });
});

describe("advice", () => {
  it("waits for the hour that a need asks for", () => {
    expect(when(annOf({ actions: { cast: { needs: "night" } } }))).toBe("day 1 18:00");
  });

  const rolled = {
    "a rolled gain": { then: [{ gain: { mana: "1d4" } }] },
    "a roll to succeed": {
      roll: "d6",
      outcomes: { heard: { on: "4 or more", works: true, gain: { mana: 1 } }, unheard: { works: false } },
    },
  };
  const prayingFor = (pray) =>
    annOf(
      { pools: { mana: { max: 3 } }, actions: { cast: { costs: { mana: 2 } }, pray: { time: "10 minutes", ...pray } } },
      { meters: { mana: 0 } },
    );

  it.each(Object.entries(rolled))("takes an action with %s, and says that the plan rests on dice", (_, pray) => {
    const { engine, game } = prayingFor(pray);
    const plan = createAdviser(engine, game.campaign).when(spark);
    // Each prayer gives at least 1, if it is heard.
    expect([formatClock(plan.clock), plan.needsLuck]).toEqual(["day 1 08:20", true]);
  });

  it("a comparison takes such an action, and does not count it as a casting", async () => {
    const { engine, game } = prayingFor({
      roll: "d6",
      outcomes: { cast: { on: "2 or more", works: true, gain: { mana: "1d4" } }, unheard: { works: false } },
    });
    const day = { casters: ["Ann"], days: 1, trials: 5, schedule: [{ at: "20:00", do: "fight", castings: 1 }] };
    const comparison = readComparison(engine, day, game.campaign);
    const tallies = await runComparison(comparison, [(batch) => playBatch(engine, batch)]);
    expect(findingsOf(engine, comparison, tallies).contenders[0].casts.mean).toBe(1);
  });

  it("passes over an action whose dice are too many to count", () => {
    const outcomes = { heard: { if: "doubles and highest die < 900", works: true, gain: { mana: 1 } } };
    expect(when(prayingFor({ roll: "20d1000", outcomes: { ...outcomes, unheard: { works: false } } }))).toBe("never");
  });

  it("takes an action that needs no dice, and none that does harm", () => {
    const praying = (...then) => ({
      pools: { mana: { max: 3 } },
      actions: { cast: { costs: { mana: 2 } }, pray: { time: "(level * 5) minutes", then } },
    });
    const empty = { level: 2, meters: { mana: 0 } };
    expect(when(annOf(praying({ gain: { mana: 1 } }), empty))).toBe("day 1 08:20");
    expect(when(annOf(praying({ gain: { mana: 1 }, damage: 1 }), empty))).toBe("never");
  });
});

it("the rules reference holds the file's rules and its tables", () => {
  const { rules } = systemOf({
    rules: { "Cast Limit": "Only so much." },
    tables: {
      reach: { by: "level", rows: { "1-5": 10, "6+": 20 } },
      woes: { roll: "d2", rows: { 1: "<caster> sneezes.", 2: { lose: { mana: 1 } } } },
    },
  });
  expect(Object.fromEntries(rules.map(({ id, text }) => [id, text]))).toEqual({
    "hedge.cast-limit": "Only so much.",
    "hedge.mana": "Mana holds at most 10. It recovers all after a night's sleep.",
    "hedge.reach-table": "Reach, by level. 1-5: 10; 6+: 20.",
    "hedge.woes-table": "Woes: roll d2. 1: The caster sneezes. 2: (lose 1 mana)",
    "hedge.cast": "Cast a spell.",
  });
});
