import { describe, expect, it } from "vitest";
import { tableOf, told } from "../../../test/table.ts";
import { fitz } from "../../systems/fitz/index.ts";
import { skillset } from "../../systems/skillset/index.ts";
import { createEngine } from "../engine.ts";
import { sheetOf } from "../state/ids.ts";
import { visibleEntry, visibleState } from "./visible.ts";

const ann = { name: "Ann", system: "fitz", items: [{ name: "Lamp", basePoints: 5, spellLike: false, duration: "1h" }] };
const vex = { ...ann, name: "Vex", hidden: true, gmNotes: "A spy" };

describe("secrets", () => {
  it("table.secrets: a caster is hidden and revealed", () => {
    const table = tableOf(fitz, ann);
    table.accepts({ do: "hide", caster: "Ann" });
    expect(table.sheet("Ann").hidden).toBe(true);
    table.accepts({ do: "reveal", caster: "Ann" });
    expect(table.sheet("Ann").hidden).toBeUndefined();
  });

  it("table.secrets: they are fields of a sheet, which an edit keeps or removes", () => {
    const table = tableOf(fitz, { ...ann, name: "Vex", Hidden: true, "GM notes": "A spy" });
    table.accepts({ do: "edit", caster: "Vex", sheet: { magic: 2 } });
    expect(sheetOf(table.caster("Vex"))).toMatchObject({ hidden: true, gmNotes: "A spy", magic: 2 });
    table.accepts({ do: "edit", caster: "Vex", sheet: { hidden: false, gmNotes: null } });
    expect(table.sheet("Vex")).toMatchObject({ hidden: undefined, gmNotes: undefined });
  });

  it("table.secrets: a removed caster comes back with them", () => {
    const table = tableOf(fitz, [vex, ann]);
    table.accepts({ do: "remove", caster: "Vex" });
    table.accepts({ do: "rejoin", name: "Vex" });
    expect(table.sheet("Vex")).toMatchObject({ hidden: true, gmNotes: "A spy" });
  });

  it("table.secrets: the undo and the redo of a hidden command are hidden too", () => {
    const table = tableOf(fitz, ann);
    const commands = [{ do: "note", text: "Psst", hidden: true }, { do: "undo" }, { do: "redo" }, { do: "sleep" }];
    expect(commands.map((command) => table.accepts(command).hidden)).toEqual([true, true, true, undefined]);
  });

  it("table.secrets: an event says whom it concerns, if anyone", () => {
    const table = tableOf(fitz, [ann, vex]);
    for (const caster of ["Ann", "Vex"]) table.accepts({ do: "use-item", caster, item: "Lamp" });
    const { events } = table.accepts({ do: "pass", time: "2h" });
    expect(events[0].caster).toBeUndefined();
    expect(events.filter(({ rule }) => rule === "table.effects")).toMatchObject([
      { text: "Ann's Lamp ends.", caster: table.caster("Ann").id },
      { text: "Vex's Lamp ends.", caster: table.caster("Vex").id },
    ]);
  });
});

