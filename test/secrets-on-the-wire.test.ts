import { expect, it } from "vitest";
import { routes } from "../src/apps/server/api/router.ts";
import { PROTOCOL } from "../src/session/protocol.ts";
import { systems } from "../src/systems/index.ts";
import { startServer } from "./server.ts";

/** Every secret's text has one of these in it. */
const markersIn = (text) => [...new Set(text.match(/secret_[a-z]+/gi))].sort();

const MARKERS =
  "aside boss bossnotes bossspell cup gmnotes jar jarwords lamp lampdoes lamplimit lampuse reason renamed spy"
    .split(" ")
    .map((word) => `Secret_${word}`);

const [BOSS, LAMP, JAR] = ["Secret_boss", "Secret_lamp", "Secret_jar"];
const [ITEM, RESERVE] = ["Unidentified item 1", "Unidentified Reserve 1"];

const quick = { basePoints: 5, time: "half Phase", endMultiplier: 7 };
const spells = [
  { name: "Wings", ...quick, maintained: true, source: "either" },
  { name: "Bolt", ...quick },
  { name: "Storm", basePoints: 10, ritual: 2 },
];
const wizard = { system: "fitz", stats: { int: 20, ego: 20, end: 90 }, magic: 6, points: 20, spells };
const found = { found: true, identified: false, look: "Tarnished" };
const lamp = { name: LAMP, ...found, basePoints: 5, spellLike: false, time: "1 minute", duration: "1 hour" };

const casters = [
  {
    ...wizard,
    name: "Ann",
    gmNotes: "Secret_gmnotes",
    items: [
      { ...lamp, use: "Secret_lampuse", description: "Secret_lampdoes", limitations: ["Secret_lamplimit (-1/4)"] },
    ],
    reserves: [{ name: JAR, ...found, capacity: 60, end: 60, fade: "1 hour", commandWords: "Secret_jarwords" }],
  },
  { ...wizard, name: "Bob" },
  {
    ...wizard,
    name: BOSS,
    hidden: true,
    notes: "Secret_bossnotes",
    spells: [...spells, { name: "Secret_bossspell", ...quick }],
  },
];

const force = "the GM says so";

const gmPlays = [
  {
    do: "add",
    casters: systems.map(({ id, example }) => ({ ...example, system: id, name: `Secret_spy ${id}`, hidden: true })),
  },
  { do: "note", text: "Secret_aside", hidden: true },
  { do: "undo" },
  { do: "redo" },
  { do: "cast", caster: BOSS, spell: "Secret_bossspell", target: "Ann", rolls: [5] },
  { do: "cast", caster: "Bob", spell: "Bolt", hidden: true, force: "Secret_reason" },
  { do: "cast", caster: "Bob", spell: "Storm", with: [BOSS], rolls: [5] },
  { do: "cast", caster: BOSS, spell: "Storm", with: ["Bob"], wait: false },
  { do: "use-item", caster: "Ann", item: LAMP, target: BOSS, wait: false, force },
  { do: "pass", time: "10m", except: { [BOSS]: "rest" } },
  { do: "hit", caster: BOSS },
  { do: "gain-reserve", caster: "Bob", reserve: "Secret_cup", capacity: 10 },
  { do: "hand-over", caster: "Bob", item: "Secret_cup", to: BOSS },
  { do: "undo" },
  { do: "identify", caster: "Ann", item: JAR, rolls: [18] },
  { do: "cast", caster: "Ann", spell: "Wings", reserve: JAR, target: BOSS, rolls: [5] },
  { do: "next-segment", force },
  { do: "edit", caster: BOSS, sheet: { name: "Secret_renamed" } },
];

/** None of these has a marker in it, so that none can come back as an echo. */
const playerTries = [
  { do: "undo" },
  { do: "redo" },
  { do: "cast", caster: "Secret boss", spell: "Bolt" },
  { do: "cast", caster: "Ann", spell: "Storm", with: ["Secret renamed"] },
  { do: "cast", caster: "Ann", spell: "Wings", reserve: "Secret jar" },
  { do: "cast", caster: "Ann", spell: "Secret lamp" },
  { do: "use-item", caster: "Ann", item: "Secret lamp" },
  { do: "dismiss", caster: "Ann", spell: "Secret lamp" },
  { do: "dismiss", caster: "Ann", spell: "Wings", target: "Secret boss" },
  { do: "use-item", caster: "Ann", item: ITEM, target: ITEM },
  { do: "recharge", caster: "Ann", reserve: RESERVE },
  { do: "hand-over", caster: "Ann", item: RESERVE, to: "Bob" },
  { do: "edit", caster: "Ann", sheet: { items: [] } },
  { do: "sleep" },
  { do: "dismiss", caster: "Ann", spell: "Wings" },
  { do: "undo" },
];

