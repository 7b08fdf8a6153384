import fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  adder,
  bought,
  emberDart,
  hdc,
  magicSkill,
  modifier,
  power,
  ritual,
  tag,
} from "../../../../test/hero-designer.ts";
import { expectToSurviveDamage, importerAt } from "../../../../test/importer.ts";
import { decode } from "../../../formats/decode.ts";
import { importLimits } from "../../../formats/limits.ts";
import { fitz } from "../index.ts";
import { preview, recognises } from "./hero-designer.ts";

const newTable = () => importerAt(fitz, preview, "maren.hdc");

function imported(sections) {
  const table = newTable();
  const preview = table.imports(hdc(sections));
  return { ...preview, table, sheet: table.caster("Maren").sheet, notes: (name) => preview.row(name).notes };
}

const independent = [modifier("INDEPENDENT", -2), modifier("FOCUS", -1, { OPTIONID: "OAF" })];

const multipower = [
  tag("MULTIPOWER", { XMLID: "GENERIC_OBJECT", ID: 7, BASECOST: 20, NAME: "Winds" }, ritual.slice(1)),
  power("ENERGYBLAST", 4, { NAME: "Gale", PARENTID: 7, ULTRA_SLOT: "Yes" }, ritual[0]),
  power("FLIGHT", 10, { NAME: "Updraught", PARENTID: 7, ULTRA_SLOT: "No" }, ritual[0]),
];

const reserve = power(
  "COMPOUNDPOWER",
  0,
  { NAME: "Moonstone" },
  power("ENDURANCERESERVE", 40, {}, power("ENDURANCERESERVEREC", 0), independent),
  power(
    "TRANSFER",
    2,
    { INPUT: "STUN to Reserve" },
    modifier("DELAYEDRETURNRATE", 1, { OPTIONID: "HOUR" }),
    independent,
  ),
);

const charges = (...adders) => modifier("CHARGES", -1, { OPTION_ALIAS: "4", COMMENTS: "bathe it in rain" }, adders);
const wand = power("ENERGYBLAST", 4, { NAME: "Ash Wand" }, independent, charges());

