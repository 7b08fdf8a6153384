import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { hedge, witch } from "../../../test/hedge.ts";
import { isRelease } from "../../../test/release.js";
import { toNumber } from "../../dice/index.ts";
import { createEngine, createGame } from "../../engine/index.ts";
import { systems } from "../../systems/index.ts";
import { findingsOf, playBatch, readComparison, runComparison } from "../index.ts";
import { merged, NO_TRIALS } from "./findings.ts";

const engine = createEngine([...systems, hedge]);
const here = (batch) => playBatch(engine, batch);

async function compare(written, { runners = [here], campaign } = {}) {
  const comparison = readComparison(engine, written, campaign);
  return findingsOf(engine, comparison, await runComparison(comparison, runners));
}

const bertoz = { name: "Bertoz", system: "skillset", skills: { alchemy: 4 }, spells: ["Cure", "Animal Form"] };
const ysolde = (magic = 1) => ({
  name: "Ysolde",
  system: "fitz",
  stats: { int: 20, ego: 14, pre: 13, end: 30, rec: 6, spd: 3 },
  magic,
  spells: ["Galvanic Thrust"],
});
const tolgan = (rating) => ({
  name: "Tolgan",
  system: "zefrs",
  mundane: ["arcane-languages"],
  talents: { "mind-control": rating },
  spells: [{ name: "Erasure", talent: "mind-control" }],
});
const scene = (castings, at = "09:00") => ({ at, do: "scene", castings });
const exactly = (mean) => ({ mean, margin: 0 });

describe("the policy", () => {
  const oneDay = { days: 1, trials: 2, casters: [bertoz], schedule: [scene(5)] };

  it("casts the first listed spell that the rules allow, and counts the castings that they refuse", async () => {
    // Alchemy 4 allows Cure (3) at Burn 0 and 1, and then Animal Form (2) at Burn 2.
    const [all] = (await compare(oneDay)).contenders;
    const [cureOnly] = (await compare({ ...oneDay, spells: { bertoz: "cure" } })).contenders;
    expect(all).toMatchObject({ casts: exactly(3), refused: exactly(2), failures: exactly(0) });
    expect(cureOnly).toMatchObject({ casts: exactly(2), refused: exactly(3) });
  });

  it("takes the game's remedies, and counts the hours until they work", async () => {
    // Burn 3 from 09:00. The hour that ends at sunset halves it to 1, and the one before sunrise to 0.
    const [{ hoursUnable, resources }] = (await compare(oneDay)).contenders;
    expect(hoursUnable.mean).toBe(9);
    expect(resources.map(({ label, means }) => [label, means.map(({ mean }) => mean)])).toEqual([
      ["Burn", [0, 0, 3, 0, 0]],
    ]);
  });

  it("begins no casting that the fight would cut short", async () => {
    const rite = { name: "Rite", skill: "alchemy", level: 1, time: "3 rounds" };
    const fight = (castings) => ({
      ...oneDay,
      casters: [{ ...bertoz, spells: [rite] }],
      schedule: [{ ...scene(castings), do: "fight" }],
    });
    expect((await compare(fight(5))).contenders).toMatchObject([
      { casts: exactly(1), failures: exactly(0), refused: exactly(2) },
    ]);
    expect((await compare(fight(6))).contenders).toMatchObject([{ casts: exactly(2), refused: exactly(0) }]);
  });

  it("begins no casting in a scene that would run into the next event, or past the last day", async () => {
    const rite = { name: "Rite", skill: "alchemy", level: 1, time: "8h" };
    const slow = { ...oneDay, casters: [{ ...bertoz, spells: [rite] }] };
    const beforeBed = await compare({ ...slow, schedule: [scene(3), { at: "22:00", do: "sleep" }] });
    expect(beforeBed.contenders).toMatchObject([{ casts: exactly(1), refused: exactly(2) }]);
    expect((await compare(slow)).contenders).toMatchObject([{ casts: exactly(2), refused: exactly(3) }]);
  });

  it("reads the meters at the hour when a sleep ends", async () => {
    const [{ resources }] = (await compare({ ...oneDay, schedule: [scene(1), { at: "20:00", do: "sleep" }] }))
      .contenders;
    expect(resources[0].means.map(({ day }) => Math.round(day * 24))).toEqual([0, 1, 1, 12, 20, 24, 24]);
  });

  it("keeps an event to its days, and gives means for one day", async () => {
    const { contenders } = await compare({ ...oneDay, days: 4, schedule: [{ ...scene(2), days: [1, 3] }] });
    expect(contenders[0].casts).toEqual(exactly(1));
  });

  it("works for a system that it has never seen", async () => {
    const { contenders } = await compare({ ...oneDay, trials: 20, casters: [witch("Ann")] });
    const [{ casts, failures, refused }] = contenders;
    expect(casts.mean).toBeGreaterThan(0);
    expect(casts.mean + failures.mean + refused.mean).toBeCloseTo(5);
  });
});

