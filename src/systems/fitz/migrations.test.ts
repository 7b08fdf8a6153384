import { expect, it } from "vitest";
import { does, pass, STATS } from "../../../test/fitz.ts";
import { STONE } from "../../../test/fitz-gear.ts";
import { told } from "../../../test/table.ts";
import { createEngine, createGame, emptyCampaign, migrated } from "../../engine/index.ts";
import { fitz } from "./index.ts";

const SPARK = { name: "Spark", basePoints: 10, stored: "delayed", releaseCostsEnd: true, source: "reserve" };
const GALE = { name: "Gale", basePoints: 35 };
const LAMP = { name: "Lamp", basePoints: 5, spellLike: false, time: "1 minute" };
const WORKING = { spell: SPARK, targets: [], reserve: "Stone" };
const NEW_NAMES = {
  spells: { Spark: { name: "Glim" } },
  reserves: { Stone: { name: "Jar" } },
  items: { Lamp: { name: "Lantern" } },
  sought: { Gale: { name: "Squall" } },
};

/** Opens a caster as format 1 stored her. */
function opened(sheet, more) {
  const heading = { id: "y", name: "Ysolde", order: 1, system: "fitz", format: 1, notes: "", condition: "awake" };
  const casters = { y: { ...heading, undertaking: null, project: null, effects: [], sheet, ...more } };
  const engine = createEngine([fitz]);
  return createGame(engine, { campaign: migrated(engine, { format: 1, table: emptyCampaign().table, casters }) });
}

/** Opens a caster, renames all that she has, and gives what each command then tells. */
function upgraded(more) {
  const sheet = {
    stats: STATS,
    magic: 1,
    spells: [SPARK],
    items: [LAMP],
    reserves: [{ ...STONE, end: 40, fade: "1 day" }],
    sought: [{ ...GALE, approved: true }],
    stored: [WORKING],
    upkeep: more.effects ? [{ effect: "e", end: 1, reserve: "Stone" }] : [],
  };
  const game = opened(sheet, more);
  game.play(does("edit", { sheet: NEW_NAMES }));
  return (command) => told(game.play(command).entry);
}

const inAMinute = (kind, label, data) => ({ undertaking: { kind, label, ends: { clock: 8 * 3600 + 60 }, data } });

it("format 2: a stored spell is linked to its spell and its Reserve", () => {
  expect(upgraded({})(does("release", { spell: "Glim", rolls: [9] }))).toContain("draws 1 END from Jar, leaving 39.");
});

it("format 2: so is a spell that is kept up", () => {
  const tells = upgraded({ effects: [{ id: "e", name: "Spark", targets: [], ends: "indefinite" }] });
  expect(tells(pass("4s"))).toContain("Ysolde pays 1 END from Jar to keep up Glim.");
});

it("format 2: so is a casting under way", () => {
  const data = { working: WORKING, push: false, complementary: false, casters: ["y"] };
  expect(upgraded(inAMinute("casting", "preparing Spark", data))(pass("1m"))).toContain("Ysolde holds Glim ready.");
});

it.each([
  ["Turn the Arrow", { "resistant PD": 8 }],
  ["Ward", { "resistant PD": 4, "resistant ED": 4 }],
])("format 2: %s, a Force Field of 8 points, gives %o", (name, modifiers) => {
  const spell = { name, power: "Force Field 8 points", time: "1 minute", endMultiplier: 4, maintained: true };
  const game = opened({ stats: STATS, magic: 1, spells: [spell] });
  game.play(does("cast", { spell: name, rolls: [3], force: "a trial" }));
  expect(game.campaign.actors.y.under.map((effect) => effect.modifiers)).toEqual([modifiers]);
});

it("format 2: the use of an item is linked to the item", () => {
  const tells = upgraded(inAMinute("item", "using Lamp", { item: LAMP, targets: [] }));
  expect(tells(pass("1m"))).toContain("Ysolde's Lantern takes effect.");
});

it.each([
  ["an invention is linked to the design that is sought", "invention", GALE, "Ysolde has invented Squall."],
  ["the making of an item goes on", "making", { gear: { ...LAMP, name: "Bell" }, paid: 1 }, "Ysolde has made Bell."],
])("format 2: %s", (_, kind, data, text) => {
  const tells = upgraded({ project: { kind, label: "working", days: 9, daysLeft: 1, data } });
  expect(tells({ do: "downtime", days: 1 })).toContain(text);
});
