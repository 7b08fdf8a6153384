import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Sqlite from "libsql";
import { describe, expect, it, onTestFinished } from "vitest";
import { bertoz, temporaryCli } from "../../test/cli.ts";
import { isRelease } from "../../test/release.js";
import { createEngine } from "../engine/index.ts";
import { checkLog } from "../engine/state/stored.ts";
import { readCampaignFile, writeCampaignFile } from "../formats/index.ts";
import { newsSince } from "../session/index.ts";
import { systems } from "../systems/index.ts";
import { Store } from "./index.ts";

const engine = createEngine(systems);
const cure = { do: "cast", caster: "Bertoz", spell: "Cure" };

function open(folder, on = engine) {
  const store = new Store(on, folder);
  onTestFinished(() => store.close());
  return store;
}

function withBertoz() {
  const { data } = temporaryCli();
  const store = open(data);
  const saved = store.create("Camp");
  saved.play({ do: "add", casters: [bertoz] });
  return { data, store, saved };
}

function tamper({ file }, sql) {
  const connection = new Sqlite(file);
  connection.exec(`${sql}; PRAGMA wal_checkpoint(TRUNCATE)`);
  connection.close();
}

describe("a saved campaign", () => {
  it("is all there when the database is opened again", () => {
    const { data, saved } = withBertoz();
    const { campaign, entry } = saved.play(cure);
    const again = open(data).campaign().read();
    expect(again.campaign).toEqual(campaign);
    expect([...again.log].at(-1)).toEqual(entry);
  });

  it("keeps nothing of a command that is not accepted", () => {
    const { store, saved } = withBertoz();
    const before = readFileSync(store.file);
    expect(saved.play({ do: "meditate", caster: "Bertoz" }).status).toBe("refused");
    expect(saved.play({ ...cure, spell: "Curse" }).status).toBe("invalid");
    expect(readFileSync(store.file).equals(before)).toBe(true);
  });

  it("decides on what another connection has just saved", () => {
    const { data, saved } = withBertoz();
    const other = open(data).campaign();
    expect([saved, other, saved].map((each) => each.play(cure).status)).toEqual(["accepted", "accepted", "refused"]);
  });

  it("reads a log of several pages either way, as it stood at one moment", () => {
    const { saved } = withBertoz();
    const texts = Array.from({ length: 40 }, (_, index) => `Note ${index}`);
    for (const text of texts) saved.play({ do: "note", text });
    const { log, history, campaign } = saved.read();
    saved.play(cure);
    expect([...log].slice(2).map(({ command }) => command.text)).toEqual(texts);
    expect([...history]).toEqual([...log].reverse());
    expect(checkLog(campaign, log)).toBeUndefined();
  });

  it("keeps removed casters whole and in the order of their leaving, and has them back on undo", () => {
    const { data, saved } = withBertoz();
    saved.play({ do: "add", casters: ["Ann", "Zed"].map((name) => ({ ...bertoz, name })) });
    const before = saved.read().campaign;
    const [first, ann, zed] = Object.values(before.actors);
    for (const caster of ["Zed", "Bertoz", "Ann"]) saved.play({ do: "remove", caster });
    const again = open(data).campaign();
    expect(again.read().campaign.actors).toEqual({});
    expect(Object.values(again.read().campaign.departed)).toEqual([zed, first, ann]);
    for (let undo = 0; undo < 3; undo++) again.play({ do: "undo" });
    expect(saved.read().campaign).toEqual(before);
  });

  it("keeps a caster whose system is not loaded", () => {
    const { data, saved } = withBertoz();
    const { actors } = saved.read().campaign;
    const bare = open(data, createEngine([])).campaign();
    expect(bare.play({ do: "note", text: "Meanwhile" }).status).toBe("accepted");
    expect(saved.read().campaign.actors).toEqual(actors);
  });

  it("saves no part of a command whose last write fails", () => {
    const { store, saved } = withBertoz();
    const before = saved.read().campaign;
    tamper(store, "CREATE TRIGGER jam BEFORE INSERT ON entries BEGIN SELECT raise(ABORT, 'jammed'); END");
    expect(() => saved.play(cure)).toThrow("jammed");
    expect(saved.read().campaign).toEqual(before);
  });
});

const exported = (saved) => ({
  name: "out.json",
  text: [...writeCampaignFile({ name: "Camp", ...saved.read() })].join(""),
});

