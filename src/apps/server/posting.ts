import manifest from "../../../package.json" with { type: "json" };
import type { SavedCampaign } from "../../store/index.ts";
import { Poster } from "../../webhook/index.ts";

/** Discord asks for this form. */
const userAgent = `DiscordBot (${manifest.name}, ${manifest.version})`;

/** How long to leave a campaign alone after a fault, which would otherwise fill the log. */
const REST_MS = 60_000;

export const posterFor = (saved: SavedCampaign, signal?: AbortSignal): Poster =>
  new Poster(saved.webhook, { userAgent, signal });

/** Posts each campaign's results to its webhook, apart from play, which never waits for it. */
export class Posting {
  readonly #onFault: (error: unknown) => void;
  readonly #stopping = new AbortController();
  readonly #running = new Map<number, Promise<unknown>>();
  /** When to try again a campaign that could not be read or written, by its id. */
  readonly #restsUntil = new Map<number, number>();

  constructor(onFault: (error: unknown) => void) {
    this.#onFault = onFault;
  }

  poster(saved: SavedCampaign): Poster {
    return posterFor(saved, this.#stopping.signal);
  }

  /** Starts on whatever is due, whoever played it. */
  poll(campaigns: readonly SavedCampaign[]): void {
    for (const saved of campaigns) {
      const { id } = saved;
      if (this.#running.has(id) || Date.now() < (this.#restsUntil.get(id) ?? 0)) continue;
      const posting = this.poster(saved)
        .post()
        .catch((error) => {
          this.#restsUntil.set(id, Date.now() + REST_MS);
          this.#onFault(error);
        })
        .finally(() => this.#running.delete(id));
      this.#running.set(id, posting);
    }
  }

  /** Gives the messages that are on their way this long to be answered. The rest wait for the next start. */
  async stop(graceMs: number): Promise<void> {
    const cutOff = setTimeout(() => this.#stopping.abort(), graceMs);
    await Promise.all(this.#running.values());
    clearTimeout(cutOff);
    this.#stopping.abort();
  }
}
