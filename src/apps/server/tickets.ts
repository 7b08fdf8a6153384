import { randomBytes } from "node:crypto";

/** Long enough for a browser to start on a slow machine. */
const LIFE_MS = 120_000;

/**
 * A ticket is exchanged for the key, once. A browser is started with one in place of the key, since other users of a
 * machine can read its command line for as long as it runs.
 */
export class Tickets {
  readonly #expiries = new Map<string, number>();

  issue(): string {
    const ticket = randomBytes(24).toString("base64url");
    this.#expiries.set(ticket, Date.now() + LIFE_MS);
    return ticket;
  }

  /** Whether the ticket was good. It no longer is. */
  redeem(ticket: string): boolean {
    const expiry = this.#expiries.get(ticket) ?? 0;
    this.#expiries.delete(ticket);
    return Date.now() <= expiry;
  }
}
