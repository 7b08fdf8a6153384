import ReconnectingSocket from "partysocket/ws";
import {
  type DeviceMessage,
  type ErrorCode,
  nextCommand,
  PROTOCOL,
  type ServerMessage,
  syncStateOf,
} from "../../../session/index.ts";
import type { LinkState } from "../play/context.ts";
import { database } from "../storage/database.ts";
import { watch } from "../storage/snapshot.ts";
import { failureText } from "../storage/use-task.tsx";
import { complete, readShared, takeIn } from "./saved-replica.ts";
import { introduce, messageReader, PATIENCE_MS, SOCKET_URL } from "./server.ts";

const HEARTBEAT_MS = 10_000;

const LONG_BYTES = 2 ** 14;

/** The outbox is the only queue. The first delay varies, so that a table's devices do not all return at once. */
const RECONNECTING = {
  maxEnqueuedMessages: 0,
  minReconnectionDelay: 500 + Math.random() * 500,
  reconnectionDelayGrowFactor: 1.5,
  connectionTimeout: PATIENCE_MS,
};

/** Connecting again would not get past these. */
const ENDINGS: Partial<Record<ErrorCode, LinkState["status"]>> = { unauthorized: "revoked", version: "outdated" };

/**
 * The socket's address, once the server answers a plain request. Firefox holds back a socket for up to a minute after
 * others have failed, so none is tried while the server is known to be away.
 */
async function urlOnceBack(): Promise<string> {
  const { ok } = await fetch("/api/health", { cache: "no-store", signal: AbortSignal.timeout(PATIENCE_MS) });
  if (!ok) throw new Error("the server is not back");
  return SOCKET_URL;
}

/** A tab's connection to a shared table. It carries messages between the server and the saved replica. */
export class TableLink {
  readonly #id: string;
  readonly #ownDice: boolean;
  readonly #onState: (state: LinkState) => void;
  readonly #ended = new AbortController();
  #state: LinkState = { status: "connecting" };
  #token?: string;
  #socket?: ReconnectingSocket;
  #deadline?: ReturnType<typeof setTimeout>;
  /** The key of the command that was sent last. It is not sent again before the next heartbeat. */
  #inFlight?: string;
  #isCompleting = false;

