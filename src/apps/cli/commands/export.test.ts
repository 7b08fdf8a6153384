import { readFileSync } from "node:fs";
import { join } from "node:path";
import Papa from "papaparse";
import { describe, expect, it } from "vitest";
import { bertoz, cliWith, mira } from "../../../../test/cli.ts";

const rowsOf = (csv) => Papa.parse(csv, { header: true, skipEmptyLines: true }).data;

describe("export of a part", () => {
  it("writes a caster as YAML that comes back as it stood, or as Markdown by the file's name", async () => {
    const cli = await cliWith({ ...bertoz, notes: "# Owes <b>Mira</b>\n[gold](x)" });
    await cli.ok("cast Bertoz Cure");
    const other = await cliWith(mira);
    await other.ok("import", other.file("b.yaml", await cli.ok("export --caster bertoz")));
    expect((await other.json("sheet Bertoz")).meters.burn).toBe(1);

    const file = join(cli.folder, "b.md");
    await cli.ok("export --caster bertoz", file);
    const page = readFileSync(file, "utf8");
    expect(page).toMatch(/^# Bertoz\n.*- \*\*Burn\*\*: 1 of 4\n.*- \*\*Cure\*\*/s);
    expect(page).toContain("> \\# Owes \\<b\\>Mira\\</b\\>\n> \\[gold\\](x)");
  });

  it("table.secrets: keeps secrets out of Markdown, which is for sharing, unless asked", async () => {
    const cli = await cliWith([
      { ...bertoz, gmNotes: "A changeling" },
      { ...mira, hidden: true },
    ]);
    await cli.ok("cast Bertoz Cure");
    await cli.ok("do note --hidden Ambush");
    const markdown = (more) => cli.ok(`export --format markdown ${more}`);
    expect(await markdown("--log")).toContain("casts Cure");
    expect((await markdown("--log")) + (await markdown("--caster Bertoz"))).not.toMatch(/Ambush|Mira|changeling/);
    expect(await markdown("--log --secrets")).toContain("Ambush");
    expect(await markdown("--caster Bertoz --secrets")).toContain("changeling");
    expect(await cli.rejects("export --format markdown --caster Mira")).toContain("add --secrets");
  });

  it("writes a caster's counters and buttons into their Markdown", async () => {
    const counters = [{ name: "Luck", max: 3, restores: "sleep" }];
    const cli = await cliWith({ ...bertoz, counters, buttons: [{ name: "Guess", dice: "2d6", meter: "Luck" }] });
    await cli.ok("do press-button Bertoz --button Guess");
    const page = await cli.ok("export --caster Bertoz --format markdown");
    expect(page).toContain("- **Luck**: 2 of 3\n");
    expect(page).toMatch(/## Buttons\s+- \*\*Guess\*\*: 2d6 \\?\(2 to 12\\?\) · costs 1 Luck/);
    expect(page).toMatch(/## Counters\s+- \*\*Luck\*\*: up to 3, back with sleep/);
  });

  it("writes spells as CSV that is marked as UTF-8, runs no formula, and tells its own game", async () => {
    const cli = await cliWith([bertoz, mira]);
    await cli.ok("do add-spells --system balance --spells", '[{ "name": "=SUM(A1)", "description": "Brûle, puis…" }]');
    const csv = await cli.ok("export --spells balance");
    expect(csv).toBe(
      `\uFEFFname,description,healing,dice,duration,concentrating,effects\n"'=SUM(A1)","Brûle, puis…",,,,,\n`,
    );
    expect((await cli.json("import", cli.file("b.csv", csv))).skipped).toMatchObject([{ name: "=SUM(A1)" }]);
    expect(rowsOf(await cli.ok("export --spells skillset --built-in")).map(({ name }) => name)).toContain("Cure");
  });

  it("writes all of the log as CSV, and what stands of it as a recap", async () => {
    const cli = await cliWith(bertoz);
    const lines = [
      "do note --text =ford",
      "do note --text Oops",
      "undo",
      "pass 1 day",
      "cast Bertoz Cure --force luck",
    ];
    for (const line of lines) await cli.ok(line);
    expect(rowsOf(await cli.ok("export --log --format csv")).slice(2)).toMatchObject([
      { entry: "3", events: "'=ford", undone: "" },
      { events: "Oops", undone: "yes" },
      { command: "undo" },
      { clock: "day 1 08:00:00" },
      { clock: "day 2 08:00:00", caster: "Bertoz", command: "cast Cure", outcome: "cast", forced: "luck" },
    ]);
    const recap = await cli.ok("export --log --secrets");
    expect(recap).toMatch(
      /^# Camp\n\n## Day 1\n.*\*\*08:00\*\* \\=ford\n.*## Day 2\n.*Overruled by the GM: luck.*Bertoz casts Cure/s,
    );
    expect(recap).not.toContain("Oops");
  });

  it.each([
    ["export all.csv", "add --caster, --spells, --system or --log"],
    ["export b.csv --caster Bertoz", "written as yaml or markdown, not as csv"],
    ["export log.xlsx --log", "nothing is written as .xlsx"],
    ["export --built-in", "goes with --spells"],
    ["export --log --spells wwn", "cannot be used with"],
  ])("refuses %s", async (line, message) => {
    expect(await (await cliWith(bertoz)).rejects(line)).toContain(message);
  });
});
