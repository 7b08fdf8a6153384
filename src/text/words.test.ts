import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { parseClock } from "../base/clock.ts";
import { fraction } from "../dice/index.ts";
import { atLeast, atMost, figure, minus, over, plus, roundedDown, times } from "../engine/rules/figure.ts";
import { rule } from "../engine/rules/rule.ts";
import { harmlessJson } from "./harmless.ts";
import {
  caveatText,
  commandText,
  entryLines,
  figureText,
  harmless,
  percent,
  problemText,
  refusalText,
} from "./index.ts";
import { meterChanges, successText } from "./numbers.ts";

const any = rule("test.rule", "ours", "A rule.");

describe("figures", () => {
  it.each([
    ["Roll 13 = Magic 14 − 1 for 15 Active Points", [plus(14, "Magic", any), minus(1, "for 15 Active Points", any)]],
    ["Roll 12 = Magic 14 − 2 for armour", [plus(14, "Magic", any), plus(-2, "for armour", any)]],
    ["Roll 13 = Magic 14 + Wits −1", [plus(14, "Magic", any), plus(-1, "Wits", any)]],
    ["Roll 10 = (2 + 3) × 2", [plus(2, "", any), plus(3, "", any), times(2, "", any)]],
    ["Roll 7 = 2 × 2 + 3", [plus(2, "", any), times(2, "", any), plus(3, "", any)]],
    ["Roll 1 = 2 − 3, raised to 1", [plus(2, "", any), minus(3, "", any), atLeast(1, "", any)]],
    ["Roll 6 = (9, held to Cap 5) + 1", [plus(9, "", any), atMost(5, "Cap", any), plus(1, "", any)]],
    ["Roll 2 = Burn 5 ÷ 2, rounded down", [plus(5, "Burn", any), over(2, "", any)]],
    ["Roll −3", [minus(3, "", any)]],
    ["Roll 4", [plus(4, "Roll", any)]],
  ])("%s", (text, terms) => expect(figureText(figure("Roll", terms, roundedDown))).toBe(text));
});

describe("chances", () => {
  it.each([
    [181n, 216n, "84%"],
    [1n, 1n, "100%"],
    [0n, 1n, "0%"],
    [215n, 216n, ">99%"],
    [1n, 216n, "<1%"],
  ])("%s in %s is %s", (ways, all, text) => expect(percent(fraction(ways, all))).toBe(text));

  it("counts every outcome but the bad ones as success", () => {
    const chances = ["good", "pending", "bad", "bad"].map((tone) => ({ tone, chance: fraction(1n, 4n) }));
    expect(successText(chances)).toBe("50%");
  });

  it("gives no chance of success where every outcome is good", () => {
    expect(successText(["good", "good"].map((tone) => ({ tone, chance: fraction(1n, 2n) })))).toBe("");
  });
});

describe("refusals", () => {
  const [now, until] = [parseClock("day 1 14:00"), parseClock("day 1 18:00")];
  it.each([
    [{ message: "Too tired." }, "Too tired."],
    [{ message: "Too tired", until }, "Too tired. Not before day 1 18:00, in 4 h."],
    [{ message: "Sunset is in 4 h.", until }, "Sunset is in 4 h. Not before day 1 18:00."],
    [{ message: "Wait for day 1 18:00.", until }, "Wait for day 1 18:00."],
    [{ message: "Too tired.", until: now }, "Too tired."],
  ])("say until when, and only once: %j", (refusal, text) => expect(refusalText(refusal, now)).toBe(text));
});

describe("caveats", () => {
  it.each([
    ["stand-in", "The chart", "Rests on a stand-in, not the book: The chart [x.id]"],
    ["changed-table", "The chart", "Rests on a table that this campaign changed: The chart [x.id]"],
    ["ruling", "two-dice", "Rests on this campaign's ruling: Id is two dice [x.id]"],
  ])("name a %s", (kind, label, text) => expect(caveatText({ kind, id: "x.id", label })).toBe(text));
});

describe("entries", () => {
  it("tell the forcing, then each roll where it fell among the events, then the caveats", () => {
    const event = (text, more) => ({ text, rule: any.id, figures: [], clock: 0, times: 1, ...more });
    const roll = { caster: "Mira", label: "Control", dice: "3d6", rule: any.id, total: 11, typed: false };
    const cost = figure("Cost", [plus(2, "Level", any), times(3, "", any)]);
    const lines = entryLines({
      clock: 0,
      forced: { reason: "need", setAside: [{ rule: any.id, message: "Too tired." }] },
      events: [event("She begins.", { figures: [cost] }), event("She rests.", { clock: 3600, times: 3 })],
      rolls: [
        { ...roll, after: 1, against: "13 or less", typed: true },
        { ...roll, after: 2 },
      ],
      caveats: [{ kind: "ruling", id: "x.id", label: "on" }],
    });
    expect(lines.map(({ text, at }) => (at ? `${at} ${text}` : text))).toEqual([
      "Overruled by the GM: need",
      "Set aside: Too tired.",
      "She begins.",
      "Cost 6 = Level 2 × 3",
      "Mira, Control: 11 on 3d6, against 13 or less (typed)",
      "day 1 01:00 She rests. (3 times)",
      "Mira, Control: 11 on 3d6",
      "Rests on this campaign's ruling: Id is on [x.id]",
    ]);
  });

  it("name their command", () => {
    const command = { do: "cast", caster: "Mira", spell: "Ward", push: true, wait: false, classLevel: 2, rolls: [3] };
    expect(commandText(command)).toBe("Mira: cast Ward (push; no wait; class level: 2)");
    expect(commandText({ do: "add", casters: [{ name: "A", x: 1 }, { name: "B" }] })).toBe("add (casters: A, B)");
  });

  it("list the meters that changed, came or went", () => {
    const meter = (id, value) => ({ id, label: id, value });
    const changes = meterChanges(
      [meter("a", 1), meter("b", 2), meter("c", 3)],
      [meter("a", 1), meter("b", 0), meter("d", 4)],
    );
    expect(changes.toSorted()).toEqual(["b 2 → 0", "c 3 → 0", "d 0 → 4"]);
  });
});

it("a problem says where it is", () => {
  expect(problemText({ path: ["casters", 0, "name"], message: "missing" })).toBe("casters[0].name: missing");
});

describe("harmless text", () => {
  it("shows escapes and overrides instead of obeying them, and leaves any script alone", () => {
    expect(harmless("a\x1b[2J\x9b\u202e\r\nb")).toBe("a\\u001b[2J\\u009b\\u202e b");
    expect(harmless("美玲 אביגיל 👩‍🚀")).toBe("美玲 אביגיל 👩‍🚀");
  });

  it("reads back unchanged from JSON that holds no control but the newline", () => {
    const unit = fc.oneof(
      fc.constantFrom("\x1b", "\x7f", "\x9b", "\u202e", "\u2066", "\\"),
      fc.string({ unit: "binary" }),
    );
    const property = fc.property(fc.string({ unit }), (text) => {
      const json = harmlessJson({ text });
      expect(JSON.parse(json)).toEqual({ text });
      expect(json.replaceAll("\n", "")).not.toMatch(/[\p{Cc}\p{Bidi_Control}]/u);
    });
    fc.assert(property, { seed: 1 });
  });
});
