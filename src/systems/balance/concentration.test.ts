import { describe, expect, it } from "vitest";
import { does, scorch, withScorch } from "../../../test/balance.ts";
import { told } from "../../../test/table.ts";

// The durations of the text's Animate Water.
const HELD = { duration: "10 minutes", concentrating: "1 hour" };

const left = (table) => table.sheet("Mira").ongoing.map((effect) => effect.left);

function holding(fields = HELD) {
  const table = withScorch(fields);
  table.accepts(scorch());
  return table;
}

describe("concentration", () => {
  it("balance.concentration: a spell lasts an hour with it, and ten minutes without", () => {
    const table = holding();
    table.accepts(scorch({ concentrate: false }));
    expect(left(table)).toEqual(["1 h left", "10 min left"]);
    table.accepts({ do: "pass", time: "10m" });
    expect(table.sheet("Mira").options).toContainEqual(
      expect.objectContaining({ name: "Let go", facts: ["concentrating on Scorch"], refusals: [] }),
    );
    table.accepts({ do: "pass", time: "50m" });
    expect(table.caster("Mira").sheet.concentration).toBeNull();
    expect(table.refuses(does("let-go"))).toEqual([
      { rule: "balance.concentration", message: "Mira is not concentrating.", firm: true },
    ]);
  });

  it.each(["hit", "let-go", "knock-out"])("balance.concentration: after %s the plain duration is left", (action) => {
    const table = holding();
    table.accepts({ do: "pass", time: "20m" });
    expect(told(table.accepts(does(action)))).toContain(
      "Mira stops concentrating on Scorch, which now has at most its plain duration left (10 minutes).",
    );
    table.accepts({ do: "end-scene" });
    expect(left(table)).toEqual(["10 min left"]);
  });

  it("balance.concentration: letting go never lengthens an effect", () => {
    const table = holding();
    table.accepts({ do: "pass", time: "55m" });
    table.accepts(does("let-go"));
    expect(left(table)).toEqual(["5 min left"]);
  });

  it("balance.concentration: taking up a second effect lets the first go", () => {
    const table = holding();
    expect(told(table.accepts(scorch()))).toContain("Mira concentrates on Scorch (1 hour).");
    expect(left(table)).toEqual(["10 min left", "1 h left"]);
  });

  it("balance.concentration: letting go touches only the effect that was held, and is done once", () => {
    const table = withScorch(HELD);
    table.accepts(scorch({ concentrate: false }));
    table.accepts({ do: "pass", time: "4m" });
    table.accepts(scorch());
    table.accepts(does("let-go"));
    expect(left(table)).toEqual(["6 min left", "10 min left"]);
    expect(table.refusedBy(does("let-go"))).toEqual(["balance.concentration"]);
  });

  it("balance.concentration: an effect that was let go still ends with the scene after another has run out", () => {
    const table = holding({ concentrating: "scene", duration: "10 minutes" });
    table.accepts({ do: "pass", time: "5m" });
    table.accepts(scorch());
    table.accepts({ do: "pass", time: "5m" });
    table.accepts(does("let-go"));
    table.accepts({ do: "pass", time: "5m" });
    expect(left(table)).toEqual(["5 min left"]);
    table.accepts({ do: "end-scene" });
    expect(left(table)).toEqual([]);
  });

  it("balance.concentration: with no plain duration the effect ends at once", () => {
    const table = holding({ concentrating: "indefinite" });
    expect(told(table.accepts(does("let-go")))).toBe("Mira stops concentrating on Scorch. Mira's Scorch ends.");
  });

  it.each([{ duration: "1 hour" }, { duration: "1 hour", concentrating: "instant" }])(
    "balance.concentration: a hit does nothing to a spell of %j",
    (fields) => {
      const table = holding(fields);
      expect(told(table.accepts(does("hit")))).toBe("Mira is hit.");
      expect(left(table)).toEqual(["1 h left"]);
    },
  );

  it.each([
    ["scene", "10 minutes", "10 min left"],
    ["1 hour", "scene", "1 h left"],
    ["indefinite", "scene", "until the scene ends"],
    ["scene", "indefinite", "until the scene ends"],
  ])(
    "balance.concentration: held for %s, then let go for %s, it ends with the sooner",
    (concentrating, duration, ends) => {
      const table = holding({ concentrating, duration });
      table.accepts(does("let-go"));
      expect(left(table)).toEqual([ends]);
      table.accepts({ do: "end-scene" });
      expect(table.caster("Mira")).toMatchObject({ effects: [], sheet: { fading: [] } });
    },
  );
});