const gmEnds = [{ do: "remove", caster: "Secret_renamed" }, { do: "sleep" }, { do: "downtime", days: 2 }];

const QUESTIONS = {
  odds: playerTries,
  when: [{}, { caster: "Ann", spell: "Storm" }, { caster: "Secret boss", spell: "Bolt" }],
  choices: [
    { field: "caster" },
    { command: { caster: "Ann", spell: "Bolt" }, field: "target" },
    { command: { caster: "Ann" }, field: "do", limit: 100 },
    ...playerTries.map((command) => ({ command, field: Object.keys(command)[2] })),
  ],
  order: [
    { caster: "Ann", spells: ["Bolt", "Secret lamp"] },
    { caster: "Ann", spells: ["Bolt"] },
  ],
};

it("table.secrets: no secret is in any byte that a player or a spectator is sent", async () => {
  const server = await startServer({ limits: { burst: 100_000 } });
  const table = await server.table(casters);
  const { gm, player, spectator } = table;
  const seats = [gm, player, spectator];
  const sent = new Map(seats.map((seat) => [seat, []]));
  const keys = playerTries.map((_, index) => `try-${index}`);
  const live = await Promise.all(seats.map(({ token }) => server.join(token)));
  const ids = Object.keys(live[0].snapshot.campaign.actors);
  const gmDoes = async (command) =>
    expect((await table.command(gm, command)).body).toMatchObject({ status: "accepted" });

  async function call(seat, method, path, body) {
    const { text, headers } = await server.call(seat.token, method, path, body);
    sent.get(seat).push(text, JSON.stringify([...headers]));
  }

  /** Every route that reads or asks, and the socket of a device that is new or has fallen behind. */
  async function lookEverywhere(seat) {
    const values = {
      "{id}": [table.id],
      "{name}": [...ids, "Secret boss"],
      "{key}": keys,
      "{request}": ["none"],
      "{seat}": [gm.seat.id],
    };
    for (const route of routes.filter(({ method }) => method === "GET" || method === "POST")) {
      const fill = (paths, blank) => paths.flatMap((path) => values[blank].map((value) => path.replace(blank, value)));
      const paths = (route.path.match(/{\w+}/g) ?? []).reduce(fill, [route.path]);
      const bodies = route.method === "GET" ? [undefined] : (QUESTIONS[route.name] ?? (seat === gm ? [] : [{}]));
      for (const path of paths) for (const body of bodies) await call(seat, route.method, path, body);
    }
    for (const at of [undefined, live[0].snapshot.to]) {
      const device = await server.open();
      device.send({ type: "hello", protocol: PROTOCOL, token: seat.token, at, awaiting: ["end"] });
      await device.next("answer");
      sent.get(seat).push(...device.texts);
      device.socket.close();
    }
  }

  for (const command of gmPlays) await gmDoes(command);
  const answers = [];
  for (const [index, command] of playerTries.entries()) {
    live[1].send({ type: "command", key: keys[index], command });
    answers.push((await live[1].next("answer")).answer.status);
  }
  expect(new Set(answers)).toEqual(new Set(["refused", "invalid", "requested", "accepted"]));
  for (const seat of seats) await lookEverywhere(seat);

  const { requests } = (await server.call(gm.token, "GET", `${table.path}/requests`)).body;
  const grants = [];
  for (const { id } of requests)
    grants.push((await server.call(gm.token, "POST", `${table.path}/requests/${id}/grant`, { force })).status);
  expect(grants).toEqual([200, 200, 200, 422, 200]);
  for (const command of gmEnds) await gmDoes(command);
  for (const command of playerTries) sent.get(player).push((await table.command(player, command)).text);
  for (const [index, seat] of seats.entries()) {
    await lookEverywhere(seat);
    live[index].send({ type: "sync", awaiting: ["end"] });
    await live[index].next("snapshot");
    sent.get(seat).push(...live[index].texts);
  }

  const [toGm, toPlayer, toSpectator] = seats.map((seat) => sent.get(seat).join("\n"));
  expect(markersIn(toGm)).toEqual(MARKERS);
  for (const bytes of [toPlayer, toSpectator]) {
    expect(markersIn(bytes)).toEqual([]);
    for (const cover of ["Tarnished", ITEM, RESERVE, "someone", "out of sight"]) expect(bytes).toContain(cover);
  }
});