describe("a Hero Designer character", () => {
  it("comes in with one command, casts, and goes with one undo", () => {
    const { table, notes } = imported();
    // 15 × 1½ = 22 Active Points; 22 ÷ 7 = 3 points; 2 END × 4.
    expect(notes("Ember Dart")).toEqual(["Energy Blast 3d6: 22 Active Points and a real cost of 3."]);
    expect(table.caster("Maren").sheet.spells).toMatchObject([
      { time: "1 minute", endMultiplier: 4, focus: "a live coal" },
    ]);
    // 9 + 23 ÷ 5, +2 for levels, −2 for Active Points.
    expect(table.asks({ do: "cast", caster: "Maren", spell: "Ember Dart" }).against).toBe("14 or less");
    table.accepts({ do: "undo" });
    expect(table.game.campaign.actors).toEqual({});
  });

  it("figures characteristics from the primary ones, and adds what was bought", () => {
    const { sheet } = imported({
      CHARACTERISTICS: bought({ STR: 3, DEX: 8, CON: 5, BODY: -1, SPD: 1, END: 4, REC: 1 }),
      POWERS: [tag("CON", { LEVELS: 3 }, modifier("NOFIGURED", -0.5)), ...bought({ EGO: 2 })],
    });
    expect(sheet.stats).toMatchObject({ str: 13, con: 18, ego: 12, pd: 3, ed: 3, spd: 3, rec: 7, end: 34, stun: 24 });
  });

  it("takes Overall levels, Channeling and unlimited Power Defense as traits", () => {
    const levels = (OPTIONID) => tag("SKILL", { XMLID: "SKILL_LEVELS", LEVELS: 2, OPTIONID, NAME: OPTIONID });
    const { sheet, row } = imported({
      SKILLS: [levels("OVERALL"), levels("RELATED")],
      TALENTS: [tag("TALENT", { XMLID: "CUSTOMTALENT", ALIAS: "Channeling", LEVELS: 10 })],
      POWERS: [power("POWERDEFENSE", 4), power("POWERDEFENSE", 9, { NAME: "Ward" }, ritual)],
    });
    expect(sheet).toMatchObject({ overall: 2, channeling: 2, powerDefense: 4, spells: [{ name: "Ward" }] });
    expect(row("RELATED").fate).toBe("left-out");
  });

  it("prefers the Power skill that sounds like magic, and says that it is a guess", () => {
    const { sheet, notes } = imported({
      SKILLS: [magicSkill(5, { ALIAS: "Tricks" }), magicSkill(1, { ALIAS: "Sorcery" })],
    });
    expect(sheet.magic).toBe(1);
    expect(notes("Sorcery")).toEqual(["Taken to be the Magic skill, with 1 level."]);
    expect(notes("Tricks")).toEqual(["Sorcery is taken as the Magic skill."]);
  });

  it("has no Magic skill for a Familiarity, and is warned", () => {
    const { notes } = imported({ SKILLS: [magicSkill(0, { FAMILIARITY: "Yes" })] });
    expect(notes("Maren")).toEqual([expect.stringContaining("without the Magic skill")]);
  });

  it("accounts for every entry, with its place and a reason", () => {
    const { items } = imported({
      CHARACTERISTICS: bought({ RUNNING: 1 }),
      SKILLS: [],
      DISADVANTAGES: [tag("DISAD", { ALIAS: "Hunted", INPUT: "the Guild" })],
      POWERS: [power("SWINGING", 5, { ALIAS: "Swinging" }), power("FLIGHT", "five")],
      EQUIPMENT: [power("HKA", 1, { NAME: "Knife" }, modifier("REALWEAPON", -0.25))],
    });
    expect(items.slice(1).map(({ place, fate, notes }) => `${place}: ${fate}: ${notes}`)).toEqual([
      "Characteristics › Running: left-out: It plays no part in Fitz's magic.",
      "Powers › Swinging: left-out: Neither the file nor the builder has a price for a level of Swinging.",
      'Powers › Flight: left-out: LEVELS should be a number such as 2 or -0.5, not "five".',
      "Disadvantages › Hunted: the Guild: left-out: It plays no part in Fitz's magic.",
      "Equipment › Knife: left-out: It is ordinary gear, marked as a real weapon or real armor.",
    ]);
  });

  it("who has spent experience updates their namesake, and keeps the END that is spent", () => {
    const { table } = imported();
    table.accepts({ do: "cast", caster: "Maren", spell: "Ember Dart", rolls: [10] });
    const [meters, before] = [table.meters("Maren"), table.caster("Maren").sheet.spells];
    const grown = hdc({ POWERS: [emberDart, power("ENERGYBLAST", 2, { NAME: "Spark" }, ritual)] });
    expect(table.imports(grown, { update: true }).row("Maren").notes).toContain("Spells: gains Spark.");
    expect(table.caster("Maren").sheet.spells).toMatchObject([...before, { name: "Spark" }]);
    expect(table.meters("Maren")).toEqual(meters);
  });

  it("is not added twice, even after playing", () => {
    const { table } = imported();
    expect(table.preview(hdc())).not.toHaveProperty("command");
    expect(new Set(table.preview(hdc()).items.map(({ fate }) => fate))).toEqual(new Set(["same"]));
    table.accepts({ do: "cast", caster: "Maren", spell: "Ember Dart", rolls: [10] });
    const { command, row } = table.imports(hdc());
    expect(command).toBeUndefined();
    expect(row("Maren")).toMatchObject({ fate: "same" });
  });

  it("takes the file's name when it is a prefab without one", () => {
    const { kind, items } = newTable().imports(hdc({ root: "PREFAB", name: "" }));
    expect([kind, items[0].name]).toEqual(["Hero Designer prefab", "maren"]);
  });

  it("fitz.damage: brings the defences that are always there, and the best armor that is worn", () => {
    const armor = (PDLEVELS, more) => power("ARMOR", PDLEVELS, { PDLEVELS, ...more }, modifier("REALARMOR", -0.25));
    const { sheet } = imported({
      POWERS: [
        power("ARMOR", 3, { PDLEVELS: 1, EDLEVELS: 2 }),
        power("DAMAGERESISTANCE", 2, { PDLEVELS: 2 }),
        power("MENTALDEFENSE", 4),
        power("FLASHDEFENSE", 5),
      ],
      EQUIPMENT: [armor(6), armor(3), armor(8, { CARRIED: "No" })],
    });
    expect(sheet.defenses).toEqual({ resistantPd: 9, resistantEd: 2, mental: 4, flash: 5 });
    expect([sheet.stats, sheet.spells]).toMatchObject([{ pd: 0, ed: 2, stun: 20, body: 10 }, []]);
  });

  it("fitz.adjustment: brings what each spell strikes, adjusts or guards against, and its Charges", () => {
    const { sheet } = imported({
      POWERS: [
        power("RKA", 1, { INPUT: "PD" }, ritual, modifier("CHARGES", -1, { OPTIONID: "FOUR", OPTION_ALIAS: "4" })),
        power("TRANSFER", 1, { INPUT: "STR to STR" }, ritual),
        power("FORCEFIELD", 6, { EDLEVELS: 6 }, ritual),
        power("FORCEFIELD", 6, { PDLEVELS: 4, EDLEVELS: 2 }, ritual),
      ],
    });
    expect(sheet.spells).toMatchObject([
      { against: "pd", charges: 4 },
      { affects: "STR to STR" },
      { against: "ed" },
      { effects: { results: [{ modifiers: { "resistant PD": 4, "resistant ED": 2 } }] } },
    ]);
  });

  it("fitz.adjustment: keeps both characteristics of a Transfer, and the whole name of what a Dispel is against", () => {
    const POWERS = [
      power("TRANSFER", 1, { INPUT: "STR to CON" }, ritual),
      power("DISPEL", 4, { INPUT: "Turn to Stone" }, ritual),
    ];
    expect(imported({ POWERS }).sheet.spells).toMatchObject([{ affects: "STR to CON" }, { affects: "Turn to Stone" }]);
  });

  it("of the 6th edition has a notice, fixed bases, inches and Armor", () => {
    const { sheet, notices } = imported({
      template: "builtIn.Heroic6E.hdt",
      CHARACTERISTICS: bought({ CON: 10, DEX: 10, END: 5 }),
      POWERS: [
        power("FLIGHT", 12),
        power("FORCEFIELD", 6, { PDLEVELS: 4, EDLEVELS: 2 }, ritual),
        power("FORCEFIELD", 3, { PDLEVELS: 3 }),
      ],
    });
    expect(notices).toEqual([expect.stringContaining("6th-edition")]);
    expect(sheet.stats).toMatchObject({ end: 25, spd: 2, rec: 4, stun: 20 });
    expect(sheet.spells.map((spell) => spell.power)).toEqual(["Flight 6 inches", "Armor 6 points"]);
    expect(sheet.defenses).toEqual({ resistantPd: 3 });
    expect(imported({ template: "mine.hdt", CHARACTERISTICS: bought({ OMCV: 0 }) }).notices).toHaveLength(1);
    expect(imported({ template: "mine.hdt" }).notices).toEqual([]);
  });
});

