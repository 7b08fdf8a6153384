/** The campaigns that are tied to channels, and the seats through which the bot reads and plays them. */
import { BadInput, own } from "../../base/index.ts";
import { type Client, createClient, fetchIfProven } from "../../client/index.ts";
import type { Engine } from "../../engine/index.ts";
import { tellChannel, tellMember } from "./following.ts";
import type { Outbox } from "./outbox.ts";
import { retrying } from "./retry.ts";
import type { Member, Saved, Tie } from "./saved.ts";

/** A Discord user at a table. All that they ask is asked of the server with their own seat's token. */
export interface Seated {
  readonly tie: Tie;
  readonly member: Member;
  readonly client: Client;
}

interface Options {
  readonly engine: Engine;
  readonly saved: Saved;
  readonly outbox: Outbox;
  /** The table's server, and its key. */
  readonly url: string;
  readonly key: string;
  readonly signal: AbortSignal;
  report(error: unknown): void;
}

export class Ties {
  readonly engine: Engine;
  readonly saved: Saved;
  readonly outbox: Outbox;
  readonly #options: Options;
  readonly #following = new Map<Tie | Member, AbortController>();

  constructor(options: Options) {
    this.engine = options.engine;
    this.saved = options.saved;
    this.outbox = options.outbox;
    this.#options = options;
    options.signal.addEventListener("abort", () => {
      for (const following of this.#following.values()) following.abort();
    });
    this.changed();
  }

  client(token: string, campaign?: number): Client {
    const { url, key } = this.#options;
    return createClient({ url, token, campaign, fetch: fetchIfProven(key) });
  }

  /** The server's key only lists campaigns, and makes and ends seats. */
  host(campaign?: number): Pick<Client, "listCampaigns" | "listSeats" | "invite" | "revokeSeat"> {
    return this.client(this.#options.key, campaign);
  }

  ofChannel(channel: string): Tie | undefined {
    return this.saved.state.ties.find((tie) => tie.channel === channel);
  }

  ofCampaign(campaign: number): Tie | undefined {
    return this.saved.state.ties.find((tie) => tie.campaign === campaign);
  }

  /** @throws {BadInput} if there is no tie. */
  required(tie: Tie | undefined): Tie {
    if (!tie) throw new BadInput("no campaign is played here; the GM can choose one with /table");
    return tie;
  }

  /** @throws {BadInput} if there is no tie, or the user has no seat at it. */
  seated(found: Tie | undefined, user: string): Seated {
    const tie = this.required(found);
    const member = own(tie.members, user);
    if (!member) throw new BadInput("you have no seat yet; ask the GM for a /seat, or /join with your phone's link");
    return { tie, member, client: this.client(member.token, tie.campaign) };
  }

  /** Saves the ties, and follows the table for each channel and member that there now is, and for no other. */
  changed(): void {
    const { saved, signal, report } = this.#options;
    saved.save();
    const wanted = new Map<Tie | Member, (signal: AbortSignal) => Promise<void>>();
    for (const tie of signal.aborted ? [] : saved.state.ties) {
      wanted.set(tie, (signal) => tellChannel(this, tie, signal));
      for (const [user, member] of Object.entries(tie.members)) {
        let after: string | undefined;
        wanted.set(member, async (signal) => {
          after = await tellMember(this, tie, user, signal, after);
        });
      }
    }
    for (const [whom, following] of this.#following) {
      if (wanted.has(whom)) continue;
      following.abort();
      this.#following.delete(whom);
    }
    for (const [whom, follow] of wanted) {
      if (this.#following.has(whom)) continue;
      const following = new AbortController();
      this.#following.set(whom, following);
      void (async ({ signal }) => {
        while (!signal.aborted) await retrying(() => follow(signal), signal, report);
      })(following);
    }
  }
}
