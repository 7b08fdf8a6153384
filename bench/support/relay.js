/**
 * The least that a shared table could do. For each command it commits as many bytes as Spellwright does, as one row
 * and with the same settings, and sends as many to the table's devices. It commits an upload as it
 * arrives. It decides nothing, and checks nothing.
 */
import { createServer } from "node:http";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import Sqlite from "libsql";
import { WebSocketServer } from "ws";

const database = new Sqlite(join(process.argv[2], "relay.db"));
database.exec(
  "PRAGMA journal_mode = WAL; PRAGMA wal_autocheckpoint = 200; PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON",
);
database.exec("CREATE TABLE entries (entry TEXT NOT NULL) STRICT");
const insert = database.prepare("INSERT INTO entries VALUES (?)");

const tables = new Map();

const server = createServer(async (request, response) => {
  for await (const chunk of request) {
    insert.run([chunk.toString("latin1")]);
    await setImmediate();
  }
  response.writeHead(201).end("{}");
});

server.listen(0, "127.0.0.1", () => console.log(JSON.stringify({ url: `http://127.0.0.1:${server.address().port}/` })));

new WebSocketServer({ server }).on("connection", (socket) => {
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
      const update = JSON.stringify({ type: "update", to: { id }, entries: ["x".repeat(sizes.entry)] });
      for (const device of devices) device.send(update);
      socket.send(JSON.stringify({ type: "answer", key, answer: { status: "accepted" } }));
    }
  });
});

process.on("SIGTERM", () => process.exit());
