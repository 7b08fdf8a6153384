import { describe, expect, it, onTestFinished, vi } from "vitest";
import { brawler, brawling } from "../../test/brawl.ts";
import { tableOf } from "../../test/table.ts";
import { formatClock } from "../engine/index.ts";
import { systems } from "../systems/index.ts";
import { strengthLines, whenText } from "../text/advice.ts";
import { createAdviser } from "./index.ts";
import { bounds } from "./moment.ts";

const spells = [2, 3, 4, 5].map((level) => ({ name: `Level ${level}`, skill: "alchemy", level }));
const bertoz = (burn, more = {}) => ({
  name: "Bertoz",
  system: "skillset",
  skills: { alchemy: 4 },
  spells,
  meters: { burn },
  ...more,
});
const example = (id, more = {}) => ({ ...systems.find((system) => system.id === id).example, system: id, ...more });
const ysolde = (longTermEnd) => example("fitz", { meters: { longTermEnd } });

const adviserAt = ({ engine, game }) => createAdviser(engine, game.campaign);

function asked(table, caster, spell) {
  const found = adviserAt(table).when({ do: "cast", caster, spell });
  return { ...found, text: whenText(found, table.game.campaign.table.clock) };
}

describe("when a spell can be cast", () => {
  it("is now, for a spell that nothing is in the way of", () => {
    expect(asked(tableOf(systems, bertoz(1)), "Bertoz", "Level 3")).toMatchObject({ steps: [], text: "Now." });
  });

  it.each([
    ["Level 3", "Rest until day 2 05:00, meditate, cast at 06:00, in 10 h."],
    ["Level 4", "Rest until day 2 05:00, meditate, rest until 17:00, meditate, cast at 18:00, in 22 h."],
  ])("takes as many meditations as %s needs from Burn 2", (spell, text) => {
    expect(asked(tableOf(systems, bertoz(2), { start: "20:00" }), "Bertoz", spell).text).toBe(text);
  });

  it("follows the campaign's own sunrise", () => {
    const table = tableOf(systems, bertoz(2), { start: "20:00" });
    table.accepts({ do: "settings", sunrise: "04:00" });
    expect(formatClock(asked(table, "Bertoz", "Level 3").clock)).toBe("day 2 04:00");
  });

  it("is never for a spell above the skill, with the rule that still holds without Burn", () => {
    expect(asked(tableOf(systems, bertoz(3)), "Bertoz", "Level 5")).toMatchObject({
      status: "never",
      reasons: [{ rule: "skillset.cast-limit" }],
      text: "Waiting, resting and sleeping will not help.",
    });
  });

  it("wwn.spell-level: is never for a spell above the mage's level, without a look at the weeks of healing ahead", () => {
    const bound = vi.spyOn(bounds, "moments", "get").mockReturnValue(5);
    onTestFinished(() => bound.mockRestore());
    const spell = "The Howl of Light";
    const mage = { name: "Ann", system: "wwn", level: 1, classes: ["high-mage"], spells: [spell] };
    const table = tableOf(systems, { ...mage, hp: 4 });
    table.accepts({ do: "set", caster: "Ann", meters: { strain: 9 } });
    const { status, reasons } = asked(table, "Ann", spell);
    expect([status, ...reasons.map(({ rule }) => rule)]).toEqual(["never", "wwn.prepared", "wwn.spell-level"]);
  });

  it("is never for the dead, and after a sleep for the unconscious", () => {
    const table = tableOf(systems, bertoz(0));
    table.accepts({ do: "knock-out", caster: "Bertoz" });
    expect(asked(table, "Bertoz", "Level 2").text).toBe("Sleep for the night, cast at 16:00, in 8 h.");
    table.accepts({ do: "die", caster: "Bertoz" });
    expect(asked(table, "Bertoz", "Level 2")).toMatchObject({ status: "never", reasons: [{ rule: "table.death" }] });
  });

  it("rests 5 hours for each REC 6 of Long Term END that a cost of 12 lacks", () => {
    expect(asked(tableOf(systems, ysolde(1)), "Ysolde", "Galvanic Thrust").text).toBe(
      "Rest until 18:00, cast then, in 10 h.",
    );
  });

  it("stays active where the 24th hour of that comes before 5 hours of rest", () => {
    const table = tableOf(systems, ysolde(6));
    table.accepts({ do: "pass", time: "23h" });
    expect(asked(table, "Ysolde", "Galvanic Thrust").text).toBe("Stay active until 08:00, cast then, in 1 h.");
    // The other 18 END take three rests.
    expect(formatClock(adviserAt(table).fullStrength().clock)).toBe("day 2 23:00");
  });

  it("takes short rests where they are quicker than a night", () => {
    const table = tableOf(systems, example("balance", { meters: { spellPoints: 0 } }));
    expect(asked(table, "Mira", "Scorch").text).toBe("Take a short rest, cast at 09:00, in 1 h.");
  });

  it("sleeps for casts, then prepares a spell that is not on the list", () => {
    const table = tableOf(systems, example("wwn", { meters: { casts: 0 } }));
    const { steps, clock } = asked(table, "Sefa", "Query the Skull");
    expect(steps.map(({ command }) => command.do).sort()).toEqual(["prepare", "sleep"]);
    expect(formatClock(clock)).toBe("day 1 17:00");
  });

  it("waits out a casting, and says that the plan needs its roll to succeed", () => {
    const table = tableOf(systems, ysolde(30));
    table.accepts({ do: "cast", caster: "Ysolde", spell: "Bramble Snare", wait: false });
    const { needsLuck, text } = asked(table, "Ysolde", "Galvanic Thrust");
    expect(needsLuck).toBe(true);
    expect(text).toBe("Rest until 09:00, cast then, in 1 h. This takes it that the rolls on the way succeed.");
  });

  it("says that it stopped at its bound, and does not call that never", () => {
    const bound = vi.spyOn(bounds, "moments", "get").mockReturnValue(2);
    onTestFinished(() => bound.mockRestore());
    expect(asked(tableOf(systems, bertoz(4)), "Bertoz", "Level 4")).toMatchObject({
      status: "unknown",
      text: expect.stringContaining("stopped at its bound"),
    });
  });

  it.each([
    ["Bertos", "Level 2", /Bertoz/],
    ["Bertoz", "Levle 2", /Level 2/],
  ])("offers the nearest name for %s and %s", (caster, spell, nearest) => {
    const found = adviserAt(tableOf(systems, bertoz(0))).when({ do: "cast", caster, spell });
    expect(found.problem.message).toMatch(nearest);
  });
});

