import { describe, expect, it } from "vitest";
import { workshop } from "../../../../test/fitz-build.ts";

const { spell, item, ask } = workshop();
const judge = (design) => spell({ name: "Bolt", basePoints: 15, ...design });
const broken = (design) => judge(design).problems.map(({ rule }) => rule);
const message = (design) => judge(design).problems[0].message;
const SHORT = ["fitz.minimum-limitations"];
const bare = { time: "half Phase", trappings: [] };

describe("the minimum limitations", () => {
  it("fitz.minimum-limitations: a half Phase with no trappings takes the text's ×12", () => {
    expect(judge({ ...bare, endMultiplier: 12 })).toMatchObject({ legal: true, limitations: 6, fixes: [] });
    expect(message({ ...bare, endMultiplier: 11 })).toBe(
      "Bolt needs −5 of Extra Time and Increased END, counting −2 for what it lacks in Concentration, Incantations, Gestures and Focus, and has −4½. To make it legal, raise END to ×12, lengthen the casting to extra Segment or add Incantations and Gestures",
    );
  });

  it("fitz.increased-end: under the linear ruling ×11 is enough", () => {
    const linear = workshop({ rulings: { "fitz.end-ladder": "linear" } });
    expect(linear.spell({ basePoints: 15, ...bare, endMultiplier: 11 }).legal).toBe(true);
  });

  it("fitz.minimum-limitations: the lightest fix comes first", () => {
    const hasty = { time: "extra Phase", endMultiplier: 5 };
    expect(judge({ time: "delayed Phase", endMultiplier: 6 }).fixes.map(({ change }) => change)).toEqual([
      { time: "extra Segment" },
      { endMultiplier: 7 },
    ]);
    expect(message(hasty)).toBe(
      "Bolt needs −3 of Extra Time and Increased END, and has −2¾. To make it legal, raise END to ×6 or lengthen the casting to 1 Turn",
    );
  });

  it("fitz.minimum-limitations: no length of time covers a missing trapping", () => {
    expect(message({ time: "1 year", trappings: ["concentration", "incantations", "focus"] })).toBe(
      "Bolt needs −¼ of Increased END for what it lacks in Gestures, and has 0. To make it legal, add Gestures or raise END to ×2",
    );
  });

  it("fitz.minimum-limitations: other limitations never count", () => {
    expect(broken({ time: "20 minutes", limitations: ["Only at night (-2)"], book: "Folio" })).toEqual(SHORT);
  });

  it("fitz.minimum-limitations: every fix offered makes the spell legal", () => {
    const designs = ["half Phase", "1 Turn", "1 day"].flatMap((time) =>
      [[], ["focus"], ["gestures", "incantations"]].map((trappings) => ({ time, trappings, endMultiplier: 2 })),
    );
    const fixed = designs.flatMap((design) => judge(design).fixes.map(({ change }) => judge({ ...design, ...change })));
    expect(fixed.length).toBeGreaterThanOrEqual(designs.length);
    expect(fixed.filter(({ legal }) => !legal)).toEqual([]);
  });

  it("fitz.trappings: a harsher trapping does not fill another's gap, and listing one supplies it", () => {
    const trappings = ["concentration", "incantations", "focus"];
    expect(broken({ trappings, limitations: ["Concentration (0 DCV; throughout)"] })).toEqual(SHORT);
    expect(broken({ trappings, limitations: ["Gestures (both hands)"] })).toEqual([]);
  });

  it.each([
    ["Focus (not expendable; bulky)", 2],
    ["Focus (IAF; extremely difficult to replace)", 2],
    ["Focus (OIF; easy to replace)", 3],
    ["Focus (IIF; not expendable)", 3],
    ["Focus (-1/2)", 3],
  ])("fitz.trappings: %s leaves a gap that takes ×%d", (focus, endMultiplier) => {
    expect(broken({ limitations: [focus], endMultiplier })).toEqual([]);
    expect(broken({ limitations: [focus], endMultiplier: endMultiplier - 1 })).toEqual(SHORT);
  });
});

it.each(["RSR (per 20; opposed)", "RSR (no penalty)", "Side Effects (minor; always)", "Side Effects (fixed damage)"])(
  "fitz.required-roll: %s is too mild",
  (milder) => expect(broken({ limitations: [milder] })).toEqual(["fitz.required-roll"]),
);

