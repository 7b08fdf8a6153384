import { expect, it } from "vitest";
import { stringify } from "yaml";
import { AWKWARD_NAMES, bertoz, cliWith, mira } from "../../../../test/cli.ts";

const names = async (cli) => (await cli.json("sheet")).casters.map(({ name }) => name);
const ann = { ...bertoz, name: "Ann" };

it.each([
  ["one sheet", stringify(ann)],
  ["a list", JSON.stringify([ann])],
  ["a play file", stringify({ name: "A play", Casters: [null, ann], steps: ["sleep"] })],
  ["a sheet as people type it", 'Name: Ann\nSYSTEM: Skillset\nSkills: { Alchemy: "4" }\nSpells:\n'],
])("adds the caster in %s", async (_, text) => {
  const cli = await cliWith(mira);
  await cli.ok("add", cli.file("party.yaml", text));
  expect(await names(cli)).toEqual(["Mira", "Ann"]);
});

it.each([
  ["system: skilset", 'line 4, [1].system: there is no system "skilset"; did you mean "skillset"?'],
  ["system: skillset\n  skils: {}", 'line 5, [1].skils: there is no field "skils"; did you mean "skills"?'],
  ["system: skillset\n  skills: { alchemy: lots }", 'line 5, [1].skills.alchemy: expected a whole number, not "lots"'],
  ["system: zefrs\n  talents: { mind-contrl: 1 }", 'did you mean "mind-control"?'],
  ["system: wwn\n  level: 1\n  classes: [necromancer]\n  arts: [Red Harvst]", 'did you mean "Red Harvest"?'],
  ["system: skillset\n  meters: { __proto__: 1 }", "there is no meter"],
])("adds nobody from a file with %j, and says where", async (rest, message) => {
  const cli = await cliWith(mira);
  const file = cli.file("party.yaml", `- ${JSON.stringify(ann)}\n\n- name: Bo\n  ${rest}`);
  const error = await cli.rejects("add", file);
  expect(error).toMatch(/^error: \S*party\.yaml, line \d.+\n$/);
  expect(error).toContain(message);
  expect(await names(cli)).toEqual(["Mira"]);
});

it("loads a sheet that breaks rules, with a warning for each", async () => {
  const cli = await cliWith(mira);
  const spells = ["Quake", "Flood"].map((name) => ({ name, skill: "alchemy", level: 6 }));
  const text = await cli.ok("add", cli.file("ann.json", JSON.stringify({ ...ann, spells })));
  expect(text).toMatch(/Quake[^\n]*\n.*Flood/s);
  expect((await cli.json("sheet Ann")).warnings.length).toBeGreaterThanOrEqual(2);
});

it("takes a party of 500, and not one more", async () => {
  const cli = await cliWith(mira);
  const crowd = Array.from({ length: 499 }, (_, index) => ({ ...bertoz, name: `M${index}` }));
  await cli.ok("add", cli.file("crowd.json", JSON.stringify(crowd)));
  expect(await cli.rejects("add", cli.file("ann.json", JSON.stringify(ann)))).toContain("500");
});

it.each(AWKWARD_NAMES)("takes %j as the name of a caster and of a spell", async (name) => {
  const cli = await cliWith(mira);
  const sheet = { ...bertoz, name, spells: [{ name, skill: "alchemy", level: 1 }] };
  await cli.ok("add", cli.file("sheet.json", JSON.stringify(sheet)));
  const { meters } = await cli.json("cast", name, name);
  expect(new Map(Object.entries(meters)).get(name).burn).toBe(1);
  for (const line of ["sheet", "log", "export"]) expect(await cli.ok(line)).not.toContain("\x1b");
  await cli.ok("import", cli.file("camp.json", await cli.ok("export")));
  expect((await cli.json("sheet", name)).meters.burn).toBe(1);
});

it("adds someone hidden whom a class would give away only when the GM overrules", async () => {
  const cli = await cliWith({ name: "Sefa", system: "wwn", classes: [{ name: "Ann's Own" }] });
  const file = cli.file("ann.yaml", stringify({ ...ann, hidden: true }));
  expect(await cli.run("add", file)).toMatchObject({ status: 1, stdout: expect.stringContaining("--force") });
  await cli.ok("add", file, "--force", "No relation");
  expect(await names(cli)).toEqual(["Sefa", "Ann"]);
});
