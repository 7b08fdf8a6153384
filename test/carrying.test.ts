import { readFileSync } from "node:fs";
import { describe, expect, it, vi } from "vitest";
import { createAdviser } from "../src/advice/index.ts";
import {
  checkLog,
  createEngine,
  createGame,
  createRegistry,
  emptyCampaign,
  visibleEntry,
  visibleState,
  withSystemFiles,
} from "../src/engine/index.ts";
import { readCampaignFile, writeCampaignFile } from "../src/formats/index.ts";
import { readSystemFile } from "../src/system-file/index.ts";
import { games } from "../src/systems/games.ts";
import { bertoz, temporaryCli } from "./cli.ts";
import { sharedTable } from "./devices.ts";
import { hedge } from "./hedge.ts";
import { startServer } from "./server.ts";

const BEES = readFileSync("examples/systems/bees.yaml", "utf8");
const registry = createRegistry(games, async () => readSystemFile);
const engine = await registry.engineFor({ system: "skillset", systemFiles: {} });

function changed(text, from, to) {
  expect(text).toMatch(from);
  return text.replace(from, to);
}

/** Five bees for each hive, where the example has three. */
const SWARMING = changed(BEES, "hives * 3", "hives * 5");
const WITH_SMOKE = changed(BEES, /^sheet:\n/m, "sheet:\n  smoke: 0 to 9\n");
const RENAMED = changed(WITH_SMOKE, "smoke: 0 to 9", "fumes: { is: 0 to 9, formerly: smoke }");

const store = (text) => ({ do: "store-system", text });
const hazel = { name: "Hazel", system: "bees", hives: 2, charms: [{ name: "Seal with Wax", need: 6 }] };
const send = { do: "cast", caster: "Hazel", spell: "Seal with Wax", bees: 2 };

function orchard(text = BEES, sheet = {}) {
  const game = createGame(engine, { seed: 1 });
  function plays(command) {
    const decision = game.play(command);
    expect(decision).toMatchObject({ status: "accepted" });
    // Whatever was done, the campaign reads back as it is, and its log leads to it.
    const file = { name: "Orchard", text: [...writeCampaignFile({ name: "Orchard", ...game })].join("") };
    expect(readCampaignFile(engine, file).campaign).toEqual(game.campaign);
    expect(checkLog(game.campaign, game.log)).toBeUndefined();
    return decision.entry.events.map(({ text }) => text);
  }
  plays(store(text));
  plays({ do: "add", casters: [{ ...hazel, ...sheet }] });
  const keeper = () => Object.values(game.campaign.actors)[0];
  const bees = () => game.sheet("Hazel").meters.find(({ id }) => id === "bees");
  return { game, plays, keeper, bees };
}

