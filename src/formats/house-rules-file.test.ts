import { describe, expect, it } from "vitest";
import { createEngine, emptyCampaign } from "../engine/index.ts";
import { systems } from "../systems/index.ts";
import { readHouseRules, tableNamed, writeHouseRules, writeTable } from "./house-rules-file.ts";

const engine = createEngine(systems);

function load(name, text, options = {}, campaign = emptyCampaign()) {
  const command = readHouseRules(engine, { name, text }, options);
  return engine.decide(campaign, { id: "load", command }).campaign;
}

function houseRulesIn(...args) {
  const { rulings, tables } = load(...args).table;
  return { rulings, tables };
}

const CHART = [
  { rating: "-5 to 0", heroic: 5, total: 20, acceptable: 35, marginal: 50 },
  { rating: 1, heroic: 6, total: 22, acceptable: 38, marginal: 54 },
];
const HEADER = "rating,heroic,total,acceptable,marginal";
const CSV = `${HEADER}\n-5 to 0,5,20,35,50\n1,6,22,38,54\n`;

describe("a table", () => {
  it.each([
    ["CSV", "chart.csv", CSV],
    ["CSV from a pipe", "standard input", CSV],
    ["semicolons", "chart.csv", `sep=;\n${CSV.replaceAll(",", ";")}`],
    ["tabs", "chart.txt", CSV.replaceAll(",", "\t")],
    ["a title, empty rows and an empty column", "chart.csv", `Rating,,\n\n${CSV.replaceAll("\n", ",\n,,,\n")}`],
    ["capitals, quotes and spaces", "chart.csv", CSV.replace("rating,heroic", '"Rating", HEROIC ')],
    ["a column of remarks", "chart.csv", `${CSV.replace("marginal", "marginal,Remarks")},,,,,See page 9`],
    ["numbers as other programs write them", "chart.csv", CSV.replace("6,22,38,54", '6E+00,２２,"38,0",54.0')],
    ["the header again", "chart.csv", CSV.replace("\n1,", `\n${HEADER}\n1,`)],
    ["YAML", "chart.yaml", CHART.map((row) => `- ${JSON.stringify(row)}\n`).join("")],
    ["JSON from a pipe", "standard input", JSON.stringify(CHART)],
  ])("is known by its columns in %s", (_, name, text) => {
    expect(houseRulesIn(name, text).tables).toEqual({ "zefrs.chart": CHART });
  });

  it.each([
    [CSV.replace("6,22", "26,22"), "row 3, total: at rating 1, total (22) is below heroic (26)"],
    [`Our chart\n\n${CSV.replace("\n1,", "\n\n2,")}`, "row 6, rating: there is no row for rating 1"],
    [CSV.replace("\n1,", "\n0,"), "row 3, rating: rating 0 overlaps the row for -5 to 0"],
    [CSV.replace("54", "many"), 'row 3, marginal: expected a whole number, not "many"'],
    [CSV.replace("54", "1.000"), 'row 3, marginal: "1.000" could be 1 or 1000'],
    [CSV.replace("54", '"1,250"'), 'row 3, marginal: "1,250" could be 1.25 or 1250'],
    [CSV.replace(",54", ""), "row 3, marginal: missing"],
    [CSV.replace("54", "54,60"), 'row 3: "60" stands in column 6, which has no title'],
    [CSV.replace("\n1,", '\n"1,'), "row 3: a quotation mark is out of place"],
    [CSV.replace("heroic", "heroik"), 'row 1: in zefrs.chart there is no column "heroik"; did you mean "heroic"?'],
    [CSV.replace("marginal", "marginal,Total"), 'row 1: the column "Total" is there twice'],
    [CSV.slice(HEADER.length), "there is no header"],
    [HEADER, "a chart needs at least one row"],
    [`${HEADER}\n${"1,1,1,1,1\n".repeat(1001)}`, "row 1002: has more than 1000 rows"],
    [CSV + "\n".repeat(100_000), "has more than 100000 rows, empty or not"],
    [`${CSV}Total,11,42,73,104`, "row 4: this looks like a row of totals"],
    [`\`\`\`csv\n${CSV}\`\`\``, "row 5: take out the ```"],
  ])("is refused, naming the row (%#)", (text, message) => {
    expect(() => load("chart.csv", text)).toThrow(message);
  });

  it("names the line of a bad row in YAML", () => {
    const text = `# Ours\n- ${JSON.stringify(CHART[0])}\n- ${JSON.stringify({ ...CHART[1], total: 101 })}`;
    expect(() => load("chart.yaml", text)).toThrow("chart.yaml, line 3, [1].total: expected at most 100, not 101");
  });

  it("must be named where several have its columns", () => {
    const text = writeTable(tableNamed(engine, "wwn.full-casting"));
    expect(() => load("casts.csv", text)).toThrow(
      /fit wwn.full-casting, wwn.partial-casting.*as in wwn.full-casting.csv/,
    );
    expect(Object.keys(houseRulesIn("casts.csv", text, { table: "wwn.partial-casting" }).tables)).toEqual([
      "wwn.partial-casting",
    ]);
    expect(Object.keys(houseRulesIn("ours/wwn.dual-casting (1).csv", text).tables)).toEqual(["wwn.dual-casting"]);
  });

  it.each(systems.flatMap(({ tables = [] }) => tables))("$id reads back as our own, from CSV and YAML", (table) => {
    expect(houseRulesIn("t.csv", writeTable(table), { table: table.id }).tables).toEqual({});
    const text = writeHouseRules(engine, { rulings: {}, tables: { [table.id]: table.rows } });
    expect(houseRulesIn("t.yaml", text).tables).toEqual({});
  });

  it("is marked as UTF-8, so that Excel does not garble its letters", () => {
    const rows = ["Les bougies s'éteignent", "Hunde heulen"].map((mishap, at) => ({ roll: at + 1, mishap }));
    const text = writeTable({ ...tableNamed(engine, "zefrs.mishaps"), rows });
    expect(text).toMatch(/^\uFEFFroll,mishap\n/);
    expect(houseRulesIn("m.csv", text).tables).toEqual({ "zefrs.mishaps": rows });
  });

  it("keeps a formula as text for a spreadsheet, and reads it back", () => {
    const rows = ["=1+1", "'=1+1", "@home", 'Two\nlines, "quoted"'].map((mishap, at) => ({ roll: at + 1, mishap }));
    const text = writeTable({ ...tableNamed(engine, "zefrs.mishaps"), rows });
    expect(text).toContain(`1,"'=1+1"`);
    expect(houseRulesIn("m.csv", text).tables).toEqual({ "zefrs.mishaps": rows });
  });
});

