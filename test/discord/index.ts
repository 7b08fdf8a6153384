/** A stand-in for Discord on loopback, written from Discord's documentation. It has not been compared with the service. */
import { once } from "node:events";
import { createAdaptorServer } from "@hono/node-server";
import { front } from "./front.ts";
import { Gateway } from "./gateway.ts";
import { User } from "./user.ts";
import { Channel, until, World } from "./world.ts";

export async function startDiscord({
  answerWithin = 3000,
  heartbeatInterval = 41_250,
  rateLimit = { requests: 50, seconds: 1 },
} = {}) {
  const world = new World({ answerWithin });
  const faults = [];
  let port = 0;
  const gatewayUrl = () => `ws://127.0.0.1:${port}`;
  const { fetch: answer } = front(world, { faults, rateLimit, gatewayUrl });
  const server = createAdaptorServer({ fetch: answer, overrideGlobalObjects: false });
  const gateway = new Gateway(world, { server, url: gatewayUrl, heartbeatInterval });
  world.owner = new User(world, gateway, { name: "Owner", isAdministrator: true });

  async function up() {
    await once(server.listen(port, "127.0.0.1"), "listening");
    port = server.address().port;
  }

  async function down() {
    const closed = new Promise((resolve) => server.close(resolve));
    gateway.drop();
    server.closeAllConnections();
    await closed;
  }

  function addFault(fault) {
    faults.push(fault);
    return fault;
  }

  await up();
  const origin = `http://127.0.0.1:${port}`;
  /** The stand-in's address for one of Discord's. */
  const local = (url) => origin + String(url).replace(/^https?:\/\/[^/]+/, "");

  return {
    /** What takes the place of https://discord.com/api. */
    api: `${origin}/api`,
    local,
    fetch: (url, init) => fetch(local(url), init),
    token: world.token,
    applicationId: world.bot.id,
    guildId: world.guildId,
    /** The user who owns the application. */
    owner: world.owner,
    gateway,
    /** Each `{ method, path, line, query, raw, body, status }`, in order. */
    requests: world.requests,
    /** What Discord refused through the caller's own fault. A test expects none. */
    violations: world.violations,
    get commands() {
      return [...world.commands.global, ...world.commands.guild];
    },
    user: (name, options) => new User(world, gateway, { name, ...options }),
    channel: (name, options) => new Channel(world, { name, ...options }),
    until,
    /** Waits for a bot that is connected and has registered its commands. */
    ready() {
      return until(() => gateway.isConnected && this.commands.length > 0);
    },
    /** Moves the clock on for nonces, which last two minutes, and for interactions. */
    age(milliseconds) {
      world.aged += milliseconds;
    },
    /**
     * Answers the next requests that match with a status, and does not carry them out. `match` is a pattern for a line
     * such as "POST /channels/1/messages", or a function of the request. The fault's `times` counts down.
     */
    fail: (match, { status = 500, times = 1, retryAfter = 0.05 } = {}) =>
      addFault({ match, status, times, retryAfter }),
    /** Carries out the next requests that match, and cuts the connection before the answer. */
    loseAnswer: (match, { times = 1 } = {}) => addFault({ match, times, losesAnswer: true }),
    /** Keeps the next request that matches waiting until `release` is called. */
    hold(match) {
      const fault = addFault({ match, times: 1 });
      fault.released = new Promise((resolve) => Object.assign(fault, { release: resolve }));
      return fault;
    },
    /** Cuts every connection and refuses new ones, until `up`. */
    down,
    up,
    close: down,
  };
}