describe("a large catalogue", () => {
  const spell = (name) => ({ name, skill: "sorcery", level: 1, description: "A glimmer of light. ".repeat(10) });
  const adding = (...names) => ({ do: "add-spells", system: "skillset", spells: names.map(spell) });
  const numbered = (count) => Array.from({ length: count }, (_, index) => `Spell ${index}`);

  it("costs a command only the parts that it changed, and a new spell an entry of its own size", () => {
    const { data, store, saved } = withBertoz();
    saved.play(adding(...numbered(2000)));
    const noting = (change) => `CREATE TRIGGER on_${change} AFTER ${change} ON parts
      BEGIN INSERT INTO written VALUES (new.key, length(new.value)); END`;
    tamper(store, `CREATE TABLE written (key, size); ${noting("insert")}; ${noting("update")}`);
    const written = (command) => {
      const { entry } = saved.play(command);
      const rows = new Sqlite(store.file).prepare("DELETE FROM written RETURNING *").all();
      return {
        keys: rows.map(({ key }) => JSON.parse(key).join(" ")),
        sizes: [...rows.map(({ size }) => size), JSON.stringify(entry).length],
      };
    };
    const { keys, sizes } = written(adding("Glint"));
    expect(keys).toEqual(["table catalogue skillset", "table catalogue skillset 10"]);
    // The entry holds the spell twice: in its command, and in its change.
    expect(Math.max(...sizes)).toBeLessThan(2 * JSON.stringify(spell("Glint")).length + 800);
    expect(written({ do: "pass", time: "1 minute" }).keys).toEqual(["table clock"]);
    expect(written(cure).keys).toEqual([`actors ${Object.keys(saved.read().campaign.actors)}`]);
    expect(open(data).campaign().read().campaign).toEqual(saved.read().campaign);
  });

  it.each(systems)(
    "is left unread by a cast, an undo and a sleep in $name, and says that it is damaged when it is used",
    (system) => {
      const { data } = temporaryCli();
      const store = open(data);
      const saved = store.create("Camp");
      const { name } = system.example;
      saved.play({ do: "add", casters: [{ ...system.example, system: system.id }] });
      const spells = [{ ...system.catalogue.spells[0], name: "Glint" }];
      expect(saved.play({ do: "add-spells", system: system.id, spells }).status).toBe("accepted");
      const { options } = engine.sheet(saved.read().campaign, name);
      const cast = options.find(({ command, refusals }) => command.do === "cast" && refusals.length === 0).command;
      tamper(store, `UPDATE parts SET value = '[' WHERE key = '["table","catalogue","${system.id}",0]'`);

      const again = open(data).campaign();
      for (const command of [cast, { do: "undo" }, { do: "sleep" }])
        expect(again.play(command).status).toBe("accepted");
      expect(engine.sheet(again.read().campaign, name).name).toBe(name);
      expect(() => again.play({ do: "remove-spell", system: system.id, spell: "Glint" })).toThrow(
        "its state is damaged",
      );
    },
  );

  it("stays as it was in a reading that is first looked at after later commands", () => {
    const { data, saved } = withBertoz();
    saved.play(adding(...numbered(201)));
    const { campaign } = open(data).campaign().read();
    saved.play({ do: "remove-spell", system: "skillset", spell: "Spell 0" });
    const namesIn = ({ table }) => table.catalogue.skillset.map(({ name }) => name);
    expect(namesIn(campaign)).toEqual(numbered(201));
    expect(namesIn(open(data).campaign().read().campaign)).toEqual(numbered(201).slice(1));
  });

  it.runIf(isRelease)("is exported, after 55 adds to 10,000 spells, as a file that imports", async () => {
    const cli = temporaryCli();
    const saved = open(cli.data).create("Camp");
    const names = numbered(10_000);
    for (const added of [names.slice(55), ...names.slice(0, 55).map((name) => [name])]) saved.play(adding(...added));
    const { text } = exported(saved);
    // The state, and the command and the changes that brought the spells in.
    expect(text.length).toBeLessThan(4 * JSON.stringify(saved.read().campaign).length);
    expect(await cli.json("import", cli.file("camp.json", text))).toMatchObject({ name: "Camp (2)", entries: 57 });
    expect(open(cli.data).campaign().read().campaign.table.catalogue.skillset).toHaveLength(10_000);
  });
});

