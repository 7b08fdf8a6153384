import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { isRelease } from "../../test/release.js";
import { tableOf } from "../../test/table.ts";
import { createAdviser } from "../advice/index.ts";
import { formatFraction, seededDie } from "../dice/index.ts";
import { skillset } from "../systems/skillset/index.ts";
import { compileSystem } from "./index.ts";

const written = compileSystem(readFileSync("test/fixtures/skillset-as-a-file.yaml", "utf8"));

const SKILLS = ["alchemy", "sorcery", "weirding"];
const [GAMES, COMMANDS] = [isRelease ? 25 : 8, 60];

function randomGame(seed) {
  const die = seededDie(seed);
  const pick = (items) => items[die(items.length) - 1];
  const skills = Object.fromEntries(SKILLS.map((skill) => [skill, 1 + die(5)]));
  const spells = ["Ash", "Birch", "Cedar", "Damson"].map((name) => ({
    ...{ name, skill: pick(SKILLS), level: die(3), burn: pick([1, 1, 2]) },
    ...pick([{}, { miracle: die(6) }]),
    ...pick([{}, {}, { time: "10 minutes" }, { time: "2 rounds" }, { time: "2 hours" }]),
  }));
  const casting = () => ({ do: "cast", caster: "Ann", spell: pick(spells).name, miracle: die(4) === 1 });
  const manner = () => pick([{}, {}, {}, {}, { wait: false }, { force: "The GM allows it" }]);
  const meditating = () => ({ do: "meditate", caster: "Ann", ...manner() });
  const command = () =>
    pick([
      () => ({ ...casting(), ...manner() }),
      () => ({ ...casting(), ...manner() }),
      () => ({ ...casting(), ...manner() }),
      meditating,
      meditating,
      () => ({ do: "pass", time: pick(["1m", "30m", "1h", "5h", "11h"]) }),
      () => ({ do: "pass", until: pick(["sunrise", "sunset", "05:00", "17:00", "17:30"]) }),
      () => pick([{ do: "sleep" }, { do: "hit", caster: "Ann" }, { do: "abandon", caster: "Ann" }, { do: "undo" }]),
    ])();
  return { skills, spells, casting, command };
}

const rulesOf = ({ reasons = [] }) => [...new Set(reasons.map(({ rule }) => rule.split(".")[1]))].sort();

/** What a player could tell of a command. Skillset's word for an interrupted casting is "failed". */
function played(table, command) {
  const decision = table.game.play(command);
  const { burn, actionPoints } = table.meters("Ann");
  return {
    ...{ status: decision.status, rules: rulesOf(decision), burn, actionPoints, clock: table.clock() },
    outcome: decision.entry?.outcome?.replace("interrupted", "failed"),
    busyUntil: table.caster("Ann").undertaking?.ends,
  };
}

function asked({ game, engine }, command) {
  const odds = game.odds(command);
  const when = createAdviser(engine, game.campaign).when(command);
  return {
    odds: odds.chances?.map(({ outcome, chance }) => [outcome, formatFraction(chance)]) ?? rulesOf(odds),
    when: when.status === "possible" ? when.clock : null,
  };
}

it("Skillset's casting and meditation, written as a file, agree with the real system", () => {
  const seen = { commands: 0, casts: 0, meditations: 0, refusals: 0, interruptions: 0, odds: 0, waits: 0 };
  for (let seed = 1; seed <= GAMES; seed++) {
    const { skills, spells, casting, command } = randomGame(seed);
    const real = tableOf(skillset, { name: "Ann", system: "skillset", skills, spells });
    const file = tableOf(written, { name: "Ann", system: "spell-burn", ...skills, spells });
    for (let step = 0; step < COMMANDS; step++) {
      const next = command();
      const result = played(real, next);
      expect(played(file, next), `seed ${seed}, step ${step}: ${JSON.stringify(next)}`).toEqual(result);
      seen.commands++;
      if (result.status === "refused") seen.refusals++;
      else if (next.do === "cast") seen.casts++;
      else if (next.do === "meditate") seen.meditations++;
      if (result.outcome === "failed") seen.interruptions++;
      if (step % 5 > 0) continue;
      const question = casting();
      const answer = asked(real, question);
      expect(asked(file, question), `seed ${seed}, step ${step}: ${JSON.stringify(question)}`).toEqual(answer);
      seen.odds++;
      if (answer.when > real.game.campaign.table.clock) seen.waits++;
    }
  }
  expect(seen).toMatchObject({ commands: GAMES * COMMANDS, odds: (GAMES * COMMANDS) / 5 });
  for (const kind of ["casts", "meditations", "refusals", "waits"]) expect(seen[kind], kind).toBeGreaterThan(GAMES * 2);
  expect(seen.interruptions).toBeGreaterThan(0);
});
