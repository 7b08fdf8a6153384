import { parse } from "discord-markdown-parser";
import fc from "fast-check";
import { Lexer } from "marked";
import { describe, expect, it } from "vitest";
import { brawling } from "../../test/brawl.ts";
import { tableOf } from "../../test/table.ts";
import { createAdviser } from "../advice/index.ts";
import { oddsJson, sheetJson, whenJson } from "../formats/index.ts";
import { systems } from "../systems/index.ts";
import { chatAdvice, chatEntry, chatNotDone, chatOdds, chatReport, chatSheet, inMessages, plain } from "./index.ts";

const ID = "123456789012345678";

const TRICKS = [
  ...["@everyone", "@here", `<@${ID}>`, `<@&${ID}>`, `<#${ID}>`, "<t:1:R>", `<:orc:${ID}>`, `</cast:${ID}>`, ":smile:"],
  ...["||x||", "**x**", "_x_", "~~x~~", "`x`", "```x```", "# x", "-# x", "- x", "+ x", "1. x", "1) x", "> x", "---"],
  ...["[x](https://example.com)", "https://example.com/a_b", "www.example.com", "discord.gg/x", "ann@example.com"],
  ...["[[x]]", "![[x]]", "#tag", "==x==", "%%x%%", "$x$", "^block", "<b>x</b>", "&amp;", "\\", "/tts x"],
];

const trickery = fc.array(fc.constantFrom(...TRICKS, " ", "a", ".", "=", "%", ":")).map((parts) => parts.join(""));
const asRead = (text) => text.replaceAll("\u200B", "");
const overTheWire = (json) => JSON.parse(JSON.stringify(json));
const exampleOf = (id) => {
  const system = systems.find((one) => one.id === id);
  return tableOf(system, { ...system.example, system: id });
};

