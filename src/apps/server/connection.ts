import { deflateRawSync } from "node:zlib";
import type { WebSocket } from "ws";
import { isFields } from "../../base/index.ts";
import {
  type DeviceMessage,
  deviceMessageSchema,
  inPieces,
  keySchema,
  PROTOCOL,
  type Seat,
  type ServerMessage,
  SHORT,
} from "../../session/index.ts";
import type { ServerContext } from "./context.ts";
import { ApiError, apiErrorFrom, readInput, readJson, tooLarge } from "./errors.ts";
import type { Room } from "./room.ts";

/** WebSocket close codes. The `trouble` message before the close says more. */
const [POLICY, TRY_LATER] = [1008, 1013];

export interface Session {
  readonly room: Room;
  readonly seat: Seat;
}

/** One device's socket: its hello, and then its messages on their way to and from its room. */
export class Connection {
  readonly #socket: WebSocket;
  readonly #server: ServerContext;
  /** Counts the connection in. It throws if there is no room. */
  readonly #enter: (session: Session) => void;
  readonly #deadline: NodeJS.Timeout;
  /** Each connection has its own, since pinging thousands at once would hold up play. */
  #pinging?: NodeJS.Timeout;
  #seated?: Session & { readonly link: ReturnType<Room["connect"]> };
  #isHeard = true;
  #takesPieces = false;
  #largest = 0;
  #unheeded = 0;

  constructor(socket: WebSocket, server: ServerContext, enter: (session: Session) => void) {
    this.#socket = socket;
    this.#server = server;
    this.#enter = enter;
    const late = () => this.close(new ApiError("too-slow", "No hello came in time."));
    this.#deadline = setTimeout(late, server.options.limits.helloMs);
    socket
      .on("message", (bytes) => this.#receive(String(bytes)))
      // The library closes the socket itself, with the code that the fault calls for.
      .on("error", ({ code }: NodeJS.ErrnoException) => this.#log("warn", "socket-error", code))
      .on("close", (code) => this.#leave(code));
  }

  /** Any bytes count, since the answer to a ping may be waiting behind a long message. */
  hear(): void {
    this.#isHeard = true;
  }

  /** Drops a device that has said nothing since the last ping. */
  #ping(): void {
    if (this.#isHeard) this.#socket.ping();
    else this.#socket.terminate();
    this.#isHeard = false;
  }

  close({ code, message }: ApiError): void {
    if (!this.#isOpen) return;
    this.#log("warn", "closed", code);
    this.#socket.send(JSON.stringify({ type: "trouble", code, message } satisfies ServerMessage));
    this.#socket.close(["full", "too-fast", "too-slow", "unavailable"].includes(code) ? TRY_LATER : POLICY, code);
  }

  get #isOpen(): boolean {
    return this.#socket.readyState === this.#socket.OPEN;
  }

  #receive(text: string): void {
    if (!this.#isOpen) return;
    const { limits, log } = this.#server.options;
    const seated = this.#seated;
    let value: unknown;
    try {
      try {
        value = readJson(text);
      } finally {
        // What cannot be read counts too, and a large message counts for more.
        if (seated) this.#server.rates.spend(seated.seat.id, Math.ceil(text.length / limits.bytesACall));
      }
      if (Buffer.byteLength(text) > limits.messageBytes) throw tooLarge(limits.messageBytes);
      const message = readMessage(value);
      if (!seated) this.#greet(message);
      else if (message.type === "hello") throw new ApiError("malformed", "This connection has said hello already.");
      else if (message.type === "sync") seated.link.receive(message);
      else this.#server.batches.add(seated.room, () => this.#command(message));
    } catch (error) {
      const trouble = apiErrorFrom(error, log);
      if (seated) this.#refuse(trouble, value);
      else this.close(trouble);
    }
  }

  #command(message: DeviceMessage): void {
    try {
      this.#seated?.link.receive(message);
    } catch (error) {
      this.#refuse(apiErrorFrom(error, this.#server.options.log), message);
    }
  }

  #greet(hello: DeviceMessage): void {
    if (hello.type !== "hello") throw new ApiError("unauthorized", "A connection begins with hello.");
    const session = this.#server.tables.admit(hello.token);
    this.#server.rates.spend(session.seat.id);
    this.#enter(session);
    clearTimeout(this.#deadline);
    this.#pinging = setInterval(() => this.#ping(), this.#server.options.limits.pingMs);
    this.#takesPieces = hello.pieces ?? false;
    session.room.seats.rollsOwn(session.seat, hello.ownDice);
    const link = session.room.connect(session.seat, {
      send: (text, type) => this.#send(text, type),
      close: (why) => this.close(why),
    });
    this.#seated = { ...session, link };
    this.#log("info", "joined");
    link.receive(hello);
  }

  #leave(code: number): void {
    clearTimeout(this.#deadline);
    clearInterval(this.#pinging);
    if (!this.#seated) return;
    this.#log("info", "left", code);
    try {
      this.#seated.link.leave();
    } catch (error) {
      apiErrorFrom(error, this.#server.options.log);
    }
  }

  /** Answers one message, with its key if it has one, so that the device knows which command came to nothing. */
  #refuse({ code, message }: ApiError, value: unknown): void {
    const key = isFields(value) ? keySchema.safeParse(value.key).data : undefined;
    this.#send(JSON.stringify({ type: "trouble", code, message, key } satisfies ServerMessage), "trouble");
    if (code !== "too-fast") this.#log("warn", "trouble", code);
    // A device waits for each answer, so only a flood goes on past the rate.
    else if (++this.#unheeded > this.#server.options.limits.unheeded) this.close(new ApiError(code, message));
  }

  #send(text: string, type: ServerMessage["type"]): void {
    this.#server.batches.onceCommitted(() => this.#write(text, type));
  }

  #write(text: string, type: ServerMessage["type"]): void {
    if (!this.#isOpen) return;
    // One snapshot may be larger than the whole allowance, and a device that is reading it has not stalled.
    if (this.#socket.bufferedAmount > this.#server.options.limits.backlogBytes + this.#largest) {
      this.close(new ApiError("too-slow", "This device fell too far behind. It catches up when it connects again."));
      return;
    }
    // Only a snapshot is compressed. A player can have updates sent to the GM at will, with words of their choosing
    // beside a secret, and the sizes would tell whoever watched the network when the two matched.
    const level = type === "snapshot" ? 4 : 0;
    const pieces = this.#takesPieces && text.length > SHORT ? inPieces(deflateRawSync(text, { level })) : [text];
    this.#largest = Math.max(
      this.#largest,
      pieces.reduce<number>((bytes, piece) => bytes + Buffer.byteLength(piece), 0),
    );
    for (const piece of pieces) {
      this.#socket.send(piece);
      // A device that is reading a long message is then heard from as it goes.
      if (pieces.length > 1) this.#socket.ping();
    }
  }

  #log(level: "info" | "warn", event: string, code?: string | number): void {
    this.#server.options.log(level, event, { campaign: this.#seated?.room.id, seat: this.#seated?.seat.id, code });
  }
}

/** The version comes first, since another version's hello may have any shape. */
function readMessage(value: unknown): DeviceMessage {
  if (isFields(value) && value.type === "hello" && typeof value.protocol === "number" && value.protocol !== PROTOCOL) {
    const older = value.protocol < PROTOCOL ? "this device" : "the server";
    const versions = `The server speaks protocol ${PROTOCOL} and this device ${value.protocol}`;
    throw new ApiError("version", `${versions}, so update Spellwright on ${older}.`);
  }
  return readInput(deviceMessageSchema, value);
}