describe("table.system-files", () => {
  it("storing, changing and removing a file are each one sentence, which can be undone and redone", () => {
    const { game, plays, bees } = orchard();
    expect(game.log[1].events[0].text).toBe("The GM adds the system Telling the Bees.");
    expect(plays(store(SWARMING))).toEqual(["The GM changes the system Telling the Bees."]);
    expect(bees().max).toBe(10);
    expect(plays({ do: "undo" })).toEqual(["Undone: The GM changes the system Telling the Bees."]);
    expect(bees().max).toBe(6);
    plays({ do: "redo" });
    expect(bees().max).toBe(10);
    expect(plays({ do: "remove-system", system: "bees" })[0]).toBe("The GM removes the system Telling the Bees.");
    expect(game.play(send).problem.message).toMatch(/not loaded/);
    plays({ do: "undo" });
    plays(send);
    expect(bees().value).toBe(8);
  });

  it("the casters of a file that is removed are kept, and live through what they missed once it is back", () => {
    const { plays, keeper, bees } = orchard();
    plays(send);
    const { sheet } = keeper();
    plays({ do: "remove-system", system: "bees" });
    plays({ do: "pass", time: "1h" });
    expect(keeper().sheet).toEqual(sheet);
    plays(store(BEES));
    expect(bees().value).toBe(5);
  });

  it("a field that is renamed keeps its value", () => {
    const { plays, keeper } = orchard(WITH_SMOKE, { smoke: 7 });
    const before = keeper();
    plays(store(RENAMED));
    expect(keeper().sheet.fumes).toBe(7);
    plays({ do: "undo" });
    expect(keeper()).toEqual(before);
  });

  it("a field that is removed has its value again when it is put back, through play, edits and leaving", () => {
    const { plays, keeper } = orchard(WITH_SMOKE, { smoke: 7 });
    plays(store(BEES));
    plays(send);
    plays({ do: "edit", caster: "Hazel", sheet: { hives: 3 } });
    plays({ do: "remove", caster: "Hazel" });
    plays(store(WITH_SMOKE));
    plays({ do: "rejoin", name: "Hazel" });
    expect(keeper().sheet).toMatchObject({ smoke: 7, hives: 3 });
  });

  it("the log warns of a counter whose field has gone, and tells players nothing of a hidden caster's or a foe's", () => {
    const counters = (name) => [{ name, max: "smoke" }];
    const { game, plays } = orchard(WITH_SMOKE, { counters: counters("Puffs") });
    const others = [
      { name: "Spy", hidden: true },
      { name: "Foe", side: "foes" },
    ];
    plays({ do: "add", casters: others.map((one) => ({ ...hazel, ...one, counters: counters("Zqrage") })) });
    const before = game.campaign;
    expect(plays(store(BEES))[1]).toMatch(/^Warning for Hazel: Puffs needs mending/);
    expect(JSON.stringify(visibleEntry(before, game.log.at(-1), game.campaign))).not.toMatch(/Zqrage|Spy/);
  });

  it.each(["news", "News to tell"])("buttons that spend and give %s follow its new name and label", (meter) => {
    const gossip = { name: "Gossip", effects: { results: [{ to: "caster", meters: { [meter]: 1 } }] } };
    const { game, plays } = orchard(BEES, { buttons: [{ name: "Whisper", meter }, gossip] });
    const left = (button) => {
      plays({ do: "press-button", caster: "Hazel", button });
      return game.sheet("Hazel").meters[1].value;
    };
    const relabelled = changed(BEES, "News to tell", "Tidings");
    const renamed = changed(relabelled, "  news:\n    label: Tidings", "  word:\n    formerly: news");
    const texts = [relabelled, changed(renamed, "{ news: 1 }", "{ word: 1 }")];
    for (const text of texts) {
      expect(plays(store(text))).toEqual(["The GM changes the system Telling the Bees."]);
      expect(["Whisper", "Gossip"].map(left)).toEqual([0, 1]);
    }
  });

  it("counters and buttons follow a renamed field, even while their owner is away", () => {
    const effects = { results: [{ if: { atMost: { smoke: "smoke" } }, damage: "smoke+1", condition: "smoke" }] };
    const buttons = [{ name: "Smoke", dice: "smoked6", duration: "Smoke rounds", effects }];
    const { game, plays } = orchard(WITH_SMOKE, { smoke: 3, counters: [{ name: "Puffs", max: "smoke*2" }], buttons });
    plays({ do: "remove", caster: "Hazel" });
    plays(store(RENAMED));
    plays({ do: "rejoin", name: "Hazel" });
    const { meters, options } = game.sheet("Hazel");
    expect(meters.at(-1).max).toBe(6);
    expect(options.find(({ name }) => name === "Smoke").facts).toEqual([
      "3d6 (3 to 18)",
      "4 damage and smoke if fumes at most 3",
      "3 rounds",
    ]);
  });

  it("a counter whose formula grows huge stops at the most that a campaign can store", () => {
    const { game, plays } = orchard(BEES, { counters: [{ name: "Pollen", max: "999999*hives" }] });
    plays({ do: "set", caster: "Hazel", meters: { Pollen: 0 } });
    expect(game.sheet("Hazel").meters.at(-1)).toMatchObject({ value: 0, max: 1_000_000 });
  });

  it("a change is not undone for one caster while a later command stands", () => {
    const { game, plays } = orchard();
    plays(store(WITH_SMOKE));
    plays({ do: "add", casters: [{ ...hazel, name: "Rowan", smoke: 3 }] });
    expect(game.play({ do: "undo", caster: "Hazel" }).reasons[0].message).toMatch(/has to be undone first/);
  });

  it("a caster who is busy with an action that has gone is not stuck", () => {
    const { plays, keeper } = orchard();
    plays({ do: "tell", caster: "Hazel", wait: false });
    plays(store(changed(BEES, /^ {2}tell:\n( {4}.*\n)+/m, "")));
    plays({ do: "pass", time: "10 minutes" });
    expect(keeper().undertaking).toBeNull();
  });

  it("a plan may store a file and use it", () => {
    const game = createGame(engine);
    game.play({ do: "plan", steps: [store(BEES), { do: "add", casters: [hazel] }] });
    expect(game.sheet("Hazel").meters[0].value).toBe(6);
  });

  it("a bad file, a shipped system's id and the same file again are turned away", () => {
    const { game } = orchard();
    expect(game.play(store(changed(BEES, "hives * 3", "hivs * 3"))).problem.message).toMatch(/^line \d+: .*hives/);
    expect(game.play(store(changed(BEES, "id: bees", "id: zefrs"))).problem.message).toMatch(/"zefrs" is/);
    expect(game.play(store(BEES)).reasons[0]).toMatchObject({ rule: "table.system-files", firm: true });
    expect(game.log).toHaveLength(3);
  });

  it("a file that cannot read the sheets of a plugin with its id is refused, and they stay as they are", () => {
    const plugin = { ...hedge, id: "bees" };
    const game = createGame(createEngine([plugin], { readSystemFile, taken: [] }));
    game.play({ do: "add", casters: [{ ...hedge.example, system: "bees" }] });
    expect(game.play(store(BEES)).reasons[0].message).toContain(`${hedge.example.name}'s sheet does not fit this file`);
  });

  it("a value that a narrower field cannot hold is there again once the field is as wide as it was", () => {
    const { plays, keeper } = orchard(WITH_SMOKE, { smoke: 7 });
    plays(store(changed(WITH_SMOKE, "0 to 9", "0 to 3")));
    expect(keeper().sheet.smoke).toBe(3);
    plays(store(WITH_SMOKE));
    expect(keeper().sheet.smoke).toBe(7);
  });

  it("a preview says what would change", () => {
    const { game } = orchard(WITH_SMOKE);
    expect(engine.preview(game.campaign, store(SWARMING))).toMatchObject({
      deed: "change the system Telling the Bees",
      facts: expect.arrayContaining(["Drops the field Smoke.", "Hazel's Bees at home goes from 6 of 6 to 10 of 10."]),
    });
  });

  it("a preview calls a renamed field renamed, and not dropped", () => {
    const { game } = orchard(WITH_SMOKE);
    const renamed = changed(WITH_SMOKE, "smoke: 0 to 9", "fumes: { is: 0 to 9, formerly: smoke }");
    expect(engine.preview(game.campaign, store(renamed)).facts.slice(1)).toEqual(["Renames the field Smoke to Fumes."]);
  });

  it("a stored file that no longer compiles leaves its casters waiting, and can be replaced", () => {
    const { game } = orchard();
    const campaign = engine.read(withSystemFiles(game.campaign, { bees: "actions: [" }));
    expect([campaign.actors, engine.party(campaign)[0].meters]).toEqual([game.campaign.actors, []]);
    const later = createGame(engine, { campaign });
    expect(later.play({ do: "sleep" }).status).toBe("accepted");
    expect(later.play(store(BEES)).status).toBe("accepted");
    expect(later.sheet("Hazel").meters[0].value).toBe(6);
  });

  it("table.secrets: players get the file as it is, and its entry does not tell that it names someone hidden", () => {
    const game = createGame(engine);
    game.play({ do: "add", casters: [{ ...bertoz, name: "Bees", hidden: true }] });
    const before = game.campaign;
    const { entry, campaign } = game.play(store(BEES));
    expect(visibleState(campaign).table.systemFiles).toEqual({ bees: BEES });
    expect(visibleEntry(before, entry, campaign)).toMatchObject({
      command: store(BEES),
      events: [{ text: "The GM adds the system Telling the Bees." }],
    });
  });

  it("table.secrets: a hidden namesake of a pool, a field or a starter spell does not change what a player's sheet holds", () => {
    const { game, plays } = orchard(WITH_SMOKE, { smoke: 7 });
    plays(send);
    plays(store(BEES));
    plays({ do: "add", casters: ["Bees", "Smoke", "Wax"].map((name) => ({ ...bertoz, name, hidden: true })) });
    const sheetIn = ({ actors }) => Object.values(actors)[0].sheet;
    expect(sheetIn(visibleState(game.campaign))).toEqual(sheetIn(game.campaign));
  });

  it("advice follows a carried system", () => {
    const { game, plays } = orchard();
    plays({ ...send, bees: 6 });
    const adviser = createAdviser(engine, game.campaign);
    expect(adviser.when(send).clock).toBe(8 * 3600 + 600);
    expect(adviser.fullStrength().clock).toBeGreaterThan(8 * 3600);
  });
});

