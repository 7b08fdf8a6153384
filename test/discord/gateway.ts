/** Discord's gateway: one session at a time, whose events are kept so that a resumed connection misses none. */
import { WebSocketServer } from "ws";
import { parsed } from "./shapes.ts";
import { newSecret } from "./world.ts";

const Op = {
  dispatch: 0,
  heartbeat: 1,
  identify: 2,
  presence: 3,
  resume: 6,
  reconnect: 7,
  invalid: 9,
  hello: 10,
  ack: 11,
};
const GUILDS = 1 << 0;
/** Members, presences and message content, which an application has to ask for. */
const PRIVILEGED = (1 << 1) | (1 << 8) | (1 << 15);

const send = (socket, op, d) => socket?.send(JSON.stringify({ op, d, s: null, t: null }));

export class Gateway {
  /** How many of each the bot has sent. */
  counts = { identify: 0, resume: 0, heartbeat: 0 };
  #world;
  #url;
  #sockets;
  #session;

  constructor(world, { server, url, heartbeatInterval }) {
    this.#world = world;
    this.#url = url;
    this.#sockets = new WebSocketServer({ noServer: true });
    server.on("upgrade", (request, stream, head) =>
      this.#sockets.handleUpgrade(request, stream, head, (socket) => {
        socket.on("error", () => socket.terminate());
        const query = new URL(request.url, url()).searchParams;
        if (query.get("v") !== "10") return this.#refuse(socket, 4012, "Invalid API version");
        socket.on("message", (data) => this.#receive(socket, data));
        socket.on("close", (code) => {
          if (this.#session?.socket !== socket) return;
          if (code === 1000 || code === 1001) this.#session = undefined;
          else this.#session.socket = undefined;
        });
        send(socket, Op.hello, { heartbeat_interval: heartbeatInterval });
      }),
    );
  }

  get isConnected() {
    return Boolean(this.#session?.socket);
  }

  /** With no connection the event waits for a resume, and with no session it is lost. */
  dispatch(t, d) {
    if (!this.#session) return;
    const { events, socket } = this.#session;
    events.push(JSON.stringify({ op: Op.dispatch, t, d, s: events.length + 1 }));
    socket?.send(events.at(-1));
  }

  /** Closes every connection with the code, or cuts it without one. The session can be resumed. */
  drop(code?) {
    this.#detach();
    for (const socket of this.#sockets.clients) {
      if (code) socket.close(code);
      else socket.terminate();
    }
  }

  askToReconnect() {
    send(this.#detach(), Op.reconnect, null);
  }

  invalidateSession({ isResumable = false } = {}) {
    send(this.#detach(), Op.invalid, isResumable);
    if (!isResumable) this.#session = undefined;
  }

  #detach() {
    const socket = this.#session?.socket;
    if (socket) this.#session.socket = undefined;
    return socket;
  }

  #refuse(socket, code, reason) {
    this.#world.violations.push(`gateway: ${code} ${reason}`);
    socket.close(code, reason);
  }

  #receive(socket, data) {
    const payload = parsed(data);
    if (!payload || data.length > 4096) return this.#refuse(socket, 4002, "Decode error");
    const { op, d } = payload;
    if (op === Op.heartbeat) {
      this.counts.heartbeat += 1;
      return send(socket, Op.ack);
    }
    if (op === Op.presence) return socket.isKnown || this.#refuse(socket, 4003, "Not authenticated");
    if (op !== Op.identify && op !== Op.resume) return this.#refuse(socket, 4001, "Unknown opcode");
    if (socket.isKnown) return this.#refuse(socket, 4005, "Already authenticated");
    if (d?.token !== this.#world.token) return this.#refuse(socket, 4004, "Authentication failed");
    return op === Op.identify ? this.#identify(socket, d) : this.#resume(socket, d);
  }

  #identify(socket, { intents, shard }) {
    if (!Number.isInteger(intents) || intents < 0) return this.#refuse(socket, 4013, "Invalid intent(s)");
    if (intents & PRIVILEGED) return this.#refuse(socket, 4014, "Disallowed intent(s)");
    const { bot, guildId, channels } = this.#world;
    this.counts.identify += 1;
    socket.isKnown = true;
    this.#session = { id: newSecret(), socket, events: [] };
    this.dispatch("READY", {
      v: 10,
      user: bot,
      guilds: [{ id: guildId, unavailable: true }],
      session_id: this.#session.id,
      resume_gateway_url: this.#url(),
      shard,
      application: { id: bot.id, flags: 0 },
    });
    if (!(intents & GUILDS)) return;
    const inGuild = [...channels.values()].filter(({ recipient }) => !recipient);
    this.dispatch("GUILD_CREATE", { id: guildId, name: "The table", unavailable: false, channels: inGuild });
  }

  #resume(socket, { session_id, seq }) {
    const session = this.#session;
    if (!session || session.id !== session_id) return send(socket, Op.invalid, false);
    if (!Number.isInteger(seq) || seq > session.events.length) return this.#refuse(socket, 4007, "Invalid seq");
    this.counts.resume += 1;
    socket.isKnown = true;
    session.socket = socket;
    for (const event of session.events.slice(seq)) socket.send(event);
    this.dispatch("RESUMED", {});
  }
}