describe("what is compared", () => {
  it("plays each caster under each set of house rules, and says which results rest on them", async () => {
    const { contenders, caveats } = await compare({
      days: 1,
      trials: 10,
      casters: [{ ...ysolde(), meters: { longTermEnd: 11 } }],
      schedule: [scene(1, "08:00")],
      houseRules: [{ name: "book" }, { name: "ours", rulings: { "fitz.overdraw": "stun" } }],
    });
    expect(contenders.map(({ name, refused }) => [name, refused.mean])).toEqual([
      ["Ysolde (book)", 1],
      ["Ysolde (ours)", 0],
    ]);
    expect(caveats).toContainEqual({ kind: "ruling", id: "fitz.overdraw", label: "stun" });
  });

  it("table.waivers: a set of house rules may waive a rule", async () => {
    const { contenders } = await compare({
      days: 1,
      trials: 2,
      casters: [bertoz],
      spells: { Bertoz: ["Cure"] },
      schedule: [scene(3)],
      houseRules: [{ name: "book" }, { name: "ours", waivers: { "skillset.cast-limit": true } }],
    });
    // Level 3 and 2 Burn are over Alchemy 4, so the book refuses the third Cure.
    expect(contenders.map(({ refused }) => refused.mean)).toEqual([1, 0]);
  });

  it("takes casters of the party as they stand, from the campaign's own time", async () => {
    const game = createGame(engine);
    game.play({ do: "add", casters: [bertoz, ysolde()] });
    game.play({ do: "pass", time: "3 days 5h" });
    game.play({ do: "cast", caster: "Bertoz", spell: "Cure" });
    const written = { days: 1, trials: 2, casters: ["bertoz"], schedule: [scene(5, "14:00")] };
    const { contenders } = await compare(written, { campaign: game.campaign });
    expect(contenders).toMatchObject([{ name: "Bertoz", casts: exactly(2) }]);
  });
});

describe("the dice", () => {
  const week = { trials: 600, casters: [ysolde(), tolgan(5)], schedule: [{ at: "10:00", do: "fight", castings: 9 }] };

  it("fall as often as the exact odds say", () =>
    fc.assert(
      fc.asyncProperty(fc.oneof(fc.nat(4).map(ysolde), fc.nat(25).map(tolgan)), fc.nat(), async (caster, seed) => {
        const game = createGame(engine);
        game.play({ do: "add", casters: [caster] });
        const [{ command }] = game.sheet(caster.name).options;
        const chance = toNumber(game.odds(command).chances.find(({ outcome }) => outcome === "cast").chance);
        const trials = 4000;
        const [{ casts }] = (await compare({ days: 1, trials, seed, casters: [caster], schedule: [scene(1)] }))
          .contenders;
        const error = Math.sqrt((chance * (1 - chance)) / trials);
        expect(Math.abs(casts.mean - chance)).toBeLessThan(4 * error);
        expect(casts.margin / (1.96 * error)).toBeCloseTo(1, 0);
      }),
      { seed: 5, numRuns: 12 },
    ));

  it.runIf(isRelease)("give the same findings on any number of workers, whichever finishes first", async () => {
    const slow = (batch) => new Promise((resolve) => setTimeout(() => resolve(here(batch)), 5));
    const short = { ...week, days: 1, trials: 5000 };
    expect(await compare(short, { runners: [slow, here, slow] })).toEqual(await compare(short));
  });

  it("give each trial what it would have had alone", () => {
    const { contenders, schedule, seed } = readComparison(engine, { ...week, days: 3 });
    for (const contender of contenders) {
      // An engine of its own has no earlier trials to follow.
      const batch = (first, trials) => playBatch(createEngine(systems), { contender, schedule, seed, first, trials });
      const alone = Array.from({ length: isRelease ? 40 : 10 }, (_, trial) => batch(trial, 1));
      expect(batch(0, alone.length)).toEqual(alone.reduce(merged, NO_TRIALS));
      expect(alone.map((_, first) => here({ contender, schedule, seed, first, trials: 1 }))).toEqual(alone);
    }
  });

  it("fall otherwise with another seed", async () => {
    const day = { ...week, days: 1, trials: 50 };
    expect((await compare({ ...day, seed: 2 })).contenders).not.toEqual((await compare(day)).contenders);
  });

  it("give an interval by Student's t", () => {
    const comparison = readComparison(engine, { days: 1, trials: 5, casters: [bertoz], schedule: [scene(1)] });
    // The trials 1, 2, 3, 4 and 5 have a variance of 2.5, and t for 4 degrees of freedom is 2.776.
    const tally = { ...NO_TRIALS, trials: 5, measures: { casts: { sum: 15, squares: 55 } } };
    const [{ casts }] = findingsOf(engine, comparison, [tally]).contenders;
    expect(casts.mean).toBe(3);
    expect(casts.margin).toBeCloseTo(2.776 * Math.sqrt(2.5 / 5), 1);
  });
});