describe("an engine", () => {
  it("without a reader keeps a carried system's casters as they are", () => {
    const { game } = orchard();
    expect(createEngine([]).read(game.campaign)).toEqual(game.campaign);
    expect(createGame(createEngine([])).play(store(BEES)).status).toBe("invalid");
  });

  it("gets its reader only for work that holds a system file", async () => {
    const { game } = orchard();
    const isFetchedFor = async (work) => {
      const fetchReader = vi.fn(async () => readSystemFile);
      await createRegistry(games, fetchReader).engineFor(work);
      return fetchReader.mock.calls.length > 0;
    };
    const works = [emptyCampaign(), { do: "sleep" }, game.campaign, store(BEES), game.log[1].changes];
    expect(await Promise.all(works.map(isFetchedFor))).toEqual([false, false, true, true, true]);
  });

  it("compiles the same files once, and forgets those that it has not met for long", () => {
    const read = [];
    const counting = createEngine([], { readSystemFile: (text) => read.push(text) && { mistakes: [] } });
    const meet = (text) => counting.at(withSystemFiles(emptyCampaign(), { bees: text }));
    expect(meet("first")).toBe(meet("first"));
    expect(read).toEqual(["first"]);
    for (let version = 0; version < 100; version++) meet(`version ${version}`);
    meet("first");
    expect(read.at(-1)).toBe("first");
  });
});

