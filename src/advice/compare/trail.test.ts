import { expect, it } from "vitest";
import { QUICK, wizard } from "../../../test/fitz.ts";
import { isRelease } from "../../../test/release.js";
import { seededDie } from "../../dice/index.ts";
import { createEngine, thrownBy } from "../../engine/index.ts";
import { systems } from "../../systems/index.ts";
import { playBatch, readComparison } from "../index.ts";
import { legsOf, Player } from "./policy.ts";
import { Trail } from "./trail.ts";

const engine = createEngine(systems);

/** Those of a comparison whose seed is 0. */
const diceOf = (trial) => thrownBy(seededDie(trial));

const metersIn = (campaign) => engine.party(campaign).flatMap(({ meters }) => meters);

function setUp(caster, event) {
  const { contenders, schedule } = readComparison(engine, { days: 1, casters: [caster], schedule: [event] });
  return { contender: contenders[0], schedule, legs: legsOf(schedule) };
}

it("fitz.damage: a trial that follows an earlier one counts BODY from its own die", () => {
  const mend = { name: "Mend", basePoints: 10, ...QUICK, effects: { results: [{ to: "caster", healing: "1d6" }] } };
  const caster = wizard("Ysolde", {
    stats: { stun: 20, body: 10 },
    magic: 9,
    meters: { stun: 10, body: 5 },
    spells: [mend],
  });
  const { contender, legs } = setUp(caster, { at: "08:00", do: "scene", castings: 1 });
  const trail = new Trail(engine, contender, legs);
  const healed = new Set();
  for (let trial = 0; trial < 60; trial++) {
    const cast = trail.journey(diceOf(trial)).find(({ outcomes }) => outcomes.includes("cast"));
    const left = (meter) => metersIn(cast.place.campaign).find(({ id }) => id === meter).value;
    if (cast) healed.add(`${left("stun") - 10} STUN, ${left("body") - 5} BODY`);
  }
  // A 1 counts no BODY, a 6 counts 2, and any other face counts 1.
  expect([...healed].sort()).toEqual([0, 1, 1, 1, 1, 2].map((body, face) => `${face + 1} STUN, ${body} BODY`));
});

it.each(systems)("trials of $id that share their work add up as if each were played in full", (system) => {
  const fight = { at: "10:00", do: "fight", castings: 3 };
  const { contender, schedule, legs } = setUp({ ...system.example, system: system.id }, fight);
  const trials = isRelease ? 200 : 20;
  const played = Array.from({ length: trials }, (_, trial) => {
    const dice = diceOf(trial);
    let { campaign } = contender;
    return legs.map((leg) => {
      const player = new Player(engine, contender, campaign, dice);
      leg.play(player);
      campaign = player.campaign;
      return player;
    });
  });
  const sum = (values) => values.reduce((total, value) => total + value, 0);
  function measure(of) {
    const values = played.map((players) => Math.round(sum(players.map(of))));
    return { sum: sum(values), squares: sum(values.map((value) => value ** 2)) };
  }
  const count = (tone) =>
    measure(({ outcomes }) => outcomes.filter((one) => system.actions.cast.outcomes[one] === tone).length);
  function reading(leg) {
    const campaigns = played.map((players) => players[legs.indexOf(leg)].campaign);
    const meters = campaigns.map(metersIn);
    return {
      clock: sum(campaigns.map(({ table }) => table.clock)),
      meters: meters[0].map((_, index) => sum(meters.map((each) => each[index].value))),
    };
  }

  const { measures, readings } = playBatch(engine, { contender, schedule, seed: 0, first: 0, trials });
  expect(measures.casts.sum).toBeGreaterThan(0);
  expect(measures).toMatchObject({
    casts: count("good"),
    failures: count("bad"),
    refused: measure(({ refused }) => refused),
    unable: measure(({ unable }) => unable / 60),
  });
  expect(readings).toEqual(legs.filter(({ reads }) => reads).map(reading));
});