describe("when a spell can be cast, in a fight", () => {
  function fight(caster, ...commands) {
    const table = tableOf(systems, caster);
    for (const command of [{ do: "start-combat" }, ...commands]) table.accepts(command);
    return table;
  }

  it("waits for the next round, though ending the fight would be sooner", () => {
    expect(asked(fight(example("wwn"), { do: "hit", caster: "Sefa" }), "Sefa", "Boreal Wings").text).toBe(
      "Go to the next round, cast at 08:00:06, in 6 s.",
    );
  });

  it("waits out the 5 turns of a level 3 Focus", () => {
    const table = fight(example("balance"), { do: "cast", caster: "Mira", spell: "Scorch", focus: true });
    expect(asked(table, "Mira", "Mend").text).toMatch(/^Go on 5 turns, cast at once\./);
  });

  it("waits out a casting of several rounds", () => {
    const rite = { name: "Rite", skill: "alchemy", level: 1, time: "3 rounds" };
    const table = fight(bertoz(0, { spells: [rite] }), { do: "cast", caster: "Bertoz", spell: "Rite" });
    expect(asked(table, "Bertoz", "Rite").text).toBe("Go to the next round 3 times, cast at 08:00:18, in 18 s.");
  });

  it("proposes nothing to a caster who needs hours, and says how long it would take afterwards", () => {
    const table = fight(ysolde(1));
    const found = adviserAt(table).when({ do: "cast", caster: "Ysolde", spell: "Galvanic Thrust" });
    expect(whenText(found, table.game.campaign.table.clock)).toBe(
      "Not in this fight. It takes 10 h more once it is over.",
    );
    expect([found.command, formatClock(found.clock)]).toEqual([undefined, "day 1 18:00"]);
  });

  it("table.turn-order: waits for the caster's turn, and knows what a target is", () => {
    const table = brawling();
    table.accepts({ do: "start-combat" });
    const answer = (spell, target) => adviserAt(table).when({ do: "cast", caster: "Bob", spell, target });
    expect(whenText(answer("Smite", "Ghoul"), 0)).toBe("On their turn.");
    expect(answer("Smite", "Orc")).toMatchObject({ status: "never", reasons: [{ rule: "table.targets" }] });
  });

  it("waits out another's spell that holds the caster helpless", () => {
    const table = brawling();
    table.cast("Lull", "Bob");
    expect(formatClock(adviserAt(table).when({ do: "cast", caster: "Bob", spell: "Shield" }).clock)).toBe(
      "day 1 09:00",
    );
  });

  it("leaves foes out of the party's strength", () => {
    const table = brawling({ casters: [brawler("Ann"), brawler("Witch", { side: "foes" })] });
    for (const caster of ["Witch", "Orc"]) table.accepts({ do: "hit", caster, damage: 3 });
    expect(adviserAt(table).fullStrength()).toMatchObject({ steps: [], short: [] });
  });
});