describe("a shared table", () => {
  it("sends a file to a player, whose offline cast meets the GM's change to it", () => {
    const table = sharedTable([bertoz], { engine });
    const gm = table.seat("GM", "gm");
    gm.plays(store(WITH_SMOKE));
    gm.plays({ do: "add", casters: [{ ...hazel, smoke: 7 }] });
    table.settle();
    const ann = table.seat("Ann", "player", ["Hazel"]);
    const bees = () => engine.sheet(ann.shown.campaign, "Hazel").meters[0].value;
    ann.cutOff();
    expect([ann.plays(send).status, bees()]).toEqual(["accepted", 4]);
    gm.plays(store(changed(RENAMED, "hives * 3", "hives * 5")));
    table.settle();
    ann.connect();
    table.settle();
    expect([ann.answers, bees()]).toEqual([[], 8]);
    expect(ann.replica.campaign).toEqual(visibleState(table.cli.read().campaign));
    expect(Object.values(ann.replica.campaign.actors)[1].sheet.fumes).toBe(7);
    expect(ann.plays(store(BEES))).toMatchObject({ status: "requested" });
    expect(ann.plays({ do: "remove-system", system: "bees" })).toMatchObject({ status: "requested" });
  });

  it("has each campaign on one server play by its own file, though their ids are the same", async () => {
    const server = await startServer({ engine });
    const tables = [await server.table([bertoz], "One"), await server.table([bertoz], "Two")];
    for (const [index, { command, gm }] of tables.entries()) {
      await command(gm, store([BEES, SWARMING][index]));
      await command(gm, { do: "add", casters: [hazel] });
    }
    const answers = await Promise.all(tables.map(({ command, gm }) => command(gm, { ...send, bees: 7 })));
    expect(answers.map(({ body }) => body.status)).toEqual(["refused", "accepted"]);
  });
});

