import { parseDice } from "spellwright/dice";
import * as kit from "spellwright/kit";

const { field, figure, HOUR, MINUTE, plus, refusal, rule, times, withSheet, z } = kit;

const rules = {
  swarm: rule("bees.swarm", "source", "A keeper has 3 bees for each hive. A charm is carried by one or more."),
  flight: rule("bees.flight", "source", "Roll a d6 for each bee sent. The charm holds if the best reaches its need."),
  dark: rule("bees.dark", "source", "Bees do not fly between sunset and sunrise."),
  home: rule("bees.home", "source", "One bee comes home as each hour strikes."),
  news: rule("bees.news", "source", "Once between sleeps, 10 minutes of telling the news calls every bee home."),
};

const charm = z.strictObject({
  name: field.name,
  need: field.whole(2, 6).describe("What the best die must show"),
  duration: field.lasting.default("instant").describe("How long it lasts"),
});

const sheet = z.strictObject({
  hives: field.whole(1, 4).default(1).describe("Hives kept"),
  charms: field.namedList(charm).default([]).describe("Charms known"),
  away: field.count.default(0).meta(field.bookkeeping("Bees that are out")),
  told: z.boolean().default(false).meta(field.bookkeeping("The bees have had today's news")),
});

/** @typedef {kit.z.output<typeof sheet>} Sheet */
/** @typedef {kit.Caster<Sheet>} Keeper */

/** @param {Keeper} keeper */
const swarm = ({ sheet }) => figure("Bees", [plus(sheet.hives, "Hives", rules.swarm), times(3, "", rules.swarm)]);

/** @param {Keeper} keeper */
const atHome = (keeper) => Math.max(0, swarm(keeper).value - keeper.sheet.away);

/** @param {Keeper} keeper @param {number} bees */
function withAtHome(keeper, bees) {
  const all = swarm(keeper).value;
  return withSheet(keeper, { away: all - Math.min(Math.max(bees, 0), all) });
}

/** @param {Keeper} keeper @param {string} name */
const charmOf = ({ sheet }, name) => kit.requireNamed(sheet.charms, name, "charm", ["spell"]);

const cast = kit.action({
  label: "Cast",
  summary: "Send bees out with a charm.",
  input: z.strictObject({
    spell: field.name.describe("Which charm"),
    bees: field.whole(1, 12).default(1).describe("How many bees carry it"),
  }),
  example: { spell: "Sweeten Temper", bees: 2 },
  outcomes: { charmed: "good", astray: "bad" },
  /** @param {Keeper} keeper */
  refusals(keeper, { spell, bees }, { clock, settings }) {
    const { name } = charmOf(keeper, spell);
    const sunrise = kit.nextTimeOfDay(clock, settings.sunrise);
    const isDark = sunrise < kit.nextTimeOfDay(clock, settings.sunset);
    return [
      bees > atHome(keeper) && refusal(rules.swarm, `Too few bees are home to carry ${name}.`),
      isDark && refusal(rules.dark, "The bees are asleep.", { until: sunrise }),
    ];
  },
  perform(keeper, { spell, bees }, play) {
    const { name, need, duration } = charmOf(keeper, spell);
    const call = { caster: keeper, label: "Flight", rule: rules.flight, against: `${need} or more` };
    const holds = play.roll({ ...call, dice: parseDice(`${bees}d6kh1`) }, (best) => best >= need);
    play.tell(rules.flight, holds ? `${keeper.name}'s ${name} holds.` : `${keeper.name}'s bees stop for clover.`);
    play.conclude(keeper, holds ? "charmed" : "astray");
    const emptier = withAtHome(keeper, atHome(keeper) - bees);
    return holds ? kit.leaveEffect(emptier, { name, duration }, play) : emptier;
  },
  choices: ({ sheet }) => ({ spell: sheet.charms.map(({ name }) => name) }),
});

const telling = kit.undertaking({
  kind: "telling",
  data: z.null(),
  /** @param {Keeper} keeper */
  finish(keeper, _, play) {
    play.tell(rules.news, `Every bee comes home to hear ${keeper.name}'s news.`);
    return withSheet(keeper, { away: 0, told: true });
  },
});

const tell = kit.action({
  label: "Tell the bees",
  summary: "Sit by the hives and tell them the news.",
  input: z.strictObject({}),
  timed: true,
  /** @param {Keeper} keeper */
  refusals: (keeper) => [keeper.sheet.told && refusal(rules.news, "The bees have heard it all already.")],
  perform: (keeper, _, play) =>
    kit.undertake(keeper, telling, { label: "telling the bees", seconds: 10 * MINUTE, data: null }, play),
});

/** @param {number} clock */
const hoursStruck = (clock) => Math.floor(clock / HOUR);

/** @type {kit.System<Sheet>} */
const bees = {
  id: "bees",
  name: "Telling the Bees",
  credit: "An example that comes with Spellwright.",
  format: 1,
  sheet,
  rules: Object.values(rules),
  actions: { cast, tell },
  undertakings: [telling],
  on: {
    time(keeper, { seconds }, { clock }) {
      const returned = hoursStruck(clock) - hoursStruck(clock - seconds);
      return withSheet(keeper, { away: Math.max(0, keeper.sheet.away - returned) });
    },
    nextDue: ({ sheet }, { clock }) => (sheet.away > 0 ? (hoursStruck(clock) + 1) * HOUR : undefined),
    sleep: (keeper) => withSheet(keeper, { told: false }),
  },
  remedies: ({ sheet }) => (sheet.away > 0 ? [{ do: "tell" }] : []),
  meters: (keeper) => [
    {
      id: "bees",
      label: "Bees at home",
      look: "pips",
      value: atHome(keeper),
      max: swarm(keeper).value,
      figure: swarm(keeper),
      set: (value) => withAtHome(keeper, value),
    },
  ],
  portrait: ({ sheet }) => ({
    headline: sheet.hives === 1 ? "Keeper of one hive" : `Keeper of ${sheet.hives} hives`,
    options: [
      ...sheet.charms.map(({ name, need, duration }) => ({
        group: "Charms",
        name,
        facts: [`Needs ${need} or more`, duration],
        command: { do: "cast", spell: name },
      })),
      { group: "The hives", name: "Tell the bees", facts: ["10 min", "all come home"], command: { do: "tell" } },
    ],
    panels: [],
  }),
  example: {
    name: "Hazel",
    hives: 2,
    charms: [
      { name: "Sweeten Temper", need: 4, duration: "1 hour" },
      { name: "Find the Way Home", need: 5 },
      { name: "Seal with Wax", need: 6, duration: "1 day" },
    ],
  },
};

export default bees;