  constructor(id: string, ownDice: boolean, onState: (state: LinkState) => void) {
    this.#id = id;
    this.#ownDice = ownDice;
    this.#onState = onState;
    const { signal } = this.#ended;
    const heartbeat = setInterval(() => this.#sync().catch(this.#fail), HEARTBEAT_MS);
    const unwatch = watch(id, () => this.#sendNext().catch(this.#fail), this.#fail);
    signal.addEventListener("abort", () => clearInterval(heartbeat));
    signal.addEventListener("abort", unwatch);
    // A server on this very machine outlives the network, so either change is only a reason to try.
    addEventListener("online", () => this.#dial(), { signal });
    addEventListener("offline", () => this.#dial(), { signal });
    document.addEventListener("visibilitychange", () => document.hidden || this.#wake(), { signal });
    this.#dial();
  }

  close(): void {
    this.#ended.abort();
    this.#hangUp();
  }

  #report(state: LinkState): void {
    const isNews = state.status !== this.#state.status || state.trouble !== this.#state.trouble;
    if (!isNews || this.#ended.signal.aborted) return;
    this.#state = state;
    this.#onState(state);
  }

  readonly #fail = (error: unknown) => this.#report({ ...this.#state, trouble: failureText(error) });

  /** A new socket, since one that is backing off cannot be hurried. */
  #dial(): void {
    this.#hangUp();
    const url = async () => (this.#state.status === "offline" ? urlOnceBack() : SOCKET_URL);
    this.#socket = new ReconnectingSocket(url, undefined, RECONNECTING);
    this.#socket.binaryType = "arraybuffer";
    let read = messageReader();
    this.#socket.onopen = () => {
      read = messageReader();
      this.#greet().catch(this.#fail);
    };
    this.#socket.onmessage = (event) => {
      const message = read(event);
      if (message) this.#hear(message).catch(this.#fail);
      else this.#wait();
    };
    this.#socket.onclose = () => this.#lose();
    // What a server said last is no longer news once it is out of reach.
    this.#socket.onerror = () => this.#report({ status: this.#state.status });
  }

  #hangUp(): void {
    if (!this.#socket) return;
    // A socket that is closing already would say so later, when its successor may be online.
    this.#socket.onclose = null;
    this.#socket.onerror = null;
    this.#socket.close();
    this.#lose();
  }

  #lose(): void {
    this.#stopWaiting();
    this.#report({ ...this.#state, status: "offline" });
  }

  #wake(): void {
    if (this.#state.status === "online") this.#sync().catch(this.#fail);
    else this.#dial();
  }

  #send(message: DeviceMessage): void {
    if (this.#socket?.send(JSON.stringify(message)) && this.#deadline === undefined) this.#wait();
  }

  /** Every message has an answer, so a connection on which nothing moves either way has died unnoticed. */
  #wait(): void {
    const unsent = () => this.#socket?.bufferedAmount ?? 0;
    const before = unsent();
    this.#stopWaiting();
    // A short message is gone at once, whether or not it arrives.
    this.#deadline = setTimeout(() => (before - unsent() > LONG_BYTES ? this.#wait() : this.#dial()), PATIENCE_MS);
  }

  #stopWaiting(): void {
    clearTimeout(this.#deadline);
    this.#deadline = undefined;
  }

  #read() {
    return database.reading(() => readShared(this.#id));
  }

  async #greet(): Promise<void> {
    const { token, replica } = await this.#read();
    this.#token = token;
    this.#inFlight = undefined;
    this.#send({
      type: "hello",
      protocol: PROTOCOL,
      token,
      pieces: true,
      ownDice: this.#ownDice,
      ...syncStateOf(replica),
    });
  }

  /** It waits until the hello has been answered, and while any answer is on its way, which it would only repeat. */
  async #sync(): Promise<void> {
    const { replica } = await this.#read();
    if (this.#deadline !== undefined) return;
    this.#inFlight = undefined;
    if (this.#state.status === "online") this.#send({ type: "sync", ...syncStateOf(replica) });
  }

  async #sendNext(): Promise<void> {
    const message = nextCommand((await this.#read()).replica);
    if (message?.type !== "command" || message.key === this.#inFlight || this.#state.status !== "online") return;
    this.#inFlight = message.key;
    this.#send(message);
  }

  /** Fetches the lists that a join left out, on a connection of its own so that play does not wait behind them. */
  async #complete(token: string): Promise<void> {
    if (this.#isCompleting) return;
    this.#isCompleting = true;
    try {
      // The next heartbeat tries again, and says so if the server is away.
      const welcome = await introduce(token).catch(() => undefined);
      if (welcome) await complete(this.#id, welcome.snapshot);
    } finally {
      this.#isCompleting = false;
    }
  }

  async #hear(message: ServerMessage): Promise<void> {
    // A seating is only the first half of an answer.
    if (message.type !== "seating") this.#stopWaiting();
    if (message.type === "trouble") {
      const ending = ENDINGS[message.code];
      this.#report({ status: ending ?? this.#state.status, trouble: message.message });
      if (ending) this.close();
      if (ending === "revoked") await database.change(this.#id, { endedLink: this.#token });
      if (ending) return;
    } else if (message.type !== "seating") {
      const isBack = this.#state.status !== "online";
      this.#report({ status: "online" });
      // The same address may have served another database for a while.
      if (isBack) await database.change(this.#id, { endedLink: undefined });
    }
    const { replica, behind } = await takeIn(this.#id, message);
    if (replica.isPartial && message.type === "update" && this.#token) this.#complete(this.#token).catch(this.#fail);
    await (behind ? this.#sync() : this.#sendNext());
  }
}
