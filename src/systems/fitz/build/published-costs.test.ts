import { expect, it } from "vitest";
import { workshop } from "../../../../test/fitz-build.ts";

// HERO 5th edition builds as other people costed them. Only the numbers that they printed are checked.
const PUBLISHED = [
  // From hero6e-foundryvtt's upload tests (github.com/dmdorman/hero6e-foundryvtt)
  [
    "Energy Blast 22d6, one-hex area",
    { base: 110, advantages: 0.5, limitations: 0.5 },
    { "Active Points": 165, "Real cost": 110, END: 16 },
  ],
  [
    "Energy Blast 22d6, doubled one-hex area",
    { base: 110, advantages: 0.75, limitations: 0.5 },
    { "Active Points": 192, "Real cost": 128, END: 19 },
  ],
  [
    "Energy Blast 1d6, cone",
    { base: 5, advantages: 1.25, limitations: 0 },
    { "Active Points": 11, "Real cost": 11, END: 1 },
  ],
  [
    "Energy Blast 1d6, line",
    { base: 5, advantages: 1.75, limitations: 0 },
    { "Active Points": 14, "Real cost": 14, END: 1 },
  ],
  [
    "Energy Blast 1d6, line explosion",
    { base: 5, advantages: 0.75, limitations: 0 },
    { "Active Points": 9, "Real cost": 9, END: 1 },
  ],
  [
    "Invisibility, two non-targeting groups",
    { base: 15, advantages: 0, limitations: 0 },
    { "Active Points": 15, "Real cost": 15, END: 1 },
  ],
  [
    'Stretching 9", half END',
    { base: 45, advantages: 0.25, limitations: 0, reducedEnd: "half" },
    { "Active Points": 56, "Real cost": 56, END: 2 },
  ],
  [
    "Force Field 10 PD/11 ED",
    { base: 21, advantages: 0, limitations: 0 },
    { "Active Points": 21, "Real cost": 21, END: 2 },
  ],
  [
    "Suppress 5.5d6, Armor Piercing",
    { base: 28, advantages: 0.5, limitations: 0.25 },
    { "Active Points": 42, "Real cost": 34, END: 4 },
  ],
  [
    "Aid 3d6+1, raised maximum, Continuous",
    { base: 37, advantages: 1, limitations: 0.25, free: true },
    { "Active Points": 74, "Real cost": 59, END: 0 },
  ],
  [
    "Drain 1d6, based on ECV",
    { base: 10, advantages: 1, limitations: 0 },
    { "Active Points": 20, "Real cost": 20, END: 2 },
  ],
  [
    "Entangle 2d6, 4 DEF",
    { base: 30, advantages: 0, limitations: 0 },
    { "Active Points": 30, "Real cost": 30, END: 3 },
  ],
  [
    "Force Wall 6/6, enlarged, x4 END",
    { base: 51, advantages: 0, limitations: 1.5, endMultiplier: 4 },
    { "Active Points": 51, "Real cost": 20, END: 20 },
  ],
  [
    "Energy Blast 4d6, AVLD at +3/4",
    { base: 20, advantages: 0.75, limitations: 0 },
    { "Active Points": 35, "Real cost": 35, END: 3 },
  ],
  [
    'Darkness to hearing 1", 4 continuing charges',
    { base: 5, advantages: 0, limitations: 0.75, free: true },
    { "Active Points": 5, "Real cost": 3, END: 0 },
  ],
  [
    'Darkness to hearing 1", 500 continuing charges',
    { base: 5, advantages: 1.5, limitations: 0, free: true },
    { "Active Points": 12, "Real cost": 12, END: 0 },
  ],
  [
    "Life Support, Costs END, x2 END, two-handed Gestures throughout",
    { base: 10, advantages: 0, limitations: 2, endMultiplier: 2 },
    { "Active Points": 10, "Real cost": 3, END: 2 },
  ],
  [
    "Extra-Dimensional Movement, 1 Turn, Incantations",
    { base: 40, advantages: 0, limitations: 4.25 },
    { "Active Points": 40, "Real cost": 8 },
  ],
  // From Killer Shrike's spell lists (killershrike.com)
  ["Summon 75-point animal", { base: 15, advantages: 1, limitations: 5.75 }, { "Active Points": 30, "Real cost": 4 }],
  [
    "+1 Overall level, usable by other, Trigger",
    { base: 10, advantages: 1.25, limitations: 4.25 },
    { "Active Points": 22, "Real cost": 4 },
  ],
  [
    "Entangle 6d6, 10 DEF (Wall of Ice)",
    { base: 90, advantages: 0, limitations: 5.25 },
    { "Active Points": 90, "Real cost": 14 },
  ],
  ["Drain STR 1d6", { base: 10, advantages: 0, limitations: 3.75 }, { "Active Points": 10, "Real cost": 2 }],
  ["RKA 3d6 (Lesser Rending)", { base: 45, advantages: 0, limitations: 3 }, { "Active Points": 45, "Real cost": 11 }],
  [
    "Change Environment (Cloud Kill)",
    { base: 58, advantages: 0.5, limitations: 2 },
    { "Active Points": 87, "Real cost": 29 },
  ],
  [
    "Suppress 6.5d6 (Soul Bind)",
    { base: 33, advantages: 3.5, limitations: 4 },
    { "Active Points": 148, "Real cost": 30 },
  ],
  [
    "+8 BODY, usable by other (Shield Other)",
    { base: 16, advantages: 0.75, limitations: 2 },
    { "Active Points": 28, "Real cost": 9 },
  ],
  ["+1 Overall level, area", { base: 10, advantages: 2.5, limitations: 3.25 }, { "Active Points": 35, "Real cost": 8 }],
  [
    "HKA 1d6 damage shield (Shield of Light)",
    { base: 15, advantages: 2.25, limitations: 4.75 },
    { "Active Points": 49, "Real cost": 8 },
  ],
  [
    "Life Support (Protection from Poison)",
    { base: 30, advantages: 1.5, limitations: 2 },
    { "Active Points": 75, "Real cost": 25 },
  ],
  [
    "Force Field 25/25 (Superior Mirror Image)",
    { base: 60, advantages: 1.25, limitations: 2.25 },
    { "Active Points": 135, "Real cost": 41 },
  ],
  [
    "Multiform 200 points (Alter Self)",
    { base: 45, advantages: 0, limitations: 1.25 },
    { "Active Points": 45, "Real cost": 20 },
  ],
  ["Major Transform 3d6-1", { base: 40, advantages: 2, limitations: 2.75 }, { "Active Points": 120, "Real cost": 32 }],
  [
    "Drain 1d6, two characteristics (Acid Shadow)",
    { base: 10, advantages: 2, limitations: 3.5 },
    { "Active Points": 30, "Real cost": 7 },
  ],
  // From the Hero Games forum thread Bolstering the Fantasy Hero Grimoire (herogames.com)
  [
    "Multiform, 4 forms of 100 points",
    { base: 30, advantages: 0, limitations: 7 },
    { "Active Points": 30, "Real cost": 4, "Roll penalty": 3 },
  ],
  [
    "Shape Shift, sight and touch",
    { base: 18, advantages: 0, limitations: 2.25 },
    { "Active Points": 18, "Real cost": 5, "Roll penalty": 2 },
  ],
  // From Zosia's Spellbooks (mojobob.com)
  [
    "Hearing Images, Trigger (Alarm)",
    { base: 5, advantages: 1.25, limitations: 3 },
    { "Active Points": 11, END: 1, "Roll penalty": 1 },
  ],
  // From ork-hero-export-renderer's tests (github.com/AlexHowansky/ork-hero-export-renderer)
  [
    'Stretching 6", half END, in Multipower',
    { base: 30, advantages: 1.5, limitations: 0, reducedEnd: "half" },
    { "Active Points": 75, END: 3, "Slot cost": 7 },
  ],
  [
    "Healing 5d6, Ranged, Gestures, in Multipower",
    { base: 50, advantages: 0.5, limitations: 0.25 },
    { "Active Points": 75, END: 7, "Slot cost": 6 },
  ],
  [
    'Change Environment 4", half END, in Multipower',
    { base: 25, advantages: 2, limitations: 0, reducedEnd: "half" },
    { "Active Points": 75, END: 3, "Slot cost": 7 },
  ],
];

it.each(PUBLISHED)("fitz.costs: %s comes out as published", (_, totals, printed) => {
  const [{ lines }] = workshop().ask("cost", totals).panels;
  expect(Object.fromEntries(lines.map(({ label, figure }) => [label, figure.value]))).toMatchObject(printed);
});
