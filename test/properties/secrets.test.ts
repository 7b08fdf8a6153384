import { describe, expect, it } from "vitest";
import { changesBetween, firstMisfit, withChanges } from "../../src/base/changes.ts";
import { entrySchema } from "../../src/engine/log/entry.ts";
import { entryFor, visibleTo } from "../../src/session/secrets.ts";
import { systems } from "../../src/systems/index.ts";
import { engine, inAnyGame, scaled, throughJson } from "./play.ts";

/** Every secret's text has one of these in it. */
const markersIn = (value) => [...new Set(JSON.stringify(value ?? null).match(/zq[a-z]+/gi))];

const HIDDEN = ["Bob", "Di", "Ed"];
const NAMES = /"(Bob|Di|Ed|Brooch|Horn|Jar)"/g;
const TEXTS = ["use", "commandWords", "description", "recharge"];

function markedGear(gear, name = gear.name) {
  if (!name.startsWith("Zq")) return gear;
  // What works at will can be used unidentified.
  const fields = TEXTS.filter((field) => field in gear || (name !== "ZqBrooch" && field !== "recharge"));
  const texts = Object.fromEntries([...fields, "description"].map((field) => [field, `${name}${field}`]));
  const limitations = [...(gear.limitations ?? []), `${name}limitation (-1/4)`];
  return { ...gear, ...texts, limitations, look: "Tarnished", identified: false };
}

const markedFind = (gear) => (gear.name.startsWith("Zq") ? markedGear({ ...gear, found: true }) : gear);

const markedSheet = (sheet) => ({
  ...sheet,
  gmNotes: "Zqnotes",
  ...(HIDDEN.includes(sheet.name.slice(2)) && { hidden: true, notes: `${sheet.name}notes` }),
  ...(sheet.items && { items: sheet.items.map(markedFind) }),
  ...(sheet.reserves && { reserves: sheet.reserves.map(markedFind) }),
});

function markedStep(step, index) {
  if (step.among) return { ...step, among: step.among.map((other) => markedStep(other, index)) };
  if (step.do === "edit") return { ...step, sheet: markedSheet(step.sheet) };
  if (step.do === "add") return { ...step, casters: step.casters?.map(markedSheet) };
  if (step.do === "gain-item") return markedGear({ ...step, item: "ZqRod" }, "ZqRod");
  if (step.do === "gain-reserve") return markedGear({ ...step, reserve: "ZqCup" }, "ZqCup");
  if (step.do === "make-reserve") return { ...step, reserve: "Cup" };
  if (/^(cast|use|release)/.test(step.do) && index % 2 === 0) return { ...step, target: "ZqBob" };
  return step;
}

/** What the GM does behind the screen, by its place in the game. */
const ASIDES = {
  3: { do: "note", text: "Zqaside", hidden: true },
  4: { do: "undo" },
  9: { do: "cast", caster: "Ann", spell: "Storm", with: ["ZqBob"], wait: false, force: "a test" },
  12: { do: "use-item", caster: "Ann", item: "ZqBrooch", target: "ZqBob", force: "a test" },
  13: { do: "hand-over", caster: "Ann", item: "ZqBrooch", to: "ZqBob" },
  16: { do: "cast", caster: "Ann", spell: "Wings", reserve: "ZqJar", target: "zqbob", force: "a test" },
  17: { do: "lose-item", caster: "Ann", item: "ZqJar" },
  22: { do: "edit", caster: "ZqDi", sheet: { name: "ZqDee" } },
  28: { do: "remove", caster: "ZqBob" },
  29: { do: "undo", caster: "Ann" },
  34: { do: "reveal", caster: "ZqDee" },
  37: { do: "hide", caster: "Cy" },
};

function withSecrets(plain) {
  const { casters, steps, ...rest } = JSON.parse(JSON.stringify(plain).replace(NAMES, '"Zq$1"'));
  const party = casters.length > 1 ? casters : [...casters, { ...casters[0], name: "ZqBob" }];
  const played = steps.flatMap((step, index) => [ASIDES[index] ?? [], markedStep(step, index)].flat());
  return { ...rest, casters: party.map(markedSheet), steps: played };
}

/** The markers that the GM has let out by this command, worked out from the whole state without the filter. */
function letOut(command, { actors: casters }) {
  const party = Object.values(casters);
  const open = party.filter(({ hidden }) => !hidden);
  const known = open.flatMap(({ sheet }) =>
    [sheet.items ?? [], sheet.reserves ?? []].flat().filter((gear) => gear.identified),
  );
  // A name that no caster has is only a word.
  const strangers = markersIn([command.target, command.donor]).filter(
    (word) => !party.some(({ name }) => name.toLowerCase() === word.toLowerCase()),
  );
  return [
    ...markersIn([open.map(({ name, notes }) => [name, notes]), known.map(({ paidBy, ...gear }) => gear)]),
    ...strangers,
  ];
}

describe.each(systems)("in any game of $name", (system) => {
  it("table.secrets: no secret is in what a player is sent, and what is sent adds up to a state that reads", () => {
    let secretsKept = 0;
    const check = (turns) => {
      const out = new Set();
      const leaks = (value) => markersIn(value).filter((marker) => !out.has(marker.toLowerCase()));
      let held = null;
      for (const { before, command, decision } of turns) {
        held ??= throughJson(visibleTo("player", before));
        if (decision.status !== "accepted") continue;
        const { campaign, entry } = decision;
        for (const marker of letOut(command, campaign)) out.add(marker.toLowerCase());
        const visible = visibleTo("player", campaign);
        const seen = entryFor("player", before, entry, campaign);
        expect(leaks([visible, seen]), JSON.stringify(seen)).toEqual([]);
        secretsKept += leaks(entry).length;

        const { changes = [] } = seen ? entrySchema.parse(throughJson(seen)) : {};
        expect(firstMisfit(held, changes)).toBeUndefined();
        held = withChanges(held, changes);
        expect(changesBetween(engine.read(held), visible)).toEqual([]);
        expect(changesBetween(held, visibleTo("player", held))).toEqual([]);
      }
      for (const { id, name } of Object.values(held?.actors ?? {})) expect(engine.sheet(held, id).name).toBe(name);
    };
    inAnyGame(system, system.conceal ? 20 : 9, check, { prepare: withSecrets });
    expect(secretsKept).toBeGreaterThan(scaled(20));
  });
});
