import { cpSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, vi } from "vitest";
import { temporaryCli } from "../../../../test/cli.ts";
import { startServer } from "../../../../test/server.ts";
import { createClient } from "../../../client/index.ts";
import { RECENT } from "../../../session/index.ts";
import { databaseIn } from "../../../store/index.ts";
import { Room } from "../room.ts";

const pass = (time) => ({ do: "pass", time });
const times = ({ entries }) => entries.map(({ command }) => command.time);

async function atTable(options, casters?) {
  const server = await startServer(options);
  const table = await server.table(casters);
  const as = ({ token }, { url } = server) => createClient({ url, token, retries: 0 });
  return { server, table, as, gm: as(table.gm), player: as(table.player) };
}

/** Resolves once the server is holding the call. `answer` is what the call comes to. */
async function held(client, query = {}) {
  const { next } = await client.getLog();
  const waits = vi.spyOn(Room.prototype, "nextChange");
  const answer = client.getLog({ ...query, after: next, wait: 50 }).catch((error) => error);
  await vi.waitFor(() => expect(waits).toHaveBeenCalled());
  waits.mockRestore();
  return { answer, next };
}

describe("the log after a place", () => {
  it("comes in order, a stretch at a time, whether the place is a next, a position or an id", async () => {
    const { gm, player } = await atTable();
    const start = await player.getLog({ limit: 1 });
    for (const time of ["1h", "2h", "3h"]) await gm.sendCommand(pass(time));
    const first = await player.getLog({ after: start.next, limit: 2 });
    expect(first).toMatchObject({ entries: [{ position: 3 }, { position: 4 }], missed: false });
    for (const after of [first.next, "4", first.entries[1].id]) {
      expect(times(await player.getLog({ after }))).toEqual(["3h"]);
    }
    expect(await gm.getLog({ after: "0" })).toMatchObject({ entries: { length: 5 }, missed: false });
  });

  it("says so when a player is further behind than players may read", async () => {
    const { gm, player } = await atTable({ limits: { burst: 1000 } });
    const { next } = await player.getLog();
    await Promise.all(Array.from({ length: RECENT + 2 }, () => gm.sendCommand(pass("1m"))));
    expect(await player.getLog({ after: next })).toMatchObject({ entries: { length: 100 }, missed: true });
    expect(await gm.getLog({ after: next })).toMatchObject({ missed: false });
  });

  it("repeats nothing after a backup is restored, even once the log is as long again", async () => {
    const { server, table, as, gm } = await atTable();
    const { cli } = server;
    await cli.ok("backup", join(cli.folder, "copy.db"));
    await gm.sendCommand(pass("1h"));
    const { next } = await gm.getLog();
    await server.close();
    // This process may still have the old file open, so the copy goes to a folder of its own.
    const elsewhere = temporaryCli();
    cpSync(join(cli.folder, "copy.db"), databaseIn(elsewhere.data));
    const restored = as(table.gm, await startServer({ cli: elsewhere }));
    for (const time of ["2h", "3h", "4h"]) {
      const lost = await restored.getLog({ after: next, wait: 50 });
      expect(lost).toMatchObject({ entries: [], missed: true });
      await restored.sendCommand(pass(time));
      expect(times(await restored.getLog({ after: lost.next }))).toEqual([time]);
    }
  });
});

describe("the turn", () => {
  it("comes with its players' seats, and names nobody who is hidden", async () => {
    const { table, gm, player } = await atTable({}, [
      { name: "Sefa", system: "wwn", level: 1, classes: ["high-mage"] },
    ]);
    await gm.sendCommand({ do: "add", creatures: [{ name: "Spy", system: "wwn", hitDice: 2 }] });
    expect(await player.getLog()).not.toHaveProperty("turn");
    await gm.sendCommand({ do: "start-combat", rolls: [8, 1] });
    expect((await player.getLog()).turn).toEqual({ text: "Round 1: The party’s turn", seats: [table.player.seat.id] });
    for (const command of [{ do: "end-turn" }, { do: "hide", caster: "Spy" }]) await gm.sendCommand(command);
    expect((await player.getLog()).turn).toEqual({ text: "Round 1: Waiting for the GM", seats: [] });
  });
});

describe("a call that waits", () => {
  it("for results is not ended by preparation, and one for no entries by none", async () => {
    const { gm, player } = await atTable();
    const [forResults, forNone] = [await held(player, { only: "results" }), await held(gm, { limit: 0 })];
    await gm.sendCommand({ do: "edit", caster: "Bertoz", sheet: { notes: "Tall" } });
    for (const command of [{ do: "undo" }, pass("1h")]) await gm.sendCommand(command);
    expect(times(await forResults.answer)).toEqual(["1h"]);
    await player.sendCommand(pass("2h"));
    expect(await forNone.answer).toMatchObject({ entries: [], requests: { length: 1 } });
  });

  it("ends with the next entry that its seat may see, even one of the CLI's", async () => {
    const { server, gm, player } = await atTable();
    const { answer } = await held(player);
    await gm.sendCommand({ do: "note", text: "The butler did it", hidden: true });
    await server.cli.ok("pass 1h --campaign Camp");
    expect(times(await answer)).toEqual(["1h"]);
  });

  it("ends for the GM with a new request, and for the asker with its answer", async () => {
    const { gm, player } = await atTable();
    const forGm = await held(gm);
    await player.sendCommand(pass("1h"), { key: "k" });
    const { requests } = await forGm.answer;
    const forPlayer = await held(player);
    await gm.declineRequest(requests[0].id);
    expect(await forPlayer.answer).toMatchObject({ entries: [], awaiting: [] });
  });

  it("does not miss a request that came between two calls", async () => {
    const { gm, player } = await atTable();
    const { next } = await gm.getLog();
    await player.sendCommand(pass("1h"));
    expect((await gm.getLog({ after: next, wait: 50 })).requests).toHaveLength(1);
  });

  it("ends with nothing when its time is up, or when the server stops", async () => {
    const { server, player } = await atTable();
    const { answer, next } = await held(player);
    expect(await player.getLog({ after: next, wait: 0.01 })).toMatchObject({ entries: [], next });
    await server.close();
    expect(await answer).toMatchObject({ entries: [], next });
  });

  it("is turned out with its seat", async () => {
    const { table, gm, player } = await atTable();
    const { answer } = await held(player);
    await gm.replaceLink(table.player.seat.id);
    expect(await answer).toMatchObject({ code: "unauthorized" });
  });

  it("takes one of the seat's few places, until its caller hangs up", async () => {
    const { player, gm } = await atTable({ limits: { waits: 1 } });
    const caller = new AbortController();
    const { answer, next } = await held({ getLog: (query) => player.getLog(query, caller) });
    const briefly = (client) => client.getLog({ after: next, wait: 0.01 });
    await expect(briefly(player)).rejects.toMatchObject({ code: "too-fast" });
    await briefly(gm);
    caller.abort();
    expect(await answer).toMatchObject({ name: "AbortError" });
    await vi.waitFor(() => briefly(player));
  });
});
