import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { builtCli } from "../../../test/built-cli.ts";
import { temporaryCli } from "../../../test/cli.ts";
import { desktopIn } from "../../../test/desktop.js";
import { clientOf, startServer } from "../../../test/server.ts";

const main = builtCli();

/** `start(port)` resolves to the address that the browser was given, and to how the command ends. */
function desktop() {
  const { env, opened } = desktopIn(temporaryCli().folder);
  return async (port) => {
    const before = opened().length;
    const child = spawn(process.execPath, [main, "serve", "--open", "--port", port], { env, stdio: "ignore" });
    onTestFinished(() => void child.kill("SIGKILL"));
    const ended = once(child, "exit");
    await vi.waitFor(() => expect(opened()).toHaveLength(before + 1), { timeout: 30_000 });
    return { page: new URL(opened()[before]), ended };
  };
}

const keyFrom = async ({ origin, hash }) =>
  (await clientOf(origin).call("", "POST", "/api/tickets/redeem", { ticket: hash.replace("#/ticket/", "") })).body.key;

describe.runIf(process.platform === "linux")("serve --open", () => {
  it("opens the GM's page, a second one opens it again, and the page stops the server as Ctrl+C does", async () => {
    const start = desktop();
    const first = await start("0");
    const key = await keyFrom(first.page);
    expect(first.page.href).not.toContain(key);
    const second = await start(first.page.port);
    expect([second.page.origin, await keyFrom(second.page)]).toEqual([first.page.origin, key]);
    expect(await second.ended).toEqual([0, null]);

    const { table, join, call } = clientOf(first.page.origin, key);
    const phone = await join((await table()).player.token);
    expect((await call(key, "DELETE", "/api/hosting")).status).toBe(204);
    expect(await phone.next("trouble")).toMatchObject({ code: "unavailable", message: "The server is stopping." });
    expect(await first.ended).toEqual([0, null]);
  });

  it("says in the browser that another program has the port, and does not send that program the key", async () => {
    const tokens = [];
    const other = createServer(({ headers }, response) => {
      tokens.push(headers.authorization);
      response.end('{ "status": "ok" }');
    }).listen(0, "127.0.0.1");
    onTestFinished(() => void other.close());
    await once(other, "listening");
    const { port } = other.address();
    const { page, ended } = await desktop()(String(port));
    expect(await (await fetch(page)).text()).toMatch(new RegExp(`could not start.*port ${port}.*another program`, "s"));
    expect([await ended, new Set(tokens)]).toEqual([[2, null], new Set(["Bearer"])]);
  });

  it("says the same of a Spellwright with another key, and only asks it for its proof", async () => {
    const { url, called } = await startServer();
    const { page } = await desktop()(new URL(url).port);
    expect(new Set(called())).toEqual(new Set(["proveKey"]));
    expect(await (await fetch(page)).text()).toContain("another user's");
  });
});