it("fitz.required-roll: harsher forms are allowed, and the refusal says what to remove", () => {
  expect(broken({ limitations: ["RSR (per 5)", "Side Effects (extreme; fixed damage)"] })).toEqual([]);
  expect(message({ limitations: ["Side Effects (minor)"] })).toBe(
    "Bolt needs Major Side Effects (−½) or worse. Remove its milder Side Effects",
  );
});

it.each([
  { advantages: ["Variable Limitations"] },
  { limitations: ["variable limitation (-1/2)"] },
  { advantages: ["Reduced END"], endMultiplier: 2 },
])("fitz.forbidden: %j is refused", (design) => expect(broken(design)).toEqual(["fitz.forbidden"]));

it("fitz.forbidden: Reduced END is allowed by itself", () => {
  expect(broken({ advantages: ["Reduced END (zero)"] })).toEqual([]);
});

it.each([undefined, "Whenever I need it", "Mental command", "at will."])(
  "fitz.trigger: %s is no trigger",
  (trigger) => {
    expect(broken({ stored: "trigger", trigger })).toEqual(["fitz.trigger"]);
  },
);

it("fitz.trigger: a physical act is one, on a spell that is stored for it", () => {
  expect(broken({ stored: "trigger", trigger: "whenever I stamp twice" })).toEqual([]);
  expect(message({ trigger: "stamp twice" })).toBe("Bolt names a trigger, but is not stored with one");
});

it("fitz.costs: a spell needs an effect, and the field behind a listed modifier", () => {
  expect(message({ basePoints: undefined, time: "1 day" })).toBe(
    "Bolt has no effect to price. Give it a power, or its base points",
  );
  expect(message({ advantages: ["Delayed Effect"] })).toBe(
    "Bolt lists Delayed Effect, which counts only if it is stored as delayed",
  );
  expect(broken({ advantages: ["Delayed Effect (doubling)"], stored: "delayed" })).toEqual([]);
});

it("fitz.charges: a spell may have Charges too, once it is given their number", () => {
  expect(message({ limitations: ["Charges (fuel)"] })).toBe(
    "Bolt lists Charges, which counts only if it is given a number of Charges",
  );
  expect(broken({ limitations: ["Charges (fuel)"], charges: 4 })).toEqual([]);
});

describe("a Multipower", () => {
  const slots = [
    { name: "Big", basePoints: 30, endMultiplier: 2 },
    { name: "Small", basePoints: 10 },
  ];
  const fire = { basePoints: undefined, slots };

  it("fitz.frameworks: each slot must meet the minimums", () => {
    const { problems } = judge({ ...fire, time: "20 minutes" });
    expect(problems).toMatchObject([{ message: expect.stringMatching(/^Bolt \(Small\) needs −3 .* raise END to ×2/) }]);
  });

  it("fitz.frameworks: no slot may be larger than the reserve", () => {
    expect(broken({ ...fire, multipowerReserve: 30 })).toEqual([]);
    expect(message({ ...fire, multipowerReserve: 29 })).toContain("Bolt (Big) has 30 Active Points, over");
  });

  it("fitz.frameworks: a power beside the slots is refused, once", () => {
    expect(broken({ slots })).toEqual(["fitz.frameworks"]);
  });
});

describe("items", () => {
  const faults = (design) => item({ name: "Wand", basePoints: 90, ...design }).problems.map(({ message }) => message);

  it("fitz.charges: a spell-like item needs Charges and a way to restore them", () => {
    expect(faults({})).toEqual(["Wand works like a spell, so it needs Charges"]);
    expect(faults({ charges: 3 })).toEqual(["Wand needs a recharge: what someone does to restore its Charges"]);
    expect(faults({ charges: 1, limitations: ["Charges (never recover)"] })).toEqual([]);
    expect(faults({ spellLike: false })).toEqual([]);
  });

  it("fitz.items: an item needs none of a spell's minimums, and may list a Trigger", () => {
    expect(faults({ charges: 3, recharge: "bury it", advantages: ["Trigger"] })).toEqual([]);
  });

  it("fitz.forbidden: a Reserve cannot have Variable Limitations either", () => {
    const { problems } = ask("build-reserve", { capacity: 10, limitations: ["Variable Limitations"] }).data;
    expect(problems).toMatchObject([{ rule: "fitz.forbidden" }]);
  });
});