describe("a run", () => {
  const comparison = readComparison(engine, { trials: 3000, casters: [bertoz], schedule: [scene(1)] });

  it("reports its progress, up to the whole", async () => {
    const shares = [];
    await runComparison(comparison, [here], { onProgress: (share) => shares.push(share) });
    expect(shares.length).toBeGreaterThan(1);
    expect(shares).toEqual(shares.toSorted());
    expect(shares.at(-1)).toBe(1);
  });

  it("stops when it is cancelled", async () => {
    const cancel = new AbortController();
    const running = runComparison(comparison, [here], { signal: cancel.signal, onProgress: () => cancel.abort() });
    await expect(running).rejects.toMatchObject({ name: "AbortError" });
  });
});

describe("a comparison is refused", () => {
  it.each([
    // Each of 7 days has a scene of 1 casting, at 5 commands, and the end takes 3.
    [{ trials: 100_000_000 }, ["trials"], "about 3,800 million commands, and the most is 50 million; 1,315,789 trials"],
    [{ schedule: [{ at: "09:00", do: "fight" }] }, ["schedule", 0, "castings"], "a fight needs its number of castings"],
    [{ schedule: [{ at: "09:00", do: "sleep", castings: 1 }] }, ["schedule", 0, "castings"], "only a fight or a scene"],
    [{ schedule: [{ at: "09:00", do: "rest" }] }, ["schedule", 0, "time"], "a rest needs a length"],
    [{ schedule: [{ ...scene(1), time: "1h" }] }, ["schedule", 0, "time"], "only a rest has a length"],
    [{ schedule: [{ ...scene(1), days: 8 }] }, ["schedule", 0, "days"], "days from 1 to 7"],
    [{ schedule: [scene(1), scene(2)] }, ["schedule", 1, "at"], "two things happen at 09:00"],
    [
      { schedule: [{ at: "22:00", do: "sleep" }, scene(1, "02:00")] },
      ["schedule", 1, "at"],
      "falls within the sleep from 22:00 to 06:00",
    ],
    [
      {
        schedule: [scene(1), { at: "22:00", do: "sleep" }],
        houseRules: [{ name: "late", settings: { night: "12h" } }],
      },
      ["schedule", 0, "at"],
      "falls within the sleep from 22:00 to 10:00",
    ],
    [{ spells: { Bertoz: ["Cuer"] } }, ["spells", "Bertoz", 0], 'did you mean "Cure"'],
    [{ spells: { Berzot: ["Cure"] } }, ["spells", "Berzot"], 'did you mean "Bertoz"'],
    [{ casters: [{ ...bertoz, spells: [] }] }, ["casters"], "Bertoz has no spell to cast"],
    [
      { casters: [{ ...ysolde(), spells: ["Thunder in Waiting"] }], spells: { Ysolde: "Thunder in Waiting" } },
      ["spells", "Ysolde", 0],
      "is held for later",
    ],
    [{ casters: ["Mira"] }, ["casters", 0], 'no caster in the party named "Mira"'],
    [{ casters: ["Mira", bertoz] }, ["casters"], "but not both"],
    [{ casters: ["Mira"], start: "09:00" }, ["start"], "the campaign's own time"],
  ])("with %j", (change, path, message) => {
    const reading = () => readComparison(engine, { casters: [bertoz], schedule: [scene(1)], ...change });
    const problem = expect.objectContaining({ path, message: expect.stringContaining(message) });
    expect(reading).toThrow(expect.objectContaining({ problem }));
  });
});
