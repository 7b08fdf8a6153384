import { describe, expect, it } from "vitest";
import {
  cast,
  choicesFor,
  cited,
  does,
  endOf,
  QUICK,
  SPELLS,
  transcript,
  withSpark,
  ysolde,
} from "../../../test/fitz.ts";
import { told } from "../../../test/table.ts";

const [, , BOLT, WARD] = SPELLS;
const FLAME = { name: "Flame", stored: "delayed", slots: ["Lamp", "Dart"].map((name) => ({ name, basePoints: 4 })) };

const holding = (stored, sheet) => ysolde({ spells: [...SPELLS, FLAME], stored, ...sheet });
const release = (spell, fields) => does("release", { spell, ...fields });
const held = (table) =>
  table.caster("Ysolde").sheet.stored.map(({ spell, slot, targets }) => slot ?? targets[0] ?? spell.name);

describe("releasing", () => {
  it("fitz.delayed-effect: the Magic roll comes now, and costs neither time nor END", () => {
    const table = holding([{ spell: BOLT }], { meters: { longTermEnd: 0 } });
    const entry = table.accepts(release("held bolt", { rolls: [13] }));
    expect(transcript(entry)).toEqual([
      "Ysolde's Held Bolt is released.",
      "Ysolde makes the Magic roll.",
      "Magic roll 13 = Magic 14 − 1 for 15 Active Points",
      "Ysolde's Held Bolt takes effect.",
    ]);
    expect([entry.events[0].rule, entry.outcome, table.clock(), held(table)]).toEqual([
      "fitz.delayed-effect",
      "cast",
      "day 1 08:00",
      [],
    ]);
  });

  it("fitz.delayed-effect: a failure loses the spell, and brings the backlash", () => {
    const table = holding([{ spell: BOLT }]);
    const { outcome } = table.accepts(release("Held Bolt", { rolls: [14, 4] }));
    expect([outcome, held(table), endOf(table)]).toEqual(["backlash", [], [25, 25]]);
  });

  it("fitz.trigger: it needs no roll and no END, however long it has waited", () => {
    const table = holding([{ spell: WARD }]);
    table.accepts({ do: "downtime", days: 100 });
    const entry = table.accepts(release("Rowan Ward", { rolls: [] }));
    expect([entry.events[0].rule, entry.outcome, endOf(table)]).toEqual(["fitz.trigger", "cast", [30, 30]]);
  });

  it("fitz.trigger: the latest of a name goes first, on its own target unless another is given", () => {
    const table = holding(["the door", "the gate", "the well"].map((target) => ({ spell: WARD, targets: [target] })));
    expect(told(table.accepts(release("Rowan Ward")))).toContain("takes effect on the well.");
    expect(told(table.accepts(release("Rowan Ward", { target: ["a wolf"] })))).toContain("takes effect on a wolf.");
    expect(held(table)).toEqual(["the door"]);
  });

  it("fitz.trigger: a spell may be built to cost its END again", () => {
    const spell = { ...WARD, ...QUICK, releaseCostsEnd: true };
    const table = holding([{ spell }, { spell }], { meters: { longTermEnd: 13 } });
    table.accepts(release("Rowan Ward"));
    expect([endOf(table), table.refusedBy(release("Rowan Ward"))]).toEqual([[6, 6], ["fitz.overdraw"]]);
  });

  it("fitz.frameworks: a slot is released by name", () => {
    const table = holding(["Lamp", "Dart"].map((slot) => ({ spell: FLAME, slot })));
    table.accepts(release("Flame", { slot: "lamp", rolls: [10] }));
    expect(held(table)).toEqual(["Dart"]);
    expect(table.refuses(release("Flame", { slot: "lamp" }))[0].message).toBe(
      "Ysolde does not hold Flame (Lamp) ready.",
    );
  });

  it("fitz.books: a spell that is held ready outlives the book that it came from", () => {
    const table = withSpark({ stored: "delayed", book: "Daybook" });
    table.accepts(cast("Spark"));
    table.accepts(does("lose-book", { book: "Daybook" }));
    expect(table.rejects(release("Spark", { slot: "Lamp" })).message).toBe("Spark is not a Multipower");
    expect(table.accepts(release("Spark", { rolls: [10] })).outcome).toBe("cast");
  });

  it.each(["release", "set-off", "discard"])("fitz.trigger: not even the GM can %s what is not held", (action) => {
    const table = holding([{ spell: FLAME, slot: "Lamp" }]);
    const reasons = (spell) => table.refuses(does(action, { spell, force: "even so" }));
    expect([...reasons("rowan ward"), ...reasons("Held Bolt")]).toEqual([
      { rule: "fitz.trigger", message: "Ysolde does not hold Rowan Ward ready.", firm: true },
      { rule: "fitz.delayed-effect", message: "Ysolde does not hold Held Bolt ready.", firm: true },
    ]);
  });
});

describe("accidents and second thoughts", () => {
  it("fitz.trigger: a Trigger can be set off while its caster lies senseless", () => {
    const table = holding([{ spell: WARD }]);
    table.accepts(does("knock-out"));
    expect(table.refusedBy(release("Rowan Ward"))).toEqual(["table.knock-out"]);
    expect(told(table.accepts(does("set-off", { spell: "Rowan Ward", target: ["a thief"] })))).toBe(
      "Ysolde's Rowan Ward is set off. Ysolde's Rowan Ward takes effect on a thief.",
    );
  });

  it("fitz.delayed-effect: it cannot go off by accident", () => {
    expect(cited(holding([{ spell: BOLT }]).refuses(does("set-off", { spell: "Held Bolt" })))).toEqual([
      "fitz.trigger: Held Bolt has no Trigger, so only Ysolde can release it.",
    ]);
  });

  it("fitz.delayed-effect: it can be given up at any time, with no roll and no END back", () => {
    const table = holding([{ spell: BOLT }, { spell: WARD }]);
    table.accepts(cast("Wings", { wait: false }));
    const entry = table.accepts(does("discard", { spell: "Held Bolt", rolls: [] }));
    expect([told(entry), held(table), endOf(table)]).toEqual([
      "Ysolde no longer holds Held Bolt ready.",
      ["Rowan Ward"],
      [27, 27],
    ]);
  });
});

it("offers a form what is held, once each", () => {
  const table = holding([{ spell: BOLT }, { spell: BOLT }, { spell: FLAME, slot: "Lamp" }]);
  expect(choicesFor(table, "release")).toEqual({ spell: ["Held Bolt", "Flame"], slot: ["Lamp"] });
});
