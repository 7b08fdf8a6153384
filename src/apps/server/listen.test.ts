import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { temporaryCli } from "../../../test/cli.ts";
import { startServer } from "../../../test/server.ts";
import { reachableAt } from "./guards.ts";

async function serving() {
  const { url, cli } = await startServer();
  cli.file("web/sw.js", "// worker");
  cli.file("web/manifest.webmanifest", "{}");
  cli.file("web/assets/index-1a2b.js", "// app");
  cli.file("beside.txt", "not part of the app");
  return { url, cli, get: (path, options) => fetch(url + path, options) };
}

test("the page comes with a policy that allows no inline code, no framing, and of other origins only Discord's webhooks", async () => {
  const response = await (await serving()).get("");
  expect(await response.text()).toBe("<h1>Spellwright</h1>");
  expect(response.headers.get("x-content-type-options")).toBe("nosniff");
  expect(response.headers.get("referrer-policy")).toBe("no-referrer");
  const policy = response.headers.get("content-security-policy").split("; ");
  expect(policy).toEqual(expect.arrayContaining(["default-src 'none'", "frame-ancestors 'none'"]));
  expect(policy.filter((directive) => !/^\S+ '(self|none)'$/.test(directive))).toEqual([
    "connect-src 'self' https://discord.com/api/v10/webhooks/",
  ]);
});

test.each([
  ["", 200, "text/html", "no-cache"],
  ["sw.js", 200, "text/javascript", "no-cache"],
  ["manifest.webmanifest", 200, "application/manifest+json", "no-cache"],
  ["assets/index-1a2b.js", 200, "text/javascript", "max-age=31536000, immutable"],
  ["assets/index-gone.js", 404, "text/plain", "no-cache"],
  ["api/health", 200, "application/json", "no-store"],
  ["api/me", 401, "application/json", "no-store"],
  ["api/nothing", 404, "application/json", "no-store"],
  ["..%2Fbeside.txt", 404, "text/plain", "no-cache"],
])("/%s is a %i of %s, kept as %s", async (path, status, type, caching) => {
  const response = await (await serving()).get(path);
  expect(response.status).toBe(status);
  expect(response.headers.get("content-type")).toContain(type);
  expect(response.headers.get("cache-control")).toBe(caching);
});

test("a port that is in use is an error, and no other is taken in its place", async () => {
  const { url } = await serving();
  const { port } = new URL(url);
  await expect(startServer({ port: Number(port) })).rejects.toThrow(`port ${port} is in use`);
});

test.runIf(process.platform === "linux")("it listens on the address that it is given", async () => {
  const { url } = await startServer({ host: "127.0.0.2" });
  expect(new URL(url).hostname).toBe("127.0.0.2");
  expect((await fetch(url)).status).toBe(200);
});

test("a folder with no app in it says how to build one", async () => {
  await expect(startServer({ app: temporaryCli().folder })).rejects.toThrow("run npm run build");
});

test.each(["65536", "http", "-1"])("serve refuses the port %s", async (port) => {
  expect(await temporaryCli().rejects(`serve --port ${port}`)).toContain("from 0 to 65535");
});

test.each(["table.example.org", "https://example.org/table", "ftp://example.org"])(
  "serve refuses the URL %s",
  async (url) => {
    expect(await temporaryCli().rejects(`serve --url ${url}`)).toContain("an address with no path");
  },
);

test("solo play makes no database", async () => {
  const { get, cli } = await serving();
  await Promise.all([get(""), get("api/health")]);
  expect(existsSync(cli.data)).toBe(false);
});

test.each([
  ["127.0.0.1", []],
  ["::1", []],
  ["10.0.0.7", ["http://10.0.0.7:80"]],
  ["fd00::7", ["http://[fd00::7]:80"]],
  ["0.0.0.0", ["http://192.168.1.20:80", "http://172.17.0.1:80"]],
])("other devices reach %s at %j", (address, origins) => {
  const card = (address, family = "IPv4", internal = false) => ({ address, family, internal });
  const cards = {
    lo: [card("127.0.0.1", "IPv4", true)],
    docker: [card("172.17.0.1")],
    wifi: [card("fe80::1", "IPv6"), card("192.168.1.20")],
  };
  expect(reachableAt(address, 80, cards)).toEqual(origins);
});

test("a stopping server tells its devices, and the next one has all that it acknowledged", async () => {
  const first = await startServer();
  const { gm, command } = await first.table();
  const device = await first.join(gm.token);
  const { entry } = (await command(gm, { do: "note", text: "Last words" })).body;
  await first.close();
  expect(await device.next("trouble")).toMatchObject({ code: "unavailable" });
  const second = await startServer({ cli: first.cli });
  expect((await second.join(gm.token)).snapshot.log.at(-1)).toEqual(entry);
});
