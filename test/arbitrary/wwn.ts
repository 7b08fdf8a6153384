import fc from "fast-check";

const SPELLS = [
  "The Coruscating Coffin",
  "Velocitous Imbuement",
  "Apprehending the Arcane Form",
  "Smite the Dead",
  "Boreal Wings",
  "Calculation of the Evoked Servitor",
];
const MORE_SPELLS = [
  "Phantasmal Mimesis",
  "Elemental Spy",
  "Phobic Storm",
  "The Ochre Sigil of Juxtaposition",
  "Query the Skull",
];

const ARTS = [
  "Hang Sorcery",
  "Swift Casting",
  "Retain Sorcery",
  "Psychic Conversion",
  "Iron Resolution",
  "Sense Magic",
  "Earthsight",
  "False Death",
  "Sorcerous Battery",
  "Limb Restoration",
  "Revivifying Breath",
];
const GIVEN_ARTS = ["Healing Touch", "Open Mind", "Change Form", "Witchfinder"];
const MORE_ARTS = ["Counter Magic", "Restrained Casting", "Flamesight", "Facile Healer", "Accursed Bolt"];

const CLASSES = [
  ["high-mage"],
  ["elementalist"],
  ["necromancer"],
  ["invoker"],
  ["partial arcanist", "partial necromancer"],
  ["partial high-mage", "partial elementalist"],
  ["partial high-mage", "accursed"],
  ["partial necromancer", "healer"],
  ["duelist", "partial warrior"],
  ["partial invoker", "thought-noble"],
  ["bard", "blood-priest"],
  ["vowed", "skinshifter"],
  ["beastmaster", "wise"],
  ["mageslayer", "expert"],
];

const some = (items) => fc.subarray(items);
const most = (items) => fc.subarray(items, { minLength: items.length - 2 });
const rarely = fc.constantFrom(false, false, false, false, true);
const spell = fc.constantFrom(...SPELLS);
const target = some(["the guard", "the dog"]);
const found = fc.constantFrom("The Coruscating Coffin", "Boreal Wings");
const item = fc.oneof(
  found.map((name) => `Scroll of ${name}`),
  fc.constant("Wand"),
);
const picks = {
  spells: fc.subarray(MORE_SPELLS, { maxLength: 1 }),
  arts: fc.subarray(MORE_ARTS, { maxLength: 1 }),
};

export const sheet = (name) =>
  fc.record(
    {
      name: fc.constant(name),
      system: fc.constant("wwn"),
      level: fc.integer({ min: 1, max: 10 }),
      classes: fc.constantFrom(...CLASSES),
      attributes: fc.record({ int: fc.integer({ min: 3, max: 18 }) }, { noNullPrototype: true }),
      skills: fc.record({ magic: fc.integer({ min: 0, max: 4 }) }, { noNullPrototype: true }),
      foci: fc.constantFrom(
        {},
        {},
        { "Die Hard": 2, "Spirit Familiar": 1 },
        { "Die Hard": 1 },
        { Lucky: 1, Nullifier: 2 },
      ),
      armoredMagic: fc.integer({ min: 0, max: 2 }),
      spells: most(SPELLS),
      prepared: most(SPELLS),
      arts: most(ARTS),
    },
    { noNullPrototype: true },
  );

export function command(name, fellows = []) {
  const does = (action, fields = {}, weight = 1) => ({
    weight,
    arbitrary: fc.record(fields).map((given) => ({ do: action, caster: name, ...given })),
  });
  const patient = fc.constantFrom(...(fellows.length > 0 ? fellows : [name]));
  return fc.oneof(
    does("cast", { spell, target }, 5),
    does("cast", { spell, hang: fc.boolean(), swift: rarely, restrained: rarely }, 2),
    does("cast", { spell: fc.constant("Smite the Dead"), effort: fc.constant(true) }),
    does("release", { target, fade: rarely }),
    does("use", { art: fc.constantFrom(...ARTS, ...GIVEN_ARTS), dying: rarely }, 5),
    does("use", { art: fc.constant("Sorcerous Battery"), target: fc.constantFrom(name, ...fellows) }),
    does("revoke", { art: fc.constantFrom("Sense Magic", "False Death", "Earthsight", "Open Mind") }),
    does("prepare", { spells: fc.subarray(SPELLS, { minLength: 1, maxLength: 3 }), wait: fc.boolean() }, 2),
    does("learn", { spell: fc.constantFrom(...MORE_SPELLS) }),
    does("equip", { armor: fc.constantFrom("none", "none", 1, 3), shield: rarely, silenced: rarely }),
    does("research", { spell: fc.constant("Ember Lash"), level: fc.constant(1), hurry: fc.boolean() }),
    does("inscribe", { spell, batch: fc.constantFrom(1, 2) }),
    does("craft", { item: fc.constant("Tonic"), grade: fc.constant("single-use"), batch: fc.constantFrom(1, 2) }),
    does("build-working", { working: fc.constant("Lamp"), elements: fc.constantFrom([1], [4, 2], [40]) }),
    does("adjust-work", { daysLeft: fc.constantFrom(0, 0, 1) }),
    ...["finish", "take-flaw"].map((action) => does(action, {}, 4)),
    ...["start-over", "abandon-work", "lose-grimoire", "find-grimoire", "rewrite"].map((action) => does(action)),
    does("gain-scroll", { spell: found, unidentified: fc.boolean() }, 2),
    does("gain-item", { item: fc.constant("Wand"), spells: fc.tuple(found), charges: fc.constant(2) }),
    does("use-item", { item, target }, 2),
    does("identify", { item, how: fc.constantFrom("told", "told", "sight"), flaws: fc.boolean() }, 2),
    does("hand-over", { item, to: fc.constantFrom(name, ...fellows) }),
    ...["stow", "lose-item"].map((action) => does(action, { item })),
    does("level-up", { ...picks, hp: fc.constantFrom(undefined, "roll", 12) }),
    does("roll-hp"),
    does("use-focus", { focus: fc.constantFrom("Spirit Familiar", "Lucky", "Nullifier") }),
    does("take-strain", { points: fc.constantFrom(1, 11), forced: fc.boolean() }),
    does("first-aid", { target: fc.constantFrom(name, ...fellows) }),
    does("saving-throw", { kind: fc.constantFrom("physical", "luck"), against: fc.constantFrom(undefined, "magic") }),
    // These need a fellow who has fallen, which chance seldom arranges.
    does("hit", { damage: fc.constant(30), nonLethal: fc.constant(false) }),
    does("stabilize", { target: patient }, 2),
    does("treat-frailty", { target: fc.constantFrom(name, ...fellows) }, 2),
    does("pick", { ...picks, arts: fc.subarray(MORE_ARTS, { minLength: 1, maxLength: 1 }) }),
  );
}
