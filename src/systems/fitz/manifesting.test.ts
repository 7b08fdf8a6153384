import { describe, expect, it } from "vitest";
import { cast, cited, coven, does, endOf, QUICK, rollsOf, SPELLS, transcript, ysolde } from "../../../test/fitz.ts";
import { told } from "../../../test/table.ts";

const AID = { ...QUICK, restoresEnd: "2d6" };
const POTION = { name: "Potion", basePoints: 10, stored: "trigger", trigger: "drink it", restoresEnd: "2d6" };
const WEARY = { meters: { longTermEnd: 10, end: 4 } };

const drink = (fields) => does("release", { spell: "Potion", ...fields });
const withPotion = (sheet, design) => ysolde({ stored: [{ spell: { ...POTION, ...design } }], ...sheet });

describe("a spell that gives back END", () => {
  it.each([[[]], [["ysolde"]], [["Brenna", "Ysolde"]]])(
    "fitz.no-recovery-while-spending: the text's Aid to END cannot be cast on oneself, as with targets %j",
    (target) => {
      expect(cited(coven(AID).refuses(cast("Spark", { target })))).toEqual([
        "fitz.no-recovery-while-spending: Ysolde cannot regain END while spending it. Cast Spark on another target.",
      ]);
    },
  );

  it("fitz.no-recovery-while-spending: cast by someone else, it restores both kinds of END to its targets alone", () => {
    const table = coven(AID, { Brenna: WEARY, Corin: WEARY });
    const entry = table.accepts(cast("Spark", { target: ["brenna", "a mule"], rolls: [10, 8] }));
    expect(transcript(entry).slice(-2)).toEqual([
      "Spark gives back up to 8 END.",
      "Brenna now has 18 Long Term END and 12 END.",
    ]);
    expect(rollsOf(entry)[1]).toBe("Ysolde's END restored: 2d6");
    expect(["Ysolde", "Brenna", "Corin"].map((name) => endOf(table, name))).toEqual([
      [23, 23],
      [18, 12],
      [10, 4],
    ]);
  });

  it("fitz.no-recovery-while-spending: the text's potion is brewed, slept on and drunk later", () => {
    const table = ysolde({ spells: [POTION, ...SPELLS] });
    table.accepts(cast("Potion", { rolls: [10] }));
    table.accepts({ do: "sleep" });
    table.accepts(cast("Galvanic Thrust", { rolls: [10] }));
    table.accepts(drink({ rolls: [7] }));
    expect(endOf(table)).toEqual([25, 25]);
  });

  it.each([
    [{ longTermEnd: 28 }, [30, 30]],
    [{ longTermEnd: 30, end: 10 }, [30, 17]],
    [{ longTermEnd: 28, end: 10 }, [30, 17]],
  ])("fitz.recovery: 7 points bring a caster with %j to %j", (meters, after) => {
    const table = withPotion({ meters });
    table.accepts(drink({ rolls: [7] }));
    expect(endOf(table)).toEqual(after);
  });

  it("fitz.recovery: a roll below 0 takes nothing away", () => {
    const table = withPotion(WEARY, { restoresEnd: "1d6-3" });
    table.accepts(drink({ rolls: [1] }));
    expect(endOf(table)).toEqual([10, 4]);
  });

  it("fitz.no-recovery-while-spending: a potion does nothing for one who keeps up a spell, or pays to release it", () => {
    const flying = withPotion();
    flying.accepts(cast("Wings", { rolls: [10] }));
    expect(told(flying.accepts(drink({ rolls: [7] })))).toContain("Ysolde is spending END, and so regains none.");
    const paying = withPotion({}, { releaseCostsEnd: true });
    paying.accepts(drink({ rolls: [7] }));
    expect([endOf(flying), endOf(paying)]).toEqual([
      [27, 27],
      [29, 29],
    ]);
  });

  it("fitz.no-recovery-while-spending: it does nothing for those who cast it together, nor for the dead", () => {
    const table = coven({ ...AID, ritual: 2 }, { Corin: WEARY });
    table.accepts({ do: "die", caster: "Corin" });
    const target = ["Ysolde", "Brenna", "Corin"];
    table.accepts(cast("Spark", { with: ["Brenna"], target, force: "let them try", rolls: [10, 8] }));
    expect(target.map((name) => endOf(table, name)[0])).toEqual([23, 23, 10]);
  });
});