describe("a plan", () => {
  it("names the prepared spell that it drops", () => {
    const { givesUp, text } = asked(tableOf(systems, example("wwn", { level: 2 })), "Sefa", "Query the Skull");
    expect(givesUp).toEqual([expect.stringContaining("Boreal Wings")]);
    expect(text).toMatch(/This gives up .*Boreal Wings\.$/);
  });

  it("names what another caster would lose by it", () => {
    const glow = { name: "Glow", skill: "alchemy", level: 1, duration: "scene" };
    const table = tableOf(systems, [bertoz(0, { spells: [glow] }), example("balance", { meters: { spellPoints: 0 } })]);
    table.accepts({ do: "cast", caster: "Bertoz", spell: "Glow" });
    expect(asked(table, "Mira", "Scorch").givesUp).toEqual(["Bertoz's Glow"]);
  });

  it.each([
    ["the GM", false],
    ["a player", true],
  ])("is one command, which ends when it promised if %s gives it", (_, byPlayer) => {
    const table = tableOf(systems, bertoz(2), { start: "20:00" });
    const { command } = asked(table, "Bertoz", "Level 4");
    const { campaign } = table.engine.decide(table.game.campaign, { id: "plan", command, byPlayer });
    expect(formatClock(campaign.table.clock)).toBe("day 2 18:00");
    expect(table.engine.check(campaign, { do: "cast", caster: "Bertoz", spell: "Level 4" }).status).toBe("accepted");
  });

  it.each([
    ["outside a fight", [], "Take a short rest. Even then it would be refused."],
    ["in a fight", [{ do: "start-combat" }], "Not in this fight."],
  ])("agrees with the refusal of a Focus that a short rest would pay for, %s", (_, commands, text) => {
    const table = tableOf(systems, example("balance", { meters: { spellPoints: 0 } }));
    for (const command of commands) table.accepts(command);
    const found = adviserAt(table).when({ do: "cast", caster: "Mira", spell: "Scorch", focus: true });
    expect(whenText(found, table.game.campaign.table.clock)).toBe(text);
    expect(found).toMatchObject({ status: "never", reasons: [{ message: expect.stringContaining("combat") }] });
  });
});

describe("when the party is at full strength", () => {
  const lines = (table) => strengthLines(adviserAt(table).fullStrength(), table.game.campaign.table.clock);

  it("is now, for a fresh party", () => {
    expect(lines(tableOf(systems, [bertoz(0), ysolde(30)]))).toEqual(["Everybody is at full strength."]);
  });

  it("is now, for a student halfway through a talent", () => {
    const table = tableOf(systems, example("zefrs"));
    table.accepts({ do: "study", caster: "Tolgan", talent: "necromancy", weakness: "madness" });
    table.accepts({ do: "downtime", days: 90 });
    expect(lines(table)).toEqual(["Everybody is at full strength."]);
  });

  it("is when the slowest is done: 29 END at 6 each 5 hours outlasts one meditation", () => {
    expect(lines(tableOf(systems, [bertoz(1), ysolde(1)]))).toEqual([
      "Everybody can be at full strength at day 2 09:00, in 1 day 1 h.",
      "Rest until 17:00, have Bertoz meditate, rest until day 2 09:00.",
    ]);
  });

  it("lets two magicians meditate through one sunset", () => {
    const { clock } = adviserAt(tableOf(systems, [bertoz(1), bertoz(1, { name: "Anselm" })])).fullStrength();
    expect(formatClock(clock)).toBe("day 1 18:00");
  });

  it.each([false, true])("is 15 rests of 5 hours for END 60 and REC 4 in a spent party (in a fight: %s)", (fights) => {
    const slow = { ...ysolde(0), stats: { ...ysolde(0).stats, end: 60, rec: 4 } };
    const others = [example("balance", { meters: { spellPoints: 0 } }), example("wwn", { meters: { casts: 0 } })];
    const table = tableOf(systems, [bertoz(4), slow, ...others]);
    if (fights) table.accepts({ do: "start-combat" });
    const { clock, short, stopped } = adviserAt(table).fullStrength();
    expect([formatClock(clock), short, stopped]).toEqual(["day 4 11:00", [], false]);
  });

  it("takes no remedy that restores nothing, such as taking off armour", () => {
    const table = tableOf(systems, [bertoz(1), example("wwn", { meters: { casts: 0 } })]);
    table.accepts({ do: "equip", caster: "Sefa", armor: 1 });
    expect(lines(table)[1]).toBe("Sleep for the night, rest until 17:00, have Bertoz meditate, rest until 18:00.");
  });

  it("does not count the dead or the unconscious as ready", () => {
    const table = tableOf(systems, [bertoz(0), ysolde(1)]);
    table.accepts({ do: "knock-out", caster: "Bertoz" });
    table.accepts({ do: "die", caster: "Ysolde" });
    expect(lines(table)).toEqual(["Everybody alive is at full strength.", "Bertoz has yet to be woken."]);
  });

  it("does not call a plan all that rest can do when the search stopped short", () => {
    const bound = vi.spyOn(bounds, "moments", "get").mockReturnValue(1);
    onTestFinished(() => bound.mockRestore());
    expect(lines(tableOf(systems, bertoz(4)))[0]).toMatch(/as strong as the search could make them/);
  });

  it("leaves Effort that an Art holds until it is revoked, and says so", () => {
    const table = tableOf(systems, example("wwn", { meters: { casts: 0 } }));
    table.accepts({ do: "use", caster: "Sefa", art: "Flamesight" });
    expect(lines(table)).toEqual([
      "Everybody can be as strong as rest can make them at day 1 16:00, in 8 h.",
      "Sleep for the night.",
      expect.stringMatching(/^That leaves Sefa's Elementalist Effort at 1 of 2, held by Flamesight/),
    ]);
  });
});
