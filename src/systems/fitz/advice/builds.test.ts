import { describe, expect, it } from "vitest";
import { cast, party, STATS, wizard, ysolde } from "../../../../test/fitz.ts";
import { isRelease } from "../../../../test/release.js";
import { TRAPPINGS } from "../build/design.ts";
import { CASTING_TIMES } from "../build/legality.ts";

const ask = (input, table = ysolde()) => table.calculate("fitz", "builds", { caster: "Ysolde", ...input });
const problem = (input, { engine, game } = ysolde()) =>
  engine.calculate(game.campaign, "fitz", "builds", input).problem;
const said = ({ panels }, label) =>
  panels.flatMap(({ lines = [] }) => lines).find((line) => line.label === label)?.text;
const measures = ({ time, end, realCost, chance }) => `${time}: ${end} END, ${realCost} points, ${chance}`;

const toNumber = (chance) => chance.split("/").reduce((a, b) => a / b);
const counts = (build) => [CASTING_TIMES.indexOf(build.time), build.end, build.realCost, -toNumber(build.chance)];
const beats = (a, b) => measures(a) !== measures(b) && counts(a).every((count, index) => count <= counts(b)[index]);

/** Prices every design in the spell builder, and has the engine give the odds of casting each legal one. */
function bruteForce({ effect: power, longest, mostEnd, without = [], stored }, sheet, houseRules) {
  const workshop = party([], houseRules);
  const trappings = TRAPPINGS.filter((trapping) => !without.includes(trapping));
  const choices = {
    time: CASTING_TIMES.slice(0, CASTING_TIMES.indexOf(longest) + 1),
    endMultiplier: Array.from({ length: mostEnd }, (_, index) => index + 1),
    advantages: [[], ["Reduced END (half)"], ["Reduced END (zero)"]],
    limitations: [[], ["Requires A Skill Roll (per 5)"]],
  };
  const designs = Object.entries(choices).reduce(
    (all, [key, values]) => all.flatMap((design) => values.map((value) => ({ ...design, [key]: value }))),
    [{ name: "Spark", power, trappings, stored }],
  );
  const odds = new Map();
  const legal = designs.flatMap((design) => {
    const { legal, end, realCost } = workshop.calculate("fitz", "build", design).data;
    if (!legal || end > mostEnd) return [];
    const modifiers = `${design.advantages} ${design.limitations}`;
    if (!odds.has(modifiers))
      odds.set(modifiers, ysolde({ ...sheet, spells: [design] }, houseRules).odds(cast("Spark", { push: true })).cast);
    return odds.get(modifiers) ? [{ time: design.time, end, realCost, chance: odds.get(modifiers) }] : [];
  });
  return [...new Set(legal.filter((build) => !legal.some((other) => beats(other, build))).map(measures))];
}

