import { once } from "node:events";
import type { Server } from "node:http";
import type { AddressInfo, Socket } from "node:net";
import { BadInput, quoted } from "../../base/index.ts";
import { ApiError } from "./errors.ts";
import { isEverywhere, LOOPBACK, reachableAt } from "./guards.ts";

/** No other port is tried: a browser keeps campaigns by address, so the app would seem to have lost them. */
export async function bind(server: Server, port: number, host: string): Promise<AddressInfo> {
  await once(server.listen(port, host), "listening").catch(({ code, message }: NodeJS.ErrnoException) => {
    if (code !== "EADDRINUSE" && code !== "EACCES") {
      throw new BadInput(`${quoted(host)} is not an address of this machine (${code})`, ["--host"]);
    }
    const why = code === "EADDRINUSE" ? `port ${port} is in use, perhaps by another Spellwright` : message;
    throw new BadInput(`${why}; choose another`, ["--port"]);
  });
  const bound = server.address();
  if (bound === null || typeof bound === "string") throw new Error("a port was asked for, not a pipe");
  return bound;
}

/** Where a server listens: on this machine alone, or for other devices too. It can change while the server runs. */
export class Door {
  readonly #server: Server;
  readonly #origin: string | undefined;
  /** The connections that only an open door lets in. */
  readonly #guests = new Set<Socket>();
  #bound: AddressInfo;
  #turning: Promise<unknown> = Promise.resolve();
  #isFixed = false;

  /** @param origin is where a proxy shows the server. */
  constructor(server: Server, bound: AddressInfo, origin: string | undefined) {
    this.#server = server;
    this.#bound = bound;
    this.#origin = origin;
    server.on("connection", (socket: Socket) => {
      if (socket.localAddress === LOOPBACK) return;
      this.#guests.add(socket.once("close", () => this.#guests.delete(socket)));
    });
  }

  get isOpen(): boolean {
    return isEverywhere(this.#bound.address);
  }

  /** The origins at which other devices can reach the server now. A laptop may join a network at any time. */
  get addresses(): readonly string[] {
    return this.#origin ? [this.#origin] : reachableAt(this.#bound.address, this.#bound.port);
  }

  /** Whether an origin is the proxy's, or has the server's port. */
  isAt(origin: string): boolean {
    const { protocol, port } = new URL(origin);
    return origin === this.#origin || (protocol === "http:" && Number(port || 80) === this.#bound.port);
  }

  /**
   * Whether a caller is at the server's own machine, and so stays connected when the door shuts, and can start a server
   * that has stopped. Behind a proxy every caller seems to be, so none counts.
   */
  isInside({ localAddress }: Socket): boolean {
    return this.#origin === undefined && localAddress === LOOPBACK;
  }

  /**
   * Listens on every address, or else on loopback alone, and then cuts off whoever came in by another.
   * @throws {ApiError} if the port cannot be had there. The door is then as it was.
   */
  turn(isOpen: boolean): Promise<void> {
    const turned = this.#turning.then(() => this.#turn(isOpen));
    this.#turning = turned.catch(() => {});
    return turned;
  }

  /** Lets a turn finish and allows no more, since one would make a stopped server listen again. */
  async fix(): Promise<void> {
    this.#isFixed = true;
    await this.#turning;
  }

  async #turn(isOpen: boolean): Promise<void> {
    if (this.#isFixed) throw new ApiError("unavailable", "The server is stopping.");
    if (isOpen === this.isOpen) return;
    const { address, port } = this.#bound;
    // This ends only the listening, and connections that are idle. Sockets and calls under way go on.
    this.#server.close();
    try {
      this.#bound = await bind(this.#server, port, isOpen ? "0.0.0.0" : LOOPBACK);
    } catch {
      await bind(this.#server, port, address);
      throw new ApiError("conflict", `Another program is using port ${port}. Close that program, and try again.`);
    }
    if (!isOpen) for (const socket of this.#guests) socket.destroy();
  }
}
