import { describe, expect, it } from "vitest";
import { cast, does, party, wizard, ysolde } from "../../../../test/fitz.ts";
import { STONE } from "../../../../test/fitz-gear.ts";
import { told } from "../../../../test/table.ts";

const recharge = (roll, fields) => does("recharge", { reserve: "stone", rolls: [roll], ...fields });
const holding = (stone, sheet) => ysolde({ reserves: [{ ...STONE, ...stone }], ...sheet });
const charge = (table) => table.caster("Ysolde").sheet.reserves[0].end;
const pass = (time) => ({ do: "pass", time });

describe("feeding a Reserve", () => {
  it("fitz.reserve: the text's kindly Reserve moves END for END, from its holder's Long Term END", () => {
    const table = holding();
    expect(table.asks(does("recharge", { reserve: "Stone" }))).toMatchObject({ label: "Transfer", dice: "2d6" });
    expect(told(table.accepts(recharge(7)))).toBe("Stone takes 14 END from Ysolde, and gains 14 END to hold 14 of 40.");
    expect([charge(table), table.meters("Ysolde").longTermEnd]).toEqual([14, 16]);
    table.accepts({ do: "pass", time: "5h", activity: "rest" });
    expect(table.meters("Ysolde").longTermEnd).toBe(22);
  });

  it("fitz.reserve: the text's cultists' Reserve takes BODY from a victim, at 2 points each", () => {
    const table = holding({ from: "BODY", willing: false });
    expect(told(table.accepts(recharge(7, { donor: "a captive", willing: false })))).toBe(
      "Stone takes 3 BODY from a captive, and gains 14 END to hold 14 of 40.",
    );
    table.accepts(recharge(2));
    expect(table.meters("Ysolde").longTermEnd).toBe(30);
  });

  it("fitz.reserve: it takes no more than fits, and nothing when full", () => {
    const table = holding({ end: 39 });
    table.accepts(recharge(12));
    expect([charge(table), table.meters("Ysolde").longTermEnd]).toEqual([40, 29]);
    expect(table.refuses(recharge(12))).toEqual([{ rule: "fitz.reserve", message: "Stone is full, at 40 END." }]);
  });

  it("fitz.reserve: a caster of the party gives no more than they have", () => {
    const table = party([wizard("Ysolde", { reserves: [STONE] }), wizard("Odo", { meters: { longTermEnd: 5 } })]);
    table.accepts(recharge(12, { donor: "odo" }));
    expect([charge(table), table.meters("Odo").longTermEnd, table.meters("Ysolde").longTermEnd]).toEqual([5, 0, 30]);
    expect(table.refuses(recharge(12, { donor: "odo" }))[0].message).toBe("Odo has no END left to give.");
  });

  it("fitz.reserve: one that needs a willing donor takes neither the unwilling nor the unconscious", () => {
    const table = party([wizard("Ysolde", { reserves: [{ ...STONE, from: "CON" }] }), wizard("Odo")]);
    expect(table.refuses(recharge(7, { donor: "a captive", willing: false }))).toEqual([
      { rule: "fitz.reserve", message: "Stone needs a donor who is awake and willing, and a captive is not." },
    ]);
    table.accepts({ do: "knock-out", caster: "Odo" });
    expect(table.refusedBy(recharge(7, { donor: "Odo" }))).toEqual(["fitz.reserve"]);
    table.accepts(recharge(7, { donor: "a novice" }));
  });

  it("fitz.reserve: it never refills by itself, whatever its REC", () => {
    const table = holding({ rec: 10, end: 5, fade: "1 year" });
    table.accepts({ do: "downtime", days: 30, activity: "rest" });
    expect(charge(table)).toBe(5);
  });

  it("fitz.power-source: a spell draws on what was fed in", () => {
    const table = holding(
      {},
      { spells: [{ name: "Spark", basePoints: 10, time: "half Phase", endMultiplier: 7, source: "reserve" }] },
    );
    table.accepts(recharge(4, { donor: "a novice" }));
    table.accepts(cast("Spark", { rolls: [10] }));
    expect([charge(table), table.meters("Ysolde").longTermEnd]).toEqual([1, 30]);
  });
});

describe("fading", () => {
  it("fitz.reserve: 10 END fade at each step of the rate bought, and not a second sooner", () => {
    const table = holding({ end: 35 });
    expect(told(table.accepts(pass("59m 59s")))).not.toContain("fades");
    expect(told(table.accepts(pass("1s")))).toContain("The charge in Ysolde's Stone fades by 10 END.");
    table.accepts(pass("2h 30m"));
    expect(charge(table)).toBe(5);
    expect(told(table.accepts(pass("30m")))).toContain("The charge in Ysolde's Stone fades to nothing.");
    expect(charge(table)).toBe(0);
  });

  it("fitz.reserve: with no slower rate, it has to be used at once", () => {
    const table = ysolde({ reserves: [{ name: "Stone", capacity: 40, end: 40 }] });
    table.accepts(pass("36s"));
    expect(charge(table)).toBe(10);
  });

  it.each([
    ["an empty Reserve starts its count afresh", 0, 14],
    ["topping one up does not put off its fading", 2, 6],
  ])("fitz.reserve: %s", (_, end, left) => {
    const table = holding({ end, fadeSeconds: 3000 });
    table.accepts(recharge(7));
    table.accepts(pass("10m"));
    expect(charge(table)).toBe(left);
  });

  it("fitz.reserve: the sheet shows the charge and its fading, and warns of one over capacity", () => {
    const { options, panels, warnings } = holding({ end: 41 }).sheet("Ysolde");
    expect(options.at(-1)).toMatchObject({ name: "Recharge Stone", facts: ["41 of 40 END", "fades by 10 every 1 h"] });
    expect(panels.find(({ title }) => title === "Magic items").lines).toEqual([
      { label: "Stone", text: "An END Reserve. Recharge: 2d6 of END from a willing donor.", rule: "fitz.reserve" },
    ]);
    expect(warnings).toEqual([{ rule: "fitz.reserve", message: "Stone holds 41 END, over its capacity of 40." }]);
    expect(holding({ end: 40 }).sheet("Ysolde").warnings).toEqual([]);
  });
});
