import { describe, expect, it } from "vitest";
import { cast, coven, does, endOf, pass, QUICK, rollsOf, transcript, withSpark, ysolde } from "../../../test/fitz.ts";
import { told } from "../../../test/table.ts";

const BROKEN = "Spark is broken off, which counts as a failed Magic roll.";

describe("an interruption", () => {
  it.each(["hit", "knock-out", "die", "abandon"])(
    "fitz.interruption: %s brings the Side Effect, with no Magic roll",
    (action) => {
      const table = withSpark();
      table.accepts(cast("Spark", { wait: false }));
      table.accepts(pass("59m 59s"));
      const entry = table.accepts(does(action, { rolls: [4] }));
      expect(transcript(entry)).toContain(BROKEN);
      expect([entry.outcome, rollsOf(entry), endOf(table)]).toEqual([
        "backlash",
        ["Ysolde's Side Effect: 1d6"],
        [24, 24],
      ]);
    },
  );

  it("fitz.interruption: a quick spell is said to be interrupted, and still costs its END", () => {
    const table = withSpark(QUICK);
    const entry = table.accepts(cast("Spark", { interrupted: true, rolls: [4] }));
    expect([transcript(entry)[2], entry.outcome, endOf(table)]).toEqual([BROKEN, "backlash", [18, 18]]);
  });

  it("fitz.interruption: a spell that was to be Pushed or stored backlashes all the same", () => {
    const table = ysolde();
    expect(table.odds(cast("Stone Door", { push: true, interrupted: true }))).toEqual({ backlash: "1/1" });
    expect(table.odds(cast("Held Bolt", { interrupted: true }))).toEqual({ backlash: "1/1" });
  });

  it("fitz.interruption: a quick ritual that is interrupted strikes all who joined it", () => {
    const table = coven({ ...QUICK, ritual: 2 });
    table.accepts(cast("Spark", { with: ["Brenna"], interrupted: true, rolls: [4] }));
    expect(["Ysolde", "Brenna", "Corin"].map((name) => endOf(table, name)[0])).toEqual([18, 18, 30]);
  });

  it("fitz.interruption: a blow between castings does nothing", () => {
    expect(told(ysolde().accepts(does("hit", { rolls: [] })))).toBe("Ysolde is hit.");
  });
});

describe("preparing a stored spell", () => {
  it("fitz.delayed-effect: it takes the time and the END, and no roll", () => {
    const table = ysolde();
    const entry = table.accepts(cast("Held Bolt", { rolls: [] }));
    expect(entry.events.slice(1).map(({ text }) => text)).toEqual([
      "Ysolde begins preparing Held Bolt, which takes 1 h.",
      "Ysolde holds Held Bolt ready. The Magic roll waits for its release.",
    ]);
    expect([entry.outcome, table.clock()]).toEqual(["stored", "day 1 09:00"]);
    expect(table.meters("Ysolde")).toMatchObject({ longTermEnd: 29, stored: 1 });
  });

  it("fitz.delayed-effect: a Push comes now, which leaves the Overall levels free for the release", () => {
    const table = withSpark({ basePoints: 16, stored: "delayed" }, { overall: 1 });
    expect(table.accepts(cast("Spark", { push: true, rolls: [14] })).outcome).toBe("fizzled");
    expect(table.accepts(cast("Spark", { push: true, rolls: [12, 4] })).outcome).toBe("stored");
    expect(table.asks(does("release", { spell: "Spark" }))).toMatchObject({
      label: "Magic roll",
      against: "13 or less",
    });
  });

  it("fitz.trigger: the Magic roll comes now, and a failure stores nothing", () => {
    const table = ysolde();
    expect(table.accepts(cast("Rowan Ward", { rolls: [14, 1] })).outcome).toBe("backlash");
    const entry = table.accepts(cast("Rowan Ward", { rolls: [13] }));
    expect(transcript(entry).at(-1)).toBe('Ysolde holds Rowan Ward ready, with the trigger "snap the rowan twig".');
    expect([entry.outcome, table.meters("Ysolde").stored]).toEqual(["stored", 1]);
  });

  it("fitz.trigger: the GM can allow one with no physical act", () => {
    const table = withSpark({ stored: "trigger" });
    expect(table.refusedBy(cast("Spark"))).toEqual(["fitz.trigger"]);
    const entry = table.accepts(cast("Spark", { force: "this once", rolls: [10] }));
    expect(transcript(entry).at(-1)).toBe("Ysolde holds Spark ready.");
  });

  it.each(["Held Bolt", "Rowan Ward"])("fitz.delayed-effect: the odds of %s follow it through its release", (spell) => {
    expect(ysolde().odds(cast(spell))).toEqual({ cast: "181/216", backlash: "35/216" });
  });
});
