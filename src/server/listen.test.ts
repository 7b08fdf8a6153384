import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { temporaryCli } from "../../test/cli.ts";
import { listen } from "./listen.ts";

async function serving() {
  const { folder, file } = temporaryCli();
  mkdirSync(join(folder, "web/assets"), { recursive: true });
  file("web/index.html", "<h1>Spellwright</h1>");
  file("web/sw.js", "// worker");
  file("web/manifest.webmanifest", "{}");
  file("web/assets/index-1a2b.js", "// app");
  file("beside.txt", "not part of the app");
  const app = join(folder, "web");
  const { url, close } = await listen(app, 0);
  onTestFinished(close);
  return { app, url, get: (path, options) => fetch(url + path, options) };
}

test("the page comes with a policy that allows no inline code, no other origin and no framing", async () => {
  const response = await (await serving()).get("");
  expect(await response.text()).toBe("<h1>Spellwright</h1>");
  expect(response.headers.get("x-content-type-options")).toBe("nosniff");
  expect(response.headers.get("referrer-policy")).toBe("no-referrer");
  const policy = response.headers.get("content-security-policy").split("; ");
  expect(policy).toEqual(expect.arrayContaining(["default-src 'none'", "frame-ancestors 'none'"]));
  expect(policy.filter((directive) => !/^\S+ '(self|none)'$/.test(directive))).toEqual([]);
});

test.each([
  ["", 200, "text/html", "no-cache"],
  ["sw.js", 200, "text/javascript", "no-cache"],
  ["manifest.webmanifest", 200, "application/manifest+json", "no-cache"],
  ["assets/index-1a2b.js", 200, "text/javascript", "max-age=31536000, immutable"],
  ["assets/index-gone.js", 404, "text/plain", "no-cache"],
  ["..%2Fbeside.txt", 404, "text/plain", "no-cache"],
])("/%s is a %i of %s, kept as %s", async (path, status, type, caching) => {
  const response = await (await serving()).get(path);
  expect(response.status).toBe(status);
  expect(response.headers.get("content-type")).toContain(type);
  expect(response.headers.get("cache-control")).toBe(caching);
});

test("a port that is in use is an error, and no other is taken in its place", async () => {
  const { app, url } = await serving();
  const { port } = new URL(url);
  await expect(listen(app, Number(port))).rejects.toThrow(`port ${port} is in use`);
});

test.runIf(process.platform === "linux")("it listens on the address that it is given", async () => {
  const { url, close } = await listen((await serving()).app, 0, "127.0.0.2");
  onTestFinished(close);
  expect(new URL(url).hostname).toBe("127.0.0.2");
  expect((await fetch(url)).status).toBe(200);
});

test("a folder with no app in it says how to build one", async () => {
  await expect(listen(temporaryCli().folder, 0)).rejects.toThrow("run npm run build");
});

test.each(["65536", "http", "-1"])("serve refuses the port %s", async (port) => {
  expect(await temporaryCli().rejects(`serve --port ${port}`)).toContain("from 0 to 65535");
});
