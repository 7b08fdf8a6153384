import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { BadInput, emptyCampaign } from "../../src/engine/index.ts";
import { sheetOf } from "../../src/engine/state/ids.ts";
import { readCampaignFile, writeCampaignFile } from "../../src/formats/campaign-file.ts";
import { decode, readDocument, readHouseRules, runPlay, writeSpellList } from "../../src/formats/index.ts";
import { spellsOf } from "../../src/formats/lists/spell-list.ts";
import { yamlText } from "../../src/formats/yaml-text.ts";
import { systems } from "../../src/systems/index.ts";
import { AWKWARD_NAMES, bertoz } from "../cli.ts";
import { ilsabet } from "../foundry.ts";
import { hdc } from "../hero-designer.ts";
import { catalogueOf, engine, previewOf } from "../importing.ts";
import { tableOf } from "../table.ts";
import { workbook, workbookParts, zipped } from "../workbook.ts";
import { inAnyGame, scaled } from "./play.ts";

const SEED = 6;

const TRAPS = [
  "=1+1",
  "'=x",
  "-",
  "+2",
  "@a",
  "Total",
  "Level 1",
  "name",
  "n/a",
  '"',
  '""',
  '"a "',
  "---",
  "[1]",
  ";",
  ",",
  "\t",
  "\n",
  "\r",
  " ",
];
const text = fc
  .array(fc.oneof(fc.constantFrom(...TRAPS, ...AWKWARD_NAMES), fc.string({ unit: "binary", maxLength: 6 })), {
    maxLength: 3,
  })
  .map((parts) => parts.join(""));

/** A built-in spell under another name, with any text in whichever of its fields will take it. */
const spellOf = ({ spell: schema, spells }) =>
  fc
    .tuple(
      fc.constantFrom(...spells),
      text,
      fc.dictionary(
        fc.constantFrom(...Object.keys(schema.shape).filter((key) => key !== "id")),
        fc.oneof(text, fc.array(text, { maxLength: 2 }), fc.boolean(), fc.nat(5)),
      ),
    )
    .map(([{ id, ...base }, name, changes]) => {
      let spell = { ...base, name: "Plain" };
      for (const [key, value] of Object.entries({ ...changes, name })) {
        spell = schema.safeParse({ ...spell, [key]: value }).data ?? spell;
      }
      return spell;
    });

const played = (command, campaign = emptyCampaign()) => engine.decide(campaign, { id: "test", command }).campaign;

describe.each(systems)("what $name exports is imported again unchanged", (system) => {
  const { id, catalogue } = system;

  it("a spell list", async () => {
    const property = fc.asyncProperty(fc.array(spellOf(catalogue), { minLength: 1, maxLength: 5 }), async (spells) => {
      const campaign = played({ do: "add-spells", system: id, spells });
      const csv = writeSpellList(catalogue, spellsOf(campaign, catalogue));
      expect(played((await previewOf(csv, { system: id })).command)).toEqual(campaign);
      expect((await previewOf(csv, { system: id, campaign })).command).toBeUndefined();
    });
    await fc.assert(property, { seed: SEED, numRuns: scaled(40) });
  });

  it("its built-in spells", async () => {
    const { items } = await previewOf(writeSpellList(catalogue, catalogue.spells), { system: id });
    expect(items.map(({ name, fate }) => [name, fate])).toEqual(catalogue.spells.map(({ name }) => [name, "same"]));
  });

  it("a caster or a creature, after any game", async () => {
    const ends = [];
    inAnyGame(system, 5, (turns) => {
      ends.push([...turns].at(-1)?.game.campaign ?? emptyCampaign());
    });
    const casters = ends.flatMap((end) => Object.values(end.actors).map((caster) => [caster, { ...end, actors: {} }]));
    expect(casters).not.toEqual([]);
    for (const [caster, campaign] of casters) {
      const file = caster.creature ? { creatures: [sheetOf(caster)] } : sheetOf(caster);
      const { command } = await previewOf(yamlText(file), { name: "caster.yaml", campaign });
      expect(Object.values(played(command, campaign).actors).map((one) => sheetOf(one))).toEqual([sheetOf(caster)]);
    }
  });
});

describe("a damaged file is read or refused, and never crashes its reader", () => {
  const SPLINTERS = [
    '"',
    ",",
    "\n",
    "[",
    "]",
    "{",
    "}",
    ":",
    "<",
    ">",
    "&",
    "- ",
    "null",
    "9",
    "e9",
    "\0",
    "\xff",
    "__proto__",
  ];
  const harm = fc.tuple(fc.nat(), fc.oneof(fc.nat(2), fc.nat(60), fc.constant(1e6)), fc.constantFrom("", ...SPLINTERS));
  const damaged = (sound) =>
    fc.array(harm, { minLength: 1, maxLength: 3 }).map((harms) =>
      harms.reduce((held, [place, length, splinter]) => {
        const at = place % (held.length + 1);
        return held.slice(0, at) + splinter + held.slice(at + length);
      }, Buffer.from(sound).toString("latin1")),
    );
  const asBytes = (held) => Buffer.from(held, "latin1");

  /** Whatever a preview offers has to be accepted. */
  const importing = (name, system) => async (held) => {
    const { command } = await previewOf(typeof held === "string" ? asBytes(held) : held, { name, system });
    if (command) expect(engine.decide(emptyCampaign(), { id: "test", command }).problem).toBeUndefined();
  };
  const reading = (name, read) => (held) => read(decode(name, asBytes(held)));

  const some = (system) => catalogueOf(system).spells.slice(0, 3);
  const rows = {
    "Level 1": [
      ["Spell", "Range"],
      ["Glimmer", 30],
    ],
  };
  const parts = workbookParts(rows);
  const { campaign, log } = tableOf(systems, bertoz).game;

  it.each([
    ...systems.map(({ id, catalogue }) => [
      `CSV for ${id}`,
      writeSpellList(catalogue, some(id)),
      importing("a.csv", id),
    ]),
    ["JSON", JSON.stringify({ spells: some("zefrs") }), importing("a.json", "zefrs")],
    ["YAML", yamlText(some("fitz")), importing("a.yaml", "fitz")],
    ["a workbook", workbook(rows), importing("a.xlsx", "wwn")],
    ...Object.entries(parts).map(([part, xml]) => [
      part,
      xml,
      (held) => importing("a.xlsx", "wwn")(zipped({ ...parts, [part]: held })),
    ]),
    ["Hero Designer", hdc(), importing("a.hdc")],
    ["Foundry", JSON.stringify(ilsabet), importing("a.json", "wwn")],
    ["a sheet", yamlText(bertoz), importing("a.yaml")],
    [
      "a play",
      readFileSync("examples/skillset-bertoz.yaml"),
      reading("a.yaml", (source) => runPlay(engine, readDocument(source), 1)),
    ],
    ["a table", "roll,mishap\n1,The candles go out\n", reading("a.csv", (source) => readHouseRules(engine, source))],
    [
      "a campaign",
      [...writeCampaignFile({ name: "Camp", campaign, log })].join(""),
      reading("a.json", (source) => readCampaignFile(engine, source)),
    ],
  ])("%s", async (_, sound, read) => {
    await read(Buffer.from(sound).toString("latin1"));
    const property = fc.asyncProperty(damaged(sound), async (held) => {
      try {
        await read(held);
      } catch (error) {
        if (!(error instanceof BadInput)) throw error;
      }
    });
    await fc.assert(property, { seed: SEED, numRuns: scaled(40) });
  });
});
