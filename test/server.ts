import { randomUUID } from "node:crypto";
import { on, once } from "node:events";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { WebSocket } from "ws";
import { logTo } from "../src/apps/server/errors.ts";
import { jobsOn } from "../src/apps/server/jobs.ts";
import { serverLimits } from "../src/apps/server/limits.ts";
import { listen } from "../src/apps/server/listen.ts";
import { PROTOCOL } from "../src/session/protocol.ts";
import { bertoz, capture, mira, temporaryCli } from "./cli.ts";
import { engine } from "./engine.ts";

const KEY = "the-key-of-a-test-0123456789";

/** Calls on the server at `url`, whether it runs in this process or another. */
export function clientOf(url, key = KEY) {
  /** `{ status, headers, text, body }`. A body that is a string is sent as it is. */
  async function call(token, method, path, body, headers = {}) {
    const response = await fetch(new URL(path, url), {
      method,
      headers: { ...(token && { Authorization: `Bearer ${token}` }), ...headers },
      body: typeof body === "object" ? JSON.stringify(body) : body,
    });
    const text = await response.text();
    return { status: response.status, headers: response.headers, text, body: text ? JSON.parse(text) : undefined };
  }

  /** An open socket. `next(type)` passes over messages of other types, and `texts` keeps every one. */
  async function open(options) {
    const socket = new WebSocket(new URL("/api/socket", url), options);
    onTestFinished(() => socket.terminate());
    await once(socket, "open");
    const texts = [];
    const arriving = on(socket, "message", { close: ["close"] });
    socket.on("message", (bytes) => texts.push(String(bytes)));
    return {
      socket,
      texts,
      /** The code that it closes with. */
      closed: new Promise((resolve) => socket.on("close", resolve)),
      send: (message) => socket.send(typeof message === "string" ? message : JSON.stringify(message)),
      async next(...types) {
        for (let step = await arriving.next(); !step.done; step = await arriving.next()) {
          const message = JSON.parse(step.value[0]);
          if (types.length === 0 || types.includes(message.type)) return message;
        }
        throw new Error(`closed before any ${types}, after ${texts.at(-1)}`);
      },
    };
  }

  /** A socket that has said hello and had its `snapshot`. */
  async function join(token, options) {
    const device = await open(options);
    device.send({ type: "hello", protocol: PROTOCOL, token });
    return { ...device, snapshot: await device.next("snapshot") };
  }

  /** A new campaign. Its `gm`, `player` (of the first caster) and `spectator` are each `{ seat, token }`. */
  async function table(casters = [bertoz, mira], name = "Camp") {
    const { campaign, ...gm } = (await call(key, "POST", "/api/campaigns", { name })).body;
    const path = `/api/campaigns/${campaign.id}`;
    const command = ({ token }, body, idempotencyKey = randomUUID()) =>
      call(token, "POST", `${path}/commands`, body, { "Idempotency-Key": idempotencyKey });
    const invite = async (name, role, casters) =>
      (await call(key, "POST", `${path}/seats`, { name, role, casters })).body;
    await command(gm, { do: "add", casters });
    const player = await invite("Player", "player", [casters[0].name]);
    return { ...campaign, path, gm, player, spectator: await invite("TV", "spectator"), command, invite };
  }

  return { url, key, call, open, join, table };
}

/**
 * A server in this process, on a free port and a data folder that last for one test.
 * `cli` works on the same database, `logged()` is its log so far, and `called()` the routes that it has answered.
 */
export async function startServer({ limits, cli = temporaryCli(), ...options } = {}) {
  const app = join(cli.folder, "web");
  mkdirSync(join(app, "assets"), { recursive: true });
  cli.file("web/index.html", "<h1>Spellwright</h1>");
  const log = capture();
  const server = await listen({
    engine,
    app,
    port: 0,
    data: cli.data,
    key: KEY,
    log: logTo(log),
    jobs: jobsOn(engine),
    limits: { ...serverLimits, ...limits },
    ...options,
  });
  let closing: Promise<void> | undefined;
  const close = () => (closing ??= server.close());
  onTestFinished(close);
  const called = () => [...log.text.matchAll(/"route":"(\w+)"/g)].map(([, route]) => route);
  return { ...clientOf(server.url), addresses: server.addresses, cli, close, called, logged: () => log.text };
}
