/**
 * The least that a shared table could do. For each command it commits as many bytes as Spellwright does, as one row
 * and with the same settings, and sends as many to the table's devices. It decides nothing, and checks nothing.
 */
import { join } from "node:path";
import Sqlite from "libsql";
import { WebSocketServer } from "ws";

const database = new Sqlite(join(process.argv[2], "relay.db"));
database.exec("PRAGMA synchronous = EXTRA; CREATE TABLE entries (entry TEXT NOT NULL) STRICT");
const insert = database.prepare("INSERT INTO entries VALUES (?)");

const tables = new Map();

const server = new WebSocketServer({ host: "127.0.0.1", port: 0 }, () =>
  console.log(JSON.stringify({ url: `http://127.0.0.1:${server.address().port}/` })),
);

server.on("connection", (socket) => {
  let devices;
  socket.on("message", (text) => {
    const { type, table, id, key, sizes } = JSON.parse(text);
    if (type === "hello") {
      devices = tables.get(table) ?? new Set();
      tables.set(table, devices.add(socket));
      socket.send(JSON.stringify({ type: "snapshot" }));
    } else if (type === "sync") socket.send(JSON.stringify({ type: "update", entries: [] }));
    else {
      insert.run(["x".repeat(sizes.written)]);
      const update = JSON.stringify({ type: "update", entries: [{ id, text: "x".repeat(sizes.entry) }] });
      for (const device of devices) device.send(update);
      socket.send(JSON.stringify({ type: "answer", key, answer: { status: "accepted" } }));
    }
  });
});

process.on("SIGTERM", () => process.exit());
