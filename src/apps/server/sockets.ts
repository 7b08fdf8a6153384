import type { IncomingMessage } from "node:http";
import type { Duplex } from "node:stream";
import { WebSocketServer } from "ws";
import { Connection, type Session } from "./connection.ts";
import type { ServerContext } from "./context.ts";
import { ApiError, apiErrorFrom } from "./errors.ts";
import { checkSender, type Names } from "./guards.ts";

/** Every socket of one server, and the limits on how many there are. */
export class Sockets {
  readonly #server: ServerContext;
  readonly #webSockets: WebSocketServer;
  /** Oldest first. */
  readonly #strangers = new Set<Connection>();
  readonly #seated = new Map<Connection, Session>();

  constructor(server: ServerContext, names: Names) {
    const { limits, log } = server.options;
    this.#server = server;
    this.#webSockets = new WebSocketServer({
      noServer: true,
      path: "/api/socket",
      maxPayload: limits.frameBytes,
      verifyClient({ req: { headers } }, verdict) {
        try {
          checkSender(names, headers.host, headers.origin);
        } catch (error) {
          const { code, message } = apiErrorFrom(error, log);
          log("warn", "closed", { code });
          return verdict(false, 403, JSON.stringify({ error: { code, message } }), {
            "Content-Type": "application/json",
          });
        }
        verdict(true);
      },
    });
  }

  upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): void {
    const { limits } = this.#server.options;
    this.#webSockets.handleUpgrade(request, stream, head, (socket) => {
      const connection = new Connection(socket, this.#server, (session) => this.#enter(connection, session));
      // Turning the newest away would let idle sockets lock every table out.
      const [oldest] = this.#strangers;
      if (oldest && this.#strangers.size >= limits.strangers) {
        this.#strangers.delete(oldest);
        oldest.close(new ApiError("full", "Too many connections have yet to say hello."));
      }
      this.#strangers.add(connection);

      // A message is held until it is whole, so a stranger's bytes are counted as they come.
      let bytes = 0;
      stream.on("data", (chunk: Buffer) => {
        connection.hear();
        bytes += chunk.length;
        if (bytes <= limits.helloBytes || this.#seated.has(connection)) return;
        connection.close(new ApiError("too-large", "This is too large for a hello."));
        // Its answer to the close will not be read, so it is not kept waiting for ours.
        stream.pause().end();
      });
      socket.on("close", () => {
        this.#strangers.delete(connection);
        this.#seated.delete(connection);
      });
    });
  }

  /** Tells every device that the server is stopping, and waits until all have gone. */
  async close(): Promise<void> {
    const stopping = new ApiError("unavailable", "The server is stopping.");
    for (const connection of [...this.#strangers, ...this.#seated.keys()]) connection.close(stopping);
    await new Promise((closed) => this.#webSockets.close(closed));
  }

  /** Cuts off those who have not answered `close`. */
  terminate(): void {
    for (const socket of this.#webSockets.clients) socket.terminate();
  }

  #enter(connection: Connection, session: Session): void {
    const { connections, tableConnections, seatConnections } = this.#server.options.limits;
    const atTable = [...this.#seated.values()].filter(({ room }) => room.id === session.room.id);
    const full = (what: string, most: number) => new ApiError("full", `${what} has ${most} devices connected already.`);
    const atSeat = atTable.filter(({ seat }) => seat.id === session.seat.id);
    if (atSeat.length >= seatConnections) throw full("This seat", seatConnections);
    if (atTable.length >= tableConnections) throw full("This table", tableConnections);
    if (this.#seated.size >= connections) throw full("The server", connections);
    this.#strangers.delete(connection);
    this.#seated.set(connection, session);
  }
}
