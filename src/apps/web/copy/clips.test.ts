import { describe, expect, it } from "vitest";
import { brawler, brawling } from "../../../../test/brawl.ts";
import { tableOf } from "../../../../test/table.ts";
import { baseline } from "../../../engine/index.ts";
import { oddsJson } from "../../../formats/index.ts";
import { systems } from "../../../systems/index.ts";
import { chatOdds } from "../../../text/index.ts";
import { answerClip, entryClip, findingsClip, recapClip, sheetClip } from "./clips.ts";

const casters = [brawler("Ann", { gmNotes: "Doomed" }), brawler("Spy", { hidden: true })];

function gmOf(table = brawling({ casters })) {
  const { engine, game } = table;
  const odds = (command) => (view) => {
    const found = engine.odds(view, command);
    return found.status === "accepted" ? chatOdds(command.spell, oddsJson(found)) : undefined;
  };
  return {
    ...table,
    entry: (entry) => entryClip(game.campaign, game.log, entry),
    sheet: (name) => sheetClip(engine, game.campaign, table.caster(name).id),
    odds: (command) => answerClip(game.campaign, command, odds(command)),
    recap: (day, log = game.log) => recapClip("Camp", game.campaign, log, day),
    findings: (name) => findingsClip(game.campaign, [table.caster(name).id], "Findings"),
  };
}

describe("an entry that the GM copies", () => {
  it("has no foe's numbers or rolls, however much has happened since", () => {
    const gm = gmOf();
    const blast = gm.cast("Blast", ["Orc"], [9, 6]);
    gm.accepts({ do: "remove", caster: "Orc" });
    const { text, withSecrets } = gm.entry(blast);
    expect(text).toContain("Orc is hurt.");
    expect(text).not.toMatch(/hit points|Save/);
    expect(withSecrets).toBeUndefined();
  });

  it("does not name one who has been hidden since", () => {
    const gm = gmOf();
    const note = gm.accepts({ do: "note", text: "Ghoul waits.", hidden: false });
    gm.accepts({ do: "hide", caster: "Ghoul" });
    expect(gm.entry(note)).toEqual({ text: "Someone waits." });
  });

  it("is a choice if it is secret", () => {
    const gm = gmOf();
    expect(gm.entry(gm.accepts({ do: "note", text: "A trap", hidden: true }))).toEqual({
      text: "",
      withSecrets: "A trap",
    });
    const { text, withSecrets } = gm.entry(gm.cast("Blast", ["Ann"], [4, 1], "Spy"));
    expect(text).toMatch(/^Something happens out of sight\..*Ann is hurt/s);
    expect(text).not.toMatch(/Spy|Blast/);
    expect(withSecrets).toContain("Spy casts Blast");
  });
});

describe("a sheet that the GM copies", () => {
  it("lacks the GM's notes and the name of what is unidentified", () => {
    const fitz = systems.find(({ id }) => id === "fitz");
    const lamp = { name: "Lamp of Ruin", found: true, identified: false, basePoints: 5, time: "1 minute" };
    const gm = gmOf(tableOf(fitz, { ...fitz.example, system: "fitz", gmNotes: "Doomed", items: [lamp] }));
    expect(gm.sheet("Ysolde")).toEqual({ text: expect.stringContaining("Unidentified item 1") });
    expect(gm.sheet("Ysolde").text).not.toMatch(/Ruin|Doomed/);
    expect(gm.findings("Ysolde").text).toBe("");
  });

  it("is a choice for a foe, of whom players see only the looks", () => {
    const { text, withSecrets } = gmOf().sheet("Orc");
    expect(text).toBe("## Orc\nunhurt · day 1 08:00");
    expect(withSecrets).toContain("**Hit points**: 8 of 8");
  });

  it("is a choice for a hidden caster, of whom they see nothing", () => {
    expect(gmOf().sheet("Spy")).toEqual({ text: "", withSecrets: expect.stringContaining("## Spy") });
  });
});

describe("answers that the GM copies", () => {
  const dart = { do: "cast", caster: "Ann", spell: "Dart" };

  it("are taken at once where no secret bears on them", () => {
    expect(gmOf().odds(dart)).toEqual({ text: "**Dart**\n- **Cast**: 67%\n- **Failed**: 33%" });
    expect(gmOf().findings("Ann")).toEqual({ text: "Findings" });
  });

  it("leave out the odds against a foe", () => {
    const { text, withSecrets } = gmOf().odds({ ...dart, target: ["Orc"] });
    expect(text).toBe(gmOf().odds(dart).text);
    expect(withSecrets).toContain("fails the save");
  });

  it.each([{ caster: "Spy" }, { target: [" spy"] }, { hidden: true }])("have no public form with %o", (fields) => {
    expect(gmOf().odds({ ...dart, ...fields })).toEqual({ text: "", withSecrets: expect.stringContaining("67%") });
  });
});

describe("a recap that the GM copies", () => {
  function twoDays() {
    const gm = gmOf();
    gm.accepts({ do: "note", text: "Spy follows Ann.", hidden: false });
    gm.accepts({ do: "note", text: "A trap", hidden: true });
    gm.accepts({ do: "pass", time: "1 day" });
    gm.accepts({ do: "note", text: "Rain.", hidden: false });
    gm.accepts({ do: "note", text: "Snow.", hidden: false });
    gm.accepts({ do: "undo" });
    return gm;
  }

  it("tells what players know, and offers the rest", () => {
    const { text, withSecrets } = twoDays().recap();
    expect(text).toMatch(/## Day 1.*Someone follows Ann\..*## Day 2.*Rain\./s);
    expect(text).not.toMatch(/Spy|trap|Snow/);
    expect(withSecrets).toContain("A trap");
  });

  it("can be of one day", () => {
    expect(twoDays().recap(2)).toEqual({ text: "# Camp\n\n## Day 2\n\n- **08:00** Rain.\n" });
  });

  it("keeps back all from before an upgrade, where no secret is marked", () => {
    const { game, recap } = twoDays();
    const { text, withSecrets } = recap(undefined, [...game.log, baseline(game.campaign, { id: "upgrade" })]);
    expect(text).not.toContain("follows");
    expect(withSecrets).toContain("Spy follows Ann.");
  });
});
