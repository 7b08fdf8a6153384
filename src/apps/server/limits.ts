import { MESSAGE_BYTES, OUTBOX } from "../../session/index.ts";
import { ApiError } from "./errors.ts";

/** What one server takes on. Whoever goes past a limit is refused, and nobody else notices. */
export const serverLimits = {
  /** Bytes in a message or a request's body. A campaign that the key's holder uploads may have any size. */
  messageBytes: MESSAGE_BYTES,
  /** A longer message is not read to find its key, and the connection is closed. */
  frameBytes: 8 * 2 ** 20,
  /** What a connection may send before its hello is accepted. */
  helloBytes: 64 * 2 ** 10,
  /** How far a device may fall behind in reading, besides the largest message that it was sent. */
  backlogBytes: 2 ** 20,

  /** Messages and calls from one seat, or with the key. A whole outbox fits in the burst. */
  burst: 2 * OUTBOX,
  perSecond: 20,
  /** A message counts once for each of these that it begins. */
  bytesACall: 64 * 2 ** 10,
  /** A connection that has been told this often that it is too fast is closed. */
  unheeded: 20,
  /** An export counts as this many calls. */
  exportCost: 50,
  /** One table's sheets, odds and advice that are being worked out, or wait their turn. */
  questions: 8,
  /** How far back the GM reads the log without an export. */
  logEntries: 1000,
  /** One seat's calls that are held open until there is news. */
  waits: 4,

  connections: 4000,
  tableConnections: 100,
  seatConnections: 10,
  /** Connections that have not said hello. Past this, the one that has waited longest is closed. */
  strangers: 2000,

  /** Shared campaigns, the seats of each, and the requests that one seat may have waiting. */
  campaigns: 500,
  seats: 50,
  requests: 50,

  helloMs: 10_000,
  /** A device that is silent from one ping to the next is dropped. */
  pingMs: 20_000,
};

export type Limits = Readonly<typeof serverLimits>;

/** The calls that are held open until there is news. */
export class Waits {
  readonly #most: number;
  readonly #held = new Map<AbortController, string>();
  #isStopping = false;

  constructor({ waits }: Limits) {
    this.#most = waits;
  }

  /**
   * Runs `work` with a signal that says when to stop waiting: the time is up, the caller has gone, or the server stops.
   * @throws {ApiError} if the seat has its share of calls waiting already.
   */
  async hold<Result>(seat: string, ms: number, caller: AbortSignal, work: (over: AbortSignal) => Promise<Result>) {
    if (this.#isStopping) throw new ApiError("unavailable", "The server is stopping.");
    if ([...this.#held.values()].filter((other) => other === seat).length >= this.#most) {
      throw new ApiError("too-fast", `This seat has ${this.#most} calls waiting already.`);
    }
    const over = new AbortController();
    const timer = setTimeout(() => over.abort(), ms);
    this.#held.set(over, seat);
    try {
      return await work(AbortSignal.any([over.signal, caller]));
    } finally {
      clearTimeout(timer);
      this.#held.delete(over);
    }
  }

  releaseAll(): void {
    this.#isStopping = true;
    for (const over of this.#held.keys()) over.abort();
  }
}

/** A token bucket for each seat. */
export class Rates {
  readonly #limits: Limits;
  readonly #buckets = new Map<string, { left: number; at: number }>();

  constructor(limits: Limits) {
    this.#limits = limits;
  }

  /** @throws {ApiError} if the seat has too little left, in which case nothing is spent. */
  spend(seat: string, cost = 1, now = performance.now()): void {
    const { burst, perSecond } = this.#limits;
    const bucket = this.#buckets.get(seat) ?? { left: burst, at: now };
    const left = Math.min(burst, bucket.left + ((now - bucket.at) / 1000) * perSecond);
    if (left < cost) throw new ApiError("too-fast", "This seat is sending too fast. Wait a moment and try again.");
    this.#buckets.set(seat, { left: left - cost, at: now });
  }
}