describe("users' text", () => {
  it("is only text to a parser of Discord's Markdown, and reads as it was typed", () => {
    fc.assert(
      fc.property(trickery, (text) => {
        const nodes = parse(plain(text), "extended");
        expect(nodes.filter(({ type }) => type !== "text")).toEqual([]);
        expect(asRead(nodes.map(({ content }) => content).join(""))).toBe(text.trim());
      }),
      { examples: TRICKS.map((trick) => [trick]) },
    );
  });

  it("is only text to a parser of GitHub's Markdown, which Obsidian builds on", () => {
    fc.assert(
      fc.property(trickery, (text) => {
        const blocks = Lexer.lex(plain(text));
        expect(blocks.filter(({ type }) => type !== "paragraph")).toEqual([]);
        const inline = blocks.flatMap(({ tokens }) => tokens);
        expect(inline.filter(({ type }) => type !== "text" && type !== "escape")).toEqual([]);
      }),
      { examples: TRICKS.map((trick) => [trick]) },
    );
  });

  it("keeps none of Obsidian's own marks, and nothing that Discord finds without parsing", () => {
    fc.assert(
      fc.property(trickery, (text) => {
        expect(plain(text).replace(/\\./g, " ")).not.toMatch(/\[\[|#|==|%%|\$|\^|&amp;|^\//);
        expect(plain(text).replaceAll("\\", "")).not.toMatch(/@\w|<@&|:\/\/|discord\.gg|:smile:/);
      }),
      { examples: TRICKS.map((trick) => [trick]) },
    );
  });

  it("cannot start a line or turn its neighbours around", () => {
    expect(plain("a\n# b\u202Ec\uD83D")).toBe("a \\# b\\\\u202ec\uFFFD");
  });

  it.each(["Heron's Road", "Smith & Sons (Ltd.)", "Anne-Marie, 84% at 08:00:30!", "1.5 = 3 ÷ 2", "Þóra 🐉: 1d6+4"])(
    "is left as it is where it is ordinary: %s",
    (text) => expect(plain(text)).toBe(text),
  );
});

describe("messages", () => {
  it("break between lines", () => {
    expect(inMessages("- one two\n- three four\n- five", 24)).toEqual(["- one two\n- three four", "- five"]);
  });

  it("keep a section together where that wastes little", () => {
    expect(inMessages("- one two three\n\n**B**\n- four", 24)).toEqual(["- one two three", "**B**\n- four"]);
  });

  it("hold 2,000 characters and no more", () => {
    expect(inMessages("x".repeat(4001)).map(({ length }) => length)).toEqual([2000, 2000, 1]);
    expect(inMessages(" \n")).toEqual([]);
  });

  it("lose nothing, split no escape or emoji, and format nothing that the whole did not", () => {
    const long = fc.array(fc.constantFrom("*", "\\", "🐉", "a", " ", "- ", "1. "), { size: "large" });
    const unescaped = (text) => text.replace(/\\(.)/g, "$1").replaceAll(" ", "");
    fc.assert(
      fc.property(long, fc.integer({ min: 8, max: 20 }), (parts, longest) => {
        const messages = inMessages(plain(parts.join("")), longest);
        expect(messages.map(unescaped).join("")).toBe(parts.join("").replaceAll(" ", ""));
        for (const message of messages) {
          expect(message.length <= longest && message.isWellFormed()).toBe(true);
          expect(Lexer.lex(message).map(({ type }) => type)).toEqual(["paragraph"]);
        }
      }),
    );
  });
});

describe("a result", () => {
  it("gives the outcome, then each roll where it fell", () => {
    expect(chatEntry(brawling().cast("Blast", ["Orc"], [9, 6])).split("\n")).toEqual([
      "**Cast (9)**",
      "Ann casts Blast, which makes 1 today.",
      "*Ann, Damage: 9 on 2d6 (typed)*",
      "*Orc, Save: 6 on 1d6, against 4 (typed)*",
      "Orc resists.",
      "Orc is hurt. 4 damage, 4 of 8 hit points left.",
    ]);
  });

  it("says that it rests on a stand-in, without the stand-in's id", () => {
    const entry = exampleOf("zefrs").accepts({ do: "cast", caster: "Tolgan", spell: "Erasure", rolls: [9] });
    expect(chatEntry(entry).split("\n")).toContain("*† Rests on a stand-in, not the book: Resolution chart*");
  });

  it("says what an undo took back", () => {
    const table = brawling();
    table.accepts({ do: "note", text: "*Rain*" });
    expect(chatEntry(table.accepts({ do: "undo" }))).toBe("Undone: \\*Rain\\*");
  });
});

describe("a command that was not carried out", () => {
  const refused = { status: "refused", reasons: [{ rule: "a.b", message: "Too tired", until: 64_800 }], caveats: [] };

  it("says until when, and given the clock how long that is", () => {
    expect(chatNotDone(refused)).toBe("**Refused**\n- Too tired. Not before day 1 18:00.");
    expect(chatNotDone({ ...refused, clock: "day 1 14:00:00" })).toMatch(/18:00, in 4 h\.$/);
  });

  it("asks for a roll, and for a field by its label", () => {
    const { game, casting } = brawling();
    expect(chatNotDone(game.play(casting("Dart", ["Orc"])))).toBe("**A roll is needed**\nAnn, Casting: 1d6 (1 to 6)");
    expect(chatNotDone(game.play({ do: "cast", caster: "Ann" }))).toBe("Fill in Spell");
  });
});

describe("the API's answers", () => {
  it("give odds for the casting and for each target", () => {
    const odds = brawling().game.odds({ do: "cast", caster: "Ann", spell: "Dart", target: ["Orc"] });
    // It is cast on 3 to 6, hits on 4 to 6, is not resisted on 1 to 3, and deals 1d4+2.
    expect(chatOdds("Ann: Dart", overTheWire(oddsJson(odds))).split("\n")).toEqual([
      "**Ann: Dart**",
      "- **Cast**: 67%",
      "- **Failed**: 33%",
      "- **Orc**: hit 33%, fails the save 17%, 0.8 damage on average",
    ]);
  });

  it("say when", () => {
    const { engine, game } = brawling();
    const asked = { do: "cast", caster: "Ann", spell: "Shield" };
    const when = whenJson(game.campaign, asked, createAdviser(engine, game.campaign).when(asked));
    expect(chatAdvice("Ann: Shield", overTheWire(when))).toBe("**Ann: Shield**\nNow.");
  });

  it.each(systems.map(({ id }) => id))("give every meter and option of a %s sheet, but no GM's notes", (id) => {
    const { game, engine } = exampleOf(id);
    const sheet = { ...game.sheet(engine.party(game.campaign)[0].id), gmNotes: "Doomed" };
    const text = chatSheet(overTheWire(sheetJson(game.campaign, sheet)));
    for (const { label, value } of sheet.meters) expect(text).toContain(`- **${label}**: ${value}`);
    for (const { name, caveats } of sheet.options) expect(text).toContain(`- **${name}${caveats[0] ? " †" : ""}**`);
    expect(text).not.toMatch(/Doomed|\||undefined/);
  });
});

it("a table becomes a list, with each cell after its column's name", () => {
  const rows = [
    ["1", "2", "–"],
    ["Flux", "3", "4"],
  ];
  expect(chatReport("Levels", [{ title: "Mage", grid: { columns: ["Level", "Casts", "Arts"], rows } }], [])).toBe(
    "## Levels\n\n**Mage**\n- **Level 1**: Casts 2\n- **Flux**: Casts 3 · Arts 4",
  );
});
