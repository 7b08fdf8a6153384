import fc from "fast-check";

const QUICK = { time: "half phase", endMultiplier: 7 };

const SPELLS = [
  { name: "Bolt", basePoints: 15, ...QUICK, focusUses: 2 },
  { name: "Stone Door", basePoints: 22, assistants: 1 },
  { name: "Held Bolt", basePoints: 10, stored: "delayed", releaseCostsEnd: true },
  { name: "Cordial", basePoints: 10, ...QUICK, stored: "trigger", trigger: "drink it", restoresEnd: "1d6" },
  { name: "Wings", basePoints: 10, ...QUICK, maintained: true, source: "either" },
  { name: "Mist", basePoints: 10, time: "1 Turn", endMultiplier: 5, duration: "1 minute" },
  { name: "Circle", basePoints: 10, ritual: 2, sideEffect: "Smoke", sideEffectDice: "2d6" },
  { name: "Storm", basePoints: 10, ritual: 2 },
  {
    name: "Flame",
    stored: "delayed",
    slots: [
      { name: "Lamp", basePoints: 5 },
      { name: "Dart", basePoints: 12, flexible: true },
    ],
  },
];

const RESERVES = [{ name: "Jar", capacity: 40, end: 25, fade: "1 minute" }];

const STORED = SPELLS.filter(({ stored, slots }) => stored && !slots).map((spell) => ({ spell }));

const nameIn = (list) => fc.constantFrom(...list.map(({ name }) => name));
const between = (min, max) => fc.integer({ min, max });
const seldom = fc.nat(5).map((number) => number === 5);

export const sheet = (name) =>
  fc.record({
    name: fc.constant(name),
    system: fc.constant("fitz"),
    stats: fc.record({
      int: between(12, 23),
      ego: between(10, 18),
      pre: between(10, 18),
      end: between(16, 40),
      rec: fc.nat(8),
      spd: between(1, 12),
    }),
    magic: fc.nat(4),
    channeling: fc.nat(1),
    overall: fc.nat(1),
    powerDefense: fc.nat(2),
    spells: fc.constant(SPELLS),
    stored: fc.subarray(STORED),
    reserves: fc.constant(RESERVES),
    meters: fc.record({ longTermEnd: fc.nat(16), end: fc.nat(16) }, { requiredKeys: [] }),
  });

export function command(name, fellows = []) {
  const does = (action, fields = {}) => fc.record({ do: fc.constant(action), caster: fc.constant(name), ...fields });
  const casts = (spell, fields = {}) => does("cast", { spell, push: fc.boolean(), wait: fc.boolean(), ...fields });
  const held = nameIn(SPELLS.filter(({ stored }) => stored));
  const others = fc.subarray(fellows);
  const plain = nameIn(SPELLS.filter(({ slots }) => !slots));
  return fc.oneof(
    {
      weight: 4,
      arbitrary: casts(plain, { complementary: seldom, interrupted: seldom, assistants: fc.nat(2), target: others }),
    },
    casts(fc.constantFrom("Circle", "Storm", "Mist"), { with: others, otherCasters: fc.nat(1) }),
    casts(fc.constant("Flame"), { slot: fc.constantFrom("Lamp", "Dart"), basePoints: between(4, 13) }),
    casts(fc.constant("Wings"), { reserve: nameIn(RESERVES) }),
    does("release", { spell: held, target: others }),
    does("set-off", { spell: held }),
    does("discard", { spell: held }),
    does("restock", { spell: fc.constant("Bolt"), uses: between(1, 3) }),
    does("next-phase"),
    fc.constant({ do: "next-segment" }),
  );
}