describe("a power", () => {
  const nine = (XMLID) => adder(XMLID, 9, { ALIAS: "Odd (very)" });
  const levels = (XMLID, LEVELS, LVLCOST) => adder(XMLID, 0, { LEVELS, LVLCOST, LVLVAL: 1 });
  it.each([
    [power("RKA", 1, {}, adder("PLUSONEHALFDIE", 10)), "RKA 1½d6: 25"],
    [power("HKA", 0, {}, adder("MINUSONEPIP", 10)), "HKA 1d6-1: 10"],
    [power("ENERGYBLAST", 2, {}, adder("PLUSONEPIP", 2)), "Energy Blast 2d6+1: 12"],
    [power("ENTANGLE", 2, {}, adder("ADDITIONALDEF", 0, { LEVELS: 2 })), "Entangle 2d6 (extra DEF ×2): 30"],
    [power("FLASH", 3, { OPTIONID: "SIGHTGROUP" }), "Flash 3d6 (targeting sense): 15"],
    [power("FLASH", 3, { OPTIONID: "SMELLGROUP" }), "Flash 3d6 (other sense): 9"],
    [power("FORCEWALL", 0, { PDLEVELS: 4, EDLEVELS: 2, LENGTHLEVELS: 2 }), "Force Wall 6 points (extra inch ×2): 19"],
    [power("TELEPORTATION", 5, {}, nine("ODD")), 'Teleportation 5" (Odd very): 19'],
    [power("LIFESUPPORT", 0, { ALIAS: "Life Support" }, nine("COLD")), "Life Support: 9"],
    [tag("DEX", { LEVELS: 4 }, ritual), "DEX +4: 12"],
    [
      power("DRAIN", 1, {}, modifier("AOE", 1, { OPTIONID: "CONE" }, adder("DOUBLEAREA", 0, { LEVELS: 2 }))),
      "Drain 1d6: 25",
    ],
    [power("DRAIN", 1, {}, modifier("PENETRATING", 0, { LEVELS: 2 })), "Drain 1d6: 20"],
    [power("DRAIN", 2, {}, modifier("MEGASCALE", 0, { LEVELS: 3 })), "Drain 2d6: 35"],
    [power("DRAIN", 2, {}, modifier("MODIFIER", 0.25, { ALIAS: "Quiet" })), "Drain 2d6: 25"],
    [power("DRAIN", 2, {}, modifier("EXPLOSION", 0.5, { OPTIONID: "LINE", LEVELS: 3 })), "Drain 2d6: 30"],
    [power("DRAIN", 2, {}, modifier("EXPLOSION", 0.5, { OPTIONID: "CONE", LEVELS: 4 })), "Drain 2d6: 40"],
    [power("DRAIN", 2, {}, modifier("LINGERING", 0.75, { OPTIONID: "MINUTE" })), "Drain 2d6: 35"],
    [power("DRAIN", 2, {}, modifier("AVLD", 0.75)), "Drain 2d6: 35"],
    [power("DRAIN", 2, {}, modifier("ODD", 0.25, { LEVELS: 2, LVLCOST: 0.5, LVLVAL: 1 })), "Drain 2d6: 45"],
    [
      power("FLASH", 2, { OPTIONID: "HEARINGGROUP" }, adder("SIGHTGROUP", 10)),
      "Flash 2d6 (other sense; Sightgroup): 16",
    ],
    [power("EXTRADIMENSIONALMOVEMENT", 0, { BASECOST: 25, OPTION_ALIAS: "Any" }), "Movement (Any): 25"],
    [power("CHANGEENVIRONMENT", 1, {}, levels("TEMPERATURE", 2, 3)), "(temperature level ×2): 8"],
    [power("CHANGEENVIRONMENT", 2, {}, levels("TKSTR", 2, 5)), "(doubling; Tkstr; first effect free): 15"],
  ])("is priced again (%#)", (written, expected) => {
    expect(imported({ POWERS: [written] }).items.at(-1).notes[0]).toContain(`${expected} Active Points`);
  });

  it.each([
    [modifier("BEAM", -0.25), "The builder does not list Beam, so it keeps the file's −¼."],
    [nine("ODD"), "The builder does not list Odd very, so it keeps the file's +9."],
    [adder("CANHEALLIMBS", 8, { ALIAS: "Limbs" }), "Limbs is 5 points here, and 8 in the file."],
    [adder("ODD", 0, { LEVELS: 2 }), "The file has no price for the levels of Odd, so they count as 0."],
    [modifier("STICKY", 0.5, { LEVELS: 2 }), "The file has no price for the levels of Sticky, so they count as 0."],
    [modifier("AOE", 1, { OPTIONID: "SURFACE" }), expect.stringContaining('no option "surface" for Area Of Effect')],
    [modifier("PENETRATING", 0, { LEVELS: 1 }, modifier("ODD", 1)), expect.stringContaining("not list Odd for")],
    [modifier("INDEPENDENT", -2, {}, adder("ODD", -1)), "Independent takes no options here, so Odd is left out."],
    [
      [modifier("AUTOFIRE", 0.5, { OPTIONID: "FIVE" }), modifier("NND", 1)],
      "Autofire is +½ here, and +1½ in the file.",
    ],
  ])("has a remark on what the builder does not understand (%#)", (part, remark) => {
    expect(imported({ POWERS: [power("HEALING", 1, {}, part, ritual[6])] }).items.at(-1).notes).toContainEqual(remark);
  });

  it.each([
    [modifier("AUTOFIRE", 0.5, { OPTIONID: "FIVE" }), modifier("REDUCEDEND", 0.25, { OPTIONID: "HALFEND" })],
    [modifier("EXTRATIME", -1.25, { OPTIONID: "TURN" }, modifier("ACTIVATEONLY", -1))],
    [
      modifier(
        "TRIGGER",
        0.25,
        { OPTIONID: "SET" },
        adder("RESET", -0.5, { OPTIONID: "TURN" }),
        adder("MISFIRE", -0.25),
      ),
    ],
    [modifier("UOO", 1, { OPTIONID: "UAA" }), modifier("GRADUALEFFECT", -1.25, { OPTIONID: "1HOUR" })],
    [modifier("DELAYEDRETURNRATE", 0.5, { OPTIONID: "FIVEMINUTES" })],
  ])("has no remark where the builder and the file agree (%#)", (...modifiers) => {
    const { notes } = imported({ POWERS: [power("DRAIN", 2, {}, modifiers, ritual.slice(-2))] });
    expect(notes("Drain").filter((note) => !note.startsWith("Warning"))).toEqual([expect.not.stringContaining("file")]);
  });

  it("that breaks Fitz's rules comes in with a warning, and with what the rules add", () => {
    const { notes, table } = imported({ POWERS: [power("ENERGYBLAST", 4, { NAME: "Zap" })] });
    expect(notes("Zap")).toEqual([
      "Energy Blast 4d6: 20 Active Points and a real cost of 10. With the file's modifiers it would have 20 Active Points and a real cost of 20.",
      "Fitz's rules add Requires A Skill Roll (−½) and Side Effects (−½).",
      expect.stringMatching(/^Warning: Zap needs −5 of Extra Time and Increased END/),
    ]);
    expect(table.refusedBy({ do: "cast", caster: "Maren", spell: "Zap" })).toEqual(["fitz.minimum-limitations"]);
  });

  it("has a note where the campaign prices a modifier otherwise than the file", () => {
    const tables = { "fitz.limitations": [{ name: "No Range: standard", value: 1 }] };
    const table = importerAt(fitz, preview, "maren.hdc", { tables });
    const { row } = table.imports(hdc({ POWERS: [power("RKA", 1, {}, modifier("NORANGE", -0.5), ritual)] }));
    expect(row("Rka").notes).toContain("No Range is −1 here, and −½ in the file.");
  });

  it("keeps two limitations of one name, multipliers, and the writer's comments", () => {
    const limited = modifier("LIMITEDPOWER", -0.5, { ALIAS: "Only at night" });
    const gestures = modifier("GESTURES", -0.25, { COMMENTS: "a dance" }, modifier("THROUGHOUT", 1));
    const { sheet } = imported({ POWERS: [power("RKA", 1, {}, limited, limited, gestures)] });
    expect(sheet.spells[0]).toMatchObject({
      limitations: ["Only at night (-0.5)", "Only at night 2 (-0.5)", "Gestures (throughout)"],
      trappings: ["gestures"],
      description: "Gestures: a dance.",
    });
  });

  it("fills the fields for a Trigger, a Ritual, a book and a Reserve's END", () => {
    const modifiers = [
      modifier("TRIGGER", 0.25, { OPTIONID: "SET", COMMENTS: "snapping a twig" }),
      modifier("RITUAL", -0.5, { OPTION_ALIAS: "3-4 casters" }),
      modifier("INDEPENDENT", -2, { COMMENTS: "The Grey Book" }),
    ];
    const { sheet, items } = imported({ POWERS: [power("RKA", 1, { USE_END_RESERVE: "Yes" }, modifiers, ritual)] });
    expect(sheet.spells).toMatchObject([
      { stored: "trigger", trigger: "snapping a twig", ritual: 3, book: "The Grey Book", source: "reserve" },
    ]);
    // 15 × 1¼ = 19, and 19 ÷ (1 + 6 + ½ + 2) = 2.
    expect(items.at(-1).notes).toEqual(["RKA 1d6: 19 Active Points and a real cost of 2."]);
  });

  it("inherits from the nearest list above with its parent's ID, but nothing private", () => {
    const list = (...modifiers) => tag("LIST", { ID: 1, NAME: "Fire" }, modifiers);
    const { sheet, items } = imported({
      POWERS: [
        list(modifier("SELFONLY", -0.5)),
        list(modifier("STICKY", 0.5), modifier("NORANGE", -0.5, { PRIVATE: "Yes", ALIAS: "No Range" })),
        power("RKA", 1, { PARENTID: 1 }),
      ],
    });
    expect(sheet.spells[0].advantages).toEqual(["Sticky"]);
    expect(sheet.spells[0].limitations).toBeUndefined();
    expect(items.at(-2).notes).toEqual(["Left out, as its powers do not share them: No Range."]);
  });

  it("in a Multipower is a slot of one spell, which has the modifiers that all slots share", () => {
    const { sheet, notes, table } = imported({ POWERS: multipower });
    expect(sheet.spells).toMatchObject([
      { name: "Winds", time: "1 minute", slots: [{ name: "Gale" }, { name: "Updraught", flexible: true }] },
    ]);
    // 20 ÷ 7 = 3 for the reserve, and 1 for each slot.
    expect(notes("Winds")).toEqual(["One spell with a 20-point reserve, for 5 points in all."]);
    table.accepts({ do: "cast", caster: "Maren", spell: "Winds", slot: "Gale" });
  });

  it("fitz.frameworks: a slot takes its own Extra Time, and uses its own Charges until they are restored", () => {
    const once = modifier("CHARGES", -2, { OPTION_ALIAS: "1" });
    const slow = modifier("EXTRATIME", -3, { OPTIONID: "HOUR" });
    const { table } = imported({
      POWERS: [
        tag("MULTIPOWER", { XMLID: "GENERIC_OBJECT", ID: 7, BASECOST: 20, NAME: "Winds" }, ritual.slice(1)),
        power("ENERGYBLAST", 2, { NAME: "Gale", PARENTID: 7 }, slow, once),
        power("ENERGYBLAST", 1, { NAME: "Puff", PARENTID: 7 }, ritual[0]),
      ],
    });
    const cast = (slot) => ({ do: "cast", caster: "Maren", spell: "Winds", slot, rolls: [3] });
    const clocks = ["Gale", "Puff"].map((slot) => table.accepts(cast(slot)) && table.clock());
    expect(clocks).toEqual(["day 1 09:00", "day 1 09:01"]);
    expect(table.refusedBy(cast("Gale"))).toEqual(["fitz.charges"]);
    table.accepts({ do: "restore", caster: "Maren", item: "Winds (Gale)" });
    table.accepts(cast("Gale"));
  });

  it("that is Independent and needs no roll is an item", () => {
    const lasting = charges(adder("CONTINUING", 1, { OPTION_ALIAS: "5 Minutes" }));
    const { sheet, notes, table } = imported({ POWERS: [wand], EQUIPMENT: [power("FLIGHT", 5, {}, lasting)] });
    expect(notes("Ash Wand")[1]).toBe("Energy Blast 4d6: 20 Active Points and a real cost of 4.");
    expect(sheet.items).toMatchObject([
      { charges: 4, recharge: "bathe it in rain" },
      { found: true, duration: "5 min" },
    ]);
    expect(table.sheet("Maren").options.map(({ command }) => command.item)).toContain("Ash Wand");
  });

  it("that is an END Reserve takes in the Transfer built with it", () => {
    const { sheet, items } = imported({ POWERS: [reserve] });
    expect(sheet).toMatchObject({
      spells: [],
      reserves: [{ name: "Moonstone", capacity: 40, transfer: "2d6", from: "STUN", fade: "1 hour" }],
    });
    // 4 ÷ 4 for the store, and 30 × 2 ÷ 4 for the Transfer.
    expect(items.at(-2).notes).toContain("It is fed by Transfer 2d6 (STUN to the Reserve), for 16 points in all.");
  });
});

