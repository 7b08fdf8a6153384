import { describe, expect, it } from "vitest";
import { tableOf } from "../../../test/table.ts";
import { skillset } from "./index.ts";

const census = (input, options) => tableOf(skillset, [], options).calculate("skillset", "census", input);
const shares = ({ data }) => data.bands.map(({ magicians }) => magicians);
const levels = ({ skills }) => skills.alchemy + skills.sorcery + skills.weirding;

describe("counting", () => {
  it.each([
    [2_500_000, [10, 8, 5, 2]],
    [5_000_000, [20, 15, 10, 5]],
    [99_999, [0, 0, 0, 0]],
    [100_000, [1, 0, 0, 0]],
    [399_999, [1, 1, 1, 0]],
    [700_000, [3, 2, 1, 1]],
  ])("skillset.population: %i people have magicians in the shares %j", (population, expected) => {
    expect(shares(census({ population }))).toEqual(expected);
  });

  it("skillset.population: a ruling gives the text's 25 magicians among 5 million", () => {
    const report = census({ population: 5e6 }, { rulings: { "skillset.people-per-magician": 200_000 } });
    expect(report.data.magicians).toBe(25);
    expect(report.panels).toMatchObject([
      {
        lines: [{ figure: { value: 25 } }],
        grid: {
          rows: [
            ["1–4", "10", "courtier"],
            ["5–9", "8", "courtier"],
            ["10–14", "5", "courtier"],
            ["15–18", "2", "landholder"],
          ],
        },
      },
    ]);
  });

  const band = (least, most, percent) => ({ least, most, percent });

  it("skillset.population: the bands can be replaced", () => {
    const tables = { "skillset.bands": [band(1, 1, 90), band(2, 18, 10)] };
    expect(shares(census({ population: 1e6 }, { tables }))).toEqual([9, 1]);
  });

  it.each([
    [[band(1, 4, 50), band(4, 18, 50)], "expected more than 4, where the last band ends", [1, "least"]],
    [[band(5, 4, 100)], "expected at least 5, where this band begins", [0, "most"]],
    [[band(1, 18, 99)], "the percentages add up to 99, not 100", []],
  ])("refuses bands that contradict each other", (rows, message, path) => {
    expect(tableOf(skillset, []).rejects({ do: "house-rules", tables: { "skillset.bands": rows } })).toEqual({
      message,
      path: ["tables", "skillset.bands", ...path],
    });
  });
});

describe("generating", () => {
  const generate = (input) => census({ population: 5e7, generate: true, ...input });
  const { data } = generate({});

  it("skillset.population: 500 magicians are legal sheets with every pick used", () => {
    for (let first = 0; first < 500; first += 10) {
      const { game } = tableOf(skillset, data.casters.slice(first, first + 10));
      expect(game.log.at(-1).events.filter(({ text }) => text.startsWith("Warning"))).toEqual([]);
    }
    for (const caster of data.casters) expect(caster.spells).toHaveLength(levels(caster));
  });

  it("skillset.population: their levels fill each band from end to end", () => {
    const inBand = (from, to) => new Set(data.casters.slice(from, to).map(levels));
    expect(inBand(0, 200)).toEqual(new Set([1, 2, 3, 4]));
    expect(inBand(200, 350)).toEqual(new Set([5, 6, 7, 8, 9]));
    expect(inBand(350, 450)).toEqual(new Set([10, 11, 12, 13, 14]));
    expect(inBand(450, 500)).toEqual(new Set([15, 16, 17, 18]));
  });

  it("lists each one, and says that they are drawn at random", () => {
    const { data, panels } = generate({ population: 1e6 });
    const { name, skills, spells, station } = data.casters[0];
    const row = [name, skills.alchemy, skills.sorcery, skills.weirding, spells.length, station].map(String);
    expect(panels[1].title).toBe("Magicians, drawn at random (seed 1)");
    expect(panels[1].grid.columns).toEqual(["Name", "Alchemy", "Sorcery", "Weirding", "Spells", "Station"]);
    expect(panels[1].grid.rows[0]).toEqual(row);
  });

  it("gives the same magicians for the same seed, and others for another", () => {
    expect(generate({}).data).toEqual(data);
    expect(generate({ seed: 2 }).data).not.toEqual(data);
  });

  it("never gives a magician both a starter spell and the campaign's spell of that name", () => {
    const table = tableOf(skillset, []);
    table.accepts({ do: "add-spells", system: "skillset", spells: { name: "MEND", skill: "alchemy", level: 1 } });
    const { casters } = table.calculate("skillset", "census", { population: 2e6, generate: true }).data;
    const names = casters.flatMap(({ spells }) => spells.map(({ name }) => name));
    expect(new Set(names.filter((name) => /^mend$/i.test(name)))).toEqual(new Set(["MEND"]));
  });

  it("skillset.standing: a religion's magicians credit their god", () => {
    const { casters } = generate({ population: 1e6, attitude: "religion" }).data;
    expect(casters.map(({ belief }) => belief)).toEqual(Array(10).fill("religionist"));
  });

  it("refuses more sheets than a campaign holds, but still counts them", () => {
    const { engine, game } = tableOf(skillset, []);
    const answer = engine.calculate(game.campaign, "skillset", "census", { population: 50_100_000, generate: true });
    expect(answer.problem).toEqual({ message: "at most 500 sheets are generated, not 501", path: ["generate"] });
    expect(census({ population: 50_100_000 }).data.magicians).toBe(501);
  });

  it.each([
    ["religion", ["priest"], 1],
    ["court", ["courtier", "landholder"], 5],
    ["feared", ["hermit", "member of a hidden enclave"], 5],
  ])("skillset.standing: where the attitude is %s, magicians live as %j", (attitude, stations, beliefs) => {
    const { casters } = generate({ attitude }).data;
    expect(new Set(casters.map(({ station }) => station))).toEqual(new Set(stations));
    expect(new Set(casters.map(({ belief }) => belief)).size).toBe(beliefs);
  });
});
