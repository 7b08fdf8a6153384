import { describe, expect, it } from "vitest";
import { seededDie } from "../../src/dice/index.ts";
import { checkLog } from "../../src/engine/state/stored.ts";
import { entryId } from "../../src/session/protocol.ts";
import { dismissed } from "../../src/session/replica.ts";
import { visibleTo } from "../../src/session/secrets.ts";
import { systems } from "../../src/systems/index.ts";
import { sharedTable } from "../devices.ts";
import { diceFrom, engine, seed as firstSeed, scaled, throughJson } from "./play.ts";

const party = systems.map(({ id, example }) => ({ ...example, system: id }));
const names = party.map(({ name }) => name);

const AT_THE_TABLE = [
  { do: "pass", time: "1h" },
  { do: "note", text: "Rain" },
  ...["sleep", "start-combat", "next-round", "end-scene", "undo", "undo", "redo"].map((name) => ({ do: name })),
];

/** An evening on a network that loses, repeats and reorders messages, with a server that restarts. */
function badEvening(seed) {
  const die = seededDie(seed);
  const pick = (list) => list[die(list.length) - 1];
  const table = sharedTable(party, { seed });
  const gm = table.seat("GM", "gm");
  const ana = table.seat("Ana", "player", names.slice(0, 2));
  const senders = [gm, ana, table.join(ana, "Tablet"), table.seat("Bo", "player", names.slice(2))];
  table.seat("TV", "spectator");
  const sent = [];
  const told = new Map();

  function play() {
    const device = pick(senders);
    const { campaign } = device.shown;
    const own = Object.values(campaign.actors).filter(({ id }) => device === gm || device.seat.casters.includes(id));
    const caster = pick([...own, undefined, undefined])?.name;
    const options = caster ? engine.sheet(campaign, caster).options.map(({ command }) => command) : AT_THE_TABLE;
    const secretly = [
      { do: pick(["hide", "reveal", "reveal"]), caster: pick(names) },
      { ...pick(options), hidden: true },
    ];
    const command = device === gm && die(4) === 1 ? pick(secretly) : pick(options);
    const { status, key } = device.plays(die(8) === 1 ? { ...command, force: "please" } : command);
    if (status !== "accepted" && status !== "requested") return;
    sent.push({ id: entryId(device.seat, key), ...device.replica.outbox.at(-1).submission });
    device.heartbeat();
  }

  function carry() {
    const device = pick(table.devices);
    const way = pick(["up", "down", "down"]);
    for (let count = die(8); count > 0 && device[way].length > 0; count--) {
      const index = die(3) === 1 ? die(device[way].length) - 1 : 0;
      const fate = pick(["lost", "repeated", "carried", "carried", "carried"]);
      const [text] = fate === "repeated" ? [device[way][index]] : device[way].splice(index, 1);
      if (fate !== "lost") way === "up" ? device.serverGets(text) : device.gets(text);
    }
  }

  function answerRequest() {
    const [request] = table.room.seats.seating(gm.seat).requests;
    if (request && (die(3) === 1 || table.room.grant(gm.seat, request.id).status !== "accepted")) {
      table.room.decline(gm.seat, request.id);
    }
    return request;
  }

  function readAnswers() {
    for (const device of senders) {
      for (const { submission, answer } of device.replica.outbox) {
        if (!answer || answer.status === "requested") continue;
        told.set(entryId(device.seat, submission.key), answer.status);
        device.replica = dismissed(device.replica, submission.key);
      }
    }
  }

  const reconnect = () => table.devices.map((device) => device.connection ?? device.connect());
  const happenings = [
    [60, carry],
    [14, play],
    [10, () => pick(table.devices).heartbeat()],
    [4, answerRequest],
    [3, readAnswers],
    [3, reconnect],
    [2, () => pick(table.devices).cutOff()],
    [2, () => table.tables.poll()],
    [1, () => table.cli.play(pick(AT_THE_TABLE), { dice: diceFrom(seed) })],
    [1, () => die(3) === 1 && table.restart()],
  ].flatMap(([weight, happen]) => Array(weight).fill(happen));
  for (let step = 0; step < 800; step++) pick(happenings)();

  reconnect();
  table.settle();
  while (answerRequest());
  table.settle();
  readAnswers();
  return { table, sent, told };
}

const seeds = Array.from({ length: scaled(3) }, (_, index) => firstSeed * 1000 + index);

describe("on a network that drops, repeats and delays messages", () => {
  it.each(seeds)("every device ends in the server's state, and each command counts once or comes back (%i)", (seed) => {
    const { table, sent, told } = badEvening(seed);
    const { campaign, log } = table.cli.read();
    expect(checkLog(campaign, log)).toBeUndefined();

    for (const device of table.devices) {
      const visible = throughJson(visibleTo(device.seat.role, campaign));
      expect(device.replica.outbox).toEqual([]);
      expect(device.shown.campaign, device.name).toEqual(visible);
      expect(checkLog(visible, device.log), device.name).toBeUndefined();
    }

    const entries = [...log];
    for (const { id } of sent) {
      expect(entries.filter((entry) => entry.id === id).length, `${id}: ${told.get(id)}`).toBe(told.has(id) ? 0 : 1);
    }
    expect(told.size).toBeGreaterThan(0);
    expect(sent.length).toBeGreaterThan(told.size);
  });
});
