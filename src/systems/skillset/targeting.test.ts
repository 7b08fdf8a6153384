import { describe, expect, it } from "vitest";
import { bertoz, cast, does, withFoxfire } from "../../../test/skillset.ts";
import { told } from "../../../test/table.ts";

describe("targets and options", () => {
  it("skillset.choices: they are logged with the cast, and stay on its effect", () => {
    const table = withFoxfire({ duration: "1 hour" });
    const entry = table.accepts(cast("Foxfire", { target: "the guard", options: "green" }));
    expect(told(entry)).toBe("Bertoz casts Foxfire on the guard (green), and Burn rises to 1.");
    expect(table.sheet("Bertoz").ongoing).toMatchObject([{ label: "Foxfire on the guard", left: "1 h left" }]);
  });

  it("skillset.choices: a spell has one target unless it says otherwise", () => {
    const both = cast("Foxfire", { target: ["the guard", "the dog"] });
    expect(withFoxfire({}).refuses(both)).toEqual([
      { rule: "skillset.choices", message: "Foxfire takes 1 target, not 2." },
    ]);
    for (const targets of [2, "several", "area"]) expect(withFoxfire({ targets }).accepts(both).outcome).toBe("cast");
  });

  it("skillset.choices: they cannot change afterwards", () => {
    const table = withFoxfire({ duration: "scene" });
    table.accepts(cast("Foxfire", { target: "the guard" }));
    expect(table.refuses(does("adjust", { spell: "Foxfire", target: "the dog" }))).toEqual([
      { rule: "skillset.choices", message: "The choices for Foxfire were fixed when it was cast." },
    ]);
  });

  it("skillset.choices: a spell that says so lets them change, one effect at a time and within its range", () => {
    const table = withFoxfire({ duration: "scene", adjustable: true, range: "personal" });
    for (const target of ["the guard", "the gate"]) table.accepts(cast("Foxfire", { target }));
    const adjust = (fields) => does("adjust", { spell: "foxfire", ...fields });
    expect(table.refusedBy(adjust({ target: "the dog", distance: 16 }))).toEqual(["skillset.range"]);
    expect(told(table.accepts(adjust({ target: "the dog" })))).toBe("Bertoz adjusts Foxfire, which is now on the dog.");
    expect(told(table.accepts(adjust({ options: "red" })))).toContain("now on the dog (red).");
    expect(table.caster("Bertoz").effects.map(({ targets }) => targets)).toEqual([["the dog"], ["the gate"]]);
  });

  it("skillset.choices: they stay fixed for an effect whose spell has left the sheet", () => {
    const table = bertoz({ spells: ["Marsh Light"] });
    table.accepts(cast("Marsh Light"));
    table.accepts(does("edit", { sheet: { spells: [] } }));
    expect(table.refusedBy(does("adjust", { spell: "Marsh Light" }))).toEqual(["skillset.choices"]);
  });

  it("skillset.choices: only a spell in effect can be adjusted", () => {
    expect(withFoxfire({ adjustable: true }).rejects(does("adjust", { spell: "Foxfire" }))).toMatchObject({
      message: 'there is no ongoing effect "Foxfire"',
      path: ["spell"],
    });
  });
});

describe("range", () => {
  it.each([
    ["personal", { distance: 15 }],
    ["touch", { target: "the guard", distance: 0 }],
    ["self", { target: "bertoz" }],
    ["self", {}],
    ["sight", { distance: 5000 }],
    ["special", { distance: 5000 }],
  ])("skillset.range: at Sorcery 3, %s allows %j", (range, aim) => {
    expect(withFoxfire({ range }).accepts(cast("Foxfire", aim)).outcome).toBe("cast");
  });

  it.each([
    ["personal", { distance: 15.5 }, "Foxfire reaches 15 yards, not 15.5."],
    ["touch", { distance: 1 }, "Foxfire needs a touch, so get within reach."],
    ["self", { target: ["Bertoz", "the guard"] }, "Foxfire affects only its caster."],
    ["self", { distance: 1 }, "Foxfire affects only its caster."],
  ])("skillset.range: at Sorcery 3, %s refuses %j", (range, aim, message) => {
    const table = withFoxfire({ range, targets: 2 });
    expect(table.refuses(cast("Foxfire", aim))).toEqual([{ rule: "skillset.range", message }]);
  });
});