describe.each([
  ["is no entry", "UPDATE entries SET entry = '{}' WHERE position = 3"],
  ["is not text", "UPDATE entries SET entry = CAST(x'ff' AS TEXT) WHERE position = 3"],
  ["is missing", "DELETE FROM entries WHERE position = 3"],
  ["follows another", "UPDATE entries SET entry = '{' WHERE position <= 3"],
])("a log with an entry that %s", (_, sql) => {
  function damaged() {
    const { data, store, saved } = withBertoz();
    for (const command of [cure, { do: "undo" }, cure]) saved.play(command);
    tamper(store, sql);
    return open(data).campaign();
  }

  it("has a line that says so, and is exported as a file that imports", () => {
    const saved = damaged();
    const { campaign, log } = readCampaignFile(engine, exported(saved));
    expect(campaign).toEqual(saved.read().campaign);
    expect(log.slice(2).map(({ events }) => events[0].text)).toEqual([
      "This entry of the log is damaged, and cannot be read.",
      expect.stringContaining("Undone: Bertoz casts Cure"),
      expect.stringContaining("Bertoz casts Cure"),
    ]);
    expect(saved.damagedEntries().at(-1)).toBe(3);
  });

  it("lets a device join, and undoes as far back as the damage", () => {
    const saved = damaged();
    const { campaign, history } = saved.read();
    const head = { campaign, history, at: { position: 5, id: [...history][0].id } };
    expect(newsSince("player", head, undefined)).toMatchObject({ type: "snapshot", campaign });
    expect([1, 2].map(() => saved.play({ do: "undo" }).status)).toEqual(["accepted", "refused"]);
  });
});

describe("the database's file", () => {
  const entriesIn = (folder) => open(folder).campaign().read().entries;

  it("takes commands while another program holds a reading open, and is whole between commands", () => {
    const { data, store, saved } = withBertoz();
    const reader = new Sqlite(store.file);
    reader.exec("BEGIN; SELECT count(*) FROM entries");
    expect(saved.play(cure).status).toBe("accepted");
    expect(entriesIn(data)).toBe(3);
    reader.exec("COMMIT");
    saved.play(cure);
    mkdirSync(join(data, "copy"));
    copyFileSync(store.file, join(data, "copy", "spellwright.db"));
    expect(entriesIn(join(data, "copy"))).toBe(4);
  });

  it("is named in plain words when it cannot be opened", () => {
    const { data } = temporaryCli();
    mkdirSync(join(data, "spellwright.db"), { recursive: true });
    expect(() => open(data)).toThrow(/spellwright.db may not be opened or written; check its permissions[a-z ]*$/);
  });
});

const HIS = `WHERE key LIKE '["actors",%'`;

describe("a database that cannot be used is left as it is", () => {
  it.each([
    ["PRAGMA user_version = 3", "from a newer Spellwright (format 3; this one reads 2)"],
    ["PRAGMA application_id = 7", "is not a Spellwright database"],
    [`UPDATE parts SET value = 3 WHERE key = '["format"]'`, "from a newer Spellwright"],
    [`UPDATE parts SET value = json_set(value, '$.format', 99) ${HIS}`, "Bertoz's sheet is from a newer Spellwright"],
    [`UPDATE parts SET value = '{' ${HIS}`, "its state is damaged"],
    [`UPDATE parts SET value = CAST(x'ff' AS TEXT) ${HIS}`, "its state is damaged"],
    [`DELETE FROM parts ${HIS}`, "cannot be read: actors"],
    ["DROP TABLE parts", "is damaged; restore a copy"],
  ])("after %s", (sql, message) => {
    const { data, store } = withBertoz();
    tamper(store, sql);
    const before = readFileSync(store.file);
    expect(() => open(data).campaign().play({ do: "undo" })).toThrow(message);
    expect(readFileSync(store.file).equals(before)).toBe(true);
  });

  it("when it is no database at all", () => {
    const { data, store } = withBertoz();
    const letter = "Dear GM, ".repeat(100);
    writeFileSync(store.file, letter);
    expect(() => open(data)).toThrow("is damaged");
    expect(readFileSync(store.file, "utf8")).toBe(letter);
  });
});

it("lets a damaged campaign hide no other", () => {
  const { store } = withBertoz();
  tamper(store, "UPDATE parts SET value = ''");
  expect(store.create("Sound").play({ do: "note", text: "Still here" }).status).toBe("accepted");
  expect(store.list().map(({ name }) => name)).toEqual(["Camp", "Sound"]);
});

it("says so when a file stands where the data folder should be", () => {
  expect(() => open(temporaryCli().file("taken", ""))).toThrow("a file stands where its folder should be");
});
