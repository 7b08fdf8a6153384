import { describe, expect, it } from "vitest";
import { casterCommands, tableCommands } from "../../src/engine/commands/index.ts";
import { tableRules } from "../../src/engine/rules/table-rules.ts";
import { systems } from "../../src/systems/index.ts";
import { isRelease } from "../release.js";
import { engine, inAnyGame, inEnoughGames, tried } from "./play.ts";

const ruleIds = new Set([...Object.values(tableRules), ...systems.flatMap(({ rules }) => rules)].map(({ id }) => id));

/** What shows when a value has gone missing on its way into a sentence. */
const GARBLED = /.{0,60}(\bundefined\b|\bNaN\b|\bInfinity\b|\[object).{0,60}/;

const SENTENCES = ["text", "message", "label", "headline"];

const FIELD_NAME = /\b[a-z]+[A-Z]/;

function expectWellWorded(shown) {
  const text = JSON.stringify(shown, (key, value) => {
    if (key === "rule" && value !== undefined && !ruleIds.has(value)) throw new Error(`no rule is named ${value}`);
    if (SENTENCES.includes(key) && FIELD_NAME.test(value)) throw new Error(`a field's name shows in: ${value}`);
    return typeof value === "bigint" || typeof value === "number" ? String(value) : value;
  });
  expect(GARBLED.exec(text)?.[0]).toBeUndefined();
}

function expectSound({ game, decision }) {
  const { campaign, entry, ...why } = decision;
  expectWellWorded([why, entry?.events, entry?.rolls, entry?.offers, engine.party(game.campaign)]);
  // These games stay far below every limit, so a sheet that cannot be saved is a rule's fault.
  expect(why.problem?.message ?? "").not.toMatch(/past its limit/);
}

describe.each(systems)("in any game of $name", (system) => {
  it("what the sheet allows is accepted, and what it does not is refused for the reasons that it gives", () => {
    inEnoughGames(system, { games: 2, floor: 200 }, (turns, count) => {
      for (const { game, decision } of turns) {
        const caster = game.campaign.actors[decision.entry?.caster];
        if (!caster) continue;
        const sheet = game.sheet(caster.name);
        expectWellWorded(sheet);
        for (const { command, refusals } of sheet.options) {
          const { status, reasons, problem } = tried(game.campaign, command);
          const said = JSON.stringify({ command, problem });
          if (refusals.length === 0) expect(status, said).toBe("accepted");
          else if (problem) expect(refusals, said).toMatchObject([{ message: problem.message, firm: true }]);
          else expect(reasons, said).toEqual(refusals);
          count();
        }
      }
    });
  });

  it("table.force: the GM can force whatever is refused, unless there is nothing to act on", () => {
    inEnoughGames(system, { games: 5, floor: 15 }, (turns, count) => {
      for (const { before, command, decision } of turns) {
        if (decision.status !== "refused" || decision.reasons.some(({ firm }) => firm)) continue;
        const forced = tried(before, { ...command, force: "the GM says so" });
        expect(forced.entry?.forced.setAside ?? forced).toEqual(
          decision.reasons.map(({ rule, message }) => ({ rule, message })),
        );
        count();
      }
    });
  });

  it("no command throws, and each decision is in words that cite known rules", () => {
    inEnoughGames(system, { games: 10, floor: 150 }, (turns, count) => {
      for (const turn of turns) {
        expectSound(turn);
        count();
      }
    });
  });
});

// Chance takes hundreds of games to reach the rarest commands, so those that all systems share count in any of them.
it.runIf(isRelease)("every command is sometimes accepted", () => {
  const shared = new Set(["undo", "redo", ...Object.keys({ ...tableCommands, ...casterCommands })]);
  // Random games carry no system file.
  for (const name of ["store-system", "remove-system"]) shared.delete(name);
  const own = new Map(systems.map((one) => [one, new Set(Object.keys({ ...one.actions, ...one.tableActions }))]));
  // Hundreds of games bring nobody who is held or Frail to these, which have tests of their own.
  for (const unseen of own.values()) for (const name of ["break-free", "treat-frailty"]) unseen.delete(name);
  for (let round = 0; round < 80; round++) {
    for (const [system, unseen] of own) {
      if (unseen.size + shared.size === 0) continue;
      const check = (turns) => {
        for (const turn of turns) {
          const { campaign, entry } = turn.decision;
          if (!entry) continue;
          const isTheirs = (campaign.actors[entry.caster]?.system ?? system.id) === system.id;
          const isNew = [shared.delete(entry.command.do), isTheirs && unseen.delete(entry.command.do)].includes(true);
          if (isNew) expectSound(turn);
        }
      };
      inAnyGame(system, 25, check, { round });
    }
  }
  expect([shared, ...own.values()].flatMap((names) => [...names])).toEqual([]);
});
