import { describe, expect, it } from "vitest";
import { told } from "../../../test/table.ts";
import { does, novice, tolgan } from "../../../test/zefrs.ts";

describe("Obsession", () => {
  it("zefrs.obsession: a sheet that omits it has one for each talent and spell", () => {
    expect(tolgan({ talents: { "mind-control": 5, summoning: 0 } }).meters("Tolgan").obsession).toBe(3);
    expect(tolgan({ meters: { obsession: 9 } }).meters("Tolgan").obsession).toBe(9);
  });

  it("zefrs.obsession: there is none to check before any magic", () => {
    expect(novice().refusedBy(does("tempt"))).toEqual(["zefrs.obsession"]);
    expect(novice().accepts(does("study", { talent: "summoning", weakness: "madness" })).offers).toEqual([]);
    expect(novice({ obsession: 1 }).asks(does("tempt")).against).toBe("rating 1");
    expect(tolgan({ obsession: 0 }).asks(does("tempt")).against).toBe("rating 0");
  });

  it("zefrs.temptation: only a heroic result gives in", () => {
    const table = tolgan();
    expect(table.odds(does("tempt"))).toEqual({ resists: "23/25", "gives-in": "2/25" });
    const lost = table.accepts(does("tempt", { prize: "a grimoire", rolls: [8] }));
    expect(lost).toMatchObject({ outcome: "gives-in", result: "heroic" });
    expect(told(lost)).toContain("will do anything for a grimoire. Friends are spared only if the prize allows it.");
    expect(told(table.accepts(does("tempt", { rolls: [100] })))).toBe(
      "The Obsession check is a failure: Tolgan resists the lure of more magical power.",
    );
  });

  it.each([
    ["study", { talent: "summoning", weakness: "madness" }, "Summoning"],
    ["research", { spell: "Imp", talent: "summoning" }, "Imp"],
    ["gain-item", { item: "Ring" }, "Ring"],
  ])("zefrs.temptation: %s offers the check, and does not make it", (action, fields, prize) => {
    expect(tolgan().accepts(does(action, fields))).toMatchObject({
      rolls: [],
      offers: [{ text: `Check Tolgan's Obsession over ${prize}`, command: does("tempt", { prize }) }],
    });
  });
});
