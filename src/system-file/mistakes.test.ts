// biome-ignore-all lint/suspicious/noThenProperty: it is a word of system files
import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { isRelease } from "../../test/release.js";
import { annOf, mistakesOf, spark } from "../../test/system-file.ts";
import { tableOf } from "../../test/table.ts";
import { seededDie } from "../dice/index.ts";
import { systems } from "../systems/index.ts";
import { compileSystem, readSystemFile } from "./index.ts";

const templates = ["bees", "slots", "points", "mishaps", "embers"].map((id) =>
  readFileSync(`examples/systems/${id}.yaml`, "utf8"),
);
const [bees] = templates;
const lineOf = (text) => bees.split("\n").findIndex((line) => line.includes(text)) + 1;
const changed = (...changes) =>
  readSystemFile(changes.reduce((text, [from, to]) => text.replace(from, to), bees)).mistakes;

describe("a bad file", () => {
  it.each([
    ["max: hives * 3", "max: hive * 3", 'did you mean "hives"?'],
    ["recovers: { hour: 1 }", "recovers: { huor: 1 }", 'did you mean "hour"?'],
    ["recovers: { hour: 1 }", "recovers: { hour: 1/2 }", "make it at least 1"],
    ["rule: swarm", "rule: swarn", 'did you mean "swarm"?'],
    ["costs: { news: 1 }", "costs: { newz: 1 }", 'did you mean "news"?'],
    ["costs: { news: 1 }", "cost: { news: 1 }", 'did you mean "costs"?'],
    ["costs: { news: 1 }", "costs: { news: need }", "which takes no spell"],
    ["costs: { news: 1 }", "costs: { news: max(1, hives) }", "If a comma has cut a sentence or a formula"],
    ["hives: 1 to 4", "hives: 4", 'expected a range such as "1 to 10"'],
    ["hives: 1 to 4", "notes: 1 to 4", 'Spellwright uses the name "notes"'],
    ["need: 5 }", "need: 7 }", "expected at most 6"],
    ["need: 5 }", "nede: 5 }", 'did you mean "need"?'],
    ["time: 10 minutes", "time: 10 minuets", 'did you mean "minutes"?'],
    ["if: roll >= need, ", "", "say when it happens"],
    ["works: no, ", "", 'add "works: yes"'],
    ["recovers: { hour: 1 }", "recovers: { dusk: 1 }", 'write "sunset"'],
    ["recovers: { hour: 1 }", "recovers: { long rest: 1 }", 'write "sleep"'],
    ["recovers: { hour: 1 }", "recovers: sunrise", "say when and how much"],
    ["recovers: { hour: 1 }", "recovers: { hour: 1d4 }", "write an action"],
    ["recovers: { hour: 1 }", "recovers: { hour: half }", "divide by 2"],
    ["costs: { news: 1 }", "costs: 1 news", "say which pool and how much"],
    ["costs: { news: 1 }", "costs: { news: 1d4 }", "a cost is known before any roll"],
    ["max: hives * 3", "max: 3 per hive", "to multiply"],
    ["max: hives * 3", "max: 3 if hives > 1", "write if(a test"],
    ["max: hives * 3", "max: intelligence", "the names of your fields"],
    ["time: 10 minutes", "time: 1d4 hours", "cannot be rolled"],
    ["need: 5 }", "need: 5, time: 1d4 hours }", "cannot be rolled"],
    ["need: 5 }", "need: 5, damage: 1d6 }", "one of its effects"],
    ["need: 5 }", "need: 5, distance: 30 feet }", "first listed under spells › fields"],
    ["need: 5 }", "need: 5, duration: until dawn }", "instant, scene or indefinite"],
    ["works: no, ", "works: no, heal: 1, ", "to heal the caster"],
    ["works: no, ", "works: no, condition: blind, ", "condition: blinded"],
    ["  tell:", "tell:", "lines up with cast"],
    ["The bees are asleep.", "Hush, they sleep.", "If a comma has cut a sentence"],
    ["dark: Bees do", "dark: Note: bees do", 'put the whole sentence in "double quotes"'],
    ["    max: 1", "\tmax: 1", "indent with spaces"],
    ["    max: 1", "   max: 1", "is out of place"],
    ["    max: 1", "    max:1", "put a space after the colon"],
    ["  tell:", "  edit:", 'Spellwright uses the name "edit"'],
    ["hives: 2 }", "hivs: 2 }", 'did you mean "hives"?'],
  ])("with %s as %s gets its line and its cause", (from, to, message) => {
    expect(changed([from, to])[0]).toEqual({ line: lineOf(from), message: expect.stringContaining(message) });
  });

  it("that still uses a former name is told the new one", () => {
    const sheet = { skill: { is: "0 to 5", formerly: "craft" } };
    expect(mistakesOf({ sheet, pools: { mana: { max: "3 + craft" } } })).toEqual([
      expect.stringContaining('"craft" is now called "skill"'),
    ]);
  });

  it("gets several mistakes at once, and none that only follows from another", () => {
    const meanings = [
      ["hives * 3", "hive * 3"],
      ["that: daytime", "that: daytim"],
      ["need: 5", "need: 9"],
      ["{ news: 1 }", "{ new: 1 }"],
    ];
    expect(changed(...meanings).map(({ line }) => line)).toEqual(
      meanings.map(([from]) => lineOf(from)).sort((a, b) => a - b),
    );
    const shapes = [
      ["credit:", "credt:"],
      ["max: 1", "mx: 1"],
      ["time: 10", "tme: 10"],
    ];
    expect(changed(...shapes).map(({ line }) => line)).toEqual(shapes.map(([from]) => lineOf(from)));
  });

  it.each(["", "just words", "- a list", "name: Only a name", "{", "a: *nothing", "\0"])(
    "such as %j is told so",
    (text) => {
      expect(readSystemFile(text)).toEqual({ mistakes: [{ line: 1, message: expect.stringMatching(/\w+ \w+/) }] });
      expect(() => compileSystem(text)).toThrow(/^line 1: /);
    },
  );

  it.each([...systems.map(({ id }) => id), "WWN", "table"])("may not take the id %s", (id) => {
    expect(mistakesOf({ id })).toEqual([expect.stringContaining("one of Spellwright's own systems")]);
  });

  it.each([
    [{ by: "level", rows: { "1-4": 1, "6+": 2 } }, "has no row for 5"],
    [{ by: "level", rows: { "1-5": 1, "5+": 2 } }, "the rows 1-5 and 5+ overlap"],
    [{ roll: "d6", rows: { "1-5": "Smoke." } }, "has no row for 6"],
    [{ rows: { 1: 1 } }, 'either "by"'],
  ])("with the table %j is told what is wrong with it", (odd, message) => {
    expect(mistakesOf({ tables: { odd } })).toEqual([expect.stringContaining(message)]);
  });

  it("never throws, and what compiles can be played, however its lines are damaged", () => {
    const die = seededDie(16);
    const pick = (items) => items[die(items.length) - 1];
    const words = [...templates.join(" ").match(/[\w.]+/g), "0", "-1", "999999", "[]", "{}", "null", "constructor"];
    const counts = { refused: 0, played: 0 };
    const trials = isRelease ? 400 : 80;
    for (let trial = 0; trial < trials; trial++) {
      const lines = pick(templates).split("\n");
      const at = die(lines.length) - 1;
      const swapped = lines[at].replace(pick(lines[at].match(/[\w.]+/g) ?? [""]), pick(words));
      const { system, mistakes } = readSystemFile(lines.with(at, pick([swapped, swapped, "", pick(lines)])).join("\n"));
      expect(mistakes.length > 0).toBe(!system);
      counts[system ? "played" : "refused"]++;
      if (!system) continue;
      const table = tableOf(system, { ...system.example, system: system.id });
      for (const { command } of table.sheet(system.example.name).options) table.game.play({ ...command, force: "Try" });
      table.accepts({ do: "pass", time: "2 days" });
    }
    expect(Math.min(counts.played, counts.refused)).toBeGreaterThan(trials / 8);
  });
});

