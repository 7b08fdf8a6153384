import type { Engine } from "../../engine/index.ts";
import { Store } from "../../store/index.ts";
import type { Door } from "./door.ts";
import { ApiError, apiErrorFrom, type Log } from "./errors.ts";
import type { Jobs } from "./jobs.ts";
import { type Limits, Rates, Waits } from "./limits.ts";
import { Posting } from "./posting.ts";
import { Batches, Tables } from "./tables.ts";
import { Tickets } from "./tickets.ts";

/** How often to look for what the CLI has changed. */
const POLL_MS = 250;

export interface ServerOptions {
  readonly engine: Engine;
  /** The data folder. The default is the user's. */
  readonly data?: string;
  /** Whoever holds it may create and list campaigns, and give out their seats. */
  readonly key: string;
  readonly jobs: Jobs;
  readonly log: Log;
  readonly limits: Limits;
  /** The key's holder has asked the server to stop. */
  onStop(): void;
}

/** What the routes and the sockets share. The database opens at its first use, so solo play never touches it. */
export class ServerContext {
  readonly options: ServerOptions;
  readonly rates: Rates;
  readonly waits: Waits;
  readonly batches = new Batches(this);
  readonly tickets = new Tickets();
  readonly posting = new Posting((error) => apiErrorFrom(error, this.options.log));
  readonly door: Door;
  readonly #questions = new Map<string, number>();
  #opened?: { store: Store; tables: Tables; timer: NodeJS.Timeout };

  constructor(options: ServerOptions, door: Door) {
    this.options = options;
    this.rates = new Rates(options.limits);
    this.waits = new Waits(options.limits);
    this.door = door;
    try {
      // Results may have been waiting when the server last stopped.
      if (Store.hasWebhooks(options.data)) this.#open();
    } catch (error) {
      apiErrorFrom(error, options.log);
    }
  }

  /** The origins at which other devices can reach the server. */
  get addresses(): readonly string[] {
    return this.door.addresses;
  }

  get store(): Store {
    return this.#open().store;
  }

  get tables(): Tables {
    return this.#open().tables;
  }

  /** @throws {ApiError} if this table has its share of the queue already. */
  async queued<Result>(job: keyof Jobs, table: number, work: (jobs: Jobs) => Promise<Result>): Promise<Result> {
    const queue = `${job} ${table}`;
    const waiting = () => this.#questions.get(queue) ?? 0;
    if (waiting() >= this.options.limits.questions) {
      throw new ApiError("too-fast", "This table has too many questions waiting. Ask again when they are answered.");
    }
    this.#questions.set(queue, waiting() + 1);
    try {
      return await work(this.options.jobs);
    } finally {
      this.#questions.set(queue, waiting() - 1);
    }
  }

  /** @param graceMs is how long a message that is on its way to Discord has to be answered. */
  async close(graceMs: number): Promise<void> {
    clearInterval(this.#opened?.timer);
    await this.posting.stop(graceMs);
    this.#opened?.store.close();
  }

  #open() {
    if (this.#opened) return this.#opened;
    const { engine, data, limits, log } = this.options;
    const store = new Store(engine, data, { onUpgrade: (message) => log("warn", "upgrade", { message }) });
    const tables = new Tables(engine, store, limits);
    let isFailing = false;
    const timer = setInterval(() => {
      try {
        store.settle(POLL_MS);
        tables.poll();
        // A room has the latest state in memory already.
        this.posting.poll(store.withWebhooks().map((id) => tables.room(id).saved));
        isFailing = false;
      } catch (error) {
        if (!isFailing) apiErrorFrom(error, log);
        isFailing = true;
      }
    }, POLL_MS);
    this.#opened = { store, tables, timer };
    return this.#opened;
  }
}
