import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { Readable } from "node:stream";
import { describe, expect, it } from "vitest";
import { bertoz, cliWith, temporaryCli } from "../../../test/cli.ts";
import { startServer } from "../../../test/server.ts";
import { channelWithWebhook } from "../../../test/webhook.ts";

const cure = { do: "cast", caster: "Bertoz", spell: "Cure" };
const note = (text) => ({ do: "note", text });

async function postingTable() {
  const [{ discord, channel, hook }, server] = [await channelWithWebhook(), await startServer()];
  const table = await server.table();
  const asGm = (method, path, body?) => server.call(table.gm.token, method, `${table.path}/${path}`, body);
  const set = await asGm("POST", "webhook", { address: hook.url });
  const shows = (text) => discord.until(() => channel.text.includes(text));
  return { discord, channel, hook, server, table, asGm, set, shows };
}

const addressesIn = ({ data }) => readdirSync(join(data, "webhooks")).map((name) => join(data, "webhooks", name));

describe("a shared table", () => {
  it("posts once what a player, the GM and the command line play", async () => {
    const { discord, channel, server, table, shows } = await postingTable();
    await table.command(table.player, cure);
    await table.command(table.gm, { ...note("Unseen"), hidden: true });
    await server.cli.ok("do note --campaign Camp --text Dusk --no-hidden");
    await table.command(table.gm, note("Dawn"));
    await shows("Dawn");
    expect(channel.text.match(/casts Cure|Unseen|Dusk|Dawn/g)).toEqual(["casts Cure", "Dusk", "Dawn"]);
    expect(discord.violations).toEqual([]);
  });

  it("plays on while Discord hangs, and posts what waited when the server next starts", async () => {
    const { discord, channel, server, table, shows } = await postingTable();
    const held = discord.hold(/^GET/);
    await table.command(table.gm, note("Dusk"));
    await discord.until(() => held.times === 0);
    expect((await table.command(table.gm, note("Dawn"))).status).toBe(200);
    await server.close();
    held.release();
    await startServer({ cli: server.cli });
    await shows("Dawn");
    expect(channel.text).toBe("Dusk\n\nDawn");
  });

  it("has the address in one private file, and in no answer, message, log, export or backup", async () => {
    const { hook, server, table, asGm, set, shows } = await postingTable();
    const device = await server.join(table.gm.token);
    await table.command(table.gm, note("Dawn"));
    await shows("Dawn");
    const answers = [set, await asGm("POST", "webhook", { address: `${hook.url}/github` })];
    hook.isDeleted = true;
    answers.push(await asGm("POST", "webhook/test"), await asGm("GET", "export"));
    expect(answers.map(({ status }) => status)).toEqual([200, 400, 200, 200]);
    const backup = join(server.cli.folder, "backup.db");
    await server.cli.ok("backup", backup);
    const files = [backup, join(server.cli.data, "spellwright.db")].map((file) => readFileSync(file, "latin1"));
    const all = [...answers.map(({ text }) => text), ...device.texts, server.logged(), ...files];
    expect(all.filter((text) => text.includes(hook.token))).toEqual([]);
    expect(addressesIn(server.cli).map((file) => statSync(file).mode & 0o777)).toEqual([0o600]);
  });

  it("forgets the address when it is taken back", async () => {
    const { server, asGm } = await postingTable();
    await asGm("DELETE", "seats", { last: (await asGm("GET", "export")).body.log.at(-1).id });
    expect(addressesIn(server.cli)).toEqual([]);
  });
});

describe("the command line", () => {
  async function postingCli() {
    const { discord, channel, hook } = await channelWithWebhook();
    const cli = await cliWith(bertoz, { stdin: Readable.from([` ${hook.url}\n`]) });
    expect(await cli.ok("webhook set")).toContain("Captain Hook: Public results are posted");
    return { discord, channel, hook, cli };
  }

  it("posts its own results with no server, and only that campaign's", async () => {
    const { channel, cli } = await postingCli();
    expect(await cli.run("cast Bertoz Cure")).toMatchObject({ status: 0, stderr: "" });
    await cli.ok("new Other");
    await cli.ok("do note --text Elsewhere --no-hidden");
    expect(channel.messages.map(({ text }) => text)).toEqual([expect.stringContaining("casts Cure")]);
  });

  it("plays on while Discord is down, and says that the result waits", async () => {
    const { discord, channel, cli } = await postingCli();
    await discord.down();
    expect(await cli.run("cast Bertoz Cure")).toMatchObject({ status: 0, stderr: expect.stringContaining("not had") });
    await discord.up();
    await cli.ok("webhook test");
    expect(channel.text).toContain("casts Cure");
  });

  it("asks for the address again after a backup is restored elsewhere", async () => {
    const [{ cli }, elsewhere] = [await postingCli(), temporaryCli()];
    await cli.ok("backup", join(elsewhere.folder, "spellwright.db"));
    expect(await elsewhere.ok("webhook --data", elsewhere.folder)).toMatch(/Paste\s+it\s+again/);
  });

  it("takes no address as an argument, and does not repeat it", async () => {
    const { hook, cli } = await postingCli();
    for (const line of ["webhook", "webhook set"]) expect(await cli.rejects(line, hook.url)).not.toContain(hook.token);
    expect(await cli.json("webhook remove")).toEqual({ webhook: null });
    expect(addressesIn(cli)).toEqual([]);
  });
});
