import { EventEmitter, once } from "node:events";
import { WebSocket } from "ws";

const PATIENCE_MS = 30_000;

/**
 * Connects a device for each seat of a table.
 * @param protocol is the one that the server speaks.
 * @param relayed whether the server is the bare relay, which has to be told the table and the sizes.
 */
export async function connectTable(url, seats, protocol, relayed) {
  const table = new EventEmitter();
  const heard = new Map();

  function hear(device, message) {
    if (message.type === "trouble" || (message.type === "answer" && message.answer.status !== "accepted")) {
      throw new Error(JSON.stringify(message));
    }
    if (message.type === "snapshot") table.emit(device.seat);
    device.at = message.to ?? device.at;
    const { id } = message.to ?? {};
    if (heard.get(id)?.add(device).size === seats.length) table.emit(id);
  }

  const when = (event) => once(table, event, { signal: AbortSignal.timeout(PATIENCE_MS) });

  async function connect({ seat, token }) {
    const socket = new WebSocket(new URL("api/socket", url));
    const device = { seat: seat.id, name: seat.name, socket, send: (message) => socket.send(JSON.stringify(message)) };
    socket.on("message", (text) => hear(device, JSON.parse(text)));
    await once(socket, "open");
    device.send({ type: "hello", protocol, token, ...(relayed && { table: seats[0].seat.id }) });
    await when(seat.id);
    return device;
  }

  const devices = await Promise.all(seats.map(connect));

  async function send({ by, sizes, message }) {
    const sender = devices.find(({ name }) => name === by);
    const id = `${sender.seat}-${message.key}`;
    heard.set(id, new Set());
    sender.send(relayed ? { ...message, id, sizes } : message);
    await when(id);
    heard.delete(id);
  }

  let latest = Promise.resolve();
  return {
    leave() {
      for (const { socket } of devices) socket.close();
    },
    heartbeats: devices.map((device) => () => device.send({ type: "sync", at: device.at })),
    /**
     * Gives the milliseconds from now until every device has heard of the turn. A turn that overtook the one before
     * might be refused, so it waits if it must, and the wait counts.
     */
    async play(turn) {
      const due = performance.now();
      latest = latest.then(() => send(turn));
      await latest;
      return performance.now() - due;
    },
  };
}