describe("the command line", () => {
  async function meadow() {
    const cli = temporaryCli();
    await cli.ok("new Meadow");
    expect(await cli.ok("import examples/systems/bees.yaml")).toMatch(/System file: 1 new.*Telling the Bees/s);
    await cli.ok("add", cli.file("hazel.yaml", await cli.ok("template bees")));
    return { cli, bees: async (...more) => (await cli.json("sheet Hazel", ...more)).meters.bees };
  }

  it("imports a file, and every command then has its system", async () => {
    const { cli, bees } = await meadow();
    await cli.ok('cast Hazel "Seal with Wax" --bees 5');
    expect(await bees()).toBe(1);
    expect(await cli.ok('when Hazel "Seal with Wax" --bees 3')).toContain("08:10");
    expect(await cli.ok("do tell --help")).toContain("tell them the news");
    await cli.ok("do tell Hazel");
    expect(await cli.ok("rules bees")).toContain("3 bees for each hive");
    await cli.ok("run examples/bees/orchard.yaml");
    expect(await cli.ok("compare examples/bees/week.yaml --workers 0")).toContain("Telling the Bees");
    expect((await cli.json("new Other --example")).casters).not.toContain("Hazel");
  });

  it("says what a second file would change, and stores it only when told to", async () => {
    const { cli, bees } = await meadow();
    const file = cli.file("bees.yaml", SWARMING);
    expect(await cli.ok("import --dry-run", file)).toMatch(/1 updated.*6\s+of\s+6\s+to\s+10\s+of\s+10/s);
    expect(await bees()).toBe(6);
    await cli.ok("import", file);
    expect([await bees(), await cli.ok("import", file)]).toEqual([10, expect.stringContaining("nothing has changed")]);
    await cli.ok("undo");
    expect(await bees()).toBe(6);
  });

  it("writes the file out again, alone or with the campaign", async () => {
    const { cli } = await meadow();
    expect(await cli.ok("export --system bees")).toBe(BEES);
    const elsewhere = temporaryCli();
    await elsewhere.ok("import", cli.file("meadow.json", await cli.ok("export")));
    expect((await elsewhere.json("sheet Hazel")).meters.bees).toBe(6);
  });

  it("undoes a removal", async () => {
    const { cli, bees } = await meadow();
    expect(await cli.ok("do remove-system bees")).not.toContain("→");
    expect(await cli.ok("log")).toContain(`store-system (text: ${BEES.trimEnd().split("\n").length} lines)`);
    expect((await cli.run("sheet")).stderr).toContain('"bees" is not loaded');
    await cli.ok("undo");
    expect(await bees()).toBe(6);
  });

  it("names the line of a mistake, in an import and in a plugin", async () => {
    const cli = temporaryCli();
    const text = changed(BEES, "hives * 3", "hivs * 3");
    const line = text.split("\n").findIndex((one) => one.includes("hivs")) + 1;
    for (const words of ["import --dry-run", "rules --plugin"]) {
      expect(await cli.rejects(words, cli.file("bad.yaml", text))).toContain(`bad.yaml, line ${line}: `);
    }
  });

  it("lets a plugin stand in for a carried file only where nothing is stored", async () => {
    const { cli } = await meadow();
    const plugin = ["--plugin", cli.file("draft.yaml", changed(SWARMING, "3 bees for", "5 bees for"))];
    expect(await cli.ok("rules bees", ...plugin)).toContain("5 bees for");
    const { stdout, stderr } = await cli.run("sheet Hazel --json", ...plugin);
    expect([JSON.parse(stdout).meters.bees, stderr]).toEqual([6, expect.stringContaining("carries its own file")]);
  });

  it("keeps a sound log, and a field's value, when a plugin's file is edited between commands", async () => {
    const cli = temporaryCli();
    const using = (text) => ["--plugin", cli.file("bees.yaml", text)];
    await cli.ok("new Meadow");
    await cli.ok("do add --casters", JSON.stringify([{ ...hazel, smoke: 7 }]), ...using(WITH_SMOKE));
    await cli.ok('cast Hazel "Seal with Wax"', ...using(BEES));
    await cli.ok("check", ...using(BEES));
    await cli.ok("undo", ...using(RENAMED));
    await cli.ok("import --dry-run", cli.file("meadow.json", await cli.ok("export", ...using(RENAMED))));
    await cli.ok('cast Hazel "Seal with Wax"', ...using(RENAMED));
    expect(await cli.ok("export --caster Hazel", ...using(RENAMED))).toContain("fumes: 7");
  });
});