describe("a Hero Designer file", () => {
  const { preview } = newTable();

  it("is known by its ending or its root", () => {
    expect(recognises({ name: "A.HDP", text: "" })).toBe(true);
    expect(recognises({ name: "pasted", text: hdc().slice(0, 90) })).toBe(true);
    expect(recognises({ name: "a.csv", text: "name,notes\nZap,<CHARACTER>" })).toBe(false);
  });

  it("reads the same in UTF-16 of either order, with CRLF, or after empty lines", () => {
    const little = Buffer.from(`\uFEFF${hdc().replaceAll("\n", "\r\n")}`, "utf16le");
    const texts = [little, Buffer.from(little).swap16()].map((bytes) => decode("maren.hdc", bytes).text);
    for (const text of [...texts, `\n\n${hdc()}`]) expect(preview(text)).toEqual(preview(hdc()));
  });

  it("keeps its text as it is written", () => {
    expect(preview(hdc({ name: "007" })).items[0].name).toBe("007");
    expect(preview(hdc({ name: "Ren&#233;e &amp; &lt;b&gt; &amp;lt;" })).items[0].name).toBe("Renée & <b> &lt;");
  });

  it.each([
    ["empty", "", "not well-formed XML"],
    ["not XML", "name,level\nZap,1", "not well-formed XML"],
    ["other XML", "<svg/>", "not from Hero Designer"],
    ["another program's character", "<character><class>Wizard</class></character>", "not from Hero Designer"],
    ["cut short", hdc().slice(0, 700), "the file is cut short"],
    ["misnested", hdc().replace("</SKILLS>", "</PERKS>"), /line \d+: this is not well-formed XML/],
    ["declaring an entity", `<!DOCTYPE a [<!ENTITY b "c">]>${hdc()}`, "line 1: has a DOCTYPE or XML entities"],
    ["nested deep", hdc({ POWERS: ["<A>".repeat(40), "</A>".repeat(40)] }), "nests more than 32 levels deep"],
    ["full of tags", hdc({ POWERS: ["<A/>".repeat(20_000)] }), "more than 20000 XML tags"],
    ["full of attributes", hdc({ POWERS: [`<A${' b=""'.repeat(200_000)}/>`] }), "more than 200000 XML attributes"],
    ["full of powers", hdc({ POWERS: ["<POWER/>".repeat(1001)] }), "more than 1000 skills, powers and other entries"],
    ["huge", hdc().padEnd(importLimits.bytes + 1), "is larger than"],
  ])("is refused when it is %s", (_, text, message) => {
    expect(() => preview(text)).toThrow(message);
  });

  it("never crashes the reader, however it is damaged", () => {
    const text = hdc({ POWERS: [emberDart, ...multipower, reserve, wand] });
    expectToSurviveDamage(newTable, text, /"[^"]*"/g, (odd) => fc.constant(`"${odd}"`));
  });
});