describe("a hidden name", () => {
  const zzyrax = { name: "Zzyrax", system: "skillset", hidden: true };
  const bertoz = { name: "Bertoz", system: "skillset", skills: { alchemy: 4 } };

  /** Gives all that players are sent for a command: its entry, and the state after it. */
  function watching(...casters) {
    const table = tableOf([skillset, fitz], casters);
    let { campaign } = table.game;
    let count = 0;
    return (command, sent = {}) => {
      const before = campaign;
      const decision = table.engine.decide(before, { id: `c${++count}`, command, ...sent }, () => 10);
      ({ campaign } = decision);
      return { entry: visibleEntry(before, decision.entry, campaign), state: visibleState(campaign), stored: campaign };
    };
  }

  it.each([
    { do: "edit", caster: "Bertoz", sheet: { mentor: "Zzyrax" } },
    { do: "edit", caster: "Bertoz", sheet: { notes: "Owes ZZYRAX's cult a favour" } },
    {
      do: "edit",
      caster: "Bertoz",
      sheet: { spells: { "+": [{ name: "Zzyrax's Grasp", skill: "alchemy", level: 1 }] } },
    },
    { do: "add", casters: [{ ...bertoz, name: "Cy", mentor: "Zzyrax" }] },
    { do: "note", text: "Zzyrax watches." },
    { do: "wake", caster: "Bertoz", force: "Zzyrax wills it" },
    {
      do: "add-spells",
      system: "skillset",
      spells: [{ name: "Gift", skill: "alchemy", level: 1, description: "From Zzyrax." }],
    },
    {
      do: "plan",
      steps: [
        { do: "note", text: "Zzyrax stirs." },
        { do: "hit", caster: "Zzyrax" },
      ],
    },
  ])("table.secrets: reaches no player when the GM gives %j", (command) => {
    const { entry, state, stored } = watching(bertoz, zzyrax)(command);
    expect(JSON.stringify([entry, state])).not.toMatch(/zzyrax/i);
    expect(JSON.stringify(stored)).toContain("Zzyrax");
  });

  it("table.secrets: is covered in what the GM wrote before hiding it, and shown again on reveal", () => {
    const sees = watching({ ...bertoz, mentor: "Zzyrax" }, { ...zzyrax, hidden: false });
    const mentor = ({ state }) => Object.values(state.actors)[0].sheet.mentor;
    expect(["hide", "reveal"].map((name) => mentor(sees({ do: name, caster: "Zzyrax" })))).toEqual([
      "someone",
      "Zzyrax",
    ]);
  });

  it("table.secrets: is left as it is where a player typed it, so that a guess is not confirmed", () => {
    const guess = { do: "note", text: "Is it Zzyrax?" };
    const [right, wrong] = [[bertoz, zzyrax], [bertoz]].map(
      (party) => watching(...party)(guess, { byPlayer: true, sender: "Ana" }).entry,
    );
    expect([told(right), right.command]).toEqual(["Is it Zzyrax?", guess]);
    expect(right).toEqual(wrong);
  });

  it("table.secrets: stays in a player's guess when the GM adds to it", () => {
    const [right, wrong] = [[bertoz, zzyrax], [bertoz]].map((party) => {
      const sees = watching(...party);
      const guess = { do: "edit", caster: "Bertoz", sheet: { notes: "Is it Zzyrax?" } };
      sees(guess, { typed: guess, sender: "GM, for Ana" });
      return sees({ ...guess, sheet: { notes: "Is it Zzyrax? Owes 5 sp." } }, { sender: "GM" }).state;
    });
    expect(Object.values(right.actors)[0].notes).toBe("Is it Zzyrax? Owes 5 sp.");
    expect(right).toEqual(wrong);
  });

  it.each([
    ["Lost a boot in the mist. Mist has poisoned him", "Lost a boot in the mist. someone has poisoned him"],
    ["Fears the mist. Lost a boot in the mist", "Fears the someone. Lost a boot in the mist"],
    ["Wet. Lost a boot in the mist, to Mist", "Wet. Lost a boot in the mist, to someone"],
    ["Poisoned by mist", "Poisoned by someone"],
  ])("table.secrets: is covered where it is new in %j, though the text had that word", (notes, read) => {
    const sees = watching({ ...bertoz, notes: "Lost a boot in the mist" });
    sees({ do: "add", casters: [{ ...zzyrax, name: "Mist" }] }, { isWatched: true });
    const edited = (notes) => sees({ do: "edit", caster: "Bertoz", sheet: { notes } }, { isWatched: true }).state;
    expect(Object.values(edited(notes).actors)[0].notes).toBe(read);
    expect(Object.values(edited(`${notes}. Owes 5 sp`).actors)[0].notes).toBe(`${read}. Owes 5 sp`);
  });

  const furrier = {
    ...bertoz,
    notes: "Wears a wolf pelt",
    spells: [{ name: "Wolf Form", skill: "alchemy", level: 1, duration: "1h" }],
  };
  const ambush = { do: "add", casters: [{ ...zzyrax, name: "Wolf" }] };

  it("table.secrets: stays where the players of a shared table have been reading it, so that no ambush is announced", () => {
    const sees = watching(furrier, { ...bertoz, name: "Vex", hidden: true, notes: "Serves Wolf" });
    const atTheTable = (command) => sees(command, { sender: "GM", isWatched: true });
    expect(atTheTable(ambush).entry).toBeUndefined();
    atTheTable({ do: "edit", caster: "Bertoz", sheet: { notes: "Wears a wolf pelt, and boots" } });
    const cast = atTheTable({ do: "cast", caster: "Bertoz", spell: "Wolf Form" });
    expect(JSON.stringify([cast.entry, cast.state])).not.toMatch(/someone/i);
    const { state } = atTheTable({ do: "reveal", caster: "Vex" });
    expect(Object.values(state.actors).map(({ notes }) => notes)).toEqual([
      "Wears a wolf pelt, and boots",
      "Serves someone",
    ]);
  });

  it("table.secrets: is covered in what was written earlier in solo play, which no player has seen", () => {
    expect(Object.values(watching(furrier)(ambush).state.actors)[0].notes).toBe("Wears a someone pelt");
  });

  it.each([
    ["before", [ann, zzyrax]],
    ["after", [zzyrax, ann]],
  ])("table.secrets: is covered in a power or a limitation that was written %s it", (_, casters) => {
    const spell = { name: "Bane", power: "Sense Zzyrax (10 points)", limitations: ["Only against Zzyrax (-1/2)"] };
    const sees = watching();
    for (const one of casters) sees({ do: "add", casters: [one === ann ? { ...ann, spells: [spell] } : one] });
    const { entry, state } = sees({ do: "cast", caster: "Ann", spell: "Bane", force: "A test" });
    expect(JSON.stringify([entry, state])).not.toMatch(/zzyrax/i);
    expect(Object.values(createEngine([fitz]).read(state).actors)[0].sheet.spells).toMatchObject([
      { power: "Sense someone (10 points)", limitations: ["Only against someone (-1/2)"] },
    ]);
  });

  it("table.secrets: is not found in the game's own word for a limitation", () => {
    const sees = watching({ ...ann, spells: [{ name: "Bane", basePoints: 10, limitations: ["Self Only"] }] });
    const { state } = sees({ do: "add", casters: [{ ...zzyrax, name: "Self" }] });
    expect(Object.values(state.actors)[0].sheet.spells[0].limitations).toEqual(["Self Only"]);
  });

  it("table.secrets: stays a player's own words on their sheet, through later commands", () => {
    const sees = watching(ann, zzyrax);
    sees({ do: "use-item", caster: "Ann", item: "Lamp", target: "Zzyrax" }, { byPlayer: true });
    const { state } = sees({ do: "pass", time: "1m" });
    expect(Object.values(state.actors)[0].effects[0].targets).toEqual(["Zzyrax"]);
  });

  it("table.secrets: an edit of the GM's notes does not tell players that there are any", () => {
    const sees = watching(bertoz);
    expect(sees({ do: "edit", caster: "Bertoz", sheet: { gmNotes: "A spy" } }).entry).toBeUndefined();
    const { entry } = sees({ do: "edit", caster: "Bertoz", sheet: { gmNotes: "A double spy", notes: "Tall" } });
    expect(told(entry)).toBe("The GM edits Bertoz's sheet: Notes.");
    expect(JSON.stringify(entry)).not.toMatch(/gmNotes|GM's notes|spy/);
  });

  it.each([
    { do: "meditate", caster: "Zzyrax" },
    { do: "edit", caster: "Bertoz", sheet: { gmNotes: "A spy" } },
    { do: "add", casters: [{ ...zzyrax, name: "Vex" }] },
  ])("table.secrets: a plan does not announce its secret step %j", (step) => {
    const { entry } = watching(bertoz, zzyrax)({ do: "plan", steps: [{ do: "pass", until: "sunset" }, step] });
    expect(told(entry)).toBe("The party passes 10 h, until sunset.");
  });

  it("table.secrets: a plan with no secret step is announced, though someone is hidden", () => {
    const { entry } = watching(
      bertoz,
      zzyrax,
    )({ do: "plan", steps: [{ do: "meditate", caster: "Bertoz" }], force: "Now" });
    expect(entry.events[0].text).toBe("The plan is to have Bertoz meditate.");
  });
});

it("table.secrets: what a system conceals stays concealed where that system is not loaded", () => {
  const table = tableOf(fitz, { ...ann, items: [{ ...ann.items[0], found: true, identified: false }] });
  const bare = createEngine([]);
  const stored = bare.read(JSON.parse(JSON.stringify(table.game.campaign)));
  const { campaign } = bare.decide(stored, { id: "later", command: { do: "sleep" } });
  expect(JSON.stringify(visibleState(campaign))).toContain("Unidentified item 1");
  expect(JSON.stringify(visibleState(campaign))).not.toContain("Lamp");
});
