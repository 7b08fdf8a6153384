import { once } from "node:events";
import { copyFileSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { describe, expect, it, vi } from "vitest";
import { bertoz, temporaryCli } from "../../../test/cli.ts";
import { engine } from "../../../test/engine.ts";
import { isRelease } from "../../../test/release.js";
import { startServer } from "../../../test/server.ts";
import { databaseIn, Store } from "../../store/index.ts";
import { serverKey } from "./key.ts";

const spells = (count, from = 0) =>
  Array.from({ length: count }, (_, index) => ({ name: `Spell ${from + index}`, skill: "alchemy", level: 1 }));

async function shared(options) {
  const server = await startServer(options);
  const table = await server.table();
  const exported = async () => (await server.call(table.gm.token, "GET", `${table.path}/export`)).body;
  const takeBack = (file) => server.call(table.gm.token, "DELETE", `${table.path}/seats`, { last: file.log.at(-1).id });
  const works = async ({ token }) => (await server.call(token, "GET", "/api/me")).status === 200;
  const listed = async () => (await server.call(server.key, "GET", "/api/campaigns")).body.campaigns;
  const upload = (file) => server.call(server.key, "POST", "/api/campaigns", file);
  return { server, table, exported, takeBack, works, listed, upload };
}

describe.each([
  ["as it was exported", (text) => text],
  ["after a byte order mark", (text) => `\uFEFF${text}`],
  ["on one line", (text) => JSON.stringify(JSON.parse(text))],
  ["with an entry over several lines", (text) => text.replaceAll(',"sender"', ',\n"sender"')],
])("a file %s", (_, laidOut) => {
  async function written() {
    const { server, table, upload } = await shared();
    for (let note = 0; note < 8; note++)
      await table.command(table.gm, { do: "note", text: `${note}é,\n`.repeat(2000) });
    const textOf = async ({ token }, { id }) => (await server.call(token, "GET", `/api/campaigns/${id}/export`)).text;
    return { text: await textOf(table.gm, table), textOf, upload };
  }

  it("is uploaded whole", async () => {
    const { text, textOf, upload } = await written();
    const { body } = await upload(laidOut(text));
    expect(JSON.parse(await textOf(body, body.campaign))).toEqual({ ...JSON.parse(text), name: "Camp (2)" });
  });

  it("is refused if it is cut short, or has an entry twice", async () => {
    const { text, upload } = await written();
    const last = text.split("\n").at(-4);
    const problem = async (file) => (await upload(file)).body.error.message;
    expect(await problem(laidOut(text).slice(0, -100))).toContain("This is not JSON");
    expect(await problem(laidOut(text.replace(last, `${last},\n${last}`)))).toContain("an earlier entry has the id");
  });
});

it("an upload leaves no file of its own in the data folder, whether or not it is taken", async () => {
  const { server, exported, upload } = await shared();
  const before = readdirSync(server.cli.data);
  expect([(await upload(await exported())).status, (await upload("{")).status]).toEqual([201, 400]);
  expect(readdirSync(server.cli.data)).toEqual(before);
});

it("an upload whose sender goes away is logged as their fault, and not as a bug", async () => {
  const server = await startServer();
  const headers = { Authorization: `Bearer ${server.key}`, "Content-Length": 1000, Expect: "100-continue" };
  const sent = request(new URL("/api/campaigns", server.url), { method: "POST", headers }).on("error", () => {});
  await once(sent, "continue");
  sent.write("{", () => sent.destroy());
  await vi.waitFor(() => expect(server.logged()).toContain('"route":"createCampaign","status":400'));
  expect(server.logged()).not.toContain('"bug"');
});

it("a file of format 1 is uploaded whole, though an entry is spread over several lines", async () => {
  const { server, upload } = await shared();
  const text = readFileSync(new URL("../../../test/fixtures/format-1/campaign.json", import.meta.url), "utf8");
  const { body } = await upload(text.replaceAll(',"command"', ',\n"command"'));
  expect(body.error).toBeUndefined();
  const { log } = (await server.call(body.token, "GET", `/api/campaigns/${body.campaign.id}/export`)).body;
  // The last entry tells of the upgrade.
  expect(log.slice(0, -1).map(({ id }) => id)).toEqual(JSON.parse(text).log.map(({ id }) => id));
});

describe("taking a campaign back", () => {
  it("ends no link if somebody has played since the copy was made, or is waiting for the GM", async () => {
    const { table, exported, takeBack, works } = await shared();
    const file = await exported();
    await table.command(table.player, { do: "note", text: "Wait for me" });
    expect((await takeBack(file)).status).toBe(409);
    await table.command(table.player, { do: "sleep" });
    expect((await takeBack(await exported())).status).toBe(409);
    expect(await works(table.player)).toBe(true);
  });

  it("ends every link, and sharing again replaces the server's copy under the same name", async () => {
    const { table, exported, takeBack, works, listed, upload } = await shared();
    const file = await exported();
    expect((await takeBack(file)).status).toBe(204);
    expect([await works(table.player), await works(table.gm)]).toEqual([false, false]);
    expect(await listed()).toMatchObject([{ name: "Camp", takenBack: true }]);
    await upload(file);
    expect(await listed()).toMatchObject([{ name: "Camp", shared: true, takenBack: false }]);
  });

  it("never replaces a copy that has been played on since", async () => {
    const { server, exported, takeBack, listed, upload } = await shared();
    const file = await exported();
    await takeBack(file);
    const store = new Store(engine, server.cli.data);
    store.campaign("Camp").play({ do: "sleep" });
    store.close();
    await upload(file);
    expect(await listed()).toMatchObject([{ name: "Camp", takenBack: false }, { name: "Camp (2)" }]);
  });
});

it("restoring a backup revives no link that has been revoked or replaced, and keeps the others", async () => {
  const { server, table } = await shared();
  const [file, copy] = [databaseIn(server.cli.data), join(server.cli.folder, "copy.db")];
  copyFileSync(file, copy);
  await server.call(server.key, "DELETE", `${table.path}/seats/${table.player.seat.id}`);
  await server.call(server.key, "POST", `${table.path}/seats/${table.spectator.seat.id}/link`);
  await server.close();
  for (const ending of ["", "-wal", "-shm"]) rmSync(file + ending, { force: true });
  copyFileSync(copy, file);
  const again = await startServer({ cli: server.cli });
  const statuses = [table.player, table.spectator, table.gm].map(({ token }) => again.call(token, "GET", "/api/me"));
  expect((await Promise.all(statuses)).map(({ status }) => status)).toEqual([401, 401, 200]);
});

it("the server's key outlasts a restart, in a file that only its owner reads", () => {
  vi.stubEnv("SPELLWRIGHT_KEY", "");
  const [{ data }, other] = [temporaryCli(), temporaryCli()];
  expect(serverKey(data)).toBe(serverKey(data));
  expect(serverKey(data)).not.toBe(serverKey(other.data));
  expect(statSync(join(data, "server-key.txt")).mode & 0o077).toBe(0);
});

it("table.secrets: a note from before sharing stays the GM's until the GM shows it", async () => {
  const { server, table } = await shared();
  const store = new Store(engine, server.cli.data);
  for (const command of [{ do: "note", text: "The miller did it" }, { do: "undo" }, { do: "redo" }]) {
    store.campaign("Camp").play(command);
  }
  store.close();
  const seen = async () => (await server.call(table.spectator.token, "GET", `${table.path}/log`)).text;
  expect(await seen()).not.toContain("miller");
  await table.command(table.gm, { do: "note", text: "The miller did it" });
  expect(await seen()).toContain("miller");
});

describe("a join", () => {
  it.runIf(isRelease)("holds the catalogue once and little of the log, however large the entries", async () => {
    const { server, table } = await shared();
    for (let list = 0; list < 4; list++) {
      const added = await table.command(table.gm, {
        do: "add-spells",
        system: "skillset",
        spells: spells(1500, list * 1500),
      });
      expect(added.status).toBe(200);
    }
    const { snapshot } = await server.join(table.player.token);
    expect(snapshot.campaign.table.catalogue.skillset).toHaveLength(6000);
    expect(JSON.stringify(snapshot.log).length).toBeLessThan(2 ** 18 + 1000);
  });
});

it("a campaign is stored in steps, between which others play and it is not yet listed", async () => {
  const store = new Store(engine, temporaryCli().data);
  const other = store.create("Other");
  other.play({ do: "add", casters: [bertoz] });
  for (let note = 0; note < 40; note++) other.play({ do: "note", text: "a".repeat(9000) });
  const { campaign, log, entries } = other.read();
  const arriving = store.takeIn({ name: "Long", campaign, log: [...log].map((entry) => JSON.stringify(entry)) });
  expect(other.play({ do: "sleep" }).status).toBe("accepted");
  expect(store.list().map(({ name }) => name)).toEqual(["Other"]);
  const stored = store.byId(await arriving).read();
  expect([stored.campaign, stored.entries]).toEqual([campaign, entries]);
  store.close();
});

it("a request that offers HTTP/2 is answered in HTTP/1.1, body and all", async () => {
  const { url, key } = await startServer();
  const headers = { Authorization: `Bearer ${key}`, Connection: "Upgrade, HTTP2-Settings", Upgrade: "h2c" };
  const sent = request(new URL("/api/campaigns", url), { method: "POST", headers }).end('{"name":"Java"}');
  const [response] = await once(sent, "response");
  expect(await json(response)).toMatchObject({ campaign: { name: "Java" } });
});