describe("the best builds", () => {
  const uneven = [
    { from: 1, value: 0 },
    { from: 2, value: 3 },
    { from: 3, value: 1 },
    { from: 5, value: 5 },
  ];

  const widest = [
    ["within the cap", { effect: "Energy Blast 3d6", longest: "full Phase", mostEnd: 13 }],
    ["that Reduced END takes over the cap", { effect: "RKA 2d6", longest: "6 hours", mostEnd: 6 }, { channeling: 3 }],
    ["stored and Pushed", { effect: "RKA 1d6", longest: "1 hour", mostEnd: 4, stored: "delayed" }, { overall: 1 }],
  ];

  it.each([
    ...(isRelease ? widest : []),
    ["without a trapping", { effect: "Entangle 1d6", longest: "extra Segment", mostEnd: 9, without: ["gestures"] }],
    [
      "on an uneven ladder",
      { effect: "Energy Blast 3d6", longest: "extra Segment", mostEnd: 6 },
      {},
      { tables: { "fitz.increased-end": uneven } },
    ],
  ])("are those that brute force finds, for a spell %s", (_, question, sheet = {}, houseRules = {}) => {
    const found = ask(question, ysolde(sheet, houseRules)).data.builds.map(measures);
    expect(found.length).toBeGreaterThan(1);
    expect(found.toSorted()).toEqual(bruteForce(question, sheet, houseRules).toSorted());
  });

  it("can each be put on a sheet and cast, at the chance given", () => {
    const { builds } = ask({ effect: "RKA 1d6+1", longest: "delayed Phase", complementary: true }).data;
    expect(builds.length).toBeGreaterThan(1);
    for (const { time, endMultiplier, advantages, limitations, trappings, chance } of builds) {
      const spell = { name: "Spark", power: "RKA 1d6+1", time, endMultiplier, advantages, limitations, trappings };
      expect(ysolde({ spells: [spell] }).odds(cast("Spark", { push: true, complementary: true })).cast).toBe(chance);
    }
  });

  it("name the quickest, the least tiring and the cheapest", () => {
    const answer = ask({ effect: "Energy Blast 3d6" });
    expect(said(answer, "Quickest")).toBe("half Phase, 7 END, real cost 2");
    expect(said(answer, "Least END")).toBe("1 hour, 1 END, real cost 2");
    // 15 ÷ (1 + 3 + 5½ for ×13) is 1.57, which is cut to 1.5 and rounds down.
    expect(said(answer, "Cheapest")).toBe("half Phase, 13 END, real cost 1");
  });

  it("start from a known spell, which keeps its trappings", () => {
    const answer = ask({ effect: "galvanic thrust" });
    expect(said(answer, "As it stands")).toBe("half Phase, 12 END, real cost 2");
    expect(answer.data.builds[0]).toMatchObject({ time: "half Phase", endMultiplier: 12, trappings: [] });
  });

  it("do without a trapping even where the spell lists its own form of it", () => {
    const [quickest] = ask({ effect: "RKA 1d6", limitations: ["Focus (bulky)"], without: ["focus"] }).data.builds;
    expect(quickest.writeUp).not.toContain("Focus");
    // 3 and the gap of 1¼ need −4½, which is ×11.
    expect(quickest).toMatchObject({ time: "half Phase", endMultiplier: 11 });
  });

  it("are the same from plain figures as from a caster who has them", () => {
    const { int, ego, pre, end } = STATS;
    const plain = party([]).calculate("fitz", "builds", { effect: "RKA 1d6", int, ego, pre, end, magic: 1 });
    expect(plain.data).toEqual(ask({ effect: "RKA 1d6" }).data);
  });

  it("let a figure stand in for the caster's own", () => {
    // Magic 13 + 2 levels − 1 for 15 Active Points.
    expect(ask({ effect: "RKA 1d6", magic: 2 }).data.builds[0].chance).toBe("49/54");
  });

  it("leave out the unlikely when asked", () => {
    const { builds } = ask({ effect: "RKA 1d6", leastChance: 63 }).data;
    expect([...new Set(builds.map(({ chance }) => chance))]).toEqual(["181/216"]);
  });

  it("say when the search stopped at its bound, and are right as far as it went", () => {
    const question = { effect: "RKA 4d6", channeling: 9, mostEnd: 600 };
    const stopped = ask(question);
    const { reached, complete } = stopped.data.search;
    expect(complete).toBe(false);
    expect(said(stopped, "Stopped")).toMatch(/bound of 600 builds, short of 1 day/);
    const shorter = ask({ ...question, longest: reached });
    expect(shorter.data).toMatchObject({ builds: stopped.data.builds, search: { complete: true } });
    expect(said(shorter, "Stopped")).toBeUndefined();
  });

  it.each([
    [{ effect: "RKA 1d6", longest: "1 Turn", mostEnd: 4 }, /No legal build takes 4 END or less and 1 Turn/],
    [{ effect: "RKA 10d6" }, /No Push/],
    [{ effect: "RKA 1d6", leastChance: 90 }, /best chance is 83.8%/],
    [{ effect: "RKA 1d6", stored: "trigger" }, /physical act/],
  ])("say why there are none for %o", (question, why) => {
    const answer = ask(question);
    expect(answer.data.builds).toEqual([]);
    expect(said(answer, "Why")).toMatch(why);
  });

  it.each([
    [{ effect: "Enrgy Blast 2d6" }, "effect", /did you mean "Energy Blast"/],
    [{ effect: "Stone Dor", caster: "Ysolde" }, "effect", /did you mean "Stone Door"/],
    [{ effect: "Energy Blast" }, "effect", /say how much/],
    [{ effect: "Servant Flame" }, "effect", /Multipower/],
    [{ effect: "RKA 1d6", caster: "Isolde" }, "caster", /did you mean "Ysolde"/],
  ])("reject %o", (input, field, message) => {
    expect(problem(input)).toMatchObject({ path: [field], message: expect.stringMatching(message) });
  });

  it("fitz.magic-skill: are for the unskilled only under the ruling that lets them cast", () => {
    const warrior = wizard("Ysolde", { magic: undefined });
    expect(problem({ caster: "Ysolde", effect: "RKA 1d6" }, party(warrior)).rule).toBe("fitz.magic-skill");
    const allowed = party(warrior, { rulings: { "fitz.unskilled": "eight" } });
    // 7 or less.
    expect(ask({ effect: "RKA 1d6" }, allowed).data.builds[0].chance).toBe("35/216");
  });
});