describe("a house-rules file", () => {
  const twoDice = "rulings: { balance.dice: two-dice }";

  it("reads back as it was written, and is safe to print", () => {
    const texts = ["007", "a: b, {c}", "\x1b[2J\x9b\u202e\uFFFD", "two\nlines", "火の玉", "null"];
    const mishaps = texts.map((mishap, index) => ({ roll: index + 1, mishap }));
    const house = { rulings: { "balance.dice": "two-dice" }, tables: { "zefrs.mishaps": mishaps } };
    const text = writeHouseRules(engine, house);
    expect(text.replaceAll("\n", "")).not.toMatch(/[\p{Cc}\p{Bidi_Control}\uFFFD]/u);
    expect(houseRulesIn("ours.yaml", text)).toEqual(house);
  });

  it("replaces the campaign's house rules, unless it is merged", () => {
    const charted = load("chart.csv", CSV);
    expect(houseRulesIn("ours.yaml", twoDice, {}, charted).tables).toEqual({});
    expect(houseRulesIn("ours.yaml", twoDice, { merge: true }, charted).tables).toEqual({ "zefrs.chart": CHART });
  });

  it("is not taken for a spreadsheet because its text names a column", () => {
    const text = "tables:\n  zefrs.mishaps:\n    - roll: 1\n      mishap: Loses a hat, name, and memory";
    expect(houseRulesIn("standard input", text).tables["zefrs.mishaps"]).toHaveLength(1);
  });

  it("is not undone by a table loaded later", () => {
    const { rulings } = houseRulesIn("chart.csv", CSV, {}, load("ours.yaml", twoDice));
    expect(rulings).toEqual({ "balance.dice": "two-dice" });
  });

  it.each([
    ["rulings:\n  balance.dise: two-dice", 'line 2, rulings.balance.dise: there is no ruling "balance.dise"; did you'],
    ["rulings:\n  balance.dice: three", "line 2, rulings.balance.dice: there is no choice"],
    ["rulings:\n  balance.dice: printed\n  balance.dice: two-dice", "line 3: a field is given twice"],
    ["rulings:\n  balance.dice: printed\n  Balance.Dice: two-dice", "line 3, rulings.Balance.Dice: is given twice"],
    ["rulings:\n  __proto__: 1", "there is no ruling"],
    ["tables:\n  zefrs.mishaps:\n    - { roll: 1, mishap: A }\n    - { roll: 3, mishap: B }", "line 4"],
    ["ruling: {}", 'did you mean "rulings"?'],
    ["format: 3\nnovelty: true", "from a newer Spellwright (format 3; this one reads 2)"],
    ["spellwright: campaign", "so import it instead"],
  ])("is refused whole: %j", (text, message) => {
    expect(() => load("ours.yaml", text)).toThrow(message);
  });
});