it("a file may have a phone's quotation marks, a web page's spaces and the line ends of Windows", () => {
  const typed = bees
    .replace("The bees are asleep.", "“Hush, they sleep: come back.”")
    .replace(/^ +/gm, (spaces) => "\u00a0".repeat(spaces.length));
  const system = compileSystem(`\uFEFF${typed.replaceAll("\n", "\r\n")}`);
  const table = tableOf(system, { ...system.example, system: "bees" }, { start: "day 1 22:00" });
  expect(table.refuses({ do: "cast", caster: "Hazel", spell: "Sweeten Temper" })[0].message).toBe(
    "Hush, they sleep: come back.",
  );
});

describe("a file that asks for too much work", () => {
  const chain = (length, link) =>
    Object.fromEntries(Array.from({ length }, (_, index) => [`step${index}`, link(index)]));
  const onward = (index, times) => ({
    roll: "d2",
    rows: { "1-2": { then: Array(times).fill(index ? { "roll on": `step${index - 1}` } : "Bang.") } },
  });

  it.each([
    ["names in a circle", { numbers: { a: "b + 1", b: "c", c: "a" } }, "(a → b → c → a)"],
    [
      "names that double",
      { numbers: chain(50, (at) => (at ? `step${at - 1} + step${at - 1}` : "level")) },
      "more than 500 parts",
    ],
    [
      "a long chain of names",
      { numbers: chain(50, (at) => (at < 49 ? `step${at + 1}` : "level")) },
      "more than 12 other names",
    ],
    [
      "a table that rolls on itself",
      { tables: { wild: { roll: "d2", rows: { 1: "Calm.", 2: { "roll on": "wild" } } } } },
      "refers to itself",
    ],
    ["tables that fan out", { tables: chain(30, (at) => onward(at, 5)) }, "more than 100 steps"],
    ["too many dice", { actions: { cast: { roll: "5000d6" } } }, "from 0 to 1000"],
    ["too many entries", { numbers: chain(61, () => 1) }, "more than 60 entries"],
    ["too long a text", { credit: "a".repeat(100_000) }, "at most 100,000 characters"],
    [
      "an hourly recovery that feeds itself",
      { pools: { mana: { max: 99, recovers: { hour: "mana / 2" } } } },
      'cannot rest on "mana", which does so too',
    ],
  ])("is refused for %s", (_, parts, message) => {
    expect(mistakesOf(parts)[0]).toContain(message);
  });

  it("is refused for aliases that multiply, and for deep nesting", () => {
    const laughs = Array.from({ length: 9 }, (_, at) => `a${at + 1}: &a${at + 1} [${Array(9).fill(`*a${at}`)}]`);
    expect(readSystemFile(["a0: &a0 [ha]", ...laughs].join("\n")).mistakes[0].message).toContain("aliases");
    expect(readSystemFile(`name: ${"[".repeat(5000)}`).mistakes[0].message).toContain("levels deep");
  });

  it("is refused in play for too many dice", () => {
    const rolling = (roll, test) => ({
      actions: { cast: { roll, outcomes: { yes: { if: test, works: true }, no: { works: false } } } },
    });
    expect(annOf(rolling("(level * 200)d6", "roll > 3"), { level: 10 }).refuses(spark)[0].message).toContain(
      "from 0 to 1000",
    );
    expect(annOf(rolling("(level * 3)d6", "doubles"), { level: 10 }).refuses(spark)[0].message).toContain(
      "at most 20 dice",
    );
  });

  it("shows a sheet without odds where its spells would each take too long to count", () => {
    const outcomes = { pair: { if: "doubles", works: true }, none: { works: false } };
    const spells = Array.from({ length: 200 }, (_, index) => ({ name: `Spell ${index}` }));
    const { options } = annOf({ actions: { cast: { roll: "20d100", outcomes } } }, { spells }).sheet("Ann");
    expect(options.filter(({ refusals, chances }) => refusals.length === 0 && !chances)).toHaveLength(200);
  }, 60_000);

  it("counts ten years of recovery without stopping at each hour", () => {
    const table = annOf({ pools: { mana: { max: 1_000_000, starts: 0, recovers: { hour: 1, sunrise: 2 } } } });
    table.accepts({ do: "pass", time: "3650 days" });
    expect(table.meters("Ann").mana).toBe(3650 * 26);
  });
});
