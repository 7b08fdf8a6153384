import { on } from "node:events";
import { describe, expect, it } from "vitest";
import { bertoz, mira } from "../../../test/cli.ts";
import { engine } from "../../../test/engine.ts";
import { startServer } from "../../../test/server.ts";
import { checkLog } from "../../engine/index.ts";
import { completed, joined, joiningPieces, PROTOCOL, propose, receive, visibleTo } from "../../session/index.ts";

const spells = (count, from = 0) =>
  Array.from({ length: count }, (_, index) => ({ name: `Spell ${from + index}`, skill: "alchemy", level: 1 }));

/** A table whose catalogue is long, and names a hidden caster. */
async function shared() {
  const server = await startServer();
  const table = await server.table([bertoz, { ...mira, name: "Zzyrax", hidden: true }]);
  async function play(command) {
    expect((await table.command(table.gm, command)).status).toBe(200);
  }
  const add = (spells) => play({ do: "add-spells", system: "skillset", spells });
  await add([...spells(1500), { name: "The Ward of Zzyrax", skill: "alchemy", level: 1 }]);
  await add(spells(1, 1500));
  await play({ do: "pass", time: "1h" });
  const whole = async ({ token }) => (await server.join(token)).snapshot;

  async function joinInPart({ token }) {
    const device = await server.open();
    device.send({ type: "hello", protocol: PROTOCOL, token, partial: true });
    const { type, ...seating } = await device.next("seating");
    const { replica, log } = joined(engine, seating, await device.next("snapshot"));
    return { device, replica, log: log.entries };
  }
  return { server, table, play, add, whole, joinInPart };
}

describe("a device that takes pieces", () => {
  async function inPieces({ server, table }) {
    const { socket, send } = await server.open();
    const [arriving, join] = [on(socket, "message"), joiningPieces()];
    send({ type: "hello", protocol: PROTOCOL, token: table.player.token, pieces: true });
    return async (type) => {
      for (let sizes = []; ; ) {
        const [bytes, isBinary] = (await arriving.next()).value;
        sizes.push(bytes.length);
        const text = join(isBinary ? bytes : String(bytes));
        if (text && JSON.parse(text).type === type) return { message: JSON.parse(text), length: text.length, sizes };
        if (text) sizes = [];
      }
    };
  }
  const sum = (sizes) => sizes.reduce((all, size) => all + size);

  it("gets a snapshot compressed, and padded so that its size says little", async () => {
    const given = await shared();
    const { message, length, sizes } = await (await inPieces(given))("snapshot");
    expect(message).toEqual(await given.whole(given.table.player));
    expect(sum(sizes)).toBeLessThan(length / 4);
    expect((sizes.at(-1) - 1) % 4096).toBe(0);
  });

  it("gets a long update in short pieces, and not compressed, since anybody may choose its words", async () => {
    const given = await shared();
    const next = await inPieces(given);
    await next("snapshot");
    await given.add(spells(1500, 2000));
    const { message, length, sizes } = await next("update");
    expect(message.entries[0].command.do).toBe("add-spells");
    expect(sum(sizes)).toBeGreaterThan(length);
    expect(Math.max(...sizes)).toBeLessThan(2 ** 15);
  });
});

it("a join leaves out no list but the spells, however long, since rules read the others", async () => {
  const { table, play, joinInPart } = await shared();
  const items = spells(60).map(({ name }) => ({ name, charges: 3 }));
  await play({ do: "add-spells", system: "wwn", list: "items", spells: items });
  const { replica } = await joinInPart(table.player);
  expect(Object.keys(replica.campaign.table.catalogue)).toEqual(["wwn.items"]);
});

describe.each(["gm", "player"])("a %s who joins without the long lists of spells", (role) => {
  it("can cast at once", async () => {
    const { table, joinInPart } = await shared();
    const { device, replica, log } = await joinInPart(table[role]);
    expect(device.texts.join()).not.toContain("Spell 1");
    expect(JSON.stringify(visibleTo("player", replica.campaign))).not.toContain("Zzyrax");
    const sent = { key: "a", sentAt: "", command: { do: "cast", caster: "Bertoz", spell: "Cure" } };
    expect(propose(engine, replica, log.toReversed(), sent, () => 10).verdict.status).toBe("accepted");
  });

  it("ends up with the whole campaign and a log that leads to it, though play overtook the lists", async () => {
    const { table, play, whole, joinInPart } = await shared();
    const { device, replica, log } = await joinInPart(table[role]);
    const slow = await whole(table[role]);
    await play({ do: "sleep" });
    const later = receive(engine, replica, await device.next("update"));
    const done = completed(engine, later.replica, slow, [...log, ...later.log.entries]);
    const { campaign, to } = await whole(table[role]);
    expect(done.replica).toEqual({ ...later.replica, campaign, at: to, isPartial: undefined });
    expect(checkLog(campaign, done.log.entries)).toBeUndefined();
  });

  it("takes no change to a list that it lacks, and has it from the next whole snapshot", async () => {
    const { table, add, whole, joinInPart } = await shared();
    const { device, replica, log } = await joinInPart(table[role]);
    await add(spells(1, 2000));
    const update = await device.next("update");
    expect(() => receive(engine, replica, update)).toThrow("the catalogue is not all here");
    const done = completed(engine, replica, await whole(table[role]), log).replica;
    expect([done.campaign.table.catalogue.skillset.length, done.isPartial]).toEqual([1503, undefined]);
  });
});
