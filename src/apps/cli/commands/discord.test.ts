import { once } from "node:events";
import { createServer } from "node:http";
import { expect, it, onTestFinished } from "vitest";
import { temporaryCli } from "../../../../test/cli.ts";
import { startServer } from "../../../../test/server.ts";

it("says that another program has the table's address, and does not send that program the key", async () => {
  const tokens = [];
  const other = createServer(({ headers }, response) => {
    tokens.push(headers.authorization);
    response.end("Hello");
  }).listen(0, "127.0.0.1");
  onTestFinished(() => void other.close());
  await once(other, "listening");
  const error = await temporaryCli().rejects(`discord --url http://127.0.0.1:${other.address().port}`);
  expect([error, tokens]).toEqual([expect.stringContaining("nother program answers"), ["Bearer"]]);
});

it("says what to do about a server with another key, and only asks it for its proof", async () => {
  const { url, called } = await startServer();
  expect(await temporaryCli().rejects("discord --url", url)).toContain("another key");
  expect(called()).toEqual(["proveKey"]);
});
